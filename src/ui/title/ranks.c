// The ladder: each rank's rule, and how far the player has climbed with each weapon.
#include <inttypes.h>
#include <string.h>

#include "store/profile/history.h"
#include "ui/title/title.h"
#include "ui/unlocked.h"

// The columns of a row.
enum { NAME_WIDTH = 6, RULE_WIDTH = 16, STATE_WIDTH = 7, BEST_WIDTH = 19 };

typedef struct {
    const Profile *profile;
    const Rules *rules;
    int open_count;
    int best[MAX_WEAPONS]; // the rank of each
} Ladder;

static Ladder ladder_of(const Profile *profile, const Rules *rules) {
    Ladder ladder = {profile, rules, .open_count = unlocked_in(profile, rules, false).rank_count};
    for (int weapon = 0; weapon < rules->weapon_count; weapon++)
        ladder.best[weapon] = profile_best_rank(profile, rules->game.name, rules, weapon);
    return ladder;
}

// Those that have won at that rank, and at no higher one.
static Words weapons_at(const Ladder *ladder, int rank) {
    Words words = {""};
    for (int weapon = 0; weapon < ladder->rules->weapon_count; weapon++)
        if (ladder->best[weapon] == rank)
            words_add_item(&words, ladder->rules->weapons[weapon].name);
    return words;
}

static MenuRow columns(const char *name, const char *rule, const char *state, const char *best) {
    MenuRow row = {0};
    snprintf(row.label, sizeof row.label, "%-*s %-*s", NAME_WIDTH, name, RULE_WIDTH, rule);
    snprintf(row.value, sizeof row.value, "%-*s %s", STATE_WIDTH, state, best);
    return row;
}

static void add_rank(Menu *menu, const void *list, int rank) {
    const Ladder *ladder = list;
    const DifficultyRules *difficulty = &ladder->rules->difficulties[rank];
    const bool has_won =
        profile_has_won(ladder->profile, ladder->rules->game.name, difficulty->name, NULL);
    const MenuRow row = columns(difficulty->name, difficulty->label,
                                has_won                     ? "won"
                                : rank < ladder->open_count ? "open"
                                                            : "locked",
                                words_cut(weapons_at(ladder, rank), BEST_WIDTH).text);
    menu_add(menu, row.label, "%s", row.value);
}

static Totals read_totals(Session *session, const Rules *rules) {
    Error trouble = {0};
    GameTotals all =
        session->autosave.keeps_runs ? history_totals(&session->player, &trouble) : (GameTotals){0};
    const Totals totals = totals_of(&all, rules->game.name);
    game_totals_fini(&all);
    if (trouble.message[0]) {
        autosave_explain(&session->player, &trouble);
        dialog_tell(session, session->demo, "Some runs cannot be counted", trouble.message);
    }
    return totals;
}

static Words how_to_open(const Rules *rules, int rank) {
    Words words;
    words_format(&words, "A win on %s opens %s.", rules->difficulties[rank - 1].name,
                 rules->difficulties[rank].name);
    return words;
}

static Words summary(const Ladder *ladder, Totals totals) {
    const bool has_next = ladder->open_count < ladder->rules->difficulty_count;
    Words words;
    words_format(&words, "%" PRId64 " run%s, %" PRId64 " win%s. %s", totals.runs,
                 totals.runs == 1 ? "" : "s", totals.wins, totals.wins == 1 ? "" : "s",
                 has_next ? how_to_open(ladder->rules, ladder->open_count).text
                          : "Every rank is open.");
    return words;
}

static Words footnote_on(const Ladder *ladder, int rank) {
    const Words weapons = weapons_at(ladder, rank);
    Words words = {""};
    if (rank >= ladder->open_count)
        words = how_to_open(ladder->rules, rank);
    else if (weapons.text[0])
        words_format(&words, "Your best with: %s.", weapons.text);
    return words;
}

bool screen_ranks(Session *session, const Rules *rules) {
    const Ladder ladder = ladder_of(&session->autosave.profile, rules);
    const Words footer = summary(&ladder, read_totals(session, rules));
    Words footnote;
    Menu menu = {.title = "Ranks",
                 .count = rules->difficulty_count,
                 .add_row = add_rank,
                 .list = &ladder,
                 .chosen = ladder.open_count - 1,
                 .heading = columns("rank", "adds the rule", "", "best with"),
                 .footer = footer.text,
                 .note_height = 3,
                 .width = MENU_MAX_WIDTH};
    for (;;) {
        const bool is_open = menu.chosen < ladder.open_count;
        footnote = footnote_on(&ladder, menu.chosen);
        menu.note = rules->difficulties[menu.chosen].text;
        menu.footnote = footnote.text;
        menu.keys = is_open ? "Enter play   Esc back" : "Esc back";
        const Pick pick = dialog_ask(session, session->demo, &menu);
        if (pick == PICK_BACK || pick == PICK_LEAVE)
            return false;
        if (pick == PICK_CHOOSE && is_open)
            break;
    }
    memcpy(session->difficulty, rules->difficulties[menu.chosen].name, NAME_SIZE);
    return true;
}
