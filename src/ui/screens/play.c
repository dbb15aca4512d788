// A lone game, as the source of its own ticks.
#include "net/broadcast.h"
#include "ui/fight.h"
#include "ui/screens/screens.h"

// Hurt after so long with no key, the player has probably gone, or been cut off behind tmux.
static const Micros auto_pause_after = 3 * SECOND;

enum { BEATS = 3, BEAT_TICKS = 40 };

typedef struct {
    Fight fight;
    int count_in;         // ticks until a resumed game moves
    bool is_watchable;    // as the setting was last seen
    Broadcast *broadcast; // or NULL; its watchers stay for the next game
} Lone;

static void prepare(Fight *fight) {
    Lone *lone = (Lone *)fight;
    Session *session = fight->session;
    const bool is_watchable = session->settings.watchable && session->autosave.keeps_runs &&
                              recording_has_begun(&fight->match->recording);
    if (is_watchable != lone->is_watchable) {
        broadcast_close(lone->broadcast);
        lone->broadcast = is_watchable ? broadcast_open(session->player.name, fight->match) : NULL;
        lone->is_watchable = is_watchable;
    }
    if (fight->is_in_menu && lone->count_in > 0)
        lone->count_in = BEATS * BEAT_TICKS;
    session->loop.wake_fd = broadcast_fd(lone->broadcast);
    session->loop.wake_at = broadcast_deadline(lone->broadcast);
}

static void wake(Fight *fight) {
    broadcast_pump(((Lone *)fight)->broadcast);
}

static void label(Fight *fight, Look *look) {
    look->watchers = broadcast_watchers(((Lone *)fight)->broadcast);
    // A slower game has longer ticks.
    look->reaction =
        (look->reaction * fight->session->settings.speed + FULL_SPEED / 2) / FULL_SPEED;
    look->round_trip = look->round_trip * fight->session->settings.speed / FULL_SPEED;
}

static Pace pace(const Fight *fight) {
    if (match_is_over(fight->match) && !fight->session->is_bare)
        return PACE_STILL;
    return match_is_played(fight->match) ? PACE_PLAYED : PACE_WATCHED;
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

static bool player_seems_gone(const Fight *fight) {
    return fight->session->settings.auto_pause && pace(fight) == PACE_PLAYED &&
           !controls_held(&fight->controls) && clock_now() - fight->heard_at >= auto_pause_after;
}

static int hero_health(const Match *match) {
    const World *world = &match->game.world;
    const Health *health = healths_find(&world->healths, world->seats.heroes[0]);
    return health ? health->now : 0;
}

static bool run_tick(Fight *fight) {
    Session *session = fight->session;
    Match *match = fight->match;
    RecordingHeader *header = &match->recording.header;
    TickInput keys = {0};
    Error error;
    keys.seats[match->plan.viewer] = screen_take_buttons(session, match, &fight->controls);
    header->speed = int_min(header->speed, session->loop.speed);
    if (!match_tick(match, keys, &error)) {
        loop_fail(&session->loop, &error);
        return false;
    }
    scene_advance(&session->scene, &match->game.world);
    screen_advance_cue(session, match);
    autosave_tick(&session->autosave, match);
    broadcast_tick(((Lone *)fight)->broadcast);
    tell_of_open_games(session);
    screen_linger(session);
    return true;
}

static Next take_tick(Fight *fight) {
    Lone *lone = (Lone *)fight;
    const int health = hero_health(fight->match);
    if (lone->count_in > 0) { // A direction that is pressed meanwhile holds. A swing is dropped.
        lone->count_in--;
        controls_take(&fight->controls);
        fight->heard_at = clock_now();
    } else if (!match_is_over(fight->match) && run_tick(fight)) {
        if (match_is_over(fight->match))
            autosave_end(&fight->session->autosave, fight->match);
        else if (hero_health(fight->match) < health && player_seems_gone(fight))
            return fight_pause(fight, "You seemed to be away: hurt after 3 s with no key.");
    }
    return NEXT_RESUME;
}

static void draw(const Fight *fight) {
    Look look = screen_look(fight->session, fight->match);
    look.count_in = (((const Lone *)fight)->count_in + BEAT_TICKS - 1) / BEAT_TICKS;
    screen_draw_in(fight->session, fight->match, &look);
}

static void offer_again(const Fight *fight, Menu *menu, Words *words) {
    (void)fight, (void)words;
    menu->keys = "Enter again   Esc title";
}

static Next take_pick(Fight *fight, Pick pick) {
    (void)fight;
    return pick == PICK_CHOOSE ? NEXT_AGAIN : NEXT_RESUME;
}

static const FightSource source = {.prepare = prepare,
                                   .wake = wake,
                                   .label = label,
                                   .pace = pace,
                                   .take_tick = take_tick,
                                   .take_break = fight_pause,
                                   .draw = draw,
                                   .offer_again = offer_again,
                                   .take_pick = take_pick};

static Next play_once(Lone *lone, Session *session, Match *match, const char *greeting) {
    if (!greeting && !screen_assist(session, match))
        return NEXT_LEAVE;
    if (!greeting)
        screen_view_from(session, match, match->plan.viewer);
    if (!greeting && match_is_played(match) && !screen_make_room(session, match, 0))
        return session->loop.leaving ? NEXT_LEAVE : NEXT_TITLE;
    lone->fight = (Fight){&source, session, match, .heard_at = clock_now()};
    session->fight = &lone->fight;
    autosave_begin(&session->autosave, match);
    broadcast_restart(lone->broadcast);
    Next next = NEXT_RESUME;
    if (match_is_over(match)) {
        autosave_end(&session->autosave, match);
    } else if (greeting && !session->is_bare) {
        lone->count_in = BEATS * BEAT_TICKS;
        next = fight_pause(&lone->fight, greeting);
    }
    if (next == NEXT_RESUME)
        next = screen_fight(&lone->fight);
    autosave_end(&session->autosave, match);
    session->fight = NULL;
    return next;
}

Next screen_play(Session *session, Match *match, bool keeps_seed, const char *greeting) {
    Lone lone = {0};
    Next next = play_once(&lone, session, match, greeting);
    while (next == NEXT_AGAIN) {
        uint32_t seed = keeps_seed ? match->plan.setup.seed : session_seed(session);
        if (match->plan.daily) { // The day may have changed since the last game began.
            seed = daily_seed();
            match->plan.setup.weapons[0] = daily_weapon(match->recording.rules, seed);
        }
        next = screen_reopen_match(session, match, seed) ? play_once(&lone, session, match, NULL)
                                                         : NEXT_LEAVE;
    }
    broadcast_close(lone.broadcast);
    match_close(match);
    return next;
}
