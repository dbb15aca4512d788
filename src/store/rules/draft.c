#include "store/rules/draft.h"

#include <string.h>

#include "base/text.h"
#include "store/rules/source.h"
#include "store/text/ini.h"

SectionTitle section_title(SectionKind kind, const char *name) {
    SectionTitle title;
    snprintf(title.text, sizeof title.text, "[%s%s%.31s]", section_names[kind],
             kind == SECTION_GAME ? "" : " ", kind == SECTION_GAME ? "" : name);
    return title;
}

SectionTitle section_plural(SectionKind kind) {
    SectionTitle plural;
    snprintf(plural.text, sizeof plural.text, "%s%s",
             kind == SECTION_DIFFICULTY ? "difficultie" : section_names[kind],
             kind == SECTION_STATUS ? "es" : "s");
    return plural;
}

bool draft_is_built_in(const Draft *draft, Place place) {
    return place.file < MAX_RULES_FILES && draft->files[place.file] &&
           rules_built_in(draft->files[place.file]);
}

bool draft_is_own(const Draft *draft, Place place) {
    return place.file < MAX_RULES_FILES && draft->own.has[place.file];
}

char *draft_keep(Draft *draft, const char *text) {
    char *copy = strdup(text);
    draft->out_of_memory |= !copy;
    return copy;
}

void section_clear(DraftSection *section) {
    for (size_t i = 0; i < section->values.count; i++)
        free((char *)section->values.items[i].text);
    draft_values_fini(&section->values);
}

void sections_remove(DraftSections *sections, size_t index) {
    DraftSection *section = &sections->items[index];
    section_clear(section);
    memmove(section, section + 1, (--sections->count - index) * sizeof *section);
    char *hash = &sections->hashes.items[index];
    memmove(hash, hash + 1, --sections->hashes.count - index);
}

void sections_clear(DraftSections *sections) {
    while (sections->count > 0)
        sections_remove(sections, sections->count - 1);
    free(sections->items);
    bytes_fini(&sections->hashes);
    *sections = (DraftSections){0};
}

static DraftSections sections_copy(Draft *draft, const DraftSections *sections) {
    DraftSections copy = {0};
    for (size_t i = 0; i < sections->count; i++) {
        const DraftValues *values = &sections->items[i].values;
        DraftSection *section = sections_add(draft, &copy, &sections->items[i]);
        for (size_t k = 0; section && k < values->count; k++)
            section_set(draft, section, values->items[k]);
    }
    return copy;
}

Layer layer_copy(Draft *draft, const Layer *layer) {
    return (Layer){sections_copy(draft, &layer->sections), sections_copy(draft, &layer->changes)};
}

void layer_fini(Layer *layer) {
    sections_clear(&layer->sections);
    sections_clear(&layer->changes);
}

void draft_fini(Draft *draft) {
    layer_fini(&draft->written);
    sections_clear(&draft->sections);
    for (size_t i = 0; i < draft->mistakes.count; i++)
        free(draft->mistakes.items[i].message);
    mistakes_fini(&draft->mistakes);
    for (size_t i = 0; i < draft->doubts.count; i++)
        free(draft->doubts.items[i].message);
    doubts_fini(&draft->doubts);
    for (size_t i = 0; i < MAX_RULES_FILES; i++)
        free(draft->files[i]);
}

static char hash_of(const DraftSection *section) {
    unsigned hash = section->kind;
    for (const char *letter = section->name; *letter; letter++)
        hash = hash * 31 + (unsigned char)*letter;
    return (char)(hash % 127);
}

DraftSection *sections_find(const DraftSections *sections, const DraftSection *wanted) {
    const char hash = hash_of(wanted), *hashes = sections->hashes.items, *found;
    for (size_t i = 0;
         i < sections->count && (found = memchr(hashes + i, hash, sections->count - i)); i++) {
        DraftSection *section = &sections->items[i = (size_t)(found - hashes)];
        if (section->kind == wanted->kind && strcmp(section->name, wanted->name) == 0 &&
            strcmp(section->owner, wanted->owner) == 0)
            return section;
    }
    return NULL;
}

DraftSection *sections_named(const DraftSections *sections, SectionKind kind, const char *name) {
    DraftSection wanted = {.kind = kind};
    if (kind != SECTION_GAME && !memccpy(wanted.name, name, '\0', NAME_SIZE))
        return NULL;
    text_lower(wanted.name);
    return sections_find(sections, &wanted);
}

DraftSection *draft_find(const Draft *draft, SectionKind kind, const char *name) {
    return sections_named(&draft->sections, kind, name);
}

DraftValue *section_value(const DraftSection *section, const RuleKey *key) {
    for (size_t i = 0; i < section->values.count; i++)
        if (section->values.items[i].key == key)
            return &section->values.items[i];
    return NULL;
}

void section_set(Draft *draft, DraftSection *section, DraftValue value) {
    draft->out_of_memory |= !draft_values_reserve(&section->values, section->values.count + 1);
    if (draft->out_of_memory || !(value.text = draft_keep(draft, value.text)))
        return;
    DraftValue *known = section_value(section, value.key);
    if (known)
        free((char *)known->text);
    *(known ? known : &section->values.items[section->values.count++]) = value;
}

const DraftValue *draft_value(const DraftSection *section, const char *key_name) {
    for (size_t i = 0; section && i < section->values.count; i++) {
        const char *name = section->values.items[i].key->field.name;
        if (*name == *key_name && strcmp(name, key_name) == 0)
            return &section->values.items[i];
    }
    return NULL;
}

const DraftValue *layer_game_value(const Layer *layer, const char *key_name) {
    return draft_value(sections_named(&layer->sections, SECTION_GAME, ""), key_name);
}

bool value_is_relative(const DraftValue *value) {
    const RuleKey *key = value->key;
    const bool adds = value->place.is_change && key->field.least >= 0;
    return (key->field.type == FIELD_INT || key->field.type == FIELD_FLOAT) && *value->text &&
           strchr(adds ? "*+-" : "*", *value->text);
}

bool value_names(const DraftValue *value, const DraftSection *named) {
    const bool is_spawn = value->key->field.type == FIELD_SPAWNS;
    if ((is_spawn ? SECTION_ACTOR : value->key->refers) != named->kind)
        return false;
    char copy[LINE_MAX_BYTES], *rest = copy;
    snprintf(copy, sizeof copy, "%s", value->text);
    for (const char *item; (item = ini_next_item(&rest));)
        if (text_equal_any_case(item + (is_spawn ? strspn(item, "0123456789 \t") : 0), named->name))
            return true;
    return false;
}

Lineage sections_lineage(const DraftSections *sections, SectionKind kind, const char *name) {
    Lineage lineage = {0};
    const DraftSection *section = sections_named(sections, kind, name);
    while (section && lineage.count < MAX_LIKENESS) {
        lineage.items[lineage.count++] = section;
        const DraftValue *like = draft_value(section, "like");
        section = like ? sections_named(sections, kind, like->text) : NULL;
    }
    lineage.is_cut = section;
    return lineage;
}

Lineage draft_lineage(const Draft *draft, SectionKind kind, const char *name) {
    return sections_lineage(&draft->sections, kind, name);
}

const DraftValue *lineage_value(const Lineage *lineage, const RuleKey *key) {
    const DraftValue *value = NULL;
    for (int i = 0; i < lineage->count && !value && !(i > 0 && key->is_not_inherited); i++)
        value = section_value(lineage->items[i], key);
    return value;
}

const RuleKey *lineage_next_key(const Lineage *lineage, const RuleKey *previous) {
    const RuleKey *const first = previous ? previous + 1 : rule_keys, *next = NULL;
    for (int i = 0; i < lineage->count; i++) {
        const DraftValues *values = &lineage->items[i]->values;
        for (size_t k = 0; k < values->count; k++) {
            const RuleKey *key = values->items[k].key;
            next = key >= first && (!next || key < next) ? key : next;
        }
    }
    return next;
}

DraftSection *sections_add(Draft *draft, DraftSections *sections, const DraftSection *wanted) {
    DraftSection section = *wanted;
    section.values = (DraftValues){0};
    const size_t count = sections->count + 1;
    if (count > sections->capacity)
        sections->items = array_grow(sections->items, &sections->capacity, count, sizeof section);
    if (count > sections->capacity || !bytes_reserve(&sections->hashes, count)) {
        draft->out_of_memory = true;
        return NULL;
    }
    bytes_push(&sections->hashes, hash_of(&section));
    sections->items[sections->count] = section;
    return &sections->items[sections->count++];
}
