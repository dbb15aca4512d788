// Removing a visitor for good: their files, their scores and their nickname.
#ifndef KIRIMAI_STORE_HOST_FORGET_H
#define KIRIMAI_STORE_HOST_FORGET_H

#include "store/scores/scores.h"

// What became of a visitor's scores.
typedef struct {
    size_t scores;       // removed, since no other person was in them
    size_t seats;        // games with others, in which the seat is now SCORE_GONE's
    bool shared_folders; // with a guest, under 1.1, so that only the key was removed
} Forgotten;

// Of a registered visitor who is not connected. After a failure it can be done again.
bool visitor_forget(const char *nickname, Forgotten *gone, Error *error);

#endif
