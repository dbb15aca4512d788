#include "cli/door.h"

#include <signal.h>
#include <unistd.h>

#include "store/fs/files.h"
#include "store/guests/guest.h"
#include "store/guests/visitor_limits.h"
#include "store/host/bans.h"
#include "store/host/log.h"
#include "store/host/logins.h"
#include "store/host/motd.h"
#include "store/host/register.h"

static OwnLogin own;
static bool is_in;
static Motd motd;

// For the log. Finding a nickname walks the register, which visitor_admit does for one who plays.
static bool find_name(Caller *caller) {
    return caller->name[0] || (caller->key.text[0] && register_find(caller, NULL));
}

static bool refuse(const char *why) {
    find_name(&own.login.caller);
    login_refuse(&own, why);
    return false;
}

// Bans that cannot be read might have had this key. Only the log gets the host's paths.
static bool check_bans(Error *error) {
    Caller *caller = &own.login.caller;
    Bans bans = {0};
    Error cause;
    const bool loaded = !caller->key.text[0] || bans_load(&bans, &cause);
    const Caller *ban = bans_find(&bans, &caller->key);
    if (ban && !find_name(caller))
        memcpy(caller->name, ban->name, sizeof caller->name);
    if (ban || !loaded)
        refuse(ban ? "banned" : cause.message);
    const bool passes = ban ? error_set(error, "this key is banned from this host")
                            : loaded || error_set(error, "this host cannot read its list of bans");
    bans_fini(&bans);
    return passes;
}

// For a reader, and for a game that has not yet taken the terminal and its signals over. Whoever
// has ended the session logs its departure.
static void tell_dismissal(int number) {
    const char *why = login_dismissal(&own);
    const char *const parts[] = {"kirimai: ", why, "\n"};
    for (size_t i = 0; why && i < COUNT_OF(parts); i++)
        file_write(STDERR_FILENO, parts[i], strlen(parts[i]));
    if (why)
        _exit(EXIT_FAILURE);
    signal(number, SIG_DFL);
    raise(number);
}

// The bans are read again once there is a record. So one that is being made at this moment is
// either seen here, or finds the session to end.
static bool begin(Error *error) {
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = tell_dismissal}, NULL);
    login_begin(&own);
    return check_bans(error);
}

static bool let_in(const char *purpose) {
    Error trouble;
    is_in = true;
    host_log_write(own.log, LOG_ARRIVED, &own.login.caller, purpose);
    if (own.login.kind != LOGIN_READER && !motd_load(&motd, &trouble))
        host_log_write(own.log, LOG_TROUBLE, &(Caller){0}, trouble.message);
    return true;
}

static bool has_terminal(void) {
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

// It comes before the record, since a connection that can come to nothing must replace no other.
static bool check_wish(const VisitorWish *wish, Error *error) {
    if (wish->kind == WISH_RECORDING && !wish->has_id)
        return error_set(error, "recording needs an ID: the 16 hexadecimal digits that scores "
                                "gives as a game's \"id\"");
    return wish_is_to_read(wish) || has_terminal() ||
           error_set(error, "this needs a terminal: ask for one with \"ssh -t\"; without one, the "
                            "commands are \"scores\" and \"recording ID\"");
}

bool door_admit_visitor(Visitor *visitor, const VisitorWish *wish, Error *error) {
    Caller caller;
    const bool is_known = caller_from_environment(&caller, error);
    const bool reads =
        wish_is_to_read(wish) && caller.key.text[0]; // Without a key, none is let in.
    *visitor = (Visitor){0};
    if (reads)
        find_name(&caller);
    own = login_open(&caller, reads ? LOGIN_READER : LOGIN_VISITOR);
    if (!is_known)
        return refuse(error->message);
    if (!check_bans(error))
        return false;
    if (caller.key.text[0] && !check_wish(wish, error))
        return refuse(error->message);
    if (!begin(error))
        return false;
    if (!(reads ? visitor_limits_enter_reader(error) : visitor_admit(visitor, error)))
        return refuse(error->message);
    if (!reads)
        login_set_name(&own, visitor->nickname);
    return let_in(wish_names[wish->kind]);
}

bool door_admit_guest(const Player *guest, Error *error) {
    Caller caller;
    const bool is_known = caller_from_environment(&caller, error);
    memcpy(caller.name, guest->name, sizeof caller.name);
    own = login_open(&caller, LOGIN_GUEST);
    if (!is_known)
        return refuse(error->message);
    if (!check_bans(error))
        return false;
    // The command will refuse them itself, after any mistake in it has been told.
    if (!has_terminal()) {
        refuse("there is no terminal");
        return true;
    }
    if (!begin(error))
        return false;
    return guest_has_room(guest, error) ? let_in("guest") : refuse(error->message);
}

void door_note_name(const char *nickname) {
    login_set_name(&own, nickname);
    host_log_write(own.log, LOG_NAMED, &own.login.caller, "");
}

const char *door_motd(void) {
    return motd.text;
}

const char *door_leave(const char *why) {
    if (!is_in)
        return NULL;
    is_in = false;
    login_end(&own, why);
    return login_dismissal(&own);
}
