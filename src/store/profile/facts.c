#include "store/profile/facts.h"

#include "ecs/join.h"
#include "store/rules/layers.h"
#include "store/rules/source.h"
#include "store/rules/stand_ins.h"
#include "store/runs/run_list.h"
#include "store/scores/score_file.h"

static const char past_dojo[] = "dojo done";

typedef struct {
    char text[4 * NAME_SIZE + 8];
} Fact;

static Fact fact_of(const char *kind, const char *rules, const char *name) {
    Fact fact;
    snprintf(fact.text, sizeof fact.text, "%s %s %s", kind, rules, name);
    return fact;
}

// With a space after the difficulty, if there is a weapon or it is NULL.
static Fact win_of(const char *rules, const char *difficulty, const char *weapon) {
    Fact fact;
    snprintf(fact.text, sizeof fact.text, "won %s %s%s%s", rules, difficulty,
             !weapon || *weapon ? " " : "", weapon ? weapon : "");
    return fact;
}

bool profile_is_past_dojo(const Profile *profile) {
    return profile_has(profile, past_dojo);
}

bool profile_has_met(const Profile *profile, const char *rules, const char *actor) {
    return profile_has(profile, fact_of("met", rules, actor).text);
}

bool profile_has_met_any(const Profile *profile, const char *rules) {
    return profile_has_any(profile, fact_of("met", rules, "").text);
}

bool profile_has_seen_upgrade(const Profile *profile, const char *rules, const char *upgrade) {
    return profile_has(profile, fact_of("seen", rules, upgrade).text);
}

bool profile_has_deed(const Profile *profile, const char *rules, const char *deed) {
    return profile_has(profile, fact_of("deed", rules, deed).text);
}

bool profile_has_won(const Profile *profile, const char *rules, const char *difficulty,
                     const char *weapon) {
    return profile_has(profile, win_of(rules, difficulty, weapon ? weapon : "").text) ||
           (!weapon && profile_has_any(profile, win_of(rules, difficulty, NULL).text));
}

bool profile_add_deed(Profile *profile, const char *rules, const char *deed) {
    return profile_add(profile, fact_of("deed", rules, deed).text);
}

bool profile_add_win(Profile *profile, const char *rules, const char *difficulty,
                     const char *weapon) {
    return profile_add(profile, win_of(rules, difficulty, weapon).text);
}

static bool can_earn(const char *name) {
    return name && rules_are_built_in(name);
}

int profile_best_rank(const Profile *profile, const char *name, const Rules *rules, int weapon) {
    const WeaponRules *held = weapon == ANY_WEAPON ? NULL : rules_weapon(rules, weapon);
    int rank = can_earn(name) ? rules->difficulty_count - 1 : NO_RANK;
    while (rank > NO_RANK && !profile_has_won(profile, name, rules->difficulties[rank].name,
                                              held ? held->name : NULL))
        rank--;
    return rank;
}

bool profile_offers_rank(const Profile *profile, const char *name, const Rules *rules, int rank) {
    return rank < USUAL_DIFFICULTIES || !can_earn(name) ||
           rank <= profile_best_rank(profile, name, rules, ANY_WEAPON) + 1;
}

bool profile_offers_weapon(const Profile *profile, const char *name, const Rules *rules,
                           int weapon) {
    const char *deed = rules->weapons[weapon].earned_by;
    return !*deed || !can_earn(name) || profile_has_deed(profile, name, deed);
}

static void note_progress(Profile *profile, bool has_cleared_room, Outcome outcome) {
    if (has_cleared_room || outcome == OUTCOME_WON)
        profile_add(profile, past_dojo);
}

static bool is_enemy(const World *world, Entity entity) {
    return *teams_at(&world->teams, entity) != world->seats.team &&
           !inputs_find(&world->inputs, entity);
}

// The enemies of other rules are left out, since a name is not enough to find those again.
void profile_note_tick(Profile *profile, Sightings *sightings, const RecordingHeader *header,
                       const World *world) {
    if (rules_are_versus(world->rules))
        return;
    // A step of a lesson is not yet a room.
    note_progress(profile, wave_was_just_cleared(&world->wave) && !wave_is_step(world->wave.rules),
                  world->verdict.outcome);
    JOIN (entity, &world->fighters, &world->teams, &world->kinds) {
        const int actor =
            actor_original(actor_of(&world->kinds, entity)->derived.base, world->rules);
        if (sightings->has_seen[actor] || !is_enemy(world, entity))
            continue;
        sightings->has_seen[actor] = true;
        if (rules_built_in(header->rules))
            profile_add(profile,
                        fact_of("met", header->rules, world->rules->actors[actor].name).text);
    }
}

typedef struct {
    Profile *profile;
    const char *seat_name; // which is not a guest's own name, if a visitor has that
    ScoreEntry own;        // only as much as tells whose a score is
    bool has_played;
} Past;

static void note_score(const ScoreEntry *entry, void *context) {
    Past *past = context;
    bool is_own = score_same_player(entry, &past->own);
    for (int seat = 0; entry->players[0] && seat < entry->header.setup.seats; seat++)
        is_own |= strcmp(score_seat(entry, seat).player, past->seat_name) == 0;
    past->has_played |= is_own;
    if (is_own && !entry->is_duel)
        note_progress(past->profile, entry->ending.wave > 1, entry->ending.outcome);
}

bool profile_note_past(Profile *profile, const Player *player) {
    Past past = {profile, player->name,
                 .own = {.is_owner = player->is_owner, .mark = player->mark}};
    Error ignored;
    memcpy(past.own.header.player, player_own_name(player), sizeof past.own.header.player);
    scores_each(note_score, &past, &ignored);
    RecordingDir runs = runs_list(player);
    past.has_played |= runs.count > 0;
    for (size_t i = 0; i < runs.count && !profile_is_past_dojo(profile); i++) {
        const RunSummary run = run_summarize(player, &runs.items[i]);
        note_progress(profile, run.has_cleared_room, OUTCOME_RUNNING);
    }
    recording_dir_fini(&runs);
    return past.has_played;
}
