#include "net/discovery.h"

#include <poll.h>
#include <unistd.h>

#include "base/text.h"
#include "net/protocol.h"
#include "net/socket.h"

static const Micros patience = SECOND / 2;

enum { ANSWER_MAX_BYTES = 4096 };

// A host that has been asked. It writes its answer in one piece, and hangs up.
typedef struct {
    Address address;
    int fd;
} Question;

struct Questions {
    size_t count;
    Question items[];
};

// Returns the connection, or -1. With no greeting given, it greets as this release does.
static int send_question(const Address *address, const Message *greeting, Message question) {
    const int fd = address_connect(address);
    Bytes request = {0};
    if (greeting)
        message_write(&request, *greeting);
    else
        greeting_write(&request);
    message_write(&request, question);
    if (fd >= 0)
        socket_write(fd, request.items, request.count);
    bytes_fini(&request);
    return fd;
}

static void ask(Discovery *discovery) {
    Addresses all = address_list(NULL);
    struct Questions *pending = calloc(1, sizeof *pending + all.count * sizeof(Question));
    for (size_t i = 0; pending && i < all.count; i++) {
        const Address *address = &all.items[i];
        const bool is_wanted = address->epoch != EPOCH_LONE || !discovery->skips_lone_games;
        const int fd = is_wanted ? send_question(address, NULL, (Message){.verb = VERB_LIST}) : -1;
        if (fd >= 0)
            pending->items[pending->count++] = (Question){*address, fd};
    }
    discovery->pending = pending;
    addresses_fini(&all);
}

// Reads the greeting, and a history if `history` is not NULL, and the lobby state.
static bool read_answer(LobbyState *lobby, uint64_t *history, Inbox *inbox, Error *refusal) {
    Message message;
    Error ignored;
    char *line = inbox_take(inbox);
    if (!line || !message_read(&message, line, &ignored) || !greeting_check(&message, refusal))
        return false;
    if (history) {
        if (!(line = inbox_take(inbox)) || !message_read(&message, line, &ignored))
            return false;
        *history = message.numbers[0];
    }
    while ((line = inbox_take(inbox)) && message_read(&message, line, &ignored) &&
           message_is_of_lobby(&message) && lobby_read(lobby, &message, &ignored))
        if (message.verb == VERB_GAME)
            return true;
    return false;
}

static Inbox receive_answer(int fd) {
    char bytes[ANSWER_MAX_BYTES];
    const ssize_t size = socket_read(fd, bytes, sizeof bytes);
    Inbox inbox = {0};
    inbox_add(&inbox, bytes, size > 0 ? (size_t)size : 0);
    return inbox;
}

static void await_answer(int fd, Micros deadline) {
    struct pollfd answer = {.fd = fd, .events = POLLIN};
    while (poll(&answer, 1, clock_timeout(deadline)) < 0 && clock_now() < deadline)
        continue;
}

// A code leads to the first socket that has it, so a second with that code is no game to offer.
static bool is_listed(const LobbyStates *games, const GameCode *code) {
    for (size_t i = 0; i < games->count; i++)
        if (text_equal_any_case(games->items[i].code.text, code->text))
            return true;
    return false;
}

// Whether the answer begins with the greeting of another release.
static bool read_foreign_greeting(ForeignGame *foreign, Inbox *inbox, Error *refusal) {
    Message greeting;
    Error ignored;
    char *line = inbox_take(inbox);
    if (!line || !message_read(&greeting, line, &ignored) || greeting.verb != VERB_KIRIMAI ||
        greeting_check(&greeting, refusal))
        return false;
    foreign->protocol = (int)greeting.numbers[0];
    text_copy_printable(foreign->release, sizeof foreign->release, greeting.text);
    return true;
}

static void take_foreign_answer(Discovery *discovery, const Address *address, const Inbox *answer) {
    ForeignGame foreign = {.address = *address};
    Inbox inbox = {0}; // Reading cuts the lines up.
    inbox_add(&inbox, answer->bytes.items, answer->bytes.count);
    if (read_foreign_greeting(&foreign, &inbox, &discovery->refusal) &&
        !inbox_starts_with(&inbox, "@private\n"))
        foreign_games_push(&discovery->foreign, foreign);
    inbox_fini(&inbox);
}

static bool is_shown(const Discovery *discovery, const LobbyState *game) {
    return discovery->finds_unlisted ||
           lobby_admits(game, geteuid(), discovery->player ? discovery->player : "", false,
                        &(Error){0});
}

static void take_answer(Discovery *discovery, const Question *question) {
    Inbox inbox = receive_answer(question->fd);
    LobbyState lobby = {0};
    if (inbox_size(&inbox) > 0)
        take_foreign_answer(discovery, &question->address, &inbox);
    if (read_answer(&lobby, NULL, &inbox, &discovery->refusal) &&
        text_equal_any_case(lobby.code.text, question->address.code.text) &&
        !is_listed(&discovery->games, &lobby.code) && is_shown(discovery, &lobby)) {
        lobby.is_public = question->address.is_public;
        lobby_states_push(&discovery->games, lobby);
    }
    inbox_fini(&inbox);
}

static bool is_older(const void *earlier, const void *later) {
    return ((const LobbyState *)earlier)->opened_at < ((const LobbyState *)later)->opened_at;
}

static void collect(Discovery *discovery) {
    discovery->games.count = discovery->foreign.count = 0;
    discovery->refusal = (Error){0};
    for (size_t i = 0; discovery->pending && i < discovery->pending->count; i++) {
        take_answer(discovery, &discovery->pending->items[i]);
        close(discovery->pending->items[i].fd);
    }
    free(discovery->pending);
    discovery->pending = NULL;
    lobby_states_sort(&discovery->games, is_older);
}

void discovery_refresh(Discovery *discovery) {
    collect(discovery);
    ask(discovery);
}

void discovery_complete(Discovery *discovery) {
    const Micros deadline = clock_now() + patience;
    discovery_refresh(discovery);
    for (size_t i = 0; discovery->pending && i < discovery->pending->count; i++)
        await_answer(discovery->pending->items[i].fd, deadline);
    collect(discovery);
}

void discovery_fini(Discovery *discovery) {
    collect(discovery);
    lobby_states_fini(&discovery->games);
    foreign_games_fini(&discovery->foreign);
}

static Inbox ask_and_wait(const Address *address, const Message *greeting, Message question,
                          Micros deadline) {
    const int fd = send_question(address, greeting, question);
    if (fd < 0)
        return (Inbox){0};
    await_answer(fd, deadline);
    const Inbox answer = receive_answer(fd);
    close(fd);
    return answer;
}

bool discovery_ask(const Address *address, int64_t ticks, Micros deadline, LobbyState *game,
                   uint64_t *history, Error *error) {
    Inbox answer = ask_and_wait(address, NULL,
                                (Message){VERB_COMPARE, .numbers = {(uint64_t)ticks}}, deadline);
    *game = (LobbyState){0};
    error_set(error, "the game does not answer");
    const bool is_read = read_answer(game, history, &answer, error);
    game->code = address->code;
    game->is_public = address->is_public;
    inbox_fini(&answer);
    return is_read;
}

// A host lists its game only to its own release, so it is asked with its own greeting.
bool discovery_ask_foreign(const ForeignGame *foreign, LobbyState *game) {
    const Message greeting = {VERB_KIRIMAI, {(uint64_t)foreign->protocol}, foreign->release};
    Inbox answer = ask_and_wait(&foreign->address, &greeting, (Message){.verb = VERB_LIST},
                                clock_now() + patience);
    Message message;
    Error ignored;
    while (!inbox_starts_with(&answer, "@game ") && inbox_take(&answer))
        continue;
    char *line = inbox_take(&answer);
    *game = (LobbyState){0};
    const bool is_read =
        line && message_read(&message, line, &ignored) && lobby_read(game, &message, &ignored);
    inbox_fini(&answer);
    return is_read;
}

static bool plays_in_other_release(const Address *address, uint64_t run, Micros deadline) {
    Inbox refusal = ask_and_wait(address, NULL, (Message){.verb = VERB_LIST}, deadline);
    ForeignGame foreign = {.address = *address};
    LobbyState game;
    const bool plays = read_foreign_greeting(&foreign, &refusal, &(Error){0}) &&
                       discovery_ask_foreign(&foreign, &game) && game.run == run;
    inbox_fini(&refusal);
    return plays;
}

bool discovery_finds_in_other_release(uint64_t run) {
    const Micros deadline = clock_now() + 4 * patience;
    Addresses all = address_list(NULL);
    bool found = false;
    for (size_t i = 0; i < all.count && !found; i++)
        found = all.items[i].epoch != EPOCH_LONE &&
                plays_in_other_release(&all.items[i], run, deadline);
    addresses_fini(&all);
    return found;
}
