// A record is lines of "WORD VALUE", which are only ever added. A process loses its lock if it
// closes any descriptor of its record, so it never opens its own a second time.
#include "store/host/logins.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#include "store/fs/files.h"
#include "store/fs/lock.h"
#include "store/host/log.h"

enum { RECORD_MAX_BYTES = 1024, NAP_MILLISECONDS = 10, PATIENCE_SECONDS = 5 };
// A process that ends closes its files in rising order. Whoever sees the record released must find
// the session's other locks, such as its place among the visitors, released too.
enum { LAST_DESCRIPTOR = 200 };

const char *const login_kinds[] = {"visitor", "guest", "reader", NULL};

static const char *const dismissal_names[] = {"none",     "kicked",  "banned", "forgotten",
                                              "replaced", "stopped", NULL};

static const char *const farewells[] = {
    [DISMISSAL_KICKED] = "the host's operator has ended this session; any unfinished run is kept",
    [DISMISSAL_BANNED] = "the host's operator has banned this key",
    [DISMISSAL_FORGOTTEN] = "the host's operator has removed this nickname and its data",
    [DISMISSAL_STOPPED] = "the host has stopped; any unfinished run is kept",
    [DISMISSAL_REPLACED] = ("a key has at most three connections, and a newer one has replaced "
                            "this; any unfinished run is kept")};

static bool record_path(Path *path, const char *file, Error *error) {
    Path folder;
    return path_in(&folder, FOLDER_STATE, "host/sessions", error) &&
           path_format(path, error, "%s/%s", folder.text, file);
}

// Whoever makes or removes a record holds this.
static bool lock_records(Lock *lock, Error *error) {
    Path path;
    *lock = (Lock){0};
    return record_path(&path, ".lock", error) && lock_take(lock, &path, error);
}

static int open_record(const char *file, int flags) {
    Path path;
    Error ignored;
    return record_path(&path, file, &ignored)
               ? open(path.text, flags | O_RDWR | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR)
               : -1;
}

static void add_line(int record, const char *word, const char *value) {
    char line[RECORD_MAX_BYTES];
    snprintf(line, sizeof line, "%s %s\n", word, value);
    file_write(record, line, strlen(line));
}

static void read_line(Login *login, char *value) {
    const char *word = take_word(&value);
    if (strcmp(word, "name") == 0)
        text_copy_printable(login->caller.name, sizeof login->caller.name, value);
    else if (strcmp(word, "key") == 0)
        fingerprint_parse(&login->caller.key, value);
    else if (strcmp(word, "address") == 0)
        text_copy_printable(login->caller.address, sizeof login->caller.address, value);
    else if (strcmp(word, "since") == 0)
        text_copy_printable(login->since.text, sizeof login->since.text, value);
    else if (strcmp(word, "kind") == 0 && text_index(login_kinds, value) >= 0)
        login->kind = (LoginKind)text_index(login_kinds, value);
    else if (strcmp(word, "dismissed") == 0 && text_index(dismissal_names, value) >= 0)
        login->dismissal = (Dismissal)text_index(dismissal_names, value);
    login->has_left |= strcmp(word, "left") == 0;
}

static void read_record(Login *login, int record) {
    char text[RECORD_MAX_BYTES];
    Lines lines;
    const ssize_t size = pread(record, text, sizeof text, 0);
    lines_from_memory(&lines, "", text, size > 0 ? (size_t)size : 0);
    for (char *line; (line = lines_next(&lines));)
        read_line(login, line);
}

static const char *reason_for_log(const Login *login, const char *otherwise) {
    return login->dismissal ? dismissal_names[login->dismissal] : otherwise;
}

// Returns whether the session lives. If not, its record goes.
static bool look_at(Login *login) {
    Path path;
    Error ignored;
    const int record = open_record(login->file, 0);
    if (record < 0)
        return false;
    const bool lives = lock_is_held(record, &login->process);
    read_record(login, record);
    close(record);
    if (!lives && record_path(&path, login->file, &ignored) && unlink(path.text) == 0 &&
        !login->has_left)
        host_log(LOG_LEFT, &login->caller,
                 reason_for_log(login, "its process was killed, some time before this"));
    return lives;
}

static bool is_older(const void *earlier, const void *later) {
    return strcmp(((const Login *)earlier)->file, ((const Login *)later)->file) < 0;
}

static bool list_while_locked(Logins *logins, Error *error) {
    Path path;
    if (!record_path(&path, "", error))
        return false;
    DIR *dir = opendir(path.text);
    if (!dir)
        return file_fail(error, path.text);
    for (const struct dirent *entry; (entry = readdir(dir));) {
        Login login = {0};
        const size_t length = strlen(entry->d_name);
        if (entry->d_name[0] == '.' || length >= sizeof login.file)
            continue;
        memcpy(login.file, entry->d_name, length);
        if (look_at(&login))
            logins_push(logins, login);
    }
    closedir(dir);
    logins_sort(logins, is_older);
    return !logins->failed || error_out_of_memory(error);
}

bool logins_list(Logins *logins, Error *error) {
    Lock lock;
    *logins = (Logins){0};
    const bool listed = lock_records(&lock, error) && list_while_locked(logins, error);
    lock_release(&lock);
    return listed;
}

// Returns whether it lives. The signal goes only to the process that holds the record now, since
// one that has ended may have left its id to another. A signal of 0 only looks.
static bool signal_holder(const Login *login, int signal) {
    pid_t holder;
    const int record = open_record(login->file, 0);
    if (record < 0)
        return false;
    const bool lives = lock_is_held(record, &holder);
    if (lives && holder > 0)
        kill(holder, signal);
    close(record);
    return lives;
}

// Only once, since a second signal would hurry it. One that was stopped must go on, to save.
static void ask_to_leave(const Login *login, Dismissal why) {
    const int record = login->dismissal ? -1 : open_record(login->file, 0);
    if (record < 0)
        return;
    add_line(record, "dismissed", dismissal_names[why]);
    close(record);
    signal_holder(login, SIGTERM);
    signal_holder(login, SIGCONT);
}

static bool have_all_gone(const Logins *logins, int signal) {
    for (int waited = 0; waited < PATIENCE_SECONDS * 1000; waited += NAP_MILLISECONDS) {
        bool any_lives = false;
        for (size_t i = 0; i < logins->count; i++)
            any_lives |= signal_holder(&logins->items[i], signal);
        if (!any_lives)
            return true;
        nanosleep(&(struct timespec){.tv_nsec = NAP_MILLISECONDS * 1000000L}, NULL);
    }
    return false;
}

static bool see_off(const Logins *logins) {
    Lock lock;
    Error ignored;
    const bool have_gone = have_all_gone(logins, 0) || have_all_gone(logins, SIGKILL);
    if (logins->count == 0 || !lock_records(&lock, &ignored))
        return have_gone;
    for (size_t i = 0; i < logins->count; i++)
        look_at(&logins->items[i]);
    lock_release(&lock);
    return have_gone;
}

bool logins_dismiss(const Logins *logins, Dismissal why, Error *error) {
    for (size_t i = 0; i < logins->count; i++)
        ask_to_leave(&logins->items[i], why);
    return see_off(logins) ||
           error_set(error, "a session did not end; it may be on another machine that shares "
                            "this home");
}

OwnLogin login_open(const Caller *caller, LoginKind kind) {
    return (OwnLogin){.login = {.caller = *caller, .kind = kind, .since = time_text_now()},
                      .record = -1,
                      .log = host_log_open()};
}

// The name sorts by age. The clock that it goes by is never set back, and no session outlives it.
static void make_record(OwnLogin *own) {
    Login *login = &own->login;
    Path path;
    Error ignored;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    snprintf(login->file, sizeof login->file, "%012lld.%09ld", (long long)now.tv_sec, now.tv_nsec);
    const int first = open_record(login->file, O_CREAT | O_EXCL);
    if (first < 0)
        return;
    own->record = fcntl(first, F_DUPFD_CLOEXEC, LAST_DESCRIPTOR);
    if (own->record < 0)
        own->record = first;
    else
        close(first);
    if (fcntl(own->record, F_SETLK, &(struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET}) !=
            0 &&
        record_path(&path, login->file, &ignored))
        unlink(path.text);
    add_line(own->record, "key", login->caller.key.text);
    add_line(own->record, "address", login->caller.address);
    add_line(own->record, "since", login->since.text);
    add_line(own->record, "kind", login_kinds[login->kind]);
    add_line(own->record, "name", login->caller.name);
}

// Those of the key that are on their way out, and the oldest that leave no room for one more.
static Logins choose_leaving(const Logins *all, const Fingerprint *key) {
    Logins leaving = {0};
    int staying = 1;
    for (size_t i = all->count; i-- > 0;) {
        const Login *login = &all->items[i];
        if (fingerprint_is_same(&login->caller.key, key) &&
            (login->dismissal || login->has_left || ++staying > LOGINS_FOR_A_KEY))
            logins_push(&leaving, *login);
    }
    return leaving;
}

void login_begin(OwnLogin *own) {
    Lock lock;
    Logins all = {0};
    Error ignored;
    if (lock_records(&lock, &ignored) && list_while_locked(&all, &ignored))
        make_record(own);
    Logins leaving = choose_leaving(&all, &own->login.caller.key);
    for (size_t i = 0; i < leaving.count; i++)
        if (!leaving.items[i].has_left)
            ask_to_leave(&leaving.items[i], DISMISSAL_REPLACED);
    lock_release(&lock);
    see_off(&leaving);
    logins_fini(&leaving);
    logins_fini(&all);
}

void login_set_name(OwnLogin *own, const char *name) {
    text_copy_printable(own->login.caller.name, sizeof own->login.caller.name, name);
    add_line(own->record, "name", own->login.caller.name);
}

const char *login_dismissal(const OwnLogin *own) {
    static const char start[] = "\ndismissed ";
    char text[RECORD_MAX_BYTES] = "";
    const char *line =
        pread(own->record, text, sizeof text - 1, 0) > 0 ? strstr(text, start) : NULL;
    for (int why = DISMISSAL_KICKED; line && dismissal_names[why]; why++)
        if (strncmp(line + strlen(start), dismissal_names[why], strlen(dismissal_names[why])) == 0)
            return farewells[why];
    return NULL;
}

static void finish(OwnLogin *own, LogEvent event, const char *why) {
    host_log_write(own->log, event, &own->login.caller, why);
    add_line(own->record, "left", "");
}

void login_end(OwnLogin *own, const char *why) {
    read_record(&own->login, own->record);
    finish(own, LOG_LEFT, reason_for_log(&own->login, why));
}

void login_refuse(OwnLogin *own, const char *why) {
    finish(own, LOG_REFUSED, why);
}
