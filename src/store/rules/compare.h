// What one file does to those below it: the keys that it changes, and those that it takes from
// another mod.
#ifndef KIRIMAI_STORE_RULES_COMPARE_H
#define KIRIMAI_STORE_RULES_COMPARE_H

#include "store/rules/draft.h"
#include "store/rules/reader.h"

// Whom a mod may clash with, and who is warned of it.
typedef struct {
    FileSet rivals;
    ErrorSink *sink;
    bool hides_folders;
} Clashes;

// Before the layer is laid: warns of each key that it takes from a rival.
void compare_keys_of_mods(const Draft *draft, const Layer *layer, const Clashes *clashes);

// These two come once the file has been laid, and `below` is what draft->written was until then.
// Warns of each section of a rival's that it has dropped.
void compare_sections_of_mods(const Draft *draft, const Layer *below, int file,
                              const Clashes *clashes);
void compare_with_below(Draft *draft, const Layer *below, int file, const ChangeSink *sink);

#endif
