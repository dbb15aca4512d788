#include "store/runs/recording_dir.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "store/fs/lock.h"

FileName recording_dir_name_of(uint64_t id) {
    FileName name;
    snprintf(name.text, sizeof name.text, "%016" PRIx64 ".rec", id);
    return name;
}

bool recording_dir_path(Path *path, const Player *player, const char *folder, const char *name,
                        Error *error) {
    Path top;
    return player_path(&top, player, FOLDER_STATE, folder, error) &&
           path_format(path, error, "%s/%s", top.text, name);
}

static bool is_newer(const void *earlier, const void *later) {
    const RecordingEntry *a = earlier, *b = later;
    if (a->changed.tv_sec != b->changed.tv_sec)
        return a->changed.tv_sec > b->changed.tv_sec;
    if (a->changed.tv_nsec != b->changed.tv_nsec)
        return a->changed.tv_nsec > b->changed.tv_nsec;
    return strcmp(a->name.text, b->name.text) > 0;
}

RecordingDir recording_dir_list(const Player *player, const char *folder) {
    RecordingDir dir = {0};
    Path path;
    Error ignored;
    DIR *listing =
        recording_dir_path(&path, player, folder, "", &ignored) ? opendir(path.text) : NULL;
    if (!listing)
        return dir;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const char *dot = strrchr(entry->d_name, '.');
        const size_t length = strlen(entry->d_name);
        struct stat status;
        if (!dot || strcmp(dot, ".rec") != 0 || length >= sizeof(FileName) ||
            fstatat(dirfd(listing), entry->d_name, &status, 0) != 0 || !S_ISREG(status.st_mode))
            continue;
        RecordingEntry file = {.changed = status.st_mtim, .size = status.st_size};
        memcpy(file.name.text, entry->d_name, length);
        recording_dir_push(&dir, file);
    }
    closedir(listing);
    recording_dir_sort(&dir, is_newer);
    return dir;
}

int recording_dir_lock(const Player *player, Error *error) {
    Path path;
    return recording_dir_path(&path, player, RUNS_DIR, "lock", error) ? lock_take(&path, error)
                                                                      : -1;
}
