#include "game/systems/progress.h"

void verdict_from_deaths(Verdict *verdict, const Deaths *deaths, const Inputs *inputs) {
    for (size_t i = 0; i < deaths->count; i++) {
        const Input *hero = inputs_find(inputs, deaths->items[i].entity);
        if (hero)
            verdict->killers[hero->seat] = deaths->items[i].source;
    }
}

// Endless play begins if someone chose it and nobody chose to finish.
static bool goes_onward(const Wave *wave, const Seats *seats) {
    bool onward = false, finish = false;
    for (int seat = 0; seat < seats->count; seat++) {
        onward |= wave->prizes[seat] == PICKUP_ONWARD;
        finish |= wave->prizes[seat] == PICKUP_FINISH;
    }
    return onward && !finish;
}

static bool lost_its_captains(Headcount at_start, Headcount now) {
    return at_start.captains > 0 && now.captains == 0;
}

void verdict_from_census(Verdict *verdict, const Census *census, const Census *at_start,
                         const Wave *wave, const Seats *seats, const Rules *rules,
                         Revision revision) {
    if (!rules->flow.heroes_share_outcome)
        return;
    const GameRules *game = &rules->game;
    const Team team = seats->team;
    const int last = rules_last_wave(rules);
    const bool cleared_last = wave->number == last && wave->phase >= PHASE_CHOICE;
    const bool came_past_last =
        wave->number > last &&
        (wave->first <= last || revision_has(revision, QUIRK_LATE_START_WINS));
    const bool stops_there =
        cleared_last &&
        (game->endless_from == 0 || (wave->phase == PHASE_OVER && !goes_onward(wave, seats)));
    const bool felled_captains =
        game->win_by_captains &&
        lost_its_captains(census_against(at_start, team), census_against(census, team));
    const bool lost_captains =
        game->lose_by_captains && lost_its_captains(at_start->teams[team], census->teams[team]);
    if (stops_there || felled_captains)
        verdict->outcome = OUTCOME_WON;
    else if (census->all.heroes == 0 || lost_captains)
        // Falling in endless play does not undo the win.
        verdict->outcome = cleared_last || came_past_last ? OUTCOME_WON : OUTCOME_LOST;
}

void verdict_from_rounds(Verdict *verdict, const Score scores[], const Seats *seats,
                         const TickInput *input, const Rules *rules) {
    if (rules->game.rounds_to_win == 0)
        return;
    int staying = 0, last_to_stay = 0;
    for (int seat = 0; seat < seats->count; seat++) {
        if (scores[seat].rounds >= rules->game.rounds_to_win)
            verdict->winner = seat + 1;
        if (!(input->seats[seat] & BUTTON_FORFEIT)) {
            staying++;
            last_to_stay = seat + 1;
        }
    }
    if (verdict->winner == 0 && staying == 1)
        verdict->winner = last_to_stay;
    if (verdict->winner > 0)
        verdict->outcome = verdict->winner == 1 ? OUTCOME_WON : OUTCOME_LOST;
}

// Whoever has won the most rounds wins. If that is several, nobody does.
void verdict_from_draws(Verdict *verdict, const Score scores[], const Seats *seats,
                        const Wave *wave, const FlowRules *flow, Revision revision) {
    if (flow->most_draws == 0 || !wave_was_just_cleared(wave) ||
        verdict->outcome != OUTCOME_RUNNING || revision_has(revision, QUIRK_DUELS_NEED_NOT_END))
        return;
    int draws = wave->number - wave->first + 1, most = -1, leader = 0;
    for (int seat = 0; seat < seats->count; seat++) {
        draws -= scores[seat].rounds;
        if (scores[seat].rounds >= most)
            leader = scores[seat].rounds > most ? seat + 1 : 0;
        most = int_max(most, scores[seat].rounds);
    }
    if (draws < flow->most_draws)
        return;
    verdict->winner = leader;
    verdict->outcome = leader == 1 ? OUTCOME_WON : OUTCOME_LOST;
}
