// Births that an entity sets off. The births_*.c files have the others.
#include "game/systems/lifecycle.h"

void births_emit(Births *births, const SpawnList *list, BirthSource source, const Rules *rules) {
    const int count = spawn_list_total(list);
    for (int nth = 0; nth < count && !births_are_full(births); nth++) {
        const ActorRules *actor = &rules->actors[spawn_list_actor(list, nth)];
        const float direction = angle_wrap(source.direction + fan_turn(nth, count, source.spread));
        const bool moves = actor->type == TYPE_FIGHTER || actor_is_flying_shot(actor);
        const Vec offset = vec_from_angle(direction, moves ? source.body.radius : 0);
        births_queue(births, (Birth){.kind = BIRTH_ANNOUNCED,
                                     .parent = source.parent,
                                     .spent = source.spent,
                                     .position = vec_add(source.body.centre, offset),
                                     .direction = direction,
                                     .team = source.team,
                                     .spawn = {.actor = actor, .owner = source.owner}});
    }
}

void births_from_animation(Births *births, const Animators *animators, const CharacterViews *views,
                           const MoveTargets *targets, const Teams *teams, const Shots *shots,
                           const Rules *rules) {
    JOIN (entity, animators, views, teams) {
        const Animator *animator = animators_at(animators, entity);
        const AnimationRules *animation = animation_of(animator, rules);
        if (animation->shoot.count == 0 || !animator_just_began(animator))
            continue;
        // A loop of one frame does not shoot, and recordings depend on that.
        if (animation->loop && animation->frames == 1)
            continue;
        BirthSource source = birth_source_at(entity, views_at(views, entity),
                                             *teams_at(teams, entity), animation->spread);
        source.owner = owner_of(shots, entity);
        if (animation->at_target && targets_has(targets, entity))
            source.body = (Circle){targets_at(targets, entity)->position, 0};
        births_emit(births, &animation->shoot, source, rules);
    }
}

// A shot that is struck or parried dies, and one like it flies back for the other side.
static Birth shot_sent_back(Entity shot, Entity by, const CharacterViews *views, const Teams *teams,
                            const Kinds *kinds) {
    const CharacterView *view = views_at(views, shot);
    return (Birth){.kind = BIRTH_ACTOR,
                   .parent = shot,
                   .spent = NO_ENTITY,
                   .position = view->position,
                   .direction = angle_wrap(view->direction + PI),
                   .team = *teams_at(teams, by),
                   .spawn = {.actor = actor_of(kinds, shot), .owner = by}};
}

void births_from_hits(Births *births, const Hits *hits, const Shots *shots,
                      const CharacterViews *views, const Teams *teams, const Kinds *kinds) {
    for (size_t i = 0; i < hits->count; i++) {
        const Hit *hit = &hits->items[i];
        if (hit->parried && actor_is_flying_shot(hit->source))
            births_queue(births, shot_sent_back(hit->attacker, hit->victim, views, teams, kinds));
        if (!hit_is_blow(hit) || !shots_has(shots, hit->victim) || !hits_is_first(hits, i))
            continue;
        Birth birth = shot_sent_back(hit->victim, hit->attacker, views, teams, kinds);
        birth.spawn.owner = hit->owner;
        births_queue(births, birth);
    }
}

void births_from_pending_spawns(Births *births, const PendingSpawns *pending_spawns,
                                const Lifetimes *lifetimes, const Positions *positions,
                                const Directions *directions, const Teams *teams) {
    JOIN (entity, pending_spawns, lifetimes, positions, directions)
        if (lifetimes_at(lifetimes, entity)->ticks_left == 0)
            births_queue(births, (Birth){.kind = BIRTH_ACTOR,
                                         .parent = entity,
                                         .spent = NO_ENTITY,
                                         .position = *positions_at(positions, entity),
                                         .direction = *directions_at(directions, entity),
                                         .team = *teams_at(teams, entity),
                                         .spawn = *pending_spawns_at(pending_spawns, entity)});
}

void births_from_triggers(Births *births, const TriggerEffects *effects, const Shots *shots,
                          const CharacterViews *views, const Teams *teams, const Rules *rules) {
    for (size_t i = 0; i < effects->count; i++) {
        const TriggerEffect *effect = &effects->items[i];
        BirthSource source =
            birth_source_at(effect->self, views_at(views, effect->recipient),
                            *teams_at(teams, effect->self), effect->trigger->spread);
        source.owner = owner_of(shots, effect->self);
        source.spent = effect->spent;
        source.direction = views_at(views, effect->self)->direction;
        births_emit(births, &effect->trigger->spawn, source, rules);
    }
}
