#include "store/rules/source.h"

#include <string.h>
#include <unistd.h>

#include "base/text.h"

const BuiltInRules *rules_built_in(const char *name) {
    for (const BuiltInRules *rules = built_in_rules; rules->name; rules++)
        if (text_equal_any_case(rules->name, name))
            return rules;
    return NULL;
}

Suggestion rules_nearest_built_in(const char *name) {
    Suggestion nearest = {.word = name};
    for (const BuiltInRules *rules = built_in_rules; rules->name; rules++)
        suggestion_offer(&nearest, rules->name);
    return nearest;
}

static bool find_in(Path *path, const char *folder, const char *subfolder, const char *name) {
    Error ignored;
    return (path_format(path, &ignored, "%s%s/%s.ini", folder, subfolder, name) &&
            access(path->text, F_OK) == 0) ||
           (strchr(name, '.') && path_format(path, &ignored, "%s%s/%s", folder, subfolder, name) &&
            access(path->text, F_OK) == 0);
}

static bool find_by_name(Path *path, const char *name, Error *error) {
    Path own;
    if (path_of_folder(&own, FOLDER_CONFIG, error) &&
        (find_in(path, own.text, "/rules", name) || find_in(path, own.text, "", name)))
        return true;
    if (find_in(path, PKGDATADIR, "/rules", name))
        return true;
    const Suggestion nearest = rules_nearest_built_in(name);
    return error_set(error, "%.400s: no such file, and no rules of that name%s", name,
                     strchr(name, '.') ? "" : nearest.advice);
}

bool rules_source_open(RulesSource *source, const char *name, const char *beside, Error *error) {
    const BuiltInRules *built_in = rules_built_in(name);
    if (built_in) {
        lines_from_memory(&source->lines, source->path.text, (const char *)built_in->text,
                          built_in->size);
        return path_format(&source->path, error, "%s", built_in->name);
    }
    const char *slash = beside && name[0] != '/' ? strrchr(beside, '/') : NULL;
    const int folder_length = slash ? (int)(slash - beside) + 1 : 0;
    if (!path_format(&source->path, error, "%.*s%s", folder_length, slash ? beside : "", name))
        return false;
    const bool is_path = strchr(name, '/') || access(source->path.text, F_OK) == 0;
    return (is_path || find_by_name(&source->path, name, error)) &&
           lines_open(&source->lines, source->path.text, RULES_MAX_BYTES, error);
}
