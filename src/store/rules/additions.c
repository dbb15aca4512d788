#include "store/rules/additions.h"

#include <string.h>

#include "base/text.h"
#include "store/text/ini.h"

static void list_add(List *list, const char *item) {
    if (text_equal_any_case(item, "none"))
        return;
    text_add_item(list->text, sizeof list->text, ", ", item);
    list->count++;
}

static void list_add_all(List *list, const char *items) {
    char copy[LINE_MAX_BYTES], *rest = copy;
    snprintf(copy, sizeof copy, "%s", items);
    for (const char *item; (item = ini_next_item(&rest));)
        list_add(list, item);
}

List list_joined(const char *addition, const char *below) {
    List list = {.count = 0};
    char copy[LINE_MAX_BYTES], *rest = copy;
    snprintf(copy, sizeof copy, "%s", addition);
    for (const char *item; (item = ini_next_item(&rest));) {
        const bool is_place = below && strcmp(item, "+") == 0;
        list_add_all(&list, is_place ? below : item);
        below = is_place ? NULL : below;
    }
    return list;
}

bool rule_key_is_list(const RuleKey *key) {
    return key->field.type == FIELD_NAMES || key->field.type == FIELD_SPAWNS ||
           key->field.type == FIELD_CHOICES;
}

bool value_looks_added(const DraftValue *value) {
    return rule_key_is_list(value->key) && strchr(value->text, '+') &&
           (*value->text == '+' || ini_list_has(value->text, "+"));
}

static void mark_addition(Draft *draft, DraftSection *section, DraftValue value,
                          const DraftSections *own, const DraftSections *below) {
    const SectionKind kind =
        value.key->field.type == FIELD_SPAWNS ? SECTION_ACTOR : value.key->refers;
    const bool is_spelt_out = ini_list_has(value.text, "+");
    List list = {.count = 0};
    char copy[LINE_MAX_BYTES], *rest = copy;
    snprintf(copy, sizeof copy, "%s", value.text);
    if (!is_spelt_out)
        list_add(&list, "+");
    for (char *item; (item = ini_next_item(&rest));) {
        const bool is_name = value.key->field.type != FIELD_CHOICES &&
                             (sections_named(own, kind, item) || sections_named(below, kind, item));
        value.place.is_open |= is_spelt_out ? strcmp(item, "+") == 0 && !is_name
                                            : list.count == 1 && *item == '+' && !is_name;
        list_add(&list, *item == '+' && item[1] && !is_name ? text_trim(item + 1) : item);
    }
    value.text = list.text;
    value.place.adds = true;
    if (value.place.is_open)
        section_set(draft, section, value);
}

void layer_mark_additions(Draft *draft, Layer *layer, const DraftSections *below) {
    DraftSections *const both[] = {&layer->sections, &layer->changes};
    for (size_t part = 0; part < COUNT_OF(both); part++) {
        for (size_t i = 0; i < both[part]->count; i++) {
            DraftSection *section = &both[part]->items[i];
            for (size_t k = 0; k < section->values.count; k++)
                if (value_looks_added(&section->values.items[k]))
                    mark_addition(draft, section, section->values.items[k], &layer->sections,
                                  below);
        }
    }
}

static bool is_stages_of_room(const RuleKey *key, SectionKind kind) {
    return kind == SECTION_ROOM && key->refers == SECTION_STAGE;
}

// Two lists stand for something when they are empty, and an addition must not take its place. A
// wave without rooms is played itself. A room without stages has its wave's, for which the + stays.
static List added_to(const char *addition, const char *below, const RuleKey *key,
                     SectionKind kind) {
    const bool is_empty = list_joined(below, NULL).count == 0;
    if (is_empty && key->refers == SECTION_ROOM && !ini_list_has(addition, OWN_ROOM_NAME))
        return list_joined(addition, OWN_ROOM_NAME);
    return list_joined(addition, is_empty && is_stages_of_room(key, kind) ? NULL : below);
}

void section_lay(Draft *draft, DraftSection *section, DraftValue value) {
    const DraftValue *below = value.place.is_open ? section_value(section, value.key) : NULL;
    if (!below) {
        section_set(draft, section, value);
        return;
    }
    const List list = added_to(value.text, below->text, value.key, section->kind);
    value.text = list.text;
    value.place.is_open = below->place.is_open;
    section_set(draft, section, value);
}

// What an addition makes of the lists in the lineage, from the section at `first` on.
static List settled(const DraftValue *addition, const Lineage *lineage, int first) {
    const RuleKey *key = addition->key;
    const SectionKind kind = lineage->items[0]->kind;
    List list = list_joined(addition->text, NULL);
    // A `like` without end is a mistake of its own, and must not make the list too long as well.
    const int count = lineage->is_cut || key->is_not_inherited ? 1 : lineage->count;
    for (int i = first; i < count; i++) {
        const DraftValue *below = section_value(lineage->items[i], key);
        if (below)
            list = added_to(list.text, below->text, key, kind);
        if (below && !below->place.is_open)
            return list;
    }
    // An upgrade's triggers join the actor's in any case.
    const bool is_whole = rule_key_is_own(key, kind) || key->refers == SECTION_TRIGGER;
    return is_whole ? added_to(list.text, key->fallback, key, kind) : list;
}

// A built-in difficulty must hold for every mod that inherits it. So it leaves alone a list that
// has no room, and gives no actor a first attack or another phase.
void section_lay_at_once(Draft *draft, DraftSection *section, DraftValue value) {
    const Lineage lineage = draft_lineage(draft, section->kind, section->name);
    const List list = settled(&value, &lineage, 0);
    const List added = list_joined(value.text, "");
    const bool is_new_phase = value.key->refers == SECTION_ANIMATION && list.count == added.count;
    if (draft_is_built_in(draft, value.place) && (list.count > MAX_LIST || is_new_phase))
        return;
    // It replaces an upgrade's own addition, as "+1" replaces its "+2".
    const bool replaces =
        !rule_key_is_own(value.key, section->kind) && ini_list_has(list.text, "+");
    value.text = replaces ? value.text : list.text;
    value.place.is_open = false;
    section_set(draft, section, value);
}

static void settle(Draft *draft, DraftSection *section, DraftValue value) {
    const Lineage lineage = draft_lineage(draft, section->kind, section->name);
    const List list = settled(&value, &lineage, 1);
    value.text = list.text;
    value.place.is_open = false;
    section_set(draft, section, value);
}

// Each actor is there once. It fails if a squad is missing, which the reader reports.
static bool list_members(List *members, const char *squads, const Draft *draft) {
    char names[LINE_MAX_BYTES], *rest = names;
    snprintf(names, sizeof names, "%s", squads);
    for (const char *name; (name = ini_next_item(&rest));) {
        const Lineage squad = draft_lineage(draft, SECTION_SQUAD, name);
        const DraftValue *spawn = lineage_value(&squad, rule_key_find(SECTION_SQUAD, "spawn"));
        if (!spawn)
            return false;
        char items[LINE_MAX_BYTES], *more = items;
        snprintf(items, sizeof items, "%s", spawn->text);
        for (const char *item; (item = ini_next_item(&more));) {
            if (!draft_find(draft, SECTION_ACTOR, item))
                item += strspn(item, "0123456789 \t");
            if (!ini_list_has(members->text, item))
                list_add(members, item);
        }
    }
    return true;
}

// A wave that draws from squads has their members for its roster, should anyone add to that. Its
// squads go afterwards, since a wave that is like it may need them for the same.
static void break_up_squads(Draft *draft, DraftSection *wave, bool is_afterwards) {
    const DraftValue *given = draft_value(wave, "roster");
    if (!given || !given->place.adds)
        return;
    const Lineage lineage = draft_lineage(draft, wave->kind, wave->name);
    const RuleKey *key = rule_key_find(wave->kind, "squads");
    const DraftValue *squads = lineage_value(&lineage, key);
    List members = {.count = 0};
    if (!squads || !list_members(&members, squads->text, draft))
        return;
    list_add_all(&members, given->text);
    DraftValue roster = *given;
    roster.text = members.text;
    section_set(draft, wave, is_afterwards ? (DraftValue){key, "none", roster.place} : roster);
}

static bool waits_for_stages(const DraftSection *section, const DraftValue *value) {
    return value && value->place.adds && is_stages_of_room(value->key, section->kind) &&
           ini_list_has(value->text, "+");
}

static bool has_only_stages(const Draft *draft, List list) {
    char *rest = list.text;
    for (const char *name; (name = ini_next_item(&rest));)
        if (!draft_find(draft, SECTION_STAGE, name))
            return false;
    return true;
}

// A room that is like another adds the same stages, but to those of its own wave. A misspelt one
// is not handed on, so that it is reported only once.
static void inherit_added_stages(Draft *draft, DraftSection *room) {
    if (room->kind != SECTION_ROOM || draft_value(room, "stages"))
        return;
    const Lineage lineage = draft_lineage(draft, room->kind, room->name);
    const DraftValue *given = lineage_value(&lineage, rule_key_find(room->kind, "stages"));
    if (waits_for_stages(room, given) && has_only_stages(draft, list_joined(given->text, "")))
        section_set(draft, room, *given);
}

// The + is left if the waves that list the room do not agree.
static void take_stages_of_waves(Draft *draft, DraftSection *room) {
    const DraftValue *given = draft_value(room, "stages");
    if (!waits_for_stages(room, given))
        return;
    List shared = {.count = 0};
    for (size_t i = 0, hosts = 0; i < draft->sections.count; i++) {
        const DraftSection *wave = &draft->sections.items[i];
        const DraftValue *rooms = wave->kind == SECTION_WAVE ? draft_value(wave, "rooms") : NULL;
        if (!rooms || !value_names(rooms, room))
            continue;
        const Lineage lineage = draft_lineage(draft, wave->kind, wave->name);
        const DraftValue *stages = lineage_value(&lineage, given->key);
        const List own = list_joined(stages ? stages->text : "none", NULL);
        if (hosts++ > 0 && !text_equal_any_case(own.text, shared.text))
            return;
        shared = own;
    }
    const List list = list_joined(given->text, shared.text);
    section_set(draft, room, (DraftValue){given->key, list.text, given->place});
}

void draft_settle_additions(Draft *draft) {
    DraftSection *const all = draft->sections.items;
    const size_t count = draft->sections.count;
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < all[i].values.count; k++)
            if (all[i].values.items[k].place.is_open)
                settle(draft, &all[i], all[i].values.items[k]);
    for (size_t i = 0; i < count; i++)
        break_up_squads(draft, &all[i], false);
    for (size_t i = 0; i < count; i++)
        break_up_squads(draft, &all[i], true);
    for (size_t i = 0; i < count; i++)
        inherit_added_stages(draft, &all[i]);
    for (size_t i = 0; i < count; i++)
        take_stages_of_waves(draft, &all[i]);
}

void draft_refuse_unsettled(Draft *draft) {
    for (size_t i = 0; i < draft->sections.count; i++) {
        DraftSection *room = &draft->sections.items[i];
        const DraftValue *given = draft_value(room, "stages");
        if (!waits_for_stages(room, given))
            continue;
        draft_mistake(draft, given->place,
                      "\"stages\" in %s: a + adds to the stages of its wave, but the waves that "
                      "list it have different ones; name them all, without a +",
                      section_title(room->kind, room->name).text);
        const List added = list_joined(given->text, "");
        section_set(draft, room, (DraftValue){given->key, added.text, given->place});
    }
}
