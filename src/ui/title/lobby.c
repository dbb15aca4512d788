// The lobby: who is waiting and playing on this host, and opening a game for others to come to.
#include <string.h>

#include "store/rules/reader.h"
#include "ui/title/title.h"

enum { MAX_LISTED = 200 };

typedef enum { ROW_JOIN, ROW_WATCH, ROW_COOP, ROW_DUEL, ROW_SEATS, ROW_PUBLIC, ROW_CODE } RowKind;

// The code tells one game's row from another's as the list changes.
typedef struct {
    RowKind kind;
    GameCode code;
    size_t game; // its place in the discovery
} Row;

// Rules that a game can be opened under.
typedef struct {
    RulesEntry entry;
    int rounds_to_win;
} Offer;

ARRAY_TYPE(Offers, offers, Offer)

// The rules that one row turns through.
typedef struct {
    Offers all;
    int chosen;
} Picker;

typedef struct {
    Session *session;
    Picker co_op, duel;
    int seats;
    bool is_public;
    TypedSeed seed;
    Row rows[MAX_LISTED + ROW_CODE];
    Menu menu;
} Lobby;

static const LobbyStates *games_of(const Lobby *lobby) {
    return &lobby->session->network.discovery.games;
}

static const Offer *offer_of(const Lobby *lobby, RowKind kind) {
    const Picker *picker = kind == ROW_DUEL ? &lobby->duel : &lobby->co_op;
    return picker->all.count > 0 ? &picker->all.items[picker->chosen] : NULL;
}

static bool is_shown(const Lobby *lobby, RowKind kind) {
    if (kind == ROW_COOP || kind == ROW_DUEL)
        return offer_of(lobby, kind);
    return kind != ROW_PUBLIC || !lobby->session->player.is_guest;
}

static void list_games(Lobby *lobby, RowKind kind) {
    const LobbyStates *games = games_of(lobby);
    for (size_t i = 0; i < games->count && lobby->menu.count < MAX_LISTED; i++) {
        const LobbyState *game = &games->items[i];
        if (kind == ROW_JOIN ? game_has_room_for(game, &lobby->session->player)
                             : game->state != GAME_WAITING && !lobby_refuses_watchers(game))
            lobby->rows[lobby->menu.count++] = (Row){kind, game->code, i};
    }
}

// The chosen row stays the same one, wherever it now stands.
static void list_rows(Lobby *lobby) {
    const Row chosen = lobby->rows[lobby->menu.chosen];
    lobby->menu.count = lobby->menu.chosen = 0;
    list_games(lobby, ROW_JOIN);
    for (RowKind kind = ROW_COOP; kind <= ROW_CODE; kind++)
        if (is_shown(lobby, kind))
            lobby->rows[lobby->menu.count++] = (Row){.kind = kind};
    list_games(lobby, ROW_WATCH);
    for (int i = 0; i < lobby->menu.count; i++)
        if (lobby->rows[i].kind == chosen.kind &&
            strcmp(lobby->rows[i].code.text, chosen.code.text) == 0)
            lobby->menu.chosen = i;
}

static void add_row(Menu *menu, const void *list, int index) {
    const Lobby *lobby = list;
    const Row *row = &lobby->rows[index];
    if (row->kind == ROW_JOIN || row->kind == ROW_WATCH) {
        const LobbyState *game = &games_of(lobby)->items[row->game];
        Words label;
        words_format(&label, "%s %s", row->kind == ROW_JOIN ? "Join" : "Watch",
                     words_for_players(game).text);
        menu_add(menu, label.text, "%s", words_for_game(game).text);
    } else if (row->kind == ROW_COOP || row->kind == ROW_DUEL) {
        menu_add(menu, row->kind == ROW_DUEL ? "Open a duel" : "Open co-op", "< %s >",
                 offer_of(lobby, row->kind)->entry.name);
    } else if (row->kind == ROW_SEATS) {
        menu_add(menu, "Seats", "< %d >", lobby->seats);
    } else if (row->kind == ROW_CODE) {
        menu_add_text(menu, "Type a code");
    } else {
        menu_add(menu, "Open to", "< %s >",
                 lobby->is_public ? "every user of this host" : "this account");
    }
}

static Words note_on(const Lobby *lobby, const Row *row) {
    Words words;
    switch (row->kind) {
    case ROW_COOP:
        return (Words){"Fight side by side. Bots take any seats that stay empty."};
    case ROW_DUEL:
        words_format(&words, "First to %d. A bot fights you if nobody comes.",
                     offer_of(lobby, ROW_DUEL)->rounds_to_win);
        return words;
    case ROW_SEATS:
        return (Words){"How many heroes the game that you open has."};
    case ROW_PUBLIC:
        return (Words){"Who may see and join the game that you open."};
    case ROW_CODE:
        return (Words){"With the code from one of its players, take over from a bot in a game."};
    default: // Its code is for its players to give away.
        words_format(&words, "Watchers: %d.", games_of(lobby)->items[row->game].watchers);
        return words;
    }
}

static void draw(const Lobby *lobby) {
    const Words note = note_on(lobby, &lobby->rows[lobby->menu.chosen]);
    const bool is_empty = games_of(lobby)->count == 0 && !lobby->seed.is_typed;
    const Words title =
        words_with_seed(is_empty ? "Together: nobody is playing yet" : "Together", lobby->seed);
    Menu menu = lobby->menu;
    menu.title = title.text;
    menu.note = note.text;
    dialog_draw(lobby->session, lobby->session->demo, &menu);
}

// Returns whether the player named a game.
static bool join_by_code(Session *session) {
    Menu menu = {.title = "Join a game",
                 .note = "Its players see the code in their menu.",
                 .keys = "Enter join   Esc back",
                 .width = 44};
    Typed code = {""};
    LobbyState game;
    Error refusal;
    while (dialog_prompt(session, session->demo, &menu, "Code", &code)) {
        if (choose_game(&game, &(ClientPlan){.code = code.text}, true, &refusal)) {
            screen_come_to(session, &game, (SharedPlan){.code = code.text});
            return true;
        }
        menu.note = refusal.message;
    }
    return false;
}

// Returns whether a game was played, or refused.
static bool take_pick(Lobby *lobby, Pick pick) {
    const Row *row = &lobby->rows[lobby->menu.chosen];
    const bool turns = pick == PICK_LESS || pick == PICK_MORE, chooses = pick == PICK_CHOOSE;
    Picker *picker = row->kind == ROW_DUEL ? &lobby->duel : &lobby->co_op;
    if (pick == PICK_TAB)
        lobby->seed = screen_seed(lobby->session);
    else if (row->kind == ROW_SEATS && (turns || chooses))
        lobby->seats = 2 + dialog_turn(lobby->seats - 2, MAX_SEATS - 1, pick);
    else if (row->kind == ROW_PUBLIC && (turns || chooses))
        lobby->is_public = !lobby->is_public;
    else if ((row->kind == ROW_COOP || row->kind == ROW_DUEL) && turns)
        picker->chosen = dialog_turn(picker->chosen, (int)picker->all.count, pick);
    else if (chooses && row->kind <= ROW_WATCH)
        screen_come_to(lobby->session, &games_of(lobby)->items[row->game],
                       (SharedPlan){.watches = row->kind == ROW_WATCH});
    else if (chooses && row->kind == ROW_CODE)
        return join_by_code(lobby->session);
    else if (chooses)
        return screen_start(lobby->session,
                            &(GameChoice){.rules = offer_of(lobby, row->kind)->entry.name,
                                          .seats = lobby->seats,
                                          .is_public = lobby->is_public,
                                          .seed = lobby->seed});
    return chooses && row->kind <= ROW_WATCH;
}

// Rules with a mistake are neither kind. More games lists them, and says what is wrong. Nor is
// a lesson, which is not scored.
static void list_offers(Lobby *lobby, const char *usual) {
    RulesList list = offered_rules(lobby->session);
    for (size_t i = 0; i < list.count; i++) {
        Error ignored;
        ErrorSink sink = error_sink_first(&ignored);
        Rules *rules = rules_load(list.items[i].name, &sink);
        if (!rules || !rules->game.scored) {
            rules_free(rules);
            continue;
        }
        Picker *picker = rules_are_versus(rules) ? &lobby->duel : &lobby->co_op;
        offers_push(&picker->all, (Offer){list.items[i], rules->game.rounds_to_win});
        if (!picker->all.failed && strcmp(list.items[i].name, usual) == 0)
            picker->chosen = (int)picker->all.count - 1;
        rules_free(rules);
    }
    rules_list_fini(&list);
}

void screen_lobby(Session *session, const char *usual) {
    Lobby lobby = {.session = session,
                   .seats = 2,
                   .menu = {.add_row = add_row,
                            .list = &lobby,
                            .keys = "Enter   Left/Right change   Tab seed   Esc back",
                            .width = MENU_MAX_WIDTH}};
    list_offers(&lobby, usual);
    list_rows(&lobby);
    for (LoopEvent event; (event = session_next(session, PACE_STILL)).kind != LOOP_LEAVE;) {
        if (event.kind == LOOP_DRAW) {
            if (network_discover(&session->network, true))
                list_rows(&lobby);
            loop_redraw_at(&session->loop, session->network.refresh_at);
            draw(&lobby);
            continue;
        }
        const Pick pick = dialog_key(session, &lobby.menu, event.key);
        if (pick == PICK_BACK || take_pick(&lobby, pick))
            break;
    }
    offers_fini(&lobby.co_op.all);
    offers_fini(&lobby.duel.all);
}
