// A boss's line in a fight, and the pages of the story.
#include <stdio.h>

#include "store/profile/voice.h"
#include "view/hud/story_page.h"
#include "view/viewer.h"

// Gives the line, once the boss has begun to say it.
static const char *meet(const char *boss, int wave, int seats) {
    char rules[128];
    snprintf(rules, sizeof rules, "[game]\nbase = journey\n[wave %d]\none_of = %s\n", wave, boss);
    stage_setup(rules, (Setup){.seed = 1, .scale = 1, .seats = seats, .first_wave = wave});
    begin();
    for (int actor = 0; actor < world->rules->actor_count; actor++)
        scene.speech.lines[actor] = (uint8_t)voice_greeting(world->rules, &(VoiceRecord){0}, actor);
    while (!speech_is_new(&scene.speech, world->rules)) {
        REQUIRE(game.ticks < 300);
        watch(1, 0);
    }
    return world->rules->lines[scene.speech.line].text;
}

TEST(a_line_that_is_awaited_shows_whole_in_each_look_and_covers_no_fighter) {
    static const struct {
        const char *name;
        int wave;
    } bosses[] = {{"boar king", 5}, {"huntress", 5},     {"bridge keeper", 10}, {"thunderer", 10},
                  {"abbot", 15},    {"bell warden", 15}, {"rival", 20}};
    for (size_t i = 0; i < COUNT_OF(bosses); i++) {
        const char *line = meet(bosses[i].name, bosses[i].wave, 1);
        scene.speech.is_awaited = scene.speech.is_on_card = true;
        for (int way = 0; way < 8; way++) {
            look.lit = way & 1;
            look.detail = way & 2 ? DETAIL_NONE : DETAIL_FULL;
            ASSERT_CONTAINS(way & 4 ? draw(60, 20) : draw(80, 24), line);
            ASSERT_CONTAINS(screen, "Press any key");
            const Raster raster = raster_drawn();
            const int first = (int)(strstr(screen, line) - screen);
            JOIN (entity, &world->fighters, &world->positions) {
                const Spot spot = raster_spot(&raster, position_of(entity));
                const int at = spot.row * (canvas.columns + 1) + spot.column;
                REQUIRE(at < first || at >= first + (int)strlen(line));
            }
        }
    }
}

TEST(a_line_with_no_card_has_its_speaker_in_the_row_above_on_the_smallest_screen) {
    const char *line = meet("huntress", 5, 1);
    scene.speech.is_awaited = scene.speech.is_on_card = true;
    look.lit = false;
    ASSERT_CONTAINS(draw(60, 20), line);
    const ptrdiff_t row = (strstr(screen, line) - screen) / 61;
    const char *name = strstr(screen + 61 * (row - 1), "The Huntress");
    REQUIRE(name && name < screen + 61 * row);
}

TEST(a_line_that_nobody_waits_for_stays_where_hints_show_and_then_goes) {
    const char *line = meet("abbot", 15, 2);
    for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick += 20, watch(20, 0))
        ASSERT_CONTAINS(draw(60, 20) + (size_t)61 * 17, line);
    ASSERT_CONTAINS(draw(100, 30), "The Abbot of Ash: \"");
    watch(scene.speech.ticks, 0);
    ck_assert_ptr_null(strstr(draw(60, 20), line));
}

TEST(a_stand_ins_card_has_the_large_letters_of_its_original) {
    static char first[SCREEN_SIZE];
    meet("rival", 20, 1);
    look.lit = true;
    memcpy(first, draw(60, 20), sizeof first);
    scene.effects.boss_intro.actor = section_named("actor", "rival");
    ck_assert_str_eq(draw(60, 20), first);
}

TEST(a_boss_who_comes_again_says_nothing_more) {
    meet("abbot", 15, 1);
    const BossIntro intro = scene.effects.boss_intro;
    speech_advance(&scene.speech, &intro, world->rules);
    ck_assert(!speech_is_new(&scene.speech, world->rules));
}

TEST(the_longest_page_fits_the_smallest_screen_and_a_click_anywhere_leaves_it) {
    stage_arena("[line a]\non = story\ntitle = Head\ntext = a1 / 2 / 3 / 4 / 5 / 6 / a7\n"
                "[line b]\non = ending\ntext = b1 / 2 / 3 / 4 / 5 / 6 / b7\n");
    begin();
    draw(60, 20);
    canvas_begin(&canvas, &look);
    story_page_draw((StoryPage){{1, 2}}, world->rules, "Foot", &canvas);
    char column[21] = "";
    for (int row = 0; row < 20; row++) {
        column[row] = (char)canvas_at(&canvas, canvas.cursor.column, row).glyph;
        REQUIRE(canvas_hotspot_at(&canvas, 3 * row, row).key == CODE_ENTER);
    }
    ck_assert_str_eq(column, " H a23456a b23456b F");
}
