// What a player's scores and unfinished runs show, which may be older than their profile.
#ifndef KIRIMAI_STORE_PROFILE_RECALL_H
#define KIRIMAI_STORE_PROFILE_RECALL_H

#include "store/profile/profile.h"

// Brings into the history the runs that only the scores have, and into the profile the wins and
// deeds of the history. Then it settles the runs that wait. With nothing new it reads next to
// nothing. `damage` names what was wrong with the history, and is otherwise empty. This process
// must be playing no run.
void profile_recall(Profile *profile, const Player *player, Error *damage);
// Notes whether scores or runs put the player past the dojo. Returns whether there are any.
bool profile_note_past(Profile *profile, const Player *player);

#endif
