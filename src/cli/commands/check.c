// kirimai check: reads rules files as a game would, or with --config settings files, and reports
// every mistake. Of rules it also warns of what does nothing, and of mods that clash.
#include <stdlib.h>

#include "cli/commands/commands.h"
#include "cli/output/changes.h"
#include "cli/plan.h"
#include "cli/report.h"
#include "store/fs/files.h"
#include "store/recording/recording.h"
#include "store/rules/reader.h"
#include "store/settings/reader.h"

static void check_file(const Path *path, ErrorSink *sink) {
    Settings settings;
    if (settings_load(&settings, path, sink))
        report_verdict(path->text, settings_exist(path)
                                       ? "ok"
                                       : "there is no such file yet, so the defaults apply");
}

// The files that are named, or else the player's own.
static int check_config(const Options *options) {
    const Player player = options_player(options);
    ErrorSink sink = report_sink();
    Path path;
    Error error;
    if (options->operand_count == 0) {
        if (!settings_path(&path, &player, &error))
            return report_failure(&error);
        check_file(&path, &sink);
    }
    for (int i = 0; i < options->operand_count; i++) {
        if (path_format(&path, &error, "%s", options->operands[i]) &&
            (settings_exist(&path) || file_fail(&error, path.text)))
            check_file(&path, &sink);
        else
            error_report(&sink, &error);
    }
    return report_status(&sink);
}

// "journey + frost.ini + moat.ini".
static void report_ok(const char *name, StringList mods) {
    char all[ERROR_MAX_FILE_BYTES * 2];
    snprintf(all, sizeof all, "%s", name);
    for (int i = 0; i < mods.count; i++)
        text_add_item(all, sizeof all, " + ", mods.items[i]);
    report_verdict(all, "ok");
}

// Every game is recorded, so rules that cannot be are in error.
static void check_rules(const char *name, const Options *options, ErrorSink *sink) {
    ErrorSink warnings = report_sink();
    const ChangeSink changes = changes_printer(stdout);
    const RulesRequest request = {.follow_base = true,
                                  .layers = layers_asked_for(options),
                                  .changes = options->diff ? &changes : NULL,
                                  .clashes = &warnings,
                                  .warnings = &warnings};
    Rules *rules = rules_load_as(name, &request, sink);
    Error error;
    char *stored = rules ? stored_rules_make(rules, &error) : NULL;
    if (stored)
        report_ok(name, request.layers.mods);
    else if (rules)
        error_report_at(sink, name, 0, "%s", error.message);
    free(stored);
    rules_free(rules);
}

int command_check(const Options *options) {
    if (options->config)
        return check_config(options);
    ErrorSink sink = report_sink();
    if (options->rules || options->operand_count == 0)
        check_rules(rules_asked_for(options), options, &sink);
    for (int i = 0; i < options->operand_count; i++)
        check_rules(options->operands[i], options, &sink);
    return report_status(&sink);
}
