#include "cli/match.h"

#include "store/rules_reader.h"

MatchPlan match_plan(const Options *options, uint32_t default_seed) {
    return (MatchPlan){
        .rules = options->rules ? options->rules : "arena",
        .setup = {.seed = options->seed == NOT_GIVEN ? default_seed : (uint32_t)options->seed,
                  .difficulty = options->difficulty == NOT_GIVEN ? DIFFICULTY_NORMAL
                                                                 : (Difficulty)options->difficulty,
                  .scale = options->scale == NOT_GIVEN ? 1 : (int)options->scale},
        .input = options->input,
        .has_bot = options->bot != NOT_GIVEN,
        .bot = options->bot == NOT_GIVEN ? BOT_NONE : (BotKind)options->bot,
    };
}

bool match_open(Match *match, const MatchPlan *plan, ErrorSink *sink) {
    *match = (Match){.plan = *plan, .bot = {.kind = plan->bot}};
    match->rules = rules_load(plan->rules, sink);
    if (!match->rules || (plan->input && !script_open(&match->script, plan->input, sink)))
        return false;
    Error error;
    if (!game_init(&match->game, match->rules, plan->setup, &error)) {
        error_report(sink, &error);
        return false;
    }
    match->scene = scene_of(&match->game.world);
    return true;
}

void match_close(Match *match) {
    script_close(&match->script);
    bot_fini(&match->bot);
    game_fini(&match->game);
    free(match->rules);
    match->rules = NULL;
}

bool match_read_line(Match *match, Error *error) {
    const ScriptLine line = script_next(&match->script, &match->step, error);
    match->script_ended = line != SCRIPT_STEP;
    if (match->script_ended)
        match->step = (ScriptStep){0, 0};
    return line != SCRIPT_BAD;
}

static bool choose_buttons(Match *match, Buttons keys, Error *error) {
    match->buttons = keys;
    if (match->plan.has_bot)
        return bot_play(&match->bot, &match->game.world, &match->buttons) ||
               error_out_of_memory(error);
    if (!match->plan.input)
        return true;
    while (match->step.ticks == 0 && !match->script_ended)
        if (!match_read_line(match, error))
            return false;
    match->buttons = match->step.buttons;
    match->step.ticks -= !match->script_ended;
    return true;
}

bool match_tick(Match *match, Buttons keys, Error *error) {
    if (match_is_over(match))
        return true;
    if (!choose_buttons(match, keys, error) || !game_tick(&match->game, match->buttons, error))
        return false;
    if (!match->plan.unwatched)
        scene_advance(&match->scene, &match->game.world);
    return true;
}

bool match_is_over(const Match *match) {
    return game_is_over(&match->game);
}

int match_hit_pause(const Match *match, const Look *look) {
    return look->detail == DETAIL_FULL ? match->scene.effects.pause_ticks : 0;
}

void match_draw(const Match *match, const Look *look, Canvas *canvas) {
    scene_draw(&match->scene, &match->game.world, match->game.ticks, look, canvas);
}
