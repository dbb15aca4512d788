// Keeps a draft's mistakes, each at a line that its author can change, and reports them in order.
#include <string.h>

#include "store/rules/draft.h"

void draft_add_error(Draft *draft, Place place, const Error *error) {
    const size_t order = draft->mistakes.count;
    if (mistakes_reserve(&draft->mistakes, order + 1))
        draft->mistakes.items[draft->mistakes.count++] =
            (Mistake){place, order, draft_keep(draft, error->message)};
}

void draft_mistake(Draft *draft, Place place, const char *format, ...) {
    const bool is_set = place.file >= MAX_RULES_FILES;
    char set[ERROR_MAX_FILE_BYTES + 1];
    if (is_set)
        snprintf(set, sizeof set, "--set '%.200s'", draft->sets[place.file - MAX_RULES_FILES]);
    Error error;
    va_list arguments;
    va_start(arguments, format);
    error_format(&error, is_set ? set : draft->files[place.file], is_set ? 0 : place.line, format,
                 arguments);
    va_end(arguments);
    if (draft->context && !place.is_change)
        error_set(&error, "%s (at the difficulty %s)", error.message, draft->context);
    draft_add_error(draft, place, &error);
}

static bool mistake_comes_before(const void *earlier, const void *later) {
    const Mistake *a = earlier, *b = later;
    if (a->place.file != b->place.file)
        return a->place.file < b->place.file;
    return a->place.line != b->place.line ? a->place.line < b->place.line : a->order < b->order;
}

// How often the same was said of that line, or 0 if this is not the first time.
static int times_found(const Mistakes *sorted, size_t index) {
    const Mistake *own = &sorted->items[index], *end = sorted->items + sorted->count, *at = own;
    while (at > sorted->items && at[-1].place.line == own->place.line)
        at--;
    int times = 0;
    for (; at < end && at->place.line == own->place.line; at++) {
        if (strcmp(at->message, own->message) != 0)
            continue;
        if (at < own)
            return 0;
        times++;
    }
    return times;
}

bool draft_report(Draft *draft, int passes, ErrorSink *sink) {
    if (draft->out_of_memory || draft->mistakes.failed) {
        error_report_at(sink, draft->files[0], 0, "out of memory");
        return false;
    }
    mistakes_sort(&draft->mistakes, mistake_comes_before);
    for (size_t i = 0; i < draft->mistakes.count; i++) {
        const Mistake *mistake = &draft->mistakes.items[i];
        if (times_found(&draft->mistakes, i) >= (mistake->place.is_change ? 1 : passes))
            error_report_at(sink, NULL, 0, "%s", mistake->message);
    }
    return draft->mistakes.count == 0;
}

void draft_blame(Draft *draft, SectionKind kind, const char *name, const char *key,
                 const char *format, ...) {
    const DraftSection *section = draft_find(draft, kind, name);
    const DraftValue *value = draft_value(section, key);
    const SectionTitle title = section_title(kind, name);
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    error_format(&cause, NULL, 0, format, arguments);
    va_end(arguments);
    if (!section || !section->doubtful)
        draft_mistake(draft,
                      value     ? value->place
                      : section ? section->place
                                : (Place){.line = 1},
                      "%s: %s", title.text, cause.message);
}
