// The games that have no row of their own in the title menu, with the user's and installed mods.
#include <string.h>

#include "store/rules/reader.h"
#include "store/rules/source.h"
#include "ui/title/title.h"

enum { PAGE_ROWS = 10 };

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

// The last row is the arena's daily challenge.
static void draw(Session *session, const RulesList *games, int chosen, const char *note) {
    static const char *const origins[] = {[RULES_BUILT_IN] = "",
                                          [RULES_OWN] = "a mod of yours",
                                          [RULES_INSTALLED] = "an installed mod"};
    const int top = chosen / PAGE_ROWS * PAGE_ROWS, count = (int)games->count;
    Menu menu = {.title = "More games",
                 .chosen = chosen - top,
                 .note = note,
                 .keys = "Enter play   Esc back",
                 .width = 48};
    for (size_t i = (size_t)top; games->items && i < games->count && menu.count < PAGE_ROWS; i++)
        menu_add(&menu, games->items[i].name, "%s",
                 session->player.is_guest && games->items[i].origin == RULES_OWN
                     ? "a mod of this host's"
                     : origins[games->items[i].origin]);
    menu_add_text(&menu, count < top + PAGE_ROWS ? "daily arena" : "...");
    dialog_draw(session, session->demo, &menu);
}

void screen_games(Session *session) {
    RulesList games = list_games();
    Menu cursor = {.count = (int)games.count + 1};
    Words note;
    int noted = MENU_NO_ROW;
    for (Cue cue; (cue = session_next(session, PACE_STILL)).kind != CUE_LEAVE;) {
        const RulesEntry *entry =
            (size_t)cursor.chosen < games.count ? &games.items[cursor.chosen] : NULL;
        if (cue.kind == CUE_DRAW) {
            if (noted != cursor.chosen)
                note = entry ? about(session, entry)
                             : (Words){"The same arena for everyone, until midnight UTC."};
            noted = cursor.chosen;
            draw(session, &games, cursor.chosen, note.text);
            continue;
        }
        const Pick pick = dialog_key(session, &cursor, cue.key);
        const GameChoice choice = {.rules = entry ? entry->name : "arena", .daily = !entry};
        if (pick == PICK_BACK || (pick == PICK_CHOOSE && screen_start(session, &choice)))
            break;
    }
    rules_list_fini(&games);
}
