// The cue, which tells a player when to guard or to dash. The view draws it and the bot `novice`
// acts on it. No system reads it.
//
// It lights only if the button, pressed one reaction and one round trip later, would stop the next
// blow on the hero, were nobody's buttons to change. It aims at the middle of the ticks on which a
// press would do so. It stays lit until the blow has landed, will miss or can no longer be stopped.
// A hero whose guard cannot parry has no cue.
#ifndef KIRIMAI_GAME_QUERIES_CUE_H
#define KIRIMAI_GAME_QUERIES_CUE_H

#include "game/queries/opening.h"

enum {
    USUAL_REACTION = 16, // in ticks
    CLOSING_TICKS = 30,  // for which the closing motion lasts
    CUE_INTERVAL = 20,   // it lights at most once in so many ticks
    CUE_RUN_UP = 300,    // to follow so many ticks shows what following the whole game would
};

// All zeros is dark, and it can be copied by assignment.
typedef struct {
    Answer answer; // what it asks for, or none while nothing of it shows
    bool is_lit;   // its word shows
    float closed;  // how far its motion has come: 1 at the best moment to press, and after it

    // What it remembers, in ticks of the wave
    int tick, lit_at, shown_at, dark_at;
    uint64_t wave;
    Opening opening;
    TickInput buttons; // that were down at `tick`
    bool is_stale;     // the opening was found for other buttons
    int best;          // the tick to press on
} Cue;

// Call it after each tick. It may also miss ticks, or be taken to another wave or back in time.
// `reaction` and `round_trip` are in ticks. "A reaction later" means that so many ticks pass, and
// the button is down on the next.
void cue_advance(Cue *cue, const World *world, int seat, int reaction, int round_trip);

// Whether it was last advanced to this very tick.
bool cue_is_current(const Cue *cue, const World *world);

static inline bool cue_is_lit_for(const Cue *cue, Answer answer) {
    return cue->is_lit && cue->answer == answer;
}

#endif
