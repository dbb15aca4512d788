// --states: all that a player could know of a game, as a line of JSON. Scripts depend on it: fields
// may be added at the end, and nothing may change. data/schema/ describes it.
#ifndef KIRIMAI_CLI_OUTPUT_STATES_H
#define KIRIMAI_CLI_OUTPUT_STATES_H

#include "game/queries/cue.h"
#include "match/match.h"

// An event that waits for the next line. Its name is a copy, since its wave may be gone by then.
typedef struct {
    int64_t tick;
    GameEvent event;
    char name[NAME_SIZE];
} PastEvent;

// In the order in which they happened.
ARRAY_TYPE(PastEvents, past_events, PastEvent)

// What is kept from one line to the next. All zeros is the start.
typedef struct {
    Observation observation;
    PastEvents events;
} States;

// Call it after each tick, to gather its events.
void states_note_tick(States *states, const Game *game);
// It fails only for lack of memory.
bool print_state(States *states, const Match *match, const Cue *cue);
void states_fini(States *states);

#endif
