#include "ui/match.h"

#include <sys/stat.h>

#include "store/recording/reader.h"
#include "store/rules/reader.h"
#include "store/rules/source.h"

static bool start_game(Match *match, Error *error) {
    if (!game_init(&match->game, match->recording.rules, match->plan.setup, error))
        return false;
    match->scene = scene_of(&match->game.world, 0);
    return true;
}

static bool open_with(Match *match, const MatchPlan *plan, Rules *rules, ErrorSink *sink) {
    *match = (Match){.plan = *plan, .recording = {.rules = rules}, .bot = {.kind = plan->bot}};
    if (!rules || (plan->input && !script_open(&match->script, plan->input, sink)))
        return false;
    Error error;
    if (start_game(match, &error))
        return true;
    error_report(sink, &error);
    return false;
}

bool match_open(Match *match, const MatchPlan *plan, ErrorSink *sink) {
    return open_with(match, plan, rules_load(plan->rules, sink), sink);
}

bool match_open_recording(Match *match, Recording *recording, Error *error) {
    const RecordingHeader *header = &recording->header;
    const BuiltInRules *built_in = header->built_in ? rules_built_in(header->rules) : NULL;
    *match = (Match){.plan = {.rules = built_in ? built_in->name : NULL,
                              .setup = header->setup,
                              .daily = header->daily},
                     .recording = *recording};
    *recording = (Recording){0};
    return start_game(match, error);
}

bool match_load_recording(Match *match, const char *path, Error *error) {
    Recording recording;
    Error cause;
    *match = (Match){0};
    const bool opened = recording_load(&recording, path, error) &&
                        (match_open_recording(match, &recording, &cause) ||
                         error_at(error, path, 0, "%s", cause.message));
    recording_fini(&recording);
    return opened;
}

bool match_reopen(Match *match, uint32_t seed, ErrorSink *sink) {
    MatchPlan plan = match->plan;
    plan.setup.seed = seed;
    plan.record = NULL;
    Rules *rules = plan.rules ? rules_load(plan.rules, sink) : match->recording.rules;
    if (!plan.rules)
        match->recording.rules = NULL;
    match_close(match);
    return open_with(match, &plan, rules, sink);
}

void match_close(Match *match) {
    script_close(&match->script);
    bot_fini(&match->bot);
    game_fini(&match->game);
    recording_file_close(&match->file);
    recording_fini(&match->recording);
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

static void follow(Match *match) {
    if (!match->plan.unwatched)
        scene_advance(&match->scene, &match->game.world);
}

bool match_tick(Match *match, Buttons keys, Error *error) {
    if (match_is_over(match))
        return true;
    if (!choose_buttons(match, keys, error) ||
        !game_tick(&match->game, (TickInput){{match->buttons}}, error))
        return false;
    follow(match);
    return true;
}

bool match_begin_recording(Match *match, bool is_stepped, Error *error) {
    const MatchPlan *plan = &match->plan;
    const RecordingHeader header = {.program = PACKAGE_VERSION,
                                    .built_in = plan->rules && rules_built_in(plan->rules),
                                    .daily = plan->daily,
                                    .driver = plan->has_bot ? DRIVER_BOT
                                              : plan->input ? DRIVER_SCRIPT
                                              : is_stepped  ? DRIVER_STEP
                                                            : DRIVER_KEYS};
    return recording_begin(&match->recording, header, &match->game, error);
}

static bool is_same_file(const char *path, const char *other) {
    struct stat a, b;
    return other && stat(path, &a) == 0 && stat(other, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool match_open_record_file(Match *match, Error *error) {
    const MatchPlan *plan = &match->plan;
    if (!plan->record)
        return true;
    if (is_same_file(plan->record, plan->input) ||
        (!match->recording.header.built_in && is_same_file(plan->record, plan->rules)))
        return error_at(error, plan->record, 0,
                        "the game reads this file, so --record will not write over it");
    return recording_file_open(&match->file, plan->record, &match->recording, error);
}

bool match_rewind(Match *match, int64_t tick, Error *error) {
    if (!game_restore(&match->game, recording_checkpoint(&match->recording, tick), error))
        return false;
    match->scene = scene_of(&match->game.world, 0);
    return true;
}

Playback match_replay_tick(Match *match, Error *error) {
    const Playback playback = playback_tick(&match->recording, &match->game, error);
    if (playback != PLAYBACK_FAILED)
        follow(match);
    return playback;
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
