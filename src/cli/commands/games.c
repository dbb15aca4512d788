// kirimai games
#include <stdlib.h>

#include "cli/commands/commands.h"
#include "cli/output/json.h"
#include "net/discovery.h"
#include "ui/wording.h"

// A game that has just ended is still there to be watched, and may go on to a rematch.
static const char *state_of(const LobbyState *game) {
    return game->state == GAME_WAITING ? "waiting" : "playing";
}

static void print_object(const LobbyState *game) {
    json_print("{\"code\":");
    json_print_string(game->code.text);
    json_string("rules", game->rules);
    json_string("state", state_of(game));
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
    json_print("}");
}

static void print_array(const LobbyStates *games) {
    json_print("[");
    for (size_t i = 0; i < games->count; i++) {
        json_print(i > 0 ? ",\n" : "");
        print_object(&games->items[i]);
    }
    json_print("]\n");
}

static void print_table(const LobbyStates *games) {
    puts(games->count ? "code  rules       state    seats watchers wave   time  players"
                      : "No live games.");
    for (size_t i = 0; i < games->count; i++) {
        const LobbyState *game = &games->items[i];
        printf("%-5s %-11s %-8s %5d %8d %4d %6s  %s\n", game->code.text, game->rules,
               state_of(game), game->seat_count, game->watchers, game->wave,
               words_for_time(game->ticks).text, words_for_all_players(game).text);
    }
}

int command_games(const Options *options) {
    LobbyStates games = discover_games();
    (options->json ? print_array : print_table)(&games);
    lobby_states_fini(&games);
    return EXIT_SUCCESS;
}
