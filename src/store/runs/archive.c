#include "store/runs/archive.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "store/fs/files.h"
#include "store/recording/reader.h"
#include "store/runs/recording_dir.h"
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

// What this release cannot read may be a newer one's, and is left alone.
static void discard(const Player *player, const RecordingEntry *file) {
    Path path;
    Error ignored;
    Recording recording = {0};
    if (recording_dir_path(&path, player, RECORDINGS_DIR, file->name.text, &ignored) &&
        recording_load(&recording, path.text, &ignored))
        unlink(path.text);
    recording_fini(&recording);
}

static void prune(const Player *player, const Scores *scores, const ScoreEntry *own) {
    RecordingDir dir = recording_dir_list(player, RECORDINGS_DIR);
    Ranking ranking = {0};
    Candidate *all = dir.count > 0 ? calloc(dir.count, sizeof *all) : NULL;
    const size_t count = all && scores_rank(scores, &ranking) ? dir.count : 0;
    for (size_t i = 0; i < count; i++) {
        const RecordingEntry *file = &dir.items[i];
        all[i] = (Candidate){file, i < ARCHIVE_LATEST ? -1 : claim_of(file, &ranking, own)};
    }
    array_sort(all, count, sizeof *all, has_stronger_claim);
    int64_t kept = 0, bytes = 0;
    for (size_t i = 0; i < count; i++) {
        const RecordingEntry *file = all[i].file;
        if (kept == ARCHIVE_MAX_GAMES || bytes + file->size > ARCHIVE_MAX_BYTES) {
            discard(player, file);
        } else {
            kept++;
            bytes += file->size;
        }
    }
    free(all);
    ranking_fini(&ranking);
    recording_dir_fini(&dir);
}

static bool move_in(const Player *player, uint64_t id, const Path *file, Error *error) {
    const FileName name = recording_dir_name_of(id);
    Path kept;
    if (!recording_dir_path(&kept, player, RECORDINGS_DIR, name.text, error) ||
        !file_make_synced_folders(&kept, error))
        return false;
    if (!file_rename(file, &kept))
        return errno == ENOENT || file_fail(error, kept.text);
    recording_dir_put_first(player, RECORDINGS_DIR, name.text);
    return true;
}

bool archive_add(const Player *player, const Recording *recording, const Path *file, Error *error) {
    ScoreEntry entry = score_entry_of(recording, player);
    if (!entry.ending.at.text[0])
        entry.ending.at = time_text_now();
    Scores scores = {0};
    Error damage;
    const bool is_scored = recording_scores(recording)
                               ? scores_add(&scores, &entry, player->is_guest, error)
                               : scores_load(&scores, &damage, error);
    const bool added = is_scored && move_in(player, entry.header.id, file, error);
    if (added)
        prune(player, &scores, &entry);
    scores_fini(&scores);
    return added;
}

// The name comes from a file, so it is checked before it becomes part of a path.
bool archive_find(const ScoreEntry *entry, Path *path) {
    Player player = {.is_owner = entry->is_owner};
    memcpy(player.name, entry->header.player, sizeof player.name);
    Error ignored;
    return (player.is_owner || player_check_name(player.name, &ignored)) &&
           recording_dir_path(path, &player, RECORDINGS_DIR,
                              recording_dir_name_of(entry->header.id).text, &ignored) &&
           access(path->text, R_OK) == 0;
}
