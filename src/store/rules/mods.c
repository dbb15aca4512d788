#include "store/rules/mods.h"

#include <string.h>
#include <sys/stat.h>

#include "store/rules/draft.h"
#include "store/text/ini.h"

bool rules_read_base(Lines *lines, Path *base) {
    Error ignored;
    bool is_in_game = false, has_hero = false;
    base->text[0] = '\0';
    for (IniLine line; ini_next(lines, &line);) {
        if (line.kind == INI_SECTION)
            is_in_game = strcmp(line.name, "game") == 0;
        if (!is_in_game || line.kind != INI_PAIR || text_equal_any_case(line.value, "none"))
            continue;
        has_hero |= strcmp(line.name, "hero") == 0;
        if (strcmp(line.name, "base") == 0)
            path_format(base, &ignored, "%s", line.value);
    }
    return has_hero;
}

bool rules_are_piped(const char *name) {
    struct stat status;
    return stat(name, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

static bool find_game(Path *game, const char *mod) {
    Path base, beside;
    RulesSource source;
    const char *name = mod;
    for (int depth = 0; depth < MAX_RULES_FILES && !rules_are_piped(name);
         depth++, name = base.text) {
        if (!rules_source_open(&source, name, depth > 0 ? beside.text : NULL, &(Error){0}))
            return false;
        const bool has_hero = rules_read_base(&source.lines, &base);
        lines_close(&source.lines);
        beside = source.path;
        if (depth > 0 && (source.built_in || (has_hero && !base.text[0]))) {
            *game = source.path;
            return true;
        }
    }
    return false;
}

bool rules_are_game(const char *name) {
    Path base, beside;
    RulesSource source;
    for (int depth = 0; depth < MAX_RULES_FILES && *name; depth++, name = base.text) {
        if (rules_are_piped(name) ||
            !rules_source_open(&source, name, depth > 0 ? beside.text : NULL, &(Error){0}))
            return true;
        const bool is_game =
            source.built_in || rules_read_base(&source.lines, &base) || source.lines.failed;
        lines_close(&source.lines);
        if (is_game)
            return true;
        beside = source.path;
    }
    return *name;
}

static bool builds_on(Path game, const Path *base) {
    Path below;
    for (int depth = 0; depth < MAX_RULES_FILES && find_game(&below, game.text); depth++) {
        if (strcmp(below.text, base->text) == 0)
            return true;
        game = below;
    }
    return false;
}

bool mods_find_game(Path *game, StringList mods) {
    bool found = false;
    for (int i = 0; i < mods.count; i++) {
        Path own;
        if (!find_game(&own, mods.items[i]) || (found && !builds_on(own, game)))
            continue;
        *game = own;
        found = true;
    }
    return found;
}

void mods_label(char *label, size_t size, StringList mods) {
    *label = '\0';
    for (int i = 0; i < mods.count; i++) {
        const char *slash = strrchr(mods.items[i], '/');
        char name[NAME_SIZE];
        text_copy_printable(name, sizeof name, slash ? slash + 1 : mods.items[i]);
        for (char *comma; (comma = strchr(name, ','));)
            *comma = '?';
        const bool fits = strlen(label) + strlen(name) + sizeof ", , ..." <= size;
        text_add_item(label, size, ", ", fits ? text_trim(name) : "...");
        if (!fits)
            return;
    }
}

void mods_name_game(char *name, size_t size, const char *rules, const char *label) {
    char whole[LINE_MAX_BYTES], mods[LINE_MAX_BYTES], *rest = mods;
    snprintf(whole, sizeof whole, "%s", rules);
    snprintf(mods, sizeof mods, "%s", label);
    for (const char *mod; *label && (mod = ini_next_item(&rest));)
        text_add_item(whole, sizeof whole, "+", mod);
    const bool fits = strlen(whole) < size;
    text_copy_printable(name, fits ? size : size - strlen("..."), whole);
    if (!fits)
        text_add_item(name, size, "", "...");
}
