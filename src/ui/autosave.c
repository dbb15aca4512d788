#include "ui/autosave.h"

#include "base/text.h"
#include "match/record.h"
#include "store/profile/history_line.h"
#include "store/profile/recall.h"
#include "store/recording/reader.h"
#include "store/runs/copies.h"

// A try that is slow, as one behind a lock is, puts the next off so that it cannot spoil the game.
static const Micros between_tries = 2 * SECOND;
enum { REST_FOR_EACH_TRY = 50 };

void autosave_explain(const Player *player, Error *error) {
    if (player->is_guest)
        error_set(error, "The server cannot open that just now.");
}

static UnsavedRun *find_unsaved(const Autosave *autosave) {
    for (size_t i = autosave->unsaved.count; i-- > 0;)
        if (autosave->unsaved.items[i].run.id == autosave->run.id)
            return &autosave->unsaved.items[i];
    return NULL;
}

// The file lacks whatever this session has been unable to save.
static bool take_run(Autosave *autosave, FileName name, Recording *recording, Error *error) {
    if (!run_take(&autosave->run, &autosave->player, name, recording, error))
        return false;
    const UnsavedRun *unsaved = find_unsaved(autosave);
    autosave->is_shared = recording_is_shared(recording);
    if (!unsaved || copy_digest(recording, RECORDING_MAX_TICKS) !=
                        copy_digest(&unsaved->recording, recording_length(recording)))
        return true;
    if (recording_has_ended(&unsaved->recording))
        return error_set(error, "that run has ended, and its score is still to be saved");
    recording_fini(recording);
    return recording_copy(recording, &unsaved->recording, RECORDING_MAX_TICKS, error);
}

bool autosave_take_run(Autosave *autosave, FileName name, Recording *recording, Error *error) {
    autosave_retry(autosave);
    if (autosave->keeps_runs)
        return take_run(autosave, name, recording, error);
    Path path;
    if (!recording_dir_path(&path, &autosave->player, RUNS_DIR, name.text, error) ||
        !recording_load(recording, path.text, error))
        return false;
    recording->header.driver = DRIVER_STEP;
    recording->header.id = 0;
    return true;
}

// The cause comes before the path, which may not fit on the screen.
static void tell(const Autosave *autosave, const char *what, const Error *error) {
    Error notice;
    if (autosave->player.is_guest)
        error_set(&notice, "Cannot save %s: nothing can be saved on this server just now.", what);
    else if (error->line)
        error_set(&notice, "Cannot save %s: %s (%s:%ld)", what, error->cause, error->file,
                  error->line);
    else if (error->file[0])
        error_set(&notice, "Cannot save %s: %s (%s)", what, error->cause, error->file);
    else
        error_set(&notice, "Cannot save %s: %s", what, error->cause);
    loop_notify(autosave->loop, notice.message);
}

// For when there will be no screen to show it on. It is printed once the terminal is restored.
static void tell_at_exit(Loop *loop, const Error *notice) {
    if (!loop->exit.farewell.message[0])
        loop->exit.farewell = *notice;
}

void autosave_explain_damage(Error *notice, const Player *player, const char *file,
                             const Error *damage) {
    if (player->is_guest)
        error_set(notice, "Your %s cannot all be read. The server keeps it.", file);
    else
        error_set(notice, "Your %s is kept, but cannot all be read: %s", file, damage->message);
}

static void tell_of_damage(Autosave *autosave, const char *file, const Error *damage) {
    Error *notice = &autosave->profile_trouble;
    if (!damage->message[0])
        return;
    autosave_explain_damage(notice, &autosave->player, file, damage);
    loop_notify(autosave->loop, notice->message);
}

void autosave_load_profile(Autosave *autosave) {
    Error damage = {0};
    if (autosave->keeps_runs)
        profile_load(&autosave->profile, &autosave->player, &damage);
    tell_of_damage(autosave, PROFILE_FILE, &damage);
}

void autosave_recall(Autosave *autosave) {
    Error damage = {0};
    if (autosave->keeps_runs)
        profile_recall(&autosave->profile, &autosave->player, &damage);
    tell_of_damage(autosave, HISTORY_FILE, &damage);
}

// If it fails, the end of the next room tries again. Whoever knows that nothing can be saved needs
// no second notice.
void autosave_save_profile(Autosave *autosave) {
    Error error;
    const bool saved = profile_save(&autosave->profile, &autosave->player, &error);
    if (!saved && !autosave->told_profile && !autosave->told_unsaved)
        tell(autosave, "the profile", &error);
    autosave->told_profile = !saved;
}

// Unlike a bot's, a script's or a watcher's. A shared game's bot may hold the seat for a while.
static bool is_own_play(const Autosave *autosave, const Match *match) {
    return autosave->keeps_runs && autosave->recording && !match->plan.is_practice &&
           recording_holder(&match->recording, match->plan.viewer, match->game.ticks).driver ==
               DRIVER_KEYS;
}

static bool can_earn(const Autosave *autosave) {
    return autosave->witness.recording && recording_earns(autosave->witness.recording);
}

static void forget_earnings(Autosave *autosave) {
    autosave->earned = (Earned){0};
    autosave->told_deeds = 0;
}

static void begin_witness(Autosave *autosave, const Match *match) {
    if (!autosave->keeps_runs || match->plan.is_practice)
        return;
    autosave->witness = (Witness){&autosave->profile, &autosave->earned, &match->recording,
                                  autosave->player.name, .seat = match->plan.viewer};
    autosave->has_recounted = false;
    autosave->earned.counts = can_earn(autosave);
}

// A game that was resumed or joined counts its earlier ticks only when they are needed, so that it
// starts quickly.
static void recount(Autosave *autosave, Match *match) {
    const bool has_deeds = match->recording.rules->deed_count > 0;
    if (autosave->has_recounted || autosave->witness.ticks == match->game.ticks ||
        !(has_deeds || (match->tally.first_tick > 0 && match_is_over(match))))
        return;
    autosave->has_recounted = true;
    Game game = {0};
    Tally whole = {0};
    if (witness_replay(&autosave->witness, &game, &whole, match->game.ticks))
        match->tally = whole;
    game_fini(&game);
}

static void tell_of_deeds(Autosave *autosave, const Rules *rules) {
    const uint64_t news = autosave->earned.deeds & ~autosave->told_deeds;
    char labels[sizeof autosave->loop->notice.message / 2] = "";
    Error notice;
    if (!news)
        return;
    for (int id = 0; id < rules->deed_count; id++)
        if (news >> id & 1)
            text_add_item(labels, sizeof labels, ", ", deed_label(&rules->deeds[id]));
    error_set(&notice, "%s done: %s.", news & (news - 1) ? "Deeds" : "Deed", labels);
    loop_notify(autosave->loop, notice.message);
    autosave->told_deeds |= news;
}

// Saving waits for the disk, so it waits for the fight to end.
static void keep_profile(Autosave *autosave, Match *match) {
    const World *world = &match->game.world;
    const bool ends_room = wave_was_just_cleared(&world->wave);
    if (is_own_play(autosave, match))
        profile_note_tick(&autosave->profile, world);
    if (can_earn(autosave))
        witness_tick(&autosave->witness, &match->game, &match->tally);
    if (can_earn(autosave) && ends_room) {
        recount(autosave, match);
        tell_of_deeds(autosave, world->rules);
    }
    if (ends_room) {
        autosave_save_profile(autosave);
        loop_restart_clock(autosave->loop);
    }
}

// The last screen shows what was earned, whether or not it can be saved.
static Credit end_witness(Autosave *autosave, Match *match) {
    Witness *witness = &autosave->witness;
    const bool earns = can_earn(autosave);
    if (!witness->recording || !recording_has_ended(&match->recording))
        return (Credit){0};
    const ScoreEntry score = score_entry_of(&match->recording, &autosave->player);
    autosave->earned.counts = earns && score_seat_of(&score, &autosave->player) != NO_SEAT;
    if (!autosave->earned.counts)
        return (Credit){0};
    recount(autosave, match);
    witness_win(witness);
    return (Credit){witness, &match->game, &match->tally, .waits_for_score = false};
}

static void note_credit(Autosave *autosave, const Credit *credit) {
    tell_of_damage(autosave, HISTORY_FILE, &credit->damage);
    if (!credit->failure.message[0] || autosave->told_unsaved)
        return;
    tell(autosave, "the profile", &credit->failure);
    autosave->told_profile = true;
    if (autosave->loop->leaving)
        tell_at_exit(autosave->loop, &autosave->loop->notice);
}

static void note_run(Autosave *autosave, bool saved, const Error *error) {
    if (!saved)
        autosave->retry_at = micros_max(autosave->retry_at, clock_now() + between_tries);
    if (saved || autosave->told_unsaved)
        return;
    autosave->told_unsaved = true;
    tell(autosave, "runs or scores", error);
}

// Several players of a shared game may have one folder, and any one of their copies will do.
void autosave_check_owner(Autosave *autosave) {
    Loop *loop = autosave->loop;
    Run *run = &autosave->run;
    Error error;
    if (loop->leaving || !run_was_taken(run))
        return;
    if (autosave->recording && run_was_set_back(run, autosave->recording)) {
        loop_notify(loop, "This run's file was replaced, so the game is saved anew.");
        run_let_go(run);
        note_run(autosave, run_begin(run, &autosave->player, autosave->recording, &error), &error);
    } else if (!autosave->is_shared) {
        error_set(&loop->exit.farewell,
                  "this run was resumed in another terminal, and goes on there");
        loop_quit(loop);
    }
}

// A recording was asked for by name, so going without it is a failure, though not at once.
static void note_record_file(Autosave *autosave, Match *match) {
    if (!match->unwritten.message[0])
        return;
    tell(autosave, "the recording", &match->unwritten);
    autosave->loop->exit = (Exit){.failed = true, .farewell = match->unwritten};
    match->unwritten = (Error){0};
}

static void forget_unsaved(UnsavedRuns *all, UnsavedRun *unsaved) {
    run_let_go(&unsaved->run);
    recording_fini(&unsaved->recording);
    memmove(unsaved, unsaved + 1, (size_t)(all->items + --all->count - unsaved) * sizeof *unsaved);
}

// The game that goes on has all that was left unsaved, and saves it from now on.
static void go_on(Autosave *autosave, Match *match) {
    UnsavedRun *unsaved = find_unsaved(autosave);
    Error trouble;
    if (unsaved && copy_digest(&unsaved->recording, RECORDING_MAX_TICKS) ==
                       copy_digest(&match->recording, RECORDING_MAX_TICKS))
        forget_unsaved(&autosave->unsaved, unsaved);
    note_run(autosave, run_go_on(&autosave->run, &match->recording, &match->game, &trouble),
             &trouble);
}

static bool keeps_run_of(const Autosave *autosave, const Recording *recording) {
    return autosave->keeps_runs && recording->header.driver == DRIVER_KEYS &&
           recording->rules->game.scored;
}

static bool begin_recording(Autosave *autosave, Match *match, Error *error) {
    Recording *recording = &match->recording;
    const bool is_resumed = recording->checkpoints.count > 0;
    const bool is_stepped = autosave->loop->source == TICKS_FROM_KEY;
    Error trouble;
    if (!is_resumed && !match_begin_recording(match, is_stepped, error))
        return false;
    if (is_resumed && !autosave->keeps_runs)
        return recording_cut(recording, &match->game, error);
    if (is_resumed)
        go_on(autosave, match);
    else if (keeps_run_of(autosave, recording))
        note_run(autosave, run_begin(&autosave->run, &autosave->player, recording, &trouble),
                 &trouble);
    return true;
}

void autosave_begin(Autosave *autosave, Match *match) {
    Error error;
    autosave->is_shared = false;
    autosave->recording = &match->recording;
    if (!begin_recording(autosave, match, &error) || !match_open_record_file(match, &error))
        loop_fail(autosave->loop, &error);
    if (!match->plan.is_practice)
        forget_earnings(autosave);
    begin_witness(autosave, match);
}

// The file is replaced only to keep what the clock's stream will not have.
bool autosave_go_on_together(Autosave *autosave, Match *match, Error *error) {
    Recording *recording = &match->recording;
    const bool drops_some =
        recording_is_damaged(recording) || match->game.ticks < recording_length(recording);
    Error trouble;
    if (!autosave->keeps_runs)
        recording->header.id = recording_fresh_id();
    else if (drops_some)
        note_run(autosave, run_go_on(&autosave->run, recording, &match->game, &trouble), &trouble);
    return recording_cut(recording, &match->game, error);
}

void autosave_fork(Autosave *autosave, Recording *recording) {
    Error trouble;
    loop_notify(autosave->loop, "The others went on from another point, so this run is your own.");
    note_run(autosave, run_fork(&autosave->run, recording, &trouble), &trouble);
}

void autosave_watch(Autosave *autosave, Match *match) {
    Error error;
    autosave->is_shared = true;
    forget_earnings(autosave);
    if (!match_open_record_file(match, &error))
        loop_fail(autosave->loop, &error);
}

void autosave_join(Autosave *autosave, Match *match) {
    Recording *recording = &match->recording;
    Error error;
    autosave->recording = recording;
    begin_witness(autosave, match);
    if (keeps_run_of(autosave, recording))
        note_run(autosave, run_begin(&autosave->run, &autosave->player, recording, &error), &error);
}

void autosave_tick(Autosave *autosave, Match *match) {
    Error error;
    if (autosave->run.id && match->game.ticks == recording_length(&match->recording) + 1) {
        autosave_flush(autosave, match);
        tell(autosave, "more of this run", &match->unrecorded);
    }
    note_run(autosave, run_keep_up(&autosave->run, &match->recording, &error), &error);
    keep_profile(autosave, match);
    note_record_file(autosave, match);
    // In case the signal from whoever took the run over could not be sent.
    if (match->game.ticks % TICKS_PER_SECOND == 0)
        autosave_check_owner(autosave);
}

void autosave_flush(Autosave *autosave, Match *match) {
    Error error;
    note_run(autosave, run_flush(&autosave->run, &match->recording, &error), &error);
    autosave_save_profile(autosave);
    match_flush_record_file(match);
    note_record_file(autosave, match);
}

static void keep_for_later(Autosave *autosave, const Recording *recording) {
    UnsavedRun unsaved = {.run = autosave->run};
    Error ignored;
    if (recording_copy(&unsaved.recording, recording, recording_length(recording), &ignored) &&
        unsaved_runs_reserve(&autosave->unsaved, autosave->unsaved.count + 1)) {
        unsaved.recording.ending = recording->ending; // which a game past the limit of ticks lacks
        unsaved_runs_push(&autosave->unsaved, unsaved);
    } else {
        recording_fini(&unsaved.recording);
        run_let_go(&unsaved.run);
    }
    autosave->run = (Run){0};
}

void autosave_end(Autosave *autosave, Match *match) {
    Error error;
    match_flush_record_file(match);
    note_record_file(autosave, match);
    recording_file_close(&match->file);
    autosave_check_owner(autosave);
    autosave->recording = NULL;
    Credit credit = end_witness(autosave, match);
    autosave_save_profile(autosave);
    const bool is_closed = run_close(&autosave->run, &match->recording, &credit, &error);
    autosave->witness = (Witness){0};
    if (is_closed) {
        note_credit(autosave, &credit);
        return;
    }
    tell_of_damage(autosave, HISTORY_FILE, &credit.damage);
    keep_for_later(autosave, &match->recording);
    // Each score that is at stake gets a notice of its own.
    const bool is_news = !autosave->told_unsaved || recording_has_ended(&match->recording);
    autosave->told_unsaved = !is_news;
    note_run(autosave, false, &error);
    if (autosave->loop->leaving && is_news)
        tell_at_exit(autosave->loop, &autosave->loop->notice);
}

static bool is_behind(const Autosave *autosave) {
    return autosave->recording && run_can_be_mended(&autosave->run);
}

Micros autosave_deadline(const Autosave *autosave) {
    return is_behind(autosave) || autosave->unsaved.count > 0 ? autosave->retry_at : NEVER;
}

void autosave_retry(Autosave *autosave) {
    UnsavedRuns *all = &autosave->unsaved;
    if (autosave_deadline(autosave) == NEVER)
        return;
    const Micros began = clock_now();
    Error ignored;
    for (size_t i = 0; i < all->count;) {
        Credit credit = {.waits_for_score = true};
        if (run_close(&all->items[i].run, &all->items[i].recording, &credit, &ignored))
            forget_unsaved(all, &all->items[i]);
        else
            i++;
    }
    if (is_behind(autosave))
        run_mend(&autosave->run, autosave->recording, &ignored);
    const Micros now = clock_now();
    autosave->retry_at = now + micros_max(between_tries, REST_FOR_EACH_TRY * (now - began));
    if (autosave_deadline(autosave) != NEVER)
        return;
    autosave->told_unsaved = false;
    loop_notify(autosave->loop, "All is saved now.");
    loop_redraw_at(autosave->loop, 0);
}

void autosave_fini(Autosave *autosave) {
    autosave_retry(autosave);
    while (autosave->unsaved.count > 0)
        forget_unsaved(&autosave->unsaved, autosave->unsaved.items);
    unsaved_runs_fini(&autosave->unsaved);
    Error error;
    if (!profile_save(&autosave->profile, &autosave->player, &error) && !autosave->told_unsaved) {
        tell(autosave, "the profile", &error);
        tell_at_exit(autosave->loop, &autosave->loop->notice);
    }
    // The bottom line may have been too short to name the file.
    tell_at_exit(autosave->loop, &autosave->profile_trouble);
    profile_fini(&autosave->profile);
}
