// What an upgrade combines with. It is worked out from the keys, so it holds for a mod's upgrades
// too.
#ifndef KIRIMAI_VIEW_HUD_COMBINATIONS_H
#define KIRIMAI_VIEW_HUD_COMBINATIONS_H

#include "game/rules.h"

// Whether one of them gives a status that the other asks for, or eases what sets the other off.
bool upgrades_combine(const UpgradeRules *one, const UpgradeRules *other, const Rules *rules);

#endif
