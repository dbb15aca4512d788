// Finds the bridges of a stage, whose map has only floor and drops.
#ifndef KIRIMAI_VIEW_LOOKS_BRIDGE_H
#define KIRIMAI_VIEW_LOOKS_BRIDGE_H

#include "game/space/terrain.h"

// The way that a bridge runs on the screen.
typedef enum { NO_BRIDGE, BRIDGE_ACROSS, BRIDGE_DOWN } Bridge;

// A bridge is a strip of floor with a drop on each side. The tile must be on the map.
Bridge bridge_at(const StageRules *stage, Tile tile);

#endif
