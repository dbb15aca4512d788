#include "game/space/push.h"
#include "game/systems/movement.h"

static Vec way_out_of_obstacles(Circle body, const Grid *obstacle_grid) {
    Push push = {0, 0};
    GridQuery query;
    grid_query(&query, obstacle_grid, body);
    for (const Neighbour *pillar; (pillar = grid_next(&query));)
        push_add(&push, circle_way_out(body, pillar->circle));
    return push_total(push);
}

void collision_from_ground(Collisions *collisions, const Positions *positions,
                           const Velocities *velocities, const Kinds *kinds,
                           const Grid *obstacle_grid, const Ground *ground) {
    JOIN (entity, collisions, positions, velocities, kinds) {
        Collision *collision = collisions_edit(collisions, entity);
        const Position position = *positions_at(positions, entity);
        Circle body = {position, actor_of(kinds, entity)->body.radius};
        if (!grid_is_empty(obstacle_grid))
            body.centre = vec_add(body.centre, way_out_of_obstacles(body, obstacle_grid));
        const Vec way_out = vec_sub(ground_nearest(ground, body), position);
        const Velocity velocity = *velocities_at(velocities, entity);
        collision->way_out = way_out;
        collision->touched = way_out.x != 0 || way_out.y != 0;
        // Anything shallower than about 17 degrees is a graze.
        collision->head_on =
            collision->touched &&
            -vec_dot(way_out, velocity) > 0.3F * vec_length(way_out) * vec_length(velocity);
    }
}
