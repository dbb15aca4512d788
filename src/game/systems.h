// Every system. Each takes the one thing that it writes first and all else const, and its name says
// what it writes and what drives it. tick.c has the order, and the comment on a system names any
// other that it must follow. A system whose cost can grow without bound also takes the Work, which
// is a gauge and no part of the game.
#ifndef KIRIMAI_GAME_SYSTEMS_H
#define KIRIMAI_GAME_SYSTEMS_H

#include "game/systems/combat.h"
#include "game/systems/control.h"
#include "game/systems/ground.h"
#include "game/systems/lifecycle.h"
#include "game/systems/movement.h"
#include "game/systems/progress.h"
#include "game/systems/tokens.h"
#include "game/systems/triggers.h"

#endif
