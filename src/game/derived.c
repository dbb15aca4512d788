#include "game/derived.h"

#include <stdlib.h>
#include <string.h>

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
    for (Variant *next; derived->variants; derived->variants = next) {
        next = derived->variants->next;
        free(derived->variants);
    }
    pose_book_fini(&derived->poses);
    free(derived);
}

static bool is_same_key(const VariantKey *a, const VariantKey *b) {
    return a->base == b->base && memcmp(&a->loadout, &b->loadout, sizeof a->loadout) == 0;
}

// Always in the order of the rules, so that it does not matter which upgrade was taken first.
static ActorRules work_out(const VariantKey *key, const Rules *rules) {
    ActorRules actor = *key->base;
    for (int upgrade = 0; upgrade < rules->upgrade_count; upgrade++)
        for (int time = 0; time < key->loadout.times[upgrade]; time++)
            actor_upgrade(&actor, &rules->upgrades[upgrade]);
    return actor;
}

const ActorRules *derived_actor(DerivedRules *derived, const VariantKey *key) {
    for (const Variant *known = derived->variants; known; known = known->next)
        if (is_same_key(&known->key, key))
            return &known->actor;
    Variant *variant = malloc(sizeof *variant);
    derived->failed |= !variant;
    if (!variant)
        return key->base;
    *variant = (Variant){*key, work_out(key, derived->rules), derived->variants};
    derived->variants = variant;
    return &variant->actor;
}
