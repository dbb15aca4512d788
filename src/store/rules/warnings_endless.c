// Warnings of rooms that cannot end, each at the file's own line that is nearest to the cause.
#include "store/rules/endless.h"
#include "store/rules/value.h"
#include "store/rules/warnings.h"

// Of those keys, with spaces between them, the first that the section has or inherits from the
// file.
static const DraftValue *own_value(const Draft *draft, SectionKind kind, const char *name,
                                   const char *keys) {
    const Lineage lineage = draft_lineage(draft, kind, name);
    for (const RuleKey *key = NULL; (key = lineage_next_key(&lineage, key));)
        if (has_word(keys, key->field.name) && is_own(draft, lineage_value(&lineage, key)))
            return lineage_value(&lineage, key);
    return NULL;
}

static bool names_actor(const Rules *rules, SectionKind kind, int index, const RuleKey *key,
                        int actor) {
    const Edit *edit = edits_find(rules_section_edits(rules, kind, index), key->field.offset);
    const void *value = rule_key_is_own(key, kind)
                            ? (const char *)rules_section_at(rules, kind, index) + key->field.offset
                        : edit ? (const void *)&edit->value
                               : NULL;
    return value && (key->field.type == FIELD_SPAWNS
                         ? spawn_list_has(value, actor)
                         : key->field.type == FIELD_NAMES && key->refers == SECTION_ACTOR &&
                               index_list_has(value, actor));
}

// A value of the file's that brings the actor.
static const DraftValue *own_mention(const Draft *draft, const Rules *rules, int actor) {
    for (SectionKind kind = 0; kind < SECTION_DEED; kind++) {
        for (int index = 0; index < rules_section_count(rules, kind); index++) {
            const DraftSection *section =
                draft_find(draft, kind, rules_section_name(rules, kind, index));
            for (size_t i = 0; section && i < section->values.count; i++) {
                const DraftValue *value = &section->values.items[i];
                if (is_own(draft, value) && names_actor(rules, kind, index, value->key, actor))
                    return value;
            }
        }
    }
    return NULL;
}

static const DraftValue *own_wave_value(const Draft *draft, const WaveRules *wave,
                                        const char *keys) {
    return wave ? own_value(draft, wave->is_room ? SECTION_ROOM : SECTION_WAVE, wave->name, keys)
                : NULL;
}

// NULL if it is all the base's doing.
static const DraftValue *culprit(const Draft *draft, const Company *company, int id,
                                 const char *keys) {
    const Rules *rules = company->rules;
    const ActorRules *actor = &rules->actors[id], *hero = &rules->actors[rules->game.hero];
    const DraftValue *value = own_value(draft, SECTION_ACTOR, actor->name, keys);
    if (!value)
        value = own_value(draft, SECTION_ANIMATION, rules->animations[actor->animator.idle].name,
                          "safe parry block shoot");
    if (!value)
        value = own_value(draft, SECTION_ACTOR, hero->name, *keys ? "" : "attack finisher touch");
    for (int step = 0; !value && id != NONE && step < rules->actor_count;
         step++, id = company->parents[id])
        value = own_mention(draft, rules, id);
    if (!value)
        value = own_wave_value(draft, company->wave, "time until squads stages elites");
    return value ? value : own_value(draft, SECTION_GAME, "", "hero width");
}

// A room that is endless at one difficulty is so enough, as if that difficulty had made it so.
static Place at_any_difficulty(Place place) {
    place.is_change = true;
    return place;
}

static bool warn_of_actor(Draft *draft, const Company *company, int id) {
    const Deadlock deadlock = deadlock_by(id, company);
    const DraftValue *value = deadlock.reason ? culprit(draft, company, id, deadlock.keys) : NULL;
    if (value)
        draft_warn(draft, at_any_difficulty(value->place), "[actor %s] keeps %s: %s",
                   company->rules->actors[id].name,
                   company->wave ? "its wave from ever ending" : "the game from ever being won",
                   deadlock.reason);
    return value != NULL;
}

static void warn_of_step(Draft *draft, const Company *company) {
    const WaveRules *wave = company->wave;
    for (int i = 0; wave->time == 0 && i < wave->until.count; i++) {
        const char *reason = why_never_fired_in(wave->until.items[i], company);
        const char *name = company->rules->triggers[wave->until.items[i]].name;
        const DraftValue *value = own_wave_value(draft, wave, "until");
        value = value ? value : own_wave_value(draft, wave, "spawn one_of roster squads stages");
        value = value ? value : own_value(draft, SECTION_TRIGGER, name, "on to if_other");
        value = value ? value
                      : own_value(draft, SECTION_ACTOR,
                                  company->rules->actors[company->rules->game.hero].name,
                                  "attack dash guard triggers");
        if (reason && value) {
            draft_warn(draft, at_any_difficulty(value->place),
                       "%s would wait for ever for [trigger %s]: %s",
                       section_title(wave->is_room ? SECTION_ROOM : SECTION_WAVE, wave->name).text,
                       name, reason);
            return;
        }
    }
}

// Nothing else moves a lone hero on, if it has all the time that it wants.
static void warn_of_rooted_hero(Draft *draft, const Usage *usage, const Rules *rules) {
    const ActorRules *hero = &usage->bare_hero.actor;
    bool moves = hero->motion.speed > 0;
    for (int id = 1; id < rules->animation_count; id++)
        moves |= usage->bare_hero.plays[id] && rules->animations[id].move_forward != 0;
    if (moves || rules->game.lone_timer || rules->game.seats > 1 || why_no_prizes(rules) ||
        (rules->upgrade_count == 0 && !rules->flow.opens_doors))
        return;
    const DraftValue *value = own_value(draft, SECTION_ACTOR, hero->name, "speed dash");
    value = value ? value : own_value(draft, SECTION_GAME, "", "lone_timer");
    if (value)
        draft_warn(draft, at_any_difficulty(value->place),
                   "[actor %s] cannot walk to a prize or a door, and the game waits for "
                   "that; give it a \"speed\", or set \"lone_timer = yes\"",
                   hero->name);
}

void warn_of_endless_rooms(const Rules *rules, const Usage *usage, Draft *draft) {
    bool is_told[MAX_ACTORS] = {false};
    const WaveRules *wave = rules_next_played(rules, NULL);
    do {
        if (wave && wave_gives_way(wave, rules))
            continue;
        const Company company = company_of(wave, usage, rules);
        for (int id = 1; id < rules->actor_count; id++)
            is_told[id] = is_told[id] || warn_of_actor(draft, &company, id);
        if (wave)
            warn_of_step(draft, &company);
    } while (wave && (wave = rules_next_played(rules, wave)));
    warn_of_rooted_hero(draft, usage, rules);
}
