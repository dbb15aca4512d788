// The bottom line: the keys or a message, the build, and under --step the tick.
#include <inttypes.h>
#include <stdio.h>

#include "game/game.h"
#include "view/layers.h"

static void add_key(Line *line, const Frame *frame, const char *key, const char *action) {
    if (line->column + canvas_text_width(line->canvas, key) + (int)strlen(action) + 3 > line->end)
        return;
    line->column += 2;
    line_add_text(line, ink(COLOUR_PLAIN, 0), key);
    line->column++;
    line_add_text(line, by_look(frame, ink(COLOUR_PLAIN, 0), ink(COLOUR_GREY, 0)), action);
}

static void add_keys(Line *line, const Frame *frame) {
    const Look *look = frame->look;
    const ActorRules *hero = world_hero_rules(frame->world, frame->viewer);
    line->column += look->lit;
    line_add_text(line, by_look(frame, ink(COLOUR_PLAIN, 0), ink(COLOUR_GREY, 0)),
                  look->mouse      ? "walk: "
                  : look->steering ? "steer: "
                                   : "hold: ");
    line_add_text(line, ink(COLOUR_PLAIN, 0), look->mouse ? "mouse" : look->keys.move);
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

// Each upgrade's icon and name. Returns their width. With no line, it only measures.
static int add_names(Line *line, const Frame *frame) {
    const Rules *rules = frame->world->rules;
    int width = 0;
    for (int i = 0; i < rules->upgrade_count; i++) {
        if (frame->world->loadouts[frame->viewer].times[i] == 0)
            continue;
        const Sign sign = upgrade_sign(rules, i);
        const UpgradeRules *upgrade = &rules->upgrades[i];
        const char *name = upgrade_label(upgrade);
        width += 4 + canvas_text_width(frame->raster.canvas, name);
        if (line) {
            line_add(line, ink(sign.colour, STYLE_BOLD), "%c", sign.glyph);
            line_add(line, ink(COLOUR_GREY, 0), " %s  ", name);
        }
    }
    return width;
}

// At the end of the line, which it shortens. Without room for their names, upgrades are counted.
static void add_build(Line *line, const Frame *frame) {
    enum { ROOM_FOR_KEYS = 70 };
    int count = 0;
    for (int i = 0; i < frame->world->rules->upgrade_count; i++)
        count += frame->world->loadouts[frame->viewer].times[i];
    if (count == 0)
        return;
    char text[32];
    const int names = add_names(NULL, frame),
              length = snprintf(text, sizeof text, "%d upgrade%s ", count, count > 1 ? "s" : "");
    const bool named = names + ROOM_FOR_KEYS < line->end;
    Line build = {line->canvas, line->end - (named ? names : length), line->row, line->end};
    line->end = build.column - 1;
    if (named)
        add_names(&build, frame);
    else
        line_add_text(&build, tinted(COLOUR_YELLOW, 0, TINT_GOLD), text);
}

void draw_bottom_line(const Frame *frame) {
    enum { ROOM_FOR_TICK = 12 };
    const Look *look = frame->look;
    Line line = line_begin(frame->raster.canvas, frame->raster.canvas->rows - 1);
    line.end -= look->show_tick ? ROOM_FOR_TICK : 0;
    if (look->message) {
        canvas_text(line.canvas, look->lit, line.row, look->message, ink(COLOUR_PLAIN, STYLE_BOLD));
        return;
    }
    if (look->backdrop)
        return;
    if (look->lit)
        add_build(&line, frame);
    add_keys(&line, frame);
}

void draw_tick(Canvas *canvas, Outcome outcome, int64_t tick) {
    char text[48];
    const bool ended = outcome != OUTCOME_RUNNING;
    const int width = snprintf(text, sizeof text, "%s%s tick %" PRId64, ended ? "  " : "",
                               ended ? outcome_names[outcome] : "", tick);
    canvas_text(canvas, canvas->columns - width, canvas->rows - 1, text, on_panel(COLOUR_PLAIN, 0));
}
