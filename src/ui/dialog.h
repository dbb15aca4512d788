// What the screens with a menu share: the keys and the mouse that work one, and drawing it over a
// match.
#ifndef KIRIMAI_UI_DIALOG_H
#define KIRIMAI_UI_DIALOG_H

#include "ui/session.h"
#include "view/hud/menu.h"

// What a key means in a menu.
typedef enum {
    PICK_NOTHING, // also after a move to another row
    PICK_CHOOSE,
    PICK_LESS,
    PICK_MORE,
    PICK_ERASE,
    PICK_HELP,
    PICK_PAUSE,
    PICK_TAB,
    PICK_RETRY, // only on the last screen
    PICK_BACK,
    PICK_OTHER, // a key that means nothing in a menu
    PICK_LEAVE,
} Pick;

// A name, a code or a seed as it is typed. There is room for more than any may have, so that a long
// one is refused and not cut.
typedef struct {
    char text[29];
} Typed;

// Whether more may have been typed than it holds.
bool typed_is_full(const Typed *typed);

// Whether it is a press of the key that a screen names by that character. A key that walks or
// fights on the player's layout is not, as a screen can come up while it is being pressed.
bool dialog_is_command(const Session *session, Key key, KeyCode character);
// Moves the chosen row, and quits the session for `q`.
Pick dialog_key(Session *session, Menu *menu, Key key);
// The value before it for PICK_LESS, and else the one after, going round among `count`.
int dialog_turn(int value, int count, Pick pick);

// A row whose value Left and Right change. The mouse gets arrows to click.
void dialog_add_setting(const Session *session, Menu *menu, const char *label, const char *value);

// Darkens the canvas above its bottom line, so that a menu is what catches the eye.
void dialog_dim(Session *session, const Look *look);
// Over what is on the canvas. It adds the key that quits to the menu's keys, if there is room.
void dialog_draw_box(Session *session, const Menu *menu);
// Begins a frame with no match in it. If the window is too small it says so, and returns false.
bool dialog_draw_blank(Session *session);
// The backdrop may be NULL.
void dialog_draw(Session *session, const Match *backdrop, const Menu *menu);
// Shows the menu until a key comes, and returns what that key means.
Pick dialog_ask(Session *session, const Match *backdrop, Menu *menu);
// Shows the menu until a row is chosen, and returns false if the player goes back or leaves.
bool dialog_choose(Session *session, const Match *backdrop, Menu *menu);
// Adds a row to the menu in which the player types or pastes the text, and returns false for Esc.
bool dialog_prompt(Session *session, const Match *backdrop, const Menu *menu, const char *label,
                   Typed *typed);
// Shows a text until Enter or Esc.
void dialog_tell(Session *session, const Match *backdrop, const char *title, const char *text);

#endif
