#include "store/scores/scores.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "store/recording/retunings.h"
#include "store/rules/layers.h"
#include "store/rules/mods.h"

bool score_is_retuned(const RecordingHeader *header) {
    return header->built_in && header->tuning != present_tuning(header->rules);
}

TableName score_rules_name(const RecordingHeader *header) {
    enum { MOST_BYTES = NAME_SIZE + 2 }; // so that a table's name has room for its digest
    char game[MOST_BYTES];
    TableName name;
    const bool is_namesake = !header->built_in && !header->mods[0] && rules_built_in(header->rules);
    mods_name_game(game, sizeof game, header->rules, header->mods);
    snprintf(name.text, sizeof name.text, header->setup.scale > 1 ? "%s%s x%d" : "%s%s",
             is_namesake ? "./" : "", game, header->setup.scale);
    return name;
}

TableName score_duel_table_name(const RecordingHeader *header) {
    TableName name = score_rules_name(header);
    const size_t length = strlen(name.text);
    const Retuning *end = retuning_after(header->rules, header->tuning);
    if (score_is_retuned(header))
        snprintf(name.text + length, sizeof name.text - length, " (%s)",
                 end ? end->until : "newer");
    else if (!header->built_in)
        snprintf(name.text + length, sizeof name.text - length, " (edited, %04x)",
                 (unsigned)(header->rules_digest >> 48));
    return name;
}

TableName score_table_name(const RecordingHeader *header) {
    char seats[24] = "", day[24] = "";
    const uint32_t date = header->setup.seed;
    if (setup_seats(&header->setup) > 1)
        snprintf(seats, sizeof seats, ", %d seats", header->setup.seats);
    if (header->daily)
        snprintf(day, sizeof day, ", daily %04" PRIu32 "-%02" PRIu32 "-%02" PRIu32, date / 10000,
                 date / 100 % 100, date % 100);
    TableName name;
    snprintf(name.text, sizeof name.text, "%.58s, %.31s%.9s%.22s",
             score_duel_table_name(header).text, header->difficulty, seats, day);
    return name;
}

bool score_table_is_main(const RecordingHeader *header) {
    return header->built_in && header->setup.scale == 1 && !header->daily &&
           setup_seats(&header->setup) == 1;
}

static int compare(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

// The three that all rules have come first. Then the shorter name does, as dan2 before dan10.
static int difficulty_rank(const char *name) {
    const int place = text_index(usual_difficulties, name);
    return place >= 0 ? place : USUAL_DIFFICULTIES + (int)strlen(name);
}

int score_compare_tables(const RecordingHeader *a, const RecordingHeader *b) {
    const int by_name = strcmp(a->difficulty, b->difficulty);
    const int orders[] = {
        compare(score_table_is_main(b), score_table_is_main(a)),
        compare(b->daily ? b->setup.seed + UINT64_C(1) : 0,
                a->daily ? a->setup.seed + UINT64_C(1) : 0),
        compare(b->built_in, a->built_in),
        strcmp(a->rules, b->rules),
        a->built_in ? b->tuning - a->tuning : compare(a->rules_digest, b->rules_digest),
        a->setup.scale - b->setup.scale,
        setup_seats(&a->setup) - setup_seats(&b->setup),
        by_name ? difficulty_rank(a->difficulty) - difficulty_rank(b->difficulty) : 0,
        by_name,
    };
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (orders[i] != 0)
            return orders[i];
    return 0;
}

bool score_same_table(const RecordingHeader *a, const RecordingHeader *b) {
    return score_compare_tables(a, b) == 0;
}

// The owner's files are the same whatever the account is called.
bool score_same_player(const ScoreEntry *a, const ScoreEntry *b) {
    return a->is_owner == b->is_owner &&
           (a->is_owner || (a->mark == b->mark && strcmp(a->header.player, b->header.player) == 0));
}

// Of two equal scores, the earlier stands higher.
static int compare_ranks(const void *earlier, const void *later) {
    const ScoreEntry *a = *(const ScoreEntry *const *)earlier;
    const ScoreEntry *b = *(const ScoreEntry *const *)later;
    const int table = score_compare_tables(&a->header, &b->header);
    if (table != 0)
        return table;
    const int score = (a->ending.score < b->ending.score) - (a->ending.score > b->ending.score);
    return score != 0 ? score : (a > b) - (a < b);
}

bool scores_rank(const Scores *scores, Ranking *ranking) {
    ranking->count = 0;
    for (size_t i = 0; i < scores->count; i++)
        if (!scores->items[i].is_duel)
            ranking_push(ranking, &scores->items[i]);
    // A host may have 400,000 scores, and array_sort's heap would miss the cache at every step.
    if (ranking->count > 0)
        qsort(ranking->items, ranking->count, sizeof(const ScoreEntry *), compare_ranks);
    return !ranking->failed;
}

size_t ranking_table_end(const Ranking *ranking, size_t first) {
    size_t end = first;
    while (end < ranking->count &&
           score_same_table(&ranking->items[first]->header, &ranking->items[end]->header))
        end++;
    return end;
}

bool ranking_has_assists(const Ranking *ranking, size_t first, size_t end) {
    while (first < end && !ranking->items[first]->header.assists[0])
        first++;
    return first < end;
}

int ranking_own_betters(const Ranking *ranking, size_t place) {
    const ScoreEntry *entry = ranking->items[place];
    int betters = 0;
    while (place-- > 0 && score_same_table(&ranking->items[place]->header, &entry->header))
        betters += score_same_player(ranking->items[place], entry);
    return betters;
}

uint64_t run_key(uint64_t id, int64_t ticks, int64_t score) {
    return hash_mix(hash_mix(id, (uint64_t)ticks), (uint64_t)score);
}

uint64_t score_key(const ScoreEntry *entry) {
    return run_key(entry->header.id, entry->ending.ticks, entry->ending.score);
}

const ScoreEntry *scores_find(const Scores *scores, uint64_t id) {
    for (size_t i = 0; i < scores->count; i++)
        if (scores->items[i].header.id == id)
            return &scores->items[i];
    return NULL;
}
