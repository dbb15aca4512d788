#include "net/serve/listen_address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/text.h"

#define HOST_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_"

bool listen_address_parse(ListenAddress *address, const char *text, Error *error) {
    *address = (ListenAddress){.port = DEFAULT_PORT};
    if (!text)
        return true;
    const char *colon = strrchr(text, ':');
    const bool is_bracketed = *text == '[' && colon && colon[-1] == ']';
    const char *host = text + is_bracketed;
    const size_t length = colon ? (size_t)(colon - is_bracketed - host) : 0;
    uint64_t port;
    if (!colon || length >= sizeof address->host ||
        strspn(host, is_bracketed ? HOST_CHARACTERS ":" : HOST_CHARACTERS) < length ||
        !text_to_unsigned(colon + 1, UINT16_MAX, &port) || port == 0)
        return error_set(error,
                         "--listen: \"%s\" is not ADDRESS:PORT with a port from 1 to 65535, such "
                         "as 127.0.0.1:2222, [::1]:2222, or :2222 for every address",
                         text);
    memcpy(address->host, host, length);
    address->port = (int)port;
    return true;
}

// Returns errno, or 0. The options are those that sshd will set.
static int try_binding(const struct addrinfo *place) {
    const int fd = socket(place->ai_family, place->ai_socktype, place->ai_protocol), on = 1;
    if (fd < 0)
        return errno;
    setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    if (place->ai_family == AF_INET6)
        setsockopt(fd, IPPROTO_IPV6, IPV6_V6ONLY, &on, sizeof on);
    const int result = bind(fd, place->ai_addr, place->ai_addrlen) == 0 ? 0 : errno;
    close(fd);
    return result;
}

static bool refuse(const ListenAddress *address, int cause, Error *error) {
    const bool is_ipv6 = strchr(address->host, ':');
    if (cause == EADDRINUSE || cause == EACCES)
        return error_set(error, "port %d is %s; choose another, as with --listen %s%s%s:%d",
                         address->port, cause == EACCES ? "kept for root" : "in use",
                         is_ipv6 ? "[" : "", address->host, is_ipv6 ? "]" : "",
                         address->port == DEFAULT_PORT ? DEFAULT_PORT + 1 : DEFAULT_PORT);
    if (cause == EADDRNOTAVAIL)
        return error_set(error, "%s is not an address of this machine; --listen :%d takes them all",
                         address->host, address->port);
    return error_set(error, "cannot listen on port %d: %s", address->port, strerror(cause));
}

bool listen_address_check(const ListenAddress *address, Error *error) {
    const struct addrinfo wanted = {.ai_flags = AI_PASSIVE, .ai_socktype = SOCK_STREAM};
    struct addrinfo *places;
    char port[16];
    snprintf(port, sizeof port, "%d", address->port);
    const int failure = getaddrinfo(*address->host ? address->host : NULL, port, &wanted, &places);
    if (failure)
        return error_set(error, "--listen: %s: %s", address->host, gai_strerror(failure));
    // One family may be switched off, which is no reason to refuse the other.
    bool has_bound = false;
    int cause = 0;
    for (const struct addrinfo *at = places; at && cause != EADDRINUSE; at = at->ai_next) {
        const int result = try_binding(at);
        has_bound |= result == 0;
        cause = result ? result : cause;
    }
    freeaddrinfo(places);
    return (has_bound && cause != EADDRINUSE) || refuse(address, cause, error);
}

static void add_routes(Routes *routes, const struct ifaddrs *interfaces, int family) {
    for (const struct ifaddrs *at = interfaces; at && routes->count < MAX_ROUTES;
         at = at->ifa_next) {
        if (!at->ifa_addr || at->ifa_addr->sa_family != family || !(at->ifa_flags & IFF_RUNNING) ||
            at->ifa_flags & IFF_LOOPBACK)
            continue;
        const struct sockaddr_in *four = (const void *)at->ifa_addr;
        const struct sockaddr_in6 *six = (const void *)at->ifa_addr;
        if (family == AF_INET6 && IN6_IS_ADDR_LINKLOCAL(&six->sin6_addr))
            continue;
        Route *route = &routes->items[routes->count++];
        inet_ntop(family, family == AF_INET ? (const void *)&four->sin_addr : &six->sin6_addr,
                  route->host, sizeof route->host);
        text_copy_printable(route->interface, sizeof route->interface, at->ifa_name);
    }
}

static bool is_loopback(const char *host) {
    return strncmp(host, "127.", 4) == 0 || strcmp(host, "::1") == 0 ||
           strcmp(host, "localhost") == 0;
}

Routes listen_address_routes(const ListenAddress *address, const struct ifaddrs *interfaces) {
    const bool is_all = !*address->host;
    const bool all_four = is_all || strcmp(address->host, "0.0.0.0") == 0;
    const bool all_six = is_all || strcmp(address->host, "::") == 0;
    Routes routes = {0};
    if (all_four)
        add_routes(&routes, interfaces, AF_INET);
    // A laptop has several IPv6 addresses, most of them short-lived.
    if (all_six && routes.count == 0)
        add_routes(&routes, interfaces, AF_INET6);
    if (routes.count == 0)
        snprintf(routes.items[routes.count++].host, HOST_NAME_SIZE, "%s",
                 all_four || all_six ? "localhost" : address->host);
    routes.is_loopback = is_loopback(routes.items[0].host);
    return routes;
}
