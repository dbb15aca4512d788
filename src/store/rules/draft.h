// Rules as they were written: each section's values as text, with the file and line of each.
#ifndef KIRIMAI_STORE_RULES_DRAFT_H
#define KIRIMAI_STORE_RULES_DRAFT_H

#include "base/bytes.h"
#include "store/rules/keys.h"
#include "store/text/lines.h"

enum { MAX_RULES_FILES = 16, MAX_LIKENESS = 32 };

// Some of the files that a draft was read from.
typedef struct FileSet {
    bool has[MAX_RULES_FILES];
} FileSet;

// A line in one of the files that a draft was read from.
typedef struct {
    int file; // 0 is the one that was asked for, then its bases and the mods; past them, each --set
    bool is_change;     // the line is in a [difficulty], and changes another section
    bool is_worked_out; // the line does not say it, but gives rise to it
    bool adds;          // the line adds to a list, and replaces nothing
    bool is_open;       // and its value still has a + in place of that list
    long line;
} Place;

// A key's value as it was written, and where.
typedef struct {
    const RuleKey *key;
    const char *text; // which the section owns
    Place place;
} DraftValue;

// The values of a section, one for each key that it gives.
ARRAY_TYPE(DraftValues, draft_values, DraftValue)

// A section as it was written.
typedef struct {
    SectionKind kind;
    char name[NAME_SIZE];
    char owner[NAME_SIZE];   // of a change: the difficulty that makes it
    Place place, last_place; // where the deepest file that has it begins it, and the last one
    DraftValues values;
    bool doubtful;       // a key of it was not understood, so it may not be what was meant
    bool is_like_itself; // and of a kind that has no key `like` to keep that in
} DraftSection;

// "[actor wolf]", for messages.
typedef struct {
    char text[NAME_SIZE + 16];
} SectionTitle;

// A line that is valid, and yet seems not to say what was meant.
typedef struct {
    Place place;
    SectionTitle title; // of its section
    // Unless the name is empty, there is doubt only if the rules have this section.
    SectionKind if_kind;
    char if_name[NAME_SIZE];
    char *message;
} Doubt;

// The doubts of a draft.
ARRAY_TYPE(Doubts, doubts, Doubt)

// An error in rules, kept so that all can be reported in the order of their lines.
typedef struct {
    Place place;
    size_t order;
    char *message;
    bool is_moved; // it showed in built-in rules, and the place is the likeliest cause
} Mistake;

// The sections of a draft, in order.
typedef struct {
    DraftSection *items;
    size_t count, capacity;
    Bytes hashes; // a byte for each, made from its kind and name, so that memchr can search them
} DraftSections;

// The mistakes of a draft.
ARRAY_TYPE(Mistakes, mistakes, Mistake)

// What a file says: its own sections, and the changes that its difficulties make to others.
typedef struct DraftLayer {
    DraftSections sections, changes;
} Layer;

// Rules on their way from text to structs, with the mistakes found so far. All zeros is empty.
typedef struct Draft {
    char *files[MAX_RULES_FILES];
    int file_count;
    FileSet own;             // the file that was asked for and the mods, but not their bases
    const char *const *sets; // each as it follows --set
    Layer written;           // every file, each laid over the one below it
    DraftSections sections;  // the same, with a difficulty and each --set laid over them
    const char *context;     // the difficulty that mistakes are to name, or NULL
    Mistakes mistakes;
    Doubts doubts;
    bool broken; // a file could not be read to its end, so what is missing may mean nothing
    bool out_of_memory;
} Draft;

void draft_fini(Draft *draft);
bool draft_is_built_in(const Draft *draft, Place place);
// Whether it is in a file that warnings are about.
bool draft_is_own(const Draft *draft, Place place);
// A copy for the draft to free, or NULL once it is out of memory.
char *draft_keep(Draft *draft, const char *text);

// Reads one file, which builds on nothing yet.
Layer layer_read(Draft *draft, Lines *lines, int file);
Layer layer_copy(Draft *draft, const Layer *layer);
void layer_fini(Layer *layer);

// These two go by the kind, name and owner of `wanted`. Adding gives NULL when out of memory.
DraftSection *sections_find(const DraftSections *sections, const DraftSection *wanted);
DraftSection *sections_add(Draft *draft, DraftSections *sections, const DraftSection *wanted);
void section_clear(DraftSection *section);
void sections_remove(DraftSections *sections, size_t index);
void sections_clear(DraftSections *sections);

// In any letter case, or NULL.
DraftSection *sections_named(const DraftSections *sections, SectionKind kind, const char *name);
DraftSection *draft_find(const Draft *draft, SectionKind kind, const char *name);
// Gives the key a copy of the value, in place of any that it had.
void section_set(Draft *draft, DraftSection *section, DraftValue value);
// "*2" multiplies. In a difficulty, as in an upgrade, "+1" and "-1" add too, unless the key can be
// negative. In --set a sign is only a sign, as it is in a file. Lists are in additions.h.
bool value_is_relative(const DraftValue *value);
bool value_names(const DraftValue *value, const DraftSection *named);
// These two are NULL when the section does not give that key.
DraftValue *section_value(const DraftSection *section, const RuleKey *key);
const DraftValue *draft_value(const DraftSection *section, const char *key_name);
// Likewise, of its [game].
const DraftValue *layer_game_value(const Layer *layer, const char *key_name);

// A section, what it is like, what that is like, and so on.
typedef struct {
    int count;
    const DraftSection *items[MAX_LIKENESS];
    bool is_cut; // it goes on past the limit, or without end
} Lineage;

// It is empty if no file has such a section.
Lineage sections_lineage(const DraftSections *sections, SectionKind kind, const char *name);
Lineage draft_lineage(const Draft *draft, SectionKind kind, const char *name);
// The value that the first section has or inherits, or NULL for the default.
const DraftValue *lineage_value(const Lineage *lineage, const RuleKey *key);
// In the order of rule_keys, the next after `previous` that any of these sections gives. It is the
// first after NULL, and NULL after the last.
const RuleKey *lineage_next_key(const Lineage *lineage, const RuleKey *previous);

// One that names its file and line already.
void draft_add_error(Draft *draft, Place place, const Error *error);
// Built-in rules have none of their own, so one that shows there moves to a line of the user's.
void draft_mistake(Draft *draft, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
// It is kept and reported as a mistake is, and stays at its line.
void draft_warn(Draft *draft, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
// Blames the key's line, or the line by which the section inherits it, or the section's. One that
// already has a mistake is spared, since what follows from that one would only confuse.
void draft_blame(Draft *draft, SectionKind kind, const char *name, const char *key,
                 const char *format, ...) PRINTF_LIKE(5, 6);
// A mistake in the same place quotes it. The draft copies the message.
void draft_doubt(Draft *draft, Doubt doubt, const char *message);
// Adds them as rules_warn adds its warnings.
void draft_warn_of_doubts(Draft *draft);
// Reports them in the order of their lines, and returns whether there were none. If the rules were
// gone through at several difficulties, it passes over what did not hold in all those `passes`,
// unless it is about a difficulty's own line.
bool draft_report(Draft *draft, int passes, ErrorSink *sink);

SectionTitle section_title(SectionKind kind, const char *name);
// "actors".
SectionTitle section_plural(SectionKind kind);

#endif
