#include "ui/autosave.h"

#include <string.h>

void autosave_explain(const Player *player, Error *error) {
    if (player->is_guest)
        error_set(error, "The server cannot open that just now.");
}

// The cause comes before the path, which may not fit on the screen.
static void tell(Session *session, const char *what, const Error *error) {
    const char *message = error->message, *cause = strrchr(message, ':');
    Error notice;
    if (session->player.is_guest)
        error_set(&notice, "Cannot save %s on this server just now.", what);
    else if (cause)
        error_set(&notice, "Cannot save %s%s (%.*s)", what, cause, (int)(cause - message), message);
    else
        error_set(&notice, "Cannot save %s: %s", what, message);
    session_notify(session, notice.message);
}

static void note_run(Session *session, bool saved, const Error *error) {
    if (saved || session->told_unsaved)
        return;
    session->told_unsaved = true;
    tell(session, "runs or scores", error);
}

// A recording was asked for by name, so going without it is a failure, though not at once.
static void note_record_file(Session *session, Match *match, bool saved, const Error *error) {
    if (saved || !match->file.is_open)
        return;
    recording_file_close(&match->file);
    tell(session, "the recording", error);
    session->farewell = *error;
    session->status = EXIT_FAILURE;
}

static bool begin_recording(Session *session, Match *match, Error *error) {
    Recording *recording = &match->recording;
    const bool is_resumed = recording->checkpoints.count > 0;
    Error trouble;
    if (!is_resumed && !match_begin_recording(match, session->options->step, error))
        return false;
    if (is_resumed && session->options->step)
        return recording_cut(recording, &match->game, error);
    if (is_resumed)
        note_run(session, run_go_on(&session->run, recording, &match->game, &trouble), &trouble);
    else if (recording->header.driver == DRIVER_KEYS)
        note_run(session, run_begin(&session->run, &session->player, recording, &trouble),
                 &trouble);
    return true;
}

void autosave_begin(Session *session, Match *match) {
    Error error;
    if (!begin_recording(session, match, &error) || !match_open_record_file(match, &error))
        session_fail(session, &error);
}

void autosave_tick(Session *session, Match *match) {
    Recording *recording = &match->recording;
    Error error;
    if (!session->run.id && !match->file.is_open)
        return;
    recording->header.speed = int_min(recording->header.speed, session->settings.speed);
    if (!recording_add_tick(recording, &match->game, match->buttons, &error)) {
        autosave_flush(session, match);
        if (session->run.id && match->game.ticks == recording_length(recording) + 1)
            tell(session, "more of this run", &error);
        note_record_file(session, match, false, &error);
    }
    note_run(session, run_keep_up(&session->run, recording, &error), &error);
    note_record_file(session, match, recording_file_keep_up(&match->file, recording, &error),
                     &error);
    // In case the signal from whoever took the run over could not be sent.
    if (match->game.ticks % TICKS_PER_SECOND == 0)
        session_check_run(session);
}

void autosave_flush(Session *session, Match *match) {
    Error error;
    note_run(session, run_flush(&session->run, &match->recording, &error), &error);
    note_record_file(session, match, recording_file_flush(&match->file, &match->recording, &error),
                     &error);
}

void autosave_end(Session *session, Match *match) {
    Error error;
    note_record_file(session, match, recording_file_flush(&match->file, &match->recording, &error),
                     &error);
    recording_file_close(&match->file);
    session_check_run(session);
    const bool was_told = session->told_unsaved;
    note_run(session, run_close(&session->run, &match->recording, &error), &error);
    // There will be no screen to show it on.
    if (session->leaving && session->told_unsaved != was_told && !session->farewell.message[0])
        session->farewell = session->notice;
}
