#include "ui/ending/standing.h"

#include "store/rules/layers.h"

int standing_rank(const Standing *standing) {
    const Rules *today = standing->today;
    int rank = today->difficulty_count - 1;
    while (rank > 0 &&
           strcmp(today->difficulties[rank].name, standing->rules->difficulty.name) != 0)
        rank--;
    return rank;
}

int standing_best_rank(const Standing *standing, bool with_any_weapon) {
    const WeaponRules *weapon =
        with_any_weapon ? NULL : rules_weapon(standing->rules, standing->weapon);
    return profile_best_rank_with(standing->profile, standing->today, weapon ? weapon->name : NULL);
}

const DifficultyRules *standing_opened_rank(const Standing *standing) {
    const Rules *today = standing->today;
    const int rank = standing_rank(standing);
    int winners = 0;
    for (int weapon = 0; weapon < today->weapon_count; weapon++)
        winners += profile_has_won(standing->profile, today->game.name,
                                   today->difficulties[rank].name, today->weapons[weapon].name);
    const bool is_new_height =
        standing->earned.is_first_win && winners <= 1 && standing_best_rank(standing, true) == rank;
    return is_new_height && rank + 1 >= USUAL_DIFFICULTIES && rank + 1 < today->difficulty_count
               ? &today->difficulties[rank + 1]
               : NULL;
}
