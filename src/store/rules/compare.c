#include "store/rules/compare.h"

#include <string.h>

#include "store/rules/additions.h"
#include "store/text/ini.h"

// "1.0" is "1", and "Yes" is "yes".
static bool say_the_same(const RuleKey *key, const char *a, const char *b) {
    const FieldType type = key->field.type;
    union {
        int whole;
        float real;
        bool flag;
    } first = {0}, second = {0};
    Error ignored;
    return strcmp(a, b) == 0 ||
           ((type == FIELD_INT || type == FIELD_FLOAT || type == FIELD_FLAG) && *a != '+' &&
            *b != '+' && field_parse(&key->field, NOTATION_INI, &first, a, &ignored) &&
            field_parse(&key->field, NOTATION_INI, &second, b, &ignored) &&
            first.whole == second.whole);
}

static bool is_game_key(const RuleKey *key, const char *const *names) {
    return key->section == SECTION_GAME && text_index(names, key->field.name) >= 0;
}

// Clashes -----------------------------------------------------------------------------------------

static const char *name_of_file(const Draft *draft, int file, const Clashes *clashes) {
    const char *path = draft->files[file], *slash = strrchr(path, '/');
    return slash && clashes->hides_folders ? slash + 1 : path;
}

// A key that another displaces is given its default, at the line of that other.
static bool is_displaced(const DraftSection *section, const DraftValue *value) {
    for (const DraftValue *other = section->values.items;
         other < section->values.items + section->values.count; other++)
        if (other != value && other->place.file == value->place.file &&
            other->place.line == value->place.line &&
            strcmp(value->text, value->key->fallback) == 0)
            return true;
    return false;
}

// A mod that asks for a wave's own fight loses it to rooms that leave it out.
static bool leaves_out_own_fight(const DraftValue *value) {
    return value->key->refers == SECTION_ROOM && list_joined(value->text, NULL).count > 0 &&
           !ini_list_has(value->text, OWN_ROOM_NAME);
}

// Every mod may say what it is, and a list has room for the additions of all.
static bool overrides(const DraftValue *upper, const DraftValue *lower) {
    static const char *const of_the_file[] = {"base", "drop", "about", "tagline", NULL};
    return !is_game_key(upper->key, of_the_file) && !value_looks_added(upper) &&
           (!say_the_same(upper->key, upper->text, lower->text) ||
            (upper->place.is_change && value_is_relative(upper)));
}

static void compare_keys(const Draft *draft, const DraftSections *uppers,
                         const DraftSections *lowers, const Clashes *clashes) {
    for (size_t i = 0; i < uppers->count; i++) {
        const DraftSection *section = &uppers->items[i], *below = sections_find(lowers, section);
        for (size_t k = 0; below && k < section->values.count; k++) {
            const DraftValue *upper = &section->values.items[k],
                             *lower = section_value(below, upper->key);
            if (lower && clashes->rivals.has[lower->place.file] && overrides(upper, lower) &&
                (!is_displaced(below, lower) || leaves_out_own_fight(upper)))
                error_report_at(
                    clashes->sink, name_of_file(draft, upper->place.file, clashes),
                    upper->place.line, "warning: this overrides \"%s\" in %s%s%s, from %s:%ld",
                    upper->key->field.name, section_title(section->kind, section->name).text,
                    *section->owner ? " at the difficulty " : "", section->owner,
                    name_of_file(draft, lower->place.file, clashes), lower->place.line);
        }
    }
}

void compare_keys_of_mods(const Draft *draft, const Layer *layer, const Clashes *clashes) {
    if (draft->out_of_memory)
        return;
    compare_keys(draft, &layer->sections, &draft->written.sections, clashes);
    compare_keys(draft, &layer->changes, &draft->written.changes, clashes);
}

// A file may drop a section, and then begin another of the same name.
static bool was_dropped(const DraftSection *section, const DraftSections *now, int file) {
    const DraftSection *kept = sections_find(now, section);
    return !kept || kept->place.file == file;
}

void compare_sections_of_mods(const Draft *draft, const Layer *below, int file,
                              const Clashes *clashes) {
    const DraftValue *drop =
        draft->out_of_memory ? NULL : layer_game_value(&draft->written, "drop");
    for (size_t i = 0; drop && i < below->sections.count; i++) {
        const DraftSection *section = &below->sections.items[i];
        const Place place = section->last_place;
        if (clashes->rivals.has[place.file] && was_dropped(section, &draft->written.sections, file))
            error_report_at(clashes->sink, name_of_file(draft, file, clashes), drop->place.line,
                            "warning: this drops %s, from %s:%ld",
                            section_title(section->kind, section->name).text,
                            name_of_file(draft, place.file, clashes), place.line);
    }
}

// Changes -----------------------------------------------------------------------------------------

// What the key was, if only through `like` or by default. It is empty where a section left it
// alone: an upgrade does so with most keys of an actor, and a difficulty with most keys of all.
static const char *former_text(const Layer *below, const DraftSection *section,
                               const RuleKey *key) {
    if (*section->owner) {
        const DraftSection *change = sections_find(&below->changes, section);
        const DraftValue *value = change ? section_value(change, key) : NULL;
        return value ? value->text : "";
    }
    const Lineage lineage = sections_lineage(&below->sections, section->kind, section->name);
    const DraftValue *value = lineage_value(&lineage, key);
    return value ? value->text : rule_key_is_own(key, section->kind) ? key->fallback : "";
}

// An addition that has no list below it yet reads "+2 hound", as one to a number reads "+2".
static const char *as_typed(List *room, const RuleKey *key, const char *text) {
    static const char plus_alone[] = "+, ";
    if (!rule_key_is_list(key) || strncmp(text, plus_alone, strlen(plus_alone)) != 0)
        return text;
    snprintf(room->text, sizeof room->text, "+%s", text + strlen(plus_alone));
    return room->text;
}

static RulesChange change_at(const Draft *draft, Place place, const DraftSection *section) {
    return (RulesChange){.file = draft->files[place.file],
                         .line = place.line,
                         .section_kind = section->kind,
                         .section = section->name,
                         .difficulty = section->owner};
}

static void tell_of_keys(const Draft *draft, const Layer *below, const DraftSection *section,
                         int file, const ChangeSink *sink) {
    static const char *const of_the_file[] = {"base", "drop", NULL};
    for (size_t i = 0; i < section->values.count; i++) {
        const DraftValue *value = &section->values.items[i];
        if (value->place.file != file || is_game_key(value->key, of_the_file))
            continue;
        RulesChange change = change_at(draft, value->place, section);
        change.key = value->key;
        List before, after;
        change.before = as_typed(&before, value->key, former_text(below, section, value->key));
        change.after = as_typed(&after, value->key, value->text);
        if (!say_the_same(value->key, change.before, change.after))
            sink->report(sink->context, &change);
    }
}

static void tell_of_layer(const Draft *draft, const Layer *below, const Layer *now, int file,
                          const ChangeSink *sink) {
    const DraftValue *drop = layer_game_value(now, "drop");
    for (size_t i = 0; drop && i < below->sections.count; i++) {
        RulesChange change = change_at(draft, drop->place, &below->sections.items[i]);
        change.kind = SECTION_IS_DROPPED;
        if (was_dropped(&below->sections.items[i], &now->sections, file))
            sink->report(sink->context, &change);
    }
    for (size_t i = 0; i < now->sections.count; i++) {
        const DraftSection *section = &now->sections.items[i];
        RulesChange change = change_at(draft, section->place, section);
        change.kind = SECTION_IS_NEW;
        if (section->place.file == file && section->kind != SECTION_GAME)
            sink->report(sink->context, &change);
        else
            tell_of_keys(draft, below, section, file, sink);
    }
    for (size_t i = 0; i < now->changes.count; i++)
        tell_of_keys(draft, below, &now->changes.items[i], file, sink);
}

// A copy with its lists as they would be played if no other file followed.
static Layer settled_copy(Draft *draft, const Layer *layer) {
    Layer copy = layer_copy(draft, layer);
    Draft alone = {.sections = copy.sections};
    draft_settle_additions(&alone);
    draft->out_of_memory |= alone.out_of_memory;
    copy.sections = alone.sections;
    return copy;
}

void compare_with_below(Draft *draft, const Layer *below, int file, const ChangeSink *sink) {
    Layer before = settled_copy(draft, below), after = settled_copy(draft, &draft->written);
    if (!draft->out_of_memory)
        tell_of_layer(draft, &before, &after, file, sink);
    layer_fini(&before);
    layer_fini(&after);
}
