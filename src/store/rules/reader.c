#include "store/rules/reader.h"

#include <string.h>

#include "base/text.h"
#include "store/rules/check.h"
#include "store/rules/placeholders.h"
#include "store/rules/source.h"
#include "store/rules/stack.h"
#include "store/rules/value.h"
#include "store/rules/writer.h"

static const DraftSection *find_wave(Draft *draft, int number) {
    char name[16];
    snprintf(name, sizeof name, "%d", number);
    return draft_find(draft, SECTION_WAVE, name);
}

// Waves go by their numbers, so each must be there up to the highest.
static bool name_waves(Rules *rules, Draft *draft) {
    int count = MAX_WAVES;
    while (count > 0 && !find_wave(draft, count))
        count--;
    if (!rules_allocate_sections(rules, SECTION_WAVE, count))
        return false;
    for (int number = 1; number <= count; number++) {
        snprintf(rules->waves[number - 1].name, NAME_SIZE, "%d", number);
        const DraftSection *after = find_wave(draft, number + 1);
        if (!find_wave(draft, number) && after && !draft->broken)
            draft_mistake(draft, after->place, "there is a [wave %d] but no [wave %d]", number + 1,
                          number);
    }
    return true;
}

// Some sections are there though no file has them, and those come first.
static bool name_in_order(Rules *rules, SectionKind kind, Draft *draft) {
    static const char *const nothing[] = {NULL}, *const none[] = {"none", NULL},
                             *const own[] = {OWN_ROOM_NAME, NULL};
    const SectionLayout *layout = &section_layouts[kind];
    const char *const *given = kind == SECTION_DIFFICULTY ? usual_difficulties
                               : kind == SECTION_ROOM     ? own
                               : layout->has_none         ? none
                                                          : nothing;
    const char *names[MAX_OF_A_KIND];
    int count = 0;
    for (; given[count]; count++)
        names[count] = given[count];
    for (size_t i = 0; i < draft->sections.count; i++) {
        const DraftSection *section = &draft->sections.items[i];
        if (section->kind != kind || text_index(given, section->name) >= 0)
            continue;
        if (count == layout->most) {
            draft_mistake(draft, section->place, "there are more %s than the limit of %d",
                          section_plural(kind).text, layout->most - layout->has_none);
            draft->broken = true;
            break;
        }
        names[count++] = section->name;
    }
    if (!rules_allocate_sections(rules, kind, count))
        return false;
    for (int i = 0; i < count; i++)
        snprintf(rules_section(rules, kind, i), NAME_SIZE, "%s", names[i]);
    return true;
}

// Names come first, so that a value may refer to a section further down.
static bool name_sections(Rules *rules, Draft *draft) {
    for (SectionKind kind = SECTION_DIFFICULTY; kind < SECTION_COUNT; kind++)
        if (!(kind == SECTION_WAVE ? name_waves(rules, draft) : name_in_order(rules, kind, draft)))
            return false;
    return true;
}

// Each section tells only of its own mistake, so none is told twice.
static void check_likeness(DraftSection *section, const Lineage *lineage, const Rules *rules,
                           Draft *draft) {
    const DraftValue *like = draft_value(section, "like");
    int index;
    Error error;
    if (lineage->is_cut)
        error_set(&error, "%s builds on itself without end, or more than %d deep",
                  section_title(section->kind, section->name).text, MAX_LIKENESS);
    else if (!like || text_equal_any_case(like->text, "none") || draft->broken ||
             rules_find_section(rules, section->kind, like->text, &index, &error))
        return;
    draft_mistake(draft, like->place, "like: %s", error.message);
    section->doubtful = true;
}

static bool read_value(Rules *rules, SectionKind kind, int index, const RuleKey *key,
                       const char *text, Error *error) {
    char *section = rules_section(rules, kind, index);
    if (rule_key_is_own(key, kind))
        return rules_value_read(section + key->field.offset, key, text, rules, error);
    Edits *edits = (void *)(section + section_layouts[kind].edits_offset);
    if (edits->count == MAX_EDITS)
        return error_set(error, "a section changes at most %d keys of an actor", MAX_EDITS);
    Edit *items = realloc(edits->items, ((size_t)edits->count + 1) * sizeof *items);
    if (!items)
        return error_out_of_memory(error);
    edits->items = items;
    return rules_edit_read(&items[edits->count++], key, text, rules, error);
}

static bool is_reference(const RuleKey *key) {
    return key->field.type == FIELD_NAME || key->field.type == FIELD_NAMES ||
           key->field.type == FIELD_SPAWNS || key->field.type == FIELD_DRAWING;
}

// They are read once and copied, which is much quicker than to read them for each section.
static void fill_defaults(Rules *rules, SectionKind kind) {
    const int count = rules_section_count(rules, kind);
    Error error;
    for (const RuleKey *key = rule_keys; count > 0 && key < rule_keys + rule_key_count; key++)
        if (rule_key_is_own(key, kind))
            read_value(rules, kind, 0, key, key->fallback, &error);
    for (int index = 1; index < count; index++)
        memcpy((char *)rules_section(rules, kind, index) + NAME_SIZE,
               (char *)rules_section(rules, kind, 0) + NAME_SIZE,
               section_layouts[kind].size - NAME_SIZE);
}

static void read_section(Rules *rules, SectionKind kind, int index, Draft *draft) {
    const char *name = rules_section_name(rules, kind, index);
    const Lineage lineage = draft_lineage(draft, kind, name);
    DraftSection *section = draft_find(draft, kind, name);
    if (!section)
        return;
    check_likeness(section, &lineage, rules, draft);
    for (const RuleKey *key = NULL; (key = lineage_next_key(&lineage, key));) {
        const DraftValue *value = rule_key_fits(key, kind) ? lineage_value(&lineage, key) : NULL;
        Error error;
        if (!value || read_value(rules, kind, index, key, value->text, &error))
            continue;
        if (value == section_value(section, key) && !(draft->broken && is_reference(key)))
            draft_mistake(draft, value->place, "\"%s\" in %s: %s", key->field.name,
                          section_title(kind, name).text, error.message);
        else if (!rule_key_is_own(key, kind) &&
                 rules_section_edits(rules, kind, index)->count == MAX_EDITS)
            draft_blame(draft, kind, name, key->field.name, "%s", error.message);
        section->doubtful = true;
    }
}

// The structs for the draft's sections as they now stand, or NULL when memory runs out.
static Rules *resolve(Draft *draft) {
    Rules *rules = calloc(1, sizeof *rules);
    draft->out_of_memory |= !rules || !name_sections(rules, draft);
    if (!rules || draft->out_of_memory)
        return rules;
    for (SectionKind kind = 0; kind < SECTION_COUNT; kind++) {
        fill_defaults(rules, kind);
        for (int index = 0; index < rules_section_count(rules, kind); index++)
            read_section(rules, kind, index, draft);
    }
    rules->animations[NONE].loop = true;
    rules->game.drop = 0;
    rules_derive(rules);
    if (!draft->broken)
        rules_check(rules, draft);
    const char *slash = strrchr(draft->files[0], '/');
    text_copy_printable(rules->game.name, NAME_SIZE, slash ? slash + 1 : draft->files[0]);
    return rules;
}

static bool choose_difficulty(Rules *rules, const char *name, ErrorSink *sink) {
    int index;
    Error error;
    if (!rules_find_choice(rules, SECTION_DIFFICULTY, name, &index, &error)) {
        error_report(sink, &error);
        return false;
    }
    rules->difficulty = rules->difficulties[index];
    rules_fill_texts(rules);
    return true;
}

// Goes through each difficulty that changes other sections, for a mistake that only it brings.
// `plain` has none of those changes.
static bool examine(Draft *draft, const Rules *plain, const RulesRequest *request,
                    ErrorSink *sink) {
    Rules *changed[MAX_DIFFICULTIES] = {NULL};
    bool sound = true;
    for (int i = 0; sound && i < plain->difficulty_count; i++) {
        draft->context = plain->difficulties[i].name;
        if (draft_lay_changes(draft, draft->context, request->layers.sets))
            changed[i] = resolve(draft);
        sound = draft_report(draft, 1, sink);
    }
    draft->context = NULL;
    if (sound && request->resolved)
        rules_write_with(request->resolved, plain, (const Rules *const *)changed);
    int passes = 0;
    for (int i = -1; sound && request->warnings && i < plain->difficulty_count; i++) {
        if (i >= 0 && !changed[i])
            continue;
        draft_lay_changes(draft, i < 0 ? NULL : plain->difficulties[i].name, request->layers.sets);
        rules_warn(i < 0 ? plain : changed[i], draft);
        draft_warn_of_doubts(draft);
        passes++;
    }
    if (passes > 0)
        draft_report(draft, passes, request->warnings);
    for (int i = 0; i < plain->difficulty_count; i++)
        rules_free(changed[i]);
    return sound;
}

Rules *rules_read_as(Lines *lines, const RulesRequest *request, ErrorSink *sink) {
    const Layers *layers = &request->layers;
    const char *difficulty = *layers->difficulty ? layers->difficulty : DEFAULT_DIFFICULTY;
    const bool examines = request->warnings || request->resolved;
    Draft draft = {0};
    draft_lay_files(&draft, lines, request);
    if (request->undigested)
        draft_lay_undigested(&draft, request->undigested);
    if (examines)
        draft_lay_changes(&draft, NULL, layers->sets);
    else
        draft_lay_changes_once(&draft, difficulty, layers->sets);
    Rules *rules = resolve(&draft);
    if (request->warnings && !draft.broken && !draft.out_of_memory)
        rules_check_texts(rules, &draft);
    const bool sound = draft_report(&draft, 1, sink) &&
                       choose_difficulty(rules, difficulty, sink) &&
                       (!examines || examine(&draft, rules, request, sink));
    draft_fini(&draft);
    if (sound)
        return rules;
    rules_free(rules);
    return NULL;
}

Rules *rules_load(const char *name, ErrorSink *sink) {
    return rules_load_with(name, &(Layers){0}, sink);
}

Rules *rules_load_with(const char *name, const Layers *layers, ErrorSink *sink) {
    return rules_load_as(name, &(RulesRequest){.follow_base = true, .layers = *layers}, sink);
}

Rules *rules_load_as(const char *name, const RulesRequest *request, ErrorSink *sink) {
    RulesSource source;
    Error error;
    if (!rules_source_open(&source, name, NULL, &error)) {
        error_report(sink, &error);
        return NULL;
    }
    Rules *rules = rules_read_as(&source.lines, request, sink);
    lines_close(&source.lines);
    return rules;
}
