// Whom a fighter goes after, and by which way.
#include "game/space/pathfinding.h"
#include "game/systems/control.h"

static Entity choose_target(Work *work, Vec position, Team team, const ActorRules *actor,
                            const Grid *body_grid, const Grid *beacon_grid) {
    const Neighbour *nearest =
        grid_nearest_hostile(work, body_grid, (Circle){position, actor->target.sight}, team);
    if (!nearest && actor->target.march > 0)
        nearest =
            grid_nearest_hostile(work, beacon_grid, (Circle){position, actor->target.march}, team);
    return nearest ? nearest->entity : NO_ENTITY;
}

// Between thoughts, it follows whoever it chose.
void target_from_hostiles(MoveTargets *targets, Work *work, const Positions *positions,
                          const Teams *teams, const Kinds *kinds, const Grid *body_grid,
                          const Grid *beacon_grid) {
    JOIN (entity, targets, positions, teams, kinds) {
        MoveTarget *target = targets_edit(targets, entity);
        const Position own = *positions_at(positions, entity);
        if (target->ticks_to_rethink == 0) {
            target->entity = choose_target(work, own, *teams_at(teams, entity),
                                           actor_of(kinds, entity), body_grid, beacon_grid);
            target->ticks_to_rethink = (uint16_t)actor_of(kinds, entity)->target.rethink;
        }
        target->ticks_to_rethink--;
        const Position *other = positions_find(positions, target->entity);
        target->position = other ? *other : own;
        if (!other)
            target->entity = NO_ENTITY;
    }
}

static TileSet tiles_of_solid_props(const Props *props, const Positions *positions,
                                    const Kinds *kinds, const Ground *ground) {
    TileSet tiles = {{0}};
    JOIN (prop, props, positions, kinds)
        if (actor_is_solid_prop(actor_of(kinds, prop)))
            tile_set_add(&tiles, ground, *positions_at(positions, prop));
    return tiles;
}

// A search of the map is dear, so it is made only when the target was just chosen anew, or the
// waypoint is reached.
void route_from_target(Routes *routes, const MoveTargets *targets, const Positions *positions,
                       const Props *props, const Kinds *kinds, const Ground *ground,
                       Revision revision) {
    if (!ground->stage)
        return;
    TileSet standing;
    const TileSet *props_in_the_way = NULL;
    JOIN (entity, routes, targets, positions, kinds) {
        Route *route = routes_edit(routes, entity);
        const MoveTarget *target = targets_at(targets, entity);
        const ActorRules *actor = actor_of(kinds, entity);
        const Circle body = {*positions_at(positions, entity), actor->body.radius};
        const bool has_arrived =
            !route->is_straight && vec_distance(route->waypoint, body.centre) < body.radius / 2;
        if (!target_was_just_chosen(target, actor) && !has_arrived)
            continue;
        if (!props_in_the_way && !revision_has(revision, QUIRK_GONE_PROPS_BAR_THE_WAY)) {
            standing = tiles_of_solid_props(props, positions, kinds, ground);
            props_in_the_way = &standing;
        }
        route->waypoint = path_waypoint(ground, body, target->position, props_in_the_way);
        route->is_straight = vec_distance_squared(route->waypoint, target->position) == 0;
        route->in_sight =
            route->is_straight || terrain_in_sight(ground, body.centre, target->position);
    }
}
