// kirimai check: reads rules files as a game would, and reports every mistake.
#include <stdlib.h>

#include "cli/commands/commands.h"
#include "cli/report.h"
#include "store/rules/reader.h"

int command_check(const Options *options) {
    if (options->config)
        return check_config(options);
    ErrorSink sink = report_sink();
    for (int i = 0; i < options->operand_count; i++) {
        Rules *rules = rules_load(options->operands[i], &sink);
        if (rules)
            report_verdict(options->operands[i], "ok");
        rules_free(rules);
    }
    return sink.count == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
