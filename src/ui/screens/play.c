// A lone game, as the source of its own ticks.
#include "net/broadcast.h"
#include "ui/fight.h"
#include "ui/practice/catalogue.h"

// Hurt after so long with no key, the player has probably gone, or been cut off behind tmux.
static const Micros auto_pause_after = 3 * SECOND;

enum { BEATS = 3, BEAT_TICKS = 40 };

typedef struct {
    Fight fight;
    int count_in;         // ticks until a resumed game moves
    bool is_watchable;    // as the setting was last seen
    Broadcast *broadcast; // or NULL; its watchers stay for the next game
    Rewind rewind;
    bool keeps_seed;    // when it is played again
    Practice *practice; // or NULL
    bool is_retried;    // r has asked for the fight that begins next...
    KeyGate retry;      // ...and counts again only once it has rested
} Lone;

static void prepare(Fight *fight) {
    Lone *lone = (Lone *)fight;
    Session *session = fight->session;
    const bool is_watchable = session->settings.watchable && session->autosave.keeps_runs &&
                              !lone->practice && recording_has_begun(&fight->match->recording);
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
    return fight->session->settings.auto_pause && fight->match->recording.rules->game.scored &&
           pace(fight) == PACE_PLAYED && !controls_held(&fight->controls) &&
           clock_now() - fight->heard_at >= auto_pause_after;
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
    const Wave *wave = &match->game.world.wave;
    TickInput keys = {0};
    Error error;
    keys.seats[match->plan.viewer] = screen_take_buttons(session, match, &fight->controls);
    header->speed = int_min(header->speed, session->loop.speed);
    if (!match_tick(match, keys, &error)) {
        loop_fail(&session->loop, &error);
        return false;
    }
    // A step's words are read at rest, and the next step does not begin with a walk into a wall.
    if (wave->rules && wave_is_step(wave->rules) && wave->phase_ticks == 0)
        steer_stop(&fight->controls.steer);
    scene_advance(&session->scene, &match->game.world);
    screen_advance_cue(session, match);
    autosave_tick(&session->autosave, match);
    if (fight->rewind)
        rewind_follow(fight->rewind, &match->game);
    broadcast_tick(((Lone *)fight)->broadcast);
    tell_of_open_games(session);
    screen_linger(session);
    return true;
}

// A person is at the keys, and may be shown more than the game.
static bool is_attended(const Fight *fight) {
    return match_is_played(fight->match) && !fight->session->is_bare &&
           !fight->session->exits_at_end;
}

static bool offers_reaction_test(const Fight *fight) {
    const Game *game = &fight->match->game;
    return game->ticks == game->wave_start.ticks && game->world.wave.rules &&
           game->world.wave.rules->measure_reaction && is_attended(fight) &&
           !session_is_stepped(fight->session);
}

static Next end_game(Fight *fight) {
    const Match *match = fight->match;
    autosave_end(&fight->session->autosave, fight->match);
    const bool leads_on = match->recording.rules->game.leads_to[0] &&
                          match->game.world.verdict.outcome == OUTCOME_WON;
    // A lesson leads on under --step too, though that has no last screen.
    return leads_on && match_is_played(match) && !fight->session->exits_at_end
               ? screen_onward(fight->session, match)
               : NEXT_RESUME;
}

static Next take_tick(Fight *fight) {
    Lone *lone = (Lone *)fight;
    const int health = hero_health(fight->match);
    if (lone->count_in == 0 && offers_reaction_test(fight)) {
        screen_reaction(fight->session, fight->match);
        controls_let_go(&fight->controls);
    }
    if (lone->count_in > 0) { // A direction that is pressed meanwhile holds. A swing is dropped.
        lone->count_in--;
        controls_take(&fight->controls);
        fight->heard_at = clock_now();
    } else if (!match_is_over(fight->match) && run_tick(fight)) {
        if (match_is_over(fight->match))
            return end_game(fight);
        if (hero_health(fight->match) < health && player_seems_gone(fight))
            return fight_pause(fight, "You seemed to be away: hurt after 3 s with no key.");
    }
    return NEXT_RESUME;
}

static void draw(const Fight *fight) {
    Look look = screen_look(fight->session, fight->match);
    look.count_in = (((const Lone *)fight)->count_in + BEAT_TICKS - 1) / BEAT_TICKS;
    screen_draw_in(fight->session, fight->match, &look);
}

// An r that is held or mashed starts practice again once, however many come while it loads.
static Next retry_practice(Lone *lone) {
    if (!key_gate_passes(&lone->retry, key_press('r'), true, clock_now()))
        return NEXT_RESUME;
    lone->is_retried = !session_is_stepped(lone->fight.session);
    return lone->fight.rereads ? NEXT_READ_AGAIN : NEXT_AGAIN;
}

static bool take_key(Fight *fight, Key key, Next *next) {
    Lone *lone = (Lone *)fight;
    if (!lone->practice || !dialog_is_command(fight->session, key, 'r'))
        return false;
    *next = retry_practice(lone);
    return true;
}

static bool offers_practice(const Lone *lone) {
    return lone->practice ? practice_has_choices(lone->practice)
                          : lone->fight.match->recording.rules->game.scored &&
                                practice_after(lone->fight.match).subject != NONE;
}

// Where Enter keeps the seed, a second key for that need not be named.
static void offer_again(const Fight *fight, Menu *menu, Words *words) {
    static const char *const keys[][2] = {
        {"Enter again   r same seed   Esc title",
         "Enter again   r same seed   p practise   Esc title"},
        {"Enter again   Esc title", "Enter again   p practise   Esc title"},
        {"Enter again   Esc back", "Enter again   p phase or weapon   Esc back"}};
    const Lone *lone = (const Lone *)fight;
    const MatchPlan *plan = &fight->match->plan;
    const bool keeps_seed = plan->daily ? plan->setup.seed == daily_seed() : lone->keeps_seed;
    menu->keys = keys[lone->practice ? 2 : keeps_seed][offers_practice(lone)];
    if (!lone->practice)
        return;
    words_format(words, "Practice: %s. %s", words_for_practice(lone->practice).text,
                 fight->rereads ? "The key r reads the rules again."
                                : "In the fight, r starts it again.");
    menu->note = words->text;
}

static Next take_pick(Fight *fight, Pick pick) {
    Lone *lone = (Lone *)fight;
    if (pick == PICK_PAUSE && offers_practice(lone))
        return NEXT_PRACTISE;
    if (pick == PICK_RETRY)
        return lone->practice ? retry_practice(lone) : NEXT_SAME_SEED;
    return pick == PICK_CHOOSE ? NEXT_AGAIN : NEXT_RESUME;
}

static const FightSource source = {.prepare = prepare,
                                   .wake = wake,
                                   .label = label,
                                   .pace = pace,
                                   .take_key = take_key,
                                   .take_tick = take_tick,
                                   .take_break = fight_pause,
                                   .draw = draw,
                                   .offer_again = offer_again,
                                   .take_pick = take_pick};

// If the rules cannot be read again, the fight goes on from where it was.
static Next run_fight(Lone *lone) {
    Fight *fight = &lone->fight;
    lone->retry = lone->is_retried ? key_gate(clock_now()) : (KeyGate){0};
    lone->is_retried = false;
    Next next = screen_fight(fight);
    while (next == NEXT_READ_AGAIN && lone->practice &&
           !practice_read_again(fight->session, fight->match, lone->practice)) {
        controls_let_go(&fight->controls);
        next = screen_fight(fight);
    }
    return next;
}

static Next play_once(Lone *lone, Session *session, Match *match, const char *greeting) {
    if (!greeting && !screen_assist(session, match))
        return NEXT_LEAVE;
    if (!greeting)
        screen_view_from(session, match, match->plan.viewer);
    if (!greeting && match_is_played(match) && match->recording.rules->game.scored &&
        !screen_make_room(session, match, 0))
        return back_to_title(session);
    lone->fight = (Fight){&source, session, match, .heard_at = clock_now(),
                          .rereads = lone->practice && lone->practice->origin};
    // A test waits for the last screen by its ticks, of which a replay would be more.
    if (is_attended(&lone->fight) && !session_is_stepped(session))
        lone->fight.rewind = &lone->rewind;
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
        next = run_fight(lone);
    autosave_end(&session->autosave, match);
    session->fight = NULL;
    rewind_fini(&lone->rewind);
    return next;
}

// Goes back to the last screen of a game that is over.
static Next come_back(Lone *lone, const Scene *scene) {
    Session *session = lone->fight.session;
    session->scene = *scene;
    session->fight = &lone->fight;
    const Next next = run_fight(lone);
    session->fight = NULL;
    return next;
}

// The same fight needs no new rules, unless the assists have been changed meanwhile.
static Next practise_one_fight(Lone *lone, Session *session, Match *match) {
    Next next = play_once(lone, session, match, NULL);
    while (next == NEXT_AGAIN && match->plan.assists == session->settings.assists &&
           screen_reopen_match(session, match, session_seed(session)))
        next = play_once(lone, session, match, NULL);
    return next;
}

void screen_practise(Session *session, Practice practice) {
    Lone lone = {.fight.session = session, .practice = &practice};
    Match match;
    for (Next next = NEXT_AGAIN; (next == NEXT_AGAIN || next == NEXT_READ_AGAIN) &&
                                 practice_open(session, &match, &practice);) {
        next = practise_one_fight(&lone, session, &match);
        while (next == NEXT_PRACTISE)
            next = practice_ask(session, &match, &practice) ? NEXT_AGAIN
                                                            : come_back(&lone, &session->scene);
        match_close(&match);
    }
    rules_free(practice.read_again);
}

void screen_practise_mods(Session *session, const MatchPlan *origin) {
    Catalogue catalogue = {origin, .weapon = origin->setup.weapons[0]};
    Practice practice;
    while (!session->loop.leaving && !session->accepted.code.text[0] &&
           catalogue_ask(session, &catalogue, &practice))
        screen_practise(session, practice);
    catalogue_fini(&catalogue);
}

// Nothing would serve the watchers meanwhile, so they are let go. The recording has been saved and
// replayed, and practice can use its memory.
static Next practise_and_come_back(Lone *lone) {
    Session *session = lone->fight.session;
    const Scene scene = session->scene;
    broadcast_close(lone->broadcast);
    lone->broadcast = NULL;
    lone->is_watchable = false;
    match_forget_recording(lone->fight.match);
    screen_practise(session, practice_after(lone->fight.match));
    return session->accepted.code.text[0] ? NEXT_TITLE : come_back(lone, &scene);
}

// A day's table is closed once that day is over, and its seed then makes an ordinary game.
static uint32_t plan_again(Lone *lone, Next next, bool is_daily) {
    Match *match = lone->fight.match;
    MatchPlan *plan = &match->plan;
    uint32_t seed = plan->setup.seed;
    if (next == NEXT_AGAIN && is_daily) {
        seed = daily_seed();
        plan->setup.weapons[0] = daily_weapon(match->recording.rules, seed);
    } else if (next == NEXT_AGAIN && !lone->keeps_seed) {
        seed = session_seed(lone->fight.session);
    }
    plan->daily = is_daily && (next == NEXT_AGAIN || seed == daily_seed());
    return seed;
}

Next screen_play(Session *session, Match *match, bool keeps_seed, const char *greeting) {
    const bool is_daily = match->plan.daily;
    Lone lone = {.fight.session = session, .keeps_seed = keeps_seed && !is_daily};
    Next next = play_once(&lone, session, match, greeting);
    while (next != NEXT_TITLE && next != NEXT_LEAVE && next != NEXT_PRACTISE_MODS) {
        if (next == NEXT_PRACTISE)
            next = practise_and_come_back(&lone);
        else if (screen_reopen_match(session, match, plan_again(&lone, next, is_daily)))
            next = play_once(&lone, session, match, NULL);
        else
            next = NEXT_LEAVE;
    }
    broadcast_close(lone.broadcast);
    const MatchPlan plan = match->plan;
    match_close(match);
    if (next != NEXT_PRACTISE_MODS)
        return next;
    screen_practise_mods(session, &plan);
    return back_to_title(session);
}
