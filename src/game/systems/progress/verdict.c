#include "game/systems.h"

void verdict_from_deaths(Verdict *verdict, const Deaths *deaths, const Inputs *inputs) {
    for (size_t i = 0; i < deaths->count; i++)
        if (inputs_has(inputs, deaths->items[i].entity))
            verdict->killer = deaths->items[i].weapon;
}

void verdict_from_census(Verdict *verdict, const Census *census, const Census *at_start,
                         const Wave *wave, const Rules *rules) {
    const int last = rules_last_wave(rules);
    const bool cleared_last = wave->number == last && wave->phase >= PHASE_CHOICE;
    const bool stops_there =
        cleared_last && (rules->game.endless_from == 0 ||
                         (wave->phase == PHASE_OVER && wave->prize != PICKUP_ONWARD));
    const bool felled_captains = at_start->enemy_captains > 0 && census->enemy_captains == 0;
    const bool lost_captains = at_start->friendly_captains > 0 && census->friendly_captains == 0;
    if (stops_there || felled_captains)
        verdict->outcome = OUTCOME_WON;
    else if (census->heroes == 0 || lost_captains)
        // Falling in endless play does not undo the win.
        verdict->outcome = cleared_last || wave->number > last ? OUTCOME_WON : OUTCOME_LOST;
}
