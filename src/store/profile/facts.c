#include "store/profile/facts.h"

#include "store/rules/layers.h"
#include "store/rules/source.h"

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

bool profile_add_meeting(Profile *profile, const char *rules, const char *actor) {
    return profile_add(profile, fact_of("met", rules, actor).text);
}

bool profile_add_upgrade(Profile *profile, const char *rules, const char *upgrade) {
    return profile_add(profile, fact_of("seen", rules, upgrade).text);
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

int profile_best_rank_with(const Profile *profile, const Rules *rules, const char *weapon) {
    int rank = rules->difficulty_count - 1;
    while (rank > NO_RANK &&
           !profile_has_won(profile, rules->game.name, rules->difficulties[rank].name, weapon))
        rank--;
    return rank;
}

int profile_best_rank(const Profile *profile, const char *name, const Rules *rules, int weapon) {
    const WeaponRules *held = weapon == ANY_WEAPON ? NULL : rules_weapon(rules, weapon);
    return can_earn(name) ? profile_best_rank_with(profile, rules, held ? held->name : NULL)
                          : NO_RANK;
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

void profile_note_progress(Profile *profile, bool has_cleared_room, Outcome outcome) {
    if (has_cleared_room || outcome == OUTCOME_WON)
        profile_add(profile, past_dojo);
}

// A step of a lesson is not yet a room.
void profile_note_tick(Profile *profile, const World *world) {
    if (!rules_are_versus(world->rules))
        profile_note_progress(
            profile, wave_was_just_cleared(&world->wave) && !wave_is_step(world->wave.rules),
            world->verdict.outcome);
}

uint64_t profile_digest_of_earnings(const Profile *profile) {
    static const char *const kinds[] = {"won ", "deed "};
    uint64_t sum = 0;
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        size_t place = 0, length;
        for (const char *fact; (fact = profile_next(profile, kinds[kind], &place, &length));) {
            uint64_t hash = 0;
            for (size_t i = 0; i < length; i++)
                hash = hash_mix(hash, (unsigned char)fact[i]);
            sum += hash;
        }
    }
    return sum;
}
