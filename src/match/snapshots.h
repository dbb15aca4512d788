// Copies of a match at one tick: for a script that saves and loads, and for going back in a replay
// without starting from the wave's checkpoint, which in a battle is its first tick.
#ifndef KIRIMAI_MATCH_SNAPSHOTS_H
#define KIRIMAI_MATCH_SNAPSHOTS_H

#include "match/match.h"

// All of a Match that play changes, apart from its script and recording.
typedef struct {
    Game game;
    Bot bots[MAX_SEATS];
    TickInput input;
    Tally tally;
} Snapshot;

enum { MAX_SNAPSHOTS = 32, SNAPSHOT_SLOTS = MAX_SNAPSHOTS + 1, NO_SNAPSHOT = -1 };

// In fighter-ticks. So many take about 0.1 s to play again, and no room of the journey has as many.
enum { WORK_BETWEEN_SNAPSHOTS = 250000 };

// The fighters that a copy of the game has room for. Each takes under 1 KB.
static inline int snapshot_fighters(const Game *game) {
    return int_max(game->world.census_at_start.all.fighters, game->world.census.all.fighters);
}

// A slot is NULL until it is used. All zeros is none.
typedef struct {
    Snapshot *slots[SNAPSHOT_SLOTS];
} Snapshots;

bool snapshots_save(Snapshots *snapshots, int slot, const Match *match, Error *error);
bool snapshots_load(const Snapshots *snapshots, int slot, Match *match, Error *error);
void snapshots_fini(Snapshots *snapshots);

// Does a script's reset, save or load. A reset that names no seed has the first.
bool snapshots_run_step(Snapshots *snapshots, Match *match, uint32_t first_seed, Error *error);

// Call it after each tick of a replay. Once the way from the snapshot before has grown long, it
// takes another and returns its slot. It drops others to stay within bounded memory.
int snapshots_follow(Snapshots *snapshots, const Match *match);
// The slot of the latest at or before that tick, or NO_SNAPSHOT.
int snapshots_find(const Snapshots *snapshots, int64_t tick);

#endif
