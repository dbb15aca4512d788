// The sessions of guests and visitors. Each has a record in host/sessions/, which its process holds
// by a lock, so the kernel tells whether it lives and which process it is.
#ifndef KIRIMAI_STORE_HOST_LOGINS_H
#define KIRIMAI_STORE_HOST_LOGINS_H

#include <sys/types.h>

#include "base/array.h"
#include "store/host/caller.h"
#include "store/text/fields.h"

enum { LOGINS_FOR_A_KEY = 3 };

// What a session came for. A reader fetches the scores or a recording, and has no terminal.
typedef enum { LOGIN_VISITOR, LOGIN_GUEST, LOGIN_READER } LoginKind;
extern const char *const login_kinds[];

// Why another process has ended a session.
typedef enum {
    DISMISSAL_NONE,
    DISMISSAL_KICKED,
    DISMISSAL_BANNED,
    DISMISSAL_FORGOTTEN,
    DISMISSAL_REPLACED,
    DISMISSAL_STOPPED
} Dismissal;

// One session, as its record tells.
typedef struct {
    Caller caller;
    LoginKind kind;
    TimeText since;
    Dismissal dismissal;
    bool has_left; // the log has its departure
    pid_t process; // 0 or less on another machine
    char file[48]; // the record's name
} Login;

// The oldest first.
ARRAY_TYPE(Logins, logins, Login)

// This process's own session. Its two descriptors, either of which may be -1, are all that it needs
// of the host's files from then on.
typedef struct {
    Login login;
    int record, log;
} OwnLogin;

// Those that live. It clears the others away, and logs the departure of any that could not. Call
// logins_fini either way.
bool logins_list(Logins *logins, Error *error);
// Tells each why, asks it to save its run and leave, and waits until it has. One that does not is
// killed. It fails if any is still there.
bool logins_dismiss(const Logins *logins, Dismissal why, Error *error);

// Opens the log. Nothing is recorded yet.
OwnLogin login_open(const Caller *caller, LoginKind kind);
// Makes the record, and ends the key's oldest session if this is one too many. Where no record can
// be kept, the session goes on without.
void login_begin(OwnLogin *own);
void login_set_name(OwnLogin *own, const char *name);
// Why another process has asked this one to leave, in words for the player, or NULL. It is safe in
// a signal handler.
const char *login_dismissal(const OwnLogin *own);
// Logs the departure, with `why` unless it was dismissed.
void login_end(OwnLogin *own, const char *why);
// Logs the refusal of a session that has no arrival in the log.
void login_refuse(OwnLogin *own, const char *why);

#endif
