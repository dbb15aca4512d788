// kirimai, kirimai play and kirimai replay.
#include "cli/commands/commands.h"
#include "cli/launch.h"
#include "cli/plan.h"
#include "cli/report.h"
#include "store/runs/run_list.h"
#include "ui/screens/screens.h"

int command_title(const Options *options) {
    if (options->visitor)
        return command_visit(options);
    Session session;
    if (!launch_session(&session, options))
        return EXIT_FAILURE;
    screen_title(&session);
    return finish_session(&session);
}

static int resume_latest(const Options *options) {
    const Player player = options_player(options);
    if (!options->step)
        runs_settle(&player);
    RecordingDir runs = runs_list(&player);
    Error error;
    error_set(&error, "%s has no unfinished run; start a game with \"kirimai play\"", player.name);
    RunSummary latest =
        runs.count > 0 ? run_summarize(&player, &runs.items[0]) : (RunSummary){.trouble = error};
    if (runs.count > 0 && latest.trouble.message[0])
        autosave_explain(&player, &latest.trouble);
    else if (options->is_public && setup_seats(&latest.header.setup) == 1 && runs.count > 0)
        error_set(&latest.trouble,
                  "the latest run has one seat, and --public is for a shared game");
    recording_dir_fini(&runs);
    if (latest.trouble.message[0])
        return report_failure(&latest.trouble);
    Session session;
    if (!launch_session(&session, options))
        return EXIT_FAILURE;
    const SharedPlan shared = shared_plan(options);
    const Next next = screen_resume(&session, latest.file.name, &shared, &error);
    if (error.message[0])
        loop_fail(&session.loop, &error);
    else if (next == NEXT_TITLE)
        screen_title(&session);
    return finish_session(&session);
}

// The match comes first, so that mistakes in its files are printed on an untouched terminal.
int command_play(const Options *options) {
    if (options->resume)
        return resume_latest(options);
    const MatchPlan plan = match_plan(options, fresh_seed());
    ErrorSink sink = report_sink();
    Match match;
    Session session;
    if (!open_asked_match(&match, &plan, options, &sink) || !launch_session(&session, options)) {
        match_close(&match);
        return EXIT_FAILURE;
    }
    const SharedPlan shared = shared_plan(options);
    const bool is_shared = setup_seats(&match.game.setup) > 1 && leaves_seats_open(options);
    const Next next = is_shared ? screen_host(&session, &match, &shared)
                                : screen_play(&session, &match, options->seed != NOT_GIVEN, NULL);
    if (next == NEXT_TITLE)
        screen_title(&session);
    return finish_session(&session);
}

int command_replay(const Options *options) {
    Match match;
    Session session;
    Error error;
    const bool loaded = match_load_recording(&match, options->operands[0], &error);
    if (!loaded || !launch_session(&session, options)) {
        match_close(&match);
        return loaded ? EXIT_FAILURE : report_failure(&error);
    }
    screen_replay(&session, &match);
    match_close(&match);
    return finish_session(&session);
}
