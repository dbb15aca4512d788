#include "input/controls.h"
#include "ui/dialog.h"
#include "ui/screens/screens.h"

// Hurt after so long with no key, the player has probably gone, or been cut off behind tmux.
static const Micros auto_pause_after = 3 * SECOND;

enum { BEATS = 3, BEAT_TICKS = 40 };

typedef struct {
    Session *session;
    Match *match;
    Controls controls;
    Micros heard_at; // when the player last showed a sign of life
    int count_in;    // ticks until a resumed game moves
} Fight;

static Pace pace_of(const Match *match) {
    return match_is_played(match) ? PACE_PLAYED : PACE_WATCHED;
}

// Others may watch while the setting allows it, and stay for the next game.
static void offer_to_watchers(Session *session, const Match *match) {
    Broadcast **broadcast = &session->network.broadcast;
    if (!session->settings.watchable) {
        broadcast_close(*broadcast);
        *broadcast = NULL;
    } else if (!*broadcast && session->autosave.keeps_runs && !session->loop.leaving) {
        *broadcast = broadcast_open(session->player.name, &match->recording, &match->game);
    }
}

static void tell_of_open_games(Session *session) {
    if (session_is_stepped(session) || !network_discover(&session->network, false))
        return;
    const LobbyState *game = network_news(&session->network);
    if (!game)
        return;
    Words notice;
    words_format(&notice, "%s opened a game: %s. Press %s to join.", words_for_players(game).text,
                 words_for_mode(game).text, terminal_pause_key(&session->terminal));
    loop_notify(&session->loop, notice.text);
}

// Releases go unseen in a menu, so hold lets go. Steer keeps its heading if the player asked.
static void come_back(Fight *fight, bool player_asked) {
    fight->controls.hold = (Hold){0};
    if (!player_asked || !fight->controls.steering)
        controls_let_go(&fight->controls);
    fight->heard_at = clock_now();
}

static Next pause_for(Fight *fight, const char *reason) {
    autosave_flush(&fight->session->autosave, fight->match);
    const Next next = screen_pause(fight->session, fight->match, reason);
    fight->count_in = fight->count_in > 0 ? BEATS * BEAT_TICKS : 0;
    offer_to_watchers(fight->session, fight->match);
    come_back(fight, !reason);
    return next;
}

static Next take_key(Fight *fight, Key key) {
    const Bindings *bindings = &fight->session->settings.bindings;
    const bool is_escape = key.motion == MOTION_PRESS && key.code == CODE_ESCAPE;
    fight->heard_at = clock_now();
    if (is_escape || dialog_is_command(fight->session, key, 'p'))
        return pause_for(fight, NULL);
    if (dialog_is_command(fight->session, key, '?')) {
        autosave_flush(&fight->session->autosave, fight->match);
        screen_help(fight->session, fight->match);
        come_back(fight, true);
    } else {
        controls_key(&fight->controls, bindings, key);
    }
    return NEXT_RESUME;
}

static bool player_seems_gone(const Fight *fight) {
    const Session *session = fight->session;
    return session->settings.auto_pause && pace_of(fight->match) == PACE_PLAYED &&
           !controls_held(&fight->controls) && clock_now() - fight->heard_at >= auto_pause_after;
}

// The last frame is drawn first, for whoever records the terminal.
static Next leave_at_end(const Fight *fight) {
    screen_leave_on(fight->session, fight->match);
    return NEXT_LEAVE;
}

static Next finish(Fight *fight) {
    autosave_end(&fight->session->autosave, fight->match);
    if (fight->session->exits_at_end)
        return leave_at_end(fight);
    return fight->session->is_bare ? NEXT_RESUME : screen_game_over(fight->session, fight->match);
}

// A direction that is pressed meanwhile holds. A swing is dropped.
static Next count_in(Fight *fight) {
    fight->count_in--;
    controls_take(&fight->controls);
    fight->heard_at = clock_now();
    return NEXT_RESUME;
}

static void draw(const Fight *fight) {
    Look look = screen_look(fight->session, fight->match);
    look.count_in = (fight->count_in + BEAT_TICKS - 1) / BEAT_TICKS;
    screen_draw_in(fight->session, fight->match, &look);
}

static int hero_health(const Match *match) {
    const World *world = &match->game.world;
    const Health *health = healths_find(&world->healths, world->seats.heroes[0]);
    return health ? health->now : 0;
}

static Next take_tick(Fight *fight) {
    Session *session = fight->session;
    Match *match = fight->match;
    const int health = hero_health(match);
    Error error;
    if (match_is_over(match))
        return NEXT_RESUME;
    if (!match_tick(match, screen_take_buttons(session, match, &fight->controls), &error)) {
        loop_fail(&session->loop, &error);
        return NEXT_LEAVE;
    }
    autosave_tick(&session->autosave, match);
    broadcast_tick(session->network.broadcast);
    tell_of_open_games(session);
    screen_linger(session, match);
    if (match_is_over(match))
        return finish(fight);
    if (session->exits_at_end && match_is_spent(match))
        return leave_at_end(fight);
    if (hero_health(match) < health && player_seems_gone(fight))
        return pause_for(fight, "Hurt after 3 seconds with no key.");
    return NEXT_RESUME;
}

static Next take_event(Fight *fight, LoopEvent event) {
    controls_choose(&fight->controls, session_is_steering(fight->session));
    switch (event.kind) {
    case LOOP_KEY:
        return take_key(fight, event.key);
    case LOOP_TICK:
        return fight->count_in > 0 ? count_in(fight) : take_tick(fight);
    case LOOP_DRAW:
        draw(fight);
        return NEXT_RESUME;
    case LOOP_BREAK:
        return pause_for(fight, event.reason);
    default:
        return NEXT_LEAVE;
    }
}

static Next welcome_back(Fight *fight, const char *greeting) {
    if (match_is_over(fight->match))
        return finish(fight);
    if (fight->session->is_bare)
        return NEXT_RESUME;
    fight->count_in = BEATS * BEAT_TICKS;
    return pause_for(fight, greeting);
}

static Next fight_once(Session *session, Match *match, const char *greeting) {
    if (!greeting && match_is_played(match) && !screen_make_room(session, match, 0))
        return session->loop.leaving ? NEXT_LEAVE : NEXT_TITLE;
    autosave_begin(&session->autosave, match);
    broadcast_restart(session->network.broadcast);
    offer_to_watchers(session, match);
    Fight fight = {.session = session, .match = match, .heard_at = clock_now()};
    Next next = greeting ? welcome_back(&fight, greeting) : NEXT_RESUME;
    if (next == NEXT_RESUME && session->exits_at_end && match_is_spent(match))
        next = leave_at_end(&fight);
    while (next == NEXT_RESUME)
        next = take_event(&fight, session_next(session, pace_of(match)));
    autosave_end(&session->autosave, match);
    return next;
}

Next screen_play(Session *session, Match *match, bool keeps_seed, const char *greeting) {
    Next next = fight_once(session, match, greeting);
    while (next == NEXT_AGAIN) {
        uint32_t seed = keeps_seed ? match->plan.setup.seed : session_seed(session);
        if (match->plan.daily) { // The day may have changed since the last game began.
            seed = daily_seed();
            match->plan.setup.weapons[0] = daily_weapon(match->recording.rules, seed);
        }
        next = screen_reopen_match(session, match, seed) ? fight_once(session, match, NULL)
                                                         : NEXT_LEAVE;
    }
    broadcast_close(session->network.broadcast);
    session->network.broadcast = NULL;
    match_close(match);
    return next;
}
