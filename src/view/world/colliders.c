// The colliders of the last tick, over the view: o for a body that can be hit, x for one that hurts
// by touch, and # for a sword that cuts.
#include "view/layers.h"

static Ink collider_ink(Colour colour) {
    return (Ink){(uint8_t)colour, STYLE_BOLD, NO_TINT, TINT_BLACK};
}

static void outline(const Frame *frame, Circle circle, char glyph, Colour colour) {
    if (circle.radius > 0 && box_overlaps(frame->in_sight, circle))
        raster_arc(&frame->raster, circle, 0, TURN, (uint32_t)glyph, collider_ink(colour));
}

void draw_colliders(const Frame *frame) {
    const World *world = frame->world;
    const Raster *raster = &frame->raster;
    JOIN (entity, &world->bodies) {
        const BodyDefenseCollider *body = bodies_at(&world->bodies, entity);
        outline(frame, body->circle, body->safe ? '.' : 'o', COLOUR_GREEN);
    }
    // It is the same circle as the body's defence, so it is drawn a cell inside that.
    JOIN (entity, &world->body_weapons) {
        const BodyWeaponCollider *weapon = body_weapons_at(&world->body_weapons, entity);
        const float inset = bodies_has(&world->bodies, entity)
                                ? float_min(raster->unit, weapon->circle.radius / 2)
                                : 0;
        if (weapon->active)
            outline(frame, circle_grown(weapon->circle, -inset), 'x', COLOUR_RED);
    }
    JOIN (entity, &world->swords) {
        const SwordCollider *sword = swords_at(&world->swords, entity);
        for (int i = 0; sword->active && i < 2; i++) {
            const Segment blade = {sword->blade.from, i == 0 ? sword->blade.to : sword->second_tip};
            for (LineWalk walk = line_walk(raster, blade, (Spot){1, 1}); line_walk_next(&walk);)
                raster_put(raster, walk.spot, '#', collider_ink(COLOUR_YELLOW));
        }
    }
}
