// The ceremony of a boss: its name card, a beat at each change of phase, and a slow last cut. They
// are counted in ticks, so they show with or without the delays that they ask of the clock.
#ifndef KIRIMAI_VIEW_WORLD_BOSS_INTRO_H
#define KIRIMAI_VIEW_WORLD_BOSS_INTRO_H

#include "game/world.h"

// What is being marked.
typedef enum { ACT_NONE, ACT_CARD, ACT_PHASE, ACT_LAST_CUT } Act;

// The boss of the wave, and how far its ceremony has come.
typedef struct {
    Entity boss;
    int actor; // its place in the Rules
    int phase;
    Circle body;
    Act act;
    int ticks; // since the act began
} Ceremony;

// A boss who is there already gets no card.
Ceremony ceremony_of(const World *world, int viewer);
void ceremony_advance(Ceremony *ceremony, const World *world, int viewer);
// In ticks, after the last tick.
int ceremony_delay(const Ceremony *ceremony);
// How many phases share the actor's health.
int actor_phases(const ActorRules *actor);

#endif
