// What a shared game says of who is there, and of why it stands still.
#include <string.h>

#include "ui/together/together.h"

static const char *name_of(const RosterSeat *seat) {
    return seat->name[0] ? seat->name : "a bot";
}

static const char *weapon_of(const Party *party, const RosterSeat *seat) {
    const Rules *rules = party->match.recording.rules;
    return seat->weapon >= 0 && seat->weapon < rules->weapon_count
               ? weapon_label(&rules->weapons[seat->weapon])
               : "";
}

static bool chooses_weapon(const Party *party) {
    return party_has_seat(party) && party->match.recording.rules->weapon_count > 1 &&
           (client_roster(party->client)->state == GAME_OVER || party->match.game.ticks == 0);
}

static void add_seat(Menu *menu, const Party *party, int index) {
    const RosterSeat *seat = &client_roster(party->client)->seats[index];
    const bool is_own = index == client_seat(party->client);
    Words label;
    words_format(&label, "%d  %s%s", index + 1,
                 seat->state == SEAT_EMPTY ? "waiting for a player..." : name_of(seat),
                 is_own                     ? " (you)"
                 : seat->state == SEAT_GONE ? " (not here yet)"
                                            : "");
    if (seat->state == SEAT_EMPTY)
        menu_add_text(menu, label.text);
    else
        menu_add(menu, label.text, is_own && chooses_weapon(party) ? "< %s >" : "%s",
                 weapon_of(party, seat));
}

Menu waiting_room_menu(const Party *party, Words *words) {
    const Roster *roster = client_roster(party->client);
    const bool is_guest = party->session->player.is_guest;
    Menu menu = {.title = "Waiting for players",
                 .chosen = MENU_NO_ROW,
                 .note = party_has_seat(party) ? words->text : NULL,
                 .keys = party_has_seat(party) ? "Enter start with bots   Esc leave" : "Esc leave",
                 .width = 46};
    menu_add(&menu, "Game", "%s, %s", words_for_mode(roster).text,
             party->match.game.world.rules->difficulty.name);
    if (party_has_seat(party)) // The code lets its holder take a bot's seat.
        menu_add(&menu, "Code", "%s", roster->code.text);
    menu_add_text(&menu, "");
    for (int i = 0; i < roster->seat_count; i++)
        add_seat(&menu, party, i);
    words_format(words, "%s Join in their title menu%s%s.%s",
                 roster->is_public ? "All on this host see" : "Friends see",
                 is_guest ? "" : ", or can type: kirimai join ", is_guest ? "" : roster->code.text,
                 chooses_weapon(party) ? " Left and Right change your weapon." : "");
    return menu;
}

static Words who_wants_more(const Party *party) {
    const Roster *roster = client_roster(party->client);
    const int own = client_seat(party->client);
    Words words = {""};
    if (own >= 0 && roster->seats[own].wants_rematch)
        return (Words){"Waiting for the others to agree."};
    for (int i = 0; i < roster->seat_count; i++) {
        const RosterSeat *seat = &roster->seats[i];
        if (seat->wants_rematch && seat_is_connected(seat))
            words_format(&words, "%s wants %s.", seat->name,
                         roster->is_duel ? "a rematch" : "to go again");
        else if (seat->state == SEAT_GONE && !words.text[0])
            words_format(&words, "%s has left.", seat->name);
    }
    return words;
}

Menu rematch_menu(const Party *party, const Menu *ending, Words *words) {
    const Roster *roster = client_roster(party->client);
    Menu menu = *ending;
    if (chooses_weapon(party))
        menu_add(&menu, "Next weapon", "< %s >",
                 weapon_of(party, &roster->seats[client_seat(party->client)]));
    *words = who_wants_more(party);
    menu.note = words->text[0] ? words->text : NULL;
    menu.keys = !party_has_seat(party) || party->is_closed ? "Esc leave"
                : roster->is_duel                          ? "Enter rematch   Esc leave"
                                                           : "Enter again   Esc leave";
    return menu;
}

Menu paused_menu(const Party *party, Words *words) {
    const Roster *roster = client_roster(party->client);
    words_format(words, "%s paused the game for everyone.",
                 name_of(&roster->seats[roster->paused_by - 1]));
    Menu menu = {.title = "Paused",
                 .chosen = MENU_NO_ROW,
                 .keys = party_has_seat(party) ? "Enter go on   Esc menu" : "Esc leave",
                 .spares_offers = true};
    menu_add_text(&menu, words->text);
    return menu;
}

// The first other player whose seat is about to be lost.
static Words who_is_missing(const Party *party) {
    const Roster *roster = client_roster(party->client);
    Words words = {""};
    for (int i = 0; i < roster->seat_count && !words.text[0]; i++) {
        const RosterSeat *seat = &roster->seats[i];
        if (seat->state >= SEAT_AWAY && seat->seconds_left > 0 && i != client_seat(party->client))
            words_format(&words, "%s is away, and %s in %d s", seat->name,
                         roster->is_duel ? "forfeits" : "a bot takes over", seat->seconds_left);
    }
    return words;
}

static Words whom_one_watches(const Party *party) {
    const Roster *roster = client_roster(party->client);
    Words words;
    words_format(&words, "Watching %s%s  Esc leave",
                 name_of(&roster->seats[party->match.plan.viewer]),
                 roster->seat_count > 1 ? "  Left/Right other eyes" : "");
    return words;
}

Words party_message(const Party *party) {
    const Roster *roster = client_roster(party->client);
    if (roster->state == GAME_WAITING)
        return (Words){"The game starts when every seat is taken."};
    if (party->is_in_menu && match_is_over(&party->match))
        return (Words){"The game has ended. Close the menu to see how."};
    if (roster->state != GAME_PLAYING || match_is_over(&party->match))
        return (Words){""};
    if (party->has_resigned)
        return (Words){"You have resigned. Esc for the menu."};
    if (party->is_distracted && party->is_away)
        return (Words){"You are away. Press any key to take your seat back."};
    const int seconds = party->is_away ? roster->seats[client_seat(party->client)].seconds_left : 0;
    if (seconds > 0 && party_has_company(party)) {
        Words words;
        words_format(&words, "You are away, and %s in %d s",
                     roster->is_duel ? "forfeit" : "a bot takes over", seconds);
        return words;
    }
    const Words missing = who_is_missing(party);
    // A test compares a stepped watcher's screen with that of a replay.
    if (missing.text[0] || party_has_seat(party) || session_is_stepped(party->session))
        return missing;
    return whom_one_watches(party);
}
