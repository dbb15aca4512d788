#include "net/party.h"

#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "net/address.h"
#include "net/rig.h"
#include "net/socket.h"

static _Noreturn void give_up(const char *what, const char *why) {
    fprintf(stderr, "%s: %s\n", what, why);
    abort();
}

Client *come_to_game(ClientPlan plan, bool is_player, Error *error) {
    LobbyState game;
    if (!choose_game(&game, &plan, is_player, error))
        return NULL;
    return is_player ? client_join(&plan, &game, NULL, error) : client_watch(&plan, &game, error);
}

Member *party_add(Party *party, Client *client, const Error *error) {
    if (!client)
        give_up("no client", error->message);
    Member *member = &party->members[party->count++];
    *member = (Member){.client = client};
    PARTY_AWAIT(party, member->games > 0);
    return member;
}

Member *party_open(Party *party, ClientPlan plan, const char *rules_text, int seats) {
    Match match;
    Error error;
    begin_game(&match, rules_text, seats);
    Client *client = client_open(&plan, &match, &error);
    match_close(&match);
    return party_add(party, client, &error);
}

Member *party_join(Party *party, ClientPlan plan) {
    Error error;
    return party_add(party, come_to_game(plan, true, &error), &error);
}

Member *party_watch(Party *party) {
    Error error;
    return party_add(party, come_to_game((ClientPlan){0}, false, &error), &error);
}

void member_leave(Member *member) {
    client_close(member->client);
    member->client = NULL;
}

void party_close(Party *party) {
    for (Member *member = party->members; member < party->members + party->count; member++) {
        member_leave(member);
        match_close(&member->match);
    }
    party->count = 0;
}

static void take_event(Member *member, ClientEvent event) {
    Error error;
    if (event == CLIENT_NEW_GAME) {
        match_close(&member->match);
        if (!client_load(member->client, &member->match, &error))
            give_up("no game", error.message);
        member->games++;
    } else if (event == CLIENT_TICK) {
        const Micros now = clock_now();
        if (member->ticked_at)
            member->longest_wait = micros_max(member->longest_wait, now - member->ticked_at);
        member->ticked_at = now;
    }
    member->is_closed |= event == CLIENT_CLOSED;
}

void party_turn(Party *party) {
    struct pollfd watched[PARTY_MAX_MEMBERS];
    Micros deadline = clock_now() + 10 * MILLISECOND;
    for (int i = 0; i < party->count; i++) {
        const Client *client = party->members[i].client;
        watched[i] = (struct pollfd){.fd = client ? client_fd(client) : -1, .events = POLLIN};
        deadline = micros_min(deadline, client ? client_deadline(client) : NEVER);
    }
    poll(watched, (nfds_t)party->count, clock_timeout(deadline));
    for (Member *member = party->members; member < party->members + party->count; member++) {
        if (!member->client)
            continue;
        client_pump(member->client);
        for (ClientEvent event; (event = client_next(member->client)) != CLIENT_IDLE;)
            take_event(member, event);
    }
}

void party_check_patience(Micros began, const char *awaited) {
    if (clock_now() - began > 60 * SECOND)
        give_up("this never came about", awaited);
}

pid_t player_process_start(const char *name) {
    static Party own;
    const pid_t parent = getpid(), child = fork();
    if (child < 0)
        give_up(name, "no process");
    if (child > 0)
        return child;
    for (int fd = STDERR_FILENO + 1; fd < 256; fd++)
        close(fd);
    client_press(party_join(&own, (ClientPlan){.name = name})->client, BUTTON_LEFT, 0);
    while (getppid() == parent)
        party_turn(&own);
    _exit(EXIT_SUCCESS);
}

void player_process_kill(pid_t process) {
    kill(process, SIGKILL);
    waitpid(process, NULL, 0);
}

pid_t clock_pid(void) {
    static Stream stream;
    Addresses all = address_list(NULL);
    const int fd = all.count == 1 ? address_connect(&all.items[0]) : -1;
    Bytes request = {0};
    greeting_write(&request);
    message_write(&request, (Message){.verb = VERB_WATCH});
    if (fd < 0 || socket_write(fd, request.items, request.count) < 0)
        give_up("no clock", "there is not exactly one live socket");
    stream = (Stream){0};
    while (stream.host_pid == 0) {
        char bytes[64];
        poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, -1);
        const ssize_t size = socket_read(fd, bytes, sizeof bytes);
        if (size < 0)
            give_up("no clock", "it hung up");
        stream_add(&stream, bytes, (size_t)size);
    }
    close(fd);
    stream_fini(&stream);
    bytes_fini(&request);
    addresses_fini(&all);
    return stream.host_pid;
}

bool process_is_gone(pid_t process) {
    char path[64], status[256] = "";
    snprintf(path, sizeof path, "/proc/%ld/stat", (long)process);
    FILE *file = fopen(path, "r");
    const bool is_zombie = file && fgets(status, sizeof status, file) && strstr(status, ") Z ");
    if (file)
        fclose(file);
    return is_zombie || kill(process, 0) != 0;
}
