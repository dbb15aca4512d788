// Who holds each hero's tokens, and who must wait.
#include "game/systems/tokens.h"

// Back to the end of the queue.
static void end_turn(Claim *claim) {
    claim->has_token = claim->is_ready = false;
    claim->ticks_waited = 0;
}

void claim_from_target(Claims *claims, const MoveTargets *targets, const Inputs *inputs) {
    JOIN (entity, claims, targets) {
        Claim *claim = claims_edit(claims, entity);
        const Input *hero = inputs_find(inputs, targets_at(targets, entity)->entity);
        const int seat = hero ? hero->seat : NO_SEAT;
        claim->has_token &= seat == claim->seat;
        claim->seat = seat;
        claim->ticks_waited++;
    }
}

// It is in range, or a short straight walk would bring it there.
static bool can_reach(const ActorRules *actor, const MoveTarget *target, const Route *route,
                      float distance, float range, const Rules *rules) {
    const float near = float_max(range, waiting_distance(actor, &rules->game)) + 30;
    const bool closes_in = actor->motion.speed * target->pace > 0 &&
                           (actor->spacing.distance < range || actor->touch.damage > 0);
    if (route && !route->in_sight)
        return false;
    return distance < range || (closes_in && distance < near && (!route || route->is_straight));
}

void claim_from_reach(Claims *claims, const MoveTargets *targets, const Routes *routes,
                      const Tactics *tactics, const Positions *positions, const Healths *healths,
                      const Kinds *kinds, const Rules *rules) {
    JOIN (entity, claims, targets, positions, kinds) {
        Claim *claim = claims_edit(claims, entity);
        const ActorRules *actor = actor_of(kinds, entity);
        const MoveTarget *target = targets_at(targets, entity);
        const Tactic *tactic = tactics_find(tactics, entity);
        const int phase = actor_phase(actor, healths_find(healths, entity));
        claim->is_ready =
            claim->seat != NO_SEAT && (!tactic || tactic->ticks_left == 0) &&
            can_reach(actor, target, routes_find(routes, entity),
                      vec_distance(*positions_at(positions, entity), target->position),
                      blows_longest_range(&actor->attack.phases[phase], rules), rules);
    }
}

void claim_from_animation(Claims *claims, const Animators *animators, const Kinds *kinds,
                          const Rules *rules) {
    enum { MOST_IDLE_TICKS = 180 }; // a hero who runs away must not keep the others waiting
    JOIN (entity, claims, animators, kinds) {
        Claim *claim = claims_edit(claims, entity);
        const Animator *animator = animators_at(animators, entity);
        const bool is_idle = animator->id == actor_of(kinds, entity)->animator.idle;
        claim->is_ready &= is_idle;
        claim->is_attacking = !is_idle && blows_are_ahead(animator->id, animator->frame, rules);
        claim->has_token &= claim->is_ready || claim->is_attacking;
        claim->ticks_idle = claim->has_token && is_idle ? claim->ticks_idle + 1 : 0;
        if (claim->is_attacking)
            claim->ticks_waited = 0;
        else if (claim->ticks_idle > MOST_IDLE_TICKS)
            end_turn(claim);
    }
}

void claim_from_hits(Claims *claims, const Hits *hits, const Inputs *inputs) {
    for (size_t i = 0; i < hits->count; i++) {
        const Hit *hit = &hits->items[i];
        if (claims_has(claims, hit->attacker) && hit->swing == 0 && inputs_has(inputs, hit->victim))
            end_turn(claims_edit(claims, hit->attacker));
    }
}

// Tokens are counted and not stored, so that of one who dies is free without more ado.
void claim_from_tokens(Claims *claims, const Wave *wave, const Rules *rules) {
    const int tokens = wave_tokens(wave, rules);
    int claimed[MAX_SEATS] = {0}, held[MAX_SEATS] = {0};
    Entity next[MAX_SEATS] = {NO_ENTITY, NO_ENTITY, NO_ENTITY, NO_ENTITY};
    JOIN (entity, claims) {
        const Claim *claim = claims_at(claims, entity);
        if (claim->seat == NO_SEAT)
            continue;
        claimed[claim->seat]++;
        held[claim->seat] += claim->has_token;
        if (claim->is_ready && !claim->has_token &&
            claim_comes_before(claims, entity, next[claim->seat]))
            next[claim->seat] = entity;
    }
    JOIN (entity, claims) {
        Claim *claim = claims_edit(claims, entity);
        const int seat = claim->seat;
        claim->has_token |= claim->is_ready &&
                            (tokens == 0 || (held[seat] < tokens && entity_is(entity, next[seat])));
        // With tokens enough for all, there is nobody to make way for.
        claim->stands_off =
            seat != NO_SEAT && !claim->has_token && tokens > 0 && claimed[seat] > tokens;
    }
}

void claim_from_forecast(Claims *claims, const Forecast *forecast, const Respite *respite,
                         const MoveTargets *targets, const Positions *positions, const Kinds *kinds,
                         const Rules *rules) {
    JOIN (entity, claims, targets, positions, kinds) {
        Claim *claim = claims_edit(claims, entity);
        const ActorRules *actor = actor_of(kinds, entity);
        if (claim->seat == NO_SEAT || actor->touch.damage == 0)
            continue;
        const MoveTarget *target = targets_at(targets, entity);
        const int arrives =
            ticks_to_cover(approach_of(entity, target->entity, positions, kinds).gap,
                           actor->motion.speed * target->pace);
        Timeline touch = {{0}};
        timeline_mark(&touch, arrives, arrives);
        claim->stands_off = !claim->has_token || !forecast_has_room(forecast, respite, claim->seat,
                                                                    &touch, rules->game.blow_gap);
    }
}
