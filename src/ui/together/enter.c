// The ways into a shared game: opening one, joining one and watching one.
#include "match/record.h"
#include "store/rules/reader.h"
#include "store/rules/source.h"
#include "store/runs/copies.h"
#include "ui/title/title.h"
#include "ui/together/together.h"

// A clock draws nothing.
static void free_pictures(void *context) {
    Session *session = context;
    painter_close(&session->terminal.painter);
    canvas_fini(&session->canvas);
    if (session->demo)
        match_close(session->demo);
}

static ClientPlan client_plan(Session *session, const SharedPlan *plan) {
    return (ClientPlan){.name = session->player.name,
                        .code = plan->code,
                        .weapon = plan->weapon,
                        .rival = plan->rival,
                        .bot = plan->has_bot ? plan->bot : BOT_NONE,
                        .is_stepped = session_is_stepped(session),
                        .is_public = plan->is_public,
                        .is_private = plan->is_private,
                        .refuses_watchers = !session->settings.watchable,
                        .inheritance = {free_pictures, session}};
}

static Client *open_game(Session *session, Match *match, const SharedPlan *plan, Error *error) {
    const Rules *rules = match->recording.rules;
    ClientPlan wishes = client_plan(session, plan);
    if (!wishes.weapon && rules->weapon_count > 0)
        wishes.weapon = rules->weapons[match->game.setup.weapons[0]].name;
    const bool is_ready = match_begin_recording(match, wishes.is_stepped, error);
    return is_ready ? client_open(&wishes, match, error) : NULL;
}

static Client *reopen_game(Session *session, Match *match, const SharedPlan *plan, Error *error) {
    enum { MOST_FORKS = 8 };
    const ClientPlan wishes = client_plan(session, plan);
    Client *client = NULL;
    bool is_apart = autosave_go_on_together(&session->autosave, match, error);
    match->recording.header.is_public =
        plan->is_public || copy_is_public(&match->recording, &session->player);
    for (int forks = 0; is_apart && forks < MOST_FORKS; forks++) {
        if (forks > 0)
            autosave_fork(&session->autosave, &match->recording);
        client = client_resume(&wishes, match, &is_apart, error);
    }
    // Each player's copy is written afresh from the clock's stream.
    run_let_go(&session->autosave.run);
    return client;
}

Next screen_host(Session *session, Match *match, const SharedPlan *plan) {
    const bool is_resumed = recording_has_begun(&match->recording);
    const bool is_wanted = is_resumed || (screen_assist(session, match) &&
                                          (!match->recording.rules->game.scored || plan->rival ||
                                           screen_make_room(session, session->demo, 0)));
    Error error;
    Client *client =
        is_wanted ? (is_resumed ? reopen_game : open_game)(session, match, plan, &error) : NULL;
    const MatchPlan hosted = match->plan;
    match_close(match);
    if (client) {
        session->hosted = &hosted;
        const Next next = screen_shared(session, client, plan);
        session->hosted = NULL;
        return next;
    }
    if (is_wanted && session->demo)
        session->parting = error;
    else if (is_wanted)
        loop_fail(&session->loop, &error);
    return back_to_title(session);
}

// The player's own copy of the game's run may have gone further than the game.
static Client *join_game(const Session *session, const ClientPlan *wishes, const LobbyState *game,
                         Error *error) {
    Match copy = {0};
    Path path;
    Error ignored;
    const bool has_copy =
        session->autosave.keeps_runs &&
        recording_dir_path_of(&path, &session->player, RUNS_DIR, game->run, &ignored) &&
        match_load_recording(&copy, path.text, &ignored) && copy.recording.header.id == game->run &&
        !recording_is_damaged(&copy.recording) && !recording_has_ended(&copy.recording);
    Client *client = client_join(wishes, game, has_copy ? &copy : NULL, error);
    match_close(&copy);
    return client;
}

Next screen_join(Session *session, const SharedPlan *plan, const LobbyState *game, Error *refusal) {
    const ClientPlan wishes = client_plan(session, plan);
    *refusal = (Error){0};
    // A challenge costs no run: its duel takes the room that a guest has for runs in play.
    if (!plan->watches && !plan->rival && !screen_make_room(session, session->demo, game->run))
        return back_to_title(session);
    Client *client = plan->watches ? client_watch(&wishes, game, refusal)
                                   : join_game(session, &wishes, game, refusal);
    if (!client)
        return NEXT_TITLE;
    *refusal = (Error){0};
    return screen_shared(session, client, plan);
}

// Only built-in rules are loaded by a name that another process gave. With others, the weapon is
// chosen in the waiting room.
static bool choose_weapon(Session *session, const LobbyState *game, SharedPlan *plan) {
    const bool is_asked =
        game->state == GAME_WAITING && game->ticks == 0 && rules_are_built_in(game->rules);
    Rules *rules = is_asked ? rules_load(game->rules, &(ErrorSink){0}) : NULL;
    const bool has_choice = rules && rules->weapon_count > 1;
    Words joining;
    if (plan->rival)
        words_format(&joining, "You duel %s. Any run that you left is saved.", plan->rival);
    else
        words_format(&joining, "You join %s: %s", words_for_players(game).text,
                     words_for_mode(game).text);
    const bool goes_on =
        !has_choice || screen_weapon(session, rules, NULL, joining.text) != MENU_NO_ROW;
    plan->weapon = has_choice ? session->weapon : NULL;
    rules_free(rules);
    return goes_on;
}

void screen_come_to(Session *session, const LobbyState *listed, SharedPlan plan) {
    const LobbyState game = *listed; // The list changes as it is kept up.
    Error refusal = {0};
    if (plan.watches || choose_weapon(session, &game, &plan))
        screen_join(session, &plan, &game, &refusal);
    if (refusal.message[0])
        session->parting = refusal;
}
