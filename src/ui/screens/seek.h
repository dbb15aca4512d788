// Moving through a recording, with the session's scene following.
#ifndef KIRIMAI_UI_SCREENS_SEEK_H
#define KIRIMAI_UI_SCREENS_SEEK_H

#include "match/snapshots.h"
#include "ui/session.h"

// What a replay keeps so that going back is quick. Each function below takes NULL for none.
typedef struct {
    Snapshots snapshots;
    Scene scenes[SNAPSHOT_SLOTS]; // as each snapshot looked
} Waypoints;

Playback seek_next(Session *session, Match *match, Waypoints *waypoints, Error *error);
// Goes to the latest snapshot or checkpoint at or before that tick.
bool seek_back(Session *session, Match *match, const Waypoints *waypoints, int64_t tick,
               Error *error);
// Goes to that tick as fast as the machine can, and shows the progress if it takes long. If the
// session is leaving it stops short, as PLAYBACK_FAILED.
Playback screen_seek(Session *session, Match *match, Waypoints *waypoints, int64_t tick,
                     Error *error);
// A whole frame that says how far a long computation has come.
void screen_draw_progress(Session *session, int64_t done, int64_t whole);

#endif
