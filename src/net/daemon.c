#include "net/daemon.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { MOST_DESCRIPTORS = 4096, MOST_SIGNALS = 32 };

// Nothing of the player's may stay open: sshd ends a session only when all have let go of it.
static void detach(const char *name, int kept, int also_kept) {
    sigset_t none;
    for (int number = 1; number < MOST_SIGNALS; number++)
        signal(number, SIG_DFL);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    for (int fd = 0; fd < MOST_DESCRIPTORS; fd++)
        if (fd != kept && fd != also_kept)
            close(fd);
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        open("/dev/null", O_RDWR);
    const int moved = chdir("/");
    (void)moved; // It only spares a file system that someone wants to unmount.
#ifdef __linux__
    prctl(PR_SET_NAME, name);
#else
    (void)name;
#endif
}

// It forks twice, so that the child is nobody's, and leads no session that a terminal could attach
// to. It does not exec: the program on disk may be another release by now.
DaemonSide daemon_fork(const char *name, int kept, int also_kept) {
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    const pid_t child = fork();
    if (child == 0) {
        setsid();
        const pid_t grandchild = fork();
        if (grandchild != 0)
            _exit(grandchild < 0 ? errno : 0);
        detach(name, kept, also_kept);
        return DAEMON_CHILD;
    }
    int cause = errno, status = 0;
    if (child > 0)
        cause = waitpid(child, &status, 0) == child ? WEXITSTATUS(status) : 0;
    sigprocmask(SIG_SETMASK, &before, NULL);
    errno = cause;
    return cause == 0 ? DAEMON_PARENT : DAEMON_FAILED;
}

DaemonSide daemon_fork_helper(const char *name, int *channel) {
    int ends[2];
    *channel = -1;
    if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) != 0)
        return DAEMON_FAILED;
    const DaemonSide side = daemon_fork(name, ends[1], -1);
    const int cause = errno;
    if (side != DAEMON_CHILD)
        close(ends[1]);
    if (side == DAEMON_FAILED)
        close(ends[0]);
    else
        *channel = ends[side == DAEMON_CHILD];
    errno = cause;
    return side;
}
