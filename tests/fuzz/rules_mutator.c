// Half of the rules fuzzer's mutations give one key a value that it allows. Changes to bytes alone
// seldom get past the reader, and hardly ever reach the end of a range.
#include <string.h>

#include "base/array.h"
#include "base/random.h"
#include "base/text.h"
#include "store/rules/keys.h"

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

static Titles find_titles(const char *text) {
    Titles all = {0};
    for (const char *line = text, *end; (end = strchr(line, '\n')); line = end + 1) {
        Title title = {.body = (size_t)(end + 1 - text)};
        char kind[16];
        if (sscanf(line, "[%15[a-z] %31[^]\n]", kind, title.name) >= 1 &&
            (title.kind = text_index(section_names, kind)) >= 0)
            titles_push(&all, title);
    }
    return all;
}

static const char *pick_name(uint64_t *dice, const Titles *titles, SectionKind kind) {
    for (int tries = 0; tries < 50; tries++) {
        const Title *title = &titles->items[pick(dice, titles->count)];
        if (title->kind == (int)kind)
            return title->name;
    }
    return "none";
}

static void pick_value(char *value, size_t size, uint64_t *dice, const RuleKey *key,
                       const Titles *titles) {
    const Field *field = &key->field;
    const double numbers[] = {field->least, field->most, field->least + 1, 0, 1, 2, 10, 50};
    size_t words = 0;
    while (field->words && field->words[words])
        words++;
    if (words > 0)
        snprintf(value, size, "%s", field->words[pick(dice, words)]);
    else if (field->type == FIELD_FLAG)
        snprintf(value, size, "%s", pick(dice, 2) ? "yes" : "no");
    else if (field->type == FIELD_SPAWNS)
        snprintf(value, size, "%zu %s", 1 + pick(dice, 4), pick_name(dice, titles, SECTION_ACTOR));
    else if (field->type == FIELD_NAME || field->type == FIELD_NAMES)
        snprintf(value, size, "%s", pick_name(dice, titles, key->refers));
    else
        snprintf(value, size, "%.9g", numbers[pick(dice, COUNT_OF(numbers))]);
}

// Writes the text to `data` with one key set. Returns its size, or 0 if it would not fit.
static size_t set_key(uint8_t *data, size_t max_size, const char *text, const Titles *titles,
                      uint64_t *dice) {
    const Title *title = &titles->items[pick(dice, titles->count)];
    const RuleKey *key;
    do
        key = &rule_keys[pick(dice, rule_key_count)];
    while (key->field.type == FIELD_PARENT || !rule_key_fits(key, (SectionKind)title->kind));
    char start[64], value[64];
    snprintf(start, sizeof start, "\n%s = ", key->field.name);
    pick_value(value, sizeof value, dice, key, titles);
    // It takes the place of the key's old line, or else goes at the end of the section.
    const char *body = text + title->body - 1, *next = strstr(body, "\n[");
    const char *end = next ? next : body + strlen(body), *old = strstr(body, start);
    const char *at = old && old < end ? old : end;
    const char *rest = at == end ? end : at + 1 + strcspn(at + 1, "\n");
    if ((size_t)(at - text) + strlen(start) + strlen(value) + strlen(rest) >= max_size)
        return 0;
    return (size_t)snprintf((char *)data, max_size, "%.*s%s%s%s", (int)(at - text), text, start,
                            value, rest);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    uint64_t dice = seed;
    char *text = strndup((const char *)data, size);
    Titles titles = text && pick(&dice, 2) ? find_titles(text) : (Titles){0};
    const size_t new_size = titles.count > 0 ? set_key(data, max_size, text, &titles, &dice) : 0;
    titles_fini(&titles);
    free(text);
    return new_size > 0 ? new_size : LLVMFuzzerMutate(data, size, max_size);
}
