#include "net/host/clock_process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "net/host/listener.h"

// Under SILENCE, so that a clock that wakes up replaced sees it before it runs another tick.
static const Micros between_checks = SECOND / 2;

enum { MOST_DESCRIPTORS = 4096, MOST_SIGNALS = 32 };

// Nothing of the player's may stay open: sshd ends a session only when all have let go of it.
static void detach(int listener, Inheritance inheritance) {
    sigset_t none;
    for (int number = 1; number < MOST_SIGNALS; number++)
        signal(number, SIG_DFL);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    for (int fd = 0; fd < MOST_DESCRIPTORS; fd++)
        if (fd != listener)
            close(fd);
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        open("/dev/null", O_RDWR);
    const int moved = chdir("/");
    (void)moved; // It only spares a file system that someone wants to unmount.
#ifdef __linux__
    prctl(PR_SET_NAME, "kirimai-clock");
#endif
    if (inheritance.free)
        inheritance.free(inheritance.context);
#ifdef __GLIBC__
    malloc_trim(0); // Reading the rules left megabytes of free heap behind.
#endif
    // Now the kernel names this process to those who connect.
    listen(listener, SOMAXCONN);
}

static bool is_replaced(const Listener *listener) {
    Address successor;
    return !listener_has_its_name(listener) ||
           address_find_successor(&listener->address, listener->peers.lobby, &successor);
}

// A clock that is replaced says nothing, so that its clients look for the new one.
static void serve(Listener *listener, const GameServer *server) {
    Micros check_at = clock_now() + between_checks;
    while (!game_server_is_deserted(server)) {
        listener_receive(listener, check_at);
        if (clock_now() >= check_at) {
            if (is_replaced(listener))
                return;
            check_at = clock_now() + between_checks;
        }
        listener_respond(listener);
    }
    peers_dismiss(&listener->peers, false, "all of the game's players have left", clock_now());
}

static void run_clock(const ClockStart *start) {
    static Listener listener;
    static GameServer server;
    Error failure = {0};
    listener.address = start->address;
    listener.fd = start->listener;
    listener_begin(&listener);
    start->match->file = (RecordingFile){0}; // It is the player's, and closed here.
    match_catch_up(start->match, &failure);
    game_server_open(&server, &start->lobby, start->match, clock_now() + start->patience);
    server.failure = failure;
    peers_open_shared(&listener.peers, &server, geteuid(), getpid());
    serve(&listener, &server);
    listener_close(&listener);
}

// It forks twice, so that the clock is nobody's child, and leads no session that a terminal could
// attach to. It does not exec: the program on disk may be another release by now.
bool clock_process_start(const ClockStart *start, Error *error) {
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    const pid_t child = fork();
    if (child == 0) {
        setsid();
        const pid_t grandchild = fork();
        if (grandchild == 0) {
            detach(start->listener, start->inheritance);
            run_clock(start);
        }
        _exit(grandchild < 0 ? errno : 0);
    }
    int cause = errno, status = 0;
    if (child > 0)
        cause = waitpid(child, &status, 0) == child ? WEXITSTATUS(status) : 0;
    sigprocmask(SIG_SETMASK, &before, NULL);
    close(start->listener);
    if (cause == 0)
        return true;
    address_remove(&start->address);
    return error_set(error, "the game's clock cannot be started: %s", strerror(cause));
}
