#include <signal.h>
#include <stdlib.h>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/confine.h"
#include "cli/door.h"
#include "cli/report.h"
#include "cli/usage.h"

// A test that steps the game, and `sim`, are no session of the host's.
static bool admit_any_guest(const Options *options, Error *error) {
    if (!options->guest || options->step || options->command == COMMAND_SIM)
        return true;
    const Player guest = options_player(options);
    if (!door_admit_guest(&guest, error))
        return false;
    if (confine_player(options, &guest, error))
        return true;
    door_leave(error->message);
    return false;
}

static int run(const Options *options) {
    static int (*const commands[COMMAND_COUNT])(const Options *) = {
        [COMMAND_SIM] = command_sim,       [COMMAND_RULES] = command_rules,
        [COMMAND_CHECK] = command_check,   [COMMAND_SCORES] = command_scores,
        [COMMAND_GAMES] = command_games,   [COMMAND_PROFILE] = command_profile,
        [COMMAND_HOST] = command_host,
#ifdef HAVE_CURSES
        [COMMAND_JOIN] = command_join,     [COMMAND_WATCH] = command_join,
        [COMMAND_TITLE] = command_title,   [COMMAND_PLAY] = command_play,
        [COMMAND_DOCTOR] = command_doctor, [COMMAND_REPLAY] = command_replay,
        [COMMAND_SERVE] = command_serve, // It draws nothing, but its visitors' games must.
#endif
    };
    if (options->help) {
        options_print_help(options->command, stdout);
        return EXIT_SUCCESS;
    }
    if (options->version) {
        puts("kirimai " PACKAGE_VERSION);
        return EXIT_SUCCESS;
    }
    Error error;
    if (!usage_check(options, &error)) {
        report_failure(&error);
        return EXIT_USAGE;
    }
    if (options->command == COMMAND_REPLAY && options_want_printing(options))
        return print_recording(options);
    if (!commands[options->command]) {
        error_set(&error, "this build has no terminal support: it was configured --without-curses");
        return report_failure(&error);
    }
    if (!admit_any_guest(options, &error))
        return report_failure(&error);
    const int status = commands[options->command](options);
    door_leave("it could not start"); // A session that opened has left already.
    return status;
}

int main(int argc, char **argv) {
    report_defer_sigpipe();
    signal(SIGXFSZ, SIG_IGN); // A file-size limit is then a failed write, which gets a message.
    text_use_locale();
    Options options;
    Error error;
    if (!options_parse(&options, argc, argv, &error)) {
        report_failure(&error);
        return EXIT_USAGE;
    }
    const int status = run(&options);
    return status != EXIT_SUCCESS || output_flush(&error) ? status : report_failure(&error);
}
