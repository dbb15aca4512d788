// What the bottom line of every screen tells of the world outside: the operator's lines, and a
// challenge. What does not fit takes turns.
#ifndef KIRIMAI_UI_TOGETHER_NEWS_H
#define KIRIMAI_UI_TOGETHER_NEWS_H

#include "net/presence.h"
#include "view/hud/news_bar.h"

enum { NEWS_MAX_LINES = 4 };

// A line that goes away by itself.
typedef struct {
    char text[NOTE_MAX_BYTES + 1];
    bool is_operators;
    Micros until;
} NewsLine;

// All zeros has nothing to tell.
typedef struct {
    NewsLine lines[NEWS_MAX_LINES]; // the oldest first
    int count;
    Micros began_at; // when the first turn began
} News;

// Something that stays for as long as it awaits an answer, and has the first turn.
typedef struct {
    const char *text; // or NULL
    NewsKey keys[2];
} Question;

void news_add(News *news, const char *text, bool is_operators, Micros now);
// Draws over a finished frame. Returns when that will be out of date, or NEVER if it drew nothing.
Micros news_draw(News *news, const Question *question, Canvas *canvas, Micros now);

#endif
