#include "cli/commands/fetch.h"

#include <inttypes.h>
#include <unistd.h>

#include "cli/commands/commands.h"
#include "cli/report.h"
#include "store/fs/files.h"
#include "store/guests/guest.h"
#include "store/runs/archive.h"
#include "store/scores/score_file.h"

typedef struct {
    uint64_t id;
    bool is_scored, is_kept;
    Path path;
} Search;

static void note_score(const ScoreEntry *entry, void *context) {
    Search *search = context;
    if (entry->header.id != search->id || search->is_kept)
        return;
    search->is_scored = true;
    search->is_kept = archive_find(entry, &search->path);
}

// Only through the scores, so that no unfinished or unscored game can be had.
static bool print_recording_of(uint64_t id, Error *error) {
    Search search = {.id = id};
    if (!scores_each(note_score, &search, error))
        return error_set(error, "this host cannot read its scores");
    if (!search.is_scored)
        return error_set(error, "no game in the scores has the id %016" PRIx64, id);
    FILE *in = search.is_kept ? fopen(search.path.text, "rb") : NULL;
    if (!in)
        return error_set(error, "the recording of %016" PRIx64 " is no longer kept", id);
    const bool is_whole = file_print_copy(stdout, in, error);
    fclose(in);
    return is_whole || error_set(error, "this host cannot read that recording");
}

bool fetch_print(const VisitorWish *wish, Error *error) {
    alarm(GUEST_IDLE_SECONDS); // One who stops reading must not keep a place for ever.
    const bool printed =
        wish->kind == WISH_RECORDING
            ? print_recording_of(wish->id, error)
            : print_public_scores() || error_set(error, "this host cannot read its scores");
    return printed && output_flush(error);
}
