#include "match/snapshots.h"

// So all the copies together stay near 32 MB.
enum { FIGHTERS_IN_ALL = 40000 };

_Static_assert((int)SCRIPT_SLOTS <= (int)SNAPSHOT_SLOTS,
               "each of a script's slots is a snapshot's");

static bool copy_bots(Bot to[], const Bot from[], const MatchPlan *plan, Error *error) {
    for (int seat = 0; seat < setup_seats(&plan->setup); seat++)
        if (plan->seats[seat].has_bot && !bot_assign(&to[seat], &from[seat]))
            return error_out_of_memory(error);
    return true;
}

bool snapshots_save(Snapshots *snapshots, int slot, const Match *match, Error *error) {
    Snapshot **saved = &snapshots->slots[slot];
    if (!*saved && !(*saved = calloc(1, sizeof **saved)))
        return error_out_of_memory(error);
    (*saved)->input = match->input;
    (*saved)->tally = match->tally;
    return game_copy(&(*saved)->game, &match->game, error) &&
           copy_bots((*saved)->bots, match->bots, &match->plan, error);
}

bool snapshots_load(const Snapshots *snapshots, int slot, Match *match, Error *error) {
    const Snapshot *saved = snapshots->slots[slot];
    match->input = saved->input;
    match->tally = saved->tally;
    match->plan.setup = saved->game.setup;
    return game_copy(&match->game, &saved->game, error) &&
           copy_bots(match->bots, saved->bots, &match->plan, error);
}

static void drop(Snapshots *snapshots, int slot) {
    Snapshot *saved = snapshots->slots[slot];
    if (!saved)
        return;
    game_fini(&saved->game);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        bot_fini(&saved->bots[seat]);
    free(saved);
    snapshots->slots[slot] = NULL;
}

void snapshots_fini(Snapshots *snapshots) {
    for (int slot = 0; slot < SNAPSHOT_SLOTS; slot++)
        drop(snapshots, slot);
}

// The script has refused to load a slot that it did not save.
bool snapshots_run_step(Snapshots *snapshots, Match *match, uint32_t first_seed, Error *error) {
    const int64_t operand = match->step.operand;
    if (match->step.kind == STEP_RESET)
        return match_reset(match, operand == SCRIPT_SAME_SEED ? first_seed : (uint32_t)operand,
                           error);
    return match->step.kind == STEP_SAVE ? snapshots_save(snapshots, (int)operand, match, error)
                                         : snapshots_load(snapshots, (int)operand, match, error);
}

// The nearest that is before that tick for a `way` of -1, or after it for 1.
static int neighbour(const Snapshots *snapshots, int64_t tick, int way) {
    int nearest = NO_SNAPSHOT;
    int64_t least = INT64_MAX;
    for (int slot = 0; slot < SNAPSHOT_SLOTS; slot++) {
        const Snapshot *saved = snapshots->slots[slot];
        const int64_t distance = saved ? way * (saved->game.ticks - tick) : 0;
        if (distance > 0 && distance < least) {
            least = distance;
            nearest = slot;
        }
    }
    return nearest;
}

int snapshots_find(const Snapshots *snapshots, int64_t tick) {
    return neighbour(snapshots, tick + 1, -1);
}

static int64_t work_at(const Snapshots *snapshots, int slot, int64_t otherwise) {
    return slot == NO_SNAPSHOT ? otherwise : snapshots->slots[slot]->game.fighter_ticks;
}

// The one whose loss leaves the smallest gap for its distance from the present. So they lie close
// together where the viewer is, and ever further apart away from there.
static int least_missed(const Snapshots *snapshots, int64_t now) {
    int chosen = 0;
    double least = HUGE_VAL;
    for (int slot = 0; slot < SNAPSHOT_SLOTS; slot++) {
        if (!snapshots->slots[slot])
            continue;
        const Game *game = &snapshots->slots[slot]->game;
        const int64_t gap =
            work_at(snapshots, neighbour(snapshots, game->ticks, 1), game->fighter_ticks) -
            work_at(snapshots, neighbour(snapshots, game->ticks, -1), 0);
        const double loss = (double)gap / (double)(llabs(game->fighter_ticks - now) + 1);
        if (loss < least) {
            least = loss;
            chosen = slot;
        }
    }
    return chosen;
}

// If memory runs out, there is just one fewer.
int snapshots_follow(Snapshots *snapshots, const Match *match) {
    const Game *game = &match->game;
    const int room = int_min(MAX_SNAPSHOTS, FIGHTERS_IN_ALL / int_max(snapshot_fighters(game), 1));
    const int64_t since = work_at(snapshots, snapshots_find(snapshots, game->ticks), 0);
    if (room == 0 || game->fighter_ticks - since < WORK_BETWEEN_SNAPSHOTS ||
        game->fighter_ticks - game->wave_start.fighter_ticks < WORK_BETWEEN_SNAPSHOTS)
        return NO_SNAPSHOT;
    int vacant = 0, count = 1;
    for (int slot = 0; slot < SNAPSHOT_SLOTS; slot++) {
        count += snapshots->slots[slot] != NULL;
        vacant = snapshots->slots[slot] ? vacant : slot;
    }
    if (!snapshots_save(snapshots, vacant, match, &(Error){0})) {
        drop(snapshots, vacant);
        return NO_SNAPSHOT;
    }
    for (; count > room; count--)
        drop(snapshots, least_missed(snapshots, game->fighter_ticks));
    return vacant;
}
