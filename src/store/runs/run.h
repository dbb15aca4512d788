// The file of the run that is being played. It belongs to the process that has it open: whoever
// resumes the run puts a new file in its place, and the older process sees that and stops.
#ifndef KIRIMAI_STORE_RUNS_RUN_H
#define KIRIMAI_STORE_RUNS_RUN_H

#include "store/profile/credit.h"
#include "store/runs/recording_dir.h"

// A game that is being saved so that it can be resumed. All zeros is no run. When saving fails the
// game goes on, and run_mend and run_close try again.
typedef struct {
    Player player;
    uint64_t id;
    FileName name;
    RecordingFile file;
    struct timespec changed; // the file's date after the last write
    int64_t size;            // and its size, by which another's writing shows
    const char *aside;       // why the file is to be set aside before it is replaced, or NULL
    bool is_behind;          // the last write failed
} Run;

// Gives the recording an id, unless it has one from a shared game, and the player's name. A copy of
// that game which has anything that the recording lacks becomes a run of its own.
bool run_begin(Run *run, const Player *player, Recording *recording, Error *error);
// Reads an unfinished run, and takes a lone one over. It fails only if there is no run to go on
// with.
bool run_take(Run *run, const Player *player, FileName name, Recording *recording, Error *error);
// Goes on from the game's present tick. If that drops input, the old file is set aside.
bool run_go_on(Run *run, Recording *recording, const Game *game, Error *error);
// Moves the run to another id, as its own has gone to another copy.
bool run_fork(Run *run, Recording *recording, Error *error);

// Once a run was taken, these three write nothing.
bool run_keep_up(Run *run, const Recording *recording, Error *error);
bool run_flush(Run *run, const Recording *recording, Error *error);
// Writes all of it again.
bool run_mend(Run *run, const Recording *recording, Error *error);
// A run that has ended is scored and credited. Another is left to be resumed. After a failure it is
// still open, to be closed again or let go.
bool run_close(Run *run, Recording *recording, Credit *credit, Error *error);
// Leaves the file as it is.
void run_let_go(Run *run);

// A write has failed, for another reason than that the game has outgrown a file.
bool run_can_be_mended(const Run *run);
// Its file has been replaced or written over, or the run was finished elsewhere.
bool run_was_taken(const Run *run);
// Of a run that was taken: the file in its place lacks what was saved, as a backup would, and
// nobody plays it.
bool run_was_set_back(const Run *run, const Recording *recording);

#endif
