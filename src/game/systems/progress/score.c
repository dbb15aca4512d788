// What each seat earns: points, rounds and upgrades.
#include "game/systems/progress.h"

void score_from_hits(Score scores[], const Hits *hits, const Inputs *inputs) {
    for (size_t i = 0; i < hits->count; i++) {
        const Input *victim = inputs_find(inputs, hits->items[i].victim);
        if (!victim || hits->items[i].blocked)
            continue;
        scores[victim->seat].streak = 0;
        scores[victim->seat].hits_taken += hits->items[i].wounds;
    }
}

void score_from_deaths(Score scores[], const Deaths *deaths, const Inputs *inputs,
                       const Teams *teams, const Origins *origins, const GameRules *rules) {
    for (size_t i = 0; i < deaths->count; i++) {
        const Death *death = &deaths->items[i];
        const Input *killer = inputs_find(inputs, death->killer);
        if (!killer || death->actor->type != TYPE_FIGHTER ||
            death->team == *teams_at(teams, death->killer))
            continue;
        Score *score = &scores[killer->seat];
        score->kills++;
        if (origin_of(origins, death->entity).is_endless)
            continue;
        score->points += (int64_t)death->actor->fighter.score * score_multiplier(score, rules);
        score->streak++;
        score->best_streak = int_max(score->best_streak, score->streak);
    }
}

// A wound, a death or a pick-up is worth what its victim is, also if an endless shot dealt it.
static bool is_endless(const TriggerEffect *effect, const Inputs *inputs, const Origins *origins) {
    if (!entity_is(effect->spent, NO_ENTITY) && !inputs_has(inputs, effect->spent))
        return origin_of(origins, effect->spent).is_endless;
    return origin_of(origins, effect->self).is_endless ||
           origin_of(origins, effect->other).is_endless;
}

void score_from_triggers(Score scores[], const TriggerEffects *effects, const Inputs *inputs,
                         const Origins *origins) {
    for (size_t i = 0; i < effects->count; i++) {
        const TriggerEffect *effect = &effects->items[i];
        const Input *hero = inputs_find(inputs, effect->recipient);
        if (hero && !is_endless(effect, inputs, origins))
            scores[hero->seat].points += effect->trigger->score;
    }
}

void score_from_rounds(Score scores[], const Wave *wave) {
    if (wave_was_just_cleared(wave) && wave->winner > 0)
        scores[wave->winner - 1].rounds++;
}

void loadout_from_triggers(Loadout loadouts[], const TriggerEffects *effects, const Inputs *inputs,
                           const Seats *seats, const Rules *rules, const Dice *dice,
                           Revision revision) {
    for (size_t i = 0; i < effects->count; i++) {
        const TriggerEffect *effect = &effects->items[i];
        const IndexList *upgrades = &effect->trigger->upgrades;
        const Input *hero = inputs_find(inputs, effect->recipient);
        if (!hero || upgrades->count == 0)
            continue;
        Loadout *loadout = &loadouts[hero->seat];
        const uint64_t roll =
            revision_has(revision, QUIRK_ROLLS_GO_BY_PLACE)
                ? dice_roll(dice, ROLL_PRIZE, i)
                : hash_mix(dice_roll_for(dice, ROLL_PRIZE, effect->recipient), effect->roll);
        const int first = (int)random_below(roll, (uint32_t)upgrades->count);
        for (int tried = 0; tried < upgrades->count; tried++) {
            const int upgrade = upgrades->items[(first + tried) % upgrades->count];
            if (loadout_can_take(loadout, seats->weapons[hero->seat], upgrade, rules)) {
                loadout_take(loadout, upgrade, rules);
                break;
            }
        }
    }
}
