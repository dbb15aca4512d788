#include "game/systems/progress.h"

void loadout_from_firings(Loadout loadouts[], const Firings *firings, const Inputs *inputs,
                          const Seats *seats, const Rules *rules, const Dice *dice) {
    for (size_t i = 0; i < firings->count; i++) {
        const IndexList *upgrades = &firings->items[i].trigger->upgrades;
        const Input *hero = inputs_find(inputs, firings->items[i].recipient);
        if (!hero || upgrades->count == 0)
            continue;
        Loadout *loadout = &loadouts[hero->seat];
        const int first =
            (int)random_below(dice_roll(dice, ROLL_PRIZE, i), (uint32_t)upgrades->count);
        for (int tried = 0; tried < upgrades->count; tried++) {
            const int upgrade = upgrades->items[(first + tried) % upgrades->count];
            if (loadout_can_take(loadout, seats->weapons[hero->seat], upgrade, rules)) {
                loadout->times[upgrade]++;
                break;
            }
        }
    }
}
