// Posture: a second bar that breaks when it is full, and leaves its fighter open to a deathblow.
#include "base/tick_rate.h"
#include "game/systems/combat.h"

// The shots of one volley arrive within so many ticks, and parrying them all counts once.
enum { VOLLEY_TICKS = 12 };

void body_weapon_from_posture(BodyWeaponColliders *body_weapons, const Postures *postures) {
    JOIN (entity, postures, body_weapons)
        if (posture_is_broken(postures_at(postures, entity)))
            body_weapons_edit(body_weapons, entity)->active = false;
}

void hits_from_posture(Hits *hits, const Postures *postures, const Healths *healths,
                       const Kinds *kinds) {
    Entity last = NO_ENTITY;
    for (size_t i = 0; i < hits->count; i++) {
        Hit *hit = &hits->items[i];
        const Posture *posture = postures_find(postures, hit->victim);
        hit->is_deathblow = posture_is_broken(posture) && hit->harm == HARM_CUT &&
                            hit->source->type == TYPE_FIGHTER && !hit->blocked &&
                            !entity_is(hit->victim, last);
        if (!hit->is_deathblow)
            continue;
        const Health *health = healths_at(healths, hit->victim);
        const int after = health_after_phase(actor_of(kinds, hit->victim), health, posture->phase);
        hit->damage = int_max(hit->damage, health->now - after);
        last = hit->victim;
    }
}

// NULL if the entity has no posture, or one that is past changing because it is broken or full.
static Posture *posture_to_fill(Postures *postures, Entity entity) {
    const Posture *posture = postures_find(postures, entity);
    return posture && !posture_is_broken(posture) && posture->now < (float)posture->most
               ? postures_edit(postures, entity)
               : NULL;
}

static void fill(Posture *posture, float amount, Entity by) {
    posture->now = float_clamp(posture->now + amount, 0, (float)posture->most);
    if (amount > 0) {
        posture->by = by;
        posture->calm_ticks = 0;
    }
}

// More heroes make a boss's posture larger, but it strikes no more often. So a parry fills the same
// share of it as for a lone hero.
static void fill_attacker(Posture *posture, const Hit *hit, const Kinds *kinds) {
    if (posture->volley_ticks > 0 && entity_is(posture->by, hit->victim))
        return;
    const float growth = (float)posture->most / (float)actor_of(kinds, hit->owner)->posture.most;
    fill(posture, actor_of(kinds, hit->victim)->posture.per_parry * growth, hit->victim);
    posture->volley_ticks = VOLLEY_TICKS;
}

// A parry is the right answer, so it stops short of breaking whoever makes it.
static float strain_on_victim(const Hit *hit, const Posture *posture) {
    const ActorRules *attacker = hit->source;
    if (hit->parried)
        return float_min(attacker->posture.if_parried,
                         float_max((float)(posture->most - 1) - posture->now, 0));
    if (hit->blocked)
        return attacker->posture.if_blocked;
    if (!hit->wounds)
        return 0;
    return hit->blow == BLOW_QUICK ? attacker->posture.per_quick : attacker->posture.per_heavy;
}

void posture_from_hits(Postures *postures, const Hits *hits, const Kinds *kinds) {
    for (size_t i = 0; i < hits->count; i++) {
        const Hit *hit = &hits->items[i];
        if (!hit_is_blow(hit))
            continue;
        Posture *posture;
        if (hit->parried && (posture = posture_to_fill(postures, hit->owner)))
            fill_attacker(posture, hit, kinds);
        if (hit->is_deathblow)
            postures_edit(postures, hit->victim)->broken_ticks = 1; // so this tick is its last
        else if ((posture = posture_to_fill(postures, hit->victim)))
            fill(posture, strain_on_victim(hit, posture), hit->owner);
    }
}

void posture_from_triggers(Postures *postures, const TriggerEffects *effects, const Shots *shots) {
    for (size_t i = 0; i < effects->count; i++) {
        const TriggerEffect *effect = &effects->items[i];
        Posture *posture = posture_to_fill(postures, effect->recipient);
        if (posture)
            fill(posture, effect->trigger->posture, owner_of(shots, effect->self));
    }
}

// Each phase has a posture of its own. Otherwise one that was nearly full when cuts ended a phase
// would let a deathblow skip the whole of the next.
void posture_from_health(Postures *postures, const Healths *healths, const Kinds *kinds) {
    JOIN (entity, postures, healths, kinds) {
        Posture *posture = postures_edit(postures, entity);
        const int phase = actor_phase(actor_of(kinds, entity), healths_at(healths, entity));
        if (posture_is_broken(posture))
            continue;
        if (phase > posture->phase || healths_at(healths, entity)->now == 0)
            posture->now = 0;
        posture->phase = (uint8_t)phase;
    }
}

void posture_from_time(Postures *postures, const Kinds *kinds, const Rules *rules) {
    JOIN (entity, postures, kinds) {
        Posture *posture = postures_edit(postures, entity);
        const ActorRules *actor = actor_of(kinds, entity);
        posture->just_broke = posture->just_recovered = false;
        if (posture->volley_ticks > 0)
            posture->volley_ticks--;
        if (posture_is_broken(posture)) {
            if (--posture->broken_ticks == 0)
                *posture = (Posture){
                    .most = posture->most, .phase = posture->phase, .just_recovered = true};
        } else if (posture->now >= (float)posture->most) {
            posture->broken_ticks = (uint16_t)rules->animations[actor->animator.broken].frames;
            posture->just_broke = true;
        } else if (posture->calm_ticks < actor->posture.wait) {
            posture->calm_ticks++;
        } else {
            posture->now = float_max(posture->now - actor->posture.drain / TICKS_PER_SECOND, 0);
        }
    }
}
