// That a warning can be seen: on any ground, by any eye, and for as long as the danger lasts.
#include <math.h>
#include <stdio.h>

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
