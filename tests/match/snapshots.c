#include "match/snapshots.h"

#include "support/test.h"

TEST(the_novice_plays_on_alike_from_a_snapshot_in_any_seat) {
    static Match match;
    Snapshots saved = {0};
    Error error;
    const SeatPlan novice = {.has_bot = true, .bot = BOT_NOVICE};
    const MatchPlan plan = {.rules = "duel", .setup = {1, .scale = 1}, .seats = {novice, novice}};
    REQUIRE(match_open(&match, &plan, &(ErrorSink){0}));
    int guards[2] = {0};
    while (!match_is_over(&match) && match.game.ticks < 1500) {
        uint64_t hashes[2] = {0};
        REQUIRE(snapshots_save(&saved, 0, &match, &error));
        for (int pass = 0; pass < 2; pass++) {
            REQUIRE(snapshots_load(&saved, 0, &match, &error));
            for (int tick = 0; tick < 37; tick++) {
                REQUIRE(match_tick(&match, (TickInput){0}, &error));
                for (int seat = 0; seat < 2; seat++) {
                    hashes[pass] = hash_mix(hashes[pass], match.input.seats[seat]);
                    guards[seat] += (match.input.seats[seat] & BUTTON_GUARD) != 0;
                }
            }
        }
        REQUIRE(hashes[0] == hashes[1]);
    }
    REQUIRE(guards[0] > 0 && guards[1] > 0);
    snapshots_fini(&saved);
    match_close(&match);
}
