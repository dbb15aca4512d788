#include "store/rules/usage.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "store/rules/stand_ins.h"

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
    role->is_brought |=
        from.kind == SECTION_WAVE || from.kind == SECTION_ROOM || from.kind == SECTION_SQUAD;
    role->keeps_team |= is_hero || role->is_brought || from.kind == SECTION_STAGE ||
                        (from.kind == SECTION_GROUP && rules->groups[from.index].team == OWN_TEAM);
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

// Whether it comes into a game though nothing names it.
static bool is_root(const Rules *rules, Section section) {
    const int waves = rules_last_wave(rules);
    const bool has_choices = waves > 1 || (waves > 0 && rules->game.endless_from > 0);
    switch (section.kind) {
    case SECTION_GAME:
    case SECTION_DIFFICULTY:
    case SECTION_GROUP:
    case SECTION_LINE:
    case SECTION_WEAPON:
    case SECTION_DEED:
        return true;
    case SECTION_WAVE:
        return section.index < waves;
    case SECTION_UPGRADE:
    case SECTION_DOOR:
        return has_choices;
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

static bool is_zero(const char *bytes, size_t size) {
    while (size > 0 && !bytes[size - 1])
        size--;
    return size == 0;
}

// A key that is off is turned on if the edits would do so. Nothing is ever turned off.
static void widen(Role *role, const ActorRules *plain, const Edits *edits, const Rules *rules) {
    ActorRules edited = *plain;
    actor_edit(&edited, edits);
    actor_find_animations(&edited, rules, role->plays);
    for (int i = 0; i < edits->count; i++) {
        const Edit *edit = &edits->items[i];
        char *field = (char *)&role->actor + edit->offset;
        if (is_zero(field, edit->size))
            memcpy(field, (const char *)&edited + edit->offset, edit->size);
    }
}

static bool plays_what_fires(const Role *role, int trigger, const Rules *rules) {
    for (int id = 1; id < rules->animation_count; id++)
        if (role->plays[id] && index_list_has(&rules->animations[id].fires, trigger))
            return true;
    return false;
}

// Any fighter may get a status, unless it is only ever given by an animation to whoever plays that.
static bool may_get(const Role *role, int status, const Rules *rules) {
    bool is_stance = false;
    for (int id = 0; id < rules->trigger_count; id++) {
        const TriggerRules *trigger = &rules->triggers[id];
        if (!index_list_has(&trigger->statuses, status))
            continue;
        if (trigger->on != 0 || trigger->to != TO_SELF || plays_what_fires(role, id, rules))
            return true;
        is_stance = true;
    }
    for (const WaveRules *wave = NULL; is_stance && (wave = rules_next_played(rules, wave));)
        is_stance = !index_list_has(&wave->elites, status);
    return !is_stance;
}

// One status may bring the animation that gives another.
static void widen_by_statuses(Role *role, const ActorRules *plain, const Rules *rules) {
    bool has[MAX_STATUSES] = {false};
    for (bool progress = true; progress;) {
        progress = false;
        for (int id = 0; id < rules->status_count; id++) {
            if (has[id] || !may_get(role, id, rules))
                continue;
            progress = has[id] = true;
            widen(role, plain, &rules->statuses[id].edits, rules);
            // What a status plays is found as if it were the actor's idle animation.
            actor_find_animations(&(ActorRules){.animator.idle = rules->statuses[id].plays}, rules,
                                  role->plays);
        }
    }
}

static void find_role(Usage *usage, const Rules *rules, int id) {
    const ActorRules *plain = &rules->actors[id];
    Role *role = &usage->roles[id];
    role->actor = *plain;
    actor_find_animations(plain, rules, role->plays);
    for (int i = 0; role->is_hero && i < rules->upgrade_count; i++)
        widen(role, plain, &rules->upgrades[i].edits, rules);
    for (int i = 0; role->is_hero && i < rules->weapon_count; i++)
        widen(role, plain, &rules->weapons[i].edits, rules);
    if (plain->type == TYPE_FIGHTER)
        widen_by_statuses(role, plain, rules);
    role->touches = role->actor.touch.damage > 0;
    for (int i = 0; i < rules->animation_count; i++) {
        role->cuts |= role->plays[i] && rules->animations[i].cut > 0;
        role->touches |= role->plays[i] && rules->animations[i].touch > 0;
        role->parries |= role->plays[i] && rules->animations[i].parry;
    }
    usage->has_marchers |= role->is_other && role->actor.target.march > 0;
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

Usage *usage_of(const Rules *rules) {
    Usage *usage = calloc(1, sizeof *usage);
    if (!usage)
        return NULL;
    find_used(usage, rules);
    for (const WaveRules *wave = NULL; (wave = rules_next_played(rules, wave));)
        find_drawn(usage, wave, rules);
    for (int id = 1; id < rules->actor_count; id++)
        if (usage->is_used[SECTION_ACTOR][id])
            find_role(usage, rules, id);
    return usage;
}
