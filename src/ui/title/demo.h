// The fight that a bot plays behind the title menu.
#ifndef KIRIMAI_UI_TITLE_DEMO_H
#define KIRIMAI_UI_TITLE_DEMO_H

#include "ui/session.h"

// Opens it in the thick of a late wave, as the session's demo. A failure ends the session.
bool demo_open(Session *session, Match *demo);
// Starts another fight when this one has thinned out.
void demo_tick(Session *session, Match *demo);
void demo_close(Session *session, Match *demo);

#endif
