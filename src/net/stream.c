#include "net/stream.h"

static const char source[] = "the shared game";

static void forget_heard(Stream *stream) {
    recording_reader_fini(&stream->reader);
    recording_fini(&stream->heard);
}

void stream_fini(Stream *stream) {
    forget_heard(stream);
    inbox_fini(&stream->inbox);
}

void stream_reconnect(Stream *stream) {
    inbox_fini(&stream->inbox);
    stream->phase = STREAM_UNGREETED;
}

void stream_close(Stream *stream, bool is_failure, const char *why) {
    if (stream->is_closed)
        return;
    stream->is_closed = true;
    stream->has_failed = is_failure;
    error_set(&stream->farewell, "%s", why);
}

int64_t stream_backlog(const Stream *stream) {
    return stream->phase == STREAM_LIVE && stream->match && !stream->is_closed
               ? recording_length(&stream->heard) - stream->match->game.ticks
               : 0;
}

static bool has_events(const Stream *stream) {
    return stream->load != LOAD_NONE || stream_backlog(stream) > 0;
}

bool stream_is_drained(const Stream *stream) {
    return !has_events(stream) && !stream->is_holding_back;
}

// Screens index the seats and the rules by the lobby state, so it must fit them.
static bool adopt_lobby(Stream *stream, Error *error) {
    const LobbyState *lobby = &stream->next_lobby;
    bool fits = lobby->seat_count == setup_seats(&stream->heard.header.setup) &&
                stream->seat < lobby->seat_count;
    for (int seat = 0; seat < lobby->seat_count; seat++)
        fits &= lobby->seats[seat].weapon < int_max(stream->heard.rules->weapon_count, 1);
    if (!fits)
        return error_set(error, "the host's list of seats does not fit its game");
    stream->lobby = *lobby;
    stream->has_lobby_news = true;
    return true;
}

static bool goes_on_from_ours(const Recording *heard, const Recording *ours) {
    if (heard->header.id != ours->header.id || heard->header.id == 0 ||
        heard->header.rules_digest != ours->header.rules_digest ||
        heard->header.setup.seats != ours->header.setup.seats ||
        heard->ticks.count < ours->ticks.count)
        return false;
    for (size_t i = 0; i < ours->ticks.count; i++)
        if (input_pack(heard->ticks.items[i].input) != input_pack(ours->ticks.items[i].input))
            return false;
    return true;
}

static bool go_live(Stream *stream, Error *error) {
    const SeatChanges *changes = &stream->heard.seats;
    if (!recording_has_begun(&stream->heard))
        return error_set(error, "the host sent no game");
    if (!adopt_lobby(stream, error))
        return false;
    stream->phase = STREAM_LIVE;
    if (!stream->match || !goes_on_from_ours(&stream->heard, &stream->match->recording)) {
        stream->load = LOAD_TO_ANNOUNCE;
        stream->match = NULL;
        return true;
    }
    size_t *copied = &stream->seat_changes_copied;
    for (*copied = 0; *copied < changes->count; ++*copied)
        if (changes->items[*copied].ticks >= stream->match->game.ticks)
            break;
    return true;
}

static bool take_message(Stream *stream, const Message *message, Error *error) {
    const StreamPhase phase = stream->phase;
    const Verb verb = message->verb;
    if (phase == STREAM_UNGREETED) {
        stream->phase = STREAM_GREETED;
        return greeting_check(message, error);
    }
    if (verb == VERB_BYE) {
        stream_close(stream, message->numbers[0], message->text);
    } else if (verb == VERB_WELCOME && phase == STREAM_GREETED) {
        stream->seat = (int)message->numbers[0] - 1;
        stream->host_pid = (int)message->numbers[1];
        stream->phase = STREAM_WELCOMED;
    } else if (verb == VERB_BEGIN && phase >= STREAM_WELCOMED && !has_events(stream)) {
        forget_heard(stream);
        recording_reader_init(&stream->reader, &stream->heard, source);
        stream->phase = STREAM_CATCHING_UP;
    } else if (message_is_of_lobby(message)) {
        return lobby_read(&stream->next_lobby, message, error) &&
               (verb != VERB_GAME || phase != STREAM_LIVE || adopt_lobby(stream, error));
    } else if (verb == VERB_LIVE && phase == STREAM_CATCHING_UP) {
        return go_live(stream, error);
    } else if (verb != VERB_BEAT) {
        return error_set(error, "the host sent a message out of turn");
    }
    return true;
}

static bool take_line(Stream *stream, char *line, Error *error) {
    Message message;
    if (*line != '@' && stream->phase >= STREAM_CATCHING_UP)
        return recording_reader_take(&stream->reader, line, error);
    return message_read(&message, line, error) && take_message(stream, &message, error);
}

// A game is played to its last tick before the stream moves on to another, or ends.
static bool must_wait(const Stream *stream) {
    return has_events(stream) && (inbox_starts_with(&stream->inbox, "@begin") ||
                                  inbox_starts_with(&stream->inbox, "@bye"));
}

static void take_lines(Stream *stream) {
    Error error;
    while (!stream->is_closed) {
        stream->is_holding_back = must_wait(stream);
        if (stream->is_holding_back)
            return;
        char *line = inbox_take(&stream->inbox);
        if (stream->inbox.bytes.failed)
            stream_close(stream, true, "out of memory");
        else if ((line ? strlen(line) : inbox_size(&stream->inbox)) > LINE_MAX_BYTES)
            stream_close(stream, true, "the host sent a line that is too long");
        else if (!line)
            return;
        else if (!take_line(stream, line, &error))
            stream_close(stream, true, error.message);
    }
}

void stream_add(Stream *stream, const char *bytes, size_t size) {
    inbox_add(&stream->inbox, bytes, size);
    take_lines(stream);
}

bool stream_load(Stream *stream, Match *match, Error *error) {
    // Only a game that has been played here may count as ended.
    Recording heard = stream->heard, copy;
    heard.ending = (Ending){0};
    const int64_t start = recording_checkpoint(&heard, recording_length(&heard))->ticks;
    *match = (Match){0};
    stream->load = LOAD_NONE;
    const bool loaded = recording_copy(&copy, &heard, start, error) &&
                        match_open_recording(match, &copy, error) &&
                        match_rewind(match, start, error);
    recording_fini(&copy);
    if (!loaded)
        stream_close(stream, true, error->message);
    stream->match = loaded ? match : NULL;
    stream->seat_changes_copied = match->recording.seats.count;
    return loaded;
}

static bool run_tick(Stream *stream, Error *error) {
    const Recording *heard = &stream->heard;
    Match *match = stream->match;
    Error cause;
    for (size_t *i = &stream->seat_changes_copied;
         *i < heard->seats.count && heard->seats.items[*i].ticks <= match->game.ticks; ++*i)
        if (!recording_seat(&match->recording, heard->seats.items[*i].seat,
                            heard->seats.items[*i].holder, error))
            return false;
    match->recording.header.speed = heard->header.speed;
    if (match_replay_tick(match, heard, &cause) != PLAYBACK_SAME)
        return error_set(error, "this game and its host's have come apart: %s", cause.message);
    *error = match->unrecorded;
    return !error->message[0];
}

ClientEvent stream_next(Stream *stream) {
    Error error;
    if (stream_backlog(stream) == 0)
        take_lines(stream);
    if (stream_backlog(stream) > 0) {
        if (run_tick(stream, &error))
            return CLIENT_TICK;
        stream_close(stream, true, error.message);
    }
    if (stream->is_closed) {
        const bool told = stream->told_closed;
        stream->told_closed = true;
        return told ? CLIENT_IDLE : CLIENT_CLOSED;
    }
    if (stream->load == LOAD_TO_ANNOUNCE) {
        stream->load = LOAD_AWAITED;
        return CLIENT_NEW_GAME;
    }
    const bool has_news = stream->has_lobby_news;
    stream->has_lobby_news = false;
    return has_news ? CLIENT_LOBBY : CLIENT_IDLE;
}
