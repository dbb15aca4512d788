// A shared game, from the waiting room to the rematch. The clock decides which of them it is, so
// they are one screen.
#include "ui/screens/game_over.h"
#include "ui/together/together.h"

// The screen's own state. The rest is the Party's.
typedef struct {
    Party party;
    LastScreen last;
    Micros last_made_for; // the Party's ended_at, once `last` has been made
} Shared;

static const Roster *roster_of(const Shared *shared) {
    return client_roster(shared->party.client);
}

static bool is_over(const Shared *shared) {
    return shared->party.ended_at != NEVER;
}

static bool is_waiting(const Shared *shared) {
    return roster_of(shared)->state == GAME_WAITING;
}

static Pace pace_of(const Shared *shared) {
    const Party *party = &shared->party;
    const bool stands_still = is_waiting(shared) || is_over(shared) || roster_of(shared)->paused_by;
    return party_has_seat(party) && !party->plan.has_bot && !stands_still ? PACE_SHARED
                                                                          : PACE_FOLLOWED;
}

static void note_ending(Shared *shared) {
    const Party *party = &shared->party;
    if (is_over(shared) && shared->last_made_for != party->ended_at)
        shared->last = last_screen_of(party->session, &party->match);
    shared->last_made_for = party->ended_at;
}

static void draw(const Shared *shared) {
    const Party *party = &shared->party;
    Session *session = party->session;
    const int64_t backlog = client_backlog(party->client);
    Words words;
    Menu menu;
    if (party->late_ticks > 0) {
        screen_draw_progress(session, backlog < party->late_ticks ? party->late_ticks - backlog : 0,
                             party->late_ticks);
    } else if (is_waiting(shared)) {
        menu = waiting_room_menu(party, &words);
        dialog_draw(session, &party->match, &menu);
    } else if (is_over(shared) && !session->is_bare) {
        menu = rematch_menu(party, &shared->last.menu, &words);
        last_screen_draw(session, &shared->last, &party->match, &menu);
    } else if (roster_of(shared)->paused_by) {
        menu = paused_menu(party, &words);
        dialog_draw(session, &party->match, &menu);
    } else {
        screen_draw(session, &party->match);
    }
}

static void turn_weapon(const Party *party, Pick pick) {
    const int count = party->match.recording.rules->weapon_count, seat = client_seat(party->client);
    if (count > 0 && seat >= 0 && (pick == PICK_LESS || pick == PICK_MORE))
        client_choose_weapon(
            party->client,
            dialog_turn(client_roster(party->client)->seats[seat].weapon, count, pick));
}

// Before the game and after it, Enter asks for the next one to start.
static Next take_key_between_games(Shared *shared, Key key) {
    const Party *party = &shared->party;
    const Pick pick = is_waiting(shared)
                          ? dialog_key(party->session, &(Menu){.chosen = MENU_NO_ROW}, key)
                          : last_screen_key(party->session, &shared->last, key);
    if (pick == PICK_CHOOSE)
        (is_waiting(shared) ? client_start : client_rematch)(party->client);
    turn_weapon(party, pick);
    return pick == PICK_BACK ? NEXT_TITLE : pick == PICK_LEAVE ? NEXT_LEAVE : NEXT_RESUME;
}

static Next take_watchers_key(Party *party, Key key) {
    Match *match = &party->match;
    const int seats = setup_seats(&match->game.setup);
    const Pick pick = key.code == CODE_TAB && key.motion == MOTION_PRESS
                          ? PICK_MORE
                          : dialog_key(party->session, &(Menu){.chosen = MENU_NO_ROW}, key);
    if (pick == PICK_LESS || pick == PICK_MORE)
        match_view_from(match, dialog_turn(match->plan.viewer, seats, pick));
    return pick == PICK_BACK ? NEXT_TITLE : NEXT_RESUME;
}

static Next open_menu(Party *party, bool is_help) {
    Next next = NEXT_RESUME;
    party->is_in_menu = true;
    if (is_help)
        screen_help(party->session, &party->match);
    else
        next = screen_pause(party->session, &party->match, NULL);
    party->is_in_menu = false;
    return next;
}

static Next take_players_key(Party *party, Key key) {
    const bool is_press = key.motion == MOTION_PRESS;
    const bool is_pause = dialog_is_command(party->session, key, 'p');
    const bool is_paused = client_roster(party->client)->paused_by;
    party->is_distracted &= !is_press;
    if (is_paused && (is_pause || (is_press && key.code == CODE_ENTER)))
        client_pause(party->client, false);
    else if (is_paused && dialog_is_command(party->session, key, 'q'))
        session_quit(party->session);
    else if (is_pause || (is_press && key.code == CODE_ESCAPE))
        return open_menu(party, false);
    else if (dialog_is_command(party->session, key, '?'))
        return open_menu(party, true);
    else {
        party_prepare(party); // which lets go of every key if the player has just come back
        party_take_key(party, key);
    }
    return NEXT_RESUME;
}

// A test may type ahead of the start, and its keys are then already for the fight.
static bool is_between_games(const Shared *shared, Key key) {
    const bool is_typed_ahead =
        shared->party.session->is_bare && key.code != CODE_ENTER && key.code != CODE_ESCAPE;
    return (is_waiting(shared) || is_over(shared)) && !is_typed_ahead;
}

static Next take_key(Shared *shared, Key key) {
    Party *party = &shared->party;
    if (is_between_games(shared, key)) {
        party->is_distracted &= key.motion != MOTION_PRESS;
        return take_key_between_games(shared, key);
    }
    return party_has_seat(party) ? take_players_key(party, key) : take_watchers_key(party, key);
}

static Next take_cue(Shared *shared, Cue cue) {
    Party *party = &shared->party;
    if (cue.kind == CUE_LEAVE)
        return NEXT_LEAVE;
    if (!party->has_match)
        return NEXT_RESUME;
    note_ending(shared);
    if (roster_of(shared)->paused_by) // Releases go unseen in a pause.
        party->controls.hold = (Hold){0};
    if (cue.kind == CUE_KEY)
        return take_key(shared, cue.key);
    if (cue.kind == CUE_DRAW)
        draw(shared);
    else if (cue.kind == CUE_TICK)
        party_step(party);
    else if (cue.kind == CUE_BREAK)
        party->is_distracted = true;
    return NEXT_RESUME;
}

// The last screen stays when the host has gone, unless this terminal was sent away.
static bool has_lost_game(const Shared *shared) {
    const Party *party = &shared->party;
    return party->is_closed && (!is_over(shared) || party_has_seat(party));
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
    party_begin(&shared.party, session, client, plan);
    Next next = NEXT_RESUME;
    while (next == NEXT_RESUME) {
        if (session->exits_at_end && is_over(&shared))
            screen_leave_on(session, &shared.party.match);
        if (has_lost_game(&shared) && !session->loop.leaving)
            break;
        next = take_cue(&shared, session_turn(session, pace_of(&shared)));
    }
    if (next == NEXT_RESUME)
        part(session, client_farewell(client), client_has_failed(client));
    // A player who was cut off or interrupted may come back, but one who chose to go will not.
    if (next == NEXT_TITLE || (next == NEXT_LEAVE && session->has_quit))
        client_resign(client);
    party_end(&shared.party);
    return session->loop.leaving ? NEXT_LEAVE : NEXT_TITLE;
}
