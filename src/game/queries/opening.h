// The next blow on a hero, and the presses that would stop it. Both are found by playing copies of
// the World ahead with every seat's buttons as they are, so no rule is restated here.
#ifndef KIRIMAI_GAME_QUERIES_OPENING_H
#define KIRIMAI_GAME_QUERIES_OPENING_H

#include "game/world.h"

// What stops a blow.
typedef enum { ANSWER_NONE, ANSWER_PARRY, ANSWER_DASH } Answer;

// When a guard parries or a dash lasts, in ticks from its start. Each counts up to a second.
typedef struct {
    int delay, length;
} Window;

// Its times are ticks of the wave, as Dice counts them.
typedef struct {
    int until;       // the tick of the blow, or else the last that was looked at
    Entity attacker; // or NO_ENTITY if no blow comes
    Entity owner;    // the attacker, or whoever shoots it, since a shot may be yet to come
    Answer answer;   // none if no press helps
    int first, last; // the answer works if its button goes down on one of these ticks, or between
} Opening;

// Its length is 0 if the hero has no such move.
Window opening_window(const World *world, Entity hero, Answer answer);
// Each seat's buttons on the last tick.
TickInput opening_buttons(const World *world);
// Finds a blow within so many ticks. Out of memory, it finds none. If there is none it looks
// `spare` ticks further, only to say for how long that holds.
Opening opening_find(const World *world, int seat, int ticks, int spare);

#endif
