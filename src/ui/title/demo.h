// The fight that a bot plays behind the title menu.
#ifndef KIRIMAI_UI_TITLE_DEMO_H
#define KIRIMAI_UI_TITLE_DEMO_H

#include "ui/session.h"

// Opens it in the thick of a late wave, as the session's demo. A failure ends the session.
bool demo_open(Session *session, Match *demo);
// Starts another fight when this one is over, or has been behind the logo for long. `hidden_ticks`
// counts how long, from 0.
void demo_tick(Session *session, Match *demo, int *hidden_ticks);
void demo_close(Session *session, Match *demo);

#endif
