// What a client makes of its host's bytes. It is a state machine that knows no socket and no time,
// and it trusts the host no more than a stranger's recording: the caller's copy of the run grows
// only by ticks that have been played here.
#ifndef KIRIMAI_NET_STREAM_H
#define KIRIMAI_NET_STREAM_H

#include "match/match.h"
#include "net/protocol.h"
#include "store/recording/reader.h"

// What client_next found.
typedef enum {
    CLIENT_IDLE,     // nothing more until the next client_pump
    CLIENT_LOBBY,    // client_lobby has changed
    CLIENT_NEW_GAME, // finish with the old game, if any, and call client_load
    CLIENT_TICK,     // the Match has run one tick, checked its hash, and recorded it
    CLIENT_CLOSED,   // for good, and client_farewell says why; it is given once
} ClientEvent;

// How far one connection has come.
typedef enum {
    STREAM_UNGREETED,
    STREAM_GREETED,
    STREAM_WELCOMED,
    STREAM_CATCHING_UP, // a recording has begun to arrive
    STREAM_LIVE,
} StreamPhase;

// It points into itself, so it stays where it is. All zeros is a new one.
typedef struct {
    Inbox inbox;
    bool is_holding_back; // the next line waits until the caller has taken the events before it
    StreamPhase phase;
    int seat;     // from 0, or -1
    int host_pid; // as the host claims
    LobbyState lobby, next_lobby;
    bool has_lobby_news;

    Recording heard; // the host's word for the run
    RecordingReader reader;
    enum { LOAD_NONE, LOAD_TO_ANNOUNCE, LOAD_AWAITED } load;
    Match *match; // the caller's, or NULL
    size_t seat_changes_copied;

    bool is_closed, has_failed, told_closed;
    Error farewell;
} Stream;

void stream_fini(Stream *stream);
// The bytes that follow come from a new connection. If it has the same run, the game goes on.
void stream_reconnect(Stream *stream);
void stream_add(Stream *stream, const char *bytes, size_t size);
// Only the first reason counts.
void stream_close(Stream *stream, bool is_failure, const char *why);

// These three are client_next, client_load and client_backlog.
ClientEvent stream_next(Stream *stream);
bool stream_load(Stream *stream, Match *match, Error *error);
int64_t stream_backlog(const Stream *stream);
// The caller's game has all that has come.
bool stream_is_drained(const Stream *stream);

#endif
