// A member of a struct as text. Rules, settings, options, recordings and scores are each a table of
// Fields, so a new key is a new row, and plain values are read and written here alone.
#ifndef KIRIMAI_STORE_TEXT_FIELDS_H
#define KIRIMAI_STORE_TEXT_FIELDS_H

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

// The C type of a member, and with it the form of its text.
typedef enum {
    FIELD_INT,
    FIELD_INT64,
    FIELD_UINT32,
    FIELD_FLOAT,
    FIELD_HEX,     // a uint64_t, always as 16 digits
    FIELD_CHOICE,  // an enum, as one of the field's words
    FIELD_CHOICES, // an int with a bit for each of them
    FIELD_FLAG,    // a bool
    FIELD_TEXT,    // an array of char
    FIELD_TIME,    // a TimeText

    // Only rules have these, and store/rules/value.c reads and writes them.
    FIELD_GLYPH,
    FIELD_TINT,
    FIELD_NAME,  // of a section, kept as its place
    FIELD_NAMES, // an IndexList of sections
    FIELD_SPAWNS,
    FIELD_DRAWING, // the name of one, which may be a stock one and so is kept as text
    FIELD_SHEET,   // a pointer to the rows of pictures under the key
    FIELD_PARENT,  // `base` or `like`: the reader follows it, and it is stored nowhere

    // Only options have these, and cli/options.c reads them.
    FIELD_STRING, // text that may not be empty; the history also reads its lists as these
    FIELD_SIZE,   // a ScreenSize
} FieldType;

// Where a value's text stands, which decides the forms that it may take.
typedef enum {
    NOTATION_RECORD,   // in a file that the program writes: whole numbers are digits alone
    NOTATION_ARGUMENT, // on the command line: the same, but an error quotes all of it
    NOTATION_INI,      // in a file that people edit: any usual form of a number
} Notation;

// A time in ISO 8601, in UTC.
typedef struct {
    char text[sizeof "2026-12-25T09:30:00Z"];
} TimeText;

// Room for the text of any number, or of a set of choices.
typedef struct {
    char text[96];
} NumberText;

// One member of a struct: its name in text, where it is, and which values it may have.
typedef struct {
    const char *name; // NULL ends a table of bare Fields
    FieldType type;
    bool optional; // left out of a record while it is all zeros
    size_t offset, size;
    double least, most;       // of a number
    const char *const *words; // of a choice, in the order of its enum and ending with NULL
} Field;

#define FIELD_OF(Struct, member)                                                                   \
    .offset = offsetof(Struct, member), .size = sizeof(((Struct *)0)->member)

// The fields that have been read, as a bit for each place in the table.
typedef uint32_t FieldSet;

TimeText time_text_now(void);

// These two take the address of the value itself. An error gives only the cause.
bool field_parse(const Field *field, Notation notation, void *value, const char *text,
                 Error *error);
// Returns text that parses to the same bits. It may point into `room` or at the value.
const char *field_format(const Field *field, Notation notation, const void *value,
                         NumberText *room);

// The rest take the struct that holds the value, and use NOTATION_RECORD.
bool field_is_left_out(const Field *field, const void *record);
bool field_equal(const Field *field, const void *record, const void *other);
void field_write(FILE *out, const Field *field, const void *record);
// Errors name the field and the cause. Text arrives printable.
bool field_read(const Field *field, void *record, const char *text, Error *error);

// Each as " name=value".
void fields_write(FILE *out, const Field *fields, const void *record);
// Cuts `text` up.
bool fields_read(const Field *fields, void *record, char *text, Error *error);

// By a name of that length, or NULL.
const Field *fields_find(const Field *fields, const char *name, size_t length);
// For fields that come one at a time.
bool fields_read_one(const Field *fields, void *record, const char *name, const char *text,
                     FieldSet *seen, Error *error);
bool fields_are_complete(const Field *fields, FieldSet seen, Error *error);

// Whether a list with single spaces between its words has that one.
bool has_word(const char *words, const char *word);
// Cuts the next word off *text, which is empty once they have run out.
char *take_word(char **text);
// The same for the text up to the next tab, which may be empty.
char *take_column(char **text);

#endif
