#include "net/survey.h"

#include <poll.h>
#include <unistd.h>

#include "base/text.h"
#include "net/address.h"
#include "net/protocol.h"
#include "net/socket.h"

static const Micros patience = SECOND / 2;

enum { ANSWER_MAX_BYTES = 2048 };

// A host that has been asked. It writes its answer in one piece, and hangs up.
typedef struct {
    Address address;
    int fd;
} Question;

struct Questions {
    size_t count;
    Question items[];
};

static void ask(Survey *survey) {
    Addresses all = address_list(NULL);
    Bytes request = {0};
    greeting_write(&request);
    message_write(&request, (Message){.verb = VERB_LIST});
    struct Questions *pending = calloc(1, sizeof *pending + all.count * sizeof(Question));
    for (size_t i = 0; pending && i < all.count; i++) {
        const Address *address = &all.items[i];
        const bool is_wanted = address->epoch != EPOCH_LONE || !survey->skips_lone_games;
        const int fd = is_wanted ? address_connect(address) : -1;
        if (fd < 0)
            continue;
        socket_write(fd, request.items, request.count);
        pending->items[pending->count++] = (Question){*address, fd};
    }
    survey->pending = pending;
    bytes_fini(&request);
    addresses_fini(&all);
}

static bool read_answer(Roster *roster, Inbox *inbox, Error *refusal) {
    Message message;
    Error ignored;
    char *line = inbox_take(inbox);
    if (!line || !message_read(&message, line, &ignored) || !greeting_check(&message, refusal))
        return false;
    while ((line = inbox_take(inbox)) && message_read(&message, line, &ignored) &&
           (message.verb == VERB_SEAT || message.verb == VERB_GAME) &&
           roster_read(roster, &message, &ignored))
        if (message.verb == VERB_GAME)
            return true;
    return false;
}

// A code leads to the first socket that has it, so a second with that code is no game to offer.
static bool is_listed(const Rosters *games, const GameCode *code) {
    for (size_t i = 0; i < games->count; i++)
        if (text_equal_any_case(games->items[i].code.text, code->text))
            return true;
    return false;
}

static void take_answer(Survey *survey, const Question *question) {
    char bytes[ANSWER_MAX_BYTES];
    const ssize_t size = socket_read(question->fd, bytes, sizeof bytes);
    Inbox inbox = {0};
    Roster roster = {0};
    inbox_add(&inbox, bytes, size > 0 ? (size_t)size : 0);
    if (read_answer(&roster, &inbox, &survey->refusal) &&
        text_equal_any_case(roster.code.text, question->address.code.text) &&
        !is_listed(&survey->games, &roster.code)) {
        roster.is_public = question->address.is_public;
        rosters_push(&survey->games, roster);
    }
    inbox_fini(&inbox);
}

static bool is_older(const void *earlier, const void *later) {
    return ((const Roster *)earlier)->opened_at < ((const Roster *)later)->opened_at;
}

static void collect(Survey *survey) {
    survey->games.count = 0;
    survey->refusal = (Error){0};
    for (size_t i = 0; survey->pending && i < survey->pending->count; i++) {
        take_answer(survey, &survey->pending->items[i]);
        close(survey->pending->items[i].fd);
    }
    free(survey->pending);
    survey->pending = NULL;
    rosters_sort(&survey->games, is_older);
}

void survey_refresh(Survey *survey) {
    collect(survey);
    ask(survey);
}

void survey_complete(Survey *survey) {
    const Micros deadline = clock_now() + patience;
    survey_refresh(survey);
    for (size_t i = 0; survey->pending && i < survey->pending->count; i++) {
        struct pollfd answer = {.fd = survey->pending->items[i].fd, .events = POLLIN};
        while (poll(&answer, 1, clock_timeout(deadline)) < 0 && clock_now() < deadline)
            continue;
    }
    collect(survey);
}

void survey_fini(Survey *survey) {
    collect(survey);
    rosters_fini(&survey->games);
}

Rosters survey_games(void) {
    Survey survey = {0};
    survey_complete(&survey);
    return survey.games;
}
