#include "store/profile/profile.h"

#include <errno.h>
#include <limits.h>
#include <unistd.h>

#include "base/text.h"
#include "store/fs/files.h"
#include "store/fs/lock.h"
#include "store/text/lines.h"

#define FIRST_WORDS "kirimai profile "
#define FIRST_LINE FIRST_WORDS "1"

// Only a file whose every good line has been read may be replaced.
typedef enum { FILE_SOUND, FILE_DAMAGED, FILE_OFF_LIMITS } FileState;

void profile_fini(Profile *profile) {
    bytes_fini(&profile->saved);
    bytes_fini(&profile->unsaved);
}

// With its newline.
static size_t line_length(const Bytes *lines, size_t start) {
    const char *line = lines->items + start;
    return (size_t)((const char *)memchr(line, '\n', lines->count - start) - line) + 1;
}

static bool has_line(const Bytes *lines, const char *text, size_t length) {
    for (size_t at = 0, size; at < lines->count; at += size)
        if ((size = line_length(lines, at)) == length + 1 &&
            memcmp(lines->items + at, text, length) == 0)
            return true;
    return false;
}

static void add_line(Bytes *lines, const char *text, size_t length) {
    if (!bytes_reserve(lines, lines->count + length + 1))
        return;
    bytes_add_part(lines, text, length);
    bytes_push(lines, '\n');
}

bool profile_has(const Profile *profile, const char *fact) {
    return has_line(&profile->saved, fact, strlen(fact)) ||
           has_line(&profile->unsaved, fact, strlen(fact));
}

bool profile_add(Profile *profile, const char *fact) {
    const bool is_new = !profile_has(profile, fact);
    if (is_new)
        add_line(&profile->unsaved, fact, strlen(fact));
    return is_new;
}

// The next line that is not blank. It passes over those that are not text, and notes the first.
static const char *next_good_line(Lines *lines, Error *damage) {
    for (bool is_rest_of_long_line = false;;) {
        const long number = lines->number;
        char *text = lines_next(lines);
        if (!text && (!lines->failed || lines->error.line == 0))
            return NULL;
        if (!text && !damage->message[0])
            *damage = lines->error;
        if (text && !is_rest_of_long_line && *(text = text_trim(text)))
            return text;
        is_rest_of_long_line = lines->number == number;
        lines->failed = false;
    }
}

static FileState read_lines(Bytes *facts, Lines *lines, Error *trouble) {
    bool is_versioned = false, is_newer = false;
    for (const char *text; (text = next_good_line(lines, trouble));) {
        uint64_t version;
        if (!is_versioned && strncmp(text, FIRST_WORDS, strlen(FIRST_WORDS)) == 0 &&
            text_to_unsigned(text + strlen(FIRST_WORDS), UINT64_MAX, &version)) {
            is_versioned = true;
            is_newer = version > 1;
            continue;
        }
        if (!is_versioned && *text != '#' && !trouble->message[0])
            error_at(trouble, lines->name, lines->number, "it does not begin with \"%s\"",
                     FIRST_LINE);
        add_line(facts, text, strlen(text));
    }
    if (is_newer)
        error_at(trouble, lines->name, 0, "a later release wrote it, so this one leaves it alone");
    else if (lines->failed)
        *trouble = lines->error;
    else if (facts->failed)
        error_out_of_memory(trouble);
    else
        return trouble->message[0] ? FILE_DAMAGED : FILE_SOUND;
    return FILE_OFF_LIMITS;
}

static FileState read_file(Bytes *facts, const Path *path, Error *trouble) {
    Lines lines;
    *trouble = (Error){0};
    if (access(path->text, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR))
        return FILE_SOUND;
    if (!lines_open(&lines, path->text, PROFILE_MAX_BYTES, trouble))
        return FILE_OFF_LIMITS;
    facts->count = 0;
    facts->failed = false;
    const FileState state = read_lines(facts, &lines, trouble);
    lines_close(&lines);
    return state;
}

void profile_load(Profile *profile, const Player *player, Error *trouble) {
    Path path;
    Error no_home;
    *trouble = (Error){0};
    if (player_path(&path, player, FOLDER_STATE, PROFILE_FILE, &no_home))
        read_file(&profile->saved, &path, trouble);
}

static bool save_while_locked(Profile *profile, const Path *path, Error *error) {
    const FileState state = read_file(&profile->saved, path, error);
    if (state == FILE_OFF_LIMITS)
        return false;
    const Bytes *news = &profile->unsaved;
    Bytes text = {0};
    bytes_add(&text, FIRST_LINE "\n");
    bytes_add_part(&text, profile->saved.items, profile->saved.count);
    for (size_t at = 0; at < news->count; at += line_length(news, at))
        if (!has_line(&profile->saved, news->items + at, line_length(news, at) - 1))
            bytes_add_part(&text, news->items + at, line_length(news, at));
    const bool saved =
        (!text.failed || error_out_of_memory(error)) &&
        (text.count <= PROFILE_MAX_BYTES || error_at(error, path->text, 0, "it is full")) &&
        (state == FILE_SOUND || file_set_aside(path, "damaged", INT_MAX, error)) &&
        file_replace_locked(path, text.items, text.count, error);
    if (saved) {
        profile->saved.count = profile->unsaved.count = 0;
        bytes_add_part(&profile->saved, text.items + sizeof FIRST_LINE,
                       text.count - sizeof FIRST_LINE);
    }
    bytes_fini(&text);
    return saved;
}

bool profile_save(Profile *profile, const Player *player, Error *error) {
    Path path, lock_path;
    Lock lock = {0};
    const bool saved =
        profile->unsaved.count == 0 ||
        (player_path(&path, player, FOLDER_STATE, PROFILE_FILE, error) &&
         path_format(&lock_path, error, "%s.lock", path.text) &&
         lock_take(&lock, &lock_path, error) && save_while_locked(profile, &path, error));
    lock_release(&lock);
    return saved;
}
