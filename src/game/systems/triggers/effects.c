#include "game/systems/triggers.h"

// Why an actor's triggers are being tried.
typedef struct {
    int causes;
    Entity self, other;
    Entity spent;    // as in a TriggerEffect
    Vec place;       // round which friends and enemies are found
    uint32_t number; // what the first revision rolls by
} TriggerContext;

// The numbers of the contexts. Each event takes two, one for each side.
enum { DEATH_NUMBER, TIME_NUMBER, ANIMATION_NUMBER, FIRST_EVENT_NUMBER };

static void add_effect(TriggerEffects *effects, const TriggerRules *trigger,
                       const TriggerContext *context, uint64_t roll, Entity recipient) {
    if (effects->count <= MAX_QUEUED)
        trigger_effects_push(effects, (TriggerEffect){trigger, context->self, context->other,
                                                      recipient, context->spent, context->causes,
                                                      roll, (uint32_t)effects->count});
}

static bool other_qualifies(const TriggerRules *trigger, Entity other,
                            const StatusSets *status_sets) {
    const StatusMask has = status_set_mask(status_sets_find(status_sets, other));
    bool qualifies = trigger->if_other.count == 0;
    for (int i = 0; i < trigger->if_other.count; i++)
        qualifies |= has >> trigger->if_other.items[i] & 1;
    return qualifies;
}

// It goes by what has happened to whom, and not by what else has happened on this tick.
static uint64_t roll_of(int id, const TriggerContext *context, const TriggerInputs *inputs) {
    const uint64_t own = dice_roll_for(inputs->dice, ROLL_TRIGGER, context->self);
    if (revision_has(inputs->revision, QUIRK_ROLLS_GO_BY_PLACE))
        return hash_mix(own, (uint64_t)context->number << 8 | (uint64_t)id);
    const uint64_t other = entity_is(context->other, NO_ENTITY)
                               ? 0
                               : dice_roll_for(inputs->dice, ROLL_TRIGGER, context->other);
    return dice_mix_name(hash_mix(hash_mix(own, other), (uint64_t)context->causes),
                         inputs->rules->triggers[id].name);
}

// Rolls the trigger's chance, and adds an effect for each recipient.
static void fire(TriggerEffects *effects, Work *work, int id, const TriggerContext *context,
                 const TriggerInputs *inputs) {
    const TriggerRules *trigger = &inputs->rules->triggers[id];
    const uint64_t roll = roll_of(id, context, inputs);
    if (!other_qualifies(trigger, context->other, inputs->status_sets) ||
        random_share(roll) >= trigger->chance)
        return;
    if (trigger->to == TO_SELF || trigger->to == TO_OTHER) {
        const Entity recipient = trigger->to == TO_SELF ? context->self : context->other;
        if (kinds_has(inputs->kinds, recipient))
            add_effect(effects, trigger, context, roll, recipient);
        return;
    }
    const Team team = *teams_at(inputs->teams, context->self);
    GridQuery query;
    grid_query(&query, work, inputs->grid, (Circle){context->place, trigger->radius});
    for (const Neighbour *near; (near = grid_next(&query));)
        if (near->type == TYPE_FIGHTER && !entity_is(near->entity, context->self) &&
            (near->team == team) == (trigger->to == TO_FRIENDS))
            add_effect(effects, trigger, context, roll, near->entity);
}

// Fires those of the actor's own triggers that answer to the context.
static void try_triggers(TriggerEffects *effects, Work *work, TriggerContext context,
                         const TriggerInputs *inputs) {
    if (!context.causes || !kinds_has(inputs->kinds, context.self))
        return;
    const TriggerSet *own = &actor_of(inputs->kinds, context.self)->derived.triggers;
    for (int i = 0; i < own->count; i++) {
        const TriggerRules *trigger = &inputs->rules->triggers[own->items[i]];
        const bool is_early =
            context.causes == 1 << CAUSE_TIME && inputs->dice->tick % (uint32_t)trigger->every != 0;
        if (trigger->on & context.causes && !is_early)
            fire(effects, work, own->items[i], &context, inputs);
    }
}

void trigger_effects_from_deaths(TriggerEffects *effects, Work *work, const Deaths *deaths,
                                 const Wave *wave, const TriggerInputs *inputs) {
    if (inputs->rules->trigger_count == 0 || wave_was_just_cleared(wave))
        return;
    for (size_t i = 0; i < deaths->count; i++) {
        const Death *death = &deaths->items[i];
        try_triggers(effects, work,
                     (TriggerContext){1 << CAUSE_DEATH, death->entity, death->killer, death->entity,
                                      death->body.centre, DEATH_NUMBER},
                     inputs);
    }
}

void trigger_effects_from_time(TriggerEffects *effects, Work *work, const Positions *positions,
                               const FallenHeroes *fallen, const Wave *wave,
                               const TriggerInputs *inputs) {
    if (inputs->rules->trigger_count == 0 || wave->phase > PHASE_FIGHT)
        return;
    JOIN (entity, inputs->kinds, positions)
        if (actor_of(inputs->kinds, entity)->derived.has_timer && !fallen_has(fallen, entity))
            try_triggers(effects, work,
                         (TriggerContext){1 << CAUSE_TIME, entity, NO_ENTITY, NO_ENTITY,
                                          *positions_at(positions, entity), TIME_NUMBER},
                         inputs);
}

void trigger_effects_from_input(TriggerEffects *effects, Work *work, const Inputs *heroes,
                                const Positions *positions, const FallenHeroes *fallen,
                                const TriggerInputs *inputs) {
    if (inputs->rules->trigger_count == 0)
        return;
    JOIN (hero, heroes, positions)
        if (!(inputs_at(heroes, hero)->buttons & BUTTONS_WALK) && !fallen_has(fallen, hero))
            try_triggers(effects, work,
                         (TriggerContext){1 << CAUSE_STAND, hero, NO_ENTITY, NO_ENTITY,
                                          *positions_at(positions, hero), TIME_NUMBER},
                         inputs);
}

void trigger_effects_from_animation(TriggerEffects *effects, Work *work, const Animators *animators,
                                    const Positions *positions, const MoveTargets *targets,
                                    const TriggerInputs *inputs) {
    if (inputs->rules->trigger_count == 0)
        return;
    JOIN (entity, animators, positions) {
        const Animator *animator = animators_at(animators, entity);
        const IndexList *fires = &animation_of(animator, inputs->rules)->fires;
        if (fires->count == 0 || !animator_just_began(animator))
            continue;
        const MoveTarget *target = targets_find(targets, entity);
        const Entity other = target ? target->entity : NO_ENTITY;
        const TriggerContext context = {
            0, entity, other, NO_ENTITY, *positions_at(positions, entity), ANIMATION_NUMBER};
        for (int i = 0; i < fires->count; i++)
            fire(effects, work, fires->items[i], &context, inputs);
    }
}

// Leaving the others uncounted keeps a new event from changing the games of that revision.
static bool is_of_first_revision(const GameEvent *event) {
    return event->type <= GAME_EVENT_DASH && event->type != GAME_EVENT_WAVE &&
           !(entity_is(event->by, NO_ENTITY) && entity_is(event->to, NO_ENTITY));
}

static Entity spent_by(const GameEvent *event) {
    return event->type == GAME_EVENT_KILL || event->type == GAME_EVENT_PICKUP ||
                   (event->type == GAME_EVENT_HIT && event->amount > 0)
               ? event->to
               : NO_ENTITY;
}

void trigger_effects_from_events(TriggerEffects *effects, Work *work, const GameEvents *events,
                                 const TriggerInputs *inputs) {
    uint32_t number = FIRST_EVENT_NUMBER;
    for (size_t i = 0; i < events->count && inputs->rules->trigger_count > 0; i++) {
        const GameEvent *event = &events->items[i];
        try_triggers(effects, work,
                     (TriggerContext){event_causes_for_doer(event), event->by, event->to,
                                      spent_by(event), event->place, number},
                     inputs);
        try_triggers(effects, work,
                     (TriggerContext){event_causes_for_receiver(event), event->to, event->by,
                                      spent_by(event), event->place, number + 1},
                     inputs);
        number += is_of_first_revision(event) ? 2 : 0;
    }
}

static bool effect_comes_before(const void *earlier, const void *later) {
    const TriggerEffect *a = earlier, *b = later;
    if (!entity_is(a->self, b->self))
        return entity_is_older(a->self, b->self);
    if (a->trigger != b->trigger)
        return a->trigger < b->trigger;
    return entity_is(a->recipient, b->recipient) ? a->order < b->order
                                                 : entity_is_older(a->recipient, b->recipient);
}

void trigger_effects_in_order(TriggerEffects *effects) {
    trigger_effects_sort(effects, effect_comes_before);
}
