// Rules as they were written: each section's values as text, with the file and line of each. A file
// that builds on another is laid over it here, before any value is read.
#ifndef KIRIMAI_STORE_RULES_DRAFT_H
#define KIRIMAI_STORE_RULES_DRAFT_H

#include "base/array.h"
#include "store/rules/keys.h"
#include "store/text/lines.h"

enum { MAX_RULES_FILES = 16 };

// A line in one of the files that a draft was read from.
typedef struct {
    int file; // 0 is the one that was asked for, 1 its base, and so on; past them, each --set
    long line;
} Place;

// A key's value as it was written, and where.
typedef struct {
    char *text; // NULL when the key was not given
    Place place;
} DraftValue;

// A section as it was written, with a value for each key that it gives.
typedef struct {
    SectionKind kind;
    char name[NAME_SIZE];
    Place place, last_place; // where the deepest file that has it begins it, and the last one
    DraftValue *values;      // by place in rule_keys
    bool doubtful;           // a key of it was not understood, so it may not be what was meant
} DraftSection;

// An error in rules, kept so that all can be reported in the order of their lines.
typedef struct {
    Place place;
    size_t order;
    char *message;
} Mistake;

// The sections of a draft.
ARRAY_TYPE(DraftSections, draft_sections, DraftSection)
// The mistakes of a draft.
ARRAY_TYPE(Mistakes, mistakes, Mistake)

// The sections of a file and of its bases, with the mistakes found so far. All zeros is empty.
typedef struct {
    char *files[MAX_RULES_FILES];
    const char *const *sets; // as given to draft_set
    DraftSections sections;  // those of a base before those of the file that builds on it
    Mistakes mistakes;
    bool broken; // a file could not be read to its end, so what is missing may mean nothing
    bool out_of_memory;
} Draft;

// Reads a file, and with follow_base whatever it builds on.
void draft_read(Draft *draft, Lines *lines, bool follow_base);
void draft_fini(Draft *draft);

// A layer is the sections of one file, before they are laid over those of its base.
void draft_read_layer(Draft *draft, DraftSections *sections, Lines *lines, int file);
void draft_lay_over(Draft *draft, const DraftSections *layer);
void draft_layer_fini(DraftSections *sections);
void draft_section_fini(DraftSection *section);

DraftSection *draft_find(Draft *draft, SectionKind kind, const char *name);
// NULL when the section does not give that key.
const DraftValue *draft_value(const DraftSection *section, const char *key_name);

void draft_mistake(Draft *draft, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
// Reports them in the order of their lines, and returns whether there were none.
bool draft_report(Draft *draft, ErrorSink *sink);

// A --set, as an error names it in place of a file.
typedef struct {
    char text[ERROR_MAX_FILE_BYTES + 1];
} SetName;

SetName draft_name_of_set(const Draft *draft, int file);

// "[actor wolf]", for messages.
typedef struct {
    char text[NAME_SIZE + 16];
} SectionTitle;

SectionTitle section_title(SectionKind kind, const char *name);

#endif
