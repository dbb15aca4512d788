#include "store/profile/witness.h"

#include "ecs/join.h"
#include "store/recording/playback.h"
#include "store/scores/scores.h"

bool recording_earns(const Recording *recording) {
    return header_earns(&recording->header) && recording->rules->game.scored &&
           !rules_are_versus(recording->rules) && recording_scores(recording);
}

// Over half of the ticks from `first` up to the game's. A bot may stand in for the others.
static bool has_steered(const Witness *witness, int64_t first, const Game *game) {
    const Recording *recording = witness->recording;
    SeatHolder person = {.driver = DRIVER_KEYS};
    snprintf(person.player, sizeof person.player, "%s", witness->player);
    return !recording_is_shared(recording) ||
           2 * recording_ticks_held(recording, witness->seat, &person, first, game->ticks) >
               game->ticks - first;
}

static bool is_enemy(const World *world, Entity entity) {
    return *teams_at(&world->teams, entity) != world->seats.team &&
           !inputs_find(&world->inputs, entity);
}

static void note_enemies(Witness *witness, const Game *game) {
    const World *world = &game->world;
    JOIN (entity, &world->fighters, &world->teams, &world->kinds) {
        const int actor =
            actor_original(actor_of(&world->kinds, entity)->derived.base, world->rules);
        if (witness->has_met[actor] || !is_enemy(world, entity) ||
            !has_steered(witness, game->ticks - 1, game))
            continue;
        witness->has_met[actor] = true;
        witness->earned->enemies += profile_add_meeting(
            witness->profile, witness->recording->header.rules, world->rules->actors[actor].name);
    }
}

static void note_upgrade(Witness *witness, int upgrade, const Game *game) {
    if (witness->has_seen[upgrade] || !has_steered(witness, game->ticks - 1, game))
        return;
    witness->has_seen[upgrade] = true;
    witness->earned->upgrades +=
        profile_add_upgrade(witness->profile, witness->recording->header.rules,
                            game->world.rules->upgrades[upgrade].name);
}

static void note_upgrades(Witness *witness, const Game *game) {
    const World *world = &game->world;
    JOIN (entity, &world->pickups) {
        const Pickup *pickup = pickups_at(&world->pickups, entity);
        if (pickup->prize >= 0 && pickup_is_for(pickup, witness->seat))
            note_upgrade(witness, pickup->prize, game);
    }
    for (int upgrade = 0; upgrade < world->rules->upgrade_count; upgrade++)
        if (world->loadouts[witness->seat].times[upgrade] > 0)
            note_upgrade(witness, upgrade, game);
}

// The first tick of the stretch of play that has just brought the deed nearer.
static int64_t start_of(const DeedRules *deed, const Witness *witness, const Game *game) {
    if (deed->within == WITHIN_WIN)
        return 0;
    return deed->within == WITHIN_ROOM
               ? recording_checkpoint(witness->recording, game->ticks - 1)->ticks
               : game->ticks - 1;
}

// Whose doing it was before the witness came, only a replay can tell.
static void begin_judging_late(Witness *witness, const Tally *tally) {
    SeatDeeds *own = &witness->judge.seats[witness->seat];
    witness->judge = tally->deeds;
    memset(own->in_a_row, 0, sizeof own->in_a_row);
    memset(own->best, 0, sizeof own->best);
}

// What a bot adds is taken back, so it neither helps the player to a deed nor uses the deed up.
static void judge_own_play(Witness *witness, const Game *game) {
    const Rules *rules = game->world.rules;
    SeatDeeds *own = &witness->judge.seats[witness->seat];
    const SeatDeeds before = *own;
    deeds_judge(&witness->judge, &game->world);
    for (int id = 0; id < rules->deed_count; id++) {
        if ((own->in_a_row[id] <= before.in_a_row[id] && own->best[id] == before.best[id]) ||
            has_steered(witness, start_of(&rules->deeds[id], witness, game), game))
            continue;
        own->in_a_row[id] = (uint16_t)int_min(own->in_a_row[id], before.in_a_row[id]);
        own->best[id] = before.best[id];
    }
}

// Only in a shared game can a bot have the seat, so a lone one needs no second judge.
static const DeedJudge *judge_tick(Witness *witness, const Game *game, const Tally *tally) {
    if (!recording_is_shared(witness->recording))
        return &tally->deeds;
    if (game->ticks == witness->last_tick + 1)
        judge_own_play(witness, game);
    else
        begin_judging_late(witness, tally);
    witness->last_tick = game->ticks;
    return &witness->judge;
}

static void note_deeds(Witness *witness, const Game *game, const Tally *tally) {
    const Rules *rules = game->world.rules;
    const DeedJudge *judge = judge_tick(witness, game, tally);
    for (int id = 0; id < rules->deed_count; id++) {
        const uint64_t bit = UINT64_C(1) << id;
        if (witness->deeds & bit || !deeds_have(judge, witness->seat, id, rules))
            continue;
        witness->deeds |= bit;
        if (profile_add_deed(witness->profile, witness->recording->header.rules,
                             rules->deeds[id].name))
            witness->earned->deeds |= bit;
    }
}

void witness_tick(Witness *witness, const Game *game, const Tally *tally) {
    witness->ticks++;
    note_enemies(witness, game);
    note_upgrades(witness, game);
    note_deeds(witness, game, tally);
}

// A replay that is not even begun leaves the witness as it was.
static void witness_again(const Game *game, const Tally *tally, void *context) {
    Witness *witness = context;
    if (game->ticks == 1) {
        witness->ticks = witness->last_tick = 0;
        witness->judge = (DeedJudge){0};
    }
    witness_tick(witness, game, tally);
}

bool witness_replay(Witness *witness, Game *game, Tally *tally, int64_t last_tick) {
    return playback_recount(witness->recording, game, tally, last_tick, witness_again, witness);
}

void witness_win(Witness *witness) {
    const RecordingHeader *header = &witness->recording->header;
    const Rules *rules = witness->recording->rules;
    const WeaponRules *weapon = rules_weapon(rules, header->setup.weapons[witness->seat]);
    if (witness->recording->ending.outcome != OUTCOME_WON ||
        !profile_add_win(witness->profile, header->rules, header->difficulty,
                         weapon ? weapon->name : ""))
        return;
    witness->earned->is_first_win = true;
}
