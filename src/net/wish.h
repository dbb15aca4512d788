// The game that a visitor asks for in the command that ssh was given.
#ifndef KIRIMAI_NET_WISH_H
#define KIRIMAI_NET_WISH_H

#include "net/lobby_state.h"

// What ssh's command asks for.
typedef struct {
    enum { WISH_MENU, WISH_JOIN, WISH_WATCH } kind;
    GameCode code; // or empty
} VisitorWish;

// Anything but `join [CODE]` or `watch [CODE]`, and NULL too, is a wish for the menu.
VisitorWish visitor_wish(const char *command);

#endif
