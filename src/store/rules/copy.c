#include "store/rules/copy.h"

#include <stdlib.h>
#include <string.h>

#include "store/rules/keys.h"

// NULL for nothing, and for lack of memory, which also clears `is_whole`.
static void *duplicate(const void *bytes, size_t size, bool *is_whole) {
    void *copy = size > 0 ? malloc(size) : NULL;
    *is_whole &= copy || size == 0;
    return copy ? memcpy(copy, bytes, size) : NULL;
}

static void own_sections(Rules *rules, SectionKind kind, bool *is_whole) {
    const SectionLayout *layout = &section_layouts[kind];
    const int count = rules_section_count(rules, kind);
    void *items = count > 0 ? duplicate(rules_section_at(rules, kind, 0),
                                        (size_t)count * layout->size, is_whole)
                            : NULL;
    memcpy((char *)rules + layout->offset, &items, sizeof items);
    if (!items)
        memset((char *)rules + layout->count_offset, 0, sizeof count);
    for (int i = 0; items && layout->edits_offset && i < count; i++) {
        Edits *edits = (void *)((char *)rules_section(rules, kind, i) + layout->edits_offset);
        edits->items =
            duplicate(edits->items, (size_t)edits->count * sizeof *edits->items, is_whole);
    }
}

// It goes on after a failure, so that nothing of the original is left in what it then frees.
Rules *rules_copy(const Rules *rules) {
    bool is_whole = true;
    Rules *copy = duplicate(rules, sizeof *rules, &is_whole);
    if (!copy)
        return NULL;
    for (SectionKind kind = 0; kind < SECTION_COUNT; kind++)
        if (section_layouts[kind].count_offset)
            own_sections(copy, kind, &is_whole);
    for (int i = 0; i < copy->drawing_count; i++) {
        const char **sheets = copy->drawings[i].sheets;
        for (int size = 0; size < SIZE_COUNT; size++)
            sheets[size] =
                duplicate(sheets[size], sheets[size] ? strlen(sheets[size]) + 1 : 0, &is_whole);
    }
    if (is_whole)
        return copy;
    rules_free(copy);
    return NULL;
}
