#include "view/hud/menu.h"

#include <stdio.h>
#include <string.h>

#include "base/scalar.h"
#include "base/text.h"

// The margin holds the edge, a space, the mark and another space.
enum { MARGIN = 4, GAP = 2, MAX_HEIGHT = CANVAS_MIN_ROWS - 2 };

typedef struct {
    int left, top, width; // of the text inside
} Panel;

void menu_add(Menu *menu, const char *label, const char *format, ...) {
    if (menu->count == MENU_MAX_ROWS)
        return;
    MenuRow *row = &menu->rows[menu->count++];
    text_copy_printable(row->label, sizeof row->label, label);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(row->value, sizeof row->value, format, arguments);
    va_end(arguments);
}

void menu_add_text(Menu *menu, const char *text) {
    menu_add(menu, text, "%s", "");
}

void menu_describe(Menu *menu, const char *about) {
    if (menu->count > 0)
        text_copy_printable(menu->rows[menu->count - 1].about, sizeof menu->rows->about, about);
}

void menu_add_build(Menu *menu, const Rules *rules, const Loadout *loadout) {
    for (int i = 0; i < rules->upgrade_count && menu->chip_count < MENU_MAX_CHIPS; i++) {
        const UpgradeRules *upgrade = &rules->upgrades[i];
        if (loadout->times[i] == 0)
            continue;
        MenuChip *chip = &menu->chips[menu->chip_count++];
        char name[sizeof chip->text - 8];
        text_copy_printable(name, sizeof name, *upgrade->label ? upgrade->label : upgrade->name);
        snprintf(chip->text, sizeof chip->text, loadout->times[i] > 1 ? "%s x%d" : "%s", name,
                 loadout->times[i]);
    }
}

void menu_add_wrapped(Menu *menu, const char *label, const char *text, int width) {
    for (char line[sizeof menu->rows->value]; *text; label = "") {
        text_take_line(&text, width, line, sizeof line);
        menu_add(menu, label, "%s", line);
    }
}

static int length_of(const char *text) {
    return text ? (int)utf8_length(text) : 0;
}

static int value_column(const Menu *menu) {
    int column = 0;
    for (int i = 0; i < menu->count; i++)
        if (menu->rows[i].value[0])
            column = int_max(column, length_of(menu->rows[i].label) + GAP);
    return column;
}

static int width_of(const Menu *menu) {
    int width = int_max(menu->width, int_max(length_of(menu->title), length_of(menu->keys)));
    for (int i = 0; i < menu->count; i++) {
        const MenuRow *row = &menu->rows[i];
        width = int_max(width, row->value[0] ? value_column(menu) + length_of(row->value)
                                             : length_of(row->label));
    }
    return int_min(int_max(width, length_of(menu->note)), MENU_MAX_WIDTH);
}

static int count_lines(const char *text, int width) {
    int count = 0;
    for (char line[1]; text && *text; count++)
        text_take_line(&text, width, line, sizeof line);
    return count;
}

static void draw_clipped(Canvas *canvas, Panel box, int column, int row, const char *text,
                         Ink pen) {
    for (; *text && column < box.width; column++)
        canvas_put(canvas, box.left + column, box.top + row, utf8_next(&text), pen);
}

static void draw_frame_row(Canvas *canvas, Panel box, int row, const char *ascii,
                           const char *unicode) {
    const char *glyphs = canvas->glyphs != GLYPHS_ASCII ? unicode : ascii;
    const int left = box.left - MARGIN, width = box.width + 2 * MARGIN;
    const Ink pen = ink(COLOUR_GREY, 0);
    canvas_put(canvas, left, box.top + row, utf8_next(&glyphs), pen);
    canvas_fill(canvas, left + 1, box.top + row, width - 2, utf8_next(&glyphs), pen);
    canvas_put(canvas, left + width - 1, box.top + row, utf8_next(&glyphs), pen);
}

static void draw_in_edge(Canvas *canvas, Panel box, int row, const char *text, Ink pen) {
    const int length = int_min(length_of(text), box.width), column = (box.width - length) / 2;
    if (length == 0)
        return;
    canvas_fill(canvas, box.left + column - 1, box.top + row, length + 2, ' ', pen);
    draw_clipped(canvas, box, column, row, text, pen);
}

static void draw_row(const Menu *menu, int index, Canvas *canvas, Panel box) {
    const MenuRow *row = &menu->rows[index];
    const bool chosen = index == menu->chosen;
    const Ink pen = ink(COLOUR_PLAIN, chosen ? STYLE_REVERSE : 0);
    if (chosen) {
        canvas_fill(canvas, box.left - 2, box.top + index, box.width + 4, ' ', pen);
        canvas_put(canvas, box.left - 2, box.top + index, '>', pen);
    }
    draw_clipped(canvas, box, 0, index, row->label, pen);
    draw_clipped(canvas, box, value_column(menu), index, row->value,
                 chosen ? pen : ink(COLOUR_PLAIN, STYLE_BOLD));
}

void menu_draw(const Menu *menu, Canvas *canvas) {
    if (canvas->columns < CANVAS_MIN_COLUMNS || canvas->rows < CANVAS_MIN_ROWS)
        return;
    Panel box = {.width = width_of(menu)};
    const int notes = int_min(count_lines(menu->note, box.width), MAX_HEIGHT - 3 - menu->count);
    const int lines = menu->count + (notes > 0 ? 1 + notes : 0);
    const int padding = lines + 4 <= MAX_HEIGHT ? 1 : 0;
    box.left = menu->aside ? MARGIN + 2 : (canvas->columns - box.width) / 2;
    box.top = (canvas->rows - lines) / 2;

    draw_frame_row(canvas, box, -padding - 1, "+-+", "┌─┐");
    for (int row = -padding; row < lines + padding; row++)
        draw_frame_row(canvas, box, row, "| |", "│ │");
    draw_frame_row(canvas, box, lines + padding, "+-+", "└─┘");
    draw_in_edge(canvas, box, -padding - 1, menu->title, ink(COLOUR_ORANGE, STYLE_BOLD));
    draw_in_edge(canvas, box, lines + padding, menu->keys, ink(COLOUR_PLAIN, 0));

    for (int i = 0; i < menu->count; i++)
        draw_row(menu, i, canvas, box);
    const char *note = menu->note;
    for (int i = 0; i < notes; i++) {
        char line[MENU_MAX_WIDTH * UTF8_MAX + 1];
        text_take_line(&note, box.width, line, sizeof line);
        draw_clipped(canvas, box, 0, menu->count + 1 + i, line, ink(COLOUR_PLAIN, 0));
    }
}
