// Who has connected to the host, as far as sshd tells.
#ifndef KIRIMAI_STORE_HOST_CALLER_H
#define KIRIMAI_STORE_HOST_CALLER_H

#include "store/fs/player.h"
#include "store/host/fingerprint.h"
#include "store/text/lines.h"

// A guest or a visitor. What is not known is empty.
typedef struct {
    char name[PLAYER_NAME_MAX_BYTES + 1];
    Fingerprint key;
    char address[64];
} Caller;

// A line that is too long makes a file unreadable from there on.
typedef enum { KEY_FOUND, KEY_MISSING, KEY_UNREADABLE } KeySearch;

// Reads "TYPE BASE64" from the line "publickey TYPE BASE64", which sshd's $SSH_USER_AUTH file and
// an entry of the visitors' register both have. `path` may be NULL.
KeySearch public_key_read(char key[LINE_MAX_BYTES + 1], const char *path);
Fingerprint public_key_fingerprint(const char *key);
// The key and the address of whoever started this process. It fails for a key that cannot be read,
// which might be a banned one.
bool caller_from_environment(Caller *caller, Error *error);

#endif
