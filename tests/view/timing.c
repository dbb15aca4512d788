// The cue as it is drawn, and what shows after a guard that missed.
#include "view/viewer.h"

// The archer is above the hero, so that its lane and the marks do not cross.
static void face_archer_with(const char *guard, int window, const char *blow) {
    char rules[400];
    snprintf(
        rules, sizeof rules,
        "[actor hero]\nguard = %s\n[animation rise]\nframes = 12\nnext = parry\n"
        "yields_to = none\n[animation parry]\nframes = %d\nparry = yes\n"
        "yields_to = none\nnext = pause\n[actor archer]\nspeed = 0\n[actor arrow]\nblow = %s\n",
        guard, window, blow);
    stage_arena(rules);
    begin();
    stage_put("archer", 180, 10);
}

static void face_archer(int window, const char *blow) {
    face_archer_with("parry", window, blow);
}

static int count_word(const char *word) {
    draw(80, 24);
    return count_on_screen(word);
}

// How far left of the hero the glyph on top of a mark is, or 0 if it does not show. A figure may
// have that glyph too, so the frame is compared with one that has no cue.
static int gap_to(char glyph) {
    static char bare[SCREEN_SIZE];
    const Cue cue = scene.cue;
    scene.cue = (Cue){0};
    memcpy(bare, draw(80, 24), sizeof bare);
    scene.cue = cue;
    draw(80, 24);
    const Raster raster = raster_drawn();
    const Spot centre = raster_spot(&raster, position_of(hero));
    for (int column = 0, at = (centre.row - 1) * 81; column < centre.column; column++, at++)
        if (screen[at] == glyph && bare[at] != glyph)
            return centre.column - column;
    return 0;
}

// How many ticks before the arrow lands each thing first shows.
typedef struct {
    int marks, word, meeting;
} Leads;

static Leads leads_of(const char *word, char glyph) {
    Leads at = {0};
    int least = 80;
    for (; health_lost(hero) == 0; watch(1, 0)) {
        const int tick = (int)game.ticks, gap = gap_to(glyph), words = count_word(word);
        ck_assert_msg(gap <= least && (gap > 0 || at.marks == 0) &&
                          words == (at.word || words ? 2 : 0),
                      "%s", screen);
        at.marks = at.marks == 0 && gap > 0 ? tick : at.marks;
        at.word = at.word == 0 && words > 0 ? tick : at.word;
        at.meeting = gap > 0 && gap < least ? tick : at.meeting;
        least = gap > 0 ? gap : least;
    }
    ck_assert(count_word(word) == 0 && gap_to(glyph) == 0);
    const int now = (int)game.ticks;
    return (Leads){now - at.marks, now - at.word, now - at.meeting};
}

// A press that the player makes on seeing tick N is down on N + 1, and parries from N + 2.
TEST(the_marks_meet_in_the_middle_of_the_window_and_the_word_lights_a_reaction_before) {
    for (int nth = 0; nth < 6; nth++) {
        face_archer(13, "quick");
        look.lit = nth % 2;
        look.glyphs = (Glyphs)(nth / 2);
        look.reaction = 9 + 3 * nth;
        look.round_trip = nth % 3 * 4;
        const Leads leads = leads_of("PARRY", '\\');
        ck_assert_int_eq(leads.meeting, 1 + 7 + look.round_trip);
        ck_assert_int_eq(leads.word, leads.meeting + look.reaction);
        ck_assert_int_eq(leads.marks, leads.meeting + CLOSING_TICKS);
    }
}

TEST(a_window_that_is_twice_as_long_is_aimed_at_in_its_middle_too) {
    face_archer(27, "quick");
    ck_assert_int_eq(leads_of("PARRY", '\\').meeting, 1 + 14);
}

TEST(a_guard_that_winds_up_is_asked_for_so_much_earlier) {
    face_archer_with("rise", 13, "quick");
    ck_assert_int_le(abs(leads_of("PARRY", '\\').meeting - (1 + 7 + 12)), 1);
}

TEST(a_blow_that_needs_a_dash_has_another_word_and_another_shape) {
    face_archer(13, "unguardable");
    const Leads leads = leads_of("DASH", '[');
    ck_assert_int_eq(leads.word, leads.meeting + look.reaction);
}

// In this look a warning is made of `!` too, but a flag has something else between two.
static const char *find_flag(void) {
    const char *at = draw(80, 24);
    while ((at = strchr(at, '!')) && (strchr("!:.v \n", at[1]) || at[2] != '!'))
        at++;
    return at;
}

TEST(an_attacker_is_flagged_before_the_cue_shows) {
    face_archer(13, "quick");
    while (!find_flag() && health_lost(hero) == 0)
        watch(1, 0);
    ck_assert_int_eq(health_lost(hero), 0);
    ck_assert_int_eq(scene.cue.answer, ANSWER_NONE);
}

TEST(a_flag_follows_the_shot_that_the_cue_is_for) {
    face_archer(13, "quick");
    int rows = 0;
    for (int last = 0; health_lost(hero) == 0; watch(1, 0)) {
        const char *flag = find_flag();
        const int row = flag ? (int)(flag - screen) / 81 : last;
        REQUIRE(flag || scene.cue.answer == ANSWER_NONE);
        rows += row > last;
        last = row;
    }
    ck_assert_int_gt(rows, 3);
}

TEST(the_cue_goes_out_when_the_blow_will_miss) {
    face_archer(13, "quick");
    while (count_word("PARRY") == 0)
        watch(1, 0);
    watch(1, BUTTON_LEFT);
    ck_assert(count_word("PARRY") == 0 && gap_to('\\') == 0);
    watch(40, BUTTON_LEFT);
    ck_assert_int_eq(health_lost(hero), 0);
}

TEST(a_guard_that_missed_is_called_early_or_late) {
    for (int nth = 0; nth < 80; nth++) {
        const int wait = nth / 2, rise = nth % 2 * 12;
        face_archer_with(rise ? "rise" : "parry", 13, "quick");
        while (!scene.cue.is_lit)
            watch(1, 0);
        watch(wait, 0);
        watch(1, BUTTON_GUARD);
        watch(int_max(USUAL_REACTION + 8 + rise - wait, 0), 0);
        const bool is_early = wait < USUAL_REACTION - 6;
        const bool is_late = wait > USUAL_REACTION + 6;
        ck_assert_int_eq(health_lost(hero) > 0, is_early || is_late);
        ck_assert_int_eq(count_word("early"), is_early);
        ck_assert_int_eq(count_word("late"), is_late);
        watch(TICKS_PER_SECOND, 0);
        ck_assert_int_eq(count_word("early") + count_word("late"), 0);
    }
}

TEST(in_a_journey_the_word_is_always_whole_and_the_cue_covers_no_fighter) {
    stage_rules("[game]\nbase = journey\n[actor hero]\nhealth = 999\n");
    begin();
    for (int cued = 0; cued < 300;) {
        watch(1, 0);
        if (!scene.cue.is_lit)
            continue;
        look.lit = cued++ % 2;
        ck_assert_int_eq(count_word("PARRY"), 2);
        JOIN (fighter, &world->fighters, &world->views)
            REQUIRE(!strchr("<>", (int)cell_under(position_of(fighter)).glyph));
    }
}
