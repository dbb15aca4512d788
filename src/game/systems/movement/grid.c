#include "game/systems/movement.h"

// A cell about as wide as the commonest query is fastest.
#define BODY_CELL 48.0F
#define OBSTACLE_CELL 128.0F
#define BEACON_CELL 2048.0F

void grid_from_bodies(Grid *grid, const BodyDefenseColliders *bodies, const Teams *teams,
                      const Kinds *kinds) {
    grid_clear(grid);
    JOIN (entity, bodies, teams, kinds) {
        const BodyDefenseCollider *body = bodies_at(bodies, entity);
        const ActorRules *actor = actor_of(kinds, entity);
        const bool is_shot = actor->type == TYPE_SHOT;
        grid_add(grid, (Neighbour){.circle = body->circle,
                                   .entity = entity,
                                   .weight = (body->rushing | is_shot) ? 0 : actor->body.weight,
                                   .elbow_room = actor->body.elbow_room,
                                   .team = *teams_at(teams, entity),
                                   .safe = body->safe,
                                   .type = (uint8_t)actor->type});
    }
    grid_sort(grid, BODY_CELL);
}

// Beacons and obstacles go in as fighters, the one type that grid_nearest_hostile finds.
void grid_from_beacons(Grid *grid, const Beacons *beacons, const Positions *positions,
                       const Teams *teams) {
    grid_clear(grid);
    JOIN (entity, beacons, positions, teams)
        grid_add(grid, (Neighbour){.circle = {*positions_at(positions, entity), 0},
                                   .entity = entity,
                                   .team = *teams_at(teams, entity),
                                   .type = TYPE_FIGHTER});
    grid_sort(grid, BEACON_CELL);
}

void grid_from_obstacles(Grid *grid, const Obstacles *obstacles, const Positions *positions) {
    grid_clear(grid);
    JOIN (entity, obstacles, positions) {
        const Circle circle = {*positions_at(positions, entity),
                               obstacles_at(obstacles, entity)->radius};
        grid_add(
            grid,
            (Neighbour){.circle = circle, .entity = entity, .team = NO_TEAM, .type = TYPE_FIGHTER});
    }
    grid_sort(grid, OBSTACLE_CELL);
}
