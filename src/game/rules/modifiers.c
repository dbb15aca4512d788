// How weapons, upgrades and statuses change an actor, and who may take an upgrade.
#include <string.h>

#include "base/scalar.h"
#include "game/rules.h"

static float edited(float value, const Edit *edit) {
    const float operand = edit->value.operand;
    return float_clamp(edit->kind == EDIT_ADD ? value + operand : value * operand, edit->least,
                       edit->most);
}

static void surround(void *items, int *count, const void *more, int more_count, int in_front,
                     size_t size) {
    const size_t front = (size_t)in_front * size, middle = (size_t)*count * size;
    memmove((char *)items + front, items, middle);
    memcpy(items, more, front);
    memcpy((char *)items + front + middle, (const char *)more + front,
           (size_t)more_count * size - front);
    *count += more_count;
}

// As a number stays within its range, so a list that has no room stays as it is.
static void extend(void *field, const Edit *edit) {
    if (edit->size == sizeof(IndexList)) {
        IndexList *list = field;
        const IndexList *more = &edit->value.list;
        if (list->count + more->count <= MAX_LIST)
            surround(list->items, &list->count, more->items, more->count, edit->in_front,
                     sizeof *more->items);
        return;
    }
    SpawnList *list = field;
    const SpawnList *more = &edit->value.largest;
    if (list->count + more->count <= MAX_LIST &&
        (float)(spawn_list_total(list) + spawn_list_total(more)) <= edit->most)
        surround(list->items, &list->count, more->items, more->count, edit->in_front,
                 sizeof *more->items);
}

void edit_apply(void *field, const Edit *edit) {
    if (edit->kind == EDIT_SET)
        memcpy(field, &edit->value, edit->size);
    else if (edit->kind == EDIT_EXTEND)
        extend(field, edit);
    else if (edit->whole)
        *(int *)field = float_round(edited((float)*(int *)field, edit));
    else
        *(float *)field = edited(*(float *)field, edit);
}

Edit *edits_find(const Edits *edits, size_t offset) {
    for (int i = 0; edits && i < edits->count; i++)
        if (edits->items[i].offset == offset)
            return &edits->items[i];
    return NULL;
}

void actor_edit(ActorRules *actor, const Edits *edits) {
    for (int i = 0; i < edits->count; i++) {
        // A new shape would not show through a drawing. An edit of that comes after.
        if (edits->items[i].offset == offsetof(ActorRules, look.shape))
            actor->look.drawing[0] = '\0';
        if (edits->items[i].kind == EDIT_APPEND)
            trigger_set_add(&actor->derived.triggers, &edits->items[i].value.list);
        else
            edit_apply((char *)actor + edits->items[i].offset, &edits->items[i]);
    }
}

int loadout_family_count(const Loadout *loadout, int door, const Rules *rules) {
    int count = 0;
    for (int upgrade = 0; upgrade < rules->upgrade_count; upgrade++)
        if (index_list_has(&rules->upgrades[upgrade].families, door))
            count += loadout->times[upgrade];
    return count;
}

// An improvement comes later in the rules than what it improves, so one pass follows any chain.
Loadout loadout_with_originals(const Loadout *loadout, const Rules *rules) {
    Loadout all = *loadout;
    for (int upgrade = rules->upgrade_count; upgrade-- > 0;) {
        const IndexList *originals = &rules->upgrades[upgrade].improves;
        for (int i = 0; all.times[upgrade] > 0 && i < originals->count; i++) {
            uint8_t *times = &all.times[originals->items[i]];
            *times = (uint8_t)int_min(*times + all.times[upgrade], UINT8_MAX);
        }
    }
    return all;
}

int rules_parent_weapon(const Rules *rules, int weapon) {
    const WeaponRules *own = rules_weapon(rules, weapon);
    return own && own->school_of.count > 0 ? own->school_of.items[0] : weapon;
}

int rules_school_earned_by(const Rules *rules, int deed) {
    for (int weapon = 0; weapon < rules->weapon_count; weapon++)
        if (strcmp(rules->weapons[weapon].earned_by, rules->deeds[deed].name) == 0)
            return weapon;
    return NO_SCHOOL;
}

bool weapon_list_admits(const IndexList *weapons, int weapon, const Rules *rules) {
    return weapons->count == 0 || index_list_has(weapons, weapon) ||
           index_list_has(weapons, rules_parent_weapon(rules, weapon));
}

bool loadout_can_take(const Loadout *loadout, int weapon, int upgrade, const Rules *rules) {
    const UpgradeRules *wanted = &rules->upgrades[upgrade];
    const Loadout ever = loadout_with_originals(loadout, rules);
    bool can =
        ever.times[upgrade] < wanted->times && weapon_list_admits(&wanted->weapons, weapon, rules);
    for (int i = 0; i < wanted->needs.count; i++)
        can &= ever.times[wanted->needs.items[i]] > 0;
    for (int i = 0; i < wanted->improves.count; i++)
        can &= loadout->times[wanted->improves.items[i]] > 0;
    for (int i = 0; can && i < wanted->needs_families.count; i++)
        can = loadout_family_count(loadout, wanted->needs_families.items[i], rules) > 0;
    return can;
}

void loadout_take(Loadout *loadout, int upgrade, const Rules *rules) {
    const IndexList *originals = &rules->upgrades[upgrade].improves;
    for (int i = 0; i < originals->count; i++)
        if (loadout->times[originals->items[i]] > 0)
            loadout->times[originals->items[i]]--;
    loadout->times[upgrade]++;
}
