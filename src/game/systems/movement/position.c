#include "game/space/terrain.h"
#include "game/systems/movement.h"

void position_from_velocity(Positions *positions, const Velocities *velocities) {
    JOIN (entity, positions, velocities) {
        Position *position = positions_edit(positions, entity);
        *position = vec_add(*position, *velocities_at(velocities, entity));
    }
}

void position_from_collision(Positions *positions, const Collisions *collisions) {
    JOIN (entity, positions, collisions) {
        Position *position = positions_edit(positions, entity);
        *position = vec_add(*position, collisions_at(collisions, entity)->way_out);
    }
}

void position_from_warning(Positions *positions, const Warnings *warnings) {
    JOIN (entity, positions, warnings) {
        const Position *owner = positions_find(positions, warnings_at(warnings, entity)->owner);
        if (owner)
            *positions_edit(positions, entity) = *owner;
    }
}

static Vec clear_of(Circle spawn, Circle hero, const Ground *ground) {
    const Vec inside = ground_nearest(ground, spawn);
    if (!circles_overlap((Circle){inside, spawn.radius}, hero))
        return inside;
    const float distance = spawn.radius + hero.radius + 0.1F;
    const Vec away = vec_with_length(vec_sub(inside, hero.centre), distance);
    spawn.centre = vec_add(hero.centre, away);
    if (vec_dot(away, away) > 0 && vec_distance(ground_nearest(ground, spawn), spawn.centre) == 0)
        return spawn.centre;
    // Pinned against a wall, it goes to the hero's open side.
    const Vec inward = vec_sub(box_centre(ground->box), hero.centre);
    return vec_add(hero.centre,
                   vec_length(inward) > 1 ? vec_with_length(inward, distance) : vec(distance, 0));
}

// Nobody should appear on top of a hero. Each slide builds on the last, so they go by seat.
void position_from_pending_spawns(Positions *positions, const PendingSpawns *pending_spawns,
                                  const Seats *seats, const CharacterViews *views,
                                  const Ground *ground) {
    const float elbow_room = 12;
    for (int seat = 0; seat < seats->count; seat++) {
        const Entity hero = seats->heroes[seat];
        const Circle room = {*positions_at(positions, hero),
                             views_at(views, hero)->radius + elbow_room};
        JOIN (entity, positions, pending_spawns) {
            const ActorRules *actor = pending_spawns_at(pending_spawns, entity)->actor;
            Position *position = positions_edit(positions, entity);
            if (actor->type == TYPE_FIGHTER)
                *position = clear_of((Circle){*position, actor->body.radius}, room, ground);
        }
    }
}

void position_from_blink(Positions *positions, const MoveTargets *targets,
                         const Animators *animators, const Directions *directions,
                         const Kinds *kinds, const Ground *ground, const Rules *rules) {
    if (!rules->derived.blinks)
        return;
    JOIN (entity, positions, targets, animators, kinds) {
        const Animator *animator = animators_at(animators, entity);
        const MoveTarget *target = targets_at(targets, entity);
        const float distance = animation_of(animator, rules)->blink;
        if (distance == 0 || !animator_just_began(animator) || !target_is_found(target))
            continue;
        const Vec ahead = vec_from_angle(*directions_at(directions, target->entity), distance);
        const Circle body = {vec_sub(target->position, ahead),
                             actor_of(kinds, entity)->body.radius};
        *positions_edit(positions, entity) =
            terrain_nearest_floor(ground, ground_nearest(ground, body));
    }
}
