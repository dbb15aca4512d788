// The broker does for a confined process only what it would do with a public game's socket.
#include "net/broker.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "net/address.h"
#include "net/socket.h"
#include "store/fs/files.h"
#include "support/home.h"
#include "support/test.h"

static Path folder;

// Only where there is Landlock does the game use one, but it works without.
static void start(void) {
    Error error;
    Ruleset none = {.fd = -1};
    home_make();
    folder = home_path("public");
    const Path inside = home_path("public/kirimai-deep.1/file");
    ck_assert(file_make_folders(&inside, &error));
    ck_assert(setenv("KIRIMAI_PUBLIC_DIR", folder.text, true) == 0);
    ck_assert(address_start_broker(&none, &error));
}

TEST(a_broker_makes_reaches_and_removes_a_games_socket) {
    start();
    const int listener = broker_ask(BROKER_LISTEN, "kirimai-moss.1");
    ck_assert_int_ge(listener, 0);
    ck_assert(broker_ask(BROKER_LISTEN, "kirimai-moss.1") < 0 && errno == EEXIST);
    ck_assert_int_eq(socket_write(broker_ask(BROKER_CONNECT, "kirimai-moss.1"), "x", 1), 1);
    char byte = 0;
    ck_assert(socket_read(socket_accept(listener), &byte, 1) == 1 && byte == 'x');
    broker_ask(BROKER_REMOVE, "kirimai-moss.1");
    ck_assert(!home_has("public/kirimai-moss.1"));
    ck_assert(broker_ask(BROKER_CONNECT, "kirimai-moss.1") < 0 && errno == ENOENT);
}

TEST(a_broker_touches_nothing_that_is_not_a_games_socket) {
    static const char *const names[] = {"agent", "kirimai-deep.1/../agent", "kirimai-link.1",
                                        "kirimai-file.1", ""};
    start();
    const Path file = home_path("public/kirimai-file.1");
    write_file(&file, "", 0);
    ck_assert_int_ge(socket_listen(folder.text, "agent", 0600), 0);
    ck_assert(symlink("agent", home_path("public/kirimai-link.1").text) == 0);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        for (BrokerTask task = BROKER_LISTEN; task <= BROKER_REMOVE; task++)
            ck_assert_int_lt(broker_ask(task, names[i]), 0);
    ck_assert(broker_ask(BROKER_LISTEN, "other") < 0 && errno == EINVAL);
    ck_assert(home_has("public/agent") && home_has("public/kirimai-link.1") &&
              home_has("public/kirimai-file.1"));
}

TEST(a_broker_ends_when_nobody_is_left_to_ask) {
    start();
    ck_assert(shutdown(broker_channel(), SHUT_WR) == 0);
    struct pollfd end = {.fd = broker_channel()};
    ck_assert(poll(&end, 1, -1) == 1 && (end.revents & POLLHUP));
    ck_assert(broker_ask(BROKER_CONNECT, "kirimai-moss.1") < 0 && errno == EIO);
}
