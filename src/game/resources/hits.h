// The hits and clashes of a tick, and the hits that are remembered from earlier ones.
#ifndef KIRIMAI_GAME_RESOURCES_HITS_H
#define KIRIMAI_GAME_RESOURCES_HITS_H

#include "game/components.h"

// What does the harm. A cut and a touch are blows; nothing stops the others.
typedef enum { HARM_CUT, HARM_TOUCH, HARM_STATUS, HARM_FALL, HARM_RING } Harm;

static inline bool harm_is_blow(Harm harm) {
    return harm == HARM_CUT || harm == HARM_TOUCH;
}

// One harm that reaches one victim.
typedef struct {
    Entity attacker, victim; // only a blow has an attacker
    Entity owner;            // who gets the credit: the attacker, or whoever shot it
    uint32_t swing;          // the Animator's `plays`, or 0 for a body that always hurts
    int repeat_after;        // ticks before this swing may hit this victim again
    int damage;
    int dealt; // the health that it really takes
    float knockback;
    Vec direction; // away from the attacker, of length 1
    Vec place;
    bool is_at_tip, is_backstab; // it does other damage for that reason
    const ActorRules *source;    // the attacker's kind, or else what to name as the cause
    uint8_t harm;                // a Harm
    uint8_t blow;                // a Blow
    uint8_t graze;               // the victim's, after it
    bool wounds;                 // it gets through, though it may take less than one health
    bool blocked;
    bool parried; // and so blocked too
    bool is_deathblow;
} Hit;

static inline bool hit_is_blow(const Hit *hit) {
    return harm_is_blow((Harm)hit->harm);
}

// Whether the victim's mercy spares it this hit, and starts with it.
static inline bool hit_heeds_mercy(const Hit *hit) {
    return hit_is_blow(hit) || hit->harm == HARM_FALL;
}

// In the order of the victims' creation, then the attackers'.
ARRAY_TYPE(Hits, hits, Hit)

// A hit that is remembered, so that one swing hurts each victim once.
typedef struct {
    uint32_t victim, attacker, swing; // the first two are generations
    int ticks_left;
} HitCooldown;

static inline HitCooldown hit_cooldown_of(const Hit *hit) {
    return (HitCooldown){hit->victim.generation, hit->attacker.generation, hit->swing,
                         hit->repeat_after};
}

// Orders two HitCooldowns, as bsearch wants.
static inline int hit_cooldown_compare(const void *first, const void *second) {
    const HitCooldown *a = first, *b = second;
    if (a->victim != b->victim)
        return a->victim < b->victim ? -1 : 1;
    if (a->attacker != b->attacker)
        return a->attacker < b->attacker ? -1 : 1;
    return (a->swing > b->swing) - (a->swing < b->swing);
}

// In the same order as Hits.
ARRAY_TYPE(HitCooldowns, hit_cooldowns, HitCooldown)

// A swinging blade that crosses another, and so does not hit.
typedef struct {
    Entity fighter, opponent; // the fighter comes first, for entity_compare
    Vec place;
} Clash;

// One for each of the two blades, in the order of the fighters' creation, then the opponents'.
ARRAY_TYPE(Clashes, clashes, Clash)

// True for the first hit that lands on each victim.
static inline bool hits_is_first(const Hits *hits, size_t index) {
    const Hit *hit = &hits->items[index];
    if (hit->blocked)
        return false;
    for (; index > 0 && entity_is(hits->items[index - 1].victim, hit->victim); index--)
        if (!hits->items[index - 1].blocked)
            return false;
    return true;
}

#endif
