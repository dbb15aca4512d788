// The challenge that one process has made, and the one that it has been made. A challenge stands
// for as long as the challenger's card names the rival, so a withdrawal or a death needs no note.
#ifndef KIRIMAI_NET_CHALLENGES_H
#define KIRIMAI_NET_CHALLENGES_H

#include "net/presence.h"

// How long a challenge waits for its answer, and then for the rival to come.
#define CHALLENGE_PATIENCE (60 * SECOND)
// After one that was not accepted, nobody's is shown for the first of these, and that challenger's
// for the second, which doubles each time.
#define CHALLENGE_QUIET (10 * SECOND)
#define CHALLENGE_FIRST_WAIT (30 * SECOND)

// What has come of the challenge that was made. From REPLY_DECLINED on, it has failed.
typedef enum {
    REPLY_NONE,    // none stands
    REPLY_UNASKED, // its game is being opened
    REPLY_AWAITED,
    REPLY_ACCEPTED,
    REPLY_CROSSED, // the rival's own challenge has been accepted in its place
    REPLY_DECLINED,
    REPLY_BUSY,
    REPLY_TOO_SOON,
    REPLY_OFF,
    REPLY_GONE,
    REPLY_SILENT,
    REPLY_COUNT
} Reply;

// Someone whose last challenge was not accepted.
typedef struct {
    char name[PLAYER_NAME_MAX_BYTES + 1];
    Micros wait, until;
} Rebuff;

// All zeros has none.
typedef struct {
    Person rival;
    Reply reply;
    Micros rival_until;

    Person challenger; // its id is 0 while there is none
    bool is_accepted;
    Micros challenger_until;

    Micros look_at; // at the others' cards
    Micros quiet_until;
    Rebuff rebuffs[32];
} Challenges;

// Whether the challenge that was made is on its way, or waits for the rival.
bool challenges_await_rival(const Challenges *challenges);
// Whether one that has come is yet to be answered.
bool challenges_await_answer(const Challenges *challenges);
// Whether someone who is doing that can leave it for a duel, and let nobody down.
bool activity_allows_challenge(Activity activity);

// Asks the `rival`, once the card names them and the game.
void challenges_ask(Challenges *challenges, const Person *self, Micros now);
// Takes any note but the operator's.
void challenges_hear(Challenges *challenges, const Person *self, const Note *note, Micros now);
// Answers the challenger with that note. An accepted challenge stands until challenges_meet, and
// may still be declined.
void challenges_answer(Challenges *challenges, const Person *self, NoteKind answer, Micros now);
// The player has taken the seat that the challenger kept.
void challenges_meet(Challenges *challenges);

// When to call challenges_look, or NEVER.
Micros challenges_deadline(const Challenges *challenges);
// Finds out who has gone, withdrawn or taken too long.
void challenges_look(Challenges *challenges, const Person *self, Micros now);

#endif
