#include "bots/skilled.h"

// What it would cost to go one way. Danger only adds up, so the count stops once it is too dear.
static float cost_of_course(const Prediction *prediction, Buttons walk, bool dashes, Vec goal,
                            float limit) {
    const float price_of_danger = 40, price_of_dash = dashes ? 70 : 0;
    const float price_of_turn = walk == prediction->walk ? 0 : 1;
    Vec place = prediction->position;
    float danger = 0, way_left = 0, cost = price_of_dash;
    for (int ticks = STRIDE; ticks <= HORIZON && cost < limit; ticks += STRIDE) {
        const bool in_dash = dashes && ticks <= DASH_TICKS;
        place = prediction_stride(prediction, place, walk, in_dash);
        if (ticks == (dashes ? DASH_TICKS : STRIDE))
            way_left = vec_distance(place, goal);
        for (int i = 0; i < prediction->threat_count && (!in_dash || ticks == DASH_TICKS); i++)
            danger += prediction_danger(prediction, &prediction->threats[i], place, ticks);
        cost = danger * price_of_danger + way_left + price_of_dash + price_of_turn;
    }
    return cost;
}

// The nearest, but any captain comes first, and one with a shield counts as further off.
static const Observed *choose_enemy(const Prediction *prediction) {
    const Observed *best = NULL;
    float least = 0;
    for (size_t i = 0; i < prediction->observation->things.count; i++) {
        const Observed *seen = &prediction->observation->things.items[i];
        const float cost = vec_distance(seen->body.centre, prediction->position) -
                           seen->body.radius + (seen->shield > 0 ? 30.0F : 0.0F) -
                           (seen->is_captain ? 1e5F : 0.0F);
        if (observed_is_enemy_of(seen, prediction->hero) && (!best || cost < least)) {
            best = seen;
            least = cost;
        }
    }
    return best;
}

// Any will do, so long as it is the same one at each look.
static const Observed *choose_pickup(const Observation *observation) {
    const Observed *best = NULL;
    for (size_t i = 0; i < observation->things.count; i++) {
        const Observed *seen = &observation->things.items[i];
        if (seen->type == OBSERVED_PICKUP && !leads_to_endless_play(seen) &&
            (!best || hash_mix(0, seen->id) < hash_mix(0, best->id)))
            best = seen;
    }
    return best;
}

static Vec choose_goal(const Prediction *prediction, const Observation *before) {
    const Observed *pickup = choose_pickup(prediction->observation),
                   *seen = choose_enemy(prediction);
    if (pickup)
        return pickup->body.centre;
    if (!seen)
        return prediction_resting_place(prediction);
    const Threat enemy = prediction_threat(prediction, seen, before);
    return prediction_place_beside(prediction, &enemy, 0.8F * prediction->hero->reach);
}

static bool wants_to_swing(const Prediction *prediction) {
    for (int i = 0; i < prediction->threat_count; i++) {
        const Threat *threat = &prediction->threats[i];
        if (threat->seen->type != OBSERVED_WARNING &&
            prediction_gap_at_impact(prediction, threat) < prediction->hero->reach + 3 &&
            !threat_is_shielded_from(threat, prediction->position))
            return true;
    }
    return false;
}

static bool must_run(const Prediction *prediction) {
    for (int i = 0; i < prediction->threat_count; i++) {
        const Threat *threat = &prediction->threats[i];
        if (threat->seen->type == OBSERVED_WARNING && threat->seen->shape != SHAPE_SPAWN &&
            zone_gap(&threat->zone, prediction->position) < prediction->hero->body.radius)
            return true;
    }
    return false;
}

Buttons skilled_decide(const Memory *memory) {
    const Prediction prediction = prediction_from(memory);
    const Vec goal = choose_goal(&prediction, memory->before);

    Buttons best = 0;
    float least = 1e30F;
    for (int dashes = 0; dashes <= (int)prediction.can_dash; dashes++) {
        for (size_t i = 0; i < WAY_COUNT - (size_t)dashes; i++) {
            const float cost = cost_of_course(&prediction, ways[i], dashes, goal, least);
            if (cost < least) {
                best = ways[i] | (dashes ? BUTTON_DASH : 0);
                least = cost;
            }
        }
    }
    const bool swings =
        !(best & BUTTON_DASH) && !must_run(&prediction) && wants_to_swing(&prediction);
    return best | (swings ? BUTTON_ATTACK : 0);
}
