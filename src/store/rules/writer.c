#include "store/rules/writer.h"

#include <string.h>

#include "store/rules/value.h"

bool rules_is_default(const void *value, const RuleKey *key, const Rules *rules) {
    union {
        SpawnList spawns;
        IndexList names;
        char text[TEXT_SIZE];
    } fallback;
    Error ignored;
    return rules_value_read(&fallback, key, key->fallback, rules, &ignored) &&
           memcmp(&fallback, value, key->field.size) == 0;
}

static void write_edits(FILE *out, const Edits *edits, const RuleKey *key, const Rules *rules) {
    for (int i = 0; i < edits->count; i++) {
        if (edits->items[i].offset != key->field.offset)
            continue;
        fprintf(out, "%s = ", key->field.name);
        rules_edit_write(out, &edits->items[i], key, rules);
        fputc('\n', out);
    }
}

static void write_section(FILE *out, const Rules *rules, SectionKind kind, int index) {
    if (kind == SECTION_GAME)
        fputs("[game]\n", out);
    else
        fprintf(out, "[%s %s]\n", section_names[kind], rules_section_name(rules, kind, index));
    const char *section = rules_section_at(rules, kind, index);
    for (const RuleKey *key = rule_keys; key < rule_keys + rule_key_count; key++) {
        if (key->field.type == FIELD_PARENT || !rule_key_fits(key, kind))
            continue;
        if (key->section != kind) {
            write_edits(out, rules_section_edits(rules, kind, index), key, rules);
        } else if (!rules_is_default(section + key->field.offset, key, rules)) {
            fprintf(out, "%s = ", key->field.name);
            rules_value_write(out, section + key->field.offset, key, rules);
            fputc('\n', out);
        }
    }
}

void rules_write(FILE *out, const Rules *rules) {
    for (SectionKind kind = 0; kind < SECTION_COUNT; kind++) {
        for (int index = section_layouts[kind].has_none; index < rules_section_count(rules, kind);
             index++)
            write_section(out, rules, kind, index);
    }
}
