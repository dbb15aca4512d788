// The games that have no row of their own in the title menu, with the user's and installed mods.
#include <string.h>

#include "store/rules/mods.h"
#include "store/rules/reader.h"
#include "ui/title/title.h"

Featured featured_games(void) {
    Featured featured = {0};
    for (const BuiltInRules *built_in = built_in_rules; built_in->name; built_in++) {
        Lines lines;
        lines_from_memory(&lines, built_in->name, (const char *)built_in->text, built_in->size);
        Rules *rules = rules_read_as(&lines, &(RulesRequest){.follow_base = true}, &(ErrorSink){0});
        if (rules && rules->game.featured > 0)
            featured.games[rules->game.featured - 1] = rules->game;
        if (rules && rules->game.leads_to[0])
            memcpy(featured.lesson, rules->game.name, NAME_SIZE);
        rules_free(rules);
        lines_close(&lines);
    }
    return featured;
}

enum { OWN_ROW, PLACE_OF_MODS = MAX_FEATURED, LAST_PLACE };

// Featured games come first and then mods, since the title has room to name only a few.
static int place_of(const RulesEntry *entry, const Featured *featured) {
    for (int place = 0; place < MAX_FEATURED; place++)
        if (strcmp(entry->name, featured->games[place].name) == 0)
            return place;
    if (strcmp(entry->name, featured->lesson) == 0)
        return OWN_ROW;
    return entry->origin == RULES_BUILT_IN ? LAST_PLACE : PLACE_OF_MODS;
}

static RulesList list_games(const Session *session, const Featured *featured) {
    RulesList all = offered_rules(session), games = {0};
    for (int place = OWN_ROW + 1; place <= LAST_PLACE; place++)
        for (size_t i = 0; i < all.count; i++)
            if (place_of(&all.items[i], featured) == place && rules_are_game(all.items[i].name))
                rules_list_push(&games, all.items[i]);
    rules_list_fini(&all);
    return games;
}

Words words_for_more_games(const Session *session, const Featured *featured, bool only_mods) {
    RulesList games = list_games(session, featured);
    Words words = {""};
    for (size_t i = 0; i < games.count; i++)
        if (!only_mods || games.items[i].origin != RULES_BUILT_IN)
            words_add_item(&words, games.items[i].name);
    rules_list_fini(&games);
    return words;
}

// What the rules say of themselves, or their first mistake.
static Words about(const Session *session, const RulesEntry *entry) {
    Error error;
    ErrorSink sink = error_sink_first(&error);
    Rules *rules = rules_load(entry->name, &sink);
    Words words;
    if (!rules)
        autosave_explain(&session->player, &error);
    words_format(&words, "%s", rules ? rules->game.about : error.cause);
    rules_free(rules);
    return words;
}

typedef struct {
    RulesList games;
    size_t first_daily; // the daily challenges come after the rest
    bool is_guest;
    bool has_mods; // and so a last row, for combining them
} Shelf;

static void add_game(Menu *menu, const void *list, int index) {
    const Shelf *shelf = list;
    if ((size_t)index == shelf->games.count) {
        menu_add_text(menu, "Combine mods");
        return;
    }
    const RulesEntry *game = &shelf->games.items[index];
    Words label;
    words_format(&label, "%s%s", (size_t)index >= shelf->first_daily ? "daily " : "", game->name);
    menu_add(menu, label.text, "%s",
             game->origin == RULES_BUILT_IN    ? ""
             : game->origin == RULES_INSTALLED ? "an installed mod"
             : shelf->is_guest                 ? "a mod of this host's"
                                               : "a mod of yours");
}

// The first game's daily challenge has a row in the title menu.
static Shelf shelf_of(const Session *session, const Featured *featured) {
    Shelf shelf = {list_games(session, featured), .is_guest = session->player.is_guest};
    RulesList mods = offered_mods(session);
    shelf.has_mods = mods.count > 0;
    rules_list_fini(&mods);
    shelf.first_daily = shelf.games.count;
    for (int i = 1; i < MAX_FEATURED; i++) {
        RulesEntry daily = {.origin = RULES_BUILT_IN};
        memcpy(daily.name, featured->games[i].name, NAME_SIZE);
        if (daily.name[0])
            rules_list_push(&shelf.games, daily);
    }
    return shelf;
}

// The row of the mods has no game.
static GameChoice choice_at(const Shelf *shelf, int row, TypedSeed seed) {
    if ((size_t)row == shelf->games.count)
        return (GameChoice){0};
    const bool is_daily = (size_t)row >= shelf->first_daily;
    return (GameChoice){shelf->games.items[row].name, .daily = is_daily,
                        .seed = is_daily ? (TypedSeed){0} : seed};
}

static Words note_at(const Session *session, const Shelf *shelf, int row) {
    if ((size_t)row == shelf->games.count)
        return (Words){"Lay several mods over one game, or practise their enemies and rooms."};
    const RulesEntry *entry = &shelf->games.items[row];
    return (size_t)row >= shelf->first_daily ? words_for_daily(entry->name) : about(session, entry);
}

void screen_games(Session *session, const Featured *featured) {
    Shelf shelf = shelf_of(session, featured);
    Words title, note;
    TypedSeed seed = {0};
    Menu menu = {.count = (int)shelf.games.count + shelf.has_mods,
                 .add_row = add_game,
                 .list = &shelf,
                 .width = 48};
    for (int noted = MENU_NO_ROW; menu.count > 0;) {
        const GameChoice choice = choice_at(&shelf, menu.chosen, seed);
        const bool takes_seed = choice.rules && !choice.daily;
        title = words_with_seed("More games", choice.seed);
        menu.title = title.text;
        menu.keys = takes_seed     ? "Enter play   Tab seed   Esc back"
                    : choice.rules ? "Enter play   Esc back"
                                   : "Enter choose   Esc back";
        if (choice.daily || noted != menu.chosen)
            note = note_at(session, &shelf, menu.chosen);
        noted = menu.chosen;
        menu.note = note.text;
        const Pick pick = dialog_ask(session, session->demo, &menu);
        if (pick == PICK_TAB && takes_seed)
            seed = screen_seed(session);
        if (pick == PICK_BACK || pick == PICK_LEAVE ||
            (pick == PICK_CHOOSE &&
             (choice.rules ? screen_start(session, &choice)
                           : screen_mods(session, featured->games[0].name, false))))
            break;
    }
    rules_list_fini(&shelf.games);
}
