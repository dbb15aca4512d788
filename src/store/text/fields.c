#include "store/text/fields.h"

#include <inttypes.h>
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

void field_write(FILE *out, const Field *field, const void *record) {
    const void *value = place_in(record, field);
    switch (field->type) {
    case FIELD_INT:
        fprintf(out, "%d", *(const int *)value);
        break;
    case FIELD_INT64:
        fprintf(out, "%" PRId64, *(const int64_t *)value);
        break;
    case FIELD_UINT32:
        fprintf(out, "%" PRIu32, *(const uint32_t *)value);
        break;
    case FIELD_FLOAT: // Nine digits give any float back exactly.
        fprintf(out, "%.9g", (double)*(const float *)value);
        break;
    case FIELD_HEX:
        fprintf(out, "%016" PRIx64, *(const uint64_t *)value);
        break;
    case FIELD_CHOICE:
        fputs(field->words[*(const int *)value], out);
        break;
    case FIELD_FLAG:
        fputs(*(const bool *)value ? "yes" : "no", out);
        break;
    default:
        fputs(value, out);
    }
}

static bool read_whole(const Field *field, void *value, const char *text, Error *error) {
    uint64_t number;
    if (!text_to_unsigned(text, (uint64_t)field->most, &number) || (int64_t)number < field->least)
        return error_set(error, "\"%.40s\" is not a whole number from %" PRId64 " to %" PRId64,
                         text, field->least, field->most);
    if (field->type == FIELD_INT)
        *(int *)value = (int)number;
    else if (field->type == FIELD_INT64)
        *(int64_t *)value = (int64_t)number;
    else
        *(uint32_t *)value = (uint32_t)number;
    return true;
}

static bool read_float(const Field *field, float *value, const char *text, Error *error) {
    double number;
    if (!ini_to_number(text, (double)field->least, (double)field->most, &number, error))
        return false;
    *value = (float)number;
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

static bool read_value(const Field *field, void *value, const char *text, Error *error) {
    switch (field->type) {
    case FIELD_FLOAT:
        return read_float(field, value, text, error);
    case FIELD_HEX:
        return read_hex(value, text, error);
    case FIELD_CHOICE:
        return ini_to_choice(text, field->words, value, error);
    case FIELD_FLAG:
        return ini_to_bool(text, value, error);
    case FIELD_TEXT:
        text_copy_printable(value, field->size, text);
        return true;
    case FIELD_TIME:
        return read_time(value, text, error);
    default:
        return read_whole(field, value, text, error);
    }
}

bool field_read(const Field *field, void *record, const char *text, Error *error) {
    Error cause;
    return read_value(field, (char *)record + field->offset, text, &cause) ||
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

bool fields_read_one(const Field *fields, void *record, const char *name, const char *text,
                     FieldSet *seen, Error *error) {
    for (unsigned i = 0; fields[i].name; i++) {
        if (strcmp(fields[i].name, name) != 0)
            continue;
        if (*seen & 1U << i)
            return error_set(error, "\"%s\" is repeated", name);
        *seen |= 1U << i;
        return field_read(&fields[i], record, text, error);
    }
    return error_set(error, "unknown field \"%.40s\"", name);
}

bool fields_are_complete(const Field *fields, FieldSet seen, Error *error) {
    for (unsigned i = 0; fields[i].name; i++)
        if (!fields[i].optional && !(seen & 1U << i))
            return error_set(error, "\"%s\" is missing", fields[i].name);
    return true;
}

char *take_word(char **text) {
    char *word = *text + strspn(*text, " \t");
    char *end = word + strcspn(word, " \t");
    *text = end + strspn(end, " \t");
    *end = '\0';
    return word;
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
