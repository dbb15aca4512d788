#include "term/input/glyph_probe.h"

#include "base/text.h"
#include "term/input/sequences.h"

// One from each range that a set draws with, since terminals give widths by range.
static const char *const samples[] = {
    [GLYPHS_BLOCKS] = "─█▒▚", [GLYPHS_SEXTANTS] = "\U0001FB00\U0001FB3B"};

static bool is_narrow(const char *sample) {
    while (*sample)
        if (character_width(utf8_next(&sample)) != 1)
            return false;
    return true;
}

GlyphProbe glyph_probe_start(void) {
    GlyphProbe probe = {0};
    while (probe.wanted < GLYPHS_SEXTANTS && is_narrow(samples[probe.wanted + 1]))
        probe.wanted++;
    return probe;
}

bool glyph_probe_ask(GlyphProbe *probe, Bytes *out) {
    const bool asks = probe->asked < probe->wanted;
    while (probe->asked < probe->wanted) {
        bytes_add(out, SAVE_CURSOR CSI "H");
        bytes_add(out, samples[++probe->asked]);
        bytes_add(out, ASK_CURSOR RESTORE_CURSOR);
    }
    return asks;
}

void glyph_probe_answered(GlyphProbe *probe, uint32_t column) {
    if (probe->answered == probe->asked) // F3 with a modifier looks the same.
        return;
    const Glyphs set = ++probe->answered;
    if (probe->finest + 1 == set && column == utf8_length(samples[set]) + 1)
        probe->finest = set;
}
