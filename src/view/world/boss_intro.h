// A boss's intro, which is its name card, and also a beat at each change of phase, and a slow last
// cut. They are counted in ticks, so they show with or without the delays that they ask of the
// clock.
#ifndef KIRIMAI_VIEW_WORLD_BOSS_INTRO_H
#define KIRIMAI_VIEW_WORLD_BOSS_INTRO_H

#include "game/world.h"

// What is being marked.
typedef enum { ACT_NONE, ACT_CARD, ACT_PHASE, ACT_LAST_CUT } Act;

// The boss of the wave, and the act that is being shown.
typedef struct {
    Entity boss;
    int actor; // its place in the Rules
    int phase;
    Circle body;
    Act act;
    int ticks; // since the act began
} BossIntro;

// Among the viewer's enemies, or NO_ENTITY. `within` may be NULL for anywhere.
Entity oldest_boss(const World *world, int viewer, const Box *within);
// A boss who is there already gets no card.
BossIntro boss_intro_of(const World *world, int viewer);
void boss_intro_advance(BossIntro *intro, const World *world, int viewer);
// In ticks, after the last tick.
int boss_intro_delay(const BossIntro *intro);

#endif
