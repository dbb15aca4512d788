// kirimai profile
#include <inttypes.h>

#include "cli/commands/commands.h"
#include "cli/output/json.h"
#include "cli/report.h"
#include "store/guests/lasting.h"
#include "store/guests/visitor.h"
#include "store/profile/facts.h"
#include "store/profile/history.h"
#include "store/profile/recall.h"
#include "store/rules/reader.h"
#include "store/rules/source.h"

// The games in which something can be earned.
ARRAY_TYPE(Games, games, Rules *)

typedef struct {
    Player player;
    Profile profile;
    GameTotals totals;
    Games games;
} Standing;

// From the program itself, since a user's file of the same name earns nothing. Those with deeds
// come first.
static bool load_games(Games *games, Error *error) {
    ErrorSink sink = error_sink_first(error);
    for (const BuiltInRules *source = built_in_rules; source->name; source++) {
        Lines lines;
        lines_from_memory(&lines, source->name, (const char *)source->text, source->size);
        Rules *rules = rules_read_as(&lines, &(RulesRequest){.follow_base = true}, &sink);
        if (!rules)
            return false;
        if (!rules->game.scored || rules_are_versus(rules) ||
            !games_reserve(games, games->count + 1)) {
            rules_free(rules);
            continue;
        }
        size_t place = games->count++;
        for (; place > 0 && games->items[place - 1]->deed_count < rules->deed_count; place--)
            games->items[place] = games->items[place - 1];
        games->items[place] = rules;
    }
    return !games->failed || error_out_of_memory(error);
}

static int highest_open_rank(const Standing *standing, const Rules *rules) {
    return int_min(int_max(profile_best_rank_with(&standing->profile, rules, NULL) + 1,
                           USUAL_DIFFICULTIES - 1),
                   rules->difficulty_count - 1);
}

// Rules without weapons have one, with no name.
static const char *weapon_name(const Rules *rules, int weapon) {
    return rules->weapon_count > 0 ? rules->weapons[weapon].name : "";
}

static bool has_deed(const Standing *standing, const Rules *rules, int deed) {
    return profile_has_deed(&standing->profile, rules->game.name, rules->deeds[deed].name);
}

// The weapon that the deed earns, or NULL.
static const char *school_of(const Rules *rules, int deed) {
    const int school = rules_school_earned_by(rules, deed);
    return school == NO_SCHOOL ? NULL : rules->weapons[school].name;
}

// As JSON -----------------------------------------------------------------------------------------

static void begin_object(const Rules *rules, int *printed) {
    json_print((*printed)++ == 0 ? "\n{\"rules\":" : ",\n{\"rules\":");
    json_print_string(rules->game.name);
}

static void print_totals_as_json(Totals totals) {
    json_integer("runs", totals.runs);
    json_integer("wins", totals.wins);
    json_integer("ticks", totals.ticks);
}

static void print_game_as_json(const Standing *standing, const Rules *rules, int *printed) {
    const Totals totals = totals_of(&standing->totals, rules->game.name);
    if (totals.runs == 0)
        return;
    begin_object(rules, printed);
    print_totals_as_json(totals);
    json_integer("best_score", totals.best_score);
    json_string("open_rank", rules->difficulties[highest_open_rank(standing, rules)].name);
    json_print("}");
}

static void print_ranks_as_json(const Standing *standing, const Rules *rules, int *printed) {
    for (int weapon = 0; weapon < int_max(rules->weapon_count, 1); weapon++) {
        const char *name = weapon_name(rules, weapon);
        const int best = profile_best_rank_with(&standing->profile, rules, name);
        if (best == NO_RANK)
            continue;
        begin_object(rules, printed);
        json_string("weapon", *name ? name : NULL);
        json_string("rank", rules->difficulties[best].name);
        json_print("}");
    }
}

static void print_deeds_as_json(const Standing *standing, const Rules *rules, int *printed) {
    for (int deed = 0; deed < rules->deed_count; deed++) {
        begin_object(rules, printed);
        json_string("name", rules->deeds[deed].name);
        json_flag("done", has_deed(standing, rules, deed));
        json_string("label", deed_label(&rules->deeds[deed]));
        json_string("text", rules->deeds[deed].text);
        json_string("school", school_of(rules, deed));
        json_print("}");
    }
}

static void print_array(const char *name, const Standing *standing,
                        void (*print)(const Standing *, const Rules *, int *printed)) {
    int printed = 0;
    json_key(name);
    json_print("[");
    for (size_t i = 0; i < standing->games.count; i++)
        print(standing, standing->games.items[i], &printed);
    json_print("]");
}

static void print_as_json(const Standing *standing) {
    json_print("{\"player\":");
    json_print_string(player_own_name(&standing->player));
    print_totals_as_json(totals_of(&standing->totals, NULL));
    print_array("games", standing, print_game_as_json);
    print_array("ranks", standing, print_ranks_as_json);
    print_array("deeds", standing, print_deeds_as_json);
    json_print("}\n");
}

// For people --------------------------------------------------------------------------------------

static void print_totals(const char *name, Totals totals) {
    const int64_t minutes = totals.ticks / TICKS_PER_SECOND / 60;
    if (totals.runs == 0) {
        printf("%s: no finished run yet", name);
        return;
    }
    printf("%s: %" PRId64 " run%s, %" PRId64 " won, in ", name, totals.runs,
           totals.runs == 1 ? "" : "s", totals.wins);
    if (minutes >= 60)
        printf("%" PRId64 " h %" PRId64 " min", minutes / 60, minutes % 60);
    else if (minutes > 0)
        printf("%" PRId64 " min", minutes);
    else
        printf("%" PRId64 " s", totals.ticks / TICKS_PER_SECOND);
}

static void print_ranks(const Standing *standing, const Rules *rules) {
    const int open = highest_open_rank(standing, rules), last = rules->difficulty_count - 1;
    if (last >= USUAL_DIFFICULTIES && open == last)
        puts("\n  Ranks: all are open.");
    else if (last >= USUAL_DIFFICULTIES)
        printf("\n  Ranks: a win at %s opens %s.\n", rules->difficulties[open].name,
               rules->difficulties[open + 1].name);
    for (int weapon = 0; weapon < int_max(rules->weapon_count, 1); weapon++) {
        const char *name = weapon_name(rules, weapon);
        const int best = profile_best_rank_with(&standing->profile, rules, name);
        if (best != NO_RANK && *name)
            printf("    %-12s won at %s\n", name, rules->difficulties[best].name);
        else if (best != NO_RANK)
            printf("  Won at %s.\n", rules->difficulties[best].name);
    }
}

static void print_deed(const Standing *standing, const Rules *rules, int deed, int label_width) {
    enum { WIDTH = 79, INDENT = sizeof "    [x]   " - 1 };
    const char *school = school_of(rules, deed), *label = deed_label(&rules->deeds[deed]);
    const char *mark = has_deed(standing, rules, deed) ? "[x]" : "[ ]";
    char text[TEXT_SIZE + NAME_SIZE + 16], line[sizeof text];
    snprintf(text, sizeof text, school ? "%s (%s)" : "%s", rules->deeds[deed].text, school);
    const char *rest = text;
    do {
        text_take_line(&rest, WIDTH - INDENT - label_width, line, sizeof line);
        printf("    %3s %-*s  %s\n", mark, label_width, label, line);
        mark = label = "";
    } while (*rest);
}

static void print_deeds(const Standing *standing, const Rules *rules) {
    int done = 0, label_width = 0;
    for (int deed = 0; deed < rules->deed_count; deed++) {
        done += has_deed(standing, rules, deed);
        label_width = int_max(label_width, text_width(deed_label(&rules->deeds[deed])));
    }
    if (rules->deed_count > 0)
        printf("\n  Deeds: %d of %d. Some earn a school, which is in brackets.\n", done,
               rules->deed_count);
    for (int deed = 0; deed < rules->deed_count; deed++)
        print_deed(standing, rules, deed, label_width);
}

static void print_for_people(const Standing *standing) {
    print_totals(player_own_name(&standing->player), totals_of(&standing->totals, NULL));
    puts(".");
    for (size_t i = 0; i < standing->games.count; i++) {
        const Rules *rules = standing->games.items[i];
        const Totals totals = totals_of(&standing->totals, rules->game.name);
        if (totals.runs == 0 && rules->deed_count == 0)
            continue;
        putchar('\n');
        print_totals(rules->game.name, totals);
        if (totals.runs > 0)
            printf("; best score %" PRId64, totals.best_score);
        puts(".");
        print_ranks(standing, rules);
        print_deeds(standing, rules);
    }
}

// A damaged history may be mended in the recall, or else be found only when it is read.
static void read_files(Standing *standing) {
    Error first, second;
    profile_load(&standing->profile, &standing->player, &first);
    report_any_damage(&first);
    profile_recall(&standing->profile, &standing->player, &first);
    standing->totals = history_totals(&standing->player, &second);
    report_any_damage(first.message[0] ? &first : &second);
}

// A visitor's nickname stands for the visitor, unless a player of that name has files here too.
static Player player_to_show(const Options *options) {
    const Player player = options_player(options);
    const Holdings holdings = holdings_of(&player);
    return *player.given_name && holdings.lasting_bytes == 0 && !holdings.has_others
               ? visitor_player(player.given_name)
               : player;
}

int command_profile(const Options *options) {
    Standing standing = {.player = player_to_show(options)};
    Error error;
    const bool loaded = load_games(&standing.games, &error);
    if (loaded) {
        read_files(&standing);
        (options->json ? print_as_json : print_for_people)(&standing);
    }
    for (size_t i = 0; i < standing.games.count; i++)
        rules_free(standing.games.items[i]);
    games_fini(&standing.games);
    game_totals_fini(&standing.totals);
    profile_fini(&standing.profile);
    return loaded ? EXIT_SUCCESS : report_failure(&error);
}
