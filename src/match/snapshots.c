#include "match/snapshots.h"

enum {
    // Work is counted in fighter-ticks and not by the clock. This much takes about 0.1 s.
    WORK_BETWEEN_SNAPSHOTS = 250000,
    // A copy takes under 1 KB for each fighter, so all of them together stay near 32 MB.
    FIGHTERS_IN_ALL = 40000,
};

// How many are at or before the tick.
static int count_until(const Snapshots *snapshots, int64_t tick) {
    int count = snapshots->count;
    while (count > 0 && snapshots->items[count - 1]->game.ticks > tick)
        count--;
    return count;
}

const Snapshot *snapshots_find(const Snapshots *snapshots, int64_t tick) {
    const int count = count_until(snapshots, tick);
    return count > 0 ? snapshots->items[count - 1] : NULL;
}

static void drop(Snapshots *snapshots, int place) {
    game_fini(&snapshots->items[place]->game);
    free(snapshots->items[place]);
    for (snapshots->count--; place < snapshots->count; place++)
        snapshots->items[place] = snapshots->items[place + 1];
}

static int64_t work_at(const Snapshots *snapshots, int place) {
    return place < 0 ? 0
                     : snapshots->items[int_min(place, snapshots->count - 1)]->game.fighter_ticks;
}

// The one whose loss leaves the smallest gap for its distance from the present. So they lie close
// together where the viewer is, and ever further apart away from there.
static int least_missed(const Snapshots *snapshots, int64_t now) {
    int chosen = 0;
    double least = HUGE_VAL;
    for (int place = 0; place < snapshots->count; place++) {
        const int64_t gap = work_at(snapshots, place + 1) - work_at(snapshots, place - 1);
        const double loss = (double)gap / (double)(llabs(work_at(snapshots, place) - now) + 1);
        if (loss < least) {
            least = loss;
            chosen = place;
        }
    }
    return chosen;
}

void snapshots_follow(Snapshots *snapshots, const Game *game, const Scene *scene) {
    const int place = count_until(snapshots, game->ticks);
    const int fighters =
        int_max(game->world.census_at_start.all.fighters, game->world.census.all.fighters);
    const int room = int_min(MAX_SNAPSHOTS, FIGHTERS_IN_ALL / int_max(fighters, 1));
    if (room == 0 || game->fighter_ticks - work_at(snapshots, place - 1) < WORK_BETWEEN_SNAPSHOTS ||
        game->fighter_ticks - game->wave_start.fighter_ticks < WORK_BETWEEN_SNAPSHOTS)
        return;
    Snapshot *snapshot = calloc(1, sizeof *snapshot);
    if (!snapshot)
        return;
    for (int later = snapshots->count++; later > place; later--)
        snapshots->items[later] = snapshots->items[later - 1];
    snapshots->items[place] = snapshot;
    snapshot->scene = *scene;
    Error error;
    if (!game_copy(&snapshot->game, game, &error))
        drop(snapshots, place);
    while (snapshots->count > room)
        drop(snapshots, least_missed(snapshots, game->fighter_ticks));
}

void snapshots_fini(Snapshots *snapshots) {
    while (snapshots->count > 0)
        drop(snapshots, snapshots->count - 1);
}
