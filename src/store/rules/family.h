// The sections of one kind as the warnings see them: who wrote each value, and who inherits it.
#ifndef KIRIMAI_STORE_RULES_FAMILY_H
#define KIRIMAI_STORE_RULES_FAMILY_H

#include "store/rules/draft.h"
#include "store/rules/usage.h"

// The sections of one kind, with what each is like.
typedef struct {
    const Rules *rules;
    const Usage *usage;
    Draft *draft;
    SectionKind kind;
    int count;
    Lineage lineages[MAX_OF_A_KIND];
} Family;

// NULL for one that is in no file.
static inline const DraftSection *section_at(const Family *family, int index) {
    return family->lineages[index].items[0];
}

static inline bool is_own(const Draft *draft, const DraftValue *value) {
    return value && draft_is_own(draft, value->place) && !value->place.is_worked_out;
}

// Whether the section is in use, and has or inherits that value.
static inline bool uses_value(const Family *family, int heir, const DraftValue *value) {
    return family->usage->is_used[family->kind][heir] &&
           lineage_value(&family->lineages[heir], value->key) == value;
}

// Whether it is first written in the file, and not in a base that the file may be switching off.
static inline bool is_new(const Family *family, int index) {
    return draft_is_own(family->draft, section_at(family, index)->place) &&
           family->usage->is_used[family->kind][index];
}

// The message follows the section's title.
void family_warn(const Family *family, int index, Place place, const char *format, ...)
    PRINTF_LIKE(4, 5);

#endif
