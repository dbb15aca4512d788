#include <nss.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "net/serve/subprocess.h"
#include "portable.h"

// getaddrinfo() keeps to the two services that glibc has built in.
__attribute__((constructor)) static void choose_host_services(void) {
    __nss_configure_lookup("hosts", "files dns");
}

// What getent prints for the key, as a file that is good until the next call; or NULL.
static FILE *ask_getent(const char *database, const char *key) {
    static Bytes output;
    const char *const words[] = {"/usr/bin/getent", database, "--", key, NULL};
    Error ignored;
    bytes_fini(&output);
    return access(words[0], X_OK) == 0 && subprocess_run(words, &output, &ignored)
               ? fmemopen(output.items, output.count, "r")
               : NULL;
}

static struct passwd *find_account(const char *key) {
    FILE *answer = ask_getent("passwd", key);
    struct passwd *account = answer ? fgetpwent(answer) : NULL;
    if (answer)
        fclose(answer);
    return account;
}

// The game asks again and again for an account that is not there.
struct passwd *portable_getpwuid(uid_t user) {
    static uid_t unknown = (uid_t)-1;
    char number[16];
    snprintf(number, sizeof number, "%u", user);
    struct passwd *account = user == unknown ? NULL : find_account(number);
    unknown = account ? unknown : user;
    return account;
}

// getent would take a name of digits for a user's number.
struct passwd *portable_getpwnam(const char *name) {
    struct passwd *account = find_account(name);
    return account && strcmp(account->pw_name, name) == 0 ? account : NULL;
}

struct group *portable_getgrnam(const char *name) {
    FILE *answer = ask_getent("group", name);
    struct group *group = answer ? fgetgrent(answer) : NULL;
    if (answer)
        fclose(answer);
    return group;
}
