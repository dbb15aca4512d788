// Watching a recording.
#include <inttypes.h>

#include "ui/screens/screens.h"
#include "ui/screens/seek.h"
#include "view/looks/theme.h"

// Speeds double from a quarter up.
static const char *const speed_names[] = {"1/4x", "1/2x", "1x", "2x", "4x", "8x", "16x"};
enum { USUAL_SPEED = 2, SKIP_TICKS = 5 * TICKS_PER_SECOND };

typedef struct {
    Session *session;
    Match *match;
    Waypoints *waypoints;
    bool is_paused, shows_keys;
    int speed;
    int credit;        // towards the next tick
    bool is_overrun;   // a test has asked for a tick that the recording does not have
    bool has_diverged; // the present tick came out differently than it was recorded
    Error difference;  // how
} Viewer;

static int64_t tick_of(const Viewer *viewer) {
    return viewer->match->game.ticks;
}

static bool is_at_end(const Viewer *viewer) {
    return tick_of(viewer) == recording_length(&viewer->match->recording);
}

static bool can_go_on(const Viewer *viewer) {
    return !is_at_end(viewer) && !viewer->has_diverged;
}

static void note(Viewer *viewer, Playback playback, const Error *error) {
    viewer->has_diverged = playback == PLAYBACK_DIFFERS;
    if (viewer->has_diverged)
        viewer->difference = *error;
    if (playback == PLAYBACK_FAILED && !viewer->session->loop.leaving)
        loop_fail(&viewer->session->loop, error);
}

static void go_to(Viewer *viewer, int64_t tick) {
    const int64_t last = recording_length(&viewer->match->recording);
    tick = tick < 0 ? 0 : tick > last ? last : tick;
    Error error;
    // A game that has diverged from its recording is no place to go on from.
    if (viewer->has_diverged &&
        !seek_back(viewer->session, viewer->match, viewer->waypoints, tick, &error))
        note(viewer, PLAYBACK_FAILED, &error);
    else
        note(viewer, screen_seek(viewer->session, viewer->match, viewer->waypoints, tick, &error),
             &error);
}

static void go_to_next_wave(Viewer *viewer) {
    const Recording *recording = &viewer->match->recording;
    const Checkpoints *all = &recording->checkpoints;
    const WaveStart *next =
        recording_checkpoint(recording, tick_of(viewer) - viewer->has_diverged) + 1;
    go_to(viewer, next < all->items + all->count ? next->ticks : recording_length(recording));
}

// As on a record player: to this wave's start, or if that is close, to the one before.
static void go_to_earlier_wave(Viewer *viewer) {
    const int64_t before = tick_of(viewer) - TICKS_PER_SECOND;
    go_to(viewer, recording_checkpoint(&viewer->match->recording, before)->ticks);
}

static void step(Viewer *viewer, int ticks) {
    viewer->is_paused = true;
    go_to(viewer, tick_of(viewer) + ticks);
}

// The clock ticks at the player's own game speed, which must not slow a recording.
static void take_tick(Viewer *viewer) {
    const int cost = viewer->session->settings.speed << USUAL_SPEED;
    Error error;
    for (viewer->credit += FULL_SPEED << viewer->speed; viewer->credit >= cost;
         viewer->credit -= cost)
        if (can_go_on(viewer) && !viewer->session->loop.leaving)
            note(viewer, seek_next(viewer->session, viewer->match, viewer->waypoints, &error),
                 &error);
    screen_advance_cue(viewer->session, viewer->match);
    if (viewer->speed == USUAL_SPEED)
        screen_linger(viewer->session);
}

// A test's "." is one tick, whatever the speed.
static void take_step(Viewer *viewer) {
    viewer->is_overrun = !can_go_on(viewer);
    if (!viewer->is_overrun)
        step(viewer, 1);
}

static void draw_keys(const Viewer *viewer) {
    const RecordingHeader *header = &viewer->match->recording.header;
    Words about;
    snprintf(about.text, sizeof about.text, "%.64s%s%.80s, seed %" PRIu32, header->player,
             header->player[0] ? ": " : "", score_table_name(header).text, header->setup.seed);
    Menu menu = {.title = "Replay", .chosen = MENU_NO_ROW, .note = about.text, .keys = "Esc back"};
    menu_add(&menu, "Space, p", "pause or play");
    menu_add(&menu, ". and ,", "one tick on or back");
    menu_add(&menu, "Right, Left", "five seconds on or back");
    menu_add(&menu, "] and [", "the next %s, or the one before",
             rules_wave_noun(viewer->match->recording.rules));
    menu_add(&menu, "Home, End", "the start, the end");
    menu_add(&menu, "+ and -", "faster, slower (also Up, Down)");
    if (setup_seats(&header->setup) > 1)
        menu_add(&menu, "Tab", "through the next hero's eyes");
    menu_add(&menu, "Esc", "stop watching");
    if (session_look(viewer->session).mouse) {
        menu_add(&menu, "Click", "left pauses, right stops watching");
        menu_add(&menu, "Wheel", "a second on or back; click: speed");
    }
    dialog_draw_box(viewer->session, &menu);
}

// These may repeat while they are held.
static void take_move(Viewer *viewer, Key key) {
    if (key_is(key, '.') || key_is(key, ','))
        step(viewer, key_is(key, '.') ? 1 : -1);
    else if (key.code == CODE_RIGHT || key.code == CODE_LEFT)
        go_to(viewer, tick_of(viewer) + (key.code == CODE_RIGHT ? SKIP_TICKS : -SKIP_TICKS));
    else if (key_is_wheel(key.code))
        go_to(viewer,
              tick_of(viewer) + (key.code == CODE_WHEEL_UP ? -TICKS_PER_SECOND : TICKS_PER_SECOND));
    else if (key.code == CODE_MOUSE_MIDDLE)
        viewer->speed = dialog_turn(viewer->speed, (int)COUNT_OF(speed_names), PICK_MORE);
    else if (key_is(key, ']') || key.code == CODE_PAGE_DOWN)
        go_to_next_wave(viewer);
    else if (key_is(key, '[') || key.code == CODE_PAGE_UP)
        go_to_earlier_wave(viewer);
    else if (key.code == CODE_HOME || key.code == CODE_END)
        go_to(viewer, key.code == CODE_HOME ? 0 : RECORDING_MAX_TICKS);
    else if (key.code == CODE_TAB)
        screen_view_from(viewer->session, viewer->match,
                         (viewer->match->plan.viewer + 1) %
                             setup_seats(&viewer->match->game.setup));
    else if (key.code == '+' || key.code == '=' || key.code == CODE_UP)
        viewer->speed = int_min(viewer->speed + 1, (int)COUNT_OF(speed_names) - 1);
    else if (key.code == '-' || key.code == CODE_DOWN)
        viewer->speed = int_max(viewer->speed - 1, 0);
}

// Returns whether to go on watching.
static bool take_key(Viewer *viewer, Key key) {
    const bool is_press = key.motion == MOTION_PRESS;
    if (key_is_mouse(key.code) && (!is_press || viewer->shows_keys))
        return true;
    if (dialog_is_command(viewer->session, key, 'q'))
        loop_quit(&viewer->session->loop);
    else if (viewer->shows_keys)
        viewer->shows_keys = !is_press;
    else if (is_press && key.code == CODE_ESCAPE)
        return false;
    else if (is_press && (key.code == ' ' || key_is(key, 'p') || key.code == CODE_MOUSE_LEFT))
        viewer->is_paused = !viewer->is_paused;
    else if (is_press && key.code == '?')
        viewer->shows_keys = true;
    else if (key.motion != MOTION_RELEASE)
        take_move(viewer, key);
    loop_redraw_at(&viewer->session->loop, 0);
    return true;
}

static const char *state_of(const Viewer *viewer) {
    const Recording *recording = &viewer->match->recording;
    if (!is_at_end(viewer))
        return viewer->is_paused ? "paused" : "replay";
    if (recording_has_ended(recording))
        return outcome_names[recording->ending.outcome];
    return recording_is_damaged(recording) ? "damaged here" : "unfinished";
}

static void let_click_for_keys(Canvas *canvas, const char *line) {
    const char *keys = strchr(line, '?');
    if (keys)
        canvas_add_hotspot(canvas, (Hotspot){theme_of_canvas(canvas)->inset + (int)(keys - line),
                                             canvas->rows - 1, (int)strlen(keys), .key = '?'});
}

static void draw(const Viewer *viewer) {
    const int64_t tick = tick_of(viewer);
    char line[160], exact[32] = "Space pause";
    if (session_is_stepped(viewer->session) && !viewer->has_diverged)
        exact[0] = '\0';
    else if (viewer->is_paused || !can_go_on(viewer))
        snprintf(exact, sizeof exact, "tick %" PRId64, tick);
    if (viewer->has_diverged)
        snprintf(line, sizeof line, "This release differs from %s on.  ] next %s", exact,
                 rules_wave_noun(viewer->match->recording.rules));
    else
        snprintf(line, sizeof line, "%s %s  %.12s/%.12s  %s  ? keys", state_of(viewer),
                 speed_names[viewer->speed], words_for_time(tick).text,
                 words_for_time(recording_length(&viewer->match->recording)).text, exact);
    Look look = screen_look(viewer->session, viewer->match);
    // A test sees the game's own screen, until there is a reason why no more ticks come.
    if (!session_is_stepped(viewer->session) || viewer->has_diverged ||
        (viewer->is_overrun && is_at_end(viewer) && !match_is_over(viewer->match)))
        look.message = line;
    look.keys.p_pauses = true; // Here it always does, and Esc would stop watching.
    screen_draw_in(viewer->session, viewer->match, &look);
    if (look.message == line)
        let_click_for_keys(&viewer->session->canvas, line);
    if (viewer->shows_keys)
        draw_keys(viewer);
}

static Pace pace_of(const Viewer *viewer) {
    const bool moves =
        session_is_stepped(viewer->session) || (!viewer->is_paused && can_go_on(viewer));
    return moves && !viewer->shows_keys ? PACE_WATCHED : PACE_STILL;
}

// A recording that comes out differently never reaches its end, which a script must hear of.
static void leave_at_end(const Viewer *viewer) {
    if (viewer->has_diverged)
        loop_fail(&viewer->session->loop, &viewer->difference);
    else
        screen_leave_on(viewer->session, viewer->match);
}

void screen_replay(Session *session, Match *match) {
    Viewer viewer = {.session = session,
                     .match = match,
                     .waypoints = calloc(1, sizeof(Waypoints)),
                     .speed = USUAL_SPEED};
    session->company.pastime = ACTIVITY_WATCHING;
    go_to(&viewer, 0);
    for (;;) {
        if (session->exits_at_end && !can_go_on(&viewer))
            leave_at_end(&viewer);
        const LoopEvent event = session_next(session, pace_of(&viewer));
        if (event.kind == LOOP_LEAVE || (event.kind == LOOP_KEY && !take_key(&viewer, event.key)))
            break;
        if (event.kind == LOOP_TICK && session_is_stepped(session))
            take_step(&viewer);
        else if (event.kind == LOOP_TICK)
            take_tick(&viewer);
        else if (event.kind == LOOP_DRAW)
            draw(&viewer);
        else if (event.kind == LOOP_BREAK)
            viewer.is_paused = true;
    }
    session->company.pastime = ACTIVITY_MENUS;
    if (viewer.waypoints)
        snapshots_fini(&viewer.waypoints->snapshots);
    free(viewer.waypoints);
}
