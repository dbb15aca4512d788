#include "store/host/register.h"

#include <dirent.h>

#include "store/guests/nickname.h"

bool register_path(Path *path, const char *name, Error *error) {
    Path folder;
    return path_in(&folder, FOLDER_STATE, "visitors", error) &&
           path_format(path, error, "%s/%s", folder.text, name);
}

bool register_lock(Lock *lock, Error *error) {
    Path path;
    *lock = (Lock){0};
    return register_path(&path, ".lock", error) && lock_take(lock, &path, error);
}

static bool read_entry(Caller *entry, const char *name) {
    char key[LINE_MAX_BYTES + 1];
    Path path;
    Error ignored;
    if (!register_path(&path, name, &ignored) || public_key_read(key, path.text) != KEY_FOUND)
        return false;
    text_copy_printable(entry->name, sizeof entry->name, name);
    entry->key = public_key_fingerprint(key);
    return true;
}

bool register_find(Caller *caller, Suggestion *advice) {
    Path path;
    Error ignored;
    Caller entry = *caller;
    bool found = false;
    DIR *dir = register_path(&path, "", &ignored) ? opendir(path.text) : NULL;
    if (!dir)
        return false;
    for (const struct dirent *file; !found && (file = readdir(dir));) {
        const char *name = file->d_name;
        if (!nickname_check_form(name, &ignored))
            continue;
        found = caller->key.text[0]
                    ? read_entry(&entry, name) && fingerprint_is_same(&entry.key, &caller->key)
                    : text_equal_any_case(name, caller->name) && read_entry(&entry, name);
        if (advice)
            suggestion_offer(advice, name);
    }
    closedir(dir);
    if (found)
        *caller = entry;
    return found;
}
