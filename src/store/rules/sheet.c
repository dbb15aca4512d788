#include "store/rules/sheet.h"

#include <stdio.h>
#include <string.h>

#include "store/text/ini.h"

static const char *next_row(const char *row) {
    return strchr(row, '\n') + 1;
}

static bool check_characters(const char *sheet, int *number, Error *error) {
    *number = 1;
    for (const char *row = sheet; *row; row = next_row(row), ++*number) {
        if (*number > MAX_PICTURE_ROWS + 1)
            return error_set(error, "a picture is taller than the limit of %d rows",
                             MAX_PICTURE_ROWS);
        for (int column = 0; row[column] != '\n'; column++) {
            if (row[column] == '\t')
                return error_set(error, "a tab has no one width; line the pictures up with spaces");
            if (row[column] < ' ' || row[column] > '~')
                return error_set(error,
                                 "character %d after the | is not visible ASCII, which is all "
                                 "that every terminal can draw; # fills a cell",
                                 column + 1);
            if (column == MAX_SHEET_COLUMNS)
                return error_set(error, "the row is longer than the limit of %d characters",
                                 MAX_SHEET_COLUMNS);
        }
    }
    return true;
}

static bool check_names(const char *sheet, Error *error) {
    bool is_named[POSE_COUNT] = {false};
    for (Strip strip = {0}; sheet_next_strip(sheet, &strip);) {
        char word[NAME_SIZE];
        snprintf(word, sizeof word, "%.*s", strip.length, sheet + strip.left);
        Error cause;
        if (!ini_to_choice(word, pose_names, &strip.pose, &cause))
            return error_set(error, "the first row names the poses, and %s", cause.message);
        if (is_named[strip.pose])
            return error_set(error, "the pose \"%s\" is named twice", word);
        is_named[strip.pose] = true;
    }
    return is_named[POSE_STAND] ||
           error_set(error, "the first row names the poses, and \"stand\" must be among them");
}

// What lies left of a name would be cut off, or become part of the picture before it.
static bool check_edge(const char *sheet, Strip strip, int *number, Error *error) {
    const int from = (int)strspn(sheet, " ") == strip.left ? 0 : strip.left - 1;
    *number = 1;
    for (const char *row = sheet; *row; row = next_row(row), ++*number)
        for (int column = from; column < int_min(strip.left, (int)strcspn(row, "\n")); column++)
            if (row[column] != ' ')
                return error_set(error,
                                 "the column before the name \"%s\" must be blank: a picture "
                                 "begins no further left than its name, and ends before the next",
                                 pose_names[strip.pose]);
    return true;
}

static bool check_centre(const char *sheet, Strip strip, int *number, Error *error) {
    int centres = 0;
    *number = 1;
    for (const char *row = sheet; *row; row = next_row(row), ++*number)
        for (int column = strip.left; column < int_min(strip.right, (int)strcspn(row, "\n"));
             column++)
            if (row[column] == '@' && ++centres > 1)
                return error_set(error, "the picture under \"%s\" has a second @, but one centre",
                                 pose_names[strip.pose]);
    *number = 1;
    return centres > 0 ||
           error_set(error, "the picture under \"%s\" needs an @ at the centre of the body",
                     pose_names[strip.pose]);
}

bool sheet_check(const char *sheet, int *row, Error *error) {
    if (!check_characters(sheet, row, error))
        return false;
    *row = 1;
    if (!check_names(sheet, error))
        return false;
    for (Strip strip = {0}; sheet_next_strip(sheet, &strip);)
        if (!check_edge(sheet, strip, row, error))
            return false;
    for (Strip strip = {0}; sheet_next_strip(sheet, &strip);)
        if (!check_centre(sheet, strip, row, error))
            return false;
    return true;
}
