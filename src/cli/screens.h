// The screens. Each runs until the player is done with it, or the session is leaving.
#ifndef KIRIMAI_CLI_SCREENS_H
#define KIRIMAI_CLI_SCREENS_H

#include "cli/loop.h"
#include "cli/match.h"

typedef enum { NEXT_RESUME, NEXT_AGAIN, NEXT_TITLE, NEXT_LEAVE } Next;

void screen_title(Session *session);
// Plays the open match, and more like it, until the player has had enough. It closes the match.
Next screen_play(Session *session, Match *match, bool keeps_seed);

// These are drawn over a match that stands still.
// `reason` is NULL if the player asked for the pause.
Next screen_pause(Session *session, const Match *match, const char *reason);
Next screen_last(Session *session, const Match *match);
void screen_help(Session *session, const Match *match);
void screen_settings(Session *session, const Match *match);
void screen_keys(Session *session, const Match *match);

uint32_t fresh_seed(void);
// A failure ends the session, and leaves nothing to close.
bool screen_open_match(Session *session, Match *match, const MatchPlan *plan);
void screen_draw(Session *session, const Match *match);

#endif
