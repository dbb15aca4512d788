#include "view/scene.h"
#include "player/settings.h"
#include "support/stage.h"

static Scene scene;
static Canvas canvas;
static Look look;
static char screen[201 * 50 + 1];

static void begin(void) {
    const Settings settings = settings_default();
    look = settings_look(&settings, true);
    scene = scene_of(world, 0);
}

static void watch(int ticks, Buttons buttons) {
    for (; ticks > 0; ticks--) {
        run(1, buttons);
        scene_advance(&scene, world);
    }
}

// As text, with '~' for whatever is not ASCII.
static const char *draw(int columns, int rows) {
    REQUIRE(canvas_resize(&canvas, columns, rows));
    scene_draw(&scene, world, game.ticks, &look, &canvas);
    char *next = screen;
    for (int i = 0; i < columns * rows; i++) {
        *next++ = (char)(canvas.cells[i].glyph < 128 ? canvas.cells[i].glyph : '~');
        if (i % columns == columns - 1)
            *next++ = '\n';
    }
    *next = '\0';
    return screen;
}

static int count_glyph(char glyph) {
    int count = 0;
    for (const char *at = strchr(screen, '\n'); at < screen + strlen(screen) - canvas.columns; at++)
        count += *at == glyph;
    return count;
}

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
    stage_setup("[game]\nbase = arena\n",
                (Setup){.seed = 3, .difficulty = DIFFICULTY_EASY, .scale = 1});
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
        char sign;
    } roles[] = {{"charger", "paw", '<'},  {"archer", "draw", '<'}, {"duellist", "raise", '!'},
                 {"shield", "brace", '!'}, {"bomber", "fuse", '!'}, {"ogre", "heave", '!'}};
    for (size_t i = 0; i < COUNT_OF(roles); i++) {
        stage_arena(
            "[actor enemy]\nspeed = 0\n[actor charger]\nstrafe = 0\n[actor archer]\nstrafe = 0\n");
        begin();
        const Entity enemy = stage_put(roles[i].actor, 219, 90);
        run_until_playing(enemy, roles[i].windup, 0);
        for (size_t size = 1; size < 4; size++) {
            draw(sizes[size][0], sizes[size][1]);
            ck_assert_msg(count_glyph(roles[i].sign) > 0 &&
                              count_glyph(actor_of(&world->kinds, enemy)->look.glyph) == 1,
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
                "[group horde]\nspawn = 1 hound\nx = 820\n");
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
