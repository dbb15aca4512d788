#include "cli/arguments.h"

#include <string.h>

#include "base/text.h"
#include "canvas/canvas.h"

bool read_plain(const Field *field, void *value, const char *text, Error *error) {
    return field_parse(field, NOTATION_ARGUMENT, value, field->type == FIELD_FLAG ? "yes" : text,
                       error);
}

bool read_string(const Field *field, void *value, const char *text, Error *error) {
    (void)field;
    (void)error;
    *(const char **)value = text;
    return true;
}

bool read_repeated(const Field *field, void *value, const char *text, Error *error) {
    (void)field;
    Repeated *list = value;
    if (list->count == MAX_REPEATS)
        return error_set(error, "it may be given at most %d times", MAX_REPEATS);
    list->items[list->count++] = text;
    return true;
}

bool read_size(const Field *field, void *value, const char *text, Error *error) {
    (void)field;
    static const Field side = {.type = FIELD_INT, .least = 1, .most = CANVAS_MAX_SIDE};
    ScreenSize *size = value;
    char first[32];
    const size_t split = strcspn(text, "xX");
    snprintf(first, sizeof first, "%.*s", (int)split, text);
    return (text[split] && split < sizeof first &&
            field_parse(&side, NOTATION_ARGUMENT, &size->columns, first, error) &&
            field_parse(&side, NOTATION_ARGUMENT, &size->rows, text + split + 1, error)) ||
           error_set(error, "\"%s\" is not a size such as 80x24, from 1x1 to %dx%d", text,
                     CANVAS_MAX_SIDE, CANVAS_MAX_SIDE);
}

bool read_seat_names(const Field *field, void *value, const char *text, Error *error) {
    const Field choice = {.type = FIELD_CHOICE, .size = sizeof(int), .words = field->words};
    SeatNames *names = value;
    names->count = 0;
    for (const char *next = text;; next++) {
        const size_t length = strcspn(next, ",");
        if (names->count == MAX_SEATS)
            return error_set(error, "\"%s\" is more than a name for each of %d seats", text,
                             MAX_SEATS);
        char word[2 * NAME_SIZE];
        snprintf(word, sizeof word, "%.*s", (int)length, next);
        const char *name = text_trim(word);
        int index;
        if (field->words && !field_parse(&choice, NOTATION_ARGUMENT, &index, name, error))
            return false;
        if (!*name || strlen(name) >= NAME_SIZE)
            return error_set(error, "\"%.*s\" is not a name", (int)length, next);
        memcpy(names->items[names->count++], name, strlen(name) + 1);
        next += length;
        if (!*next)
            return true;
    }
}
