#include "store/text/fields.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/text.h"
#include "store/text/ini.h"

TimeText time_text_now(void) {
    TimeText now = {"1970-01-01T00:00:00Z"}, written;
    const time_t seconds = time(NULL);
    struct tm date;
    if (gmtime_r(&seconds, &date) &&
        strftime(written.text, sizeof written.text, "%Y-%m-%dT%H:%M:%SZ", &date))
        now = written;
    return now;
}

static const void *place_in(const void *record, const Field *field) {
    return (const char *)record + field->offset;
}

bool field_is_left_out(const Field *field, const void *record) {
    const char *bytes = place_in(record, field);
    for (size_t i = 0; i < field->size; i++)
        if (bytes[i])
            return false;
    return field->optional;
}

bool field_equal(const Field *field, const void *record, const void *other) {
    return memcmp(place_in(record, field), place_in(other, field), field->size) == 0;
}

// Nine digits give any float back exactly. People get the fewest that do.
static void format_float(NumberText *room, Notation notation, float value) {
    for (int digits = notation == NOTATION_INI ? 7 : 9; digits <= 9; digits++) {
        snprintf(room->text, sizeof room->text, "%.*g", digits, (double)value);
        if ((float)strtod(room->text, NULL) == value)
            break;
    }
}

const char *field_format(const Field *field, Notation notation, const void *value,
                         NumberText *room) {
    switch (field->type) {
    case FIELD_INT:
        snprintf(room->text, sizeof room->text, "%d", *(const int *)value);
        return room->text;
    case FIELD_INT64:
        snprintf(room->text, sizeof room->text, "%" PRId64, *(const int64_t *)value);
        return room->text;
    case FIELD_UINT32:
        snprintf(room->text, sizeof room->text, "%" PRIu32, *(const uint32_t *)value);
        return room->text;
    case FIELD_FLOAT:
        format_float(room, notation, *(const float *)value);
        return room->text;
    case FIELD_HEX:
        snprintf(room->text, sizeof room->text, "%016" PRIx64, *(const uint64_t *)value);
        return room->text;
    case FIELD_CHOICE:
        return field->words[*(const int *)value];
    case FIELD_CHOICES:
        room->text[0] = '\0';
        for (int bit = 0; field->words[bit]; bit++)
            if (*(const int *)value & 1 << bit)
                text_add_item(room->text, sizeof room->text, ", ", field->words[bit]);
        return room->text[0] ? room->text : "none";
    case FIELD_FLAG:
        return *(const bool *)value ? "yes" : "no";
    default:
        return value;
    }
}

void field_write(FILE *out, const Field *field, const void *record) {
    NumberText room;
    fputs(field_format(field, NOTATION_RECORD, place_in(record, field), &room), out);
}

static bool read_whole(const Field *field, Notation notation, void *value, const char *text,
                       Error *error) {
    if (notation == NOTATION_INI && field->type == FIELD_INT)
        return ini_to_int(text, (int)field->least, (int)field->most, value, error);
    // As a double, INT64_MAX rounds up to a number that an int64_t cannot hold.
    const int64_t most = field->most < (double)INT64_MAX ? (int64_t)field->most : INT64_MAX;
    const int64_t least = (int64_t)field->least;
    uint64_t number;
    if (!text_to_unsigned(text, (uint64_t)most, &number) || (int64_t)number < least)
        return error_set(error, "\"%.*s\" is not a whole number from %" PRId64 " to %" PRId64,
                         notation == NOTATION_ARGUMENT ? (int)sizeof error->message : 40, text,
                         least, most);
    if (field->type == FIELD_INT)
        *(int *)value = (int)number;
    else if (field->type == FIELD_INT64)
        *(int64_t *)value = (int64_t)number;
    else
        *(uint32_t *)value = (uint32_t)number;
    return true;
}

// A record keeps the sign of a zero, which is part of a game's state. In rules, "-0" is 0.
static bool read_float(const Field *field, Notation notation, float *value, const char *text,
                       Error *error) {
    double number;
    if (!ini_to_number(text, field->least, field->most, &number, error))
        return false;
    *value = notation == NOTATION_INI ? (float)number + 0.0F : (float)number;
    return true;
}

static bool read_text(const Field *field, Notation notation, char *value, const char *text,
                      Error *error) {
    if (notation == NOTATION_INI && strlen(text) >= field->size)
        return error_set(error, "the text is longer than the limit of %zu bytes", field->size - 1);
    memset(value, 0, field->size);
    text_copy_printable(value, field->size, text);
    return true;
}

static bool read_choices(const Field *field, int *value, const char *text, Error *error) {
    char copy[LINE_MAX_BYTES], *rest = copy;
    snprintf(copy, sizeof copy, "%s", text);
    // "none" is among the words, so that a mistake's message offers it too.
    const char *words[sizeof *value * CHAR_BIT + 1] = {0};
    int none = 0;
    for (; field->words[none]; none++)
        words[none] = field->words[none];
    words[none] = "none";
    *value = 0;
    for (const char *item; (item = ini_next_item(&rest));) {
        int bit;
        if (!ini_to_choice(item, words, &bit, error))
            return false;
        *value |= bit == none ? 0 : 1 << bit;
    }
    return true;
}

static bool read_hex(uint64_t *value, const char *text, Error *error) {
    if (strlen(text) != 16 || strspn(text, "0123456789abcdef") != 16)
        return error_set(error, "\"%.40s\" is not 16 hexadecimal digits", text);
    *value = strtoull(text, NULL, 16);
    return true;
}

static bool read_time(TimeText *value, const char *text, Error *error) {
    static const TimeText shape = {"0000-00-00T00:00:00Z"};
    for (size_t i = 0; i < sizeof shape.text; i++)
        if (shape.text[i] == '0' ? text[i] < '0' || text[i] > '9' : text[i] != shape.text[i])
            return error_set(error, "\"%.40s\" is not a time such as 2026-12-25T09:30:00Z", text);
    memcpy(value->text, text, sizeof value->text);
    return true;
}

bool field_parse(const Field *field, Notation notation, void *value, const char *text,
                 Error *error) {
    switch (field->type) {
    case FIELD_FLOAT:
        return read_float(field, notation, value, text, error);
    case FIELD_HEX:
        return read_hex(value, text, error);
    case FIELD_CHOICE:
        return ini_to_choice(text, field->words, value, error);
    case FIELD_CHOICES:
        return read_choices(field, value, text, error);
    case FIELD_FLAG:
        return ini_to_bool(text, value, error);
    case FIELD_TEXT:
        return read_text(field, notation, value, text, error);
    case FIELD_TIME:
        return read_time(value, text, error);
    default:
        return read_whole(field, notation, value, text, error);
    }
}

bool field_read(const Field *field, void *record, const char *text, Error *error) {
    Error cause;
    return field_parse(field, NOTATION_RECORD, (char *)record + field->offset, text, &cause) ||
           error_set(error, "%s: %s", field->name, cause.message);
}

void fields_write(FILE *out, const Field *fields, const void *record) {
    for (const Field *field = fields; field->name; field++) {
        if (field_is_left_out(field, record))
            continue;
        fprintf(out, " %s=", field->name);
        field_write(out, field, record);
    }
}

const Field *fields_find(const Field *fields, const char *name, size_t length) {
    for (const Field *field = fields; field->name; field++)
        if (strncmp(field->name, name, length) == 0 && !field->name[length])
            return field;
    return NULL;
}

bool fields_read_one(const Field *fields, void *record, const char *name, const char *text,
                     FieldSet *seen, Error *error) {
    const Field *field = fields_find(fields, name, strlen(name));
    if (!field)
        return error_set(error, "unknown field \"%.40s\"", name);
    const FieldSet bit = 1U << (field - fields);
    if (*seen & bit)
        return error_set(error, "\"%s\" is repeated", name);
    *seen |= bit;
    return field_read(field, record, text, error);
}

bool fields_are_complete(const Field *fields, FieldSet seen, Error *error) {
    for (unsigned i = 0; fields[i].name; i++)
        if (!fields[i].optional && !(seen & 1U << i))
            return error_set(error, "\"%s\" is missing", fields[i].name);
    return true;
}

bool has_word(const char *words, const char *word) {
    const size_t length = strlen(word);
    for (const char *at = words; (at = strstr(at, word)); at++)
        if ((at == words || at[-1] == ' ') && (!at[length] || at[length] == ' '))
            return true;
    return false;
}

char *take_word(char **text) {
    char *word = *text + strspn(*text, " \t");
    char *end = word + strcspn(word, " \t");
    *text = end + strspn(end, " \t");
    *end = '\0';
    return word;
}

char *take_column(char **text) {
    char *column = *text;
    *text += strcspn(column, "\t");
    if (**text)
        *(*text)++ = '\0';
    return column;
}

bool fields_read(const Field *fields, void *record, char *text, Error *error) {
    FieldSet seen = 0;
    while (*text) {
        char *name = take_word(&text), *value = name + strcspn(name, "=");
        if (*value)
            *value++ = '\0';
        if (!fields_read_one(fields, record, name, value, &seen, error))
            return false;
    }
    return fields_are_complete(fields, seen, error);
}
