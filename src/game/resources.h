// Resources: state that belongs to the whole game and to no entity. Like a component type, each is
// written by systems of its own.
#ifndef KIRIMAI_GAME_RESOURCES_H
#define KIRIMAI_GAME_RESOURCES_H

#include "game/resources/changes.h"
#include "game/resources/dice.h"
#include "game/resources/events.h"
#include "game/resources/forecast.h"
#include "game/resources/hits.h"
#include "game/resources/lifecycle.h"
#include "game/resources/progress.h"
#include "game/resources/work.h"
#include "game/revision.h"

#endif
