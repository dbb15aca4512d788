#include "ui/ending/next_goal.h"

#include "store/rules/layers.h"

static DeedProgress progress_of(const Standing *standing, int deed) {
    return standing->tally
               ? tally_deed_progress(standing->tally, standing->seat, deed, standing->rules)
               : (DeedProgress){0, 1};
}

// Of the deeds that are still to do and that this game could have done, the one that it came
// nearest to, if that was at least so many percent of the way. One that opens a school counts as
// somewhat nearer. It is -1 if there is none.
static int nearest_deed(const Standing *standing, int least_percent) {
    enum { FOR_A_SCHOOL = 25 };
    const Rules *rules = standing->rules;
    int nearest = -1, most = -1;
    for (int id = 0; id < rules->deed_count; id++) {
        const DeedRules *deed = &rules->deeds[id];
        const DeedProgress progress = progress_of(standing, id);
        const int percent = 100 * progress.reached / progress.needed;
        const int worth =
            percent + (rules_school_earned_by(rules, id) == NO_SCHOOL ? 0 : FOR_A_SCHOOL);
        if (percent >= least_percent && percent < 100 && worth > most &&
            deed_is_open(deed, standing->weapon, rules) &&
            !profile_has_deed(standing->profile, rules->game.name, deed->name)) {
            nearest = id;
            most = worth;
        }
    }
    return nearest;
}

static Words goal_of_deed(const Standing *standing, int id) {
    const DeedRules *deed = &standing->rules->deeds[id];
    const DeedProgress progress = progress_of(standing, id);
    const int school = rules_school_earned_by(standing->rules, id);
    const WeaponRules *prize = school == NO_SCHOOL ? NULL : &standing->rules->weapons[school];
    const bool counts_rooms = deed->rooms > 1 || !deed->count;
    Words words, nearness = {""};
    if (progress.reached > 0)
        words_format(&nearness, " (%d of %d%s%s%s)", progress.reached, progress.needed,
                     counts_rooms ? " " : "", counts_rooms ? rules_wave_noun(standing->rules) : "",
                     counts_rooms ? "s" : "");
    words_format(&words, "Next: %s%s%s%s. %s", deed_label(deed), nearness.text,
                 prize ? ", for " : "", prize ? weapon_label(prize) : "", deed->text);
    return words;
}

static Words goal_of_rank(const DifficultyRules *rank) {
    Words words;
    words_format(&words, "Next: win at %s. %s", rank->name, words_for_rule(rank).text);
    return words;
}

// With `profile`, only a boss that the player has met.
static bool has_boss(const Rules *rules, int wave, const Profile *profile) {
    for (int id = 0; id < rules->actor_count; id++)
        if (rules->actors[id].fighter.boss && wave_may_bring(rules_wave(rules, wave), id, rules) &&
            (!profile || profile_has_met(profile, rules->game.name, rules->actors[id].name)))
            return true;
    return false;
}

// The first wave with a boss from that one on, or 0.
static int boss_wave_from(const Rules *rules, int wave) {
    for (wave = int_max(wave, 1); wave <= rules_last_wave(rules); wave++)
        if (has_boss(rules, wave, NULL))
            return wave;
    return 0;
}

// Whoever has met a boss has beaten those before it.
static int next_boss_wave(const Standing *standing) {
    int furthest = rules_last_wave(standing->today);
    while (furthest > standing->wave && !has_boss(standing->today, furthest, standing->profile))
        furthest--;
    return boss_wave_from(standing->today, furthest);
}

static Words goal_of_boss(const Standing *standing, int wave) {
    const char *noun = rules_wave_noun(standing->today);
    const int ahead = wave - standing->wave;
    Words words, distance = {""};
    if (ahead > 0 && standing->wave > 0)
        words_format(&distance, ", %d %s%s further on", ahead, noun, ahead == 1 ? "" : "s");
    words_format(&words, "Next: beat the boss of %s %d%s.", noun, wave, distance.text);
    return words;
}

// The rank that the game was lost at, unless a win there is nothing new or it is not yet open. Else
// the one after the best.
static int next_rank(const Standing *standing, int best) {
    const int played = standing_rank(standing);
    return played > best && played < USUAL_DIFFICULTIES ? played : best + 1;
}

Words words_for_next_goal(const Standing *standing) {
    enum { NEAR = 50 };
    if (!standing->earned.counts)
        return (Words){""};
    const Rules *rules = standing->today;
    const int best = standing_best_rank(standing, true), rank = next_rank(standing, best);
    const int boss = best == NO_RANK && !standing->has_won ? next_boss_wave(standing) : 0;
    const int near_deed = nearest_deed(standing, NEAR), any_deed = nearest_deed(standing, 0);
    // Until the first boss has fallen, nothing else is the point.
    const bool is_newcomer = boss > 0 && boss == boss_wave_from(rules, 1);
    if (near_deed >= 0 && !is_newcomer && !standing_opened_rank(standing))
        return goal_of_deed(standing, near_deed);
    if (boss > 0)
        return goal_of_boss(standing, boss);
    if (rank < rules->difficulty_count)
        return goal_of_rank(&rules->difficulties[rank]);
    if (any_deed >= 0)
        return goal_of_deed(standing, any_deed);
    Words words = {""};
    const int own_rank = next_rank(standing, standing_best_rank(standing, false));
    if (standing->rules->weapon_count > 0 && own_rank < rules->difficulty_count)
        words_format(&words, "Next: win at %s with the %s.", rules->difficulties[own_rank].name,
                     standing->rules->weapons[standing->weapon].name);
    return words;
}
