// The manual pages of the formats against the tables that the readers use.
#include <stdio.h>
#include <stdlib.h>

#include "store/recording/format.h"
#include "store/rules/keys.h"
#include "support/test.h"

static void describe(FILE *out, const RuleKey *key) {
    static const char *const plain[] = {
        [FIELD_FLAG] = "yes or no",         [FIELD_GLYPH] = "one ASCII character",
        [FIELD_TINT] = "a colour",          [FIELD_DRAWING] = "a drawing",
        [FIELD_SHEET] = "rows of pictures", [FIELD_PARENT] = "a name"};
    fprintf(out, "\n.B %s\n.I ", key->field.name);
    if (key->field.type == FIELD_INT || key->field.type == FIELD_FLOAT) {
        fprintf(out, "%s%s, %.7g to %.7g", key->unit,
                key->field.type == FIELD_INT ? " (whole)" : "", key->field.least, key->field.most);
    } else if (key->field.words) {
        fputs(key->field.type == FIELD_CHOICES ? "any of" : "one of", out);
        for (int i = 0; key->field.words[i]; i++)
            fprintf(out, "%s %s", i ? "," : "", key->field.words[i]);
    } else if (key->field.type == FIELD_TEXT) {
        fprintf(out, "text of up to %zu bytes", key->field.size - 1);
    } else if (key->field.type == FIELD_NAME) {
        fprintf(out, "%s %s", strchr("aeiou", *section_names[key->refers]) ? "an" : "a",
                section_names[key->refers]);
    } else if (key->field.type == FIELD_NAMES) {
        fprintf(out, "a list of %s%s", section_names[key->refers],
                key->refers == SECTION_STATUS ? "es" : "s");
    } else if (key->field.type == FIELD_SPAWNS) {
        fprintf(out, "a list of actors, up to %.7g in all", key->field.most);
    } else {
        fputs(plain[key->field.type], out);
    }
    fprintf(out, "; default %s\n", *key->fallback ? key->fallback : "empty");
}

static const char *read_manual(const char *page) {
    static char text[1 << 17];
    snprintf(text, sizeof text, "%s/man/%s", source_folder(), page);
    FILE *file = fopen(text, "r");
    ck_assert_msg(file, "cannot open %s", text);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

TEST(the_manual_has_every_key_with_its_unit_range_and_default_and_no_other) {
    const char *manual = read_manual("kirimai-rules.5");
    size_t keys = 0;
    for (const RuleKey *key = rule_keys; key < rule_keys + rule_key_count; key++) {
        // One entry stands for all the rows of a map.
        if (key->section == SECTION_STAGE && key->field.offset > offsetof(StageRules, map))
            continue;
        keys++;
        char header[32], entry[512] = "";
        snprintf(header, sizeof header, "\n.SS [%s", section_names[key->section]);
        FILE *out = fmemopen(entry, sizeof entry, "w");
        describe(out, key);
        fclose(out);
        const char *section = strstr(manual, header),
                   *found = section ? strstr(section, entry) : NULL;
        ck_assert_msg(found && found < strstr(section + 1, "\n.S"), "%s] lacks%s", header, entry);
    }
    size_t entries = 0;
    for (const char *at = manual; (at = strstr(at + 1, "; default "));)
        entries++;
    ck_assert_uint_eq(entries, keys);
}

TEST(the_manual_has_every_field_of_a_recordings_header) {
    const char *header = strstr(read_manual("kirimai-recording.5"), "\n.SS Header");
    const char *end = strstr(header + 1, "\n.SS");
    for (const Field *field = header_fields; field->name; field++) {
        char alone[64], in_a_line[64];
        snprintf(alone, sizeof alone, "\n.TP\n.B %s\n", field->name);
        snprintf(in_a_line, sizeof in_a_line, "\\fB%s\\fR", field->name);
        const char *entry = strstr(header, alone), *mention = strstr(header, in_a_line);
        ck_assert_msg((entry && entry < end) || (mention && mention < end), "%s", field->name);
    }
}
