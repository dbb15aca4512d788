// Follows a mod's `base` from file to file, which costs far less than loading it.
#include <sys/stat.h>

#include "store/host/grants.h"
#include "store/rules/draft.h"
#include "store/rules/source.h"
#include "store/text/ini.h"

// Leaves it empty if there is none.
static void read_base(Lines *lines, Path *base) {
    Error ignored;
    bool is_in_game = false;
    base->text[0] = '\0';
    for (IniLine line; ini_next(lines, &line);) {
        if (line.kind == INI_SECTION)
            is_in_game = strcmp(line.name, "game") == 0;
        else if (is_in_game && line.kind == INI_PAIR && strcmp(line.name, "base") == 0 &&
                 !text_equal_any_case(line.value, "none"))
            path_format(base, &ignored, "%s", line.value);
    }
}

// Opening a file of an old release also converts it, which a confined process could not.
void grant_rules(Ruleset *ruleset, const char *name) {
    Path base, beside;
    RulesSource source;
    Error ignored;
    for (int depth = 0; depth < MAX_RULES_FILES && *name; depth++, name = base.text) {
        struct stat status;
        // What is read from a pipe here would be missed later.
        if (depth == 0 && stat(name, &status) == 0 && S_ISFIFO(status.st_mode)) {
            grant_reading(ruleset, name);
            return;
        }
        if (!rules_source_open(&source, name, depth > 0 ? beside.text : NULL, &ignored))
            return;
        base.text[0] = '\0';
        if (!source.built_in) {
            grant_reading(ruleset, source.path.text);
            read_base(&source.lines, &base);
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
