// A shared game, from the waiting room to the rematch. The clock decides which of them it is, so
// they are one screen.
#include "ui/screens/game_over.h"
#include "ui/together/together.h"

// The screen's own state. The rest is the Connection's.
typedef struct {
    Connection connection;
    LastScreen last;
    Micros last_made_for; // the Connection's ended_at, once `last` has been made
} Shared;

static const LobbyState *lobby_of(const Shared *shared) {
    return client_lobby(shared->connection.client);
}

static bool is_over(const Shared *shared) {
    return shared->connection.ended_at != NEVER;
}

static bool is_waiting(const Shared *shared) {
    return lobby_of(shared)->state == GAME_WAITING;
}

static Pace pace_of(const Shared *shared) {
    const Connection *connection = &shared->connection;
    const bool stands_still = is_waiting(shared) || is_over(shared) || lobby_of(shared)->paused_by;
    return connection_has_seat(connection) && !connection->plan.has_bot && !stands_still
               ? PACE_SHARED
               : PACE_FOLLOWED;
}

static void note_ending(Shared *shared) {
    const Connection *connection = &shared->connection;
    if (is_over(shared) && shared->last_made_for != connection->ended_at)
        shared->last = last_screen_of(connection->session, &connection->match);
    shared->last_made_for = connection->ended_at;
}

static void draw(const Shared *shared) {
    const Connection *connection = &shared->connection;
    Session *session = connection->session;
    const int64_t backlog = client_backlog(connection->client);
    Words words;
    Menu menu;
    if (connection->late_ticks > 0) {
        screen_draw_progress(
            session, backlog < connection->late_ticks ? connection->late_ticks - backlog : 0,
            connection->late_ticks);
    } else if (is_waiting(shared)) {
        menu = waiting_room_menu(connection, &words);
        dialog_draw(session, &connection->match, &menu);
    } else if (is_over(shared) && !session->is_bare) {
        menu = rematch_menu(connection, &shared->last.menu, &words);
        last_screen_draw(session, &shared->last, &connection->match, &menu);
    } else if (lobby_of(shared)->paused_by) {
        menu = paused_menu(connection, &words);
        dialog_draw(session, &connection->match, &menu);
    } else {
        screen_draw(session, &connection->match);
    }
}

static void turn_weapon(const Connection *connection, Pick pick) {
    const int count = connection->match.recording.rules->weapon_count,
              seat = client_seat(connection->client);
    if (count > 0 && seat >= 0 && (pick == PICK_LESS || pick == PICK_MORE))
        client_choose_weapon(
            connection->client,
            dialog_turn(client_lobby(connection->client)->seats[seat].weapon, count, pick));
}

// Before the game and after it, Enter asks for the next one to start.
static Next take_key_between_games(Shared *shared, Key key) {
    const Connection *connection = &shared->connection;
    const Pick pick = is_waiting(shared)
                          ? dialog_key(connection->session, &(Menu){.chosen = MENU_NO_ROW}, key)
                          : last_screen_key(connection->session, &shared->last, key);
    if (pick == PICK_CHOOSE)
        (is_waiting(shared) ? client_start : client_rematch)(connection->client);
    turn_weapon(connection, pick);
    return pick == PICK_BACK ? NEXT_TITLE : pick == PICK_LEAVE ? NEXT_LEAVE : NEXT_RESUME;
}

static Next take_watchers_key(Connection *connection, Key key) {
    Match *match = &connection->match;
    const int seats = setup_seats(&match->game.setup);
    const Pick pick = key.code == CODE_TAB && key.motion == MOTION_PRESS
                          ? PICK_MORE
                          : dialog_key(connection->session, &(Menu){.chosen = MENU_NO_ROW}, key);
    if (pick == PICK_LESS || pick == PICK_MORE)
        match_view_from(match, dialog_turn(match->plan.viewer, seats, pick));
    return pick == PICK_BACK ? NEXT_TITLE : NEXT_RESUME;
}

static Next open_menu(Connection *connection, bool is_help) {
    Next next = NEXT_RESUME;
    connection->is_in_menu = true;
    if (is_help)
        screen_help(connection->session, &connection->match);
    else
        next = screen_pause(connection->session, &connection->match, NULL);
    connection->is_in_menu = false;
    return next;
}

static Next take_players_key(Connection *connection, Key key) {
    const bool is_press = key.motion == MOTION_PRESS;
    const bool is_pause = dialog_is_command(connection->session, key, 'p');
    const bool is_paused = client_lobby(connection->client)->paused_by;
    connection->is_distracted &= !is_press;
    if (is_paused && (is_pause || (is_press && key.code == CODE_ENTER)))
        client_pause(connection->client, false);
    else if (is_paused && dialog_is_command(connection->session, key, 'q'))
        session_quit(connection->session);
    else if (is_pause || (is_press && key.code == CODE_ESCAPE))
        return open_menu(connection, false);
    else if (dialog_is_command(connection->session, key, '?'))
        return open_menu(connection, true);
    else {
        connection_prepare(
            connection); // which lets go of every key if the player has just come back
        connection_take_key(connection, key);
    }
    return NEXT_RESUME;
}

// A test may type ahead of the start, and its keys are then already for the fight.
static bool is_between_games(const Shared *shared, Key key) {
    const bool is_typed_ahead =
        shared->connection.session->is_bare && key.code != CODE_ENTER && key.code != CODE_ESCAPE;
    return (is_waiting(shared) || is_over(shared)) && !is_typed_ahead;
}

static Next take_key(Shared *shared, Key key) {
    Connection *connection = &shared->connection;
    if (is_between_games(shared, key)) {
        connection->is_distracted &= key.motion != MOTION_PRESS;
        return take_key_between_games(shared, key);
    }
    return connection_has_seat(connection) ? take_players_key(connection, key)
                                           : take_watchers_key(connection, key);
}

static Next take_event(Shared *shared, LoopEvent event) {
    Connection *connection = &shared->connection;
    if (event.kind == LOOP_LEAVE)
        return NEXT_LEAVE;
    if (!connection->has_match)
        return NEXT_RESUME;
    note_ending(shared);
    if (lobby_of(shared)->paused_by) // Releases go unseen in a pause.
        connection->controls.hold = (Hold){0};
    if (event.kind == LOOP_KEY)
        return take_key(shared, event.key);
    if (event.kind == LOOP_DRAW)
        draw(shared);
    else if (event.kind == LOOP_TICK)
        connection_step(connection);
    else if (event.kind == LOOP_BREAK)
        connection->is_distracted = true;
    return NEXT_RESUME;
}

// The last screen stays when the host has gone, unless this terminal was sent away.
static bool has_lost_game(const Shared *shared) {
    const Connection *connection = &shared->connection;
    return connection->is_closed && (!is_over(shared) || connection_has_seat(connection));
}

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
    Shared shared = {.last_made_for = NEVER};
    connection_begin(&shared.connection, session, client, plan);
    Next next = NEXT_RESUME;
    while (next == NEXT_RESUME) {
        if (session->exits_at_end && is_over(&shared))
            screen_leave_on(session, &shared.connection.match);
        if (has_lost_game(&shared) && !session->loop.leaving)
            break;
        next = take_event(&shared, session_turn(session, pace_of(&shared)));
    }
    if (next == NEXT_RESUME)
        part(session, client_farewell(client), client_has_failed(client));
    // A player who was cut off or interrupted may come back, but one who chose to go will not.
    if (next == NEXT_TITLE || (next == NEXT_LEAVE && session->has_quit))
        client_resign(client);
    connection_end(&shared.connection);
    return session->loop.leaving ? NEXT_LEAVE : NEXT_TITLE;
}
