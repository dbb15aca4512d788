// Lets others watch a lone game, from the player's own process. It never blocks.
#ifndef KIRIMAI_NET_BROADCAST_H
#define KIRIMAI_NET_BROADCAST_H

#include "match/match.h"
#include "timing/clock.h"

// The socket on which a lone game is served, and those who watch it.
typedef struct Broadcast Broadcast;

// It reads the match, whose recording has been begun, as it goes on. It returns NULL if no
// socket can be made, and the functions below all take NULL as a game that nobody can watch.
Broadcast *broadcast_open(const char *player, const Match *match);
// Call it before the match is closed.
void broadcast_close(Broadcast *broadcast);
// The match is now the player's next game, and the watchers stay for it.
void broadcast_restart(Broadcast *broadcast);

// Call it when the descriptor is readable, and when the deadline has come.
void broadcast_pump(Broadcast *broadcast);
// Call it after each tick. With nobody connected, it does nothing.
void broadcast_tick(Broadcast *broadcast);
// Or -1.
int broadcast_fd(const Broadcast *broadcast);
// Or NEVER.
Micros broadcast_deadline(const Broadcast *broadcast);
int broadcast_watchers(const Broadcast *broadcast);

#endif
