// The cue: two marks that close in on the hero and meet it at the best moment to press, the word
// that lights a reaction before that, and "early" or "late" after a guard that missed.
//
//     >           <        [[[       ]]]
//      >         <         [           ]
//       >   @   <          [     @     ]
//      >         <         [           ]
//     >   PARRY   <        [[[ DASH  ]]]
#include <stdlib.h>

#include "view/layers.h"

// How the cue for one answer looks.
typedef struct {
    const char *word;
    Colour colour;
    Tint tint;
    char left, right; // the glyphs of its marks
    int slant;        // how many columns further out a mark is for each row from the middle
    int arm;          // how many columns its top and bottom rows reach inwards
} CueStyle;

static const CueStyle styles[] = {
    [ANSWER_PARRY] = {" PARRY ", COLOUR_YELLOW, TINT(0xFFF27A, 227), '>', '<', .slant = 1},
    [ANSWER_DASH] = {" DASH ", COLOUR_CYAN, TINT(0x8CF4FF, 123), '[', ']', .arm = 2},
};

const char *cue_word(const Frame *frame) {
    return styles[frame->cue.answer].word;
}

Ink cue_ink(const Frame *frame) {
    const CueStyle *style = &styles[frame->cue.answer];
    return tinted(style->colour, STYLE_BOLD | STYLE_REVERSE, style->tint);
}

// A plate stands out from the strokes that figures are made of, but would hide a warning.
static void put_mark(const Raster *raster, Spot spot, char glyph, Ink pen) {
    if (!raster_holds(raster, spot) || raster_layer_at(raster, spot) >= LAYER_SOLID)
        return;
    if (raster_layer_at(raster, spot) > LAYER_FLOOR)
        pen.style = STYLE_BOLD;
    raster_put(raster, spot, (uint32_t)glyph, pen);
}

// They are taller than a fighter, so that the one whom they pass behind does not hide them.
static void draw_marks(const Frame *frame, Spot centre, Spot reach) {
    const float travel = float_max(56 / frame->raster.unit, 8); // in columns
    const CueStyle *style = &styles[frame->cue.answer];
    // Rounded up, so that they touch the hero at the best moment and no sooner.
    const int gap = -float_floor((frame->cue.closed - 1) * travel);
    Ink pen = cue_ink(frame);
    if (gap == 0)
        pen = tinted(COLOUR_PLAIN, pen.style, TINT_WHITE);
    for (int row = -reach.row; row <= reach.row; row++) {
        const int out = reach.column + gap + style->slant * abs(row) + style->arm / 2;
        for (int across = out - (abs(row) == reach.row ? style->arm : 0); across <= out; across++) {
            put_mark(&frame->raster, (Spot){centre.column - across, centre.row + row}, style->left,
                     pen);
            put_mark(&frame->raster, (Spot){centre.column + across, centre.row + row}, style->right,
                     pen);
        }
    }
}

// The words are under the hero's feet if they can be read there, and else as near as they can be.
void draw_cue(const Frame *frame) {
    enum { MOST_ROWS = 8 };
    const Body body = body_in(frame, frame->hero);
    const Spot centre = raster_spot(&frame->raster, body.circle.centre);
    const Spot reach = {float_round(body.radius / frame->raster.unit) + 1,
                        int_clamp(centre.row - spot_above(frame, &body).row, 2, MOST_ROWS)},
               below = {centre.column, centre.row + reach.row};
    if (frame->cue.answer != ANSWER_NONE)
        draw_marks(frame, centre, reach);
    if (frame->cue.is_lit)
        draw_label(frame, below, REACH_ANYWHERE, cue_word(frame), cue_ink(frame));
    if (frame->miss != MISS_NONE)
        draw_label(frame, below, REACH_ANYWHERE, frame->miss == MISS_EARLY ? " early " : " late ",
                   tinted(COLOUR_ORANGE, STYLE_BOLD, TINT(0xFFB46A, 215)));
}
