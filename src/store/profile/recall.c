#include "store/profile/recall.h"

#include "store/profile/facts.h"
#include "store/profile/history_writer.h"
#include "store/runs/run_list.h"
#include "store/scores/score_file.h"

// What cannot be saved now is found again the next time.
void profile_recall(Profile *profile, const Player *player, Error *damage) {
    Error ignored;
    *damage = (Error){0};
    if (!history_is_up_to_date(player, profile))
        history_update(player, NULL, profile, damage, &ignored);
    runs_settle(player);
    profile_load(profile, player, &ignored);
    profile_save(profile, player, &ignored);
}

typedef struct {
    Profile *profile;
    const Player *player;
    bool has_played;
} Past;

static void note_score(const ScoreEntry *entry, void *context) {
    Past *past = context;
    const bool is_own =
        score_is_kept_by(entry, past->player) || score_seat_of(entry, past->player) != NO_SEAT;
    past->has_played |= is_own;
    if (is_own && !entry->is_duel)
        profile_note_progress(past->profile, entry->ending.wave > 1, entry->ending.outcome);
}

bool profile_note_past(Profile *profile, const Player *player) {
    Past past = {.profile = profile, .player = player};
    Error ignored;
    scores_each(note_score, &past, &ignored);
    RecordingDir runs = runs_list(player);
    past.has_played |= runs.count > 0;
    for (size_t i = 0; i < runs.count && !profile_is_past_dojo(profile); i++) {
        const RunSummary run = run_summarize(player, &runs.items[i]);
        profile_note_progress(profile, run.has_cleared_room, OUTCOME_RUNNING);
    }
    recording_dir_fini(&runs);
    return past.has_played;
}
