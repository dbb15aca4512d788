// The public keys that a host lets in, from files as their owners sent them.
#ifndef KIRIMAI_STORE_HOST_KEY_FILE_H
#define KIRIMAI_STORE_HOST_KEY_FILE_H

#include "base/bytes.h"
#include "base/error.h"

// Where a key was read.
typedef struct {
    const char *file;
    long line;
} KeyOrigin;

ARRAY_TYPE(KeyOrigins, key_origins, KeyOrigin)

// All zeros is an empty list.
typedef struct {
    // An authorized_keys file, which holds nothing of the originals but each key's type and base64.
    // A key's comment is its place in `origins`.
    Bytes text;
    KeyOrigins origins;
} KeyList;

// Adds the file's keys, of which there must be one or more. Only their form is checked. An error
// never quotes the file, which may be a private key. The path must outlive the list.
bool key_list_read(KeyList *keys, const char *path, Error *error);
void key_list_fini(KeyList *keys);

#endif
