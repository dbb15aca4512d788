#include "ui/session.h"

#include "cli/report.h"
#include "store/fs/guest.h"
#include "store/settings/reader.h"
#include "store/settings/writer.h"
#include "term/signals.h"

enum { NOTICE_TICKS = 6 * TICKS_PER_SECOND };

static bool load_settings(Session *session) {
    const Options *options = session->options;
    Path path;
    Error homeless;
    ErrorSink sink = report_sink();
    session->settings = settings_default();
    if (options->step)
        session->settings.controls = CONTROLS_STEER;
    else if (settings_path(&path, &session->player, &homeless))
        settings_load(&session->settings, &path, &sink);
    options_override_settings(options, &session->settings);
    return sink.count == 0;
}

static bool admit_guest(Session *session, Error *error) {
    guest_limit_files();
    const Admission admission =
        session->options->step ? ADMITTED : guest_admit(&session->player, error);
    session->told_unsaved = admission == ADMITTED_UNCOUNTED;
    if (admission == ADMITTED_UNCOUNTED)
        session_notify(session, "Nothing can be saved on this server just now.");
    return admission != REFUSED;
}

static Micros idle_limit(const Options *options) {
    if (options->idle != NOT_GIVEN)
        return options->idle * SECOND;
    return options->guest ? GUEST_IDLE_SECONDS * SECOND : NEVER;
}

bool session_open(Session *session, const Options *options) {
    *session = (Session){.options = options,
                         .player = options_player(options),
                         .last_key_at = clock_now(),
                         .stale = true,
                         .redraw_at = NEVER,
                         .idle_limit = idle_limit(options)};
    if (!load_settings(session))
        return false;
    Error error;
    const TerminalUse use = {.is_guest = session->player.is_guest, .is_stepped = options->step};
    if ((!use.is_guest || admit_guest(session, &error)) &&
        terminal_open(&session->terminal, use, &session->settings, &error))
        return true;
    signals_pass_on();
    report_failure(&error);
    return false;
}

int session_close(Session *session) {
    terminal_close(&session->terminal);
    canvas_fini(&session->canvas);
    signals_pass_on();
    if (session->farewell.message[0])
        report_failure(&session->farewell);
    return session->status;
}

void session_quit(Session *session) {
    session->leaving = true;
}

void session_fail(Session *session, const Error *error) {
    if (session->status == EXIT_SUCCESS)
        session->farewell = *error;
    session->status = EXIT_FAILURE;
    session_quit(session);
}

void session_check_run(Session *session) {
    if (session->leaving || !run_was_taken(&session->run))
        return;
    error_set(&session->farewell, "this run was resumed in another terminal, and goes on there");
    session_quit(session);
}

void session_notify(Session *session, const char *text) {
    error_set(&session->notice, "%s", text);
    session->notice_ticks = NOTICE_TICKS;
}

void session_redraw_at(Session *session, Micros when) {
    session->redraw_at = micros_min(session->redraw_at, when);
}

void session_change_settings(Session *session, const Settings *settings, Error *trouble) {
    const Settings before = session->settings;
    session->settings = *settings;
    terminal_apply(&session->terminal, settings);
    Path path;
    Error error;
    if (settings_path(&path, &session->player, &error) &&
        settings_save(&path, &before, settings, &error))
        trouble->message[0] = '\0';
    else if (session->player.is_guest) // The host's paths are none of a guest's business.
        error_set(trouble, "Not saved: the server cannot store it.");
    else
        error_set(trouble, "Not saved: %s", error.message);
}

bool session_fits(const Session *session) {
    const TtySize size = session->terminal.size;
    return size.columns >= CANVAS_MIN_COLUMNS && size.rows >= CANVAS_MIN_ROWS;
}

bool session_is_steering(const Session *session) {
    if (session->options->step)
        return options_test_look(session->options).steering;
    return session->settings.controls == CONTROLS_STEER ||
           !terminal_facts(&session->terminal).reports_releases;
}

Look session_look(const Session *session) {
    Look look = session->options->step
                    ? options_test_look(session->options)
                    : settings_look(&session->settings, session_is_steering(session));
    if (!terminal_facts(&session->terminal).unicode)
        look.glyphs = GLYPHS_ASCII;
    if (session->adaptive_detail.detail > look.detail)
        look.detail = session->adaptive_detail.detail;
    if (session->notice_ticks > 0)
        look.message = session->notice.message;
    return look;
}
