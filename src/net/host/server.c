#include "net/host/server.h"

#include <poll.h>
#include <unistd.h>

#include "net/socket.h"

// What one turn does for each peer is bounded, so that none can hold up a tick.
enum { ACCEPTS_IN_A_TURN = 8, READ_BYTES = 1024, WRITES_IN_A_TURN = 3 };

void server_begin(Server *server) {
    server->inode = address_inode(&server->address);
}

bool server_has_its_name(const Server *server) {
    return address_inode(&server->address) == server->inode;
}

static void hang_up(Server *server, int index) {
    close(server->fds[index]);
    host_disconnect(&server->host, &server->host.peers[index]);
}

static void read_from(Server *server, int index, Micros now) {
    char bytes[READ_BYTES];
    const ssize_t size = socket_read(server->fds[index], bytes, sizeof bytes);
    if (size < 0)
        hang_up(server, index);
    else
        host_receive(&server->host, &server->host.peers[index], bytes, (size_t)size, now);
}

static void accept_some(Server *server, Micros now) {
    for (int i = 0, fd; i < ACCEPTS_IN_A_TURN && (fd = socket_accept(server->listener)) >= 0; i++) {
        uint32_t user;
        const Peer *peer =
            socket_peer_user(fd, &user) ? host_connect(&server->host, user, now) : NULL;
        if (!peer) {
            close(fd);
            continue;
        }
        const int index = (int)(peer - server->host.peers);
        server->fds[index] = fd;
        read_from(server, index, now);
    }
}

// What a peer wrote before it went, such as that it resigns, is still to be read, so only a read
// hangs up.
static void write_to(Server *server, int index, Micros now) {
    Peer *peer = &server->host.peers[index];
    const char *bytes;
    size_t size = host_output(&server->host, peer, &bytes, now);
    for (int i = 0; size > 0 && i < WRITES_IN_A_TURN; i++) {
        const ssize_t written = socket_write(server->fds[index], bytes, size);
        if (written == 0)
            break;
        host_sent(peer, written < 0 ? size : (size_t)written, now);
        size = host_output(&server->host, peer, &bytes, now);
    }
    if (peer->state == PEER_DONE)
        hang_up(server, index);
}

// Players first: if the process dies on the way, no watcher has a tick that the next clock lacks.
static void write_to_all(Server *server, Micros now) {
    const Peer *peers = server->host.peers;
    for (int i = 0; i < HOST_MAX_PEERS; i++)
        if (peers[i].state == PEER_SEATED)
            write_to(server, i, now);
    for (int i = 0; i < HOST_MAX_PEERS; i++)
        if (peers[i].state != PEER_SEATED && peers[i].state != PEER_NONE)
            write_to(server, i, now);
}

void server_receive(Server *server, Micros until) {
    struct pollfd watched[1 + HOST_MAX_PEERS] = {{.fd = server->listener, .events = POLLIN}};
    int indexes[1 + HOST_MAX_PEERS];
    nfds_t count = 1;
    for (int i = 0; i < HOST_MAX_PEERS; i++) {
        const Peer *peer = &server->host.peers[i];
        if (peer->state == PEER_NONE)
            continue;
        const int events =
            (peer->state < PEER_LEAVING ? POLLIN : 0) | (peer->output.count > 0 ? POLLOUT : 0);
        indexes[count] = i;
        watched[count++] = (struct pollfd){.fd = server->fds[i], .events = (short)events};
    }
    poll(watched, count, clock_timeout(micros_min(until, host_deadline(&server->host))));
    const Micros now = clock_now();
    for (nfds_t i = 1; i < count; i++)
        if (watched[i].revents & ~POLLOUT)
            read_from(server, indexes[i], now);
    if (watched[0].revents)
        accept_some(server, now);
}

void server_respond(Server *server) {
    const Micros now = clock_now();
    host_advance(&server->host, now);
    write_to_all(server, now);
}

void server_close(Server *server) {
    if (server_has_its_name(server))
        address_remove(&server->address);
    close(server->listener);
    write_to_all(server, clock_now());
    for (int i = 0; i < HOST_MAX_PEERS; i++)
        if (server->host.peers[i].state != PEER_NONE)
            hang_up(server, i);
    host_fini(&server->host);
}
