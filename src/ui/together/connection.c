#include "ui/together/connection.h"

// Catching up stops after so long, to let keys and frames through.
static const Micros slice = 30 * MILLISECOND;

// Fewer ticks than this are caught up with in plain sight.
enum { LATE_TICKS = 2 * TICKS_PER_SECOND };

const LobbyState *connection_lobby(const Connection *connection) {
    return client_lobby(connection->fight.client);
}

bool connection_has_seat(const Connection *connection) {
    return client_seat(connection->fight.client) >= 0;
}

int connection_seconds_to_rematch(const Connection *connection) {
    const LobbyState *lobby = connection_lobby(connection);
    return lobby->state == GAME_OVER && connection_has_seat(connection)
               ? lobby->seats[client_seat(connection->fight.client)].seconds_left
               : 0;
}

static void stop_saving(Connection *connection) {
    if (connection->is_saving)
        autosave_end(&connection->fight.session->autosave, &connection->match);
    connection->is_saving = connection->keeps_run = false;
}

void connection_end(Connection *connection) {
    stop_saving(connection);
    client_close(connection->fight.client);
    match_close(&connection->match);
}

// Under a test, the buttons go with each step.
static bool sends_buttons(const Connection *connection) {
    return connection_has_seat(connection) && !connection->plan.has_bot &&
           !session_is_stepped(connection->fight.session);
}

// A button that two ticks running would have is held. The rest are taps, which are sent only once.
static void send_buttons(Connection *connection) {
    const Fight *fight = &connection->fight;
    Controls ahead = fight->controls;
    const Buttons next = screen_take_buttons(fight->session, fight->match, &ahead);
    const Buttons held = next & controls_take(&ahead);
    const Buttons taps = next & ~held & ~connection->taps_sent;
    connection->taps_sent |= taps;
    client_press(fight->client, held, taps);
}

// Only the first game is written to the file that was named, as in a lone session.
static void take_new_game(Connection *connection) {
    Fight *fight = &connection->fight;
    Match *match = fight->match;
    const int eyes = match->plan.viewer;
    Error error;
    if (match_is_over(match))
        connection->plan.record = NULL;
    stop_saving(connection);
    match_close(match);
    if (!client_load(fight->client, match, &error)) {
        loop_fail(&fight->session->loop, &error);
        return;
    }
    match->plan.record = connection->plan.record;
    screen_view_from(fight->session, match,
                     connection_has_seat(connection) ? client_seat(fight->client)
                                                     : eyes % setup_seats(&match->game.setup));
    voice_begin(&fight->voice, fight->session, match, true,
                connection_has_seat(connection) && !connection->plan.has_bot);
    const int64_t backlog = client_backlog(fight->client);
    connection->arrival = match->game.ticks + backlog;
    connection->late_ticks = backlog > LATE_TICKS ? backlog : 0;
    fight->has_resigned = fight->has_last_screen = false;
    if (!session_is_stepped(fight->session)) // A test may have typed ahead of the start.
        controls_let_go(&fight->controls);
}

// A game that never starts leaves no run behind, so saving begins with the first tick. The run's
// file is left alone until the game has caught up, since until then the file may have more.
static void save_tick(Connection *connection) {
    Autosave *autosave = &connection->fight.session->autosave;
    Match *match = &connection->match;
    if (!connection->is_saving)
        autosave_watch(autosave, match);
    connection->is_saving = true;
    if (!connection->keeps_run && connection_has_seat(connection) &&
        match->game.ticks >= connection->arrival) {
        autosave_join(autosave, match);
        connection->keeps_run = true;
    }
    autosave_tick(autosave, match);
    if (match_is_over(match))
        stop_saving(connection);
}

static void take_tick(Connection *connection) {
    Fight *fight = &connection->fight;
    scene_advance(&fight->session->scene, &fight->match->game.world);
    if (client_backlog(fight->client) < CUE_INTERVAL)
        screen_advance_cue(fight->session, fight->match);
    save_tick(connection);
    // Whoever comes to a game that is over would otherwise hear one more part of the story.
    if (match_is_over(fight->match) && connection->late_ticks > 0 &&
        fight->match->game.ticks <= connection->arrival)
        voice_silence(&fight->voice);
    if (sends_buttons(connection)) {
        screen_take_buttons(fight->session, fight->match, &fight->controls);
        connection->taps_sent = 0;
    }
}

// A pause may last for ever, so the run is saved to the tick.
static void take_lobby(Connection *connection) {
    if (connection_lobby(connection)->paused_by)
        autosave_flush(&connection->fight.session->autosave, &connection->match);
}

// It stays for a watcher whose host has gone, and for a player who was still reading when the
// rematch began.
static bool keeps_last_screen(const Connection *connection) {
    return match_is_over(connection->fight.match) &&
           (!connection_has_seat(connection) || connection_seconds_to_rematch(connection) > 0);
}

void connection_pump(Fight *fight) {
    Connection *connection = (Connection *)fight;
    Loop *loop = &fight->session->loop;
    const Micros deadline = clock_now() + slice;
    bool has_ticked = false, has_news = false;
    client_pump(fight->client);
    connection->is_behind = false;
    for (ClientEvent event; !connection->is_behind && !loop->leaving &&
                            (event = client_next(fight->client)) != CLIENT_IDLE;) {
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
    fight->is_lost = connection->is_closed && !keeps_last_screen(connection);
    if (client_backlog(fight->client) == 0)
        connection->late_ticks = 0;
    if (has_ticked)
        loop_count_tick(loop);
    if (has_news)
        loop_redraw_at(loop, 0);
}

static bool cannot_play(const Connection *connection) {
    const Fight *fight = &connection->fight;
    const Terminal *terminal = &fight->session->terminal;
    return fight->is_in_menu || fight->has_resigned || fight->is_distracted ||
           connection->late_ticks > 0 || !terminal_fits_game(terminal) ||
           link_is_stalled(terminal_link(terminal), clock_now());
}

// It follows each key and each tick, so a key goes to the clock without waiting for the next tick.
void connection_prepare(Fight *fight) {
    Connection *connection = (Connection *)fight;
    Loop *loop = &fight->session->loop;
    const bool is_away =
        connection_has_seat(connection) && !connection->plan.has_bot && cannot_play(connection);
    if (is_away != connection->is_away) {
        connection->is_away = is_away;
        controls_let_go(&fight->controls);
        client_set_away(fight->client, is_away);
        autosave_flush(&fight->session->autosave, fight->match);
        loop_redraw_at(loop, 0);
    }
    // In a pause, releases go unseen and the wheel may come as arrow keys.
    if (connection_lobby(connection)->paused_by)
        controls_let_go(&fight->controls);
    if (sends_buttons(connection) && !loop->leaving)
        send_buttons(connection);
    client_refuse_watchers(fight->client, !fight->session->settings.watchable);
    loop->wake_fd = client_fd(fight->client);
    loop->wake_at = connection->is_behind ? 0 : client_deadline(fight->client);
}
