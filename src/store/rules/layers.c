#include "store/rules/layers.h"

#include <string.h>

#include "store/rules/additions.h"
#include "store/rules/displace.h"
#include "store/rules/doubts.h"
#include "store/rules/drop.h"
#include "store/rules/stand_ins.h"
#include "store/rules/value.h"
#include "store/text/ini.h"

// Every layer comes through here. Returns the section as it now stands, or NULL out of memory.
static DraftSection *lay_section(Draft *draft, DraftSections *below, const DraftSection *upper) {
    DraftSection *section = sections_find(below, upper);
    if (!section && !(section = sections_add(draft, below, upper)))
        return NULL;
    section->doubtful |= upper->doubtful;
    section->last_place = upper->last_place;
    for (size_t i = 0; i < upper->values.count; i++)
        section_lay(draft, section, upper->values.items[i]);
    return section;
}

static void lay_sections(Draft *draft, DraftSections *below, const DraftSections *upper) {
    for (size_t i = 0; i < upper->count; i++)
        lay_section(draft, below, &upper->items[i]);
}

// Files
// --------------------------------------------------------------------------------------------

// A premise and a story are one game's own, and only a built-in game can remember how far it has
// told them. They keep their sections, so that other lines can still name them.
static void silence_story(Draft *draft, DraftSections *sections, const FileSet *silenced) {
    const RuleKey *text = rule_key_find(SECTION_LINE, "text");
    for (size_t i = 0; i < sections->count; i++) {
        DraftSection *section = &sections->items[i];
        const DraftValue *on = section->kind == SECTION_LINE ? draft_value(section, "on") : NULL;
        if (on && silenced->has[section->last_place.file] &&
            line_is_told_once(&(LineRules){.on = text_index(on->key->field.words, on->text)}))
            section_set(draft, section, (DraftValue){text, "", section->place});
    }
}

void draft_lay_file(Draft *draft, Layer *layer, const FileSet *silenced) {
    layer_mark_additions(draft, layer, &draft->written.sections);
    const DraftValue *drop = layer_game_value(layer, "drop");
    if (drop)
        draft_drop(draft, drop, layer);
    doubt_names(draft, layer);
    silence_story(draft, &draft->written.sections, silenced);
    // Each is let go of once it is laid, so that a large file is not held twice.
    for (size_t i = 0; i < layer->sections.count; i++) {
        DraftSection *upper = &layer->sections.items[i],
                     *section = lay_section(draft, &draft->written.sections, upper);
        if (section)
            section_offer_own_fight(draft, section, upper);
        section_clear(upper);
    }
    lay_sections(draft, &draft->written.changes, &layer->changes);
    layer_fini(layer);
}

void draft_lay_undigested(Draft *draft, Lines *lines) {
    Layer layer = layer_read(draft, lines, 0);
    for (size_t i = 0; i < layer.sections.count; i++) {
        const DraftSection *section = &layer.sections.items[i];
        for (size_t k = 0; k < section->values.count; k++) {
            const DraftValue *value = &section->values.items[k];
            if (!value->key->outside_digest)
                draft_mistake(draft, value->place,
                              "the key \"%s\" can change the game, so it belongs with the rules",
                              value->key->field.name);
        }
        // A section that was edited out of the rules takes its looks with it.
        if (sections_find(&draft->written.sections, section))
            lay_section(draft, &draft->written.sections, section);
    }
    layer_fini(&layer);
}

// Changes
// ------------------------------------------------------------------------------------------

// A misspelt name would make a new section that nothing uses.
static bool check_change(Draft *draft, const DraftSection *change) {
    const SectionKind kind = change->kind;
    const DraftValue *whole = draft_value(change, kind == SECTION_DIFFICULTY ? "like" : "base");
    if (whole || (whole = draft_value(change, "drop"))) {
        draft_mistake(draft, whole->place, "only a file can say what it builds on");
        return false;
    }
    if ((whole = draft_value(change, "takes_weapon"))) {
        draft_mistake(draft, whole->place, "only a file can say whether an actor takes a weapon");
        return false;
    }
    if (kind == SECTION_GAME || draft_find(draft, kind, change->name) ||
        (kind == SECTION_DIFFICULTY && text_index(usual_difficulties, change->name) >= 0))
        return true;
    Suggestion nearest = {.word = change->name};
    for (size_t i = 0; kind != SECTION_WAVE && i < draft->sections.count; i++)
        if (draft->sections.items[i].kind == kind)
            suggestion_offer(&nearest, draft->sections.items[i].name);
    draft_mistake(draft, change->place, "the rules have no %s%s",
                  section_title(kind, change->name).text, nearest.advice);
    return false;
}

// Lays the number that a value such as "*2" makes of the layers below.
static void lay_relative(Draft *draft, DraftSection *section, const DraftValue *value) {
    const RuleKey *key = value->key;
    const Lineage lineage = draft_lineage(draft, section->kind, section->name);
    const DraftValue *given = lineage_value(&lineage, key);
    const char *below = given ? given->text : key->fallback;
    union {
        int whole;
        float real;
    } number;
    Edit edit;
    Error error;
    NumberText room;
    if (!rules_edit_read(&edit, key, value->text, NULL, &error)) {
        draft_mistake(draft, value->place, "\"%s\" in %s: %s", key->field.name,
                      section_title(section->kind, section->name).text, error.message);
    } else if (field_parse(&key->field, NOTATION_INI, &number, below, &error)) {
        edit_apply(&number, &edit);
        section_set(draft, section,
                    (DraftValue){key, field_format(&key->field, NOTATION_INI, &number, &room),
                                 value->place});
    }
}

// A change differs from a file's section in that it adds no section, and may be relative.
static void lay_change(Draft *draft, const DraftSection *change) {
    DraftSection heading = *change;
    heading.owner[0] = '\0';
    heading.values.count = 0;
    DraftSection *section =
        check_change(draft, change) ? lay_section(draft, &draft->sections, &heading) : NULL;
    for (size_t i = 0; section && i < change->values.count; i++) {
        const DraftValue *value = &change->values.items[i];
        if (value->place.is_open && value->place.is_change)
            section_lay_at_once(draft, section, *value);
        else if (rule_key_is_own(value->key, change->kind) && value_is_relative(value))
            lay_relative(draft, section, value);
        else
            section_lay(draft, section, *value);
    }
    if (section)
        section_offer_own_fight(draft, section, change);
}

// A difficulty makes the changes of what it is like, and then its own.
static bool lay_difficulty(Draft *draft, const char *name) {
    const Lineage lineage = draft_lineage(draft, SECTION_DIFFICULTY, name);
    char owners[MAX_LIKENESS][NAME_SIZE]; // Laying a change may move the sections.
    for (int i = 0; i < lineage.count; i++)
        memcpy(owners[i], lineage.items[i]->name, NAME_SIZE);
    const DraftSections *changes = &draft->written.changes;
    bool has_any = false;
    for (int i = lineage.count - 1; i >= 0; i--) {
        for (size_t k = 0; k < changes->count; k++) {
            if (strcmp(changes->items[k].owner, owners[i]) != 0)
                continue;
            lay_change(draft, &changes->items[k]);
            has_any = true;
        }
    }
    return has_any;
}

// It is read as a file of one section and one key would be.
static void lay_set(Draft *draft, const char *set, int file) {
    const char *equals = strchr(set, '='), *dot = NULL;
    for (const char *at = set; equals && at < equals; at++)
        dot = *at == '.' ? at : dot;
    char text[LINE_MAX_BYTES];
    if (!dot || strpbrk(set, "\r\n") || strcspn(set, "[]#;") < (size_t)(equals - set) ||
        snprintf(text, sizeof text, "[%.*s]\n%s", (int)(dot - set), set, dot + 1) >=
            (int)sizeof text) {
        draft_mistake(draft, (Place){.file = file},
                      "expected a section, a dot, a key and a value on one line, as in "
                      "'actor hero.speed=2' or 'game.width=400'");
        return;
    }
    Lines lines;
    lines_from_memory(&lines, "--set", text, strlen(text));
    Layer layer = layer_read(draft, &lines, file);
    layer_mark_additions(draft, &layer, &draft->sections);
    if (layer.sections.count > 0)
        lay_change(draft, &layer.sections.items[0]);
    layer_fini(&layer);
}

static bool lay_changes(Draft *draft, const char *difficulty, StringList sets) {
    draft->sets = sets.items;
    draft_add_stand_ins(draft);
    const bool changes_others = difficulty && !draft->broken && lay_difficulty(draft, difficulty);
    for (int i = 0; i < sets.count && !draft->broken; i++)
        lay_set(draft, sets.items[i], MAX_RULES_FILES + i);
    draft_settle_additions(draft);
    draft_refuse_unsettled(draft);
    draft_arm_stand_ins(draft);
    return changes_others;
}

bool draft_lay_changes(Draft *draft, const char *difficulty, StringList sets) {
    sections_clear(&draft->sections);
    lay_sections(draft, &draft->sections, &draft->written.sections);
    return lay_changes(draft, difficulty, sets);
}

void draft_lay_changes_once(Draft *draft, const char *difficulty, StringList sets) {
    draft->sections = draft->written.sections;
    draft->written.sections = (DraftSections){0};
    lay_changes(draft, difficulty, sets);
}
