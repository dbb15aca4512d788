// The host's end of the protocol, for a shared game's clock and for a lone game alike. It is a
// state machine that is fed bytes and time. The recording is its one log, and each peer has a
// bookmark in it, so a peer that does not read costs no memory and delays nobody.
#ifndef KIRIMAI_NET_HOST_PEERS_H
#define KIRIMAI_NET_HOST_PEERS_H

#include "net/host/game_server.h"

enum {
    MAX_PEERS = 128,
    MAX_WATCHERS = 100,          // which leaves room for the players
    MAX_PEERS_OF_A_STRANGER = 8, // a Unix user other than the host's
    MAX_MESSAGES_A_SECOND = 1000,
};

#define TIME_TO_GREET (2 * SECOND)
#define TIME_TO_READ (30 * SECOND) // for a watcher whose socket is full

// How far a connection has come.
typedef enum {
    PEER_NONE,
    PEER_UNGREETED,
    PEER_GREETED,
    PEER_WATCHING,
    PEER_SEATED,
    PEER_LEAVING, // it has only its last output to be sent
    PEER_DONE,    // the caller is to hang up, and call peers_disconnect
} PeerState;

// One connection.
typedef struct {
    PeerState state;
    Micros state_since, wrote_at;
    Applicant applicant;
    int seat;

    Inbox inbox;
    Micros counting_since;
    int64_t counted_tick;
    int messages;

    Bytes output;
    size_t sent; // of the output
    Bookmark bookmark;
    bool has_begun, is_live; // it has been sent those messages, for the present recording
    unsigned lobby_edition;
} Peer;

// It points at what it serves, which must outlive it.
typedef struct {
    LobbyState *lobby;
    const Match *match;
    GameServer *server; // NULL for a lone game
    uint32_t user;
    int pid;
    uint64_t run;
    Bytes lobby_text;
    unsigned lobby_edition;
    Peer items[MAX_PEERS];
} Peers;

// `user` and `pid` are those of the host's process.
void peers_open_shared(Peers *peers, GameServer *server, uint32_t user, int pid);
void peers_open_lone(Peers *peers, LobbyState *lobby, const Match *match, uint32_t user, int pid);
void peers_fini(Peers *peers);

// Returns the new peer, or NULL if it is to be turned away.
Peer *peers_connect(Peers *peers, uint32_t user, Micros now);
void peers_receive(Peers *peers, Peer *peer, const char *bytes, size_t size, Micros now);
void peers_disconnect(Peers *peers, Peer *peer);

// Call it after those, and at the deadline.
void peers_advance(Peers *peers, Micros now);
Micros peers_deadline(const Peers *peers);
// The recording has been replaced by another.
void peers_restart(Peers *peers);
// Says goodbye to all, after what they have yet to be sent.
void peers_dismiss(Peers *peers, bool is_failure, const char *why, Micros now);

// How many bytes wait for the peer, from `*bytes` on. More may follow once these are sent.
size_t peers_output(Peers *peers, Peer *peer, const char **bytes, Micros now);
void peers_sent(Peer *peer, size_t size, Micros now);

#endif
