// kirimai rules: lists the rules that can be named or the stock drawings, or prints one.
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/plan.h"
#include "cli/report.h"
#include "store/rules/reader.h"
#include "store/rules/source.h"
#include "store/rules/writer.h"

// One name to a line, and nothing else, so that a script can loop over them.
static bool print_names(const RulesList *list, Error *error) {
    for (size_t i = 0; i < list->count; i++)
        puts(list->items[i].name);
    return !list->failed || error_out_of_memory(error);
}

static bool print_text(const char *name, Error *error) {
    RulesSource source;
    if (!rules_source_open(&source, name, NULL, error))
        return false;
    Bytes text = {0};
    const bool read = lines_read_rest(&source.lines, &text);
    if (read && text.count > 0)
        fwrite(text.items, 1, text.count, stdout);
    *error = source.lines.error;
    bytes_fini(&text);
    lines_close(&source.lines);
    return read;
}

static bool print_listed(const RulesList *list, const char *name, Error *error) {
    bool is_known = rules_built_in(name);
    for (size_t i = 0; i < list->count; i++)
        is_known |= strcmp(list->items[i].name, name) == 0;
    if (is_known)
        return print_text(name, error);
    const Suggestion nearest = rules_nearest(name);
    const char *advice = stock_drawing(name) ? "; for the drawing, add --drawings"
                         : *nearest.advice   ? nearest.advice
                                             : "; kirimai rules lists them";
    return error_set(error, "there are no rules named \"%s\"%s", name,
                     access(name, F_OK) == 0 || strchr(name, '/') ? "; for a file, add --resolved"
                                                                  : advice);
}

static int print_resolved(const Options *options) {
    const char *name = options->operand_count > 0 ? options->operands[0] : rules_asked_for(options);
    ErrorSink sink = report_sink(), warnings = report_sink();
    const RulesRequest request = {.follow_base = true,
                                  .layers = layers_asked_for(options),
                                  .clashes = &warnings,
                                  .resolved = stdout};
    rules_free(rules_load_as(name, &request, &sink));
    return report_status(&sink);
}

// With no name it lists them.
static int print_drawings(const char *name) {
    Suggestion nearest = {.word = name};
    for (const DrawingRules *drawing = stock_drawings; drawing->name[0]; drawing++) {
        if (!name) {
            puts(drawing->name);
        } else if (text_equal_any_case(drawing->name, name)) {
            rules_write_drawing(stdout, *drawing);
            return EXIT_SUCCESS;
        } else {
            suggestion_offer(&nearest, drawing->name);
        }
    }
    if (!name)
        return EXIT_SUCCESS;
    Error error;
    error_set(&error, "there is no stock drawing named \"%s\"%s", name,
              *nearest.advice ? nearest.advice : "; kirimai rules --drawings lists them");
    return report_failure(&error);
}

int command_rules(const Options *options) {
    if (options->drawings)
        return print_drawings(options->operand_count > 0 ? options->operands[0] : NULL);
    if (options->resolved)
        return print_resolved(options);
    RulesList list = rules_list();
    Error error;
    const bool printed = options->operand_count == 0
                             ? print_names(&list, &error)
                             : print_listed(&list, options->operands[0], &error);
    rules_list_fini(&list);
    return printed ? EXIT_SUCCESS : report_failure(&error);
}
