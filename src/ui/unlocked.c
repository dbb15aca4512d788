#include "ui/unlocked.h"

#include "store/rules/layers.h"
#include "store/rules/value.h"

Unlocked unlocked_in(const Profile *profile, const Rules *rules, bool is_modded) {
    const char *name = is_modded ? NULL : rules->game.name;
    Unlocked unlocked = {0};
    for (int parent = 0; parent < rules->weapon_count; parent++)
        for (int i = 0; i < rules->weapon_count; i++) {
            const int weapon = (parent + i) % rules->weapon_count;
            if (rules_parent_weapon(rules, weapon) == parent &&
                profile_offers_weapon(profile, name, rules, weapon))
                unlocked.weapons[unlocked.weapon_count++] = weapon;
        }
    while (unlocked.rank_count < rules->difficulty_count &&
           profile_offers_rank(profile, name, rules, unlocked.rank_count))
        unlocked.rank_count++;
    return unlocked;
}

int unlocked_place_of(const Unlocked *unlocked, int weapon) {
    for (int place = 0; place < unlocked->weapon_count; place++)
        if (unlocked->weapons[place] == weapon)
            return place;
    return 0;
}

int unlocked_weapon_after(const Unlocked *unlocked, int weapon, int places) {
    const int count = int_max(unlocked->weapon_count, 1);
    return unlocked->weapons[(unlocked_place_of(unlocked, weapon) + count + places) % count];
}

int unlocked_weapon_named(const Unlocked *unlocked, const Rules *rules, const char *name) {
    int weapon;
    Error ignored;
    const bool exists = rules_find_section(rules, SECTION_WEAPON, name, &weapon, &ignored);
    return unlocked->weapons[exists ? unlocked_place_of(unlocked, weapon) : 0];
}

int unlocked_rank_named(const Unlocked *unlocked, const Rules *rules, const char *name) {
    int rank;
    Error ignored;
    return rules_find_section(rules, SECTION_DIFFICULTY, name, &rank, &ignored)
               ? int_min(rank, unlocked->rank_count - 1)
               : text_index(usual_difficulties, DEFAULT_DIFFICULTY);
}
