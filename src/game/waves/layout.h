// Where things stand when a wave starts. At scale N the ground is N times as large and is cut into
// N plots, each with its own copy of every group.
#ifndef KIRIMAI_GAME_WAVES_LAYOUT_H
#define KIRIMAI_GAME_WAVES_LAYOUT_H

#include "game/world.h"

Ground layout_ground(const GameRules *rules, int scale);
// Lays the stage, which may be NULL, on the ground. One that `mirrors` lies as the dice say.
void layout_lay_stage(Ground *ground, const StageRules *stage, const Rules *rules,
                      const Dice *dice);
// Friends stand in a file, round the start that the stage or the rules give. Rivals stand apart.
Position layout_hero_place(const Rules *rules, const Ground *ground, int scale, int seat,
                           int seats);
// Places the actors of the ground's stage.
void layout_stage(World *world);
void layout_groups(World *world, int scale);
// None stands on a hero, or so near a wall or another that it closes the way between.
void layout_pillars(World *world, int count);

#endif
