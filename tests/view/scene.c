#include "view/viewer.h"

static const int sizes[][2] = {{60, 20}, {80, 23}, {80, 24}, {200, 50}, {61, 50}, {200, 20}};

TEST(the_whole_arena_is_in_view_at_every_size) {
    stage_arena("");
    begin();
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        draw(sizes[i][0], sizes[i][1]);
        ck_assert_int_eq(count_glyph('+'), 4);
    }
}

TEST(the_hero_is_never_hidden_in_a_whole_game) {
    static Bot bot = {.kind = BOT_SKILLED};
    stage_setup_at("easy", "[game]\nbase = arena\n", (Setup){.seed = 3, .scale = 1});
    begin();
    for (size_t frame = 0; !game_is_over(&game); frame++) {
        for (int tick = 0; tick < 47; tick++) {
            run_bot(&bot, 1);
            scene_advance(&scene, world);
        }
        look.glyphs = (Glyphs)(frame % 2);
        look.detail = (Detail)(frame % 7 % 4);
        draw(sizes[frame / 2 % 4][0], sizes[frame / 2 % 4][1]);
        REQUIRE(count_glyph('@') == 1);
        for (int i = 0; i < canvas.columns * canvas.rows; i++)
            REQUIRE(canvas.cells[i].glyph < 128 || look.glyphs == GLYPHS_BLOCKS);
    }
}

TEST(each_kind_of_fighter_in_the_waves_has_a_letter_of_its_own) {
    stage_arena("");
    const Rules *rules = world->rules;
    for (int a = 1; a < rules->actor_count; a++)
        for (int b = 1; b < a; b++)
            ck_assert(rules->actors[a].type == TYPE_SHOT || rules->actors[b].type == TYPE_SHOT ||
                      rules->actors[a].look.glyph != rules->actors[b].look.glyph);
}

TEST(each_roles_warning_shows_in_characters) {
    static const struct {
        const char *actor, *windup;
    } roles[] = {{"charger", "paw"},  {"archer", "draw"}, {"duellist", "raise"},
                 {"shield", "brace"}, {"bomber", "fuse"}, {"ogre", "heave"}};
    for (size_t i = 0; i < COUNT_OF(roles); i++) {
        stage_arena(
            "[actor enemy]\nspeed = 0\n[actor charger]\nstrafe = 0\n[actor archer]\nstrafe = 0\n"
            "[actor ogre]\ntitle = an ogre\n");
        begin();
        const Entity enemy = stage_put(roles[i].actor, 219, 90);
        run_until_playing(enemy, roles[i].windup, 0);
        for (size_t size = 1; size < 4; size++) {
            draw(sizes[size][0], sizes[size][1]);
            int marks = 0;
            for (int cell = 0; cell < canvas.columns * canvas.rows; cell++)
                marks += is_warning(canvas.cells[cell]);
            ck_assert_msg(marks > 0 && count_glyph(actor_of(&world->kinds, enemy)->look.glyph) == 1,
                          "%s\n%s", roles[i].actor, size < 3 ? screen : "");
        }
    }
}

TEST(a_hit_flashes_pauses_and_drains_unless_effects_are_off) {
    stage_arena("");
    begin();
    watch(1, 0);
    stage_put("arrow", 188, 90);
    watch(1, 0);
    ASSERT_CONTAINS(draw(80, 24), "##==]");
    ck_assert(count_glyph('%') > 0 && scene.effects.pause_ticks > 0);
    look.detail = DETAIL_NONE;
    ASSERT_CONTAINS(draw(80, 24), "##..]");
    ck_assert_int_eq(count_glyph('%'), 0);
    look.detail = DETAIL_FULL;
    watch(120, 0);
    ASSERT_CONTAINS(draw(80, 24), "##..]");
}

TEST(a_swing_leaves_an_arc_that_fades) {
    stage_arena("");
    begin();
    watch(1, BUTTON_ATTACK);
    watch(8, 0);
    draw(80, 24);
    ck_assert_int_gt(count_glyph('+'), 4);
    watch(30, 0);
    draw(80, 24);
    ck_assert_int_eq(count_glyph('+'), 4);
}

TEST(no_stalk_of_the_first_room_pushes_its_hint_over_the_keys) {
    for (uint32_t seed = 1; seed <= 8; seed++) {
        stage_setup("[game]\nbase = journey\n", (Setup){seed, .scale = 1});
        begin();
        for (size_t kind = 0; kind < 4 * COUNT_OF(sizes); kind++) {
            look.lit = kind % 2;
            look.mouse = kind / 2 % 2;
            ASSERT_CONTAINS(draw(sizes[kind / 4][0], sizes[kind / 4][1]),
                            look.mouse ? "Point the mouse" : "Tap arrows");
            ASSERT_CONTAINS(screen, look.mouse ? "right " : "x stop");
        }
    }
}

TEST(the_camera_has_a_dead_zone_and_marks_point_to_enemies_out_of_sight) {
    stage_rules("[game]\nbase = classic\n");
    begin();
    const float left = scene.camera.view.least.x;
    watch(10, BUTTON_RIGHT);
    ck_assert_float_eq(scene.camera.view.least.x, left);
    watch(600, BUTTON_RIGHT);
    draw(80, 24);
    ck_assert(count_glyph('@') == 1 && count_glyph('<') > 0 && count_glyph('O') == 0);
}

TEST(the_map_shows_the_hero_both_armies_and_the_captains) {
    stage_rules("[game]\nbase = battle\n");
    begin();
    ASSERT_CONTAINS(draw(80, 24), "captains 4 v 4");
    ck_assert(count_glyph('@') == 2 && count_glyph('x') > 20 && count_glyph('K') >= 4);
}

TEST(in_a_crowd_friends_are_faint_and_a_slow_link_leaves_only_letters) {
    stage_rules("[game]\nbase = battle\nmap = no\nhero_x = 700\nhint =\n"
                "[group army]\nspawn = 1 chaser\nx = 600\nwidth = 0\nheight = 0\n"
                "[group horde]\nspawn = 1 hound\nx = 820\n"
                "[group far]\nspawn = 100 chaser\nx = 2000\nheight = 900\n");
    begin();
    draw(80, 24);
    const int solid = count_glyph('#');
    ck_assert(count_glyph('c') == 1 && count_glyph(':') > 2 && count_glyph('H') == 1);
    look.detail = DETAIL_SPARSE;
    draw(80, 24);
    ck_assert(count_glyph('c') == 1 && count_glyph(':') == 0 && count_glyph('H') == 1);
    ck_assert_int_lt(count_glyph('#'), solid);
}

TEST(too_small_a_canvas_says_so_and_still_ends_in_the_tick) {
    stage_arena("");
    begin();
    look.show_tick = true;
    ASSERT_CONTAINS(draw(59, 20), "too small");
    ASSERT_CONTAINS(screen, "tick 0\n");
    ck_assert_str_eq(draw(1, 1), "0\n");
}

TEST(a_lane_ends_at_the_pillar_that_will_stop_the_attack) {
    for (int lit = 0; lit < 2; lit++) {
        stage_arena("[actor archer]\nspeed = 0\n");
        const Entity pillar = entities_create(&world->entities);
        positions_add(&world->positions, pillar, vec(120, 90));
        obstacles_add(&world->obstacles, pillar, (Obstacle){12});
        begin();
        look.lit = lit;
        draw(100, 30);
        const Cell before = cell_under(vec(150, 90)), beyond = cell_under(vec(70, 90));
        run_until_playing(stage_put("archer", 300, 90), "draw", 0);
        watch(2, 0);
        draw(100, 30);
        ck_assert(!cell_is(cell_under(vec(150, 90)), before));
        ck_assert(cell_is(cell_under(vec(70, 90)), beyond));
    }
}

TEST(the_hero_never_stands_on_the_instructions_which_say_what_the_timer_is_for) {
    stage_rules("[game]\nbase = arena\n[wave 1]\nspawn = 1 chaser\ndelay = 0\n");
    static Bot bot = {.kind = BOT_SKILLED};
    while (pickups_count(&world->pickups) == 0)
        run_bot(&bot, 1);
    begin();
    for (int step = 0; step < 36; step++) {
        const Vec place = vec(180, 5 * (float)step);
        move_to(hero, place);
        look.lit = step % 2;
        ASSERT_CONTAINS(draw(80, 24), "Wave cleared. Walk onto a prize: they vanish in ");
        ck_assert_int_eq(count_glyph('@'), 1);
    }
}

TEST(a_shot_does_not_erase_a_letter) {
    stage_arena("");
    begin();
    stage_put_dummy("chaser", 100, 90);
    stage_put("arrow", 100, 90);
    draw(80, 24);
    ck_assert_int_eq(count_glyph('C'), 1);
}

TEST(a_game_that_is_over_says_so_before_the_tick_and_its_health_bar_is_empty) {
    stage_arena("[actor hero]\nhealth = 2\n");
    begin();
    look.show_tick = true;
    watch(1, 0);
    stage_put("arrow", 188, 90);
    watch(1, 0);
    ASSERT_CONTAINS(draw(80, 24), " lost tick 2\n");
    ASSERT_CONTAINS(screen, "[..]0/2");
    look.backdrop = true;
    ck_assert_ptr_null(strstr(draw(80, 24), "swing"));
}

TEST(a_warning_that_no_guard_stops_has_other_characters) {
    for (int lit = 0; lit < 2; lit++) {
        for (int unguardable = 0; unguardable < 2; unguardable++) {
            stage_arena(unguardable ? "[animation sweep]\nblow = unguardable\n" : "");
            begin();
            look.lit = lit;
            run_until_playing(stage_put("ogre", 230, 90), "heave", 0);
            watch(2, 0);
            draw(80, 24);
            ck_assert_int_eq(count_glyph('x') > 3, unguardable);
        }
    }
}

TEST(colliders_are_drawn_where_they_are) {
    stage_arena("");
    begin();
    stage_put("chaser", 60, 90);
    watch(3, BUTTON_ATTACK);
    look.colliders = true;
    draw(200, 50);
    ck_assert_int_eq(cell_under(swords_at(&world->swords, hero)->blade.to).glyph, '#');
    ck_assert_int_eq(cell_under(vec(171, 90)).glyph, 'o');
    ck_assert_int_gt(count_glyph('x'), 8);
}

TEST(a_heap_of_huge_bodies_is_thinned_and_hides_neither_letter_nor_hero) {
    stage_arena("[actor giant]\nglyph = Z\nradius = 1000\n[group heap]\nspawn = 20000 giant\nx = "
                "100\ny = 90\n");
    begin();
    for (int lit = 0; lit < 2; lit++) {
        look.lit = lit;
        draw(200, 50);
        ck_assert(count_glyph('@') == 1 && count_glyph('Z') >= 1);
    }
}

TEST(a_bar_passes_behind_a_hero_who_stands_under_it) {
    stage_rules("[game]\nbase = journey\n[wave 1]\ndelay = 1000\n");
    move_to(hero, vec(230, 9));
    run(200, 0);
    begin();
    for (int lit = 0; lit < 2; lit++) {
        Cell head[3];
        look.lit = lit;
        draw(80, 24);
        const Raster raster = raster_drawn();
        const int column = raster_spot(&raster, position_of(hero)).column - 1;
        memcpy(head, &canvas.cells[80 + column], sizeof head);
        const Entity boss = stage_put_dummy("boar king", 100, 100);
        const Cell beside = canvas_at(&canvas, column + 7, 1);
        draw(80, 24);
        ck_assert(!cell_is(canvas_at(&canvas, column + 7, 1), beside));
        for (int i = 0; i < 3; i++)
            ck_assert(cell_is(canvas_at(&canvas, column + i, 1), head[i]));
        world_destroy(world, boss);
    }
}

TEST(the_hint_the_keys_and_the_partys_bars_are_whole_in_the_thick_of_a_battle) {
    stage_setup("[game]\nbase = battle\n", (Setup){.seed = 1, .scale = 1, .seats = 2});
    begin();
    for (int frame = 0; frame < 8; frame++) {
        watch(5, BUTTON_DOWN);
        look.lit = frame % 2;
        ASSERT_CONTAINS(draw(80, 24), world->rules->game.hint);
        ASSERT_CONTAINS(screen, "Space swing");
        ck_assert(strspn(screen + 81, " YOUP2[#]") == 80 &&
                  strstr(screen + 81, "YOU") < screen + 162);
        ASSERT_CONTAINS(draw(60, 20), "Fell the captains (K).");
        ASSERT_CONTAINS(screen, "in lower case.");
        ASSERT_CONTAINS(screen, "Space swing");
    }
}

TEST(a_warning_that_the_hero_stands_in_shows_through_the_map) {
    stage_arena("map = yes\n[actor archer]\nspeed = 0\n[animation draw]\nrange = 400\n");
    begin();
    run_until_playing(stage_put("archer", 12, 12), "draw", 0);
    watch(2, 0);
    ASSERT_CONTAINS(draw(80, 24), " map ");
    ck_assert(is_warning(cell_under(vec(54, 31.5F))));
}

TEST(no_stalk_hides_a_bar_on_the_top_wall) {
    for (int seats = 1; seats <= 4; seats += 3) {
        for (uint32_t seed = 1; seed <= 4; seed++) {
            stage_setup("[game]\nbase = journey\n",
                        (Setup){seed, .scale = 1, .seats = seats, .first_wave = 4});
            begin();
            for (size_t i = 0; i < COUNT_OF(sizes); i++) {
                const char *wall = strchr(draw(sizes[i][0], sizes[i][1]), '\n') + 1;
                ck_assert_msg(strcspn(wall, "\\/") > (size_t)sizes[i][0], "%s", screen);
            }
        }
    }
}

TEST(the_heros_idle_blade_is_one_clean_stroke_on_each_diagonal) {
    for (int trial = 0; trial < 8; trial++) {
        const Spot step = {trial & 1 ? 1 : -1, trial & 2 ? 1 : -1};
        stage_arena("");
        begin();
        look.lit = trial & 4;
        watch(1, (trial & 1 ? BUTTON_RIGHT : BUTTON_LEFT) | (trial & 2 ? BUTTON_DOWN : BUTTON_UP));
        watch(20, 0);
        draw(80, 24);
        const Raster raster = raster_drawn();
        const Spot at = raster_spot(&raster, position_of(hero));
        for (int rows = 1; rows <= 2; rows++) {
            const Spot spot = {at.column + step.column * (2 + rows), at.row + step.row * rows};
            const uint32_t stroke = step.column == step.row ? '\\' : '/';
            ck_assert_msg(canvas_at(&canvas, spot.column, spot.row).glyph == stroke &&
                              canvas_at(&canvas, spot.column + step.column, spot.row).glyph !=
                                  stroke,
                          "%s", screen);
        }
    }
}
