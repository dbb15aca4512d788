#include "ui/autosave.h"

#include "store/recording/reader.h"

void autosave_explain(const Player *player, Error *error) {
    if (player->is_guest)
        error_set(error, "The server cannot open that just now.");
}

bool autosave_take_run(Autosave *autosave, FileName name, Recording *recording, Error *error) {
    if (autosave->keeps_runs)
        return run_take(&autosave->run, &autosave->player, name, recording, error);
    Path path;
    if (!recording_dir_path(&path, &autosave->player, RUNS_DIR, name.text, error) ||
        !recording_load(recording, path.text, error))
        return false;
    recording->header.driver = DRIVER_STEP;
    recording->header.id = 0;
    return true;
}

// Several players of a shared game may have one folder, and any one of their copies will do.
void autosave_check_owner(Autosave *autosave) {
    Loop *loop = autosave->loop;
    if (loop->leaving || autosave->is_shared || !run_was_taken(&autosave->run))
        return;
    error_set(&loop->exit.farewell, "this run was resumed in another terminal, and goes on there");
    loop_quit(loop);
}

// The cause comes before the path, which may not fit on the screen.
static void tell(const Autosave *autosave, const char *what, const Error *error) {
    Error notice;
    if (autosave->player.is_guest)
        error_set(&notice, "Cannot save %s on this server just now.", what);
    else if (error->line)
        error_set(&notice, "Cannot save %s: %s (%s:%ld)", what, error->cause, error->file,
                  error->line);
    else if (error->file[0])
        error_set(&notice, "Cannot save %s: %s (%s)", what, error->cause, error->file);
    else
        error_set(&notice, "Cannot save %s: %s", what, error->cause);
    loop_notify(autosave->loop, notice.message);
}

static void note_run(Autosave *autosave, bool saved, const Error *error) {
    if (saved || autosave->told_unsaved)
        return;
    autosave->told_unsaved = true;
    tell(autosave, "runs or scores", error);
}

// A recording was asked for by name, so going without it is a failure, though not at once.
static void note_record_file(Autosave *autosave, Match *match, bool saved, const Error *error) {
    if (saved || !match->file.is_open)
        return;
    recording_file_close(&match->file);
    tell(autosave, "the recording", error);
    autosave->loop->exit = (Exit){.failed = true, .farewell = *error};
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
        note_run(autosave, run_go_on(&autosave->run, recording, &match->game, &trouble), &trouble);
    else if (autosave->keeps_runs && recording->header.driver == DRIVER_KEYS)
        note_run(autosave, run_begin(&autosave->run, &autosave->player, recording, &trouble),
                 &trouble);
    return true;
}

void autosave_begin(Autosave *autosave, Match *match) {
    Error error;
    autosave->is_shared = false;
    if (!begin_recording(autosave, match, &error) || !match_open_record_file(match, &error))
        loop_fail(autosave->loop, &error);
}

void autosave_watch(Autosave *autosave, Match *match) {
    Error error;
    autosave->is_shared = true;
    if (!match_open_record_file(match, &error))
        loop_fail(autosave->loop, &error);
}

void autosave_join(Autosave *autosave, Match *match) {
    Recording *recording = &match->recording;
    Error error;
    if (autosave->keeps_runs && recording->header.driver == DRIVER_KEYS &&
        recording->first_tick == 0)
        note_run(autosave, run_begin(&autosave->run, &autosave->player, recording, &error), &error);
    autosave_watch(autosave, match);
}

void autosave_tick(Autosave *autosave, Match *match) {
    Recording *recording = &match->recording;
    Error error;
    if (!autosave->keeps_runs && !match->file.is_open)
        return;
    if (!autosave->is_shared)
        recording->header.speed = int_min(recording->header.speed, autosave->loop->speed);
    if (!autosave->is_shared &&
        !recording_add_input(recording, &match->game, match->input, &error)) {
        autosave_flush(autosave, match);
        if (autosave->run.id && match->game.ticks == recording_length(recording) + 1)
            tell(autosave, "more of this run", &error);
        note_record_file(autosave, match, false, &error);
    }
    note_run(autosave, run_keep_up(&autosave->run, recording, &error), &error);
    note_record_file(autosave, match, recording_file_keep_up(&match->file, recording, &error),
                     &error);
    // In case the signal from whoever took the run over could not be sent.
    if (match->game.ticks % TICKS_PER_SECOND == 0)
        autosave_check_owner(autosave);
}

void autosave_flush(Autosave *autosave, Match *match) {
    Error error;
    note_run(autosave, run_flush(&autosave->run, &match->recording, &error), &error);
    note_record_file(autosave, match, recording_file_flush(&match->file, &match->recording, &error),
                     &error);
}

void autosave_end(Autosave *autosave, Match *match) {
    Error error;
    note_record_file(autosave, match, recording_file_flush(&match->file, &match->recording, &error),
                     &error);
    recording_file_close(&match->file);
    autosave_check_owner(autosave);
    const bool was_told = autosave->told_unsaved;
    note_run(autosave, run_close(&autosave->run, &match->recording, &error), &error);
    // There will be no screen to show it on.
    if (autosave->loop->leaving && autosave->told_unsaved != was_told &&
        !autosave->loop->exit.farewell.message[0])
        autosave->loop->exit.farewell = autosave->loop->notice;
}
