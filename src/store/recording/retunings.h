// The times that built-in rules were changed so that they play differently. Scores from before and
// after cannot be compared, so each tuning has tables of its own.
#ifndef KIRIMAI_STORE_RECORDING_RETUNINGS_H
#define KIRIMAI_STORE_RECORDING_RETUNINGS_H

#include <string.h>

// One such change.
typedef struct {
    const char *rules;
    const char *until; // the last release before it, which names the tables of the old tuning
} Retuning;

// Oldest first. It ends with NULL.
extern const Retuning retunings[];

// What replaced that tuning of the rules, which count from 0. NULL if nothing has.
static inline const Retuning *retuning_after(const char *rules, int tuning) {
    for (const Retuning *row = retunings; row->rules; row++)
        if (strcmp(row->rules, rules) == 0 && tuning-- == 0)
            return row;
    return NULL;
}

static inline int present_tuning(const char *rules) {
    int tuning = 0;
    while (retuning_after(rules, tuning))
        tuning++;
    return tuning;
}

#endif
