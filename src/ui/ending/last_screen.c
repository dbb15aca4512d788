#include "ui/ending/last_screen.h"

#include "ui/ending/last_menu.h"

// The last blow is left in sight for this long, and keys count only after as long without one.
static const Micros input_delay = 600 * MILLISECOND;

LastScreen last_screen_of(Session *session, const Match *match, Rewind *rewind) {
    const Micros shown_at = clock_now() + (session_is_stepped(session) ? 0 : input_delay);
    LastScreen last = {.gate = {.seen_at = shown_at, .quiet_at = shown_at, .gap = input_delay}};
    last.menu = last_menu_of(session, match, &last.goal);
    if (rewind)
        last.replay = death_replay_of(session, match, rewind, shown_at);
    if (match->recording.rules->game.scored)
        session_leave_line(session, match);
    return last;
}

// The loop keeps the fight's keys from this screen, and they put it off like any other.
static void note_stray_keys(LastScreen *last, const Session *session) {
    last->gate.quiet_at =
        micros_max(last->gate.quiet_at, session->loop.stray.action_at + input_delay);
}

// The key that skipped it may be held until it repeats, or one may be on its way to skip it. After
// that, only keys in quick succession put the menu off.
static void end_replay(LastScreen *last) {
    death_replay_end(&last->replay);
    last->gate = key_gate(clock_now());
}

void last_screen_draw(Session *session, LastScreen *last, const Match *match, const Menu *menu) {
    const Micros now = clock_now();
    if (now < last->gate.seen_at) {
        loop_redraw_at(&session->loop, last->gate.seen_at);
        screen_draw(session, match);
        return;
    }
    if (last->replay.game && death_replay_draw(session, &last->replay, match))
        return;
    if (last->replay.game)
        end_replay(last);
    Menu shown = *menu;
    shown.footnote = last->goal.text;
    shown.stresses_footnote = true; // on a small screen no gap parts it from the build
    note_stray_keys(last, session);
    if (now < last->gate.quiet_at) {
        shown.keys = NULL;
        loop_redraw_at(&session->loop, last->gate.quiet_at);
    }
    dialog_draw(session, match, &shown);
}

// A key that is ready here was meant, so its letter counts even where it also walks or fights.
Pick last_screen_key(Session *session, LastScreen *last, const Match *match, Menu *menu, Key key) {
    const bool is_press = key.motion == MOTION_PRESS && key.code != CODE_POINTER;
    Menu unseen = {.chosen = MENU_NO_ROW};
    Pick pick = dialog_key(session, last->replay.game ? &unseen : menu, key);
    last->menu.top = menu->top;
    if (pick == PICK_LEAVE)
        return pick;
    // Practice has nothing to lose, and starts again as quickly here as it does in the fight.
    if (match->plan.is_practice && dialog_is_command(session, key, 'r'))
        return PICK_RETRY;
    note_stray_keys(last, session);
    if (key_gate_catch(&last->gate, key, clock_now()))
        return PICK_NOTHING;
    if (is_press)
        pick = key_is(key, 'r') ? PICK_RETRY : key_is(key, 'p') ? PICK_PAUSE : pick;
    if (!last->replay.game)
        return pick;
    if (is_press)
        end_replay(last);
    return PICK_NOTHING;
}
