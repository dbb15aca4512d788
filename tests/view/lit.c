// What can be measured of the lit look, in both palettes.
#include <locale.h>
#include <math.h>
#include <stdio.h>

#include "base/text.h"
#include "view/viewer.h"

static double luminance(Tint tint, int palette) {
    return luminance_to(VISION_NORMAL, tint, palette);
}

// CIE L*, from 0 to 100.
static double lightness(Tint tint, int palette) {
    const double y = luminance(tint, palette);
    return y > 0.008856 ? 116 * cbrt(y) - 16 : 903.3 * y;
}

static double contrast(Cell cell, int palette) {
    const double a = luminance(cell.ink.foreground, palette) + 0.05,
                 b = luminance(cell.ink.background, palette) + 0.05;
    return a > b ? a / b : b / a;
}

static bool shares_a_cell(const Raster *raster, Entity entity, Spot spot) {
    JOIN (other, &world->views, &world->kinds) {
        const Spot at = raster_spot(raster, views_at(&world->views, other)->position);
        if (!entity_is(other, entity) && actor_of(&world->kinds, other)->type == TYPE_FIGHTER &&
            at.column == spot.column && at.row == spot.row)
            return true;
    }
    return false;
}

// Returns how many it looked at.
static int expect_legible_letters(void) {
    const Raster raster = raster_drawn();
    int count = 0;
    REQUIRE(cell_under(position_of(world->seats.heroes[0])).glyph == '@');
    JOIN (entity, &world->fighters, &world->views) {
        const CharacterView *view = views_at(&world->views, entity);
        const Spot spot = raster_spot(&raster, view->position);
        if (!raster_holds(&raster, spot) || shares_a_cell(&raster, entity, spot))
            continue;
        const Cell cell = canvas_at(&canvas, spot.column, spot.row);
        const bool is_friend =
            *teams_at(&world->teams, entity) == world->seats.team && view->glyph != '@';
        // The plain look lets an enemy stand over a friend.
        if (is_friend && !look.lit)
            continue;
        ck_assert_msg(cell.glyph == (uint32_t)(is_friend ? view->glyph | 0x20 : view->glyph),
                      "%c is hidden at tick %d", view->glyph, (int)game.ticks);
        for (int palette = 0; look.lit && palette < PALETTES; palette++)
            ck_assert_msg(contrast(cell, palette) >= 4.5, "%c in palette %d", view->glyph, palette);
        count++;
    }
    return count;
}

TEST(the_hero_and_every_letter_show_with_enough_contrast_in_busy_frames) {
    static const struct {
        const char *rules;
        int wave, seats;
    } fights[] = {
        {"[game]\nbase = arena\n", 9, 1},
        {"[game]\nbase = journey\n", 14, 1},
        {"[game]\nbase = journey\n", 19, 1},
        {"[game]\nbase = journey\n", 9, 4},
        {"[game]\nbase = battle\nmap = no\nhint =\nhero_x = 1100\n[group horde]\nx = 1500\n", 0,
         1}};
    for (size_t i = 0; i < COUNT_OF(fights); i++) {
        stage_setup_at(
            "easy", fights[i].rules,
            (Setup){.seed = 1, .scale = 1, .seats = fights[i].seats, .first_wave = fights[i].wave});
        begin();
        int letters = 0;
        for (int frame = 0; frame < 60; frame++) {
            watch(fights[i].wave ? roll_int(5, 25) : 2, (Buttons)roll_int(0, 63));
            look.lit = frame % 5 > 0;
            look.glyphs = (Glyphs)(frame % 3);
            draw(roll_int(60, 200), roll_int(20, 50));
            letters += expect_legible_letters();
        }
        ck_assert_int_gt(letters, 100);
    }
}

TEST(any_tint_in_the_rules_gives_a_hero_an_enemy_a_warning_and_a_floor_of_different_lightness) {
    for (int trial = 0; trial < 150; trial++) {
        char rules[256];
        const int own = roll_int(0, 0xFFFFFF), other = roll_int(0, 0xFFFFFF),
                  ground = roll_int(0, 0xFFFFFF);
        snprintf(rules, sizeof rules,
                 "[game]\nbase = arena\nlast_wave = 0\nfloor_tint = %06x\n[actor bomber]\nspeed = "
                 "0\ntint = %06x\n[actor hero]\ntint = %06x\n",
                 ground, other, own);
        stage_rules(trial == 0 ? "[game]\nbase = arena\nlast_wave = 0\n[actor bomber]\nspeed = 0\n"
                               : rules);
        begin();
        look.lit = true;
        look.glyphs = (Glyphs)(trial % 3);
        draw(80, 24);
        const Tint floor = cell_under(vec(240, 90)).ink.background;
        run_until_playing(stage_put("bomber", 215, 90), "fuse", 0);
        watch(2, 0);
        draw(80, 24);
        const Cell letter = cell_under(vec(215, 90));
        const Tint tints[] = {floor, cell_under(vec(240, 90)).ink.background, letter.ink.background,
                              cell_under(vec(180 - raster_drawn().unit, 90)).ink.background};
        for (int palette = 0; palette < PALETTES; palette++) {
            REQUIRE(contrast(letter, palette) >= 4.5);
            for (size_t i = 1; i < COUNT_OF(tints); i++)
                ck_assert_msg(lightness(tints[i], palette) >= lightness(tints[i - 1], palette) + 5,
                              "%08x on %08x in palette %d, with\n%s", tints[i], tints[i - 1],
                              palette, rules);
        }
    }
}

static Cell empty[200 * 50];

static void remember_the_floor(int columns, int rows) {
    draw(columns, rows);
    memcpy(empty, canvas.cells, (size_t)(columns * rows) * sizeof *empty);
}

// Every cell well inside the zone has changed, and no background more than a cell outside it.
static void expect_painted(const Zone *zone, const Zone *owner) {
    const Raster raster = raster_drawn();
    const float cell = raster.unit * CELL_ASPECT;
    const Area floor = raster_area(&raster, box_shrunk(world->ground.box, cell));
    for (Spot spot = floor.least; spot.row < floor.most.row; spot.row++) {
        for (spot.column = floor.least.column; spot.column < floor.most.column; spot.column++) {
            const Vec point = raster_centre(&raster, spot);
            const Cell now = canvas_at(&canvas, spot.column, spot.row),
                       was = empty[spot.row * canvas.columns + spot.column];
            if (vec_distance(point, position_of(hero)) < 35 ||
                (owner && zone_gap(owner, point) < 0))
                continue;
            const float gap = zone_gap(zone, point);
            ck_assert_msg(gap > -cell * (owner ? 0.5F : 1) || !cell_is(now, was),
                          "a hole at %d, %d", spot.column, spot.row);
            ck_assert_msg(gap < 1.12F * cell ||
                              rgb_luminance(now.ink.background) <=
                                  rgb_luminance(was.ink.background) ||
                              (!owner && point.y < zone->circle.centre.y - zone->circle.radius / 2),
                          "paint at %d, %d", spot.column, spot.row);
        }
    }
}

TEST(a_warning_is_painted_where_it_will_hit_to_within_a_cell) {
    static const char *const roles[][2] = {
        {"ogre", "heave"}, {"bomber", "fuse"}, {"charger", "paw"}};
    for (int trial = 0; trial < 36; trial++) {
        stage_arena("[actor ogre]\nshape = hat\nradius = 8\nreach = 7\n");
        begin();
        look.lit = true;
        look.glyphs = (Glyphs)(trial / 3 % 3);
        remember_the_floor(trial % 2 ? 80 : 200, trial % 2 ? 23 : 50);
        const Vec place = vec_add(position_of(hero), vec_from_angle(roll_float(0, TURN), 50));
        const Entity enemy = stage_put(roles[trial % 3][0], place.x, place.y);
        run_until_playing(enemy, roles[trial % 3][1], 0);
        run(roll_int(2, 40), 0);
        draw(canvas.columns, canvas.rows);
        const Warning *warning = warning_of(enemy);
        const CharacterView *view = views_at(&world->views, enemy);
        const Zone zone = zone_of((Shape)warning->shape, (Circle){view->position, warning->radius},
                                  view->direction + warning->turned, warning->extent);
        const Zone body = zone_of(SHAPE_RING, (Circle){view->position, 2.4F * view->radius}, 0, 0);
        expect_painted(&zone, &body);
    }
}

// A crest is only a hat or horns, so it may stand higher.
TEST(a_body_of_any_shape_and_size_is_painted_where_it_is_hit_to_within_a_cell) {
    static const char *const shapes[] = {"round", "plate", "robe", "beast", "cluster", "drum"};
    for (int trial = 0; trial < 108; trial++) {
        char rules[128];
        const int radius = roll_int(5, 22);
        snprintf(rules, sizeof rules, "[actor thing]\nglyph = T\nshape = %s\nradius = %d\n",
                 shapes[trial % 6], radius);
        stage_arena(rules);
        begin();
        look.lit = true;
        look.glyphs = (Glyphs)(trial / 6 % 3);
        remember_the_floor(trial % 5 ? 80 : 120, trial % 5 ? 24 : 36);
        const float x = roll_float(50, 100);
        const Entity thing = stage_put("thing", x, roll_float(60, 120));
        draw(canvas.columns, canvas.rows);
        const Zone body = zone_of(SHAPE_RING, (Circle){position_of(thing), (float)radius}, 0, 0);
        expect_painted(&body, NULL);
    }
}

TEST(a_blade_that_cuts_is_drawn_to_its_tip_to_within_a_cell) {
    stage_arena("");
    begin();
    look.lit = true;
    look.detail = DETAIL_NONE;
    int cuts = 0;
    for (int tick = 0; tick < 60; tick++) {
        watch(1, BUTTON_ATTACK);
        if (!swords_at(&world->swords, hero)->active)
            continue;
        cuts++;
        draw(80, 24);
        const Raster raster = raster_drawn();
        const Spot tip = raster_spot(&raster, view_blade(views_at(&world->views, hero), 1).to);
        bool found = false;
        for (int i = 0; i < 9; i++) {
            const Cell cell = canvas_at(&canvas, tip.column - 1 + i % 3, tip.row - 1 + i / 3);
            found |= cell.glyph != ' ' && luminance(cell.ink.foreground, 0) > 0.7;
        }
        REQUIRE(found);
    }
    ck_assert_int_gt(cuts, 20);
}

TEST(the_floor_is_still_and_clean_once_a_fight_is_over) {
    stage_arena("[actor chaser]\nhealth = 1\n");
    begin();
    look.lit = true;
    remember_the_floor(80, 24);
    const Cell clean = cell_under(vec(180, 125));
    stage_put_dummy("chaser", 180, 120);
    watch(1, BUTTON_DOWN | BUTTON_ATTACK);
    watch(200, 0);
    draw(80, 24);
    ck_assert_int_eq(count_glyph('C'), 0);
    ck_assert(cell_is(cell_under(vec(180, 125)), clean));
    remember_the_floor(80, 24);
    watch(77, 0);
    draw(80, 24);
    for (int i = 0; i < 80 * 24; i++)
        REQUIRE(cell_is(canvas.cells[i], empty[i]));
}

TEST(a_large_terminal_shows_more_of_a_battle) {
    stage_rules("[game]\nbase = battle\n");
    begin();
    draw(200, 50);
    const float plain = raster_drawn().unit;
    look.lit = true;
    ck_assert_float_gt(raster_drawn().unit, 1.5F * plain);
}

TEST(text_from_the_rules_leaves_only_whole_characters_on_a_painted_floor) {
    REQUIRE(setlocale(LC_CTYPE, "C.UTF-8"));
    stage_rules("[game]\nbase = journey\n[stage grove]\ntexture = 草é\n[wave 1]\ntitle = "
                "竹林竹林竹林竹林竹林竹林\n");
    begin();
    look.lit = look.unicode = true;
    for (int step = 0; step < 30; step++) {
        const Entity ogre = stage_put("ogre", 130 + 3 * (float)step, 40);
        look.glyphs = (Glyphs)(step % 3);
        draw(81, 24);
        for (int i = 1; i < 81 * 24; i++) {
            const uint32_t before = canvas.cells[i - 1].glyph, glyph = canvas.cells[i].glyph;
            REQUIRE((glyph == GLYPH_CONTINUED) == (before == 0x7AF9 || before == 0x6797));
            REQUIRE(glyph == GLYPH_CONTINUED || character_width(glyph) > 0);
        }
        world_destroy(world, ogre);
    }
}
