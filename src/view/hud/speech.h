// What a boss says as it comes. The view is told each boss's line before the game, and shows it
// once.
#ifndef KIRIMAI_VIEW_HUD_SPEECH_H
#define KIRIMAI_VIEW_HUD_SPEECH_H

#include "view/world/boss_intro.h"

// All zeros is a game in which nobody speaks.
typedef struct {
    uint8_t lines[MAX_ACTORS]; // what each actor is still to say, or NONE
    int line;                  // the latest that was said...
    int ticks;                 // ...and how much longer it takes to read
    bool is_on_card;           // and not where hints show
    bool is_awaited;           // the game stands still for it
} Speech;

_Static_assert(MAX_LINES <= UINT8_MAX + 1, "a byte holds a line's place");

// Once after each tick, when the intro has advanced.
void speech_advance(Speech *speech, const BossIntro *intro, const Rules *rules);
// Whether the last tick began a line.
bool speech_is_new(const Speech *speech, const Rules *rules);

#endif
