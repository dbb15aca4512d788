// The registrar takes nothing on trust from the confined process, and leaves no folder behind.
#include "net/registrar.h"

#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "net/serve/descendants.h"
#include "store/fs/files.h"
#include "support/home.h"
#include "support/test.h"

static Visitor visitor;
static Registrar registrar;
static Path folder;
static Error error;

// The newcomer has a folder, as a confined one has.
static void start(void) {
    home_make();
    home_write("auth", "publickey ssh-ed25519 AAAA\n");
    setenv("XDG_CONFIG_HOME", home_path("config").text, true);
    setenv("SSH_USER_AUTH", home_path("auth").text, true);
    REQUIRE(visitor_admit(&visitor, &error) && registrar_start(&registrar, &visitor, &error));
    REQUIRE(player_path(&folder, &visitor.newcomer, FOLDER_STATE, "", &error) &&
            file_make_folders(&folder, &error));
}

// Returns whether it was answered.
static bool send_raw(const char *bytes) {
    char answer;
    return send(registrar.channel, bytes, strlen(bytes), MSG_NOSIGNAL) > 0 &&
           recv(registrar.channel, &answer, 1, 0) > 0;
}

TEST(a_registrar_takes_one_nickname_and_only_as_it_was_sent) {
    static const char *const bad[] = {"../ann", ".lock", "thirteen-long", "far-far-too-long", "x"};
    start();
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(send_raw(bad[i]) && player_has_files(&visitor.newcomer), "%s", bad[i]);
    ck_assert(send_raw("ann") && home_has("visitors/ann") && home_has("players/ann+visitor"));
    ck_assert(!send_raw("bea") && !home_has("visitors/bea"));
}

#ifdef __linux__
TEST(a_shutdown_leaves_no_folder_of_a_visitor_who_was_at_the_prompt) {
    descendants_adopt();
    start();
    ck_assert_int_eq(registrar_ask(&registrar, &visitor, "admin", &error), NAMING_REFUSED);
    descendants_signal(SIGTERM);
    descendants_signal(SIGHUP);
    close(registrar.channel);
    ck_assert(wait(NULL) > 0 && !player_has_files(&visitor.newcomer));
}
#endif
