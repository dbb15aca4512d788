#include <inttypes.h>

#include "base/array.h"
#include "ui/dialog.h"
#include "ui/screens/screens.h"

typedef enum { ROW_RESUME, ROW_KEYS, ROW_SETTINGS, ROW_TITLE, ROW_QUIT } Row;

static Menu pause_menu(const Session *session, const char *note) {
    static const char *const labels[] = {"Resume", "Keys", "Settings", "Title menu", "Quit"};
    Menu menu = {.title = "Paused", .note = note, .keys = "p resume   ? keys   q quit"};
    const size_t count = session->is_bare ? ROW_SETTINGS : COUNT_OF(labels);
    for (size_t i = 0; i < count; i++)
        menu_add_text(&menu, labels[i]);
    return menu;
}

Next screen_pause(Session *session, const Match *match, const char *reason) {
    char about[NAME_SIZE + 32];
    snprintf(about, sizeof about, "%s, seed %" PRIu32, match->recording.rules->game.name,
             match->plan.setup.seed);
    Menu menu = pause_menu(session, reason ? reason : about);
    for (Pick pick; (pick = dialog_ask(session, match, &menu)) != PICK_LEAVE;) {
        const int row = pick == PICK_CHOOSE ? menu.chosen : MENU_NO_ROW;
        if (row == ROW_RESUME || pick == PICK_PAUSE || pick == PICK_BACK)
            return NEXT_RESUME;
        if (row == ROW_TITLE)
            return NEXT_TITLE;
        if (row == ROW_KEYS || pick == PICK_HELP)
            screen_help(session, match);
        else if (row == ROW_SETTINGS)
            screen_settings(session, match);
        else if (row == ROW_QUIT)
            loop_quit(&session->loop);
    }
    return NEXT_LEAVE;
}
