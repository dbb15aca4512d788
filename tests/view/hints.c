// The hints of waves, actors, animations, statuses and stages.
#include <string.h>

#include "view/viewer.h"

enum { LONG_ENOUGH = 6 * TICKS_PER_SECOND };

// The room has no hint of its own, and lasts. None of these enemies moves or harms.
#define QUIET                                                                                      \
    "[game]\nbase = arena\ndrop = waves\n[wave 1]\nspawn = chaser\ndelay = 30000\n"                \
    "[actor ox]\nradius = 9\nhealth = 2\nmove = stand\nhint = Oxen ask for {attack}\n"             \
    "[actor yak]\nlike = ox\nhint = Yaks are shaggy\n[actor calf]\nlike = ox\n"

static void begin_with(const char *rules) {
    stage_rules(rules);
    begin();
    watch(2 * TICKS_PER_SECOND, 0);
}

static bool shows(const char *words) {
    return strstr(draw(80, 24), words) != NULL;
}

// For how many more ticks, to the nearest ten.
static int time_shown(const char *words) {
    int ticks = 0;
    for (; ticks < 2 * LONG_ENOUGH && shows(words); ticks += 10)
        watch(10, 0);
    return ticks;
}

TEST(an_actors_hint_waits_for_the_actor_and_shows_once) {
    begin_with(QUIET);
    stage_put("calf", 300, 30);
    watch(LONG_ENOUGH, 0);
    ck_assert(!shows("Oxen"));
    stage_put("ox", 300, 90);
    watch(1, 0);
    const int ticks = time_shown("Oxen ask for Space");
    ck_assert(ticks >= 3 * TICKS_PER_SECOND && ticks < LONG_ENOUGH);
    stage_put("ox", 300, 150);
    watch(1, 0);
    ck_assert(!shows("Oxen"));
}

TEST(hints_take_turns_and_show_only_while_their_subject_is_there) {
    begin_with(QUIET);
    stage_put("ox", 300, 90);
    const Entity yak = stage_put("yak", 205, 90);
    watch(TICKS_PER_SECOND, BUTTON_ATTACK);
    ck_assert(!is_alive(yak) && !shows("Yaks"));
    ck_assert(time_shown("Oxen") >= 2 * TICKS_PER_SECOND);
    ck_assert(!shows("Yaks"));
    for (const Entity next = stage_put("yak", 205, 90); watch(1, BUTTON_ATTACK), is_alive(next);)
        ck_assert(shows("Yaks are shaggy"));
    ck_assert(!shows("Yaks"));
    stage_put("yak", 300, 150);
    watch(1, 0);
    ck_assert(time_shown("Yaks are shaggy") >= 3 * TICKS_PER_SECOND);
}

TEST(an_animations_hint_breaks_in_and_the_one_that_was_cut_short_comes_again) {
    begin_with(QUIET "[animation dash]\nhint = That is a dash\n");
    stage_put("ox", 60, 30);
    watch(TICKS_PER_SECOND, 0);
    watch(2, BUTTON_DASH);
    ck_assert(shows("That is a dash"));
    watch(30, 0);
    ck_assert(time_shown("Oxen") >= 2 * TICKS_PER_SECOND);
}

TEST(a_hint_that_is_seen_in_snatches_is_read_in_the_end) {
    begin_with(QUIET "[animation dash]\nhint = That is a dash\n");
    watch(60 * TICKS_PER_SECOND, BUTTON_DASH);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick += 2) {
        watch(2, BUTTON_DASH);
        ck_assert(!shows("That is a dash"));
    }
}

TEST(a_hint_is_dropped_once_its_subject_has_long_been_in_sight) {
    enum { HERD = 12 };
    char rules[2048] = QUIET, name[16];
    for (int i = 0; i < HERD; i++)
        sprintf(rules + strlen(rules), "[actor ox%d]\nlike = ox\nhint = Ox number %d\n", i, i);
    begin_with(rules);
    for (int i = 0; i < HERD; i++) {
        sprintf(name, "ox%d", i);
        stage_put(name, 20 + 30 * (float)i, 30);
    }
    watch(1, 0);
    ck_assert(shows("Ox number 0"));
    watch(28 * TICKS_PER_SECOND, 0);
    ck_assert(!shows("Ox number"));
}

TEST(a_fighters_hint_comes_before_that_of_a_prop) {
    begin_with(QUIET "[actor crate]\ntype = prop\nradius = 9\nhint = A crate\n"
                     "[actor bull]\nlike = ox\nhint = A bull\n");
    stage_put("crate", 60, 30);
    stage_put("bull", 300, 30);
    watch(1, 0);
    ck_assert(shows("A bull"));
    watch(4 * TICKS_PER_SECOND, 0);
    ck_assert(shows("A crate"));
}

TEST(a_status_and_a_stage_have_hints_which_wait_for_the_waves_own) {
    begin_with(
        "[game]\nbase = arena\ndrop = waves\n[wave 1]\nspawn = 3 chaser, ox\nat_once = 1\n"
        "hint = Swing\nstages = yard\nelites = huge\nelite_chance = 1\n"
        "[actor ox]\nradius = 9\nhealth = 999\nmove = stand\n[status huge]\nhint = A big one\n"
        "[stage yard]\nhint = Mind the yard\nrow_1 = ......\nrow_2 = ..@...\nrow_3 = ......\n");
    while (world->wave.arrived < 4 && !game_is_over(&game)) {
        ck_assert(!shows("A big one") && (!shows("Mind the yard") || !shows("Swing")));
        watch(10, BUTTON_ATTACK);
    }
    ck_assert_int_gt(time_shown("Mind the yard"), 0);
    ck_assert_int_gt(time_shown("A big one"), 0);
}

TEST(the_hint_of_a_rooms_first_enemy_comes_before_that_of_its_ground) {
    begin_with("[game]\nbase = journey\ndrop = waves\n"
               "[wave 1]\nstages = causeway\nspawn = brute\ndelay = 10\n");
    ck_assert(shows("No guard stops"));
    watch(LONG_ENOUGH - 2 * TICKS_PER_SECOND, 0);
    ck_assert(shows("Throw them off"));
}

TEST(a_quiet_room_counts_no_enemies) {
    begin_with("[game]\nbase = journey\n[wave 1]\nspawn = none\nsquads = none\nbudget = 0\n"
               "rooms = spring\n");
    ck_assert(shows("room 1/") && !shows("enemies"));
}

static void expect_short_and_no_cue(const char *hint, const char *name) {
    ck_assert_msg(strlen(hint) <= 76 && !strstr(hint, "PARRY") && !strstr(hint, "DASH"), "%s",
                  name);
}

// A longer one would take a second row at 80 columns, and lie on the floor.
TEST(the_journeys_hints_take_one_row_and_never_pass_for_the_cue) {
    stage_rules("[game]\nbase = journey\n");
    const Rules *rules = world->rules;
    for (int id = 0; id < rules->actor_count; id++)
        expect_short_and_no_cue(rules->actors[id].look.hint, rules->actors[id].name);
    for (int id = 0; id < rules->animation_count; id++)
        expect_short_and_no_cue(rules->animations[id].hint, rules->animations[id].name);
    for (int id = 0; id < rules->status_count; id++)
        expect_short_and_no_cue(rules->statuses[id].hint, rules->statuses[id].name);
    for (int id = 0; id < rules->stage_count; id++)
        expect_short_and_no_cue(rules->stages[id].hint, rules->stages[id].name);
}

TEST(the_journeys_first_hint_fits_the_controls_in_use) {
    stage_rules("[game]\nbase = journey\n");
    begin();
    strcpy(look.keys.stop, "z"); // NOLINT(clang-analyzer-security.insecureAPI.strcpy)
    ASSERT_CONTAINS(draw(80, 24), "Tap arrows to walk. You keep walking until you press z.");
    look.steering = false;
    ASSERT_CONTAINS(draw(80, 24), "Hold arrows to walk. Let go to stop. Swing with Space.");
    look.mouse = true;
    ASSERT_CONTAINS(draw(80, 24),
                    "Point the mouse to walk. You stop at the pointer. Swing with left click.");
    game.world.wave.arrived = 3;
    ASSERT_CONTAINS(draw(80, 24),
                    "Press middle click or g when \"parry\" lights up, then swing with "
                    "left click.");
}

TEST(the_dojos_hints_are_whole_in_the_smallest_window_with_any_controls) {
    static const char *const ends[][3] = {{"stop.", "press x.", "pointer."},
                                          {"itself.", "itself.", "itself."},
                                          {"g.", "g.", "or g."},
                                          {"g.", "g.", "g."},
                                          {"it.", "it.", "it."},
                                          {"f.", "f.", "click."},
                                          {"with g.", "with g.", "or g."},
                                          {"Space.", "Space.", "click."}};
    for (int step = 0; step < (int)COUNT_OF(ends); step++) {
        stage_setup("[game]\nbase = dojo\n", (Setup){1, .scale = 1, .first_wave = step + 1});
        begin();
        for (int kind = 0; kind < 6; kind++) {
            look.lit = kind % 2;
            look.steering = kind / 2 == 1;
            look.mouse = kind / 2 == 2;
            ASSERT_CONTAINS(draw(60, 20), world->wave.rules->title);
            ASSERT_CONTAINS(screen + (size_t)61 * 17, ends[step][kind / 2]);
        }
    }
}

TEST(the_first_wave_teaches_the_players_own_keys) {
    stage_rules("[game]\nbase = arena\n");
    begin();
    strcpy(look.keys.attack, "z"); // NOLINT(clang-analyzer-security.insecureAPI.strcpy)
    ASSERT_CONTAINS(draw(60, 20), "x to stop, z to swing");
    look.steering = false;
    ASSERT_CONTAINS(draw(60, 20), "let go to stop");
    look.message = "replay";
    ck_assert_ptr_null(strstr(draw(60, 20), "to swing"));
}
