// The next blow on a hero, and the presses that would stop it. Both are found by playing copies of
// the World ahead with every seat's buttons as they are, so no rule is restated here.
#ifndef KIRIMAI_GAME_QUERIES_OPENING_H
#define KIRIMAI_GAME_QUERIES_OPENING_H

#include "game/world.h"

// Of a longer window, only the end is tried.
enum { LONGEST_WINDOW = 64 };

// What stops a blow.
typedef enum { ANSWER_NONE, ANSWER_PARRY, ANSWER_DASH } Answer;

// Its times are ticks of the wave, as Dice counts them.
typedef struct {
    int until;       // the tick of the blow, or else the last that was looked at
    Entity attacker; // or NO_ENTITY if no blow comes
    Answer answer;   // none if no press helps
    int first, last; // the answer works if its button goes down on one of these ticks, or between
} Opening;

// For how many ticks the hero's guard parries, or its dash lasts. It is 0 if it has no such move.
int opening_window(const World *world, Entity hero, Answer answer);
// Each seat's buttons on the last tick.
TickInput opening_buttons(const World *world);
// Looks so many ticks ahead. Out of memory, it finds no blow.
Opening opening_find(const World *world, int seat, int ticks);

#endif
