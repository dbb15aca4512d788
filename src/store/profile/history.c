#include "store/profile/history.h"

#include <unistd.h>

#include "base/text.h"
#include "store/runs/recording_dir.h"

// Totals ------------------------------------------------------------------------------------------

static void add_up(Totals *sum, const Totals *part) {
    sum->runs += part->runs;
    sum->wins += part->wins;
    sum->ticks += part->ticks;
    sum->best_score = part->best_score > sum->best_score ? part->best_score : sum->best_score;
}

// More games or enemies than these are in no file that the game wrote, and would be slow to search.
enum { MOST_GAMES = 64, MOST_ENEMIES = 4 * MAX_ACTORS };

static void add_totals(GameTotals *totals, const Totals *part) {
    size_t place = 0;
    while (place < totals->count && place + 1 < MOST_GAMES &&
           strcmp(totals->items[place].rules, part->rules) != 0)
        place++;
    if (place < totals->count)
        add_up(&totals->items[place], part);
    else
        game_totals_push(totals, *part);
}

void totals_add(GameTotals *totals, const HistoryLine *line) {
    if (line->kind == HISTORY_TOTALS)
        add_totals(totals, &line->totals);
    if (line->kind != HISTORY_RUN)
        return;
    const PastRun *run = &line->run;
    Totals one = {"", 1, run->outcome == OUTCOME_WON, run->ticks, run->score};
    memcpy(one.rules, run->rules, sizeof one.rules);
    add_totals(totals, &one);
}

Totals totals_of(const GameTotals *totals, const char *rules) {
    Totals sum = {0};
    text_copy_printable(sum.rules, sizeof sum.rules, rules ? rules : "");
    for (size_t i = 0; i < totals->count; i++)
        if (!rules || strcmp(totals->items[i].rules, rules) == 0)
            add_up(&sum, &totals->items[i]);
    return sum;
}

static void note_totals(const HistoryLine *line, void *totals) {
    totals_add(totals, line);
}

GameTotals history_totals(const Player *player, Error *trouble) {
    GameTotals totals = {0};
    history_each(player, note_totals, &totals, trouble);
    if (totals.failed)
        error_out_of_memory(trouble);
    return totals;
}

// Records against enemies -------------------------------------------------------------------------

// Runs list their enemies in one order, so the search starts after the last that was found.
static void add_record(EnemyRecords *records, const EnemyRecord *part, size_t *place) {
    for (size_t tried = 0; tried < records->count; tried++) {
        EnemyRecord *sum = &records->items[*place % records->count];
        ++*place;
        if (strcmp(sum->name, part->name) != 0 || strcmp(sum->rules, part->rules) != 0)
            continue;
        sum->met += part->met;
        sum->felled += part->felled;
        sum->fell_to += part->fell_to;
        sum->parried += part->parried;
        sum->damage += part->damage;
        sum->last = part->last;
        return;
    }
    if (records->count < MOST_ENEMIES)
        enemy_records_push(records, *part);
}

void records_add(EnemyRecords *records, const HistoryLine *line) {
    size_t place = 0;
    EnemyRecord meeting;
    if (line->kind == HISTORY_RECORD)
        add_record(records, &line->record, &place);
    if (line->kind == HISTORY_RUN)
        for (const char *rest = line->run.enemies; meeting_next(&line->run, &rest, &meeting);)
            add_record(records, &meeting, &place);
}

typedef struct {
    const char *rules;
    EnemyRecords records;
} RecordsOfGame;

static void note_records(const HistoryLine *line, void *context) {
    RecordsOfGame *game = context;
    if ((line->kind == HISTORY_RUN && strcmp(line->run.rules, game->rules) == 0) ||
        (line->kind == HISTORY_RECORD && strcmp(line->record.rules, game->rules) == 0))
        records_add(&game->records, line);
}

EnemyRecords history_records(const Player *player, const char *rules, Error *trouble) {
    RecordsOfGame game = {.rules = rules};
    history_each(player, note_records, &game, trouble);
    if (game.records.failed)
        error_out_of_memory(trouble);
    return game.records;
}

EnemyRecord record_against(const EnemyRecords *records, const char *actor) {
    for (size_t i = 0; i < records->count; i++)
        if (strcmp(records->items[i].name, actor) == 0)
            return records->items[i];
    return (EnemyRecord){0};
}

// Runs --------------------------------------------------------------------------------------------

static void note_run(const HistoryLine *line, void *context) {
    History *history = context;
    totals_add(&history->totals, line);
    if (line->kind != HISTORY_RUN || !past_runs_reserve(&history->runs, history->runs.count + 1))
        return;
    const size_t size = strlen(line->run.build) + 1;
    char *build = malloc(size);
    history->runs.failed |= !build;
    if (!build)
        return;
    text_copy_printable(build, size, line->run.build);
    PastRun run = line->run;
    run.is_only_score = !*build && !*run.enemies && !*run.killer;
    run.build = build;
    run.enemies = run.outlived = run.deeds = "";
    past_runs_push(&history->runs, run);
}

History history_load(const Player *player, Error *trouble) {
    History history = {0};
    history_each(player, note_run, &history, trouble);
    if (history.runs.failed || history.totals.failed)
        error_out_of_memory(trouble);
    return history;
}

void history_fini(History *history) {
    for (size_t i = 0; i < history->runs.count; i++)
        free((char *)history->runs.items[i].build);
    past_runs_fini(&history->runs);
    game_totals_fini(&history->totals);
}

bool past_run_find_recording(const PastRun *run, const Player *player, Path *path) {
    Error ignored;
    return recording_dir_path_of(path, player, RECORDINGS_DIR, run->id, &ignored) &&
           access(path->text, R_OK) == 0;
}
