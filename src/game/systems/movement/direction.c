#include "base/trig.h"
#include "game/systems/movement.h"

// Here left beats right, unlike in walking: the classic rules are so.
static void face_held_direction(Direction *direction, const Input *input) {
    Vec facing = input_walk(input);
    if (input->buttons & BUTTON_LEFT)
        facing.x = -1;
    if (input->buttons & BUTTONS_WALK)
        *direction = vec_angle(facing);
}

void direction_from_input(Directions *directions, const Inputs *inputs, const Animators *animators,
                          const Rules *rules) {
    JOIN (entity, directions, inputs, animators)
        if (animation_of(animators_at(animators, entity), rules)->turns)
            face_held_direction(directions_edit(directions, entity), inputs_at(inputs, entity));
}

// Fighters that wait to be turned, since their bearings are worked out much faster together.
typedef struct {
    int count;
    Entity entities[ANGLE_BATCH];
    Vec gaps[ANGLE_BATCH]; // to their targets
} Turners;

static void turn_all(Directions *directions, const Turners *turners, const Kinds *kinds) {
    float bearings[ANGLE_BATCH];
    vec_angles(bearings, turners->gaps, turners->count);
    for (int i = 0; i < turners->count; i++) {
        Direction *direction = directions_edit(directions, turners->entities[i]);
        const float turn = radians(actor_of(kinds, turners->entities[i])->target.turn);
        *direction = turn >= PI ? bearings[i] : angle_towards(*direction, bearings[i], turn);
    }
}

void direction_from_target(Directions *directions, const Positions *positions,
                           const MoveTargets *targets, const Animators *animators,
                           const Kinds *kinds, const Rules *rules) {
    Turners turners = {0};
    JOIN (entity, directions, positions, targets, animators) {
        const MoveTarget *target = targets_at(targets, entity);
        const Vec gap = vec_sub(target->position, *positions_at(positions, entity));
        if (!animation_of(animators_at(animators, entity), rules)->turns ||
            (fabsf(gap.x) <= 0.0001F && fabsf(gap.y) <= 0.0001F))
            continue;
        turners.entities[turners.count] = entity;
        turners.gaps[turners.count++] = gap;
        if (turners.count == ANGLE_BATCH) {
            turn_all(directions, &turners, kinds);
            turners.count = 0;
        }
    }
    if (turners.count > 0)
        turn_all(directions, &turners, kinds);
}

// A dash goes the way that is held, even out of a swing that was aimed elsewhere.
void direction_from_dash(Directions *directions, const Inputs *inputs, const Dashes *dashes) {
    JOIN (entity, directions, inputs, dashes)
        if (dashes_at(dashes, entity)->started)
            face_held_direction(directions_edit(directions, entity), inputs_at(inputs, entity));
}

// Nearest by its edge, since a large body is in reach long before its centre is.
static const Neighbour *nearest_in_reach(Work *work, const Grid *grid, Circle reach, Team team) {
    const Neighbour *nearest = NULL;
    float least = 0;
    GridQuery query;
    grid_query_hostile(&query, work, grid, reach, team);
    for (const Neighbour *other; (other = grid_next(&query));) {
        const float gap = vec_distance(other->circle.centre, reach.centre) - other->circle.radius;
        if (other->type != TYPE_PROP &&
            (!nearest || gap < least ||
             (gap == least && entity_is_older(other->entity, nearest->entity)))) {
            nearest = other;
            least = gap;
        }
    }
    return nearest;
}

void direction_from_aim(Directions *directions, Work *work, const Combos *combos,
                        const Positions *positions, const Teams *teams, const Animators *animators,
                        const Kinds *kinds, const Grid *grid, const Rules *rules) {
    JOIN (entity, directions, combos, positions, kinds) {
        const ActorRules *actor = actor_of(kinds, entity);
        const bool aims = combos_at(combos, entity)->started ||
                          animation_of(animators_at(animators, entity), rules)->tracks;
        if (!aims || actor->combo.aim == 0)
            continue;
        const Circle reach = {*positions_at(positions, entity),
                              actor_blade_length(actor) * actor->combo.aim};
        const Neighbour *enemy = nearest_in_reach(work, grid, reach, *teams_at(teams, entity));
        if (enemy)
            *directions_edit(directions, entity) =
                vec_angle(vec_sub(enemy->circle.centre, reach.centre));
    }
}

void direction_from_warning(Directions *directions, const Warnings *warnings) {
    JOIN (entity, directions, warnings) {
        const Warning *warning = warnings_at(warnings, entity);
        const Direction *owner = directions_find(directions, warning->owner);
        if (owner)
            *directions_edit(directions, entity) = angle_wrap(*owner + warning->turned);
    }
}
