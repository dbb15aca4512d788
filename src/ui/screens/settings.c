// The settings screen, and the one for changing keys that opens from it.
#include "store/settings/keys.h"
#include "ui/screens/screens.h"

enum { ROW_DEFAULTS = ACTION_COUNT };

static Menu keys_menu(const Bindings *bindings, int chosen, const char *note) {
    Menu menu = {.title = "Change keys",
                 .chosen = chosen,
                 .note = note,
                 .keys = "Enter add a key   Backspace clear   Esc back",
                 .width = MENU_MAX_WIDTH};
    for (Action action = 0; action < ACTION_COUNT; action++)
        menu_add(&menu, action_labels[action], "%s", bindings_list(bindings, action).text);
    menu_add_text(&menu, "Restore the defaults");
    return menu;
}

// Returns the physical key, or CODE_NONE if the player thinks better of it.
static KeyCode ask_for_key(Session *session, const Match *match, Menu *menu) {
    menu->keys = "Esc cancel";
    menu->note = "Press the new key.";
    for (LoopEvent event; (event = session_next(session, PACE_STILL)).kind != LOOP_LEAVE;) {
        if (event.kind == LOOP_DRAW)
            dialog_draw(session, match, menu);
        else if (event.key.code == CODE_ESCAPE && event.key.motion == MOTION_PRESS)
            break;
        else if (event.key.motion != MOTION_PRESS || key_is_mouse(event.key.code) ||
                 event.key.is_click)
            continue;
        else if (bindings_reserve(event.key.place) || event.key.code == '?')
            menu->note = "That key is for pause, help or menus; press another.";
        else
            return event.key.place;
    }
    return CODE_NONE;
}

// Returns whether it changed them.
static bool edit_bindings(Session *session, const Match *match, Menu *menu, Pick pick,
                          Bindings *bindings) {
    if (menu->chosen == ROW_DEFAULTS) {
        *bindings = bindings_default();
        return pick == PICK_CHOOSE;
    }
    const Action action = (Action)menu->chosen;
    if (pick == PICK_ERASE) {
        bindings_clear(bindings, action);
        return true;
    }
    if (pick != PICK_CHOOSE)
        return false;
    session->loop.studies_keys = true;
    const KeyCode code = ask_for_key(session, match, menu);
    session->loop.studies_keys = false;
    if (code != CODE_NONE)
        bindings_add(bindings, action, code);
    return code != CODE_NONE;
}

static void screen_keys(Session *session, const Match *match) {
    Error trouble = {0};
    for (int row = 0;;) {
        Settings changed = session->settings;
        const Bindings labels = session->terminal.key_labels;
        Menu menu = keys_menu(&labels, row,
                              trouble.message[0] ? trouble.message
                                                 : "A key is taken from any action that had it.");
        const Pick pick = dialog_ask(session, match, &menu);
        if (pick == PICK_BACK || pick == PICK_LEAVE)
            return;
        row = menu.chosen;
        if (edit_bindings(session, match, &menu, pick, &changed.bindings))
            session_change_settings(session, &changed, &trouble);
    }
}

enum { ROW_KEYS = SETTING_COUNT };

static Menu settings_menu(const Session *session, int chosen) {
    Menu menu = {.title = "Settings",
                 .chosen = chosen,
                 .note = chosen == ROW_KEYS ? "choose your own keys" : all_settings[chosen].help,
                 .keys = "Left/Right change   Esc back",
                 .width = MENU_MAX_WIDTH};
    for (int i = 0; i < SETTING_COUNT; i++)
        dialog_add_setting(session, &menu, all_settings[i].label,
                           setting_text(&all_settings[i], &session->settings).text);
    menu_add_text(&menu, "Change keys...");
    return menu;
}

void screen_settings(Session *session, const Match *match) {
    Error trouble = {0};
    for (int row = 0;;) {
        Menu menu = settings_menu(session, row);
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
