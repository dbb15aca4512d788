// What must hold of the drawn frames at 80 x 24, all through a journey.
#include <math.h>
#include <stdio.h>

#include "game/queries/danger_zones.h"
#include "game/space/terrain.h"
#include "view/viewer.h"

enum { COLUMNS = 80, ROWS = 24, NOTICE_TICKS = 30 };

static void start(Setup setup) {
    stage_setup("[game]\nbase = journey\n", setup);
    seat_bots(BOT_SKILLED);
    begin();
}

// The bots are absent for a part of every ten seconds, so that all kinds of blows land. The
// heroes are healed before they fall.
static void step(int absent_ticks) {
    Error error;
    for (int seat = 0; seat < world->seats.count; seat++) {
        Health *health = healths_edit(&world->healths, world->seats.heroes[seat]);
        if (health->now < 25)
            health->now = health->most = 60;
    }
    const TickInput held = ask_bots();
    REQUIRE(game_tick(&game, game.ticks % 600 < absent_ticks ? (TickInput){{0}} : held, &error));
    scene_advance(&scene, world);
}

// Every upgrade of the families whose names are in the text, as the smith leaves it.
static Loadout build_of(const char *families) {
    Loadout loadout = {0};
    stage_rules("[game]\nbase = journey\n");
    for (int i = 0; i < world->rules->upgrade_count; i++) {
        const IndexList *doors = &world->rules->upgrades[i].families;
        if (doors->count > 0 && strstr(families, world->rules->doors[doors->items[0]].name))
            loadout_take(&loadout, i, world->rules);
    }
    return loadout;
}

// How many cells of a zone show as a warning, and one well inside it that does not, though no body
// or blade is near.
typedef struct {
    int shown;
    Spot hidden; // in row 0 if there is none
} Showing;

static bool is_near_a_blade(Vec point, float gap) {
    JOIN (entity, &world->fighters, &world->views) {
        const CharacterView *view = views_at(&world->views, entity);
        if (segment_overlaps(view_blade(view, 1), (Circle){point, gap}) ||
            segment_overlaps(view_blade(view, -1), (Circle){point, gap}))
            return true;
    }
    return false;
}

// The edges of an arc cut through cells.
static bool is_well_inside_arc(const Zone *arc, Vec point, float unit) {
    for (int corner = 0; corner < 4; corner++)
        if (zone_gap(arc, vec_add(point,
                                  vec(corner & 1 ? unit : -unit, corner & 2 ? unit : -unit))) >= 0)
            return false;
    return true;
}

static Showing showing_of(const DangerZone *threat) {
    const Raster raster = raster_drawn();
    Zone zone = threat->zone;
    zone.extent = zone.shape == SHAPE_LINE ? danger_zone_stop(world, threat) : zone.extent;
    const Segment spine = zone_spine(&zone);
    const Area area =
        raster_area(&raster, box_shrunk(box_with((Box){spine.from, spine.from}, spine.to),
                                        -zone.circle.radius - raster.unit));
    Showing showing = {0};
    for (Spot spot = area.least; spot.row < area.most.row; spot.row++) {
        for (spot.column = area.least.column; spot.column < area.most.column; spot.column++) {
            const Vec point = raster_centre(&raster, spot);
            const float gap = zone_gap(&zone, point);
            if (gap < raster.unit && is_warning(canvas_at(&canvas, spot.column, spot.row)))
                showing.shown++;
            else if (gap < -raster.unit / 2 && is_open_ground(point) &&
                     (zone.shape != SHAPE_ARC || is_well_inside_arc(&zone, point, raster.unit)) &&
                     !is_near_a_blade(point, 2.5F * raster.unit))
                showing.hidden = spot;
        }
    }
    return showing;
}

// A blow that is yet to land.
typedef struct {
    int64_t tick;
    Entity attacker, owner;
    int base;         // the attacker's place in the rules
    bool is_its_body; // and no move of its own
    Position place;   // of the hero, on the tick before
} Landing;

static bool has_letter_drawn(Entity entity) {
    const CharacterView *view = views_find(&world->views, entity);
    if (!view)
        return false;
    const uint32_t glyph = cell_under(view->position).glyph;
    // Two may stand on one cell.
    JOIN (other, &world->views)
        if (glyph == (uint32_t)views_at(&world->views, other)->glyph &&
            vec_distance(views_at(&world->views, other)->position, view->position) < 12)
            return true;
    return false;
}

// That of a warning whose ground is all under fighters.
static bool has_sign_near(Vec point) {
    const Raster raster = raster_drawn();
    const Spot spot = raster_spot(&raster, point);
    for (int row = spot.row - 4; row <= spot.row + 4; row++) {
        for (int column = spot.column - 8; column <= spot.column + 8; column++) {
            const Cell cell = canvas_at(&canvas, column, row);
            if (is_warning(cell) && (cell.glyph == '!' || cell.glyph == 'x'))
                return true;
        }
    }
    return false;
}

static bool is_foreseen(const Landing *blow) {
    const Animator *animator = animators_find(&world->animators, blow->attacker);
    const AnimationRules *move = animator ? animation_of(animator, world->rules) : NULL;
    if (move && (blow->is_its_body || move->cut > 0 || move->touch > 0) &&
        has_letter_drawn(blow->attacker))
        return true;
    JOIN (entity, &world->positions, &world->directions, &world->teams) {
        const Warning *warning = warnings_find(&world->warnings, entity);
        const PendingSpawn *spawn = pending_spawns_find(&world->pending_spawns, entity);
        const bool is_announced = spawn && spawn->actor->derived.base == blow->base;
        if (!is_announced && !entity_is(entity, blow->attacker) &&
            !(warning && !spawn &&
              (entity_is(warning->owner, blow->attacker) ||
               entity_is(warning->owner, blow->owner))))
            continue;
        if (is_announced && warning->shape == SHAPE_SPAWN &&
            (cell_under(position_of(entity)).glyph == (uint32_t)spawn->actor->look.glyph ||
             strstr(screen, (const char[]){'(', spawn->actor->look.glyph, ')', 0})))
            return true;
        DangerZone threats[MAX_STRIKE_WARNINGS];
        for (int i = danger_zones_of(world, entity, threats) - 1; i >= 0; i--)
            if (showing_of(&threats[i]).shown > 0 || has_sign_near(threats[i].zone.circle.centre))
                return true;
    }
    return false;
}

// It is bright beside the hero. The ground of the next attack may be all under fighters, but then
// its attacker is flagged.
static bool shows_bright_warning(const Landing *blow) {
    const Raster raster = raster_drawn();
    const Spot centre = raster_spot(&raster, position_of(hero));
    for (int i = 0; i < COLUMNS * ROWS; i++)
        if ((canvas.cells[i].ink.background == TINT_AIMED ||
             canvas.cells[i].ink.background == TINT_NEXT) &&
            abs(i % COLUMNS - centre.column) <= 6 && abs(i / COLUMNS - centre.row) <= 3)
            return true;
    const char letter = world->rules->actors[blow->base].look.glyph;
    return strstr(screen, (const char[]){'!', letter, 0}) ||
           strstr(screen, (const char[]){letter, '!', 0}) || strstr(screen, "!@!");
}

// Each journey is played twice: to learn when blows land, and to draw the frames before them.
TEST(every_blow_on_a_hero_had_a_warning_or_a_moving_body_on_the_screen_for_30_ticks) {
    enum { MOST_BLOWS = 2000, ABSENT_TICKS = 300 };
    static Landing blows[MOST_BLOWS];
    int waited = 0;
    for (int trial = 0; trial < 2; trial++) {
        const Setup setup = {
            .seed = (uint32_t)roll_int(1, 9999), .scale = 1, .weapons = {roll_int(0, 3)}};
        int count = 0;
        for (start(setup); !game_is_over(&game);) {
            const Position place = position_of(hero);
            step(ABSENT_TICKS);
            for (const Hit *hit = world->hits.items; hit < world->hits.items + world->hits.count;
                 hit++)
                if (hit_is_blow(hit) && !hit->blocked && inputs_has(&world->inputs, hit->victim) &&
                    count < MOST_BLOWS)
                    blows[count++] = (Landing){game.ticks,      hit->attacker,
                                               hit->owner,      hit->source->derived.base,
                                               hit->swing == 0, place};
        }
        ck_assert_int_eq(world->wave.number, rules_last_wave(world->rules));
        ck_assert_int_gt(count, 50);
        start(setup);
        look.lit = trial % 2;
        for (const Landing *next = blows; next < blows + count; step(ABSENT_TICKS)) {
            while (next < blows + count && next->tick <= game.ticks)
                next++;
            for (const Landing *blow = next;
                 blow < blows + count && blow->tick - game.ticks <= NOTICE_TICKS; blow++) {
                draw(COLUMNS, ROWS);
                // One who stands still for a cut or a rush is never told that it will miss.
                const bool waits = look.lit && !blow->is_its_body && blow->tick - game.ticks <= 2 &&
                                   vec_distance(blow->place, position_of(hero)) == 0;
                waited += waits;
                if (!is_foreseen(blow) || (waits && !shows_bright_warning(blow)))
                    ck_abort_msg("%s strikes in %d ticks, at tick %d of seed %u:\n%s",
                                 world->rules->actors[blow->base].name,
                                 (int)(blow->tick - game.ticks), (int)game.ticks, setup.seed,
                                 screen);
            }
        }
    }
    ck_assert_int_gt(waited, 10);
}

// The body of a fighter or a prop, or a wall in the room.
static bool is_taken(Spot spot) {
    const Raster raster = raster_drawn();
    const Vec point = raster_centre(&raster, spot);
    JOIN (entity, &world->views) {
        const CharacterView *view = views_at(&world->views, entity);
        const Spot at = raster_spot(&raster, view->position);
        const int type = actor_of(&world->kinds, entity)->type;
        if (type != TYPE_SHOT && at.row == spot.row &&
            abs(at.column - spot.column) <= (type == TYPE_FIGHTER && view->radius >= 8))
            return true;
    }
    return box_overlaps(world->ground.box, (Circle){point, 0.01F}) &&
           terrain_at(&world->ground, point) == TILE_WALL;
}

// Returns how often the word is on the floor.
static int expect_clear(const char *word) {
    int count = 0;
    for (const char *at = screen + COLUMNS; (at = strstr(at + 1, word)); count++)
        for (int i = (int)(at - screen); i < at - screen + (int)strlen(word); i++)
            if (is_taken((Spot){i % (COLUMNS + 1), i / (COLUMNS + 1)}))
                ck_abort_msg("%s at tick %d:\n%s", word, (int)game.ticks, screen);
    return count;
}

static void expect_whole_warnings(void) {
    JOIN (entity, &world->positions, &world->directions, &world->teams) {
        DangerZone threats[MAX_STRIKE_WARNINGS];
        if (*teams_at(&world->teams, entity) == world->seats.team)
            continue;
        for (int i = danger_zones_of(world, entity, threats) - 1; i >= 0; i--) {
            const Spot spot = showing_of(&threats[i]).hidden;
            if (threats[i].zone.shape != SHAPE_SPAWN && spot.row > 0)
                ck_abort_msg("a warning is covered at %d, %d on tick %d:\n%s", spot.column,
                             spot.row, (int)game.ticks, screen);
        }
    }
}

TEST(no_effect_covers_a_warning_and_no_word_covers_a_fighter_or_a_wall) {
    const Loadout showy = build_of("fire wind storm");
    int parries = 0, names = 0, offers = 0;
    for (int seats = 1; seats <= 3; seats += 2) {
        start((Setup){
            .seed = (uint32_t)roll_int(1, 9999), .scale = 1, .seats = seats, .upgrades = showy});
        for (int frame = 0; !game_is_over(&game); frame++) {
            for (int tick = roll_int(5, 35); tick > 0 && !game_is_over(&game); tick--)
                step(0);
            look.lit = frame % 3 > 0;
            look.glyphs = look.lit && frame % 4 == 0 ? GLYPHS_SEXTANTS : GLYPHS_ASCII;
            draw(COLUMNS, ROWS);
            expect_whole_warnings();
            parries += expect_clear("parried!");
            names += expect_clear("YOU") + expect_clear("P2") + expect_clear("PARRY");
            for (int i = COLUMNS; look.lit && i < COLUMNS * (ROWS - 1); i++)
                if (canvas.cells[i].ink.background == TINT_PANEL)
                    REQUIRE(!is_taken((Spot){i % COLUMNS, i / COLUMNS}));
            JOIN (entity, &world->pickups) {
                const Pickup *pickup = pickups_at(&world->pickups, entity);
                if ((pickup->prize < 0 && pickup->prize != PICKUP_DOOR) ||
                    !pickup_is_for(pickup, 0))
                    continue;
                const char *label = pickup->prize < 0 ? world->rules->doors[pickup->door].label
                                                      : world->rules->upgrades[pickup->prize].label;
                if (expect_clear(label) == 0)
                    ck_abort_msg("%s is not named:\n%s", label, screen);
                offers++;
            }
        }
    }
    ck_assert(parries > 10 && names > 500 && offers > 50);
}

// Counts flashes as WCAG 2 defines them: a pair of opposing changes of 0.1 in luminance.
typedef struct {
    double extreme;
    int64_t changed_at[7], too_fast_until;
    int way; // 1 while it gets lighter, and -1 while it gets darker
    int changes;
} Flicker;

// False once there have been more than three in a second.
static bool flicker_add(Flicker *flicker, double luminance) {
    enum { COUNT = COUNT_OF(flicker->changed_at) };
    const double change = luminance - flicker->extreme;
    if (change * flicker->way > 0)
        flicker->extreme = luminance;
    if (change * flicker->way > 0 || fabs(change) < 0.1)
        return true;
    flicker->way = change > 0 ? 1 : -1;
    flicker->extreme = luminance;
    flicker->changed_at[flicker->changes++ % COUNT] = game.ticks;
    return flicker->changes < COUNT ||
           game.ticks - flicker->changed_at[flicker->changes % COUNT] >= TICKS_PER_SECOND;
}

// A character fills about a fifth of its cell. That counts for words and flames, which stand still,
// but not for a blade that passes.
static double luminance_of(Cell cell, bool is_still, int palette) {
    const double ink = cell.glyph != ' ' && is_still ? 0.2 : 0;
    return (1 - ink) * luminance_to(VISION_NORMAL, cell.ink.background, palette) +
           (ink > 0 ? ink * luminance_to(VISION_NORMAL, cell.ink.foreground, palette) : 0);
}

// Every cell of the screen that no body is passing over, and each fighter wherever it goes. On the
// floor, a few cells are no flash but the edge of a lane that turns to and fro. A flame has eight.
static void expect_no_flicker(Flicker cells[], Flicker bodies[], int palette) {
    enum { EDGE = 5 };
    static Cell before[COLUMNS * ROWS];
    int flickering = 0;
    const Raster raster = raster_drawn();
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const Cell cell = canvas.cells[i];
        const bool is_line = i < COLUMNS || i >= COLUMNS * (ROWS - 1);
        const bool has_changed = !cell_is(cell, before[i]);
        before[i] = cell;
        if (!has_changed ||
            (!is_line && is_near_a_body(raster_centre(&raster, (Spot){i % COLUMNS, i / COLUMNS}))))
            continue;
        if (flicker_add(&cells[i], luminance_of(cell, is_line || cell.glyph == '^', palette)))
            continue;
        if (is_line || i < 2 * COLUMNS || ++flickering > EDGE)
            ck_abort_msg("%d, %d flickers at tick %d:\n%s", i % COLUMNS, i / COLUMNS,
                         (int)game.ticks, screen);
    }
    JOIN (entity, &world->fighters, &world->views) {
        const CharacterView *view = views_at(&world->views, entity);
        const bool is_hero = inputs_has(&world->inputs, entity);
        // The hero's letter is always on white.
        const Cell cell = cell_under(vec_add(view->position, vec(is_hero ? raster.unit : 0, 0)));
        if ((is_hero ? cell.glyph == ' ' : cell.glyph == (uint32_t)view->glyph) &&
            !flicker_add(&bodies[entity.index], luminance_of(cell, false, palette)))
            ck_abort_msg("%c flickers at tick %d", view->glyph, (int)game.ticks);
    }
}

// Bodies and blades pass to and fro, so around them single cells may flicker, but never as many as
// a boss covers. WCAG 2 allows an area of about 170 cells.
static void expect_no_flickering_area(Flicker cells[], int palette) {
    enum { MOST_CELLS = 24, AT_ONCE = TICKS_PER_SECOND / 3 };
    int flickering = 0;
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        if (!flicker_add(&cells[i], luminance_of(canvas.cells[i], false, palette)))
            cells[i].too_fast_until = game.ticks + AT_ONCE;
        flickering += game.ticks < cells[i].too_fast_until;
    }
    if (flickering > MOST_CELLS)
        ck_abort_msg("%d cells flicker at tick %d:\n%s", flickering, (int)game.ticks, screen);
}

TEST(nothing_flashes_more_than_three_times_a_second_in_a_boss_fight_and_a_boss_is_seldom_white) {
    enum { KNIVES = 2, MOST_ENTITIES = 1024 };
    static Flicker cells[COLUMNS * ROWS], all_cells[COLUMNS * ROWS], bodies[MOST_ENTITIES];
    const Loadout builds[] = {build_of("blood"), build_of("fire"), build_of("blood fire")};
    for (int i = 0; i < 3; i++) {
        start((Setup){.seed = (uint32_t)roll_int(1, 9999),
                      .scale = 1,
                      .weapons = {i == 1 ? 0 : KNIVES},
                      .first_wave = 5 * (i + 1),
                      .upgrades = builds[i]});
        memset(cells, 0, sizeof cells);
        memset(all_cells, 0, sizeof all_cells);
        memset(bodies, 0, sizeof bodies);
        look.lit = true;
        int frames = 0, white = 0;
        for (; world->wave.phase == PHASE_FIGHT && !game_is_over(&game); step(60)) {
            draw(COLUMNS, ROWS);
            expect_no_flicker(cells, bodies, i % PALETTES);
            expect_no_flickering_area(all_cells, i % PALETTES);
            JOIN (entity, &world->fighters) {
                if (!actor_of(&world->kinds, entity)->fighter.boss)
                    continue;
                frames++;
                white += cell_under(position_of(entity)).ink.background == TINT_WHITE;
            }
        }
        ck_assert_msg(white > 0 && white * 10 < frames, "white in %d of %d frames", white, frames);
    }
}

TEST(a_body_under_a_hail_of_blows_rests_between_its_flashes) {
    static Flicker cells[COLUMNS * ROWS], bodies[64];
    stage_arena("[actor chaser]\nhealth = 900\nweight = 900\n[actor hero]\nfinisher = none\n"
                "[animation slash]\nframes = 7\n");
    begin();
    look.lit = true;
    const Entity dummy = stage_put_dummy("chaser", 205, 90);
    int white = 0;
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        watch(1, tick % 2 ? 0 : BUTTON_ATTACK);
        draw(COLUMNS, ROWS);
        expect_no_flicker(cells, bodies, 0);
        white += cell_under(position_of(dummy)).ink.background == TINT_WHITE;
    }
    ck_assert(health_lost(dummy) >= 2 * 15 && white > 15);
}
