#include "cli/output/summary.h"

#include <inttypes.h>
#include <stdio.h>

#include "cli/output/json.h"
#include "game/waves/generate.h"
#include "match/record.h"
#include "store/rules/assists.h"

static void print_weapon(const Summary *summary) {
    json_string("weapon", summary->weapon ? summary->weapon->name : NULL);
}

// In the order of the rules, since a Loadout does not remember which came first.
static void print_upgrades(const Loadout *loadout, const Rules *rules) {
    int printed = 0;
    json_print(",\"upgrades\":[");
    for (int upgrade = 0; upgrade < rules->upgrade_count; upgrade++) {
        for (int time = 0; time < loadout->times[upgrade]; time++) {
            json_item(printed++ == 0);
            json_print_string(rules->upgrades[upgrade].name);
        }
    }
    json_print("]");
}

static bool print_stages(const Game *game) {
    const int first = int_max(game->setup.first_wave, 1), last = game->world.wave.number;
    const int count = int_max(last - first + 1, 0);
    const StageRules **stages = calloc((size_t)count + 1, sizeof(const StageRules *));
    if (!stages)
        return false;
    generate_stages(game->world.rules, game->setup.seed, &game->world.wave.itinerary, first, last,
                    stages);
    int printed = 0;
    json_print(",\"stages\":[");
    for (int i = 0; i < count; i++) {
        if (stages[i]) {
            json_item(printed++ == 0);
            json_print_string(stages[i]->name);
        }
    }
    json_print("]");
    free(stages);
    return true;
}

static void print_rooms(const World *world) {
    const Wave *wave = &world->wave;
    json_print(",\"rooms\":[");
    for (int number = wave->first; number <= wave->number; number++) {
        json_item(number == wave->first);
        json_print_string(rules_room_on(world->rules, &wave->itinerary, number)->kind);
    }
    json_print("]");
}

static void print_seats(const Match *match) {
    const World *world = &match->game.world;
    json_print(",\"seats\":[");
    for (int seat = 0; seat < world->seats.count; seat++) {
        const Summary summary = game_summary_for(&match->game, seat);
        json_item(seat == 0);
        json_print("{\"player\":");
        json_print_string(match_holder(match, seat).player);
        print_weapon(&summary);
        json_integer("score", summary.score);
        print_upgrades(&summary.loadout, world->rules);
        if (rules_are_versus(world->rules))
            json_integer("rounds", summary.rounds);
        json_print("}");
    }
    json_print("]");
}

bool print_summary_head(const Match *match, bool is_state) {
    const Game *game = &match->game;
    const Rules *rules = game->world.rules;
    const Summary summary = game_summary(game);
    json_print("{\"rules\":");
    json_print_string(rules->game.name);
    json_integer("seed", game->setup.seed);
    json_integer("ticks", summary.ticks);
    json_string("outcome", outcome_names[summary.outcome]);
    json_integer("wave", summary.wave);
    json_integer("score", summary.score);
    json_integer("fighter_ticks", summary.fighter_ticks);
    printf(",\"hash\":\"%016" PRIx64 "\"", game_hash(game));
    const bool has_builds = rules->weapon_count > 0 || rules->stage_count > 0;
    if (has_builds) {
        print_weapon(&summary);
        if (!print_stages(game))
            return false;
    }
    if (has_builds || is_state)
        print_upgrades(&summary.loadout, rules);
    if (game->world.seats.count > 1)
        print_seats(match);
    if (summary.winner > 0)
        json_integer("winner", summary.winner);
    else if (rules_are_versus(rules))
        json_string("winner", NULL);
    return true;
}

void print_summary_tail(const Match *match) {
    if (match->game.world.rules->flow.doors_choose_rooms)
        print_rooms(&match->game.world);
    if (match->plan.assists)
        json_words("assists", assist_names, (unsigned)match->plan.assists);
}

void print_deeds(const Match *match) {
    const World *world = &match->game.world;
    if (world->rules->deed_count == 0)
        return;
    int printed = 0;
    json_print(",\"deeds\":[");
    for (int seat = 0; seat < world->seats.count; seat++) {
        for (int deed = 0; deed < world->rules->deed_count; deed++) {
            if (!tally_has_deed(&match->tally, seat, deed, world->rules))
                continue;
            json_item(printed++ == 0);
            json_print("{\"name\":");
            json_print_string(world->rules->deeds[deed].name);
            json_integer("seat", seat + 1);
            json_print("}");
        }
    }
    json_print("]");
}
