// Copies of a game that is being replayed, so that going back need not start from the wave's
// checkpoint, which in a battle is its first tick.
#ifndef KIRIMAI_MATCH_SNAPSHOTS_H
#define KIRIMAI_MATCH_SNAPSHOTS_H

#include "game/game.h"
#include "view/scene.h"

// A game and the view of it, at one tick. All zeros is empty.
typedef struct {
    Game game;
    Scene scene;
} Snapshot;

enum { MAX_SNAPSHOTS = 32 };

// They are in the order of their ticks. All zeros is none.
typedef struct {
    Snapshot *items[MAX_SNAPSHOTS + 1];
    int count;
} Snapshots;

// Call it after each tick. It takes a snapshot once the way from the one before has grown long,
// and drops others to stay within bounded memory. If memory runs out, there is just one fewer.
void snapshots_follow(Snapshots *snapshots, const Game *game, const Scene *scene);
// The latest at or before that tick, or NULL.
const Snapshot *snapshots_find(const Snapshots *snapshots, int64_t tick);
void snapshots_fini(Snapshots *snapshots);

#endif
