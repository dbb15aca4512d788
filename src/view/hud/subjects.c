#include "view/hud/subjects.h"

#include <string.h>

#include "base/tick_rate.h"

// A hint stays for as long as a slow reader needs, or until its subject has gone. But it never
// flashes by, and one that is cut off before the least time comes again.
enum { LEAST_TICKS = 3 * TICKS_PER_SECOND, TICKS_PER_BYTE = 5 };

// The ground is there before the enemies, and its hint would keep theirs waiting.
enum { OPENING_TICKS = 90 };

static const char *hint_of(int subject, const Rules *rules) {
    const int stage = subject - FIRST_STAGE, actor = subject - FIRST_ACTOR,
              status = subject - FIRST_STATUS;
    if (stage >= 0)
        return stage < rules->stage_count ? rules->stages[stage].hint : "";
    if (actor >= 0)
        return actor < rules->actor_count ? rules->actors[actor].look.hint : "";
    if (status >= 0)
        return status < rules->status_count ? rules->statuses[status].hint : "";
    return subject < rules->animation_count ? rules->animations[subject].hint : "";
}

Subjects subjects_of(const Rules *rules) {
    Subjects subjects = {0};
    for (int subject = 0; subject < SUBJECT_COUNT; subject++) {
        subjects.is_due[subject] = *hint_of(subject, rules) != '\0';
        subjects.due_count += subjects.is_due[subject];
    }
    return subjects;
}

const char *subjects_hint(const Subjects *subjects, const Rules *rules) {
    return subjects->shown == NONE ? "" : hint_of(subjects->shown, rules);
}

static void find_on_floor(bool is_there[SUBJECT_COUNT], const World *world) {
    JOIN (entity, &world->kinds, &world->animators) {
        const ActorRules *actor = actor_of(&world->kinds, entity);
        is_there[FIRST_ACTOR + actor->derived.base] = true;
        is_there[FIRST_ANIMATION + animators_at(&world->animators, entity)->id] = true;
        const StatusSet *set = status_sets_find(&world->status_sets, entity);
        for (int i = 0; set && i < set->count; i++)
            is_there[FIRST_STATUS + set->items[i].status] = true;
    }
    if (world->ground.stage)
        is_there[FIRST_STAGE + (world->ground.stage - world->rules->stages)] = true;
}

// The same words are not shown again for another subject, as for the next stage of a place.
static void put_away(Subjects *subjects, const Rules *rules) {
    const char *words = subjects_hint(subjects, rules);
    for (int other = 0; subjects->ticks >= LEAST_TICKS && other < SUBJECT_COUNT; other++) {
        if (subjects->is_due[other] && strcmp(hint_of(other, rules), words) == 0) {
            subjects->is_due[other] = false;
            subjects->due_count--;
        }
    }
    subjects->shown = NONE;
    subjects->ticks = 0;
}

static int first_due(const Subjects *subjects, const bool is_there[SUBJECT_COUNT]) {
    for (int subject = 0; subject < SUBJECT_COUNT; subject++)
        if (is_there[subject] && subjects->is_due[subject])
            return subject;
    return NONE;
}

// An animation is soon over, so its hint does not wait for that of anything else.
static bool has_had_its_turn(const Subjects *subjects, const bool is_there[SUBJECT_COUNT],
                             const Rules *rules) {
    const int next = first_due(subjects, is_there);
    if (next != NONE && next < FIRST_STATUS && subjects->shown >= FIRST_STATUS)
        return true;
    return subjects->ticks >= LEAST_TICKS &&
           (!is_there[subjects->shown] ||
            subjects->ticks >= TICKS_PER_BYTE * (int)strlen(subjects_hint(subjects, rules)));
}

void subjects_advance(Subjects *subjects, const World *world, bool is_line_free) {
    if (!is_line_free || subjects->due_count == 0 || world->wave.phase_ticks < OPENING_TICKS) {
        put_away(subjects, world->rules);
        return;
    }
    bool is_there[SUBJECT_COUNT] = {false};
    find_on_floor(is_there, world);
    subjects->ticks += subjects->shown != NONE;
    if (has_had_its_turn(subjects, is_there, world->rules))
        put_away(subjects, world->rules);
    if (subjects->shown == NONE)
        subjects->shown = first_due(subjects, is_there);
}
