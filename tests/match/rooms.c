// The rooms that were chosen, in a recording and under the layers of the rules.
#include <stdlib.h>

#include "store/rules/value.h"
#include "support/bout.h"
#include "support/rules_text.h"
#include "support/test.h"

static Bout played, stored;
static Error error;

#define ROOMS                                                                                      \
    "[game]\nbase = arena\ndrop = waves\nendless_from = 1\nfresh_walk = yes\nchoice_time = 5\n"    \
    "[wave 1]\nrooms = old mill, pond, own\ntime = 5\nspawn = chaser\nstages = a, b, c\n"          \
    "[wave 2]\nlike = 1\nrooms = old mill, pond, own\n[room old mill]\nkind = mill\n"              \
    "[room pond]\nkind = pond\nstages = b, c\n[room old hill]\n"                                   \
    "[stage a]\nrow_1 = '@...'\n[stage b]\nrow_1 = '.@..'\n[stage c]\nrow_1 = '..@.'\n"

// Nobody chooses, so the seed does. The caller frees the text.
static char *record(int rooms) {
    bout_begin_with(&played, rules_from_text(ROOMS),
                    (Setup){.seed = 1, .scale = 1, .first_wave = 3});
    while (played.game.world.wave.number < rooms) {
        bout_tick(&played, 0);
        REQUIRE(!game_is_over(&played.game));
    }
    return bout_text(&played);
}

TEST(a_game_that_is_resumed_at_any_checkpoint_knows_its_rooms_and_goes_on_alike) {
    char *text = record(20);
    ASSERT_CONTAINS(text, "\nroom old mill\ncheckpoint ");
    const Recording *recording = &stored.recording;
    REQUIRE(bout_read(&stored, text, strlen(text), &error) && !recording_is_damaged(recording));
    for (size_t i = 0; i < recording->checkpoints.count; i++) {
        Game game;
        REQUIRE(game_init(&game, recording->rules, recording->header.setup, &error));
        REQUIRE(game_restore(&game, &recording->checkpoints.items[i], &error));
        while (game.ticks < played.game.ticks)
            REQUIRE(playback_tick(recording, &game, &error) == PLAYBACK_SAME);
        ck_assert_mem_eq(&game.world.wave.itinerary, &played.game.world.wave.itinerary,
                         sizeof(Itinerary));
        ck_assert_str_eq(game.world.ground.stage->name, played.game.world.ground.stage->name);
        game_fini(&game);
    }
    bout_fini(&stored);
    bout_fini(&played);
    free(text);
}

TEST(a_checkpoint_in_a_room_that_its_wave_does_not_have_is_refused) {
    char *text = record(20), *line = strstr(text, "\nroom old mill\n");
    line[strlen("\nroom old ")] = 'h';
    REQUIRE(bout_read(&stored, text, strlen(text), &error));
    ASSERT_CONTAINS(stored.recording.damage.message, "is never played in the room \"old hill\"");
    bout_fini(&stored);
    bout_fini(&played);
    free(text);
}

TEST(a_layer_that_changes_a_waves_fight_takes_away_its_rooms_and_no_others) {
    static const char *const sets[] = {
        "wave 1.title=Only a name", "wave 1.label=Yard", "wave 1.time=*2",
        "wave 1.spawn=hound",       "wave 1.stages=a",   "wave 1.roster=hound",
        "wave 1.one_of=hound",      "wave 1.time=9",     "wave 1.at_once=1"};
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        Complaints complaints;
        Rules *rules = rules_try_with(
            ROOMS, strlen(ROOMS), &(Layers){.sets = {.items = &sets[i], .count = 1}}, &complaints);
        ck_assert_msg(rules, "%s", complaints.text);
        ck_assert_int_eq(rules->waves[0].rooms.count, i < 3 ? 3 : 0);
        ck_assert_int_eq(rules->waves[1].rooms.count, 3);
        rules_free(rules);
    }
}

TEST(a_journey_without_doors_or_between_heroes_plays_each_waves_own_fight) {
    static const char *const mods[] = {"[game]\nbase = journey\ndrop = doors, upgrades\n",
                                       "[game]\nbase = journey\nseats = 2\nrounds_to_win = 2\n"};
    for (size_t i = 0; i < COUNT_OF(mods); i++) {
        Rules *rules = rules_from_text(mods[i]);
        ck_assert(!rules->flow.opens_doors);
        for (int number = 1; number <= rules_last_wave(rules); number++)
            ck_assert(!rules_offer_rooms(rules, number) &&
                      rules_first_room(rules, number) == OWN_ROOM);
        rules_free(rules);
    }
}

TEST(a_wave_does_not_have_the_rooms_of_one_that_it_is_like) {
    Rules *rules = rules_from_text(ROOMS "[wave 3]\nlike = 2\n");
    ck_assert_int_eq(rules->waves[2].rooms.count, 0);
    rules_free(rules);
}
