#include "game/systems/progress.h"

void census_from_fighters(Census *census, const Fighters *fighters,
                          const PendingSpawns *pending_spawns, const Inputs *inputs,
                          const FallenHeroes *fallen, const Kinds *kinds, const Teams *teams) {
    *census = (Census){0};
    JOIN (entity, fighters, teams, kinds) {
        Headcount *count = &census->teams[*teams_at(teams, entity)];
        count->fighters++;
        const ActorRules *actor = actor_of(kinds, entity);
        if (actor->fighter.captain)
            count->captains++;
        if (!actor->fighter.counts && !inputs_has(inputs, entity))
            count->uncounted++;
    }
    JOIN (entity, pending_spawns, teams) {
        Headcount *count = &census->teams[*teams_at(teams, entity)];
        const ActorRules *actor = pending_spawns_at(pending_spawns, entity)->actor;
        count->pending += actor->type == TYPE_FIGHTER;
        count->uncounted += actor->type == TYPE_FIGHTER && !actor->fighter.counts;
    }
    JOIN (hero, inputs, teams) {
        Headcount *count = &census->teams[*teams_at(teams, hero)];
        if (fallen_has(fallen, hero))
            count->fighters--;
        else
            count->heroes++;
    }
    for (const Headcount *count = census->teams; count < census->teams + MAX_TEAMS; count++) {
        census->all.fighters += count->fighters;
        census->all.heroes += count->heroes;
        census->all.captains += count->captains;
        census->all.pending += count->pending;
        census->all.uncounted += count->uncounted;
    }
}
