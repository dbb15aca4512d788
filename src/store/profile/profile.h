// What outlives a player's games: a set of facts, each one line of a text file. Facts are only ever
// added, so two games merge theirs by taking both, and a fact of a later release is simply kept.
// See kirimai-recording(5).
#ifndef KIRIMAI_STORE_PROFILE_PROFILE_H
#define KIRIMAI_STORE_PROFILE_PROFILE_H

#include "base/bytes.h"
#include "store/fs/player.h"

// The names of the file's lock, its draft and its damaged copies all begin with this.
#define PROFILE_FILE "profile"

enum { PROFILE_MAX_BYTES = 1 << 20 };

// All zeros is an empty profile. Both members are whole lines, each with its newline.
typedef struct {
    Bytes saved;   // as the file was last seen, after its first line
    Bytes unsaved; // what has been added since
} Profile;

void profile_fini(Profile *profile);

// A fact is words with single spaces between them.
bool profile_has(const Profile *profile, const char *fact);
// Whether any fact begins so.
bool profile_has_any(const Profile *profile, const char *start);
// Each fact that begins so in turn, and then NULL. It is `length` long, and ends in no NUL. `place`
// is 0 at first.
const char *profile_next(const Profile *profile, const char *start, size_t *place, size_t *length);
// In memory. It returns whether the fact is new.
bool profile_add(Profile *profile, const char *fact);
void profile_add_all(Profile *profile, const Profile *other);

// Reads as much as can be read, and keeps what is unsaved. No file is no facts. `trouble` names
// what was wrong with the file, and is otherwise empty. It writes nothing.
void profile_load(Profile *profile, const Player *player, Error *trouble);
// Adds what is unsaved to the file as it is now, which it thereby loads. A damaged file is first
// set aside. If it fails, the facts stay unsaved.
bool profile_save(Profile *profile, const Player *player, Error *error);

#endif
