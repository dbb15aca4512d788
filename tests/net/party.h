// Real clients of a real clock, without terminals, for the tests and the benchmark.
#ifndef KIRIMAI_TESTS_NET_PARTY_H
#define KIRIMAI_TESTS_NET_PARTY_H

#include <sys/types.h>

#include "net/entry.h"

enum { PARTY_MAX_MEMBERS = 60 };

// One client in this process, with its copy of the game.
typedef struct {
    Client *client; // NULL once it has left
    Match match;
    int games; // how many it has loaded
    bool is_closed;
    Micros ticked_at, longest_wait;
} Member;

// All zeros is an empty party.
typedef struct {
    Member members[PARTY_MAX_MEMBERS];
    int count;
} Party;

// Finds the game as `kirimai join` or `kirimai watch` does, and comes to it.
Client *come_to_game(ClientPlan plan, bool is_player, Error *error);

// It aborts with the error if there is no client.
Member *party_add(Party *party, Client *client, const Error *error);
Member *party_open(Party *party, ClientPlan plan, const char *rules_text, int seats);
Member *party_join(Party *party, ClientPlan plan);
Member *party_watch(Party *party);
void member_leave(Member *member);
void party_close(Party *party);

// Waits until any member has something to do, or for 10 ms, and has them all do it.
void party_turn(Party *party);
// Aborts if it has been too long since `began` for any machine.
void party_check_patience(Micros began, const char *awaited);

#define PARTY_AWAIT(party, condition)                                                              \
    for (const Micros began = clock_now(); !(condition); party_turn(party))                        \
    party_check_patience(began, #condition)

// A player in a process of its own, who joins and walks left until a signal ends it. The process
// also ends with its parent.
pid_t player_process_start(const char *name);
void player_process_kill(pid_t process);

// The process that answers at the only game's socket.
pid_t clock_pid(void);
// A zombie counts as gone, since who reaps it is not up to the game.
bool process_is_gone(pid_t process);

#endif
