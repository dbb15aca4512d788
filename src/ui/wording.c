#include "ui/wording.h"

#include <inttypes.h>

#include "player/settings.h"

const char score_columns[] = "  #     score wave end    time speed";

Words words_for_time(int64_t ticks) {
    const int64_t seconds = ticks / TICKS_PER_SECOND;
    Words words;
    snprintf(words.text, sizeof words.text, "%" PRId64 ":%02" PRId64, seconds / 60, seconds % 60);
    return words;
}

Words words_for_run(const RunSummary *run) {
    if (run->trouble.message[0])
        return (Words){"A run that cannot be opened"};
    char wave[24] = "";
    if (run->wave > 0)
        snprintf(wave, sizeof wave, ", wave %d", run->wave);
    Words words;
    snprintf(words.text, sizeof words.text, "%s%s, %s%s, at %.12s%s",
             run->header.daily ? "daily " : "", score_rules_name(&run->header).text,
             difficulty_names[run->header.setup.difficulty], wave, words_for_time(run->ticks).text,
             run->is_in_play ? ", open elsewhere" : "");
    return words;
}

Words words_for_score(const ScoreEntry *entry, size_t rank) {
    const Ending *ending = &entry->ending;
    char wave[16] = "-", speed[16] = "";
    if (ending->wave > 0)
        snprintf(wave, sizeof wave, "%d", ending->wave);
    if (entry->header.speed < FULL_SPEED)
        snprintf(speed, sizeof speed, "%d%%", entry->header.speed);
    Words words;
    snprintf(words.text, sizeof words.text, "%3zu %9" PRId64 " %4s %-4s %6.24s %5s", rank,
             ending->score, wave, outcome_names[ending->outcome],
             words_for_time(ending->ticks).text, speed);
    return words;
}
