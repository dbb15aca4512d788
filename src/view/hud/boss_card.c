// A boss's name card, and the line that it says as it comes.
#include <stdio.h>
#include <string.h>

#include "view/hud/banner.h"
#include "view/layers.h"

void quote_speech(char quote[QUOTE_SIZE], const Frame *frame, int width) {
    const Rules *rules = frame->world->rules;
    const LineRules *line = &rules->lines[frame->speech->line];
    snprintf(quote, QUOTE_SIZE, "%s: \"%s\"", actor_title(&rules->actors[line->speaker]),
             line->text);
    if (canvas_text_width(frame->raster.canvas, quote) > width)
        snprintf(quote, QUOTE_SIZE, "\"%s\"", line->text);
}

// In shorter rows, if that is what it takes to find room among the fighters. It may end up beside
// the hero, so the speaker, unless NULL, is named in the row above it or else below.
static void draw_speech(const Frame *frame, int row, const char *speaker) {
    const int columns = frame->raster.canvas->columns;
    char quote[QUOTE_SIZE];
    quote_speech(quote, frame, 0);
    for (int parts = 1; parts <= 4; parts++) {
        const int width = (columns - 4) / parts;
        const Spot size = caption_size(frame, width, quote);
        Area box = area_under((Spot){columns / 2, row}, size);
        if (!label_place(frame, &box, REACH_ANYWHERE))
            continue;
        caption_write(frame, box, width, quote, on_panel(COLOUR_YELLOW, STYLE_BOLD));
        const Spot reach = {size.column / 2, 0};
        const int middle = box.least.column + reach.column;
        const Ink pen = on_panel(COLOUR_PLAIN, STYLE_BOLD);
        if (speaker && !draw_label(frame, (Spot){middle, box.least.row - 1}, reach, speaker, pen))
            draw_label(frame, (Spot){middle, box.most.row}, reach, speaker, pen);
        return;
    }
}

// A boss's name card: large letters, and under them its whole title and what it says.
typedef struct {
    Lettering name;
    const char *title;
    int top, height;
} Card;

// It is in the half of the screen that the boss is not in.
static Card card_of(const Frame *frame) {
    const Canvas *canvas = frame->raster.canvas;
    const BossIntro *intro = &frame->effects->boss_intro;
    const Rules *rules = frame->world->rules;
    const ActorRules *boss = &rules->actors[intro->actor];
    const Tint tint = actor_ink(boss).foreground;
    // A stand-in's own name ends in a weapon's.
    const char *own = rules->actors[actor_original(intro->actor, rules)].name;
    const char *title = actor_title(boss), *last_space = strrchr(own, ' ');
    // The large letters have the longest that fits.
    const char *const words[] = {title, own, last_space ? last_space + 1 : own};
    Lettering name = {NULL, (Colour)boss->look.colour, tint_lighter(tint, 0.6F),
                      tint_darker(tint, 0.8F), .rows_under = 2};
    int height = 0;
    for (size_t i = 0; i < COUNT_OF(words) && height == 0; i++) {
        name.word = words[i];
        height = banner_height(&name, canvas, canvas->rows / 4);
    }
    const bool is_above = raster_spot(&frame->raster, intro->body.centre).row < canvas->rows / 2;
    return (Card){name, title, is_above ? canvas->rows - 4 - height : 3, height};
}

Rows draw_card(const Frame *frame) {
    const Card card = card_of(frame);
    banner_draw(&card.name, frame->raster.canvas, card.top, card.height);
    return card.height == 0 ? (Rows){0}
                            : (Rows){.first = card.top - frame->theme->inset,
                                     .end = card.top + card.height + card.name.rows_under};
}

void draw_card_title(const Frame *frame) {
    const Card card = card_of(frame);
    const Spot spot = {frame->raster.canvas->columns / 2,
                       card.top + card.height + !frame->speech->is_on_card};
    draw_label(frame, spot, REACH_ANYWHERE, card.title,
               (Ink){COLOUR_PLAIN, STYLE_BOLD, NO_TINT, TINT_BLACK});
    if (frame->speech->is_on_card)
        draw_speech(frame, spot.row + 1, NULL);
}

void draw_bare_card(const Frame *frame) {
    const Rules *rules = frame->world->rules;
    draw_speech(frame, raster_spot(&frame->raster, vec(0, 0)).row,
                actor_title(&rules->actors[rules->lines[frame->speech->line].speaker]));
}
