// The box that ends a game, which the fight screen shows, and the replay that comes before it.
#ifndef KIRIMAI_UI_ENDING_LAST_SCREEN_H
#define KIRIMAI_UI_ENDING_LAST_SCREEN_H

#include "ui/ending/death_replay.h"

// It comes up after a moment, and ignores keys until the mashing has stopped.
typedef struct {
    Menu menu;
    Words goal;   // under its rows
    KeyGate gate; // it is first drawn at `seen_at`
    DeathReplay replay;
} LastScreen;

// With no `rewind`, it has no replay. A scored game leaves its line to paste.
LastScreen last_screen_of(Session *session, const Match *match, Rewind *rewind);
// `menu` is the screen's own, or a copy with more in it.
void last_screen_draw(Session *session, LastScreen *last, const Match *match, const Menu *menu);
// With the menu as it is drawn. A key that skips the replay does nothing else.
Pick last_screen_key(Session *session, LastScreen *last, const Match *match, Menu *menu, Key key);

#endif
