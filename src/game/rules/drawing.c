#include "game/rules/drawing.h"

#include <string.h>
#include <strings.h>

const char *const pose_names[] = {"stand",       "walk",     "windup",     "strike",
                                  "reel",        "guard",    "bow",        "windup_up",
                                  "windup_down", "guard_up", "guard_down", NULL};
const char *const shape_names[] = {"round",   "wedge", "bow",   "plate", "horns",  "blade",
                                   "cluster", "bomb",  "beast", "spear", "block",  "robe",
                                   "drum",    "cloak", "crown", "stalk", "barrel", "grate",
                                   "hat",     "mask",  "flame", NULL};

const DrawingRules *stock_drawing(const char *name) {
    for (const DrawingRules *drawing = stock_drawings; drawing->name[0]; drawing++)
        if (drawing->name[0] == name[0] && strcmp(drawing->name, name) == 0)
            return drawing;
    return NULL;
}

bool sheet_next_strip(const char *sheet, Strip *strip) {
    const char *word = sheet + strip->left + strip->length;
    word += strspn(word, " ");
    const size_t length = strcspn(word, " \n");
    const char *next = word + length + strspn(word + length, " ");
    *strip = (Strip){(int)(word - sheet), *next == '\n' ? MAX_SHEET_COLUMNS : (int)(next - sheet),
                     (int)length, POSE_COUNT - 1};
    while (strip->pose >= 0 && (strlen(pose_names[strip->pose]) != length ||
                                strncasecmp(pose_names[strip->pose], word, length) != 0))
        strip->pose--;
    return length > 0;
}

bool sheet_picture(const char *sheet, FigurePose pose, Picture *picture) {
    Strip strip = {0};
    do {
        if (!sheet_next_strip(sheet, &strip))
            return false;
    } while (strip.pose != (int)pose);
    *picture = (Picture){.left = strip.right};
    int right = 0, number = 0;
    for (const char *row = strchr(sheet, '\n') + 1; *row; number += picture->first_row != NULL) {
        const int length = (int)strcspn(row, "\n");
        for (int column = strip.left; column < int_min(length, strip.right); column++) {
            if (row[column] == ' ')
                continue;
            picture->first_row = picture->first_row ? picture->first_row : row;
            picture->left = int_min(picture->left, column);
            right = int_max(right, column + 1);
            picture->rows = number + 1;
            if (row[column] == '@') {
                picture->centre_column = column;
                picture->centre_row = number;
            }
        }
        row += length + 1;
    }
    picture->columns = right - picture->left;
    picture->centre_column -= picture->left;
    return true;
}
