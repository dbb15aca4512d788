// Practice in a modded game: any of its enemies and rooms, with those that the mods touch first.
#ifndef KIRIMAI_UI_PRACTICE_CATALOGUE_H
#define KIRIMAI_UI_PRACTICE_CATALOGUE_H

#include "ui/practice/practice.h"

// What the user's files have done to a section, in the order in which they are listed.
typedef enum { NOVELTY_NEW, NOVELTY_CHANGED, NOVELTY_NONE, NOVELTY_COUNT } Novelty;

// An enemy, a wave or a room.
typedef struct {
    SectionKind kind;
    char name[NAME_SIZE];
    int index;
    Novelty novelty;
} Exercise;

ARRAY_TYPE(Exercises, exercises, Exercise)

// All that can be practised. It begins as all zeros but for the origin and the weapon.
typedef struct {
    const MatchPlan *origin;
    int weapon; // as last chosen, like the exercise
    Exercise chosen;
    Rules *rules;
    Exercises exercises;
} Catalogue;

// Reads the files, and asks what to practise. Returns whether to fight. The Practice points at the
// catalogue's rules, which last until the next call.
bool catalogue_ask(Session *session, Catalogue *catalogue, Practice *practice);
void catalogue_fini(Catalogue *catalogue);

#endif
