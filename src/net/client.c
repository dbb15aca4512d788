#include "net/client.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

#include "base/text.h"
#include "net/host/clock_process.h"
#include "net/socket.h"

// How long a new clock waits for the old one's players, and a client looks for a new clock.
static const Micros time_to_come_over = 250 * MILLISECOND, time_to_recover = 3 * SECOND;
static const Micros between_tries = 20 * MILLISECOND;
// A player who was stopped may lack many ticks, and so lets the others start the next clock.
static const Micros handicap = 200 * MILLISECOND;

enum { READ_BYTES = 64 * 1024, MOST_UNSENT_BYTES = 64 * 1024, MOST_SQUATTED_EPOCHS = 1000 };
// A player who is this many ticks behind cannot see to fight.
enum { MOST_BACKLOG = TICKS_PER_SECOND };

ARRAY_TYPE(Steps, steps, Buttons)

struct Client {
    Stream stream;
    bool is_player, is_stepped;
    char name[PLAYER_NAME_MAX_BYTES + 1], weapon[NAME_SIZE];
    bool knows_code, refuses_watchers;
    BotKind bot;
    Micros since;
    Inheritance inheritance;

    Address address;
    int fd;
    Bytes output;
    Micros heard_at, wrote_at, pumped_at;
    Micros lost_at; // when the connection ended, until another is live; or NEVER
    Micros retry_at, race_at;

    Buttons held;
    bool is_away, told_away;
    Steps steps;
    size_t steps_done;
    int64_t step_tick;  // the tick for which the first step that is left was sent, or 0
    bool has_sent_step; // to the present clock
};

static bool is_live(const Client *client) {
    return client->fd >= 0 && client->stream.phase == STREAM_LIVE;
}

static void flush(Client *client) {
    Bytes *output = &client->output;
    if (client->fd < 0 || output->count == 0)
        return;
    const ssize_t written = socket_write(client->fd, output->items, output->count);
    const size_t done = written < 0 ? output->count : (size_t)written;
    memmove(output->items, output->items + done, output->count - done);
    output->count -= done;
}

static void tell(Client *client, Message message) {
    if (!client->is_player)
        return;
    client->wrote_at = clock_now();
    if (client->output.count < MOST_UNSENT_BYTES)
        message_write(&client->output, message);
    flush(client);
}

static void hang_up(Client *client) {
    if (client->fd >= 0)
        close(client->fd);
    client->fd = -1;
}

// A stopped clock could never leave. Once woken, it sees that it is replaced or deserted.
static void wake_host(const Client *client) {
    if (client->stream.host_pid > 0 && client->address.owner == geteuid() &&
        client->address.epoch != EPOCH_LONE && client->fd >= 0)
        kill(client->stream.host_pid, SIGCONT);
}

static void write_request(Client *client) {
    const Stream *stream = &client->stream;
    Bytes *out = &client->output;
    out->count = 0;
    greeting_write(out);
    message_write(out, (Message){VERB_NAME, .text = client->name});
    if (client->knows_code)
        message_write(out, (Message){VERB_CODE, .text = client->address.code.text});
    if (!client->is_player) {
        message_write(out, (Message){.verb = VERB_WATCH});
        return;
    }
    if (client->weapon[0] && !stream->match)
        message_write(out, (Message){VERB_WEAPON, .text = client->weapon});
    message_write(out, (Message){VERB_PLAY, .numbers = {client->bot, client->is_stepped,
                                                        (uint64_t)client->since,
                                                        (uint64_t)stream->lobby.opened_at}});
    message_write(out, (Message){VERB_UNWATCHED, .numbers = {client->refuses_watchers}});
    if (stream->match && stream->match->game.ticks > 0) {
        const RecordedTicks *ticks = &stream->match->recording.ticks;
        const uint64_t last = input_pack(ticks->items[ticks->count - 1].input);
        message_write(out, (Message){VERB_AHEAD, .numbers = {ticks->count, last}});
    }
    message_write(out, (Message){VERB_PRESS, .numbers = {client->held, 0}});
    message_write(out, (Message){VERB_AWAY, .numbers = {client->told_away}});
}

static bool connect_to(Client *client, const Address *address) {
    const int fd = address_connect(address);
    if (fd < 0)
        return false;
    if (client->address.epoch != EPOCH_LONE && client->address.epoch < address->epoch) {
        address_remove(&client->address);
        wake_host(client);
    }
    hang_up(client);
    client->fd = fd;
    client->address = *address;
    client->heard_at = client->wrote_at = clock_now();
    client->has_sent_step = false;
    client->stream.host_pid = 0;
    stream_reconnect(&client->stream);
    write_request(client);
    flush(client);
    return true;
}

static void receive(Client *client, Micros now) {
    static char bytes[READ_BYTES];
    if (client->fd < 0 || inbox_size(&client->stream.inbox) >= READ_BYTES)
        return;
    const ssize_t size = socket_read(client->fd, bytes, sizeof bytes);
    if (size > 0) {
        client->heard_at = now;
        stream_add(&client->stream, bytes, (size_t)size);
    } else if (size < 0) {
        hang_up(client);
        client->lost_at = micros_min(client->lost_at, now);
    }
    if (is_live(client))
        client->lost_at = NEVER;
}

// The new clock goes on from the caller's copy of the run, and needs none of the old clock's.
static void free_for_clock(void *context) {
    Client *client = context;
    stream_fini(&client->stream);
    if (client->inheritance.free)
        client->inheritance.free(client->inheritance.context);
}

// All who race try the same names in the same order, past any that a stranger has taken.
static void race(Client *client) {
    const Stream *stream = &client->stream;
    ClockStart start = {.address = client->address,
                        .lobby = stream->lobby,
                        .match = stream->match,
                        .inheritance = {free_for_clock, client},
                        .patience = client->is_stepped ? time_to_recover : time_to_come_over};
    Address successor;
    Error error;
    start.lobby.watchers = 0;
    start.lobby.is_public = client->address.is_public;
    for (int i = 0; i < MOST_SQUATTED_EPOCHS && start.address.epoch < EPOCH_MOST; i++) {
        start.address.epoch++;
        start.listener = address_listen(&start.address, &error);
        if (start.listener >= 0 && clock_process_start(&start, &error))
            connect_to(client, &start.address);
        if (start.listener >= 0 || errno != EEXIST ||
            address_find_successor(&client->address, &stream->lobby, &successor))
            return;
    }
}

static bool has_lost_host(const Client *client, Micros now) {
    return client->fd < 0 || (!client->stream.lobby.is_lone && now >= client->heard_at + SILENCE);
}

// A clock that has fallen silent is kept until another is found, since it may only be slow.
static void recover(Client *client, Micros now) {
    Stream *stream = &client->stream;
    const Address old = client->address;
    Address successor;
    client->retry_at = now + (client->fd < 0 ? between_tries : HEARTBEAT);
    if (client->fd < 0 && (stream->lobby.is_lone || now - client->lost_at > time_to_recover)) {
        address_is_live(&old);
        stream_close(stream, client->is_player,
                     client->is_player ? "the game's clock has gone, and no other could be started"
                                       : "the game has gone");
        return;
    }
    if (address_find_successor(&old, &stream->lobby, &successor))
        connect_to(client, &successor);
    else if ((client->fd >= 0 || !connect_to(client, &old)) && client->is_player && stream->match &&
             now >= client->race_at)
        race(client);
}

// One step is under way at a time, so a clock that dies takes none with it.
static void send_step(Client *client) {
    const Match *match = client->stream.match;
    if (!is_live(client) || !match || stream_backlog(&client->stream) > 0 ||
        client->has_sent_step || client->steps_done == client->steps.count)
        return;
    client->step_tick = match->game.ticks + 1;
    client->has_sent_step = true;
    tell(client, (Message){VERB_STEP, .numbers = {(uint64_t)client->step_tick,
                                                  client->steps.items[client->steps_done]}});
}

static void send_away(Client *client) {
    const bool is_away = client->is_away || stream_backlog(&client->stream) > MOST_BACKLOG;
    if (is_away != client->told_away)
        tell(client, (Message){VERB_AWAY, .numbers = {is_away}});
    client->told_away = is_away;
}

void client_pump(Client *client) {
    const Micros now = clock_now();
    if (client->stream.is_closed) {
        hang_up(client);
        return;
    }
    if (now - client->pumped_at > SILENCE)
        client->race_at = now + handicap;
    client->pumped_at = now;
    receive(client, now);
    if (has_lost_host(client, now) && now >= client->retry_at && stream_is_drained(&client->stream))
        recover(client, now);
    if (now >= client->wrote_at + HEARTBEAT)
        tell(client, (Message){.verb = VERB_BEAT});
    send_away(client);
    flush(client);
}

int client_fd(const Client *client) {
    return client->stream.is_closed ? -1 : client->fd;
}

Micros client_deadline(const Client *client) {
    const Stream *stream = &client->stream;
    if (stream->is_closed)
        return stream->told_closed ? NEVER : 0;
    if (stream->load == LOAD_TO_ANNOUNCE || stream_backlog(stream) > 0)
        return 0;
    if (client->fd < 0)
        return client->retry_at;
    if (stream->lobby.is_lone)
        return NEVER;
    const Micros give_up_at = micros_max(client->heard_at + SILENCE, client->retry_at);
    return client->is_player ? micros_min(give_up_at, client->wrote_at + HEARTBEAT) : give_up_at;
}

static void follow_steps(Client *client, ClientEvent event) {
    const Match *match = client->stream.match;
    const bool is_done = event == CLIENT_TICK && match->game.ticks == client->step_tick;
    if (is_done || event == CLIENT_NEW_GAME) {
        client->step_tick = 0;
        client->has_sent_step = false;
    }
    if (is_done && (++client->steps_done == client->steps.count || match_is_over(match)))
        client->steps_done = client->steps.count = 0;
}

ClientEvent client_next(Client *client) {
    const ClientEvent event = stream_next(&client->stream);
    follow_steps(client, event);
    send_step(client);
    if (event == CLIENT_IDLE)
        send_away(client);
    return event;
}

static bool await_welcome(Client *client, Micros patience, Error *error) {
    const Stream *stream = &client->stream;
    const Micros deadline = clock_now() + patience;
    while (stream->phase != STREAM_LIVE && !stream->is_closed && client->fd >= 0 &&
           clock_now() < deadline) {
        poll(&(struct pollfd){.fd = client->fd, .events = POLLIN}, 1, clock_timeout(deadline));
        receive(client, clock_now());
    }
    client->pumped_at = clock_now();
    if (stream->is_closed)
        return error_set(error, "%s", stream->farewell.message);
    return stream->phase == STREAM_LIVE ||
           error_set(error, "the game %s", client->fd < 0 ? "hung up" : "does not answer");
}

Client *client_connect(const Address *address, const ClientPlan *plan, bool is_player,
                       Micros patience, Error *error) {
    Client *client = calloc(1, sizeof *client);
    if (!client) {
        error_out_of_memory(error);
        return NULL;
    }
    client->is_player = is_player;
    client->is_stepped = plan->is_stepped;
    client->knows_code = plan->code;
    client->refuses_watchers = plan->refuses_watchers;
    client->bot = plan->bot;
    client->inheritance = plan->inheritance;
    client->since = clock_now();
    client->fd = -1;
    client->lost_at = NEVER;
    text_copy_printable(client->name, sizeof client->name, plan->name ? plan->name : "");
    text_copy_printable(client->weapon, sizeof client->weapon, plan->weapon ? plan->weapon : "");
    if (!connect_to(client, address))
        error_set(error, "the game cannot be reached: %s", strerror(errno));
    else if (await_welcome(client, patience, error))
        return client;
    client_close(client);
    return NULL;
}

// The clock may have died a moment ago, and then nobody else is left to remove its socket.
void client_close(Client *client) {
    if (!client)
        return;
    wake_host(client);
    hang_up(client);
    if (client->address.code.text[0])
        address_is_live(&client->address);
    stream_fini(&client->stream);
    bytes_fini(&client->output);
    steps_fini(&client->steps);
    free(client);
}

bool client_load(Client *client, Match *match, Error *error) {
    return stream_load(&client->stream, match, error);
}

int64_t client_backlog(const Client *client) {
    return stream_backlog(&client->stream);
}

const LobbyState *client_lobby(const Client *client) {
    return &client->stream.lobby;
}

int client_seat(const Client *client) {
    return client->stream.seat;
}

const Error *client_farewell(const Client *client) {
    return &client->stream.farewell;
}

bool client_has_failed(const Client *client) {
    return client->stream.has_failed;
}

void client_press(Client *client, Buttons held, Buttons taps) {
    if (held != client->held || taps)
        tell(client, (Message){VERB_PRESS, .numbers = {held, taps}});
    client->held = held;
}

void client_step(Client *client, Buttons buttons) {
    if (!client->is_player || (client->stream.match && match_is_over(client->stream.match)))
        return;
    steps_push(&client->steps, buttons);
    send_step(client);
}

void client_set_away(Client *client, bool is_away) {
    client->is_away = is_away;
    send_away(client);
}

void client_refuse_watchers(Client *client, bool refuses) {
    if (refuses != client->refuses_watchers)
        tell(client, (Message){VERB_UNWATCHED, .numbers = {refuses}});
    client->refuses_watchers = refuses;
}

void client_pause(Client *client, bool is_paused) {
    tell(client, (Message){VERB_PAUSE, .numbers = {is_paused}});
}

void client_choose_weapon(Client *client, int weapon) {
    tell(client, (Message){VERB_CHOOSE, .numbers = {(uint64_t)weapon}});
}

void client_start(Client *client) {
    tell(client, (Message){.verb = VERB_START});
}

void client_rematch(Client *client) {
    tell(client, (Message){.verb = VERB_REMATCH});
}

void client_resign(Client *client) {
    tell(client, (Message){.verb = VERB_RESIGN});
}

void client_quit(Client *client) {
    tell(client, (Message){.verb = VERB_QUIT});
}

void client_remove(Client *client, int seat, const char *name) {
    tell(client, (Message){VERB_REMOVE, {(uint64_t)seat}, name});
}
