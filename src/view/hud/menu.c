#include "view/hud/menu.h"

#include <stdio.h>
#include <string.h>

#include "base/scalar.h"
#include "base/text.h"

void menu_add(Menu *menu, const char *label, const char *format, ...) {
    if (menu->count == MENU_MAX_ROWS) {
        MenuRow *last = &menu->rows[MENU_MAX_ROWS - 1];
        *last = (MenuRow){0};
        snprintf(last->label, sizeof last->label, "and %d more", ++menu->left_out + 1);
        return;
    }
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
    if (menu->count > 0 && menu->left_out == 0)
        text_copy_printable(menu->rows[menu->count - 1].about, sizeof menu->rows->about, about);
}

void menu_add_build(Menu *menu, const Rules *rules, const Loadout *loadout) {
    for (int i = 0; i < rules->upgrade_count && menu->chip_count < MENU_MAX_CHIPS; i++) {
        const UpgradeRules *upgrade = &rules->upgrades[i];
        if (loadout->times[i] == 0)
            continue;
        MenuChip *chip = &menu->chips[menu->chip_count++];
        chip->sign = upgrade_sign(rules, i);
        chip->about = upgrade->text;
        char name[sizeof chip->text - 8];
        text_copy_printable(name, sizeof name, upgrade_label(upgrade));
        snprintf(chip->text, sizeof chip->text, loadout->times[i] > 1 ? "%s x%d" : "%s", name,
                 loadout->times[i]);
    }
}

static bool has_chip(const Menu *menu, const MenuChip *wanted) {
    for (int i = 0; i < menu->chip_count; i++)
        if (menu->chips[i].sign.glyph == wanted->sign.glyph &&
            strcmp(menu->chips[i].text, wanted->text) == 0)
            return true;
    return false;
}

void menu_add_statuses(Menu *menu, const Rules *rules) {
    menu->is_legend = true;
    for (int i = 0; i < rules->status_count && menu->chip_count < MENU_MAX_CHIPS; i++) {
        const StatusRules *status = &rules->statuses[i];
        MenuChip chip = {.sign = {status->icon.glyph, (Colour)status->icon.colour}};
        text_copy_printable(chip.text, sizeof chip.text, status_label(status));
        if (!has_chip(menu, &chip))
            menu->chips[menu->chip_count++] = chip;
    }
}

void menu_add_wrapped(Menu *menu, const char *label, const char *text, int width) {
    for (char line[sizeof menu->rows->value]; *text; label = "") {
        text_take_line(&text, width, line, sizeof line);
        menu_add(menu, label, "%s", line);
    }
}

// It leaves the bottom line free, and more of the backdrop as the screen grows.
Spot menu_page_box(const Canvas *canvas) {
    const Spot more = {int_clamp(canvas->columns - CANVAS_MIN_COLUMNS, 0, 80),
                       int_clamp(canvas->rows - CANVAS_MIN_ROWS, 0, 20)};
    return (Spot){CANVAS_MIN_COLUMNS + more.column * 4 / 5, CANVAS_MIN_ROWS - 1 + more.row * 3 / 4};
}

int menu_page_label_width(const Canvas *canvas) {
    return int_min(16 + (menu_page_box(canvas).column - CANVAS_MIN_COLUMNS) / 4, 26);
}

// The status line, the bottom line and the box's edges take four rows, and a note gets three more.
// Once the rows have to scroll anyway, they leave room for padding or a longer note.
int menu_rows_in_view(const Menu *menu, const Canvas *canvas) {
    const int fixed = (menu->heading.label[0] ? 1 : 0) + (menu->footer ? 2 : 0);
    if (menu->page)
        return int_min(menu->count, menu_page_box(canvas).row - 2 - fixed);
    const int room = int_clamp(canvas->rows - 7, CANVAS_MIN_ROWS - 7, MENU_MAX_ROWS) - fixed;
    return menu->count <= room ? menu->count : room - 2;
}

bool menu_move(Menu *menu, const Canvas *canvas, int rows) {
    if (menu->chosen != MENU_NO_ROW) {
        menu->chosen = int_clamp(menu->chosen + rows, 0, int_max(menu->count - 1, 0));
        return true;
    }
    const int hidden = menu->count - menu_rows_in_view(menu, canvas);
    menu->top = int_clamp(int_min(menu->top, hidden) + rows, 0, hidden);
    return hidden > 0;
}
