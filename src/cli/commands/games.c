// kirimai games
#include <stdlib.h>

#include "cli/commands/commands.h"
#include "cli/output/json.h"
#include "net/discovery.h"
#include "ui/wording.h"

// One game of the listing.
typedef struct {
    LobbyState game;
    const ForeignGame *foreign; // or NULL if it is of this release
} Entry;

ARRAY_TYPE(Entries, entries, Entry)

// Programs know two states. A finished game waits, for a rematch.
static void print_object(const Entry *entry) {
    const LobbyState *game = &entry->game;
    json_print("{\"code\":");
    json_print_string(game->code.text);
    json_string("rules", game->rules);
    json_string("state", game->state == GAME_PLAYING ? "playing" : "waiting");
    json_integer("seats", game->seat_count);
    json_key("players");
    json_print("[");
    for (int seat = 0, printed = 0; seat < game->seat_count; seat++) {
        if (!seat_has_player(&game->seats[seat]))
            continue;
        json_item(printed++ == 0);
        json_print_string(game->seats[seat].name);
    }
    json_print("]");
    json_integer("watchers", game->watchers);
    json_integer("wave", game->wave);
    json_integer("ticks", game->ticks);
    json_flag("finished", game->state == GAME_OVER);
    json_string("other_release", entry->foreign ? entry->foreign->release : NULL);
    json_print("}");
}

static void print_array(const Entries *entries) {
    json_print("[");
    for (size_t i = 0; i < entries->count; i++) {
        json_print(i > 0 ? ",\n" : "");
        print_object(&entries->items[i]);
    }
    json_print("]\n");
}

static void print_table(const Entries *entries) {
    static const char *const states[] = {"waiting", "playing", "finished"};
    puts(entries->count ? "code  rules       state    seats watchers wave   time  players"
                        : "No live games.");
    for (size_t i = 0; i < entries->count; i++) {
        const LobbyState *game = &entries->items[i].game;
        const ForeignGame *foreign = entries->items[i].foreign;
        Words players = words_for_all_players(game);
        if (foreign)
            words_format(&players, "(another release: %s)", foreign->release);
        printf("%-5s %-11s %-8s %5d %8d %4d %6s  %s\n", game->code.text, game->rules,
               states[game->state], game->seat_count, game->watchers, game->wave,
               words_for_time(game->ticks).text, players.text);
    }
}

int command_games(const Options *options) {
    Discovery discovery = {0};
    Entries entries = {0};
    discovery_complete(&discovery);
    for (size_t i = 0; i < discovery.games.count; i++)
        entries_push(&entries, (Entry){.game = discovery.games.items[i]});
    for (size_t i = 0; i < discovery.foreign.count; i++) {
        Entry entry = {.foreign = &discovery.foreign.items[i]};
        if (discovery_ask_foreign(entry.foreign, &entry.game))
            entries_push(&entries, entry);
    }
    (options->json ? print_array : print_table)(&entries);
    entries_fini(&entries);
    discovery_fini(&discovery);
    return EXIT_SUCCESS;
}
