#include "ui/dialog.h"
#include "ui/screens/screens.h"

static Menu help_menu(const Session *session) {
    const Bindings *bindings = &session->settings.bindings;
    const bool steering = session_is_steering(session);
    Menu menu = {.title = steering ? "Keys: steer controls" : "Keys: hold controls",
                 .chosen = MENU_NO_ROW,
                 .keys = "Esc back   q quit"};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (action == ACTION_UP_LEFT)
            menu_add(&menu, "Diagonals", "%s %s %s %s, or two keys at once",
                     bindings_first_name(bindings, ACTION_UP_LEFT).text,
                     bindings_first_name(bindings, ACTION_UP_RIGHT).text,
                     bindings_first_name(bindings, ACTION_DOWN_LEFT).text,
                     bindings_first_name(bindings, ACTION_DOWN_RIGHT).text);
        else if (action < ACTION_UP_LEFT || action > ACTION_STOP ||
                 (action == ACTION_STOP && steering))
            menu_add(&menu, action_labels[action], "%s", bindings_list(bindings, action).text);
    }
    menu_add(&menu, "Pause", "p, Esc");
    menu.note = steering ? "Tap a direction and you keep walking until you tap another, or stop. "
                           "You walk on through a swing or a dash."
                         : "You walk for as long as you hold a direction, and walk on through a "
                           "swing or a dash.";
    return menu;
}

void screen_help(Session *session, const Match *match) {
    for (Pick pick = PICK_NOTHING; pick == PICK_NOTHING;) {
        Menu menu = help_menu(session);
        pick = dialog_ask(session, match, &menu);
    }
}
