#include "store/rules/overlay.h"

#include <string.h>

#include "base/text.h"

// A misspelt name would make a new section that nothing uses. Those that have fixed names may be
// new.
static bool check_set_section(Draft *draft, const DraftSection *section) {
    const SectionKind kind = section->kind;
    const DraftValue *whole =
        draft_value(section, "base") ? draft_value(section, "base") : draft_value(section, "drop");
    if (whole) {
        draft_mistake(draft, whole->place, "only a file can say what it builds on");
        return false;
    }
    if (kind == SECTION_GAME || kind == SECTION_DIFFICULTY ||
        draft_find(draft, kind, section->name))
        return true;
    Suggestion nearest = {.word = section->name};
    for (size_t i = 0; kind != SECTION_WAVE && i < draft->sections.count; i++)
        if (draft->sections.items[i].kind == kind)
            suggestion_offer(&nearest, draft->sections.items[i].name);
    draft_mistake(draft, section->place, "the rules have no %s%s",
                  section_title(kind, section->name).text, nearest.advice);
    return false;
}

// It is read as a file of one section and one key would be.
static void apply_set(Draft *draft, const char *set, int file) {
    const char *equals = strchr(set, '='), *dot = NULL;
    for (const char *at = set; equals && at < equals; at++)
        dot = *at == '.' ? at : dot;
    char text[LINE_MAX_BYTES];
    if (!dot || strpbrk(set, "\r\n") || strcspn(set, "[]#;") < (size_t)(equals - set) ||
        snprintf(text, sizeof text, "[%.*s]\n%s", (int)(dot - set), set, dot + 1) >=
            (int)sizeof text) {
        draft_mistake(draft, (Place){file, 0},
                      "expected a section, a dot, a key and a value on one line, as in "
                      "'actor hero.speed=2' or 'game.width=400'");
        return;
    }
    const SetName name = draft_name_of_set(draft, file);
    DraftSections layer = {0};
    Lines lines;
    lines_from_memory(&lines, name.text, text, strlen(text));
    draft_read_layer(draft, &layer, &lines, file);
    if (layer.count > 0 && check_set_section(draft, &layer.items[0]))
        draft_lay_over(draft, &layer);
    draft_layer_fini(&layer);
}

void draft_set(Draft *draft, const char *const *sets, size_t count) {
    draft->sets = sets;
    for (size_t i = 0; i < count && !draft->broken; i++)
        apply_set(draft, sets[i], MAX_RULES_FILES + (int)i);
}

void draft_read_aside(Draft *draft, Lines *lines) {
    DraftSections layer = {0};
    draft_read_layer(draft, &layer, lines, 0);
    size_t kept = 0;
    for (size_t i = 0; i < layer.count; i++) {
        DraftSection *section = &layer.items[i];
        for (size_t key = 0; key < rule_key_count; key++)
            if (section->values[key].text && !rule_keys[key].outside_digest)
                draft_mistake(draft, section->values[key].place,
                              "the key \"%s\" can change the game, so it belongs with the rules",
                              rule_keys[key].field.name);
        // A section that was edited out of the rules takes its looks with it.
        if (draft_find(draft, section->kind, section->name))
            layer.items[kept++] = *section;
        else
            draft_section_fini(section);
    }
    layer.count = kept;
    draft_lay_over(draft, &layer);
    draft_layer_fini(&layer);
}
