#include "ui/together/party.h"

#include "base/text.h"
#include "ui/together/together.h"

// Catching up stops after so long, to let keys and frames through.
static const Micros slice = 30 * MILLISECOND;

// Fewer ticks than this are caught up with in plain sight.
enum { LATE_TICKS = 2 * TICKS_PER_SECOND };

bool party_has_seat(const Party *party) {
    return client_seat(party->client) >= 0;
}

bool party_has_company(const Party *party) {
    const Roster *roster = client_roster(party->client);
    for (int seat = 0; seat < roster->seat_count; seat++)
        if (seat != client_seat(party->client) && roster->seats[seat].state == SEAT_PRESENT)
            return true;
    return false;
}

void party_begin(Party *party, Session *session, Client *client, const SharedPlan *plan) {
    *party = (Party){.session = session, .client = client, .plan = *plan, .ended_at = NEVER};
    session->party = party;
    party_pump(party);
}

static void stop_saving(Party *party) {
    if (party->is_saving)
        autosave_end(&party->session->autosave, &party->match);
    party->is_saving = party->keeps_run = false;
}

void party_end(Party *party) {
    stop_saving(party);
    party->session->party = NULL;
    client_close(party->client);
    match_close(&party->match);
}

// A button that two ticks running would have is held. The rest are taps, which are sent only once.
static void send_buttons(Party *party) {
    if (session_is_stepped(party->session))
        return;
    Controls ahead = party->controls;
    const Buttons next = screen_take_buttons(party->session, &party->match, &ahead);
    const Buttons held = next & controls_take(&ahead);
    const Buttons taps = next & ~held & ~party->taps_sent;
    party->taps_sent |= taps;
    client_press(party->client, held, taps);
}

void party_take_key(Party *party, Key key) {
    if (party->plan.has_bot)
        return;
    controls_choose(&party->controls, session_is_steering(party->session));
    controls_key(&party->controls, &party->session->settings.bindings, key);
    send_buttons(party);
}

void party_step(Party *party) {
    client_step(party->client,
                screen_take_buttons(party->session, &party->match, &party->controls));
}

// Only the first game is written to the file that was named, as in a lone session.
static void take_new_game(Party *party) {
    Match *match = &party->match;
    const int eyes = match->plan.viewer;
    Error error;
    if (party->has_match && match_is_over(match))
        party->plan.record = NULL;
    stop_saving(party);
    match_close(match);
    *match = (Match){.plan = {.record = party->plan.record}};
    party->has_match = client_load(party->client, &match->recording, &match->game, &error);
    if (!party->has_match) {
        loop_fail(&party->session->loop, &error);
        return;
    }
    match->plan.setup = match->game.setup;
    match_view_from(match, party_has_seat(party) ? client_seat(party->client)
                                                 : eyes % setup_seats(&match->game.setup));
    const int64_t backlog = client_backlog(party->client);
    party->arrival = match->game.ticks + backlog;
    party->late_ticks = backlog > LATE_TICKS ? backlog : 0;
    party->ended_at = match_is_over(match) ? 0 : NEVER;
    party->has_resigned = false;
    if (!session_is_stepped(party->session)) // A test may have typed ahead of the start.
        controls_let_go(&party->controls);
}

// A game that never starts leaves no run behind, so saving begins with the first tick. The run's
// file is left alone until the game has caught up, since until then the file may have more.
static void save_tick(Party *party) {
    Autosave *autosave = &party->session->autosave;
    if (!party->is_saving)
        autosave_watch(autosave, &party->match);
    party->is_saving = true;
    if (!party->keeps_run && party_has_seat(party) && party->match.game.ticks >= party->arrival) {
        autosave_join(autosave, &party->match);
        party->keeps_run = true;
    }
    autosave_tick(autosave, &party->match);
}

static void take_tick(Party *party) {
    Match *match = &party->match;
    scene_advance(&match->scene, &match->game.world);
    save_tick(party);
    if (match_is_over(match)) {
        stop_saving(party);
        party->ended_at = clock_now();
    }
    if (party_has_seat(party) && !session_is_stepped(party->session)) {
        screen_take_buttons(party->session, match, &party->controls);
        party->taps_sent = 0;
        send_buttons(party);
    }
}

// A pause may last for ever, so the run is saved to the tick.
static void take_roster(Party *party) {
    if (party->is_saving && client_roster(party->client)->paused_by)
        autosave_flush(&party->session->autosave, &party->match);
}

void party_pump(Party *party) {
    Loop *loop = &party->session->loop;
    const Micros deadline = clock_now() + slice;
    bool has_ticked = false, has_news = false;
    client_pump(party->client);
    party->is_behind = false;
    for (ClientEvent event; !party->is_behind && !loop->leaving &&
                            (event = client_next(party->client)) != CLIENT_IDLE;) {
        if (event == CLIENT_TICK)
            take_tick(party);
        else if (event == CLIENT_NEW_GAME)
            take_new_game(party);
        else if (event == CLIENT_ROSTER)
            take_roster(party);
        party->is_closed |= event == CLIENT_CLOSED;
        party->is_behind = clock_now() >= deadline;
        has_ticked |= event == CLIENT_TICK;
        has_news = true;
    }
    if (client_backlog(party->client) == 0)
        party->late_ticks = 0;
    if (has_ticked)
        loop_count_tick(loop);
    if (has_news)
        loop_redraw_at(loop, 0);
}

static bool cannot_play(const Party *party) {
    const Terminal *terminal = &party->session->terminal;
    return party->is_in_menu || party->is_distracted || party->has_resigned ||
           party->late_ticks > 0 || !terminal_fits_game(terminal) ||
           link_is_stalled(terminal_link(terminal), clock_now());
}

void party_prepare(Party *party) {
    Loop *loop = &party->session->loop;
    const bool is_away = party_has_seat(party) && !party->plan.has_bot && cannot_play(party);
    if (is_away != party->is_away) {
        party->is_away = is_away;
        controls_let_go(&party->controls);
        send_buttons(party);
        client_set_away(party->client, is_away);
        if (party->is_saving)
            autosave_flush(&party->session->autosave, &party->match);
        loop_redraw_at(loop, 0);
    }
    client_refuse_watchers(party->client, !party->session->settings.watchable);
    loop->wake_fd = client_fd(party->client);
    loop->wake_at = party->is_behind ? 0 : client_deadline(party->client);
}

void party_label(Party *party, Look *look) {
    const Roster *roster = client_roster(party->client);
    party->message = party_message(party);
    if (party->message.text[0] && !look->message)
        look->message = party->message.text;
    look->watchers = roster->watchers;
    look->watching = !party_has_seat(party);
    for (int i = 0; i < roster->seat_count && !roster->is_lone; i++) {
        const RosterSeat *seat = &roster->seats[i];
        SeatLabel *label = &look->seats[i];
        *label = (SeatLabel){.bot = seat->bot_steers,
                             .away = seat->state == SEAT_AWAY || seat->state == SEAT_GONE};
        text_copy_printable(label->name, sizeof label->name, seat->name);
    }
}
