#include "store/rules/source.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "store/fs/files.h"
#include "store/text/migration.h"

const BuiltInRules *rules_built_in(const char *name) {
    for (const BuiltInRules *rules = built_in_rules; rules->name; rules++)
        if (text_equal_any_case(rules->name, name))
            return rules;
    return NULL;
}

// A folder that is searched for rules by name.
typedef struct {
    Path path;
    RulesOrigin origin;
    bool is_for_rules; // and not one that holds other files too
} Folder;

enum { MAX_FOLDERS = 3 };

// In the order in which they are searched. Returns how many there are.
static int find_folders(Folder folders[MAX_FOLDERS]) {
    Path own;
    Error ignored;
    int count = 0;
    if (path_of_folder(&own, FOLDER_CONFIG, &ignored)) {
        folders[count] = (Folder){.origin = RULES_OWN, .is_for_rules = true};
        count += path_format(&folders[count].path, &ignored, "%s/rules", own.text);
        folders[count++] = (Folder){own, RULES_OWN, false};
    }
    folders[count++] = (Folder){{PKGDATADIR "/rules"}, RULES_INSTALLED, true};
    return count;
}

static bool exists(const Path *path) {
    return access(path->text, F_OK) == 0;
}

static bool is_file(const Path *path) {
    struct stat status;
    return stat(path->text, &status) == 0 && S_ISREG(status.st_mode);
}

static bool find_in_folders(Path *path, const char *name, RulesOrigin last) {
    Folder folders[MAX_FOLDERS];
    Error ignored;
    for (int i = 0, count = find_folders(folders); i < count && folders[i].origin <= last; i++) {
        const char *folder = folders[i].path.text;
        if ((path_format(path, &ignored, "%s/%s.ini", folder, name) && exists(path)) ||
            (strchr(name, '.') && path_format(path, &ignored, "%s/%s", folder, name) &&
             exists(path)))
            return true;
    }
    return false;
}

static bool path_beside(Path *path, const char *name, const char *beside, Error *error) {
    const char *slash = beside && name[0] != '/' ? strrchr(beside, '/') : NULL;
    const int folder_length = slash ? (int)(slash - beside) + 1 : 0;
    return path_format(path, error, "%.*s%s", folder_length, slash ? beside : "", name);
}

// A file of the user's own may be older than built-in rules of its name, and keeps the name. Only
// these three have always been built in. Such a file can build on the rules whose name it took,
// since it cannot mean itself.
static bool find_namesake(Path *path, const char *name, const char *beside) {
    static const char *const reserved[] = {"arena", "battle", "classic", NULL};
    Error ignored;
    return text_index(reserved, name) < 0 &&
           ((beside && path_beside(path, name, beside, &ignored) && is_file(path) &&
             path_is_own(path)) ||
            find_in_folders(path, name, RULES_OWN)) &&
           !file_is_same(path->text, beside);
}

bool rules_are_built_in(const char *name) {
    Path path;
    return rules_built_in(name) && !find_namesake(&path, name, NULL);
}

static bool is_listed(const RulesList *list, const char *name) {
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i].name, name) == 0)
            return true;
    return false;
}

static void list_file(RulesList *list, const Folder *folder, const char *file) {
    const char *dot = strrchr(file, '.');
    RulesEntry entry = {.origin = folder->origin};
    Path path;
    Error ignored;
    if (!dot || strcmp(dot, ".ini") != 0 || file[0] == '.' ||
        (!folder->is_for_rules && strcmp(file, "settings.ini") == 0))
        return;
    // A name that is too long, or is not plain text, does not come through this whole.
    text_copy_printable(entry.name, sizeof entry.name, file);
    if (strcmp(entry.name, file) != 0)
        return;
    entry.name[dot - file] = '\0';
    const bool is_hidden = rules_built_in(entry.name) &&
                           (folder->origin == RULES_INSTALLED || rules_are_built_in(entry.name));
    if (!is_hidden && !is_listed(list, entry.name) &&
        path_format(&path, &ignored, "%s/%s", folder->path.text, file) && is_file(&path))
        rules_list_push(list, entry);
}

static bool is_listed_before(const void *earlier, const void *later) {
    const RulesEntry *a = earlier, *b = later;
    return a->origin != b->origin ? a->origin < b->origin : strcmp(a->name, b->name) < 0;
}

RulesList rules_list(void) {
    RulesList list = {0};
    for (const BuiltInRules *rules = built_in_rules; rules->name; rules++) {
        RulesEntry entry = {.origin = RULES_BUILT_IN};
        snprintf(entry.name, sizeof entry.name, "%s", rules->name);
        if (rules_are_built_in(rules->name))
            rules_list_push(&list, entry);
    }
    const size_t built_in = list.count;
    Folder folders[MAX_FOLDERS];
    for (int i = 0, count = find_folders(folders); i < count; i++) {
        DIR *listing = opendir(folders[i].path.text);
        if (!listing)
            continue;
        for (const struct dirent *entry; (entry = readdir(listing));)
            list_file(&list, &folders[i], entry->d_name);
        closedir(listing);
    }
    if (list.count > built_in)
        array_sort(list.items + built_in, list.count - built_in, sizeof(RulesEntry),
                   is_listed_before);
    return list;
}

bool rules_are_listed(const char *name) {
    RulesList list = rules_list();
    const bool found = is_listed(&list, name);
    rules_list_fini(&list);
    return found;
}

Suggestion rules_nearest(const char *name) {
    RulesList list = rules_list();
    Suggestion nearest = {.word = name};
    for (size_t i = 0; i < list.count; i++)
        suggestion_offer(&nearest, list.items[i].name);
    rules_list_fini(&list);
    return nearest;
}

static bool fail_to_find(const char *name, const Path *tried, Error *error) {
    Folder folders[MAX_FOLDERS];
    char places[sizeof error->message] = ".";
    const char *slash = strrchr(tried->text, '/');
    if (slash)
        snprintf(places, sizeof places, "%.*s", (int)(slash - tried->text) + 1, tried->text);
    for (int i = 0, count = find_folders(folders); i < count; i++) {
        const size_t used = strlen(places);
        snprintf(places + used, sizeof places - used, "%s%.200s", i + 1 < count ? ", " : " and ",
                 folders[i].path.text);
    }
    const Suggestion nearest = rules_nearest(name);
    return error_set(error, "%.200s: no such file, and no rules of that name%s (looked in %s)",
                     name, strchr(name, '.') ? "" : nearest.advice, places);
}

static bool find_file(Path *path, const char *name, const char *beside, Error *error) {
    Path tried;
    if (!*name)
        return error_set(error, "the name of the rules is empty; write one, such as arena");
    if (!path_beside(&tried, name, beside, error))
        return false;
    *path = tried;
    return strchr(name, '/') || exists(path) || find_in_folders(path, name, RULES_INSTALLED) ||
           fail_to_find(name, &tried, error);
}

bool rules_find_file(Path *path, const char *name) {
    return rules_built_in(name) ? find_namesake(path, name, NULL)
                                : find_file(path, name, NULL, &(Error){0});
}

bool rules_source_open(RulesSource *source, const char *name, const char *beside, Error *error) {
    const BuiltInRules *built_in = rules_built_in(name);
    // What built-in rules build on is built in too.
    const bool is_plain = beside && rules_built_in(beside);
    source->built_in =
        built_in && (is_plain || !find_namesake(&source->path, name, beside)) ? built_in : NULL;
    if (source->built_in) {
        lines_from_memory(&source->lines, source->path.text, (const char *)built_in->text,
                          built_in->size);
        return path_format(&source->path, error, "%s", built_in->name);
    }
    return (built_in || find_file(&source->path, name, beside, error)) &&
           migration_open(&source->lines, &source->path, RULES_MAX_BYTES, error);
}
