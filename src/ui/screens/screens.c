#include "ui/screens/screens.h"

#include "base/text.h"
#include "ui/fight.h"

uint32_t daily_seed(void) {
    const time_t now = time(NULL);
    struct tm date = {0};
    gmtime_r(&now, &date);
    return (uint32_t)((date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday);
}

int daily_weapon(const Rules *rules, uint32_t seed) {
    int open[MAX_WEAPONS];
    uint32_t count = 0;
    for (int weapon = 0; weapon < rules->weapon_count; weapon++)
        if (!rules->weapons[weapon].earned_by[0])
            open[count++] = weapon;
    return count > 0 ? open[seed % count] : 0;
}

static void fail_loop(void *loop, const Error *error) {
    loop_fail(loop, error);
}

bool screen_open_match(Session *session, Match *match, const MatchPlan *plan) {
    ErrorSink sink = {.report = fail_loop, .context = &session->loop};
    if (match_open(match, plan, &sink))
        return true;
    match_close(match);
    return false;
}

// A script must come out the same whatever the settings say. In a duel the opponent would gain as
// much, and has not asked for it.
static bool follows_assists_setting(const Match *match) {
    return match_is_played(match) && !rules_are_versus(match->recording.rules);
}

bool screen_assist(Session *session, Match *match) {
    Error error;
    if (!session->settings.assists || match->plan.assists || !follows_assists_setting(match) ||
        match_assist(match, session->settings.assists, &error))
        return true;
    loop_fail(&session->loop, &error);
    return false;
}

bool screen_reopen_match(Session *session, Match *match, uint32_t seed) {
    // The setting may have changed since. Rules that only a recording has must keep what they have.
    if (match->plan.rules && follows_assists_setting(match))
        match->plan.assists = 0;
    return match_reopen(match, seed, &(ErrorSink){.report = fail_loop, .context = &session->loop});
}

void screen_view_from(Session *session, Match *match, int seat) {
    match->plan.viewer = seat;
    session->scene = scene_of(&match->game.world, seat);
}

const Scene *screen_scene(const Session *session, const Match *match) {
    return match == session->demo ? &session->demo_scene : &session->scene;
}

Look screen_look(const Session *session, const Match *match) {
    Look look = session_look(session);
    const Recording *recording = &match->recording;
    if (recording_has_begun(recording) && recording_is_shared(recording)) {
        for (int seat = 0; seat < setup_seats(&match->game.setup); seat++) {
            const SeatHolder holder = recording_holder(recording, seat, match->game.ticks);
            look.seats[seat].bot = holder.driver == DRIVER_BOT;
            text_copy_printable(look.seats[seat].name, sizeof look.seats[seat].name, holder.player);
        }
    }
    if (session->fight)
        session->fight->source->label(session->fight, &look);
    return look;
}

void screen_draw(Session *session, const Match *match) {
    const Look look = screen_look(session, match);
    screen_draw_in(session, match, &look);
}

// The title's fight has a head start, and a test counts ticks from its first frame.
void screen_draw_in(Session *session, const Match *match, const Look *look) {
    const int64_t tick = match->game.ticks - (match == session->demo ? session->demo_start : 0);
    scene_draw(screen_scene(session, match), &match->game.world, tick, look, &session->canvas);
}

void screen_advance_cue(Session *session, const Match *match) {
    const Look look = screen_look(session, match);
    const World *world = &match->game.world;
    Cue *cue = &session->scene.cue;
    const bool was_lit = cue->is_lit;
    if (!look.watching)
        cue_advance(cue, world, session->scene.viewer, look.reaction, look.round_trip);
    if (cue->is_lit && !was_lit && session->settings.bell && session->fight &&
        !session->fight->is_in_menu)
        terminal_ring(&session->terminal);
}

void screen_linger(Session *session) {
    const Look look = session_look(session);
    scene_linger(&session->scene, &look, &session->loop.ticker);
}

// They are born in the first tick of their phase.
static bool offers_have_just_come(const World *world) {
    const Wave *wave = &world->wave;
    return (wave->phase == PHASE_CHOICE || wave->phase == PHASE_DOORS) && wave->phase_ticks == 1 &&
           pickups_count(&world->pickups) > 0;
}

Buttons screen_take_buttons(const Session *session, const Match *match, Controls *controls) {
    // A heading from before would walk the hero onto one that the player has not yet read.
    const World *world = &match->game.world;
    if (offers_have_just_come(world) && !session_is_stepped(session))
        controls_halt(controls);
    else if (offers_have_just_come(world) && world->rules->flow.needs_fresh_walk)
        steer_stop(&controls->steer);
    if (session->settings.controls == CONTROLS_MOUSE && session->canvas.cells &&
        terminal_fits_game(&session->terminal)) {
        const Look look = session_look(session);
        const Vec hero =
            scene_hero_place(screen_scene(session, match), world, &look, &session->canvas);
        controls_place_hero(controls, hero.x, hero.y);
    }
    return controls_take(controls);
}

void screen_leave_on(Session *session, const Match *match) {
    if (loop_last_frame(&session->loop))
        screen_draw(session, match);
}
