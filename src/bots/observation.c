#include "bots/observation.h"

static const char *prize_name(int prize, const Rules *rules) {
    return prize >= 0 ? rules->upgrades[prize].name : prize == PICKUP_ONWARD ? "onward" : "finish";
}

static void see_actor(Seen *seen, const World *world, Entity entity) {
    const ActorRules *actor = actor_of(&world->kinds, entity);
    const Animator *animator = animators_at(&world->animators, entity);
    const Health *health = healths_find(&world->healths, entity);
    const Shield *shield = shields_find(&world->shields, entity);
    const Dash *dash = dashes_find(&world->dashes, entity);
    seen->type = fighters_has(&world->fighters, entity) ? SEEN_FIGHTER : SEEN_SHOT;
    seen->is_hero = inputs_has(&world->inputs, entity);
    seen->name = seen->is_hero ? "hero" : actor->name;
    seen->body.radius = actor->radius;
    seen->animation = animation_of(animator, world->rules)->name;
    seen->frame = animator->frame;
    seen->health = health ? health->now : 0;
    seen->most_health = health ? health->most : 0;
    seen->reach = views_at(&world->views, entity)->weapon_length;
    seen->shield = shield ? 2 * shield->half_arc : 0;
    seen->is_captain = actor->captain;
    seen->dash_ready = dash && dash->cooldown == 0 && actor->dash != NONE;
    seen->speed = seen->is_hero ? actor->speed : 0;
}

static void see_warning(Seen *seen, const World *world, Entity entity) {
    const Warning *warning = warnings_at(&world->warnings, entity);
    const Hatch *hatch = hatches_find(&world->hatches, entity);
    seen->type = SEEN_WARNING;
    seen->name = hatch ? hatch->actor->name : NULL;
    seen->body.radius = warning->radius;
    seen->shape = (Shape)warning->shape;
    seen->extent = warning->extent;
    seen->ticks_left = lifetimes_at(&world->lifetimes, entity)->ticks_left;
}

static Seen see(const World *world, Entity entity) {
    Seen seen = {.id = entity.generation,
                 .body = {*positions_at(&world->positions, entity), 0},
                 .team = *teams_at(&world->teams, entity),
                 .direction = *directions_at(&world->directions, entity)};
    const Pickup *pickup = pickups_find(&world->pickups, entity);
    if (kinds_has(&world->kinds, entity)) {
        see_actor(&seen, world, entity);
    } else if (warnings_has(&world->warnings, entity)) {
        see_warning(&seen, world, entity);
    } else if (pickup) {
        seen.type = SEEN_PICKUP;
        seen.name = prize_name(pickup->prize, world->rules);
        seen.body.radius = pickup->radius;
    } else {
        seen.type = SEEN_OBSTACLE;
        seen.body.radius = obstacles_at(&world->obstacles, entity)->radius;
    }
    return seen;
}

static bool seen_comes_before(const void *earlier, const void *later) {
    return ((const Seen *)earlier)->id < ((const Seen *)later)->id;
}

static bool sight_take(Sight *sight, const World *world, const Box *view) {
    sight->things.count = 0;
    sight->ground = world->ground;
    JOIN (entity, &world->positions)
        if (!view || box_overlaps(*view, (Circle){*positions_at(&world->positions, entity), 16}) ||
            beacons_has(&world->beacons, entity))
            seen_list_push(&sight->things, see(world, entity));
    seen_list_sort(&sight->things, seen_comes_before);
    return !sight->things.failed;
}

bool sight_take_all(Sight *sight, const World *world) {
    return sight_take(sight, world, NULL);
}

bool sight_take_view(Sight *sight, const World *world) {
    const Position hero = *positions_at(&world->positions, first_hero(&world->inputs));
    const Box view = ground_view(&world->ground, hero, &world->rules->game);
    return sight_take(sight, world, &view);
}

void sight_fini(Sight *sight) {
    seen_list_fini(&sight->things);
}

const Seen *sight_find(const Sight *sight, uint32_t id) {
    size_t low = 0, high = sight->things.count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (sight->things.items[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low < sight->things.count && sight->things.items[low].id == id
               ? &sight->things.items[low]
               : NULL;
}

const Seen *sight_hero(const Sight *sight) {
    for (size_t i = 0; i < sight->things.count; i++)
        if (sight->things.items[i].is_hero)
            return &sight->things.items[i];
    return NULL;
}
