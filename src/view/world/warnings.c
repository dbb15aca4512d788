// The ground that is still to be hit, and where enemies are about to appear.
#include "game/space/terrain.h"
#include "view/layers.h"

// The attack that will reach the viewer's hero first, if that stays where it is.
typedef struct {
    Entity entity;
    float ticks;
} NextDanger;

// Nothing is painted beyond the walls.
static Raster inside_walls(const Frame *frame) {
    Raster raster = frame->raster;
    if (frame->world->ground.walled)
        raster.clip = raster_area(&raster, box_shrunk(frame->world->ground.box, raster.unit / 2));
    return raster;
}

// The part of the zone within `reach` of its attacker. A lane is at least a cell wide.
static Outline outline_of(const Raster *raster, const Zone *zone, float reach) {
    Circle circle = zone->circle;
    if (zone->shape == SHAPE_LINE) {
        const float half_cell = vec_length(vec(CELL_ASPECT * zone->ahead.x, zone->ahead.y)) / 2;
        circle.radius = float_max(circle.radius, 1.05F * half_cell * raster->unit);
        const Vec end = vec_add(circle.centre, vec_scale(zone->ahead, reach));
        return outline_capsule(circle, (Circle){end, circle.radius});
    }
    circle.radius = reach;
    if (zone->shape != SHAPE_ARC)
        return outline_disc(circle);
    return outline_band((Arc){circle, vec_angle(zone->ahead) - zone->extent / 2, zone->extent},
                        2 * reach, 2 * reach);
}

// They stand in every eighth column or fourth row, so they keep still while the lane shortens.
static void draw_arrowheads(const Frame *frame, const Raster *raster, const Zone *lane,
                            float length, Ink pen) {
    const Segment spine = {lane->circle.centre,
                           vec_add(lane->circle.centre, vec_scale(lane->ahead, length))};
    const char glyph = arrowhead(lane->ahead);
    const bool is_steep = glyph == '^' || glyph == 'v';
    for (LineWalk walk = line_walk(raster, spine, (Spot){1, 1}); line_walk_next(&walk);)
        if ((is_steep ? walk.spot.row % 4 : walk.spot.column % 8) == 0 &&
            (walk.steep || !is_steep) && raster_holds(raster, walk.spot) &&
            layer_is_warning(raster_layer_at(raster, walk.spot)) &&
            (!frame->theme->tints || tint_is_red(paint_under(raster, walk.spot))))
            canvas_put(raster->canvas, walk.spot.column, walk.spot.row, (uint32_t)glyph, pen);
}

// A wide blade also reaches past the two sides of its arc.
static void draw_part(const Frame *frame, Raster raster, Layer layer, const DangerZone *threat,
                      float reach, const Danger *danger) {
    const Zone *zone = &threat->zone;
    const Circle hilt = {zone->circle.centre, threat->edge};
    raster.layer = layer;
    frame->theme->danger(&raster, outline_of(&raster, zone, reach + threat->edge), danger);
    if (zone->shape != SHAPE_ARC || threat->edge < raster.unit)
        return;
    for (int side = -1; side <= 1; side += 2) {
        const Vec blade =
            vec_from_angle(vec_angle(zone->ahead) + (float)side * zone->extent / 2, reach);
        frame->theme->danger(
            &raster, outline_capsule(hilt, (Circle){vec_add(hilt.centre, blade), hilt.radius}),
            danger);
    }
}

// The work of finding where a lane ends.
static int steps_to_stop(const World *world) {
    return (int)(obstacles_count(&world->obstacles) + props_count(&world->props));
}

// With a lane cut short where its attack will end.
static DangerZone cut_short(const Frame *frame, const DangerZone *threat) {
    DangerZone rest = *threat;
    if (rest.zone.shape == SHAPE_LINE && raster_spend(&frame->raster, steps_to_stop(frame->world)))
        rest.zone.extent = float_max(danger_zone_stop(frame->world, threat), 1);
    return rest;
}

static Circle hero_body(const Frame *frame) {
    return view_body(views_at(&frame->world->views, frame->hero));
}

// With a little to spare, since an attacker may be jostled as it strikes.
static bool covers_hero(const Frame *frame, const DangerZone *threat) {
    return danger_zone_gap(threat, hero_position(frame)) < hero_body(frame).radius + 1 &&
           !fallen_has(&frame->world->fallen, frame->hero);
}

// It is dim while it would miss the hero, and bright while it would not. The next danger also
// fills, from its attacker towards the hero, which tells whose it is and when it strikes.
static void draw_danger(const Frame *frame, const Raster *raster, const DangerZone *threat,
                        bool is_next) {
    if (!raster_spend(raster, 16))
        return;
    const DangerZone shown = cut_short(frame, threat);
    const Zone zone = shown.zone;
    const bool is_lane = zone.shape == SHAPE_LINE, covers = covers_hero(frame, &shown);
    const float whole = is_lane ? zone.extent : zone.circle.radius;
    // In the plain look an enemy army has the same red.
    Danger danger = {.unguardable = threat->blow == BLOW_UNGUARDABLE,
                     .colour = has_army_look(frame) ? COLOUR_YELLOW : COLOUR_RED};
    if (threat->is_shot && threat->wait == 0 && !is_lane)
        danger.burning = is_lasting(actor_of(&frame->world->kinds, threat->entity)) ? '^' : '*';
    // The far end of a lane comes and goes as the aim passes a prop, so it stays dim.
    const float to_hero = vec_distance(zone.circle.centre, hero_position(frame)),
                aimed = is_lane ? float_min(to_hero + 2 * hero_body(frame).radius, whole) : whole;
    if (!covers || aimed < whole)
        draw_part(frame, *raster, LAYER_WARNING, &shown, whole, &danger);
    if (covers)
        draw_part(frame, *raster, LAYER_WARNING_AIMED, &shown, aimed, &danger);
    // The first third is under the attacker, where the filling would not show.
    const float share = 1 - 0.65F * (1 - threat->progress);
    if (covers && is_next && !danger.burning)
        draw_part(frame, *raster, LAYER_WARNING_NEXT, &shown,
                  share * (is_lane ? float_min(to_hero, whole) : whole), &danger);
    // One who means to cross a dim warning needs to know how long it has.
    danger.is_filled = true;
    if (!covers && threat->wait > 0 && frame->theme->tints && frame->look->detail == DETAIL_FULL)
        draw_part(frame, *raster, LAYER_WARNING, &shown, share * whole, &danger);
    if (is_lane)
        draw_arrowheads(frame, raster, &zone, whole,
                        tinted(danger.colour, STYLE_BOLD, TINT_DANGER));
}

// The rules of what it announces or of the shot that it is, or NULL.
static const ActorRules *subject_of(const World *world, const DangerZone *threat) {
    const PendingSpawn *spawn = pending_spawns_find(&world->pending_spawns, threat->entity);
    return spawn                                  ? spawn->actor
           : threat->is_shot && threat->wait == 0 ? actor_of(&world->kinds, threat->entity)
                                                  : NULL;
}

// In a crowd, every warning at once would hide those that are aimed at the hero.
static bool is_dangerous(const Frame *frame, const DangerZone *threat) {
    const ActorRules *shot = subject_of(frame->world, threat);
    const bool hurts_friends = shot ? shot->touch.hurts != HURTS_ENEMIES : threat->is_shot;
    if (threat->zone.shape == SHAPE_SPAWN || (is_friendly(frame, threat->entity) &&
                                              !(hurts_friends && threat->zone.shape == SHAPE_RING)))
        return false;
    return !has_army_look(frame) || danger_zone_gap(threat, hero_position(frame)) < 20;
}

// Ground that burns already needs no telling when.
static void find_next(const Frame *frame, const DangerZone *threat, NextDanger *next) {
    const bool burns = threat->is_shot && threat->wait == 0 && threat->zone.shape != SHAPE_LINE;
    if (burns || !covers_hero(frame, threat) || !is_dangerous(frame, threat))
        return;
    const DangerZone shown = cut_short(frame, threat);
    const float ticks = (float)threat->wait +
                        zone_delay(&shown.zone, threat->lead, threat->speed, hero_body(frame));
    if (covers_hero(frame, &shown) && ticks < next->ticks)
        *next = (NextDanger){threat->entity, ticks};
}

static void draw_threat(const Frame *frame, const DangerZone *threat, Entity next) {
    const Raster raster = inside_walls(frame), floor = raster_on(&raster, LAYER_FLOOR);
    const PendingSpawn *spawn = pending_spawns_find(&frame->world->pending_spawns, threat->entity);
    if (is_dangerous(frame, threat))
        draw_danger(frame, &raster, threat, entity_is(threat->entity, next));
    else if (spawn && threat->zone.shape == SHAPE_RING && is_friendly(frame, threat->entity))
        frame->theme->arc(&floor, (Arc){threat->zone.circle, 0, TURN}, '.',
                          actor_ink(spawn->actor));
}

// A hero's own swing comes with no warning, and is too quick for one.
ThreatList threats_in_sight(const Frame *frame) {
    const World *world = frame->world;
    ThreatList visible = {0};
    JOIN (entity, &world->positions, &world->directions, &world->teams) {
        DangerZone threats[MAX_STRIKE_WARNINGS];
        const int count =
            inputs_has(&world->inputs, entity) ? 0 : danger_zones_of(world, entity, threats);
        for (const DangerZone *threat = threats; threat < threats + count; threat++)
            if (box_overlaps(frame->in_sight,
                             circle_grown(threat->zone.circle, threat->zone.extent + threat->edge)))
                threat_list_push(&visible, *threat);
    }
    return visible;
}

// Neighbours are painted as one, so that no cell is lost in a seam.
static void draw_tiles(const Frame *frame, const Raster *raster, int row, uint64_t columns,
                       const Danger *danger) {
    const Ground *ground = &frame->world->ground;
    while (columns) {
        const uint64_t run = columns & ~(columns + (columns & -columns));
        const Box first = terrain_tile_box(ground, (Tile){__builtin_ctzll(run), row}),
                  last = terrain_tile_box(ground, (Tile){63 - __builtin_clzll(run), row});
        frame->theme->danger(
            raster, outline_of_box(box_with(box_with(first, last.least), last.most)), danger);
        columns &= ~run;
    }
}

// Floor that is about to fall away is marked as any attack that no guard stops. Round a hero who
// stands on it, it is bright, and for the last third of its time brighter still.
static void draw_falling_floor(const Frame *frame, const Raster *raster) {
    const Ground *ground = &frame->world->ground;
    const bool is_late = 3 * ground->ticks_left <= stage_warning(ground->stage);
    const Danger danger = {.unguardable = true, .is_filled = is_late, .colour = COLOUR_RED};
    for (int row = 0; row < ground->stage->rows; row++)
        draw_tiles(frame, raster, row, terrain_falling(ground, row), &danger);
    const Position hero = hero_position(frame);
    const Tile own = terrain_tile_under(ground, hero);
    if (!(terrain_falling(ground, own.row) >> own.column & 1) ||
        fallen_has(&frame->world->fallen, frame->hero))
        return;
    const Raster bright = raster_on(raster, is_late ? LAYER_WARNING_NEXT : LAYER_WARNING_AIMED);
    const TileSpan near = terrain_tiles_between(ground, hero, hero, 2.5F * hero_body(frame).radius);
    for (int row = near.first.row; row <= near.last.row; row++)
        draw_tiles(frame, &bright, row, terrain_falling(ground, row) & span_columns(near), &danger);
}

Entity draw_warnings(const Frame *frame, const ThreatList *threats) {
    const World *world = frame->world;
    const Raster raster = inside_walls(frame);
    Circle safe;
    if (wave_is_closing(&world->wave, &world->ground, &safe)) {
        frame->theme->hazard(&raster, &world->ground, safe);
        frame->theme->arc(&raster, (Arc){safe, 0, TURN}, '^',
                          tinted(COLOUR_RED, STYLE_BOLD, TINT_DANGER));
    }
    if (ground_is_warning(&world->ground))
        draw_falling_floor(frame, &raster);
    NextDanger next = {NO_ENTITY, INFINITY};
    for (size_t i = 0; i < threats->count; i++)
        find_next(frame, &threats->items[i], &next);
    for (size_t i = 0; i < threats->count; i++)
        draw_threat(frame, &threats->items[i], next.entity);
    // Ground that is about to burn, and a shot that has left, are nobody's attack any more.
    const Warning *warning = warnings_find(&world->warnings, next.entity);
    const Entity attacker = warning ? warning->owner : next.entity;
    return fighters_has(&world->fighters, attacker) &&
                   !pending_spawns_has(&world->pending_spawns, next.entity)
               ? attacker
               : NO_ENTITY;
}

static Ink arrival_ink(const ActorRules *actor) {
    Ink pen = actor_ink(actor);
    pen.foreground = tint_darker(pen.foreground, 0.85F);
    return pen;
}

// The letter of whoever is coming, in a pool of its colour that grows.
static void draw_arrival(const Frame *frame, const DangerZone *threat) {
    if (threat->zone.shape != SHAPE_SPAWN || !raster_spend(&frame->raster, 16))
        return;
    const ActorRules *actor = subject_of(frame->world, threat);
    const Circle circle = threat->zone.circle;
    const Spot spot = raster_spot(&frame->raster, circle.centre);
    const Ink pen = arrival_ink(actor);
    const float size = threat->progress < 0.5F ? 0.9F : 1.3F;
    frame->theme->light(&frame->raster, outline_disc((Circle){circle.centre, size * circle.radius}),
                        TINT(tint_rgb(pen.foreground), 236), 0.19F);
    raster_put(&frame->raster, spot, (uint32_t)actor->look.glyph, pen);
    for (int side = -1; side <= 1; side += 2) {
        const Spot beside = {spot.column + side, spot.row};
        if (raster_holds(&frame->raster, beside) &&
            raster_layer_at(&frame->raster, beside) == LAYER_FLOOR)
            raster_put(&frame->raster, beside, side < 0 ? '(' : ')', pen);
    }
}

void draw_arrivals(const Frame *frame, const ThreatList *threats) {
    for (size_t i = 0; i < threats->count; i++)
        draw_arrival(frame, &threats->items[i]);
}

static bool shows(const Raster *raster, const Zone *zone) {
    const Segment spine = zone_spine(zone);
    const Box ends = box_with((Box){spine.from, spine.from}, spine.to);
    const Area area = raster_area(raster, box_shrunk(ends, -zone->circle.radius - raster->unit));
    for (Spot spot = area.least; spot.row < area.most.row; spot.row++) {
        if (!raster_spend(raster, area.most.column - area.least.column))
            return true;
        for (spot.column = area.least.column; spot.column < area.most.column; spot.column++)
            if (layer_is_warning(raster_layer_at(raster, spot)) &&
                zone_gap(zone, raster_centre(raster, spot)) < raster->unit)
                return true;
    }
    return area.least.row >= area.most.row || area.least.column >= area.most.column;
}

// An arrival, or the ground of a short attack, may be wholly under the fighters. Then a sign stands
// as near as it can. A blade or a body that is on its way can be seen anyway.
static void mark_if_buried(const Frame *frame, const DangerZone *threat) {
    const Spot spot = raster_spot(&frame->raster, threat->zone.circle.centre), reach = {16, 8};
    Zone zone = threat->zone;
    if (zone.shape == SHAPE_SPAWN && raster_holds(&frame->raster, spot) &&
        raster_layer_at(&frame->raster, spot) > LAYER_SOLID && raster_spend(&frame->raster, 64)) {
        const ActorRules *actor = subject_of(frame->world, threat);
        draw_label(frame, spot, reach, (const char[]){'(', actor->look.glyph, ')', 0},
                   arrival_ink(actor));
    }
    const bool is_on_its_way = threat->wait == 0 && (!threat->is_shot || zone.shape == SHAPE_LINE);
    if (is_on_its_way || !is_dangerous(frame, threat) ||
        !box_overlaps(frame->in_sight, zone.circle))
        return;
    zone = cut_short(frame, threat).zone;
    if (!shows(&frame->raster, &zone))
        draw_label(frame, spot, reach, threat->blow == BLOW_UNGUARDABLE ? "x" : "!",
                   (Ink){COLOUR_RED, STYLE_BOLD, TINT_WHITE, TINT_WARNING});
}

void mark_buried_warnings(const Frame *frame, const ThreatList *threats) {
    for (size_t i = 0; i < threats->count; i++)
        mark_if_buried(frame, &threats->items[i]);
}
