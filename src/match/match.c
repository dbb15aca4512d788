#include "match/match.h"

#include "match/record.h"
#include "store/recording/reader.h"
#include "store/rules/assists.h"
#include "store/rules/mods.h"
#include "store/rules/reader.h"
#include "store/rules/source.h"

static bool start_game(Match *match, Error *error) {
    if (!game_init(&match->game, match->recording.rules, match->plan.setup, error))
        return false;
    match->input = (TickInput){0};
    match->tally = (Tally){0};
    for (int seat = 0; seat < MAX_SEATS; seat++)
        match->bots[seat] = (Bot){.kind = match->plan.seats[seat].bot, .seat = seat};
    return true;
}

static void end_game(Match *match) {
    for (int seat = 0; seat < MAX_SEATS; seat++)
        bot_fini(&match->bots[seat]);
    game_fini(&match->game);
}

// An assisted game stands in the score table that it would without them.
static bool lay_assists(Match *match, Error *error) {
    MatchPlan *plan = &match->plan;
    Rules *rules = match->recording.rules;
    return !plan->assists || (rules_digest(&plan->unassisted_digest, rules, &plan->setup, error) &&
                              rules_assist(rules, plan->assists, error));
}

// Rules that the plan does not name come from another game, and have its assists already.
bool match_open_with(Match *match, const MatchPlan *plan, Rules *rules, ErrorSink *sink) {
    *match = (Match){.plan = *plan, .recording = {.rules = rules}};
    if (!rules)
        return false;
    if (plan->rules)
        mods_label(match->plan.mods_label, sizeof plan->mods_label, plan->layers.mods);
    Error error;
    if (match_plan_resolve(&match->plan, rules, &error) &&
        (!plan->rules || lay_assists(match, &error)) && start_game(match, &error))
        return !plan->input || script_open(&match->script, plan->input,
                                           match_plan_script_limits(&match->plan), sink);
    error_report(sink, &error);
    return false;
}

static Rules *load_rules(const MatchPlan *plan, ErrorSink *sink) {
    return rules_load_with(plan->rules, &plan->layers, sink);
}

bool match_open(Match *match, const MatchPlan *plan, ErrorSink *sink) {
    return match_open_with(match, plan, load_rules(plan, sink), sink);
}

bool match_open_recording(Match *match, Recording *recording, Error *error) {
    const RecordingHeader *header = &recording->header;
    const BuiltInRules *built_in = header->built_in && rules_are_built_in(header->rules)
                                       ? rules_built_in(header->rules)
                                       : NULL;
    *match = (Match){.plan = {.rules = built_in ? built_in->name : NULL,
                              .unassisted_digest = header->rules_digest,
                              .setup = header->setup,
                              .daily = header->daily},
                     .recording = *recording};
    memcpy(match->plan.layers.difficulty, header->difficulty, NAME_SIZE);
    memcpy(match->plan.mods_label, header->mods, sizeof header->mods);
    // A later release may know more of them. They are only labels here.
    field_parse(&assists_field, NOTATION_RECORD, &match->plan.assists, header->assists,
                &(Error){0});
    // Should play go on from here, one keyboard steers only the first seat.
    for (int seat = 1; seat < setup_seats(&header->setup); seat++) {
        const SeatHolder holder = recording_holder(recording, seat, recording_length(recording));
        const int bot = holder.driver == DRIVER_BOT ? text_index(bot_names, holder.player) : -1;
        match->plan.seats[seat] =
            (SeatPlan){.has_bot = true, .bot = bot < 0 ? BOT_SKILLED : (BotKind)bot};
    }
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
    plan.setup.revision = 0;
    plan.record = NULL;
    Rules *kept = plan.rules ? NULL : match->recording.rules;
    if (kept)
        match->recording.rules = NULL;
    match_close(match); // first, so that the new rules can have the memory of the old
    return match_open_with(match, &plan, kept ? kept : load_rules(&plan, sink), sink);
}

bool match_assist(Match *match, int assists, Error *error) {
    end_game(match);
    match->plan.assists = assists;
    return lay_assists(match, error) && start_game(match, error);
}

void match_forget_recording(Match *match) {
    Rules *rules = match->recording.rules;
    match->recording.rules = NULL;
    recording_fini(&match->recording);
    match->recording.rules = rules;
}

bool match_reset(Match *match, uint32_t seed, Error *error) {
    end_game(match);
    match_forget_recording(match);
    match->plan.setup.seed = seed;
    match->plan.setup.revision = 0;
    return start_game(match, error);
}

void match_close(Match *match) {
    script_close(&match->script);
    end_game(match);
    recording_file_close(&match->file);
    recording_fini(&match->recording);
}

void match_seat_bot(Match *match, int seat, BotKind bot) {
    match->plan.seats[seat] = (SeatPlan){.has_bot = bot != BOT_NONE, .bot = bot};
    if (match->bots[seat].kind == bot)
        return;
    bot_fini(&match->bots[seat]);
    match->bots[seat] = (Bot){.kind = bot, .seat = seat};
}

bool match_read_line(Match *match, Error *error) {
    const ScriptLine line = script_next(&match->script, &match->step, error);
    match->script_ended = line != SCRIPT_STEP;
    if (match->script_ended)
        match->step = (ScriptStep){0};
    return line != SCRIPT_BAD;
}

static bool follow_script(Match *match, TickInput *input, Error *error) {
    while (match->step.ticks == 0 && !match->script_ended)
        if (!match_read_line(match, error))
            return false;
    *input = match->step.input;
    match->step.ticks -= !match->script_ended;
    return true;
}

bool match_step(Match *match, TickInput input, Error *error) {
    if (match_is_over(match))
        return true;
    const Buttons used = rules_buttons(match->game.world.rules);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        match->input.seats[seat] = input.seats[seat] & used;
    if (!game_tick(&match->game, match->input, error))
        return false;
    tally_from_events(&match->tally, &match->game.world);
    match_record_tick(match);
    return true;
}

bool match_tick(Match *match, TickInput keys, Error *error) {
    if (match->plan.input && !follow_script(match, &keys, error))
        return false;
    for (int seat = 0; seat < match->game.world.seats.count; seat++)
        if (match->plan.seats[seat].has_bot &&
            !bot_play(&match->bots[seat], &match->game.world, &keys.seats[seat]))
            return error_out_of_memory(error);
    return match_step(match, keys, error);
}

Playback match_replay_tick(Match *match, const Recording *source, Error *error) {
    match->input = source->ticks.items[match->game.ticks].input;
    const Playback playback = playback_tick(source, &match->game, error);
    tally_from_events(&match->tally, &match->game.world);
    if (playback == PLAYBACK_SAME && source != &match->recording)
        match_record_tick(match);
    return playback;
}

bool match_rewind(Match *match, int64_t tick, Error *error) {
    const WaveStart *start = recording_checkpoint(&match->recording, tick);
    match->tally = (Tally){.first_tick = start->ticks};
    return game_restore(&match->game, start, error);
}

bool match_catch_up(Match *match, Error *error) {
    const int64_t length = recording_length(&match->recording);
    bool played = match->game.ticks == length || match_rewind(match, length, error);
    while (played && match->game.ticks < length)
        played = match_replay_tick(match, &match->recording, error) == PLAYBACK_SAME;
    return played && recording_cut(&match->recording, &match->game, error);
}

bool match_is_over(const Match *match) {
    return game_is_over(&match->game);
}

bool match_is_spent(const Match *match) {
    return match_is_over(match) || match->script_ended ||
           (match->plan.input && match->step.ticks == 0 && script_is_spent(&match->script));
}

bool match_is_played(const Match *match) {
    return !match->plan.input && !match->plan.seats[match->plan.viewer].has_bot;
}
