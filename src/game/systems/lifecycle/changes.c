#include "game/systems/lifecycle.h"

void changes_from_health(Changes *changes, const Healths *healths, const Inputs *inputs,
                         const FallenHeroes *fallen) {
    JOIN (hero, inputs, healths) {
        const bool should_lie = healths_at(healths, hero)->now == 0;
        if (should_lie == fallen_has(fallen, hero))
            continue;
        if (should_lie)
            fallen_add_later(changes, hero, (Fallen){0});
        else
            fallen_remove_later(changes, hero);
        refit_later(changes, hero);
    }
}

void changes_from_statuses(Changes *changes, const StatusSets *status_sets, const Kinds *kinds) {
    JOIN (entity, status_sets, kinds)
        if (changes->count <= MAX_QUEUED && status_set_mask(status_sets_at(status_sets, entity)) !=
                                                actor_of(kinds, entity)->derived.statuses)
            refit_later(changes, entity);
}

void changes_from_firings(Changes *changes, const Firings *firings, const Inputs *inputs) {
    for (size_t i = 0; i < firings->count; i++)
        if (firings->items[i].trigger->upgrades.count > 0 &&
            inputs_has(inputs, firings->items[i].recipient))
            refit_later(changes, firings->items[i].recipient);
}
