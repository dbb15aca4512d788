// That a warning can be seen: on any ground, by any eye, and for as long as the danger lasts.
#include <math.h>
#include <stdio.h>

#include "game/queries/danger_zones.h"
#include "game/space/terrain.h"
#include "view/viewer.h"

// The lighter colour of a cell of blocks, or else its background.
static Tint ground_of(Cell cell) {
    const bool is_front = cell.glyph > '~' && tint_is_red(cell.ink.foreground);
    return is_front ? cell.ink.foreground : cell.ink.background;
}

static double least_contrast(Tint warning, Tint ground) {
    double least = INFINITY;
    for (int palette = 0; palette < PALETTES; palette++)
        for (Vision vision = 0; vision < VISION_COUNT; vision++)
            least = fmin(least, (luminance_to(vision, warning, palette) + 0.05) /
                                    (luminance_to(vision, ground, palette) + 0.05));
    return least;
}

// A blast is announced over the whole room. Every cell that it changes is compared with what was
// there, and the darkest of them with all the rest.
static void expect_contrast_everywhere(const char *stage, const char *tints, int ticks) {
    static Cell bare[80 * 24];
    char rules[512];
    snprintf(rules, sizeof rules,
             "[game]\nbase = journey\n[wave 1]\nstages = %s\ndelay = 1000\nhint =\ntitle = .\n"
             "[stage %s]\n%s[actor bomber]\nspeed = 0\n[animation fuse]\nrange = 900\n"
             "[actor explosion]\nradius = 500\n",
             stage, stage, tints);
    stage_rules(rules);
    // A landmark's picture is far wider than its body.
    JOIN (prop, &world->props)
        world_destroy(world, prop);
    begin();
    look.lit = true;
    look.glyphs = (Glyphs)roll_int(0, 2);
    draw(80, 24);
    memcpy(bare, canvas.cells, sizeof bare);
    const Vec place = vec_add(position_of(hero), vec(0, 20));
    run_until_playing(stage_put("bomber", place.x, place.y), "fuse", 0);
    run(ticks, 0);
    draw(80, 24);
    const Raster raster = raster_drawn();
    int compared = 0;
    for (int i = 0; i < 80 * 24; i++) {
        const Vec point = raster_centre(&raster, (Spot){i % 80, i / 80});
        if (!is_open_ground(point))
            continue;
        const Tint warning = ground_of(canvas.cells[i]), floor = bare[i].ink.background;
        if (least_contrast(warning, floor) < 1.3)
            ck_abort_msg("%08x on %08x at %d, %d of\n%s", warning, floor, i % 80, i / 80, rules);
        compared++;
    }
    ck_assert_int_gt(compared, 400);
}

TEST(a_warning_is_lighter_than_any_ground_by_1_3_for_every_kind_of_colour_vision) {
    char stages[MAX_STAGES][NAME_SIZE];
    int count = 0;
    stage_rules("[game]\nbase = journey\n");
    for (int i = 0; i < world->rules->stage_count; i++)
        if (world->rules->stages[i].rows > 0)
            memcpy(stages[count++], world->rules->stages[i].name, NAME_SIZE);
    ck_assert_int_gt(count, 10);
    for (int i = 0; i < count; i++)
        expect_contrast_everywhere(stages[i], "", 2);
    for (int trial = 0; trial < 24; trial++) {
        char tints[64];
        // The first eight are the corners of the colour cube.
        const int tint = trial < 8
                             ? (trial & 1) * 0xFF | (trial & 2) * 0x7F80 | (trial & 4) * 0x3FC000
                             : roll_int(0, 0xFFFFFF);
        snprintf(tints, sizeof tints, "floor_tint = %06x\ndrop_tint = %06x\n", tint, tint);
        expect_contrast_everywhere("two spans", tints, trial < 8 ? 2 : roll_int(2, 66));
    }
}

TEST(floor_that_will_fall_is_marked_for_its_warning_wherever_the_map_is_flipped_to) {
    for (uint32_t trial = 0; trial < 8; trial++) {
        stage_setup(
            "[game]\nbase = journey\ndrop = waves\n[wave 1]\nstages = bridge stand, castle stand\n"
            "spawn = chaser\ndelay = 1000\n",
            (Setup){.seed = trial, .scale = 1});
        begin();
        look.lit = trial % 2;
        const Ground *ground = &world->ground;
        run(ground->ticks_left - ground->stage->warning - 1, 0);
        for (int warns = 0; warns < 2; warns++, run(1, 0)) {
            draw(80, 24);
            int marked = 0;
            for (Tile tile = {0, 0}; tile.row < ground->stage->rows; tile.row++) {
                for (tile.column = 0; tile.column < ground->stage->columns; tile.column++) {
                    const Vec point = terrain_tile_centre(ground, tile);
                    const bool falls = terrain_falling(ground, tile.row) >> tile.column & 1;
                    marked += cell_under(point).glyph == 'x';
                    REQUIRE(is_near_a_body(point) ||
                            (cell_under(point).glyph == 'x') == (warns && falls));
                }
            }
            ck_assert((marked > 20) == warns);
        }
    }
}

// The hero is not moved by any of it, and the attacker stays where it is until it strikes.
TEST(a_warning_stays_on_the_ground_until_the_attack_has_passed) {
    static const struct {
        const char *actor, *windup, *more;
        Vec from, ahead; // where the attacker stands, and ground that it is about to hit
    } attacks[] = {
        {"charger", "paw", "", {340, 90}, {225, 90}},
        {"archer", "draw", "", {340, 90}, {225, 90}},
        {"archer", "draw", "[animation loose]\nshoot = 4 arrow\nspread = 360\n", {270, 20}, {0, 0}},
        {"ogre", "heave", "[animation sweep]\nframes = 60\n", {290, 90}, {255, 35}},
        {"ogre",
         "heave",
         "[animation sweep]\nframes = 60\nweapon_to = 280\n",
         {290, 90},
         {300, 25}},
        {"bomber",
         "fuse",
         "[actor explosion]\nlifetime = 90\nradius = 70\n",
         {290, 90},
         {290, 40}}};
    for (size_t trial = 0; trial < 2 * COUNT_OF(attacks); trial++) {
        const size_t i = trial / 2;
        char rules[512];
        snprintf(
            rules, sizeof rules,
            "[actor %s]\nspeed = 0\nreach = 4\ncooldown = 300\n[animation %s]\nrange = 400\n%s",
            attacks[i].actor, attacks[i].windup, attacks[i].more);
        stage_arena(rules);
        begin();
        look.lit = trial % 2;
        const Entity attacker = stage_put(attacks[i].actor, attacks[i].from.x, attacks[i].from.y);
        run_until_playing(attacker, attacks[i].windup, 0);
        const Vec ahead =
            attacks[i].ahead.x > 0
                ? attacks[i].ahead
                : vec_add(attacks[i].from,
                          vec_scale(vec_sub(position_of(hero), attacks[i].from), 0.65F));
        for (watch(1, 0); strcmp(playing(attacker), attacks[i].windup) == 0; watch(1, 0))
            ck_assert_msg((draw(80, 24), is_warning(cell_under(ahead))), "attack %zu", i);
        int lasted = 0;
        for (; draw(80, 24), is_warning(cell_under(ahead)); watch(1, 0))
            REQUIRE(++lasted < 200);
        ck_assert_msg(lasted >= 15, "attack %zu had its warning for %d ticks", i, lasted);
        watch(60, 0);
        draw(80, 24);
        ck_assert(!is_warning(cell_under(ahead)));
    }
}

// From the hero's body to the nearest ground that is about to be hit, or INFINITY until the last
// tick of a wind-up.
static float gap_to_strike(Entity attacker) {
    float gap = INFINITY;
    JOIN (entity, &world->warnings) {
        DangerZone threats[MAX_STRIKE_WARNINGS];
        danger_zones_of(world, entity, threats);
        if (entity_is(warnings_at(&world->warnings, entity)->owner, attacker) &&
            threats[0].wait == 1 && !threats[0].is_shot)
            gap = fminf(gap, danger_zone_gap(&threats[0], position_of(hero)));
    }
    return gap - views_at(&world->views, hero)->radius;
}

// At the last moment the hero is put where the warning has just turned dim, on any side of it.
static void expect_a_near_miss(Entity attacker) {
    const float touching =
        views_at(&world->views, attacker)->radius + views_at(&world->views, hero)->radius;
    const Vec away = vec_from_angle(radians((float)roll_int(0, 359)), 0.5F);
    move_to(hero, vec_add(position_of(attacker), vec_scale(away, 2 * touching + 1)));
    while (gap_to_strike(attacker) < 1)
        move_to(hero, vec_add(position_of(hero), away));
    const Vec place = position_of(hero);
    const AnimationRules *strike =
        &world->rules->animations
             [animation_of(animators_at(&world->animators, attacker), world->rules)->next];
    for (int tick = 0; tick <= strike->frames; tick++) {
        move_to(hero, place);
        run(1, 0);
        for (const Hit *hit = world->hits.items; hit < world->hits.items + world->hits.count; hit++)
            if (entity_is(hit->attacker, attacker) && entity_is(hit->victim, hero) && hit->swing)
                ck_abort_msg("%s of %s hit outside its warning", strike->name, hit->source->name);
    }
}

static bool is_attacker(const ActorRules *actor) {
    return actor->type == TYPE_FIGHTER && actor->attack.phases[0].count > 0;
}

TEST(no_cut_or_rush_hits_a_hero_who_stands_outside_its_warning) {
    static const char *const games[] = {"arena", "journey", "dojo"};
    int tried = 0;
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        char rules[8192];
        snprintf(rules, sizeof rules, "[game]\nbase = %s\n[wave 1]\ndelay = 30000\n%s", games[i],
                 i > 0 ? "stages = bare\n[stage bare]\nrow_1 = @...\nrow_2 = ....\n" : "");
        stage_rules(rules);
        // Some would turn after the hero, and their warnings with them.
        for (int kind = 0; kind < world->rules->actor_count; kind++)
            if (is_attacker(&world->rules->actors[kind]))
                snprintf(rules + strlen(rules), sizeof rules - strlen(rules),
                         "[actor %s]\nturn = 0\n", world->rules->actors[kind].name);
        REQUIRE(strlen(rules) < sizeof rules - 1);
        for (int kind = 0; kind < world->rules->actor_count; kind++) {
            if (!is_attacker(&world->rules->actors[kind]))
                continue;
            stage_rules(rules);
            const char *name = world->rules->actors[kind].name;
            const Vec middle = box_centre(world->ground.box);
            const Entity attacker = stage_put(name, middle.x + 40, middle.y);
            for (int tick = 0; tick < 2700 && is_alive(attacker); tick++) {
                Health *health = healths_edit(&world->healths, hero);
                health->now = health->most = 900;
                move_to(hero, middle);
                run(1, 0);
                if (isfinite(gap_to_strike(attacker))) {
                    expect_a_near_miss(attacker);
                    tried++;
                }
            }
        }
    }
    ck_assert_int_gt(tried, 200);
}

TEST(a_warning_is_bright_and_reaches_a_hero_whom_only_the_width_of_the_blade_will_hit) {
    static const char *const cuts[] = {"", "weapon_to = 280\n", "weapon_from = 20\n",
                                       "weapon_from = 0\nweapon_to = 0\n"};
    for (size_t i = 0; i < COUNT_OF(cuts); i++) {
        char rules[256];
        snprintf(rules, sizeof rules,
                 "[actor ogre]\nspeed = 0\nradius = 10\nreach = 5\nblade_width = 50\n"
                 "[animation heave]\nrange = 400\n[animation sweep]\nmove_forward = 0\n%s",
                 cuts[i]);
        stage_arena(rules);
        begin();
        run_until_playing(stage_put("ogre", 250, 90), "heave", 0);
        watch(60, 0);
        draw(80, 24);
        ck_assert_msg(
            (is_warning(cell_under(vec(192, 108))) || is_warning(cell_under(vec(192, 72)))) &&
                strstr(screen, "!G!"),
            "%s", screen);
        watch(30, 0);
        ck_assert_int_gt(health_lost(hero), 0);
    }
}

static float end_of_lane(Entity entity) {
    DangerZone threats[MAX_STRIKE_WARNINGS];
    REQUIRE(danger_zones_of(world, entity, threats) == 1);
    return zone_spine(&threats[0].zone).to.x;
}

TEST(the_lane_of_a_lunge_ends_where_its_warning_did_until_it_is_over) {
    stage_rules("[game]\nbase = journey\nlast_wave = 0\n[animation crouch]\nrange = 200\n");
    const Entity chaser = stage_put("chaser", 330, 90);
    run_until_playing(chaser, "crouch", 0);
    run(2, 0);
    float end = 0;
    JOIN (warning, &world->warnings)
        end = end_of_lane(warning);
    run_until_playing(chaser, "grab", 0);
    for (; strcmp(playing(chaser), "grab") == 0; run(1, 0))
        ck_assert_float_eq_tol(end_of_lane(chaser), end, 0.1F);
}
