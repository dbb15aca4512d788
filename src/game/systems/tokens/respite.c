// The gap after a blow, in which no other lands on that hero.
#include "game/systems/tokens.h"

// The seat on which an enemy's blow falls, or NO_SEAT. Blasts and burning ground are not such
// blows: they cannot be parried, and a parry must be no shelter from them.
static int seat_under(const Hit *hit, const Inputs *inputs) {
    const Input *victim = inputs_find(inputs, hit->victim);
    if (!victim || !hit_is_blow(hit) || inputs_has(inputs, hit->owner))
        return NO_SEAT;
    const bool is_blast = hit->source->type != TYPE_FIGHTER && !actor_is_flying_shot(hit->source);
    return is_blast && hit->blow == BLOW_UNGUARDABLE ? NO_SEAT : victim->seat;
}

// The shots of one volley that land on the same tick are one blow.
void hits_without_flurries(Hits *hits, const Respite *respite, const Inputs *inputs,
                           const Rules *rules) {
    if (rules->game.blow_gap == 0)
        return;
    bool is_struck[MAX_SEATS] = {false};
    Entity by[MAX_SEATS];
    size_t kept = 0;
    for (size_t i = 0; i < hits->count; i++) {
        const Hit hit = hits->items[i];
        const int seat = seat_under(&hit, inputs);
        if (seat != NO_SEAT) {
            if (respite->seats[seat] > 0 || (is_struck[seat] && !entity_is(by[seat], hit.owner)))
                continue;
            is_struck[seat] = true;
            by[seat] = hit.owner;
        }
        hits->items[kept++] = hit;
    }
    hits->count = kept;
}

void respite_from_hits(Respite *respite, const Hits *hits, const Inputs *inputs,
                       const Rules *rules) {
    if (rules->game.blow_gap == 0)
        return;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        respite->seats[seat] -= respite->seats[seat] > 0;
    for (size_t i = 0; i < hits->count; i++) {
        const int seat = seat_under(&hits->items[i], inputs);
        if (seat != NO_SEAT)
            respite->seats[seat] = rules->game.blow_gap - 1;
    }
}
