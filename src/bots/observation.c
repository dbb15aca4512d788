#include "bots/observation.h"

#include "base/trig.h"

static float range_of(const ActorRules *hero, const Rules *rules) {
    const SpawnList *shots = &rules->animations[actor_combo_step(hero, 0)].shoot;
    const ActorRules *shot = &rules->actors[shots->count > 0 ? shots->items[0].actor : NONE];
    return actor_is_flying_shot(shot) ? shot->motion.speed * (float)shot->life.ticks : 0;
}

static void see_actor(Observed *seen, const World *world, Entity entity) {
    const ActorRules *actor = actor_of(&world->kinds, entity);
    const Animator *animator = animators_at(&world->animators, entity);
    const Health *health = healths_find(&world->healths, entity);
    static const ObservedType types[] = {[TYPE_FIGHTER] = OBSERVED_FIGHTER,
                                         [TYPE_SHOT] = OBSERVED_SHOT,
                                         [TYPE_PROP] = OBSERVED_PROP,
                                         [TYPE_PICKUP] = OBSERVED_PICKUP};
    const AnimationRules *animation = animation_of(animator, world->rules);
    const bool strikes = animation->cut > 0 || animation->touch > 0;
    seen->type = types[actor->type];
    seen->is_hero = inputs_has(&world->inputs, entity);
    seen->name = seen->is_hero ? "hero" : actor->name;
    seen->body.radius = actor->body.radius;
    seen->animation = animation->name;
    const Velocity *velocity = velocities_find(&world->velocities, entity);
    seen->velocity = velocity ? *velocity : vec(0, 0);
    seen->frame = animator->frame;
    seen->health = health ? health->now : 0;
    seen->most_health = health ? health->most : 0;
    const Posture *posture = postures_find(&world->postures, entity);
    seen->posture = posture ? float_truncate(posture->now) : 0;
    seen->most_posture = posture ? posture->most : 0;
    seen->is_broken = posture_is_broken(posture);
    seen->reach = views_at(&world->views, entity)->weapon_length;
    seen->shield = shields_has(&world->shields, entity) ? radians(actor->shield.arc) : 0;
    seen->is_captain = actor->fighter.captain;
    seen->is_boss = actor->fighter.boss;
    seen->is_parrying = animation->parry;
    seen->is_solid = actor_is_solid_prop(actor);
    seen->is_unguardable = (strikes ? animation->blow : actor->touch.blow) == BLOW_UNGUARDABLE;
    seen->statuses = actor->derived.statuses;
    for (int id = 0; id < world->rules->status_count && seen->statuses >> id; id++)
        seen->is_reeling |= (seen->statuses >> id & 1) &&
                            world->rules->statuses[id].plays == animator->id &&
                            animator->id != NONE;
    if (!seen->is_hero)
        return;
    const int seat = inputs_at(&world->inputs, entity)->seat;
    const WeaponRules *weapon = rules_weapon(world->rules, world->seats.weapons[seat]);
    const AnimationRules *dash = &world->rules->animations[actor->dash.animation];
    seen->dash_ready = dashes_ready(dashes_at(&world->dashes, entity), actor) > 0;
    seen->is_dashing = actor->dash.animation != NONE && animator->id == actor->dash.animation;
    seen->speed = actor->motion.speed;
    seen->dash_speed = dash->move_forward;
    seen->dash_ticks = dash->frames - 1; // the tick that starts it moves on to the second frame
    const AnimationRules *guard = &world->rules->animations[actor->animator.guard];
    seen->parry_window = guard->parry ? guard->frames : 0;
    seen->range = range_of(actor, world->rules);
    seen->weapon = weapon ? weapon->name : NULL;
}

static void see_pickup(Observed *seen, const Pickup *pickup, const World *world) {
    const Rules *rules = world->rules;
    const IndexList *families =
        pickup->prize >= 0 ? &rules->upgrades[pickup->prize].families : NULL;
    seen->type = pickup->prize == PICKUP_DOOR ? OBSERVED_DOOR : OBSERVED_PICKUP;
    seen->name = pickup_name(pickup, rules);
    seen->body.radius = pickup->radius;
    const int family = families && families->count > 0 ? families->items[0] : NONE;
    seen->family = family != NONE ? rules->doors[family].name : NULL;
    seen->door = pickup->prize == PICKUP_DOOR ? pickup->door : family;
    seen->starts_endless_play = pickup->prize == PICKUP_ONWARD;
    seen->heal = rules->doors[pickup->door].heal;
    if (pickup->prize == PICKUP_DOOR && rules->flow.doors_choose_rooms)
        seen->room = rules_room(rules, world->wave.number + 1, pickup->room)->kind;
}

static void see_warning(Observed *seen, const World *world, Entity entity) {
    const Warning *warning = warnings_at(&world->warnings, entity);
    const PendingSpawn *spawn = pending_spawns_find(&world->pending_spawns, entity);
    seen->type = OBSERVED_WARNING;
    seen->name = spawn ? spawn->actor->name : NULL;
    seen->body.radius = warning->radius;
    seen->shape = (Shape)warning->shape;
    seen->extent = warning->extent;
    seen->lead = warning->lead;
    seen->attack_speed = warning->speed;
    seen->by = (spawn ? spawn->owner : warning->owner).generation;
    seen->blow = (Blow)warning->blow;
    seen->is_unguardable = warning->blow == BLOW_UNGUARDABLE;
    seen->ticks_left = lifetimes_at(&world->lifetimes, entity)->ticks_left;
}

// An entity of no sort that is named here does not show.
static void observe(ObservedList *things, const World *world, Entity entity) {
    Observed seen = {.id = entity.generation,
                     .body = {*positions_at(&world->positions, entity), 0},
                     .team = *teams_at(&world->teams, entity),
                     .direction = *directions_at(&world->directions, entity)};
    if (kinds_has(&world->kinds, entity)) {
        see_actor(&seen, world, entity);
    } else if (warnings_has(&world->warnings, entity)) {
        see_warning(&seen, world, entity);
    } else if (pickups_has(&world->pickups, entity)) {
        see_pickup(&seen, pickups_at(&world->pickups, entity), world);
    } else if (obstacles_has(&world->obstacles, entity)) {
        seen.type = OBSERVED_OBSTACLE;
        seen.body.radius = obstacles_at(&world->obstacles, entity)->radius;
    } else {
        return;
    }
    observed_list_push(things, seen);
}

static bool is_in_view(const World *world, Entity entity, const Box *view) {
    return !view || box_overlaps(*view, (Circle){*positions_at(&world->positions, entity), 16}) ||
           beacons_has(&world->beacons, entity) || inputs_has(&world->inputs, entity);
}

static bool is_anothers_prize(const World *world, Entity entity, int seat) {
    const Pickup *pickup = pickups_find(&world->pickups, entity);
    return pickup && !pickup_is_for(pickup, seat);
}

// Handles are sorted, and not the things, which are twenty times as large. Heroes are the oldest.
static bool take(Observation *observation, const World *world, int seat, const Box *view) {
    enum { MOST_IN_VIEW = 16384, ON_THE_STACK = 256 };
    Entity few[ON_THE_STACK];
    const size_t alive = entities_count(&world->entities);
    Entity *shown = alive <= ON_THE_STACK ? few : malloc(alive * sizeof *shown);
    size_t count = 0;
    if (!shown)
        return false;
    JOIN (entity, &world->positions)
        if (is_in_view(world, entity, view) && !is_anothers_prize(world, entity, seat))
            shown[count++] = entity;
    array_sort(shown, count, sizeof *shown, entity_comes_before);
    observation->things.count = 0;
    for (size_t i = 0; i < count && (!view || i < MOST_IN_VIEW); i++)
        observe(&observation->things, world, shown[i]);
    if (shown != few)
        free(shown);
    observation->ground = world->ground;
    if (!ground_is_warning(&world->ground))
        observation->ground.next = NULL;
    observation->viewer = world->seats.heroes[seat].generation;
    observation->luck = world->dice.key;
    observation->awaits_direction = wave_awaits_direction(&world->wave, seat, &world->rules->flow);
    observation->is_closing = wave_is_closing(&world->wave, &world->ground, &observation->safe);
    return !observation->things.failed;
}

bool observation_take_all(Observation *observation, const World *world, int seat) {
    return take(observation, world, seat, NULL);
}

bool observation_take_view(Observation *observation, const World *world, int seat) {
    const Position hero = *positions_at(&world->positions, world->seats.heroes[seat]);
    const Box view = ground_view(&world->ground, hero, &world->rules->game);
    return take(observation, world, seat, &view);
}

void observation_fini(Observation *observation) {
    observed_list_fini(&observation->things);
}

static int compare_id(const void *id, const void *thing) {
    const uint32_t wanted = *(const uint32_t *)id, own = ((const Observed *)thing)->id;
    return (wanted > own) - (wanted < own);
}

const Observed *observation_find(const Observation *observation, uint32_t id) {
    const ObservedList *all = &observation->things;
    return bsearch(&id, all->items, all->count, sizeof *all->items, compare_id);
}

const Observed *observation_hero(const Observation *observation) {
    return observation_find(observation, observation->viewer);
}
