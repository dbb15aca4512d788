#include "game/space/pathfinding.h"
#include "game/systems/control.h"

// A search of the map is dear, so it is made only when the target was just chosen anew, or the
// waypoint is reached.
void route_from_target(Routes *routes, const MoveTargets *targets, const Positions *positions,
                       const Kinds *kinds, const Ground *ground) {
    JOIN (entity, routes, targets, positions, kinds) {
        Route *route = routes_edit(routes, entity);
        const MoveTarget *target = targets_at(targets, entity);
        const ActorRules *actor = actor_of(kinds, entity);
        const Circle body = {*positions_at(positions, entity), actor->body.radius};
        const bool has_thought = target->ticks_to_rethink + 1 == actor->target.rethink;
        const bool has_arrived =
            !route->is_straight && vec_distance(route->waypoint, body.centre) < body.radius / 2;
        if (!has_thought && !has_arrived)
            continue;
        route->waypoint = path_waypoint(ground, body, target->position);
        route->is_straight = vec_distance_squared(route->waypoint, target->position) == 0;
        route->in_sight =
            route->is_straight || terrain_in_sight(ground, body.centre, target->position);
    }
}
