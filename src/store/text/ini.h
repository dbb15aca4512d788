// The syntax of one INI line, and of the values in it. It knows no section or key.
#ifndef KIRIMAI_STORE_TEXT_INI_H
#define KIRIMAI_STORE_TEXT_INI_H

#include <stdbool.h>

#include "store/text/lines.h"

// What a line of an INI file is. A row is "|" and then any text at all, which continues the key
// above.
typedef enum { INI_BLANK, INI_SECTION, INI_PAIR, INI_ROW, INI_BAD } IniKind;

// A line of an INI file, cut into its parts.
typedef struct {
    IniKind kind;
    char *name;          // the key, or the first word of the section, in lower case
    char *value;         // without quotes or comment; the rest of a section's title; may be empty
    const char *problem; // of an INI_BAD line, or of a row where none can be
    // What follows the # or ; that ends a value without quotes. The mark is 0 if there is none.
    const char *comment;
    char comment_mark;
    bool is_comment_apart; // from the value, by a blank
} IniLine;

// Cuts `text` up in place.
IniLine ini_parse(char *text);
// Takes the next line. It returns false at the end and on failure, as lines_next does.
bool ini_next(Lines *lines, IniLine *line);

// Takes the next item off a list with commas, or returns NULL when *list has run out.
char *ini_next_item(char **list);
// In any letter case.
bool ini_list_has(const char *list, const char *wanted);

// Errors name only the cause; the caller adds the file, line and key.
bool ini_to_bool(const char *value, bool *result, Error *error);
bool ini_to_number(const char *value, double least, double most, double *result, Error *error);
bool ini_to_int(const char *value, int least, int most, int *result, Error *error);
// `words` ends with NULL.
bool ini_to_choice(const char *value, const char *const *words, int *result, Error *error);

#endif
