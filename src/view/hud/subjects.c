#include "view/hud/subjects.h"

#include <string.h>

#include "base/tick_rate.h"

// A hint stays for as long as a slow reader needs. It counts as read after READ_TICKS in all, since
// its subject may come and go.
enum { READ_TICKS = 3 * TICKS_PER_SECOND, TICKS_PER_BYTE = 5 };

// Waiting for a turn counts as reading, so many times more slowly. One who has had a subject in
// sight for that long needs no introduction.
enum { PATIENCE = 8 };

// The ground is there before the enemies, and its hint would keep theirs waiting.
enum { OPENING_TICKS = 90 };

static int subject_of_actor(int id, const Rules *rules) {
    return (rules->actors[id].type == TYPE_FIGHTER ? FIRST_FIGHTER : FIRST_THING) + id;
}

static const char *hint_of(int subject, const Rules *rules) {
    const int stage = subject - FIRST_STAGE, actor = (subject - FIRST_FIGHTER) % MAX_ACTORS,
              status = subject - FIRST_STATUS;
    if (stage >= 0)
        return stage < rules->stage_count ? rules->stages[stage].hint : "";
    if (subject >= FIRST_FIGHTER)
        return actor < rules->actor_count && subject == subject_of_actor(actor, rules)
                   ? rules->actors[actor].look.hint
                   : "";
    if (status >= 0)
        return status < rules->status_count ? rules->statuses[status].hint : "";
    return subject < rules->animation_count ? rules->animations[subject].hint : "";
}

Subjects subjects_of(const Rules *rules) {
    Subjects subjects = {0};
    for (int subject = 0; subject < SUBJECT_COUNT; subject++) {
        subjects.unread[subject] = *hint_of(subject, rules) ? READ_TICKS : 0;
        subjects.due_count += subjects.unread[subject] > 0;
    }
    return subjects;
}

const char *subjects_hint(const Subjects *subjects, const Rules *rules) {
    return subjects->shown == NONE ? "" : hint_of(subjects->shown, rules);
}

static void find_on_floor(bool is_there[SUBJECT_COUNT], const World *world) {
    JOIN (entity, &world->kinds, &world->animators) {
        const ActorRules *actor = actor_of(&world->kinds, entity);
        is_there[subject_of_actor(actor->derived.base, world->rules)] = true;
        is_there[FIRST_ANIMATION + animators_at(&world->animators, entity)->id] = true;
        const StatusSet *set = status_sets_find(&world->status_sets, entity);
        for (int i = 0; set && i < set->count; i++)
            is_there[FIRST_STATUS + set->items[i].status] = true;
    }
    if (world->ground.stage)
        is_there[FIRST_STAGE + (world->ground.stage - world->rules->stages)] = true;
}

// The same words are not shown again for another subject, as for the next stage of a place.
static void read_a_little(Subjects *subjects, int subject, const Rules *rules) {
    if (subjects->unread[subject] == 0 || --subjects->unread[subject] > 0)
        return;
    subjects->due_count--;
    for (int other = 0; other < SUBJECT_COUNT; other++) {
        if (subjects->unread[other] > 0 &&
            strcmp(hint_of(other, rules), hint_of(subject, rules)) == 0) {
            subjects->unread[other] = 0;
            subjects->due_count--;
        }
    }
}

static int first_due(const Subjects *subjects, const bool is_there[SUBJECT_COUNT]) {
    for (int subject = 0; subject < SUBJECT_COUNT; subject++)
        if (is_there[subject] && subjects->unread[subject] > 0)
            return subject;
    return NONE;
}

// An animation is soon over, so its hint does not wait for that of anything else.
static bool keeps_its_turn(const Subjects *subjects, int next, const Rules *rules) {
    const int length = (int)strlen(subjects_hint(subjects, rules));
    const bool is_ousted = next != NONE && next < FIRST_STATUS && subjects->shown >= FIRST_STATUS;
    return length > 0 && !is_ousted &&
           subjects->ticks < int_max(READ_TICKS, TICKS_PER_BYTE * length);
}

void subjects_advance(Subjects *subjects, const World *world, bool is_line_free) {
    if (!is_line_free || world->wave.phase_ticks < OPENING_TICKS ||
        (subjects->due_count == 0 && subjects->shown == NONE)) {
        subjects->shown = NONE;
        return;
    }
    bool is_there[SUBJECT_COUNT] = {false};
    find_on_floor(is_there, world);
    const int next = first_due(subjects, is_there);
    if (!is_there[subjects->shown] || !keeps_its_turn(subjects, next, world->rules)) {
        subjects->shown = next;
        subjects->ticks = 0;
    }
    subjects->ticks++;
    read_a_little(subjects, subjects->shown, world->rules);
    if (world->wave.phase_ticks % PATIENCE == 0)
        for (int subject = 0; subject < SUBJECT_COUNT; subject++)
            if (is_there[subject] && subject != subjects->shown)
                read_a_little(subjects, subject, world->rules);
}
