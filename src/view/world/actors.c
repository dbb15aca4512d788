// Each fighter is a body with a letter at its centre, and a line for a weapon that cuts. Enemies
// are solid. The hero's friends are faint and in lower case, so the sides differ without colour.
#include "view/layers.h"
#include "view/looks/sprites.h"

typedef enum {
    PASS_GROUND,
    PASS_FRIENDS,
    PASS_MARGINS,
    PASS_WEAPONS,
    PASS_LARGE,
    PASS_BODIES,
    PASS_ATTACKERS,
    PASS_HERO_WEAPON,
    PASS_SHOTS,
    PASS_COUNT
} Pass;

// How much of a fighter is drawn, and in whose colour.
typedef enum {
    RANK_THING, // no fighter at all
    RANK_HERO,
    RANK_FRIEND,
    RANK_ENEMY,
    RANK_SOLDIER, // one of an enemy army: only the captains keep their own colour
    RANK_EXTRA,   // the same, and not near: it has no weapon unless it is swinging
} Rank;

// Too far to reach the hero soon.
static bool is_far(const Frame *frame, const CharacterView *view) {
    return vec_distance(view->position, hero_position(frame)) > 45 + 2 * view->radius;
}

static Rank rank_of(const Frame *frame, Entity entity) {
    const World *world = frame->world;
    if (inputs_has(&world->inputs, entity))
        return RANK_HERO;
    if (actor_of(&world->kinds, entity)->type != TYPE_FIGHTER)
        return RANK_THING;
    if (is_friendly(frame, entity))
        return RANK_FRIEND;
    if (!has_army_look(frame) || actor_of(&world->kinds, entity)->fighter.captain)
        return RANK_ENEMY;
    return is_far(frame, views_at(&world->views, entity)) ? RANK_EXTRA : RANK_SOLDIER;
}

static Body body_of(const Frame *frame, Entity entity, Rank rank) {
    const World *world = frame->world;
    Body body = body_in(frame, entity);
    if (rank == RANK_FRIEND) {
        const bool hero_is_blue = views_at(&world->views, frame->hero)->colour == COLOUR_BLUE;
        body.pen = tinted(hero_is_blue ? COLOUR_CYAN : COLOUR_BLUE, 0, TINT(0x5E8AE0, 68));
        body.fill = FILL_FAINT;
    } else if (rank >= RANK_SOLDIER) {
        body.pen = tinted(COLOUR_RED, 0,
                          rank == RANK_EXTRA ? TINT(0xD8584E, 167) : colour_tint(COLOUR_RED));
        body.fill = rank == RANK_EXTRA ? frame->theme->distant_fill : FILL_SOLID;
    }
    // A flash in a wind-up would say that the blow had stopped the attack.
    if (rank != RANK_FRIEND && rank != RANK_EXTRA && body.pose != POSE_WINDUP &&
        frame->look->detail <= DETAIL_LOW && effects_flash(frame->effects, entity))
        body.fill = FILL_FLASH;
    return body;
}

static void draw_body(const Frame *frame, Body body) {
    if (body.fill == FILL_FLASH)
        body.pen = ink(COLOUR_PLAIN, STYLE_BOLD);
    frame->theme->body(&frame->raster, &body);
}

// It never lies over a warning, and leaves room for words.
static void light_floor(const Frame *frame, Outline outline, Tint tint, float opacity) {
    const Raster floor = raster_on(&frame->raster, LAYER_FLOOR);
    frame->theme->light(&floor, outline, tint, opacity);
}

static bool is_cutting(const World *world, Entity entity) {
    const SwordCollider *sword = swords_find(&world->swords, entity);
    return sword && sword->active;
}

// At its true slope a short diagonal has two strokes to a row, and looks like debris.
static Segment along_cells(const Raster *raster, Segment blade, float radius) {
    const Vec along = vec_sub(blade.to, blade.from);
    if (raster->glyphs != GLYPHS_ASCII || fabsf(along.y) < 0.6F * fabsf(along.x) ||
        fabsf(along.x) < 0.6F * fabsf(along.y))
        return blade;
    const Spot chest = raster_spot(raster, blade.from),
               step = {along.x > 0 ? 1 : -1, along.y > 0 ? 1 : -1};
    const int cells = int_max(float_round(radius / raster->unit), 2);
    const Spot hand = {chest.column + step.column * cells, chest.row};
    return (Segment){raster_centre(raster, hand),
                     raster_centre(raster, (Spot){hand.column + step.column * cells,
                                                  hand.row + step.row * cells})};
}

// A figure holds its own weapon, so a line is drawn only for the true reach of one that cuts. A
// hero keeps a short one, which shows where the next cut will go. It is steel, and brighter as it
// cuts.
static void draw_weapon(const Frame *frame, Entity entity, Ink pen) {
    const CharacterView *view = views_at(&frame->world->views, entity);
    if (!(view->weapon_length > 0))
        return;
    const bool cuts = is_cutting(frame->world, entity);
    const Body body = body_in(frame, entity);
    const ActorRules *actor = actor_of(&frame->world->kinds, entity);
    const bool is_short = !cuts && !actor->look.shows_blade && shows_pose(frame, &body);
    if (is_short && !body.is_hero)
        return;
    const Tint own = body.pen.foreground;
    pen.style |= frame->theme->emphasis;
    pen.foreground = tint_lighter(own, cuts ? 0.9F : 0.6F);
    const int blades = actor->sword.second_blade ? 2 : 1;
    for (int i = 0; i < blades; i++) {
        Segment blade = view_blade(view, i == 0 ? 1 : -1);
        const float length = vec_distance(blade.from, blade.to),
                    most = view->radius + float_max(2.4F * frame->raster.unit, view->radius);
        if (is_short && length > most)
            blade.to = segment_at(blade, most / length);
        if (is_short)
            blade = along_cells(&frame->raster, blade, view->radius);
        // A thrust leaves no crescent, so it has a streak.
        if (cuts && view->weapon_scale != 1 && frame->look->detail == DETAIL_FULL)
            light_floor(frame,
                        outline_capsule((Circle){blade.from, 0},
                                        (Circle){blade.to, 1.2F * frame->raster.unit}),
                        tint_darker(own, 0.7F), 0.6F);
        frame->theme->blade(&frame->raster, blade, pen);
    }
}

// A guard goes all round, and is lit while it parries. A body with no pose for it has a ring.
static void draw_guard(const Frame *frame, const Body *body, const AnimationRules *animation) {
    const Arc ring = {{body->circle.centre, body->radius + 1.6F * frame->raster.unit}, 0, TURN};
    if (animation->parry)
        light_floor(frame, outline_disc(circle_grown(ring.circle, frame->raster.unit / 2)),
                    TINT(0xC8A838, 238), 0.38F);
    if (!shows_pose(frame, body))
        frame->theme->curve(&frame->raster, ring, animation->parry ? '=' : '-',
                            animation->parry
                                ? tinted(COLOUR_YELLOW, STYLE_BOLD, TINT(0xFFF6B8, 229))
                                : ink(COLOUR_GREY, 0));
}

static void draw_shield(const Frame *frame, Entity entity) {
    const World *world = frame->world;
    const AnimationRules *animation =
        animation_of(animators_at(&world->animators, entity), world->rules);
    const CharacterView *view = views_at(&world->views, entity);
    const bool bears_shield = shields_has(&world->shields, entity) && animation->guards;
    if (!bears_shield && !animation->parry && !animation->block)
        return;
    const Body body = body_in(frame, entity);
    if (animation->parry || animation->block)
        draw_guard(frame, &body, animation);
    // This picture holds a shield the way that it faces.
    const bool is_pictured = body.silhouette == SILHOUETTE_PLATE && !body.drawing &&
                             frame->raster.glyphs == GLYPHS_ASCII && shows_pose(frame, &body);
    if (!bears_shield || is_pictured)
        return;
    const float sweep = radians(actor_of(&world->kinds, entity)->shield.arc);
    const Circle circle = {view->position, view->radius + frame->raster.unit * 0.75F};
    frame->theme->shield(&frame->raster, (Arc){circle, view->direction - sweep / 2, sweep},
                         ink(COLOUR_PLAIN, STYLE_BOLD));
}

static void draw_shadow(const Frame *frame, Entity entity) {
    const CharacterView *view = views_at(&frame->world->views, entity);
    const float radius = view->radius;
    // In ASCII it would be a dark box, and cost bytes with every step.
    if (frame->raster.glyphs == GLYPHS_ASCII || frame->look->detail > DETAIL_FULL)
        return;
    const Vec feet = vec_add(view->position, vec(0.15F * radius, 0.95F * radius)),
              side = vec(0.6F * radius, 0);
    light_floor(frame,
                outline_capsule((Circle){vec_sub(feet, side), 0.32F * radius},
                                (Circle){vec_add(feet, side), 0.32F * radius}),
                0x04040A, 0.5F);
}

static void draw_letter(const Frame *frame, Entity entity, Rank rank) {
    const Body body = body_of(frame, entity, rank);
    const Colour colour = (Colour)body.pen.colour;
    char glyph = views_at(&frame->world->views, entity)->glyph;
    Ink pen = {COLOUR_PLAIN, STYLE_BOLD, TINT_BLACK,
               body.fill == FILL_FLASH ? TINT_WHITE : body.pen.foreground};
    if (rank == RANK_FRIEND) {
        glyph = (char)(glyph + (glyph >= 'A' && glyph <= 'Z' ? 'a' - 'A' : 0));
        pen =
            (Ink){(uint8_t)colour, 0, TINT(0xD0E0FF, 189), tint_darker(body.pen.foreground, 0.5F)};
    } else if (rank == RANK_EXTRA) {
        pen = (Ink){(uint8_t)colour, frame->theme->emphasis, TINT(0xFFE0D8, 224),
                    tint_darker(body.pen.foreground, 0.5F)};
    } else if (rank != RANK_SOLDIER) {
        pen.colour = (uint8_t)colour;
        pen.style = frame->theme->letter_style;
    }
    raster_point(&frame->raster, body.circle.centre, (uint32_t)glyph, pen);
}

// On a slow link the rest is not worth its bytes.
static bool is_only_a_letter(const Frame *frame, Rank rank) {
    return frame->look->detail == DETAIL_SPARSE && (rank == RANK_FRIEND || rank == RANK_EXTRA);
}

// Where figures overlap, a small one goes over a large one, and if it attacks over the rest too.
static Pass pass_of(const Frame *frame, const Body *body) {
    const float usual = views_at(&frame->world->views, frame->hero)->radius;
    return body->radius > 1.3F * usual                              ? PASS_LARGE
           : body->pose == POSE_WINDUP || body->pose == POSE_STRIKE ? PASS_ATTACKERS
                                                                    : PASS_BODIES;
}

static void draw_fighter(const Frame *frame, Entity entity, Pass pass) {
    const Rank rank = rank_of(frame, entity);
    if (is_only_a_letter(frame, rank)) {
        if (rank == RANK_FRIEND && pass == PASS_FRIENDS)
            draw_letter(frame, entity, rank);
        return;
    }
    if (pass == PASS_GROUND && rank != RANK_FRIEND && rank != RANK_EXTRA) {
        draw_shadow(frame, entity);
    } else if (rank == RANK_HERO) {
        if (pass == PASS_MARGINS) {
            const CharacterView *view = views_at(&frame->world->views, entity);
            frame->theme->margin(&frame->raster, (Circle){view->position, view->radius});
        } else if (pass == PASS_HERO_WEAPON && !fallen_has(&frame->world->fallen, entity)) {
            draw_shield(frame, entity);
            draw_weapon(frame, entity, ink(COLOUR_PLAIN, STYLE_BOLD));
        }
    } else if (rank == RANK_FRIEND || rank == RANK_EXTRA) {
        if (pass != (rank == RANK_FRIEND ? PASS_FRIENDS : PASS_BODIES))
            return;
        const Body body = body_of(frame, entity, rank);
        if (is_cutting(frame->world, entity))
            draw_weapon(frame, entity, body.pen);
        draw_body(frame, body);
        if (rank == RANK_FRIEND)
            draw_letter(frame, entity, rank);
    } else if (pass == PASS_WEAPONS) {
        draw_weapon(frame, entity, body_of(frame, entity, rank).pen);
    } else if (pass >= PASS_LARGE && pass <= PASS_ATTACKERS) {
        const Body body = body_of(frame, entity, rank);
        if (pass != pass_of(frame, &body))
            return;
        draw_body(frame, body);
        draw_statuses(frame, entity, &body);
        draw_shield(frame, entity);
    }
}

// Past a crowd of this size, one who stands on the cell of another is left out: it could not be
// seen, and the rules may stack up any number.
enum { CROWD = 1024, CELL_BITS = 1 << 16 };

static void thin_out(EntityList *visible, const Frame *frame) {
    uint64_t taken[CELL_BITS / 64] = {0};
    size_t kept = 0;
    for (size_t i = 0; i < visible->count; i++) {
        const Position position = views_at(&frame->world->views, visible->items[i])->position;
        const Spot spot = raster_spot(&frame->raster, box_nearest(frame->in_sight, position));
        const unsigned cell =
            (unsigned)(spot.row * frame->raster.canvas->columns + spot.column) % CELL_BITS;
        if (kept < CROWD || !(taken[cell / 64] >> cell % 64 & 1))
            visible->items[kept++] = visible->items[i];
        taken[cell / 64] |= UINT64_C(1) << cell % 64;
    }
    visible->count = kept;
}

EntityList actors_in_sight(const Frame *frame) {
    const World *world = frame->world;
    EntityList visible = {0};
    JOIN (entity, &world->views) {
        const CharacterView *view = views_at(&world->views, entity);
        const Circle extent = {view->position,
                               view->radius * view->radius_scale + view->weapon_length};
        if (box_overlaps(frame->in_sight, extent))
            entity_list_push(&visible, entity);
    }
    if (visible.count > CROWD)
        thin_out(&visible, frame);
    // Who overlaps whom must not depend on the order of storage either.
    entity_list_sort(&visible, entity_comes_before);
    return visible;
}

void draw_obstacles(const Frame *frame) {
    const World *world = frame->world;
    const Tint stone = tint_dull(rgb_mix(frame->scenery.wall, 0x808088, 0.12F));
    const DrawingRules *drawing = own_drawing(world->rules, SILHOUETTE_PILLAR);
    JOIN (entity, &world->obstacles, &world->positions) {
        const Circle pillar = {*positions_at(&world->positions, entity),
                               obstacles_at(&world->obstacles, entity)->radius};
        const Circle shadow = {vec_add(pillar.centre, vec_scale(vec(0.5F, 0.45F), pillar.radius)),
                               0.9F * pillar.radius};
        frame->theme->light(&frame->raster, outline_capsule(pillar, shadow), 0x05050A, 0.5F);
        frame->theme->body(&frame->raster, &(Body){.circle = pillar,
                                                   .radius = pillar.radius,
                                                   .silhouette = SILHOUETTE_PILLAR,
                                                   .drawing = drawing,
                                                   .fill = FILL_STONE,
                                                   .pen = tinted(COLOUR_GREY, 0, stone)});
    }
}

// Scenery is dull, and has a character only where no drawing says what it is.
static void draw_prop(const Frame *frame, Entity entity) {
    Body body = body_in(frame, entity);
    const Ink bright = tinted((Colour)body.pen.colour, 0, tint_lighter(body.pen.foreground, 0.45F));
    body.fill = frame->theme->prop_fill;
    body.pen.foreground = tint_between(body.pen.foreground, 0.07F, 0.16F);
    if (frame->theme->figures || body.radius > 1.4F * frame->raster.unit)
        frame->theme->body(&frame->raster, &body);
    if (!frame->theme->figures || (body.silhouette == SILHOUETTE_DISC && !body.drawing))
        raster_point(&frame->raster, body.circle.centre,
                     (uint32_t)views_at(&frame->world->views, entity)->glyph, bright);
}

// A bright character on black, where a fighter's letter is dark on its colour.
static void draw_collectable(const Frame *frame, Entity entity) {
    const CharacterView *view = views_at(&frame->world->views, entity);
    const Ink own = entity_ink(frame->world, entity);
    const Circle glow = {view->position, float_max(view->radius, 1.4F * frame->raster.unit)};
    frame->theme->light(&frame->raster, outline_disc(glow), TINT(tint_rgb(own.foreground), 237),
                        0.3F);
    raster_point(&frame->raster, view->position, (uint32_t)view->glyph,
                 (Ink){own.colour, STYLE_BOLD, tint_lighter(own.foreground, 0.2F), TINT_BLACK});
}

static void draw_actor(const Frame *frame, Entity entity, Pass pass) {
    const ActorRules *actor = actor_of(&frame->world->kinds, entity);
    const bool flies = actor->motion.kind != MOVE_STAND;
    if (actor->type == TYPE_FIGHTER)
        draw_fighter(frame, entity, pass);
    else if (actor->type == TYPE_SHOT && flies && pass == PASS_SHOTS)
        draw_shot(frame, entity);
    else if (actor->type == TYPE_SHOT && !flies && pass == PASS_GROUND &&
             (frame->look->detail < DETAIL_SPARSE || !is_friendly(frame, entity)))
        draw_blast(frame, entity);
}

// A prop stays off the top and bottom walls, where it would hide a bar or keep the hint away for
// good.
void draw_props(const Frame *frame, const EntityList *actors) {
    const Ground *ground = &frame->world->ground;
    const Vec half_row = vec(0, frame->raster.unit * CELL_ASPECT / 2);
    Frame inside = *frame;
    Area *clip = &inside.raster.clip;
    if (ground->walled) {
        clip->least.row =
            int_max(clip->least.row,
                    raster_spot(&frame->raster, vec_sub(ground->box.least, half_row)).row + 1);
        clip->most.row = int_min(
            clip->most.row, raster_spot(&frame->raster, vec_add(ground->box.most, half_row)).row);
    }
    for (size_t i = 0; i < actors->count; i++) {
        const int type = actor_of(&frame->world->kinds, actors->items[i])->type;
        if (type == TYPE_PROP)
            draw_prop(&inside, actors->items[i]);
        else if (type == TYPE_PICKUP)
            draw_collectable(frame, actors->items[i]);
    }
}

void draw_actors(const Frame *frame, const EntityList *actors) {
    for (Pass pass = 0; pass < PASS_COUNT; pass++)
        for (size_t i = 0; i < actors->count; i++)
            draw_actor(frame, actors->items[i], pass);
}

void draw_enemy_badges(const Frame *frame, const EntityList *actors) {
    for (size_t i = 0; i < actors->count; i++) {
        const Rank rank = rank_of(frame, actors->items[i]);
        if (rank == RANK_ENEMY || rank == RANK_SOLDIER)
            draw_badges(frame, actors->items[i]);
    }
}

// Friends before enemies, so that the letters that matter most are left on top.
void draw_letters(const Frame *frame, const EntityList *actors) {
    enum { FRIENDS, ENEMIES };
    for (int round = frame->theme->friends_on_top ? FRIENDS : ENEMIES; round <= ENEMIES; round++) {
        for (size_t i = 0; i < actors->count; i++) {
            const Rank rank = rank_of(frame, actors->items[i]);
            if (round == FRIENDS ? rank == RANK_FRIEND : rank > RANK_FRIEND)
                draw_letter(frame, actors->items[i], rank);
        }
    }
}
