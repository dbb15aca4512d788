#include "game/systems/triggers.h"

// Why an actor's triggers are being tried.
typedef struct {
    int causes;
    Entity self, other;
    Vec place;      // round which friends and enemies are found
    uint32_t order; // the same for no two occasions of one self
} Occasion;

// The orders of the occasions. Each event takes two, one for each side.
enum { ORDER_OF_DEATH = 0, ORDER_OF_TIME, ORDER_OF_ANIMATION, ORDER_OF_EVENTS };

static void add_firing(Firings *firings, const TriggerRules *trigger, const Occasion *occasion,
                       Entity recipient) {
    if (firings->count <= MAX_QUEUED)
        firings_push(firings, (Firing){trigger, occasion->self, recipient, occasion->order});
}

static bool other_qualifies(const TriggerRules *trigger, Entity other,
                            const StatusSets *status_sets) {
    const uint32_t has = status_set_mask(status_sets_find(status_sets, other));
    bool qualifies = trigger->if_other.count == 0;
    for (int i = 0; i < trigger->if_other.count; i++)
        qualifies |= has >> trigger->if_other.items[i] & 1;
    return qualifies;
}

// Rolls the trigger's chance, and adds a firing for each recipient.
static void fire(Firings *firings, int id, const Occasion *occasion, const Surroundings *around) {
    const TriggerRules *trigger = &around->rules->triggers[id];
    const uint64_t roll = hash_mix(dice_roll_for(around->dice, ROLL_TRIGGER, occasion->self),
                                   (uint64_t)occasion->order << 8 | (uint64_t)id);
    if (!other_qualifies(trigger, occasion->other, around->status_sets) ||
        random_share(roll) >= trigger->chance)
        return;
    if (trigger->to == TO_SELF || trigger->to == TO_OTHER) {
        const Entity recipient = trigger->to == TO_SELF ? occasion->self : occasion->other;
        if (kinds_has(around->kinds, recipient))
            add_firing(firings, trigger, occasion, recipient);
        return;
    }
    const Team team = *teams_at(around->teams, occasion->self);
    GridQuery query;
    grid_query(&query, around->grid, (Circle){occasion->place, trigger->radius});
    for (const Neighbour *near; (near = grid_next(&query));)
        if (near->type == TYPE_FIGHTER && !entity_is(near->entity, occasion->self) &&
            (near->team == team) == (trigger->to == TO_FRIENDS))
            add_firing(firings, trigger, occasion, near->entity);
}

// Fires those of the actor's own triggers that answer to the occasion.
static void try_triggers(Firings *firings, Occasion occasion, const Surroundings *around) {
    if (!occasion.causes || !kinds_has(around->kinds, occasion.self))
        return;
    const IndexList *own = &actor_of(around->kinds, occasion.self)->triggers;
    for (int i = 0; i < own->count; i++) {
        const TriggerRules *trigger = &around->rules->triggers[own->items[i]];
        const bool is_early = occasion.causes == 1 << CAUSE_TIME &&
                              around->dice->tick % (uint32_t)trigger->every != 0;
        if (trigger->on & occasion.causes && !is_early)
            fire(firings, own->items[i], &occasion, around);
    }
}

void firings_from_events(Firings *firings, const GameEvents *events, const Surroundings *around) {
    for (size_t i = 0; i < events->count && around->rules->trigger_count > 0; i++) {
        const GameEvent *event = &events->items[i];
        const uint32_t order = ORDER_OF_EVENTS + 2 * (uint32_t)i;
        try_triggers(
            firings,
            (Occasion){event_causes_for_doer(event), event->by, event->to, event->place, order},
            around);
        try_triggers(firings,
                     (Occasion){event_causes_for_receiver(event), event->to, event->by,
                                event->place, order + 1},
                     around);
    }
}

void firings_from_deaths(Firings *firings, const Deaths *deaths, const Wave *wave,
                         const Surroundings *around) {
    if (around->rules->trigger_count == 0 || wave_was_just_cleared(wave))
        return;
    for (size_t i = 0; i < deaths->count; i++) {
        const Death *death = &deaths->items[i];
        try_triggers(firings,
                     (Occasion){1 << CAUSE_DEATH, death->entity, death->killer, death->body.centre,
                                ORDER_OF_DEATH},
                     around);
    }
}

void firings_from_time(Firings *firings, const Positions *positions, const FallenHeroes *fallen,
                       const Wave *wave, const Surroundings *around) {
    if (around->rules->trigger_count == 0 || wave->phase > PHASE_FIGHT)
        return;
    JOIN (entity, around->kinds, positions)
        if (!fallen_has(fallen, entity))
            try_triggers(firings,
                         (Occasion){1 << CAUSE_TIME, entity, NO_ENTITY,
                                    *positions_at(positions, entity), ORDER_OF_TIME},
                         around);
}

void firings_from_animation(Firings *firings, const Animators *animators,
                            const Positions *positions, const MoveTargets *targets,
                            const Surroundings *around) {
    if (around->rules->trigger_count == 0)
        return;
    JOIN (entity, animators, positions) {
        const Animator *animator = animators_at(animators, entity);
        const IndexList *fires = &animation_of(animator, around->rules)->fires;
        if (fires->count == 0 || !animator_just_began(animator))
            continue;
        const MoveTarget *target = targets_find(targets, entity);
        const Occasion occasion = {0, entity, target ? target->entity : NO_ENTITY,
                                   *positions_at(positions, entity), ORDER_OF_ANIMATION};
        for (int i = 0; i < fires->count; i++)
            fire(firings, fires->items[i], &occasion, around);
    }
}

static bool firing_comes_before(const void *earlier, const void *later) {
    const Firing *a = earlier, *b = later;
    if (!entity_is(a->self, b->self))
        return entity_is_older(a->self, b->self);
    if (a->trigger != b->trigger)
        return a->trigger < b->trigger;
    return entity_is(a->recipient, b->recipient) ? a->order < b->order
                                                 : entity_is_older(a->recipient, b->recipient);
}

void firings_in_order(Firings *firings) {
    firings_sort(firings, firing_comes_before);
}
