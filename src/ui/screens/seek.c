// Seeking to a tick of a recording: from the nearest snapshot or checkpoint, as fast as the machine
// goes.
#include "ui/dialog.h"
#include "ui/screens/screens.h"

// The first slice is long enough for any wave of the arena, so that nothing flashes by.
static const Micros first_slice = 200 * MILLISECOND, slice = 50 * MILLISECOND;

static Playback seek_until(Match *match, int64_t tick, Micros deadline, Error *error) {
    Playback playback = PLAYBACK_SAME;
    while (playback == PLAYBACK_SAME && match->game.ticks < tick && clock_now() < deadline)
        playback = match_replay_tick(match, error);
    return playback;
}

void screen_draw_progress(Session *session, int64_t done, int64_t whole) {
    enum { WIDTH = 30 };
    const int percent = (int)(100 * done / whole);
    char bar[WIDTH + 1] = "";
    for (int i = 0; i < WIDTH; i++)
        bar[i] = i < percent * WIDTH / 100 ? '#' : '.';
    Menu menu = {.title = "Catching up", .chosen = MENU_NO_ROW, .keys = ""};
    menu_add(&menu, "", "[%s] %3d%%", bar, percent);
    // Not over the fight, which would cost a slow link a whole screen for each frame.
    dialog_draw(session, NULL, &menu);
}

Playback screen_seek(Session *session, Match *match, int64_t tick, Error *error) {
    if (!match_approach(match, tick, error))
        return PLAYBACK_FAILED;
    const int64_t from = match->game.ticks;
    Playback playback = seek_until(match, tick, loop_deadline(&session->loop, first_slice), error);
    while (playback == PLAYBACK_SAME && match->game.ticks < tick) {
        const LoopEvent event = session_next(session, PACE_WATCHED);
        if (event.kind == LOOP_LEAVE)
            return PLAYBACK_FAILED;
        if (event.kind == LOOP_KEY)
            dialog_key(session, &(Menu){.chosen = MENU_NO_ROW}, event.key);
        else if (event.kind == LOOP_DRAW)
            screen_draw_progress(session, match->game.ticks - from, tick - from);
        else
            playback = seek_until(match, tick, clock_now() + slice, error);
    }
    return playback;
}
