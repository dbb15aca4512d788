#include "net/protocol.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "bots/bot.h"

const char simulation_version[] = PACKAGE_VERSION;

// Bounds for the table below. KEYS leaves out BUTTON_FORFEIT, which only the clock may press.
enum { FLAG = 1, KEYS = BUTTON_FORFEIT - 1, SMALL = 1000000 };
// The bits that say what kind of game it is.
enum { GAME_IS_DUEL = 1, GAME_HAS_STAGES = 2, GAME_IS_PRIVATE = 4 };

// The largest value of each of a verb's numbers. The first 0 ends them.
static const struct {
    const char *word;
    uint64_t most[MESSAGE_MAX_NUMBERS + 1];
    bool has_text;
} forms[] = {
    [VERB_KIRIMAI] = {"@kirimai", {SMALL}, .has_text = true},
    [VERB_BEAT] = {.word = "@beat"},
    [VERB_NAME] = {"@name", .has_text = true},
    [VERB_CODE] = {"@code", .has_text = true},
    [VERB_WEAPON] = {"@weapon", .has_text = true},
    [VERB_PLAY] = {"@play", .most = {LAST_BOT, FLAG, INT64_MAX, INT64_MAX}},
    [VERB_WATCH] = {.word = "@watch"},
    [VERB_LIST] = {.word = "@list"},
    [VERB_COMPARE] = {"@compare", .most = {INT64_MAX}},
    [VERB_PRESS] = {"@press", .most = {KEYS, KEYS}},
    [VERB_STEP] = {"@step", .most = {INT64_MAX, KEYS}},
    [VERB_AHEAD] = {"@ahead", .most = {INT64_MAX, UINT32_MAX}},
    [VERB_AWAY] = {"@away", .most = {FLAG}},
    [VERB_UNWATCHED] = {"@unwatched", .most = {FLAG}},
    [VERB_PAUSE] = {"@pause", .most = {FLAG}},
    [VERB_CHOOSE] = {"@choose", .most = {SMALL}},
    [VERB_START] = {.word = "@start"},
    [VERB_REMATCH] = {.word = "@rematch"},
    [VERB_RESIGN] = {.word = "@resign"},
    [VERB_QUIT] = {.word = "@quit"},
    [VERB_REMOVE] = {"@remove", {MAX_SEATS - 1}, .has_text = true},
    [VERB_WELCOME] = {"@welcome", .most = {MAX_SEATS, INT32_MAX}},
    [VERB_BEGIN] = {.word = "@begin"},
    [VERB_LIVE] = {.word = "@live"},
    [VERB_HISTORY] = {"@history", .most = {UINT64_MAX}},
    [VERB_SEAT] = {"@seat",
                   {MAX_SEATS - 1, SEAT_FREED, UINT32_MAX, SMALL, FLAG, SMALL, FLAG, FLAG},
                   .has_text = true},
    [VERB_OPENER] = {"@opener", {UINT32_MAX}, .has_text = true},
    [VERB_REMOVED] = {"@removed", {MAX_REMOVED - 1, UINT32_MAX}, .has_text = true},
    [VERB_GAME] = {"@game",
                   {UINT64_MAX, GAME_OVER, INT64_MAX, FLAG, FLAG, FLAG, SMALL, MAX_SEATS, SMALL,
                    INT32_MAX, INT64_MAX, MAX_SEATS},
                   .has_text = true},
    [VERB_PRIVATE] = {.word = "@private"},
    [VERB_BYE] = {"@bye", {FLAG}, .has_text = true},
};

void message_write(Bytes *out, Message message) {
    char text[sizeof(Error){0}.message];
    bytes_add(out, forms[message.verb].word);
    for (int i = 0; forms[message.verb].most[i]; i++) {
        snprintf(text, sizeof text, " %" PRIu64, message.numbers[i]);
        bytes_add(out, text);
    }
    if (message.text) {
        text_copy_printable(text, sizeof text, message.text);
        bytes_add(out, " ");
        bytes_add(out, text);
    }
    bytes_add(out, "\n");
}

bool message_read(Message *message, char *line, Error *error) {
    const char *word = take_word(&line);
    size_t verb = 0;
    while (verb < COUNT_OF(forms) && strcmp(word, forms[verb].word) != 0)
        verb++;
    if (verb == COUNT_OF(forms))
        return error_set(error, "\"%.40s\" is not a message", word);
    *message = (Message){.verb = (Verb)verb};
    for (int i = 0; forms[verb].most[i]; i++)
        if (!text_to_unsigned(take_word(&line), forms[verb].most[i], &message->numbers[i]))
            return error_set(error, "number %d of %s is missing or out of range", i + 1, word);
    message->text = line;
    return forms[verb].has_text || !*line || error_set(error, "there is too much after %s", word);
}

void greeting_write(Bytes *out) {
    message_write(out, (Message){VERB_KIRIMAI, {PROTOCOL_VERSION}, simulation_version});
}

bool greeting_check(const Message *message, Error *error) {
    if (message->verb != VERB_KIRIMAI)
        return error_set(error, "the other end did not greet as Kirimai does");
    return (message->numbers[0] == PROTOCOL_VERSION &&
            strcmp(message->text, simulation_version) == 0) ||
           error_set(error,
                     "Kirimai %s (protocol %d) and Kirimai %.40s (protocol %" PRIu64
                     ") cannot share a game",
                     simulation_version, PROTOCOL_VERSION, message->text, message->numbers[0]);
}

void lobby_write(Bytes *out, const LobbyState *lobby) {
    for (int i = 0; i < lobby->seat_count; i++) {
        const LobbySeat *seat = &lobby->seats[i];
        message_write(out, (Message){VERB_SEAT,
                                     {(uint64_t)i, seat->state, seat->user, (uint64_t)seat->weapon,
                                      seat->bot_steers, (uint64_t)seat->seconds_left,
                                      seat->wants_rematch, seat->refuses_watchers},
                                     seat->name});
    }
    if (lobby->opener.name[0])
        message_write(out, (Message){VERB_OPENER, {lobby->opener.user}, lobby->opener.name});
    for (uint64_t i = 0; i < MAX_REMOVED && lobby->removed[i].name[0]; i++)
        message_write(out,
                      (Message){VERB_REMOVED, {i, lobby->removed[i].user}, lobby->removed[i].name});
    const uint64_t kind = (lobby->is_duel ? GAME_IS_DUEL : 0U) |
                          (lobby->has_stages ? GAME_HAS_STAGES : 0U) |
                          (lobby->is_private ? GAME_IS_PRIVATE : 0U);
    char names[sizeof lobby->code + sizeof lobby->rules];
    snprintf(names, sizeof names, "%s %s", lobby->code.text, lobby->rules);
    message_write(out,
                  (Message){VERB_GAME,
                            {lobby->run, lobby->state, (uint64_t)lobby->opened_at, lobby->is_lone,
                             lobby->is_public, lobby->is_stepped, kind, (uint64_t)lobby->paused_by,
                             (uint64_t)lobby->watchers, (uint64_t)lobby->wave,
                             (uint64_t)lobby->ticks, (uint64_t)lobby->seat_count},
                            names});
}

static void read_seat(LobbyState *lobby, const Message *message) {
    const uint64_t *number = message->numbers;
    LobbySeat *seat = &lobby->seats[number[0]];
    *seat = (LobbySeat){.state = (SeatState)number[1],
                        .user = (uint32_t)number[2],
                        .weapon = (int)number[3],
                        .bot_steers = number[4],
                        .seconds_left = (int)number[5],
                        .wants_rematch = number[6],
                        .refuses_watchers = number[7]};
    text_copy_printable(seat->name, sizeof seat->name, message->text);
}

static bool read_game(LobbyState *lobby, const Message *message, Error *error) {
    const uint64_t *number = message->numbers;
    lobby->run = number[0];
    lobby->state = (GameState)number[1];
    lobby->opened_at = (int64_t)number[2];
    lobby->is_lone = number[3];
    lobby->is_public = number[4];
    lobby->is_stepped = number[5];
    lobby->is_duel = number[6] & GAME_IS_DUEL;
    lobby->has_stages = number[6] & GAME_HAS_STAGES;
    lobby->is_private = number[6] & GAME_IS_PRIVATE;
    lobby->paused_by = (int)number[7];
    lobby->watchers = (int)number[8];
    lobby->wave = (int)number[9];
    lobby->ticks = (int64_t)number[10];
    lobby->seat_count = (int)number[11];
    char names[sizeof lobby->code + sizeof lobby->rules], *rest = names;
    text_copy_printable(names, sizeof names, message->text);
    const char *code = take_word(&rest);
    text_copy_printable(lobby->rules, sizeof lobby->rules, rest);
    if (lobby->seat_count == 0 || lobby->paused_by > lobby->seat_count)
        return error_set(error, "the game names a seat that it does not have");
    return game_code_parse(&lobby->code, code, error);
}

static PlayerId read_player(uint64_t user, const char *name) {
    PlayerId player = {.user = (uint32_t)user};
    text_copy_printable(player.name, sizeof player.name, name);
    return player;
}

bool message_is_of_lobby(const Message *message) {
    return message->verb >= VERB_SEAT && message->verb <= VERB_GAME;
}

bool lobby_read(LobbyState *lobby, const Message *message, Error *error) {
    if (message->verb == VERB_GAME)
        return read_game(lobby, message, error);
    if (message->verb == VERB_OPENER)
        lobby->opener = read_player(message->numbers[0], message->text);
    else if (message->verb == VERB_REMOVED)
        lobby->removed[message->numbers[0]] = read_player(message->numbers[1], message->text);
    else
        read_seat(lobby, message);
    return true;
}

uint64_t input_pack(TickInput input) {
    uint64_t packed = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        packed |= (uint64_t)input.seats[seat] << 8 * seat;
    return packed;
}

TickInput input_unpack(uint64_t packed) {
    TickInput input;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        input.seats[seat] = packed >> 8 * seat & 0xFF;
    return input;
}

void inbox_add(Inbox *inbox, const char *bytes, size_t size) {
    Bytes *all = &inbox->bytes;
    if (inbox->taken > 0)
        memmove(all->items, all->items + inbox->taken, inbox_size(inbox));
    all->count -= inbox->taken;
    inbox->taken = 0;
    bytes_add_part(all, bytes, size);
}

char *inbox_take(Inbox *inbox) {
    if (inbox_size(inbox) == 0)
        return NULL;
    char *line = inbox->bytes.items + inbox->taken, *end = memchr(line, '\n', inbox_size(inbox));
    if (!end)
        return NULL;
    *end = '\0';
    inbox->taken += (size_t)(end - line) + 1;
    return line;
}

size_t inbox_size(const Inbox *inbox) {
    return inbox->bytes.count - inbox->taken;
}

bool inbox_starts_with(const Inbox *inbox, const char *prefix) {
    return inbox_size(inbox) >= strlen(prefix) &&
           memcmp(inbox->bytes.items + inbox->taken, prefix, strlen(prefix)) == 0;
}

void inbox_fini(Inbox *inbox) {
    bytes_fini(&inbox->bytes);
    inbox->taken = 0;
}
