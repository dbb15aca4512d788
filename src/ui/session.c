#include "ui/session.h"

#include <unistd.h>

#include "store/guests/guest.h"
#include "store/scores/score_file.h"
#include "store/settings/reader.h"
#include "store/settings/writer.h"
#include "ui/ending/paste_line.h"
#include "ui/fight.h"
#include "ui/idleness.h"

static bool admit_guest(Session *session, Error *error) {
    guest_limit_files();
    const Admission admission =
        session->autosave.keeps_runs ? guest_admit(&session->player, error) : ADMITTED;
    session->autosave.told_unsaved = admission == ADMITTED_UNCOUNTED;
    if (admission == ADMITTED_UNCOUNTED)
        loop_notify(&session->loop, "Nothing can be saved on this server just now.");
    return admission != REFUSED;
}

bool session_open(Session *session, const SessionPlan *plan, Error *error) {
    *session = (Session){
        .player = plan->player,
        .settings = plan->settings,
        .is_bare = plan->is_bare,
        .exits_at_end = plan->exits_at_end,
        .shows_colliders = plan->shows_colliders,
        .may_ask_glyphs = plan->may_ask_glyphs,
        .motd = plan->motd ? plan->motd : "",
        .difficulty = DEFAULT_DIFFICULTY,
        .company = {.pastime = plan->is_nameless ? ACTIVITY_ARRIVING : ACTIVITY_MENUS},
        .network = {.discovery = {.player = session->player.name}},
        .alarm_at = NEVER,
        .loop = loop_start(&session->terminal, &session->canvas, plan->ticks, plan->settings.speed,
                           plan->idle_limit),
        .autosave = {.loop = &session->loop,
                     .player = plan->player,
                     .keeps_runs = plan->keeps_runs},
    };
    const TerminalUse use = {.is_guest = plan->player.is_guest,
                             .is_stepped = plan->ticks == TICKS_FROM_KEY};
    if (!plan->is_nameless)
        autosave_load_profile(&session->autosave);
    if ((!use.is_guest || plan->is_nameless || admit_guest(session, error)) &&
        terminal_open(&session->terminal, use, &session->settings, error)) {
        if (!use.is_stepped)
            presence_open(&session->company.presence);
        return true;
    }
    profile_fini(&session->autosave.profile);
    return false;
}

Exit session_close(Session *session) {
    presence_close(&session->company.presence);
    network_fini(&session->network);
    autosave_fini(&session->autosave);
    loop_finish(&session->loop);
    terminal_close(&session->terminal);
    canvas_fini(&session->canvas);
    free(session->paste_lines);
    return session->loop.exit;
}

bool session_admit(Session *session, Player guest) {
    Error error;
    session->player = session->autosave.player = guest;
    session->company.pastime = ACTIVITY_MENUS;
    autosave_load_profile(&session->autosave);
    if (!admit_guest(session, &error))
        loop_fail(&session->loop, &error);
    return !session->loop.leaving;
}

// A fight cannot do without one of its own keys.
static bool is_spent(Session *session, Key key, Pace pace) {
    const bool fights = bindings_is_fight_key(&session->settings.bindings, key);
    return spent_key_catch(&session->spent, key, clock_now()) && !(fights && pace >= PACE_SHARED);
}

LoopEvent session_turn(Session *session, Pace pace) {
    Fight *fight = session->fight;
    session->loop.wake_fd = -1;
    session->loop.wake_at = NEVER;
    if (fight)
        fight->source->prepare(fight);
    const Micros retry_at = autosave_deadline(&session->autosave);
    session->loop.wake_at = micros_min(session->loop.wake_at, retry_at);
    session->loop.wake_at = micros_min(session->loop.wake_at, session->alarm_at);
    session->alarm_at = NEVER;
    company_prepare(session);
    idleness_prepare(&session->loop, fight ? fight->client : NULL,
                     session->company.pastime == ACTIVITY_WATCHING && pace == PACE_WATCHED);
    LoopEvent event = loop_next(&session->loop, pace);
    if (event.kind == LOOP_KEY &&
        (is_spent(session, event.key, pace) || company_take_key(session, event.key)))
        event.kind = LOOP_WAKE;
    if (event.kind == LOOP_WAKE && clock_now() >= retry_at)
        autosave_retry(&session->autosave);
    if (event.kind == LOOP_WAKE && fight)
        fight->source->wake(fight);
    if (event.kind == LOOP_WAKE)
        company_wake(session);
    // Whoever takes the run over wakes the loop with a signal.
    if (event.kind != LOOP_TICK && event.kind != LOOP_DRAW)
        autosave_check_owner(&session->autosave);
    return session->loop.leaving ? (LoopEvent){.kind = LOOP_LEAVE} : event;
}

LoopEvent session_next(Session *session, Pace pace) {
    for (;;) {
        const LoopEvent event = session_turn(session, pace);
        if (event.kind != LOOP_WAKE)
            return event;
    }
}

void session_quit(Session *session) {
    session->has_quit = true;
    loop_quit(&session->loop);
}

// A program that drives the game expects nothing after its last frame.
void session_leave_line(Session *session, const Match *match) {
    if (session_is_stepped(session) || session->exits_at_end)
        return;
    char *line = paste_line_of(match, session->hosted ? session->hosted : &match->plan,
                               session->player.is_guest);
    char *lines = line ? paste_lines_with(session->paste_lines, line) : NULL;
    free(line);
    if (!lines)
        return;
    terminal_leave_behind(lines);
    free(session->paste_lines);
    session->paste_lines = lines;
}

Scores session_scores(const Session *session) {
    Scores scores = {0};
    Error damage, error;
    if (session->autosave.keeps_runs && !scores_load(&scores, &damage, &error))
        scores_fini(&scores);
    return scores;
}

void session_change_settings(Session *session, const Settings *settings, Error *trouble) {
    const Settings before = session->settings;
    session->settings = *settings;
    session->loop.speed = settings->speed;
    terminal_apply(&session->terminal, settings);
    Path path;
    Error error;
    if (!session->autosave.keeps_runs || (settings_path(&path, &session->player, &error) &&
                                          settings_save(&path, &before, settings, &error)))
        *trouble = (Error){0};
    else if (session->player.is_guest) // The host's paths are none of a guest's business.
        error_set(trouble, "Not saved: the server cannot store it.");
    else
        error_set(trouble, "Not saved: %s", error.message);
}

bool session_is_stepped(const Session *session) {
    return session->loop.source == TICKS_FROM_KEY;
}

uint32_t fresh_seed(void) {
    return (uint32_t)hash_mix(hash_mix((uint64_t)time(NULL), (uint64_t)getpid()),
                              (uint64_t)clock_now());
}

uint32_t session_seed(const Session *session) {
    return session_is_stepped(session) ? 1 : fresh_seed();
}

Look session_look(const Session *session) {
    Look look = terminal_look(&session->terminal);
    look.colliders = session->shows_colliders;
    look.show_tick = session_is_stepped(session);
    look.steering = session_is_steering(session);
    if (session->loop.notice_ticks > 0 && !session->loop.hides_notice)
        look.message = session->loop.notice.message;
    return look;
}

bool session_is_steering(const Session *session) {
    return session_is_stepped(session) ? session->settings.controls != CONTROLS_HOLD
                                       : terminal_is_steering(&session->terminal);
}
