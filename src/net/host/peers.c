#include "net/host/peers.h"

#include "base/text.h"
#include "store/recording/writer.h"
#include "store/runs/copies.h"

// A long run goes out in pieces, and a buffer that one of them has grown is not kept.
enum { TICKS_IN_A_PIECE = 2000, BUFFER_KEPT_BYTES = 1024 };

static const char unwatched[] = "a player in the game has set watchable = off";

void peers_open_lone(Peers *peers, LobbyState *lobby, const Match *match, uint32_t user, int pid) {
    *peers = (Peers){.lobby = lobby,
                     .match = match,
                     .user = user,
                     .pid = pid,
                     .run = match->recording.header.id};
}

void peers_open_shared(Peers *peers, GameServer *server, uint32_t user, int pid) {
    peers_open_lone(peers, &server->lobby, server->match, user, pid);
    peers->server = server;
}

void peers_fini(Peers *peers) {
    for (Peer *peer = peers->items; peer < peers->items + MAX_PEERS; peer++)
        peers_disconnect(peers, peer);
    bytes_fini(&peers->lobby_text);
}

static void set_state(Peers *peers, Peer *peer, PeerState state, Micros now) {
    if (peer->state == PEER_SEATED && peer->seat >= 0)
        game_server_unseat(peers->server, peer->seat);
    peers->lobby->watchers += (state == PEER_WATCHING) - (peer->state == PEER_WATCHING);
    peer->state = state;
    peer->state_since = now;
}

void peers_disconnect(Peers *peers, Peer *peer) {
    set_state(peers, peer, PEER_NONE, 0);
    inbox_fini(&peer->inbox);
    bytes_fini(&peer->output);
    *peer = (Peer){0};
}

static void say_bye(Peers *peers, Peer *peer, bool is_failure, const char *why, Micros now) {
    message_write(&peer->output, (Message){VERB_BYE, {is_failure}, why});
    set_state(peers, peer, PEER_LEAVING, now);
}

static bool is_member(const Peer *peer) {
    return peer->state == PEER_WATCHING || peer->state == PEER_SEATED;
}

// Connections that say nothing cannot keep a player out: when the table is full, the oldest goes.
static void make_room(Peers *peers, Micros now) {
    Peer *oldest = NULL;
    for (Peer *peer = peers->items; peer < peers->items + MAX_PEERS; peer++) {
        if (peer->state == PEER_NONE || peer->state == PEER_DONE)
            return;
        if (!is_member(peer) && (!oldest || peer->state_since < oldest->state_since))
            oldest = peer;
    }
    if (oldest)
        set_state(peers, oldest, PEER_DONE, now);
}

Peer *peers_connect(Peers *peers, uint32_t user, Micros now) {
    Peer *vacant = NULL;
    int same_user = 0;
    for (Peer *peer = peers->items; peer < peers->items + MAX_PEERS; peer++) {
        if (peer->state != PEER_NONE)
            same_user += peer->applicant.user == user;
        else if (!vacant)
            vacant = peer;
    }
    const bool is_welcome =
        user == peers->user || (peers->lobby->is_public && same_user < MAX_PEERS_OF_A_STRANGER);
    if (!vacant || !is_welcome)
        return NULL;
    *vacant = (Peer){.state = PEER_UNGREETED,
                     .state_since = now,
                     .wrote_at = now,
                     .applicant = {.user = user},
                     .seat = -1};
    make_room(peers, now);
    return vacant;
}

static void welcome(Peers *peers, Peer *peer, PeerState state, Micros now) {
    set_state(peers, peer, state, now);
    message_write(&peer->output, (Message){VERB_WELCOME, .numbers = {(uint64_t)(peer->seat + 1),
                                                                     (uint64_t)peers->pid}});
}

static bool seat_peer(Peers *peers, Peer *peer, const Message *message, Micros now, Error *error) {
    Applicant *applicant = &peer->applicant;
    const int64_t opened_at = (int64_t)message->numbers[3];
    applicant->bot = (BotKind)message->numbers[0];
    applicant->is_stepped = message->numbers[1];
    applicant->since = (Micros)message->numbers[2];
    if (!peers->server)
        return error_set(error, "the game has one player, and can only be watched");
    if (opened_at != 0 && opened_at != peers->lobby->opened_at)
        return error_set(error, "the game has ended, and another has its code");
    if (!applicant->name[0])
        return error_set(error, "a player needs a name");
    const int seat = game_server_seat(peers->server, applicant, now, error);
    if (seat < 0)
        return false;
    for (Peer *other = peers->items; other < peers->items + MAX_PEERS; other++) {
        if (other->state != PEER_SEATED || other->seat != seat)
            continue;
        Error why;
        error_set(&why, "%s has taken this seat from another terminal", applicant->name);
        other->seat = -1;
        say_bye(peers, other, false, why.message, now);
    }
    peer->seat = seat;
    welcome(peers, peer, PEER_SEATED, now);
    return true;
}

// Before any newcomer is heard, who could be given such a seat.
static void dismiss_unseated(Peers *peers, Micros now) {
    for (Peer *peer = peers->items; peer < peers->items + MAX_PEERS; peer++) {
        if (peer->state != PEER_SEATED || seat_is_connected(&peers->lobby->seats[peer->seat]))
            continue;
        Error why = {.message = "the rematch has begun without you"};
        if (lobby_has_removed(peers->lobby, peer->applicant.user, peer->applicant.name))
            error_set(&why, "%s has removed you from this game", peers->lobby->opener.name);
        peer->seat = -1;
        say_bye(peers, peer, false, why.message, now);
    }
}

static void list(Peers *peers, Peer *peer, Micros now) {
    LobbyState lobby = *peers->lobby;
    lobby.wave = game_summary(&peers->match->game).wave;
    lobby.ticks = peers->match->game.ticks;
    lobby_write(&peer->output, &lobby);
    set_state(peers, peer, PEER_LEAVING, now);
}

static bool hear_newcomer(Peers *peers, Peer *peer, const Message *message, Micros now,
                          Error *error) {
    Applicant *applicant = &peer->applicant;
    switch (message->verb) {
    case VERB_NAME:
        text_copy_printable(applicant->name, sizeof applicant->name, message->text);
        return true;
    case VERB_CODE:
        applicant->has_code = text_equal_any_case(message->text, peers->lobby->code.text);
        return true;
    case VERB_WEAPON:
        text_copy_printable(applicant->weapon, sizeof applicant->weapon, message->text);
        return true;
    case VERB_PLAY:
        return seat_peer(peers, peer, message, now, error);
    case VERB_WATCH:
        if (!lobby_admits(peers->lobby, applicant->user, applicant->name, applicant->has_code,
                          error))
            return false;
        if (lobby_refuses_watchers(peers->lobby))
            return error_set(error, "%s", unwatched);
        if (peers->lobby->watchers >= MAX_WATCHERS)
            return error_set(error, "the game has its limit of %d watchers", MAX_WATCHERS);
        welcome(peers, peer, PEER_WATCHING, now);
        return true;
    case VERB_COMPARE:
        message_write(
            &peer->output,
            (Message){VERB_HISTORY, .numbers = {copy_digest(&peers->match->recording,
                                                            (int64_t)message->numbers[0])}});
        list(peers, peer, now);
        return true;
    case VERB_LIST:
        list(peers, peer, now);
        return true;
    default:
        return error_set(error, "expected @play, @watch or @list");
    }
}

// A stepped game runs as fast as its players can answer, so each tick earns a message back.
static bool count_message(Peer *peer, const Peers *peers, Micros now, Error *error) {
    if (now - peer->counting_since >= SECOND ||
        (peers->lobby->is_stepped && peers->match->game.ticks != peer->counted_tick)) {
        peer->counting_since = now;
        peer->counted_tick = peers->match->game.ticks;
        peer->messages = 0;
    }
    return ++peer->messages <= MAX_MESSAGES_A_SECOND ||
           error_set(error, "this connection sent over %d messages in a second",
                     MAX_MESSAGES_A_SECOND);
}

static bool hear(Peers *peers, Peer *peer, char *line, Micros now, Error *error) {
    Message message;
    if (!count_message(peer, peers, now, error) || !message_read(&message, line, error))
        return false;
    if (peer->state == PEER_UNGREETED) {
        peer->state = PEER_GREETED;
        const bool is_same_release = greeting_check(&message, error);
        if (!is_same_release && lobby_needs_code(peers->lobby))
            message_write(&peer->output, (Message){.verb = VERB_PRIVATE});
        return is_same_release;
    }
    if (peer->state == PEER_GREETED)
        return hear_newcomer(peers, peer, &message, now, error);
    if (peer->state != PEER_SEATED || !game_server_hear(peers->server, peer->seat, &message, now))
        return error_set(error, "that message is out of turn");
    if (message.verb == VERB_REMOVE)
        dismiss_unseated(peers, now);
    return true;
}

void peers_receive(Peers *peers, Peer *peer, const char *bytes, size_t size, Micros now) {
    Error error;
    if (peer->state >= PEER_LEAVING || size == 0)
        return;
    // Only now, so that the whole answer to @list goes out in one piece.
    if (peer->inbox.bytes.capacity == 0)
        greeting_write(&peer->output);
    inbox_add(&peer->inbox, bytes, size);
    while (peer->state < PEER_LEAVING) {
        char *line = inbox_take(&peer->inbox);
        if ((line ? strlen(line) : inbox_size(&peer->inbox)) > COMMAND_MAX_BYTES)
            say_bye(peers, peer, true, "this connection sent a line that is too long", now);
        else if (!line)
            return;
        else if (!hear(peers, peer, line, now, &error))
            say_bye(peers, peer, true, error.message, now);
    }
}

void peers_restart(Peers *peers) {
    peers->run = peers->match->recording.header.id;
    for (Peer *peer = peers->items; peer < peers->items + MAX_PEERS; peer++) {
        peer->has_begun = peer->is_live = false;
        peer->bookmark = (Bookmark){0};
    }
}

static Micros time_limit(const Peer *peer) {
    if (peer->state == PEER_WATCHING)
        return peer->output.count > 0 ? peer->wrote_at + TIME_TO_READ : NEVER;
    if (peer->state == PEER_NONE || peer->state == PEER_SEATED)
        return NEVER;
    return peer->state == PEER_DONE ? 0 : peer->state_since + TIME_TO_GREET;
}

// Comparing the text spares every change to the lobby state from having to announce itself.
static void publish_lobby(Peers *peers) {
    Bytes text = {0}, *old = &peers->lobby_text;
    lobby_write(&text, peers->lobby);
    if (!text.failed &&
        (text.count != old->count || memcmp(text.items, old->items, text.count) != 0)) {
        bytes_copy(old, &text);
        peers->lobby_edition++;
    }
    bytes_fini(&text);
}

void peers_advance(Peers *peers, Micros now) {
    bool has_members = false;
    for (Peer *peer = peers->items; peer < peers->items + MAX_PEERS; peer++) {
        if (now >= time_limit(peer) || peer->output.failed || peer->inbox.bytes.failed)
            set_state(peers, peer, PEER_DONE, now);
        else if (peer->state == PEER_WATCHING && lobby_refuses_watchers(peers->lobby))
            say_bye(peers, peer, false, unwatched, now);
        has_members |= is_member(peer);
    }
    if (peers->server) {
        game_server_advance(peers->server, now);
        dismiss_unseated(peers, now);
        if (peers->server->failure.message[0])
            peers_dismiss(peers, true, peers->server->failure.message, now);
        else if (peers->run != peers->match->recording.header.id)
            peers_restart(peers);
    }
    if (has_members)
        publish_lobby(peers);
}

// Players need a heartbeat to tell a clock that stands still from one that has been stopped.
static Micros next_beat(const Peers *peers, const Peer *peer) {
    return peers->server && is_member(peer) && peer->output.count == 0 ? peer->wrote_at + HEARTBEAT
                                                                       : NEVER;
}

Micros peers_deadline(const Peers *peers) {
    Micros deadline = peers->server ? game_server_deadline(peers->server) : NEVER;
    for (const Peer *peer = peers->items; peer < peers->items + MAX_PEERS; peer++)
        deadline = micros_min(deadline, micros_min(time_limit(peer), next_beat(peers, peer)));
    return deadline;
}

// The lobby state follows the ticks, so that it never tells of a game that the peer has not been
// sent.
static void refill(const Peers *peers, Peer *peer) {
    Bytes *out = &peer->output;
    if (!peer->has_begun)
        message_write(out, (Message){.verb = VERB_BEGIN});
    peer->has_begun = true;
    recording_write_until(out, &peers->match->recording, &peer->bookmark,
                          (int64_t)peer->bookmark.ticks + TICKS_IN_A_PIECE);
    if ((int64_t)peer->bookmark.ticks < recording_length(&peers->match->recording))
        return;
    if (peer->lobby_edition != peers->lobby_edition || !peer->is_live)
        bytes_add_part(out, peers->lobby_text.items, peers->lobby_text.count);
    peer->lobby_edition = peers->lobby_edition;
    if (!peer->is_live)
        message_write(out, (Message){.verb = VERB_LIVE});
    peer->is_live = true;
}

void peers_dismiss(Peers *peers, bool is_failure, const char *why, Micros now) {
    for (Peer *peer = peers->items; peer < peers->items + MAX_PEERS; peer++) {
        if (is_member(peer) && peer->is_live && !is_failure)
            refill(peers, peer);
        if (is_member(peer))
            say_bye(peers, peer, is_failure, why, now);
    }
}

static bool has_news(const Peers *peers, const Peer *peer) {
    return !peer->is_live || peer->lobby_edition != peers->lobby_edition ||
           (int64_t)peer->bookmark.ticks < recording_length(&peers->match->recording);
}

size_t peers_output(Peers *peers, Peer *peer, const char **bytes, Micros now) {
    if (peer->output.count == 0 && is_member(peer)) {
        if (has_news(peers, peer))
            refill(peers, peer);
        else if (now >= next_beat(peers, peer))
            message_write(&peer->output, (Message){.verb = VERB_BEAT});
        if (peer->output.count > 0)
            peer->wrote_at = now;
    }
    if (peer->output.count == 0 && peer->state == PEER_LEAVING)
        set_state(peers, peer, PEER_DONE, now);
    *bytes = peer->output.count > 0 ? peer->output.items + peer->sent : "";
    return peer->output.count - peer->sent;
}

void peers_sent(Peer *peer, size_t size, Micros now) {
    peer->sent += size;
    peer->wrote_at = size > 0 ? now : peer->wrote_at;
    if (peer->sent < peer->output.count || peer->output.failed)
        return;
    peer->sent = peer->output.count = 0;
    if (peer->output.capacity > BUFFER_KEPT_BYTES)
        bytes_fini(&peer->output);
}
