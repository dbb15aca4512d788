// Lists the live games that this user may come to, by asking each one's host.
#ifndef KIRIMAI_NET_SURVEY_H
#define KIRIMAI_NET_SURVEY_H

#include "net/address.h"
#include "timing/clock.h"

// Live games, with the oldest first.
ARRAY_TYPE(Rosters, rosters, Roster)

// Waits for the answers, for half a second at the most. It removes the sockets of dead games. The
// caller calls rosters_fini.
Rosters survey_games(void);

// A list that is kept up without ever waiting. All zeros is an empty one.
typedef struct {
    Rosters games;
    bool skips_lone_games; // which makes it cheap enough to keep up during play
    Error refusal;         // why a game is missing from the list, such as its release, or empty
    struct Questions *pending;
} Survey;

// Takes in the answers to the last call's questions, and asks again. Call it about once a second.
void survey_refresh(Survey *survey);
// Asks and waits, as survey_games does.
void survey_complete(Survey *survey);
void survey_fini(Survey *survey);

// Asks one host, and waits until the deadline. `history` is the digest of so many of its ticks.
bool survey_ask(const Address *address, int64_t ticks, Micros deadline, Roster *game,
                uint64_t *history, Error *error);
// Whether a game that another release hosts is playing that run.
bool survey_finds_in_other_release(uint64_t run);

#endif
