#include "net/serve/subprocess.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/text.h"
#include "store/fs/files.h"

enum { EXIT_NOT_RUN = 127 };

static bool find_among(Path *program, const char *name, const char *folders) {
    for (const char *at = folders; at && *at; at += strspn(at, ":")) {
        const int length = (int)strcspn(at, ":");
        struct stat status;
        Error too_long;
        if (*at == '/' && path_format(program, &too_long, "%.*s/%s", length, at, name) &&
            stat(program->text, &status) == 0 && S_ISREG(status.st_mode) &&
            access(program->text, X_OK) == 0)
            return true;
        at += length;
    }
    return false;
}

bool subprocess_find(Path *program, const char *name) {
    return find_among(program, name, getenv("PATH")) ||
           find_among(program, name, "/usr/local/sbin:/usr/sbin:/sbin");
}

static _Noreturn void become(const char *const *words, const int ends[2]) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setsid();
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    dup2(ends[1], STDOUT_FILENO);
    dup2(ends[1], STDERR_FILENO);
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    execv(words[0], (char *const *)words);
    fputs(strerror(errno), stderr);
    _exit(EXIT_NOT_RUN);
}

pid_t subprocess_start(const char *const *words, int *output, Error *error) {
    int ends[2];
    if (pipe(ends) != 0) {
        file_fail(error, words[0]);
        return -1;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    const pid_t child = fork();
    if (child == 0)
        become(words, ends);
    if (child < 0) {
        file_fail(error, words[0]);
        close(ends[0]);
    }
    close(ends[1]);
    *output = ends[0];
    return child;
}

static bool refuse(const char *program, const char *output, Error *error) {
    char said[400];
    snprintf(said, sizeof said, "%s", output);
    for (char *end = said; (end = strpbrk(end, "\r\n"));)
        *end = ' ';
    const char *cause = text_trim(said);
    return error_at(error, program, 0, "%s", *cause ? cause : "it failed");
}

bool subprocess_run(const char *const *words, Bytes *output, Error *error) {
    int fd, status;
    *output = (Bytes){0};
    const pid_t child = subprocess_start(words, &fd, error);
    if (child < 0)
        return false;
    char part[4096];
    for (ssize_t size; (size = read(fd, part, sizeof part)) > 0;)
        bytes_add_part(output, part, (size_t)size);
    close(fd);
    bytes_push(output, '\0');
    if (waitpid(child, &status, 0) != child)
        return file_fail(error, words[0]);
    if (output->failed)
        return error_out_of_memory(error);
    return status == 0 || refuse(words[0], output->items, error);
}
