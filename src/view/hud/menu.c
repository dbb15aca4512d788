#include "view/hud/menu.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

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
        chip->sign = upgrade_sign(rules, i);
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
