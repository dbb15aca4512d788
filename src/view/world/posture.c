// Posture: its bar, the sign that it is broken, and the deathblow. The bar is of characters in
// every look, so that even without colour it cannot be taken for health.
//
//      {===..}       >> STRIKE <<
#include "view/hud/banner.h"
#include "view/layers.h"

static const Ink gold_plate = {COLOUR_YELLOW, STYLE_BOLD | STYLE_REVERSE, TINT_GOLD, NO_TINT};

void draw_posture_bar(Canvas *canvas, Spot start, int width, const Posture *posture) {
    static const char word[] = "BROKEN";
    const int left = start.column + 1, row = start.row;
    const Ink gold = {COLOUR_YELLOW, STYLE_BOLD, TINT_GOLD, TINT_PANEL};
    canvas_put(canvas, left - 1, row, '{', gold);
    canvas_put(canvas, left + width, row, '}', gold);
    if (posture_is_broken(posture)) {
        canvas_fill(canvas, left, row, width, ' ', gold_plate);
        canvas_text_until(canvas, left + int_max(width - (int)strlen(word), 0) / 2, row,
                          left + width, word, gold_plate);
        return;
    }
    // It looks empty or full only when it is.
    const int full = float_round(posture->now / (float)posture->most * (float)width);
    canvas_fill(canvas, left, row, width, '.', on_panel(COLOUR_GREY, 0));
    canvas_fill(canvas, left, row, int_clamp(full, posture->now > 0, width - 1), '=',
                (Ink){COLOUR_YELLOW, STYLE_BOLD, TINT_GOLD, TINT(0x6C5414, 94)});
}

// The arrows are on its chest, since in a heap the word could be anyone's.
static void draw_broken(const Frame *frame, Entity entity, Spot above) {
    const Spot centre =
        raster_spot(&frame->raster, views_at(&frame->world->views, entity)->position);
    for (int side = -1; side <= 1; side += 2)
        raster_put(&frame->raster, (Spot){centre.column + side, centre.row}, side < 0 ? '>' : '<',
                   gold_plate);
    draw_label(frame, above, REACH_ANYWHERE,
               is_friendly(frame, entity) || frame->look->watching ? " BROKEN " : ">> STRIKE <<",
               gold_plate);
}

static bool is_beside_health(const Frame *frame, Entity entity) {
    return inputs_has(&frame->world->inputs, entity)
               ? party_shows_posture(frame)
               : entity_is(entity, oldest_boss(frame->world, frame->viewer, &frame->in_sight));
}

void draw_posture(const Frame *frame, Entity entity, Spot above) {
    const Posture *posture = postures_find(&frame->world->postures, entity);
    if (!posture || posture->now == 0 || frame->look->backdrop)
        return;
    Area box = area_under(above, (Spot){POSTURE_WIDTH + 2, 1});
    if (posture_is_broken(posture))
        draw_broken(frame, entity, above);
    else if (!is_beside_health(frame, entity) && label_place(frame, &box, (Spot){6, 4}))
        draw_posture_bar(frame->raster.canvas, box.least, POSTURE_WIDTH, posture);
}

// The word is in the half of the screen that the blow is not in.
static void draw_large_word(const Frame *frame, Vec place) {
    Canvas *canvas = frame->raster.canvas;
    const Lettering word = {"deathblow", COLOUR_YELLOW, TINT_GOLD, TINT(0xB08828, 136),
                            .is_tight = true};
    const int height = banner_height(&word, canvas, canvas->rows / 4);
    const bool is_above = raster_spot(&frame->raster, place).row < canvas->rows / 2;
    banner_draw(&word, canvas, is_above ? canvas->rows - 3 - height : 3, height);
}

// One stroke through the victim, which thins out. Like every effect it lies under the warnings.
void draw_deathblow(const Frame *frame, const Deathblow *blow) {
    const float left = (float)blow->ticks_left / DEATHBLOW_TICKS;
    const Vec half = vec_scale(vec(blow->is_from_left ? 2 : -2, 1), blow->is_great ? 60 : 34);
    const Segment stroke = {vec_sub(blow->place, half), vec_add(blow->place, half)};
    const Circle middle = {blow->place, (1 + 2 * left) * frame->raster.unit};
    frame->theme->light(&frame->raster, outline_capsule((Circle){stroke.from, 0}, middle),
                        TINT(0xFFF0D0, 240), 0.4F * left);
    frame->theme->light(&frame->raster, outline_capsule(middle, (Circle){stroke.to, 0}),
                        TINT(0xFFF0D0, 240), 0.4F * left);
    frame->theme->blade(&frame->raster, stroke, tinted(COLOUR_PLAIN, STYLE_BOLD, TINT_WHITE));
    // The word gives way to prizes. Before they come, a lone game holds the last cut for a while.
    if (blow->is_great && frame->theme->boss_intro && !frame->look->backdrop &&
        pickups_count(&frame->world->pickups) == 0)
        draw_large_word(frame, blow->place);
}
