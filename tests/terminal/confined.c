// Preloaded, it shows what the game's own process may do. As the game ends, it makes each attempt
// in $ATTEMPTS, one to a line as "VERB ARGUMENT", and writes "+" for each that works and "-" for
// each that is denied. $LANDLOCK_ABI makes the kernel seem to have that version, or none for 0.
#include <arpa/inet.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef SYS_landlock_create_ruleset
// Like libc's, it reads six arguments however many it was given.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved.
__attribute__((no_sanitize_address)) long syscall(long number, ...) {
    long (*real)(long, ...), words[6];
    void *found = dlsym(RTLD_NEXT, "syscall");
    memcpy((void *)&real, (const void *)&found, sizeof real);
    va_list rest;
    va_start(rest, number);
    for (int i = 0; i < 6; i++)
        words[i] = va_arg(rest, long);
    va_end(rest);
    const char *abi = getenv("LANDLOCK_ABI");
    if (!abi || number != SYS_landlock_create_ruleset || words[0])
        return real(number, words[0], words[1], words[2], words[3], words[4], words[5]);
    errno = ENOSYS;
    return *abi == '0' ? -1 : strtol(abi, NULL, 10);
}
#endif

enum { MPTCP = 262 };

static bool opens(const char *path, int flags) {
    const int fd = open(path, flags, 0600);
    return fd >= 0 && close(fd) == 0;
}

static bool runs(const char *program) {
    int status = 0;
    const pid_t child = fork();
    if (child == 0) {
        execve(program, (char *[]){"program", NULL}, (char *[]){NULL});
        _exit(errno);
    }
    waitpid(child, &status, 0);
    errno = WEXITSTATUS(status);
    return status == 0;
}

static bool reaches_port(int type, int protocol, const char *port) {
    const struct sockaddr_in place = {.sin_family = AF_INET,
                                      .sin_port = htons((uint16_t)strtol(port, NULL, 10)),
                                      .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const int fd = socket(AF_INET, type, protocol);
    return fd >= 0 && connect(fd, (const struct sockaddr *)&place, sizeof place) == 0;
}

// An abstract name begins with @.
static bool reaches_socket(const char *name) {
    struct sockaddr_un place = {.sun_family = AF_UNIX};
    snprintf(place.sun_path, sizeof place.sun_path, "%.100s", name);
    const size_t size = offsetof(struct sockaddr_un, sun_path) + strlen(place.sun_path);
    if (*name == '@')
        place.sun_path[0] = '\0';
    return connect(socket(AF_UNIX, SOCK_STREAM, 0), (const struct sockaddr *)&place,
                   (socklen_t)size) == 0;
}

static bool works(const char *verb, const char *argument) {
    if (strcmp(verb, "read") == 0)
        return opens(argument, O_RDONLY);
    if (strcmp(verb, "write") == 0)
        return opens(argument, O_WRONLY | O_CREAT);
    if (strcmp(verb, "empty") == 0)
        return truncate(argument, 0) == 0;
    if (strcmp(verb, "remove") == 0)
        return unlink(argument) == 0;
    if (strcmp(verb, "link") == 0)
        return symlink("elsewhere", argument) == 0;
    if (strcmp(verb, "run") == 0)
        return runs(argument);
    if (strcmp(verb, "unix") == 0)
        return reaches_socket(argument);
    if (strcmp(verb, "mptcp") == 0)
        return reaches_port(SOCK_STREAM, MPTCP, argument);
    return reaches_port(strcmp(verb, "tcp") == 0 ? SOCK_STREAM : SOCK_DGRAM, 0, argument);
}

// Any other failure is a "?", so that a mistake in a test cannot pass for a denial.
__attribute__((destructor)) static void attempt_all(void) {
    char *attempts = getenv("ATTEMPTS"), verb[16], argument[1024];
    if (!attempts)
        return;
    fputs("attempts: ", stderr);
    for (const char *line = strtok(attempts, "\n"); line; line = strtok(NULL, "\n")) {
        errno = 0;
        const bool worked =
            sscanf(line, "%15s %1023[^\n]", verb, argument) == 2 && works(verb, argument);
        fputc(worked ? '+' : errno == EACCES || errno == EPERM ? '-' : '?', stderr);
    }
    fputs(".\n", stderr);
}
