// The bottom line: the keys or a message, the build, and under --step the tick.
#include <inttypes.h>
#include <stdio.h>

#include "game/game.h"
#include "view/layers.h"

static void add_key(Line *line, const Frame *frame, const char *key, const char *action) {
    if (line->column + canvas_text_width(line->canvas, key) + (int)strlen(action) + 3 > line->end)
        return;
    line_add(line, ink(COLOUR_PLAIN, 0), "  %s", key);
    line_add(line, by_look(frame, ink(COLOUR_PLAIN, 0), ink(COLOUR_GREY, 0)), " %s", action);
}

static void add_keys(Line *line, const Frame *frame) {
    const Look *look = frame->look;
    const ActorRules *hero = world_hero_rules(frame->world, frame->viewer);
    line_add(line, by_look(frame, ink(COLOUR_PLAIN, 0), ink(COLOUR_GREY, 0)),
             "%s%s: ", look->lit ? " " : "",
             look->mouse      ? "walk"
             : look->steering ? "steer"
                              : "hold");
    line_add(line, ink(COLOUR_PLAIN, 0), "%s", look->mouse ? "mouse" : look->keys.move);
    if (look->steering && !look->mouse)
        add_key(line, frame, look->keys.stop, "stop");
    add_key(line, frame, look->mouse ? "left" : look->keys.attack, "swing");
    if (hero->dash.animation != NONE)
        add_key(line, frame, look->mouse ? "right" : look->keys.dash, "dash");
    if (hero->animator.guard != NONE)
        add_key(line, frame, look->mouse ? "middle" : look->keys.guard, "guard");
    add_key(line, frame, "?", "help");
    add_key(line, frame, "p", "pause");
}

// Returns its width. With no line, it only measures.
static int add_build(Line *line, const Frame *frame, bool named) {
    const Rules *rules = frame->world->rules;
    int width = 0;
    for (int i = 0; i < rules->upgrade_count; i++) {
        if (frame->world->loadouts[frame->viewer].times[i] == 0)
            continue;
        const Sign sign = upgrade_sign(rules, i);
        const char *name = named ? rules->upgrades[i].label : "";
        width += 1 + (named ? 3 + canvas_text_width(frame->raster.canvas, name) : 0);
        if (line)
            line_add(line, ink(sign.colour, STYLE_BOLD), "%c", sign.glyph);
        if (line && named)
            line_add(line, ink(COLOUR_GREY, 0), " %s  ", name);
    }
    return width;
}

void draw_bottom_line(const Frame *frame) {
    enum { ROOM_FOR_TICK = 12, ROOM_FOR_KEYS = 58 };
    const Look *look = frame->look;
    Line line = line_begin(frame->raster.canvas, frame->raster.canvas->rows - 1);
    line.end -= look->show_tick ? ROOM_FOR_TICK : 0;
    if (look->message) {
        canvas_text(line.canvas, look->lit, line.row, look->message, ink(COLOUR_PLAIN, STYLE_BOLD));
        return;
    }
    if (look->backdrop)
        return;
    const bool named = add_build(NULL, frame, true) + ROOM_FOR_KEYS + 12 < line.end;
    const int width =
        look->lit ? int_min(add_build(NULL, frame, named), line.end / 2 + 40 * named) : 0;
    Line build = {line.canvas, line.end - width - !named, line.row, line.end};
    if (width > 0) {
        line.end = build.column - 1;
        add_build(&build, frame, named);
    }
    add_keys(&line, frame);
}

void draw_tick(Canvas *canvas, Outcome outcome, int64_t tick) {
    char text[48];
    const bool ended = outcome != OUTCOME_RUNNING;
    const int width = snprintf(text, sizeof text, "%s%s tick %" PRId64, ended ? "  " : "",
                               ended ? outcome_names[outcome] : "", tick);
    canvas_text(canvas, canvas->columns - width, canvas->rows - 1, text, on_panel(COLOUR_PLAIN, 0));
}
