// The one loop that every screen runs on:
//
//     for (;;) {
//         const Cue cue = loop_next(session, PACE_STILL);
//         if (cue.kind == CUE_DRAW)
//             draw into session->canvas;
//         ...
//     }
//
// A screen is a plain function. It opens another by calling it, and returns on CUE_LEAVE.
#ifndef KIRIMAI_UI_LOOP_H
#define KIRIMAI_UI_LOOP_H

#include "ui/session.h"

typedef enum {
    CUE_KEY,
    CUE_TICK,
    CUE_DRAW,  // the canvas is blank, and is shown at the next call
    CUE_BREAK, // a running game should pause
    CUE_LEAVE, // quit, a signal, a hang-up or a failure; every later cue is the same
} CueKind;

typedef struct {
    CueKind kind;
    Key key;
    const char *reason; // of a break, as a sentence
} Cue;

// Sleeps until the screen has something to do.
Cue loop_next(Session *session, Pace pace);

#endif
