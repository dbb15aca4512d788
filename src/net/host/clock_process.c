#include "net/host/clock_process.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "net/broker.h"
#include "net/daemon.h"
#include "net/host/listener.h"

// Under SILENCE, so that a clock that wakes up replaced sees it before it runs another tick.
static const Micros between_checks = SECOND / 2;

static void settle_in(int listener, Inheritance inheritance) {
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

bool clock_process_start(const ClockStart *start, Error *error) {
    const DaemonSide side = daemon_fork("kirimai-clock", start->listener, broker_channel());
    if (side == DAEMON_CHILD) {
        settle_in(start->listener, start->inheritance);
        run_clock(start);
        _exit(0);
    }
    const int cause = errno;
    close(start->listener);
    if (side == DAEMON_PARENT)
        return true;
    address_remove(&start->address);
    return error_set(error, "the game's clock cannot be started: %s", strerror(cause));
}
