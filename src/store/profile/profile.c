#include "store/profile/profile.h"

#include <limits.h>

#include "store/fs/files.h"
#include "store/profile/kept_file.h"

#define FIRST_LINE "kirimai " PROFILE_FILE " 1"

static const KeptFile file = {PROFILE_FILE, PROFILE_MAX_BYTES};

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

const char *profile_next(const Profile *profile, const char *start, size_t *place, size_t *length) {
    while (*place < profile->saved.count + profile->unsaved.count) {
        const bool is_saved = *place < profile->saved.count;
        const Bytes *lines = is_saved ? &profile->saved : &profile->unsaved;
        const size_t at = is_saved ? *place : *place - profile->saved.count;
        *length = line_length(lines, at) - 1;
        *place += *length + 1;
        if (*length >= strlen(start) && memcmp(lines->items + at, start, strlen(start)) == 0)
            return lines->items + at;
    }
    return NULL;
}

bool profile_has_any(const Profile *profile, const char *start) {
    size_t place = 0, length;
    return profile_next(profile, start, &place, &length) != NULL;
}

bool profile_add(Profile *profile, const char *fact) {
    const bool is_new = !profile_has(profile, fact);
    if (is_new)
        add_line(&profile->unsaved, fact, strlen(fact));
    return is_new;
}

void profile_add_all(Profile *profile, const Profile *other) {
    size_t place = 0, length;
    for (const char *fact; (fact = profile_next(other, "", &place, &length));)
        if (!has_line(&profile->saved, fact, length) && !has_line(&profile->unsaved, fact, length))
            add_line(&profile->unsaved, fact, length);
}

static bool take_line(const char *line, void *facts, Error *cause) {
    (void)cause;
    add_line(facts, line, strlen(line));
    return true;
}

// What was known stays, unless the file gives something in its place.
static FileState read_file(Profile *profile, const Player *player, Error *trouble) {
    Bytes facts = {0};
    const FileState state = kept_file_read(&file, player, take_line, &facts, trouble);
    const bool is_whole = !facts.failed || error_out_of_memory(trouble);
    if (facts.count > 0) {
        bytes_fini(&profile->saved);
        profile->saved = facts;
    }
    return is_whole ? state : FILE_OFF_LIMITS;
}

void profile_load(Profile *profile, const Player *player, Error *trouble) {
    read_file(profile, player, trouble);
}

static bool save_while_locked(Profile *profile, const Player *player, const Path *path,
                              Error *error) {
    const FileState state = read_file(profile, player, error);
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
    Path path;
    Lock lock = {0};
    const bool saved =
        profile->unsaved.count == 0 || (kept_file_lock(&file, player, &lock, &path, error) &&
                                        save_while_locked(profile, player, &path, error));
    lock_release(&lock);
    return saved;
}
