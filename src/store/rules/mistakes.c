// Keeps a draft's mistakes, each at a line that its author can change, and reports them in order.
#include <string.h>

#include "base/text.h"
#include "store/rules/draft.h"

static void add_error(Draft *draft, Place place, const Error *error, bool is_moved) {
    const size_t order = draft->mistakes.count;
    if (mistakes_reserve(&draft->mistakes, order + 1))
        draft->mistakes.items[draft->mistakes.count++] =
            (Mistake){place, order, draft_keep(draft, error->message), is_moved};
}

void draft_add_error(Draft *draft, Place place, const Error *error) {
    add_error(draft, place, error, false);
}

static void add_at(Draft *draft, Place place, const char *cause, bool is_moved) {
    const bool is_set = place.file >= MAX_RULES_FILES;
    char set[ERROR_MAX_FILE_BYTES + 1];
    if (is_set)
        snprintf(set, sizeof set, "--set '%.200s'", draft->sets[place.file - MAX_RULES_FILES]);
    Error error;
    error_at(&error, is_set ? set : draft->files[place.file], is_set ? 0 : place.line, "%s", cause);
    if (draft->context && !place.is_change)
        error_set(&error, "%s (at the difficulty %s)", error.message, draft->context);
    add_error(draft, place, &error, is_moved);
}

// Doubts
// ------------------------------------------------------------------------------------------------

void draft_doubt(Draft *draft, Doubt doubt, const char *message) {
    enum { MOST_DOUBTS = 1000 };
    if (draft->doubts.count < MOST_DOUBTS &&
        doubts_reserve(&draft->doubts, draft->doubts.count + 1) &&
        (doubt.message = draft_keep(draft, message)))
        draft->doubts.items[draft->doubts.count++] = doubt;
}

static bool doubt_holds(const Doubt *doubt, const Draft *draft) {
    return !*doubt->if_name || draft_find(draft, doubt->if_kind, doubt->if_name);
}

static bool is_same_line(Place a, Place b) {
    return a.file == b.file && a.line == b.line;
}

void draft_warn_of_doubts(Draft *draft) {
    for (size_t i = 0; i < draft->doubts.count; i++) {
        const Doubt *doubt = &draft->doubts.items[i];
        if (draft_is_own(draft, doubt->place) && doubt_holds(doubt, draft))
            draft_warn(draft, doubt->place, "%s: %s", doubt->title.text, doubt->message);
    }
}

// With the doubt about that line, or else the first about the section that the cause begins with.
static void quote_doubt(const Draft *draft, Place place, Error *cause) {
    const Doubt *best = NULL;
    for (size_t i = draft->doubts.count; i-- > 0 && !(best && is_same_line(best->place, place));) {
        const Doubt *doubt = &draft->doubts.items[i];
        const bool is_of_section =
            doubt->place.file == place.file &&
            strncmp(cause->message, doubt->title.text, strlen(doubt->title.text)) == 0;
        if ((is_of_section || is_same_line(doubt->place, place)) && doubt_holds(doubt, draft))
            best = doubt;
    }
    if (best && is_same_line(best->place, place))
        error_set(cause, "%s (%s)", cause->message, best->message);
    else if (best)
        error_set(cause, "%s (on line %ld, %s)", cause->message, best->place.line, best->message);
}

// Whose line it is
// ------------------------------------------------------------------------------------------------

// The user's lines among some sections.
typedef struct {
    int count;
    Place first, heading; // of those that set a key, and of the section that it is in
} Suspects;

static void add_suspects(Suspects *suspects, const DraftSection *section, const Draft *draft) {
    for (size_t i = 0; i < section->values.count; i++) {
        const DraftValue *value = &section->values.items[i];
        if (draft_is_built_in(draft, value->place) || strcmp(value->key->field.name, "base") == 0 ||
            (suspects->count > 0 && is_same_line(value->place, suspects->first)))
            continue;
        if (suspects->count++ > 0)
            continue;
        suspects->first = value->place;
        suspects->heading =
            draft_is_built_in(draft, section->last_place) ? value->place : section->last_place;
    }
}

// The one whose title begins the text, or NULL.
static const DraftSection *section_titled(const Draft *draft, const char *text) {
    char word[16], name[NAME_SIZE];
    const int kind =
        sscanf(text, "[%15[a-z] %31[^]]", word, name) == 2 ? text_index(section_names, word) : -1;
    return kind >= 0 ? draft_find(draft, (SectionKind)kind, name) : NULL;
}

// The first of the user's values that names the section, or NULL.
static const DraftValue *mention_of(const DraftSection *named, const Draft *draft) {
    for (size_t i = 0; named && i < draft->sections.count; i++) {
        const DraftValues *values = &draft->sections.items[i].values;
        for (size_t k = 0; k < values->count; k++)
            if (!draft_is_built_in(draft, values->items[k].place) &&
                value_names(&values->items[k], named))
                return &values->items[k];
    }
    return NULL;
}

// In the first section that the cause names and that the user has changed, perhaps through `like`.
static Suspects suspects_named(const Draft *draft, const char *cause) {
    Suspects suspects = {0};
    for (const char *at = cause; suspects.count == 0 && (at = strchr(at, '[')); at++) {
        const DraftSection *named = section_titled(draft, at);
        const Lineage lineage =
            named ? draft_lineage(draft, named->kind, named->name) : (Lineage){0};
        for (int i = 0; i < lineage.count && suspects.count == 0; i++)
            add_suspects(&suspects, lineage.items[i], draft);
    }
    return suspects;
}

// Fails if the user has no line at all.
static bool find_culprit(const Draft *draft, const char *cause, Place *culprit) {
    const DraftSection *game = draft_find(draft, SECTION_GAME, "");
    const DraftValue *drop = draft_value(game, "drop"), *base = draft_value(game, "base");
    Suspects suspects = suspects_named(draft, cause);
    if (suspects.count == 0 && drop && !draft_is_built_in(draft, drop->place)) {
        *culprit = drop->place;
        return true;
    }
    const bool is_named = suspects.count > 0;
    const DraftValue *mention = is_named ? NULL : mention_of(section_titled(draft, cause), draft);
    if (mention) {
        *culprit = mention->place;
        return true;
    }
    for (size_t i = 0; !is_named && i < draft->sections.count; i++)
        add_suspects(&suspects, &draft->sections.items[i], draft);
    if (!is_named && suspects.count != 1 && base && !draft_is_built_in(draft, base->place)) {
        *culprit = base->place;
        return true;
    }
    *culprit = suspects.count == 1 ? suspects.first : suspects.heading;
    return suspects.count > 0;
}

void draft_mistake(Draft *draft, Place place, const char *format, ...) {
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    error_format(&cause, NULL, 0, format, arguments);
    va_end(arguments);
    Place culprit;
    const bool moves =
        draft_is_built_in(draft, place) && find_culprit(draft, cause.message, &culprit);
    if (moves) {
        error_set(&cause, "this breaks the base, at %s:%ld: %s", draft->files[place.file],
                  place.line, cause.message);
        place = culprit;
    }
    quote_doubt(draft, place, &cause);
    add_at(draft, place, cause.message, moves);
}

void draft_warn(Draft *draft, Place place, const char *format, ...) {
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    error_format(&cause, NULL, 0, format, arguments);
    va_end(arguments);
    error_set(&cause, "warning: %s", cause.message);
    add_at(draft, place, cause.message, false);
}

void draft_blame(Draft *draft, SectionKind kind, const char *name, const char *key_name,
                 const char *format, ...) {
    const Lineage lineage = draft_lineage(draft, kind, name);
    const DraftSection *section = lineage.items[0];
    if (section && section->doubtful)
        return;
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    error_format(&cause, NULL, 0, format, arguments);
    va_end(arguments);
    const RuleKey *key = rule_key_find(kind, key_name);
    const DraftValue *value = key && section ? lineage_value(&lineage, key) : NULL;
    Place place = value ? value->place : section ? section->place : (Place){.line = 1};
    int giver = 0;
    while (value && section_value(lineage.items[giver], key) != value)
        giver++;
    if (giver > 0) {
        place = draft_value(section, "like")->place;
        error_set(&cause, "%s; \"%s\" comes from %s, through \"like\"", cause.message, key_name,
                  section_title(kind, lineage.items[giver]->name).text);
    } else if (value && !draft_value(section, "drop") && place.file < MAX_RULES_FILES &&
               !place.is_change && !draft_is_own(draft, place) &&
               draft_is_own(draft, section->last_place) &&
               !draft_is_built_in(draft, section->last_place)) {
        error_set(&cause, "%s; \"%s\" comes from the base, at %s:%ld", cause.message, key_name,
                  draft->files[place.file], place.line);
        place = section->last_place;
    }
    draft_mistake(draft, place, "%s: %s", section_title(kind, name).text, cause.message);
}

// The report
// ------------------------------------------------------------------------------------------------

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

// How many others were moved to the same line, or -1 if this is not the first.
static int others_moved(const Mistakes *sorted, size_t index) {
    const Mistake *all = sorted->items, *own = &all[index];
    for (size_t i = index; i-- > 0 && is_same_line(all[i].place, own->place);)
        if (all[i].is_moved)
            return -1;
    int others = 0;
    for (size_t i = index + 1; i < sorted->count && is_same_line(all[i].place, own->place); i++)
        others += all[i].is_moved;
    return others;
}

bool draft_report(Draft *draft, int passes, ErrorSink *sink) {
    if (draft->out_of_memory || draft->mistakes.failed) {
        error_report_at(sink, draft->files[0], 0, "out of memory");
        return false;
    }
    mistakes_sort(&draft->mistakes, mistake_comes_before);
    for (size_t i = 0; i < draft->mistakes.count; i++) {
        const Mistake *mistake = &draft->mistakes.items[i];
        const int others = mistake->is_moved ? others_moved(&draft->mistakes, i) : 0;
        if (others > 0)
            error_report_at(sink, NULL, 0, "%s (and %d more in the base)", mistake->message,
                            others);
        else if (others == 0 &&
                 times_found(&draft->mistakes, i) >= (mistake->place.is_change ? 1 : passes))
            error_report_at(sink, NULL, 0, "%s", mistake->message);
    }
    return draft->mistakes.count == 0;
}
