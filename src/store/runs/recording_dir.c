#include "store/runs/recording_dir.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/fs/files.h"

#define DRAFT ".kirimai-draft"
#define LOCK "lock"

FileName recording_dir_name_of(uint64_t id) {
    FileName name;
    snprintf(name.text, sizeof name.text, "%016" PRIx64 ".rec", id);
    return name;
}

bool recording_dir_is_id(const char *name) {
    return strcmp(recording_dir_name_of(strtoull(name, NULL, 16)).text, name) == 0;
}

uint64_t recording_dir_id_of(const char *name) {
    uint64_t id = strtoull(name, NULL, 16);
    if (recording_dir_is_id(name))
        return id;
    for (const char *at = name; *at; at++)
        id = hash_mix(id, (unsigned char)*at);
    return id | 1;
}

bool recording_dir_path(Path *path, const Player *player, const char *folder, const char *name,
                        Error *error) {
    Path top;
    return player_path(&top, player, FOLDER_STATE, folder, error) &&
           path_format(path, error, "%s/%s", top.text, name);
}

bool recording_dir_path_of(Path *path, const Player *player, const char *folder, uint64_t id,
                           Error *error) {
    return recording_dir_path(path, player, folder, recording_dir_name_of(id).text, error);
}

static bool is_newer(const void *earlier, const void *later) {
    const RecordingEntry *a = earlier, *b = later;
    return time_is_before(b->changed, a->changed) ||
           (!time_is_before(a->changed, b->changed) && strcmp(a->name.text, b->name.text) > 0);
}

static bool is_recording(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && strcmp(dot, ".rec") == 0;
}

static bool is_aside(const char *name) {
    int end = 0;
    sscanf(name, "%*16[0-9a-f].rec.%*[a-z]-%*[0-9]%n", &end);
    return end > 0 && !name[end] && (strstr(name, ".damaged-") || strstr(name, ".older-"));
}

static bool is_either(const char *name) {
    return is_recording(name) || is_aside(name);
}

static RecordingDir list(const Player *player, const char *folder,
                         bool (*is_wanted)(const char *)) {
    RecordingDir dir = {0};
    Path path;
    Error ignored;
    DIR *listing =
        recording_dir_path(&path, player, folder, "", &ignored) ? opendir(path.text) : NULL;
    if (!listing)
        return dir;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const size_t length = strlen(entry->d_name);
        struct stat status;
        if (!is_wanted(entry->d_name) || length >= sizeof(FileName) ||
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

RecordingDir recording_dir_list(const Player *player, const char *folder) {
    return list(player, folder, is_recording);
}

RecordingDir recording_dir_list_aside(const Player *player, const char *folder) {
    return list(player, folder, is_aside);
}

static bool is_pin(const char *name) {
    int end = 0;
    sscanf(name, "%*16[0-9a-f].rec" PIN_SUFFIX "%n", &end);
    return end > 0 && !name[end];
}

static bool is_made_by_game(const char *name) {
    return recording_dir_is_id(name) || is_pin(name) || is_aside(name) ||
           strcmp(name, DRAFT) == 0 || strcmp(name, LOCK) == 0;
}

static void clear(const Player *player, const char *folder) {
    RecordingDir dir = list(player, folder, is_made_by_game);
    Path path;
    Error ignored;
    for (size_t i = 0; i < dir.count; i++)
        if (recording_dir_path(&path, player, folder, dir.items[i].name.text, &ignored))
            unlink(path.text);
    if (player_path(&path, player, FOLDER_STATE, folder, &ignored))
        rmdir(path.text);
    recording_dir_fini(&dir);
}

void recording_dirs_clear(const Player *player) {
    clear(player, RUNS_DIR);
    clear(player, RECORDINGS_DIR);
}

// Leaves in *time what the file system made of it, since some round it down.
static bool date(const Player *player, const char *folder, const char *name,
                 struct timespec *time) {
    Path path;
    Error ignored;
    struct stat status;
    if (!recording_dir_path(&path, player, folder, name, &ignored) ||
        utimensat(AT_FDCWD, path.text, (struct timespec[]){*time, *time}, 0) != 0 ||
        stat(path.text, &status) != 0)
        return false;
    *time = status.st_mtim;
    return true;
}

static struct timespec just_before(struct timespec time) {
    return time.tv_nsec > 0 ? (struct timespec){time.tv_sec, time.tv_nsec - 1}
                            : (struct timespec){time.tv_sec - 1, 999999999};
}

// Dating this file after the others would do too, but then one wrong date would never go away.
void recording_dir_put_first(const Player *player, const char *folder, const char *name) {
    struct timespec limit = {.tv_nsec = UTIME_NOW};
    if (!date(player, folder, name, &limit))
        return;
    RecordingDir dir = list(player, folder, is_either);
    for (size_t i = 0; i < dir.count; i++) {
        const RecordingEntry *file = &dir.items[i];
        if (strcmp(file->name.text, name) == 0 || time_is_before(file->changed, limit))
            continue;
        limit = just_before(limit);
        date(player, folder, file->name.text, &limit);
    }
    recording_dir_fini(&dir);
}

bool recording_dir_draft(RecordingFile *draft, const Player *player, const Recording *recording,
                         Error *error) {
    Path path;
    *draft = (RecordingFile){0};
    if (!recording_dir_path(&path, player, RUNS_DIR, DRAFT, error))
        return false;
    // A game's first frame waits for this, and has nothing to lose yet.
    if (recording_file_open(draft, path.text, recording, error) &&
        (recording_length(recording) == 0 || fsync(draft->fd) == 0 || file_fail(error, path.text)))
        return true;
    recording_file_close(draft);
    unlink(path.text);
    return false;
}

bool recording_dir_store(const Player *player, const char *folder, const Recording *recording,
                         Error *error) {
    RecordingFile draft;
    Path path;
    if (!recording_dir_path_of(&path, player, folder, recording->header.id, error) ||
        !recording_dir_draft(&draft, player, recording, error))
        return false;
    recording_file_close(&draft);
    return file_rename(&draft.path, &path) || file_fail(error, path.text);
}

bool recording_dir_lock(Lock *lock, const Player *player, Error *error) {
    Path path;
    *lock = (Lock){0};
    return recording_dir_path(&path, player, RUNS_DIR, LOCK, error) &&
           lock_take(lock, &path, error);
}
