// Who is playing, and where that player's own files are.
#ifndef KIRIMAI_STORE_FS_PLAYER_H
#define KIRIMAI_STORE_FS_PLAYER_H

#include "store/fs/paths.h"

enum { PLAYER_NAME_MAX_BYTES = 64 };

// A visitor and a guest may come to have one name. What follows it in the name of a folder keeps
// their files apart, after a '+', which no name can have.
typedef enum { MARK_NONE, MARK_VISITOR, MARK_GUEST } FolderMark;
extern const char *const folder_marks[];

// A named player, who has their own settings and runs.
typedef struct {
    char name[PLAYER_NAME_MAX_BYTES + 1];       // by which live games know them
    char given_name[PLAYER_NAME_MAX_BYTES + 1]; // if a visitor has it, so that `name` is another
    FolderMark mark;
    bool is_guest;
    bool is_owner; // of the account: these files are at the top, and all others under players/
} Player;

// A name is one plain word of a path, and plain text on a screen.
bool player_check_name(const char *name, Error *error);
// `name` has been checked, or is NULL for the login name. A guest is never the owner.
Player player_named(const char *name, bool is_guest);
// The name in their scores and of their folders.
const char *player_own_name(const Player *player);
bool player_path(Path *path, const Player *player, UserFolder folder, const char *file,
                 Error *error);
// Whether they have a folder of settings or of state.
bool player_has_files(const Player *player);

#endif
