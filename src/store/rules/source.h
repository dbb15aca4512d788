// Finds the text of rules by name: built in, the user's own, installed, or at a path.
#ifndef KIRIMAI_STORE_RULES_SOURCE_H
#define KIRIMAI_STORE_RULES_SOURCE_H

#include "base/array.h"
#include "base/text.h"
#include "game/rules.h"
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

// Whether that name loads built-in rules. A user's own file may have taken it.
bool rules_are_built_in(const char *name);

// Among all that rules_list gives.
Suggestion rules_nearest(const char *name);

// Where rules come from.
typedef enum { RULES_BUILT_IN, RULES_OWN, RULES_INSTALLED } RulesOrigin;

// Rules that can be loaded by name. Those in a file may turn out to have mistakes.
typedef struct {
    char name[TEXT_SIZE];
    RulesOrigin origin;
} RulesEntry;

// All the rules that can be loaded by name.
ARRAY_TYPE(RulesList, rules_list, RulesEntry)

// By origin, and files by name. Each name is there once. The caller calls rules_list_fini.
RulesList rules_list(void);
bool rules_are_listed(const char *name);

// The open text of some rules. Its Lines point at its path, so it must not move.
typedef struct {
    Path path;                    // or the name of built-in rules
    const BuiltInRules *built_in; // or NULL for a file
    Lines lines;
} RulesSource;

// The file that a name of other than built-in rules stands for. It does not open it.
bool rules_find_file(Path *path, const char *name);
// A relative path starts from the folder of `beside`, or from the working one if that is NULL.
bool rules_source_open(RulesSource *source, const char *name, const char *beside, Error *error);

#endif
