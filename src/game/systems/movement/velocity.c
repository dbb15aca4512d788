#include "base/trig.h"
#include "game/systems/movement.h"

void velocity_from_input(Velocities *velocities, const Inputs *inputs, const Kinds *kinds) {
    JOIN (entity, velocities, inputs, kinds) {
        const ActorRules *actor = actor_of(kinds, entity);
        const Vec walk = vec_scale(input_walk(inputs_at(inputs, entity)), actor->motion.speed);
        *velocities_edit(velocities, entity) =
            actor->motion.fast_diagonals ? walk : vec_at_most(walk, actor->motion.speed);
    }
}

void velocity_from_target(Velocities *velocities, const Positions *positions,
                          const MoveTargets *targets, const Kinds *kinds) {
    JOIN (entity, velocities, positions, targets, kinds) {
        const MoveTarget *target = targets_at(targets, entity);
        const ActorRules *actor = actor_of(kinds, entity);
        const Vec gap = vec_sub(target->position, *positions_at(positions, entity));
        *velocities_edit(velocities, entity) =
            vec_at_most(vec(gap.x / actor->target.ease, gap.y / actor->target.ease),
                        actor->motion.speed * target->pace);
    }
}

// Leaves the velocity alone while the target is far. `retreat` and `strafe` are shares of the
// speed.
static inline void circle(Velocity *velocity, Vec gap, float distance, float speed, float retreat,
                          float strafe) {
    // It slows over the last few units, and so does not tremble at its distance.
    const float too_far = (vec_length(gap) - distance) / 8;
    if (too_far >= 1)
        return;
    const Vec forward = vec_with_length(gap, speed);
    const Vec wanted = vec_add(vec_scale(forward, float_max(too_far, -retreat)),
                               vec_scale(vec_across(forward), strafe));
    *velocity = vec_at_most(wanted, speed);
}

void velocity_from_spacing(Velocities *velocities, const Positions *positions,
                           const MoveTargets *targets, const Spacings *spacings,
                           const Kinds *kinds) {
    JOIN (entity, velocities, positions, targets, spacings) {
        const MoveTarget *target = targets_at(targets, entity);
        const ActorRules *actor = actor_of(kinds, entity);
        const Vec gap = vec_sub(target->position, *positions_at(positions, entity));
        const float side = spacings_at(spacings, entity)->side;
        circle(velocities_edit(velocities, entity), gap, actor->spacing.distance,
               actor->motion.speed * target->pace, 1, side * actor->spacing.strafe);
    }
}

// They give ground more slowly than they walk, so that a hero need not give chase. All go the same
// way round, so as not to block each other, and turn about now and then, so as not to stay at a
// wall.
void velocity_from_claims(Velocities *velocities, const Claims *claims, const Positions *positions,
                          const MoveTargets *targets, const Kinds *kinds, const Rules *rules,
                          const Dice *dice) {
    enum { TICKS_EACH_WAY = 200 };
    const float retreat = 0.6F, strafe = dice->tick / TICKS_EACH_WAY % 2 ? -0.6F : 0.6F;
    JOIN (entity, velocities, claims, positions, targets) {
        const Claim *claim = claims_at(claims, entity);
        const MoveTarget *target = targets_at(targets, entity);
        const ActorRules *actor = actor_of(kinds, entity);
        const float distance = waiting_distance(actor, &rules->game);
        if (!claim->stands_off || actor->spacing.distance >= distance)
            continue;
        const Vec gap = vec_sub(target->position, *positions_at(positions, entity));
        circle(velocities_edit(velocities, entity), gap, distance,
               actor->motion.speed * target->pace, retreat, strafe);
    }
}

// One who keeps its distance has no need to go round a drop that it can see across.
void velocity_from_route(Velocities *velocities, const Routes *routes, const MoveTargets *targets,
                         const Positions *positions, const Kinds *kinds) {
    JOIN (entity, velocities, routes, targets, positions) {
        const Route *route = routes_at(routes, entity);
        const MoveTarget *target = targets_at(targets, entity);
        const ActorRules *actor = actor_of(kinds, entity);
        const Position own = *positions_at(positions, entity);
        if (route->is_straight ||
            (route->in_sight && vec_distance(own, target->position) < actor->spacing.distance))
            continue;
        *velocities_edit(velocities, entity) =
            vec_at_most(vec_sub(route->waypoint, own), actor->motion.speed * target->pace);
    }
}

// One who walks into a pillar goes round it, by the side that it was leaning to.
void velocity_from_obstacles(Velocities *velocities, Work *work, const MoveTargets *targets,
                             const BodyDefenseColliders *bodies, const Grid *obstacle_grid) {
    if (grid_is_empty(obstacle_grid))
        return;
    JOIN (entity, velocities, targets, bodies) {
        const Circle body = bodies_at(bodies, entity)->circle;
        const Circle near = circle_grown(body, obstacle_grid->largest_radius + 2);
        // A pillar is on no team, and so is hostile to any.
        const Neighbour *pillar = grid_nearest_hostile(work, obstacle_grid, near, 0);
        if (!pillar)
            continue;
        Velocity *velocity = velocities_edit(velocities, entity);
        const Vec to_pillar = vec_sub(pillar->circle.centre, body.centre);
        if (vec_dot(*velocity, to_pillar) <= 0)
            continue;
        const Vec round = vec_with_length(vec_across(to_pillar), vec_length(*velocity));
        *velocity = vec_scale(round, vec_dot(round, *velocity) >= 0 ? 1.0F : -1.0F);
    }
}

void velocity_from_flight(Velocities *velocities, const Directions *directions,
                          const Flights *flights, const Kinds *kinds) {
    JOIN (entity, velocities, directions, flights, kinds)
        *velocities_edit(velocities, entity) = vec_from_angle(
            *directions_at(directions, entity),
            actor_of(kinds, entity)->motion.speed * flights_at(flights, entity)->pace);
}

void velocity_from_animation(Velocities *velocities, const CharacterViews *views,
                             const Animators *animators, const Rules *rules) {
    JOIN (entity, velocities, views, animators) {
        Velocity *velocity = velocities_edit(velocities, entity);
        const Animator *animator = animators_at(animators, entity);
        const Pose *pose = pose_of(animator);
        if (pose && pose->move_forward != 0)
            *velocity = vec_from_angle(views_at(views, entity)->direction, pose->move_forward);
        else
            *velocity = vec_scale(*velocity, animation_of(animator, rules)->walk);
    }
}

void velocity_from_knockback(Velocities *velocities, const Knockbacks *knockbacks) {
    JOIN (entity, velocities, knockbacks) {
        Velocity *velocity = velocities_edit(velocities, entity);
        *velocity = vec_add(*velocity, knockbacks_at(knockbacks, entity)->velocity);
    }
}

#define FASTEST_PUSH 3.0F // units a tick
// A share of the walk. Not 0, or two who face each other would wait for ever.
#define QUEUEING_SPEED 0.15F

// space/crowding.h has the rule for a pair of bodies.
void crowd_from_bodies(Crowd *crowd, Work *work, const Grid *grid, const Velocities *velocities,
                       const Dice *dice) {
    crowd->count = crowd_reserve(crowd, grid->sorted.count) ? grid->sorted.count : 0;
    for (size_t place = 0; place < crowd->count; place++) {
        const Neighbour *body = &grid->sorted.items[place];
        crowding_begin(&crowd->items[place], body, velocities_find(velocities, body->entity));
    }
    if (crowd->count > 1)
        crowd_jostle(crowd, work, grid, dice);
}

void velocity_from_crowd(Velocities *velocities, const Crowd *crowd, const Grid *grid) {
    // A table, as a branch on who is queued cannot be predicted.
    static const float speeds[] = {[false] = 1, [true] = QUEUEING_SPEED};
    for (size_t place = 0; place < crowd->count; place++) {
        const Crowding *crowding = &crowd->items[place];
        if (crowding->can_move)
            *velocities_edit(velocities, grid->sorted.items[place].entity) =
                vec_add(vec_scale(crowding->walk, speeds[crowding->friends_ahead > 0]),
                        vec_at_most(push_total(crowding->push), FASTEST_PUSH));
    }
}
