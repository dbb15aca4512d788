// What tells the player what is about to happen, and what to do about it.
#include "view/viewer.h"

static const char still_archer[] = "[actor archer]\nspeed = 0\nstrafe = 0\n"
                                   "[actor post]\ntype = prop\nteam = 15\nglyph = 7\nshape = "
                                   "stalk\nradius = 6\nhealth = 1\nshot_proof = yes\n";

TEST(the_next_danger_fills_towards_the_hero_and_one_that_would_miss_stays_dim) {
    stage_arena(still_archer);
    begin();
    look.lit = true;
    const Entity archer = stage_put("archer", 300, 90);
    run_until_playing(archer, "draw", 0);
    watch(10, 0);
    run_until_playing(stage_put("archer", 20, 90), "draw", 0);
    int filled = 0;
    for (watch(1, 0); strcmp(playing(archer), "draw") == 0; watch(1, 0)) {
        draw(80, 24);
        ck_assert_int_ge(count_background(TINT_NEXT), filled);
        filled = count_background(TINT_NEXT);
        ck_assert(cell_under(vec(80, 90)).ink.background == TINT_AIMED);
    }
    ck_assert(cell_under(vec(215, 90)).ink.background == TINT_NEXT);
    move_to(hero, vec(180, 130));
    draw(80, 24);
    ck_assert(tint_index(cell_under(vec(215, 90)).ink.background) == tint_index(TINT_WARNING));
    ck_assert_int_eq(count_background(TINT_AIMED) + count_background(TINT_NEXT), 0);
}

TEST(a_lane_ends_at_a_prop_only_if_the_shot_will) {
    int ended = 0;
    for (int trial = 0; trial < 80; trial++) {
        stage_arena(still_archer);
        begin();
        look.lit = true;
        const Entity archer = stage_put("archer", 300, 90);
        run_until_playing(archer, "draw", 0);
        const float x = roll_float(230, 300);
        const float y = roll_float(78, 102);
        // A shot passes through what is on its own team.
        const Entity post = stage_put("post", x, y);
        if (trial % 4 > 0)
            *teams_edit(&world->teams, post) = 15;
        for (; strcmp(playing(archer), "draw") == 0; watch(1, 0))
            if (animators_at(&world->animators, archer)->frame % 4 == 0)
                draw(80, 24);
        if (is_warning(cell_under(vec(210, 90))))
            continue;
        ended++;
        watch(70, 0);
        ck_assert_msg(health_lost(hero) == 0, "it passed a post at %g, %g", (double)x, (double)y);
    }
    ck_assert(ended > 15 && ended < 60);
}

TEST(a_warning_shows_under_the_heros_limbs) {
    stage_arena("[actor bomber]\nspeed = 0\n");
    begin();
    look.lit = true;
    run_until_playing(stage_put("bomber", 205, 90), "fuse", 0);
    while (draw(80, 24), count_background(TINT_NEXT) == 0)
        watch(1, 0);
    const Vec beside = vec_add(position_of(hero), vec(2 * raster_drawn().unit, 0));
    ck_assert(is_warning(cell_under(beside)));
}

TEST(a_prop_with_a_drawing_has_no_letter) {
    stage_arena(still_archer);
    begin();
    stage_put("post", 100, 90);
    for (int lit = 0; lit < 2; lit++) {
        look.lit = lit;
        look.glyphs = lit ? GLYPHS_ASCII : GLYPHS_BLOCKS;
        draw(80, 24);
        ck_assert_int_eq(count_glyph('7'), !lit);
    }
}

TEST(a_pick_up_is_bright_on_black_unlike_a_letter) {
    stage_arena("[actor coin]\ntype = pickup\nglyph = $\ncolour = yellow\nradius = 4\n");
    begin();
    look.lit = true;
    stage_put("coin", 100, 90);
    draw(80, 24);
    const Cell coin = cell_under(vec(100, 90));
    ck_assert(coin.glyph == '$' && coin.ink.background == TINT_BLACK);
    ck_assert_float_gt(rgb_luminance(coin.ink.foreground), 0.4F);
}

TEST(the_map_moves_away_from_a_hero_in_its_corner) {
    stage_rules("[game]\nbase = battle\nhero_x = 20\nhero_y = 40\n[group army]\nspawn = 1 chaser\n"
                "[group horde]\nspawn = 1 hound\nx = 55\ny = 40\nwidth = 0\nheight = 0\n");
    begin();
    for (int lit = 0; lit < 2; lit++) {
        look.lit = lit;
        draw(80, 24);
        ck_assert(count_glyph('@') == 2 && count_glyph('H') == 1);
    }
}

TEST(a_guard_is_a_pose_and_a_parry_is_spelt_out) {
    stage_rules("[game]\nbase = journey\ndrop = waves\n[wave 1]\nspawn = spearman\ndelay = 0\n");
    begin();
    bool has_pose = false;
    for (int tick = 0; tick < 2000 && !strstr(draw(80, 24), "parried!"); tick++) {
        const bool is_cued = scene.cue.closed == 1;
        watch(1, is_cued ? BUTTON_GUARD : 0);
        has_pose |= is_cued && strstr(draw(80, 24), "( @ )");
    }
    ck_assert(has_pose);
    ASSERT_CONTAINS(screen, "parried!");
    watch(2, 0);
    ASSERT_CONTAINS(draw(80, 24), "riposte");
}

TEST(a_plain_warning_on_a_stage_is_bold) {
    stage_rules("[game]\nbase = journey\n");
    REQUIRE(world->ground.stage);
    begin();
    static Bot bot = {.kind = BOT_SKILLED};
    int dots = 0;
    while (dots == 0 && !game_is_over(&game)) {
        run_bot(&bot, 1);
        draw(80, 24);
        for (int i = 0; i < canvas.columns * canvas.rows; i++) {
            const Cell *cell = &canvas.cells[i];
            if (cell->glyph != ':' || cell->ink.colour != COLOUR_RED)
                continue;
            ck_assert_int_eq(cell->ink.style, STYLE_BOLD);
            dots++;
        }
    }
    ck_assert_int_gt(dots, 0);
}

TEST(each_door_is_named_in_both_looks) {
    stage_rules("[game]\nbase = journey\n");
    static Bot bot = {.kind = BOT_SKILLED};
    while (world->wave.phase != PHASE_DOORS && !game_is_over(&game))
        run_bot(&bot, 1);
    run(2, 0);
    begin();
    REQUIRE(pickups_count(&world->pickups) >= 2);
    for (int lit = 0; lit <= 1; lit++) {
        look.lit = lit;
        draw(80, 24);
        JOIN (door, &world->pickups)
            ASSERT_CONTAINS(screen,
                            world->rules->doors[pickups_at(&world->pickups, door)->door].label);
        ASSERT_CONTAINS(screen, "X Fight");
        ASSERT_CONTAINS(screen, "* Ambush");
    }
}

TEST(a_quiet_room_is_named_and_not_cleared_and_a_stand_counts_down) {
    stage_rules("[game]\nbase = journey\n[wave 1]\nrooms = shrine\n");
    run(2, 0);
    begin();
    draw(60, 20);
    ASSERT_CONTAINS(screen, "A wayside shrine. Walk onto a prize");
    stage_rules("[game]\nbase = journey\n[wave 1]\nrooms = wait\n[room wait]\ntime = 600\n");
    run(170, 0);
    begin();
    draw(60, 20);
    ASSERT_CONTAINS(screen, "Stay alive:  7");
}

TEST(a_door_of_a_mod_is_named_beside_its_room_in_the_smallest_window) {
    stage_rules(
        "[game]\nbase = journey\ndrop = upgrades, doors\n[door ice]\nlabel = Ice\nicon = i\n"
        "[wave 1]\nrooms = spring\n[wave 2]\nrooms = grove duel\n");
    run(4, 0);
    begin();
    draw(60, 20);
    ASSERT_CONTAINS(screen, "/ Duel");
    ASSERT_CONTAINS(screen, "i Ice");
}

// The cells of large letters, which the lit look paints as backgrounds and the plain one as '#'.
static Area area_of_strokes(void) {
    Area area = {{canvas.columns, canvas.rows}, {0, 0}};
    for (int row = 1; row < canvas.rows - 1; row++) {
        for (int column = 0; column < canvas.columns; column++) {
            const Cell cell = canvas_at(&canvas, column, row);
            if (look.lit ? tint_rgb(cell.ink.background) == tint_rgb(colour_tint(COLOUR_ORANGE))
                         : cell.glyph == '#' && cell.ink.colour == COLOUR_ORANGE)
                area = (Area){{int_min(area.least.column, column), int_min(area.least.row, row)},
                              {int_max(area.most.column, column + 1), row + 1}};
        }
    }
    return area;
}

TEST(the_count_in_keeps_clear_of_a_hero_whatever_its_letter) {
    stage_arena("[actor hero]\nglyph = Z\n");
    begin();
    for (int trial = 0; trial < 2 * 17; trial++) {
        look.lit = trial % 2;
        look.count_in = 1 + trial % 3;
        move_to(hero, vec(180, 10 + 5 * (float)trial - 5 * (float)look.lit));
        draw(80, 24);
        const Area digit = area_of_strokes();
        const Raster raster = raster_drawn();
        const int row = raster_spot(&raster, position_of(hero)).row;
        ck_assert_int_eq(digit.most.row - digit.least.row, 5);
        ck_assert_int_eq(digit.most.column - digit.least.column, 6);
        ck_assert(row < digit.least.row - 1 || row > digit.most.row);
    }
}
