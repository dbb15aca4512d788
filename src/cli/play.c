// kirimai, and kirimai play.
#include "cli/commands.h"
#include "cli/report.h"
#include "cli/screens.h"

int command_title(const Options *options) {
    Session session;
    if (!session_open(&session, options))
        return EXIT_FAILURE;
    screen_title(&session);
    return session_close(&session);
}

// The match comes first, so that mistakes in its files are printed on an untouched terminal.
int command_play(const Options *options) {
    const MatchPlan plan = match_plan(options, fresh_seed());
    ErrorSink sink = report_sink();
    Match match;
    Session session;
    if (!match_open(&match, &plan, &sink) || !session_open(&session, options)) {
        match_close(&match);
        return EXIT_FAILURE;
    }
    if (screen_play(&session, &match, options->seed != NOT_GIVEN) == NEXT_TITLE)
        screen_title(&session);
    return session_close(&session);
}
