// What the last screen says of a game that is over.
#ifndef KIRIMAI_UI_ENDING_LAST_MENU_H
#define KIRIMAI_UI_ENDING_LAST_MENU_H

#include "ui/screens/screens.h"

// `goal` is given what to try for next, which may be nothing.
Menu last_menu_of(const Session *session, const Match *match, Words *goal);

#endif
