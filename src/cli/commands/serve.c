// kirimai serve.
#include <stdlib.h>

#include "base/shell.h"
#include "cli/commands/commands.h"
#include "cli/report.h"
#include "net/serve/setup.h"
#include "net/serve/sshd.h"
#include "store/host/landlock.h"
#include "store/host/log.h"

typedef struct {
    ListenAddress address;
    ServeSetup setup;
} Host;

static void print_commands(const Host *host, const Routes *routes) {
    Bytes account = {0};
    shell_add_any_word(&account, host->setup.account);
    for (const Route *route = routes->items; route < routes->items + routes->count; route++) {
        if (routes->count > 1)
            printf("  through %s:\n", route->interface);
        printf("    ssh -p %d %.*s@%s\n", host->address.port, (int)account.count, account.items,
               route->host);
    }
    bytes_fini(&account);
}

static void print_paragraph(const char *text) {
    enum { WIDTH = 76 };
    while (*text) {
        char line[UTF8_MAX * WIDTH + 1];
        text_take_line(&text, WIDTH, line, sizeof line);
        puts(line);
    }
    putchar('\n');
}

static void print_log_path(void) {
    Path log;
    Error error;
    char shown[sizeof log.text];
    if (!host_log_path(&log, &error))
        return;
    text_copy_printable(shown, sizeof shown, log.text);
    printf("The log is %s\n", shown);
}

static void invite(void *context) {
    const Host *host = context;
    struct ifaddrs *interfaces;
    if (getifaddrs(&interfaces) != 0)
        interfaces = NULL;
    const Routes routes = listen_address_routes(&host->address, interfaces);
    if (interfaces)
        freeifaddrs(interfaces);

    const size_t keys = host->setup.key_count;
    if (keys == 0)
        fputs("Open to anyone who has an SSH key.", stdout);
    else
        printf("Open to %zu %s.", keys, keys == 1 ? "key" : "keys");
    puts(" A friend pastes this:\n");
    print_commands(host, &routes);
    printf("\nThe first time, ssh shows the host key's fingerprint, which must be:\n\n    %s\n\n",
           host->setup.fingerprint);
    puts(routes.is_loopback ? "Only this machine can reach that address."
                            : "A router or a firewall may keep out friends on other networks.");
    print_paragraph("For ways in from elsewhere, see HOSTING in kirimai(6).");
    print_paragraph(landlock_describe(landlock_abi()));
    print_log_path();
    puts("To play, run kirimai in another terminal. Ctrl-C here stops the host.");
    fflush(stdout);
    if (host->setup.warning.message[0])
        report_failure(&host->setup.warning);
}

static void pass_on(void *context, const char *line) {
    (void)context;
    // An unprivileged sshd says the first at every login, and the second is only our own doing.
    if (!strstr(line, "login records by non-root user") && !strstr(line, "; terminating."))
        fprintf(stderr, "sshd: %s\n", line);
}

int command_serve(const Options *options) {
    Host host;
    Error error;
    if (!listen_address_parse(&host.address, options->listen, &error)) {
        report_failure(&error);
        return EXIT_USAGE;
    }
    const StringList key_files = {options->key_files.items, options->key_files.count};
    const SshdObserver observer = {.listening = invite, .said = pass_on, .context = &host};
    const bool has_served = serve_set_up(&host.setup, &host.address, key_files, &error) &&
                            sshd_run(&host.setup.sshd, &host.setup.config, &observer, &error);
    lock_release(&host.setup.lock);
    return has_served ? EXIT_SUCCESS : report_failure(&error);
}
