// The grid's questions, answered by testing every body in plain C. A program that links all_pairs.c
// can switch the systems over to these answers.
#ifndef KIRIMAI_TESTS_SUPPORT_ALL_PAIRS_H
#define KIRIMAI_TESTS_SUPPORT_ALL_PAIRS_H

#include "game/space/crowding.h"

const Neighbour *all_pairs_nearest_hostile(const Grid *grid, Circle circle, uint8_t team);
void all_pairs_jostle(Crowd *crowd, const Grid *grid, const Dice *dice);

void use_all_pairs(bool wanted);

#endif
