// Warnings of triggers and statuses that wait for what never happens.
#include "store/rules/causes.h"
#include "store/rules/warnings.h"

// Whether the actor may have that trigger or status.
static bool has_section(const Role *role, SectionKind kind, int index) {
    return kind == SECTION_TRIGGER ? role_lists(role, index) : role->statuses >> index & 1;
}

// The first actor who has a section with that value, if the cause happens to none of them. NONE if
// nobody has one, and -1 if it may happen.
static int holder_who_waits(const Family *family, const DraftValue *value, Cause cause) {
    int holder = NONE;
    for (int heir = 0; heir < family->count; heir++) {
        for (int id = 1; uses_value(family, heir, value) && id < family->rules->actor_count; id++) {
            const Role *role = &family->usage->roles[id];
            if (!has_section(role, family->kind, heir))
                continue;
            if (!why_never_happens(cause, role, family->usage, family->rules))
                return -1;
            holder = holder != NONE ? holder : id;
        }
    }
    return holder;
}

// For a trigger's `on` and a status's `until`.
static void warn_of_causes(const Family *family, int index, const char *name, int causes) {
    const DraftValue *value = draft_value(section_at(family, index), name);
    const bool is_status = family->kind == SECTION_STATUS;
    for (Cause cause = 0; is_own(family->draft, value) && cause <= CAUSE_DEATHBLOW; cause++) {
        if (!(causes >> cause & 1))
            continue;
        const char *word = value->key->field.words[cause];
        const int holder = holder_who_waits(family, value, cause);
        if (is_status && (cause == CAUSE_TIME || cause == CAUSE_STAND)) {
            family_warn(family, index, value->place,
                        ": \"until = %s\" ends no status; give it a \"time\"", word);
        } else if (holder > NONE) {
            family_warn(family, index, value->place,
                        ": \"%s = %s\" never happens to [actor %s]: %s", name, word,
                        family->rules->actors[holder].name,
                        why_never_happens(cause, &family->usage->roles[holder], family->usage,
                                          family->rules));
        } else if (holder == NONE && !is_status) {
            family_warn(family, index, value->place,
                        ": \"on\" does nothing: no actor has it in its \"triggers\"");
            return;
        }
    }
}

void warn_of_trigger(const Family *family, int index) {
    const TriggerRules *trigger = &family->rules->triggers[index];
    bool acts = trigger->spawn.count + trigger->statuses.count + trigger->upgrades.count > 0 ||
                trigger->heal + trigger->score > 0 || trigger->posture != 0;
    for (const WaveRules *wave = NULL; (wave = rules_next_played(family->rules, wave));)
        acts |= index_list_has(&wave->until, index);
    if (!acts && is_new(family, index))
        family_warn(
            family, index, section_at(family, index)->place,
            " has no effect; give it a \"spawn\", \"status\", \"heal\", \"score\", \"upgrade\" or "
            "\"posture\"");
    warn_of_causes(family, index, "on", trigger->on);
}

void warn_of_status(const Family *family, int index) {
    warn_of_causes(family, index, "until", family->rules->statuses[index].until);
}

// Whether that section of the family gives the actor its `triggers`.
static bool lends_to(const Family *family, int index, int actor) {
    return family->kind == SECTION_ACTOR    ? actor == index
           : family->kind == SECTION_STATUS ? family->usage->roles[actor].statuses >> index & 1
                                            : actor == family->rules->game.hero;
}

// Why it fires for nobody who has it by that value, or NULL.
static const char *why_listed_in_vain(const Family *family, const DraftValue *value, int trigger) {
    const int causes = family->rules->triggers[trigger].on;
    const char *reason = NULL;
    for (int heir = 0; heir < family->count; heir++) {
        for (int id = 1; uses_value(family, heir, value) && id < family->rules->actor_count; id++) {
            const Role *role = &family->usage->roles[id];
            if (!lends_to(family, heir, id))
                continue;
            if (possible_causes(causes, role, family->usage, family->rules))
                return NULL;
            if (!reason)
                reason = causes ? why_never_happens((Cause)__builtin_ctz((unsigned)causes), role,
                                                    family->usage, family->rules)
                                : "it has no \"on\"";
        }
    }
    return reason;
}

// A trigger of the file's that fires for nobody at all gets its warning at its own lines.
void warn_of_listed_triggers(const Family *family, int index) {
    const Rules *rules = family->rules;
    const DraftValue *value = draft_value(section_at(family, index), "triggers");
    if (!is_own(family->draft, value))
        return;
    const Edit *edit =
        edits_find(rules_section_edits(rules, family->kind, index), offsetof(ActorRules, triggers));
    const IndexList *listed = family->kind == SECTION_ACTOR ? &rules->actors[index].triggers
                              : edit                        ? &edit->value.list
                                                            : &(IndexList){0};
    for (int i = 0; i < listed->count; i++) {
        const TriggerRules *trigger = &rules->triggers[listed->items[i]];
        const DraftSection *section = draft_find(family->draft, SECTION_TRIGGER, trigger->name);
        const bool is_told = (trigger->on ? is_own(family->draft, draft_value(section, "on"))
                                          : draft_is_own(family->draft, section->place)) &&
                             !trigger_reach(listed->items[i], family->usage, rules).fires;
        const char *reason = why_listed_in_vain(family, value, listed->items[i]);
        if (reason && !is_told)
            family_warn(family, index, value->place, ": [trigger %s] never fires for it: %s",
                        trigger->name, reason);
    }
}
