#include "store/scores/gone.h"

#include <inttypes.h>
#include <unistd.h>

#include "base/random.h"
#include "base/text.h"
#include "store/fs/files.h"
#include "store/scores/score_file.h"

bool score_drop_name(ScoreEntry *entry, const char *name) {
    char players[sizeof entry->players] = "";
    bool had_seat = false;
    for (int seat = 0; *entry->players && seat < setup_seats(&entry->header.setup); seat++) {
        const SeatHolder holder = score_seat(entry, seat);
        const bool is_theirs = strcmp(holder.player, name) == 0;
        had_seat |= is_theirs;
        text_add_item(players, sizeof players, ", ", is_theirs ? SCORE_GONE : holder.player);
    }
    if (had_seat)
        memcpy(entry->players, players, sizeof players);
    return had_seat;
}

// A note is an empty file. It is named by a hash, so that it does not keep the name itself.
static bool note_path(Path *path, uint64_t run, const char *name, Error *error) {
    Path folder;
    for (; *name; name++)
        run = hash_mix(run, (unsigned char)*name);
    return path_in(&folder, FOLDER_STATE, SCORES_DIR "/gone", error) &&
           path_format(path, error, "%s/%016" PRIx64, folder.text, run);
}

bool gone_note(uint64_t run, const char *name, Error *error) {
    Path path;
    return note_path(&path, run, name, error) && file_replace(&path, "", 0, error);
}

void gone_apply(ScoreEntry *entry) {
    Path path;
    Error ignored;
    for (int seat = 0; *entry->players && seat < setup_seats(&entry->header.setup); seat++) {
        const SeatHolder holder = score_seat(entry, seat);
        if (note_path(&path, entry->header.id, holder.player, &ignored) &&
            access(path.text, F_OK) == 0)
            score_drop_name(entry, holder.player);
    }
}
