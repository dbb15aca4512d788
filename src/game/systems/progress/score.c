#include "game/systems.h"

void score_from_hits(Score *score, const Hits *hits, const Inputs *inputs) {
    for (size_t i = 0; i < hits->count; i++)
        if (!hits->items[i].blocked && inputs_has(inputs, hits->items[i].victim))
            score->streak = 0;
}

void score_from_deaths(Score *score, const Deaths *deaths, const Inputs *inputs, const Teams *teams,
                       const GameRules *rules) {
    for (size_t i = 0; i < deaths->count; i++) {
        const Death *death = &deaths->items[i];
        if (!inputs_has(inputs, death->killer) || death->team == *teams_at(teams, death->killer))
            continue;
        score->points += (int64_t)death->actor->fighter.score * score_multiplier(score, rules);
        score->streak++;
        score->kills++;
    }
}
