// Who comes in a wave, as the seed draws them. None of it is stored in a checkpoint.
#ifndef KIRIMAI_GAME_WAVES_ENEMIES_H
#define KIRIMAI_GAME_WAVES_ENEMIES_H

#include "game/resources.h"

// Fills in who comes, and how many, for a wave whose number, rules, scale and door are set.
void generate_enemies(Wave *wave, const Rules *rules, const Seats *seats, float growth,
                      const Dice *dice);
// The nth squad to come, counting from 0, in a wave that has squads.
const SquadRules *generate_squad(const Wave *wave, int nth, const Rules *rules, const Dice *dice);

// These give the nth enemy to come, counting from 0, with its statuses if it is an elite. The first
// is for one who comes singly, and the second for a member of a squad.
PendingSpawn generate_enemy(const Wave *wave, int nth, const Rules *rules, const Dice *dice);
PendingSpawn generate_member(const Wave *wave, int nth, const SquadRules *squad, int member,
                             const Rules *rules, const Dice *dice);

#endif
