#include "cli/output/changes.h"

#include <string.h>

#include "store/rules/draft.h"

// A sheet of pictures has many rows, and would not go on one line.
static void print_value(FILE *out, const char *text) {
    char shown[LINE_MAX_BYTES];
    text_copy_printable(shown, sizeof shown, text);
    fputs(strchr(text, '\n') ? "(pictures)" : *text ? shown : "(nothing)", out);
}

static void print_change(void *out, const RulesChange *change) {
    const SectionTitle title = section_title(change->section_kind, change->section);
    Error start;
    if (*change->difficulty) // as a file writes it, with no brackets round the second section
        error_at(&start, change->file, change->line, "%s %.*s.",
                 section_title(SECTION_DIFFICULTY, change->difficulty).text,
                 (int)strlen(title.text) - 2, title.text + 1);
    else
        error_at(&start, change->file, change->line, "%s ", title.text);
    fputs(start.message, out);
    if (change->kind == KEY_CHANGED) {
        fprintf(out, "%s: ", change->key->field.name);
        print_value(out, change->before);
        fputs(" -> ", out);
        print_value(out, change->after);
    } else {
        fputs(change->kind == SECTION_IS_NEW ? "is new" : "is dropped", out);
    }
    fputc('\n', out);
}

ChangeSink changes_printer(FILE *out) {
    return (ChangeSink){print_change, out};
}
