// Starting the game that a row of a menu names.
#include "store/rules/reader.h"
#include "ui/screens/voice.h"
#include "ui/title/title.h"

// A profile knows a game by its name, and what was earned there does not count under mods.
Rules *load_chosen_rules(const GameChoice *choice, ErrorSink *sink) {
    Rules *rules = rules_load_with(choice->rules, &(Layers){.mods = choice->mods}, sink);
    if (rules && choice->mods.count > 0)
        mods_name_game(rules->game.name, NAME_SIZE, choice->rules, "mods");
    return rules;
}

// Returns whether there is a game to open.
static bool make_plan(Session *session, GameChoice *choice, MatchPlan *plan, ErrorSink *sink) {
    const GivenStart *given = choice->given;
    if (given) {
        *plan = (MatchPlan){.rules = choice->rules,
                            .setup = {given->seed, .scale = 1, .seats = choice->seats}};
        plan->seats[0].weapon = given->weapon[0] ? given->weapon : NULL;
        snprintf(plan->layers.difficulty, NAME_SIZE, "%s", given->difficulty);
        return true;
    }
    Rules *rules = load_chosen_rules(choice, sink);
    const bool is_wanted = rules && screen_choices(session, choice, rules, plan);
    rules_free(rules);
    return is_wanted;
}

bool screen_start(Session *session, const GameChoice *choice) {
    Error error;
    ErrorSink sink = error_sink_first(&error);
    GameChoice chosen = *choice;
    MatchPlan plan;
    Match match = {0};
    if (make_plan(session, &chosen, &plan, &sink) && match_open(&match, &plan, &sink)) {
        if (!chosen.given)
            screen_premise(session, &match);
        if (session->loop.leaving)
            match_close(&match);
        else if (setup_seats(&match.game.setup) > 1)
            screen_host(
                session, &match,
                &(SharedPlan){.is_public = choice->is_public, .is_private = choice->is_private});
        else
            screen_play(session, &match, chosen.given || chosen.seed.is_typed, NULL);
        return true;
    }
    match_close(&match);
    if (sink.count > 0) {
        autosave_explain(&session->player, &error);
        dialog_tell(session, session->demo, "Cannot play", error.message);
    }
    return false;
}
