#include "bots/observation.h"

static const char *prize_name(int prize, const Rules *rules) {
    return prize >= 0 ? rules->upgrades[prize].name : prize == PICKUP_ONWARD ? "onward" : "finish";
}

static void see_actor(Observed *seen, const World *world, Entity entity) {
    const ActorRules *actor = actor_of(&world->kinds, entity);
    const Animator *animator = animators_at(&world->animators, entity);
    const Health *health = healths_find(&world->healths, entity);
    const Shield *shield = shields_find(&world->shields, entity);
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
    seen->shield = shield ? 2 * shield->half_arc : 0;
    seen->is_captain = actor->fighter.captain;
    seen->dash_ready = dash && dash->cooldown == 0 && actor->dash.animation != NONE;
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

static Observed see(const World *world, Entity entity) {
    Observed seen = {.id = entity.generation,
                     .body = {*positions_at(&world->positions, entity), 0},
                     .team = *teams_at(&world->teams, entity),
                     .direction = *directions_at(&world->directions, entity)};
    const Pickup *pickup = pickups_find(&world->pickups, entity);
    if (kinds_has(&world->kinds, entity)) {
        see_actor(&seen, world, entity);
    } else if (warnings_has(&world->warnings, entity)) {
        see_warning(&seen, world, entity);
    } else if (pickup) {
        seen.type = OBSERVED_PICKUP;
        seen.name = prize_name(pickup->prize, world->rules);
        seen.body.radius = pickup->radius;
    } else {
        seen.type = OBSERVED_OBSTACLE;
        seen.body.radius = obstacles_at(&world->obstacles, entity)->radius;
    }
    return seen;
}

static bool seen_comes_before(const void *earlier, const void *later) {
    return ((const Observed *)earlier)->id < ((const Observed *)later)->id;
}

static bool observation_take(Observation *observation, const World *world, const Box *view) {
    observation->things.count = 0;
    observation->ground = world->ground;
    JOIN (entity, &world->positions)
        if (!view || box_overlaps(*view, (Circle){*positions_at(&world->positions, entity), 16}) ||
            beacons_has(&world->beacons, entity))
            observed_list_push(&observation->things, see(world, entity));
    observed_list_sort(&observation->things, seen_comes_before);
    return !observation->things.failed;
}

bool observation_take_all(Observation *observation, const World *world) {
    return observation_take(observation, world, NULL);
}

bool observation_take_view(Observation *observation, const World *world) {
    const Position hero = *positions_at(&world->positions, first_hero(&world->inputs));
    const Box view = ground_view(&world->ground, hero, &world->rules->game);
    return observation_take(observation, world, &view);
}

void observation_fini(Observation *observation) {
    observed_list_fini(&observation->things);
}

const Observed *observation_find(const Observation *observation, uint32_t id) {
    size_t low = 0, high = observation->things.count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (observation->things.items[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low < observation->things.count && observation->things.items[low].id == id
               ? &observation->things.items[low]
               : NULL;
}

const Observed *observation_hero(const Observation *observation) {
    for (size_t i = 0; i < observation->things.count; i++)
        if (observation->things.items[i].is_hero)
            return &observation->things.items[i];
    return NULL;
}
