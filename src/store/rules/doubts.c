#include "store/rules/doubts.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "store/rules/additions.h"

// Comments
// ------------------------------------------------------------------------------------------------

// A comment after a text has a blank before its mark and no word right behind it, and says more
// than a number.
static bool continues_text(const IniLine *line) {
    const char *words = line->comment + strspn(line->comment, "#;");
    return !line->is_comment_apart ||
           !(isblank((unsigned char)*words) || ispunct((unsigned char)*words)) ||
           !words[strspn(words, " \t0123456789")];
}

// A # with a blank before it is how the end of a list is put aside. The rest may depend on a
// section that is yet to be read, which the doubt then names.
static bool continues_list(const IniLine *line, const RuleKey *key, Doubt *doubt) {
    char copy[LINE_MAX_BYTES], *rest = copy;
    snprintf(copy, sizeof copy, "%.*s", (int)strcspn(line->comment, "#;"), line->comment);
    const char *item = ini_next_item(&rest);
    if (!item || (line->comment_mark == '#' && line->is_comment_apart))
        return false;
    if (key->field.type == FIELD_CHOICES)
        return text_index(key->field.words, item) >= 0;
    const bool is_spawn = key->field.type == FIELD_SPAWNS;
    if (is_spawn && isdigit((unsigned char)*item) && !line->is_comment_apart)
        return true;
    doubt->if_kind = is_spawn ? SECTION_ACTOR : key->refers;
    snprintf(doubt->if_name, NAME_SIZE, "%s", item + (is_spawn ? strspn(item, "0123456789 ") : 0));
    return *doubt->if_name;
}

static bool is_cut_short(const IniLine *line, const RuleKey *key, Doubt *doubt) {
    if (!*line->value)
        return key->field.type != FIELD_SHEET;
    if (key->field.type == FIELD_TEXT)
        return continues_text(line);
    if (rule_key_is_list(key))
        return continues_list(line, key, doubt);
    return !line->is_comment_apart && isdigit((unsigned char)*line->comment);
}

void doubt_comment(Draft *draft, const DraftSection *section, const DraftValue *value,
                   const IniLine *line) {
    const RuleKey *key = value->key;
    Doubt doubt = {.place = value->place, .title = section_title(section->kind, section->name)};
    // No warning would be seen of --set, and there a text has no comment.
    const bool is_set = value->place.file >= MAX_RULES_FILES;
    if (!line->comment_mark ||
        !((is_set && key->field.type == FIELD_TEXT) || is_cut_short(line, key, &doubt)))
        return;
    const bool is_text = key->field.type == FIELD_TEXT || key->field.type == FIELD_GLYPH ||
                         key->field.type == FIELD_TINT;
    const char *advice = is_text                  ? "put the value in quotes"
                         : !rule_key_is_list(key) ? "take it out"
                         : *line->value           ? "a list has commas between its items"
                                                  : "an empty list is written none";
    Error said;
    if (*line->value)
        error_set(&said, "a %c starts a comment, so \"%s\" is only \"%.60s\"; %s",
                  line->comment_mark, key->field.name, line->value, advice);
    else
        error_set(&said, "a %c starts a comment, so \"%s\" is empty; %s", line->comment_mark,
                  key->field.name, advice);
    if (is_set)
        draft_mistake(draft, value->place, "%s", said.message);
    else
        draft_doubt(draft, doubt, said.message);
}

// Signs
// ------------------------------------------------------------------------------------------------

static bool has_later_plus(const char *list) {
    char copy[LINE_MAX_BYTES], *rest = copy;
    snprintf(copy, sizeof copy, "%s", list);
    for (const char *item; (item = ini_next_item(&rest));)
        if (item[0] == '+' && isdigit((unsigned char)item[1]))
            return true;
    return false;
}

void doubt_plus(Draft *draft, const DraftSection *section, const DraftValue *value) {
    const Field *field = &value->key->field;
    const bool is_number = field->type == FIELD_INT || field->type == FIELD_FLOAT;
    Error said;
    if (is_number && *value->text == '+' && isdigit((unsigned char)value->text[1]) &&
        field->least >= 0 && !value_is_relative(value) &&
        rule_key_is_own(value->key, section->kind))
        error_set(&said, "a + adds nothing to a number here, so \"%s\" is %.20s; write the sum",
                  field->name, value->text + 1);
    else if (field->type == FIELD_SPAWNS && !value_looks_added(value) &&
             has_later_plus(value->text))
        error_set(&said, "\"%s\" replaces the list; to add to it, put the + first", field->name);
    else
        return;
    draft_doubt(
        draft, (Doubt){.place = value->place, .title = section_title(section->kind, section->name)},
        said.message);
}

// Names
// ------------------------------------------------------------------------------------------------

// What a new section of each kind gives, and a change to an old one seldom does. Some kinds are in
// the game only when they are named, so a file that makes one also names it.
static const struct {
    const char *keys;
    size_t least; // of all that it gives
    SectionKind kind;
    bool is_named;
} signs[] = {
    {"glyph, health", 4, SECTION_ACTOR, true},
    {"type", 2, SECTION_ACTOR, true},
    {"frames", 3, SECTION_ANIMATION, true},
    {"on", 2, SECTION_TRIGGER, true},
    {"time", 3, SECTION_STATUS, true},
    {"label", 2, SECTION_STATUS, true},
    {"row_1, row_2, row_3", 3, SECTION_STAGE, true},
    {"spawn", 1, SECTION_SQUAD, true},
    {"text", 3, SECTION_ROOM, true},
    {"kind", 3, SECTION_ROOM, true},
    {"spawn, x, y", 3, SECTION_GROUP, false},
    {"label", 2, SECTION_WEAPON, false},
    {"text, attack", 2, SECTION_WEAPON, false},
    {"label, text", 3, SECTION_UPGRADE, false},
    {"label, text", 3, SECTION_DOOR, false},
    {"text, count", 2, SECTION_DEED, false},
    {"text, speaker", 2, SECTION_LINE, false},
    {"text, on", 2, SECTION_LINE, false},
};

static bool gives_all(const DraftSection *section, const char *keys) {
    char copy[LINE_MAX_BYTES], *rest = copy;
    snprintf(copy, sizeof copy, "%s", keys);
    for (const char *key; (key = ini_next_item(&rest));)
        if (!draft_value(section, key))
            return false;
    return true;
}

// The first that names it, or NULL.
static const DraftSection *user_of(const DraftSections *sections, const DraftSection *named) {
    for (size_t i = 0; i < sections->count; i++)
        for (size_t k = 0; k < sections->items[i].values.count; k++)
            if (value_names(&sections->items[i].values.items[k], named))
                return &sections->items[i];
    return NULL;
}

static bool changes(const DraftValue *value, const Lineage *below) {
    const DraftValue *old = lineage_value(below, value->key);
    return !text_equal_any_case(value->text, old ? old->text : value->key->fallback);
}

// One who adds to a list, copies the old section to edit it, or only rewords it, knows of it.
static bool shows_knowledge(const DraftSection *section, const Lineage *below) {
    size_t copied = 0;
    bool only_rewords = section->kind != SECTION_LINE && section->kind != SECTION_STAGE;
    for (size_t i = 0; i < section->values.count; i++) {
        const DraftValue *value = &section->values.items[i];
        if (value->place.adds)
            return true;
        copied += section_value(below->items[0], value->key) && !changes(value, below);
        only_rewords &= value->key->field.type == FIELD_TEXT || !changes(value, below) ||
                        (value->key->outside_digest && section->kind != SECTION_DEED);
    }
    size_t restated = 0;
    for (size_t i = 0; i < below->items[0]->values.count; i++)
        restated += section_value(section, below->items[0]->values.items[i].key) != NULL;
    const bool is_whole = restated == below->items[0]->values.count;
    return only_rewords || (copied > 0 && is_whole) || 2 * copied > below->items[0]->values.count;
}

// A new section would be labelled by its name, and one that is labelled otherwise is being renamed.
// That tells nothing of a school, whose name an older mod may have had first.
static bool is_renamed(const DraftSection *section, const Lineage *below) {
    const DraftValue *label = draft_value(section, "label");
    if (draft_value(below->items[0], "school_of"))
        return false;
    bool only_retunes = true;
    for (size_t i = 0; i < section->values.count; i++)
        only_retunes &= lineage_value(below, section->values.items[i].key) != NULL;
    const bool is_labelled_anew =
        label && changes(label, below) && !text_equal_any_case(label->text, section->name);
    return section->kind == SECTION_WEAPON ? !label || is_labelled_anew
                                           : is_labelled_anew && only_retunes;
}

static bool seems_new(const DraftSection *section, const Lineage *below, const Layer *layer) {
    // A `like` that the base defeats has a warning of its own.
    if (draft_value(section, "like") || shows_knowledge(section, below) ||
        is_renamed(section, below))
        return false;
    const DraftValue *type = draft_value(section, "type");
    if (type && changes(type, below))
        return true;
    for (size_t row = 0; row < COUNT_OF(signs); row++)
        if (signs[row].kind == section->kind && section->values.count >= signs[row].least &&
            gives_all(section, signs[row].keys) &&
            (!signs[row].is_named || user_of(&layer->sections, section)))
            return true;
    return false;
}

// The first few of some keys.
typedef struct {
    char text[160];
    int count;
} KeyNames;

static void add_key_name(KeyNames *names, const RuleKey *key) {
    enum { MOST = 6 };
    if (names->count++ <= MOST)
        text_add_item(names->text, sizeof names->text, ", ",
                      names->count > MOST ? "..." : key->field.name);
}

static void doubt_name(Draft *draft, const DraftSection *section, const Lineage *below) {
    KeyNames changed = {.count = 0}, kept = {.count = 0};
    for (size_t i = 0; i < section->values.count; i++)
        if (changes(&section->values.items[i], below))
            add_key_name(&changed, section->values.items[i].key);
    for (const RuleKey *key = NULL; (key = lineage_next_key(below, key));)
        if (key->field.type != FIELD_PARENT && lineage_value(below, key) &&
            !section_value(section, key))
            add_key_name(&kept, key);
    if (changed.count == 0 || draft->out_of_memory)
        return;
    const Place first = below->items[0]->place;
    const DraftSection *user = user_of(&draft->written.sections, section);
    Error said;
    error_set(&said,
              "%s:%ld has this name too, so this is no new %s: it changes that one (%s)%s%s%s%s"
              "%s; give it another name, or add \"like = %s\" if that is meant",
              draft->files[first.file], first.line, section_names[section->kind], changed.text,
              user ? ", as used by " : "", user ? section_title(user->kind, user->name).text : "",
              kept.count ? ", and keeps its other keys (" : "", kept.text, kept.count ? ")" : "",
              section->name);
    draft_doubt(
        draft,
        (Doubt){.place = section->place, .title = section_title(section->kind, section->name)},
        said.message);
}

static bool take_own_likeness(DraftSection *section) {
    DraftValues *values = &section->values;
    for (size_t i = 0; i < values->count; i++) {
        DraftValue *value = &values->items[i];
        if (strcmp(value->key->field.name, "like") != 0 ||
            !text_equal_any_case(value->text, section->name))
            continue;
        free((char *)value->text);
        memmove(value, value + 1, (--values->count - i) * sizeof *value);
        return true;
    }
    return section->is_like_itself;
}

void doubt_names(Draft *draft, Layer *layer) {
    for (size_t i = 0; i < layer->sections.count; i++) {
        DraftSection *section = &layer->sections.items[i];
        const Lineage below =
            sections_lineage(&draft->written.sections, section->kind, section->name);
        if (below.count > 0 && !take_own_likeness(section) && seems_new(section, &below, layer))
            doubt_name(draft, section, &below);
    }
}
