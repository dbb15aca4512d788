#include "ui/autosave.h"

#include <string.h>

void keeper_explain(const Player *player, Error *error) {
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
static void note_tape(Session *session, Match *match, bool saved, const Error *error) {
    if (saved || !match->tape.is_open)
        return;
    tape_close(&match->tape);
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
    else if (recording->heading.driver == DRIVER_KEYS)
        note_run(session, run_begin(&session->run, &session->player, recording, &trouble),
                 &trouble);
    return true;
}

void keeper_begin(Session *session, Match *match) {
    Error error;
    if (!begin_recording(session, match, &error) || !match_open_tape(match, &error))
        session_fail(session, &error);
}

void keeper_tick(Session *session, Match *match) {
    Recording *recording = &match->recording;
    Error error;
    if (!session->run.id && !match->tape.is_open)
        return;
    recording->heading.speed = int_min(recording->heading.speed, session->settings.speed);
    if (!recording_add_tick(recording, &match->game, match->buttons, &error)) {
        keeper_flush(session, match);
        if (session->run.id && match->game.ticks == recording_length(recording) + 1)
            tell(session, "more of this run", &error);
        note_tape(session, match, false, &error);
    }
    note_run(session, run_keep_up(&session->run, recording, &error), &error);
    note_tape(session, match, tape_keep_up(&match->tape, recording, &error), &error);
    // In case the signal from whoever took the run over could not be sent.
    if (match->game.ticks % TICKS_PER_SECOND == 0)
        session_check_run(session);
}

void keeper_flush(Session *session, Match *match) {
    Error error;
    note_run(session, run_flush(&session->run, &match->recording, &error), &error);
    note_tape(session, match, tape_flush(&match->tape, &match->recording, &error), &error);
}

void keeper_end(Session *session, Match *match) {
    Error error;
    note_tape(session, match, tape_flush(&match->tape, &match->recording, &error), &error);
    tape_close(&match->tape);
    session_check_run(session);
    const bool was_told = session->told_unsaved;
    note_run(session, run_close(&session->run, &match->recording, &error), &error);
    // There will be no screen to show it on.
    if (session->leaving && session->told_unsaved != was_told && !session->farewell.message[0])
        session->farewell = session->notice;
}
