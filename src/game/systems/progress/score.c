#include "game/systems/progress.h"

void score_from_hits(Score scores[], const Hits *hits, const Inputs *inputs) {
    for (size_t i = 0; i < hits->count; i++) {
        const Input *victim = inputs_find(inputs, hits->items[i].victim);
        if (victim && !hits->items[i].blocked)
            scores[victim->seat].streak = 0;
    }
}

void score_from_deaths(Score scores[], const Deaths *deaths, const Inputs *inputs,
                       const Teams *teams, const GameRules *rules) {
    for (size_t i = 0; i < deaths->count; i++) {
        const Death *death = &deaths->items[i];
        const Input *killer = inputs_find(inputs, death->killer);
        if (!killer || death->team == *teams_at(teams, death->killer))
            continue;
        Score *score = &scores[killer->seat];
        score->points += (int64_t)death->actor->fighter.score * score_multiplier(score, rules);
        score->streak++;
        score->kills++;
    }
}
