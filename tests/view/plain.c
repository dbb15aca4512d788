// What the plain look must say with characters alone.
#include "view/viewer.h"

TEST(the_two_lines_give_health_wave_enemies_score_and_keys) {
    stage_rules("[game]\nbase = arena\n[wave 1]\nspawn = 7 chaser\n");
    begin();
    world->scores[0].points = 1234;
    ASSERT_CONTAINS(draw(80, 24), "[##########]10/10  dash  wave 1/10  enemies 7 ");
    ASSERT_CONTAINS(screen, " score 1234 \n");
    ASSERT_CONTAINS(screen, "\nsteer: arrows  x stop  Space swing  f dash  ? help  p pause ");
    look.steering = false;
    watch(2, BUTTON_DASH);
    ASSERT_CONTAINS(draw(80, 24), "\nhold: arrows  Space swing");
    ASSERT_CONTAINS(screen, "10/10  ....  wave");
}

TEST(the_narrowest_status_line_has_room_for_a_journeys_score_in_both_looks) {
    stage_rules("[game]\nbase = journey\n");
    begin();
    world->scores[0].points = 1234;
    for (int lit = 0; lit < 2; lit++) {
        look.lit = lit;
        ASSERT_CONTAINS(draw(60, 20), "score 1234\n");
    }
}

TEST(a_high_score_shows_beside_two_dashes_at_every_width) {
    stage_rules("[game]\nbase = journey\n[actor hero]\ndashes = 2\n");
    begin();
    world->scores[0].points = 43705;
    world->scores[0].streak = 40;
    world->wave.number = 10;
    for (int lit = 0; lit < 2; lit++) {
        look.lit = lit;
        for (int columns = 60; columns <= 130; columns++)
            ASSERT_CONTAINS(draw(columns, 20), " 43705");
        ASSERT_CONTAINS(draw(80, 24), "score 43705");
    }
}

TEST(an_enemy_who_is_about_to_appear_is_its_letter_in_brackets) {
    stage_rules("[game]\nbase = arena\n[wave 1]\nspawn = 1 hound\ndelay = 0\nhint =\n");
    begin();
    while (pending_spawns_count(&world->pending_spawns) == 0)
        watch(1, 0);
    ASSERT_CONTAINS(draw(160, 44), "(H)");
}

TEST(a_shield_is_a_plate_on_the_side_that_it_guards) {
    stage_arena("[actor shield]\nspeed = 0\n");
    begin();
    stage_put("shield", 300, 90);
    watch(120, 0);
    ASSERT_CONTAINS(draw(144, 42), "|=+=|S");
    look.glyphs = GLYPHS_BLOCKS;
    draw(120, 36);
    ck_assert(count_glyph('[') > 0 && count_glyph(']') == 0);
}

TEST(a_boss_has_its_name_and_a_bar_and_its_warning_is_bold) {
    stage_arena("");
    begin();
    run_until_playing(stage_put("ogre", 230, 90), "heave", 0);
    watch(2, 0);
    ASSERT_CONTAINS(draw(80, 24), " The Ogre of the Gate [##########################]");
    for (int i = 0; i < canvas.columns * canvas.rows; i++)
        ck_assert(canvas.cells[i].glyph != '!' || canvas.cells[i].ink.style & STYLE_BOLD);
}

TEST(blocks_take_the_place_of_the_border_the_bar_and_the_bodies) {
    stage_arena("");
    begin();
    look.glyphs = GLYPHS_BLOCKS;
    draw(160, 44);
    ck_assert(count_glyph('#') == 0 && count_glyph('+') == 0 && count_glyph('|') == 0);
    ck_assert_int_eq(canvas_at(&canvas, 1, 0).glyph, 0x2588);
    ck_assert_int_eq(cell_under(vec(176, 90)).glyph, 0x2588);
}

TEST(ground_that_scrolls_has_pebbles_unless_the_link_is_very_slow) {
    stage_rules("[game]\nbase = classic\n");
    begin();
    draw(80, 24);
    const int dots = count_glyph('.');
    look.detail = DETAIL_SPARSE;
    draw(80, 24);
    ck_assert_int_gt(dots, count_glyph('.') + 8);
}

TEST(the_status_line_counts_rooms_in_a_journey_and_shows_when_a_guard_is_ready) {
    stage_rules("[game]\nbase = journey\n");
    begin();
    const int column = (int)(strstr(draw(80, 24), "guard  room 1/") - screen);
    ASSERT_CONTAINS(screen, "guard  room 1/");
    for (int tick = 0; tick < 120; tick++) {
        const bool was_guarding =
            animation_of(animators_at(&world->animators, hero), world->rules)->parry;
        const uint32_t plays = animators_at(&world->animators, hero)->plays;
        look.lit = false;
        const bool is_shown = draw(80, 24)[column] == 'g';
        look.lit = true;
        draw(80, 24);
        ck_assert_int_eq(rgb_luminance(canvas_at(&canvas, column, 0).ink.foreground) > 0.4F,
                         is_shown);
        watch(1, tick % 2 ? 0 : BUTTON_GUARD);
        const Animator *now = animators_at(&world->animators, hero);
        const bool began = now->plays != plays && animation_of(now, world->rules)->parry;
        ck_assert(began == is_shown || (tick % 2 && !began));
        ck_assert(!was_guarding || !is_shown);
    }
}
