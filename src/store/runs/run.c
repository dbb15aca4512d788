#include "store/runs/run.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/fs/files.h"
#include "store/fs/lock.h"
#include "store/recording/reader.h"
#include "store/runs/archive.h"
#include "store/runs/run_list.h"

static bool path_of(const Run *run, Path *path, Error *error) {
    return recording_dir_path(path, &run->player, RUNS_DIR, run->name.text, error);
}

typedef enum { PLACE_OURS, PLACE_EMPTY, PLACE_TAKEN } Place;

// A file that is gone was either finished by another process, or deleted under us.
static Place place_of(const Run *run) {
    struct stat ours, there;
    Path finished;
    Error ignored;
    if (!run->file.is_open || fstat(run->file.fd, &ours) != 0)
        return PLACE_EMPTY;
    if (stat(run->file.path.text, &there) == 0)
        return there.st_dev == ours.st_dev && there.st_ino == ours.st_ino ? PLACE_OURS
                                                                          : PLACE_TAKEN;
    return recording_dir_path(&finished, &run->player, RECORDINGS_DIR,
                              recording_dir_name_of(run->id).text, &ignored) &&
                   access(finished.text, F_OK) == 0
               ? PLACE_TAKEN
               : PLACE_EMPTY;
}

bool run_was_taken(const Run *run) {
    return place_of(run) == PLACE_TAKEN;
}

static struct timespec date_of(const Run *run) {
    struct stat status;
    return fstat(run->file.fd, &status) == 0 ? status.st_mtim : run->changed;
}

static void put_first(Run *run) {
    recording_dir_put_first(&run->player, RUNS_DIR, run->name.text);
    run->changed = date_of(run);
}

// It is the newest of those set aside, and so the last to be pruned.
static bool set_aside(Run *run, const Path *path, Error *error) {
    put_first(run);
    return file_set_aside(path, run->aside, INT_MAX, error);
}

// A game's first frame waits for this, so the folder is not synced: after a crash it has the old
// file or the new one, and both are whole.
static bool replace_while_locked(Run *run, const Recording *recording, Error *error) {
    Path path, draft;
    RecordingFile file = {0};
    run->file.is_torn = true; // If this fails, the old file and the recording no longer agree.
    if (!path_of(run, &path, error) ||
        !recording_dir_path(&draft, &run->player, RUNS_DIR, "draft", error))
        return false;
    const bool replaced =
        recording_file_open(&file, draft.text, recording, error) &&
        (recording_length(recording) == 0 || fsync(file.fd) == 0 || file_fail(error, path.text)) &&
        (!run->aside || set_aside(run, &path, error)) &&
        (rename(draft.text, path.text) == 0 || file_fail(error, path.text));
    if (!replaced) {
        recording_file_close(&file);
        unlink(draft.text);
        return false;
    }
    lock_hold(file.fd);
    recording_file_close(&run->file);
    run->file = file;
    run->file.path = path;
    run->aside = NULL;
    put_first(run);
    return true;
}

static bool rewrite(Run *run, const Recording *recording, Error *error) {
    Lock lock;
    recording_dir_lock(&lock, &run->player, error);
    run->file.is_torn = true;
    const bool written =
        lock.is_held && (run_was_taken(run) || replace_while_locked(run, recording, error));
    lock_release(&lock);
    return written;
}

bool run_begin(Run *run, const Player *player, Recording *recording, Error *error) {
    runs_prune(player);
    const uint64_t id = recording_is_shared(recording) && recording->header.id
                            ? recording->header.id
                            : recording_fresh_id();
    *run = (Run){.player = *player, .id = id, .name = recording_dir_name_of(id)};
    recording->header.id = id;
    memcpy(recording->header.player, player->name, sizeof player->name);
    return rewrite(run, recording, error);
}

// The old file stays open, to tell whether it is still in its place.
static bool read_run(Run *run, Recording *recording, Error *error) {
    RecordingFile *file = &run->file;
    if (!path_of(run, &file->path, error) || !recording_load(recording, file->path.text, error))
        return false;
    if (recording_has_ended(recording))
        return error_set(error, "that run has ended");
    file->fd = open(file->path.text, O_RDONLY);
    file->is_open = file->is_torn = file->fd >= 0;
    return file->is_open || file_fail(error, file->path.text);
}

bool run_take(Run *run, const Player *player, FileName name, Recording *recording, Error *error) {
    *run = (Run){.player = *player, .name = name};
    *recording = (Recording){0};
    Error ignored; // run_go_on will meet it again
    Lock lock;
    recording_dir_lock(&lock, player, &ignored);
    const bool read = read_run(run, recording, error);
    if (read) {
        if (!recording->header.id)
            recording->header.id = recording_fresh_id();
        run->id = recording->header.id;
        run->aside = recording_is_damaged(recording) ? "damaged" : NULL;
        pid_t holder;
        lock_is_held(run->file.fd, &holder);
        // A paused game sleeps. This signal wakes it to look, and harms no other program.
        if (lock.is_held && replace_while_locked(run, recording, &ignored) && holder > 0)
            kill(holder, SIGWINCH);
    }
    lock_release(&lock);
    return read;
}

bool run_go_on(Run *run, Recording *recording, const Game *game, Error *error) {
    if (game->ticks < recording_length(recording) && !run->aside)
        run->aside = "older";
    return recording_cut(recording, game, error) && rewrite(run, recording, error);
}

bool run_flush(Run *run, const Recording *recording, Error *error) {
    if (run_was_taken(run) || !run->file.is_open)
        return true;
    const bool flushed = recording_file_flush(&run->file, recording, error);
    const struct timespec before = run->changed;
    run->changed = date_of(run);
    if (time_is_before(run->changed, before)) // The clock has gone back during the game.
        put_first(run);
    return flushed;
}

bool run_keep_up(Run *run, const Recording *recording, Error *error) {
    return run->file.is_torn || !recording_is_due(recording, &run->file.written) ||
           run_flush(run, recording, error);
}

static bool save_while_locked(Run *run, const Recording *recording, Error *error) {
    const bool is_whole = place_of(run) == PLACE_OURS && !run->file.is_torn &&
                          recording_file_flush(&run->file, recording, error) &&
                          fsync(run->file.fd) == 0;
    if (!is_whole && !replace_while_locked(run, recording, error))
        return false;
    file_sync_folder_of(&run->file.path);
    return true;
}

// Players of one shared game may have one folder, where the copy of whoever joined last stands. It
// gives way to a copy that has the ending, and to any other once its own player has left.
static bool outlasts_other_copy(const Recording *recording, const Path *path) {
    return recording_is_shared(recording) &&
           (recording_has_ended(recording) ||
            (access(path->text, F_OK) == 0 && !run_file_is_in_play(path)));
}

static bool close_while_locked(Run *run, const Recording *recording, Error *error) {
    Path path;
    if (!path_of(run, &path, error))
        return false;
    if (run_was_taken(run) && !outlasts_other_copy(recording, &path))
        return true;
    // A game that never began must not push a real one out.
    if (recording_length(recording) == 0 && !run->aside) {
        unlink(path.text);
        return true;
    }
    const bool saved = save_while_locked(run, recording, error);
    put_first(run);
    return (!recording_has_ended(recording) ||
            archive_add(&run->player, recording, &path, error)) &&
           saved;
}

bool run_close(Run *run, const Recording *recording, Error *error) {
    if (!run->id)
        return true;
    // First, so that nothing is lost if the lock never comes.
    run_flush(run, recording, error);
    Lock lock;
    recording_dir_lock(&lock, &run->player, error);
    const bool closed = lock.is_held && close_while_locked(run, recording, error);
    recording_file_close(&run->file);
    const bool was_locked = lock.is_held;
    lock_release(&lock);
    if (was_locked && !recording_has_ended(recording))
        runs_prune(&run->player);
    *run = (Run){0};
    return closed;
}

void run_let_go(Run *run) {
    recording_file_close(&run->file);
    *run = (Run){0};
}
