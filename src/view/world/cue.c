// The cue: two marks that close in on the hero and meet it at the best moment to press, the word
// that lights a reaction before that, a flag on the attacker, and "early" or "late" after a guard
// that missed.
//
//      \         /         [[         ]]
//       >   @   <          [     @     ]
//      /         \         [[         ]]
//         PARRY                DASH
#include <stdlib.h>

#include "view/layers.h"

// How the cue for one answer looks.
typedef struct {
    const char *word;
    Colour colour;
    Tint tint;
    const char *left, *right; // the glyphs of its marks: above the middle, in it, and below
    int slant;                // how many columns further out a mark is for each row from the middle
    int arm;                  // how many columns its top and bottom rows reach inwards
} CueStyle;

static const CueStyle styles[] = {
    [ANSWER_PARRY] = {" PARRY ", COLOUR_YELLOW, TINT(0xFFF27A, 227), "\\>/", "/<\\", .slant = 1},
    [ANSWER_DASH] = {" DASH ", COLOUR_CYAN, TINT(0x8CF4FF, 123), "[[[", "]]]", .arm = 1},
};

const char *cue_word(const Frame *frame) {
    return styles[frame->cue.answer].word;
}

// It turns white at the best moment.
Ink cue_ink(const Frame *frame) {
    const CueStyle *style = &styles[frame->cue.answer];
    const bool is_due = frame->cue.closed >= 1;
    return tinted(is_due ? COLOUR_PLAIN : style->colour, STYLE_BOLD | STYLE_REVERSE,
                  is_due ? TINT_WHITE : style->tint);
}

// A plate stands out from the strokes that figures are made of, but would hide a warning.
static void put_mark(const Raster *raster, Spot spot, char glyph, Ink pen) {
    if (!raster_holds(raster, spot) || raster_layer_at(raster, spot) >= LAYER_SOLID)
        return;
    if (raster_layer_at(raster, spot) > LAYER_FLOOR)
        pen.style = STYLE_BOLD;
    raster_put(raster, spot, (uint32_t)glyph, pen);
}

// They pass behind fighters and solid things.
static void draw_marks(const Frame *frame, Spot centre, Spot reach) {
    const float travel = float_max(56 / frame->raster.unit, 8); // in columns
    const CueStyle *style = &styles[frame->cue.answer];
    // Rounded up, so that they touch the hero at the best moment and no sooner.
    const int gap = -float_floor((frame->cue.closed - 1) * travel);
    const Ink pen = cue_ink(frame);
    for (int row = -reach.row; row <= reach.row; row++) {
        const int out = reach.column + gap + style->slant * abs(row);
        const int part = 1 + (row > 0) - (row < 0);
        for (int across = out - (abs(row) == reach.row ? style->arm : 0); across <= out; across++) {
            put_mark(&frame->raster, (Spot){centre.column - across, centre.row + row},
                     style->left[part], pen);
            put_mark(&frame->raster, (Spot){centre.column + across, centre.row + row},
                     style->right[part], pen);
        }
    }
}

Entity cue_attacker(const Frame *frame) {
    const Opening *opening = &frame->cue.opening;
    return views_has(&frame->world->views, opening->attacker) ? opening->attacker : opening->owner;
}

// It is on the attacker's own chest, since in a heap a sign above it could be anyone's.
void draw_attacker_flag(const Frame *frame) {
    const Entity attacker = frame->flagged;
    const CharacterView *view = views_find(&frame->world->views, attacker);
    if (!view)
        return;
    const Ink pen = frame->cue.answer != ANSWER_NONE
                        ? cue_ink(frame)
                        : tinted(COLOUR_RED, STYLE_BOLD | STYLE_REVERSE, TINT(0xFF8C50, 209));
    const Spot spot = raster_spot(&frame->raster, view->position);
    raster_put(&frame->raster, spot, (uint32_t)view->glyph, pen);
    for (int side = -1; side <= 1; side += 2) {
        const Spot beside = {spot.column + side, spot.row};
        if (raster_holds(&frame->raster, beside) &&
            raster_layer_at(&frame->raster, beside) < LAYER_WORDS)
            raster_put(&frame->raster, beside, '!', pen);
    }
}

// The words are under the hero's feet if they can be read there, and else as near as they can be.
void draw_cue(const Frame *frame) {
    enum { MOST_ROWS = 8 };
    const Body body = body_in(frame, frame->hero);
    const Spot centre = raster_spot(&frame->raster, body.circle.centre);
    const Spot reach = {float_round(body.radius / frame->raster.unit) + 2,
                        int_clamp(centre.row - spot_above(frame, &body).row, 2, MOST_ROWS)},
               below = {centre.column, centre.row + reach.row};
    if (frame->cue.answer != ANSWER_NONE)
        draw_marks(frame, centre, (Spot){reach.column, reach.row - 1});
    if (frame->cue.is_lit)
        draw_label(frame, below, REACH_ANYWHERE, cue_word(frame), cue_ink(frame));
    if (frame->miss != MISS_NONE)
        draw_label(frame, below, REACH_ANYWHERE, frame->miss == MISS_EARLY ? " early " : " late ",
                   tinted(COLOUR_ORANGE, STYLE_BOLD, TINT(0xFFB46A, 215)));
}
