// What its claim makes an enemy do: whom it goes after, and when it may attack.
#include "game/systems/tokens.h"

// The nearest hero in its sight, where each enemy who is already after one adds to the distance.
static Entity least_beset(Entity enemy, Entity nearest, const int claimed[], const Claim *claim,
                          const Positions *positions, const FallenHeroes *fallen,
                          const ActorRules *actor, const Seats *seats) {
    const float detour = 60, sight = float_max(actor->target.sight, actor->target.march);
    Entity best = nearest;
    float least = INFINITY;
    for (int seat = 0; seat < seats->count; seat++) {
        const Entity hero = seats->heroes[seat];
        const float distance =
            vec_distance(*positions_at(positions, enemy), *positions_at(positions, hero));
        const float cost = distance + detour * (float)(claimed[seat] - (seat == claim->seat));
        if (!fallen_has(fallen, hero) && distance < sight && cost < least) {
            best = hero;
            least = cost;
        }
    }
    return best;
}

void target_from_claims(MoveTargets *targets, const Claims *claims, const Positions *positions,
                        const FallenHeroes *fallen, const Kinds *kinds, const Seats *seats,
                        const Dice *dice) {
    if (seats->count == 1)
        return;
    int claimed[MAX_SEATS] = {0};
    JOIN (entity, claims)
        if (claims_at(claims, entity)->seat != NO_SEAT)
            claimed[claims_at(claims, entity)->seat]++;
    JOIN (entity, targets, claims, positions, kinds) {
        MoveTarget *target = targets_edit(targets, entity);
        const Claim *claim = claims_at(claims, entity);
        const ActorRules *actor = actor_of(kinds, entity);
        if (!target_was_just_chosen(target, actor) || !seats_have(seats, target->entity))
            continue;
        // By chance, or two who think on the same tick would change heroes together for ever.
        const bool stays = claim->has_token || dice_roll_for(dice, ROLL_SPREAD, entity) & 1;
        target->entity =
            stays && claim->seat != NO_SEAT && !fallen_has(fallen, seats->heroes[claim->seat])
                ? seats->heroes[claim->seat]
                : least_beset(entity, target->entity, claimed, claim, positions, fallen, actor,
                              seats);
        target->position = *positions_at(positions, target->entity);
    }
}

static bool needs_turn(const Tactic *tactic, const Claim *claim, const Rules *rules) {
    return tactic->chosen != NONE && claim->seat != NO_SEAT &&
           blows_are_ahead(tactic->chosen, 0, rules);
}

// Of a hero's holders, only the one who has waited longest may begin. So quick attacks cannot keep
// a slow one from ever finding room, and no two begin on one forecast.
void tactic_from_claims(Tactics *tactics, const Claims *claims, const Forecast *forecast,
                        const Respite *respite, const Positions *positions, const Kinds *kinds,
                        const Seats *seats, const Rules *rules) {
    Entity first[MAX_SEATS] = {NO_ENTITY, NO_ENTITY, NO_ENTITY, NO_ENTITY};
    JOIN (entity, tactics, claims) {
        const Claim *claim = claims_at(claims, entity);
        if (claim->has_token && needs_turn(tactics_at(tactics, entity), claim, rules) &&
            claim_comes_before(claims, entity, first[claim->seat]))
            first[claim->seat] = entity;
    }
    JOIN (entity, tactics, claims, positions, kinds) {
        Tactic *tactic = tactics_edit(tactics, entity);
        const Claim *claim = claims_at(claims, entity);
        if (!needs_turn(tactic, claim, rules))
            continue;
        Timeline blows = {{0}};
        if (entity_is(entity, first[claim->seat])) {
            timeline_mark_blows(&blows, tactic->chosen, 0,
                                approach_of(entity, seats->heroes[claim->seat], positions, kinds),
                                rules);
            if (forecast_has_room(forecast, respite, claim->seat, &blows, rules->game.blow_gap))
                continue;
        }
        // It tries the same attack again on the next tick.
        tactic->chosen = NONE;
        tactic->next_attack--;
        tactic->ticks_left = 0;
    }
}
