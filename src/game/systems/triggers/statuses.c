#include "game/systems/triggers.h"

static void remove_at(StatusSet *set, int place) {
    set->count--;
    memmove(&set->items[place], &set->items[place + 1],
            (size_t)(set->count - place) * sizeof *set->items);
}

void statuses_from_time(StatusSets *status_sets) {
    JOIN (entity, status_sets) {
        StatusSet *set = status_sets_edit(status_sets, entity);
        for (int i = set->count - 1; i >= 0; i--) {
            ActiveStatus *active = &set->items[i];
            active->age++;
            active->is_fresh = false;
            if (active->ticks_left > 0 && --active->ticks_left == 0)
                remove_at(set, i);
        }
    }
}

// Death ends every status, and any other cause those that name it in `until`.
static void end_on(StatusSets *status_sets, Entity entity, int causes, const Rules *rules) {
    if (!causes || !status_sets_has(status_sets, entity))
        return;
    StatusSet *set = status_sets_edit(status_sets, entity);
    for (int i = set->count - 1; i >= 0; i--)
        if (causes == 1 << CAUSE_DEATH ||
            (!set->items[i].is_waiting && rules->statuses[set->items[i].status].until & causes))
            remove_at(set, i);
}

void statuses_from_events(StatusSets *status_sets, const GameEvents *events, const Rules *rules) {
    for (size_t i = 0; i < events->count && rules->status_count > 0; i++) {
        const GameEvent *event = &events->items[i];
        end_on(status_sets, event->by, event_causes_for_doer(event), rules);
        end_on(status_sets, event->to,
               event->type == GAME_EVENT_KILL ? 1 << CAUSE_DEATH : event_causes_for_receiver(event),
               rules);
    }
}

void statuses_from_dashes(StatusSets *status_sets, const Dashes *dashes, const Animators *animators,
                          const Kinds *kinds) {
    JOIN (hero, status_sets, dashes, animators, kinds) {
        StatusSet *set = status_sets_edit(status_sets, hero);
        for (int i = 0; i < set->count; i++)
            set->items[i].is_waiting &=
                animators_at(animators, hero)->id == actor_of(kinds, hero)->dash.animation;
    }
}

// What a dash gives for the next hit is not for the dash's own.
static bool must_wait(const StatusRules *status, const TriggerEffect *effect, const Kinds *kinds,
                      const Rules *rules) {
    const AnimationRules *dash = &rules->animations[actor_of(kinds, effect->self)->dash.animation];
    return effect->causes == 1 << CAUSE_DASH && entity_is(effect->self, effect->recipient) &&
           status->until & 1 << CAUSE_HIT && (dash->cut > 0 || dash->touch > 0) &&
           (status->time == 0 || status->time > dash->frames);
}

// Given again, a status lasts longer and keeps its beat. One too many is not given.
static void give(StatusSet *set, ActiveStatus fresh) {
    int place = 0;
    while (place < set->count && set->items[place].status != fresh.status)
        place++;
    if (place == MAX_ACTIVE_STATUSES)
        return;
    fresh.age = place < set->count ? set->items[place].age : 0;
    set->items[place] = fresh;
    set->count = int_max(set->count, place + 1);
}

void statuses_from_triggers(StatusSets *status_sets, const TriggerEffects *effects,
                            const Animators *animators, const Shots *shots, const Origins *origins,
                            const Kinds *kinds, const Rules *rules, Revision revision) {
    for (size_t i = 0; i < effects->count; i++) {
        const TriggerEffect *effect = &effects->items[i];
        const IndexList *given = &effect->trigger->statuses;
        for (int nth = 0; nth < given->count && status_sets_has(status_sets, effect->recipient);
             nth++) {
            const StatusRules *status = &rules->statuses[given->items[nth]];
            if (status->plays != NONE &&
                animation_of(animators_at(animators, effect->recipient), rules)->uninterruptible)
                continue;
            give(status_sets_edit(status_sets, effect->recipient),
                 (ActiveStatus){.giver = owner_of(shots, effect->self),
                                .giver_kind = actor_of(kinds, effect->self),
                                .ticks_left = (uint16_t)status->time,
                                .status = (uint8_t)given->items[nth],
                                .seat = origin_of(origins, effect->self).seat,
                                .is_fresh = true,
                                .is_waiting =
                                    !revision_has(revision, QUIRK_DASH_SPENDS_ITS_STATUS) &&
                                    must_wait(status, effect, kinds, rules)});
        }
    }
}
