#include "cli/plan.h"

MatchPlan match_plan(const Options *options, uint32_t default_seed) {
    return (MatchPlan){
        .rules = options->rules ? options->rules : "arena",
        .setup = {.seed = options->seed == NOT_GIVEN ? default_seed : (uint32_t)options->seed,
                  .difficulty = options->difficulty == NOT_GIVEN ? DIFFICULTY_NORMAL
                                                                 : (Difficulty)options->difficulty,
                  .scale = options->scale == NOT_GIVEN ? 1 : (int)options->scale},
        .input = options->input,
        .record = options->record,
        .has_bot = options->bot != NOT_GIVEN,
        .bot = options->bot == NOT_GIVEN ? BOT_NONE : (BotKind)options->bot,
    };
}
