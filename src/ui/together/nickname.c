// Asks a new visitor for the name that others will see.
#include <string.h>

#include "base/text.h"
#include "net/visitors/visitor.h"
#include "ui/together/together.h"

// There is room for more than a nickname may have, so that a long one is refused and not cut.
typedef struct {
    char text[2 * NICKNAME_MAX_BYTES + UTF8_MAX + 1];
} Typed;

static void type_key(Typed *typed, KeyCode code) {
    size_t length = strlen(typed->text);
    if (code == CODE_BACKSPACE) {
        while (length > 0 && (typed->text[--length] & 0xC0) == 0x80)
            continue;
    } else if (code >= ' ' && code < CODE_LEFT && length + UTF8_MAX < sizeof typed->text) {
        length += utf8_encode(code, typed->text + length);
    }
    typed->text[length] = '\0';
}

static void draw(Session *session, const Typed *typed, const Error *refusal) {
    const Look look = session_look(session);
    Menu menu = {.title = "Welcome",
                 .chosen = MENU_NO_ROW,
                 .note = refusal->message[0]
                             ? refusal->message
                             : "Others will see you by this name. You are asked only once: next "
                               "time your SSH key tells who you are.",
                 .keys = "Enter go on   Esc leave",
                 .width = 44,
                 .banner = BANNER_LOGO};
    menu_add(&menu, "Your nickname", "%s_", typed->text);
    canvas_begin(&session->canvas, &look);
    if (!terminal_fits_game(&session->terminal))
        canvas_text_centred(&session->canvas, 0, "Terminal too small",
                            ink(COLOUR_PLAIN, STYLE_BOLD));
    menu_draw(&menu, &session->canvas);
}

bool screen_nickname(Session *session, Visitor *visitor) {
    Typed typed = {""};
    Error refusal = {0};
    for (Cue cue;
         !visitor->nickname[0] && (cue = session_next(session, PACE_STILL)).kind != CUE_LEAVE;) {
        if (cue.kind == CUE_DRAW)
            draw(session, &typed, &refusal);
        else if (cue.key.motion == MOTION_RELEASE)
            continue;
        else if (cue.key.code == CODE_ESCAPE)
            loop_quit(&session->loop);
        else if (cue.key.code == CODE_ENTER)
            visitor_choose_nickname(visitor, typed.text, &refusal);
        else
            type_key(&typed, cue.key.code);
    }
    return visitor->nickname[0] && session_admit(session, player_named(visitor->nickname, true));
}
