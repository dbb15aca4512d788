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
        const AssistsColumn column =
            ranking_has_assists(ranking, first, end) ? ASSISTS_IN_FULL : ASSISTS_NONE;
        printf("%s%s\n%s  date              seed  player\n", first > 0 ? "\n" : "",
               score_table_name(&ranking->items[first]->header).text,
               words_for_score_columns(column).text);
        for (size_t i = first; i < end; i++) {
            const ScoreEntry *entry = ranking->items[i];
            const char *weapons = entry->header.weapons;
            printf("%s  %.10s  %10" PRIu32 "  %s%s%s\n",
                   words_for_score(entry, i - first + 1, column).text, entry->ending.at.text,
                   entry->header.setup.seed, score_players(entry), *weapons ? " with " : "",
                   weapons);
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
    json_print(",\"seats\":[");
    for (int seat = 0; seat < setup_seats(&entry->header.setup); seat++) {
        json_item(seat == 0);
        json_print("{\"player\":");
        json_print_string(score_seat(entry, seat).player);
        json_string("weapon", ini_next_item(&rest));
        json_print("}");
    }
    json_print("]");
    if (entry->is_duel && entry->ending.winner > 0)
        json_integer("winner", entry->ending.winner);
    else if (entry->is_duel)
        json_string("winner", NULL);
}

// A header's list of names, unless it is empty.
static void print_names(const char *field, const char *list) {
    char names[LINE_MAX_BYTES], *rest = names;
    if (!*list)
        return;
    snprintf(names, sizeof names, "%s", list);
    int printed = 0;
    json_key(field);
    json_print("[");
    for (const char *name; (name = ini_next_item(&rest));) {
        json_item(printed++ == 0);
        json_print_string(name);
    }
    json_print("]");
}

// The host's paths are none of the public's business, so they get the id in its place.
static void print_recording_of(const ScoreEntry *entry, bool is_public) {
    char id[sizeof "0123456789abcdef"];
    Path path;
    snprintf(id, sizeof id, "%016" PRIx64, entry->header.id);
    if (is_public)
        json_string("id", id);
    json_string("recording", !archive_find(entry, &path) ? NULL : is_public ? id : path.text);
}

static void print_object(const ScoreEntry *entry, bool is_first, bool is_public) {
    const RecordingHeader *header = &entry->header;
    const Ending *ending = &entry->ending;
    json_print(is_first ? "{\"player\":" : ",\n{\"player\":");
    json_print_string(score_players(entry));
    json_string("rules", score_rules_name(header).text);
    json_string("difficulty", header->difficulty);
    json_integer("seed", header->setup.seed);
    json_string("outcome", outcome_names[ending->outcome]);
    json_integer("wave", ending->wave);
    json_integer("score", ending->score);
    json_integer("ticks", ending->ticks);
    json_string("ended", ending->at.text);
    json_flag("daily", header->daily);
    json_flag("edited", !header->built_in);
    json_integer("scale", header->setup.scale);
    json_integer("speed", header->speed);
    json_string("table", (entry->is_duel ? score_duel_table_name : score_table_name)(header).text);
    if (setup_seats(&header->setup) > 1)
        print_seats(entry);
    else if (*header->weapons)
        json_string("weapon", header->weapons);
    print_recording_of(entry, is_public);
    if (score_is_retuned(header))
        json_flag("retuned", true);
    print_names("assists", header->assists);
    print_names("mods", header->mods);
    json_print("}");
}

// Duels are in no ranking, and come last.
static void print_array(const Ranking *ranking, const Scores *scores, bool is_public) {
    size_t printed = 0;
    json_print("[");
    for (size_t i = 0; i < ranking->count; i++)
        print_object(ranking->items[i], printed++ == 0, is_public);
    for (size_t i = 0; i < scores->count; i++)
        if (scores->items[i].is_duel)
            print_object(&scores->items[i], printed++ == 0, is_public);
    json_print("]\n");
}

bool print_public_scores(void) {
    Scores scores;
    Ranking ranking = {0};
    Error damage, error;
    const bool loaded = scores_load(&scores, &damage, &error) && scores_rank(&scores, &ranking);
    if (loaded)
        print_array(&ranking, &scores, true);
    ranking_fini(&ranking);
    scores_fini(&scores);
    return loaded;
}

int command_scores(const Options *options) {
    const Player owner = options_player(options);
    runs_settle(&owner);
    Scores scores;
    Ranking ranking = {0};
    DuelTable duels = {0};
    Error damage, error;
    const bool loaded = scores_load(&scores, &damage, &error) &&
                        ((scores_rank(&scores, &ranking) && scores_tally_duels(&scores, &duels)) ||
                         error_out_of_memory(&error));
    if (loaded)
        report_any_damage(&damage);
    if (loaded && options->json) {
        print_array(&ranking, &scores, false);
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
