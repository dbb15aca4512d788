#include "game/entities/sync_components.h"

// Adds the component, with that value, if it is wanted and missing, and removes it if it is not.
#define SYNC(plural, wanted, ...)                                                                  \
    do {                                                                                           \
        if (!(wanted))                                                                             \
            container_remove(&world->plural.base, entity);                                         \
        else if (!plural##_has(&world->plural, entity))                                            \
            plural##_add(&world->plural, entity, __VA_ARGS__);                                     \
    } while (0)

static int scaled_health(int health, float factor) {
    return health == 0 ? 0 : int_max(1, float_round((float)health * factor));
}

int hero_most_health(const ActorRules *hero, const DifficultyRules *difficulty) {
    return scaled_health(hero->health.most, difficulty->hero_health);
}

VariantKey hero_variant(const Rules *rules, int weapon, const Loadout *loadout) {
    return (VariantKey){.base = &rules->actors[rules->game.hero],
                        .weapon = rules_weapon(rules, weapon),
                        .loadout = *loadout};
}

static bool is_enemy_fighter(const World *world, Entity entity, const ActorRules *actor) {
    return actor->type == TYPE_FIGHTER && *teams_at(&world->teams, entity) != world->seats.team;
}

// The factor by which more seats make a boss's health and posture larger.
static float growth_with_seats(const World *world, Entity entity, const ActorRules *actor) {
    return actor->fighter.boss && is_enemy_fighter(world, entity, actor)
               ? 1 + world->rules->game.seat_health * (float)(world->seats.count - 1)
               : 1;
}

// The difficulty is for enemy fighters alone. A shot keeps the speed that its warning was drawn
// for.
static DifficultyRules difficulty_for(const World *world, Entity entity, const ActorRules *actor) {
    if (!is_enemy_fighter(world, entity, actor))
        return (DifficultyRules){.enemy_health = 1, .enemy_speed = 1, .enemy_cooldown = 1};
    DifficultyRules difficulty = world->difficulty;
    difficulty.enemy_health *= growth_with_seats(world, entity, actor);
    return difficulty;
}

static void sync_looks(World *world, Entity entity, const ActorRules *actor) {
    Animator animator = animator_idle(&world->poses->clips);
    const int entrance = actor->animator.entrance;
    animator_play(&animator, entrance != NONE ? entrance : actor->animator.idle);
    SYNC(animators, true, animator);
    SYNC(views, true,
         (CharacterView){.position = *positions_at(&world->positions, entity),
                         .direction = *directions_at(&world->directions, entity),
                         .radius_scale = 1,
                         .weapon_scale = 1});
    if (!views_has(&world->views, entity))
        return;
    CharacterView *view = views_edit(&world->views, entity);
    view->radius = actor->body.radius;
    view->weapon_length = actor_blade_length(actor);
    view->colour = (uint8_t)actor->look.colour;
    view->glyph = actor->look.glyph;
}

// Health that a change of keys adds comes full.
static void sync_health(World *world, Entity entity, int most) {
    SYNC(healths, most > 0, (Health){.now = most, .most = most});
    if (!healths_has(&world->healths, entity))
        return;
    Health *health = healths_edit(&world->healths, entity);
    if (health->now > 0)
        health->now = int_min(health->now + int_max(most - health->most, 0), most);
    health->was_healed |= most > health->most;
    health->most = most;
}

// A change of keys leaves it as full as it was, so that the change alone never breaks it.
static void sync_posture(World *world, Entity entity, const ActorRules *actor, bool is_wanted) {
    const int most = scaled_health(actor->posture.most, growth_with_seats(world, entity, actor));
    SYNC(postures, is_wanted && most > 0 && actor->animator.broken != NONE,
         (Posture){.most = most, .by = NO_ENTITY});
    if (!postures_has(&world->postures, entity))
        return;
    Posture *posture = postures_edit(&world->postures, entity);
    if (posture->most != most)
        posture->now = posture->now / (float)posture->most * (float)most;
    posture->most = most;
}

static void sync_body(World *world, Entity entity, const ActorRules *actor, int health) {
    const bool is_fighter = actor->type == TYPE_FIGHTER, is_shot = actor->type == TYPE_SHOT;
    const bool is_prop = actor->type == TYPE_PROP, stands = !fallen_has(&world->fallen, entity);
    SYNC(fighters, is_fighter, true);
    SYNC(props, is_prop, true);
    SYNC(collectables, actor->type == TYPE_PICKUP, true);
    SYNC(beacons, stands && (actor->fighter.beacon || actor->fighter.captain), true);
    SYNC(lifetimes, actor->life.ticks > 0, (Lifetime){actor->life.ticks});
    SYNC(velocities, stands && (is_fighter || is_shot), vec(0, 0));
    // A blast stands still, and may well reach past a wall.
    SYNC(collisions, (is_fighter && stands) || actor_is_flying_shot(actor),
         (Collision){.touched = false});
    SYNC(knockbacks, is_fighter && actor->body.weight > 0, (Knockback){.by = NO_ENTITY});
    SYNC(bodies,
         (is_fighter && stands) || (is_shot && actor->shot.deflectable) ||
             (is_prop && health > 0) || actor_is_solid_prop(actor),
         (BodyDefenseCollider){.hit = false});
    // Where the fallen are not disarmed, they keep their swords.
    SYNC(swords, actor->derived.cuts && (stands || !world->disarmed),
         (SwordCollider){.active = false});
    SYNC(body_weapons, stands && (actor->derived.touches || actor->touch.damage > 0),
         (BodyWeaponCollider){.active = false});
    SYNC(shields, is_fighter && actor->shield.arc > 0, true);
    sync_health(world, entity, is_fighter || is_prop ? health : 0);
    sync_posture(world, entity, actor, is_fighter && stands && health > 0);
}

static Tactic first_tactic(const ActorRules *actor, float patience, uint64_t temper) {
    Tactic tactic = {.patience = patience};
    tactic.ticks_left =
        (uint16_t)random_below(temper << 16, (uint32_t)tactic_cooldown(&tactic, actor) + 1);
    return tactic;
}

// Heroes who fight each other have no common enemy to take turns.
static bool takes_turns(const World *world, Entity entity, const ActorRules *actor) {
    const Rules *rules = world->rules;
    if ((wave_tokens(&world->wave, rules) == 0 && rules->game.blow_gap == 0) ||
        !rules->flow.heroes_share_team || *teams_at(&world->teams, entity) == world->seats.team)
        return false;
    bool harms = actor->touch.damage > 0;
    for (int phase = 0; phase < MAX_PHASES; phase++)
        harms |= blows_longest_range(&actor->attack.phases[phase], rules) > 0;
    return harms && actor->type == TYPE_FIGHTER;
}

// The components that steer an actor in place of a seat.
static void sync_mind(World *world, Entity entity, const ActorRules *actor,
                      const DifficultyRules *difficulty) {
    const Move move = (Move)actor->motion.kind;
    const bool moves = actor->type == TYPE_FIGHTER || actor->type == TYPE_SHOT;
    const bool flies =
        moves && (move == MOVE_FLY || (move == MOVE_STAND && actor->type == TYPE_SHOT));
    const bool thinks = moves && !flies;
    const float pace = move == MOVE_STAND ? 0 : difficulty->enemy_speed;
    // Those born together must not all think, circle and strike in step.
    const uint64_t temper = dice_roll_for(&world->dice, ROLL_TEMPER, entity);
    SYNC(flights, flies, (Flight){pace});
    SYNC(targets, thinks,
         (MoveTarget){.entity = NO_ENTITY,
                      .ticks_to_rethink =
                          (uint16_t)random_below(temper, (uint32_t)actor->target.rethink)});
    SYNC(routes, thinks && world->ground.stage && actor->type == TYPE_FIGHTER,
         (Route){.is_straight = true});
    SYNC(spacings, thinks && actor->spacing.distance > 0, (Spacing){temper & 1 ? 1 : -1});
    SYNC(tactics, thinks && actor->attack.phases[0].count > 0,
         first_tactic(actor, difficulty->enemy_cooldown, temper));
    SYNC(claims, thinks && takes_turns(world, entity, actor), (Claim){.seat = NO_SEAT});
    if (targets_has(&world->targets, entity))
        targets_edit(&world->targets, entity)->pace = pace;
}

// This is all that makes a hero, an arrow or a barrel differ: which components it is given.
static void sync_all(World *world, Entity entity, const ActorRules *base) {
    const Input *input = inputs_find(&world->inputs, entity);
    VariantKey key = input ? hero_variant(world->rules, world->seats.weapons[input->seat],
                                          &world->loadouts[input->seat])
                           : (VariantKey){.base = base};
    key.statuses = status_set_mask(status_sets_find(&world->status_sets, entity));
    const ActorRules *actor =
        input || key.statuses ? variants_get(&world->variants, &key, world->rules) : base;
    kinds_add(&world->kinds, entity, (Kind){actor});
    sync_looks(world, entity, actor);
    if (input) {
        sync_body(world, entity, actor, hero_most_health(actor, &world->difficulty));
        SYNC(combos, true, (Combo){0});
        SYNC(dashes, true, (Dash){0});
    } else {
        const DifficultyRules difficulty = difficulty_for(world, entity, actor);
        sync_body(world, entity, actor, scaled_health(actor->health.most, difficulty.enemy_health));
        sync_mind(world, entity, actor, &difficulty);
    }
}

void sync_components_at_birth(World *world, Entity entity, const ActorRules *base,
                              StatusMask statuses) {
    const Rules *rules = world->rules;
    if (!entities_hold(&world->entities, entity) || world_ran_out_of_memory(world))
        return;
    if (rules->status_count > 0 && base->type == TYPE_FIGHTER) {
        StatusSet set = {0};
        for (int status = 0; status < rules->status_count && set.count < MAX_ACTIVE_STATUSES;
             status++)
            if (statuses >> status & 1)
                set.items[set.count++] =
                    (ActiveStatus){.giver = NO_ENTITY,
                                   .giver_kind = base,
                                   .ticks_left = (uint16_t)rules->statuses[status].time,
                                   .status = (uint8_t)status};
        status_sets_add(&world->status_sets, entity, set);
    }
    sync_all(world, entity, base);
}

void sync_components(World *world, Entity entity) {
    const Kind *kind = kinds_find(&world->kinds, entity);
    if (!kind)
        return;
    const int old_idle = kind->actor->animator.idle;
    sync_all(world, entity, &world->rules->actors[kind->actor->derived.base]);
    // An idle animation loops, so nothing else would ever end the old one.
    const int idle = actor_of(&world->kinds, entity)->animator.idle;
    if (idle != old_idle && animators_at(&world->animators, entity)->id == old_idle)
        animator_play(animators_edit(&world->animators, entity), idle);
}
