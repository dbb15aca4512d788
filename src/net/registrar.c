#include "net/registrar.h"

#include <errno.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

#include "net/daemon.h"

// One packet, in reply to one that holds a nickname.
typedef struct {
    Naming naming;
    char nickname[NICKNAME_MAX_BYTES + 1];
    Error error;
} Answer;

// The visitor's process has rights only to the newcomer's folders, so it cannot go on unless they
// have taken the nickname.
static Answer answer_request(Visitor *visitor, const char *nickname) {
    Answer answer = {.naming = NAMING_REFUSED};
    if (!visitor_choose_nickname(visitor, nickname, &answer.error))
        return answer;
    memcpy(answer.nickname, visitor->nickname, sizeof answer.nickname);
    answer.naming = player_has_files(&visitor->newcomer) ? NAMING_FAILED : NAMING_DONE;
    error_set(&answer.error, "this key has just been given the nickname %s; connect again to play",
              visitor->nickname);
    return answer;
}

// A shutdown signals all processes at once. This one waits for its visitor to go, and can then
// clear the folders away.
static void serve(int requests, Visitor *visitor) {
    signal(SIGTERM, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    while (!visitor->nickname[0]) {
        char nickname[NICKNAME_MAX_BYTES + 2] = ""; // One that is cut off here is still too long.
        if (recv(requests, nickname, sizeof nickname - 1, 0) <= 0)
            break;
        const Answer answer = answer_request(visitor, nickname);
        send(requests, &answer, sizeof answer, MSG_NOSIGNAL);
    }
    visitor_clear_newcomer(visitor);
}

bool registrar_start(Registrar *registrar, const Visitor *visitor, Error *error) {
    int requests;
    const DaemonSide side = daemon_fork_helper("kirimai-names", &requests);
    if (side == DAEMON_CHILD) {
        Visitor own = *visitor;
        serve(requests, &own);
        _exit(0);
    }
    registrar->channel = requests;
    return side == DAEMON_PARENT ||
           error_set(error, "the game cannot confine itself: %s", strerror(errno));
}

Naming registrar_ask(Registrar *registrar, Visitor *visitor, const char *nickname, Error *error) {
    Answer answer;
    ssize_t size = -1;
    if (!nickname_check_form(nickname, error))
        return NAMING_REFUSED;
    if (send(registrar->channel, nickname, strlen(nickname) + 1, MSG_NOSIGNAL) > 0)
        while ((size = recv(registrar->channel, &answer, sizeof answer, 0)) < 0 && errno == EINTR)
            continue;
    if (size != (ssize_t)sizeof answer) {
        error_set(error, "the host could not take the nickname; connect again");
        return NAMING_FAILED;
    }
    *error = answer.error;
    if (answer.naming == NAMING_DONE) {
        memcpy(visitor->nickname, answer.nickname, sizeof visitor->nickname);
        close(registrar->channel);
        registrar->channel = -1;
    }
    return answer.naming;
}
