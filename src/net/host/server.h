// Moves bytes between a Host and its sockets, and never waits for any one of them.
#ifndef KIRIMAI_NET_HOST_SERVER_H
#define KIRIMAI_NET_HOST_SERVER_H

#include "net/address.h"
#include "net/host/host.h"

// Fill in the first three, with the rest all zeros, and call server_begin.
typedef struct {
    Host host;
    Address address;
    int listener;
    uint64_t inode;          // of the socket's name, which another game may have one day
    int fds[HOST_MAX_PEERS]; // of each peer that there is
} Server;

void server_begin(Server *server);
// A turn is these two. One waits for something to happen, but not past `until`, and reads. The
// other advances the host, and writes.
void server_receive(Server *server, Micros until);
void server_respond(Server *server);
// Whether the address still leads here.
bool server_has_its_name(const Server *server);
// Sends what the sockets will take at once, and removes the name.
void server_close(Server *server);

#endif
