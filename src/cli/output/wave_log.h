// What happened in each wave, which --tally adds to the summary. scripts/balance measures by it.
#ifndef KIRIMAI_CLI_OUTPUT_WAVE_LOG_H
#define KIRIMAI_CLI_OUTPUT_WAVE_LOG_H

#include "game/world.h"

// A wound with its source and damage, or a felled enemy with its kind and the cuts that it took.
typedef struct {
    const char *name; // which lasts as long as the game does
    int number;
} LogEntry;

ARRAY_TYPE(LogEntries, log_entries, LogEntry)

// One wave, for all the heroes together.
typedef struct {
    int number;
    int64_t fight_ticks, empty_ticks, parries;
    const char *boss; // the first to appear, or NULL
    int64_t boss_cuts;
    LogEntries wounds, felled;
} LoggedWave;

ARRAY_TYPE(LoggedWaves, logged_waves, LoggedWave)

// All zeros is the start.
typedef struct {
    LoggedWaves waves;
    Numbers cuts;               // that each entity of this wave has taken, by generation
    bool is_fighting, is_empty; // as the last tick left things
} WaveLog;

// Call it before the first tick, and after each. It fails only for lack of memory.
bool wave_log_follow(WaveLog *log, const World *world);
// As the member `waves` of a JSON object.
void wave_log_print(const WaveLog *log);
void wave_log_fini(WaveLog *log);

#endif
