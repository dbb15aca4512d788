#include "ui/together/connection.h"

#include "base/text.h"
#include "ui/together/together.h"

// Catching up stops after so long, to let keys and frames through.
static const Micros slice = 30 * MILLISECOND;

// Fewer ticks than this are caught up with in plain sight.
enum { LATE_TICKS = 2 * TICKS_PER_SECOND };

bool connection_has_seat(const Connection *connection) {
    return client_seat(connection->client) >= 0;
}

bool connection_has_company(const Connection *connection) {
    const LobbyState *lobby = client_lobby(connection->client);
    for (int seat = 0; seat < lobby->seat_count; seat++)
        if (seat != client_seat(connection->client) && lobby->seats[seat].state == SEAT_PRESENT)
            return true;
    return false;
}

void connection_begin(Connection *connection, Session *session, Client *client,
                      const SharedPlan *plan) {
    *connection =
        (Connection){.session = session, .client = client, .plan = *plan, .ended_at = NEVER};
    session->connection = connection;
    connection_pump(connection);
}

static void stop_saving(Connection *connection) {
    if (connection->is_saving)
        autosave_end(&connection->session->autosave, &connection->match);
    connection->is_saving = connection->keeps_run = false;
}

void connection_end(Connection *connection) {
    stop_saving(connection);
    connection->session->connection = NULL;
    client_close(connection->client);
    match_close(&connection->match);
}

// A button that two ticks running would have is held. The rest are taps, which are sent only once.
static void send_buttons(Connection *connection) {
    if (session_is_stepped(connection->session))
        return;
    Controls ahead = connection->controls;
    const Buttons next = screen_take_buttons(connection->session, &connection->match, &ahead);
    const Buttons held = next & controls_take(&ahead);
    const Buttons taps = next & ~held & ~connection->taps_sent;
    connection->taps_sent |= taps;
    client_press(connection->client, held, taps);
}

void connection_take_key(Connection *connection, Key key) {
    if (connection->plan.has_bot)
        return;
    controls_choose(&connection->controls, session_is_steering(connection->session));
    controls_key(&connection->controls, &connection->session->settings.bindings, key);
    send_buttons(connection);
}

void connection_step(Connection *connection) {
    client_step(connection->client, screen_take_buttons(connection->session, &connection->match,
                                                        &connection->controls));
}

// Only the first game is written to the file that was named, as in a lone session.
static void take_new_game(Connection *connection) {
    Match *match = &connection->match;
    const int eyes = match->plan.viewer;
    Error error;
    if (connection->has_match && match_is_over(match))
        connection->plan.record = NULL;
    stop_saving(connection);
    match_close(match);
    *match = (Match){.plan = {.record = connection->plan.record}};
    connection->has_match =
        client_load(connection->client, &match->recording, &match->game, &error);
    if (!connection->has_match) {
        loop_fail(&connection->session->loop, &error);
        return;
    }
    match->plan.setup = match->game.setup;
    match_view_from(match, connection_has_seat(connection)
                               ? client_seat(connection->client)
                               : eyes % setup_seats(&match->game.setup));
    const int64_t backlog = client_backlog(connection->client);
    connection->arrival = match->game.ticks + backlog;
    connection->late_ticks = backlog > LATE_TICKS ? backlog : 0;
    connection->ended_at = match_is_over(match) ? 0 : NEVER;
    connection->has_resigned = false;
    if (!session_is_stepped(connection->session)) // A test may have typed ahead of the start.
        controls_let_go(&connection->controls);
}

// A game that never starts leaves no run behind, so saving begins with the first tick. The run's
// file is left alone until the game has caught up, since until then the file may have more.
static void save_tick(Connection *connection) {
    Autosave *autosave = &connection->session->autosave;
    if (!connection->is_saving)
        autosave_watch(autosave, &connection->match);
    connection->is_saving = true;
    if (!connection->keeps_run && connection_has_seat(connection) &&
        connection->match.game.ticks >= connection->arrival) {
        autosave_join(autosave, &connection->match);
        connection->keeps_run = true;
    }
    autosave_tick(autosave, &connection->match);
}

static void take_tick(Connection *connection) {
    Match *match = &connection->match;
    scene_advance(&match->scene, &match->game.world);
    save_tick(connection);
    if (match_is_over(match)) {
        stop_saving(connection);
        connection->ended_at = clock_now();
    }
    if (connection_has_seat(connection) && !session_is_stepped(connection->session)) {
        screen_take_buttons(connection->session, match, &connection->controls);
        connection->taps_sent = 0;
        send_buttons(connection);
    }
}

// A pause may last for ever, so the run is saved to the tick.
static void take_lobby(Connection *connection) {
    if (connection->is_saving && client_lobby(connection->client)->paused_by)
        autosave_flush(&connection->session->autosave, &connection->match);
}

void connection_pump(Connection *connection) {
    Loop *loop = &connection->session->loop;
    const Micros deadline = clock_now() + slice;
    bool has_ticked = false, has_news = false;
    client_pump(connection->client);
    connection->is_behind = false;
    for (ClientEvent event; !connection->is_behind && !loop->leaving &&
                            (event = client_next(connection->client)) != CLIENT_IDLE;) {
        if (event == CLIENT_TICK)
            take_tick(connection);
        else if (event == CLIENT_NEW_GAME)
            take_new_game(connection);
        else if (event == CLIENT_LOBBY)
            take_lobby(connection);
        connection->is_closed |= event == CLIENT_CLOSED;
        connection->is_behind = clock_now() >= deadline;
        has_ticked |= event == CLIENT_TICK;
        has_news = true;
    }
    if (client_backlog(connection->client) == 0)
        connection->late_ticks = 0;
    if (has_ticked)
        loop_count_tick(loop);
    if (has_news)
        loop_redraw_at(loop, 0);
}

static bool cannot_play(const Connection *connection) {
    const Terminal *terminal = &connection->session->terminal;
    return connection->is_in_menu || connection->is_distracted || connection->has_resigned ||
           connection->late_ticks > 0 || !terminal_fits_game(terminal) ||
           link_is_stalled(terminal_link(terminal), clock_now());
}

void connection_prepare(Connection *connection) {
    Loop *loop = &connection->session->loop;
    const bool is_away =
        connection_has_seat(connection) && !connection->plan.has_bot && cannot_play(connection);
    if (is_away != connection->is_away) {
        connection->is_away = is_away;
        controls_let_go(&connection->controls);
        send_buttons(connection);
        client_set_away(connection->client, is_away);
        if (connection->is_saving)
            autosave_flush(&connection->session->autosave, &connection->match);
        loop_redraw_at(loop, 0);
    }
    client_refuse_watchers(connection->client, !connection->session->settings.watchable);
    loop->wake_fd = client_fd(connection->client);
    loop->wake_at = connection->is_behind ? 0 : client_deadline(connection->client);
}

void connection_label(Connection *connection, Look *look) {
    const LobbyState *lobby = client_lobby(connection->client);
    connection->message = connection_message(connection);
    if (connection->message.text[0] && !look->message)
        look->message = connection->message.text;
    look->watchers = lobby->watchers;
    look->watching = !connection_has_seat(connection);
    for (int i = 0; i < lobby->seat_count && !lobby->is_lone; i++) {
        const LobbySeat *seat = &lobby->seats[i];
        SeatLabel *label = &look->seats[i];
        *label = (SeatLabel){.bot = seat->bot_steers,
                             .away = seat->state == SEAT_AWAY || seat->state == SEAT_GONE};
        text_copy_printable(label->name, sizeof label->name, seat->name);
    }
}
