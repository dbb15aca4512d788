// Lays a Menu out on a canvas, and draws it.
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "base/text.h"
#include "view/hud/banner.h"
#include "view/hud/menu.h"

// The margin holds the edge, a space, the mark and another space.
enum { MARGIN = 4, GAP = 2 };
#define TINT_EDGE TINT(0x8A7040, 137)

static const Lettering letterings[] = {
    [BANNER_NONE] = {.word = ""},
    [BANNER_LOGO] = {"KIRIMAI", COLOUR_ORANGE, TINT(0xFFE9A8, 223), TINT(0xE8382C, 160),
                     .sword = true},
    [BANNER_VICTORY] = {"VICTORY", COLOUR_YELLOW, TINT(0xFFFBE0, 230), TINT(0xF0A020, 214),
                        .sword = true},
    [BANNER_DEFEAT] = {"DEFEAT", COLOUR_RED, TINT(0xF0665A, 203), TINT(0x80141E, 88),
                       .sword = false}};

// Which of a menu's rows are in view.
typedef struct {
    int first, shown, count;
} Scroll;

// Where the parts of a menu go. Places are counted from the top left of the text inside the box.
typedef struct {
    const Menu *menu; // with only the rows in view
    Scroll scroll;
    Canvas *canvas;
    const Theme *theme;
    int left, top, width;
    int value_column, row_width;
    int about_column; // or 0, if there is no room beside the rows
    int stack;        // how many rows stand in each column
    int chip_lines, note_lines, gap, padding;
    int chip_about_column; // or 0, if the chips flow
} Layout;

static int width_of(const Layout *layout, const char *text) {
    return text ? canvas_text_width(layout->canvas, text) : 0;
}

// What must stay in view is all at the right, as doors are.
static bool goes_beside(const Menu *menu) {
    return menu->keep_clear.left > CANVAS_MIN_COLUMNS / 2;
}

static void measure_rows(Layout *layout) {
    const Menu *menu = layout->menu;
    int about = 0;
    for (int i = 0; i < menu->count; i++)
        if (menu->rows[i].value[0])
            layout->value_column =
                int_max(layout->value_column, width_of(layout, menu->rows[i].label) + GAP);
    for (int i = 0; i < menu->count; i++) {
        const MenuRow *row = &menu->rows[i];
        about = int_max(about, width_of(layout, row->about));
        layout->row_width = int_max(
            layout->row_width, row->value[0] ? layout->value_column + width_of(layout, row->value)
                                             : width_of(layout, row->label));
    }
    // At the side it leaves at least a third of the fight in view.
    const bool is_narrow =
        menu->at_left && about > 0 &&
        3 * (layout->row_width + GAP + about + 2 * MARGIN) > 2 * layout->canvas->columns;
    int width = int_max(int_max(is_narrow ? 0 : menu->width, layout->row_width),
                        int_max(width_of(layout, menu->title), width_of(layout, menu->keys)));
    width =
        int_max(width, int_max(width_of(layout, menu->note),
                               menu->chip_count > 2 ? MENU_MAX_WIDTH - 8 : 22 * menu->chip_count));
    layout->width =
        int_min(int_max(width, menu->at_left ? 0 : about), int_max(menu->width, MENU_MAX_WIDTH));
    const int beside = layout->row_width + GAP;
    if (about > 0 && !is_narrow && beside + about + 2 * MARGIN <= layout->canvas->columns) {
        layout->about_column = beside;
        layout->width = int_max(layout->width, beside + about);
    }
}

// The note, or else what the chosen row is, if that has no other place.
static const char *note_of(const Layout *layout, int row) {
    const Menu *menu = layout->menu;
    if (menu->note || layout->about_column > 0 || menu->at_left || row < 0 || row >= menu->count)
        return menu->note;
    return menu->rows[row].about;
}

static void put_text(const Layout *layout, int column, int row, const char *text, Ink pen) {
    canvas_text_until(layout->canvas, layout->left + column, layout->top + row,
                      layout->left + layout->width, text, pen);
}

// Each on a line of its own, with what it does beside it.
static int list_chips(const Layout *layout, int first_row, int lines) {
    const int width = layout->width - layout->chip_about_column;
    int line = 0;
    for (int i = 0; i < layout->menu->chip_count; i++) {
        const MenuChip *chip = &layout->menu->chips[i];
        if (line < lines) {
            put_text(layout, 0, first_row + line, (const char[]){chip->sign.glyph, 0},
                     ink(chip->sign.colour, STYLE_BOLD));
            put_text(layout, 2, first_row + line, chip->text, ink(COLOUR_PLAIN, STYLE_BOLD));
        }
        const char *about = chip->about;
        do {
            char text[TEXT_SIZE];
            text_take_line(&about, width, text, sizeof text);
            if (line < lines)
                put_text(layout, layout->chip_about_column, first_row + line, text,
                         ink(COLOUR_PLAIN, 0));
            line++;
        } while (*about);
    }
    return line;
}

// Returns how many lines they take. With `lines` of 0, it only measures.
static int flow_chips(const Layout *layout, int first_row, int lines) {
    if (layout->chip_about_column > 0)
        return list_chips(layout, first_row, lines);
    const Menu *menu = layout->menu;
    const int icon = layout->theme->shows_build || menu->is_legend ? 2 : 0;
    int column = 0, line = 0;
    for (int i = 0; i < menu->chip_count; i++) {
        const MenuChip *chip = &menu->chips[i];
        const int width = icon + width_of(layout, chip->text) + (icon == 0);
        if (column > 0 && column + width > layout->width) {
            column = 0;
            line++;
        }
        if (line < lines) {
            put_text(layout, column, first_row + line, (const char[]){chip->sign.glyph, 0},
                     ink(chip->sign.colour, STYLE_BOLD));
            put_text(layout, column + icon, first_row + line, chip->text, ink(COLOUR_PLAIN, 0));
            put_text(layout, column + width - 1, first_row + line,
                     icon == 0 && i + 1 < menu->chip_count ? "," : "", ink(COLOUR_PLAIN, 0));
        }
        column += width + (icon ? GAP : 1);
    }
    if (lines > 0 && line >= lines)
        canvas_text(layout->canvas, layout->left + layout->width,
                    layout->top + first_row + lines - 1, "...", ink(COLOUR_PLAIN, 0));
    return menu->chip_count > 0 ? line + 1 : 0;
}

static int inner_height(const Layout *layout) {
    return layout->stack + (layout->chip_lines > 0 ? layout->gap + layout->chip_lines : 0) +
           (layout->note_lines > 0 ? layout->gap + layout->note_lines : 0);
}

static int height_of(const Layout *layout) {
    return inner_height(layout) + 2 * layout->padding + 2;
}

static void measure_the_rest(Layout *layout) {
    layout->chip_lines = flow_chips(layout, 0, 0);
    layout->note_lines = text_count_lines(layout->menu->note, layout->width);
    for (int i = 0; i < layout->menu->count; i++)
        layout->note_lines =
            int_max(layout->note_lines, text_count_lines(note_of(layout, i), layout->width));
    layout->note_lines =
        int_max(layout->note_lines + text_count_lines(layout->menu->footnote, layout->width),
                layout->menu->note_height);
}

// It widens the box as far as it may. The layout stays as it was if they would not all be whole.
static void try_listing_chips(Layout *layout, int columns, int rows) {
    enum { LEAST_ABOUT_WIDTH = 20 };
    Layout listed = *layout;
    int about = 0;
    for (int i = 0; i < layout->menu->chip_count; i++) {
        const MenuChip *chip = &layout->menu->chips[i];
        listed.chip_about_column =
            int_max(listed.chip_about_column, 2 + width_of(layout, chip->text) + GAP);
        about = int_max(about, width_of(layout, chip->about));
    }
    listed.width =
        int_max(layout->width, int_min(listed.chip_about_column + about, columns - 2 * MARGIN));
    if (listed.width - listed.chip_about_column < int_min(about, LEAST_ABOUT_WIDTH))
        return;
    measure_the_rest(&listed);
    if (height_of(&listed) <= rows)
        *layout = listed;
}

// It gives up its padding and gaps, then puts its rows side by side, and then cuts what is under
// them. The note may be news, so it outlasts all but a line of the chips, unless the player has
// offers to compare them with.
static void fit(Layout *layout, int rows) {
    const int count = layout->menu->count;
    const int across = layout->about_column
                           ? 1
                           : (layout->canvas->columns - MARGIN) / (layout->row_width + MARGIN);
    layout->padding = height_of(layout) <= rows;
    layout->gap = height_of(layout) <= rows;
    const bool may_spread = layout->menu->keep_clear.end > 0;
    for (int columns = 2; may_spread && columns <= across && height_of(layout) > rows; columns++) {
        layout->stack = (count + columns - 1) / columns;
        layout->width = int_max(layout->width, columns * (layout->row_width + MARGIN) - MARGIN);
        measure_the_rest(layout);
    }
    while (!may_spread && height_of(layout) > rows && layout->chip_lines > 1)
        layout->chip_lines--;
    while (height_of(layout) > rows && layout->note_lines > 0)
        layout->note_lines--;
    while (height_of(layout) > rows && layout->chip_lines > 0)
        layout->chip_lines--;
}

// Between the status line and the bottom line, and on the roomier side of what must stay in view.
static Rows room_for(const Menu *menu, const Canvas *canvas) {
    const Rows all = {1, canvas->rows - 1, 0}, clear = menu->keep_clear;
    if (clear.end <= clear.first || goes_beside(menu))
        return all;
    const Rows room = clear.first - all.first > all.end - clear.end
                          ? (Rows){all.first, clear.first, 0}
                          : (Rows){clear.end, all.end, 0};
    return room.end - room.first < 4 ? all : room;
}

static void draw_frame_row(const Layout *layout, int row, const char *ascii, const char *unicode) {
    Canvas *canvas = layout->canvas;
    const char *glyphs = canvas->glyphs == GLYPHS_ASCII ? ascii : unicode;
    const int left = layout->left - MARGIN, width = layout->width + 2 * MARGIN;
    const Ink pen = {COLOUR_GREY, 0, TINT_EDGE, TINT_PANEL};
    canvas_put(canvas, left, layout->top + row, utf8_next(&glyphs), pen);
    canvas_fill(canvas, left + 1, layout->top + row, width - 2, utf8_next(&glyphs), pen);
    canvas_put(canvas, left + width - 1, layout->top + row, utf8_next(&glyphs), pen);
}

static void add_hotspot(const Layout *layout, int column, int row, int width, Hotspot spot) {
    spot.column = layout->left + column;
    spot.row = layout->top + row;
    spot.width = width;
    canvas_add_hotspot(layout->canvas, spot);
}

// Each key's hotspot goes on to the next key's name. The edge is all ASCII.
static void add_key_hotspots(const Layout *layout, int column, int row, const char *keys) {
    while (*keys) {
        const size_t length = strcspn(keys, "/ ");
        const char *gap = strstr(keys, "   ");
        const char *end = keys[length] == '/' ? keys + length : gap ? gap : strchr(keys, '\0');
        KeyName name;
        snprintf(name.text, sizeof name.text, "%.*s", (int)length, keys);
        const KeyCode key = strcmp(name.text, "Del") == 0 ? CODE_DELETE : key_named(name.text);
        add_hotspot(layout, column, row, (int)(end - keys), (Hotspot){.key = key});
        end += strspn(end, "/ ");
        column += (int)(end - keys);
        keys = end;
    }
}

// Returns the column where the text begins.
static int draw_in_edge(const Layout *layout, int row, const char *text, Ink pen) {
    const int length = int_min(width_of(layout, text), layout->width),
              column = (layout->width - length) / 2;
    if (length == 0)
        return column;
    canvas_fill(layout->canvas, layout->left + column - 1, layout->top + row, length + 2, ' ', pen);
    put_text(layout, column, row, text, pen);
    return column;
}

static void draw_frame(const Layout *layout) {
    const int first = -layout->padding - 1, last = inner_height(layout) + layout->padding;
    draw_frame_row(layout, first, "+-+", "┌─┐");
    for (int row = first + 1; row < last; row++)
        draw_frame_row(layout, row, "| |", "│ │");
    draw_frame_row(layout, last, "+-+", "└─┘");
    for (int row = first + 1; row <= last; row++)
        for (int column = 0; column < 2; column++)
            darken_cell(layout->canvas, layout->left + layout->width + MARGIN + column,
                        layout->top + row, 0.45F);
    draw_in_edge(layout, first, layout->menu->title, tinted(COLOUR_ORANGE, STYLE_BOLD, TINT_GOLD));
    const char *keys = layout->menu->keys ? layout->menu->keys : "";
    add_key_hotspots(layout, draw_in_edge(layout, last, keys, ink(layout->theme->caption, 0)), last,
                     keys);
}

// What the chosen row of a menu at the side is, on a tag that sticks out of the box.
static void draw_tag(const Layout *layout, int row, const char *about) {
    const int left = layout->left + layout->width + MARGIN,
              width = layout->canvas->columns - left - 3;
    const Ink pen = {COLOUR_PLAIN, 0, NO_TINT, TINT_CHOSEN};
    for (char text[sizeof layout->menu->rows->about]; *about && width > 0; row++) {
        text_take_line(&about, width, text, sizeof text);
        canvas_fill(layout->canvas, left, layout->top + row, width_of(layout, text) + 2, ' ', pen);
        canvas_text(layout->canvas, left + 1, layout->top + row, text, pen);
    }
}

// The left arrow turns such a value back, and the rest of it turns it on.
static void add_arrow_hotspots(const Layout *layout, int column, int line, const char *text,
                               Hotspot spot) {
    const int width = width_of(layout, text);
    if (strncmp(text, "< ", 2) != 0 || text[strlen(text) - 1] != '>')
        return;
    spot.key = CODE_RIGHT;
    add_hotspot(layout, column, line, width + 1, spot);
    spot.key = CODE_LEFT;
    add_hotspot(layout, column - 1, line, 3, spot);
}

// A heading and a footer are among the rows that are drawn, but cannot be chosen.
static void add_row_hotspots(const Layout *layout, int index, int column, int line, int width) {
    const Menu *menu = layout->menu;
    const int place = index + (menu->heading.label[0] ? 0 : 1);
    Hotspot spot = {0};
    if (menu->chosen != MENU_NO_ROW && place >= 1 && place <= layout->scroll.shown) {
        spot = (Hotspot){.key = CODE_ENTER, .choice = layout->scroll.first + place, .line = place};
        add_hotspot(layout, column - 2, line, width + 4, spot);
    }
    add_arrow_hotspots(layout, column, line, menu->rows[index].label, spot);
    add_arrow_hotspots(layout, column + layout->value_column, line, menu->rows[index].value, spot);
}

static void place_cursor(const Layout *layout, int column, int line, bool is_shown) {
    layout->canvas->cursor = (Cursor){layout->left + int_min(column, layout->width),
                                      layout->top + line, .is_placed = true, is_shown};
}

static void draw_row(const Layout *layout, int index) {
    const MenuRow *row = &layout->menu->rows[index];
    const bool chosen = index == layout->menu->chosen;
    const bool spread = layout->stack < layout->menu->count;
    const int column = index / layout->stack * (layout->row_width + MARGIN),
              line = index % layout->stack;
    const Ink bar = layout->theme->chosen;
    const int width = spread ? layout->row_width : layout->width;
    add_row_hotspots(layout, index, column, line, width);
    if (layout->menu->has_caret && index == layout->menu->count - 1)
        place_cursor(layout, column + layout->value_column + width_of(layout, row->value) - 1, line,
                     true);
    if (chosen) {
        place_cursor(layout, column - 2, line, true);
        const int left = layout->left + column - 2;
        canvas_fill(layout->canvas, left, layout->top + line, width + 4, ' ', bar);
        canvas_put(layout->canvas, left, layout->top + line, '>', bar);
    }
    const bool is_caption = row->value[0] && layout->menu->chosen == MENU_NO_ROW;
    put_text(layout, column, line, row->label,
             chosen ? bar : ink(is_caption ? layout->theme->caption : COLOUR_PLAIN, 0));
    put_text(layout, column + layout->value_column, line, row->value,
             chosen ? bar
             : row->is_stressed
                 ? tinted(COLOUR_YELLOW, STYLE_BOLD, TINT_GOLD)
                 : tinted(COLOUR_PLAIN, STYLE_BOLD, is_caption ? NO_TINT : TINT_GOLD));
    if (layout->about_column > 0)
        put_text(layout, layout->about_column, line, row->about,
                 chosen ? bar : ink(COLOUR_GREY, 0));
    else if (chosen && layout->menu->at_left)
        draw_tag(layout, line, row->about);
}

// A scroll bar in the right edge, with an arrow at each end beyond which there is more.
static void draw_scroll_bar(const Layout *layout) {
    const Scroll scroll = layout->scroll;
    const int hidden = scroll.count - scroll.shown, column = layout->left + layout->width + 3;
    const int top = layout->top + (layout->menu->heading.label[0] ? 1 : 0);
    const Ink pen = {COLOUR_ORANGE, STYLE_BOLD, TINT_GOLD, TINT_PANEL};
    if (hidden == 0)
        return;
    const int track = scroll.shown - 2, thumb = int_max(track * scroll.shown / scroll.count, 1);
    for (int i = 0; i < thumb; i++)
        canvas_put(layout->canvas, column, top + 1 + (track - thumb) * scroll.first / hidden + i,
                   layout->canvas->glyphs == GLYPHS_ASCII ? '#' : 0x2588, pen);
    for (int i = 0; i < scroll.shown; i++)
        canvas_add_hotspot(layout->canvas,
                           (Hotspot){column, top + i, 1,
                                     .key = 2 * i < scroll.shown ? CODE_PAGE_UP : CODE_PAGE_DOWN});
    if (scroll.first > 0)
        canvas_put(layout->canvas, column, top, '^', pen);
    if (scroll.first < hidden)
        canvas_put(layout->canvas, column, top + scroll.shown - 1, 'v', pen);
}

static void draw_notes(const Layout *layout) {
    const char *notes[] = {note_of(layout, layout->menu->chosen), layout->menu->footnote};
    const Ink quiet = tinted(COLOUR_PLAIN, 0, TINT(0xB4B2C4, 250));
    const Ink pens[] = {quiet, layout->menu->stresses_footnote
                                   ? tinted(COLOUR_ORANGE, STYLE_BOLD, TINT_GOLD)
                                   : quiet};
    const int end = inner_height(layout);
    int row = end - layout->note_lines;
    for (size_t i = 0; i < COUNT_OF(notes); i++)
        for (char line[CANVAS_MAX_SIDE]; notes[i] && *notes[i] && row < end; row++) {
            text_take_line(&notes[i], layout->width, line, sizeof line);
            put_text(layout, 0, row, line, pens[i]);
        }
}

static void draw_box(const Layout *layout) {
    layout->canvas->hotspot_count = 0;
    place_cursor(layout, 0, 0, false); // where there is nothing to choose, and only text to read
    draw_frame(layout);
    draw_scroll_bar(layout);
    for (int i = 0; layout->stack > 0 && i < layout->menu->count; i++)
        draw_row(layout, i);
    flow_chips(layout, layout->stack + layout->gap, layout->chip_lines);
    draw_notes(layout);
}

// The open one is in brackets, so that it shows without colour.
static void draw_tabs(const Layout *layout) {
    const Menu *menu = layout->menu;
    int spare = layout->width + 2 * MARGIN - 2;
    for (int i = 0; i < menu->tabs.count; i++)
        spare -= width_of(layout, menu->tabs.items[i]) + 2;
    const int gap = int_clamp(spare / (menu->tabs.count + 1), 0, 2);
    int column = 1 - MARGIN + int_min(spare, int_max(gap, 1));
    for (int i = 0; i < menu->tabs.count; i++) {
        char text[MENU_MAX_WIDTH];
        const bool is_open = i == menu->tab;
        snprintf(text, sizeof text, is_open ? "[%s]" : " %s ", menu->tabs.items[i]);
        canvas_text(layout->canvas, layout->left + column, layout->top - 1, text,
                    is_open ? tinted(COLOUR_ORANGE, STYLE_BOLD, TINT_GOLD)
                            : ink(layout->theme->caption, 0));
        add_hotspot(layout, column, -1, width_of(layout, text),
                    (Hotspot){.key = (KeyCode)('1' + i)});
        column += width_of(layout, text) + gap;
    }
}

// A line divides the rows from the page, and their scroll bar lies in it.
static void draw_with_page(const Menu *menu, Scroll scroll, Canvas *canvas) {
    const Spot size = menu_page_box(canvas);
    const Layout box = {menu,
                        scroll,
                        canvas,
                        theme_of_canvas(canvas),
                        .left = (canvas->columns - size.column) / 2 + MARGIN,
                        .top = (canvas->rows - size.row) / 2 + 1,
                        .width = size.column - 2 * MARGIN,
                        .stack = size.row - 2};
    Layout list = box;
    list.width = menu_page_label_width(canvas);
    const int divider = list.left + list.width + MARGIN - 1;
    canvas->hotspot_count = 0;
    place_cursor(&box, 0, 0, false);
    draw_frame(&box);
    draw_tabs(&box);
    for (int row = 0; row < box.stack; row++)
        canvas_put(canvas, divider, box.top + row, canvas->glyphs == GLYPHS_ASCII ? '|' : 0x2502,
                   tinted(COLOUR_GREY, 0, TINT_EDGE));
    draw_scroll_bar(&list);
    for (int i = 0; i < menu->count; i++) {
        const Sign sign = menu->rows[i].sign;
        draw_row(&list, i);
        if (sign.glyph)
            canvas_put(canvas, list.left + list.width + 1, list.top + i, (uint32_t)sign.glyph,
                       i == menu->chosen ? box.theme->chosen : ink(sign.colour, STYLE_BOLD));
    }
    if (menu->heading.label[0])
        put_text(&list, 0, 0, menu->heading.label, tinted(COLOUR_ORANGE, STYLE_BOLD, TINT_GOLD));
    page_draw(menu->page, canvas,
              (Area){{divider + 2, box.top}, {box.left + box.width + 2, box.top + box.stack}});
}

// Cherry blossom and gold, thicker towards the top.
static void strew_petals(Canvas *canvas) {
    static const Tint tints[] = {TINT(0xFFB0CC, 218), TINT_GOLD, TINT(0xF080A8, 211),
                                 TINT(0xFFF0D0, 230)};
    for (int i = 0; i < canvas->columns * canvas->rows / 12; i++) {
        const uint64_t seed = hash_mix(0, (uint64_t)i);
        const Vec at = random_shares(seed);
        canvas_put(canvas, float_floor(at.x * (float)canvas->columns),
                   float_floor(at.y * sqrtf(at.y) * (float)(canvas->rows - 1)),
                   (uint32_t) "*+.'o*`"[i % 7], tinted(COLOUR_PLAIN, STYLE_BOLD, tints[i % 4]));
    }
}

static void place_and_draw(const Menu *menu, Scroll scroll, Canvas *canvas) {
    Layout layout = {menu, scroll, canvas, theme_of_canvas(canvas), .stack = menu->count, .gap = 1};
    const int columns = goes_beside(menu) ? menu->keep_clear.left : canvas->columns;
    measure_rows(&layout);
    // Its rows are never cut to make room, but what is under them can wrap.
    if (layout.about_column == 0)
        layout.width = int_min(
            layout.width, int_max(columns - 2 * MARGIN, int_min(layout.row_width, MENU_MAX_WIDTH)));
    measure_the_rest(&layout);
    const Lettering *lettering = &letterings[menu->banner];
    Rows room = room_for(menu, canvas);
    if (menu->explains_chips)
        try_listing_chips(&layout, columns, room.end - room.first);
    // A banner may take the status line's row too, since a game behind one has none.
    const int spare = room.end - height_of(&layout),
              banner = banner_height(lettering, canvas, spare);
    const int slack = int_max(spare - banner - 2, 0);
    if (menu->banner == BANNER_VICTORY && layout.theme->ornaments)
        strew_petals(canvas);
    if (banner > 0) {
        const int top = menu->at_left ? int_min(spare - banner, 1 + slack / 6)
                                      : int_min(spare - banner, 1 + slack / 3);
        banner_draw(lettering, canvas, top, spare);
        room.first = top + banner;
        room.end =
            menu->at_left ? room.end : int_min(room.end, room.first + height_of(&layout) + 4);
    }
    layout.padding = 1;
    fit(&layout, room.end - room.first);
    layout.left = menu->at_left ? MARGIN + 2 + (canvas->columns - CANVAS_MIN_COLUMNS) / 30
                                : int_max(int_min((canvas->columns - layout.width) / 2,
                                                  columns - MARGIN - layout.width),
                                          MARGIN);
    layout.top = int_max((room.first + room.end - inner_height(&layout)) / 2,
                         room.first + 1 + layout.padding);
    draw_box(&layout);
}

// The chosen row stays in the middle, so that what comes next can be seen. But rows must not move
// from under the mouse.
static Scroll scroll_of(const Menu *menu, const Canvas *canvas) {
    const int shown = menu_rows_in_view(menu, canvas);
    const int above = menu->line > 0 ? int_min(menu->line, shown) - 1 : shown / 2;
    const int first = menu->chosen == MENU_NO_ROW ? menu->top : menu->chosen - above;
    return (Scroll){int_clamp(first, 0, menu->count - shown), shown, menu->count};
}

void menu_draw(const Menu *menu, Canvas *canvas) {
    if (canvas_is_too_small(canvas))
        return;
    const Scroll scroll = scroll_of(menu, canvas);
    Menu shown = *menu;
    shown.count = 0;
    if (menu->heading.label[0])
        shown.rows[shown.count++] = menu->heading;
    if (menu->chosen != MENU_NO_ROW)
        shown.chosen += shown.count - scroll.first;
    for (int i = scroll.first; i < scroll.first + scroll.shown; i++)
        if (menu->add_row)
            menu->add_row(&shown, menu->list, i);
        else
            shown.rows[shown.count++] = menu->rows[i];
    if (menu->footer) {
        menu_add_text(&shown, "");
        menu_add_text(&shown, menu->footer);
    }
    // Over a list of deeds or ranks this would read as progress, and the scroll bar will do.
    char title[4 * MENU_MAX_WIDTH];
    if (scroll.count > MENU_MAX_ROWS && menu->title && menu->chosen != MENU_NO_ROW &&
        snprintf(title, sizeof title, "%s (%d of %d)", menu->title, menu->chosen + 1,
                 menu->count) <= MENU_MAX_WIDTH)
        shown.title = title;
    if (menu->page)
        draw_with_page(&shown, scroll, canvas);
    else
        place_and_draw(&shown, scroll, canvas);
}
