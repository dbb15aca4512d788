#include "net/broadcast.h"

#include <unistd.h>

#include "base/text.h"
#include "net/host/server.h"

// The caller waits on the listener alone, so the peers' sockets are looked at on a timer.
static const Micros while_busy = 5 * MILLISECOND, while_quiet = SECOND / 2;

struct Broadcast {
    Server server;
    Roster roster;
    Micros pumped_at;
    bool has_peers; // as of then
};

static void describe(Broadcast *broadcast) {
    const Host *host = &broadcast->server.host;
    const RecordingHeader *header = &host->recording->header;
    Roster *roster = &broadcast->roster;
    memcpy(roster->rules, header->rules, sizeof roster->rules);
    roster->run = header->id;
    roster->state = game_is_over(host->game) ? GAME_OVER : GAME_PLAYING;
    roster->seats[0].weapon = header->setup.weapons[0];
    roster->seats[0].bot_steers = header->driver == DRIVER_BOT;
}

Broadcast *broadcast_open(const char *player, const Recording *recording, const Game *game) {
    Address address = {.epoch = EPOCH_LONE};
    Error ignored;
    const bool is_lone = recording_has_begun(recording) && !recording_is_shared(recording);
    Broadcast *broadcast = is_lone ? calloc(1, sizeof *broadcast) : NULL;
    const int listener = broadcast ? address_claim(&address, &ignored) : -1;
    if (listener < 0) {
        free(broadcast);
        return NULL;
    }
    Roster *roster = &broadcast->roster;
    *roster = (Roster){.code = address.code,
                       .opened_at = clock_now(),
                       .is_lone = true,
                       .seat_count = 1,
                       .seats = {{.state = SEAT_PRESENT, .user = address.owner}}};
    text_copy_printable(roster->seats[0].name, sizeof roster->seats[0].name, player);
    broadcast->server.address = address;
    broadcast->server.listener = listener;
    host_open_lone(&broadcast->server.host, roster, recording, game, address.owner, getpid());
    server_begin(&broadcast->server);
    return broadcast;
}

void broadcast_close(Broadcast *broadcast) {
    if (!broadcast)
        return;
    host_dismiss(&broadcast->server.host, false, "the game's player has left", clock_now());
    server_close(&broadcast->server);
    free(broadcast);
}

void broadcast_restart(Broadcast *broadcast) {
    if (broadcast)
        host_restart(&broadcast->server.host);
}

void broadcast_pump(Broadcast *broadcast) {
    if (!broadcast)
        return;
    describe(broadcast);
    server_receive(&broadcast->server, 0);
    server_respond(&broadcast->server);
    broadcast->pumped_at = clock_now();
    broadcast->has_peers = false;
    for (int i = 0; i < HOST_MAX_PEERS; i++)
        broadcast->has_peers |= broadcast->server.host.peers[i].state != PEER_NONE;
}

void broadcast_tick(Broadcast *broadcast) {
    if (broadcast && broadcast->has_peers)
        broadcast_pump(broadcast);
}

int broadcast_fd(const Broadcast *broadcast) {
    return broadcast ? broadcast->server.listener : -1;
}

Micros broadcast_deadline(const Broadcast *broadcast) {
    Micros deadline = NEVER;
    for (int i = 0; broadcast && broadcast->has_peers && i < HOST_MAX_PEERS; i++) {
        const Peer *peer = &broadcast->server.host.peers[i];
        const bool is_busy = (peer->state != PEER_WATCHING || peer->output.count > 0) &&
                             broadcast->pumped_at < peer->wrote_at + while_quiet;
        if (peer->state != PEER_NONE)
            deadline =
                micros_min(deadline, broadcast->pumped_at + (is_busy ? while_busy : while_quiet));
    }
    return deadline;
}

int broadcast_watchers(const Broadcast *broadcast) {
    return broadcast ? broadcast->roster.watchers : 0;
}
