#include "support/scene.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/trig.h"
#include "game/entities/sync_components.h"

SceneTally tally;

static const char extras[] =
    "\n[actor post]\nmove = stand\nturn = 0\nradius = 9\nhealth = 1000\n"
    "[actor fencer]\nlike = post\nreach = 3.3\nblade_width = 5\nrebound = fencer_rebound\n"
    "attack = quick_poke, heavy_poke, unguardable_poke, swipe\n"
    "[animation fencer_rebound]\nframes = 20\n"
    "[animation quick_poke]\nframes = 3\nrange = 0\ncut = 3\n"
    "[animation heavy_poke]\nlike = quick_poke\nblow = heavy\n"
    "[animation unguardable_poke]\nlike = quick_poke\nblow = unguardable\n"
    "[animation swipe]\nlike = quick_poke\nframes = 11\nweapon_from = -75\nweapon_to = 85\n";

PRINTF_LIKE(2, 0)
static void begin_scene(const char *difficulty, const char *format, va_list arguments) {
    char own[4096], text[sizeof own + sizeof extras];
    const int length = vsnprintf(own, sizeof own, format, arguments);
    REQUIRE(length < (int)sizeof own);
    snprintf(text, sizeof text, "%s%s", own, extras);
    // Any rules take the most seats, and only once they are read are the fewest known.
    stage_setup_at(difficulty, text, (Setup){.scale = 1, .seats = MAX_SEATS});
    scene_again((Setup){.seed = 1});
}

void scene(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    begin_scene(DEFAULT_DIFFICULTY, format, arguments);
    va_end(arguments);
}

void scene_at(const char *difficulty, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    begin_scene(difficulty, format, arguments);
    va_end(arguments);
}

void empty_floor(const char *difficulty) {
    scene_at(difficulty, "[game]\nbase = journey\nlast_wave = 0\n[actor hero]\nhealth = 10000\n");
}

void scene_again(Setup setup) {
    const Rules *rules = world->rules;
    Error error;
    setup.scale = int_max(setup.scale, 1);
    setup.seats = int_max(setup.seats, rules->game.seats);
    game_fini(&game);
    if (!game_init(&game, rules, setup, &error))
        ck_abort_msg("%s", error.message);
    tally = (SceneTally){.statuses = 0};
}

void scene_again_with(const char *weapon) {
    scene_again((Setup){.weapons = {section_named("weapon", weapon)}});
}

void start_playing(Entity entity, const char *animation) {
    animator_play(animators_edit(&world->animators, entity), section_named("animation", animation));
    views_edit(&world->views, entity)->weapon_direction =
        radians(animation_named(animation)->weapon_from);
}

void give_status(Entity entity, const char *status) {
    const int id = section_named("status", status);
    StatusSet *set = status_sets_edit(&world->status_sets, entity);
    set->items[set->count++] =
        (ActiveStatus){.giver = NO_ENTITY,
                       .giver_kind = keys_of(entity),
                       .ticks_left = (uint16_t)world->rules->statuses[id].time,
                       .status = (uint8_t)id};
    sync_components(world, entity);
}

bool has_status(Entity entity, const char *status) {
    return keys_of(entity)->derived.statuses >> section_named("status", status) & 1;
}

void step_all(int ticks, TickInput input) {
    for (Error error; ticks > 0; ticks--) {
        const bool was_over = game_is_over(&game);
        if (!game_tick(&game, input, &error))
            ck_abort_msg("%s", error.message);
        if (!was_over)
            deeds_judge(&tally.deeds, world);
        for (size_t i = 0; i < world->game_events.count; i++)
            tally.events[world->game_events.items[i].type]++;
        JOIN (entity, &world->kinds) {
            tally.actors[actor_of(&world->kinds, entity)->derived.base] = true;
            tally.statuses |= actor_of(&world->kinds, entity)->derived.statuses;
        }
    }
}

void step(int ticks, Buttons buttons) {
    step_all(ticks, (TickInput){{buttons}});
}

void step_until(GameEventType type) {
    const int before = tally.events[type];
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND && tally.events[type] == before; tick++)
        step(1, 0);
    if (tally.events[type] == before)
        ck_abort_msg("no event of type %d came", type);
}

void press(Buttons buttons) {
    step(1, buttons);
    while (animators_at(&world->animators, hero)->id != keys_of(hero)->animator.idle &&
           !game_is_over(&game))
        step(1, 0);
}

Entity poke_hero(const char *poke) {
    const Entity fencer = stage_put("fencer", position_of(hero).x + 25, position_of(hero).y);
    start_playing(fencer, poke);
    step(1, 0);
    return fencer;
}

void clear_room(void) {
    world->wave.arrived = world->wave.total;
    world->wave.arriving = 0;
    step(1 + TICKS_PER_SECOND / 2, 0);
    REQUIRE(world->wave.phase == PHASE_CHOICE);
}

bool has_appeared(const char *name) {
    const Rules *rules = world->rules;
    for (int id = 0; id < rules->status_count; id++)
        if (strcmp(rules->statuses[id].name, name) == 0)
            return tally.statuses >> id & 1;
    return tally.actors[section_named("actor", name)];
}

// Both slots are in the first word. An upgrade may have given a component to only one of them.
static void swap_slots(Container *container, uint32_t a, uint32_t b) {
    if (container->count == 0)
        return;
    if ((container->used[0] >> a ^ container->used[0] >> b) & 1)
        container->used[0] ^= UINT64_C(1) << a | UINT64_C(1) << b;
    char *items = container->items, spare[sizeof(Change)];
    const size_t size = container->item_size;
    memcpy(spare, items + a * size, size);
    memmove(items + a * size, items + b * size, size);
    memcpy(items + b * size, spare, size);
}

// At the start of a wave only the Seats refer to the heroes.
void shuffle_heroes(void) {
    Entity *heroes = world->seats.heroes;
    for (int seat = 1; seat < world->seats.count; seat++) {
        const int other = roll_int(0, seat);
        const uint32_t a = heroes[seat].index, b = heroes[other].index;
#define SWAP(Plural, plural, Type) swap_slots(&world->plural.base, a, b);
        COMPONENT_TYPES(SWAP)
        heroes[seat].index = b;
        heroes[other].index = a;
        world->entities.generations.items[b] = heroes[seat].generation;
        world->entities.generations.items[a] = heroes[other].generation;
    }
}

void shuffle_vacant_slots(void) {
    Entities *entities = &world->entities;
    const uint32_t next_generation = entities->next_generation;
    Entity spare[100];
    for (size_t i = 0; i < COUNT_OF(spare); i++)
        spare[i] = entities_create(entities);
    for (size_t i = 0; i < COUNT_OF(spare); i++)
        entities_destroy(entities, spare[i]);
    entities->next_generation = next_generation;
    uint32_t *vacant = entities->vacant.items;
    for (int i = 1; i < (int)entities->vacant.count; i++) {
        const int other = roll_int(0, i);
        const uint32_t slot = vacant[i];
        vacant[i] = vacant[other];
        vacant[other] = slot;
    }
}
