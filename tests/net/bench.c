// Measures shared games through real sockets and a real clock, with no terminal. It reads /proc.
// Usage: bench-net [RULES], with an empty folder in both XDG_STATE_HOME and KIRIMAI_PUBLIC_DIR.
#include <inttypes.h>
#include <signal.h>
#include <time.h>

#include "net/party.h"
#include "net/rig.h"
#include "store/recording/reader.h"

#define AWAIT(condition) PARTY_AWAIT(&party, condition)

enum { WATCHERS = 50, REPEATS = 10, PRESSES = 300 };

static Party party;
static char rules[200];

static double in_milliseconds(Micros time) {
    return (double)time / MILLISECOND;
}

static void pass(Micros time) {
    for (const Micros until = clock_now() + time; clock_now() < until;)
        party_turn(&party);
}

static void end_game(void) {
    const pid_t clock = clock_pid();
    party_close(&party);
    AWAIT(process_is_gone(clock));
}

static Micros processor_time(pid_t process) {
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0)
        abort();
    return used.tv_sec * SECOND + used.tv_nsec / 1000;
}

static double peak_megabytes(pid_t process) {
    char path[64], line[200];
    double kibibytes = 0;
    snprintf(path, sizeof path, "/proc/%ld/status", (long)process);
    FILE *status = fopen(path, "r");
    if (!status)
        abort();
    while (fgets(line, sizeof line, status))
        if (strncmp(line, "VmHWM:", strlen("VmHWM:")) == 0)
            kibibytes = strtod(line + strlen("VmHWM:"), NULL);
    fclose(status);
    return kibibytes * 1024 / 1e6;
}

// The clock plays all four with the skilled bot, which is the most work that players can give it.
static void measure_process(void) {
    static const char *const names[] = {"bob", "cy", "dee"};
    const Member *ann =
        party_open(&party, (ClientPlan){.name = "ann", .bot = BOT_SKILLED}, rules, MAX_SEATS);
    for (int i = 0; i < WATCHERS; i++)
        party_watch(&party);
    const pid_t clock = clock_pid();
    for (size_t i = 0; i < COUNT_OF(names); i++)
        party_join(&party, (ClientPlan){.name = names[i], .bot = BOT_SKILLED});
    const Micros since = clock_now(), used = processor_time(clock);
    pass(20 * SECOND);
    printf("the clock, with 4 players and %d watchers: %.1f%% of a core, %.2f MB at its peak, over "
           "%" PRId64 " ticks\n",
           client_lobby(ann->client)->watchers,
           100 * (double)(processor_time(clock) - used) / (double)(clock_now() - since),
           peak_megabytes(clock), ann->match.game.ticks);
    end_game();
}

// In a lone game a key waits half a tick on average, for the next one.
static void measure_keys(void) {
    const Member *ann = party_open(&party, (ClientPlan){.name = "ann"}, lasting_rules, 2);
    party_join(&party, (ClientPlan){.name = "bob"});
    Micros total = 0;
    AWAIT(ann->match.game.ticks > 0);
    for (uint64_t i = 0; i < PRESSES; i++) {
        const Buttons key = i % 2 ? BUTTON_LEFT : BUTTON_RIGHT;
        const uint32_t phase = random_below(hash_mix(0, i), SECOND / TICKS_PER_SECOND);
        nanosleep(&(struct timespec){.tv_nsec = phase * 1000L}, NULL);
        const Micros pressed_at = clock_now();
        client_press(ann->client, key, 0);
        AWAIT(ann->match.recording.ticks.items[ann->match.game.ticks - 1].input.seats[0] == key);
        total += ann->ticked_at - pressed_at;
    }
    printf("key to tick: %.1f ms on average, against %.1f ms in a lone game\n",
           in_milliseconds(total / PRESSES), in_milliseconds(SECOND / TICKS_PER_SECOND / 2));
    end_game();
}

static void measure_stall(void) {
    Member *ann = party_open(&party, (ClientPlan){.name = "ann", .bot = BOT_SKILLED}, rules, 2);
    const pid_t bob = player_process_start("bob");
    AWAIT(ann->match.game.ticks > 0);
    ann->longest_wait = 0;
    kill(bob, SIGSTOP);
    pass(8 * SECOND);
    player_process_kill(bob);
    pass(4 * SECOND);
    printf("longest wait for a tick, while another player stalls and then dies: %.0f ms\n",
           in_milliseconds(ann->longest_wait));
    end_game();
}

static void measure_takeover(int signal, const char *fate) {
    Member *ann = party_open(&party, (ClientPlan){.name = "ann"}, lasting_rules, 2);
    const Member *bob = party_join(&party, (ClientPlan){.name = "bob"});
    AWAIT(ann->match.game.ticks > 0 && bob->match.game.ticks > 0);
    const int games = ann->games + bob->games;
    ann->longest_wait = 0;
    for (int i = 0; i < REPEATS; i++) {
        const pid_t clock = clock_pid();
        kill(clock, signal);
        AWAIT(process_is_gone(clock));
        const int64_t ticks = ann->match.game.ticks;
        AWAIT(ann->match.game.ticks > ticks + 10);
    }
    printf("the clock %s: going again within %.0f ms, and ticks were lost %d times in %d\n", fate,
           in_milliseconds(ann->longest_wait), ann->games + bob->games - games, REPEATS);
    end_game();
}

// The heroes are made hardy, so that the bots reach the last wave.
static void play_whole_run(Match *match) {
    char hardy[sizeof rules + 40];
    Error error;
    snprintf(hardy, sizeof hardy, "%s[actor hero]\nhealth = 900\n", rules);
    begin_game(match, hardy, 2);
    for (int seat = 0; seat < 2; seat++)
        match_seat_bot(match, seat, BOT_SKILLED);
    while (!match_is_over(match) && match->game.ticks < INT64_C(60) * 60 * TICKS_PER_SECOND)
        if (!match_tick(match, (TickInput){0}, &error))
            abort();
    match->recording.ending = (Ending){0};
}

static Micros time_to_watch(const Recording *whole, int64_t ticks) {
    Error error;
    Recording part;
    Match match;
    if (!recording_copy(&part, whole, ticks, &error) ||
        !match_open_recording(&match, &part, &error))
        abort();
    Client *player = client_resume(&(ClientPlan){.name = "ann"}, &match, &(bool){0}, &error);
    match_close(&match);
    if (player)
        client_set_away(player, true);
    party_add(&party, player, &error);
    const Micros since = clock_now();
    const Member *watcher = party_watch(&party);
    AWAIT(watcher->match.game.ticks >= ticks);
    const Micros taken = clock_now() - since;
    end_game();
    return taken;
}

// A watcher has the most to catch up with on the last tick of a wave.
static void measure_watching(void) {
    static Match match;
    const Recording *whole = &match.recording;
    Micros worst = 0, total = 0;
    play_whole_run(&match);
    const size_t waves = whole->checkpoints.count;
    for (size_t wave = 1; wave <= waves; wave++) {
        const int64_t end =
            wave < waves ? whole->checkpoints.items[wave].ticks : recording_length(whole);
        const Micros taken = time_to_watch(whole, end - 1);
        worst = micros_max(worst, taken);
        total += taken;
    }
    printf("starting to watch, at the end of each of %zu waves in %" PRId64 " ticks: %.0f ms on "
           "average, %.0f ms at worst\n",
           waves, recording_length(whole), in_milliseconds(total) / (double)waves,
           in_milliseconds(worst));
}

int main(int count, char **arguments) {
    snprintf(rules, sizeof rules, "[game]\nbase = %s\n", count > 1 ? arguments[1] : "journey");
    setvbuf(stdout, NULL, _IOLBF, 0);
    measure_process();
    measure_keys();
    measure_stall();
    measure_takeover(SIGKILL, "killed");
    measure_takeover(SIGSTOP, "stopped");
    measure_watching();
    return EXIT_SUCCESS;
}
