// The limits of a rules file, and the lists by which its sections refer to each other.
#ifndef KIRIMAI_GAME_RULES_LISTS_H
#define KIRIMAI_GAME_RULES_LISTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/scalar.h"
#include "game/animation/animator.h"

enum {
    NAME_SIZE = 32,
    TEXT_SIZE = 128,
    TEMPLATE_SIZE = 256, // of a text as it is written, with placeholders for its numbers
    MAX_LIST = 16,
    MAX_DIFFICULTIES = 64,
    MAX_ACTORS = 384,
    MAX_ANIMATIONS = MAX_CLIPS,
    MAX_GROUPS = 256,
    MAX_WAVES = 256,
    MAX_SQUADS = 256,
    MAX_UPGRADES = 256,
    MAX_STATUSES = 64,
    MAX_WEAPONS = 32,
    MAX_TRIGGERS = 256,
    MAX_STAGES = 192,
    MAX_DOORS = 32,
    MAX_ROOMS = 128,
    MAX_EDITS = 32,
    MAX_PHASES = 3,
    MAX_TEAMS = 16,
    MAX_FIGHTERS = 1000000, // beside the heroes
};

// Sections refer to each other by their place in the Rules. Among actors, animations and doors,
// place 0 is "none".
enum { NONE = 0 };

// Sections of one kind, in order.
typedef struct {
    int count;
    uint16_t items[MAX_LIST];
} IndexList;

// A bit for each status, by its place in the Rules.
typedef uint64_t StatusMask;

// So many of one actor.
typedef struct {
    int actor, number;
} Spawn;

// A list such as "3 wolf, 2 rat".
typedef struct {
    int count;
    Spawn items[MAX_LIST];
} SpawnList;

// A colour as 0xRRGGBB, or NO_RGB where the view chooses.
typedef int Rgb;
enum { NO_RGB = -1 };

// The sign by which an upgrade, a door or a status is drawn.
typedef struct {
    char glyph;
    int colour;
} Icon;

static inline bool index_list_has(const IndexList *list, int index) {
    for (int i = 0; i < list->count; i++)
        if (list->items[i] == index)
            return true;
    return false;
}

static inline bool spawn_list_has(const SpawnList *list, int actor) {
    for (int i = 0; i < list->count; i++)
        if (list->items[i].actor == actor)
            return true;
    return false;
}

static inline StatusMask status_mask_of(const IndexList *statuses) {
    StatusMask mask = 0;
    for (int i = 0; i < statuses->count; i++)
        mask |= (StatusMask)1 << statuses->items[i];
    return mask;
}

static inline int spawn_list_total(const SpawnList *list) {
    int total = 0;
    for (int i = 0; i < list->count; i++)
        total += list->items[i].number;
    return total;
}

// The place in the list, and the actor, of the nth of them all, counting from 0 and going round.
static inline int spawn_list_place(const SpawnList *list, int nth) {
    int place = 0;
    nth %= int_max(spawn_list_total(list), 1);
    for (; nth >= list->items[place].number; place++)
        nth -= list->items[place].number;
    return place;
}

static inline int spawn_list_actor(const SpawnList *list, int nth) {
    return list->items[spawn_list_place(list, nth)].actor;
}

#endif
