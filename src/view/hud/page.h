// A page that tells of one row of a menu at length: a title, pictures and paragraphs.
#ifndef KIRIMAI_VIEW_HUD_PAGE_H
#define KIRIMAI_VIEW_HUD_PAGE_H

#include "base/error.h"
#include "view/world/portrait.h"

// Text that is wrapped to the page, after a word that says what it is.
typedef struct {
    const char *label; // or empty
    char text[4 * TEXT_SIZE];
} Paragraph;

enum { PAGE_MAX_PARAGRAPHS = 8 };

// All zeros is a blank page.
typedef struct {
    char title[TEXT_SIZE];
    char aside[NAME_SIZE]; // at the other end of the title's line, if there is room
    Portraits portraits;
    Paragraph paragraphs[PAGE_MAX_PARAGRAPHS];
    int count;
} MenuPage;

// An empty text adds nothing.
void page_add(MenuPage *page, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);
// The words come first: the pictures get the rows that those leave. Words that do not fit either
// end in dots.
void page_draw(const MenuPage *page, Canvas *canvas, Area area);

#endif
