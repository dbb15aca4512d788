// The fields of a struct as text, by name: what recordings and the score file are made of.
#ifndef KIRIMAI_STORE_TEXT_FIELDS_H
#define KIRIMAI_STORE_TEXT_FIELDS_H

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

typedef enum {
    FIELD_INT,
    FIELD_INT64,
    FIELD_UINT32,
    FIELD_FLOAT,
    FIELD_HEX,    // a uint64_t, always as 16 digits
    FIELD_CHOICE, // an enum
    FIELD_FLAG,
    FIELD_TEXT,
    FIELD_TIME, // a TimeText
} FieldType;

// ISO 8601, in UTC.
typedef struct {
    char text[sizeof "2026-12-25T09:30:00Z"];
} TimeText;

typedef struct {
    const char *name; // NULL ends a table
    FieldType type;
    bool optional; // left out while it is all zeros
    size_t offset, size;
    int64_t least, most;      // of a number
    const char *const *words; // of a choice
} Field;

#define FIELD_OF(Struct, member)                                                                   \
    .offset = offsetof(Struct, member), .size = sizeof(((Struct *)0)->member)

// The fields that have been read, as a bit for each place in the table.
typedef uint32_t FieldSet;

TimeText time_text_now(void);

bool field_is_left_out(const Field *field, const void *record);
bool field_equal(const Field *field, const void *record, const void *other);
void field_write(FILE *out, const Field *field, const void *record);
// Errors name the field and the cause. Text arrives printable.
bool field_read(const Field *field, void *record, const char *text, Error *error);

// Each as " name=value".
void fields_write(FILE *out, const Field *fields, const void *record);
// Cuts `text` up.
bool fields_read(const Field *fields, void *record, char *text, Error *error);

// For fields that come one at a time.
bool fields_read_one(const Field *fields, void *record, const char *name, const char *text,
                     FieldSet *seen, Error *error);
bool fields_are_complete(const Field *fields, FieldSet seen, Error *error);

// Cuts the next word off *text, which is empty once they have run out.
char *take_word(char **text);

#endif
