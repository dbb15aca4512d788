#include "view/raster/tint.h"

#include "base/scalar.h"

// From 16 the 256 colours are a cube of six levels each of red, green and blue. Then come greys.
enum { CUBE = 16, GREYS = 232, GREY_COUNT = 24 };

typedef struct {
    int red, green, blue;
} Channels;

static Channels channels_of(uint32_t rgb) {
    return (Channels){(int)(rgb >> 16 & 255), (int)(rgb >> 8 & 255), (int)(rgb & 255)};
}

static uint32_t rgb_of(int red, int green, int blue) {
    return (uint32_t)(int_clamp(red, 0, 255) << 16 | int_clamp(green, 0, 255) << 8 |
                      int_clamp(blue, 0, 255));
}

uint32_t rgb_mix(uint32_t from, uint32_t to, float share) {
    const Channels a = channels_of(from), b = channels_of(to);
    const int part = (int)(share * 256);
    return rgb_of(a.red + (b.red - a.red) * part / 256, a.green + (b.green - a.green) * part / 256,
                  a.blue + (b.blue - a.blue) * part / 256);
}

uint32_t rgb_scaled(uint32_t rgb, float factor) {
    return rgb_mix(0, rgb, factor);
}

static int value_of_level(int level) {
    return level == 0 ? 0 : 55 + 40 * level;
}

uint32_t rgb_of_index(int index) {
    const int grey = 8 + 10 * (index - GREYS), cube = index - CUBE;
    return index >= GREYS ? rgb_of(grey, grey, grey)
                          : rgb_of(value_of_level(cube / 36), value_of_level(cube / 6 % 6),
                                   value_of_level(cube % 6));
}

// A cubic that follows the curve of sRGB.
static float linear(int channel) {
    const float x = (float)channel / 255;
    return x * (x * (x * 0.305306F + 0.682171F) + 0.012523F);
}

float rgb_luminance(uint32_t rgb) {
    const Channels c = channels_of(rgb);
    return 0.2126F * linear(c.red) + 0.7152F * linear(c.green) + 0.0722F * linear(c.blue);
}

// Each weight is the most that its primary has in normal vision or in the protanopia, deuteranopia
// or tritanopia of Machado, Oliveira and Fernandes (2009).
static float highest_luminance(uint32_t rgb) {
    const Channels c = channels_of(rgb);
    return 0.28F * linear(c.red) + 0.79F * linear(c.green) + 0.15F * linear(c.blue);
}

static uint32_t rgb_at_most(uint32_t rgb, float most) {
    while (highest_luminance(rgb) > most)
        rgb = rgb_scaled(rgb, 0.94F);
    return rgb;
}

// To a protanope, TINT_WARNING has a luminance of 0.056.
uint32_t rgb_as_ground(uint32_t rgb) {
    return rgb_at_most(rgb, 0.028F);
}

Tint tint_dull(uint32_t rgb) {
    const Channels c = channels_of(rgb);
    const int grey = (3 * c.red + 6 * c.green + c.blue) / 10;
    return TINT(rgb & 0xFFFFFF, GREYS + int_clamp((grey - 3) / 10, 0, GREY_COUNT - 1));
}

// The cube has no level between 0 and 95. A weak channel of a dark colour goes down to 0 and the
// strongest goes up to 95, so that the hue survives.
static int level_of(int value, int strongest) {
    if (value >= 115)
        return (value - 35) / 40;
    return value * 10 >= int_min(strongest * 7, 700);
}

Tint tint_vivid(uint32_t rgb) {
    const Channels c = channels_of(rgb);
    const int most = int_max(c.red, int_max(c.green, c.blue)),
              least = int_min(c.red, int_min(c.green, c.blue));
    if (most < 40 || most - least < int_min(most / 4, 30))
        return tint_dull(rgb);
    return TINT(rgb & 0xFFFFFF, CUBE + 36 * level_of(c.red, most) + 6 * level_of(c.green, most) +
                                    level_of(c.blue, most));
}

Tint tint_darker(Tint tint, float factor) {
    return tint_vivid(rgb_scaled(tint, factor));
}

Tint tint_lighter(Tint tint, float share) {
    return tint_vivid(rgb_mix(tint, 0xFFFFFF, share));
}

bool tint_is_red(Tint tint) {
    return tint == TINT_WARNING || tint == TINT_WARNING_FILLED || tint == TINT_AIMED ||
           tint == TINT_NEXT;
}

Tint tint_shaded(Tint tint) {
    enum { FLOOR = 56 };
    const Channels c = channels_of(tint);
    const int most = int_max(c.red, int_max(c.green, c.blue));
    if (tint_is_red(tint))
        return tint == TINT_NEXT ? TINT_AIMED : tint;
    return most <= FLOOR ? tint : TINT(rgb_scaled(tint, (float)FLOOR / (float)most), FLOOR_INDEX);
}

static uint32_t rgb_nudged(uint32_t rgb, float luminance, float least) {
    const Channels c = channels_of(rgb);
    const int most = int_max(c.red, int_max(c.green, c.blue));
    // White is added only once the colour is as bright as it can be without.
    return luminance >= least         ? rgb_scaled(rgb, 0.95F)
           : most >= 60 && most < 235 ? rgb_scaled(rgb, 1.08F)
                                      : rgb_mix(rgb, 0xFFFFFF, 0.07F);
}

Tint tint_between(Tint tint, float least, float most) {
    enum { MOST_STEPS = 60 };
    uint32_t rgb = tint_rgb(tint);
    for (int step = 0; step < MOST_STEPS; step++) {
        const float luminance = rgb_luminance(rgb);
        if (luminance >= least && luminance <= most)
            break;
        rgb = rgb_nudged(rgb, luminance, least);
    }
    int index = tint_index(tint);
    uint32_t trial = rgb;
    for (int step = 0; step < MOST_STEPS; step++) {
        const float luminance = rgb_luminance(rgb_of_index(index));
        if (luminance >= least && luminance <= most)
            break;
        trial = step == 0 ? rgb : rgb_nudged(trial, luminance, least);
        index = tint_index(tint_vivid(trial));
    }
    return TINT(rgb, index);
}

// WCAG 2 counts a change of 0.1 in luminance as half of a flash.
Tint tint_washed(Tint under, Tint over, float opacity) {
    enum { LIGHTEST_GREY = 238 };
    const float most = 0.095F;
    const int old = tint_index(under);
    int new = tint_index(over);
    if (new != 0 && rgb_luminance(rgb_of_index(new)) > most)
        new = tint_index(tint_vivid(rgb_at_most(tint_rgb(over), most)));
    if (new != 0 && rgb_luminance(rgb_of_index(new)) > most)
        new = LIGHTEST_GREY;
    const bool stays = new == 0 || (old < GREYS && rgb_luminance(rgb_of_index(old)) >
                                                       rgb_luminance(rgb_of_index(new)));
    return TINT(
        rgb_at_most(rgb_mix(under, over, opacity), float_max(most, highest_luminance(under))),
        stays ? old : new);
}
