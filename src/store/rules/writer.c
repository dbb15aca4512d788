#include "store/rules/writer.h"

#include <string.h>

#include "store/rules/layers.h"
#include "store/rules/value.h"

bool rules_is_default(const void *value, const RuleKey *key, const Rules *rules) {
    union {
        SpawnList spawns;
        IndexList names;
        char text[TEMPLATE_SIZE];
    } fallback;
    Error ignored;
    return rules_value_read(&fallback, key, key->fallback, rules, &ignored) &&
           memcmp(&fallback, value, key->field.size) == 0;
}

// NULL if the section leaves that key of an actor alone.
static const Edit *find_edit(const Rules *rules, SectionKind kind, int index, const RuleKey *key) {
    return edits_find(rules_section_edits(rules, kind, index), key->field.offset);
}

// Whether the key says something else than it does in `plain`, or with NULL than its default.
static bool differs(const Rules *rules, SectionKind kind, int index, const RuleKey *key,
                    const Rules *plain) {
    if (key->field.type == FIELD_PARENT || !rule_key_fits(key, kind))
        return false;
    if (!rule_key_is_own(key, kind)) {
        const Edit *edit = find_edit(rules, kind, index, key);
        const Edit *other = plain ? find_edit(plain, kind, index, key) : NULL;
        return edit && (!other || edit->kind != other->kind || edit->in_front != other->in_front ||
                        memcmp(&edit->value, &other->value, edit->size) != 0);
    }
    const char *section = rules_section_at(rules, kind, index);
    if (plain && key->field.type == FIELD_SHEET) {
        const size_t size = (key->field.offset - offsetof(DrawingRules, sheets)) / key->field.size;
        const char *own = rules->drawings[index].sheets[size],
                   *other = plain->drawings[index].sheets[size];
        return own && other ? strcmp(own, other) != 0 : own != other;
    }
    return plain ? !field_equal(&key->field, section, rules_section_at(plain, kind, index))
                 : !rules_is_default(section + key->field.offset, key, rules);
}

static void write_key(FILE *out, const Rules *rules, SectionKind kind, int index,
                      const RuleKey *key) {
    const char *section = rules_section_at(rules, kind, index);
    fprintf(out, "%s = ", key->field.name);
    if (rule_key_is_own(key, kind))
        rules_value_write(out, section + key->field.offset, key, rules);
    else
        rules_edit_write(out, find_edit(rules, kind, index, key), key, rules);
    fputc('\n', out);
}

static void write_title(FILE *out, const char *open, const Rules *rules, SectionKind kind,
                        int index, const char *close) {
    fprintf(out, "%s%s%s%s%s", open, section_names[kind], kind == SECTION_GAME ? "" : " ",
            kind == SECTION_GAME ? "" : rules_section_name(rules, kind, index), close);
}

static void write_section(FILE *out, const Rules *rules, SectionKind kind, int index) {
    write_title(out, "[", rules, kind, index, "]\n");
    for (const RuleKey *key = rule_keys; key < rule_keys + rule_key_count; key++)
        if (differs(rules, kind, index, key, NULL))
            write_key(out, rules, kind, index, key);
}

// A relative change is written as its result, which would take a wave's rooms away when it is read
// again. So they are repeated after it.
static void write_changes(FILE *out, const Rules *changed, const Rules *plain) {
    const RuleKey *rooms = rule_key_find(SECTION_WAVE, "rooms");
    for (SectionKind kind = 0; kind < SECTION_COUNT; kind++) {
        for (int index = 0; index < rules_section_count(plain, kind); index++) {
            bool is_changed = false;
            for (const RuleKey *key = rule_keys; key < rule_keys + rule_key_count; key++) {
                if (!differs(changed, kind, index, key, plain) &&
                    !(is_changed && key == rooms && differs(changed, kind, index, key, NULL)))
                    continue;
                is_changed = true;
                write_title(out, "", changed, kind, index, ".");
                write_key(out, changed, kind, index, key);
            }
        }
    }
}

// The usual three are in every stored game, and so in the digests that name score tables.
static bool is_beside_the_point(const Rules *rules, const char *difficulty) {
    return text_index(usual_difficulties, difficulty) < 0 &&
           strcmp(difficulty, rules->difficulty.name) != 0;
}

void rules_write_with(FILE *out, const Rules *rules, const Rules *const *changed) {
    for (SectionKind kind = 0; kind < SECTION_COUNT; kind++) {
        for (int index = section_layouts[kind].has_none; index < rules_section_count(rules, kind);
             index++) {
            const bool is_difficulty = kind == SECTION_DIFFICULTY;
            if (is_difficulty && !changed &&
                is_beside_the_point(rules, rules->difficulties[index].name))
                continue;
            write_section(out, rules, kind, index);
            if (is_difficulty && changed && changed[index])
                write_changes(out, changed[index], rules);
        }
    }
}

void rules_write_drawing(FILE *out, DrawingRules drawing) {
    write_section(out, &(Rules){.drawings = &drawing, .drawing_count = 1}, SECTION_DRAWING, 0);
}

void rules_write(FILE *out, const Rules *rules) {
    rules_write_with(out, rules, NULL);
}
