#include "game/entities/spawn.h"

#include "game/entities/sync_components.h"
#include "game/space/terrain.h"

static Entity spawn_at(World *world, Position position, Direction direction, Team team) {
    if (entities_count(&world->entities) >= MAX_ENTITIES)
        return NO_ENTITY;
    const Entity entity = entities_create(&world->entities);
    positions_add(&world->positions, entity, position);
    directions_add(&world->directions, entity, direction);
    teams_add(&world->teams, entity, team);
    return entity;
}

Entity spawn_hero(World *world, int seat, Position position, Direction direction) {
    const Rules *rules = world->rules;
    const Team team = (Team)(world->seats.team + (rules->flow.heroes_share_team ? 0 : seat));
    const Entity hero = spawn_at(world, position, direction, team);
    inputs_add(&world->inputs, hero, (Input){.seat = seat});
    origins_add(&world->origins, hero, (Origin){.seat = (uint8_t)(seat + 1)});
    sync_components_at_birth(world, hero, &rules->actors[rules->game.hero], 0);
    return hero;
}

// Only a shot may begin in a wall or over a drop. A fighter that is announced keeps off the ground
// that goes next, since that may start to warn before it comes.
static Position footing(const World *world, const Birth *birth) {
    const ActorRules *actor = birth->spawn.actor;
    const Ground *ground = &world->ground;
    if (actor->type == TYPE_SHOT)
        return birth->position;
    return actor->type == TYPE_FIGHTER &&
                   (birth->kind == BIRTH_ANNOUNCED || ground_is_warning(ground))
               ? terrain_nearest_safe(ground, (Circle){birth->position, actor->body.radius})
               : terrain_nearest_floor(ground, birth->position);
}

static int announce_of(const Birth *birth) {
    return birth->announce > 0 ? birth->announce : birth->spawn.actor->life.announce;
}

static Entity spawn_actor(World *world, const Birth *birth) {
    const ActorRules *actor = birth->spawn.actor;
    const Entity entity = spawn_at(world, footing(world, birth), birth->direction, birth->team);
    if (actor->type == TYPE_SHOT)
        shots_add(&world->shots, entity, (Shot){birth->spawn.owner});
    sync_components_at_birth(world, entity, actor, birth->spawn.statuses);
    return entity;
}

static Entity spawn_warning(World *world, const Birth *birth, Position position, Warning warning) {
    const Entity entity = spawn_at(world, position, birth->direction, birth->team);
    warnings_add(&world->warnings, entity, warning);
    lifetimes_add(&world->lifetimes, entity, (Lifetime){warning.ticks});
    return entity;
}

static Entity spawn_pending(World *world, const Birth *birth) {
    const ActorRules *actor = birth->spawn.actor;
    const Warning warning = {.owner = NO_ENTITY,
                             .radius = actor->body.radius,
                             .ticks = (uint16_t)announce_of(birth),
                             .shape = actor->type == TYPE_SHOT ? SHAPE_RING : SHAPE_SPAWN,
                             .blow = (uint8_t)actor->touch.blow};
    const Entity entity = spawn_warning(world, birth, footing(world, birth), warning);
    pending_spawns_add(&world->pending_spawns, entity, birth->spawn);
    return entity;
}

static Entity spawn_pickup(World *world, const Birth *birth) {
    const Entity entity = spawn_at(world, birth->position, 0, NO_TEAM);
    pickups_add(&world->pickups, entity, birth->pickup);
    return entity;
}

Entity spawn_obstacle(World *world, Circle circle) {
    const Entity entity = spawn_at(world, circle.centre, 0, NO_TEAM);
    obstacles_add(&world->obstacles, entity, (Obstacle){circle.radius});
    return entity;
}

static Entity spawn_of_kind(World *world, const Birth *birth) {
    if (birth->kind == BIRTH_WARNING)
        return spawn_warning(world, birth, birth->position, birth->warning);
    if (birth->kind == BIRTH_PICKUP)
        return spawn_pickup(world, birth);
    if (birth->kind == BIRTH_ANNOUNCED && announce_of(birth) > 0)
        return spawn_pending(world, birth);
    return spawn_actor(world, birth);
}

Entity spawn_birth(World *world, const Birth *birth) {
    const Entity entity = spawn_of_kind(world, birth);
    if (birth->origin.seat > 0 || birth->origin.maker != NONE || birth->origin.is_endless ||
        birth->origin.marked != NONE)
        origins_add(&world->origins, entity, birth->origin);
    return entity;
}
