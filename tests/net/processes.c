// Shared games with real sockets and a real clock process.
#include <dirent.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "net/address.h"
#include "net/broadcast.h"
#include "net/discovery.h"
#include "net/party.h"
#include "net/rig.h"
#include "net/socket.h"
#include "store/fs/files.h"
#include "store/runs/copies.h"
#include "support/home.h"
#include "support/test.h"

#define AWAIT(condition) PARTY_AWAIT(&party, condition)

static Party party;
static Member *ann, *bob;
static Path home, sockets, public_sockets;

static LobbyStates discover_games(void) {
    Discovery discovery = {0};
    discovery_complete(&discovery);
    foreign_games_fini(&discovery.foreign);
    return discovery.games;
}

static void make_folders(void) {
    Error error;
    home_make();
    sockets = home_path("games");
    REQUIRE(path_format(&home, &error, "%s", getenv("XDG_STATE_HOME")));
    REQUIRE(path_format(&public_sockets, &error, "%s/public", home.text));
    REQUIRE(mkdir(public_sockets.text, 0) == 0 && chmod(public_sockets.text, 01777) == 0);
    setenv("KIRIMAI_PUBLIC_DIR", public_sockets.text, true);
}

static void start(int seats) {
    make_folders();
    ann = party_open(&party, (ClientPlan){.name = "ann"}, lasting_rules, seats);
    bob = party_join(&party, (ClientPlan){.name = "bob"});
    client_press(bob->client, BUTTON_UP | BUTTON_ATTACK, 0);
}

static int count_files(const Path *folder) {
    DIR *dir = opendir(folder->text);
    int count = 0;
    for (const struct dirent *entry; dir && (entry = readdir(dir));)
        count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    if (dir)
        closedir(dir);
    return count;
}

static const LobbySeat *seat(int index) {
    return &client_lobby(ann->client)->seats[index];
}

static void play_on(int ticks) {
    const int64_t last = ann->match.game.ticks + ticks;
    AWAIT(ann->match.game.ticks >= last);
}

static bool all_see_the_pause(void) {
    for (int i = 0; i < party.count; i++) {
        const Member *member = &party.members[i];
        if (member->client && !client_lobby(member->client)->paused_by)
            return false;
    }
    return true;
}

static void leave_no_trace(void) {
    const pid_t clock = clock_pid();
    party_close(&party);
    AWAIT(process_is_gone(clock));
    ck_assert_int_eq(count_files(&sockets) + count_files(&public_sockets), 0);
}

// The game goes on, all who are still here have the same one, and nothing outlives them.
static void finish(void) {
    play_on(5);
    client_pause(ann->client, true);
    AWAIT(all_see_the_pause());
    for (const Member *member = party.members; member < party.members + party.count; member++) {
        if (!member->client)
            continue;
        ck_assert_int_eq(member->match.game.ticks, ann->match.game.ticks);
        ck_assert_uint_eq(game_hash(&member->match.game), game_hash(&ann->match.game));
    }
    leave_no_trace();
}

static int connect_raw(const char *text) {
    Addresses all = address_list(NULL);
    REQUIRE(all.count == 1);
    const int fd = address_connect(&all.items[0]);
    REQUIRE(fd >= 0 && socket_write(fd, text, strlen(text)) == (ssize_t)strlen(text));
    addresses_fini(&all);
    return fd;
}

// Gathers the start of what comes, and returns whether the other end has hung up.
static bool has_hung_up(int fd, char heard[400]) {
    char bytes[4096];
    const ssize_t size = socket_read(fd, bytes, sizeof bytes);
    const size_t length = strlen(heard);
    snprintf(heard + length, 400 - length, "%.*s", size > 0 ? (int)size : 0, bytes);
    return size < 0;
}

TEST(a_game_is_listed_joined_and_watched) {
    make_folders();
    Error error;
    ck_assert(!come_to_game((ClientPlan){.name = "bob"}, true, &error));
    ck_assert_str_eq(error.message, "there is no game to join");
    ann = party_open(&party, (ClientPlan){.name = "ann", .code = "Dojo"}, lasting_rules, 2);
    ck_assert(!client_open(&(ClientPlan){.name = "cy", .code = "DOJO"}, &ann->match, &error));
    ASSERT_CONTAINS(error.message, "another game has the code");
    party_watch(&party);
    LobbyStates games = discover_games();
    ck_assert_uint_eq(games.count, 1);
    ck_assert_str_eq(games.items[0].code.text, "Dojo");
    ck_assert_str_eq(games.items[0].seats[0].name, "ann");
    ck_assert(games.items[0].state == GAME_WAITING && games.items[0].watchers == 1);
    lobby_states_fini(&games);
    struct stat folder;
    ck_assert(stat(sockets.text, &folder) == 0 && (folder.st_mode & 0777) == 0700);
    party_join(&party, (ClientPlan){.name = "bob", .code = "dojo"});
    finish();
}

TEST(a_player_is_stopped_then_killed_and_comes_back) {
    start(3);
    const pid_t cy = player_process_start("cy");
    play_on(10);
    kill(cy, SIGSTOP);
    AWAIT(seat(2)->state == SEAT_AWAY);
    play_on(5);
    kill(cy, SIGCONT);
    AWAIT(seat(2)->state == SEAT_PRESENT);
    player_process_kill(cy);
    AWAIT(seat(2)->state == SEAT_GONE);
    play_on(5);
    ck_assert_int_eq(client_seat(party_join(&party, (ClientPlan){.name = "cy"})->client), 2);
    finish();
}

TEST(a_player_in_a_menu_stops_nobody) {
    start(2);
    client_set_away(bob->client, true);
    AWAIT(seat(1)->state == SEAT_AWAY);
    finish();
}

TEST(a_second_terminal_takes_the_seat) {
    start(2);
    party_join(&party, (ClientPlan){.name = "bob"});
    AWAIT(bob->is_closed);
    ASSERT_CONTAINS(client_farewell(bob->client)->message, "another terminal");
    member_leave(bob);
    finish();
}

TEST(rubbish_a_flood_another_release_and_a_deaf_watcher_stop_nobody) {
    start(3);
    char heard[3][400] = {""};
    const int deaf = connect_raw("@kirimai 2 " PACKAGE_VERSION "\n@watch\n");
    const int rubbish = connect_raw("\xff\x01 not the protocol\n");
    const int knock = connect_raw("@kirimai 1 0.0.1\n@watch\n");
    const int flood = connect_raw("@kirimai 2 " PACKAGE_VERSION "\n@name cy\n@play 0 0 1 0\n");
    for (const Micros since = clock_now(); !has_hung_up(flood, heard[0]);) {
        socket_write(flood, "@press 1 1\n", strlen("@press 1 1\n"));
        party_check_patience(since, "the end of the flood");
    }
    AWAIT(has_hung_up(rubbish, heard[1]) && has_hung_up(knock, heard[2]));
    ASSERT_CONTAINS(heard[1], "is not a message");
    ASSERT_CONTAINS(heard[2], "Kirimai 0.0.1");
    AWAIT(client_lobby(ann->client)->watchers == 1);
    finish();
    close(deaf);
}

// Nobody loads the game again, so nobody has had to give up a tick.
static void lose_clock_to(int signal) {
    const pid_t clock = clock_pid();
    const int games = ann->games;
    kill(clock, signal);
    AWAIT(process_is_gone(clock));
    play_on(5);
    ck_assert_int_eq(ann->games, games);
}

TEST(a_killed_clock_is_replaced_again_and_again) {
    start(3);
    const pid_t cy = player_process_start("cy");
    party_watch(&party);
    play_on(10);
    const int games = bob->games;
    for (int i = 0; i < 3; i++) {
        lose_clock_to(SIGKILL);
        AWAIT(seat(2)->state == SEAT_PRESENT && count_files(&sockets) == 1);
    }
    ck_assert_int_eq(bob->games, games);
    ck_assert(ann->match.recording.ticks.items[ann->match.game.ticks - 1].input.seats[1] &
              BUTTON_UP);
    player_process_kill(cy);
    finish();
}

TEST(a_stopped_clock_is_replaced_and_leaves) {
    start(2);
    party_watch(&party);
    play_on(10);
    lose_clock_to(SIGSTOP);
    finish();
}

TEST(a_waiting_game_outlives_its_clock) {
    make_folders();
    ann = party_open(&party, (ClientPlan){.name = "ann"}, lasting_rules, 2);
    const pid_t clock = clock_pid();
    kill(clock, SIGKILL);
    AWAIT(process_is_gone(clock));
    Discovery discovery = {0};
    AWAIT((discovery_refresh(&discovery), discovery.games.count == 1));
    discovery_fini(&discovery);
    party_join(&party, (ClientPlan){.name = "bob"});
    finish();
}

TEST(steps_that_were_typed_ahead_outlive_the_clock) {
    enum { STEPS = 400 };
    make_folders();
    ann = party_open(&party, (ClientPlan){.name = "ann", .is_stepped = true}, lasting_rules, 2);
    for (int i = 0; i < STEPS; i++)
        client_step(ann->client, (Buttons)(i % 16));
    bob = party_join(&party, (ClientPlan){.name = "bob", .is_stepped = true});
    const pid_t clock = clock_pid();
    for (int i = 0; i < STEPS; i++)
        client_step(bob->client, (Buttons)(i % 7));
    AWAIT(ann->match.game.ticks >= 100);
    kill(clock, SIGKILL);
    AWAIT(ann->match.game.ticks == STEPS && bob->match.game.ticks == STEPS);
    for (int i = 0; i < STEPS; i++) {
        const TickInput input = ann->match.recording.ticks.items[i].input;
        REQUIRE(input.seats[0] == i % 16 && input.seats[1] == i % 7);
    }
    leave_no_trace();
}

static void stop_the_game(void) {
    const pid_t clock = clock_pid();
    member_leave(ann);
    member_leave(bob);
    AWAIT(process_is_gone(clock));
}

static Member *resume(const char *name, Member *old) {
    Error error;
    bool is_apart;
    Client *client = client_resume(&(ClientPlan){.name = name}, &old->match, &is_apart, &error);
    return party_add(&party, client, &error);
}

TEST(an_unfinished_run_goes_on) {
    start(2);
    play_on(20);
    stop_the_game();
    Member *old = ann;
    ann = resume("ann", ann);
    ck_assert_int_eq(ann->match.game.ticks, old->match.game.ticks);
    ck_assert_int_eq(client_lobby(ann->client)->state, GAME_WAITING);
    bob = resume("bob", bob);
    ck_assert_int_eq(client_seat(bob->client), 1);
    ck_assert_uint_eq(bob->match.recording.header.id, old->match.recording.header.id);
    finish();
}

// Bob's copy is the shorter, and he goes on first.
static Member *drop_out_and_come_back(void) {
    start(2);
    AWAIT(bob->match.game.ticks >= 5);
    member_leave(bob);
    play_on(30);
    stop_the_game();
    bob = resume("bob", bob);
    return ann;
}

TEST(a_game_that_waits_goes_on_from_the_longest_copy) {
    Member *old = drop_out_and_come_back();
    ann = resume("ann", old);
    ck_assert_int_ge(ann->match.game.ticks, old->match.game.ticks);
    AWAIT(bob->match.game.ticks > old->match.game.ticks);
    ck_assert_uint_eq(copy_digest(&bob->match.recording, old->match.game.ticks),
                      copy_digest(&old->match.recording, old->match.game.ticks));
    AWAIT(count_files(&sockets) == 1);
    finish();
}

TEST(a_game_that_has_gone_another_way_is_not_joined) {
    Error error;
    bool is_apart;
    Member *old = drop_out_and_come_back();
    const int64_t from = bob->match.game.ticks;
    client_press(bob->client, BUTTON_DOWN, 0);
    client_start(bob->client);
    AWAIT(bob->match.game.ticks > from + 5);
    ck_assert(!client_resume(&(ClientPlan){.name = "ann"}, &old->match, &is_apart, &error));
    ck_assert(is_apart);
    leave_no_trace();
}

TEST(the_id_of_a_private_run_does_not_give_its_code_away) {
    start(2);
    play_on(5);
    stop_the_game();
    ann->match.recording.header.is_private = true;
    const GameCode guess = game_code_from(hash_mix(ann->match.recording.header.id, 1));
    ann = resume("ann", ann);
    ck_assert_str_ne(client_lobby(ann->client)->code.text, guess.text);
    party_close(&party);
    AWAIT(count_files(&sockets) == 0);
}

TEST(those_who_go_on_at_the_same_moment_open_one_game) {
    enum { AT_ONCE = 6 };
    int gate[2], hold[2], codes[2]; // Closing the first starts them all, and the second ends them.
    GameCode first, code;
    start(2);
    play_on(5);
    stop_the_game();
    ck_assert(pipe(gate) == 0 && pipe(hold) == 0 && pipe(codes) == 0);
    for (int i = 0; i < AT_ONCE; i++) {
        if (fork() != 0)
            continue;
        char byte;
        const ClientPlan plan = {.name = (const char *[]){"ann", "bob"}[i % 2]};
        close(gate[1]);
        close(hold[1]);
        const Client *client = read(gate[0], &byte, 1) == 0
                                   ? client_resume(&plan, &ann->match, &(bool){0}, &(Error){0})
                                   : NULL;
        code = client ? client_lobby(client)->code : (GameCode){0};
        _exit(write(codes[1], &code, sizeof code) < 0 || read(hold[0], &byte, 1) != 0);
    }
    close(gate[1]);
    first = (GameCode){0};
    for (int i = 0; i < AT_ONCE; i++) { // A later terminal of the same player may turn one away.
        ck_assert(read(codes[0], &code, sizeof code) == sizeof code);
        first = first.text[0] ? first : code;
        ck_assert(!code.text[0] || strcmp(code.text, first.text) == 0);
    }
    ck_assert_int_eq(count_files(&sockets), 1);
    close(hold[1]);
    while (wait(NULL) > 0)
        continue;
}

TEST(a_watcher_is_told_when_the_players_have_left) {
    start(2);
    const Member *watcher = party_watch(&party);
    member_leave(ann);
    member_leave(bob);
    AWAIT(watcher->is_closed);
    ck_assert(!client_has_failed(watcher->client));
    ASSERT_CONTAINS(client_farewell(watcher->client)->message, "have left");
    party_close(&party);
}

#ifdef __linux__
TEST(a_long_state_folder_is_no_obstacle) {
    Path deep;
    Error error;
    make_folders();
    REQUIRE(path_format(&deep, &error, "%s/%0200d", home.text, 0));
    setenv("XDG_STATE_HOME", deep.text, true);
    REQUIRE(path_format(&sockets, &error, "%s/kirimai/games", deep.text));
    ann = party_open(&party, (ClientPlan){.name = "ann"}, lasting_rules, 2);
    party_join(&party, (ClientPlan){.name = "bob"});
    ck_assert_int_eq(count_files(&sockets), 1);
    finish();
}
#endif

// It refuses connections from here, as a dead one would.
TEST(a_socket_of_another_host_in_a_shared_home_is_left_alone) {
    Address address = {.code = {"AWAY"}, .epoch = EPOCH_FIRST};
    Error error;
    Path ours, theirs;
    make_folders();
    close(address_claim(&address, &error));
    REQUIRE(path_format(&ours, &error, "%s/kirimai-away.1.%08" PRIx32, sockets.text, address.host));
    REQUIRE(path_format(&theirs, &error, "%s/kirimai-away.1.%08" PRIx32, sockets.text,
                        address.host ^ 2));
    REQUIRE(rename(ours.text, theirs.text) == 0);
    ck_assert_uint_eq(discover_games().count, 0);
    ann = party_open(&party, (ClientPlan){.name = "ann", .code = "AWAY"}, lasting_rules, 2);
    party_close(&party);
    ck_assert_int_eq(access(theirs.text, F_OK), 0);
}

TEST(a_dead_games_socket_is_removed) {
    Address address = {.code = {"DEAD"}, .epoch = EPOCH_FIRST};
    Error error;
    make_folders();
    close(address_claim(&address, &error));
    ck_assert_int_eq(count_files(&sockets), 1);
    ck_assert_uint_eq(discover_games().count, 0);
    ck_assert_int_eq(count_files(&sockets), 0);
}

static void play_lone_game_for_a_watcher(void) {
    Match match;
    Error error;
    begin_game(&match, brief_rules, 1);
    match_seat_bot(&match, 0, BOT_SKILLED);
    Broadcast *broadcast = broadcast_open("ann", &match);
    for (const Micros since = clock_now(); broadcast && !match_is_over(&match);) {
        party_check_patience(since, "a watcher");
        if (match.game.ticks >= 20 && broadcast_watchers(broadcast) == 0)
            poll(&(struct pollfd){.fd = broadcast_fd(broadcast), .events = POLLIN}, 1,
                 clock_timeout(micros_min(broadcast_deadline(broadcast), since + 61 * SECOND)));
        else if (!match_tick(&match, (TickInput){0}, &error))
            _exit(EXIT_FAILURE);
        if (match.game.ticks % 20 == 0)
            broadcast_pump(broadcast);
    }
    broadcast_close(broadcast);
    _exit((int)(game_hash(&match.game) % 100 + 2));
}

TEST(a_lone_game_is_watched_from_its_own_process) {
    Error error;
    int status;
    make_folders();
    const pid_t player = fork();
    if (player == 0)
        play_lone_game_for_a_watcher();
    Discovery discovery = {0};
    AWAIT((discovery_complete(&discovery), discovery.games.count == 1));
    const LobbyState *listed = &discovery.games.items[0];
    ck_assert(listed->is_lone && listed->ticks == 20 && listed->wave == 1);
    ck_assert(!come_to_game((ClientPlan){.name = "bob", .code = listed->code.text}, true, &error));
    ASSERT_CONTAINS(error.message, "can only be watched");
    const Member *watcher = party_watch(&party);
    AWAIT(watcher->is_closed);
    ck_assert(waitpid(player, &status, 0) == player && game_is_over(&watcher->match.game));
    ck_assert_int_eq(WEXITSTATUS(status), (int)(game_hash(&watcher->match.game) % 100 + 2));
    ck_assert_int_eq(count_files(&sockets), 0);
    discovery_fini(&discovery);
    party_close(&party);
}

static bool can_change_user(void) {
    if (geteuid() != 0)
        fputs("A test of two Unix users is skipped, as it needs root.\n", stderr);
    return geteuid() == 0;
}

// Whether the user nobody sees the game (1), and can join it (2), or both.
static int reach_of_another_user(void) {
    enum { NOBODY = 65534 };
    int status;
    const pid_t child = fork();
    if (child == 0) {
        Error error;
        if (setgid(NOBODY) != 0 || setuid(NOBODY) != 0)
            _exit(100);
        const int sees = discover_games().count > 0;
        _exit(sees +
              (come_to_game((ClientPlan){.name = "eve", .code = "DOJO"}, true, &error) ? 2 : 0));
    }
    AWAIT(waitpid(child, &status, WNOHANG) == child);
    return WEXITSTATUS(status);
}

TEST(another_user_comes_only_to_a_public_game) {
    if (!can_change_user())
        return;
    for (int is_public = 0; is_public <= 1; is_public++) {
        make_folders();
        REQUIRE(chmod(home.text, 0755) == 0);
        const ClientPlan plan = {.name = "ann", .code = "DOJO", .is_public = is_public};
        ann = party_open(&party, plan, lasting_rules, 3);
        const int reach = reach_of_another_user();
        ck_assert_int_eq(reach, is_public ? 3 : 0);
        leave_no_trace();
    }
}

TEST(a_socket_of_a_user_with_no_seat_is_not_taken_for_the_next_clock) {
    if (!can_change_user())
        return;
    make_folders();
    REQUIRE(chmod(home.text, 0755) == 0);
    const ClientPlan plan = {.name = "ann", .code = "DOJO", .is_public = true};
    ann = party_open(&party, plan, lasting_rules, 2);
    party_join(&party, (ClientPlan){.name = "bob"});
    play_on(5);
    const pid_t clock = clock_pid();
    Address next = {.code = {"DOJO"}, .epoch = EPOCH_FIRST + 1, .is_public = true};
    Error error;
    REQUIRE(seteuid(65534) == 0);
    const int other = address_listen(&next, &error);
    REQUIRE(seteuid(0) == 0 && other >= 0);
    kill(clock, SIGKILL);
    play_on(20);
    ck_assert_int_lt(socket_accept(other), 0);
    close(other);
    address_remove(&next);
    finish();
}
