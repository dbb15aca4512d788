// Saves a game as it is played: as the player's run, and where --record says. When that fails the
// game goes on, and the player is told once.
#ifndef KIRIMAI_UI_AUTOSAVE_H
#define KIRIMAI_UI_AUTOSAVE_H

#include "ui/match.h"
#include "ui/session.h"

// Before the first tick of a new match, or the next tick of a resumed one.
void autosave_begin(Session *session, Match *match);
void autosave_tick(Session *session, Match *match);
// Before the clock stops, as it may not start again.
void autosave_flush(Session *session, Match *match);
// Scores a game that is over, and leaves another to be resumed. A second call does nothing.
void autosave_end(Session *session, Match *match);

// Makes an error about a file fit for this player: the host's paths are none of a guest's business.
void autosave_explain(const Player *player, Error *error);

#endif
