// What each seat earns: points, rounds and upgrades.
#include "game/systems/progress.h"

void score_from_hits(Score scores[], const Hits *hits, const Inputs *inputs) {
    for (size_t i = 0; i < hits->count; i++) {
        const Input *victim = inputs_find(inputs, hits->items[i].victim);
        if (!victim || hits->items[i].blocked)
            continue;
        scores[victim->seat].streak = 0;
        scores[victim->seat].hits_taken += hits->items[i].dealt > 0;
    }
}

void score_from_deaths(Score scores[], const Deaths *deaths, const Inputs *inputs,
                       const Teams *teams, const GameRules *rules) {
    for (size_t i = 0; i < deaths->count; i++) {
        const Death *death = &deaths->items[i];
        const Input *killer = inputs_find(inputs, death->killer);
        if (!killer || death->actor->type != TYPE_FIGHTER ||
            death->team == *teams_at(teams, death->killer))
            continue;
        Score *score = &scores[killer->seat];
        score->points += (int64_t)death->actor->fighter.score * score_multiplier(score, rules);
        score->streak++;
        score->best_streak = int_max(score->best_streak, score->streak);
        score->kills++;
    }
}

void score_from_triggers(Score scores[], const TriggerEffects *effects, const Inputs *inputs) {
    for (size_t i = 0; i < effects->count; i++) {
        const Input *hero = inputs_find(inputs, effects->items[i].recipient);
        if (hero)
            scores[hero->seat].points += effects->items[i].trigger->score;
    }
}

void score_from_rounds(Score scores[], const Wave *wave) {
    if (wave_was_just_cleared(wave) && wave->winner > 0)
        scores[wave->winner - 1].rounds++;
}

void loadout_from_triggers(Loadout loadouts[], const TriggerEffects *effects, const Inputs *inputs,
                           const Seats *seats, const Rules *rules, const Dice *dice) {
    for (size_t i = 0; i < effects->count; i++) {
        const IndexList *upgrades = &effects->items[i].trigger->upgrades;
        const Input *hero = inputs_find(inputs, effects->items[i].recipient);
        if (!hero || upgrades->count == 0)
            continue;
        Loadout *loadout = &loadouts[hero->seat];
        const int first =
            (int)random_below(dice_roll(dice, ROLL_PRIZE, i), (uint32_t)upgrades->count);
        for (int tried = 0; tried < upgrades->count; tried++) {
            const int upgrade = upgrades->items[(first + tried) % upgrades->count];
            if (loadout_can_take(loadout, seats->weapons[hero->seat], upgrade, rules)) {
                loadout->times[upgrade]++;
                break;
            }
        }
    }
}
