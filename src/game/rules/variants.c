#include "game/rules/variants.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"

struct Variant {
    Variant *next;
    int references; // from tables, and from the variants before it in their lists
    VariantKey key;
    ActorRules actor;
};

void variants_clear(Variants *variants) {
    for (size_t bucket = 0; bucket < VARIANT_BUCKETS; bucket++) {
        for (Variant *variant = variants->buckets[bucket], *next;
             variant && --variant->references == 0; variant = next) {
            next = variant->next;
            free(variant);
        }
    }
    *variants = (Variants){0};
}

void variants_copy(Variants *to, const Variants *from) {
    for (size_t bucket = 0; bucket < VARIANT_BUCKETS; bucket++)
        if (from->buckets[bucket])
            from->buckets[bucket]->references++;
    variants_clear(to);
    *to = *from;
}

static bool is_same_key(const VariantKey *a, const VariantKey *b) {
    return a->base == b->base && a->weapon == b->weapon && a->statuses == b->statuses &&
           memcmp(&a->loadout, &b->loadout, sizeof a->loadout) == 0;
}

static size_t bucket_of(const VariantKey *key, const Rules *rules) {
    uint64_t hash = hash_mix((uint64_t)key->base->derived.base, key->statuses);
    for (int upgrade = 0; upgrade < rules->upgrade_count; upgrade++)
        hash = hash * 31 + key->loadout.times[upgrade];
    return hash_mix(hash, 0) % VARIANT_BUCKETS;
}

// Always in the order of the rules, so that it does not matter which upgrade or status came first.
ActorRules variant_rules(const VariantKey *key, const Rules *rules) {
    ActorRules actor = *key->base;
    if (key->weapon)
        actor_edit(&actor, &key->weapon->edits);
    for (int upgrade = 0; upgrade < rules->upgrade_count; upgrade++)
        for (int time = 0; time < key->loadout.times[upgrade]; time++)
            actor_edit(&actor, &rules->upgrades[upgrade].edits);
    for (int status = 0; status < rules->status_count; status++)
        if (key->statuses >> status & 1)
            actor_edit(&actor, &rules->statuses[status].edits);
    actor.derived.statuses = key->statuses;
    actor_derive(&actor, rules);
    return actor;
}

const ActorRules *variants_get(Variants *variants, const VariantKey *key, const Rules *rules) {
    Variant **bucket = &variants->buckets[bucket_of(key, rules)];
    for (const Variant *known = *bucket; known; known = known->next)
        if (is_same_key(&known->key, key))
            return &known->actor;
    Variant *variant = variants->count < MAX_VARIANTS ? malloc(sizeof *variant) : NULL;
    variants->failed |= !variant;
    if (!variant)
        return key->base;
    *variant = (Variant){*bucket, 1, *key, variant_rules(key, rules)};
    *bucket = variant;
    variants->count++;
    return &variant->actor;
}
