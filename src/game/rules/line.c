#include "game/rules/line.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/tick_rate.h"

void line_take_row(const char **text, char row[TEMPLATE_SIZE]) {
    const char *end = strstr(*text, VERSE_BREAK);
    char verse[TEMPLATE_SIZE];
    snprintf(verse, sizeof verse, "%.*s", end ? (int)(end - *text) : TEMPLATE_SIZE - 1, *text);
    const char *rest = verse;
    text_take_line(&rest, PAGE_WIDTH, row, TEMPLATE_SIZE);
    *text += rest - verse;
    if (end && *text == end)
        *text += strlen(VERSE_BREAK);
}

int line_rows(const LineRules *line) {
    char row[TEMPLATE_SIZE];
    int rows = 0;
    for (const char *text = line->text; *text; rows++)
        line_take_row(&text, row);
    return rows;
}

// A second to find it, and then twenty characters a second, as for subtitles.
int line_reading_ticks(const LineRules *line) {
    return TICKS_PER_SECOND + text_width(line->text) * TICKS_PER_SECOND / 20;
}
