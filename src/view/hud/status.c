// The status line at the top, a boss's health under it, and the keys at the bottom.
#include <inttypes.h>
#include <stdio.h>

#include "base/error.h"
#include "base/text.h"
#include "view/layers.h"

// A row that is written from left to right.
typedef struct {
    Canvas *canvas;
    int column, row, end;
} Line;

// What does not fit whole is left out.
PRINTF_LIKE(3, 4) static void line_add(Line *line, Ink pen, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (line->column + (int)utf8_length(text) <= line->end)
        line->column = canvas_text(line->canvas, line->column, line->row, text, pen);
}

static int cells_for(float health, int most, int width) {
    return -float_floor(-health * (float)width / (float)most);
}

// `shown` is more than the health while the part that was just lost drains away.
static void line_add_bar(Line *line, const Health *health, float shown, int width, Colour colour) {
    const int full = cells_for((float)health->now, health->most, width);
    const int draining = cells_for(shown, health->most, width);
    line_add(line, ink(COLOUR_PLAIN, 0), "[");
    for (int i = 0; i < width; i++) {
        const uint32_t glyph = i < full ? (line->canvas->glyphs != GLYPHS_ASCII ? 0x2588 : '#')
                               : i < draining ? '='
                                              : '.';
        canvas_put(line->canvas, line->column++, line->row, glyph,
                   ink(i < full       ? colour
                       : i < draining ? COLOUR_RED
                                      : COLOUR_GREY,
                       0));
    }
    line_add(line, ink(COLOUR_PLAIN, 0), "]");
}

static void add_hero(Line *line, const Frame *frame) {
    const World *world = frame->world;
    const Health *health = healths_find(&world->healths, frame->hero);
    if (!health) {
        line_add(line, ink(COLOUR_PLAIN, STYLE_BOLD), "%s ", world->rules->game.name);
    } else {
        const float shown = frame->look->detail <= DETAIL_LOW ? frame->effects->health_shown : 0;
        const int width = int_min(health->most, line->end >= 80 ? 16 : 8);
        line_add_bar(line, health, shown, width,
                     health->now * 4 <= health->most ? COLOUR_RED : COLOUR_CYAN);
        line_add(line, ink(COLOUR_PLAIN, STYLE_BOLD), "%2d ", health->now);
    }
    if (world_hero_rules(world, frame->viewer)->dash.animation != NONE) {
        const bool ready = dashes_at(&world->dashes, frame->hero)->cooldown == 0;
        line_add(line, ink(ready ? COLOUR_CYAN : COLOUR_GREY, 0), ready ? " dash " : " .... ");
    }
}

static void add_progress(Line *line, const Frame *frame) {
    const World *world = frame->world;
    const Ink plain = ink(COLOUR_PLAIN, 0);
    const Wave *wave = &world->wave;
    const Headcount friends = friends_of_viewer(frame), enemies = enemies_of_viewer(frame);
    if (wave->number > 0) {
        line_add(line, plain, " wave %d", wave->number);
        if (wave->number <= rules_last_wave(world->rules))
            line_add(line, plain, "/%d", rules_last_wave(world->rules));
        line_add(line, plain, "  foes %d ",
                 wave->total - wave->arrived + enemies.fighters + enemies.pending);
    } else if (census_against(&world->census_at_start, world->seats.team).captains > 0) {
        line_add(line, plain, " captains %d v %d ", friends.captains, enemies.captains);
        if (line->end >= 80)
            line_add(line, plain, " army %d v %d ", friends.fighters, enemies.fighters);
    }
}

static void draw_score(const Line *line, const Score *own, const GameRules *rules) {
    const int multiplier = score_multiplier(own, rules);
    char streak[16] = "", score[32];
    if (multiplier > 1)
        snprintf(streak, sizeof streak, "x%d ", multiplier);
    const int width = snprintf(score, sizeof score, "score %" PRId64, own->points);
    Line right = *line;
    right.column = int_max(line->end - width - (int)utf8_length(streak), line->column);
    line_add(&right, ink(COLOUR_YELLOW, STYLE_BOLD), "%s", streak);
    line_add(&right, ink(COLOUR_PLAIN, 0), "%s", score);
}

static void draw_boss(const Frame *frame) {
    const World *world = frame->world;
    Entity boss = NO_ENTITY;
    JOIN (entity, &world->kinds, &world->healths, &world->positions)
        if (actor_of(&world->kinds, entity)->fighter.boss && !is_friendly(frame, entity) &&
            entity_is_older(entity, boss) &&
            box_overlaps(frame->in_sight, (Circle){*positions_at(&world->positions, entity), 20}))
            boss = entity;
    if (entity_is(boss, NO_ENTITY))
        return;
    const ActorRules *actor = actor_of(&world->kinds, boss);
    Canvas *canvas = frame->raster.canvas;
    const int width = canvas->columns / 3;
    Line line = {canvas, (canvas->columns - width - (int)utf8_length(actor->name) - 4) / 2, 1,
                 canvas->columns};
    line_add(&line, ink((Colour)actor->look.colour, STYLE_BOLD), " %s ", actor->name);
    line_add_bar(&line, healths_at(&world->healths, boss), 0, width, (Colour)actor->look.colour);
}

void draw_status(const Frame *frame) {
    Canvas *canvas = frame->raster.canvas;
    Line line = {canvas, 0, 0, canvas->columns};
    add_hero(&line, frame);
    add_progress(&line, frame);
    if (healths_has(&frame->world->healths, frame->hero))
        draw_score(&line, &frame->world->scores[frame->viewer], &frame->world->rules->game);
    draw_boss(frame);
}

void draw_bottom_line(const Frame *frame) {
    enum { ROOM_FOR_TICK = 12 };
    const Look *look = frame->look;
    Canvas *canvas = frame->raster.canvas;
    Line line = {canvas, 0, canvas->rows - 1,
                 canvas->columns - (look->show_tick ? ROOM_FOR_TICK : 0)};
    const Ink pen = ink(COLOUR_PLAIN, 0);
    if (look->message) {
        canvas_text(canvas, 0, line.row, look->message, ink(COLOUR_PLAIN, STYLE_BOLD));
        return;
    }
    line_add(&line, pen, "%s: %s", look->steering ? "steer" : "hold", look->keys.move);
    if (look->steering)
        line_add(&line, pen, "  %s stop", look->keys.stop);
    line_add(&line, pen, "  %s swing", look->keys.attack);
    if (world_hero_rules(frame->world, frame->viewer)->dash.animation != NONE)
        line_add(&line, pen, "  %s dash", look->keys.dash);
    line_add(&line, pen, "  ? help");
    line_add(&line, pen, "  p pause");
}

void draw_tick(Canvas *canvas, int64_t tick) {
    char text[32];
    const int width = snprintf(text, sizeof text, " tick %" PRId64, tick);
    canvas_text(canvas, canvas->columns - width, canvas->rows - 1, text, ink(COLOUR_PLAIN, 0));
}
