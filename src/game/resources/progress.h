// Who plays, and how the wave, the scores and the game stand.
#ifndef KIRIMAI_GAME_RESOURCES_PROGRESS_H
#define KIRIMAI_GAME_RESOURCES_PROGRESS_H

#include "game/components.h"
#include "game/space/ground.h"

// Who plays. Whatever must treat the heroes in a set order goes by seat.
typedef struct {
    int count;
    Entity heroes[MAX_SEATS];
    int weapons[MAX_SEATS]; // places in the Rules, if those have weapons
    Team team;              // waves and captains are counted against this side
} Seats;

static inline bool seats_have(const Seats *seats, Entity entity) {
    for (int seat = 0; seat < seats->count; seat++)
        if (entity_is(seats->heroes[seat], entity))
            return true;
    return false;
}

// The fallen heroes of a game that goes on, who must do no harm: a bit for each Origin's seat.
typedef unsigned Disarmed;

static inline bool disarmed_has(Disarmed disarmed, int origin_seat) {
    return disarmed >> origin_seat & 1;
}

// How many are alive on one side. Heroes and captains are among the fighters.
typedef struct {
    int fighters, heroes, captains;
    int pending;   // fighters who are announced, and have not appeared yet
    int uncounted; // fighters, present or pending, for whom a wave does not wait
} Headcount;

// Who is alive, by team and in all.
typedef struct {
    Headcount teams[MAX_TEAMS], all;
} Census;

// All who are not on the team.
static inline Headcount census_against(const Census *census, Team team) {
    const Headcount all = census->all, own = census->teams[team];
    return (Headcount){all.fighters - own.fighters, all.heroes - own.heroes,
                       all.captains - own.captains, all.pending - own.pending,
                       all.uncounted - own.uncounted};
}

// The enemies, present or pending, that keep a wave going. In a duel those are no heroes.
static inline int census_wave_enemies(const Census *census, const Seats *seats) {
    const Headcount enemies = census_against(census, seats->team);
    return enemies.fighters - enemies.heroes + enemies.pending - enemies.uncounted;
}

// How far a wave has come.
typedef enum {
    PHASE_NO_WAVES,
    PHASE_FIGHT,
    PHASE_CHOICE, // pick-ups lie on the floor
    PHASE_DOORS,  // doors stand open
    PHASE_OVER,
} Phase;

enum { NO_EXIT = -1 };

// The wave that is being played.
typedef struct {
    int number;             // from 1, or 0 in a game without waves
    int first;              // the wave that the game began at
    Itinerary itinerary;    // up to this wave
    const WaveRules *rules; // of the room that is played for it
    Phase phase;
    int phase_ticks;
    int total, at_once, interval, scale;
    int arrived, arriving;               // before this tick, and on it
    int squads_arrived, squads_arriving; // those of them who came as squads, counted likewise
    int ticks_to_arrival;
    int present_on_arrival;       // how many enemies there were once the latest had come
    int fired;                    // how many of the triggers that a step waits for
    int winner;                   // of a round that is over: a seat counted from 1, or 0
    int prizes[MAX_SEATS];        // what each hero took, or PICKUP_NOTHING
    int door;                     // that led here, or NONE
    Doorway exits[MAX_SEATS];     // that each hero has chosen; till then its room is NO_EXIT
    Buttons walks[MAX_SEATS];     // the direction that each held on the tick before
    bool has_set_off[MAX_SEATS];  // in a new direction, since the prizes or doors appeared
    Entity just_taken[MAX_SEATS]; // the pick-up that each hero chose on this tick, or NO_ENTITY

    // Who comes, in this order. waves/enemies.h says who the nth is.
    int leader;       // an actor, or NONE
    int weapon;       // the first seat's, which some enemies take
    int listed;       // how many from `spawn`...
    int listed_alone; // ...and how many of those would come for a lone hero
    SpawnList cast;   // the part of the roster that this fight draws from
} Wave;

// The leader and the list come singly, before all who are drawn.
static inline int wave_undrawn(const Wave *wave) {
    return (wave->leader != NONE) + wave->listed;
}

static inline bool wave_was_just_cleared(const Wave *wave) {
    return wave->phase == PHASE_CHOICE && wave->phase_ticks == 0;
}

static inline bool wave_doors_just_opened(const Wave *wave) {
    return wave->phase == PHASE_DOORS && wave->phase_ticks == 0;
}

// Whether the seat has taken its prize, or once the doors are open, its door.
static inline bool wave_has_chosen(const Wave *wave, int seat) {
    return wave->phase == PHASE_DOORS ? wave->exits[seat].room != NO_EXIT
                                      : wave->prizes[seat] != PICKUP_NOTHING;
}

// Whether the seat can take nothing until it walks in a new direction.
static inline bool wave_awaits_direction(const Wave *wave, int seat, const FlowRules *flow) {
    return flow->needs_fresh_walk && !wave->has_set_off[seat] &&
           (wave->phase == PHASE_CHOICE || wave->phase == PHASE_DOORS);
}

// With the prize that the seat has taken. A trigger may have given the last of it since.
static inline Loadout wave_loadout_after(const Wave *wave, int seat, const Loadout loadouts[],
                                         const Rules *rules) {
    Loadout loadout = loadouts[seat];
    const int prize = wave->prizes[seat];
    if (prize >= 0 && loadout.times[prize] < rules->upgrades[prize].times)
        loadout_take(&loadout, prize, rules);
    return loadout;
}

// A door to a quiet room heals over the first second there, where it can be seen. This is how much
// of that is still to come after so many ticks.
static inline int wave_heal_to_come(const Wave *wave, uint32_t ticks, const Rules *rules) {
    if (ticks >= TICKS_PER_SECOND || !wave->rules || !wave_is_quiet(wave->rules))
        return 0;
    return rules->doors[wave->door].heal * (TICKS_PER_SECOND - (int)ticks) / TICKS_PER_SECOND;
}

// How many attack tokens each hero has, or 0 for no limit.
static inline int wave_tokens(const Wave *wave, const Rules *rules) {
    return wave->rules && wave->rules->tokens > 0 ? wave->rules->tokens : rules->game.tokens;
}

enum { UNTIMED = -1 };

// How much longer the heroes must hold out, or UNTIMED in a wave that does not end by time.
static inline int wave_fight_ticks_left(const Wave *wave) {
    if (wave->rules->time == 0)
        return UNTIMED;
    return wave->phase == PHASE_FIGHT ? int_max(wave->rules->time - wave->phase_ticks, 0) : 0;
}

// How much longer the heroes may take to choose, or UNTIMED.
static inline int wave_choice_ticks_left(const Wave *wave, const Seats *seats, const Rules *rules) {
    if (seats->count == 1 && !rules->game.lone_timer)
        return UNTIMED;
    return int_max(rules->game.choice_time - wave->phase_ticks, 0);
}

// Whether a ring is closing in. If so, `safe` is the ground inside it.
static inline bool wave_is_closing(const Wave *wave, const Ground *ground, Circle *safe) {
    if (wave->phase != PHASE_FIGHT || wave->rules->close_after == 0 ||
        wave->phase_ticks < wave->rules->close_after)
        return false;
    const float closed =
        (float)(wave->phase_ticks - wave->rules->close_after) / (float)wave->rules->close_time;
    *safe = (Circle){box_centre(ground->box),
                     vec_length(ground->box.most) / 2 * float_max(1 - closed, 0)};
    return true;
}

// What one seat has earned. The streak counts kills since its hero was last hit.
typedef struct {
    int64_t points;
    int streak, kills;
    int best_streak, hits_taken; // only for the last screen: nothing in the game depends on them
    int rounds;                  // won in a duel
} Score;

static inline int score_multiplier(const Score *score, const GameRules *rules) {
    if (rules->streak_step == 0)
        return 1;
    return int_min(1 + score->streak / rules->streak_step, rules->streak_most);
}

// Whether a game is over, and how.
typedef enum { OUTCOME_RUNNING, OUTCOME_WON, OUTCOME_LOST } Outcome;

// How the game stands.
typedef struct {
    Outcome outcome;                      // in a duel, for the first seat
    int winner;                           // of a duel: a seat counted from 1, or 0 in a draw
    const ActorRules *killers[MAX_SEATS]; // what felled each hero, or NULL
} Verdict;

static inline Outcome verdict_outcome_for(const Verdict *verdict, int seat) {
    if (verdict->winner == 0)
        return verdict->outcome;
    return verdict->winner == seat + 1 ? OUTCOME_WON : OUTCOME_LOST;
}

#endif
