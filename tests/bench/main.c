// Prints the figures of docs/performance.md, and fails if one misses its target.
#include <stdio.h>
#include <sys/resource.h>

#include "bench/bench.h"
#include "support/all_pairs.h"
#include "support/rules_text.h"

// In the battle only the front ranks fight. Here both armies stand on the same ground and nobody
// can fall, so every fighter has an enemy in sight, all the time.
static const char full_combat[] =
    "[game]\nbase = battle\n"
    "[difficulty normal]\nhero_health = 100\n"
    "[group army]\nx = 1350\nwidth = 1600\n[group horde]\nx = 1350\n"
    "[actor enemy]\nhealth = 100000\n[actor charger]\nhealth = 100000\n"
    "[actor duellist]\nhealth = 100000\n[actor shield]\nhealth = 100000\n"
    "[actor splitter]\nhealth = 100000\n[actor bomber]\nhealth = 100000\n"
    "[actor hound]\nhealth = 100000\n[actor captain]\nhealth = 100000\n"
    "[actor general]\nhealth = 100000\n";

enum { WARM_UP = 180, ROUNDS = 12 };

static int misses;

static void report(const char *measure, const char *format, double value, const char *target,
                   bool met) {
    printf("| %s | ", measure);
    printf(format, value);
    printf(" | %s%s |\n", target, met ? "" : " (missed)");
    fflush(stdout);
    misses += !met;
}

// Nanoseconds for each fighter and tick.
static double time_ticks(Game *game, int ticks) {
    const int64_t before = game->fighter_ticks;
    const double start = seconds_now();
    Error error;
    for (int tick = 0; tick < ticks; tick++)
        if (!game_tick(game, (TickInput){{0}}, &error) || game_is_over(game))
            abort();
    return (seconds_now() - start) * 1e9 / (double)(game->fighter_ticks - before);
}

static void start(Game *game, const Rules *rules, int scale) {
    Error error;
    if (!game_init(game, rules, (Setup){.seed = 1, .scale = scale}, &error))
        abort();
    time_ticks(game, WARM_UP);
}

static double peak_bytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss * 1024;
}

static void measure_all_pairs(const Rules *rules) {
    static Game with_grid, without;
    start(&with_grid, rules, 1);
    start(&without, rules, 1);
    double grid = 0, all_pairs = 0;
    for (int round = 0; round < ROUNDS; round++) {
        grid += time_ticks(&with_grid, 10);
        use_all_pairs(true);
        all_pairs += time_ticks(&without, 10);
        use_all_pairs(false);
    }
    const bool same = game_hash(&with_grid) == game_hash(&without);
    report("2,000 fighters: all pairs against the grid", "%.1f x", all_pairs / grid,
           "12 x or more, with the same hash", all_pairs / grid >= 12 && same);
    game_fini(&with_grid);
    game_fini(&without);
}

// The games take turns, so that a busy spell of the machine slows them alike.
static void measure_scales(const Rules *rules) {
    enum { HUNDRED, ONE, TEN, FIFTY_THOUSAND, GAMES };
    static const int scales[GAMES] = {100, 1, 10, 25};
    static Game games[GAMES];
    double time[GAMES] = {0}, bytes = peak_bytes();
    for (int i = 0; i < GAMES; i++) {
        start(&games[i], rules, scales[i]);
        if (i == HUNDRED)
            bytes = (peak_bytes() - bytes) / 200000;
    }
    const long allocations = allocations_made();
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < GAMES; i++)
            time[i] += time_ticks(&games[i], 10) / ROUNDS;
    const double made = (double)(allocations_made() - allocations);
    const double in_a_tick = 1e9 / TICKS_PER_SECOND / time[FIFTY_THOUSAND];

    report("time for each fighter and tick, scale 1", "%.0f ns", time[ONE], "", true);
    report("scale 10 against scale 1", "%.2f x", time[TEN] / time[ONE], "1.2 x or less",
           time[TEN] <= 1.2 * time[ONE]);
    report("scale 100 against scale 1", "%.2f x", time[HUNDRED] / time[ONE], "2 x or less",
           time[HUNDRED] <= 2 * time[ONE]);
    report("fighters in 1/60 s, from the time of 50,000", "%.0f", in_a_tick, "30,000 or more",
           in_a_tick >= 30000);
    report("resident memory for each fighter, scale 100", "%.0f bytes", bytes, "512 or less",
           bytes <= 512);
    report("allocations in 120 steady ticks at each scale", "%.0f", made, "none", made == 0);
    for (int i = 0; i < GAMES; i++)
        game_fini(&games[i]);
}

int main(void) {
    static Game game;
    Rules *rules = rules_from_text(full_combat);
    puts("| measure | result | target |\n| --- | --- | --- |");
    measure_scales(rules);
    measure_all_pairs(rules);
    const double join = join_ratio();
    report("the join against two plain arrays", "%.2f x", join, "2.5 x or less", join <= 2.5);
    start(&game, rules, 25);
    print_system_shares(&game.world, 60);
    game_fini(&game);
    rules_free(rules);
    return misses == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
