// A host and its clients joined in memory, with a time that moves only when the test says.
#ifndef KIRIMAI_TESTS_NET_RIG_H
#define KIRIMAI_TESTS_NET_RIG_H

#include "net/host/peers.h"
#include "net/stream.h"

enum { RIG_USER = 1000, RIG_MAX_ENDS = 8 };

// Rules in which heroes who stand still live long, and rules that a bot wins in a moment.
extern const char lasting_rules[], brief_rules[];
// A duel in which nobody can strike.
extern const char duel_rules[];

// A client's end of a connection, with its own copy of the game.
typedef struct {
    Peer *peer; // NULL once the host has hung up
    Stream stream;
    Match match;
    int games;       // how many it has loaded
    bool is_deaf;    // it reads nothing
    bool is_stopped; // nor does it send its heartbeat
    bool is_seated;
} End;

// It points into itself, so rig_open allocates it.
typedef struct {
    Micros now;
    Match match;
    GameServer server;
    Peers peers;
    End ends[RIG_MAX_ENDS];
    int end_count;
} Rig;

// Begins a game, as the one who opens it does. It aborts if the rules are bad.
void begin_game(Match *match, const char *rules_text, int seats);

// A game that waits, and whose first seat is kept for "ann".
Rig *rig_open(const char *rules_text, int seats);
void rig_close(Rig *rig);
// Starts another clock from that end's copy, as if this one had died. No end is connected to it.
void rig_replace_clock(Rig *rig, const End *winner);

// These return an end that has been answered. A NULL name watches.
End *rig_connect(Rig *rig, uint32_t user);
End *rig_join(Rig *rig, const char *name);
void rig_rejoin(Rig *rig, End *end, const char *name);
void rig_hang_up(Rig *rig, End *end);
void rig_say(Rig *rig, End *end, const char *format, ...) PRINTF_LIKE(3, 4);

// Passes all that can be passed without time moving.
void rig_settle(Rig *rig);
void rig_wait(Rig *rig, Micros time);
// It aborts if the clock stands still instead.
void rig_run(Rig *rig, int ticks);

// Takes a stream's events, and loads each new game into the end.
void end_take_events(End *end);
void end_fini(End *end);

#endif
