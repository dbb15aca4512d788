// What happens to those who live on: a fall, a revival, a status or an upgrade.
#include "game/systems/lifecycle.h"

static bool is_helped(Entity hero, const FallenHeroes *fallen, const Inputs *inputs,
                      const CharacterViews *views, const Teams *teams, const GameRules *rules) {
    const Circle beside = revival_reach(views_at(views, hero), rules);
    JOIN (other, inputs, views, teams)
        if (!fallen_has(fallen, other) && *teams_at(teams, other) == *teams_at(teams, hero) &&
            circles_overlap(beside, view_body(views_at(views, other))))
            return true;
    return false;
}

// It fades when the friend steps away, but is not lost at once, so that one can dodge meanwhile.
void fallen_from_friends(FallenHeroes *fallen, const Inputs *inputs, const CharacterViews *views,
                         const Teams *teams, const Wave *wave, const Rules *rules) {
    JOIN (hero, fallen, views, teams) {
        int *revival = &fallen_edit(fallen, hero)->revival;
        if (wave->phase >= PHASE_CHOICE && rules->flow.raises_fallen)
            *revival = rules->game.revive_time;
        else
            *revival = is_helped(hero, fallen, inputs, views, teams, &rules->game)
                           ? *revival + 1
                           : int_max(*revival - 1, 0);
    }
}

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
        sync_components_later(changes, hero);
    }
}

void changes_from_statuses(Changes *changes, const StatusSets *status_sets, const Kinds *kinds) {
    JOIN (entity, status_sets, kinds)
        if (changes->count <= MAX_QUEUED && status_set_mask(status_sets_at(status_sets, entity)) !=
                                                actor_of(kinds, entity)->derived.statuses)
            sync_components_later(changes, entity);
}

void changes_from_triggers(Changes *changes, const TriggerEffects *effects, const Inputs *inputs) {
    for (size_t i = 0; i < effects->count; i++)
        if (effects->items[i].trigger->upgrades.count > 0 &&
            inputs_has(inputs, effects->items[i].recipient))
            sync_components_later(changes, effects->items[i].recipient);
}
