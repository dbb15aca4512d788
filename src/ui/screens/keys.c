#include "ui/dialog.h"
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

// Returns its place, or CODE_NONE if the player thinks better of it.
static KeyCode ask_for_key(Session *session, const Match *match, Menu *menu) {
    menu->keys = "Esc cancel";
    menu->note = "Press the new key.";
    for (Cue cue; (cue = session_next(session, PACE_STILL)).kind != CUE_LEAVE;) {
        if (cue.kind == CUE_DRAW)
            dialog_draw(session, match, menu);
        else if (cue.key.code == CODE_ESCAPE && cue.key.motion == MOTION_PRESS)
            break;
        else if (cue.key.motion != MOTION_PRESS)
            continue;
        else if (bindings_reserve(cue.key.place) || cue.key.code == '?')
            menu->note = "That key is for pause, help or menus; press another.";
        else
            return cue.key.place;
    }
    return CODE_NONE;
}

// Returns whether it changed them.
static bool edit(Session *session, const Match *match, Menu *menu, Pick pick, Bindings *bindings) {
    if (menu->chosen == ROW_DEFAULTS) {
        *bindings = bindings_default();
        return pick == PICK_CHOOSE;
    }
    const Action action = (Action)menu->chosen;
    if (pick == PICK_ERASE) {
        bindings_clear(bindings, action);
        return true;
    }
    const KeyCode code = pick == PICK_CHOOSE ? ask_for_key(session, match, menu) : CODE_NONE;
    if (code != CODE_NONE)
        bindings_add(bindings, action, code);
    return code != CODE_NONE;
}

void screen_keys(Session *session, const Match *match) {
    Error trouble = {0};
    for (int row = 0;;) {
        Settings changed = session->settings;
        Menu menu = keys_menu(&changed.bindings, row,
                              trouble.message[0] ? trouble.message
                                                 : "A key is taken from any action that had it.");
        const Pick pick = dialog_ask(session, match, &menu);
        if (pick == PICK_BACK || pick == PICK_LEAVE)
            return;
        row = menu.chosen;
        if (edit(session, match, &menu, pick, &changed.bindings))
            session_change_settings(session, &changed, &trouble);
    }
}
