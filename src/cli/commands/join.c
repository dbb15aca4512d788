// kirimai join, kirimai watch and kirimai --visitor.
#include <stdlib.h>

#include "cli/commands/commands.h"
#include "cli/commands/fetch.h"
#include "cli/confine.h"
#include "cli/door.h"
#include "cli/launch.h"
#include "cli/report.h"
#include "net/wish.h"

static bool find_game(LobbyState *game, const SharedPlan *plan, const Player *player,
                      Error *error) {
    return choose_game(game, &(ClientPlan){.name = player->name, .code = plan->code},
                       !plan->watches, error);
}

static void take_part(Session *session, const SharedPlan *plan, const LobbyState *game) {
    Error refusal;
    const Next next = screen_join(session, plan, game, &refusal);
    if (refusal.message[0])
        loop_fail(&session->loop, &refusal);
    else if (next == NEXT_TITLE)
        screen_title(session);
}

// The game is looked for first, so that its absence is told on an untouched terminal, or none.
int command_join(const Options *options) {
    const SharedPlan plan = shared_plan(options);
    const Player player = options_player(options);
    Session session;
    LobbyState game;
    Error error;
    if (!find_game(&game, &plan, &player, &error))
        return report_failure(&error);
    if (!launch_session(&session, options))
        return EXIT_FAILURE;
    take_part(&session, &plan, &game);
    return finish_session(&session);
}

static int turn_away(const Error *error) {
    door_leave(error->message);
    return report_failure(error);
}

static int serve_reader(const VisitorWish *wish) {
    Error error;
    if (!confine_reader(&error) || !fetch_print(wish, &error))
        return turn_away(&error);
    door_leave("done");
    return EXIT_SUCCESS;
}

// A visitor is a guest under the nickname, once there is one.
int command_visit(const Options *options) {
    const VisitorWish wish = visitor_wish(getenv("SSH_ORIGINAL_COMMAND"));
    const SharedPlan plan = {.code = wish.code.text[0] ? wish.code.text : NULL,
                             .watches = wish.kind == WISH_WATCH};
    Visitor visitor;
    Registrar registrar;
    Session session;
    LobbyState game;
    Error error;
    if (!door_admit_visitor(&visitor, &wish, &error))
        return report_failure(&error);
    if (wish_is_to_read(&wish))
        return serve_reader(&wish);
    Options as_guest = *options;
    const bool is_new = !visitor.nickname[0];
    as_guest.guest = is_new ? "visitor" : visitor.nickname;
    const Player player = options_player(&as_guest);
    if ((is_new && !registrar_start(&registrar, &visitor, &error)) ||
        !confine_player(options, is_new ? &visitor.newcomer : &player, &error))
        return turn_away(&error);
    if (wish.kind != WISH_MENU && !find_game(&game, &plan, &player, &error))
        return turn_away(&error);
    if (!(is_new ? launch_nameless_session : launch_session)(&session, &as_guest))
        return EXIT_FAILURE;
    if (is_new && !screen_nickname(&session, &visitor, &registrar))
        return finish_session(&session);
    if (is_new)
        door_note_name(visitor.nickname);
    session.may_ask_glyphs &= wish.kind == WISH_MENU;
    if (wish.kind == WISH_MENU)
        screen_title(&session);
    else
        take_part(&session, &plan, &game);
    return finish_session(&session);
}
