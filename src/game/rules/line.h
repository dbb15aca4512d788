// The voice: what is told before a game, by its bosses, and after a win. No system reads it.
#ifndef KIRIMAI_GAME_RULES_LINE_H
#define KIRIMAI_GAME_RULES_LINE_H

#include "game/rules/lists.h"

enum { MAX_LINES = 128 };

// When a line is told.
typedef enum { LINE_MEETING, LINE_PREMISE, LINE_STORY, LINE_ENDING } LineOccasion;

// How the player's last meeting with a speaker went. Only a line asks for "any".
typedef enum { LAST_NONE, LAST_WON, LAST_LOST, LAST_ANY } LastMeeting;

// What parts the verses of a text, as in quoted poetry.
#define VERSE_BREAK " / "

// A page has at most two texts, which then fit the smallest screen.
enum { PAGE_WIDTH = 56, MAX_TEXT_ROWS = 7 };

// A [line].
typedef struct {
    char name[NAME_SIZE];
    int on; // a LineOccasion
    int speaker;
    int last_meeting; // a LastMeeting
    int after;
    char title[NAME_SIZE];
    char text[TEMPLATE_SIZE];
} LineRules;

// It is read on a page of its own, and not in a fight.
static inline bool line_is_page(const LineRules *line) {
    return line->on != LINE_MEETING;
}

static inline bool line_is_told_once(const LineRules *line) {
    return line->on == LINE_PREMISE || line->on == LINE_STORY;
}

// Takes the next row of a page off *text: up to a verse break, and at most PAGE_WIDTH cells.
void line_take_row(const char **text, char row[TEMPLATE_SIZE]);
int line_rows(const LineRules *line);
// How long an unhurried reader takes over it, in ticks.
int line_reading_ticks(const LineRules *line);

#endif
