#include "net/host/host.h"

#include "base/text.h"
#include "store/recording/copy.h"
#include "store/runs/history.h"

// A long run goes out in pieces, and a buffer that one of them has grown is not kept.
enum { TICKS_IN_A_PIECE = 2000, BUFFER_KEPT_BYTES = 1024 };

static const char unwatched[] = "a player in the game has set watchable = off";

void host_open_lone(Host *host, Roster *roster, const Recording *recording, const Game *game,
                    uint32_t user, int pid) {
    *host = (Host){.roster = roster,
                   .recording = recording,
                   .game = game,
                   .user = user,
                   .pid = pid,
                   .run = recording->header.id};
}

void host_open_shared(Host *host, Clock *clock, uint32_t user, int pid) {
    host_open_lone(host, &clock->roster, clock->recording, clock->game, user, pid);
    host->clock = clock;
}

void host_fini(Host *host) {
    for (Peer *peer = host->peers; peer < host->peers + HOST_MAX_PEERS; peer++)
        host_disconnect(host, peer);
    bytes_fini(&host->roster_text);
}

static void set_state(Host *host, Peer *peer, PeerState state, Micros now) {
    if (peer->state == PEER_SEATED && peer->seat >= 0)
        clock_unseat(host->clock, peer->seat);
    host->roster->watchers += (state == PEER_WATCHING) - (peer->state == PEER_WATCHING);
    peer->state = state;
    peer->state_since = now;
}

void host_disconnect(Host *host, Peer *peer) {
    set_state(host, peer, PEER_NONE, 0);
    inbox_fini(&peer->inbox);
    bytes_fini(&peer->output);
    *peer = (Peer){0};
}

static void say_bye(Host *host, Peer *peer, bool is_failure, const char *why, Micros now) {
    message_write(&peer->output, (Message){VERB_BYE, {is_failure}, why});
    set_state(host, peer, PEER_LEAVING, now);
}

static bool is_member(const Peer *peer) {
    return peer->state == PEER_WATCHING || peer->state == PEER_SEATED;
}

// Connections that say nothing cannot keep a player out: when the table is full, the oldest goes.
static void make_room(Host *host, Micros now) {
    Peer *oldest = NULL;
    for (Peer *peer = host->peers; peer < host->peers + HOST_MAX_PEERS; peer++) {
        if (peer->state == PEER_NONE || peer->state == PEER_DONE)
            return;
        if (!is_member(peer) && (!oldest || peer->state_since < oldest->state_since))
            oldest = peer;
    }
    if (oldest)
        set_state(host, oldest, PEER_DONE, now);
}

Peer *host_connect(Host *host, uint32_t user, Micros now) {
    Peer *vacant = NULL;
    int same_user = 0;
    for (Peer *peer = host->peers; peer < host->peers + HOST_MAX_PEERS; peer++) {
        if (peer->state != PEER_NONE)
            same_user += peer->applicant.user == user;
        else if (!vacant)
            vacant = peer;
    }
    const bool is_welcome =
        user == host->user || (host->roster->is_public && same_user < HOST_MAX_PEERS_OF_A_STRANGER);
    if (!vacant || !is_welcome)
        return NULL;
    *vacant = (Peer){.state = PEER_UNGREETED,
                     .state_since = now,
                     .wrote_at = now,
                     .applicant = {.user = user},
                     .seat = -1};
    make_room(host, now);
    return vacant;
}

static void welcome(Host *host, Peer *peer, PeerState state, Micros now) {
    set_state(host, peer, state, now);
    message_write(&peer->output, (Message){VERB_WELCOME, .numbers = {(uint64_t)(peer->seat + 1),
                                                                     (uint64_t)host->pid}});
}

static bool seat_peer(Host *host, Peer *peer, const Message *message, Micros now, Error *error) {
    Applicant *applicant = &peer->applicant;
    const int64_t opened_at = (int64_t)message->numbers[3];
    applicant->bot = (BotKind)message->numbers[0];
    applicant->is_stepped = message->numbers[1];
    applicant->since = (Micros)message->numbers[2];
    if (!host->clock)
        return error_set(error, "the game has one player, and can only be watched");
    if (opened_at != 0 && opened_at != host->roster->opened_at)
        return error_set(error, "the game has ended, and another has its code");
    if (!applicant->name[0])
        return error_set(error, "a player needs a name");
    const int seat = clock_seat(host->clock, applicant, now, error);
    if (seat < 0)
        return false;
    for (Peer *other = host->peers; other < host->peers + HOST_MAX_PEERS; other++) {
        if (other->state != PEER_SEATED || other->seat != seat)
            continue;
        Error why;
        error_set(&why, "%s has taken this seat from another terminal", applicant->name);
        other->seat = -1;
        say_bye(host, other, false, why.message, now);
    }
    peer->seat = seat;
    welcome(host, peer, PEER_SEATED, now);
    return true;
}

static void list(Host *host, Peer *peer, Micros now) {
    Roster roster = *host->roster;
    roster.wave = game_summary(host->game).wave;
    roster.ticks = host->game->ticks;
    roster_write(&peer->output, &roster);
    set_state(host, peer, PEER_LEAVING, now);
}

static bool hear_newcomer(Host *host, Peer *peer, const Message *message, Micros now,
                          Error *error) {
    Applicant *applicant = &peer->applicant;
    switch (message->verb) {
    case VERB_NAME:
        text_copy_printable(applicant->name, sizeof applicant->name, message->text);
        return true;
    case VERB_CODE:
        applicant->has_code = text_equal_any_case(message->text, host->roster->code.text);
        return true;
    case VERB_WEAPON:
        text_copy_printable(applicant->weapon, sizeof applicant->weapon, message->text);
        return true;
    case VERB_PLAY:
        return seat_peer(host, peer, message, now, error);
    case VERB_WATCH:
        if (roster_refuses_watchers(host->roster))
            return error_set(error, "%s", unwatched);
        if (host->roster->watchers >= HOST_MAX_WATCHERS)
            return error_set(error, "the game has its limit of %d watchers", HOST_MAX_WATCHERS);
        welcome(host, peer, PEER_WATCHING, now);
        return true;
    case VERB_COMPARE:
        message_write(&peer->output,
                      (Message){VERB_HISTORY, .numbers = {history_digest(
                                                  host->recording, (int64_t)message->numbers[0])}});
        list(host, peer, now);
        return true;
    case VERB_LIST:
        list(host, peer, now);
        return true;
    default:
        return error_set(error, "expected @play, @watch or @list");
    }
}

// A stepped game runs as fast as its players can answer, so each tick earns a message back.
static bool count_message(Peer *peer, const Host *host, Micros now, Error *error) {
    if (now - peer->counting_since >= SECOND ||
        (host->roster->is_stepped && host->game->ticks != peer->counted_tick)) {
        peer->counting_since = now;
        peer->counted_tick = host->game->ticks;
        peer->messages = 0;
    }
    return ++peer->messages <= HOST_MAX_MESSAGES_A_SECOND ||
           error_set(error, "this connection sent over %d messages in a second",
                     HOST_MAX_MESSAGES_A_SECOND);
}

static bool hear(Host *host, Peer *peer, char *line, Micros now, Error *error) {
    Message message;
    if (!count_message(peer, host, now, error) || !message_read(&message, line, error))
        return false;
    if (peer->state == PEER_UNGREETED) {
        peer->state = PEER_GREETED;
        return greeting_check(&message, error);
    }
    if (peer->state == PEER_GREETED)
        return hear_newcomer(host, peer, &message, now, error);
    return (peer->state == PEER_SEATED && clock_hear(host->clock, peer->seat, &message, now)) ||
           error_set(error, "that message is out of turn");
}

void host_receive(Host *host, Peer *peer, const char *bytes, size_t size, Micros now) {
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
            say_bye(host, peer, true, "this connection sent a line that is too long", now);
        else if (!line)
            return;
        else if (!hear(host, peer, line, now, &error))
            say_bye(host, peer, true, error.message, now);
    }
}

void host_restart(Host *host) {
    host->run = host->recording->header.id;
    for (Peer *peer = host->peers; peer < host->peers + HOST_MAX_PEERS; peer++) {
        peer->has_begun = peer->is_live = false;
        peer->bookmark = (Bookmark){0};
    }
}

static Micros time_limit(const Peer *peer) {
    if (peer->state == PEER_WATCHING)
        return peer->output.count > 0 ? peer->wrote_at + HOST_TIME_TO_READ : NEVER;
    if (peer->state == PEER_NONE || peer->state == PEER_SEATED)
        return NEVER;
    return peer->state == PEER_DONE ? 0 : peer->state_since + HOST_TIME_TO_GREET;
}

// Comparing the text spares every change to the roster from having to announce itself.
static void publish_roster(Host *host) {
    Bytes text = {0}, *old = &host->roster_text;
    roster_write(&text, host->roster);
    if (!text.failed &&
        (text.count != old->count || memcmp(text.items, old->items, text.count) != 0)) {
        bytes_copy(old, &text);
        host->roster_edition++;
    }
    bytes_fini(&text);
}

void host_advance(Host *host, Micros now) {
    bool has_members = false;
    for (Peer *peer = host->peers; peer < host->peers + HOST_MAX_PEERS; peer++) {
        if (now >= time_limit(peer) || peer->output.failed || peer->inbox.bytes.failed)
            set_state(host, peer, PEER_DONE, now);
        else if (peer->state == PEER_WATCHING && roster_refuses_watchers(host->roster))
            say_bye(host, peer, false, unwatched, now);
        has_members |= is_member(peer);
    }
    if (host->clock) {
        clock_advance(host->clock, now);
        if (host->clock->failure.message[0])
            host_dismiss(host, true, host->clock->failure.message, now);
        else if (host->run != host->recording->header.id)
            host_restart(host);
    }
    if (has_members)
        publish_roster(host);
}

// Players need a heartbeat to tell a clock that stands still from one that has been stopped.
static Micros next_beat(const Host *host, const Peer *peer) {
    return host->clock && is_member(peer) && peer->output.count == 0 ? peer->wrote_at + HEARTBEAT
                                                                     : NEVER;
}

Micros host_deadline(const Host *host) {
    Micros deadline = host->clock ? clock_deadline(host->clock) : NEVER;
    for (const Peer *peer = host->peers; peer < host->peers + HOST_MAX_PEERS; peer++)
        deadline = micros_min(deadline, micros_min(time_limit(peer), next_beat(host, peer)));
    return deadline;
}

// The roster follows the ticks, so that it never tells of a game that the peer has not been sent.
static void refill(const Host *host, Peer *peer) {
    Bytes *out = &peer->output;
    if (!peer->has_begun)
        message_write(out, (Message){.verb = VERB_BEGIN});
    peer->has_begun = true;
    recording_write_until(out, host->recording, &peer->bookmark,
                          (int64_t)peer->bookmark.ticks + TICKS_IN_A_PIECE);
    if ((int64_t)peer->bookmark.ticks < recording_length(host->recording))
        return;
    if (peer->roster_edition != host->roster_edition || !peer->is_live)
        bytes_add_part(out, host->roster_text.items, host->roster_text.count);
    peer->roster_edition = host->roster_edition;
    if (!peer->is_live)
        message_write(out, (Message){.verb = VERB_LIVE});
    peer->is_live = true;
}

void host_dismiss(Host *host, bool is_failure, const char *why, Micros now) {
    for (Peer *peer = host->peers; peer < host->peers + HOST_MAX_PEERS; peer++) {
        if (is_member(peer) && peer->is_live && !is_failure)
            refill(host, peer);
        if (is_member(peer))
            say_bye(host, peer, is_failure, why, now);
    }
}

static bool has_news(const Host *host, const Peer *peer) {
    return !peer->is_live || peer->roster_edition != host->roster_edition ||
           (int64_t)peer->bookmark.ticks < recording_length(host->recording);
}

size_t host_output(Host *host, Peer *peer, const char **bytes, Micros now) {
    if (peer->output.count == 0 && is_member(peer)) {
        if (has_news(host, peer))
            refill(host, peer);
        else if (now >= next_beat(host, peer))
            message_write(&peer->output, (Message){.verb = VERB_BEAT});
        if (peer->output.count > 0)
            peer->wrote_at = now;
    }
    if (peer->output.count == 0 && peer->state == PEER_LEAVING)
        set_state(host, peer, PEER_DONE, now);
    *bytes = peer->output.count > 0 ? peer->output.items + peer->sent : "";
    return peer->output.count - peer->sent;
}

void host_sent(Peer *peer, size_t size, Micros now) {
    peer->sent += size;
    peer->wrote_at = size > 0 ? now : peer->wrote_at;
    if (peer->sent < peer->output.count || peer->output.failed)
        return;
    peer->sent = peer->output.count = 0;
    if (peer->output.capacity > BUFFER_KEPT_BYTES)
        bytes_fini(&peer->output);
}
