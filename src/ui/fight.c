#include "ui/fight.h"

#include "ui/screens/screens.h"

static bool shows_last_screen(const Fight *fight) {
    return match_is_over(fight->match) && !fight->session->is_bare;
}

// Releases go unseen in a menu, so hold lets go. Steer keeps its heading if the player asked.
static Next open_menu(Fight *fight, bool is_help, const char *reason) {
    Next next = NEXT_RESUME;
    autosave_flush(&fight->session->autosave, fight->match);
    fight->is_in_menu = true;
    if (is_help)
        screen_help(fight->session, fight->match);
    else
        next = screen_pause(fight->session, fight->match, reason);
    fight->is_in_menu = false;
    fight->controls.hold = (Hold){0};
    if (reason || !fight->controls.steering)
        controls_let_go(&fight->controls);
    fight->heard_at = clock_now();
    return next;
}

Next fight_pause(Fight *fight, const char *reason) {
    return open_menu(fight, false, reason);
}

static Menu last_menu(const Fight *fight, Words *words) {
    Menu menu = fight->last.menu;
    fight->source->offer_again(fight, &menu, words);
    return menu;
}

static Next take_last_key(Fight *fight, Key key) {
    Words words;
    Menu menu = last_menu(fight, &words);
    const Pick pick = last_screen_key(fight->session, &fight->last, fight->match, &menu, key);
    return pick == PICK_BACK    ? NEXT_TITLE
           : pick == PICK_LEAVE ? NEXT_LEAVE
                                : fight->source->take_pick(fight, pick);
}

// The key that skips a boss's line swings no blade, and Esc opens no menu. A direction holds.
static bool is_for_voice(Fight *fight, Key key) {
    Session *session = fight->session;
    if (fight->voice.wait == 0 || dialog_is_command(session, key, '?') ||
        dialog_is_command(session, key, 'p'))
        return false;
    voice_skip(&fight->voice, session, key);
    const Action action = bindings_action(&session->settings.bindings, key);
    if (key.motion == MOTION_RELEASE || key.code == CODE_POINTER || action == ACTION_STOP ||
        action_buttons(action) & BUTTONS_WALK)
        controls_key(&fight->controls, &session->settings.bindings, key);
    return true;
}

static Next take_key(Fight *fight, Key key) {
    const Session *session = fight->session;
    Next next = NEXT_RESUME;
    fight->heard_at = clock_now();
    fight->is_distracted &= key.motion != MOTION_PRESS;
    if (shows_last_screen(fight))
        return take_last_key(fight, key);
    if (is_for_voice(fight, key))
        return NEXT_RESUME;
    if (fight->source->take_key && fight->source->take_key(fight, key, &next))
        return next;
    const bool is_help = dialog_is_command(session, key, '?');
    if (is_help || dialog_is_command(session, key, 'p') ||
        (key.motion == MOTION_PRESS && key.code == CODE_ESCAPE))
        return open_menu(fight, is_help, NULL);
    controls_key(&fight->controls, &session->settings.bindings, key);
    return NEXT_RESUME;
}

static void draw(Fight *fight) {
    if (!shows_last_screen(fight)) {
        fight->source->draw(fight);
        return;
    }
    Words words;
    const Menu menu = last_menu(fight, &words);
    last_screen_draw(fight->session, &fight->last, fight->match, &menu);
}

// A key may be on its way to a page that has just gone, so the last screen is slow to take one.
static void follow_ending(Fight *fight, LoopEvent event) {
    Session *session = fight->session;
    if (event.kind == LOOP_DRAW) {
        Words words;
        const char *news = fight->client ? last_menu(fight, &words).note : NULL;
        voice_draw_ending(&fight->voice, session, fight->match, news);
    }
    voice_follow_ending(&fight->voice, session, fight->match, event);
    if (voice_shows_ending(&fight->voice))
        return;
    fight->last.gate.quiet_at = clock_now() + KEY_FIRST_REPEAT;
    loop_redraw_at(&session->loop, 0);
}

static Next take_tick(Fight *fight) {
    if (fight->voice.wait > 0) {
        voice_wait(&fight->voice, fight->session);
        controls_take(&fight->controls);
        fight->heard_at = clock_now();
        return NEXT_RESUME;
    }
    const Next next = fight->source->take_tick(fight);
    voice_follow(&fight->voice, fight->session, fight->match);
    return next;
}

static Next take_event(Fight *fight, LoopEvent event) {
    if (event.kind == LOOP_LEAVE)
        return NEXT_LEAVE;
    controls_choose(&fight->controls, session_is_steering(fight->session));
    if (shows_last_screen(fight) && !fight->has_last_screen) {
        fight->last = last_screen_of(fight->session, fight->match, fight->rewind);
        fight->has_last_screen = true;
        voice_end(&fight->voice, fight->session, fight->match);
    }
    if (voice_shows_ending(&fight->voice)) {
        follow_ending(fight, event);
        return NEXT_RESUME;
    }
    if (event.kind == LOOP_DRAW)
        draw(fight);
    return event.kind == LOOP_KEY     ? take_key(fight, event.key)
           : event.kind == LOOP_TICK  ? take_tick(fight)
           : event.kind == LOOP_BREAK ? fight->source->take_break(fight, event.reason)
                                      : NEXT_RESUME;
}

Next screen_fight(Fight *fight) {
    Session *session = fight->session;
    Next next = NEXT_RESUME;
    // A shared game's source does this for each game that comes.
    if (!fight->client && !fight->voice.has_begun)
        voice_begin(&fight->voice, session, fight->match, false, match_is_played(fight->match));
    loop_restart_clock(&session->loop);
    while (next == NEXT_RESUME && !session->loop.leaving) {
        // The last frame is drawn first, for whoever records the terminal.
        if (session->exits_at_end && match_is_spent(fight->match))
            screen_leave_on(session, fight->match);
        else if (fight->is_lost)
            return NEXT_RESUME;
        else
            next = take_event(fight, session_turn(session, fight->source->pace(fight)));
    }
    return session->loop.leaving ? NEXT_LEAVE : next;
}
