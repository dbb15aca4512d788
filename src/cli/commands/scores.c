// kirimai scores
#include <inttypes.h>

#include "cli/commands/commands.h"
#include "cli/output/json.h"
#include "cli/report.h"
#include "store/runs/archive.h"
#include "store/scores/score_file.h"
#include "store/text/ini.h"
#include "ui/wording.h"

static void print_tables(const Ranking *ranking) {
    for (size_t first = 0, end; first < ranking->count; first = end) {
        end = ranking_table_end(ranking, first);
        printf("%s%s\n%s  date              seed  player\n", first > 0 ? "\n" : "",
               score_table_name(&ranking->items[first]->header).text, score_columns);
        for (size_t i = first; i < end; i++) {
            const ScoreEntry *entry = ranking->items[i];
            const char *weapons = entry->header.weapons;
            printf("%s  %.10s  %10" PRIu32 "  %s%s%s\n", words_for_score(entry, i - first + 1).text,
                   entry->ending.at.text, entry->header.setup.seed, score_players(entry),
                   *weapons ? " with " : "", weapons);
        }
    }
}

static void print_duels(const DuelTable *duels, bool is_first) {
    TableName last = {""};
    for (size_t i = 0; i < duels->count; i++) {
        const DuelRow *row = &duels->items[i];
        const TableName name = score_duel_table_name(row->header);
        if (strcmp(name.text, last.text) != 0)
            printf("%s%s, between people\n  wins  losses  player\n", is_first && i == 0 ? "" : "\n",
                   name.text);
        printf("%6d  %6d  %s\n", row->wins, row->losses, row->player);
        last = name;
    }
}

static void print_seats(const ScoreEntry *entry) {
    char weapons[sizeof entry->header.weapons], *rest = weapons;
    memcpy(weapons, entry->header.weapons, sizeof weapons);
    for (int seat = 0; seat < setup_seats(&entry->header.setup); seat++) {
        const char *weapon = ini_next_item(&rest);
        fputs(seat == 0 ? ",\"seats\":[{\"player\":" : ",{\"player\":", stdout);
        json_print_string(score_seat(entry, seat).player);
        fputs(weapon ? ",\"weapon\":" : ",\"weapon\":null", stdout);
        if (weapon)
            json_print_string(weapon);
        putchar('}');
    }
    putchar(']');
    if (entry->is_duel && entry->ending.winner > 0)
        printf(",\"winner\":%d", entry->ending.winner);
    else if (entry->is_duel)
        fputs(",\"winner\":null", stdout);
}

static void print_object(const ScoreEntry *entry) {
    const RecordingHeader *header = &entry->header;
    const Ending *ending = &entry->ending;
    fputs("{\"player\":", stdout);
    json_print_string(score_players(entry));
    fputs(",\"rules\":", stdout);
    json_print_string(score_rules_name(header).text);
    printf(",\"difficulty\":\"%s\",\"seed\":%" PRIu32 ",\"outcome\":\"%s\",\"wave\":%d"
           ",\"score\":%" PRId64 ",\"ticks\":%" PRId64 ",\"ended\":\"%s\""
           ",\"daily\":%s,\"edited\":%s,\"scale\":%d,\"speed\":%d,\"table\":",
           difficulty_names[header->setup.difficulty], header->setup.seed,
           outcome_names[ending->outcome], ending->wave, ending->score, ending->ticks,
           ending->at.text, header->daily ? "true" : "false", header->built_in ? "false" : "true",
           header->setup.scale, header->speed);
    json_print_string((entry->is_duel ? score_duel_table_name : score_table_name)(header).text);
    if (setup_seats(&header->setup) > 1) {
        print_seats(entry);
    } else if (*header->weapons) {
        fputs(",\"weapon\":", stdout);
        json_print_string(header->weapons);
    }
    fputs(",\"recording\":", stdout);
    Path path;
    if (archive_find(entry, &path))
        json_print_string(path.text);
    else
        fputs("null", stdout);
    putchar('}');
}

static void print_array(const Ranking *ranking, const Scores *scores) {
    putchar('[');
    for (size_t i = 0; i < ranking->count; i++) {
        fputs(i > 0 ? ",\n" : "", stdout);
        print_object(ranking->items[i]);
    }
    for (size_t i = 0, printed = ranking->count; i < scores->count; i++) {
        if (!scores->items[i].is_duel)
            continue;
        fputs(printed++ > 0 ? ",\n" : "", stdout);
        print_object(&scores->items[i]);
    }
    puts("]");
}

int command_scores(const Options *options) {
    const Player owner = options_player(options);
    runs_prune(&owner);
    Scores scores;
    Ranking ranking = {0};
    DuelTable duels = {0};
    Error damage, error;
    const bool loaded = scores_load(&scores, &damage, &error) &&
                        ((scores_rank(&scores, &ranking) && scores_tally_duels(&scores, &duels)) ||
                         error_out_of_memory(&error));
    if (loaded && damage.message[0])
        fprintf(stderr, "kirimai: %s; what cannot be read is left out\n", damage.message);
    if (loaded && options->json) {
        print_array(&ranking, &scores);
    } else if (loaded && ranking.count + duels.count == 0) {
        puts("No scores yet.");
    } else if (loaded) {
        print_tables(&ranking);
        print_duels(&duels, ranking.count == 0);
    }
    duel_table_fini(&duels);
    ranking_fini(&ranking);
    scores_fini(&scores);
    return loaded ? EXIT_SUCCESS : report_failure(&error);
}
