// A shared game as the source of a fight's ticks, from the waiting room to the rematch. Its clock
// decides which of them it is.
#include "ui/screens/seek.h"
#include "ui/together/together.h"
#include "ui/unlocked.h"

static bool is_waiting(const Fight *fight) {
    return client_lobby(fight->client)->state == GAME_WAITING;
}

static bool is_paused(const Fight *fight) {
    return client_lobby(fight->client)->paused_by;
}

static Pace pace(const Fight *fight) {
    const Connection *connection = (const Connection *)fight;
    const bool stands_still = is_waiting(fight) || match_is_over(fight->match) || is_paused(fight);
    return connection_has_seat(connection) && !connection->plan.has_bot && !stands_still
               ? PACE_SHARED
               : PACE_FOLLOWED;
}

static void draw(const Fight *fight) {
    const Connection *connection = (const Connection *)fight;
    const int64_t late = connection->late_ticks, backlog = client_backlog(fight->client);
    Words words;
    if (late > 0) {
        screen_draw_progress(fight->session, backlog < late ? late - backlog : 0, late);
    } else if (is_waiting(fight) || is_paused(fight)) {
        const Menu menu = (is_waiting(fight) ? waiting_room_menu : paused_menu)(connection, &words);
        dialog_draw(fight->session, fight->match, &menu);
    } else {
        screen_draw(fight->session, fight->match);
    }
}

static void turn_weapon(const Fight *fight, int seat, Pick pick) {
    const Match *match = fight->match;
    const Unlocked unlocked = unlocked_in(&fight->session->autosave.profile, match->recording.rules,
                                          match_plan_is_modded(&match->plan));
    const int held = client_lobby(fight->client)->seats[seat].weapon;
    if (unlocked.weapon_count > 0)
        client_choose_weapon(fight->client,
                             unlocked_weapon_after(&unlocked, held, pick == PICK_LESS ? -1 : 1));
}

// Before the game and after it, Enter asks for the next one to start.
static Next take_pick(Fight *fight, Pick pick) {
    const int seat = client_seat(fight->client);
    if (((const Connection *)fight)->is_closed)
        return pick == PICK_BACK ? NEXT_TITLE : NEXT_RESUME;
    if (pick == PICK_CHOOSE && !seat_is_reserved(&client_lobby(fight->client)->seats[1]))
        (is_waiting(fight) ? client_start : client_rematch)(fight->client);
    else if (pick == PICK_ERASE)
        screen_remove(fight->session, fight->match);
    else if (seat >= 0 && (pick == PICK_LESS || pick == PICK_MORE))
        turn_weapon(fight, seat, pick);
    return pick == PICK_BACK ? NEXT_TITLE : NEXT_RESUME;
}

static Pick pick_of(const Fight *fight, Key key) {
    return dialog_key(fight->session, &(Menu){.chosen = MENU_NO_ROW}, key);
}

static Next take_watchers_key(Fight *fight, Key key) {
    Match *match = fight->match;
    const Pick pick =
        (key.code == CODE_TAB || key.code == CODE_MOUSE_LEFT) && key.motion == MOTION_PRESS
            ? PICK_MORE
            : pick_of(fight, key);
    if (pick == PICK_LESS || pick == PICK_MORE)
        screen_view_from(fight->session, match,
                         dialog_turn(match->plan.viewer, setup_seats(&match->game.setup), pick));
    return pick == PICK_BACK ? NEXT_TITLE : NEXT_RESUME;
}

static bool take_key(Fight *fight, Key key, Next *next) {
    Session *session = fight->session;
    // A test may type ahead of the start, and its keys are then already for the fight.
    const bool is_typed_ahead =
        session->is_bare && key.code != CODE_ENTER && key.code != CODE_ESCAPE;
    const bool lifts_pause = dialog_is_command(session, key, 'p') ||
                             (key.motion == MOTION_PRESS && key.code == CODE_ENTER);
    connection_prepare(fight); // which lets go of every key if the player has just come back
    if ((is_waiting(fight) || match_is_over(fight->match)) && !is_typed_ahead)
        *next = take_pick(fight, pick_of(fight, key));
    else if (client_seat(fight->client) < 0)
        *next = take_watchers_key(fight, key);
    else if (is_paused(fight) && lifts_pause)
        client_pause(fight->client, false);
    else if (is_paused(fight) && dialog_is_command(session, key, 'q'))
        session_quit(session);
    else
        return false;
    return true;
}

// Only a test's "." makes a tick here.
static Next take_tick(Fight *fight) {
    client_step(fight->client, screen_take_buttons(fight->session, fight->match, &fight->controls));
    return NEXT_RESUME;
}

static Next take_break(Fight *fight, const char *reason) {
    (void)reason;
    fight->is_distracted = true;
    return NEXT_RESUME;
}

static const FightSource source = {.prepare = connection_prepare,
                                   .wake = connection_pump,
                                   .label = label_shared_game,
                                   .pace = pace,
                                   .take_key = take_key,
                                   .take_tick = take_tick,
                                   .take_break = take_break,
                                   .draw = draw,
                                   .offer_again = offer_rematch,
                                   .take_pick = take_pick};

// A game that a command named ends the program, and so does one behind a dead link, whose player
// has come back by another.
static void part(Session *session, const Error *farewell, bool is_failure) {
    if (session->demo && !link_is_stalled(terminal_link(&session->terminal), clock_now())) {
        session->parting = *farewell;
        return;
    }
    session->loop.exit = (Exit){.failed = is_failure, .farewell = *farewell};
    loop_quit(&session->loop);
}

Next screen_shared(Session *session, Client *client, const SharedPlan *plan) {
    Connection connection = {.fight = {&source, session, &connection.match, .client = client},
                             .plan = *plan};
    session->fight = &connection.fight;
    connection_pump(&connection.fight);
    const Next next = screen_fight(&connection.fight);
    if (next == NEXT_RESUME)
        part(session, client_farewell(client), client_has_failed(client));
    // The seat is kept for a player who was cut off or interrupted, but not for one who chose to
    // go.
    if (next == NEXT_TITLE ||
        (next == NEXT_LEAVE && (session->has_quit || session->loop.is_called_away)))
        client_quit(client);
    session->fight = NULL;
    connection_end(&connection);
    return back_to_title(session);
}
