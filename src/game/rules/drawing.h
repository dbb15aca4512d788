// The drawings of actors. Only the view reads them, so they cannot change a game.
#ifndef KIRIMAI_GAME_RULES_DRAWING_H
#define KIRIMAI_GAME_RULES_DRAWING_H

#include "game/rules/lists.h"

enum { MAX_DRAWINGS = 256, MAX_PICTURE_ROWS = 24, MAX_SHEET_COLUMNS = 255 };

// By how many columns a body takes on the screen.
typedef enum { SIZE_TINY, SIZE_SMALL, SIZE_MEDIUM, SIZE_LARGE, SIZE_COUNT } DrawingSize;

// What a figure is seen to be doing.
typedef enum {
    POSE_STAND,
    POSE_WALK,
    POSE_WINDUP,
    POSE_STRIKE,
    POSE_REEL,
    POSE_GUARD,
    POSE_BOW,
    // The same, of one that faces up or down the screen. Only pictures have these.
    POSE_WINDUP_UP,
    POSE_WINDUP_DOWN,
    POSE_GUARD_UP,
    POSE_GUARD_DOWN,
    POSE_COUNT
} FigurePose;

// Each is in the order of its enum, and ends with NULL.
extern const char *const pose_names[], *const shape_names[];

// A [drawing]. Each size is a sheet, or NULL: rows that each end with a line break. The first names
// the poses, and under each name is its picture, which reaches as far as the next name.
typedef struct {
    char name[NAME_SIZE];
    Rgb accent;
    const char *sheets[SIZE_COUNT];
} DrawingRules;

// The drawings that all rules have. The build makes this from data/drawings/, so they cost nothing
// to load and no recording holds them. It ends with an empty name.
extern const DrawingRules stock_drawings[];

// NULL if there is none of that name.
const DrawingRules *stock_drawing(const char *name);

// The columns of a sheet that lie under one word of its first row.
typedef struct {
    int left, right;
    int length; // of the word
    int pose;   // a FigurePose, or -1 if the word names none
} Strip;

// Moves on to the next, from all zeros. It returns false after the last.
bool sheet_next_strip(const char *sheet, Strip *strip);

// One pose of a sheet, without the blank rows and columns round it.
typedef struct {
    const char *first_row; // the whole of it, in the sheet
    int left, columns, rows;
    int centre_column, centre_row; // of its @, from its top left corner
} Picture;

// Returns whether the sheet has that pose.
bool sheet_picture(const char *sheet, FigurePose pose, Picture *picture);

#endif
