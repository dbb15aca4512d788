// Shots that fly, and the blasts and fires of the hero's side. Those that can hurt the hero are
// warnings too, and warnings.c paints their ground.
#include "view/layers.h"

#define TINT_SHOT TINT(0xFFF0C8, 230)

// A pool of light, with a few still embers if it lasts. Without light, a blast is a ring.
void draw_blast(const Frame *frame, Entity entity) {
    const ActorRules *actor = actor_of(&frame->world->kinds, entity);
    if (actor->touch.damage > 0 &&
        (!is_friendly(frame, entity) || actor->touch.hurts != HURTS_ENEMIES))
        return;
    const Raster raster = raster_on(&frame->raster, LAYER_FLOOR);
    const Body body = body_in(frame, entity);
    const Circle circle = body.circle;
    const Ink pen = tinted((Colour)body.pen.colour, 0, tint_darker(body.pen.foreground, 0.8F));
    const bool glows = frame->theme->glow && frame->look->detail <= DETAIL_LOW &&
                       circle.radius < 0.42F * (frame->in_sight.most.y - frame->in_sight.least.y);
    if (glows)
        frame->theme->light(&raster, outline_disc(circle), TINT(tint_rgb(pen.foreground), 236),
                            is_lasting(actor) ? 0.16F : 0.35F);
    if (is_lasting(actor))
        for (int i = 0; i < 3; i++)
            frame->theme->spark(
                &raster,
                vec_add(circle.centre, vec_from_angle(TURN * (float)i / 3, 0.6F * circle.radius)),
                ',', pen);
    else if (!glows)
        frame->theme->arc(&raster, (Arc){circle_grown(circle, -raster.unit / 2), 0, TURN}, '.',
                          pen);
}

// An enemy's is the lightest thing in its lane, and only a letter hides its head. The hero's own
// passes under every warning.
void draw_shot(const Frame *frame, Entity entity) {
    const CharacterView *view = views_at(&frame->world->views, entity);
    const bool friendly = is_friendly(frame, entity);
    const Raster raster = raster_on(&frame->raster, friendly ? LAYER_FLOOR : LAYER_FIGHTER);
    Body body = body_in(frame, entity);
    body.pen = friendly ? hero_ink(frame->world, frame->viewer)
                        : tinted((Colour)body.pen.colour, STYLE_BOLD, TINT_SHOT);
    const Vec tail = vec_sub(view->position, vec_from_angle(view->direction, view->radius + 4));
    frame->theme->blade(&raster, (Segment){tail, view->position}, body.pen);
    if (view->radius > 2 * raster.unit && !frame->theme->glow)
        frame->theme->body(&raster, &body);
    body.pen.style |= friendly ? 0 : STYLE_REVERSE;
    const Raster head = raster_on(&raster, friendly ? LAYER_FLOOR : LAYER_WORDS);
    raster_point(&head, view->position, (uint32_t)view->glyph, body.pen);
}
