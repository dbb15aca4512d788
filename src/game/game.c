#include "game/game.h"

#include <inttypes.h>

#include "game/tick.h"

// The latest wave to start at, in rules whose waves come round again.
enum { MAX_FIRST_WAVE = 1000 };

const char *const outcome_names[] = {"running", "won", "lost", NULL};

static bool check_memory(const Game *game, Error *error) {
    if (!world_ran_out_of_memory(&game->world))
        return true;
    return game->setup.scale == 1
               ? error_out_of_memory(error)
               : error_set(error, "out of memory at --scale %d; try a smaller one",
                           game->setup.scale);
}

static bool check_tick(const Game *game, Error *error) {
    const char *limit = world_passed_limit(&game->world);
    if (limit)
        return error_set(error,
                         "tick %" PRId64
                         " is past the limit on a tick's work: %s; see LIMITS in kirimai-rules(5)",
                         game->ticks, limit);
    return check_memory(game, error);
}

static bool check_setup(const Rules *rules, const Setup *setup, Error *error) {
    const int last = rules_last_wave(rules), seats = setup_seats(setup);
    const int latest = last > 0 && rules->flow.waves_repeat ? MAX_FIRST_WAVE : last;
    if (setup->revision < FIRST_REVISION || setup->revision > LATEST_REVISION)
        return error_set(error,
                         "this game needs revision %d of the simulation, and the latest here is "
                         "%d; upgrade kirimai",
                         setup->revision, LATEST_REVISION);
    if (seats < rules->game.seats || seats > MAX_SEATS)
        return error_set(error, "these rules take from %d to %d seats, not %d", rules->game.seats,
                         MAX_SEATS, seats);
    if (setup->first_wave > latest)
        return last == 0 ? error_set(error, "these rules have no waves, so there is no wave %d",
                                     setup->first_wave)
                         : error_set(error, "there is no wave %d to start at; the latest is %d",
                                     setup->first_wave, latest);
    for (int seat = 0; seat < seats; seat++)
        if (setup->weapons[seat] < 0 || setup->weapons[seat] >= int_max(rules->weapon_count, 1))
            return error_set(error, "seat %d has a weapon that the rules do not", seat + 1);
    return true;
}

bool game_init(Game *game, const Rules *rules, Setup setup, Error *error) {
    if (setup.revision == 0)
        setup.revision = LATEST_REVISION;
    *game = (Game){.setup = setup};
    if (!check_setup(rules, &setup, error))
        return false;
    const int64_t unscaled = rules_most_fighters(rules), counted = unscaled > 0 ? unscaled : 1;
    if (counted * setup.scale > MAX_FIGHTERS)
        return error_set(error,
                         "--scale %d makes %" PRId64 " fighters and the limit is %d; "
                         "the most for these rules is --scale %" PRId64,
                         setup.scale, counted * setup.scale, MAX_FIGHTERS, MAX_FIGHTERS / counted);
    if (!world_init(&game->world, rules))
        return error_out_of_memory(error);
    if (!world_reserve(&game->world, (size_t)(unscaled * setup.scale)))
        return check_memory(game, error);
    const WaveStart start = wave_start_first(rules, setup);
    return game_restore(game, &start, error);
}

void game_fini(Game *game) {
    world_fini(&game->world);
}

bool game_copy(Game *to, const Game *from, Error *error) {
    to->setup = from->setup;
    to->wave_start = from->wave_start;
    to->ticks = from->ticks;
    to->fighter_ticks = from->fighter_ticks;
    return world_copy(&to->world, &from->world) || check_memory(to, error);
}

static bool begin_wave(Game *game, const WaveStart *start, Error *error) {
    game->wave_start = *start;
    game->ticks = start->ticks;
    game->fighter_ticks = start->fighter_ticks;
    wave_start_build(&game->world, start, game->setup);
    return check_memory(game, error);
}

bool game_restore(Game *game, const WaveStart *start, Error *error) {
    game->world.game_events.count = 0;
    variants_clear(&game->world.variants);
    return begin_wave(game, start, error);
}

bool game_tick(Game *game, TickInput input, Error *error) {
    World *world = &game->world;
    if (game_is_over(game))
        return true;
    world_tick(world, &input);
    game->ticks++;
    game->fighter_ticks += world->census.all.fighters;
    if (!check_tick(game, error))
        return false;
    if (game_is_over(game) || world->wave.phase != PHASE_OVER)
        return true;
    // Live play goes through the checkpoint too, so a resumed game cannot differ from it.
    WaveStart next = wave_start_next(world, game->setup);
    next.ticks = game->ticks;
    next.fighter_ticks = game->fighter_ticks;
    game_events_push(&world->game_events, (GameEvent){.type = GAME_EVENT_WAVE,
                                                      .by = NO_ENTITY,
                                                      .to = NO_ENTITY,
                                                      .amount = next.wave});
    return begin_wave(game, &next, error);
}

bool game_is_over(const Game *game) {
    return game->world.verdict.outcome != OUTCOME_RUNNING;
}

Summary game_summary_for(const Game *game, int seat) {
    const World *world = &game->world;
    const Health *health = healths_find(&world->healths, world->seats.heroes[seat]);
    const ActorRules *killer =
        fallen_has(&world->fallen, world->seats.heroes[seat]) ? world->verdict.killers[seat] : NULL;
    const Score *score = &world->scores[seat];
    return (Summary){.outcome = verdict_outcome_for(&world->verdict, seat),
                     .wave = world->wave.number,
                     .ticks = game->ticks,
                     .fighter_ticks = game->fighter_ticks,
                     .score = score->points,
                     .kills = score->kills,
                     .best_streak = score->best_streak,
                     .hits_taken = score->hits_taken,
                     .rounds = score->rounds,
                     .winner = world->verdict.winner,
                     .weapon = rules_weapon(world->rules, game->setup.weapons[seat]),
                     .health = health ? health->now : 0,
                     .killer = killer ? killer->name : NULL,
                     .loadout = world->loadouts[seat]};
}

Summary game_summary(const Game *game) {
    return game_summary_for(game, 0);
}

uint64_t game_hash(const Game *game) {
    const World *world = &game->world;
    uint64_t sum = 0; // which is the same in any order
    JOIN (entity, &world->fighters, &world->positions, &world->directions) {
        const Position position = *positions_at(&world->positions, entity);
        const Health *health = healths_find(&world->healths, entity);
        uint64_t hash = hash_mix_float(hash_mix_float(0, position.x), position.y);
        hash = hash_mix_float(hash, *directions_at(&world->directions, entity));
        sum += hash_mix(hash, health ? (uint64_t)health->now : 0);
    }
    uint64_t hash = hash_mix(sum, (uint64_t)world->wave.number);
    for (int seat = 0; seat < world->seats.count; seat++)
        hash = hash_mix(hash, (uint64_t)world->scores[seat].points);
    return hash;
}
