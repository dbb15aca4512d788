// The host's end of the protocol, for a shared game's clock and for a lone game alike. It is a
// state machine that is fed bytes and time. The recording is its one log, and each peer has a
// bookmark in it, so a peer that does not read costs no memory and delays nobody.
#ifndef KIRIMAI_NET_HOST_HOST_H
#define KIRIMAI_NET_HOST_HOST_H

#include "net/host/clock.h"

enum {
    HOST_MAX_PEERS = 128,
    HOST_MAX_WATCHERS = 100,          // which leaves room for the players
    HOST_MAX_PEERS_OF_A_STRANGER = 8, // a Unix user other than the host's
    HOST_MAX_MESSAGES_A_SECOND = 1000,
};

#define HOST_TIME_TO_GREET (2 * SECOND)
#define HOST_TIME_TO_READ (30 * SECOND) // for a watcher whose socket is full

// How far a connection has come.
typedef enum {
    PEER_NONE,
    PEER_UNGREETED,
    PEER_GREETED,
    PEER_WATCHING,
    PEER_SEATED,
    PEER_LEAVING, // it has only its last output to be sent
    PEER_DONE,    // the caller is to hang up, and call host_disconnect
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
    unsigned roster_edition;
} Peer;

// It points at what it serves, which must outlive it.
typedef struct {
    Roster *roster;
    const Recording *recording;
    const Game *game;
    Clock *clock; // NULL for a lone game
    uint32_t user;
    int pid;
    uint64_t run;
    Bytes roster_text;
    unsigned roster_edition;
    Peer peers[HOST_MAX_PEERS];
} Host;

// `user` and `pid` are those of the host's process.
void host_open_shared(Host *host, Clock *clock, uint32_t user, int pid);
void host_open_lone(Host *host, Roster *roster, const Recording *recording, const Game *game,
                    uint32_t user, int pid);
void host_fini(Host *host);

// Returns the new peer, or NULL if it is to be turned away.
Peer *host_connect(Host *host, uint32_t user, Micros now);
void host_receive(Host *host, Peer *peer, const char *bytes, size_t size, Micros now);
void host_disconnect(Host *host, Peer *peer);

// Call it after those, and at the deadline.
void host_advance(Host *host, Micros now);
Micros host_deadline(const Host *host);
// The recording has been replaced by another.
void host_restart(Host *host);
// Says goodbye to all, after what they have yet to be sent.
void host_dismiss(Host *host, bool is_failure, const char *why, Micros now);

// How many bytes wait for the peer, from `*bytes` on. More may follow once these are sent.
size_t host_output(Host *host, Peer *peer, const char **bytes, Micros now);
void host_sent(Peer *peer, size_t size, Micros now);

#endif
