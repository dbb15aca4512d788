// A page of the story: a title and a few verses, alone on the screen.
#ifndef KIRIMAI_VIEW_HUD_STORY_PAGE_H
#define KIRIMAI_VIEW_HUD_STORY_PAGE_H

#include "canvas/canvas.h"
#include "game/rules.h"

// One or two lines of the rules, of which either may be NONE. The first gives the title.
typedef struct {
    int lines[2];
} StoryPage;

static inline bool story_page_is_empty(StoryPage page) {
    return page.lines[0] == NONE && page.lines[1] == NONE;
}

int story_page_reading_ticks(StoryPage page, const Rules *rules);
// On a blank canvas, with `footer` in its bottom line. A click anywhere stands for Enter.
void story_page_draw(StoryPage page, const Rules *rules, const char *footer, Canvas *canvas);

#endif
