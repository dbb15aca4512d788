#include "store/rules/drop.h"

#include <string.h>

#include "store/rules/layers.h"
#include "store/text/ini.h"

// A kind that cannot be dropped stays, so that naming it is the only mistake.
static bool is_dropped(const DraftValue *drop, SectionKind kind) {
    const SectionTitle plural = section_plural(kind);
    return ini_list_has(drop->text, plural.text) &&
           text_index(drop->key->field.words, plural.text) >= 0;
}

// The layer's section that this one changes, or else itself. NULL if there is none.
static const DraftSection *changed_section(const DraftSection *section, const Layer *layer) {
    DraftSection wanted = *section;
    wanted.owner[0] = '\0';
    return sections_find(&layer->sections, &wanted);
}

// `sections` are those of the layer, or the changes to them.
static void drop_schools(DraftSections *sections, const Layer *layer) {
    for (size_t i = sections->count; i-- > 0;) {
        const DraftSection *section = &sections->items[i];
        const DraftValue *parent = section->kind == SECTION_WEAPON
                                       ? draft_value(changed_section(section, layer), "school_of")
                                       : NULL;
        if (parent && !text_equal_any_case(parent->text, "none"))
            sections_remove(sections, i);
    }
}

// All rules have the usual difficulties, so only another goes, and its changes go with it.
static bool is_section_dropped(const DraftValue *drop, const DraftSection *section) {
    if (*section->owner && text_index(usual_difficulties, section->owner) < 0 &&
        is_dropped(drop, SECTION_DIFFICULTY))
        return true;
    return is_dropped(drop, section->kind) && (section->kind != SECTION_DIFFICULTY ||
                                               text_index(usual_difficulties, section->name) < 0);
}

static void drop_sections(DraftSections *sections, const DraftValue *drop) {
    for (size_t i = sections->count; i-- > 0;)
        if (is_section_dropped(drop, &sections->items[i]))
            sections_remove(sections, i);
}

// The waves and rooms that are left do without what is dropped. Only a door leads to a room.
static void drop_references(Draft *draft, DraftSections *sections, const DraftValue *drop) {
    for (size_t i = 0; i < sections->count; i++) {
        DraftSection *section = &sections->items[i];
        for (size_t k = 0; k < section->values.count; k++) {
            const DraftValue *value = &section->values.items[k];
            const RuleKey *key = value->key;
            if (key->section == SECTION_WAVE &&
                (is_dropped(drop, key->refers) ||
                 (key->refers == SECTION_ROOM && is_dropped(drop, SECTION_DOOR))))
                section_set(draft, section, (DraftValue){key, key->fallback, value->place});
        }
    }
}

static bool lacks_weapon(const DraftSection *deed, const DraftSections *sections) {
    const DraftValue *weapons = draft_value(deed, "weapon");
    char copy[LINE_MAX_BYTES], *rest = copy;
    snprintf(copy, sizeof copy, "%s", weapons ? weapons->text : "");
    text_lower(copy);
    for (const char *item; (item = ini_next_item(&rest));) {
        DraftSection wanted = {.kind = SECTION_WEAPON};
        snprintf(wanted.name, sizeof wanted.name, "%s", item);
        if (strcmp(item, "none") != 0 && !sections_find(sections, &wanted))
            return true;
    }
    return false;
}

// A deed goes with a weapon that it asks for. `sections` are those of the layer, or the changes to
// them.
static void drop_deeds(DraftSections *sections, const Layer *layer) {
    for (size_t i = sections->count; i-- > 0;) {
        const DraftSection *section = &sections->items[i];
        if (section->kind == SECTION_DEED &&
            (lacks_weapon(section, &layer->sections) ||
             lacks_weapon(changed_section(section, layer), &layer->sections)))
            sections_remove(sections, i);
    }
}

static bool may_be_gone(const DraftValue *drop, const RuleKey *key) {
    return key->field.type == FIELD_NAMES &&
           (is_dropped(drop, key->refers) ||
            (key->refers == SECTION_WEAPON && ini_list_has(drop->text, "schools")));
}

// A name stays if the upper layer has a section of that name again. An upgrade that asks for what
// is gone would now be offered to anybody, so it is offered to nobody.
static void prune_list(Draft *draft, DraftSection *section, DraftValue value, const Layer *upper) {
    const RuleKey *key = value.key;
    char copy[LINE_MAX_BYTES], *rest = copy, kept[LINE_MAX_BYTES] = "";
    snprintf(copy, sizeof copy, "%s", value.text);
    bool has_lost = false;
    for (const char *item; (item = ini_next_item(&rest));) {
        if (text_equal_any_case(item, "none") || strcmp(item, "+") == 0 ||
            sections_named(&draft->written.sections, key->refers, item) ||
            sections_named(&upper->sections, key->refers, item))
            text_add_item(kept, sizeof kept, ", ", item);
        else
            has_lost = true;
    }
    if (!has_lost)
        return;
    value.text = *kept ? kept : key->fallback;
    section_set(draft, section, value);
    const bool is_out_of_reach =
        key->section == SECTION_UPGRADE &&
        (key->refers == SECTION_WEAPON ? !*kept : strcmp(key->field.name, "family") != 0);
    const DraftSection *above = sections_find(&upper->sections, section);
    if (is_out_of_reach && !(above && section_value(above, key)))
        section_set(draft, section,
                    (DraftValue){rule_key_find(SECTION_UPGRADE, "times"), "0", value.place});
}

static void prune_lists(Draft *draft, DraftSections *sections, const DraftValue *drop,
                        const Layer *upper) {
    for (size_t i = 0; i < sections->count; i++) {
        DraftSection *section = &sections->items[i];
        for (size_t k = 0; k < section->values.count; k++)
            if (may_be_gone(drop, section->values.items[k].key))
                prune_list(draft, section, section->values.items[k], upper);
    }
}

// A section that is dropped takes with it the changes that difficulties made to it.
void draft_drop(Draft *draft, const DraftValue *drop, const Layer *upper) {
    Layer *written = &draft->written;
    if (ini_list_has(drop->text, "schools")) {
        drop_schools(&written->changes, written);
        drop_schools(&written->sections, written);
    }
    drop_references(draft, &written->sections, drop);
    drop_references(draft, &written->changes, drop);
    drop_sections(&written->sections, drop);
    drop_sections(&written->changes, drop);
    drop_deeds(&written->changes, written);
    drop_deeds(&written->sections, written);
    prune_lists(draft, &written->sections, drop, upper);
    prune_lists(draft, &written->changes, drop, upper);
}
