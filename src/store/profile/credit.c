#include "store/profile/credit.h"

#include "base/text.h"
#include "ecs/join.h"
#include "store/profile/history_writer.h"

// What a score does not tell of a run.
typedef struct {
    char build[HISTORY_LIST_SIZE], outlived[HISTORY_LIST_SIZE], deeds[HISTORY_LIST_SIZE];
    char enemies[HISTORY_ENEMIES_SIZE];
} Details;

static void list_build(char *list, size_t size, const Loadout *loadout, const Rules *rules) {
    for (int id = 0; id < rules->upgrade_count; id++) {
        char item[sizeof "255 " + NAME_SIZE];
        if (loadout->times[id] > 1)
            snprintf(item, sizeof item, "%d %s", loadout->times[id], rules->upgrades[id].name);
        if (loadout->times[id] > 0)
            text_add_item(list, size, ", ",
                          loadout->times[id] > 1 ? item : rules->upgrades[id].name);
    }
}

static bool is_standing(int actor, const World *world) {
    bool found = false;
    JOIN (entity, &world->fighters, &world->kinds)
        found |=
            actor_original(actor_of(&world->kinds, entity)->derived.base, world->rules) == actor;
    return found;
}

static void list_enemies(Details *details, const Witness *witness, const Game *end,
                         const Tally *tally, int killer) {
    const Rules *rules = witness->recording->rules;
    for (int id = NONE + 1; id < rules->actor_count; id++) {
        const EnemyCounts counts = tally_against(tally, witness->seat, id);
        EnemyRecord record = {.felled = counts.felled,
                              .fell_to = id == killer,
                              .parried = counts.parried,
                              .damage = counts.damage};
        memcpy(record.name, rules->actors[id].name, sizeof record.name);
        if (counts.met == 0 && id != killer)
            continue;
        profile_add_meeting(witness->profile, witness->recording->header.rules, record.name);
        meeting_add(details->enemies, sizeof details->enemies, &record);
        if (counts.felled == 0 && end && end->world.verdict.outcome == OUTCOME_LOST &&
            !is_standing(id, &end->world))
            text_add_item(details->outlived, sizeof details->outlived, ", ", record.name);
    }
}

// `end` is the game at its end, or NULL if it could not be played so far.
static void describe(PastRun *run, Details *details, const Witness *witness, const Game *end,
                     const Tally *tally) {
    const Recording *recording = witness->recording;
    const Rules *rules = recording->rules;
    const int seat = witness->seat;
    const WaveStart *last = recording_checkpoint(recording, recording_length(recording));
    const Summary summary =
        end ? game_summary_for(end, seat) : (Summary){.loadout = last->seats[seat].loadout};
    const bool has_fallen = summary.killer && run->outcome == OUTCOME_LOST;
    const int killer = has_fallen ? wound_enemy(tally->seats[seat].last_wound, rules) : NONE;
    if (has_fallen)
        text_copy_printable(run->killer, sizeof run->killer,
                            killer != NONE ? rules->actors[killer].name : summary.killer);
    *details = (Details){0};
    list_build(details->build, sizeof details->build, &summary.loadout, rules);
    list_enemies(details, witness, end, tally, killer);
    for (int id = 0; id < rules->deed_count; id++)
        if (witness->deeds >> id & 1)
            text_add_item(details->deeds, sizeof details->deeds, ", ", rules->deeds[id].name);
    run->build = details->build;
    run->enemies = details->enemies;
    run->outlived = details->outlived;
    run->deeds = details->deeds;
}

// Neither file waits for the other.
static bool save(Credit *credit, const Player *player, const PastRun *run, Profile *profile) {
    Error of_history, of_profile;
    profile_note_progress(profile, run->wave > 1, run->outcome);
    const bool is_in_history = history_update(player, run, profile, &credit->damage, &of_history);
    const bool is_in_profile = profile_save(profile, player, &of_profile);
    credit->failure = !is_in_history ? of_history : !is_in_profile ? of_profile : (Error){0};
    return is_in_history && is_in_profile;
}

static bool credit_from_replay(Credit *credit, const Player *player, const Recording *recording,
                               PastRun run, int seat, const char *name) {
    Profile profile = {0};
    Witness witness = {&profile, &(Earned){0}, recording, name, .seat = seat};
    Game game = {0};
    Tally tally = {0};
    Details details;
    Error told_elsewhere;
    profile_load(&profile, player, &told_elsewhere);
    const bool is_whole = witness_replay(&witness, &game, &tally, recording->ending.ticks);
    describe(&run, &details, &witness, is_whole ? &game : NULL, &tally);
    game_fini(&game);
    const bool saved = save(credit, player, &run, &profile);
    profile_fini(&profile);
    return saved;
}

bool credit_run(Credit *credit, const Player *player, const Recording *recording,
                const ScoreEntry *score) {
    const int seat = recording_earns(recording) ? score_seat_of(score, player) : NO_SEAT;
    if (seat == NO_SEAT)
        return true;
    PastRun run = past_run_of(score, seat);
    if (!credit->witness || credit->witness->seat != seat)
        return credit_from_replay(credit, player, recording, run, seat,
                                  score_seat(score, seat).player);
    Details details;
    describe(&run, &details, credit->witness, credit->game, credit->tally);
    return save(credit, player, &run, credit->witness->profile);
}
