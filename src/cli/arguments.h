// The kinds of argument that options take, and how each is read.
#ifndef KIRIMAI_CLI_ARGUMENTS_H
#define KIRIMAI_CLI_ARGUMENTS_H

#include "game/rules.h"
#include "store/text/fields.h"

enum { MAX_REPEATS = 256 };

// The argument of --screen or --asciicast, in character cells.
typedef struct {
    int columns, rows;
} ScreenSize;

// The arguments of an option that may be given again and again.
typedef struct {
    const char *items[MAX_REPEATS];
    int count;
} Repeated;

// The argument of an option that takes a name for each seat, with commas between them.
typedef struct {
    char items[MAX_SEATS][NAME_SIZE];
    int count;
} SeatNames;

// Stores an option's argument in the member at `value`. An error gives only the cause.
typedef bool ReadArgument(const Field *field, void *value, const char *text, Error *error);

// A flag, a number or a choice.
ReadArgument read_plain;
// A pointer to the text itself.
ReadArgument read_string;
ReadArgument read_repeated;
ReadArgument read_size;
// If the field has words, each name must be one of them.
ReadArgument read_seat_names;

#endif
