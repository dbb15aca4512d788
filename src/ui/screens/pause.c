// The menu over a game that is being played. A lone game stands still for it, and a shared one
// goes on.
#include <inttypes.h>

#include "store/rules/mods.h"
#include "ui/fight.h"
#include "ui/screens/screens.h"

typedef enum {
    ROW_RESUME,
    ROW_READ_AGAIN,
    ROW_JOIN,
    ROW_PAUSE_ALL,
    ROW_REMOVE,
    ROW_UPGRADES,
    ROW_KEYS,
    ROW_ICONS,
    ROW_SETTINGS,
    ROW_PRACTISE,
    ROW_RESIGN,
    ROW_TITLE,
    ROW_QUIT,
    ROW_COUNT
} Row;

typedef struct {
    Menu menu;
    Row rows[ROW_COUNT];
    Words keys, about;
} Pause;

// NULL in a lone game.
static const LobbyState *lobby_of(const Session *session) {
    return session->fight->client ? client_lobby(session->fight->client) : NULL;
}

static bool has_company(const Session *session) {
    return lobby_has_company(lobby_of(session), client_seat(session->fight->client));
}

static void add_row(Pause *pause, Row row, const char *label) {
    pause->rows[pause->menu.count] = row;
    menu_add_text(&pause->menu, label);
}

static void add_rows(Pause *pause, const Session *session, const Rules *rules) {
    const LobbyState *lobby = lobby_of(session);
    const LobbyState *invitation =
        lobby ? NULL : network_invitation(&session->network, &session->player);
    add_row(pause, ROW_RESUME, "Resume");
    if (session->fight->rereads)
        add_row(pause, ROW_READ_AGAIN, "Read the rules again");
    if (invitation) {
        Words label;
        words_format(&label, "Join %s: %s", words_for_players(invitation).text,
                     words_for_mode(invitation).text);
        add_row(pause, ROW_JOIN, label.text);
    }
    if (lobby && !lobby->is_duel && !lobby->paused_by)
        add_row(pause, ROW_PAUSE_ALL, "Pause for everyone");
    if (screen_can_remove(session))
        add_row(pause, ROW_REMOVE, "Remove a player");
    if (pause->menu.chip_count > 0)
        add_row(pause, ROW_UPGRADES, "Upgrades");
    add_row(pause, ROW_KEYS, "Keys");
    if (rules->status_count > 0)
        add_row(pause, ROW_ICONS, "Icons");
    if (session->is_bare)
        return;
    add_row(pause, ROW_SETTINGS, "Settings");
    if (!lobby && match_plan_has_files(&session->fight->match->plan))
        add_row(pause, ROW_PRACTISE, "Practise an enemy or room");
    if (lobby && lobby->is_duel && has_company(session) && !session->fight->has_resigned)
        add_row(pause, ROW_RESIGN, "Resign");
    else
        add_row(pause, ROW_TITLE,
                lobby                                     ? "Leave the game"
                : session->fight->match->plan.is_practice ? "End practice"
                                                          : "Title menu");
    add_row(pause, ROW_QUIT, "Quit");
}

static void describe(Pause *pause, const Session *session, const Match *match) {
    const Rules *rules = match->recording.rules;
    const LobbyState *lobby = lobby_of(session);
    const DifficultyRules *rank = &rules->difficulty;
    char game[sizeof pause->about.text / 2];
    mods_name_game(game, sizeof game, rules->game.name, match->plan.mods_label);
    if (session->fight->rereads)
        words_format(&pause->about, "Practice. In the fight, r reads the rules again.");
    else if (match->plan.is_practice)
        words_format(&pause->about, "Practice. In the fight, r starts it again.");
    else if (!lobby)
        words_format(&pause->about, "%s, %s, seed %" PRIu32 "%s%s", game, rank->name,
                     match->plan.setup.seed, rank->label[0] ? ". " : "",
                     rank->label[0] ? words_for_rule(rank).text : "");
    else if (!has_company(session))
        words_format(&pause->about, "Game %s waits while nobody is playing.", lobby->code.text);
    else
        words_format(&pause->about, "Game %s goes on. %s", lobby->code.text,
                     lobby->is_duel ? "Stay away too long, and you forfeit."
                                    : "A bot stands in while you are away.");
    words_format(&pause->keys, "%s resume   ? keys", terminal_pause_key(&session->terminal));
    const Loadout loadout = world_build(&match->game.world, match->plan.viewer);
    menu_add_build(&pause->menu, rules, &loadout);
}

// Returns NEXT_AGAIN to show the menu again.
static Next choose(Session *session, const Match *match, Row row) {
    switch (row) {
    case ROW_UPGRADES:
        screen_upgrades(session, match);
        return NEXT_AGAIN;
    case ROW_KEYS:
        screen_help(session, match);
        return NEXT_AGAIN;
    case ROW_ICONS:
        screen_icons(session, match);
        return NEXT_AGAIN;
    case ROW_SETTINGS:
        screen_settings(session, match);
        return NEXT_AGAIN;
    case ROW_READ_AGAIN:
        return NEXT_READ_AGAIN;
    case ROW_PRACTISE:
        return NEXT_PRACTISE_MODS;
    case ROW_PAUSE_ALL:
        client_pause(session->fight->client, true);
        return NEXT_RESUME;
    case ROW_REMOVE:
        screen_remove(session, match);
        return NEXT_RESUME;
    case ROW_RESIGN:
        client_resign(session->fight->client);
        session->fight->has_resigned = true;
        return NEXT_RESUME;
    case ROW_JOIN:
        session->accepted = *network_invitation(&session->network, &session->player);
        return NEXT_TITLE;
    case ROW_TITLE:
        return NEXT_TITLE;
    case ROW_QUIT:
        session_quit(session);
        return NEXT_LEAVE;
    default:
        return NEXT_RESUME;
    }
}

Next screen_pause(Session *session, const Match *match, const char *reason) {
    Pause pause = {.menu = {.title = lobby_of(session) ? "Away" : "Paused",
                            .spares_offers = true,
                            .explains_chips = true}};
    pause.menu.note = reason ? reason : pause.about.text;
    pause.menu.keys = pause.keys.text;
    describe(&pause, session, match);
    add_rows(&pause, session, match->recording.rules);
    for (Pick pick; (pick = dialog_ask(session, match, &pause.menu)) != PICK_LEAVE;) {
        if (pick == PICK_PAUSE || pick == PICK_BACK)
            return NEXT_RESUME;
        if (pick != PICK_CHOOSE && pick != PICK_HELP)
            continue;
        const Next next =
            choose(session, match, pick == PICK_HELP ? ROW_KEYS : pause.rows[pause.menu.chosen]);
        if (next != NEXT_AGAIN)
            return next;
    }
    return NEXT_LEAVE;
}
