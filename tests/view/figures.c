// Which picture stands for a fighter: its drawing, its size and its pose.
#include <stdio.h>

#include "base/array.h"
#include "view/looks/sprites.h"
#include "view/viewer.h"
#include "view/world/appearance.h"

#define JOURNEY "[game]\nbase = journey\n"
#define CRAB                                                                                       \
    "[actor crab]\nlike = duellist\ndrawing = crab\n[drawing crab]\nsmall =\n"                     \
    "| stand  windup\n"                                                                            \
    "| (st    WU\n"                                                                                \
    "|  @>     @\n"

static void begin_lit(void) {
    begin();
    look.lit = true;
    look.detail = DETAIL_NONE;
}

static FigurePose pose_of_move(const char *actor, const char *animation) {
    return animation_pose(world->rules, actor_named(actor), section_named("animation", animation));
}

TEST(a_pose_follows_from_the_keys_of_the_animation) {
    static const struct {
        const char *actor, *animation;
        FigurePose pose;
    } cases[] = {{"spearman", "level", POSE_WINDUP},      {"spearman", "jab", POSE_STRIKE},
                 {"spearman", "off_balance", POSE_STAND}, {"archer", "loose", POSE_STRIKE},
                 {"archer", "stagger", POSE_REEL},        {"charger", "rush", POSE_STRIKE},
                 {"charger", "dazed", POSE_REEL},         {"monk", "chant", POSE_WINDUP},
                 {"monk", "bless", POSE_STRIKE},          {"hero", "parry", POSE_GUARD},
                 {"hero", "block", POSE_GUARD},           {"hero", "wait", POSE_STAND}};
    stage_rules(JOURNEY);
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_msg(pose_of_move(cases[i].actor, cases[i].animation) == cases[i].pose, "%s",
                      cases[i].animation);
}

TEST(an_enemy_with_an_entrance_stands_and_then_bows_once_before_it_attacks) {
    stage_arena("[actor duellist]\nentrance = greet\ncooldown = 0\n"
                "[animation greet]\nframes = 90\n[actor hero]\nhealth = 999\n");
    const Entity duellist = stage_put("duellist", 210, 90);
    run(10, 0);
    ck_assert_int_eq(entity_body(world, duellist, false).pose, POSE_STAND);
    run(70, 0);
    ck_assert_int_eq(entity_body(world, duellist, false).pose, POSE_BOW);
    run(20, 0);
    ck_assert_str_eq(playing(duellist), "raise");
    for (int tick = 0; tick < 300; tick++) {
        run(1, 0);
        REQUIRE(entity_body(world, duellist, false).pose != POSE_BOW);
    }
}

TEST(a_parried_enemy_reels) {
    stage_rules(JOURNEY "drop = waves\nlast_wave = 0\n");
    const Entity spearman = stage_put("spearman", 230, 90);
    run_until_playing(spearman, "jab", 0);
    run_until_playing(spearman, "reel", BUTTON_GUARD);
    ck_assert_int_eq(entity_body(world, spearman, false).pose, POSE_REEL);
}

TEST(a_picture_is_mirrored_to_face_left_and_serves_every_size_and_glyph_set) {
    stage_arena(CRAB);
    begin_lit();
    stage_put("crab", 300, 90);
    stage_put("crab", 60, 90);
    watch(20, 0);
    for (int i = 0; i < 6; i++) {
        look.glyphs = (Glyphs)(i % 3);
        draw(i < 3 ? 60 : 200, i < 3 ? 20 : 50);
        ASSERT_CONTAINS(screen, "(st");
        ASSERT_CONTAINS(screen, "D>");
        ASSERT_CONTAINS(screen, "ts)");
        ASSERT_CONTAINS(screen, "<D");
    }
}

// Whoever is about to hit the hero has these beside its letter.
enum { FLAG_MARKS = 2 };

TEST(a_wind_up_has_its_picture_and_no_mark_and_a_missing_pose_stands) {
    stage_arena(CRAB);
    begin_lit();
    const Entity crab = stage_put("crab", 140, 90);
    run_until_playing(crab, "raise", 0);
    ASSERT_CONTAINS(draw(80, 24), "WU");
    ck_assert_int_eq(count_glyph('!'), FLAG_MARKS);
    run_until_playing(crab, "lunge", 0);
    ASSERT_CONTAINS(draw(80, 24), "(st");
}

TEST(a_wind_up_points_up_or_down_if_the_drawing_can) {
    static const char *const expected[] = {"WOW", "UTU"};
    for (int is_below = 0; is_below < 2; is_below++) {
        stage_arena("[drawing blade]\nsmall =\n| stand windup windup_down\n"
                    "| @     UTU    WOW\n|       @      @\n");
        begin_lit();
        run_until_playing(stage_put("duellist", 179, is_below ? 135 : 45), "raise", 0);
        ASSERT_CONTAINS(draw(80, 24), expected[is_below]);
    }
}

TEST(a_status_is_on_the_chest_and_a_limb_never_lies_on_another_body) {
    stage_arena("[status odd]\nicon = Q\n[trigger odd]\non = time\nevery = 1\nstatus = odd\n"
                "[actor duellist]\ntriggers = odd\nspeed = 0\nweight = 0\n");
    begin_lit();
    const Entity behind = stage_put_dummy("chaser", 118, 90);
    stage_put("duellist", 100, 90);
    watch(5, 0);
    ASSERT_CONTAINS(draw(80, 24), "QD");
    const Vec beside = vec_add(position_of(behind), vec(raster_drawn().unit, 0));
    ck_assert_uint_eq(cell_under(beside).glyph, ' ');
}

TEST(the_flag_of_the_next_attacker_leaves_its_status_in_sight) {
    stage_arena("[status odd]\nicon = Q\n[trigger odd]\non = time\nevery = 1\nstatus = odd\n"
                "[actor duellist]\ntriggers = odd\n");
    begin_lit();
    run_until_playing(stage_put("duellist", 140, 90), "raise", 0);
    watch(2, 0);
    ASSERT_CONTAINS(draw(80, 24), "Q!D!");
}

TEST(a_drawing_that_cannot_wind_up_keeps_the_mark) {
    stage_arena("[drawing blade]\nsmall =\n| stand\n| st\n| @\n");
    begin_lit();
    run_until_playing(stage_put("duellist", 140, 90), "raise", 0);
    ASSERT_CONTAINS(draw(80, 24), "st");
    ASSERT_CONTAINS(screen, "!D!");
    ck_assert_int_eq(count_glyph('!'), FLAG_MARKS + 1);
}

TEST(an_idle_weapon_is_not_drawn) {
    char bare[SCREEN_SIZE];
    for (int reach = 0; reach <= 8; reach += 8) {
        char rules[80];
        snprintf(rules, sizeof rules, "[actor thing]\nshape = spear\nreach = %d\n", reach);
        stage_arena(rules);
        begin_lit();
        stage_put("thing", 300, 90);
        draw(80, 24);
        if (reach == 0)
            memcpy(bare, screen, sizeof bare);
    }
    ck_assert_str_eq(screen, bare);
}

TEST(each_shape_has_a_picture_of_its_own_in_rules_with_no_base) {
    static char seen[SILHOUETTE_FLAME + 1][SCREEN_SIZE];
    for (int shape = 0; shape_names[shape]; shape++) {
        char rules[200];
        snprintf(rules, sizeof rules,
                 "[game]\nhero = me\n[actor me]\nteam = 0\n[actor it]\nradius = 8\nshape = %s\n",
                 shape_names[shape]);
        stage_rules(rules);
        begin_lit();
        stage_put("it", 80, 0);
        memcpy(seen[shape], draw(80, 24), SCREEN_SIZE);
        ck_assert_ptr_nonnull(stock_drawing(shape_names[shape]));
        for (int other = 0; other < shape; other++)
            ck_assert_msg(strcmp(seen[shape], seen[other]) != 0, "%s", shape_names[shape]);
    }
}

static bool pictures_differ(const char *sheet, FigurePose a, FigurePose b) {
    Picture one, other;
    ck_assert(sheet_picture(sheet, a, &one) && sheet_picture(sheet, b, &other));
    bool differ = one.rows != other.rows || one.columns != other.columns;
    const char *left = one.first_row, *right = other.first_row;
    for (int row = 0; !differ && row < one.rows; row++) {
        const int lengths[] = {(int)strcspn(left, "\n"), (int)strcspn(right, "\n")};
        for (int i = 0; i < one.columns; i++)
            differ |= (one.left + i < lengths[0] ? left[one.left + i] : ' ') !=
                      (other.left + i < lengths[1] ? right[other.left + i] : ' ');
        left += lengths[0] + 1;
        right += lengths[1] + 1;
    }
    return differ;
}

TEST(each_boss_has_a_drawing_of_its_own_in_two_sizes_with_every_pose) {
    stage_rules(JOURNEY);
    const Rules *rules = world->rules;
    int bosses = 0;
    for (const ActorRules *boss = rules->actors; boss < rules->actors + rules->actor_count;
         boss++) {
        if (!boss->fighter.boss || !boss->look.title[0])
            continue;
        const DrawingRules *drawing = stock_drawing(boss->look.drawing);
        ck_assert_msg(drawing, "%s", boss->name);
        for (int id = 0; id < rules->actor_count; id++)
            ck_assert(strcmp(rules->actors[id].look.drawing, drawing->name) != 0 ||
                      strcmp(rules->actors[id].look.title, boss->look.title) == 0);
        int sizes = 0;
        for (int size = 0; size < SIZE_COUNT; size++) {
            sizes += drawing->sheets[size] != NULL;
            for (FigurePose pose = POSE_WALK; drawing->sheets[size] && pose <= POSE_REEL; pose++)
                ck_assert_msg(pictures_differ(drawing->sheets[size], POSE_STAND, pose), "%s: %s",
                              boss->name, pose_names[pose]);
        }
        ck_assert_int_ge(sizes, 2);
        bosses++;
    }
    ck_assert_int_ge(bosses, 8);
}

static int rows_standing(Entity entity) {
    const Raster raster = raster_drawn();
    Body body = entity_body(world, entity, false);
    body.pose = POSE_STAND;
    return sprite_of(&raster, &body).picture.rows;
}

TEST(a_boss_towers_over_the_hero_at_every_size_of_screen) {
    static const char *const names[] = {"ogre",      "warlord", "boar king",  "bridge keeper",
                                        "thunderer", "abbot",   "bell warden"};
    stage_rules(JOURNEY "drop = waves\nlast_wave = 0\n");
    begin_lit();
    Entity bosses[COUNT_OF(names)];
    for (size_t i = 0; i < COUNT_OF(names); i++)
        bosses[i] = stage_put(names[i], 40 + 50 * (float)i, 40);
    for (int columns = 80; columns <= 200; columns += 8) {
        draw(columns, int_min(columns * 3 / 10, 50));
        const int rows = rows_standing(hero);
        ck_assert_int_gt(rows, 0);
        for (size_t i = 0; i < COUNT_OF(names); i++)
            ck_assert_msg(rows_standing(bosses[i]) >= 2 * rows, "%s at %d", names[i], columns);
    }
}

TEST(whoever_aims_a_bow_or_a_pole_can_aim_it_up_and_down) {
    static const char *const names[] = {"spear", "bow", "huntress", "bridge keeper",
                                        "rival with spear"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        for (int size = 0; size < SIZE_COUNT; size++) {
            const char *sheet = stock_drawing(names[i])->sheets[size];
            ck_assert(!sheet || (pictures_differ(sheet, POSE_WINDUP, POSE_WINDUP_UP) &&
                                 pictures_differ(sheet, POSE_WINDUP, POSE_WINDUP_DOWN)));
        }
    }
}

TEST(rules_can_redraw_pillars_prizes_and_doors) {
    stage_rules("[game]\nbase = arena\n[wave 1]\npillars = 2\n"
                "[drawing pillar]\nsmall =\n| stand\n| WOW\n|  @\n");
    begin_lit();
    watch(5, 0);
    ASSERT_CONTAINS(draw(80, 24), "WOW");
    stage_rules(JOURNEY "[drawing gem]\nsmall =\n| stand\n| UTU\n|  @\n"
                        "[drawing gate]\nsmall =\n| stand\n| XOX\n|  @\n");
    static Bot bot = {.kind = BOT_SKILLED};
    while (pickups_count(&world->pickups) < 2 && !game_is_over(&game))
        run_bot(&bot, 1);
    run(2, 0);
    begin_lit();
    ASSERT_CONTAINS(draw(80, 24), "UTU");
    while (world->wave.phase != PHASE_DOORS && !game_is_over(&game))
        run_bot(&bot, 1);
    run(2, 0);
    begin_lit();
    ASSERT_CONTAINS(draw(80, 24), "XOX");
}

TEST(a_figure_of_blocks_or_sextants_has_poses_too) {
    for (Glyphs glyphs = GLYPHS_BLOCKS; glyphs <= GLYPHS_SEXTANTS; glyphs++) {
        static Cell seen[POSE_COUNT][80 * 24];
        stage_arena("");
        begin_lit();
        look.glyphs = glyphs;
        for (FigurePose pose = 0; pose <= POSE_GUARD; pose++) {
            draw(80, 24);
            const Raster raster = raster_drawn();
            Body body = {{vec(90, 90), 12}, 12, .silhouette = SILHOUETTE_SPEAR, .pose = pose};
            theme_of_canvas(&canvas)->body(&raster, &body);
            memcpy(seen[pose], canvas.cells, sizeof seen[pose]);
            for (FigurePose other = 0; other < pose; other++) {
                int differences = 0;
                for (int i = 0; i < 80 * 24; i++)
                    differences += !cell_is(seen[pose][i], seen[other][i]);
                ck_assert_int_gt(differences, 0);
            }
        }
    }
}
