// kirimai rules: lists the built-in rules, or prints one.
#include <stdlib.h>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/report.h"
#include "store/rules/source.h"

// One name to a line, and nothing else, so that a script can loop over them.
static int list_rules(void) {
    for (const BuiltInRules *rules = built_in_rules; rules->name; rules++)
        puts(rules->name);
    return EXIT_SUCCESS;
}

int command_rules(const Options *options) {
    if (options->operand_count == 0)
        return list_rules();
    const char *name = options->operands[0];
    const BuiltInRules *rules = rules_built_in(name);
    if (rules) {
        fwrite(rules->text, 1, rules->size, stdout);
        return EXIT_SUCCESS;
    }
    const Suggestion nearest = rules_nearest_built_in(name);
    Error error;
    error_set(&error, "there are no built-in rules named \"%s\"%s", name, nearest.advice);
    return report_failure(&error);
}
