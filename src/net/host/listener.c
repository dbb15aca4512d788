#include "net/host/listener.h"

#include <poll.h>
#include <unistd.h>

#include "net/socket.h"

// What one turn does for each peer is bounded, so that none can hold up a tick.
enum { ACCEPTS_IN_A_TURN = 8, READ_BYTES = 1024, WRITES_IN_A_TURN = 3 };

void listener_begin(Listener *listener) {
    listener->inode = address_inode(&listener->address);
}

bool listener_has_its_name(const Listener *listener) {
    return address_inode(&listener->address) == listener->inode;
}

static void hang_up(Listener *listener, int index) {
    close(listener->fds[index]);
    peers_disconnect(&listener->peers, &listener->peers.items[index]);
}

static void read_from(Listener *listener, int index, Micros now) {
    char bytes[READ_BYTES];
    const ssize_t size = socket_read(listener->fds[index], bytes, sizeof bytes);
    if (size < 0)
        hang_up(listener, index);
    else
        peers_receive(&listener->peers, &listener->peers.items[index], bytes, (size_t)size, now);
}

static void accept_some(Listener *listener, Micros now) {
    for (int i = 0, fd; i < ACCEPTS_IN_A_TURN && (fd = socket_accept(listener->fd)) >= 0; i++) {
        uint32_t user;
        const Peer *peer =
            socket_peer_user(fd, &user) ? peers_connect(&listener->peers, user, now) : NULL;
        if (!peer) {
            close(fd);
            continue;
        }
        const int index = (int)(peer - listener->peers.items);
        listener->fds[index] = fd;
        read_from(listener, index, now);
    }
}

// What a peer wrote before it went, such as that it resigns, is still to be read, so only a read
// hangs up.
static void write_to(Listener *listener, int index, Micros now) {
    Peer *peer = &listener->peers.items[index];
    const char *bytes;
    size_t size = peers_output(&listener->peers, peer, &bytes, now);
    for (int i = 0; size > 0 && i < WRITES_IN_A_TURN; i++) {
        const ssize_t written = socket_write(listener->fds[index], bytes, size);
        if (written == 0)
            break;
        peers_sent(peer, written < 0 ? size : (size_t)written, now);
        size = peers_output(&listener->peers, peer, &bytes, now);
    }
    if (peer->state == PEER_DONE)
        hang_up(listener, index);
}

// Players first: if the process dies on the way, no watcher has a tick that the next clock lacks.
static void write_to_all(Listener *listener, Micros now) {
    const Peer *peers = listener->peers.items;
    for (int i = 0; i < MAX_PEERS; i++)
        if (peers[i].state == PEER_SEATED)
            write_to(listener, i, now);
    for (int i = 0; i < MAX_PEERS; i++)
        if (peers[i].state != PEER_SEATED && peers[i].state != PEER_NONE)
            write_to(listener, i, now);
}

void listener_receive(Listener *listener, Micros until) {
    struct pollfd watched[1 + MAX_PEERS] = {{.fd = listener->fd, .events = POLLIN}};
    int indexes[1 + MAX_PEERS];
    nfds_t count = 1;
    for (int i = 0; i < MAX_PEERS; i++) {
        const Peer *peer = &listener->peers.items[i];
        if (peer->state == PEER_NONE)
            continue;
        const int events =
            (peer->state < PEER_LEAVING ? POLLIN : 0) | (peer->output.count > 0 ? POLLOUT : 0);
        indexes[count] = i;
        watched[count++] = (struct pollfd){.fd = listener->fds[i], .events = (short)events};
    }
    poll(watched, count, clock_timeout(micros_min(until, peers_deadline(&listener->peers))));
    const Micros now = clock_now();
    for (nfds_t i = 1; i < count; i++)
        if (watched[i].revents & ~POLLOUT)
            read_from(listener, indexes[i], now);
    if (watched[0].revents)
        accept_some(listener, now);
}

void listener_respond(Listener *listener) {
    const Micros now = clock_now();
    peers_advance(&listener->peers, now);
    write_to_all(listener, now);
}

void listener_close(Listener *listener) {
    if (listener_has_its_name(listener))
        address_remove(&listener->address);
    close(listener->fd);
    write_to_all(listener, clock_now());
    for (int i = 0; i < MAX_PEERS; i++)
        if (listener->peers.items[i].state != PEER_NONE)
            hang_up(listener, i);
    peers_fini(&listener->peers);
}
