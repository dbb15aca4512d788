#include "store/rules/assists.h"

#include <stdlib.h>
#include <string.h>

#include "store/rules/placeholders.h"
#include "store/rules/value.h"

const char *const assist_names[] = {"parry", "harm", NULL};
const Field assists_field = {"assist", FIELD_CHOICES, .size = sizeof(int), .words = assist_names};

static bool leads_to_parry(const Rules *rules, int id) {
    for (int step = 0; id != NONE && step < rules->animation_count; step++) {
        if (rules->animations[id].parry)
            return true;
        id = rules->animations[id].next;
    }
    return false;
}

// The copy keeps the name, by which scripts know the hero's guard, and the original gets another.
static int copy_animation(Rules *rules, int id) {
    char name[NAME_SIZE];
    int number = 0, namesake;
    do
        snprintf(name, sizeof name, "%.20s_%d", rules->animations[id].name, ++number % 1000);
    while (rules_find_section(rules, SECTION_ANIMATION, name, &namesake, &(Error){0}));
    rules->animations[rules->animation_count] = rules->animations[id];
    memcpy(rules->animations[id].name, name, sizeof name);
    return rules->animation_count++;
}

// Points the guard at copies of its animations, up to the last that parries, in which the parry
// lasts twice as long. An enemy may play the originals. `copies` has the copy of each, or NONE.
static bool widen_guard(Rules *rules, int *guard, int copies[MAX_ANIMATIONS]) {
    const int most_frames = (int)rule_key_find(SECTION_ANIMATION, "frames")->field.most;
    int *link = guard;
    while (copies[*link] == NONE && leads_to_parry(rules, *link)) {
        if (rules->animation_count == MAX_ANIMATIONS)
            return false;
        const int original = *link;
        *link = copies[original] = copy_animation(rules, original);
        AnimationRules *copy = &rules->animations[*link];
        if (copy->parry)
            copy->frames = int_min(2 * copy->frames, most_frames);
        link = &copy->next;
    }
    if (copies[*link] != NONE)
        *link = copies[*link];
    return true;
}

// Only a hero has a use for the key `guard`, whichever weapon, upgrade or status sets it.
static bool widen_guards(Rules *rules) {
    int copies[MAX_ANIMATIONS] = {NONE};
    bool fits = widen_guard(rules, &rules->actors[rules->game.hero].animator.guard, copies);
    for (SectionKind kind = 0; kind < SECTION_COUNT; kind++) {
        for (int index = 0; index < rules_section_count(rules, kind); index++) {
            Edit *edit = edits_find(rules_section_edits(rules, kind, index),
                                    offsetof(ActorRules, animator.guard));
            fits &= !edit || widen_guard(rules, &edit->value.place, copies);
        }
    }
    return fits;
}

bool rules_assist(Rules *rules, int assists, Error *error) {
    const float least_harm = (float)rule_key_find(SECTION_GAME, "hero_harm")->field.least;
    if (assists & ASSIST_HARM)
        rules->game.hero_harm = float_max(rules->game.hero_harm / 2, least_harm);
    if (!(assists & ASSIST_PARRY))
        return true;
    AnimationRules *room = realloc(rules->animations, MAX_ANIMATIONS * sizeof *room);
    if (!room)
        return error_out_of_memory(error);
    rules->animations = room;
    const bool fits = widen_guards(rules);
    rules_fill_texts(rules);
    return fits ||
           error_set(error,
                     "the assist \"parry\" needs a copy of each guard, which would take these "
                     "rules past the limit of %d animations",
                     MAX_ANIMATIONS - 1);
}
