#include "store/scores/scores.h"

#include <inttypes.h>
#include <string.h>

#include "store/rules/source.h"

TableName score_rules_name(const RecordingHeader *header) {
    TableName name;
    const bool is_namesake = !header->built_in && rules_built_in(header->rules);
    snprintf(name.text, sizeof name.text, header->setup.scale > 1 ? "%s%s x%d" : "%s%s",
             is_namesake ? "./" : "", header->rules, header->setup.scale);
    return name;
}

TableName score_table_name(const RecordingHeader *header) {
    char edition[24] = "", day[24] = "";
    const uint32_t date = header->setup.seed;
    if (!header->built_in)
        snprintf(edition, sizeof edition, " (edited, %04x)",
                 (unsigned)(header->rules_digest >> 48));
    if (header->daily)
        snprintf(day, sizeof day, ", daily %04" PRIu32 "-%02" PRIu32 "-%02" PRIu32, date / 10000,
                 date / 100 % 100, date % 100);
    TableName name;
    snprintf(name.text, sizeof name.text, "%.42s%.16s, %.6s%.22s", score_rules_name(header).text,
             edition, difficulty_names[header->setup.difficulty], day);
    return name;
}

bool score_table_is_main(const RecordingHeader *header) {
    return header->built_in && header->setup.scale == 1 && !header->daily;
}

static int compare(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

// A later release may retune built-in rules, and their table goes on.
static int compare_tables(const RecordingHeader *a, const RecordingHeader *b) {
    const int orders[] = {
        compare(score_table_is_main(b), score_table_is_main(a)),
        compare(b->daily ? b->setup.seed + UINT64_C(1) : 0,
                a->daily ? a->setup.seed + UINT64_C(1) : 0),
        compare(b->built_in, a->built_in),
        strcmp(a->rules, b->rules),
        a->built_in ? 0 : compare(a->rules_digest, b->rules_digest),
        a->setup.scale - b->setup.scale,
        (int)a->setup.difficulty - (int)b->setup.difficulty,
    };
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (orders[i] != 0)
            return orders[i];
    return 0;
}

bool score_same_table(const RecordingHeader *a, const RecordingHeader *b) {
    return compare_tables(a, b) == 0;
}

// The owner's files are the same whatever the account is called.
bool score_same_player(const ScoreEntry *a, const ScoreEntry *b) {
    return a->is_owner == b->is_owner &&
           (a->is_owner || strcmp(a->header.player, b->header.player) == 0);
}

// Of two equal scores, the earlier stands higher.
static bool ranks_before(const void *earlier, const void *later) {
    const ScoreEntry *a = *(const ScoreEntry *const *)earlier;
    const ScoreEntry *b = *(const ScoreEntry *const *)later;
    const int table = compare_tables(&a->header, &b->header);
    if (table != 0)
        return table < 0;
    return a->ending.score != b->ending.score ? a->ending.score > b->ending.score : a < b;
}

bool scores_rank(const Scores *scores, Ranking *ranking) {
    ranking->count = 0;
    for (size_t i = 0; i < scores->count; i++)
        ranking_push(ranking, &scores->items[i]);
    ranking_sort(ranking, ranks_before);
    return !ranking->failed;
}

size_t ranking_table_end(const Ranking *ranking, size_t first) {
    size_t end = first;
    while (end < ranking->count &&
           score_same_table(&ranking->items[first]->header, &ranking->items[end]->header))
        end++;
    return end;
}

int ranking_own_betters(const Ranking *ranking, size_t place) {
    const ScoreEntry *entry = ranking->items[place];
    int betters = 0;
    while (place-- > 0 && score_same_table(&ranking->items[place]->header, &entry->header))
        betters += score_same_player(ranking->items[place], entry);
    return betters;
}

const ScoreEntry *scores_find(const Scores *scores, uint64_t id) {
    for (size_t i = 0; i < scores->count; i++)
        if (scores->items[i].header.id == id)
            return &scores->items[i];
    return NULL;
}
