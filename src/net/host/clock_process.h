// The detached process that runs a shared game's clock. In a player's own process, Ctrl-Z or a
// hang-up would stop everyone.
#ifndef KIRIMAI_NET_HOST_CLOCK_PROCESS_H
#define KIRIMAI_NET_HOST_CLOCK_PROCESS_H

#include "match/match.h"
#include "net/address.h"
#include "timing/clock.h"

// Frees, in the new process, what it has inherited and has no use for. The player's descriptors are
// closed by then. It may be all zeros.
typedef struct {
    void (*free)(void *context);
    void *context;
} Inheritance;

// What a clock starts from. The new process goes on with its own copy of all this memory.
typedef struct {
    Address address;
    int listener; // which listens at the address
    LobbyState lobby;
    Match *match;    // which the clock brings to the end of its recording
    Micros patience; // with those whom the lobby state has as connected
    Inheritance inheritance;
} ClockStart;

// It closes the caller's listener. The process leaves once nobody is seated, or it is replaced.
bool clock_process_start(const ClockStart *start, Error *error);

#endif
