#include "store/rules/draft.h"

#include <string.h>

#include "base/text.h"
#include "store/rules/source.h"
#include "store/text/ini.h"

SectionTitle section_title(SectionKind kind, const char *name) {
    SectionTitle title;
    snprintf(title.text, sizeof title.text, "[%s%s%.31s]", section_names[kind],
             kind == SECTION_GAME ? "" : " ", kind == SECTION_GAME ? "" : name);
    return title;
}

static char *keep(Draft *draft, const char *text) {
    char *copy = strdup(text);
    draft->out_of_memory |= !copy;
    return copy;
}

static void add_mistake(Draft *draft, Place place, const Error *error) {
    const size_t order = draft->mistakes.count;
    if (mistakes_reserve(&draft->mistakes, order + 1))
        draft->mistakes.items[draft->mistakes.count++] =
            (Mistake){place, order, keep(draft, error->message)};
}

SetName draft_name_of_set(const Draft *draft, int file) {
    SetName name;
    snprintf(name.text, sizeof name.text, "--set '%.200s'", draft->sets[file - MAX_RULES_FILES]);
    return name;
}

void draft_mistake(Draft *draft, Place place, const char *format, ...) {
    Error error;
    va_list arguments;
    va_start(arguments, format);
    if (place.file < MAX_RULES_FILES)
        error_format(&error, draft->files[place.file], place.line, format, arguments);
    else
        error_format(&error, draft_name_of_set(draft, place.file).text, 0, format, arguments);
    va_end(arguments);
    add_mistake(draft, place, &error);
}

static bool mistake_comes_before(const void *earlier, const void *later) {
    const Mistake *a = earlier, *b = later;
    if (a->place.file != b->place.file)
        return a->place.file < b->place.file;
    return a->place.line != b->place.line ? a->place.line < b->place.line : a->order < b->order;
}

bool draft_report(Draft *draft, ErrorSink *sink) {
    if (draft->out_of_memory || draft->mistakes.failed || draft->sections.failed) {
        error_report_at(sink, draft->files[0], 0, "out of memory");
        return false;
    }
    mistakes_sort(&draft->mistakes, mistake_comes_before);
    for (size_t i = 0; i < draft->mistakes.count; i++)
        error_report_at(sink, NULL, 0, "%s", draft->mistakes.items[i].message);
    return draft->mistakes.count == 0;
}

void draft_section_fini(DraftSection *section) {
    for (size_t key = 0; key < rule_key_count; key++)
        free(section->values[key].text);
    free(section->values);
}

void draft_layer_fini(DraftSections *sections) {
    for (size_t i = 0; i < sections->count; i++)
        draft_section_fini(&sections->items[i]);
    draft_sections_fini(sections);
}

void draft_fini(Draft *draft) {
    draft_layer_fini(&draft->sections);
    for (size_t i = 0; i < draft->mistakes.count; i++)
        free(draft->mistakes.items[i].message);
    mistakes_fini(&draft->mistakes);
    for (size_t i = 0; i < MAX_RULES_FILES; i++)
        free(draft->files[i]);
}

static DraftSection *find_section(const DraftSections *sections, SectionKind kind,
                                  const char *name) {
    for (size_t i = 0; i < sections->count; i++)
        if (sections->items[i].kind == kind && strcmp(sections->items[i].name, name) == 0)
            return &sections->items[i];
    return NULL;
}

DraftSection *draft_find(Draft *draft, SectionKind kind, const char *name) {
    return find_section(&draft->sections, kind, kind == SECTION_GAME ? "" : name);
}

const DraftValue *draft_value(const DraftSection *section, const char *key_name) {
    const RuleKey *key = section ? rule_key_find(section->kind, key_name) : NULL;
    return key && section->values[key - rule_keys].text ? &section->values[key - rule_keys] : NULL;
}

static DraftSection *add_section(Draft *draft, DraftSections *sections, SectionKind kind,
                                 const char *name, Place place) {
    DraftSection section = {.kind = kind, .place = place};
    snprintf(section.name, sizeof section.name, "%s", name);
    if (draft_sections_reserve(sections, sections->count + 1))
        section.values = calloc(rule_key_count, sizeof(DraftValue));
    draft->out_of_memory |= !section.values;
    if (!section.values)
        return NULL;
    sections->items[sections->count++] = section;
    return &sections->items[sections->count - 1];
}

static bool check_name(SectionKind kind, const char *name, Error *error) {
    char printable[NAME_SIZE];
    int number;
    text_copy_printable(printable, sizeof printable, name);
    if (kind == SECTION_GAME)
        return !*name || error_set(error, "[game] takes no name");
    if (!*name)
        return error_set(error, "the section needs a name, as in [%s %s]", section_names[kind],
                         kind == SECTION_WAVE ? "1" : "NAME");
    if (kind == SECTION_DIFFICULTY)
        return ini_to_choice(name, difficulty_names, &number, error);
    if (kind == SECTION_WAVE)
        return (name[0] != '0' && !name[strspn(name, "0123456789")])
                   ? ini_to_int(name, 1, MAX_WAVES, &number, error)
                   : error_set(error, "a wave is named by its number, from 1: \"%.40s\" is not one",
                               name);
    if (strlen(name) >= NAME_SIZE)
        return error_set(error, "the name is longer than the limit of %d bytes", NAME_SIZE - 1);
    if (strcmp(printable, name) != 0 || strpbrk(name, ",\"'#;[") || name[0] == ' ' ||
        name[strlen(name) - 1] == ' ')
        return error_set(
            error, "the name \"%s\" may hold no control character, comma, quote, [, # or ;", name);
    return strcmp(name, "none") != 0 ||
           error_set(error, "\"none\" means no section, so it cannot name one");
}

// NULL for a section that is in error, whose keys are then passed over.
static DraftSection *begin_section(Draft *draft, DraftSections *sections, IniLine line,
                                   Place place) {
    const int kind = text_index(section_names, line.name);
    Error error;
    text_lower(line.value);
    if (kind < 0) {
        const Suggestion nearest = suggestion_among(section_names, line.name);
        draft_mistake(draft, place, "unknown section \"%.40s\"%s", line.name, nearest.advice);
        return NULL;
    }
    if (!check_name((SectionKind)kind, line.value, &error)) {
        draft_mistake(draft, place, "%s", error.message);
        return NULL;
    }
    DraftSection *known = find_section(sections, (SectionKind)kind, line.value);
    if (known) {
        const SectionTitle title = section_title(known->kind, known->name);
        draft_mistake(draft, place, "%s is repeated; it began on line %ld", title.text,
                      known->place.line);
        return known;
    }
    return add_section(draft, sections, (SectionKind)kind, line.value, place);
}

static void add_value(Draft *draft, DraftSection *section, IniLine line, Place place) {
    const RuleKey *key = rule_key_find(section->kind, line.name);
    const SectionTitle title = section_title(section->kind, section->name);
    if (!key) {
        Suggestion nearest = {.word = line.name};
        for (key = rule_keys; key < rule_keys + rule_key_count; key++)
            if (rule_key_fits(key, section->kind))
                suggestion_offer(&nearest, key->field.name);
        draft_mistake(draft, place, "unknown key \"%.40s\" in %s%s", line.name, title.text,
                      nearest.advice);
        section->doubtful = true;
        return;
    }
    DraftValue *value = &section->values[key - rule_keys];
    if (value->text)
        draft_mistake(draft, place, "the key \"%s\" is repeated in %s; it was set on line %ld",
                      key->field.name, title.text, value->place.line);
    else
        *value = (DraftValue){keep(draft, line.value), place};
}

void draft_read_layer(Draft *draft, DraftSections *sections, Lines *lines, int file) {
    enum { MOST_SECTIONS = 2000, MOST_MISTAKES = 10000 };
    DraftSection *section = NULL;
    bool in_any = false;
    for (IniLine line; ini_next(lines, &line);) {
        const Place place = {file, lines->number};
        if (line.kind == INI_BAD)
            draft_mistake(draft, place, "%s", line.problem);
        else if (line.kind == INI_SECTION)
            section = begin_section(draft, sections, line, place);
        else if (line.kind == INI_PAIR && !in_any)
            draft_mistake(draft, place,
                          "the key \"%.40s\" comes before any section; put [game] above it",
                          line.name);
        else if (line.kind == INI_PAIR && section)
            add_value(draft, section, line, place);
        in_any |= line.kind == INI_SECTION;
        if (sections->count > MOST_SECTIONS || draft->mistakes.count > MOST_MISTAKES) {
            draft_mistake(draft, place,
                          "reading stops here, past the limit of %d sections or %d mistakes",
                          MOST_SECTIONS, MOST_MISTAKES);
            draft->broken = true;
            return;
        }
    }
    if (lines->failed)
        add_mistake(draft, (Place){file, lines->number + 1}, &lines->error);
    draft->broken |= lines->failed;
}

// Whether `drop`, a list such as "waves, upgrades", names this kind. The reader reports its
// mistakes.
static bool is_dropped(const DraftValue *drop, SectionKind kind) {
    char copy[2 * LINE_MAX_BYTES + 1], *rest = copy, plural[NAME_SIZE];
    snprintf(copy, sizeof copy, "%s", drop->text);
    snprintf(plural, sizeof plural, "%ss", section_names[kind]);
    for (const char *item; (item = ini_next_item(&rest));)
        if (text_equal_any_case(item, plural))
            return kind != SECTION_GAME;
    return false;
}

static void drop_sections(DraftSections *sections, const DraftValue *drop) {
    size_t kept = 0;
    for (size_t i = 0; i < sections->count; i++) {
        if (is_dropped(drop, sections->items[i].kind))
            draft_section_fini(&sections->items[i]);
        else
            sections->items[kept++] = sections->items[i];
    }
    sections->count = kept;
}

void draft_lay_over(Draft *draft, const DraftSections *layer) {
    const DraftValue *drop = draft_value(find_section(layer, SECTION_GAME, ""), "drop");
    if (drop)
        drop_sections(&draft->sections, drop);
    for (size_t i = 0; i < layer->count; i++) {
        const DraftSection *upper = &layer->items[i];
        DraftSection *section = find_section(&draft->sections, upper->kind, upper->name);
        if (!section)
            section = add_section(draft, &draft->sections, upper->kind, upper->name, upper->place);
        if (!section)
            return;
        section->doubtful |= upper->doubtful;
        section->last_place = upper->place;
        for (size_t key = 0; key < rule_key_count; key++) {
            if (!upper->values[key].text)
                continue;
            free(section->values[key].text);
            section->values[key] =
                (DraftValue){keep(draft, upper->values[key].text), upper->values[key].place};
        }
    }
}

static bool was_read(const Draft *draft, const char *path, int last_file) {
    for (int file = 0; file <= last_file; file++)
        if (draft->files[file] && strcmp(draft->files[file], path) == 0)
            return true;
    return false;
}

static Lines *open_base(Draft *draft, RulesSource *source, const DraftValue *base, bool allowed) {
    const int file = base->place.file;
    Error error;
    if (!allowed) {
        error_set(&error, "these rules must be whole, and cannot build on others");
    } else if (file + 1 == MAX_RULES_FILES) {
        error_set(&error, "the files build on each other without end, or more than %d deep",
                  MAX_RULES_FILES);
    } else if (rules_source_open(source, base->text, draft->files[file], &error)) {
        if (!source->lines.file || !was_read(draft, source->path.text, file))
            return &source->lines;
        lines_close(&source->lines);
        error_set(&error, "%s builds on itself without end", source->path.text);
    }
    draft_mistake(draft, base->place, "base: %s", error.message);
    draft->broken = true;
    return NULL;
}

void draft_read(Draft *draft, Lines *lines, bool follow_base) {
    DraftSections layers[MAX_RULES_FILES] = {{0}};
    RulesSource source;
    int count = 0;
    for (Lines *next = lines; next; count++) {
        draft->files[count] = keep(draft, next->name);
        draft_read_layer(draft, &layers[count], next, count);
        if (next != lines)
            lines_close(next);
        const DraftValue *base =
            draft_value(find_section(&layers[count], SECTION_GAME, ""), "base");
        const bool has_base = base && !text_equal_any_case(base->text, "none");
        next = has_base ? open_base(draft, &source, base, follow_base) : NULL;
    }
    while (count-- > 0) {
        draft_lay_over(draft, &layers[count]);
        draft_layer_fini(&layers[count]);
    }
}
