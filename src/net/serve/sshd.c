#include "net/serve/sshd.h"

#include <regex.h>
#include <signal.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "net/serve/descendants.h"
#include "net/serve/subprocess.h"
#include "store/host/log.h"
#include "store/host/logins.h"
#include "timing/clock.h"

enum { STAGE_SECONDS = 2 }; // for what is left to heed one signal, before the next

// An sshd that is too old for one of these is safe without it. The first, from 9.2, drops a
// connection that runs no game. From 9.8 failed logins shut an address out for a while, which
// behind `ssh -R` is everybody's.
static const char *const newer_options[] = {"-oUnusedConnectionTimeout=2",
                                            "-oPerSourcePenaltyExemptList=127.0.0.1,::1"};

typedef struct {
    pid_t id; // or 0 once it has ended
    int log;  // or -1 once every writer has closed it
    bool is_listening;
    const SshdObserver *observer;
    sigset_t open_mask; // the signals are blocked except while waiting
    char line[1024];
    size_t length;
} Sshd;

static volatile sig_atomic_t is_asked_to_stop;

static void note_signal(int number) {
    if (number != SIGCHLD)
        is_asked_to_stop = true;
}

static void catch_signals(sigset_t *open_mask) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGCHLD};
    sigset_t caught;
    sigemptyset(&caught);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction before;
        sigaction(numbers[i], NULL, &before);
        if (numbers[i] == SIGHUP && before.sa_handler == SIG_IGN) // by nohup
            continue;
        sigaddset(&caught, numbers[i]);
        sigaction(numbers[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
    }
    sigprocmask(SIG_BLOCK, &caught, open_mask);
}

static bool accepts(const Path *program, const Path *config, const char *option) {
    Bytes output;
    Error refusal;
    const bool accepted = subprocess_run(
        (const char *[]){program->text, "-t", "-f", config->text, option, NULL}, &output, &refusal);
    bytes_fini(&output);
    return accepted;
}

static bool start(Sshd *sshd, const Path *program, const Path *config, Error *error) {
    enum { FIXED_WORDS = 5 };
    const char *words[FIXED_WORDS + COUNT_OF(newer_options) + 1] = {program->text, "-D", "-e", "-f",
                                                                    config->text};
    size_t count = FIXED_WORDS;
    for (size_t i = 0; i < COUNT_OF(newer_options); i++)
        if (accepts(program, config, newer_options[i]))
            words[count++] = newer_options[i];
    sshd->id = subprocess_start(words, &sshd->log, error);
    return sshd->id > 0;
}

// sshd's last line about a connection that never logged in. The client chooses the user's name, so
// the address is taken from the end.
static void log_if_refusal(const char *line) {
    enum { KIND = 2, ADDRESS, GROUPS };
    regex_t pattern;
    regmatch_t groups[GROUPS];
    if (regcomp(&pattern,
                "^(Connection [a-z]+ by|Disconnected from|Disconnecting) (authenticating|invalid) "
                "user .* ([0-9a-f.:]+) port [0-9]+(: [A-Za-z ]+)? \\[preauth]$",
                REG_EXTENDED) != 0)
        return;
    if (regexec(&pattern, line, GROUPS, groups, 0) == 0) {
        Caller caller = {0};
        snprintf(caller.address, sizeof caller.address, "%.*s",
                 (int)(groups[ADDRESS].rm_eo - groups[ADDRESS].rm_so),
                 line + groups[ADDRESS].rm_so);
        host_log(LOG_REFUSED, &caller,
                 line[groups[KIND].rm_so] == 'i' ? "wrong user name" : "no key that may come");
    }
    regfree(&pattern);
}

static void take_line(Sshd *sshd) {
    static const char LISTENING[] = "Server listening on ";
    char line[sizeof sshd->line];
    sshd->line[sshd->length] = '\0';
    sshd->length = 0;
    text_copy_printable(line, sizeof line, sshd->line);
    if (strncmp(line, LISTENING, strlen(LISTENING)) != 0) {
        log_if_refusal(line);
        sshd->observer->said(sshd->observer->context, line);
    } else if (!sshd->is_listening) {
        sshd->is_listening = true;
        sshd->observer->listening(sshd->observer->context);
    }
}

static void read_log(Sshd *sshd) {
    char part[4096];
    const ssize_t size = read(sshd->log, part, sizeof part);
    if (size <= 0) {
        close(sshd->log);
        sshd->log = -1;
    }
    for (ssize_t i = 0; i < size; i++) {
        if (part[i] == '\n')
            take_line(sshd);
        else if (part[i] != '\r' && sshd->length + 1 < sizeof sshd->line)
            sshd->line[sshd->length++] = part[i];
    }
}

// Returns whether any child is left.
static bool reap(Sshd *sshd) {
    pid_t ended;
    while ((ended = waitpid(-1, NULL, WNOHANG)) > 0)
        if (ended == sshd->id)
            sshd->id = 0;
    return ended == 0;
}

// Waits for the log, a signal or the timeout, which may be NULL. Returns whether it read anything.
static bool attend(Sshd *sshd, const struct timespec *timeout) {
    fd_set readable;
    FD_ZERO(&readable);
    if (sshd->log >= 0)
        FD_SET(sshd->log, &readable);
    if (pselect(sshd->log + 1, &readable, NULL, NULL, timeout, &sshd->open_mask) <= 0)
        return false;
    read_log(sshd);
    return true;
}

// Those who came through another sshd stay.
static void dismiss_visitors(void) {
    Logins logins;
    Error ignored;
    size_t ours = 0;
    logins_list(&logins, &ignored);
    for (size_t i = 0; i < logins.count; i++)
        if (descendants_include(logins.items[i].process))
            logins.items[ours++] = logins.items[i];
    logins.count = ours;
    logins_dismiss(&logins, DISMISSAL_STOPPED, &ignored);
    logins_fini(&logins);
}

// The games go first, and so can restore their players' terminals through links that are still up.
// Connections and clocks then end by themselves, and tidy up as they would not after a signal.
static void stop(Sshd *sshd) {
    static const int signals[] = {SIGCONT, SIGTERM, SIGKILL, SIGKILL};
    static const struct timespec nap = {.tv_nsec = 100 * 1000000L};
    if (sshd->id)
        kill(sshd->id, SIGTERM);
    dismiss_visitors();
    for (size_t i = 0; i < COUNT_OF(signals) && reap(sshd); i++) {
        const Micros deadline = clock_now() + STAGE_SECONDS * SECOND;
        descendants_signal(signals[i]);
        while (reap(sshd) && clock_now() < deadline)
            attend(sshd, &nap);
    }
    while (attend(sshd, &(struct timespec){0}))
        continue;
}

bool sshd_run(const Path *program, const Path *config, const SshdObserver *observer, Error *error) {
    Sshd sshd = {.observer = observer};
    catch_signals(&sshd.open_mask);
    descendants_adopt();
    if (!start(&sshd, program, config, error))
        return false;
    while (reap(&sshd) && sshd.id && !is_asked_to_stop)
        attend(&sshd, NULL);
    const bool was_asked = is_asked_to_stop;
    stop(&sshd);
    return was_asked || error_at(error, program->text, 0, "it %s",
                                 sshd.is_listening ? "has stopped" : "did not start");
}
