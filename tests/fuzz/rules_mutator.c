// Most of the rules fuzzer's mutations give one key a value that it allows, or begin a section.
// Changes to bytes alone seldom get past the reader, and hardly ever reach the end of a range.
#include <string.h>

#include "base/array.h"
#include "base/random.h"
#include "base/text.h"
#include "store/rules/additions.h"
#include "store/rules/keys.h"
#include "store/rules/source.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);

// The title of a section, and where the line after it begins.
typedef struct {
    int kind; // a SectionKind
    char name[NAME_SIZE];
    size_t body;
} Title;

ARRAY_TYPE(Titles, titles, Title)

static size_t pick(uint64_t *dice, size_t count) {
    *dice = hash_mix(*dice, 1);
    return random_below(*dice, (uint32_t)count);
}

static void add_titles(Titles *all, const char *text) {
    for (const char *line = text, *end; (end = strchr(line, '\n')); line = end + 1) {
        Title title = {.body = (size_t)(end + 1 - text)};
        char kind[16];
        if (*line == '[' && sscanf(line, "[%15[a-z] %31[^]\n]", kind, title.name) >= 1 &&
            (title.kind = text_index(section_names, kind)) >= 0)
            titles_push(all, title);
    }
}

// An input that is being changed. Its own titles come before those of the built-in rules.
typedef struct {
    const char *text;
    Titles titles;
    size_t own_titles;
    uint64_t dice;
} Mutation;

static const char *pick_name(Mutation *mutation, SectionKind kind) {
    for (int tries = 0; tries < 100; tries++) {
        const Title *title = &mutation->titles.items[pick(&mutation->dice, mutation->titles.count)];
        if (title->kind == (int)kind)
            return title->name;
    }
    return "none";
}

// `may_be_relative` in a difficulty's change, and for an actor's key in another kind of section.
static void pick_value(char *value, size_t size, Mutation *mutation, const RuleKey *key,
                       SectionKind kind, bool may_be_relative) {
    static const char *const lists[][2] = {{"", ""}, {"+", ""}, {"", ", +"}};
    static const char *const signs[] = {"", "", "+", "-", "*"};
    uint64_t *dice = &mutation->dice;
    const Field *field = &key->field;
    const double numbers[] = {field->least, field->most, field->least + 1, 0, 1, 2, 10, 50};
    const char *const *around = lists[rule_key_is_list(key) ? pick(dice, COUNT_OF(lists)) : 0];
    size_t words = 0;
    while (field->words && field->words[words])
        words++;
    if (words > 0)
        snprintf(value, size, "%s%s%s", around[0], field->words[pick(dice, words)], around[1]);
    else if (field->type == FIELD_FLAG)
        snprintf(value, size, "%s", pick(dice, 2) ? "yes" : "no");
    else if (field->type == FIELD_SPAWNS)
        snprintf(value, size, "%s%zu %s%s", around[0], 1 + pick(dice, 4),
                 pick_name(mutation, SECTION_ACTOR), around[1]);
    else if (field->type == FIELD_NAME || field->type == FIELD_NAMES)
        snprintf(value, size, "%s%s%s", around[0], pick_name(mutation, key->refers), around[1]);
    else if (field->type == FIELD_PARENT)
        snprintf(value, size, "%s", kind == SECTION_GAME ? "small" : pick_name(mutation, kind));
    else if (field->type == FIELD_INT || field->type == FIELD_FLOAT)
        snprintf(value, size, "%s%.9g", signs[may_be_relative ? pick(dice, COUNT_OF(signs)) : 0],
                 numbers[pick(dice, COUNT_OF(numbers))]);
    else
        snprintf(value, size, "%s", key->fallback);
}

// Puts `words` in place of the text from `at` to `rest`. Returns the size, or 0 if it is too large.
static size_t splice(uint8_t *data, size_t max_size, const char *text, const char *at,
                     const char *words, const char *rest) {
    if ((size_t)(at - text) + strlen(words) + strlen(rest) >= max_size)
        return 0;
    return (size_t)snprintf((char *)data, max_size, "%.*s%s%s", (int)(at - text), text, words,
                            rest);
}

// In a difficulty, it is mostly a key of another section.
static size_t set_key(uint8_t *data, size_t max_size, Mutation *mutation) {
    uint64_t *dice = &mutation->dice;
    const Title *title = &mutation->titles.items[pick(dice, mutation->own_titles)];
    const bool is_change = title->kind == SECTION_DIFFICULTY && pick(dice, 4) > 0;
    const Title *changed =
        is_change ? &mutation->titles.items[pick(dice, mutation->titles.count)] : title;
    const SectionKind kind = (SectionKind)changed->kind;
    const RuleKey *key;
    do
        key = &rule_keys[pick(dice, rule_key_count)];
    while (!rule_key_fits(key, kind));
    char line[256] = "\n";
    if (is_change)
        snprintf(line, sizeof line, "\n%s %s.", section_names[kind], changed->name);
    text_add_item(line, sizeof line, "", key->field.name);
    text_add_item(line, sizeof line, "", " = ");
    const size_t start = strlen(line);
    // It takes the place of the key's old line, or else goes at the start of the section.
    const char *body = mutation->text + title->body - 1, *next = strstr(body, "\n["),
               *old = strstr(body, line);
    const char *at = old && (!next || old < next) ? old : body;
    pick_value(line + start, sizeof line - start, mutation, key, kind,
               is_change || !rule_key_is_own(key, kind));
    return splice(data, max_size, mutation->text, at, line,
                  at == old ? at + 1 + strcspn(at + 1, "\n") : at);
}

// It changes a section that there is, or is a new one that is like it.
static size_t add_section(uint8_t *data, size_t max_size, Mutation *mutation) {
    const Title *title = &mutation->titles.items[pick(&mutation->dice, mutation->titles.count)];
    const char *kind = section_names[title->kind], *end = strchr(mutation->text, '\0');
    char lines[128];
    if (pick(&mutation->dice, 3) > 0)
        snprintf(lines, sizeof lines, "\n[%s %s]\n", kind, title->name);
    else
        snprintf(lines, sizeof lines, "\n[%s %zu]\nlike = %s\n", kind, 4 + pick(&mutation->dice, 3),
                 title->name);
    return splice(data, max_size, mutation->text, end, lines, end);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    char *text = strndup((const char *)data, size),
         *base = strndup((const char *)built_in_rules[0].text, built_in_rules[0].size);
    if (!text || !base)
        abort();
    Mutation mutation = {.text = text, .dice = seed};
    add_titles(&mutation.titles, text);
    mutation.own_titles = mutation.titles.count;
    if (strstr(text, "base = small"))
        add_titles(&mutation.titles, base);
    const size_t way = mutation.own_titles > 0 ? pick(&mutation.dice, 8) : 0;
    const size_t new_size = way < 2    ? 0
                            : way == 2 ? add_section(data, max_size, &mutation)
                                       : set_key(data, max_size, &mutation);
    titles_fini(&mutation.titles);
    free(base);
    free(text);
    return new_size > 0 ? new_size : LLVMFuzzerMutate(data, size, max_size);
}
