// What is refused: rules that cannot be played, and a tick that passes a limit on its work.
#include <stdio.h>

#include "store/rules/value.h"
#include "support/rules_text.h"
#include "support/scene.h"

#define ROOM "[wave 1]\nstages = s\n[stage s]\n"
#define CHANGE ROOM "row_1 = '@..'\nnext = t\n[stage t]\n"

TEST(check_names_each_mistake_in_a_room_a_wave_or_a_duel_with_its_line) {
    // The text starts at line 3.
    static const struct {
        const char *text, *line, *message;
    } rows[] = {
        {ROOM "row_1 = '@#.'\n", ":6:", "cannot be crossed: walls or drops cut character 3"},
        {ROOM "row_1 = '@~'\nrow_2 = '~.'\n", ":7:", "cut character 2 of row_2 off"},
        {ROOM "row_1 = '@........................'\n", ":6:", "cannot be crossed: a tile is"},
        {ROOM "row_1 = '@.'\n[weapon huge]\nradius = 100\n", ":6:", "cannot be crossed: a tile is"},
        {ROOM "row_1 = '@O'\nactors = idol\n[actor idol]\n", ":7:", "cannot be finished"},
        {ROOM "row_1 = '..'\n", ":6:", "needs one @, where the heroes start, and has 0"},
        {ROOM "row_1 = '@@'\n", ":6:", "and has 2"},
        {ROOM, ":5:", "needs one @"},
        {ROOM "row_1 = '@.'\nrow_2 = '.'\n", ":7:", "row_2 has 1 characters and row_1 has 2"},
        {ROOM "row_1 = '@.'\nrow_2 = #.\nrow_3 = '..'\n", ":7:", "put the value in quotes"},
        {ROOM "row_1 = '@?'\n", ":6:", "character 2 of row_1 is not"},
        {CHANGE "row_1 = '@...'\n", ":7:", "[stage t] has a map of another size"},
        {CHANGE, ":7:", "[stage t] has a map of another size"},
        {CHANGE "row_1 = '..#'\n", ":7:", "has other walls"},
        {CHANGE "row_1 = '~~~'\n", ":7:", "leaves no floor"},
        {CHANGE "row_1 = '~~*'\nactors = arrow\n[actor arrow]\nglyph = *\n",
         ":7:", "leaves no floor"},
        {CHANGE "row_1 = '.~.'\n", ":9:", "cut character 3 of row_1 off from the rest"},
        {CHANGE "row_1 = '..C'\nactors = chaser\n[actor chaser]\nglyph = C\n",
         ":7:", "places a fighter"},
        {"width = 0\nheight = 0\n" ROOM "row_1 = '@'\n", ":6:", "a stage needs walls"},
        {"[wave 1]\nbudget = 5\n", ":4:", "a budget needs enemies"},
        {"[wave 1]\nroster = chaser\n", ":4:", "a roster needs a budget or a time"},
        {"[wave 1]\nsquads = a\n[squad a]\nspawn = chaser\n",
         ":4:", "squads need a budget or a time"},
        {"[wave 1]\nsquads = a\nbudget = 1\n[squad a]\n", ":6:", "a squad needs members"},
        {"[wave 1]\nsquads = a\nroster = chaser\nbudget = 1\n[squad a]\nspawn = chaser\n",
         ":4:", "not from both"},
        {"[wave 1]\nsquads = a\nbudget = 1\n[squad a]\nspawn = idol\n[actor idol]\n",
         ":4:", "the wave cannot end"},
        {"[wave 1]\nspawn = none\n", ":4:", "a wave needs enemies"},
        {"[wave 1]\none_of = idol\n[actor idol]\n", ":4:", "the wave cannot end"},
        {"[wave 1]\nroster = idol\nbudget = 1\n[actor idol]\n", ":4:", "the wave cannot end"},
        {"[wave 1]\nelites = ghost\n[status ghost]\nhealth = 0\n", ":4:", "the wave cannot end"},
        {"[wave 1]\nspawn = none\none_of = ogre\n[weapon a]\n[weapon b]\n[actor ogre]\n"
         "against = a\n",
         ":5:", "nobody comes against [weapon b]"},
        {"rounds_to_win = 1\n", ":3:", "seats = 2"},
        {"rounds_to_win = 1\nseats = 2\nlast_wave = 0\n", ":3:", "there must be a [wave 1]"},
        {"rounds_to_win = 1\nseats = 2\n[actor hero]\nhealth = 0\n", ":3:", "needs health"},
        {"[actor hero]\ntype = prop\n", ":1:", "the hero must be a fighter"},
        {"[actor imp]\ntriggers = t\n[trigger t]\nspawn = imp\n", ":3:", "spawns itself"},
        {"[actor imp]\nidle = a\n[animation a]\nfires = t\n[trigger t]\nspawn = imp\n",
         ":3:", "spawns itself"},
    };
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        char text[512];
        Complaints complaints;
        snprintf(text, sizeof text, "[game]\nbase = arena\n%s", rows[row].text);
        ck_assert_msg(!rules_try(text, strlen(text), &complaints), "accepted: %s", text);
        ASSERT_CONTAINS(complaints.text, rows[row].message);
        ASSERT_CONTAINS(complaints.text, rows[row].line);
        ck_assert_msg(complaints.count == 1, "%s", complaints.text);
    }
}

TEST(an_enemy_who_cannot_die_is_allowed_where_nothing_waits_for_it) {
    rules_free(rules_from_text("[game]\nbase = arena\n[actor idol]\n[actor ghost]\ncounts = no\n"
                               "[wave 1]\nspawn = ghost\n[wave 2]\nspawn = idol\ntime = 60\n"));
}

TEST(a_setup_that_the_rules_cannot_have_is_refused) {
    static const struct {
        Setup setup;
        const char *message;
    } rows[] = {{{.scale = 1, .seats = 1}, "from 2 to 4 seats, not 1"},
                {{.scale = 1, .seats = 2, .first_wave = 11}, "the latest is 10"},
                {{.scale = 1, .seats = 2, .weapons = {0, 1}}, "seat 2 has a weapon"}};
    scene("[game]\nbase = arena\nseats = 2\nendless_from = 0\n");
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        Game other;
        Error error;
        ck_assert(!game_init(&other, world->rules, rows[row].setup, &error));
        ASSERT_CONTAINS(error.message, rows[row].message);
        game_fini(&other);
    }
}

static void expect_stop(int within, const char *cause) {
    Error error;
    while (game_tick(&game, (TickInput){{0}}, &error))
        REQUIRE(--within > 0);
    ASSERT_CONTAINS(error.message, cause);
    ASSERT_CONTAINS(error.message, "LIMITS in kirimai-rules(5)");
}

// So many of an actor with these keys stand in a square of that size, far from the hero.
static void crowd(int count, int size, const char *keys) {
    scene("[game]\nbase = arena\nlast_wave = 0\nwidth = 0\nheight = 0\n[group g]\nspawn = %d one\n"
          "x = -60000\nwidth = %d\nheight = %d\n[actor one]\nlike = post\nsight = 0\n%s",
          count, size, size, keys);
}

TEST(too_many_hits_stop_a_game) {
    crowd(720, 0, "touch = 1\nhurts = everyone\n");
    expect_stop(1, "too many bodies overlap, search or hit");
}

TEST(too_many_births_stop_a_game) {
    crowd(4000, 9000, "idle = a\n[animation a]\nshoot = 64 dust\n[actor dust]\ntype = pickup\n");
    expect_stop(1, "too many entities are born");
}

TEST(too_many_firings_stop_a_game) {
    crowd(510, 0, "triggers = t\n[trigger t]\non = time\nevery = 1\nto = friends\n");
    expect_stop(1, "too many triggers fire");
}

TEST(too_many_changes_of_status_stop_a_game) {
    crowd(MAX_QUEUED + 1, 20000, "[status s]\n");
    JOIN (entity, &world->status_sets)
        status_sets_edit(&world->status_sets, entity)->count = 1;
    expect_stop(1, "statuses change at once");
}

TEST(too_many_mixtures_of_statuses_stop_a_game) {
    char keys[4000] = "triggers = a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p\n";
    for (int name = 'a'; name <= 'p'; name++)
        snprintf(keys + strlen(keys), sizeof keys - strlen(keys),
                 "[status %c]\ntime = 1\n[status %c2]\ntime = 2\n[trigger %c]\non = time\n"
                 "every = 1\nchance = 0.15\nstatus = %c, %c2\n",
                 name, name, name, name, name);
    crowd(2000, 9000, keys);
    expect_stop(200, "too many mixtures");
}

// The next two start just under their limits, which play would take seconds to reach.
TEST(too_many_waiting_hits_stop_a_game) {
    crowd(2, 0, "touch = 1\ntouch_every = 99\nhurts = everyone\n");
    for (uint32_t swing = 1; swing < MAX_HIT_COOLDOWNS; swing++)
        hit_cooldowns_push(&world->hit_cooldowns, (HitCooldown){.swing = swing, .ticks_left = 99});
    expect_stop(1, "too many hits wait");
}

TEST(too_many_entities_stop_a_game_and_on_a_stage_fewer_do) {
    for (int staged = 0; staged < 2; staged++) {
        scene("[game]\nbase = arena\n[wave 1]\ndelay = 0\n%s[stage s]\nrow_1 = '@'\n",
              staged ? "stages = s\n" : "");
        while (entities_count(&world->entities) <
               (staged ? MAX_ENTITIES_ON_A_STAGE : MAX_ENTITIES - 1))
            entities_create(&world->entities);
        step(1, 0);
        expect_stop(1, "too many entities are alive");
    }
}

TEST(a_mod_has_as_much_room_again_as_the_journey_takes_of_each_kind_of_section) {
    scene("[game]\nbase = journey\n");
    for (SectionKind kind = SECTION_DIFFICULTY; kind < SECTION_COUNT; kind++) {
        const int taken = rules_section_count(world->rules, kind);
        ck_assert_msg(2 * taken <= section_layouts[kind].most, "%d of %d %s sections", taken,
                      section_layouts[kind].most, section_names[kind]);
    }
}
