// The message of the day: motd.txt in the account's configuration folder.
#ifndef KIRIMAI_STORE_HOST_MOTD_H
#define KIRIMAI_STORE_HOST_MOTD_H

#include "base/error.h"

enum { MOTD_MAX_BYTES = 4096 };

// Printable lines, with newlines between them and no blank one at either end. It may be empty.
typedef struct {
    char text[8 * MOTD_MAX_BYTES + 1]; // A tab becomes up to eight spaces.
} Motd;

// No file is no message. After a failure it is empty.
bool motd_load(Motd *motd, Error *error);

#endif
