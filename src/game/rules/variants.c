#include "game/rules/variants.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"

DerivedRules *derived_rules_new(const Rules *rules) {
    DerivedRules *derived = malloc(sizeof *derived);
    if (!derived)
        return NULL;
    *derived = (DerivedRules){.rules = rules, .references = 1};
    if (pose_book_init(&derived->poses, rules))
        return derived;
    free(derived);
    return NULL;
}

DerivedRules *derived_rules_share(DerivedRules *derived) {
    derived->references++;
    return derived;
}

void derived_rules_release(DerivedRules *derived) {
    if (!derived || --derived->references > 0)
        return;
    for (size_t bucket = 0; bucket < VARIANT_BUCKETS; bucket++) {
        for (Variant *variant = derived->variants[bucket], *next; variant; variant = next) {
            next = variant->next;
            free(variant);
        }
    }
    pose_book_fini(&derived->poses);
    free(derived);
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

const ActorRules *derived_actor(DerivedRules *derived, const VariantKey *key) {
    Variant **bucket = &derived->variants[bucket_of(key, derived->rules)];
    for (const Variant *known = *bucket; known; known = known->next)
        if (is_same_key(&known->key, key))
            return &known->actor;
    Variant *variant = derived->variant_count < MAX_VARIANTS ? malloc(sizeof *variant) : NULL;
    derived->failed |= !variant;
    if (!variant)
        return key->base;
    *variant = (Variant){*key, variant_rules(key, derived->rules), *bucket};
    *bucket = variant;
    derived->variant_count++;
    return &variant->actor;
}
