#include "store/runs/pins.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "store/fs/files.h"
#include "store/recording/reader.h"

static bool pin_path(Path *path, const Player *player, uint64_t id, Error *error) {
    Path recording;
    return recording_dir_path_of(&recording, player, RECORDINGS_DIR, id, error) &&
           path_format(path, error, "%s" PIN_SUFFIX, recording.text);
}

bool pin_is_set(const Player *player, uint64_t id) {
    Path path;
    return pin_path(&path, player, id, &(Error){0}) && access(path.text, F_OK) == 0;
}

int64_t pins_leave_out(RecordingDir *dir, const Player *player) {
    int64_t bytes = 0;
    size_t left = 0;
    for (size_t i = 0; i < dir->count; i++) {
        const RecordingEntry file = dir->items[i];
        if (pin_is_set(player, recording_dir_id_of(file.name.text)))
            bytes += file.size;
        else
            dir->items[left++] = file;
    }
    dir->count = left;
    return bytes;
}

static PinResult find_room(const Player *player, uint64_t id) {
    RecordingDir dir = recording_dir_list(player, RECORDINGS_DIR);
    const size_t all = dir.count;
    const int64_t bytes = pins_leave_out(&dir, player);
    PinResult result = PIN_NO_RECORDING;
    for (size_t i = 0; i < dir.count; i++)
        if (strcmp(dir.items[i].name.text, recording_dir_name_of(id).text) == 0)
            result = player->is_guest && (all - dir.count >= GUEST_MAX_PINS ||
                                          bytes + dir.items[i].size > GUEST_MAX_PINNED_BYTES)
                         ? PIN_NO_ROOM
                         : PIN_DONE;
    recording_dir_fini(&dir);
    return result;
}

static PinResult make_pin(const Path *path, Error *error) {
    const int fd = open(path->text, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (fd < 0) {
        file_fail(error, path->text);
        return PIN_FAILED;
    }
    close(fd);
    file_sync_folder_of(path);
    return PIN_DONE;
}

// An older release that is still running knows no pins, but it prunes only what it can read.
static void bring_to_present_format(const Player *player, uint64_t id) {
    Path path;
    Error ignored;
    Recording recording = {0};
    if (recording_dir_path_of(&path, player, RECORDINGS_DIR, id, &ignored) &&
        recording_load(&recording, path.text, &ignored) && recording.header.first_format &&
        recording.header.id == id && !recording_is_damaged(&recording))
        recording_dir_store(player, RECORDINGS_DIR, &recording, &ignored);
    recording_fini(&recording);
}

// Under the lock, so that a game that ends meanwhile cannot prune what is being pinned.
PinResult pin_set(const Player *player, uint64_t id, Error *error) {
    Path path;
    Lock lock;
    if (!pin_path(&path, player, id, error) || !recording_dir_lock(&lock, player, error))
        return PIN_FAILED;
    PinResult result = pin_is_set(player, id) ? PIN_DONE : find_room(player, id);
    if (result == PIN_DONE)
        result = make_pin(&path, error);
    if (result == PIN_DONE)
        bring_to_present_format(player, id);
    lock_release(&lock);
    return result;
}

PinResult pin_clear(const Player *player, uint64_t id, Error *error) {
    Path path;
    return pin_path(&path, player, id, error) &&
                   (unlink(path.text) == 0 || errno == ENOENT || file_fail(error, path.text))
               ? PIN_DONE
               : PIN_FAILED;
}
