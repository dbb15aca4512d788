// Finds which glyph sets a terminal draws one cell wide, by writing a sample of each and asking
// where the cursor is. A terminal that is set up for East Asian text makes blocks two cells wide.
#ifndef KIRIMAI_TERM_INPUT_GLYPH_PROBE_H
#define KIRIMAI_TERM_INPUT_GLYPH_PROBE_H

#include "base/bytes.h"
#include "canvas/look.h"

// All zeros asks nothing, and knows only of ASCII.
typedef struct {
    Glyphs wanted, asked, answered; // the last set that has come so far, in each step
    Glyphs finest;                  // that fits; each set also has the glyphs of those before it
} GlyphProbe;

// It wants the sets that the locale knows to be one cell wide.
GlyphProbe glyph_probe_start(void);
// Adds the questions, which spoil the top row. Returns whether there were any left to ask.
bool glyph_probe_ask(GlyphProbe *probe, Bytes *out);
// Takes a cursor report, whose column counts from 1.
void glyph_probe_answered(GlyphProbe *probe, uint32_t column);

static inline bool glyph_probe_is_done(const GlyphProbe *probe) {
    return probe->answered == probe->wanted;
}

#endif
