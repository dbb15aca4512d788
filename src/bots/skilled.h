// How the skilled bot plays a lone hero with no weapon, guard or stage, as in the arena. It tries
// each way of walking in its head, and takes the one with the least danger. Scripts depend on its
// results, so its decisions never change; fencer.h plays all other games.
#ifndef KIRIMAI_BOTS_SKILLED_H
#define KIRIMAI_BOTS_SKILLED_H

#include "bots/prediction.h"

Buttons skilled_decide(const Memory *memory);

#endif
