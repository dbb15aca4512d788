#include "store/runs/archive.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/fs/files.h"
#include "store/recording/reader.h"
#include "store/runs/copies.h"
#include "store/runs/pins.h"
#include "store/scores/gone.h"
#include "store/scores/score_file.h"

typedef struct {
    const RecordingEntry *file;
    int claim; // to be kept: the lower, the stronger
} Candidate;

// The three best of each main table, then the best of each other table, then the next best.
static int claim_of(const RecordingEntry *file, const Ranking *ranking, const ScoreEntry *own) {
    enum { PODIUM = 3 };
    for (size_t i = 0; i < ranking->count; i++) {
        const ScoreEntry *entry = ranking->items[i];
        if (!score_same_player(entry, own) ||
            strcmp(recording_dir_name_of(entry->header.id).text, file->name.text) != 0)
            continue;
        const int betters = ranking_own_betters(ranking, i);
        return score_table_is_main(&entry->header) ? betters : PODIUM * (betters + 1);
    }
    return INT_MAX;
}

static bool has_stronger_claim(const void *earlier, const void *later) {
    const Candidate *a = earlier, *b = later;
    return a->claim != b->claim ? a->claim < b->claim : a->file < b->file;
}

// A friend's recording may have come here under its own name, but not with a score. A guest can
// bring no file, and loses old scores. What this release cannot read may be a newer one's.
static bool is_own(const Recording *recording, const Player *player, const Scores *scores) {
    return player->is_guest ||
           (strcmp(recording->header.player, player->name) == 0 &&
            (!recording_scores(recording) || scores_find(scores, recording->header.id)));
}

static void discard(const Player *player, const Scores *scores, const RecordingEntry *file) {
    Path path;
    Error ignored;
    struct stat status;
    Recording recording = {0};
    if (recording_dir_path(&path, player, RECORDINGS_DIR, file->name.text, &ignored) &&
        lstat(path.text, &status) == 0 && S_ISREG(status.st_mode) &&
        recording_load(&recording, path.text, &ignored) &&
        recording.header.id == recording_dir_id_of(file->name.text) &&
        is_own(&recording, player, scores))
        unlink(path.text);
    recording_fini(&recording);
}

static bool is_over_limit(const RecordingDir *dir, int64_t bytes) {
    for (size_t i = 0; i < dir->count; i++)
        bytes += dir->items[i].size;
    return dir->count > ARCHIVE_MAX_GAMES || bytes > ARCHIVE_MAX_BYTES;
}

static void prune(const Player *player, const Scores *scores, const ScoreEntry *own) {
    RecordingDir dir = recording_dir_list(player, RECORDINGS_DIR);
    const int64_t pinned = pins_leave_out(&dir, player);
    int64_t kept = 0, bytes = player->is_guest ? pinned : 0;
    Ranking ranking = {0};
    Candidate *all = is_over_limit(&dir, bytes) ? calloc(dir.count, sizeof *all) : NULL;
    const bool is_ranked = all && scores_rank(scores, &ranking);
    size_t count = 0;
    for (const RecordingEntry *file = dir.items; is_ranked && file < dir.items + dir.count;
         file++) {
        if (!recording_dir_is_id(file->name.text))
            continue;
        all[count] = (Candidate){file, count < ARCHIVE_LATEST ? -1 : claim_of(file, &ranking, own)};
        count++;
    }
    array_sort(all, count, sizeof *all, has_stronger_claim);
    for (size_t i = 0; i < count; i++) {
        const RecordingEntry *file = all[i].file;
        if (kept == ARCHIVE_MAX_GAMES || bytes + file->size > ARCHIVE_MAX_BYTES) {
            discard(player, scores, file);
        } else {
            kept++;
            bytes += file->size;
        }
    }
    free(all);
    ranking_fini(&ranking);
    recording_dir_fini(&dir);
}

// A score has little to tell by, once its recording has been pruned.
static bool is_score_of(const ScoreEntry *entry, const Recording *recording) {
    const Ending *a = &entry->ending, *b = &recording->ending;
    Path kept;
    return archive_find(entry, &kept) ? copy_compare(&kept, recording) <= COPY_SAME
                                      : a->ticks == b->ticks && a->score == b->score &&
                                            a->outcome == b->outcome && a->winner == b->winner;
}

// Under the first id that no other copy has finished with. Whether it has one is looked at after
// adding, since another player may be adding at the same moment.
static bool add_score(Scores *scores, ScoreEntry *entry, const Player *player,
                      const Recording *recording, Error *error) {
    for (uint64_t *id = &entry->header.id;; *id = copy_next_id(*id)) {
        Path kept;
        Error damage;
        if (!recording_dir_path_of(&kept, player, RECORDINGS_DIR, *id, error))
            return false;
        if (copy_compare(&kept, recording) > COPY_SAME)
            continue;
        scores_fini(scores);
        if (!(recording_scores(recording) ? scores_add(scores, entry, player->is_guest, error)
                                          : scores_load(scores, &damage, error)))
            return false;
        const ScoreEntry *scored = scores_find(scores, *id);
        if (!scored || is_score_of(scored, recording))
            return true;
    }
}

static bool move_in(const Player *player, const Recording *recording, uint64_t id, const Path *file,
                    Error *error) {
    Path kept;
    Recording renamed = *recording;
    renamed.header.id = id;
    if (!recording_dir_path_of(&kept, player, RECORDINGS_DIR, id, error) ||
        !file_make_synced_folders(&kept, error))
        return false;
    if (file && id == recording->header.id) {
        if (!file_rename(file, &kept))
            return errno == ENOENT || file_fail(error, kept.text);
    } else if (!recording_dir_store(player, RECORDINGS_DIR, &renamed, error)) {
        return false;
    } else if (file) {
        unlink(file->text);
    }
    recording_dir_put_first(player, RECORDINGS_DIR, recording_dir_name_of(id).text);
    return true;
}

// A guest who had no room for a new run could score no more. The score still gives the history the
// run, though not its details.
static bool may_wait_for_credit(const Player *player) {
    RecordingDir runs = recording_dir_list(player, RUNS_DIR);
    const bool has_room = !player->is_guest || runs.count < GUEST_MAX_RUNS;
    recording_dir_fini(&runs);
    return has_room;
}

bool archive_add(const Player *player, Recording *recording, const Path *file, Credit *credit,
                 Error *error) {
    ScoreEntry entry = score_entry_of(recording, player);
    gone_apply(&entry);
    if (!entry.ending.at.text[0])
        entry.ending.at = time_text_now();
    Scores scores = {0};
    const bool is_scored = add_score(&scores, &entry, player, recording, error);
    const bool stays = (is_scored || !credit->waits_for_score) &&
                       !credit_run(credit, player, recording, &entry) &&
                       may_wait_for_credit(player);
    Path kept;
    const bool added =
        is_scored && ((stays && archive_find(&entry, &kept)) ||
                      move_in(player, recording, entry.header.id, stays ? NULL : file, error));
    if (added) {
        recording->header.id = entry.header.id;
        prune(player, &scores, &entry);
    }
    scores_fini(&scores);
    return added;
}

// The name comes from a file, so it is checked before it becomes part of a path.
bool archive_find(const ScoreEntry *entry, Path *path) {
    const Player player = score_player(entry);
    Error ignored;
    return (player.is_owner || player_check_name(player.name, &ignored)) &&
           recording_dir_path_of(path, &player, RECORDINGS_DIR, entry->header.id, &ignored) &&
           access(path->text, R_OK) == 0;
}
