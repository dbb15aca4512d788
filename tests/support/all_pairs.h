// The grid's two questions, answered by testing every body. A program that links all_pairs.c can
// switch the systems over to these answers.
#ifndef KIRIMAI_TESTS_SUPPORT_ALL_PAIRS_H
#define KIRIMAI_TESTS_SUPPORT_ALL_PAIRS_H

#include "game/space/grid.h"

void all_pairs_query(GridQuery *query, const Grid *grid, Circle circle);
const Neighbour *all_pairs_nearest_hostile(const Grid *grid, Circle circle, uint8_t team);

void use_all_pairs(bool wanted);

#endif
