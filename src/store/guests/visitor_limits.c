#include "store/guests/visitor_limits.h"

#include <errno.h>
#include <ftw.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/scalar.h"
#include "base/text.h"
#include "store/fs/lock.h"
#include "store/text/fields.h"
#include "store/text/ini.h"
#include "store/text/migration.h"

// Each visitor is one process, and keeps at most one clock alive.
enum { MIB = 1 << 20, PROCESSES_FOR_EACH = 2, LEAST_MIB_FOR_A_PROCESS = 16 };

static const VisitorLimits defaults = {
    .games = 32, .memory = 4096, .disk = 8192, .nicknames = 2000, .days = 30};

static const Field keys[] = {
    {"games", FIELD_INT, FIELD_OF(VisitorLimits, games), .most = 1000},
    {"memory", FIELD_INT, FIELD_OF(VisitorLimits, memory), .least = 1, .most = 1000000},
    {"disk", FIELD_INT, FIELD_OF(VisitorLimits, disk), .least = 1, .most = 1000000},
    {"nicknames", FIELD_INT, FIELD_OF(VisitorLimits, nicknames), .most = 100000},
    {"days", FIELD_INT, FIELD_OF(VisitorLimits, days), .least = 1, .most = 10000},
    {0},
};

static bool read_line(VisitorLimits *limits, char *text, Error *error) {
    const IniLine line = ini_parse(text);
    if (line.problem)
        return error_set(error, "%s", line.problem);
    if (line.kind != INI_PAIR)
        return true;
    Suggestion suggestion = {.word = line.name};
    for (const Field *key = keys; key->name; key++) {
        if (strcmp(key->name, line.name) == 0)
            return field_parse(key, NOTATION_INI, (char *)limits + key->offset, line.value, error);
        suggestion_offer(&suggestion, key->name);
    }
    return error_set(error, "there is no key \"%.40s\"%s", line.name, suggestion.advice);
}

static int mib_for_a_process(const VisitorLimits *limits) {
    return limits->memory / PROCESSES_FOR_EACH / int_max(limits->games, 1);
}

bool visitor_limits_load(VisitorLimits *limits, Error *error) {
    static const char name[] = "visitors.ini";
    Path path;
    Lines lines;
    Error cause;
    *limits = defaults;
    if (!path_in(&path, FOLDER_CONFIG, name, error))
        return false;
    if (access(path.text, F_OK) != 0 && errno == ENOENT)
        return true;
    if (!migration_open(&lines, &path, MIB, &cause))
        return error_at(error, name, 0, "%s", cause.cause);
    lines.name = name; // Visitors read the errors, and the host's paths are none of their business.
    bool read = true;
    for (char *text; read && (text = lines_next(&lines));)
        read = read_line(limits, text, &cause);
    lines_close(&lines);
    if (!read || lines.failed)
        return error_at(error, name, lines.number, "%s", read ? lines.error.cause : cause.cause);
    return mib_for_a_process(limits) >= LEAST_MIB_FOR_A_PROCESS ||
           error_at(error, name, 0, "%d games need a memory of at least %d", limits->games,
                    limits->games * PROCESSES_FOR_EACH * LEAST_MIB_FOR_A_PROCESS);
}

// nftw gives its callback no context.
static int64_t bytes_found;

static int add_size(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)path, (void)walk;
    bytes_found += type == FTW_NS ? 0 : status->st_size;
    return 0;
}

static int64_t bytes_in(const Path *folder) {
    bytes_found = 0;
    nftw(folder->text, add_size, 8, FTW_PHYS);
    return bytes_found;
}

static void limit_memory(int mib) {
#ifdef HAS_ADDRESS_SANITIZER
    (void)mib; // AddressSanitizer has mapped terabytes already.
#else
    struct rlimit limit;
    if (getrlimit(RLIMIT_DATA, &limit) == 0 && limit.rlim_cur / MIB > (rlim_t)mib)
        setrlimit(RLIMIT_DATA, &(struct rlimit){(rlim_t)mib * MIB, limit.rlim_max});
#endif
}

bool visitor_limits_enter(const VisitorLimits *limits, Error *error) {
    Path state, places;
    if (!path_of_folder(&state, FOLDER_STATE, error) ||
        !path_format(&places, error, "%s/visitors/.places", state.text))
        return false;
    Lock place; // A visitor who gets in keeps it until the process ends.
    const int64_t connected = lock_take_slot(&place, &places, limits->games, error);
    if (connected < 0)
        return false;
    if (connected > 0 &&
        bytes_in(&state) + connected * VISITOR_MAX_MIB * MIB <= (int64_t)limits->disk * MIB) {
        limit_memory(mib_for_a_process(limits));
        return true;
    }
    lock_release(&place);
    return connected > 0
               ? error_set(error, "this host is full: it has no disk space for another visitor; "
                                  "please come back later")
               : error_set(error, "this host is full: it takes %d at once; please come back later",
                           limits->games);
}

bool visitor_limits_enter_reader(Error *error) {
    VisitorLimits limits;
    Path places;
    Lock place; // It is kept until the process ends.
    if (!visitor_limits_load(&limits, error))
        return false;
    limit_memory(mib_for_a_process(&limits));
    // Where none can be counted, as on a full disk, the scores can still be read.
    return !path_in(&places, FOLDER_STATE, "visitors/.readers", error) ||
           lock_take_slot(&place, &places, VISITOR_MAX_READERS, error) != 0 ||
           error_set(error,
                     "this host is busy: it sends scores and recordings to %d at once; "
                     "please try again",
                     VISITOR_MAX_READERS);
}
