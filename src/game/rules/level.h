// The rules of where a game is played, and of who comes: groups, squads, waves, rooms, stages
// and doors.
#ifndef KIRIMAI_GAME_RULES_LEVEL_H
#define KIRIMAI_GAME_RULES_LEVEL_H

#include "game/rules/lists.h"

// A [group]: actors that stand on the ground from the start.
typedef struct {
    char name[NAME_SIZE];
    SpawnList spawn;
    int team; // or OWN_TEAM
    float x, y, width, height, direction;
} GroupRules;

enum { OWN_TEAM = -1 };

enum { MAX_SQUAD = 64 }; // members

// A [squad]: enemies that arrive together.
typedef struct {
    char name[NAME_SIZE];
    SpawnList spawn; // each item is a rank, from the front to the back
    bool surrounds;
} SquadRules;

// A [wave]: enemies that arrive a few at a time. A [room] is played in place of one.
typedef struct {
    char name[NAME_SIZE];
    char title[TEXT_SIZE], hint[TEXT_SIZE], second_hint[TEXT_SIZE], last_hint[TEXT_SIZE];
    SpawnList spawn;
    int rounds, at_once, delay, interval, pillars;
    IndexList stages;
    IndexList one_of; // actors
    SpawnList roster; // each number is a weight
    IndexList squads;
    int kinds, budget, tokens;
    IndexList elites; // statuses
    float elite_chance;
    int time, close_after, close_time, close_harm, close_every;
    IndexList until; // triggers
    bool prizes, measure_reaction;

    // The doors that lead here
    char kind[NAME_SIZE], label[NAME_SIZE], text_template[TEMPLATE_SIZE], text[TEXT_SIZE];
    Icon icon;
    int door;        // that it always has, or NONE
    IndexList rooms; // of a wave: what may be played for it

    bool is_room; // no key: it is a [room]
} WaveRules;

// Among rooms, place 0 stands for the wave itself.
enum { OWN_ROOM = 0 };

// The room that was played for each wave so far, from the first.
typedef struct {
    uint8_t rooms[MAX_WAVES];
} Itinerary;

// A way on: the room that lies beyond, and the door that names its prize, or NONE.
typedef struct {
    int room, door;
} Doorway;

// A step waits for its triggers to fire, however many enemies fall meanwhile.
static inline bool wave_is_step(const WaveRules *wave) {
    return wave->until.count > 0;
}

static inline bool wave_ends_by_kills(const WaveRules *wave) {
    return wave->time == 0 && !wave_is_step(wave);
}

// Whether it has anything to spend a budget or a time on.
static inline bool wave_draws_enemies(const WaveRules *wave) {
    return wave->roster.count + wave->squads.count > 0;
}

// Nobody comes and nothing is waited for, so its prizes and doors are there from the start.
static inline bool wave_is_quiet(const WaveRules *wave) {
    return wave->is_room && wave_ends_by_kills(wave) &&
           wave->spawn.count + wave->one_of.count + wave->budget == 0;
}

enum { MAX_STAGE_COLUMNS = 64, MAX_STAGE_ROWS = 32 };

// The characters of a stage's map. Any other is floor, with an actor on it.
enum { TILE_FLOOR = '.', TILE_WALL = '#', TILE_DROP = '~', TILE_START = '@' };

// One row of a stage's map, with a bit for each column, so that many tiles are tested at once.
typedef struct {
    uint64_t walls, drops;
    uint64_t props; // where a solid one starts
    uint64_t fires; // where a shot that hurts starts, on ground that changes
} StageRow;

// A [stage]: a room, as a map of characters that is stretched over the ground.
typedef struct {
    char name[NAME_SIZE];
    char title[TEXT_SIZE], hint[TEXT_SIZE];
    char texture[NAME_SIZE];
    Rgb floor_tint, wall_tint, drop_tint;
    IndexList actors;
    IndexList next; // stages, of which it becomes one
    int after, warning;
    bool mirrors;
    char map[MAX_STAGE_ROWS][MAX_STAGE_COLUMNS + 1];

    // These are no keys: they are worked out from the map.
    int columns, rows;
    bool is_next; // of some stage
    StageRow bits[MAX_STAGE_ROWS];
} StageRules;

// A [door]: a way to the next wave that says what lies there. It also names a family of upgrades.
typedef struct {
    char name[NAME_SIZE];
    char label[TEXT_SIZE], text_template[TEMPLATE_SIZE], text[TEXT_SIZE];
    Icon icon;
    int weight, offers, heal;
    bool rare, improves, optional;
    float threat, elite_chance;
} DoorRules;

#endif
