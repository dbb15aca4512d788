#include "ui/screens/seek.h"

#include "ui/screens/screens.h"

// The first slice is long enough for any wave of the arena, so that nothing flashes by.
static const Micros first_slice = 200 * MILLISECOND, slice = 50 * MILLISECOND;

Playback seek_next(Session *session, Match *match, Waypoints *waypoints, Error *error) {
    const Playback playback = match_replay_tick(match, &match->recording, error);
    if (playback != PLAYBACK_FAILED)
        scene_advance(&session->scene, &match->game.world);
    const int slot = waypoints && playback == PLAYBACK_SAME
                         ? snapshots_follow(&waypoints->snapshots, match)
                         : NO_SNAPSHOT;
    if (slot != NO_SNAPSHOT)
        waypoints->scenes[slot] = session->scene;
    return playback;
}

// The tick from which that one is best reached, and its snapshot, unless a checkpoint is closer.
// A snapshot that was taken during a seek has no cue.
static int64_t start_for(const Match *match, const Waypoints *waypoints, int64_t tick, int *slot) {
    const int64_t checkpoint = recording_checkpoint(&match->recording, tick)->ticks;
    const int run_up = match->recording.rules->derived.guards ? CUE_RUN_UP : 0;
    *slot = waypoints ? snapshots_find(&waypoints->snapshots, tick - run_up) : NO_SNAPSHOT;
    if (*slot != NO_SNAPSHOT && waypoints->snapshots.slots[*slot]->game.ticks > checkpoint)
        return waypoints->snapshots.slots[*slot]->game.ticks;
    *slot = NO_SNAPSHOT;
    return checkpoint;
}

bool seek_back(Session *session, Match *match, const Waypoints *waypoints, int64_t tick,
               Error *error) {
    int slot;
    start_for(match, waypoints, tick, &slot);
    if (!(slot == NO_SNAPSHOT ? match_rewind(match, tick, error)
                              : snapshots_load(&waypoints->snapshots, slot, match, error)))
        return false;
    if (slot != NO_SNAPSHOT && waypoints->scenes[slot].viewer == match->plan.viewer)
        session->scene = waypoints->scenes[slot];
    else
        screen_view_from(session, match, match->plan.viewer);
    return true;
}

static Playback seek_until(Session *session, Match *match, Waypoints *waypoints, int64_t tick,
                           Micros deadline, Error *error) {
    Playback playback = PLAYBACK_SAME;
    while (playback == PLAYBACK_SAME && match->game.ticks < tick && clock_now() < deadline) {
        playback = seek_next(session, match, waypoints, error);
        if (playback != PLAYBACK_FAILED && tick - match->game.ticks < CUE_RUN_UP)
            screen_advance_cue(session, match);
    }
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

Playback screen_seek(Session *session, Match *match, Waypoints *waypoints, int64_t tick,
                     Error *error) {
    const bool is_on_the_way = match->game.ticks <= tick &&
                               match->game.ticks > start_for(match, waypoints, tick, &(int){0});
    if (!is_on_the_way && !seek_back(session, match, waypoints, tick, error))
        return PLAYBACK_FAILED;
    const int64_t from = match->game.ticks;
    Playback playback = seek_until(session, match, waypoints, tick,
                                   loop_deadline(&session->loop, first_slice), error);
    while (playback == PLAYBACK_SAME && match->game.ticks < tick) {
        const LoopEvent event = session_next(session, PACE_WATCHED);
        if (event.kind == LOOP_LEAVE)
            return PLAYBACK_FAILED;
        if (event.kind == LOOP_KEY)
            dialog_key(session, &(Menu){.chosen = MENU_NO_ROW}, event.key);
        else if (event.kind == LOOP_DRAW)
            screen_draw_progress(session, match->game.ticks - from, tick - from);
        else
            playback = seek_until(session, match, waypoints, tick, clock_now() + slice, error);
    }
    return playback;
}
