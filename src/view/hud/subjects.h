// Which hint is due, of those that actors, animations, statuses and stages have. One shows at a
// time, only while its subject is on the floor, and only until it has been read.
#ifndef KIRIMAI_VIEW_HUD_SUBJECTS_H
#define KIRIMAI_VIEW_HUD_SUBJECTS_H

#include "game/world.h"

// Subjects are numbered in the order in which their hints get a turn, from the most fleeting.
enum {
    FIRST_ANIMATION = 0,
    FIRST_STATUS = FIRST_ANIMATION + MAX_ANIMATIONS,
    FIRST_FIGHTER = FIRST_STATUS + MAX_STATUSES,
    FIRST_THING = FIRST_FIGHTER + MAX_ACTORS, // any other actor
    FIRST_STAGE = FIRST_THING + MAX_ACTORS,
    SUBJECT_COUNT = FIRST_STAGE + MAX_STAGES,
};

typedef struct {
    // How much of each subject's hint is still to be read, or 0 once it is due no more.
    uint8_t unread[SUBJECT_COUNT];
    int due_count;
    int shown, ticks; // the subject whose hint shows, or NONE, and for how long it has
} Subjects;

Subjects subjects_of(const Rules *rules);
// Once after each tick. While the line of the hint is not free, they all wait.
void subjects_advance(Subjects *subjects, const World *world, bool is_line_free);
// It is empty while none shows.
const char *subjects_hint(const Subjects *subjects, const Rules *rules);

#endif
