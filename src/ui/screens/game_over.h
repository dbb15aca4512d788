// The box that ends a game, which the fight screen shows.
#ifndef KIRIMAI_UI_SCREENS_GAME_OVER_H
#define KIRIMAI_UI_SCREENS_GAME_OVER_H

#include "ui/screens/screens.h"

// It comes up after a moment, and ignores keys until the mashing has stopped.
typedef struct {
    Menu menu;
    Micros shown_at, ready_at;
} LastScreen;

LastScreen last_screen_of(const Session *session, const Match *match);
// `menu` is the screen's own, or a copy with more in it.
void last_screen_draw(Session *session, const LastScreen *last, const Match *match,
                      const Menu *menu);
Pick last_screen_key(Session *session, LastScreen *last, Key key);

#endif
