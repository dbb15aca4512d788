#include "ui/dialog.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/screens/screens.h"
#include "view/raster/paint.h"

// The arrows work whatever they are bound to, so that no binding can lock a player out.
static Action direction_of(const Bindings *bindings, Key key) {
    const Bindings usual = bindings_default();
    const bool is_arrow = key.code >= CODE_LEFT && key.code <= CODE_DOWN;
    return bindings_action(is_arrow ? &usual : bindings, key);
}

// A step goes round from one end to the other.
static Pick step(const Session *session, Menu *menu, int rows) {
    if (menu->chosen != MENU_NO_ROW && menu->count > 0)
        rows = (menu->chosen + rows + menu->count) % menu->count - menu->chosen;
    return menu_move(menu, &session->canvas, rows) ? PICK_NOTHING : PICK_OTHER;
}

// Returns whether the key moved by a page, or to an end.
static bool leap(const Session *session, Menu *menu, KeyCode code) {
    const int page = menu_rows_in_view(menu, &session->canvas);
    const int rows = code == CODE_PAGE_DOWN ? page
                     : code == CODE_PAGE_UP ? -page
                     : code == CODE_END     ? menu->count
                     : code == CODE_HOME    ? -menu->count
                                            : 0;
    return rows != 0 && menu_move(menu, &session->canvas, rows);
}

bool dialog_is_command(const Session *session, Key key, KeyCode character) {
    return key.motion == MOTION_PRESS &&
           bindings_is_command(&session->settings.bindings, key, character);
}

// The swing key chooses nothing: a menu can come up while it is being mashed.
static Pick meaning_of_press(const Session *session, Key key) {
    if (key.code == CODE_ENTER)
        return PICK_CHOOSE;
    if (key.code == CODE_ESCAPE)
        return PICK_BACK;
    if (key.code == CODE_BACKSPACE || key.code == CODE_DELETE)
        return PICK_ERASE;
    if (key.code == CODE_TAB)
        return PICK_TAB;
    if (dialog_is_command(session, key, '?'))
        return PICK_HELP;
    return dialog_is_command(session, key, 'p') ? PICK_PAUSE : PICK_OTHER;
}

Pick dialog_key(Session *session, Menu *menu, Key key) {
    const Bindings *bindings = &session->settings.bindings;
    const bool is_press = key.motion == MOTION_PRESS;
    if (key.choice > 0 && key.choice <= menu->count && menu->chosen != MENU_NO_ROW)
        menu->chosen = key.choice - 1;
    if (key_is_wheel(key.code))
        menu_move(menu, &session->canvas, key.code == CODE_WHEEL_UP ? -1 : 1);
    if (key.motion == MOTION_RELEASE || key_is_mouse(key.code))
        return PICK_NOTHING;
    if (dialog_is_command(session, key, 'q')) {
        session_quit(session);
        return PICK_LEAVE;
    }
    if (leap(session, menu, key.code))
        return PICK_NOTHING;
    switch (direction_of(bindings, key)) {
    case ACTION_UP:
        return step(session, menu, -1);
    case ACTION_DOWN:
        return step(session, menu, 1);
    case ACTION_LEFT:
        return PICK_LESS;
    case ACTION_RIGHT:
        return PICK_MORE;
    default:
        return is_press ? meaning_of_press(session, key) : PICK_NOTHING;
    }
}

int dialog_turn(int value, int count, Pick pick) {
    return (value + (pick == PICK_LESS ? count - 1 : 1)) % count;
}

void dialog_add_setting(const Session *session, Menu *menu, const char *label, const char *value) {
    menu_add(menu, label, loop_has_mouse(&session->loop) ? "< %s >" : "%s", value);
}

// Among 256 colours there are too few dark ones, and the fight would turn grey.
void dialog_dim(Session *session, const Look *look) {
    Canvas *canvas = &session->canvas;
    for (int row = 0; look->truecolor && row < canvas->rows - 1; row++)
        for (int column = 0; column < canvas->columns; column++)
            darken_cell(canvas, column, row, 0.7F);
}

void dialog_draw_box(Session *session, const Menu *menu) {
    Menu shown = *menu;
    char keys[MENU_MAX_WIDTH + 1];
    shown.line = session->loop.mouse.line;
    if (menu->keys &&
        snprintf(keys, sizeof keys, "%s%s%s quit", menu->keys, menu->keys[0] ? "   " : "",
                 terminal_quit_key(&session->terminal)) < (int)sizeof keys)
        shown.keys = keys;
    if (!session->loop.hides_menu)
        menu_draw(&shown, &session->canvas);
}

bool dialog_draw_blank(Session *session) {
    const Look look = session_look(session);
    const bool fits = terminal_fits_game(&session->terminal);
    canvas_begin(&session->canvas, &look);
    if (!fits)
        canvas_text_centred(&session->canvas, 0, "Terminal too small",
                            ink(COLOUR_PLAIN, STYLE_BOLD));
    return fits;
}

// Returns the rows that a menu should keep clear of, if it spares offers.
static Rows draw_backdrop(Session *session, const Match *backdrop) {
    if (!backdrop) {
        dialog_draw_blank(session);
        return (Rows){0};
    }
    Look look = screen_look(session, backdrop);
    look.backdrop = backdrop == session->demo || match_is_over(backdrop);
    screen_draw_in(session, backdrop, &look);
    if (backdrop == session->demo)
        dialog_dim(session, &look);
    return look.backdrop || !terminal_fits_game(&session->terminal)
               ? (Rows){0}
               : scene_offer_rows(screen_scene(session, backdrop), &backdrop->game.world, &look,
                                  &session->canvas);
}

void dialog_draw(Session *session, const Match *backdrop, const Menu *menu) {
    const Rows offers = draw_backdrop(session, backdrop);
    Menu placed = *menu;
    if (menu->spares_offers)
        placed.keep_clear = offers;
    dialog_draw_box(session, &placed);
}

Pick dialog_ask(Session *session, const Match *backdrop, Menu *menu) {
    for (LoopEvent event; (event = session_next(session, PACE_STILL)).kind != LOOP_LEAVE;) {
        if (event.kind == LOOP_KEY)
            return dialog_key(session, menu, event.key);
        dialog_draw(session, backdrop, menu);
    }
    return PICK_LEAVE;
}

bool dialog_choose(Session *session, const Match *backdrop, Menu *menu) {
    Pick pick = PICK_NOTHING;
    while (pick != PICK_CHOOSE && pick != PICK_BACK && pick != PICK_LEAVE)
        pick = dialog_ask(session, backdrop, menu);
    return pick == PICK_CHOOSE;
}

bool typed_is_full(const Typed *typed) {
    return strlen(typed->text) + UTF8_MAX >= sizeof typed->text;
}

// Blanks come round pasted text, so a run of them takes no room from it.
static void type_key(Typed *typed, Key key) {
    const KeyCode code = key.is_capital ? key.code - 'a' + 'A' : key.code;
    size_t length = strlen(typed->text);
    if (code == ' ' && (length == 0 || typed->text[length - 1] == ' '))
        return;
    if (code == CODE_BACKSPACE || code == CODE_DELETE) {
        while (length > 0 && (typed->text[--length] & 0xC0) == 0x80)
            continue;
    } else if (code >= ' ' && code < CODE_LEFT && !typed_is_full(typed)) {
        length += utf8_encode(code, typed->text + length);
    }
    typed->text[length] = '\0';
}

// Every letter is text here, so no key quits.
static bool edit(Session *session, const Match *backdrop, const Menu *menu, const char *label,
                 Typed *typed) {
    for (LoopEvent event; (event = session_next(session, PACE_STILL)).kind != LOOP_LEAVE;) {
        if (event.kind == LOOP_DRAW) {
            Menu shown = *menu;
            shown.chosen = MENU_NO_ROW;
            shown.has_caret = true;
            menu_add(&shown, label, "%s_", typed->text);
            draw_backdrop(session, backdrop);
            menu_draw(&shown, &session->canvas);
        } else if (event.key.motion != MOTION_RELEASE) {
            if (event.key.code == CODE_ENTER || event.key.code == CODE_ESCAPE)
                return event.key.code == CODE_ENTER;
            type_key(typed, event.key);
        }
    }
    return false;
}

bool dialog_prompt(Session *session, const Match *backdrop, const Menu *menu, const char *label,
                   Typed *typed) {
    session->loop.takes_text = true;
    const bool is_entered = edit(session, backdrop, menu, label, typed);
    session->loop.takes_text = false;
    text_trim(typed->text);
    return is_entered;
}

void dialog_tell(Session *session, const Match *backdrop, const char *title, const char *text) {
    Menu menu = {.title = title, .chosen = MENU_NO_ROW, .keys = "Esc back"};
    menu_add_wrapped(&menu, "", text, MENU_MAX_WIDTH - 2);
    dialog_choose(session, backdrop, &menu);
}
