#include "support/stage.h"

#include <stdio.h>

#include "base/trig.h"
#include "game/entities/spawn.h"
#include "store/rules/value.h"
#include "support/rules_text.h"

Game game;
World *const world = &game.world;
const Entity hero = {0, 0};

// Still reachable when the test's process ends, so the last game is no leak.
static Rules *rules;

void stage_setup_at(const char *difficulty, const char *text, Setup setup) {
    game_fini(&game);
    rules_free(rules);
    rules = rules_from_text_at(difficulty, text);
    Error error;
    ck_assert_msg(game_init(&game, rules, setup, &error), "%s", error.message);
}

void stage_setup(const char *text, Setup setup) {
    stage_setup_at(DEFAULT_DIFFICULTY, text, setup);
}

void stage_rules(const char *text) {
    stage_setup(text, (Setup){.seed = 1, .scale = 1});
}

void stage_arena(const char *more) {
    char text[2048];
    snprintf(text, sizeof text, "[game]\nbase = arena\nlast_wave = 0\n%s", more);
    stage_rules(text);
}

static int index_of(SectionKind kind, const char *name) {
    int index;
    Error error;
    ck_assert_msg(rules_find_section(rules, kind, name, &index, &error), "%s", error.message);
    return index;
}

void stage_upgrade(const char *name) {
    stage_arena("");
    WaveStart start = game.wave_start;
    start.seats[0].loadout.times[index_of(SECTION_UPGRADE, name)] = 1;
    start.seats[0].health = 1000;
    Error error;
    ck_assert(game_restore(&game, &start, &error));
}

static Entity put(const ActorRules *actor, float x, float y) {
    return spawn_birth(world, &(Birth){.position = {x, y},
                                       .direction = PI,
                                       .team = 1,
                                       .spawn = {.actor = actor, .owner = NO_ENTITY}});
}

Entity stage_put(const char *actor, float x, float y) {
    return put(&rules->actors[index_of(SECTION_ACTOR, actor)], x, y);
}

Entity stage_put_dummy(const char *actor, float x, float y) {
    const Entity dummy = stage_put(actor, x, y);
    container_remove(&world->tactics.base, dummy);
    container_remove(&world->body_weapons.base, dummy);
    targets_edit(&world->targets, dummy)->pace = 0;
    return dummy;
}

void run(int ticks, Buttons buttons) {
    Error error;
    for (int tick = 0; tick < ticks; tick++)
        REQUIRE(game_tick(&game, (TickInput){{buttons}}, &error));
}

void run_bot(Bot *bot, int ticks) {
    for (Buttons buttons; ticks > 0 && !game_is_over(&game); ticks--) {
        REQUIRE(bot_play(bot, world, &buttons));
        run(1, buttons);
    }
}

void run_until_playing(Entity entity, const char *animation, Buttons buttons) {
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND && strcmp(playing(entity), animation) != 0;
         tick++)
        run(1, buttons);
    ck_assert_str_eq(playing(entity), animation);
}

void swing(void) {
    run(1, BUTTON_ATTACK);
    run(11, 0);
}

bool is_alive(Entity entity) {
    return entities_hold(&world->entities, entity);
}

Position position_of(Entity entity) {
    REQUIRE(is_alive(entity));
    return *positions_at(&world->positions, entity);
}

int health_of(Entity entity) {
    REQUIRE(healths_has(&world->healths, entity));
    return healths_at(&world->healths, entity)->now;
}

int health_lost(Entity entity) {
    const int now = health_of(entity);
    return healths_at(&world->healths, entity)->most - now;
}

const char *playing(Entity entity) {
    REQUIRE(is_alive(entity));
    return animation_of(animators_at(&world->animators, entity), rules)->name;
}

int count_of(const char *actor) {
    int count = 0;
    JOIN (entity, &world->kinds)
        count += strcmp(actor_of(&world->kinds, entity)->name, actor) == 0;
    return count;
}

Entity first_of(const char *actor) {
    Entity first = NO_ENTITY;
    JOIN (entity, &world->kinds)
        if (strcmp(actor_of(&world->kinds, entity)->name, actor) == 0 &&
            entity_is_older(entity, first))
            first = entity;
    return first;
}

const Warning *warning_of(Entity owner) {
    JOIN (entity, &world->warnings)
        if (entity_is(warnings_at(&world->warnings, entity)->owner, owner))
            return warnings_at(&world->warnings, entity);
    return NULL;
}
