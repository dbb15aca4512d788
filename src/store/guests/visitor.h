// A visitor is a guest whom the host has never heard of: anyone with an SSH key. The key is the
// identity, and a nickname stands for it in all that others see.
#ifndef KIRIMAI_STORE_GUESTS_VISITOR_H
#define KIRIMAI_STORE_GUESTS_VISITOR_H

#include "store/fs/player.h"
#include "store/guests/nickname.h"
#include "store/text/lines.h"

// Someone whose key sshd accepted.
typedef struct {
    char key[LINE_MAX_BYTES + 1];          // "TYPE BASE64"
    char nickname[NICKNAME_MAX_BYTES + 1]; // empty until one is chosen; then a guest's name
    // Whose folders take the nickname, once there is one. Landlock's rights follow a folder that is
    // renamed, so a process can be confined to its own before anyone knows what they are called.
    Player newcomer;
} Visitor;

// Reads the key from the file that $SSH_USER_AUTH names, expires old visitors, takes one of the
// host's places until the process ends, limits the process's memory, and looks the nickname up. An
// error, such as that the host is full, is fit for the visitor to read.
bool visitor_admit(Visitor *visitor, Error *error);
// For a visitor who has none. After an error, which says what is wrong with it, ask again.
bool visitor_choose_nickname(Visitor *visitor, const char *nickname, Error *error);
// Removes the newcomer's folders, if they are still there and empty.
void visitor_clear_newcomer(const Visitor *visitor);

Player visitor_player(const char *nickname);
// Whether a guest of that name used the same folders under 1.1, so that some files may be theirs.
bool visitor_shares_folders(const Player *visitor);
// As player_named, but apart from any visitor who took that name before the player first came.
Player player_beside_visitors(const char *name, bool is_guest);

#endif
