// The facts that this release keeps in a profile, and what in a game makes each of them true.
#ifndef KIRIMAI_STORE_PROFILE_FACTS_H
#define KIRIMAI_STORE_PROFILE_FACTS_H

#include "store/profile/profile.h"
#include "store/recording/recording.h"

// The name of the built-in rules of the first lesson.
#define DOJO_RULES "dojo"

// The player has finished the dojo, or has cleared a room elsewhere.
bool profile_is_past_dojo(const Profile *profile);
// Whether the player has faced that actor in the built-in game of that name.
bool profile_has_met(const Profile *profile, const char *rules, const char *actor);

// What has been looked at in one game, so that a tick costs little. All zeros is a new game.
typedef struct {
    bool has_seen[MAX_ACTORS];
} Sightings;

// Adds what the last tick showed, in a game in which the player steers a hero.
void profile_note_tick(Profile *profile, Sightings *sightings, const RecordingHeader *header,
                       const World *world);
// Adds what the player's scores and unfinished runs show, which may be older than the profile.
// Returns whether there are any.
bool profile_note_past(Profile *profile, const Player *player);

#endif
