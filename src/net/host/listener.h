// Moves bytes between a Peers and its sockets, and never waits for any one of them.
#ifndef KIRIMAI_NET_HOST_LISTENER_H
#define KIRIMAI_NET_HOST_LISTENER_H

#include "net/address.h"
#include "net/host/peers.h"

// Fill in the first three, with the rest all zeros, and call listener_begin.
typedef struct {
    Peers peers;
    Address address;
    int fd;
    uint64_t inode;     // of the socket's name, which another game may have one day
    int fds[MAX_PEERS]; // of each peer that there is
} Listener;

void listener_begin(Listener *listener);
// A turn is these two. One waits for something to happen, but not past `until`, and reads. The
// other advances the host, and writes.
void listener_receive(Listener *listener, Micros until);
void listener_respond(Listener *listener);
// Whether the address still leads here.
bool listener_has_its_name(const Listener *listener);
// Sends what the sockets will take at once, and removes the name.
void listener_close(Listener *listener);

#endif
