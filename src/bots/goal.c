#include "bots/goal.h"

#include "game/space/pathfinding.h"

// A whim decides among equals. It is the same at each look, so the bot does not dither.
static float appeal_of(const Prediction *prediction, const Observed *seen, int favourite) {
    const float whim = random_share(
        hash_mix(prediction->observation->luck, seen->id + prediction->hero->id * 7919U));
    if (prediction->skills->loyalty == 0)
        return whim;
    const float lean =
        favourite != NONE && seen->door == favourite ? prediction->skills->loyalty : 0;
    if (seen->type == OBSERVED_PICKUP)
        return whim + 0.6F * lean;
    if (seen->heal > 0)
        return 2 * prediction->hero->health <= prediction->hero->most_health ? 3 : -1;
    return whim + lean;
}

// A pick-up with an animation is an actor that was dropped, and only an errand.
static bool is_prize(const Observed *seen) {
    return seen->type == OBSERVED_DOOR ||
           (seen->type == OBSERVED_PICKUP && !seen->animation && !seen->starts_endless_play);
}

static const Observed *choose_prize(const Prediction *prediction, int *favourite) {
    const ObservedList *things = &prediction->observation->things;
    const Observed *best = NULL;
    for (const Observed *seen = things->items; seen < things->items + things->count; seen++)
        if (is_prize(seen) && (!best || appeal_of(prediction, seen, *favourite) >
                                            appeal_of(prediction, best, *favourite)))
            best = seen;
    if (best && best->type == OBSERVED_PICKUP && *favourite == NONE)
        *favourite = best->door;
    return best;
}

// What it costs to go after a thing, or INFINITY if it is not wanted.
static float cost_of(const Prediction *prediction, const Observed *seen) {
    const float distance =
        vec_distance(seen->body.centre, prediction->position) - seen->body.radius;
    if (observed_is_fallen(seen) && seen->team == prediction->hero->team)
        return distance / 4 + 20;
    if (seen->type == OBSERVED_PICKUP && seen->animation)
        return distance / 2 + 10;
    if (!observed_is_enemy_of(seen, prediction->hero))
        return INFINITY;
    // A deathblow is worth a walk, and a riposte a step.
    const float opening = seen->is_broken ? 200.0F : seen->is_reeling ? 40.0F : 0.0F;
    return distance - opening + (observed_has_shield_up(seen) ? 25.0F : 0.0F) -
           (seen->is_captain ? 1e5F : 0.0F);
}

static const Observed *choose_errand(const Prediction *prediction) {
    const ObservedList *things = &prediction->observation->things;
    const Observed *best = NULL;
    float least = INFINITY;
    for (const Observed *seen = things->items; seen < things->items + things->count; seen++) {
        const float cost = cost_of(prediction, seen);
        if (cost < least) {
            best = seen;
            least = cost;
        }
    }
    return best;
}

// At the length of the blade, and round the side of a shield. Failing such a place, on the enemy.
static Vec place_to_fight(const Prediction *prediction, const Threat *enemy) {
    const Ground *ground = &prediction->observation->ground;
    // It stops anywhere within half a decision's walk of the place, and must be in reach from all
    // of that.
    const float slack = (float)prediction->skills->interval * prediction->hero->speed / 2 + 3;
    const float distance =
        float_min(0.75F * prediction->hero->reach, prediction->hero->reach - slack);
    const Vec place = prediction_place_beside(prediction, enemy, distance);
    const bool is_good =
        terrain_at(ground, place) == TILE_FLOOR && terrain_in_sight(ground, place, enemy->position);
    return is_good ? place : enemy->seen->body.centre;
}

static Vec waypoint_to(const Observation *observation, Circle body, Vec end) {
    const Ground *ground = &observation->ground;
    TileSet standing = {{0}};
    for (size_t i = 0; ground->stage && i < observation->things.count; i++)
        if (observation->things.items[i].is_solid)
            tile_set_add(&standing, ground, observation->things.items[i].body.centre);
    return path_waypoint(ground, body, end, &standing);
}

Goal goal_choose(const Prediction *prediction, int *favourite) {
    const Observation *observation = prediction->observation;
    const Observed *prize = choose_prize(prediction, favourite),
                   *errand = prize ? prize : choose_errand(prediction);
    Goal goal = {.place = prediction_resting_place(prediction)};
    if (errand && observed_is_enemy_of(errand, prediction->hero)) {
        const Threat enemy = prediction_threat(prediction, errand);
        goal = (Goal){.place = place_to_fight(prediction, &enemy), .enemy = errand};
    } else if (errand) {
        goal.place = errand->body.centre;
    }
    if (observation->is_closing)
        goal.place = vec_add(observation->safe.centre,
                             vec_at_most(vec_sub(goal.place, observation->safe.centre),
                                         float_max(observation->safe.radius - 15, 0)));
    const Circle body = {prediction->position, prediction->hero->body.radius};
    goal.must_leave = !terrain_is_safe(&observation->ground, footprint_at(body.centre));
    const Vec end = terrain_nearest_safe(&observation->ground,
                                         footprint_at(goal.must_leave ? body.centre : goal.place));
    goal.place = waypoint_to(observation, body, end);
    goal.is_detour = vec_distance_squared(goal.place, end) > 0;
    goal.is_on_path =
        goal.is_detour || goal.must_leave || prize || (errand && errand->type == OBSERVED_PICKUP);
    return goal;
}
