#include "view/hud/page.h"

#include <stdio.h>

#include "base/text.h"
#include "view/raster/tint.h"

enum { GAP = 2 };

void page_add(MenuPage *page, const char *label, const char *format, ...) {
    if (page->count == PAGE_MAX_PARAGRAPHS)
        return;
    Paragraph *paragraph = &page->paragraphs[page->count];
    char text[sizeof paragraph->text + UTF8_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    paragraph->label = label;
    text_copy_printable(paragraph->text, sizeof paragraph->text, text);
    page->count += text[0] != '\0';
}

// On a wide page the labels have a column of their own. On a narrow one, each text runs on from its
// label, and this is 0.
static int indent_of(const MenuPage *page, int width) {
    enum { WIDE = 44 };
    int indent = 0;
    for (int i = 0; width >= WIDE && i < page->count; i++)
        if (page->paragraphs[i].label[0])
            indent = int_max(indent, text_width(page->paragraphs[i].label) + GAP);
    return indent;
}

// Returns how many rows they take, with `spacing` between them. Without a canvas it only measures.
static int write_paragraphs(const MenuPage *page, Canvas *canvas, Area area, int spacing) {
    const int left = area.least.column, width = area.most.column - left;
    const int indent = indent_of(page, width);
    const Ink pen = tinted(COLOUR_ORANGE, 0, TINT(0xC8A058, 179));
    int row = area.least.row;
    for (int i = 0; i < page->count; i++) {
        const char *label = page->paragraphs[i].label, *text = page->paragraphs[i].text;
        const int later = label[0] ? indent : 0;
        row += i > 0 ? spacing : 0;
        if (canvas && row < area.most.row && label[0])
            canvas_text(canvas, canvas_text(canvas, left, row, label, pen), row, indent ? "" : ":",
                        pen);
        for (int column = label[0] ? int_max(indent, text_width(label) + GAP) : 0; *text; row++) {
            char line[sizeof page->paragraphs->text];
            text_take_line(&text, width - column, line, sizeof line);
            if (canvas && row < area.most.row)
                canvas_text(canvas, left + column, row, line, ink(COLOUR_PLAIN, 0));
            column = later;
        }
    }
    if (canvas && row > area.most.row)
        canvas_text(canvas, area.most.column - 4, area.most.row - 1, " ...", ink(COLOUR_PLAIN, 0));
    return row - area.least.row;
}

static void write_title(const MenuPage *page, Canvas *canvas, Area area) {
    const int end = canvas_text_until(canvas, area.least.column, area.least.row, area.most.column,
                                      page->title, tinted(COLOUR_YELLOW, STYLE_BOLD, TINT_GOLD));
    const int aside = area.most.column - text_width(page->aside);
    if (aside >= end + GAP)
        canvas_text(canvas, aside, area.least.row, page->aside, ink(COLOUR_GREY, 0));
}

void page_draw(const MenuPage *page, Canvas *canvas, Area area) {
    write_title(page, canvas, area);
    area.least.row++;
    const int rows = write_paragraphs(page, NULL, area, 0);
    area.least.row += portraits_draw(&page->portraits, canvas,
                                     (Area){area.least, {area.most.column, area.most.row - rows}});
    const int spare = area.most.row - area.least.row - rows;
    area.least.row += spare > 0;
    write_paragraphs(page, canvas, area, spare >= page->count);
}
