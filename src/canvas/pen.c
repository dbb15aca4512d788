#include "canvas/pen.h"

enum { BLACK, RED, GREEN, YELLOW, MAGENTA = 5, CYAN };

// The basic blue is lost on black, and cyan is the hero's.
static const int basic_shades[COLOUR_COUNT] = {
    [COLOUR_PLAIN] = TERMINALS_OWN, [COLOUR_GREY] = TERMINALS_OWN, [COLOUR_RED] = RED,
    [COLOUR_ORANGE] = RED,          [COLOUR_YELLOW] = YELLOW,      [COLOUR_GREEN] = GREEN,
    [COLOUR_CYAN] = CYAN,           [COLOUR_BLUE] = TERMINALS_OWN, [COLOUR_MAGENTA] = MAGENTA,
};

// The lowest numbers are the palette's, so a pure blue gets the least green there is.
static int number_of(Tint tint, ColourDepth depth) {
    const int rgb = (int)tint_rgb(tint);
    if (depth != DEPTH_DIRECT)
        return tint_index(tint);
    return rgb < FIRST_DIRECT_COLOUR ? rgb + FIRST_DIRECT_COLOUR : rgb;
}

Pen pen_from_ink(Ink ink, ColourDepth depth) {
    Pen pen = {TERMINALS_OWN, TERMINALS_OWN, ink.style & STYLE_BOLD, ink.style & STYLE_REVERSE};
    if (depth >= DEPTH_256 && ink.background != NO_TINT) {
        pen.foreground = number_of(ink.foreground, depth);
        pen.background = number_of(ink.background, depth);
    } else if (depth >= DEPTH_256) {
        pen.foreground = colour_shade((Colour)ink.colour);
    } else if (depth == DEPTH_8) {
        pen.foreground = basic_shades[ink.colour];
        // These three are pale against white, and paler still where bold picks the bright shade.
        const bool is_pale =
            pen.foreground == GREEN || pen.foreground == YELLOW || pen.foreground == CYAN;
        pen.bold &= !is_pale;
        pen.background = is_pale && pen.reverse ? BLACK : TERMINALS_OWN;
    }
    return pen;
}

// Each parameter is followed by a semicolon, since mosh ignores the form with colons. The last one
// of a sequence is then turned into its final byte.
static void add_parameter(Bytes *out, int number) {
    if (number >= 100)
        bytes_push(out, (char)('0' + number / 100));
    if (number >= 10)
        bytes_push(out, (char)('0' + number / 10 % 10));
    bytes_push(out, (char)('0' + number % 10));
    bytes_push(out, ';');
}

static void end_sequence(Bytes *out) {
    if (!out->failed)
        out->items[out->count - 1] = 'm';
}

// `black` is the parameter of the first basic colour: 30 for the foreground, 40 for the background.
static void add_colour(Bytes *out, int black, int colour, SgrSpelling spelling) {
    enum { EXTENDED = 8, OWN = 9, BY_RGB = 2, BY_INDEX = 5 };
    if (spelling == SGR_REGULAR && !out->failed && out->items[out->count - 1] == ';') {
        end_sequence(out);
        bytes_add(out, "\033[");
    }
    if (colour == TERMINALS_OWN || (colour < 8 && spelling == SGR_SHORT)) {
        add_parameter(out, black + (colour == TERMINALS_OWN ? OWN : colour));
        return;
    }
    const bool is_direct = colour >= FIRST_DIRECT_COLOUR;
    add_parameter(out, black + EXTENDED);
    add_parameter(out, is_direct ? BY_RGB : BY_INDEX);
    for (int shift = is_direct ? 16 : 0; shift >= 0; shift -= 8)
        add_parameter(out, colour >> shift & 0xFF);
}

// A VT100 cannot turn one style off, but then it has no colour to lose by a reset.
static bool is_best_reset(Pen from, Pen to, SgrSpelling spelling) {
    if (spelling == SGR_REGULAR)
        return from.bold != to.bold || from.reverse != to.reverse || pen_is(to, PLAIN_PEN);
    const bool loses = (from.bold && !to.bold) || (from.reverse && !to.reverse) ||
                       (from.foreground != TERMINALS_OWN && to.foreground == TERMINALS_OWN) ||
                       (from.background != TERMINALS_OWN && to.background == TERMINALS_OWN);
    const bool keeps = (to.foreground != TERMINALS_OWN && to.foreground == from.foreground) ||
                       (to.background != TERMINALS_OWN && to.background == from.background);
    return loses && !keeps;
}

void pen_change(Pen *current, Pen wanted, SgrSpelling spelling, Bytes *out) {
    if (pen_is(*current, wanted))
        return;
    bytes_add(out, "\033[");
    if (is_best_reset(*current, wanted, spelling)) {
        add_parameter(out, 0);
        *current = PLAIN_PEN;
    }
    if (wanted.bold != current->bold)
        add_parameter(out, wanted.bold ? 1 : 22);
    if (wanted.reverse != current->reverse)
        add_parameter(out, wanted.reverse ? 7 : 27);
    if (wanted.foreground != current->foreground)
        add_colour(out, 30, wanted.foreground, spelling);
    if (wanted.background != current->background)
        add_colour(out, 40, wanted.background, spelling);
    end_sequence(out);
    *current = wanted;
}
