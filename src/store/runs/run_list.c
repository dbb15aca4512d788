#include "store/runs/run_list.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "store/fs/lock.h"
#include "store/recording/reader.h"
#include "store/runs/archive.h"
#include "store/scores/score_file.h"

bool run_file_is_in_play(const Path *path) {
    const int fd = open(path->text, O_RDONLY);
    pid_t holder;
    if (fd < 0)
        return false;
    const bool held = lock_is_held(fd, &holder);
    close(fd);
    return held;
}

// It is the copy of a player who left a shared game, which the others then played to its end.
static bool was_finished_by_others(const Recording *recording) {
    Scores scores = {0};
    Error ignored;
    const bool has_scored = recording_is_shared(recording) && !recording_has_ended(recording) &&
                            scores_load(&scores, &ignored, &ignored) &&
                            scores_find(&scores, recording->header.id);
    scores_fini(&scores);
    return has_scored;
}

// Returns whether it is unfinished, or might be.
static bool summarize(RunSummary *summary, const Player *player) {
    Path path;
    Recording recording = {0};
    Error *trouble = &summary->trouble;
    if (recording_dir_path(&path, player, RUNS_DIR, summary->file.name.text, trouble) &&
        recording_load(&recording, path.text, trouble)) {
        *trouble = (Error){0};
        summary->is_in_play = run_file_is_in_play(&path);
        summary->header = recording.header;
        summary->ticks = recording_length(&recording);
        summary->wave = recording_checkpoint(&recording, summary->ticks)->wave;
    }
    const bool has_ended = recording_has_ended(&recording) || was_finished_by_others(&recording);
    recording_fini(&recording);
    return !has_ended;
}

RunList runs_list(const Player *player) {
    RecordingDir dir = recording_dir_list(player, RUNS_DIR);
    RunList list = {0};
    for (size_t i = 0; i < dir.count; i++) {
        RunSummary summary = {.file = dir.items[i]};
        if (summarize(&summary, player))
            run_list_push(&list, summary);
    }
    recording_dir_fini(&dir);
    return list;
}

// Returns whether the file counts against the limit. A score that could not be saved waits for as
// long as it takes, unless it is a guest's, whose disk is bounded.
static bool settle(const Player *player, const Path *path) {
    Recording recording;
    Error ignored;
    bool counts = recording_load(&recording, path->text, &ignored);
    if (counts && was_finished_by_others(&recording))
        counts = unlink(path->text) != 0;
    else if (counts && recording_has_ended(&recording))
        counts = recording.header.id && !archive_add(player, &recording, path, &ignored) &&
                 player->is_guest;
    recording_fini(&recording);
    return counts;
}

// A look at its last line, which takes far less time than reading it.
static bool seems_to_have_ended(const Path *path) {
    char tail[256] = "";
    FILE *file = fopen(path->text, "rb");
    if (!file)
        return false;
    if (fseek(file, 1 - (long)sizeof tail, SEEK_END) == 0)
        tail[fread(tail, 1, sizeof tail - 1, file)] = '\0';
    fclose(file);
    return strstr(tail, "\nend ") != NULL;
}

static void prune_while_locked(const Player *player) {
    RecordingDir dir = recording_dir_list(player, RUNS_DIR);
    int kept = 0;
    for (size_t i = 0; i < dir.count; i++) {
        Path path;
        Error ignored;
        if (!recording_dir_path(&path, player, RUNS_DIR, dir.items[i].name.text, &ignored) ||
            run_file_is_in_play(&path))
            continue;
        // This comes before a game's first frame, and usually there is nothing to do.
        const bool matters = dir.count > RUNS_KEPT || seems_to_have_ended(&path);
        if (matters && settle(player, &path) && ++kept > RUNS_KEPT)
            unlink(path.text);
    }
    recording_dir_fini(&dir);
}

static void prune_aside(const Player *player) {
    RecordingDir dir = recording_dir_list_aside(player, RUNS_DIR);
    Path path;
    Error ignored;
    for (size_t i = GUEST_RUNS_ASIDE; i < dir.count; i++)
        if (recording_dir_path(&path, player, RUNS_DIR, dir.items[i].name.text, &ignored))
            unlink(path.text);
    recording_dir_fini(&dir);
}

// With nothing to prune it makes no file, not even the lock.
void runs_prune(const Player *player) {
    RecordingDir runs = recording_dir_list(player, RUNS_DIR);
    RecordingDir aside = recording_dir_list_aside(player, RUNS_DIR);
    Error ignored;
    Lock lock = {0};
    if (runs.count + aside.count > 0)
        recording_dir_lock(&lock, player, &ignored);
    recording_dir_fini(&runs);
    recording_dir_fini(&aside);
    if (lock.is_held) {
        prune_while_locked(player);
        if (player->is_guest)
            prune_aside(player);
    }
    lock_release(&lock);
}
