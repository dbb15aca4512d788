// The menu in which whoever opened a game removes one of its players.
#include "ui/fight.h"
#include "ui/screens/screens.h"

bool screen_can_remove(const Session *session) {
    const Client *client = session->fight->client;
    for (int seat = 0; client && seat < MAX_SEATS; seat++)
        if (lobby_may_remove(client_lobby(client), client_seat(client), seat))
            return true;
    return false;
}

// The rows keep still while people come and go, so that Enter removes the one who was chosen.
void screen_remove(Session *session, const Match *match) {
    Fight *fight = session->fight;
    const LobbyState lobby = *client_lobby(fight->client);
    Menu menu = {.title = "Remove a player",
                 .note = "They are told, and cannot come back to this game.",
                 .keys = "Enter remove   Esc back",
                 .width = 50};
    int seats[MAX_SEATS] = {0};
    for (int seat = 0; seat < lobby.seat_count; seat++) {
        if (!lobby_may_remove(&lobby, client_seat(fight->client), seat))
            continue;
        Words label;
        words_format(&label, "%d  %s%s", seat + 1, lobby.seats[seat].name,
                     seat_is_connected(&lobby.seats[seat]) ? "" : " (not here)");
        seats[menu.count] = seat;
        menu_add_text(&menu, label.text);
    }
    const bool was_in_menu = fight->is_in_menu;
    fight->is_in_menu = true;
    if (menu.count > 0 && dialog_choose(session, match, &menu))
        client_remove(fight->client, seats[menu.chosen], lobby.seats[seats[menu.chosen]].name);
    fight->is_in_menu = was_in_menu;
}
