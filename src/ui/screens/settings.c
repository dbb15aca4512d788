#include "store/settings/keys.h"
#include "ui/dialog.h"
#include "ui/screens/screens.h"

enum { ROW_KEYS = SETTING_COUNT };

static Menu settings_menu(const Settings *settings, int chosen) {
    Menu menu = {.title = "Settings",
                 .chosen = chosen,
                 .note = chosen == ROW_KEYS ? "choose your own keys" : all_settings[chosen].help,
                 .keys = "Left/Right change   Esc back",
                 .width = MENU_MAX_WIDTH};
    for (int i = 0; i < SETTING_COUNT; i++)
        menu_add(&menu, all_settings[i].label, "%s", setting_text(&all_settings[i], settings).text);
    menu_add_text(&menu, "Change keys...");
    return menu;
}

void screen_settings(Session *session, const Match *match) {
    Error trouble = {0};
    for (int row = 0;;) {
        Menu menu = settings_menu(&session->settings, row);
        if (trouble.message[0])
            menu.note = trouble.message;
        const Pick pick = dialog_ask(session, match, &menu);
        if (pick == PICK_BACK || pick == PICK_LEAVE)
            return;
        if (row != menu.chosen)
            trouble = (Error){0};
        row = menu.chosen;
        if (pick != PICK_CHOOSE && pick != PICK_LESS && pick != PICK_MORE)
            continue;
        if (row == ROW_KEYS) {
            screen_keys(session, match);
        } else {
            Settings changed = session->settings;
            setting_turn(&all_settings[row], &changed, pick != PICK_LESS);
            session_change_settings(session, &changed, &trouble);
        }
    }
}
