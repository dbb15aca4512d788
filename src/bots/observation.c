#include "bots/observation.h"

#include "base/trig.h"

static void see_actor(Observed *seen, const World *world, Entity entity) {
    const ActorRules *actor = actor_of(&world->kinds, entity);
    const Animator *animator = animators_at(&world->animators, entity);
    const Health *health = healths_find(&world->healths, entity);
    const Dash *dash = dashes_find(&world->dashes, entity);
    seen->type = fighters_has(&world->fighters, entity) ? OBSERVED_FIGHTER : OBSERVED_SHOT;
    seen->is_hero = inputs_has(&world->inputs, entity);
    seen->name = seen->is_hero ? "hero" : actor->name;
    seen->body.radius = actor->body.radius;
    seen->animation = animation_of(animator, world->rules)->name;
    seen->frame = animator->frame;
    seen->health = health ? health->now : 0;
    seen->most_health = health ? health->most : 0;
    seen->reach = views_at(&world->views, entity)->weapon_length;
    seen->shield = shields_has(&world->shields, entity) ? radians(actor->shield.arc) : 0;
    seen->is_captain = actor->fighter.captain;
    seen->dash_ready = dash && dashes_ready(dash, actor) > 0;
    seen->speed = seen->is_hero ? actor->motion.speed : 0;
}

static void see_warning(Observed *seen, const World *world, Entity entity) {
    const Warning *warning = warnings_at(&world->warnings, entity);
    const PendingSpawn *spawn = pending_spawns_find(&world->pending_spawns, entity);
    seen->type = OBSERVED_WARNING;
    seen->name = spawn ? spawn->actor->name : NULL;
    seen->body.radius = warning->radius;
    seen->shape = (Shape)warning->shape;
    seen->extent = warning->extent;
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
        const Pickup *pickup = pickups_at(&world->pickups, entity);
        seen.type = OBSERVED_PICKUP;
        seen.name = pickup_name(pickup, world->rules);
        seen.body.radius = pickup->radius;
    } else if (obstacles_has(&world->obstacles, entity)) {
        seen.type = OBSERVED_OBSTACLE;
        seen.body.radius = obstacles_at(&world->obstacles, entity)->radius;
    } else {
        return;
    }
    observed_list_push(things, seen);
}

static bool has_lower_id(const void *earlier, const void *later) {
    return ((const Observed *)earlier)->id < ((const Observed *)later)->id;
}

static bool take(Observation *observation, const World *world, int seat, const Box *view) {
    const Entity viewer = world->seats.heroes[seat];
    observation->things.count = 0;
    observation->ground = world->ground;
    observation->viewer = viewer.generation;
    JOIN (entity, &world->positions)
        if (!view || box_overlaps(*view, (Circle){*positions_at(&world->positions, entity), 16}) ||
            beacons_has(&world->beacons, entity) || entity_is(entity, viewer))
            observe(&observation->things, world, entity);
    observed_list_sort(&observation->things, has_lower_id);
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
