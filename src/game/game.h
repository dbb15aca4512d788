// A whole game: a pure function of the rules, the Setup and the TickInput of each tick.
#ifndef KIRIMAI_GAME_GAME_H
#define KIRIMAI_GAME_GAME_H

#include "base/error.h"
#include "game/waves/wave_start.h"

// It holds a World, so use game_copy to copy or move it.
typedef struct {
    Setup setup;
    World world;
    WaveStart wave_start; // of the wave being played
    int64_t ticks;
    int64_t fighter_ticks; // the fighters of each tick, added up: a measure of work
} Game;

// How a game stands for one seat.
typedef struct {
    Outcome outcome;
    int wave;
    int64_t ticks, fighter_ticks, score;
    int kills, best_streak, hits_taken;
    int rounds, winner;        // of a duel: this seat's, and a seat counted from 1 or else 0
    const WeaponRules *weapon; // or NULL
    int health;                // the hero's, or 0 if it has none
    const char *killer;        // the name of what felled the hero, or NULL
    Loadout loadout;
} Summary;

// By Outcome, and ending with NULL.
extern const char *const outcome_names[];

// It refuses a Setup that the rules cannot have. They must outlive it. The game's own Setup names
// its revision, also where this one says 0.
// Call game_fini whether or not this fails.
bool game_init(Game *game, const Rules *rules, Setup setup, Error *error);
void game_fini(Game *game);
// `to` is all zeros, or a game whose memory is used again. Call game_fini either way.
bool game_copy(Game *to, const Game *from, Error *error);
// Goes to the start of a wave, as if the game had been played up to it.
bool game_restore(Game *game, const WaveStart *start, Error *error);
// Fails when memory runs out or the tick passes a limit of work.h, and the game cannot go on.
// A game that is over stays as it is.
bool game_tick(Game *game, TickInput input, Error *error);

bool game_is_over(const Game *game);
Summary game_summary_for(const Game *game, int seat);
// For the first seat.
Summary game_summary(const Game *game);
// Of each fighter's place, direction and health, the wave and the scores. It does not depend on
// how any of it is stored.
uint64_t game_hash(const Game *game);

#endif
