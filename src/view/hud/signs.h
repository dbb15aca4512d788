// How an upgrade or a status is known, on the floor, in the top and bottom lines and in menus.
#ifndef KIRIMAI_VIEW_HUD_SIGNS_H
#define KIRIMAI_VIEW_HUD_SIGNS_H

#include "game/rules.h"
#include "player/canvas.h"

// One character in one colour.
typedef struct {
    char glyph;
    Colour colour;
} Sign;

// Upgrades whose rules give none still differ from their neighbours.
Sign upgrade_sign(const Rules *rules, int upgrade);
const char *upgrade_label(const UpgradeRules *upgrade);
const char *status_label(const StatusRules *status);

#endif
