#include "ui/ending/paste_line.h"

#include <inttypes.h>
#include <sys/stat.h>

#include "base/shell.h"
#include "store/rules/assists.h"
#include "store/rules/source.h"
#include "store/scores/scores.h"

// A terminal cuts a line of input short at 4095 bytes, and the rest would be another command.
enum { MOST_BYTES = 4000 };

static bool add_option(Bytes *line, const char *option, const char *argument) {
    return shell_add_word(line, option) && shell_add_word(line, argument);
}

static bool add_number(Bytes *line, const char *option, int64_t number) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, number);
    return add_option(line, option, digits);
}

// A file that hides built-in rules goes by its path, since its name means those to anyone else. A
// pipe cannot be read again.
static bool add_rules(Bytes *line, const char *option, const char *name, bool is_guest) {
    if (rules_are_built_in(name))
        return add_option(line, option, rules_built_in(name)->name);
    const bool hides_built_in = rules_built_in(name);
    Path path;
    struct stat status;
    if (!rules_find_file(&path, name) || stat(path.text, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    return (!is_guest || (!hides_built_in && rules_are_listed(name))) &&
           add_option(line, option, hides_built_in ? path.text : name);
}

static bool add_weapons(Bytes *line, const Setup *setup, const Rules *rules) {
    char names[MAX_SEATS * NAME_SIZE] = "";
    if (rules->weapon_count == 0)
        return true;
    for (int seat = 0; seat < setup_seats(setup); seat++)
        text_add_item(names, sizeof names, ",", rules->weapons[setup->weapons[seat]].name);
    return add_option(line, "--weapon", names);
}

// With no option, the friend's own setting would count. A duel ignores that.
static bool add_assists(Bytes *line, const Match *match) {
    const int assists = match->plan.assists;
    NumberText room;
    if (!match->recording.header.assists[0])
        return rules_are_versus(match->recording.rules) || add_option(line, "--assist", "none");
    // A later release may have made the recording, with assists that this one lacks.
    bool added = strcmp(field_format(&assists_field, NOTATION_RECORD, &assists, &room),
                        match->recording.header.assists) == 0;
    for (int bit = 0; assist_names[bit]; bit++)
        added &= !(assists & 1 << bit) || add_option(line, "--assist", assist_names[bit]);
    return added;
}

static bool add_upgrades(Bytes *line, StringList names) {
    bool added = true;
    for (int i = 0; i < names.count; i++)
        added &= add_option(line, "--upgrade", names.items[i]);
    return added;
}

// A recording has only the Loadout. A stronger form comes before its original, which it would
// otherwise replace. The result is tried, since --upgrade has limits that depend on the order.
static bool add_loadout(Bytes *line, const Loadout *loadout, const Rules *rules) {
    enum { MOST_NAMES = 256 };
    const char *names[MOST_NAMES];
    MatchPlan trial = {.upgrades.items = names};
    for (int upgrade = rules->upgrade_count; upgrade-- > 0;)
        for (int i = 0; i < loadout->times[upgrade] && trial.upgrades.count < MOST_NAMES; i++)
            names[trial.upgrades.count++] = rules->upgrades[upgrade].name;
    return match_plan_resolve(&trial, rules, &(Error){0}) &&
           memcmp(&trial.setup.upgrades, loadout, sizeof *loadout) == 0 &&
           add_upgrades(line, trial.upgrades);
}

static bool add_start(Bytes *line, const Match *match, const MatchPlan *origin) {
    const Setup *setup = &match->game.setup;
    const Rules *rules = match->recording.rules;
    const int seats = setup_seats(setup);
    return ((seats == 1 && rules->game.seats <= 1) || add_number(line, "--seats", seats)) &&
           (setup->scale == 1 || add_number(line, "--scale", setup->scale)) &&
           (setup->first_wave == 0 || add_number(line, "--wave", setup->first_wave)) &&
           (origin->upgrades.count > 0 ? add_upgrades(line, origin->upgrades)
                                       : add_loadout(line, &setup->upgrades, rules));
}

static bool add_game(Bytes *line, const Match *match, const MatchPlan *origin, bool is_guest) {
    const RecordingHeader *header = &match->recording.header;
    bytes_add(line, "kirimai play");
    bool added = add_rules(line, "--rules", origin->rules, is_guest);
    for (int i = 0; i < origin->layers.mods.count; i++)
        added &= add_rules(line, "--mod", origin->layers.mods.items[i], is_guest);
    added &= add_number(line, "--seed", header->setup.seed) &&
             add_weapons(line, &header->setup, match->recording.rules) &&
             add_option(line, "--difficulty", header->difficulty) && add_assists(line, match) &&
             add_start(line, match, origin);
    for (int i = 0; i < origin->layers.sets.count; i++)
        added &= add_option(line, "--set", origin->layers.sets.items[i]);
    return added;
}

// A new game has today's rules and simulation.
static bool can_be_started(const Match *match, const MatchPlan *origin) {
    return origin->rules && !score_is_retuned(&match->recording.header) &&
           match->game.setup.revision == LATEST_REVISION;
}

static char *text_of(Bytes *bytes) {
    bytes_push(bytes, '\0');
    if (bytes->failed)
        bytes_fini(bytes);
    return bytes->items;
}

char *paste_line_of(const Match *match, const MatchPlan *origin, bool is_guest) {
    Bytes line = {0};
    if (!can_be_started(match, origin) || !add_game(&line, match, origin, is_guest) ||
        line.count > MOST_BYTES) {
        bytes_fini(&line);
        return NULL;
    }
    bytes_push(&line, '\n');
    return text_of(&line);
}

char *paste_lines_with(const char *lines, const char *line) {
    const char *others[PASTE_LINES_KEPT];
    int count = 0;
    for (const char *at = lines; at && *at && count < PASTE_LINES_KEPT; at = strchr(at, '\n') + 1)
        if (strncmp(at, line, strlen(line)) != 0)
            others[count++] = at;
    Bytes all = {0};
    for (int i = count == PASTE_LINES_KEPT; i < count; i++)
        bytes_add_part(&all, others[i], strcspn(others[i], "\n") + 1);
    bytes_add(&all, line);
    return text_of(&all);
}
