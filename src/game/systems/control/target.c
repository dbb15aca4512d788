#include "game/systems/control.h"

static Entity choose_target(Vec position, Team team, const ActorRules *actor, const Grid *body_grid,
                            const Grid *beacon_grid) {
    const Neighbour *nearest =
        grid_nearest_hostile(body_grid, (Circle){position, actor->target.sight}, team);
    if (!nearest && actor->target.march > 0)
        nearest = grid_nearest_hostile(beacon_grid, (Circle){position, actor->target.march}, team);
    return nearest ? nearest->entity : NO_ENTITY;
}

// Between thoughts, it follows whoever it chose.
void target_from_hostiles(MoveTargets *targets, const Positions *positions, const Teams *teams,
                          const Kinds *kinds, const Grid *body_grid, const Grid *beacon_grid) {
    JOIN (entity, targets, positions, teams, kinds) {
        MoveTarget *target = targets_edit(targets, entity);
        const Position own = *positions_at(positions, entity);
        if (target->ticks_to_rethink == 0) {
            target->entity = choose_target(own, *teams_at(teams, entity), actor_of(kinds, entity),
                                           body_grid, beacon_grid);
            target->ticks_to_rethink = (uint16_t)actor_of(kinds, entity)->target.rethink;
        }
        target->ticks_to_rethink--;
        const Position *other = positions_find(positions, target->entity);
        target->position = other ? *other : own;
        if (!other)
            target->entity = NO_ENTITY;
    }
}
