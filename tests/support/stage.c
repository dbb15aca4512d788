#include "support/stage.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/trig.h"
#include "game/entities/spawn.h"
#include "store/rules/copy.h"
#include "store/rules/keys.h"
#include "store/rules/value.h"
#include "support/rules_text.h"

Game game;
World *const world = &game.world;
const Entity hero = {0, 0};

// Still reachable when the test's process ends, so the last game is no leak.
static Rules *rules;

// Many tests start from one text again and again, and to read it takes longer than most of them
// play. Each game gets a copy, since a test may change its rules.
static Rules *copy_of_rules(const char *difficulty, const char *text) {
    static char *last_difficulty, *last_text;
    static Rules *last;
    if (!last || strcmp(difficulty, last_difficulty) != 0 || strcmp(text, last_text) != 0) {
        free(last_difficulty);
        free(last_text);
        rules_free(last);
        last_difficulty = strdup(difficulty);
        last_text = strdup(text);
        last = rules_from_text_at(difficulty, text);
    }
    Rules *copy = rules_copy(last);
    REQUIRE(copy && last_difficulty && last_text);
    return copy;
}

void stage_setup_at(const char *difficulty, const char *text, Setup setup) {
    Rules *next = copy_of_rules(difficulty, text);
    game_fini(&game);
    rules_free(rules);
    rules = next;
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
    const int length = snprintf(text, sizeof text, "[game]\nbase = arena\nlast_wave = 0\n%s", more);
    REQUIRE(length < (int)sizeof text);
    stage_rules(text);
}

Entity stage_put(const char *actor, float x, float y) {
    return spawn_birth(world, &(Birth){.position = {x, y},
                                       .direction = PI,
                                       .team = 1,
                                       .spawn = {.actor = actor_named(actor), .owner = NO_ENTITY}});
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

static Bot bots[MAX_SEATS];

void seat_bot(int seat, BotKind kind) {
    bot_fini(&bots[seat]);
    bots[seat] = (Bot){.kind = kind, .seat = seat};
}

void seat_bots(BotKind kind) {
    for (int seat = 0; seat < MAX_SEATS; seat++)
        seat_bot(seat, kind);
}

TickInput ask_bots(void) {
    TickInput input = {{0}};
    for (int seat = 0; seat < world->seats.count; seat++)
        REQUIRE(bot_play(&bots[seat], world, &input.seats[seat]));
    return input;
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

int section_named(const char *kind, const char *name) {
    SectionKind section = 0;
    while (strcmp(section_names[section], kind) != 0)
        section++;
    int index;
    Error error;
    if (!rules_find_section(world->rules, section, name, &index, &error))
        ck_abort_msg("%s", error.message);
    return index;
}

const ActorRules *actor_named(const char *name) {
    return &world->rules->actors[section_named("actor", name)];
}

const AnimationRules *animation_named(const char *name) {
    return &world->rules->animations[section_named("animation", name)];
}

const ActorRules *keys_of(Entity entity) {
    REQUIRE(is_alive(entity));
    return actor_of(&world->kinds, entity);
}

Entity hero_of(int seat) {
    return world->seats.heroes[seat];
}

void move_to(Entity entity, Vec place) {
    *positions_edit(&world->positions, entity) = place;
    views_edit(&world->views, entity)->position = place;
}

void turn_to(Entity entity, float direction) {
    *directions_edit(&world->directions, entity) = direction;
    views_edit(&world->views, entity)->direction = direction;
}

void set_health(Entity entity, int health) {
    REQUIRE(healths_has(&world->healths, entity));
    healths_edit(&world->healths, entity)->now = health;
}
