// Shots: those that fly, and the blasts and fires that stay where they are.
#include "view/layers.h"

#define TINT_HOSTILE TINT(0xFF5038, 202)

static void draw_fire(const Frame *frame, Entity entity, const Body *body, bool friendly) {
    const Raster *raster = &frame->raster;
    const Circle circle = body->circle;
    const Tint tint = body->pen.foreground;
    frame->theme->light(raster, outline_disc(circle),
                        friendly ? TINT(rgb_scaled(tint, 0.4F), 236) : TINT_FILLED,
                        friendly ? 0.4F : 0.8F);
    const unsigned beat = frame->look->detail == DETAIL_FULL
                              ? (frame->effects->ticks + entity.generation * 5) / 12
                              : 0;
    const float across = circle.radius / raster->unit;
    const int flames = int_clamp(float_round(0.8F * across * across), 3, 60);
    for (int i = 0; i < flames; i++) {
        const uint64_t seed =
            hash_mix(hash_mix(entity.generation, (uint64_t)i), (beat + (unsigned)i) / 3);
        const Vec roll = random_shares(seed);
        const Vec at = vec_add(circle.centre,
                               vec_from_angle(TURN * roll.x, 0.9F * circle.radius * sqrtf(roll.y)));
        frame->theme->spark(raster, at, "^()^,"[i % 5],
                            tinted(COLOUR_PLAIN, friendly ? 0 : STYLE_BOLD,
                                   i % 2 ? tint : tint_lighter(tint, 0.5F)));
    }
}

// It is two rings, which hide little, and they glow unless that would light up most of the screen.
void draw_blast(const Frame *frame, Entity entity) {
    enum { LONGEST_BLAST = 30 };
    const Raster *raster = &frame->raster;
    const Body body = body_in(frame, entity);
    const Circle circle = body.circle, core = {circle.centre, circle.radius / 2};
    const Tint tint = is_friendly(frame, entity) ? body.pen.foreground : TINT_HOSTILE;
    const bool lasts = actor_of(&frame->world->kinds, entity)->life.ticks > LONGEST_BLAST;
    if (frame->theme->glow && lasts) {
        draw_fire(frame, entity, &body, is_friendly(frame, entity));
        return;
    }
    if (frame->look->detail <= DETAIL_LOW &&
        circle.radius < 0.42F * (frame->in_sight.most.y - frame->in_sight.least.y)) {
        if (frame->look->detail == DETAIL_FULL)
            frame->theme->light(raster, outline_disc((Circle){circle.centre, 1.3F * circle.radius}),
                                tint_rgb(tint), 0.12F);
        frame->theme->light(raster, outline_disc(circle), tint_darker(tint, 0.5F), 0.6F);
        frame->theme->light(raster, outline_disc(core), tint_darker(tint, 0.8F), 0.6F);
    }
    const Ink pen = tinted((Colour)body.pen.colour, STYLE_BOLD, tint_lighter(tint, 0.4F));
    frame->theme->arc(raster, (Arc){circle_grown(circle, -raster->unit / 2), 0, TURN}, '%', pen);
    frame->theme->arc(raster, (Arc){core, 0, TURN}, '*', pen);
}

void draw_shot(const Frame *frame, Entity entity) {
    const Raster *raster = &frame->raster;
    const CharacterView *view = views_at(&frame->world->views, entity);
    const bool friendly = is_friendly(frame, entity);
    Body body = body_in(frame, entity);
    body.pen = friendly ? hero_ink(frame->world, frame->viewer) : body.pen;
    body.pen.foreground = friendly ? body.pen.foreground : TINT_HOSTILE;
    body.pen.style = friendly ? 0 : STYLE_BOLD;
    const Tint tint = body.pen.foreground;
    const Vec back = vec_from_angle(view->direction, view->radius + 4);
    const Circle head = {view->position, float_max(view->radius, 0.85F * raster->unit)};
    frame->theme->light(
        raster, outline_capsule(head, (Circle){vec_sub(head.centre, vec_scale(back, 2.2F)), 0}),
        tint_darker(tint, friendly ? 0.45F : 0.6F), 0.75F);
    frame->theme->blade(raster, (Segment){vec_sub(view->position, back), view->position}, body.pen);
    if (view->radius > 2 * raster->unit && !frame->theme->glow)
        frame->theme->body(raster, &body);
    body.pen.foreground = TINT_WHITE;
    body.pen.background = tint_darker(tint, friendly ? 0.45F : 0.7F);
    raster_point(raster, view->position, (uint32_t)view->glyph, body.pen);
}
