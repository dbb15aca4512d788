#include "bots/skilled.h"

// What it would cost to go one way. Danger only adds up, so the count stops once it is too dear.
static float cost_of_course(const Guess *guess, Buttons walk, bool dashes, Vec goal, float limit) {
    const float price_of_danger = 40, price_of_dash = dashes ? 70 : 0;
    const float price_of_turn = walk == guess->walk ? 0 : 1;
    Vec place = guess->position;
    float danger = 0, way_left = 0, cost = price_of_dash;
    for (int ticks = STRIDE; ticks <= HORIZON && cost < limit; ticks += STRIDE) {
        const bool in_dash = dashes && ticks <= DASH_TICKS;
        place = guess_stride(guess, place, walk, in_dash);
        if (ticks == (dashes ? DASH_TICKS : STRIDE))
            way_left = vec_distance(place, goal);
        for (int i = 0; i < guess->threat_count && (!in_dash || ticks == DASH_TICKS); i++)
            danger += guess_danger(guess, &guess->threats[i], place, ticks);
        cost = danger * price_of_danger + way_left + price_of_dash + price_of_turn;
    }
    return cost;
}

// The nearest, but any captain comes first, and one with a shield counts as further off.
static const Observed *choose_enemy(const Guess *guess) {
    const Observed *best = NULL;
    float least = 0;
    for (size_t i = 0; i < guess->observation->things.count; i++) {
        const Observed *seen = &guess->observation->things.items[i];
        const float cost = vec_distance(seen->body.centre, guess->position) - seen->body.radius +
                           (seen->shield > 0 ? 30.0F : 0.0F) - (seen->is_captain ? 1e5F : 0.0F);
        if (observed_is_enemy_of(seen, guess->hero) && (!best || cost < least)) {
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

static Vec choose_goal(const Guess *guess, const Observation *before) {
    const Observed *pickup = choose_pickup(guess->observation), *seen = choose_enemy(guess);
    if (pickup)
        return pickup->body.centre;
    if (!seen)
        return guess_resting_place(guess);
    const Threat enemy = guess_threat(guess, seen, before);
    return guess_place_beside(guess, &enemy, 0.8F * guess->hero->reach);
}

static bool wants_to_swing(const Guess *guess) {
    for (int i = 0; i < guess->threat_count; i++) {
        const Threat *threat = &guess->threats[i];
        if (threat->seen->type != OBSERVED_WARNING &&
            guess_gap_at_impact(guess, threat) < guess->hero->reach + 3 &&
            !threat_is_shielded_from(threat, guess->position))
            return true;
    }
    return false;
}

static bool must_run(const Guess *guess) {
    for (int i = 0; i < guess->threat_count; i++) {
        const Threat *threat = &guess->threats[i];
        if (threat->seen->type == OBSERVED_WARNING && threat->seen->shape != SHAPE_SPAWN &&
            zone_gap(&threat->zone, guess->position) < guess->hero->body.radius)
            return true;
    }
    return false;
}

Buttons skilled_decide(const Recollection *recollection) {
    const Guess guess = guess_from(recollection);
    const Vec goal = choose_goal(&guess, recollection->before);

    Buttons best = 0;
    float least = 1e30F;
    for (int dashes = 0; dashes <= (int)guess.can_dash; dashes++) {
        for (size_t i = 0; i < WAY_COUNT - (size_t)dashes; i++) {
            const float cost = cost_of_course(&guess, ways[i], dashes, goal, least);
            if (cost < least) {
                best = ways[i] | (dashes ? BUTTON_DASH : 0);
                least = cost;
            }
        }
    }
    const bool swings = !(best & BUTTON_DASH) && !must_run(&guess) && wants_to_swing(&guess);
    return best | (swings ? BUTTON_ATTACK : 0);
}
