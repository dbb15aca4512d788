#include "game/spawn.h"

static Entity spawn_at(World *world, Position position, Direction direction, Team team) {
    if (entities_count(&world->entities) >= MAX_ENTITIES)
        return NO_ENTITY;
    const Entity entity = entities_create(&world->entities);
    positions_add(&world->positions, entity, position);
    directions_add(&world->directions, entity, direction);
    teams_add(&world->teams, entity, team);
    return entity;
}

static int scaled_health(int health, float factor) {
    return health == 0 ? 0 : int_max(1, float_round((float)health * factor));
}

int hero_most_health(const ActorRules *hero, const DifficultyRules *difficulty) {
    return scaled_health(hero->health.most, difficulty->hero_health);
}

static void add_looks(World *world, Entity entity, const Birth *birth) {
    const ActorRules *actor = birth->spawn.actor;
    Animator animator = animator_idle(&world->derived->poses.clips);
    animator_play(&animator, actor->animator.idle);
    animators_add(&world->animators, entity, animator);
    views_add(&world->views, entity,
              (CharacterView){.position = birth->position,
                              .direction = birth->direction,
                              .radius = actor->body.radius,
                              .radius_scale = 1,
                              .weapon_length = actor->sword.reach * actor->body.radius,
                              .colour = (uint8_t)actor->look.colour,
                              .glyph = actor->look.glyph});
}

static void add_weapons(World *world, Entity entity, const ActorRules *actor) {
    bool plays[MAX_ANIMATIONS] = {false}, cuts = false, touches = actor->touch.damage > 0;
    actor_find_animations(actor, world->rules, plays);
    for (int id = 0; id < world->rules->animation_count; id++) {
        cuts |= plays[id] && world->rules->animations[id].cut > 0;
        touches |= plays[id] && world->rules->animations[id].touch > 0;
    }
    if (cuts)
        swords_add(&world->swords, entity, (SwordCollider){.active = false});
    if (touches)
        body_weapons_add(&world->body_weapons, entity, (BodyWeaponCollider){.active = false});
}

static void add_body(World *world, Entity entity, const ActorRules *actor, int health) {
    const bool is_shot = actor->type == TYPE_SHOT;
    if (!is_shot || actor->shot.deflectable)
        bodies_add(&world->bodies, entity, (BodyDefenseCollider){.hit = false});
    // A blast stands still, and may well reach past a wall.
    if (!is_shot || actor->motion.kind != MOVE_STAND)
        collisions_add(&world->collisions, entity, (Collision){.touched = false});
    if (is_shot)
        return;
    if (actor->body.weight > 0)
        knockbacks_add(&world->knockbacks, entity, (Knockback){vec(0, 0)});
    if (health > 0)
        healths_add(&world->healths, entity, (Health){.now = health, .most = health});
    if (actor->shield.arc > 0)
        shields_add(&world->shields, entity, true);
}

// What every actor has, whoever steers it.
static Entity spawn_body(World *world, const Birth *birth, int health) {
    const ActorRules *actor = birth->spawn.actor;
    const Entity entity = spawn_at(world, birth->position, birth->direction, birth->team);
    kinds_add(&world->kinds, entity, (Kind){actor});
    velocities_add(&world->velocities, entity, vec(0, 0));
    if (actor->type == TYPE_SHOT)
        shots_add(&world->shots, entity, (Shot){birth->spawn.owner});
    else
        fighters_add(&world->fighters, entity, true);
    if (actor->fighter.beacon || actor->fighter.captain)
        beacons_add(&world->beacons, entity, true);
    if (actor->life.ticks > 0)
        lifetimes_add(&world->lifetimes, entity, (Lifetime){actor->life.ticks});
    add_looks(world, entity, birth);
    add_weapons(world, entity, actor);
    add_body(world, entity, actor, health);
    return entity;
}

Entity spawn_hero(World *world, int seat, Position position, Direction direction) {
    const Rules *rules = world->rules;
    const ActorRules *actor = derived_actor(
        world->derived, &(VariantKey){&rules->actors[rules->game.hero], world->loadouts[seat]});
    const Birth birth = {.position = position,
                         .direction = direction,
                         .team = (Team)actor->team,
                         .spawn = {actor, NO_ENTITY}};
    const Entity hero = spawn_body(world, &birth, hero_most_health(actor, &world->difficulty));
    inputs_add(&world->inputs, hero, (Input){.seat = seat});
    combos_add(&world->combos, hero, (Combo){0});
    dashes_add(&world->dashes, hero, (Dash){0});
    return hero;
}

static void add_mind(World *world, Entity entity, const ActorRules *actor,
                     const DifficultyRules *difficulty) {
    const float pace = actor->motion.kind == MOVE_STAND ? 0 : difficulty->enemy_speed;
    if (actor->motion.kind == MOVE_FLY ||
        (actor->motion.kind == MOVE_STAND && actor->type == TYPE_SHOT)) {
        flights_add(&world->flights, entity, (Flight){pace});
        return;
    }
    // Those born together must not all think, circle and strike in step.
    const uint64_t temper = dice_roll_for(&world->dice, ROLL_TEMPER, entity);
    const uint32_t first_thought = random_below(temper, (uint32_t)actor->target.rethink);
    targets_add(&world->targets, entity,
                (MoveTarget){.entity = NO_ENTITY,
                             .pace = pace,
                             .ticks_to_rethink = (uint16_t)first_thought});
    if (actor->spacing.distance > 0)
        spacings_add(&world->spacings, entity, (Spacing){temper & 1 ? 1.0F : -1.0F});
    if (actor->attack.phases[0].count > 0) {
        Tactic tactic = {.patience = difficulty->enemy_cooldown};
        const uint32_t cooldown = (uint32_t)tactic_cooldown(&tactic, actor);
        tactic.ticks_left = (uint16_t)random_below(temper << 16, cooldown + 1);
        tactics_add(&world->tactics, entity, tactic);
    }
}

static Entity spawn_actor(World *world, const Birth *birth) {
    static const DifficultyRules even = {.enemy_health = 1, .enemy_speed = 1, .enemy_cooldown = 1};
    const ActorRules *actor = birth->spawn.actor;
    // A shot keeps its speed, which its warning was drawn for.
    const bool is_enemy = birth->team != world->seats.team && actor->type == TYPE_FIGHTER;
    const DifficultyRules *difficulty = is_enemy ? &world->difficulty : &even;
    const Entity entity =
        spawn_body(world, birth, scaled_health(actor->health.most, difficulty->enemy_health));
    add_mind(world, entity, actor, difficulty);
    return entity;
}

static Entity spawn_warning(World *world, const Birth *birth, Warning warning) {
    const Entity entity = spawn_at(world, birth->position, birth->direction, birth->team);
    warnings_add(&world->warnings, entity, warning);
    lifetimes_add(&world->lifetimes, entity, (Lifetime){warning.ticks});
    return entity;
}

static Entity spawn_pending(World *world, const Birth *birth) {
    const ActorRules *actor = birth->spawn.actor;
    const Warning warning = {.owner = NO_ENTITY,
                             .radius = actor->body.radius,
                             .ticks = (uint16_t)actor->life.announce,
                             .shape = actor->type == TYPE_SHOT ? SHAPE_RING : SHAPE_SPAWN};
    const Entity entity = spawn_warning(world, birth, warning);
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

Entity spawn_birth(World *world, const Birth *birth) {
    if (birth->kind == BIRTH_WARNING)
        return spawn_warning(world, birth, birth->warning);
    if (birth->kind == BIRTH_PICKUP)
        return spawn_pickup(world, birth);
    if (birth->kind == BIRTH_ANNOUNCED && birth->spawn.actor->life.announce > 0)
        return spawn_pending(world, birth);
    return spawn_actor(world, birth);
}
