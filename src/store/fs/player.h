// Who is playing, and where that player's own files are.
#ifndef KIRIMAI_STORE_FS_PLAYER_H
#define KIRIMAI_STORE_FS_PLAYER_H

#include "store/fs/paths.h"

enum { PLAYER_NAME_MAX_BYTES = 64 };

// A named player, who has their own settings and runs.
typedef struct {
    char name[PLAYER_NAME_MAX_BYTES + 1];
    bool is_guest;
    bool is_owner; // of the account: these files are at the top, and all others under players/
} Player;

// A name is one plain word of a path, and plain text on a screen.
bool player_check_name(const char *name, Error *error);
// `name` has been checked, or is NULL for the login name. A guest is never the owner.
Player player_named(const char *name, bool is_guest);
bool player_path(Path *path, const Player *player, UserFolder folder, const char *file,
                 Error *error);

#endif
