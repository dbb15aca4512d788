#include "store/host/log.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#include "store/fs/files.h"
#include "store/text/fields.h"

static const char *const event_names[] = {
    [LOG_ARRIVED] = "arrived",     [LOG_LEFT] = "left",     [LOG_REFUSED] = "refused",
    [LOG_NAMED] = "named",         [LOG_BANNED] = "banned", [LOG_UNBANNED] = "unbanned",
    [LOG_FORGOTTEN] = "forgotten", [LOG_SAID] = "said",     [LOG_TROUBLE] = "trouble"};

bool host_log_path(Path *path, Error *error) {
    return path_in(path, FOLDER_STATE, "host/log", error);
}

// It keeps a line from being added while the log is moved. A holder may have been stopped, so
// after a second the caller goes on without it.
static void set_lock(int fd, short type) {
    const struct flock whole = {.l_type = type, .l_whence = SEEK_SET};
    for (int tries = 0; tries < 200; tries++) {
        if (fcntl(fd, F_SETLK, &whole) == 0 || (errno != EACCES && errno != EAGAIN))
            return;
        nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
    }
}

static bool is_full(int fd) {
    struct stat status;
    return fstat(fd, &status) == 0 && status.st_size >= LOG_MAX_BYTES;
}

// It is copied and emptied, not renamed, since a confined process could not open the new one. It is
// emptied even if there is no room for the copy. Closing the file releases the lock.
static void make_room(const Path *path) {
    Path older;
    Error ignored;
    FILE *file = fopen(path->text, "r+b");
    if (!file)
        return;
    set_lock(fileno(file), F_WRLCK);
    if (is_full(fileno(file)) && path_format(&older, &ignored, "%s.1", path->text)) {
        file_print_locked(&older, file_print_copy, file, &ignored);
        const int emptied = ftruncate(fileno(file), 0);
        (void)emptied;
    }
    fclose(file);
}

int host_log_open(void) {
    Path path;
    Error ignored;
    if (!host_log_path(&path, &ignored) || !file_make_folders(&path, &ignored))
        return -1;
    const int log = open(path.text, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (is_full(log))
        make_room(&path);
    return log;
}

// A tab is not printable, so no column can pass for two.
static void add_column(char *line, size_t size, const char *text) {
    char column[sizeof((Error *)0)->message];
    text_copy_printable(column, sizeof column, *text ? text : "-");
    text_add_item(line, size, "\t", column);
}

void host_log_write(int log, LogEvent event, const Caller *caller, const char *detail) {
    if (log < 0)
        return;
    const TimeText now = time_text_now();
    const char *const columns[] = {now.text,         event_names[event], caller->name,
                                   caller->key.text, caller->address,    detail};
    char line[1024] = "";
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        add_column(line, sizeof line, columns[i]);
    const size_t length = strlen(line);
    line[length] = '\n';
    set_lock(log, F_WRLCK);
    file_write(log, line, length + 1);
    set_lock(log, F_UNLCK);
}

void host_log(LogEvent event, const Caller *caller, const char *detail) {
    const int log = host_log_open();
    host_log_write(log, event, caller, detail);
    if (log >= 0)
        close(log);
}
