// Watching a recording that a list in the title menu has named.
#include "ui/title/title.h"

void screen_watch(Session *session, const Path *path) {
    Match match;
    Error error;
    if (match_load_recording(&match, path->text, &error)) {
        screen_replay(session, &match);
    } else {
        autosave_explain(&session->player, &error);
        dialog_tell(session, session->demo, "Cannot watch", error.message);
    }
    match_close(&match);
}
