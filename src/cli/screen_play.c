#include "cli/screens.h"
#include "io/controls.h"

// Hurt after so long with no key, the player has probably gone, or been cut off behind tmux.
static const Micros silence_of_absence = 3 * SECOND;

typedef struct {
    Session *session;
    Match *match;
    Controls controls;
    Micros heard_at; // when the player last showed a sign of life
} Fight;

static Pace pace_of(const Match *match) {
    return match->plan.has_bot || match->plan.input ? PACE_WATCHED : PACE_PLAYED;
}

// Releases go unseen in a menu, so hold lets go. Steer keeps its heading if the player asked.
static void come_back(Fight *fight, bool player_asked) {
    if (!player_asked || !fight->controls.steering)
        controls_let_go(&fight->controls);
    fight->heard_at = clock_now();
}

static Next pause_for(Fight *fight, const char *reason) {
    const Next next = screen_pause(fight->session, fight->match, reason);
    come_back(fight, !reason);
    return next;
}

static Next take_key(Fight *fight, Key key) {
    const Bindings *bindings = &fight->session->settings.bindings;
    const bool is_press = key.motion == MOTION_PRESS;
    const bool is_pause = key.code == CODE_ESCAPE ||
                          (key_is(key, 'p') && bindings_action(bindings, key) == ACTION_NONE);
    fight->heard_at = clock_now();
    if (is_press && is_pause)
        return pause_for(fight, NULL);
    if (is_press && key.code == '?') {
        screen_help(fight->session, fight->match);
        come_back(fight, true);
    } else {
        controls_key(&fight->controls, bindings, key);
    }
    return NEXT_RESUME;
}

static bool player_seems_gone(const Fight *fight) {
    const Session *session = fight->session;
    return session->settings.auto_pause && !session->options->step &&
           pace_of(fight->match) == PACE_PLAYED && !controls_held(&fight->controls) &&
           clock_now() - fight->heard_at >= silence_of_absence;
}

static Next take_tick(Fight *fight) {
    Session *session = fight->session;
    Match *match = fight->match;
    const int health = game_summary(&match->game).health;
    Error error;
    if (!match_tick(match, controls_take(&fight->controls), &error)) {
        session_fail(session, &error);
        return NEXT_LEAVE;
    }
    const Look look = session_look(session);
    ticker_delay(&session->ticker, match_hit_pause(match, &look));
    // A test compares the last frame with `sim --screen`, so nothing may cover it.
    if (match_is_over(match))
        return session->options->step ? NEXT_RESUME : screen_last(session, match);
    if (game_summary(&match->game).health < health && player_seems_gone(fight))
        return pause_for(fight, "Hurt after 3 seconds with no key.");
    return NEXT_RESUME;
}

static Next take_cue(Fight *fight, Cue cue) {
    controls_choose(&fight->controls, session_is_steering(fight->session));
    switch (cue.kind) {
    case CUE_KEY:
        return take_key(fight, cue.key);
    case CUE_TICK:
        return take_tick(fight);
    case CUE_DRAW:
        screen_draw(fight->session, fight->match);
        return NEXT_RESUME;
    case CUE_BREAK:
        return pause_for(fight, cue.reason);
    default:
        return NEXT_LEAVE;
    }
}

static Next fight_once(Session *session, Match *match) {
    Fight fight = {.session = session, .match = match, .heard_at = clock_now()};
    Next next = NEXT_RESUME;
    while (next == NEXT_RESUME)
        next = take_cue(&fight, loop_next(session, pace_of(match)));
    return next;
}

Next screen_play(Session *session, Match *match, bool keeps_seed) {
    for (;;) {
        const Next next = fight_once(session, match);
        MatchPlan plan = match->plan;
        match_close(match);
        if (next != NEXT_AGAIN)
            return next;
        plan.setup.seed = keeps_seed ? plan.setup.seed : fresh_seed();
        if (!screen_open_match(session, match, &plan))
            return NEXT_LEAVE;
    }
}
