// What follows from the animations that an actor names.
#include "game/rules.h"

const char *const blow_names[] = {"quick", "heavy", "unguardable", NULL};
const char *const swing_names[] = {"none", "first", "second", "last", NULL};

void actor_find_animations(const ActorRules *actor, const Rules *rules,
                           bool found[MAX_ANIMATIONS]) {
    // Room for the eight keys below, the attacks, the statuses, and three links of each animation.
    int pending[8 + MAX_PHASES * MAX_LIST + MAX_STATUSES + 3 * MAX_ANIMATIONS];
    int count = 0;
    pending[count++] = actor->animator.entrance;
    pending[count++] = actor->animator.idle;
    pending[count++] = actor->animator.damaged;
    pending[count++] = actor->animator.guard;
    pending[count++] = actor->animator.rebound;
    pending[count++] = actor->animator.broken;
    pending[count++] = actor->dash.animation;
    pending[count++] = actor->combo.finisher;
    for (int phase = 0; phase < MAX_PHASES; phase++)
        for (int i = 0; i < actor->attack.phases[phase].count; i++)
            pending[count++] = actor->attack.phases[phase].items[i];
    for (int status = 0; status < rules->status_count; status++)
        if (actor->derived.statuses >> status & 1)
            pending[count++] = rules->statuses[status].plays;
    while (count > 0) {
        const int id = pending[--count];
        if (id == NONE || found[id])
            continue;
        found[id] = true;
        pending[count++] = rules->animations[id].next;
        pending[count++] = rules->animations[id].on_wall;
        pending[count++] = rules->animations[id].on_parry;
    }
}

bool trigger_set_has(const TriggerSet *set, int trigger) {
    for (int i = 0; i < set->count; i++)
        if (set->items[i] == trigger)
            return true;
    return false;
}

void trigger_set_add(TriggerSet *set, const IndexList *triggers) {
    for (int i = 0; i < triggers->count; i++)
        if (!trigger_set_has(set, triggers->items[i]))
            set->items[set->count++] = (uint8_t)triggers->items[i];
}

void actor_derive(ActorRules *actor, const Rules *rules) {
    bool plays[MAX_ANIMATIONS] = {false};
    actor_find_animations(actor, rules, plays);
    actor->derived.cuts = actor->derived.touches = false;
    for (int id = 0; id < rules->animation_count; id++) {
        actor->derived.cuts |= plays[id] && rules->animations[id].cut > 0;
        actor->derived.touches |= plays[id] && rules->animations[id].touch > 0;
    }
    actor->derived.has_timer = false;
    TriggerSet *triggers = &actor->derived.triggers;
    trigger_set_add(triggers, &actor->triggers);
    for (int i = 0; i < triggers->count; i++)
        actor->derived.has_timer |= rules->triggers[triggers->items[i]].on >> CAUSE_TIME & 1;
}

const ActorRules *actor_against(const ActorRules *actor, int weapon, const Rules *rules) {
    for (int id = NONE + 1; actor->fighter.takes_weapon && id < rules->actor_count; id++) {
        const ActorRules *other = &rules->actors[id];
        if (other->fighter.stands_for == actor->derived.base &&
            index_list_has(&other->fighter.against, weapon))
            return other;
    }
    return actor;
}

int actor_combo_step(const ActorRules *actor, int step) {
    const IndexList *swings = &actor->attack.phases[0];
    return step < swings->count    ? swings->items[step]
           : step == swings->count ? actor->combo.finisher
                                   : NONE;
}

int actor_original(int id, const Rules *rules) {
    const int original = rules->actors[id].fighter.stands_for;
    return rules->actors[original].fighter.takes_weapon ? original : id;
}
