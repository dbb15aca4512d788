// The rules of deeds, which are judged from what a hero does. No system reads them.
#ifndef KIRIMAI_GAME_RULES_DEED_H
#define KIRIMAI_GAME_RULES_DEED_H

#include "game/rules/lists.h"

enum { MAX_DEEDS = 64 };

// What can be counted of a hero's play. Lists of these have a bit for each.
typedef enum {
    MEASURE_KILLS,
    MEASURE_BLADE_KILLS,
    MEASURE_THROWS,
    MEASURE_HARM,
    MEASURE_CUTS,
    MEASURE_TIP_CUTS,
    MEASURE_BACKSTABS,
    MEASURE_PLAIN_CUTS,
    MEASURE_DEATHBLOWS,
    MEASURE_PARRIES,
    MEASURE_RETURNS,
    MEASURE_SWINGS,
    MEASURE_DASHES,
    MEASURE_WOUNDS,
    MEASURE_TICKS,
    MEASURE_COUNT,
} Measure;

// The stretch of play that a deed must be done in.
typedef enum { WITHIN_SWING, WITHIN_STREAK, WITHIN_ROOM, WITHIN_WIN } DeedScope;

// A [deed]: enough of some measures, and not too much of others, within one stretch of play.
typedef struct {
    char name[NAME_SIZE];
    char label[NAME_SIZE], text_template[TEMPLATE_SIZE], text[TEXT_SIZE];
    int within;           // a DeedScope
    int count, at_least;  // Measures, and the least that they must add up to
    int limit, at_most;   // likewise, and the most
    int after;            // Measures, of which one must have come since the swing before
    int rooms;            // in a row
    char kind[NAME_SIZE]; // of room, or empty for any
    IndexList enemies, weapons;
    int difficulty; // the lowest, as its place among the usual three
} DeedRules;

static inline const char *deed_label(const DeedRules *deed) {
    return *deed->label ? deed->label : deed->name;
}

#endif
