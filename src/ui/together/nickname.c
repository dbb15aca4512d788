// Asks a new visitor for the name that others will see.
#include "ui/screens/screens.h"

bool screen_nickname(Session *session, Visitor *visitor, Registrar *registrar) {
    Menu menu = {.title = "Welcome",
                 .note = "Others will see you by this name. You are asked only once: next time "
                         "your SSH key tells who you are.",
                 .keys = "Enter go on   Esc leave",
                 .width = 44,
                 .banner = BANNER_LOGO};
    Typed typed = {""};
    Error refusal;
    while (dialog_prompt(session, NULL, &menu, "Your nickname", &typed)) {
        const Naming naming = registrar_ask(registrar, visitor, typed.text, &refusal);
        if (naming == NAMING_DONE)
            return session_admit(session, visitor_player(visitor->nickname));
        if (naming == NAMING_FAILED) {
            loop_fail(&session->loop, &refusal);
            return false;
        }
        menu.note = refusal.message;
    }
    loop_quit(&session->loop);
    return false;
}
