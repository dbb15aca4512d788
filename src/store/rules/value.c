#include "store/rules/value.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "store/text/ini.h"
#include "store/text/lines.h"

bool rules_find_section(const Rules *rules, SectionKind kind, const char *name, int *index,
                        Error *error) {
    const int count = rules_section_count(rules, kind);
    for (*index = 0; *index < count; ++*index)
        if (text_equal_any_case(rules_section_name(rules, kind, *index), name))
            return true;
    Suggestion nearest = {.word = name};
    for (int i = 0; i < count; i++)
        if (strcmp(rules_section_name(rules, kind, i), "none") != 0)
            suggestion_offer(&nearest, rules_section_name(rules, kind, i));
    *index = NONE;
    return error_set(error, "there is no [%s %.40s]%s", section_names[kind], name, nearest.advice);
}

static bool read_float(float *field, const char *text, double least, double most, Error *error) {
    double number;
    if (!ini_to_number(text, least, most, &number, error))
        return false;
    *field = (float)number + 0.0F; // never a negative zero
    return true;
}

static bool read_glyph(char *field, const char *text, Error *error) {
    if (text[0] <= ' ' || text[0] > '~' || text[1])
        return error_set(error, "it must be one visible ASCII character; # and ; need quotes");
    *field = text[0];
    return true;
}

static bool read_text(char *field, size_t size, const char *text, Error *error) {
    if (strlen(text) >= size)
        return error_set(error, "the text is longer than the limit of %zu bytes", size - 1);
    memset(field, 0, size);
    text_copy_printable(field, size, text);
    return true;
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
        if (!ini_to_int(item, 1, (int)key->most, &spawn->number, error))
            return false;
        item = text_trim(item + digits + 1);
    }
    return rules_find_section(rules, SECTION_ACTOR, item, &spawn->actor, error);
}

static bool add_item(void *field, const RuleKey *key, char *item, const Rules *rules,
                     Error *error) {
    SpawnList *spawns = field;
    AnimationList *animations = field;
    int choice;
    if (key->type == KEY_SET) {
        if (!ini_to_choice(item, key->words, &choice, error))
            return false;
        *(int *)field |= 1 << choice;
        return true;
    }
    if ((key->type == KEY_SPAWNS ? spawns->count : animations->count) == MAX_LIST)
        return error_set(error, "the list is longer than the limit of %d items", MAX_LIST);
    if (key->type == KEY_ANIMATIONS)
        return rules_find_section(rules, SECTION_ANIMATION, item,
                                  &animations->items[animations->count++], error);
    Spawn *spawn = &spawns->items[spawns->count];
    if (!read_spawn(spawn, item, key, rules, error))
        return false;
    spawns->count += spawn->actor != NONE;
    return spawn_list_total(spawns) <= key->most ||
           error_set(error, "that makes more than the limit of %.0f actors", key->most);
}

static bool read_list(void *field, const RuleKey *key, const char *text, const Rules *rules,
                      Error *error) {
    char copy[2 * LINE_MAX_BYTES + 1], *rest = copy;
    snprintf(copy, sizeof copy, "%s", text);
    memset(field, 0, key->size);
    for (char *item; (item = ini_next_item(&rest));)
        if (!text_equal_any_case(item, "none") && !add_item(field, key, item, rules, error))
            return false;
    return true;
}

bool rules_value_read(void *field, const RuleKey *key, const char *text, const Rules *rules,
                      Error *error) {
    switch (key->type) {
    case KEY_FLAG:
        return ini_to_bool(text, field, error);
    case KEY_INT:
        return ini_to_int(text, (int)key->least, (int)key->most, field, error);
    case KEY_FLOAT:
        return read_float(field, text, key->least, key->most, error);
    case KEY_CHOICE:
        return ini_to_choice(text, key->words, field, error);
    case KEY_GLYPH:
        return read_glyph(field, text, error);
    case KEY_TEXT:
        return read_text(field, key->size, text, error);
    case KEY_ACTOR:
        return rules_find_section(rules, SECTION_ACTOR, text, field, error);
    case KEY_ANIMATION:
        return rules_find_section(rules, SECTION_ANIMATION, text, field, error);
    case KEY_PARENT:
        return true;
    default:
        return read_list(field, key, text, rules, error);
    }
}

bool rules_edit_read(Edit *edit, const RuleKey *key, const char *text, const Rules *rules,
                     Error *error) {
    *edit = (Edit){.offset = key->offset,
                   .size = key->size,
                   .whole = key->type == KEY_INT,
                   .least = (float)key->least,
                   .most = (float)key->most};
    const bool is_number = key->type == KEY_INT || key->type == KEY_FLOAT;
    if (!is_number || !*text || !strchr("+-*", *text))
        return rules_value_read(&edit->value, key, text, rules, error);
    edit->kind = *text == '*' ? EDIT_MULTIPLY : EDIT_ADD;
    if (!read_float(&edit->value.operand, text + 1, 0, *text == '*' ? 100 : key->most, error))
        return false;
    if (*text == '-')
        edit->value.operand = 0 - edit->value.operand;
    return true;
}

// With the fewest digits that give the same float again.
static void write_float(FILE *out, float value) {
    char text[32];
    for (int digits = 7; digits <= 9; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, (double)value);
        if ((float)strtod(text, NULL) == value)
            break;
    }
    fputs(text, out);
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

static void write_list(FILE *out, const void *field, const RuleKey *key, const Rules *rules) {
    const SpawnList *spawns = field;
    const AnimationList *animations = field;
    int count = 0;
    if (key->type == KEY_SET) {
        for (int bit = 0; key->words[bit]; bit++)
            if (*(const int *)field & 1 << bit)
                fprintf(out, "%s%s", count++ ? ", " : "", key->words[bit]);
    } else if (key->type == KEY_SPAWNS) {
        for (; count < spawns->count; count++)
            fprintf(out, "%s%d %s", count ? ", " : "", spawns->items[count].number,
                    rules->actors[spawns->items[count].actor].name);
    } else {
        for (; count < animations->count; count++)
            fprintf(out, "%s%s", count ? ", " : "",
                    rules->animations[animations->items[count]].name);
    }
    if (count == 0)
        fputs("none", out);
}

void rules_value_write(FILE *out, const void *field, const RuleKey *key, const Rules *rules) {
    switch (key->type) {
    case KEY_FLAG:
        fputs(*(const bool *)field ? "yes" : "no", out);
        break;
    case KEY_INT:
        fprintf(out, "%d", *(const int *)field);
        break;
    case KEY_FLOAT:
        write_float(out, *(const float *)field);
        break;
    case KEY_CHOICE:
        fputs(key->words[*(const int *)field], out);
        break;
    case KEY_GLYPH:
    case KEY_TEXT:
        write_quoted(out, field, strnlen(field, key->size));
        break;
    case KEY_ACTOR:
        fputs(rules->actors[*(const int *)field].name, out);
        break;
    case KEY_ANIMATION:
        fputs(rules->animations[*(const int *)field].name, out);
        break;
    default:
        write_list(out, field, key, rules);
    }
}

void rules_edit_write(FILE *out, const Edit *edit, const RuleKey *key, const Rules *rules) {
    if (edit->kind == EDIT_SET) {
        rules_value_write(out, &edit->value, key, rules);
        return;
    }
    if (edit->value.operand >= 0)
        fputc(edit->kind == EDIT_ADD ? '+' : '*', out);
    write_float(out, edit->value.operand);
}
