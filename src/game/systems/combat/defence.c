// The systems that drop, sort, stop, change and remember the hits that hits.c has added.
#include "game/space/terrain.h"
#include "game/systems/combat.h"

static bool is_cooling_down(const HitCooldowns *all, const Hit *hit) {
    const HitCooldown wanted = hit_cooldown_of(hit);
    return all->count > 0 &&
           bsearch(&wanted, all->items, all->count, sizeof wanted, hit_cooldown_compare);
}

void hits_without_repeats(Hits *hits, const HitCooldowns *hit_cooldowns) {
    size_t kept = 0;
    for (size_t i = 0; i < hits->count; i++)
        if (!is_cooling_down(hit_cooldowns, &hits->items[i]))
            hits->items[kept++] = hits->items[i];
    hits->count = kept;
}

// A sword and a body can hit in one swing, and then the stronger comes first.
static int hit_compare(const Hit *a, const Hit *b) {
    const HitCooldown first = hit_cooldown_of(a), second = hit_cooldown_of(b);
    const int order = hit_cooldown_compare(&first, &second);
    return order != 0 ? order : (a->damage < b->damage) - (a->damage > b->damage);
}

static bool hit_comes_before(const void *earlier, const void *later) {
    const Hit *a = earlier, *b = later;
    const int order = hit_compare(a, b);
    return order != 0 ? order < 0 : a->harm < b->harm;
}

static bool hit_comes_before_with_ties(const void *earlier, const void *later) {
    return hit_compare(earlier, later) < 0;
}

void hits_in_order(Hits *hits, Revision revision) {
    hits_sort(hits, revision_has(revision, QUIRK_EQUAL_HITS_TIE) ? hit_comes_before_with_ties
                                                                 : hit_comes_before);
}

static bool has_clashed(Entity entity, const Clashes *clashes) {
    return clashes->count > 0 &&
           bsearch(&entity, clashes->items, clashes->count, sizeof *clashes->items, entity_compare);
}

void hits_without_obstruction(Hits *hits, const Clashes *clashes, const SwordColliders *swords,
                              const Ground *ground) {
    if (clashes->count == 0 && !ground->stage)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < hits->count; i++) {
        const Hit *hit = &hits->items[i];
        if (hit->harm != HARM_CUT ||
            (!has_clashed(hit->attacker, clashes) &&
             terrain_in_sight(ground, swords_at(swords, hit->attacker)->blade.from, hit->place)))
            hits->items[kept++] = *hit;
    }
    hits->count = kept;
}

void hits_from_shields(Hits *hits, const Shields *shields, const Directions *directions,
                       const Animators *animators, const Kinds *kinds, const Rules *rules) {
    for (size_t i = 0; i < hits->count; i++) {
        Hit *hit = &hits->items[i];
        if (!shields_has(shields, hit->victim) || !hit_is_blow(hit) ||
            hit->source->attack.breaks_shields ||
            !animation_of(animators_at(animators, hit->victim), rules)->guards)
            continue;
        const float half_arc = radians(actor_of(kinds, hit->victim)->shield.arc) / 2;
        const float to_attacker = vec_angle(vec_scale(hit->direction, -1));
        const float facing = *directions_at(directions, hit->victim);
        hit->blocked = fabsf(angle_between(facing, to_attacker)) <= half_arc;
    }
}

void hits_from_guards(Hits *hits, const Animators *animators, const Rules *rules) {
    for (size_t i = 0; i < hits->count; i++) {
        Hit *hit = &hits->items[i];
        const AnimationRules *stance = animation_of(animators_at(animators, hit->victim), rules);
        const bool stops = stance->parry && hit->blow != BLOW_UNGUARDABLE;
        hit->parried = stops && (stance->reflects || !actor_is_flying_shot(hit->source));
        hit->blocked |= stops || (stance->block && hit->blow == BLOW_QUICK);
        if (hit->parried)
            hit->knockback = 0;
    }
}

void hits_from_armour(Hits *hits, const Kinds *kinds, const Directions *directions) {
    for (size_t i = 0; i < hits->count; i++) {
        Hit *hit = &hits->items[i];
        if (!hit_is_blow(hit))
            continue;
        const ActorRules *victim = actor_of(kinds, hit->victim), *source = hit->source;
        hit->blocked |= victim->health.shot_proof && actor_is_flying_shot(source);
        float factor = victim->health.damage_taken;
        hit->is_backstab =
            source->attack.backstab != 1 &&
            vec_dot(hit->direction, vec_from_angle(*directions_at(directions, hit->victim), 1)) > 0;
        if (hit->is_backstab)
            factor *= source->attack.backstab;
        if (factor != 1)
            hit->damage = int_max(float_round((float)hit->damage * factor), 1);
    }
}

// Returns the whole health in a share of the damage and the graze, which keeps the rest.
static int share_of(int damage, float share, uint8_t *graze) {
    const int64_t hundredths = (int64_t)damage * float_round(100 * share) + *graze;
    *graze = (uint8_t)(hundredths % 100);
    return hundredths / 100 < INT32_MAX ? (int)(hundredths / 100) : INT32_MAX;
}

// Mercy covers the rest of this tick too: two blows at once hurt once. Nothing spares a fall.
void hits_from_health(Hits *hits, const Healths *healths, const Inputs *inputs, const Kinds *kinds,
                      const GameRules *rules) {
    Health left = {0};
    for (size_t i = 0; i < hits->count; i++) {
        Hit *hit = &hits->items[i];
        if (i == 0 || !entity_is(hits->items[i - 1].victim, hit->victim)) {
            const Health *health = healths_find(healths, hit->victim);
            left = health ? *health : (Health){0};
        }
        hit->is_deathblow = hit->is_deathblow && left.now > 0 && left.safe_ticks == 0;
        if (hit->blocked || (left.safe_ticks > 0 && hit_is_blow(hit)))
            continue;
        const int damage = hit_is_blow(hit) && inputs_has(inputs, hit->victim)
                               ? share_of(hit->damage, rules->hero_harm, &left.graze)
                               : hit->damage;
        hit->wounds = hit->damage > 0 && left.now > 0;
        hit->dealt = int_min(damage, left.now);
        hit->graze = left.graze;
        left.now -= hit->dealt;
        if (hit_heeds_mercy(hit) && left.safe_ticks == 0)
            left.safe_ticks = (uint16_t)actor_of(kinds, hit->victim)->health.mercy;
    }
}

void hit_cooldowns_from_time(HitCooldowns *hit_cooldowns) {
    size_t kept = 0;
    for (size_t i = 0; i < hit_cooldowns->count; i++)
        if (--hit_cooldowns->items[i].ticks_left > 0)
            hit_cooldowns->items[kept++] = hit_cooldowns->items[i];
    hit_cooldowns->count = kept;
}

// Both lists are in order, so they merge from the back, in place.
void hit_cooldowns_from_hits(HitCooldowns *hit_cooldowns, const Hits *hits) {
    size_t total = hit_cooldowns->count;
    for (size_t i = 0; i < hits->count; i++)
        total += hits->items[i].repeat_after > 0;
    if (!hit_cooldowns_reserve(hit_cooldowns, total))
        return;
    size_t old = hit_cooldowns->count, free_slot = total;
    for (size_t i = hits->count; i-- > 0;) {
        if (hits->items[i].repeat_after == 0)
            continue;
        const HitCooldown fresh = hit_cooldown_of(&hits->items[i]);
        while (old > 0 && hit_cooldown_compare(&fresh, &hit_cooldowns->items[old - 1]) < 0)
            hit_cooldowns->items[--free_slot] = hit_cooldowns->items[--old];
        hit_cooldowns->items[--free_slot] = fresh;
    }
    hit_cooldowns->count = total;
}
