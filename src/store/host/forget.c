#include "store/host/forget.h"

#include <errno.h>
#include <ftw.h>
#include <unistd.h>

#include "base/text.h"
#include "store/fs/files.h"
#include "store/fs/lock.h"
#include "store/guests/guest.h"
#include "store/guests/visitor.h"
#include "store/host/logins.h"
#include "store/host/register.h"
#include "store/runs/archive.h"
#include "store/runs/recording_dir.h"
#include "store/scores/gone.h"
#include "store/scores/score_file.h"

typedef struct {
    Player visitor;
    Forgotten *gone;
} Forgetting;

static void set_keeper(ScoreEntry *entry, const Player *keeper) {
    entry->is_owner = keeper->is_owner;
    entry->mark = keeper->mark;
    memcpy(entry->header.player, player_own_name(keeper), sizeof entry->header.player);
}

// Each player of a shared game has kept a copy, so the score goes to the first whose copy is there.
static void hand_over(ScoreEntry *entry) {
    Path path;
    for (int seat = 0; seat < setup_seats(&entry->header.setup); seat++) {
        SeatHolder holder = score_seat(entry, seat);
        if (!player_check_name(holder.player, &(Error){0}))
            continue;
        const Player visitor = visitor_player(holder.player);
        char *suffix = strstr(holder.player, "@guest");
        if (suffix)
            *suffix = '\0';
        const Player keepers[] = {visitor, player_beside_visitors(holder.player, false),
                                  player_beside_visitors(holder.player, true)};
        for (size_t i = 0; i < COUNT_OF(keepers); i++) {
            set_keeper(entry, &keepers[i]);
            if (archive_find(entry, &path))
                return;
        }
    }
    set_keeper(entry, &(Player){.name = SCORE_GONE});
}

static bool names_a_person(const ScoreEntry *entry) {
    for (int seat = 0; *entry->players && seat < setup_seats(&entry->header.setup); seat++) {
        const SeatHolder holder = score_seat(entry, seat);
        if (holder.driver == DRIVER_KEYS && strcmp(holder.player, SCORE_GONE) != 0)
            return true;
    }
    return false;
}

static ScoreFate forget_score(ScoreEntry *entry, void *context) {
    const Player *visitor = &((const Forgetting *)context)->visitor;
    const bool is_keeper = score_is_kept_by(entry, visitor);
    if (!score_drop_name(entry, visitor->name) && !is_keeper)
        return SCORE_STAYS;
    // Whoever kept a game has played in it, even if no seat is credited to them.
    if (!names_a_person(entry) && (is_keeper || strcmp(entry->header.player, SCORE_GONE) == 0))
        return SCORE_GOES;
    if (is_keeper)
        hand_over(entry);
    return SCORE_CHANGES;
}

static void count_score(const ScoreEntry *entry, void *context) {
    Forgotten *gone = ((Forgetting *)context)->gone;
    ScoreEntry copy = *entry;
    const ScoreFate fate = forget_score(&copy, context);
    gone->scores += fate == SCORE_GOES;
    gone->seats += fate == SCORE_CHANGES;
}

// Each player of a shared game has a copy of its run, so these are all that may yet be scored.
static bool forget_runs(const Player *visitor, Error *error) {
    RecordingDir runs = recording_dir_list(visitor, RUNS_DIR);
    bool noted = true;
    for (size_t i = 0; noted && i < runs.count; i++)
        noted = gone_note(recording_dir_id_of(runs.items[i].name.text), visitor->name, error);
    recording_dir_fini(&runs);
    return noted;
}

static bool forget_scores(const Player *visitor, Forgotten *gone, Error *error) {
    Forgetting forgetting = {*visitor, gone};
    return scores_each(count_score, &forgetting, error) &&
           (gone->scores + gone->seats == 0 || scores_edit(forget_score, &forgetting, error));
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

// It follows no link, so the path must not end in a slash.
static bool remove_folder(const Player *visitor, UserFolder folder, Error *error) {
    Path path;
    if (!player_path(&path, visitor, folder, "", error))
        return false;
    path.text[strlen(path.text) - 1] = '\0';
    return nftw(path.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0 || errno == ENOENT ||
           file_fail(error, path.text);
}

// A session has its record before it looks its nickname up, but takes a slot only later. One of 1.1
// has only the slot.
static bool is_connected(const Player *visitor) {
    Caller caller = {0};
    Logins logins;
    Error ignored;
    bool found = guest_is_connected(visitor);
    memcpy(caller.name, visitor->name, sizeof caller.name);
    register_find(&caller, NULL);
    logins_list(&logins, &ignored);
    for (size_t i = 0; i < logins.count; i++)
        found |= fingerprint_is_same(&logins.items[i].caller.key, &caller.key);
    logins_fini(&logins);
    return found;
}

// The entry goes last, so that the name is never free while anything is left.
static bool forget_while_locked(const char *nickname, Forgotten *gone, Error *error) {
    const Player visitor = visitor_player(nickname);
    Path entry;
    if (is_connected(&visitor))
        return error_set(error,
                         "%s has come back, so ban them first; or they are still in a session of "
                         "1.1, which must end by itself",
                         nickname);
    gone->shared_folders = visitor_shares_folders(&visitor);
    return (gone->shared_folders ||
            (forget_runs(&visitor, error) && forget_scores(&visitor, gone, error) &&
             remove_folder(&visitor, FOLDER_STATE, error) &&
             remove_folder(&visitor, FOLDER_CONFIG, error))) &&
           register_path(&entry, nickname, error) &&
           (unlink(entry.text) == 0 || file_fail(error, entry.text));
}

bool visitor_forget(const char *nickname, Forgotten *gone, Error *error) {
    Lock lock;
    *gone = (Forgotten){0};
    const bool forgotten =
        register_lock(&lock, error) && forget_while_locked(nickname, gone, error);
    lock_release(&lock);
    return forgotten;
}
