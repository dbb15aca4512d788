// Adds runs to a player's history, each once: the one that has just ended, and any that only the
// scores have. Past the limit, the oldest are folded into totals.
#ifndef KIRIMAI_STORE_PROFILE_HISTORY_WRITER_H
#define KIRIMAI_STORE_PROFILE_HISTORY_WRITER_H

#include "store/profile/history_line.h"
#include "store/profile/profile.h"
#include "store/scores/scores.h"

// How many runs keep a line of their own.
enum { HISTORY_MAX_RUNS = 10000, GUEST_HISTORY_MAX_RUNS = 200 };

// All that the score tells of that seat's run.
PastRun past_run_of(const ScoreEntry *entry, int seat);

// `run` may be NULL. The wins and deeds of the whole history are added to the profile, in memory,
// even if the file cannot be written. It is written only if something is new, and then a damaged
// one is first set aside. `damage` names what was wrong with it, and is otherwise empty.
bool history_update(const Player *player, const PastRun *run, Profile *profile, Error *damage,
                    Error *error);
// Whether the history, the scores and the profile's wins and deeds are as that last wrote them. It
// reads no more than two lines.
bool history_is_up_to_date(const Player *player, const Profile *profile);

#endif
