#include "net/serve/listen_address.h"

#include <arpa/inet.h>
#include <net/if.h>

#include "base/array.h"
#include "support/test.h"

typedef struct {
    struct ifaddrs entry;
    struct sockaddr_in four;
    struct sockaddr_in6 six;
} Interface;

static ListenAddress parsed(const char *text) {
    ListenAddress address;
    Error error;
    ck_assert_msg(listen_address_parse(&address, text, &error), "%s", error.message);
    return address;
}

static struct ifaddrs *link_in(Interface *interface, const char *name, const char *address,
                               unsigned flags, struct ifaddrs *next) {
    *interface = (Interface){.four.sin_family = AF_INET, .six.sin6_family = AF_INET6};
    const bool is_four = inet_pton(AF_INET, address, &interface->four.sin_addr) == 1;
    ck_assert(is_four || inet_pton(AF_INET6, address, &interface->six.sin6_addr) == 1);
    interface->entry =
        (struct ifaddrs){.ifa_next = next,
                         .ifa_name = (char *)name,
                         .ifa_flags = flags,
                         .ifa_addr = is_four ? (void *)&interface->four : (void *)&interface->six};
    return &interface->entry;
}

static Routes routes_of(const char *text, const struct ifaddrs *interfaces) {
    const ListenAddress address = parsed(text);
    return listen_address_routes(&address, interfaces);
}

TEST(an_address_is_a_host_and_a_port) {
    static const struct {
        const char *text, *host;
        int port;
    } cases[] = {{NULL, "", 2222},
                 {":22", "", 22},
                 {"127.0.0.1:65535", "127.0.0.1", 65535},
                 {"[::1]:1", "::1", 1},
                 {"my-laptop.local:2200", "my-laptop.local", 2200}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const ListenAddress address = parsed(cases[i].text);
        ck_assert_str_eq(address.host, cases[i].host);
        ck_assert_int_eq(address.port, cases[i].port);
    }
}

TEST(any_other_address_is_refused_with_examples) {
    static const char *const texts[] = {"2222", "a",      "a:",    "a:0",   "a:65536", "a:-1", "[",
                                        "[:22", "::1:22", "[::1]", "a b:1", "a\nb:1",  "a\":1"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        ListenAddress address;
        Error error;
        ck_assert_msg(!listen_address_parse(&address, texts[i], &error), "%s", texts[i]);
        ck_assert_ptr_nonnull(strstr(error.message, "127.0.0.1:2222"));
    }
}

TEST(friends_are_given_the_addresses_that_they_could_reach) {
    Interface all[6];
    struct ifaddrs *useless = link_in(&all[0], "lo", "127.0.0.1", IFF_RUNNING | IFF_LOOPBACK, NULL);
    useless = link_in(&all[1], "unplugged", "192.0.2.9", 0, useless);
    useless = link_in(&all[2], "wlan0", "fe80::1", IFF_RUNNING, useless);
    struct ifaddrs *only_six = link_in(&all[3], "wlan0", "2001:db8::1", IFF_RUNNING, useless);
    struct ifaddrs *laptop = link_in(&all[4], "wg0", "198.51.100.2", IFF_RUNNING, only_six);
    laptop = link_in(&all[5], "wlan0", "192.0.2.1", IFF_RUNNING, laptop);

    const Routes routes = routes_of(NULL, laptop);
    ck_assert(routes.count == 2 && !routes.is_loopback);
    ck_assert_str_eq(routes.items[0].host, "192.0.2.1");
    ck_assert_str_eq(routes.items[1].interface, "wg0");
    ck_assert_int_eq(routes_of("0.0.0.0:1", laptop).count, 2);

    const Routes six = routes_of(NULL, only_six), asked = routes_of("198.51.100.2:1", laptop);
    ck_assert(six.count == 1 && strcmp(six.items[0].host, "2001:db8::1") == 0);
    ck_assert(asked.count == 1 && strcmp(asked.items[0].host, "198.51.100.2") == 0);
    ck_assert(routes_of(NULL, useless).is_loopback);
    ck_assert(routes_of("127.0.0.1:1", laptop).is_loopback);
}
