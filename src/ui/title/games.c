// The games that have no row of their own in the title menu, with the user's and installed mods.
#include <string.h>

#include "store/rules/reader.h"
#include "store/rules/source.h"
#include "ui/title/title.h"

static bool has_own_row(const RulesEntry *entry) {
    return strcmp(entry->name, "journey") == 0 || strcmp(entry->name, "arena") == 0;
}

// Mods come first, since the title has room to name only a few.
static RulesList list_games(void) {
    RulesList all = rules_list(), games = {0};
    for (int built_in = 0; built_in <= 1; built_in++)
        for (size_t i = 0; i < all.count; i++)
            if ((all.items[i].origin == RULES_BUILT_IN) == built_in && !has_own_row(&all.items[i]))
                rules_list_push(&games, all.items[i]);
    rules_list_fini(&all);
    return games;
}

Words words_for_more_games(bool only_mods) {
    RulesList games = list_games();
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

// The last row, after these, is the arena's daily challenge.
typedef struct {
    RulesList games;
    bool is_guest;
} Shelf;

static void add_game(Menu *menu, const void *list, int index) {
    const Shelf *shelf = list;
    if ((size_t)index == shelf->games.count) {
        menu_add_text(menu, "daily arena");
        return;
    }
    const RulesEntry *game = &shelf->games.items[index];
    menu_add(menu, game->name, "%s",
             game->origin == RULES_BUILT_IN    ? ""
             : game->origin == RULES_INSTALLED ? "an installed mod"
             : shelf->is_guest                 ? "a mod of this host's"
                                               : "a mod of yours");
}

bool screen_start(Session *session, const GameChoice *choice) {
    Error error;
    ErrorSink sink = error_sink_first(&error);
    Rules *rules = rules_load(choice->rules, &sink);
    MatchPlan plan;
    Match match = {0};
    const bool is_wanted = rules && screen_choices(session, choice, rules, &plan);
    rules_free(rules);
    if (is_wanted && match_open(&match, &plan, &sink)) {
        if (setup_seats(&match.game.setup) > 1)
            screen_host(session, &match, &(SharedPlan){.is_public = choice->is_public});
        else
            screen_play(session, &match, choice->daily, NULL);
        return true;
    }
    match_close(&match);
    if (sink.count > 0) {
        autosave_explain(&session->player, &error);
        dialog_tell(session, session->demo, "Cannot play", error.message);
    }
    return false;
}

void screen_games(Session *session) {
    Shelf shelf = {list_games(), session->player.is_guest};
    Words note;
    Menu menu = {.title = "More games",
                 .count = (int)shelf.games.count + 1,
                 .add_row = add_game,
                 .list = &shelf,
                 .keys = "Enter play   Esc back",
                 .width = 48};
    for (int noted = MENU_NO_ROW;;) {
        const RulesEntry *entry =
            (size_t)menu.chosen < shelf.games.count ? &shelf.games.items[menu.chosen] : NULL;
        if (noted != menu.chosen)
            note = entry ? about(session, entry)
                         : (Words){"The same arena for everyone, until midnight UTC."};
        noted = menu.chosen;
        menu.note = note.text;
        const Pick pick = dialog_ask(session, session->demo, &menu);
        const GameChoice choice = {.rules = entry ? entry->name : "arena", .daily = !entry};
        if (pick == PICK_BACK || pick == PICK_LEAVE ||
            (pick == PICK_CHOOSE && screen_start(session, &choice)))
            break;
    }
    rules_list_fini(&shelf.games);
}
