#include "store/runs/run_list.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "store/fs/files.h"
#include "store/recording/reader.h"
#include "store/runs/archive.h"
#include "store/runs/copies.h"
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

// A look at one end of the file, which takes far less time than reading it.
static bool has_near(const Path *path, int end, const char *text) {
    char part[256] = "";
    FILE *file = fopen(path->text, "rb");
    if (!file)
        return false;
    if (fseek(file, end == SEEK_END ? 1 - (long)sizeof part : 0, end) == 0)
        part[fread(part, 1, sizeof part - 1, file)] = '\0';
    fclose(file);
    return strstr(part, text) != NULL;
}

bool run_file_is_in_older_release(const Path *path) {
    char first_line[32];
    snprintf(first_line, sizeof first_line, RECORDING_MAGIC " %d\n", RECORDING_FORMAT);
    return run_file_is_in_play(path) && !has_near(path, SEEK_SET, first_line);
}

static bool may_have_ended(const Path *path) {
    return has_near(path, SEEK_END, "\nend ");
}

// One of the game's own that cannot be read is listed, so that the player hears of it.
static bool is_unfinished_run(const Player *player, FileName name) {
    Path path;
    Error ignored;
    Recording recording = {0};
    if (!recording_dir_path(&path, player, RUNS_DIR, name.text, &ignored) ||
        !(recording_dir_is_id(name.text) || has_near(&path, SEEK_SET, RECORDING_MAGIC)))
        return false;
    const bool ended = may_have_ended(&path) && recording_load(&recording, path.text, &ignored) &&
                       recording_has_ended(&recording);
    recording_fini(&recording);
    return !ended;
}

RecordingDir runs_list(const Player *player) {
    RecordingDir dir = recording_dir_list(player, RUNS_DIR);
    size_t count = 0;
    for (size_t i = 0; i < dir.count; i++)
        if (is_unfinished_run(player, dir.items[i].name))
            dir.items[count++] = dir.items[i];
    dir.count = count;
    return dir;
}

RunSummary run_summarize(const Player *player, const RecordingEntry *file) {
    RunSummary summary = {.file = *file};
    Path path;
    Recording recording = {0};
    if (recording_dir_path(&path, player, RUNS_DIR, file->name.text, &summary.trouble) &&
        recording_load(&recording, path.text, &summary.trouble)) {
        summary.trouble = (Error){0};
        summary.is_in_play = run_file_is_in_play(&path);
        summary.is_in_older_release = run_file_is_in_older_release(&path);
        summary.header = recording.header;
        summary.ticks = recording_length(&recording);
        summary.wave = recording_checkpoint(&recording, summary.ticks)->wave;
        summary.wave_noun = rules_wave_noun(recording.rules);
        summary.has_cleared_room =
            recording.checkpoints.count > 1 && !rules_are_versus(recording.rules);
    }
    recording_fini(&recording);
    return summary;
}

size_t runs_count_others(const Player *player, uint64_t id) {
    RecordingDir dir = recording_dir_list(player, RUNS_DIR);
    size_t count = 0;
    for (size_t i = 0; i < dir.count; i++)
        count += recording_dir_id_of(dir.items[i].name.text) != id;
    recording_dir_fini(&dir);
    return count;
}

// It takes no lock, which could not be made on the full disk that deleting is meant to relieve.
bool runs_delete(const Player *player, FileName name, Error *error) {
    Path path;
    if (!recording_dir_path(&path, player, RUNS_DIR, name.text, error))
        return false;
    if (run_file_is_in_play(&path))
        return error_set(error, "That run is being played in another terminal.");
    return unlink(path.text) == 0 || errno == ENOENT || file_fail(error, path.text);
}

static bool was_finished_by_others(const Recording *recording, const ScoreEntry *score) {
    Path finished;
    const Copy copy = score && recording_is_shared(recording) && !recording_is_damaged(recording) &&
                              archive_find(score, &finished)
                          ? copy_compare(&finished, recording)
                          : COPY_NONE;
    return copy == COPY_SAME || copy == COPY_LATER;
}

static bool credit_from_others(const Player *player, const ScoreEntry *score, Credit *credit) {
    Path path;
    Error ignored;
    Recording finished = {0};
    const bool credited = archive_find(score, &path) &&
                          recording_load(&finished, path.text, &ignored) &&
                          credit_run(credit, player, &finished, score);
    recording_fini(&finished);
    return credited;
}

static bool has_scored(uint64_t id) {
    Scores scores = scores_of_runs(&id, 1);
    const bool has_any = scores.count > 0;
    scores_fini(&scores);
    return has_any;
}

// Under another name than its id, it is a copy that the player has made. That is left where it
// is, and scores only if it is all that there is of a game of their own.
static bool awaits_score(const Recording *recording, uint64_t id, const Player *player) {
    const RecordingHeader *header = &recording->header;
    return header->id == id || (header->id && recording_scores(recording) &&
                                (!header->player[0] || strcmp(header->player, player->name) == 0) &&
                                !has_scored(header->id));
}

// Each try may replay a game, so after one run has had to wait, others wait for the same reason.
typedef struct {
    bool for_score, for_credit;
} Waiting;

static void settle(const Player *player, FileName name, const Scores *scores, Waiting *waiting) {
    const uint64_t id = recording_dir_id_of(name.text);
    const ScoreEntry *score = scores_find(scores, id);
    if (score && waiting->for_credit)
        return;
    Credit credit = {.waits_for_score = waiting->for_score};
    Path path;
    Error ignored;
    Lock lock = {0};
    Recording recording = {0};
    // This comes before a game's first frame, and usually there is nothing to do.
    if (recording_dir_path(&path, player, RUNS_DIR, name.text, &ignored) &&
        (score || may_have_ended(&path)) && recording_dir_lock(&lock, player, &ignored) &&
        !run_file_is_in_play(&path) && recording_load(&recording, path.text, &ignored)) {
        if (recording_has_ended(&recording) && awaits_score(&recording, id, player))
            waiting->for_score |= !archive_add(
                player, &recording, recording.header.id == id ? &path : NULL, &credit, &ignored);
        else if (recording.header.id == id && was_finished_by_others(&recording, score) &&
                 credit_from_others(player, score, &credit))
            unlink(path.text);
        waiting->for_credit |= credit.failure.message[0] != '\0';
    }
    recording_fini(&recording);
    lock_release(&lock);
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

void runs_settle(const Player *player) {
    RecordingDir dir = recording_dir_list(player, RUNS_DIR);
    uint64_t *ids = calloc(dir.count + 1, sizeof *ids);
    for (size_t i = 0; ids && i < dir.count; i++)
        ids[i] = recording_dir_id_of(dir.items[i].name.text);
    Scores scores = scores_of_runs(ids, ids ? dir.count : 0);
    free(ids);
    Waiting waiting = {0};
    for (size_t i = 0; i < dir.count; i++)
        settle(player, dir.items[i].name, &scores, &waiting);
    scores_fini(&scores);
    recording_dir_fini(&dir);
    if (player->is_guest)
        prune_aside(player);
}
