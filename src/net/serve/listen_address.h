// Where `kirimai serve` listens, and the addresses by which others reach it there.
#ifndef KIRIMAI_NET_SERVE_LISTEN_ADDRESS_H
#define KIRIMAI_NET_SERVE_LISTEN_ADDRESS_H

#include <ifaddrs.h>

#include "base/error.h"

enum { DEFAULT_PORT = 2222, HOST_NAME_SIZE = 256, MAX_ROUTES = 6 };

// The argument of --listen.
typedef struct {
    char host[HOST_NAME_SIZE]; // a name or a numeric address, or empty for every address
    int port;
} ListenAddress;

// One way to this machine.
typedef struct {
    char host[HOST_NAME_SIZE];
    char interface[32]; // or empty, if the host was asked for
} Route;

// There is always at least one.
typedef struct {
    Route items[MAX_ROUTES];
    int count;
    bool is_loopback; // then no other machine can come
} Routes;

// ADDRESS:PORT, [IPV6]:PORT, or :PORT for every address. NULL is DEFAULT_PORT of every address.
bool listen_address_parse(ListenAddress *address, const char *text, Error *error);
// Binds it for a moment. sshd would go on with some of the addresses, and gives no advice.
bool listen_address_check(const ListenAddress *address, Error *error);
// `interfaces` is from getifaddrs, or NULL.
Routes listen_address_routes(const ListenAddress *address, const struct ifaddrs *interfaces);

#endif
