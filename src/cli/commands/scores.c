// kirimai scores
#include <inttypes.h>

#include "cli/commands/commands.h"
#include "cli/json.h"
#include "cli/report.h"
#include "store/runs/archive.h"
#include "store/scores/score_file.h"
#include "ui/wording.h"

static void print_tables(const Ranking *ranking) {
    if (ranking->count == 0)
        puts("No scores yet.");
    for (size_t first = 0, end; first < ranking->count; first = end) {
        end = ranking_table_end(ranking, first);
        printf("%s%s\n%s  date              seed  player\n", first > 0 ? "\n" : "",
               score_table_name(&ranking->items[first]->header).text, score_columns);
        for (size_t i = first; i < end; i++) {
            const ScoreEntry *entry = ranking->items[i];
            printf("%s  %.10s  %10" PRIu32 "  %s\n", words_for_score(entry, i - first + 1).text,
                   entry->ending.at.text, entry->header.setup.seed, entry->header.player);
        }
    }
}

static void print_object(const ScoreEntry *entry) {
    const RecordingHeader *header = &entry->header;
    const Ending *ending = &entry->ending;
    fputs("{\"player\":", stdout);
    json_print_string(header->player);
    fputs(",\"rules\":", stdout);
    json_print_string(score_rules_name(header).text);
    printf(",\"difficulty\":\"%s\",\"seed\":%" PRIu32 ",\"outcome\":\"%s\",\"wave\":%d"
           ",\"score\":%" PRId64 ",\"ticks\":%" PRId64 ",\"ended\":\"%s\""
           ",\"daily\":%s,\"edited\":%s,\"scale\":%d,\"speed\":%d,\"table\":",
           difficulty_names[header->setup.difficulty], header->setup.seed,
           outcome_names[ending->outcome], ending->wave, ending->score, ending->ticks,
           ending->at.text, header->daily ? "true" : "false", header->built_in ? "false" : "true",
           header->setup.scale, header->speed);
    json_print_string(score_table_name(header).text);
    fputs(",\"recording\":", stdout);
    Path path;
    if (archive_find(entry, &path))
        json_print_string(path.text);
    else
        fputs("null", stdout);
    putchar('}');
}

static void print_array(const Ranking *ranking) {
    putchar('[');
    for (size_t i = 0; i < ranking->count; i++) {
        fputs(i > 0 ? ",\n" : "", stdout);
        print_object(ranking->items[i]);
    }
    puts("]");
}

int command_scores(const Options *options) {
    const Player owner = options_player(options);
    runs_prune(&owner);
    Scores scores;
    Ranking ranking = {0};
    Error damage, error;
    const bool loaded = scores_load(&scores, &damage, &error) &&
                        (scores_rank(&scores, &ranking) || error_out_of_memory(&error));
    if (loaded && damage.message[0])
        fprintf(stderr, "kirimai: %s; what cannot be read is left out\n", damage.message);
    if (loaded)
        (options->json ? print_array : print_tables)(&ranking);
    ranking_fini(&ranking);
    scores_fini(&scores);
    return loaded ? EXIT_SUCCESS : report_failure(&error);
}
