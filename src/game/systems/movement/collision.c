#include "game/space/terrain.h"
#include "game/systems/movement.h"

static Vec way_out_of_obstacles(Work *work, Circle body, const Grid *obstacle_grid) {
    Push push = {0, 0};
    GridQuery query;
    grid_query(&query, work, obstacle_grid, body);
    for (const Neighbour *pillar; (pillar = grid_next(&query));)
        push_add(&push, circle_way_out(body, pillar->circle));
    return push_total(push);
}

// Anything shallower than about 17 degrees is a graze.
static inline void note_contact(Collision *collision, Vec way_out, Velocity velocity) {
    *collision =
        (Collision){.way_out = way_out, .touched = fabsf(way_out.x) + fabsf(way_out.y) > 0};
    if (collision->touched)
        collision->head_on =
            -vec_dot(way_out, velocity) > 0.3F * vec_length(way_out) * vec_length(velocity);
}

void collision_from_ground(Collisions *collisions, Work *work, const Positions *positions,
                           const Velocities *velocities, const Kinds *kinds,
                           const Grid *obstacle_grid, const Ground *ground) {
    JOIN (entity, collisions, positions, velocities, kinds) {
        Collision *collision = collisions_edit(collisions, entity);
        const Position position = *positions_at(positions, entity);
        Circle body = {position, actor_of(kinds, entity)->body.radius};
        if (!grid_is_empty(obstacle_grid))
            body.centre = vec_add(body.centre, way_out_of_obstacles(work, body, obstacle_grid));
        const Vec way_out = vec_sub(ground_nearest(ground, body), position);
        note_contact(collision, way_out, *velocities_at(velocities, entity));
    }
}

// Thrown, or in a dash. Neither stops at the edge of a drop.
static bool is_airborne(const Knockback *knockback, const AnimationRules *animation) {
    const float thrown = 1; // units a tick
    return (animation->safe && animation->move_forward != 0) ||
           (knockback && vec_length(knockback->velocity) > thrown);
}

// Whoever a fall does not kill climbs back onto the nearest floor that is safe.
void collision_from_stage(Collisions *collisions, const Positions *positions,
                          const Velocities *velocities, const Kinds *kinds,
                          const Animators *animators, const Knockbacks *knockbacks,
                          const Inputs *inputs, const Ground *ground, const Rules *rules) {
    if (!ground->stage)
        return;
    JOIN (entity, collisions, positions, velocities, kinds) {
        Collision *collision = collisions_edit(collisions, entity);
        const ActorRules *actor = actor_of(kinds, entity);
        const Position position = *positions_at(positions, entity);
        const Velocity velocity = *velocities_at(velocities, entity);
        const Vec move = vec_add(velocity, collision->way_out);
        Circle body = {vec_sub(position, velocity), actor->body.radius};
        if (terrain_is_open(ground, body, move))
            continue;
        const bool flies = actor->type == TYPE_SHOT ||
                           is_airborne(knockbacks_find(knockbacks, entity),
                                       animation_of(animators_at(animators, entity), rules));
        if (!flies && terrain_at(ground, body.centre) == TILE_DROP) {
            const bool climbs = inputs_has(inputs, entity) || actor->health.most == 0;
            const Vec end = climbs ? terrain_nearest_safe(ground, body) : body.centre;
            *collision = (Collision){.way_out = vec_sub(end, position), .fell = true};
        } else if (terrain_slide(ground, &body, move, flies)) {
            note_contact(collision, vec_sub(ground_nearest(ground, body), position), velocity);
        }
    }
}
