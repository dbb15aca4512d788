#include "store/runs/run.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/fs/files.h"
#include "store/fs/lock.h"
#include "store/recording/reader.h"
#include "store/runs/archive.h"
#include "store/runs/run_list.h"

static uint64_t fresh_id(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return hash_mix(hash_mix(hash_mix(0, (uint64_t)now.tv_sec), (uint64_t)now.tv_nsec),
                    (uint64_t)getpid()) |
           1;
}

static bool path_of(const Run *run, Path *path, Error *error) {
    return shelf_path(path, &run->player, SHELF_OF_RUNS, run->name.text, error);
}

typedef enum { PLACE_OURS, PLACE_EMPTY, PLACE_TAKEN } Place;

// A file that is gone was either finished by another process, or deleted under us.
static Place place_of(const Run *run) {
    struct stat ours, there;
    Path finished;
    Error ignored;
    if (!run->tape.is_open || fstat(run->tape.fd, &ours) != 0)
        return PLACE_EMPTY;
    if (stat(run->tape.path.text, &there) == 0)
        return there.st_dev == ours.st_dev && there.st_ino == ours.st_ino ? PLACE_OURS
                                                                          : PLACE_TAKEN;
    return shelf_path(&finished, &run->player, SHELF_OF_GAMES, shelf_name_of(run->id).text,
                      &ignored) &&
                   access(finished.text, F_OK) == 0
               ? PLACE_TAKEN
               : PLACE_EMPTY;
}

bool run_was_taken(const Run *run) {
    return place_of(run) == PLACE_TAKEN;
}

static bool replace_while_locked(Run *run, const Recording *recording, Error *error) {
    Path path, draft;
    Tape tape = {0};
    run->tape.is_torn = true; // If this fails, the old file and the recording no longer agree.
    if (!path_of(run, &path, error) ||
        !shelf_path(&draft, &run->player, SHELF_OF_RUNS, "draft", error))
        return false;
    const bool replaced =
        tape_open(&tape, draft.text, recording, error) &&
        (recording_length(recording) == 0 || fsync(tape.fd) == 0 || file_fail(error, path.text)) &&
        (!run->aside || file_set_aside(&path, run->aside, error)) &&
        (rename(draft.text, path.text) == 0 || file_fail(error, path.text));
    if (!replaced) {
        tape_close(&tape);
        unlink(draft.text);
        return false;
    }
    lock_hold(tape.fd);
    tape_close(&run->tape);
    run->tape = tape;
    run->tape.path = path;
    run->aside = NULL;
    return true;
}

static bool rewrite(Run *run, const Recording *recording, Error *error) {
    const int lock = shelf_lock(&run->player, error);
    run->tape.is_torn = true;
    const bool written =
        lock >= 0 && (run_was_taken(run) || replace_while_locked(run, recording, error));
    lock_release(lock);
    return written;
}

bool run_begin(Run *run, const Player *player, Recording *recording, Error *error) {
    runs_tidy(player);
    const uint64_t id = fresh_id();
    *run = (Run){.player = *player, .id = id, .name = shelf_name_of(id)};
    recording->heading.id = id;
    memcpy(recording->heading.player, player->name, sizeof player->name);
    return rewrite(run, recording, error);
}

// The old file stays open, to tell whether it is still in its place.
static bool read_run(Run *run, Recording *recording, Error *error) {
    Tape *tape = &run->tape;
    if (!path_of(run, &tape->path, error) || !recording_load(recording, tape->path.text, error))
        return false;
    if (recording_has_ended(recording))
        return error_set(error, "that run has ended");
    tape->fd = open(tape->path.text, O_RDONLY);
    tape->is_open = tape->is_torn = tape->fd >= 0;
    return tape->is_open || file_fail(error, tape->path.text);
}

bool run_take(Run *run, const Player *player, FileName name, Recording *recording, Error *error) {
    *run = (Run){.player = *player, .name = name};
    *recording = (Recording){0};
    Error ignored; // run_go_on will meet it again
    const int lock = shelf_lock(player, &ignored);
    const bool read = read_run(run, recording, error);
    if (read) {
        if (!recording->heading.id)
            recording->heading.id = fresh_id();
        run->id = recording->heading.id;
        run->aside = recording_is_damaged(recording) ? "damaged" : NULL;
        pid_t holder;
        lock_is_held(run->tape.fd, &holder);
        // A paused game sleeps. This signal wakes it to look, and harms no other program.
        if (lock >= 0 && replace_while_locked(run, recording, &ignored) && holder > 0)
            kill(holder, SIGWINCH);
    }
    lock_release(lock);
    return read;
}

bool run_go_on(Run *run, Recording *recording, const Game *game, Error *error) {
    if (game->ticks < recording_length(recording) && !run->aside)
        run->aside = "older";
    return recording_cut(recording, game, error) && rewrite(run, recording, error);
}

bool run_flush(Run *run, const Recording *recording, Error *error) {
    return run_was_taken(run) || tape_flush(&run->tape, recording, error);
}

bool run_keep_up(Run *run, const Recording *recording, Error *error) {
    return run->tape.is_torn || !recording_is_due(recording, &run->tape.written) ||
           run_flush(run, recording, error);
}

static bool save_while_locked(Run *run, const Recording *recording, Error *error) {
    const bool is_whole = place_of(run) == PLACE_OURS && !run->tape.is_torn &&
                          tape_flush(&run->tape, recording, error) && fsync(run->tape.fd) == 0;
    return is_whole || replace_while_locked(run, recording, error);
}

static bool close_while_locked(Run *run, const Recording *recording, Error *error) {
    Path path;
    if (run_was_taken(run))
        return true;
    if (!path_of(run, &path, error))
        return false;
    // A game that never began must not push a real one out.
    if (recording_length(recording) == 0 && !run->aside) {
        unlink(path.text);
        return true;
    }
    const bool saved = save_while_locked(run, recording, error);
    return (!recording_has_ended(recording) ||
            archive_add(&run->player, recording, &path, error)) &&
           saved;
}

bool run_close(Run *run, const Recording *recording, Error *error) {
    if (!run->id)
        return true;
    // First, so that nothing is lost if the lock never comes.
    run_flush(run, recording, error);
    const int lock = shelf_lock(&run->player, error);
    const bool closed = lock >= 0 && close_while_locked(run, recording, error);
    tape_close(&run->tape);
    lock_release(lock);
    if (lock >= 0 && !recording_has_ended(recording))
        runs_tidy(&run->player);
    *run = (Run){0};
    return closed;
}

void run_let_go(Run *run) {
    tape_close(&run->tape);
    *run = (Run){0};
}
