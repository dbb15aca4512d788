#include "view/hud/story_page.h"

#include "base/array.h"

int story_page_reading_ticks(StoryPage page, const Rules *rules) {
    int ticks = 0;
    for (size_t i = 0; i < COUNT_OF(page.lines); i++)
        ticks += page.lines[i] == NONE ? 0 : line_reading_ticks(&rules->lines[page.lines[i]]);
    return ticks;
}

// The rows of a page, with a blank one after the title and after each text.
typedef struct {
    char rows[2 + 2 * (MAX_TEXT_ROWS + 1)][TEMPLATE_SIZE];
    int count, width;
} Leaf;

static void add_text(Leaf *leaf, const char *text, const Canvas *canvas) {
    for (int rows = 0; *text && rows < MAX_TEXT_ROWS; rows++) {
        char *row = leaf->rows[leaf->count++];
        line_take_row(&text, row);
        leaf->width = int_max(leaf->width, canvas_text_width(canvas, row));
    }
    leaf->count++;
}

void story_page_draw(StoryPage page, const Rules *rules, const char *footer, Canvas *canvas) {
    const char *title = rules->lines[page.lines[page.lines[0] == NONE]].title;
    Leaf leaf = {.count = *title ? 2 : 0, .width = canvas_text_width(canvas, title)};
    for (size_t i = 0; i < COUNT_OF(page.lines); i++)
        if (page.lines[i] != NONE)
            add_text(&leaf, rules->lines[page.lines[i]].text, canvas);
    const int left = (canvas->columns - leaf.width) / 2, top = (canvas->rows - leaf.count) / 2;
    canvas_text(canvas, left, top, title, ink(COLOUR_ORANGE, STYLE_BOLD));
    for (int row = 0; row < leaf.count; row++)
        canvas_text(canvas, left, top + row, leaf.rows[row], ink(COLOUR_PLAIN, 0));
    canvas_text_centred(canvas, canvas->rows - 1, footer, ink(COLOUR_GREY, 0));
    canvas->cursor = (Cursor){left, top, .is_placed = true};
    for (int row = 0; row < canvas->rows; row++)
        canvas_add_hotspot(canvas, (Hotspot){0, row, canvas->columns, .key = CODE_ENTER});
}
