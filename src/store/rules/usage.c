#include "store/rules/usage.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

// One section of the rules.
typedef struct {
    SectionKind kind;
    int index;
} Section;

static void refer(Usage *usage, const Rules *rules, Section from, Section to) {
    usage->is_used[to.kind][to.index] = true;
    if (to.kind != SECTION_ACTOR)
        return;
    Role *role = &usage->roles[to.index];
    const bool is_hero = from.kind == SECTION_GAME;
    const bool is_placed = from.kind == SECTION_GROUP || from.kind == SECTION_STAGE;
    role->is_hero |= is_hero;
    role->is_other |= !is_hero;
    role->is_announced |= !is_hero && !is_placed;
    const bool is_brought =
        from.kind == SECTION_WAVE || from.kind == SECTION_ROOM || from.kind == SECTION_SQUAD;
    role->is_brought |= is_brought;
    const bool keeps_team =
        is_hero || is_brought || from.kind == SECTION_STAGE ||
        (from.kind == SECTION_GROUP && rules->groups[from.index].team == OWN_TEAM);
    role->keeps_team |= keeps_team;
    role->takes_team |= !keeps_team;
}

// A wave that names an actor who takes the hero's weapon brings its stand-ins.
static void refer_to_stand_ins(Usage *usage, const Rules *rules) {
    for (int id = 1; id < rules->actor_count; id++) {
        const int original = actor_original(id, rules);
        if (original != id && usage->roles[original].is_brought)
            refer(usage, rules, (Section){SECTION_WAVE, 0}, (Section){SECTION_ACTOR, id});
    }
}

static void follow_value(Usage *usage, const Rules *rules, Section from, const RuleKey *key,
                         const void *value) {
    const IndexList *names = value;
    const SpawnList *spawns = value;
    if (key->field.type == FIELD_NAME)
        refer(usage, rules, from, (Section){key->refers, *(const int *)value});
    for (int i = 0; key->field.type == FIELD_DRAWING && i < rules->drawing_count; i++)
        usage->is_used[SECTION_DRAWING][i] |= strcmp(rules->drawings[i].name, value) == 0;
    for (int i = 0; key->field.type == FIELD_NAMES && i < names->count; i++)
        refer(usage, rules, from, (Section){key->refers, names->items[i]});
    for (int i = 0; key->field.type == FIELD_SPAWNS && i < spawns->count; i++)
        refer(usage, rules, from, (Section){SECTION_ACTOR, spawns->items[i].actor});
}

// A deed or a line brings nobody into a game.
static void follow_section(Usage *usage, const Rules *rules, Section from) {
    if (from.kind == SECTION_DEED || from.kind == SECTION_LINE)
        return;
    const char *section = rules_section_at(rules, from.kind, from.index);
    const Edits *edits = rules_section_edits(rules, from.kind, from.index);
    for (const RuleKey *key = rule_keys; key < rule_keys + rule_key_count; key++) {
        if (rule_key_is_own(key, from.kind))
            follow_value(usage, rules, from, key, section + key->field.offset);
        const Edit *edit = edits_find(edits, key->field.offset);
        if (edit && key->section == SECTION_ACTOR)
            follow_value(usage, rules, from, key, &edit->value);
    }
}

const char *why_no_prizes(const Rules *rules) {
    const int waves = rules_last_wave(rules);
    if (rules_are_versus(rules))
        return "heroes who fight each other get no prizes or doors";
    if (waves == 0 || (waves == 1 && rules->game.endless_from == 0))
        return "no wave has another after it";
    for (const WaveRules *wave = NULL; (wave = rules_next_played(rules, wave));)
        if (wave->prizes)
            return NULL;
    return "every wave has \"prizes = no\"";
}

bool wave_gives_way(const WaveRules *wave, const Rules *rules) {
    return wave->rooms.count > 0 && !index_list_has(&wave->rooms, OWN_ROOM) &&
           !rules_are_versus(rules);
}

bool trigger_is_fired_by_animation(int trigger, const Rules *rules) {
    for (int id = 1; id < rules->animation_count; id++)
        if (index_list_has(&rules->animations[id].fires, trigger))
            return true;
    return false;
}

// Whether it comes into a game though nothing names it.
static bool is_root(const Rules *rules, Section section) {
    switch (section.kind) {
    case SECTION_GAME:
    case SECTION_DIFFICULTY:
    case SECTION_GROUP:
    case SECTION_LINE:
    case SECTION_WEAPON:
    case SECTION_DEED:
        return true;
    case SECTION_WAVE:
        return section.index < rules_last_wave(rules);
    case SECTION_UPGRADE:
    case SECTION_DOOR:
        return !why_no_prizes(rules);
    case SECTION_DRAWING:
        return stock_drawing(rules->drawings[section.index].name) != NULL;
    default:
        return false;
    }
}

static void find_used(Usage *usage, const Rules *rules) {
    bool is_followed[SECTION_COUNT][MAX_OF_A_KIND] = {{false}};
    for (bool progress = true; progress;) {
        progress = false;
        refer_to_stand_ins(usage, rules);
        for (SectionKind kind = 0; kind < SECTION_COUNT; kind++) {
            for (int index = 0; index < rules_section_count(rules, kind); index++) {
                const Section section = {kind, index};
                usage->is_used[kind][index] |= is_root(rules, section);
                if (!usage->is_used[kind][index] || is_followed[kind][index])
                    continue;
                progress = is_followed[kind][index] = true;
                follow_section(usage, rules, section);
            }
        }
    }
}

static void find_drawn(Usage *usage, const WaveRules *wave, const Rules *rules) {
    for (int i = 0; wave->budget > 0 && i < wave->roster.count; i++)
        usage->roles[wave->roster.items[i].actor].is_bought = true;
    for (int i = 0; wave->budget > 0 && i < wave->squads.count; i++) {
        const SpawnList *ranks = &rules->squads[wave->squads.items[i]].spawn;
        for (int rank = 0; rank < ranks->count; rank++)
            usage->roles[ranks->items[rank].actor].is_bought = true;
    }
    for (int i = 0; i < wave->one_of.count; i++)
        usage->roles[wave->one_of.items[i]].is_drawn = true;
}

static bool has_all(const IndexList *wanted, const bool has[]) {
    for (int i = 0; i < wanted->count; i++)
        if (!has[wanted->items[i]])
            return false;
    return true;
}

static void find_takeable(Usage *usage, int weapon, const Rules *rules) {
    bool has[MAX_UPGRADES] = {false}, has_family[MAX_DOORS] = {false};
    for (bool progress = true; progress;) {
        progress = false;
        for (int id = 0; id < rules->upgrade_count; id++) {
            const UpgradeRules *upgrade = &rules->upgrades[id];
            if (has[id] || upgrade->times == 0 ||
                !weapon_list_admits(&upgrade->weapons, weapon, rules) ||
                !has_all(&upgrade->needs, has) || !has_all(&upgrade->improves, has) ||
                !has_all(&upgrade->needs_families, has_family))
                continue;
            progress = has[id] = usage->can_be_taken[id] = true;
            for (int i = 0; i < upgrade->families.count; i++)
                has_family[upgrade->families.items[i]] = true;
        }
    }
}

Usage *usage_of(const Rules *rules) {
    Usage *usage = calloc(1, sizeof *usage);
    if (!usage)
        return NULL;
    find_used(usage, rules);
    for (const WaveRules *wave = NULL; (wave = rules_next_played(rules, wave));)
        find_drawn(usage, wave, rules);
    for (int weapon = 0; weapon < int_max(rules->weapon_count, 1); weapon++)
        find_takeable(usage, weapon, rules);
    usage_find_roles(usage, rules);
    return usage;
}
