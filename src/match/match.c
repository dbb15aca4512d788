#include "match/match.h"

#include <sys/stat.h>

#include "store/recording/reader.h"
#include "store/rules/reader.h"
#include "store/rules/source.h"

static bool start_game(Match *match, Error *error) {
    if (!game_init(&match->game, match->recording.rules, match->plan.setup, error))
        return false;
    match->scene = scene_of(&match->game.world, match->plan.viewer);
    match->input = (TickInput){0};
    for (int seat = 0; seat < MAX_SEATS; seat++)
        match->bots[seat] = (Bot){.kind = match->plan.seats[seat].bot, .seat = seat};
    return true;
}

static void end_game(Match *match) {
    for (int seat = 0; seat < MAX_SEATS; seat++)
        bot_fini(&match->bots[seat]);
    game_fini(&match->game);
}

static bool open_with(Match *match, const MatchPlan *plan, Rules *rules, ErrorSink *sink) {
    *match = (Match){.plan = *plan, .recording = {.rules = rules}};
    if (!rules)
        return false;
    Error error;
    if (match_plan_resolve(&match->plan, rules, &error) && start_game(match, &error))
        return !plan->input || script_open(&match->script, plan->input,
                                           match_plan_script_limits(&match->plan), sink);
    error_report(sink, &error);
    return false;
}

static Rules *load_rules(const MatchPlan *plan, ErrorSink *sink) {
    return rules_load_with(plan->rules, &plan->layers, sink);
}

bool match_open(Match *match, const MatchPlan *plan, ErrorSink *sink) {
    return open_with(match, plan, load_rules(plan, sink), sink);
}

bool match_open_recording(Match *match, Recording *recording, Error *error) {
    const RecordingHeader *header = &recording->header;
    const BuiltInRules *built_in = header->built_in && rules_are_built_in(header->rules)
                                       ? rules_built_in(header->rules)
                                       : NULL;
    *match = (Match){.plan = {.rules = built_in ? built_in->name : NULL,
                              .setup = header->setup,
                              .daily = header->daily},
                     .recording = *recording};
    memcpy(match->plan.layers.difficulty, header->difficulty, NAME_SIZE);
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
    match->keeps_snapshots = true;
    return opened;
}

bool match_reopen(Match *match, uint32_t seed, ErrorSink *sink) {
    MatchPlan plan = match->plan;
    plan.setup.seed = seed;
    plan.setup.revision = 0;
    plan.record = NULL;
    Rules *rules = plan.rules ? load_rules(&plan, sink) : match->recording.rules;
    if (!plan.rules)
        match->recording.rules = NULL;
    match_close(match);
    return open_with(match, &plan, rules, sink);
}

void match_close(Match *match) {
    script_close(&match->script);
    snapshots_fini(&match->snapshots);
    end_game(match);
    recording_file_close(&match->file);
    recording_fini(&match->recording);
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

static void follow_game(Match *match) {
    if (!match->plan.unwatched)
        scene_advance(&match->scene, &match->game.world);
}

bool match_tick(Match *match, Buttons keys, Error *error) {
    if (match_is_over(match))
        return true;
    TickInput input = {0};
    input.seats[match->plan.viewer] = keys;
    if (match->plan.input && !follow_script(match, &input, error))
        return false;
    for (int seat = 0; seat < match->game.world.seats.count; seat++)
        if (match->plan.seats[seat].has_bot &&
            !bot_play(&match->bots[seat], &match->game.world, &input.seats[seat]))
            return error_out_of_memory(error);
    const Buttons used = rules_buttons(match->game.world.rules);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        match->input.seats[seat] = input.seats[seat] & used;
    if (!game_tick(&match->game, match->input, error))
        return false;
    follow_game(match);
    return true;
}

bool match_reset(Match *match, uint32_t seed, Error *error) {
    end_game(match);
    match->plan.setup.seed = seed;
    return start_game(match, error);
}

static bool copy_bots(Bot to[], const Bot from[], const MatchPlan *plan, Error *error) {
    for (int seat = 0; seat < setup_seats(&plan->setup); seat++)
        if (plan->seats[seat].has_bot && !bot_assign(&to[seat], &from[seat]))
            return error_out_of_memory(error);
    return true;
}

static bool restore(Match *match, const Snapshot *snapshot, Error *error) {
    if (!game_copy(&match->game, &snapshot->game, error))
        return false;
    match->plan.setup = match->game.setup;
    match->scene = snapshot->scene;
    if (match->scene.viewer != match->plan.viewer)
        match_view_from(match, match->plan.viewer);
    return true;
}

bool match_save(const Match *match, SavedMatch *saved, Error *error) {
    saved->snapshot.scene = match->scene;
    saved->input = match->input;
    return game_copy(&saved->snapshot.game, &match->game, error) &&
           copy_bots(saved->bots, match->bots, &match->plan, error);
}

bool match_load(Match *match, const SavedMatch *saved, Error *error) {
    match->input = saved->input;
    return restore(match, &saved->snapshot, error) &&
           copy_bots(match->bots, saved->bots, &match->plan, error);
}

void saved_match_fini(SavedMatch *saved) {
    game_fini(&saved->snapshot.game);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        bot_fini(&saved->bots[seat]);
}

SeatHolder match_holder(const Match *match, int seat) {
    return recording_has_begun(&match->recording)
               ? recording_holder(&match->recording, seat, match->game.ticks)
               : match_plan_holder(&match->plan, seat, DRIVER_KEYS);
}

bool match_begin_recording(Match *match, bool is_stepped, Error *error) {
    const MatchPlan *plan = &match->plan;
    const Driver keys = is_stepped ? DRIVER_STEP : DRIVER_KEYS;
    const RecordingHeader header = {.program = PACKAGE_VERSION,
                                    .built_in = plan->rules && rules_are_built_in(plan->rules) &&
                                                plan->layers.sets.count == 0,
                                    .daily = plan->daily,
                                    .driver = match_plan_holder(plan, plan->viewer, keys).driver};
    if (!recording_begin(&match->recording, header, &match->game, error))
        return false;
    // A seat that is given to nobody is the header's player's.
    const int seats = match->game.world.seats.count;
    for (int seat = 0; seats > 1 && seat < seats; seat++) {
        const SeatHolder holder = match_plan_holder(plan, seat, keys);
        if (holder.driver != keys && !recording_seat(&match->recording, seat, holder, error))
            return false;
    }
    return true;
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
        (plan->rules && !rules_are_built_in(plan->rules) &&
         is_same_file(plan->record, plan->rules)))
        return error_at(error, plan->record, 0,
                        "the game reads this file, so --record will not write over it");
    return recording_file_open(&match->file, plan->record, &match->recording, error);
}

// The snapshot to reach that tick from, or NULL if the checkpoint is closer.
static const Snapshot *useful_snapshot(const Match *match, int64_t tick) {
    const Snapshot *snapshot = snapshots_find(&match->snapshots, tick);
    const int64_t checkpoint = recording_checkpoint(&match->recording, tick)->ticks;
    return snapshot && snapshot->game.ticks > checkpoint ? snapshot : NULL;
}

bool match_rewind(Match *match, int64_t tick, Error *error) {
    const Snapshot *snapshot = useful_snapshot(match, tick);
    if (snapshot)
        return restore(match, snapshot, error);
    if (!game_restore(&match->game, recording_checkpoint(&match->recording, tick), error))
        return false;
    match_view_from(match, match->plan.viewer);
    return true;
}

bool match_approach(Match *match, int64_t tick, Error *error) {
    const Snapshot *snapshot = useful_snapshot(match, tick);
    const int64_t start =
        snapshot ? snapshot->game.ticks : recording_checkpoint(&match->recording, tick)->ticks;
    const bool is_on_the_way = match->game.ticks > start && match->game.ticks <= tick;
    return is_on_the_way || match_rewind(match, tick, error);
}

Playback match_replay_tick(Match *match, Error *error) {
    match->input = match->recording.ticks.items[match->game.ticks].input;
    const Playback playback = playback_tick(&match->recording, &match->game, error);
    if (playback != PLAYBACK_FAILED)
        follow_game(match);
    if (playback == PLAYBACK_SAME && match->keeps_snapshots)
        snapshots_follow(&match->snapshots, &match->game, &match->scene);
    return playback;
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

void match_view_from(Match *match, int seat) {
    match->plan.viewer = seat;
    match->scene = scene_of(&match->game.world, seat);
}

// Hits come by the hundred, so their pauses have a budget. The rest is rare, and waited in full.
void match_linger(const Match *match, const Look *look, Ticker *ticker) {
    const int delay = scene_delay(&match->scene, look);
    if (delay > match->scene.effects.pause_ticks)
        ticker->due += delay * ticker->period;
    else
        ticker_delay(ticker, delay);
}

void match_draw(const Match *match, const Look *look, Canvas *canvas) {
    scene_draw(&match->scene, &match->game.world, match->game.ticks, look, canvas);
}
