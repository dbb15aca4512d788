// Follows a mod's `base` from file to file, which costs far less than loading it.
#include "store/host/grants.h"
#include "store/rules/draft.h"
#include "store/rules/mods.h"

// Opening a file of an old release also converts it, which a confined process could not.
void grant_rules(Ruleset *ruleset, const char *name) {
    Path base, beside;
    RulesSource source;
    Error ignored;
    for (int depth = 0; depth < MAX_RULES_FILES && *name; depth++, name = base.text) {
        if (depth == 0 && rules_are_piped(name)) {
            grant_reading(ruleset, name);
            return;
        }
        if (!rules_source_open(&source, name, depth > 0 ? beside.text : NULL, &ignored))
            return;
        base.text[0] = '\0';
        if (!source.built_in) {
            grant_reading(ruleset, source.path.text);
            rules_read_base(&source.lines, &base);
        }
        beside = source.path;
        lines_close(&source.lines);
    }
}

void grant_mods(Ruleset *ruleset) {
    RulesList list = rules_list();
    for (size_t i = 0; i < list.count; i++)
        if (list.items[i].origin != RULES_BUILT_IN)
            grant_rules(ruleset, list.items[i].name);
    rules_list_fini(&list);
}
