#include "net/host/game_server.h"

#include "base/text.h"
#include "game/queries/hit_pause.h"
#include "settings/settings.h"
#include "store/rules/value.h"
#include "store/scores/scores.h"

static int grace_ticks(const GameServer *server) {
    return server->lobby.is_duel ? FORFEIT_TICKS : STAND_IN_TICKS;
}

void game_server_open(GameServer *server, const LobbyState *lobby, Match *match,
                      Micros awaits_until) {
    *server = (GameServer){.lobby = *lobby,
                           .match = match,
                           .may_be_behind = lobby->state == GAME_PLAYING,
                           .awaits_until = awaits_until,
                           .rematch_at = NEVER};
    for (int i = 0; i < lobby->seat_count; i++) {
        LobbySeat *seat = &server->lobby.seats[i];
        if (seat->state >= SEAT_AWAY)
            server->seats[i].away_ticks =
                int_max(grace_ticks(server) - seat->seconds_left * TICKS_PER_SECOND, 0);
        server->seats[i].is_awaited = seat_is_connected(seat);
        if (seat_is_connected(seat))
            seat->state = SEAT_GONE;
    }
}

static bool is_awaiting(const GameServer *server) {
    for (int seat = 0; seat < server->lobby.seat_count; seat++)
        if (server->seats[seat].is_awaited)
            return true;
    return false;
}

bool game_server_is_deserted(const GameServer *server) {
    return lobby_count_connected(&server->lobby) == 0 && !is_awaiting(server);
}

// A hero keeps the weapon that the run began with.
static bool may_change_weapons(const GameServer *server) {
    return server->lobby.state == GAME_OVER ||
           (server->lobby.state == GAME_WAITING && server->match->game.ticks == 0);
}

static bool find_seat(const GameServer *server, const Applicant *applicant, int *seat,
                      Error *error) {
    const LobbyState *lobby = &server->lobby;
    if (applicant->is_stepped != lobby->is_stepped)
        return error_set(error, "the game is played %s --step",
                         lobby->is_stepped ? "with" : "without");
    if (!lobby_admits(lobby, applicant->user, applicant->name, applicant->has_code, error))
        return false;
    *seat = lobby_seat_of(lobby, applicant->user, applicant->name);
    if (*seat >= 0)
        return !seat_is_connected(&lobby->seats[*seat]) ||
               server->seats[*seat].since <= applicant->since ||
               error_set(error, "%s has taken this seat from another terminal", applicant->name);
    for (int i = 0; i < lobby->seat_count; i++)
        if (text_equal_any_case(lobby->seats[i].name, applicant->name))
            return error_set(error, "another player in the game is called %s",
                             lobby->seats[i].name);
    *seat = lobby_free_seat(lobby, applicant->has_code);
    return *seat >= 0 || error_set(error, "the game has no free seat");
}

int game_server_seat(GameServer *server, const Applicant *applicant, Micros now, Error *error) {
    int index = -1, weapon = -1;
    if (!find_seat(server, applicant, &index, error) ||
        (applicant->weapon[0] && !rules_find_choice(server->match->recording.rules, SECTION_WEAPON,
                                                    applicant->weapon, &weapon, error)))
        return -1;
    LobbySeat *seat = &server->lobby.seats[index];
    if (!seat_is_connected(seat))
        server->rematch_at = NEVER; // One who has just come gets the whole wait.
    seat->state = SEAT_PRESENT;
    seat->user = applicant->user;
    memcpy(seat->name, applicant->name, sizeof seat->name);
    if (weapon >= 0 && may_change_weapons(server))
        seat->weapon = weapon;
    ServerSeat *own = &server->seats[index];
    *own = (ServerSeat){.since = applicant->since,
                        .heard_at = now,
                        .away_ticks = own->away_ticks,
                        .chosen_bot = applicant->bot};
    return index;
}

// The name stays until someone else comes, so that friends who quit one after the other each have
// their seat when the run is resumed.
static void free_seat(GameServer *server, int index) {
    LobbySeat *seat = &server->lobby.seats[index];
    seat->state = SEAT_FREED;
    seat->wants_rematch = seat->refuses_watchers = false;
    server->seats[index].is_awaited = false;
    server->seats[index].away_ticks = grace_ticks(server);
}

void game_server_unseat(GameServer *server, int seat) {
    server->lobby.seats[seat].state = SEAT_GONE;
    server->lobby.seats[seat].wants_rematch = false;
    server->seats[seat].has_step = false;
    if (server->seats[seat].has_quit)
        free_seat(server, seat);
}

// The recording shows that the seat went to nobody, even if it is taken before the next tick.
static void end_credit(GameServer *server, int seat) {
    recording_seat(&server->match->recording, seat, (SeatHolder){.driver = DRIVER_BOT},
                   &(Error){0});
}

// The name is given too, as the seat may have changed hands since the opener chose it.
static void remove_player(GameServer *server, int remover, int index, const char *name) {
    LobbyState *lobby = &server->lobby;
    LobbySeat *seat = &lobby->seats[index];
    if (!lobby_may_remove(lobby, remover, index) || strcmp(seat->name, name) != 0)
        return;
    memmove(lobby->removed + 1, lobby->removed, (MAX_REMOVED - 1) * sizeof(PlayerId));
    lobby->removed[0].user = seat->user;
    memcpy(lobby->removed[0].name, seat->name, sizeof seat->name);
    seat->name[0] = '\0';
    free_seat(server, index);
    if (lobby->state == GAME_PLAYING)
        end_credit(server, index);
    if (lobby->paused_by == index + 1)
        lobby->paused_by = 0;
}

static void vacate(GameServer *server, int index, SeatState state) {
    LobbySeat *seat = &server->lobby.seats[index];
    *seat = (LobbySeat){.state = state, .weapon = state == SEAT_EMPTY ? 0 : seat->weapon};
    server->seats[index].away_ticks = 0;
}

static bool has_outstayed(const GameServer *server, int seat) {
    return server->lobby.seats[seat].state >= SEAT_AWAY &&
           server->seats[seat].away_ticks >= grace_ticks(server);
}

static BotKind bot_of(const GameServer *server, int seat) {
    const LobbySeat *place = &server->lobby.seats[seat];
    if (place->state == SEAT_BOT || (has_outstayed(server, seat) && !server->lobby.is_duel))
        return BOT_SKILLED;
    return seat_has_player(place) ? server->seats[seat].chosen_bot : BOT_NONE;
}

// A recording that can hold no more changes is still a true record of the ticks.
static void note_holders(GameServer *server) {
    const Driver person = server->lobby.is_stepped ? DRIVER_STEP : DRIVER_KEYS;
    const bool is_first = server->match->recording.seats.count == 0;
    Error ignored;
    for (int seat = 0; seat < server->lobby.seat_count; seat++) {
        const SeatHolder before =
            recording_holder(&server->match->recording, seat, server->match->game.ticks);
        SeatHolder holder = {.driver = bot_of(server, seat) == BOT_NONE ? person : DRIVER_BOT};
        memcpy(holder.player, server->lobby.seats[seat].name, sizeof holder.player);
        if (is_first || holder.driver != before.driver || strcmp(holder.player, before.player) != 0)
            recording_seat(&server->match->recording, seat, holder, &ignored);
    }
}

// The weapons are part of the Setup, so the run that is played begins only once they are chosen.
static void begin_run(GameServer *server, uint32_t seed) {
    Match *match = server->match;
    RecordingHeader header = match->recording.header;
    header.id = recording_fresh_id();
    header.driver = server->lobby.is_stepped ? DRIVER_STEP : DRIVER_KEYS;
    header.player[0] = '\0';
    for (int seat = 0; seat < server->lobby.seat_count; seat++) {
        ServerSeat *own = &server->seats[seat];
        match->plan.setup.weapons[seat] = server->lobby.seats[seat].weapon;
        server->lobby.seats[seat].wants_rematch = false;
        own->away_ticks = server->lobby.seats[seat].state == SEAT_FREED ? grace_ticks(server) : 0;
        own->has_resigned = false;
        own->has_step &= match->game.ticks == 0;
        own->taps = own->has_step ? own->taps : 0;
    }
    if (match_reset(match, seed, &server->failure))
        recording_begin(&match->recording, header, &match->game, &server->failure);
}

// A resumed duel is not won by starting it before the other player has come. In co-op the seat is
// still kept, but the absent player is credited only if they come back.
static void start(GameServer *server) {
    LobbyState *lobby = &server->lobby;
    for (int seat = 0; seat < lobby->seat_count; seat++) {
        const SeatState state = lobby->seats[seat].state;
        const SeatHolder last =
            recording_holder(&server->match->recording, seat, server->match->game.ticks);
        if (state == SEAT_EMPTY || (state >= SEAT_GONE && lobby->is_duel))
            vacate(server, seat, SEAT_BOT);
        else if (state >= SEAT_GONE || strcmp(last.player, lobby->seats[seat].name) != 0)
            end_credit(server, seat);
    }
    if (server->match->game.ticks == 0)
        begin_run(server, server->match->recording.header.setup.seed);
    lobby->state = GAME_PLAYING;
    note_holders(server);
}

// A stepped game must not depend on time, so it waits for all who are connected, and for no others.
static Micros rematch_due_at(const GameServer *server, Micros now) {
    const LobbyState *lobby = &server->lobby;
    int wishes = 0;
    Micros wait = 0;
    for (const LobbySeat *seat = lobby->seats; seat < lobby->seats + lobby->seat_count; seat++) {
        wishes += seat_is_connected(seat) && seat->wants_rematch;
        if (seat_is_missed(seat))
            wait = micros_max(wait, seat_has_player(seat) ? REMATCH_WAIT : REMATCH_NOTICE);
    }
    if (lobby->state != GAME_OVER || wishes == 0)
        return NEVER;
    if (lobby->is_stepped)
        return wishes == lobby_count_connected(lobby) ? now : NEVER;
    return micros_min(server->rematch_at, now + wait);
}

// One who is missing may still come to this game, but the next does not wait for them again.
static void start_rematch(GameServer *server) {
    const RecordingHeader *header = &server->match->recording.header;
    const uint32_t seed = header->setup.seed;
    for (int i = 0; i < server->lobby.seat_count; i++) {
        LobbySeat *seat = &server->lobby.seats[i];
        if (seat->state == SEAT_FREED)
            seat->name[0] = '\0';
        else if (seat_is_missed(seat))
            free_seat(server, i);
    }
    server->rematch_at = NEVER;
    begin_run(server, header->daily ? seed : (uint32_t)hash_mix(seed, 1));
    if (!server->failure.message[0])
        start(server);
}

static void follow_state(GameServer *server, Micros now) {
    LobbyState *lobby = &server->lobby;
    if (game_is_over(&server->match->game)) {
        lobby->state = GAME_OVER;
        lobby->paused_by = 0;
    } else if (lobby->state == GAME_OVER) {
        lobby->state = GAME_PLAYING; // The old clock had a last tick that this one lacks.
    }
    if (is_awaiting(server))
        return;
    server->rematch_at = rematch_due_at(server, now);
    if (now >= server->rematch_at)
        start_rematch(server);
    if (lobby->state != GAME_WAITING || server->failure.message[0])
        return;
    for (int seat = 0; seat < lobby->seat_count; seat++)
        if (lobby->seats[seat].state >= SEAT_GONE && server->match->game.ticks == 0)
            vacate(server, seat, SEAT_EMPTY);
    if (lobby_count_connected(lobby) + lobby_count(lobby, SEAT_BOT) == lobby->seat_count)
        start(server);
}

// A stepped game must not depend on time, so there a player is away only by leaving.
static void follow_seat(GameServer *server, int index, Micros now) {
    LobbySeat *seat = &server->lobby.seats[index];
    ServerSeat *own = &server->seats[index];
    const bool seems_away = own->says_away || now >= own->heard_at + SILENCE;
    if (seat_is_connected(seat))
        seat->state = own->has_resigned || (seems_away && !server->lobby.is_stepped) ? SEAT_AWAY
                                                                                     : SEAT_PRESENT;
    if (seat->state == SEAT_PRESENT)
        own->away_ticks = 0;
    const int ticks_left = seat->state >= SEAT_AWAY ? grace_ticks(server) - own->away_ticks : 0;
    seat->seconds_left = (ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    if (server->lobby.state == GAME_OVER)
        seat->seconds_left = server->rematch_at != NEVER && seat_is_missed(seat)
                                 ? (int)((server->rematch_at - now + SECOND - 1) / SECOND)
                                 : 0;
    seat->bot_steers = bot_of(server, index) != BOT_NONE;
}

static void follow(GameServer *server, Micros now) {
    follow_state(server, now);
    for (int seat = 0; seat < server->lobby.seat_count; seat++)
        follow_seat(server, seat, now);
    server->lobby.run = server->match->recording.header.id;
}

// A passer-by must not hold a seat for long, nor a friend lose a hero of many rooms to one. The
// opener's seat is always kept, since nobody else could remove whoever took it.
static bool is_given_up(const GameServer *server, int seat) {
    const LobbyState *lobby = &server->lobby;
    const Match *match = server->match;
    const int gone_ticks = server->seats[seat].gone_ticks;
    SeatHolder player = {.driver = DRIVER_KEYS};
    memcpy(player.player, lobby->seats[seat].name, sizeof player.player);
    return gone_ticks >= SEAT_KEPT_TICKS &&
           seat != lobby_seat_of(lobby, lobby->opener.user, lobby->opener.name) &&
           gone_ticks >=
               recording_ticks_held(&match->recording, seat, &player, 0, match->game.ticks);
}

static Buttons take_buttons(GameServer *server, int seat) {
    ServerSeat *own = &server->seats[seat];
    const SeatState state = server->lobby.seats[seat].state;
    const bool forfeits = server->lobby.is_duel && has_outstayed(server, seat);
    const Buttons buttons = forfeits                ? BUTTON_FORFEIT
                            : state == SEAT_PRESENT ? own->held | own->taps
                                                    : 0;
    match_seat_bot(server->match, seat, forfeits ? BOT_NONE : bot_of(server, seat));
    own->away_ticks += state >= SEAT_AWAY && own->away_ticks < grace_ticks(server);
    own->gone_ticks += state == SEAT_GONE;
    if (state == SEAT_GONE && is_given_up(server, seat))
        free_seat(server, seat);
    own->taps = 0;
    own->has_step = false;
    return buttons;
}

static void note_tick(GameServer *server, bool has_run) {
    server->may_be_behind = false;
    if (has_run)
        server->failure = server->match->unrecorded;
}

// A duel that is given up runs to its end, even if only bots are left to play it.
static bool may_run(const GameServer *server) {
    const LobbyState *lobby = &server->lobby;
    bool is_wanted = lobby_count(lobby, SEAT_PRESENT) > 0;
    for (int seat = 0; seat < lobby->seat_count; seat++)
        is_wanted |= lobby->is_duel && server->seats[seat].has_resigned;
    return lobby->state == GAME_PLAYING && !lobby->paused_by && !is_awaiting(server) && is_wanted &&
           !server->failure.message[0];
}

static bool all_have_stepped(const GameServer *server) {
    for (int seat = 0; seat < server->lobby.seat_count; seat++)
        if (server->lobby.seats[seat].state == SEAT_PRESENT && !server->seats[seat].has_step)
            return false;
    return true;
}

void game_server_advance(GameServer *server, Micros now) {
    for (int seat = 0; seat < server->lobby.seat_count; seat++)
        server->seats[seat].is_awaited &= now < server->awaits_until;
    follow(server, now);
    if (may_run(server) && !server->is_running)
        server->ticker = ticker_start(now, FULL_SPEED);
    server->is_running = may_run(server);
    if (!server->is_running ||
        !(server->lobby.is_stepped ? all_have_stepped(server) : now >= server->ticker.due))
        return;
    TickInput input = {0};
    note_holders(server);
    for (int seat = 0; seat < server->lobby.seat_count; seat++)
        input.seats[seat] = take_buttons(server, seat);
    note_tick(server, match_tick(server->match, input, &server->failure));
    ticker_advance(&server->ticker, now);
    ticker_delay(&server->ticker, hit_pause(&server->match->game.world));
    follow(server, now);
}

Micros game_server_deadline(const GameServer *server) {
    Micros deadline = is_awaiting(server) ? server->awaits_until : server->rematch_at;
    if (server->lobby.is_stepped)
        return server->is_running && may_run(server) && all_have_stepped(server) ? 0 : deadline;
    for (int seat = 0; seat < server->lobby.seat_count; seat++)
        if (server->lobby.seats[seat].state == SEAT_PRESENT)
            deadline = micros_min(deadline, server->seats[seat].heard_at + SILENCE);
    return server->is_running ? micros_min(deadline, server->ticker.due) : deadline;
}

// A clock that dies between two writes leaves one player a tick ahead of another.
static void catch_up(GameServer *server, int64_t tick, TickInput input) {
    if (server->may_be_behind && tick == server->match->game.ticks + 1 &&
        !server->failure.message[0])
        note_tick(server, match_step(server->match, input, &server->failure));
}

bool game_server_hear(GameServer *server, int seat, const Message *message, Micros now) {
    LobbyState *lobby = &server->lobby;
    ServerSeat *own = &server->seats[seat];
    const uint64_t first = message->numbers[0], second = message->numbers[1];
    own->heard_at = now;
    switch (message->verb) {
    case VERB_PRESS:
        own->held = lobby->is_stepped ? 0 : (Buttons)first;
        own->taps |= server->is_running && !lobby->is_stepped ? (Buttons)(first | second) : 0;
        return true;
    case VERB_STEP:
        if (lobby->is_stepped && (int64_t)first == server->match->game.ticks + 1) {
            own->taps = (Buttons)second;
            own->has_step = true;
        }
        return true;
    case VERB_AHEAD:
        catch_up(server, (int64_t)first, input_unpack(second));
        return true;
    case VERB_AWAY:
        own->says_away = first;
        return true;
    case VERB_UNWATCHED:
        lobby->seats[seat].refuses_watchers = first;
        return true;
    case VERB_PAUSE:
        if (lobby->state == GAME_PLAYING && !lobby->is_duel)
            lobby->paused_by = first ? seat + 1 : 0;
        return true;
    case VERB_CHOOSE:
        if (may_change_weapons(server) && (int)first < server->match->recording.rules->weapon_count)
            lobby->seats[seat].weapon = (int)first;
        return true;
    case VERB_START:
        if (lobby->state == GAME_WAITING && !is_awaiting(server))
            start(server);
        return true;
    case VERB_REMATCH:
        lobby->seats[seat].wants_rematch = lobby->state == GAME_OVER;
        return true;
    case VERB_REMOVE:
        remove_player(server, seat, (int)first, message->text);
        return true;
    case VERB_QUIT:
    case VERB_RESIGN:
        own->has_quit |= message->verb == VERB_QUIT;
        if (lobby->state == GAME_PLAYING) {
            own->has_resigned = true;
            own->away_ticks = grace_ticks(server);
        }
        return true;
    default:
        return message->verb == VERB_BEAT;
    }
}
