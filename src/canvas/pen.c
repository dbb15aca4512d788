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

Paint paint_from_ink(Ink ink, ColourDepth depth) {
    Paint paint = {TERMINALS_OWN, TERMINALS_OWN, ink.style & STYLE_BOLD, ink.style & STYLE_REVERSE};
    if (depth >= DEPTH_256 && ink.background != NO_TINT) {
        paint.foreground = number_of(ink.foreground, depth);
        paint.background = number_of(ink.background, depth);
    } else if (depth >= DEPTH_256) {
        paint.foreground = colour_shade((Colour)ink.colour);
    } else if (depth == DEPTH_8) {
        paint.foreground = basic_shades[ink.colour];
        // These three are pale against white, and paler still where bold picks the bright shade.
        const bool is_pale =
            paint.foreground == GREEN || paint.foreground == YELLOW || paint.foreground == CYAN;
        paint.bold &= !is_pale;
        paint.background = is_pale && paint.reverse ? BLACK : TERMINALS_OWN;
    }
    return paint;
}
