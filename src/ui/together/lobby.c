// The lobby: who is on this host and what they are playing, and opening a game for others to come
// to.
#include <string.h>

#include "base/text.h"
#include "store/rules/reader.h"
#include "ui/title/title.h"

enum { MAX_LISTED = 1000 };

typedef enum {
    ROW_JOIN,
    ROW_WATCH,
    ROW_COOP,
    ROW_DUEL,
    ROW_MODS,
    ROW_SEATS,
    ROW_AUDIENCE,
    ROW_CODE,
    ROW_PERSON,
    ROW_FOREIGN
} RowKind;

// Who may come to the game that is opened. A guest has only the first two.
typedef enum { AUDIENCE_ACCOUNT, AUDIENCE_CODE, AUDIENCE_HOST, AUDIENCE_COUNT } Audience;

// The code tells one game's row from another's as the list changes, and the id one person's.
typedef struct {
    RowKind kind;
    GameCode code;
    size_t game;   // its place in the discovery
    size_t person; // or theirs among the others
    uint64_t id;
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
    bool has_mods; // to choose from
    int seats;
    Audience audience;
    TypedSeed seed;
    Row rows[MAX_LISTED + ROW_CODE];
    int name_width;  // of the longest, so that the columns keep still as the rows scroll
    uint64_t digest; // see digest_of
    Menu menu;
} Lobby;

static const LobbyStates *games_of(const Lobby *lobby) {
    return &lobby->session->network.discovery.games;
}

static const ForeignGames *foreign_games_of(const Lobby *lobby) {
    return &lobby->session->network.discovery.foreign;
}

static const People *people_of(const Lobby *lobby) {
    return &lobby->session->network.others;
}

static const Offer *offer_of(const Lobby *lobby, RowKind kind) {
    const Picker *picker = kind == ROW_DUEL ? &lobby->duel : &lobby->co_op;
    return picker->all.count > 0 ? &picker->all.items[picker->chosen] : NULL;
}

// Empty if there are none of that kind.
static const char *rules_of(const Lobby *lobby, RowKind kind) {
    const Picker *picker = kind == ROW_DUEL ? &lobby->duel : &lobby->co_op;
    return picker->all.count > 0 ? picker->all.items[picker->chosen].entry.name : "";
}

// The session's mods are for one game, and no other is opened with them. It points into `names`.
static GameChoice game_of(const Lobby *lobby, RowKind kind, const char *names[MAX_CHOSEN_MODS]) {
    const ModChoice *mods = &lobby->session->mods;
    const char *rules = rules_of(lobby, kind);
    return (GameChoice){.rules = rules,
                        .is_private = lobby->audience == AUDIENCE_CODE,
                        .seed = lobby->seed,
                        .mods = lobby->has_mods && strcmp(mods->game.name, rules) == 0
                                    ? mod_choice_list(mods, names)
                                    : (StringList){0}};
}

static void add_offer(Menu *menu, const Lobby *lobby, RowKind kind) {
    const char *names[MAX_CHOSEN_MODS];
    const GameChoice game = game_of(lobby, kind, names);
    menu_add(menu, kind == ROW_DUEL ? "Open a duel" : "Open co-op", "< %s%s >", game.rules,
             game.mods.count > 0 ? " with mods" : "");
}

static void add_mods(Menu *menu, const ModChoice *mods) {
    const char *names[MAX_CHOSEN_MODS];
    char label[4 * NAME_SIZE], game[NAME_SIZE];
    mods_label(label, sizeof label, mod_choice_list(mods, names));
    mods_name_game(game, sizeof game, mods->game.name, label);
    menu_add(menu, "Mods", "%s", mods->count > 0 ? game : "none");
}

static bool is_shown(const Lobby *lobby, RowKind kind) {
    if (kind == ROW_MODS)
        return lobby->has_mods;
    return (kind != ROW_COOP && kind != ROW_DUEL) || offer_of(lobby, kind);
}

static void list_games(Lobby *lobby, RowKind kind) {
    const LobbyStates *games = games_of(lobby);
    for (size_t i = 0; i < games->count && lobby->menu.count < MAX_LISTED; i++) {
        const LobbyState *game = &games->items[i];
        if (kind == ROW_JOIN ? game_has_room_for(game, &lobby->session->player)
                             : game->state != GAME_WAITING && !lobby_refuses_watchers(game) &&
                                   !lobby_needs_code(game))
            lobby->rows[lobby->menu.count++] = (Row){kind, game->code, .game = i};
    }
}

static void list_foreign_games(Lobby *lobby) {
    const ForeignGames *games = foreign_games_of(lobby);
    for (size_t i = 0; i < games->count && lobby->menu.count < MAX_LISTED; i++)
        lobby->rows[lobby->menu.count++] =
            (Row){ROW_FOREIGN, games->items[i].address.code, .game = i};
}

static void list_people(Lobby *lobby) {
    const People *people = people_of(lobby);
    lobby->name_width = 0;
    for (size_t i = 0; i < people->count && lobby->menu.count < MAX_LISTED; i++) {
        const Person *person = &people->items[i];
        lobby->rows[lobby->menu.count++] = (Row){ROW_PERSON, .person = i, .id = person->id};
        lobby->name_width = int_max(lobby->name_width, text_width(words_for_name(person).text));
    }
}

// The chosen row stays the same one, wherever it now stands. If it was of someone who has left, the
// list keeps its place.
static void list_rows(Lobby *lobby) {
    const Row chosen = lobby->rows[lobby->menu.chosen];
    const int place = chosen.kind == ROW_PERSON ? lobby->menu.chosen : 0;
    lobby->menu.count = 0;
    list_games(lobby, ROW_JOIN);
    for (RowKind kind = ROW_COOP; kind <= ROW_CODE; kind++)
        if (is_shown(lobby, kind))
            lobby->rows[lobby->menu.count++] = (Row){.kind = kind};
    list_people(lobby);
    list_games(lobby, ROW_WATCH);
    list_foreign_games(lobby);
    lobby->menu.chosen = int_min(place, lobby->menu.count - 1);
    for (int i = 0; i < lobby->menu.count; i++)
        if (lobby->rows[i].kind == chosen.kind && lobby->rows[i].id == chosen.id &&
            strcmp(lobby->rows[i].code.text, chosen.code.text) == 0)
            lobby->menu.chosen = i;
}

static bool is_challenger(const Lobby *lobby, const Person *person) {
    const Challenges *challenges = &lobby->session->company.challenges;
    return challenges_await_answer(challenges) && challenges->challenger.id == person->id;
}

// A challenger's card may be read before their note is. The two challenges then cross, and meet.
static bool may_challenge(const Lobby *lobby, const Person *person) {
    const Presence *presence = &lobby->session->company.presence;
    return presence->is_open && person->takes_challenges && offer_of(lobby, ROW_DUEL) &&
           (activity_allows_challenge(person->activity) || person->rival == presence->self.id);
}

// A name never begins a row, where it could pass for one of the lobby's own.
static void add_person(Menu *menu, const Lobby *lobby, const Person *person) {
    const Words name = words_for_name(person);
    const bool challenges = is_challenger(lobby, person);
    Words label;
    words_format(&label, "%s %s%*s",
                 challenges                     ? "Duel with"
                 : may_challenge(lobby, person) ? "Challenge"
                                                : "Also here",
                 name.text, lobby->name_width - text_width(name.text), "");
    menu_add(menu, label.text, "%s", challenges ? "challenging you" : person_activity(person).text);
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
        add_offer(menu, lobby, row->kind);
    } else if (row->kind == ROW_MODS) {
        add_mods(menu, &lobby->session->mods);
    } else if (row->kind == ROW_PERSON) {
        add_person(menu, lobby, &people_of(lobby)->items[row->person]);
    } else if (row->kind == ROW_SEATS) {
        menu_add(menu, "Seats", "< %d >", lobby->seats);
    } else if (row->kind == ROW_CODE) {
        menu_add_text(menu, "Type a code");
    } else if (row->kind == ROW_FOREIGN) {
        menu_add(menu, "Another release", "a game of %s",
                 foreign_games_of(lobby)->items[row->game].release);
    } else {
        menu_add(menu, "Open to", "< %s >",
                 lobby->audience == AUDIENCE_CODE   ? "code holders only"
                 : lobby->audience == AUDIENCE_HOST ? "all on this host"
                 : lobby->session->player.is_guest  ? "anyone here"
                                                    : "this account");
    }
}

static Words note_on_person(const Lobby *lobby, const Person *person) {
    const Words name = words_for_name(person);
    Words words;
    if (is_challenger(lobby, person))
        words_format(&words, "Enter accepts the challenge.");
    else if (may_challenge(lobby, person))
        words_format(&words, "Enter asks %s to a duel, first to %d.", name.text,
                     offer_of(lobby, ROW_DUEL)->rounds_to_win);
    else
        words_format(&words, "%s %s.", name.text,
                     person->takes_challenges ? "cannot be challenged now"
                                              : "is not taking challenges");
    return words;
}

static Words note_on(const Lobby *lobby, const Row *row) {
    Words words;
    switch (row->kind) {
    case ROW_JOIN:
        return (Words){"Take a seat in that game."};
    case ROW_COOP:
        return (Words){"Fight side by side. Bots take any seats that stay empty."};
    case ROW_DUEL:
        words_format(&words, "First to %d. A bot fights you if nobody comes.",
                     offer_of(lobby, ROW_DUEL)->rounds_to_win);
        return words;
    case ROW_PERSON:
        return note_on_person(lobby, &people_of(lobby)->items[row->person]);
    case ROW_MODS:
        return (Words){"Lay mods over the game that you open. Those who join need no files."};
    case ROW_SEATS:
        return (Words){"How many heroes the game that you open has."};
    case ROW_AUDIENCE:
        return lobby->audience == AUDIENCE_CODE
                   ? (Words){"The game that you open is not listed. You give its code away."}
                   : (Words){"Who may see and join the game that you open."};
    case ROW_FOREIGN:
        return (Words){"It can be joined or watched only with that release."};
    case ROW_CODE:
        return (Words){"With its code, join a private game, or take over from a bot."};
    default: // Its code is for its players to give away.
        words_format(&words, "Watchers: %d.", games_of(lobby)->items[row->game].watchers);
        return words;
    }
}

static Words title_of(const Lobby *lobby) {
    const size_t count = people_of(lobby)->count;
    Words title = {"Together"};
    if (count > 0)
        words_format(&title, "Together: %zu other%s here", count, count == 1 ? " is" : "s are");
    else if (games_of(lobby)->count + foreign_games_of(lobby)->count == 0 && !lobby->seed.is_typed)
        title = (Words){"Together: nobody else is here yet"};
    return words_with_seed(title.text, lobby->seed);
}

static void draw(const Lobby *lobby) {
    const Words note = note_on(lobby, &lobby->rows[lobby->menu.chosen]);
    const Words title = title_of(lobby);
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

// The lobby is left once there has been a duel.
static bool choose_person(const Lobby *lobby, const Person *person) {
    if (is_challenger(lobby, person))
        company_accept(lobby->session);
    if (!may_challenge(lobby, person) || lobby->session->loop.leaving)
        return false;
    const char *names[MAX_CHOSEN_MODS];
    const GameChoice duel = game_of(lobby, ROW_DUEL, names);
    return screen_challenge(lobby->session, person, &duel);
}

static bool open_game(const Lobby *lobby, RowKind kind) {
    const char *names[MAX_CHOSEN_MODS];
    GameChoice game = game_of(lobby, kind, names);
    game.seats = lobby->seats;
    game.is_public = lobby->audience == AUDIENCE_HOST;
    return screen_start(lobby->session, &game);
}

static void turn_to(Picker *picker, const char *rules) {
    for (size_t i = 0; i < picker->all.count; i++)
        if (strcmp(picker->all.items[i].entry.name, rules) == 0)
            picker->chosen = (int)i;
}

static void choose_mods(Lobby *lobby) {
    screen_mods(lobby->session, rules_of(lobby, ROW_COOP), true);
    turn_to(&lobby->co_op, lobby->session->mods.game.name);
    turn_to(&lobby->duel, lobby->session->mods.game.name);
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
    else if (row->kind == ROW_AUDIENCE && (turns || chooses))
        lobby->audience = (Audience)dialog_turn(
            (int)lobby->audience, lobby->session->player.is_guest ? AUDIENCE_HOST : AUDIENCE_COUNT,
            pick);
    else if ((row->kind == ROW_COOP || row->kind == ROW_DUEL) && turns)
        picker->chosen = dialog_turn(picker->chosen, (int)picker->all.count, pick);
    else if (chooses && row->kind <= ROW_WATCH)
        screen_come_to(lobby->session, &games_of(lobby)->items[row->game],
                       (SharedPlan){.watches = row->kind == ROW_WATCH});
    else if (chooses && row->kind == ROW_PERSON)
        return choose_person(lobby, &people_of(lobby)->items[row->person]);
    else if (chooses && row->kind == ROW_CODE)
        return join_by_code(lobby->session);
    else if (chooses && row->kind == ROW_MODS)
        choose_mods(lobby);
    else if (chooses && row->kind != ROW_FOREIGN)
        return open_game(lobby, row->kind);
    return chooses && row->kind <= ROW_WATCH;
}

// Rules with a mistake are neither kind. More games lists them, and says what is wrong. Nor is
// a lesson, which is not scored.
static void list_offers(Lobby *lobby, const char *usual) {
    RulesList list = offered_rules(lobby->session);
    for (size_t i = 0; i < list.count; i++) {
        Rules *rules = rules_load(list.items[i].name, &(ErrorSink){0});
        if (rules && rules->game.scored)
            offers_push(rules_are_versus(rules) ? &lobby->duel.all : &lobby->co_op.all,
                        (Offer){list.items[i], rules->game.rounds_to_win});
        rules_free(rules);
    }
    rules_list_fini(&list);
    turn_to(&lobby->co_op, usual);
    turn_to(&lobby->duel, usual);
    list = offered_mods(lobby->session);
    lobby->has_mods = list.count > 0;
    rules_list_fini(&list);
}

static uint64_t digest_text(uint64_t digest, const char *text) {
    for (; *text; text++)
        digest = digest * 131 + (unsigned char)*text;
    return hash_mix(digest, 0);
}

// Of all that the rows and notes say of the host.
static uint64_t digest_of(const Lobby *lobby) {
    uint64_t digest = 0;
    for (const Row *row = lobby->rows; row < lobby->rows + lobby->menu.count; row++) {
        digest = hash_mix(digest, row->kind);
        if (row->kind == ROW_PERSON) {
            const Person *person = &people_of(lobby)->items[row->person];
            digest = hash_mix(hash_mix(digest, person->id), (uint64_t)person->since);
        } else if (row->kind <= ROW_WATCH) {
            const LobbyState *game = &games_of(lobby)->items[row->game];
            digest = digest_text(hash_mix(digest, (uint64_t)game->watchers),
                                 words_for_players(game).text);
            digest = digest_text(digest, words_for_game(game).text);
        }
    }
    return hash_mix(digest, games_of(lobby)->count);
}

// A frame costs many times as much as a look round, so one is drawn only for a change. A test's
// frames do not depend on who else is connected.
static void keep_up_to_date(Lobby *lobby) {
    Session *session = lobby->session;
    if (session_is_stepped(session) ? !network_discover(&session->network, true)
                                    : !network_survey(&session->network, &session->player))
        return;
    list_rows(lobby);
    const uint64_t digest = digest_of(lobby);
    if (digest != lobby->digest)
        loop_redraw_at(&session->loop, 0);
    lobby->digest = digest;
}

// Returns whether to stay.
static bool take_event(Lobby *lobby, LoopEvent event) {
    if (event.kind == LOOP_KEY) {
        const Pick pick = dialog_key(lobby->session, &lobby->menu, event.key);
        return pick != PICK_BACK && !take_pick(lobby, pick);
    }
    if (event.kind == LOOP_LEAVE)
        return false;
    keep_up_to_date(lobby);
    if (event.kind == LOOP_DRAW)
        draw(lobby);
    return true;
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
    session->company.pastime = ACTIVITY_LOBBY;
    while (take_event(&lobby, session_turn(session, PACE_STILL)))
        session->alarm_at = session->network.refresh_at;
    session->company.pastime = ACTIVITY_MENUS;
    offers_fini(&lobby.co_op.all);
    offers_fini(&lobby.duel.all);
}
