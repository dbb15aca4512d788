// Finds the text of rules by name: built in, the user's own, installed, or at a path.
#ifndef KIRIMAI_STORE_RULES_SOURCE_H
#define KIRIMAI_STORE_RULES_SOURCE_H

#include "base/text.h"
#include "store/fs/paths.h"
#include "store/text/lines.h"

enum { RULES_MAX_BYTES = 1024 * 1024 };

// The text of a rules file that is compiled into the program.
typedef struct {
    const char *name;
    const unsigned char *text;
    size_t size;
} BuiltInRules;

// The build makes this from data/rules/. It ends with a NULL name.
extern const BuiltInRules built_in_rules[];

// NULL when there are none of that name.
const BuiltInRules *rules_built_in(const char *name);

Suggestion rules_nearest_built_in(const char *name);

// The open text of some rules. Its Lines point at its path, so it must not move.
typedef struct {
    Path path; // or the name of built-in rules
    Lines lines;
} RulesSource;

// A relative path starts from the folder of `beside`, or from the working one if that is NULL.
bool rules_source_open(RulesSource *source, const char *name, const char *beside, Error *error);

#endif
