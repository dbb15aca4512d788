// What a shared game says of who is there, and of why it stands still.
#include "base/text.h"
#include "ui/together/together.h"

// Cut short, so that the rest of its sentence fits the smallest screen.
static Words name_of(const LobbySeat *seat) {
    Words name;
    words_format(&name, "%s", seat->name[0] ? seat->name : "a bot");
    return words_cut(name, 18);
}

static const char *weapon_of(const Connection *connection, const LobbySeat *seat) {
    const Rules *rules = connection->match.recording.rules;
    return seat->weapon >= 0 && seat->weapon < rules->weapon_count
               ? weapon_label(&rules->weapons[seat->weapon])
               : "";
}

static bool chooses_weapon(const Connection *connection) {
    return connection_has_seat(connection) && connection->match.recording.rules->weapon_count > 1 &&
           (connection_lobby(connection)->state == GAME_OVER || connection->match.game.ticks == 0);
}

static void add_seat(Menu *menu, const Connection *connection, int index) {
    const LobbySeat *seat = &connection_lobby(connection)->seats[index];
    const bool is_own = index == client_seat(connection->fight.client);
    Words label;
    const bool is_awaited = seat->state == SEAT_GONE || seat_is_reserved(seat);
    const bool is_free = seat->state == SEAT_FREED || (seat->state == SEAT_EMPTY && !is_awaited);
    words_format(&label, "%d  %s%s", index + 1,
                 is_free ? "waiting for a player..." : name_of(seat).text,
                 is_own       ? " (you)"
                 : is_awaited ? " (not here yet)"
                              : "");
    if (seat->state == SEAT_EMPTY)
        menu_add_text(menu, label.text);
    else
        menu_add(menu, label.text, is_own && chooses_weapon(connection) ? "< %s >" : "%s",
                 weapon_of(connection, seat));
}

// No code is shown, as the other seat is the rival's alone.
static Menu challenge_menu(const Connection *connection, Words *words) {
    const LobbyState *lobby = connection_lobby(connection);
    const bool is_accepted = connection->fight.session->company.challenges.reply == REPLY_ACCEPTED;
    Menu menu = {.title = "Challenge",
                 .chosen = MENU_NO_ROW,
                 .note = words->text,
                 .note_height = 2,
                 .keys = "Esc withdraw",
                 .width = 46};
    menu_add(&menu, "Game", "%s", words_for_mode(lobby).text);
    menu_add_text(&menu, "");
    for (int i = 0; i < lobby->seat_count; i++)
        add_seat(&menu, connection, i);
    words_format(words,
                 is_accepted ? "%s has accepted, and is on the way.%s"
                             : "Waiting for %s to answer.%s",
                 name_of(&lobby->seats[1]).text,
                 chooses_weapon(connection) ? " Left and Right change your weapon." : "");
    return menu;
}

Menu waiting_room_menu(const Connection *connection, Words *words) {
    const LobbyState *lobby = connection_lobby(connection);
    if (connection_has_seat(connection) && seat_is_reserved(&lobby->seats[1]))
        return challenge_menu(connection, words);
    const bool is_guest = connection->fight.session->player.is_guest;
    Menu menu = {.title = "Waiting for players",
                 .chosen = MENU_NO_ROW,
                 .note = connection_has_seat(connection) ? words->text : NULL,
                 .keys = screen_can_remove(connection->fight.session)
                             ? "Enter start with bots   Esc leave   Del remove"
                         : connection_has_seat(connection) ? "Enter start with bots   Esc leave"
                                                           : "Esc leave",
                 .width = 46};
    const DifficultyRules *difficulty = &connection->match.game.world.rules->difficulty;
    menu_add(&menu, "Game", "%s, %s", words_for_mode(lobby).text, difficulty->name);
    if (difficulty->label[0])
        menu_add(&menu, "Rule", "%s", difficulty->label);
    if (connection->match.recording.header.assists[0])
        menu_add(&menu, "Assists", "%s, for all", connection->match.recording.header.assists);
    if (connection_has_seat(connection)) // The code lets its holder take a bot's seat.
        menu_add(&menu, "Code", "%s", lobby->code.text);
    menu_add_text(&menu, "");
    for (int i = 0; i < lobby->seat_count; i++)
        add_seat(&menu, connection, i);
    words_format(words, "%s%s%s.%s",
                 lobby->is_private
                     ? "It is not listed. Give friends the code, for \"Type a code\" under Together"
                 : lobby->is_public ? "All on this host see Join in their title menu"
                                    : "Friends see Join in their title menu",
                 is_guest            ? ""
                 : lobby->is_private ? " or for: kirimai join "
                                     : ", or can type: kirimai join ",
                 is_guest ? "" : lobby->code.text,
                 chooses_weapon(connection) ? " Left and Right change your weapon." : "");
    return menu;
}

// Empty unless a rematch is counting down.
static Words who_is_missed(const LobbyState *lobby, int own) {
    Words missed = {""}, keen = {""}, words = {""};
    int seconds = 0, keen_count = 0;
    for (const LobbySeat *seat = lobby->seats; seat < lobby->seats + lobby->seat_count; seat++) {
        if (seat->name[0])
            words_add_item(seat_is_missed(seat) ? &missed : &keen, name_of(seat).text);
        keen_count += seat->name[0] && !seat_is_missed(seat);
        seconds = int_max(seconds, seat->seconds_left);
    }
    if (keen_count == 0 || !missed.text[0])
        return words;
    if (own >= 0 && seat_is_missed(&lobby->seats[own]))
        words_format(&words, "%s want%s %s.", keen.text, keen_count == 1 ? "s" : "",
                     lobby->is_duel ? "a rematch" : "to go again");
    else
        words_format(&words, "Waiting for %s.", missed.text);
    if (seconds > 0)
        words_format(&words, "%s It starts without %s in %d s.", words.text,
                     own >= 0 && seat_is_missed(&lobby->seats[own]) ? "you" : "them", seconds);
    return words;
}

static Words who_wants_more(const Connection *connection) {
    const LobbyState *lobby = connection_lobby(connection);
    Words words = who_is_missed(lobby, client_seat(connection->fight.client));
    if (connection->is_closed && connection_has_seat(connection))
        words_format(&words, "You are out: %s.",
                     client_farewell(connection->fight.client)->message);
    for (int i = 0; i < lobby->seat_count && !words.text[0]; i++)
        if (lobby->seats[i].state >= SEAT_GONE && lobby->seats[i].name[0])
            words_format(&words, "%s has left.", name_of(&lobby->seats[i]).text);
    return words;
}

void offer_rematch(const Fight *fight, Menu *menu, Words *words) {
    const Connection *connection = (const Connection *)fight;
    const LobbyState *lobby = connection_lobby(connection);
    if (chooses_weapon(connection) && !connection->is_closed)
        menu_add(menu, "Next weapon", "< %s >",
                 weapon_of(connection, &lobby->seats[client_seat(connection->fight.client)]));
    *words = who_wants_more(connection);
    menu->note = words->text[0] ? words->text : NULL;
    if (!connection_has_seat(connection) || connection->is_closed)
        menu->keys = "Esc leave";
    else if (screen_can_remove(fight->session))
        menu->keys = lobby->is_duel ? "Enter rematch   Esc leave   Del remove"
                                    : "Enter again   Esc leave   Del remove";
    else
        menu->keys = lobby->is_duel ? "Enter rematch   Esc leave" : "Enter again   Esc leave";
}

Menu paused_menu(const Connection *connection, Words *words) {
    const LobbyState *lobby = connection_lobby(connection);
    words_format(words, "%s paused the game for everyone.",
                 name_of(&lobby->seats[lobby->paused_by - 1]).text);
    Menu menu = {.title = "Paused",
                 .chosen = MENU_NO_ROW,
                 .keys = connection_has_seat(connection) ? "Enter go on   Esc menu" : "Esc leave",
                 .spares_offers = true};
    menu_add_text(&menu, words->text);
    return menu;
}

// The first other player whose seat is about to be lost.
static Words who_is_missing(const Connection *connection) {
    const LobbyState *lobby = connection_lobby(connection);
    Words words = {""};
    for (int i = 0; i < lobby->seat_count && !words.text[0]; i++) {
        const LobbySeat *seat = &lobby->seats[i];
        if (seat->state >= SEAT_AWAY && seat->seconds_left > 0 &&
            i != client_seat(connection->fight.client))
            words_format(&words, "%s is away, and %s in %d s", name_of(seat).text,
                         lobby->is_duel ? "forfeits" : "a bot takes over", seat->seconds_left);
    }
    return words;
}

static Words whom_one_watches(const Connection *connection) {
    const LobbyState *lobby = connection_lobby(connection);
    Words words;
    words_format(&words, "Watching %s%s  Esc leave",
                 words_cut(name_of(&lobby->seats[connection->match.plan.viewer]), 15).text,
                 lobby->seat_count > 1 ? "  Left/Right other eyes" : "");
    return words;
}

// What the bottom line should say in place of the keys, or nothing.
static Words message_for(const Connection *connection) {
    const LobbyState *lobby = connection_lobby(connection);
    if (lobby->state == GAME_WAITING)
        return (Words){"The game starts when every seat is taken."};
    if (connection->fight.is_in_menu && !connection->is_closed &&
        connection_seconds_to_rematch(connection) > 0)
        return (Words){"A rematch is about to begin. Close the menu to join it."};
    if (connection->fight.is_in_menu && match_is_over(&connection->match))
        return (Words){"The game has ended. Close the menu to see how."};
    if (lobby->state != GAME_PLAYING || match_is_over(&connection->match))
        return (Words){""};
    if (connection->fight.has_resigned)
        return (Words){"You have resigned. Esc for the menu."};
    if (connection->fight.is_distracted && connection->is_away)
        return (Words){"You are away. Press any key to take your seat back."};
    const int seconds =
        connection->is_away ? lobby->seats[client_seat(connection->fight.client)].seconds_left : 0;
    if (seconds > 0 && lobby_has_company(lobby, client_seat(connection->fight.client))) {
        Words words;
        words_format(&words, "You are away, and %s in %d s",
                     lobby->is_duel ? "forfeit" : "a bot takes over", seconds);
        return words;
    }
    const Words missing = who_is_missing(connection);
    // A test compares a stepped watcher's screen with that of a replay.
    if (missing.text[0] || connection_has_seat(connection) ||
        session_is_stepped(connection->fight.session))
        return missing;
    return whom_one_watches(connection);
}

void label_shared_game(Fight *fight, Look *look) {
    Connection *connection = (Connection *)fight;
    const LobbyState *lobby = connection_lobby(connection);
    connection->message = message_for(connection);
    if (connection->message.text[0] && !look->message)
        look->message = connection->message.text;
    look->watchers = lobby->watchers;
    look->watching = !connection_has_seat(connection);
    for (int i = 0; i < lobby->seat_count && !lobby->is_lone; i++) {
        const LobbySeat *seat = &lobby->seats[i];
        SeatLabel *label = &look->seats[i];
        *label =
            (SeatLabel){.bot = seat->bot_steers, .away = seat->state >= SEAT_AWAY && seat->name[0]};
        text_copy_printable(label->name, sizeof label->name, seat->name);
    }
}
