// The ways into a shared game: opening one, joining one and watching one.
#include "store/rules/reader.h"
#include "store/rules/source.h"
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
                        .bot = plan->has_bot ? plan->bot : BOT_NONE,
                        .is_stepped = session_is_stepped(session),
                        .is_public = plan->is_public,
                        .inheritance = {free_pictures, session}};
}

static Client *open_game(Session *session, Match *match, const SharedPlan *plan, Error *error) {
    const Rules *rules = match->recording.rules;
    ClientPlan wishes = client_plan(session, plan);
    const bool is_resumed = match->recording.checkpoints.count > 0;
    if (!wishes.weapon && !is_resumed && rules->weapon_count > 0)
        wishes.weapon = rules->weapons[match->game.setup.weapons[0]].name;
    const bool is_ready = is_resumed ? recording_cut(&match->recording, &match->game, error)
                                     : match_begin_recording(match, wishes.is_stepped, error);
    game_fini(&match->game); // The clock would inherit it, and makes its own.
    match->game = (Game){0};
    return is_ready ? client_open(&wishes, &match->recording, error) : NULL;
}

Next screen_host(Session *session, Match *match, const SharedPlan *plan) {
    Error error;
    Client *client = open_game(session, match, plan, &error);
    match_close(match);
    if (client)
        return screen_shared(session, client, plan);
    if (session->demo)
        session->parting = error;
    else
        loop_fail(&session->loop, &error);
    return session->demo ? NEXT_TITLE : NEXT_LEAVE;
}

Next screen_join(Session *session, const SharedPlan *plan, Error *refusal) {
    const ClientPlan wishes = client_plan(session, plan);
    Client *client = (plan->watches ? client_watch : client_join)(&wishes, refusal);
    if (!client)
        return NEXT_TITLE;
    *refusal = (Error){0};
    return screen_shared(session, client, plan);
}

// Only built-in rules are loaded by a name that another process gave. With others, the weapon is
// chosen in the waiting room.
static bool choose_weapon(Session *session, const Roster *game, SharedPlan *plan) {
    Error ignored;
    ErrorSink sink = error_sink_first(&ignored);
    const bool is_asked = game->state == GAME_WAITING && rules_are_built_in(game->rules);
    Rules *rules = is_asked ? rules_load(game->rules, &sink) : NULL;
    const bool has_choice = rules && rules->weapon_count > 1;
    const bool goes_on = !has_choice || screen_weapon(session, rules, false) != MENU_NO_ROW;
    plan->weapon = has_choice ? session->weapon : NULL;
    rules_free(rules);
    return goes_on;
}

void screen_come_to(Session *session, const Roster *listed, bool watches) {
    const Roster game = *listed; // The list changes as it is kept up.
    SharedPlan plan = {.code = game.code.text, .watches = watches};
    Error refusal = {0};
    if (watches || choose_weapon(session, &game, &plan))
        screen_join(session, &plan, &refusal);
    if (refusal.message[0])
        session->parting = refusal;
}
