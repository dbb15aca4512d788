#include "net/broadcast.h"

#include <unistd.h>

#include "base/text.h"
#include "net/host/listener.h"
#include "store/rules/mods.h"

// The caller waits on the listener alone, so the peers' sockets are looked at on a timer.
static const Micros while_busy = 5 * MILLISECOND, while_quiet = SECOND / 2;

struct Broadcast {
    Listener listener;
    LobbyState lobby;
    Micros pumped_at;
    bool has_peers; // as of then
};

static void describe(Broadcast *broadcast) {
    const Peers *peers = &broadcast->listener.peers;
    const RecordingHeader *header = &peers->match->recording.header;
    LobbyState *lobby = &broadcast->lobby;
    mods_name_game(lobby->rules, sizeof lobby->rules, header->rules, header->mods);
    lobby->run = header->id;
    lobby->state = game_is_over(&peers->match->game) ? GAME_OVER : GAME_PLAYING;
    lobby->seats[0].weapon = header->setup.weapons[0];
    lobby->seats[0].bot_steers = header->driver == DRIVER_BOT;
}

Broadcast *broadcast_open(const char *player, const Match *match) {
    Address address = {.epoch = EPOCH_LONE};
    Error ignored;
    const bool is_lone = !recording_is_shared(&match->recording);
    Broadcast *broadcast = is_lone ? calloc(1, sizeof *broadcast) : NULL;
    const int listener = broadcast ? address_claim(&address, &ignored) : -1;
    if (listener < 0) {
        free(broadcast);
        return NULL;
    }
    LobbyState *lobby = &broadcast->lobby;
    *lobby = (LobbyState){.code = address.code,
                          .opened_at = clock_now(),
                          .is_lone = true,
                          .has_stages = match->recording.rules->stage_count > 0,
                          .seat_count = 1,
                          .seats = {{.state = SEAT_PRESENT, .user = address.owner}}};
    text_copy_printable(lobby->seats[0].name, sizeof lobby->seats[0].name, player);
    broadcast->listener.address = address;
    broadcast->listener.fd = listener;
    peers_open_lone(&broadcast->listener.peers, lobby, match, address.owner, getpid());
    listener_begin(&broadcast->listener);
    return broadcast;
}

void broadcast_close(Broadcast *broadcast) {
    if (!broadcast)
        return;
    peers_dismiss(&broadcast->listener.peers, false, "the game's player has left", clock_now());
    listener_close(&broadcast->listener);
    free(broadcast);
}

void broadcast_restart(Broadcast *broadcast) {
    if (broadcast)
        peers_restart(&broadcast->listener.peers);
}

void broadcast_pump(Broadcast *broadcast) {
    if (!broadcast)
        return;
    describe(broadcast);
    listener_receive(&broadcast->listener, 0);
    listener_respond(&broadcast->listener);
    broadcast->pumped_at = clock_now();
    broadcast->has_peers = false;
    for (int i = 0; i < MAX_PEERS; i++)
        broadcast->has_peers |= broadcast->listener.peers.items[i].state != PEER_NONE;
}

void broadcast_tick(Broadcast *broadcast) {
    if (broadcast && broadcast->has_peers)
        broadcast_pump(broadcast);
}

int broadcast_fd(const Broadcast *broadcast) {
    return broadcast ? broadcast->listener.fd : -1;
}

Micros broadcast_deadline(const Broadcast *broadcast) {
    Micros deadline = NEVER;
    for (int i = 0; broadcast && broadcast->has_peers && i < MAX_PEERS; i++) {
        const Peer *peer = &broadcast->listener.peers.items[i];
        const bool is_busy = (peer->state != PEER_WATCHING || peer->output.count > 0) &&
                             broadcast->pumped_at < peer->wrote_at + while_quiet;
        if (peer->state != PEER_NONE)
            deadline =
                micros_min(deadline, broadcast->pumped_at + (is_busy ? while_busy : while_quiet));
    }
    return deadline;
}

int broadcast_watchers(const Broadcast *broadcast) {
    return broadcast ? broadcast->lobby.watchers : 0;
}
