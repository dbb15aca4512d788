#include "store/runs/run.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/fs/files.h"
#include "store/guests/guest.h"
#include "store/recording/reader.h"
#include "store/runs/archive.h"
#include "store/runs/copies.h"
#include "store/runs/run_list.h"

static bool path_of(const Run *run, Path *path, Error *error) {
    return recording_dir_path(path, &run->player, RUNS_DIR, run->name.text, error);
}

static bool has_file(const Player *player, const char *folder, uint64_t id) {
    Path path;
    Error ignored;
    return recording_dir_path_of(&path, player, folder, id, &ignored) &&
           access(path.text, F_OK) == 0;
}

static uint64_t first_free_id(const Player *player, uint64_t id) {
    while (has_file(player, RUNS_DIR, id))
        id = copy_next_id(id);
    return id;
}

// It has no file yet.
static Run run_of(const Player *player, Recording *recording, uint64_t id) {
    recording->header.id = id;
    memcpy(recording->header.player, player->name, sizeof player->name);
    return (Run){.player = *player, .id = id, .name = recording_dir_name_of(id), .is_behind = true};
}

typedef enum { PLACE_OURS, PLACE_EMPTY, PLACE_TAKEN } Place;

// A file that is gone was either finished by another process, or deleted under us. `cp` puts
// another in its place without changing the inode.
static Place place_of(const Run *run) {
    struct stat ours, there;
    if (!run->file.is_open || fstat(run->file.fd, &ours) != 0)
        return PLACE_EMPTY;
    if (stat(run->file.path.text, &there) == 0)
        return there.st_dev == ours.st_dev && there.st_ino == ours.st_ino &&
                       ours.st_size == run->size
                   ? PLACE_OURS
                   : PLACE_TAKEN;
    return has_file(&run->player, RECORDINGS_DIR, run->id) ? PLACE_TAKEN : PLACE_EMPTY;
}

bool run_was_taken(const Run *run) {
    return place_of(run) == PLACE_TAKEN;
}

// Whoever resumes a run has read it a moment before taking its place.
bool run_was_set_back(const Run *run, const Recording *recording) {
    const size_t written = run->file.written.ticks;
    Recording saved = *recording;
    saved.ticks.count = written > TICKS_PER_SECOND ? written - TICKS_PER_SECOND : 0;
    const Path *path = &run->file.path;
    const Copy copy = run_file_is_in_play(path) ? COPY_NONE : copy_compare(path, &saved);
    return copy == COPY_EARLIER || copy == COPY_OTHER;
}

// After each write, whether or not it fails.
static void note_file(Run *run) {
    struct stat status;
    if (!run->file.is_open || fstat(run->file.fd, &status) != 0)
        return;
    run->changed = status.st_mtim;
    run->size = status.st_size;
}

static bool flush(Run *run, const Recording *recording, Error *error) {
    run->is_behind = !recording_file_flush(&run->file, recording, error);
    note_file(run);
    return !run->is_behind;
}

static void put_first(Run *run) {
    recording_dir_put_first(&run->player, RUNS_DIR, run->name.text);
    note_file(run);
}

// It is the newest of those set aside, and so the last to be pruned.
static bool set_aside(Run *run, const Path *path, const char *reason, Error *error) {
    recording_dir_put_first(&run->player, RUNS_DIR, run->name.text);
    return file_set_aside(path, reason, INT_MAX, error);
}

// Keeps a file that is in the run's place, unless the recording has all that it has.
static bool make_way(Run *run, const Recording *recording, const Path *path, Error *error) {
    if (place_of(run) == PLACE_OURS || copy_compare(path, recording) <= COPY_SAME)
        return true;
    Recording other;
    Error ignored;
    const bool is_read = recording_load(&other, path->text, &ignored);
    other.header.id = first_free_id(&run->player, run->id);
    const bool is_kept =
        ((is_read && !recording_is_damaged(&other)) || set_aside(run, path, "damaged", error)) &&
        (!is_read || recording_dir_store(&run->player, RUNS_DIR, &other, error));
    recording_fini(&other);
    return is_kept;
}

// A guest is asked for room before a game. This bounds the disk where nobody could be asked.
static bool has_room(const Run *run, Error *error) {
    return !run->player.is_guest || has_file(&run->player, RUNS_DIR, run->id) ||
           runs_count_others(&run->player, run->id) < GUEST_MAX_RUNS + GUEST_MAX_GAMES ||
           error_set(error, "there is no room for another run");
}

// A game's first frame waits for this, so the folder is not synced: after a crash it has the old
// file or the new one, and both are whole.
static bool replace_while_locked(Run *run, const Recording *recording, Error *error) {
    Path path;
    RecordingFile draft;
    run->is_behind = true;
    if (!path_of(run, &path, error) || !has_room(run, error) ||
        !make_way(run, recording, &path, error) ||
        !recording_dir_draft(&draft, &run->player, recording, error))
        return false;
    if ((run->aside && !set_aside(run, &path, run->aside, error)) ||
        (rename(draft.path.text, path.text) != 0 && !file_fail(error, path.text))) {
        recording_file_close(&draft);
        unlink(draft.path.text);
        return false;
    }
    lock_hold(draft.fd);
    recording_file_close(&run->file);
    run->file = draft;
    run->file.path = path;
    run->aside = NULL;
    run->is_behind = false;
    put_first(run);
    return true;
}

static bool is_full(const Run *run) {
    return run->file.size > RECORDING_MAX_BYTES;
}

bool run_can_be_mended(const Run *run) {
    return run->is_behind && !is_full(run) && !run_was_taken(run);
}

bool run_mend(Run *run, const Recording *recording, Error *error) {
    Lock lock;
    run->is_behind = true;
    const bool written = recording_dir_lock(&lock, &run->player, error) &&
                         (run_was_taken(run) || replace_while_locked(run, recording, error));
    lock_release(&lock);
    return written;
}

bool run_begin(Run *run, const Player *player, Recording *recording, Error *error) {
    const bool has_id = recording_is_shared(recording) && recording->header.id;
    runs_settle(player);
    *run = run_of(player, recording, has_id ? recording->header.id : recording_fresh_id());
    return run_mend(run, recording, error);
}

// The old file stays open, to tell whether it is still in its place. A copy that the player made is
// left alone, and the run goes on in a file of the game's.
static bool read_run(Run *run, Recording *recording, Error *error) {
    RecordingFile *file = &run->file;
    if (!path_of(run, &file->path, error) || !recording_load(recording, file->path.text, error))
        return false;
    if (recording_has_ended(recording))
        return error_set(error, "that run has ended");
    if (run_file_is_in_older_release(&file->path))
        return error_set(error, "that run is open in an older release of Kirimai; quit that first");
    const uint64_t id = recording->header.id;
    run->id = recording_dir_id_of(run->name.text);
    if (id && id != run->id) {
        *run = run_of(&run->player, recording,
                      recording_is_shared(recording) ? id : first_free_id(&run->player, id));
        return true;
    }
    recording->header.id = run->id;
    run->aside = recording_is_damaged(recording) ? "damaged" : NULL;
    file->fd = open(file->path.text, O_RDONLY);
    file->is_open = file->is_torn = file->fd >= 0;
    note_file(run);
    return file->is_open || file_fail(error, file->path.text);
}

// A shared game's seat is taken from its clock, and the copy is written again from there.
bool run_take(Run *run, const Player *player, FileName name, Recording *recording, Error *error) {
    *run = (Run){.player = *player, .name = name};
    *recording = (Recording){0};
    Error ignored; // run_go_on will meet it again
    Lock lock;
    recording_dir_lock(&lock, player, &ignored);
    const bool read = read_run(run, recording, error);
    if (read && lock.is_held && run->file.is_open && !recording_is_shared(recording)) {
        pid_t holder;
        lock_is_held(run->file.fd, &holder);
        // A paused game sleeps. This signal wakes it to look, and harms no other program.
        if (replace_while_locked(run, recording, &ignored) && holder > 0)
            kill(holder, SIGWINCH);
    }
    lock_release(&lock);
    return read;
}

bool run_go_on(Run *run, Recording *recording, const Game *game, Error *error) {
    if (game->ticks < recording_length(recording) && run->file.is_open && !run->aside)
        run->aside = "older";
    return recording_cut(recording, game, error) && run_mend(run, recording, error);
}

// It has its new id even if that cannot be saved.
static bool fork_run(Run *run, Recording *recording, bool is_locked, Error *error) {
    Run old = *run;
    *run = run_of(&old.player, recording, first_free_id(&old.player, copy_next_id(old.id)));
    const bool moved = is_locked && replace_while_locked(run, recording, error);
    if (moved && place_of(&old) == PLACE_OURS)
        unlink(old.file.path.text);
    run_let_go(&old);
    return moved;
}

bool run_fork(Run *run, Recording *recording, Error *error) {
    Lock lock;
    const bool is_locked = recording_dir_lock(&lock, &run->player, error);
    const bool moved = fork_run(run, recording, is_locked, error);
    lock_release(&lock);
    return moved;
}

bool run_flush(Run *run, const Recording *recording, Error *error) {
    if (run->is_behind || run_was_taken(run) || !run->file.is_open)
        return true;
    const struct timespec before = run->changed;
    flush(run, recording, error);
    if (time_is_before(run->changed, before)) // The clock has gone back during the game.
        put_first(run);
    return !run->is_behind;
}

bool run_keep_up(Run *run, const Recording *recording, Error *error) {
    return !recording_is_due(recording, &run->file.written) || run_flush(run, recording, error);
}

// The file of a game that has outgrown it is as whole as it can be.
static bool save_while_locked(Run *run, const Recording *recording, Error *error) {
    const bool is_whole =
        place_of(run) == PLACE_OURS &&
        (is_full(run) || (!run->is_behind && !run->file.is_torn && flush(run, recording, error))) &&
        fsync(run->file.fd) == 0;
    if (!is_whole && !replace_while_locked(run, recording, error))
        return false;
    file_sync_folder_of(&run->file.path);
    return true;
}

// Whether the process that took the run over has all that this one has to save. It read a lone
// run's file, and it follows the same shared game.
static bool leaves_it_to_other(const Run *run, const Recording *recording, Copy copy) {
    if (recording_has_ended(recording))
        return false;
    if (!recording_is_shared(recording) && !run->is_behind)
        return !run_was_set_back(run, recording);
    return copy == COPY_SAME || copy == COPY_LATER ||
           (copy == COPY_EARLIER && !run->is_behind && run_file_is_in_play(&run->file.path));
}

static bool was_archived(const Run *run, const Recording *recording) {
    Path path;
    Error ignored;
    const Copy copy = recording_dir_path_of(&path, &run->player, RECORDINGS_DIR, run->id, &ignored)
                          ? copy_compare(&path, recording)
                          : COPY_NONE;
    return copy == COPY_SAME || copy == COPY_LATER;
}

static bool close_while_locked(Run *run, Recording *recording, Credit *credit, Error *error) {
    Path path;
    if (!path_of(run, &path, error))
        return false;
    const Place place = place_of(run);
    const Copy copy = place == PLACE_OURS ? COPY_NONE : copy_compare(&path, recording);
    const bool was_taken = place == PLACE_TAKEN || copy != COPY_NONE;
    if (was_taken && (leaves_it_to_other(run, recording, copy) || was_archived(run, recording)))
        return true;
    if (recording_length(recording) == 0 && !run->aside) { // It never began.
        if (place == PLACE_OURS)
            unlink(path.text);
        return true;
    }
    const bool must_move = copy == COPY_OTHER || (was_taken && !recording_is_shared(recording));
    const bool saved = must_move ? fork_run(run, recording, true, error)
                                 : save_while_locked(run, recording, error);
    if (!saved)
        return false;
    put_first(run);
    return !recording_has_ended(recording) ||
           archive_add(&run->player, recording, &run->file.path, credit, error);
}

bool run_close(Run *run, Recording *recording, Credit *credit, Error *error) {
    if (!run->id)
        return true;
    // First, so that nothing is lost if the lock never comes.
    run_flush(run, recording, error);
    Lock lock;
    const bool closed = recording_dir_lock(&lock, &run->player, error) &&
                        close_while_locked(run, recording, credit, error);
    if (closed)
        run_let_go(run);
    lock_release(&lock);
    return closed;
}

void run_let_go(Run *run) {
    recording_file_close(&run->file);
    *run = (Run){0};
}
