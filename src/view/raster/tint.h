// Arithmetic on the colours of the lit look, in both of their palettes.
#ifndef KIRIMAI_VIEW_RASTER_TINT_H
#define KIRIMAI_VIEW_RASTER_TINT_H

#include "canvas/canvas.h"

#define TINT_WHITE TINT(0xFFFFFF, 231)
#define TINT_BLACK TINT(0x08080C, 16)
// Behind the status line, a menu, or words on the floor.
#define TINT_PANEL TINT(0x12121C, 233)
#define TINT_GOLD TINT(0xF5C451, 221)

// A warning has these tints: while it would miss the hero, its filled part then, while it would
// hit, the filled part of the next to hit, and its arrowheads.
#define TINT_WARNING TINT(0x8E2F36, 88)
#define TINT_WARNING_FILLED TINT(0xA0363A, 88)
#define TINT_AIMED TINT(0xC83228, 160)
#define TINT_NEXT TINT(0xFF6624, 202)
#define TINT_DANGER TINT(0xFFC0A0, 223)
// Among 256 colours, all ground that can be walked on. The next grey is too near the darkest red.
enum { FLOOR_INDEX = 233 };

uint32_t rgb_mix(uint32_t from, uint32_t to, float share);
uint32_t rgb_scaled(uint32_t rgb, float factor);
// The 24-bit value of one of the 256 colours, from 16 up.
uint32_t rgb_of_index(int index);
// Relative luminance, from 0 to 1, to within 0.002.
float rgb_luminance(uint32_t rgb);
// Darkened, if need be, until a warning has a contrast of 1.3 on it for every kind of colour
// vision.
uint32_t rgb_as_ground(uint32_t rgb);

// Among 256 colours it keeps its hue, where the nearest colour might be a grey.
Tint tint_vivid(uint32_t rgb);
// Among 256 colours it is a grey, since they have no hue that is dark enough for a floor.
Tint tint_dull(uint32_t rgb);
Tint tint_darker(Tint tint, float factor);
Tint tint_lighter(Tint tint, float share);
// Whether it is the ground of a warning.
bool tint_is_red(Tint tint);
// Dark enough to carry any thin character. A floor is so already, and a warning stays one.
Tint tint_shaded(Tint tint);
// The same hue, with a luminance between the two in both palettes.
Tint tint_between(Tint tint, float least, float most);
// `over` laid thinly on `under`. Among 256 colours there is no mixing: the index of `over` shows,
// unless it is 0 or a lighter hue is there already. It never adds enough light to count as a flash.
Tint tint_washed(Tint under, Tint over, float opacity);

static inline Tint ink_tint(Ink pen) {
    return pen.foreground ? pen.foreground : colour_tint((Colour)pen.colour);
}

// An ink whose tint in the lit look is not that of its colour.
static inline Ink tinted(Colour colour, int style, Tint tint) {
    return (Ink){(uint8_t)colour, (uint8_t)style, tint, NO_TINT};
}

static inline Ink on_panel(Colour colour, int style) {
    return (Ink){(uint8_t)colour, (uint8_t)style, NO_TINT, TINT_PANEL};
}

#endif
