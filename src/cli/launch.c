#include "cli/launch.h"

#include <signal.h>
#include <stdlib.h>

#include "base/text.h"
#include "cli/door.h"
#include "cli/drawing.h"
#include "cli/report.h"
#include "store/guests/guest.h"
#include "store/settings/reader.h"
#include "term/signals.h"

static Micros idle_limit(const Options *options) {
    if (options->idle != NOT_GIVEN)
        return options->idle * SECOND;
    return options->guest ? GUEST_IDLE_SECONDS * SECOND : NEVER;
}

static bool plan_for_player(SessionPlan *plan) {
    Path path;
    Error no_home;
    ErrorSink sink = report_sink();
    plan->ticks = TICKS_FROM_CLOCK;
    plan->keeps_runs = true;
    return plan->is_nameless || !settings_path(&path, &plan->player, &no_home) ||
           settings_load(&plan->settings, &path, &sink);
}

// This is all that --step means. A test compares its frames with `sim --screen`, so they depend on
// no clock and no settings file, and nothing covers them unasked.
static void plan_for_test(SessionPlan *plan, const Options *options) {
    plan->ticks = TICKS_FROM_KEY;
    plan->is_bare = options->command != COMMAND_TITLE;
    plan->settings.controls = CONTROLS_STEER;
    plan->settings.auto_pause = false;
}

static bool may_ask_glyphs(const SessionPlan *plan, const Options *options) {
    Path path;
    Error no_home;
    if (options->command != COMMAND_TITLE || options->step || options->glyphs != NOT_GIVEN)
        return false;
    // Without a home, the answer could not be kept.
    return plan->is_nameless ||
           (settings_path(&path, &plan->player, &no_home) && !settings_file_names(&path, "glyphs"));
}

static bool launch(Session *session, const Options *options, bool is_nameless) {
    SessionPlan plan = {.player = options_player(options),
                        .settings = settings_default(),
                        .idle_limit = idle_limit(options),
                        .is_nameless = is_nameless,
                        .motd = door_motd(),
                        .exits_at_end = options->exit,
                        .shows_colliders = options->colliders};
    if (options->step)
        plan_for_test(&plan, options);
    else if (!plan_for_player(&plan))
        return false;
    override_settings(&plan.settings, options);
    plan.may_ask_glyphs = may_ask_glyphs(&plan, options);
    Error error;
    if (session_open(session, &plan, &error))
        return true;
    door_leave(error.message);
    signals_pass_on();
    report_failure(&error);
    return false;
}

bool launch_session(Session *session, const Options *options) {
    return launch(session, options, false);
}

bool launch_nameless_session(Session *session, const Options *options) {
    return launch(session, options, true);
}

SharedPlan shared_plan(const Options *options) {
    const bool has_bot = options->bots.count > 0;
    return (SharedPlan){
        .code = options->operand_count > 0 ? options->operands[0] : options->code,
        .is_public = options->is_public,
        .is_private = options->is_private,
        .watches = options->command == COMMAND_WATCH,
        .weapon = options->weapons.count > 0 ? options->weapons.items[0] : NULL,
        .has_bot = has_bot,
        .bot = has_bot ? (BotKind)text_index(bot_names, options->bots.items[0]) : BOT_NONE,
        .record = options->record,
    };
}

static const char *reason_for_leaving(const Exit *end) {
    switch (signals_fatal()) {
    case 0:
        return end->farewell.message[0] ? end->farewell.message : "quit";
    case SIGINT:
        return "quit";
    case SIGHUP:
        return "the terminal hung up";
    default:
        return "it was told to end";
    }
}

// The log comes first, since restoring a terminal on a dead link takes time. The host ends a
// session with a signal, which is not passed on, so that the player is told why.
int finish_session(Session *session) {
    // An accepted challenge has closed every screen, and the title goes to its duel.
    while (loop_come_back(&session->loop))
        screen_title(session);
    const char *dismissal = door_leave(reason_for_leaving(&session->loop.exit));
    Exit end = session_close(session);
    if (dismissal)
        end.failed = !error_set(&end.farewell, "%s", dismissal);
    else
        signals_pass_on();
    if (*session->motd && !dismissal) // Whoever went straight to a game has not seen it.
        fprintf(stderr, "%s\n", session->motd);
    if (end.farewell.message[0])
        report_failure(&end.farewell);
    return end.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
