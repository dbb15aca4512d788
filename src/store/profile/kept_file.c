#include "store/profile/kept_file.h"

#include <errno.h>
#include <unistd.h>

#include "base/text.h"
#include "store/text/lines.h"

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

// Two files that were joined end to end have two first lines.
static FileState read_lines(const KeptFile *file, Lines *lines, LineVisit visit, void *context,
                            Error *trouble) {
    char first_words[32];
    const size_t length =
        (size_t)snprintf(first_words, sizeof first_words, "kirimai %s ", file->name);
    bool is_versioned = false, is_newer = false;
    for (const char *text; (text = next_good_line(lines, trouble));) {
        uint64_t version;
        Error cause;
        if (strncmp(text, first_words, length) == 0 &&
            text_to_unsigned(text + length + strspn(text + length, " \t"), UINT64_MAX, &version)) {
            is_versioned = true;
            is_newer |= version > 1;
            continue;
        }
        if (!is_versioned && *text != '#' && !trouble->message[0])
            error_at(trouble, lines->name, lines->number, "it does not begin with \"%s1\"",
                     first_words);
        if (!visit(text, context, &cause) && !trouble->message[0])
            error_at(trouble, lines->name, lines->number, "%s", cause.message);
    }
    if (is_newer)
        error_at(trouble, lines->name, 0, "a later release wrote it, so this one leaves it alone");
    else if (lines->failed)
        *trouble = lines->error;
    else
        return trouble->message[0] ? FILE_DAMAGED : FILE_SOUND;
    return FILE_OFF_LIMITS;
}

FileState kept_file_read(const KeptFile *file, const Player *player, LineVisit visit, void *context,
                         Error *trouble) {
    Path path;
    Lines lines;
    Error no_home;
    *trouble = (Error){0};
    if (!player_path(&path, player, FOLDER_STATE, file->name, &no_home) ||
        (access(path.text, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR)))
        return FILE_SOUND;
    if (!lines_open(&lines, path.text, file->max_bytes, trouble))
        return FILE_OFF_LIMITS;
    const FileState state = read_lines(file, &lines, visit, context, trouble);
    lines_close(&lines);
    return state;
}

bool kept_file_lock(const KeptFile *file, const Player *player, Lock *lock, Path *path,
                    Error *error) {
    *lock = (Lock){0};
    return player_path(path, player, FOLDER_STATE, file->name, error) &&
           lock_take_beside(lock, path, error);
}
