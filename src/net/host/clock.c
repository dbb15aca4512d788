#include "net/host/clock.h"

#include "base/text.h"
#include "settings/settings.h"

// Shorter than a lone game's pause on a hit, since here it holds up those who struck nothing.
enum { PAUSE_FOR_A_BLOW = 2, PAUSE_FOR_A_WOUND = 3 };

static int grace_ticks(const Clock *clock) {
    return clock->roster.is_duel ? FORFEIT_TICKS : STAND_IN_TICKS;
}

void clock_open(Clock *clock, const Roster *roster, Recording *recording, Game *game,
                Micros awaits_until) {
    *clock = (Clock){.roster = *roster,
                     .recording = recording,
                     .game = game,
                     .may_be_behind = roster->state == GAME_PLAYING,
                     .awaits_until = awaits_until};
    for (int i = 0; i < roster->seat_count; i++) {
        RosterSeat *seat = &clock->roster.seats[i];
        if (seat->state == SEAT_AWAY || seat->state == SEAT_GONE)
            clock->seats[i].away_ticks =
                int_max(grace_ticks(clock) - seat->seconds_left * TICKS_PER_SECOND, 0);
        clock->seats[i].is_awaited = seat_is_connected(seat);
        if (seat_is_connected(seat))
            seat->state = SEAT_GONE;
    }
}

void clock_fini(Clock *clock) {
    for (int seat = 0; seat < MAX_SEATS; seat++)
        bot_fini(&clock->seats[seat].bot);
}

static bool is_awaiting(const Clock *clock) {
    for (int seat = 0; seat < clock->roster.seat_count; seat++)
        if (clock->seats[seat].is_awaited)
            return true;
    return false;
}

bool clock_is_deserted(const Clock *clock) {
    return roster_count_connected(&clock->roster) == 0 && !is_awaiting(clock);
}

// A hero keeps the weapon that the run began with.
static bool may_change_weapons(const Clock *clock) {
    return clock->roster.state == GAME_OVER ||
           (clock->roster.state == GAME_WAITING && clock->game->ticks == 0);
}

static bool find_weapon(const Rules *rules, const char *name, int *weapon, Error *error) {
    Suggestion suggestion = {.word = name};
    for (int i = 0; i < rules->weapon_count; i++) {
        if (text_equal_any_case(rules->weapons[i].name, name)) {
            *weapon = i;
            return true;
        }
        suggestion_offer(&suggestion, rules->weapons[i].name);
    }
    return error_set(error, "the rules %s have no weapon \"%s\"%s", rules->game.name, name,
                     suggestion.advice);
}

static bool find_seat(const Clock *clock, const Applicant *applicant, int *seat, Error *error) {
    const Roster *roster = &clock->roster;
    if (applicant->is_stepped != roster->is_stepped)
        return error_set(error, "the game is played %s --step",
                         roster->is_stepped ? "with" : "without");
    *seat = roster_seat_of(roster, applicant->user, applicant->name);
    if (*seat >= 0)
        return !seat_is_connected(&roster->seats[*seat]) ||
               clock->seats[*seat].since <= applicant->since ||
               error_set(error, "%s has taken this seat from another terminal", applicant->name);
    for (int i = 0; i < roster->seat_count; i++)
        if (text_equal_any_case(roster->seats[i].name, applicant->name))
            return error_set(error, "another player in the game is called %s",
                             roster->seats[i].name);
    *seat = roster_free_seat(roster, applicant->has_code);
    return *seat >= 0 || error_set(error, "the game has no free seat");
}

int clock_seat(Clock *clock, const Applicant *applicant, Micros now, Error *error) {
    int index = -1, weapon = -1;
    if (!find_seat(clock, applicant, &index, error) ||
        (applicant->weapon[0] &&
         !find_weapon(clock->recording->rules, applicant->weapon, &weapon, error)))
        return -1;
    RosterSeat *seat = &clock->roster.seats[index];
    seat->state = SEAT_PRESENT;
    seat->user = applicant->user;
    memcpy(seat->name, applicant->name, sizeof seat->name);
    if (weapon >= 0 && may_change_weapons(clock))
        seat->weapon = weapon;
    ClockSeat *own = &clock->seats[index];
    *own = (ClockSeat){.since = applicant->since,
                       .heard_at = now,
                       .away_ticks = own->away_ticks,
                       .chosen_bot = applicant->bot,
                       .bot = own->bot};
    return index;
}

void clock_unseat(Clock *clock, int seat) {
    clock->roster.seats[seat].state = SEAT_GONE;
    clock->roster.seats[seat].wants_rematch = false;
    clock->seats[seat].has_step = false;
}

static void vacate(Clock *clock, int index, SeatState state) {
    RosterSeat *seat = &clock->roster.seats[index];
    *seat = (RosterSeat){.state = state, .weapon = state == SEAT_EMPTY ? 0 : seat->weapon};
    clock->seats[index].away_ticks = 0;
}

static bool has_outstayed(const Clock *clock, int seat) {
    return clock->roster.seats[seat].state >= SEAT_AWAY &&
           clock->seats[seat].away_ticks >= grace_ticks(clock);
}

static BotKind bot_of(const Clock *clock, int seat) {
    const RosterSeat *place = &clock->roster.seats[seat];
    if (place->state == SEAT_BOT || (has_outstayed(clock, seat) && !clock->roster.is_duel))
        return BOT_SKILLED;
    return seat_has_player(place) ? clock->seats[seat].chosen_bot : BOT_NONE;
}

// A recording that can hold no more changes is still a true record of the ticks.
static void note_holders(Clock *clock) {
    const Driver person = clock->roster.is_stepped ? DRIVER_STEP : DRIVER_KEYS;
    const bool is_first = clock->recording->seats.count == 0;
    Error ignored;
    for (int seat = 0; seat < clock->roster.seat_count; seat++) {
        const SeatHolder before = recording_holder(clock->recording, seat, clock->game->ticks);
        SeatHolder holder = {.driver = bot_of(clock, seat) == BOT_NONE ? person : DRIVER_BOT};
        memcpy(holder.player, clock->roster.seats[seat].name, sizeof holder.player);
        if (is_first || holder.driver != before.driver || strcmp(holder.player, before.player) != 0)
            recording_seat(clock->recording, seat, holder, &ignored);
    }
}

// The weapons are part of the Setup, so the run that is played begins only once they are chosen.
static void begin_run(Clock *clock, uint32_t seed) {
    Recording *recording = clock->recording;
    Rules *rules = recording->rules;
    RecordingHeader header = recording->header;
    header.id = recording_fresh_id();
    header.driver = clock->roster.is_stepped ? DRIVER_STEP : DRIVER_KEYS;
    header.player[0] = '\0';
    header.setup.seed = seed;
    header.setup.revision = 0;
    for (int seat = 0; seat < clock->roster.seat_count; seat++) {
        ClockSeat *own = &clock->seats[seat];
        header.setup.weapons[seat] = clock->roster.seats[seat].weapon;
        clock->roster.seats[seat].wants_rematch = false;
        bot_fini(&own->bot);
        own->bot = (Bot){0};
        own->away_ticks = 0;
        own->has_resigned = false;
        own->has_step &= clock->game->ticks == 0;
        own->taps = own->has_step ? own->taps : 0;
    }
    recording->rules = NULL;
    recording_fini(recording);
    recording->rules = rules;
    game_fini(clock->game);
    if (game_init(clock->game, rules, header.setup, &clock->failure))
        recording_begin(recording, header, clock->game, &clock->failure);
}

// A resumed duel is not won by starting it before the other player has come.
static void start(Clock *clock) {
    Roster *roster = &clock->roster;
    for (int seat = 0; seat < roster->seat_count; seat++) {
        const SeatState state = roster->seats[seat].state;
        if (state == SEAT_EMPTY || (state == SEAT_GONE && roster->is_duel))
            vacate(clock, seat, SEAT_BOT);
    }
    if (clock->game->ticks == 0)
        begin_run(clock, clock->recording->header.setup.seed);
    roster->state = GAME_PLAYING;
    note_holders(clock);
}

static bool all_want_rematch(const Roster *roster) {
    int wishes = 0;
    for (int seat = 0; seat < roster->seat_count; seat++)
        wishes += seat_is_connected(&roster->seats[seat]) && roster->seats[seat].wants_rematch;
    return wishes > 0 && wishes == roster_count_connected(roster);
}

static void follow_state(Clock *clock) {
    Roster *roster = &clock->roster;
    if (game_is_over(clock->game)) {
        roster->state = GAME_OVER;
        roster->paused_by = 0;
    } else if (roster->state == GAME_OVER) {
        roster->state = GAME_PLAYING; // The old clock had a last tick that this one lacks.
    }
    if (is_awaiting(clock))
        return;
    if (roster->state == GAME_OVER && all_want_rematch(roster)) {
        const RecordingHeader *header = &clock->recording->header;
        const uint32_t seed = header->setup.seed;
        begin_run(clock, header->daily ? seed : (uint32_t)hash_mix(seed, 1));
        roster->state = GAME_WAITING;
    }
    if (roster->state != GAME_WAITING || clock->failure.message[0])
        return;
    for (int seat = 0; seat < roster->seat_count; seat++)
        if (roster->seats[seat].state == SEAT_GONE && clock->game->ticks == 0)
            vacate(clock, seat, SEAT_EMPTY);
    if (roster_count(roster, SEAT_EMPTY) + roster_count(roster, SEAT_GONE) == 0)
        start(clock);
}

// A stepped game must not depend on time, so there a player is away only by leaving.
static void follow_seat(Clock *clock, int index, Micros now) {
    RosterSeat *seat = &clock->roster.seats[index];
    ClockSeat *own = &clock->seats[index];
    const bool seems_away = own->says_away || now >= own->heard_at + SILENCE;
    if (seat_is_connected(seat))
        seat->state = own->has_resigned || (seems_away && !clock->roster.is_stepped) ? SEAT_AWAY
                                                                                     : SEAT_PRESENT;
    if (seat->state == SEAT_PRESENT)
        own->away_ticks = 0;
    const int ticks_left = seat->state >= SEAT_AWAY ? grace_ticks(clock) - own->away_ticks : 0;
    seat->seconds_left = (ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    seat->bot_steers = bot_of(clock, index) != BOT_NONE;
}

static void follow(Clock *clock, Micros now) {
    follow_state(clock);
    for (int seat = 0; seat < clock->roster.seat_count; seat++)
        follow_seat(clock, seat, now);
    clock->roster.run = clock->recording->header.id;
}

static Buttons take_buttons(Clock *clock, int seat) {
    ClockSeat *own = &clock->seats[seat];
    const SeatState state = clock->roster.seats[seat].state;
    const BotKind kind = bot_of(clock, seat);
    Buttons buttons = state == SEAT_PRESENT ? own->held | own->taps : 0;
    if (own->bot.kind != kind) {
        bot_fini(&own->bot);
        own->bot = (Bot){.kind = kind, .seat = seat};
    }
    if (kind != BOT_NONE && !bot_play(&own->bot, &clock->game->world, &buttons))
        error_out_of_memory(&clock->failure);
    if (clock->roster.is_duel && has_outstayed(clock, seat))
        buttons = BUTTON_FORFEIT;
    own->away_ticks += state >= SEAT_AWAY && own->away_ticks < grace_ticks(clock);
    own->taps = 0;
    own->has_step = false;
    return buttons;
}

static void run_tick(Clock *clock, TickInput input) {
    clock->may_be_behind = false;
    if (!clock->failure.message[0] && game_tick(clock->game, input, &clock->failure))
        recording_add_input(clock->recording, clock->game, input, &clock->failure);
}

// It reads the World alone, so that it is the same for all, whatever their settings.
static int hit_pause(const World *world) {
    int ticks = 0;
    for (size_t i = 0; i < world->hits.count; i++) {
        const Hit *hit = &world->hits.items[i];
        if (!hit->blocked && inputs_find(&world->inputs, hit->victim))
            return PAUSE_FOR_A_WOUND;
        if (!hit->blocked && inputs_find(&world->inputs, hit->owner))
            ticks = PAUSE_FOR_A_BLOW;
    }
    return ticks;
}

// A duel that is given up runs to its end, even if only bots are left to play it.
static bool may_run(const Clock *clock) {
    const Roster *roster = &clock->roster;
    bool is_wanted = roster_count(roster, SEAT_PRESENT) > 0;
    for (int seat = 0; seat < roster->seat_count; seat++)
        is_wanted |= roster->is_duel && clock->seats[seat].has_resigned;
    return roster->state == GAME_PLAYING && !roster->paused_by && !is_awaiting(clock) &&
           is_wanted && !clock->failure.message[0];
}

static bool all_have_stepped(const Clock *clock) {
    for (int seat = 0; seat < clock->roster.seat_count; seat++)
        if (clock->roster.seats[seat].state == SEAT_PRESENT && !clock->seats[seat].has_step)
            return false;
    return true;
}

void clock_advance(Clock *clock, Micros now) {
    for (int seat = 0; seat < clock->roster.seat_count; seat++)
        clock->seats[seat].is_awaited &= now < clock->awaits_until;
    follow(clock, now);
    if (may_run(clock) && !clock->is_running)
        clock->ticker = ticker_start(now, FULL_SPEED);
    clock->is_running = may_run(clock);
    if (!clock->is_running ||
        !(clock->roster.is_stepped ? all_have_stepped(clock) : now >= clock->ticker.due))
        return;
    TickInput input = {0};
    note_holders(clock);
    for (int seat = 0; seat < clock->roster.seat_count; seat++)
        input.seats[seat] = take_buttons(clock, seat);
    run_tick(clock, input);
    ticker_advance(&clock->ticker, now);
    ticker_delay(&clock->ticker, hit_pause(&clock->game->world));
    follow(clock, now);
}

Micros clock_deadline(const Clock *clock) {
    Micros deadline = is_awaiting(clock) ? clock->awaits_until : NEVER;
    if (clock->roster.is_stepped)
        return clock->is_running && may_run(clock) && all_have_stepped(clock) ? 0 : deadline;
    for (int seat = 0; seat < clock->roster.seat_count; seat++)
        if (clock->roster.seats[seat].state == SEAT_PRESENT)
            deadline = micros_min(deadline, clock->seats[seat].heard_at + SILENCE);
    return clock->is_running ? micros_min(deadline, clock->ticker.due) : deadline;
}

// A clock that dies between two writes leaves one player a tick ahead of another.
static void catch_up(Clock *clock, int64_t tick, TickInput input) {
    if (clock->may_be_behind && tick == clock->game->ticks + 1 && !game_is_over(clock->game))
        run_tick(clock, input);
}

bool clock_hear(Clock *clock, int seat, const Message *message, Micros now) {
    Roster *roster = &clock->roster;
    ClockSeat *own = &clock->seats[seat];
    const uint64_t first = message->numbers[0], second = message->numbers[1];
    own->heard_at = now;
    switch (message->verb) {
    case VERB_PRESS:
        own->held = roster->is_stepped ? 0 : (Buttons)first;
        own->taps |= clock->is_running && !roster->is_stepped ? (Buttons)(first | second) : 0;
        return true;
    case VERB_STEP:
        if (roster->is_stepped && (int64_t)first == clock->game->ticks + 1) {
            own->taps = (Buttons)second;
            own->has_step = true;
        }
        return true;
    case VERB_AHEAD:
        catch_up(clock, (int64_t)first, input_unpack(second));
        return true;
    case VERB_AWAY:
        own->says_away = first;
        return true;
    case VERB_UNWATCHED:
        roster->seats[seat].refuses_watchers = first;
        return true;
    case VERB_PAUSE:
        if (roster->state == GAME_PLAYING && !roster->is_duel)
            roster->paused_by = first ? seat + 1 : 0;
        return true;
    case VERB_CHOOSE:
        if (may_change_weapons(clock) && (int)first < clock->recording->rules->weapon_count)
            roster->seats[seat].weapon = (int)first;
        return true;
    case VERB_START:
        if (roster->state == GAME_WAITING && !is_awaiting(clock))
            start(clock);
        return true;
    case VERB_REMATCH:
        roster->seats[seat].wants_rematch = roster->state == GAME_OVER;
        return true;
    case VERB_RESIGN:
        if (roster->state == GAME_PLAYING) {
            own->has_resigned = true;
            own->away_ticks = grace_ticks(clock);
        }
        return true;
    default:
        return message->verb == VERB_BEAT;
    }
}
