// What is written on and over a fighter: its statuses, the mark of its move, and its health.
#include "view/layers.h"
#include "view/looks/sprites.h"

// Only a wind-up and a guard must not be missed.
bool shows_pose(const Frame *frame, const Body *body) {
    if (!frame->theme->figures || (body->silhouette == SILHOUETTE_DISC && !body->drawing))
        return false;
    const Sprite sprite = sprite_of(&frame->raster, body);
    if (sprite.picture.rows == 0)
        return frame->theme->capsules;
    return sprite.has_pose || (body->pose != POSE_WINDUP && body->pose != POSE_GUARD);
}

// That is also above a figure's crest.
Spot spot_above(const Frame *frame, const Body *body) {
    const Raster *raster = &frame->raster;
    Spot spot = raster_spot(raster, body->circle.centre);
    const Sprite sprite = frame->theme->figures ? sprite_of(raster, body) : (Sprite){0};
    if (sprite.picture.rows > 0)
        spot.row = sprite.area.least.row - 1;
    else if (frame->theme->figures)
        spot.row -= 1 + float_round(1.2F * body->radius / (CELL_ASPECT * raster->unit));
    else
        spot.row =
            raster_spot(raster, vec_sub(body->circle.centre, vec(0, body->circle.radius * 0.9F)))
                .row -
            1;
    return spot;
}

static void draw_health(const Frame *frame, const Health *health, const Body *body, Spot above) {
    const int width = int_clamp(float_round(body->radius / frame->raster.unit) * 2 + 1, 5, 15);
    const int full = (int)(((int64_t)health->now * width + health->most - 1) / health->most);
    const bool ascii = frame->raster.glyphs == GLYPHS_ASCII;
    Area box = area_under(above, (Spot){width, 1});
    if (!label_place(frame, &box, (Spot){1, 1}))
        return;
    for (int i = 0; i < width; i++)
        raster_put(&frame->raster, (Spot){box.least.column + i, box.least.row},
                   ascii ? (i < full ? '_' : '.') : (i < full ? 0x2582 : '_'),
                   i < full ? tinted(COLOUR_PLAIN, STYLE_BOLD, TINT(0x9CF08A, 120))
                            : ink(COLOUR_GREY, 0));
}

// They are on its chest, to each side of its letter by turns, where none can pass for a shot. One
// that lasts for the wave, as an elite's does, comes first and has its own colour. Then come the
// newest.
void draw_statuses(const Frame *frame, Entity entity, const Body *body) {
    const StatusSet *set = status_sets_find(&frame->world->status_sets, entity);
    if (!set || frame->look->colliders)
        return;
    const Spot centre = raster_spot(&frame->raster, body->circle.centre);
    const int room = 2 * int_max(float_floor(0.7F * body->radius / frame->raster.unit), 1);
    // A flag, the mark of a seat, or the arrows of a broken posture, are beside the letter.
    const int first = 1 + (entity_is(entity, frame->flagged) ||
                           (body->is_hero && frame->world->seats.count > 1) ||
                           posture_is_broken(postures_find(&frame->world->postures, entity)));
    int shown = 0;
    for (int lasting = 1; lasting >= 0; lasting--) {
        for (int i = set->count - 1; i >= 0 && shown < room; i--) {
            const StatusRules *status = &frame->world->rules->statuses[set->items[i].status];
            if ((status->time == 0) != lasting)
                continue;
            Ink pen = lasting ? ink((Colour)status->icon.colour, 0) : body->pen;
            pen.style = STYLE_BOLD | STYLE_REVERSE;
            const int offset = (shown % 2 ? 1 : -1) * (first + shown / 2);
            raster_put(&frame->raster, (Spot){centre.column + offset, centre.row},
                       (uint32_t)status->icon.glyph, pen);
            shown++;
        }
    }
}

void draw_badges(const Frame *frame, Entity entity) {
    if (frame->look->colliders)
        return;
    const World *world = frame->world;
    const Body body = body_in(frame, entity);
    const Spot above = spot_above(frame, &body);
    const Health *health = healths_find(&world->healths, entity);
    draw_posture(frame, entity, above);
    if (frame->theme->health_bars && frame->look->detail <= DETAIL_LOW && health &&
        health->now > 0 && health->now < health->most && !entity_is(entity, frame->hero) &&
        !actor_of(&world->kinds, entity)->fighter.boss &&
        effects_lately_struck(frame->effects, entity))
        draw_health(frame, health, &body, above);
    // A pose says more of a wind-up than one character can.
    const char *mark = animation_of(animators_at(&world->animators, entity), world->rules)->mark;
    if (*mark && (mark[1] || body.pose != POSE_WINDUP || !shows_pose(frame, &body)))
        draw_label(frame, above, (Spot){2, 1}, mark,
                   (Ink){COLOUR_PLAIN, STYLE_BOLD, NO_TINT, TINT_BLACK});
}
