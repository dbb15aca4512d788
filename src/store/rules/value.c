#include "store/rules/value.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "store/text/ini.h"
#include "store/text/lines.h"

static Suggestion nearest_section(const Rules *rules, SectionKind kind, const char *name) {
    Suggestion nearest = {.word = name};
    for (int i = section_layouts[kind].has_none; i < rules_section_count(rules, kind); i++)
        suggestion_offer(&nearest, rules_section_name(rules, kind, i));
    return nearest;
}

bool rules_find_section(const Rules *rules, SectionKind kind, const char *name, int *index,
                        Error *error) {
    const int count = rules_section_count(rules, kind);
    const char *section = count > 0 ? rules_section_name(rules, kind, 0) : NULL;
    for (*index = 0; *index < count; ++*index, section += section_layouts[kind].size)
        if (text_equal_any_case(section, name))
            return true;
    *index = NONE;
    return error_set(error, "there is no [%s %.40s]%s", section_names[kind], name,
                     nearest_section(rules, kind, name).advice);
}

bool rules_find_choice(const Rules *rules, SectionKind kind, const char *name, int *index,
                       Error *error) {
    const int count = rules_section_count(rules, kind);
    if (rules_find_section(rules, kind, name, index, error))
        return true;
    if (count == 0)
        return error_set(error, "%s has no %s; try --rules journey", rules->game.name,
                         kind == SECTION_WEAPON ? "choice of weapon" : "upgrades");
    char all[MAX_LIST * (NAME_SIZE + 2)] = "";
    for (int i = 0; count <= MAX_LIST && i < count; i++)
        text_add_item(all, sizeof all, ", ", rules_section_name(rules, kind, i));
    return error_set(error, "%s has no %s \"%.40s\"%s%s%s", rules->game.name, section_names[kind],
                     name, *all ? "; it has " : "", all, nearest_section(rules, kind, name).advice);
}

static bool read_glyph(char *value, const char *text, Error *error) {
    if (text[0] <= ' ' || text[0] > '~' || text[1])
        return error_set(error, "it must be one visible ASCII character; # and ; need quotes");
    *value = text[0];
    return true;
}

// There is no # before the digits, because that would start a comment.
static bool read_tint(Rgb *value, const char *text, Error *error) {
    const char *digits = text + (text[0] == '#');
    *value = NO_RGB;
    if (text_equal_any_case(text, "none"))
        return true;
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6)
        return error_set(
            error,
            "\"%.40s\" is not a colour; write six hexadecimal digits such as ff8800, without #",
            text);
    *value = (Rgb)strtol(digits, NULL, 16);
    return true;
}

static bool read_drawing(char value[NAME_SIZE], const char *text, const Rules *rules,
                         Error *error) {
    memset(value, 0, NAME_SIZE);
    if (text_equal_any_case(text, "none"))
        return true;
    const bool fits = snprintf(value, NAME_SIZE, "%s", text) < NAME_SIZE;
    text_lower(value);
    if (fits && rules_drawing(rules, value))
        return true;
    Suggestion nearest = nearest_section(rules, SECTION_DRAWING, text);
    for (const DrawingRules *stock = stock_drawings; stock->name[0]; stock++)
        suggestion_offer(&nearest, stock->name);
    return error_set(error, "there is no [drawing %.40s]%s", text, nearest.advice);
}

// rules_check looks at the pictures, since it can blame the row.
static bool read_sheet(char **value, const char *text, Error *error) {
    *value = NULL;
    if (text_equal_any_case(text, "none"))
        return true;
    if (!strchr(text, '\n'))
        return error_set(error, "the pictures go on the lines below it, which each begin with |");
    return (*value = strdup(text)) || error_out_of_memory(error);
}

// "3 wolf", or just "wolf".
static bool read_spawn(Spawn *spawn, char *item, const RuleKey *key, const Rules *rules,
                       Error *error) {
    const size_t digits = strspn(item, "+-.0123456789");
    spawn->number = 1;
    if (digits > 0 && !item[digits])
        return error_set(error,
                         "\"%.40s\" names no actor; write a list such as \"3 wolf, 1000 rat\", "
                         "with no comma inside a number",
                         item);
    if (digits > 0 && (item[digits] == ' ' || item[digits] == '\t')) {
        item[digits] = '\0';
        if (!ini_to_int(item, 1, (int)key->field.most, &spawn->number, error))
            return false;
        item = text_trim(item + digits + 1);
    }
    return rules_find_section(rules, SECTION_ACTOR, item, &spawn->actor, error);
}

static int list_length(const void *value, const RuleKey *key) {
    return key->field.type == FIELD_SPAWNS ? ((const SpawnList *)value)->count
                                           : ((const IndexList *)value)->count;
}

static bool add_item(void *value, const RuleKey *key, char *item, const Rules *rules,
                     Error *error) {
    SpawnList *spawns = value;
    IndexList *names = value;
    int choice = 0;
    if (list_length(value, key) == MAX_LIST)
        return error_set(error, "the list is longer than the limit of %d items", MAX_LIST);
    if (key->field.type == FIELD_NAMES) {
        if (!rules_find_section(rules, key->refers, item, &choice, error))
            return false;
        names->items[names->count++] = (uint16_t)choice;
        return true;
    }
    Spawn *spawn = &spawns->items[spawns->count];
    if (!read_spawn(spawn, item, key, rules, error))
        return false;
    spawns->count += spawn->actor != NONE;
    return spawn_list_total(spawns) <= key->field.most ||
           error_set(error, "that makes more than the limit of %.0f actors", key->field.most);
}

// With an `edit`, a + alone stands for the list of the actor that it changes.
static bool read_list(void *value, const RuleKey *key, const char *text, const Rules *rules,
                      Edit *edit, Error *error) {
    char copy[LINE_MAX_BYTES], *rest = copy;
    snprintf(copy, sizeof copy, "%s", text);
    memset(value, 0, key->field.size);
    for (char *item; (item = ini_next_item(&rest));) {
        if (text_equal_any_case(item, "none") || add_item(value, key, item, rules, error))
            continue;
        if (strcmp(item, "+") != 0)
            return false;
        if (!edit || edit->kind != EDIT_SET)
            return error_set(error, "a list can have only one + alone");
        edit->kind = EDIT_EXTEND;
        edit->in_front = list_length(value, key);
    }
    return true;
}

bool rules_value_read(void *value, const RuleKey *key, const char *text, const Rules *rules,
                      Error *error) {
    switch (key->field.type) {
    case FIELD_GLYPH:
        return read_glyph(value, text, error);
    case FIELD_TINT:
        return read_tint(value, text, error);
    case FIELD_NAME:
        return rules_find_section(rules, key->refers, text, value, error);
    case FIELD_DRAWING:
        return read_drawing(value, text, rules, error);
    case FIELD_SHEET:
        return read_sheet(value, text, error);
    case FIELD_PARENT:
        return true;
    case FIELD_NAMES:
    case FIELD_SPAWNS:
        return read_list(value, key, text, rules, NULL, error);
    default:
        return field_parse(&key->field, NOTATION_INI, value, text, error);
    }
}

bool rules_edit_read(Edit *edit, const RuleKey *key, const char *text, const Rules *rules,
                     Error *error) {
    *edit = (Edit){.offset = key->field.offset,
                   .size = key->field.size,
                   .whole = key->field.type == FIELD_INT,
                   .least = (float)key->field.least,
                   .most = (float)key->field.most};
    if (key->refers == SECTION_TRIGGER)
        edit->kind = EDIT_APPEND;
    if (key->field.type == FIELD_NAMES || key->field.type == FIELD_SPAWNS)
        return read_list(&edit->value, key, text, rules, edit, error);
    const bool is_number = key->field.type == FIELD_INT || key->field.type == FIELD_FLOAT;
    if (!is_number || !*text || !strchr("+-*", *text))
        return rules_value_read(&edit->value, key, text, rules, error);
    edit->kind = *text == '*' ? EDIT_MULTIPLY : EDIT_ADD;
    const Field operand = {.type = FIELD_FLOAT, .most = *text == '*' ? 100 : key->field.most};
    if (!field_parse(&operand, NOTATION_INI, &edit->value.operand, text + 1, error))
        return false;
    if (*text == '-')
        edit->value.operand = 0 - edit->value.operand;
    return true;
}

static void write_plain(FILE *out, const Field *field, const void *value) {
    NumberText room;
    fputs(field_format(field, NOTATION_INI, value, &room), out);
}

static void write_quoted(FILE *out, const char *text, size_t length) {
    fputc('"', out);
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '"')
            fputc('"', out);
        fputc(text[i], out);
    }
    fputc('"', out);
}

// A + goes before the item at `plus`, which may be one past the last, or -1 for none.
static void write_list(FILE *out, const void *value, const RuleKey *key, const Rules *rules,
                       int plus) {
    const SpawnList *spawns = value;
    const IndexList *names = value;
    const int count = list_length(value, key);
    for (int i = 0; i < count; i++) {
        fprintf(out, "%s%s", i > 0 ? ", " : "", i == plus ? "+, " : "");
        if (key->field.type == FIELD_SPAWNS)
            fprintf(out, "%d %s", spawns->items[i].number,
                    rules->actors[spawns->items[i].actor].name);
        else
            fputs(rules_section_name(rules, key->refers, names->items[i]), out);
    }
    if (plus == count)
        fputs(count > 0 ? ", +" : "+", out);
    else if (count == 0)
        fputs("none", out);
}

static void write_sheet(FILE *out, const char *sheet) {
    if (!sheet)
        fputs("none", out);
    for (const char *row = sheet; row && *row; row = strchr(row, '\n') + 1)
        fprintf(out, "\n|%.*s", (int)strcspn(row, "\n"), row);
}

void rules_value_write(FILE *out, const void *value, const RuleKey *key, const Rules *rules) {
    switch (key->field.type) {
    case FIELD_GLYPH:
    case FIELD_TEXT:
        write_quoted(out, value, strnlen(value, key->field.size));
        break;
    case FIELD_TINT:
        fprintf(out, *(const Rgb *)value == NO_RGB ? "none" : "%06x", *(const Rgb *)value);
        break;
    case FIELD_NAME:
        fputs(rules_section_name(rules, key->refers, *(const int *)value), out);
        break;
    case FIELD_DRAWING:
        fputs(*(const char *)value ? value : "none", out);
        break;
    case FIELD_SHEET:
        write_sheet(out, *(const char *const *)value);
        break;
    case FIELD_NAMES:
    case FIELD_SPAWNS:
        write_list(out, value, key, rules, -1);
        break;
    default:
        write_plain(out, &key->field, value);
    }
}

void rules_edit_write(FILE *out, const Edit *edit, const RuleKey *key, const Rules *rules) {
    if (edit->kind == EDIT_SET || edit->kind == EDIT_APPEND) {
        rules_value_write(out, &edit->value, key, rules);
        return;
    }
    if (edit->kind == EDIT_EXTEND) {
        write_list(out, &edit->value, key, rules, edit->in_front);
        return;
    }
    if (edit->value.operand >= 0)
        fputc(edit->kind == EDIT_ADD ? '+' : '*', out);
    write_plain(out, &(Field){.type = FIELD_FLOAT}, &edit->value.operand);
}
