#include "net/entry.h"

#include <errno.h>
#include <unistd.h>

#include "base/text.h"
#include "net/broker.h"
#include "net/discovery.h"
#include "store/fs/lock.h"
#include "store/rules/mods.h"
#include "store/runs/copies.h"

// A resumed battle takes its clock some seconds to catch up with, before it answers.
static const Micros time_to_open = 20 * SECOND, time_to_join = 5 * SECOND;

enum { MOST_CODES_TRIED = 20, MOST_COMPARISONS = 4 * MAX_SEATS };

static int merit_to_join(const LobbyState *game, const char *name) {
    if (game->is_lone)
        return 0;
    const int own = lobby_seat_of(game, geteuid(), name);
    if (game->state != GAME_OVER && own >= 0 && game->seats[own].state != SEAT_FREED)
        return 3;
    return lobby_free_seat(game, false) < 0 ? 0 : 1 + (game->state == GAME_WAITING);
}

static int merit_to_watch(const LobbyState *game) {
    if (lobby_refuses_watchers(game) || lobby_needs_code(game))
        return 0;
    return game->state == GAME_OVER ? 1 : 2 + 2 * game->watchers + (game->state == GAME_PLAYING);
}

static bool fail_to_find(const char *code, bool is_player, Error *error) {
    return error_set(error, "there is no game %s%sto %s", code, *code ? " " : "",
                     is_player ? "join" : "watch");
}

static bool choose_by_code(LobbyState *game, const char *text, bool is_player, Error *error) {
    GameCode code;
    Address address;
    return game_code_parse(&code, text, error) &&
           (address_find(&code, &address) || fail_to_find(text, is_player, error)) &&
           discovery_ask(&address, 0, clock_now() + time_to_join, game, &(uint64_t){0}, error);
}

// The highest merit wins, the oldest game on a tie, and 0 will not do.
bool choose_game(LobbyState *game, const ClientPlan *plan, bool is_player, Error *error) {
    if (plan->code)
        return choose_by_code(game, plan->code, is_player, error);
    Discovery discovery = {.player = plan->name};
    Error none;
    int best = 0;
    discovery_complete(&discovery);
    for (size_t i = 0; i < discovery.games.count; i++) {
        const LobbyState *other = &discovery.games.items[i];
        const int merit = is_player ? merit_to_join(other, plan->name) : merit_to_watch(other);
        if (merit > best)
            *game = *other;
        best = int_max(best, merit);
    }
    if (best == 0 && !fail_to_find("", is_player, &none))
        error_set(error, "%s%s%s", none.message, discovery.refusal.message[0] ? ": " : "",
                  discovery.refusal.message);
    discovery_fini(&discovery);
    return best > 0;
}

// A recording has only names. In a public game, a login name stands for that user, and any other
// may have been chosen by anyone.
static uint32_t user_named(const char *name, bool is_public) {
    uint32_t user;
    if (!is_public)
        return geteuid();
    return broker_find_user(name, &user) ? user : ANY_USER;
}

LobbyState lobby_for_opening(const Recording *recording, const ClientPlan *opener) {
    const int64_t ticks = recording_length(recording);
    LobbyState lobby = {.run = recording->header.id,
                        .state = GAME_WAITING,
                        .opened_at = clock_now(),
                        .is_public = recording->header.is_public,
                        .is_private = recording->header.is_private,
                        .opener = {.user = geteuid()},
                        .is_stepped = opener->is_stepped,
                        .is_duel = rules_are_versus(recording->rules),
                        .has_stages = recording->rules->stage_count > 0,
                        .seat_count = setup_seats(&recording->header.setup)};
    mods_name_game(lobby.rules, sizeof lobby.rules, recording->header.rules,
                   recording->header.mods);
    for (int i = 0; i < lobby.seat_count; i++) {
        LobbySeat *seat = &lobby.seats[i];
        seat->weapon = recording->header.setup.weapons[i];
        if (ticks == 0)
            continue;
        // A bot that stands in has its player's name, and one that was asked for has its own.
        const SeatHolder holder = recording_holder(recording, i, ticks);
        if (holder.driver != DRIVER_BOT || text_index(bot_names, holder.player) < 0)
            memcpy(seat->name, holder.player, sizeof seat->name);
        seat->state = seat->name[0] ? SEAT_GONE : SEAT_BOT;
        seat->user =
            user_named(seat->name, lobby.is_public && strcmp(seat->name, opener->name) != 0);
    }
    // Whoever has the run's file may go on with it, in the first seat if no other is to be had.
    const int kept = lobby_seat_of(&lobby, geteuid(), opener->name);
    LobbySeat *own = &lobby.seats[kept >= 0 ? kept : int_max(lobby_free_seat(&lobby, true), 0)];
    own->state = SEAT_PRESENT;
    own->user = geteuid();
    own->refuses_watchers = opener->refuses_watchers;
    text_copy_printable(own->name, sizeof own->name, opener->name);
    memcpy(lobby.opener.name, own->name, sizeof own->name);
    if (opener->rival && ticks == 0) {
        lobby.seats[1].user = geteuid();
        text_copy_printable(lobby.seats[1].name, sizeof lobby.seats[1].name, opener->rival);
    }
    return lobby;
}

// `replaced` is the game whose players are to come over, or NULL.
static Client *start_clock(const ClientPlan *plan, Match *match, const Address *address,
                           int listener, const LobbyState *replaced, Error *error) {
    RecordingHeader *header = &match->recording.header;
    header->is_public |= address->is_public;
    // Every user can read the name of a public socket, and the code in it.
    header->is_private = (header->is_private || plan->is_private) && !address->is_public;
    ClockStart start = {.address = *address,
                        .listener = listener,
                        .lobby = lobby_for_opening(&match->recording, plan),
                        .match = match,
                        .inheritance = plan->inheritance,
                        .patience = time_to_join};
    start.lobby.code = replaced ? replaced->code : address->code;
    start.lobby.is_public = address->is_public;
    if (replaced) {
        start.lobby.opened_at = replaced->opened_at;
        start.lobby.opener = replaced->opener;
        memcpy(start.lobby.removed, replaced->removed, sizeof replaced->removed);
    }
    return listener >= 0 && clock_process_start(&start, error)
               ? client_connect(address, plan, true, time_to_open, error)
               : NULL;
}

Client *client_open(const ClientPlan *plan, Match *match, Error *error) {
    match->recording.header.id = recording_fresh_id();
    Address address = {.epoch = EPOCH_FIRST, .is_public = plan->is_public};
    if (plan->code && !game_code_parse(&address.code, plan->code, error))
        return NULL;
    const int listener = address_claim(&address, error);
    return start_clock(plan, match, &address, listener, NULL, error);
}

// How a live game stands to a player's copy of a run.
typedef enum {
    LIVE_UNKNOWN, // it does not answer
    LIVE_OTHER_RUN,
    LIVE_HAS_ALL,
    LIVE_WAITS_EARLIER, // at a point that the copy has gone past
    LIVE_OVERTAKEN,     // it did, and has been left for a clock that has the copy
    LIVE_APART,
} Live;

static Live compare(const Address *address, const Recording *copy, LobbyState *game, Error *error) {
    const int64_t length = recording_length(copy);
    uint64_t digest;
    if (!discovery_ask(address, length, clock_now() + time_to_open, game, &digest, error))
        return LIVE_UNKNOWN;
    if (game->is_lone || game->run != copy->header.id)
        return LIVE_OTHER_RUN;
    if (digest != copy_digest(copy, game->ticks))
        return LIVE_APART;
    if (game->ticks >= length)
        return LIVE_HAS_ALL;
    return game->state == GAME_WAITING ? LIVE_WAITS_EARLIER : LIVE_APART;
}

// Leaves in `address` the game's latest clock. If that waits at an earlier point of the copy, the
// copy's own clock takes the next epoch, and the waiting one gives way as a stopped one would.
// Others may be doing the same just now, so whoever is beaten to it compares again.
static Live overtake(const ClientPlan *plan, Match *copy, Address *address, Client **client,
                     Error *error) {
    const GameCode code = address->code;
    Live live = LIVE_UNKNOWN;
    for (int tries = 0; tries < MOST_COMPARISONS; tries++) {
        LobbyState game;
        Address next = *address;
        live = compare(address, &copy->recording, &game, error);
        if ((live == LIVE_UNKNOWN ? address_find(&code, &next)
                                  : address_find_successor(address, &game, &next)) &&
            next.epoch > address->epoch) {
            *address = next;
            address->code = code;
            continue;
        }
        if (live != LIVE_WAITS_EARLIER || !lobby_has_user(&game, geteuid()) ||
            !lobby_admits(&game, geteuid(), plan->name, true, error))
            break;
        next.epoch++;
        const int listener = address_listen(&next, error);
        if (listener >= 0 || errno != EEXIST) {
            *client = start_clock(plan, copy, &next, listener, &game, error);
            return LIVE_OVERTAKEN;
        }
    }
    return live;
}

Client *client_join(const ClientPlan *plan, const LobbyState *game, Match *copy, Error *error) {
    Address address;
    Client *client = NULL;
    if (!address_find(&game->code, &address)) {
        fail_to_find(plan->code ? plan->code : "", true, error);
        return NULL;
    }
    return copy && overtake(plan, copy, &address, &client, error) == LIVE_OVERTAKEN
               ? client
               : client_connect(&address, plan, true, time_to_join, error);
}

Client *client_watch(const ClientPlan *plan, const LobbyState *game, Error *error) {
    Address address;
    if (address_find(&game->code, &address))
        return client_connect(&address, plan, false, time_to_join, error);
    fail_to_find(plan->code ? plan->code : "", false, error);
    return NULL;
}

// The code under which the run is live, or none. It fails if another release is playing the run.
static bool find_run(GameCode *code, uint64_t run, Error *error) {
    Discovery discovery = {.finds_unlisted = true};
    discovery_complete(&discovery);
    *code = (GameCode){0};
    for (size_t i = 0; i < discovery.games.count; i++)
        if (!discovery.games.items[i].is_lone && discovery.games.items[i].run == run)
            *code = discovery.games.items[i].code;
    const bool is_barred = discovery.refusal.message[0] && discovery_finds_in_other_release(run);
    if (is_barred)
        error_set(error,
                  "this run is still being played, and %s; continue it once that game is over",
                  discovery.refusal.message);
    discovery_fini(&discovery);
    return !is_barred;
}

// The scores publish a run's id, and a rematch keeps the code. So that of a private game also comes
// from the machine's id, which no visitor is shown.
static GameCode code_for_resuming(const RecordingHeader *header, int attempt) {
    const uint64_t seed = hash_mix(header->id, (uint64_t)attempt);
    return game_code_from(header->is_private && !header->is_public ? hash_mix_host(seed) : seed);
}

// All who resume a run try the same codes in the same order. Only one can make the socket, so those
// who come at the same moment end up in one game.
Client *client_resume(const ClientPlan *plan, Match *copy, bool *is_apart, Error *error) {
    GameCode found;
    *is_apart = false;
    if (!find_run(&found, copy->recording.header.id, error))
        return NULL;
    for (int attempt = !found.text[0]; attempt <= MOST_CODES_TRIED; attempt++) {
        const GameCode code =
            attempt == 0 ? found : code_for_resuming(&copy->recording.header, attempt);
        Address address = {
            .code = code, .epoch = EPOCH_FIRST, .is_public = copy->recording.header.is_public};
        ClientPlan invited = *plan;
        invited.code = code.text;
        if (!address_find(&code, &address)) {
            if (attempt == 0)
                continue;
            const int listener = address_listen(&address, error);
            if (listener >= 0 || errno != EEXIST)
                return start_clock(&invited, copy, &address, listener, NULL, error);
            address_find(&code, &address); // A public one may be another user's.
        }
        Client *client = NULL;
        const Live live = overtake(&invited, copy, &address, &client, error);
        if (live == LIVE_HAS_ALL)
            return client_connect(&address, &invited, true, time_to_join, error);
        if (live == LIVE_OVERTAKEN)
            return client;
        *is_apart = live == LIVE_APART || live == LIVE_WAITS_EARLIER;
        if (*is_apart) {
            error_set(error, "the others have gone on from another point of this run");
            return NULL;
        }
    }
    error_set(error, "other games have all the codes that this run could have");
    return NULL;
}
