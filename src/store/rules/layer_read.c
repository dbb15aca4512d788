// Reads the lines of one rules file into sections and values, which are still text.
#include <string.h>

#include "base/text.h"
#include "store/rules/displace.h"
#include "store/rules/doubts.h"
#include "store/rules/sheet.h"
#include "store/text/ini.h"

static bool check_name(SectionKind kind, const char *name, Error *error) {
    char printable[NAME_SIZE];
    int number;
    text_copy_printable(printable, sizeof printable, name);
    if (kind == SECTION_GAME)
        return !*name || error_set(error, "[game] takes no name");
    if (!*name)
        return error_set(error, "the section needs a name, as in [%s %s]", section_names[kind],
                         kind == SECTION_WAVE ? "1" : "NAME");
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
    if (kind == SECTION_ROOM && strcmp(name, OWN_ROOM_NAME) == 0)
        return error_set(error,
                         "\"" OWN_ROOM_NAME "\" means a wave itself, so it cannot name a room");
    return strcmp(name, "none") != 0 ||
           error_set(error, "\"none\" means no section, so it cannot name one");
}

// NULL for a section that is in error, whose keys are then passed over. `owner` is empty for a
// section of the file's own.
static DraftSection *begin_section(Draft *draft, DraftSections *sections, IniLine line,
                                   const char *owner, Place place) {
    const int kind = text_index(section_names, line.name);
    Error error;
    text_lower(line.value);
    if (kind < 0) {
        Suggestion nearest = suggestion_among(section_names, line.name);
        if (strcmp(line.name, "school") == 0)
            strcpy(nearest.advice, "; a school is a [weapon] with \"school_of\"");
        else if (strcmp(line.name, "rank") == 0)
            strcpy(nearest.advice, "; a rank is a [difficulty]");
        else if ((*owner || place.file >= MAX_RULES_FILES) &&
                 (!*nearest.advice || strchr(line.name, '.')))
            strcpy(nearest.advice,
                   "; write its kind, a blank and its name, as in actor hero.speed");
        draft_mistake(draft, place, "unknown section \"%.40s\"%s", line.name, nearest.advice);
        return NULL;
    }
    if (!check_name((SectionKind)kind, line.value, &error)) {
        draft_mistake(draft, place, "%s", error.message);
        return NULL;
    }
    DraftSection wanted = {.kind = (SectionKind)kind, .place = place, .last_place = place};
    snprintf(wanted.name, sizeof wanted.name, "%s", line.value);
    snprintf(wanted.owner, sizeof wanted.owner, "%s", owner);
    DraftSection *known = sections_find(sections, &wanted);
    if (known && !*owner)
        draft_mistake(draft, place, "%s is repeated; it began on line %ld",
                      section_title(known->kind, known->name).text, known->place.line);
    return known ? known : sections_add(draft, sections, &wanted);
}

// Returns the value, or NULL if there is none to keep.
static DraftValue *add_value(Draft *draft, DraftSection *section, IniLine line, Place place) {
    const RuleKey *key = rule_key_find(section->kind, line.name);
    // Any section may be like itself, though a door or a deed can be like no other.
    if (!key && strcmp(line.name, "like") == 0 && *section->name && !place.is_change &&
        text_equal_any_case(line.value, section->name)) {
        section->is_like_itself = true;
        return NULL;
    }
    if (!key) {
        Suggestion nearest = {.word = line.name};
        for (key = rule_keys; key < rule_keys + rule_key_count; key++)
            if (rule_key_fits(key, section->kind))
                suggestion_offer(&nearest, key->field.name);
        if (section->kind == SECTION_DIFFICULTY && !*nearest.advice)
            strcpy(nearest.advice, "; name the section too, as in \"actor hero.speed = 2\"");
        if (*line.name && strchr("+-*", line.name[strlen(line.name) - 1]))
            strcpy(nearest.advice, "; the sign goes after the =");
        draft_mistake(draft, place, "unknown key \"%.40s\" in %s%s", line.name,
                      section_title(section->kind, section->name).text, nearest.advice);
        section->doubtful = true;
        return NULL;
    }
    const DraftValue *value = section_value(section, key);
    if (value) {
        draft_mistake(draft, place, "the key \"%s\" is repeated in %s; it was set on line %ld",
                      key->field.name, section_title(section->kind, section->name).text,
                      value->place.line);
        return NULL;
    }
    const DraftValue given = {key, line.value, place};
    section_set(draft, section, given);
    doubt_comment(draft, section, &given, &line);
    doubt_plus(draft, section, &given);
    return section_value(section, key);
}

// A line such as "actor hero.speed = 2", in a [difficulty].
static DraftValue *add_change(Draft *draft, Layer *layer, const char *owner, IniLine line,
                              Place place) {
    char *dot = strrchr(line.name, '.'), title[LINE_MAX_BYTES + 2];
    snprintf(title, sizeof title, "[%.*s]", (int)(dot - line.name), line.name);
    const IniLine heading = ini_parse(title);
    line.name = text_trim(dot + 1);
    place.is_change = true;
    DraftSection *section = NULL;
    if (heading.problem)
        draft_mistake(draft, place, "write the section without brackets, as in actor hero.speed");
    else
        section = begin_section(draft, &layer->changes, heading, owner, place);
    return section ? add_value(draft, section, line, place) : NULL;
}

// The rows that are being read, and the key that they continue.
typedef struct {
    DraftValue *value; // or NULL
    long last_line;
    bool is_in_error; // the key or a row is, so the rest are passed over
} Rows;

// Rows follow their key without a gap, so that the line of each can be told from the key's.
static const char *why_no_row(const Rows *rows, long line) {
    if (!rows->value || rows->value->key->field.type != FIELD_SHEET)
        return "a line that begins with | is a row of pictures, and belongs under a size of a "
               "[drawing], such as \"small =\"";
    if (line != rows->last_line + 1)
        return "the row before this one does not begin with |; even a blank row must";
    const char *text = rows->value->text;
    return *text && !strchr(text, '\n')
               ? "rows of pictures follow a key that has nothing after its ="
               : NULL;
}

static void add_row(Draft *draft, Rows *rows, const char *row, Place place) {
    const char *problem = rows->is_in_error ? NULL : why_no_row(rows, place.line);
    if (problem)
        draft_mistake(draft, place, "%s", problem);
    *rows = (Rows){problem ? NULL : rows->value, place.line, problem || rows->is_in_error};
    const size_t used = rows->value ? strlen(rows->value->text) : 0;
    if (!rows->value || used > MAX_SHEET_BYTES)
        return;
    const size_t more = strlen(row) + sizeof "\n";
    char *text = realloc((char *)rows->value->text, used + more);
    draft->out_of_memory |= !text;
    if (!text)
        return;
    snprintf(text + used, more, "%s\n", row);
    rows->value->text = text;
}

// A last row whose | was forgotten would pass for a comment, if it begins with a filled cell.
static bool is_stray_row(const Rows *rows, const char *comment, Place place) {
    if (!rows->value || rows->value->key->field.type != FIELD_SHEET ||
        place.line != rows->last_line + 1 || !strpbrk(comment, "#;"))
        return false;
    while (*comment &&
           !(comment[0] >= 'a' && comment[0] <= 'z' && comment[1] >= 'a' && comment[1] <= 'z'))
        comment++;
    return !*comment;
}

Layer layer_read(Draft *draft, Lines *lines, int file) {
    // A recording has all of its rules in one file, so this is above the sum of the kinds' limits.
    enum { MOST_SECTIONS = 4000, MOST_MISTAKES = 10000 };
    Layer layer = {0};
    DraftSection *section = NULL;
    bool in_any = false;
    Rows rows = {0};
    for (IniLine line; ini_next(lines, &line);) {
        const Place place = {.file = file, .line = lines->number};
        const bool is_pair = line.kind == INI_PAIR;
        const bool is_stray = line.kind == INI_BLANK && is_stray_row(&rows, lines->text, place);
        if (line.kind != INI_BLANK && line.kind != INI_ROW)
            rows = (Rows){.last_line = place.line};
        if (line.kind == INI_ROW)
            add_row(draft, &rows, line.value, place);
        else if (is_stray)
            draft_mistake(draft, place,
                          "each row of a picture must begin with |; if this is a comment, put a "
                          "blank line above it");
        else if (line.kind == INI_BAD && section && section->kind == SECTION_DRAWING)
            draft_mistake(draft, place, "each row of a picture must begin with |");
        else if (line.kind == INI_BAD)
            draft_mistake(draft, place, "%s", line.problem);
        else if (line.kind == INI_SECTION)
            section = begin_section(draft, &layer.sections, line, "", place);
        else if (is_pair && !in_any)
            draft_mistake(draft, place,
                          "the key \"%.40s\" comes before any section; put [game] above it",
                          line.name);
        else if (is_pair && section && section->kind == SECTION_DIFFICULTY &&
                 strchr(line.name, '.'))
            rows.value = add_change(draft, &layer, section->name, line, place);
        else if (is_pair && section)
            rows.value = add_value(draft, section, line, place);
        rows.is_in_error |= line.kind == INI_BAD || (is_pair && !rows.value);
        in_any |= line.kind == INI_SECTION;
        if (layer.sections.count + layer.changes.count > MOST_SECTIONS ||
            draft->mistakes.count > MOST_MISTAKES) {
            draft_mistake(draft, place,
                          "reading stops here, past the limit of %d sections or %d mistakes",
                          MOST_SECTIONS, MOST_MISTAKES);
            draft->broken = true;
            return layer;
        }
    }
    layer_displace_keys(draft, &layer);
    const Place end = {.file = file, .line = lines->number + 1};
    if (lines->failed && file >= MAX_RULES_FILES)
        draft_mistake(draft, end, "%s",
                      lines->is_not_utf8 ? "this is not UTF-8 text" : lines->error.cause);
    else if (lines->failed)
        draft_add_error(draft, end, &lines->error);
    draft->broken |= lines->failed;
    return layer;
}
