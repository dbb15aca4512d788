#include "store/text/migration.h"

#include <iconv.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "store/fs/files.h"
#include "store/text/ini.h"

static bool is_under(const char *file, const char *folder) {
    const size_t length = strlen(folder);
    return strncmp(file, folder, length) == 0 && file[length] == '/' &&
           !strstr(file + length, "/../");
}

static bool is_really_under(const Path *path, const Path *folder) {
    char real_file[PATH_MAX], real_folder[PATH_MAX];
    return realpath(path->text, real_file) && realpath(folder->text, real_folder) &&
           is_under(real_file, real_folder);
}

// The file, the folder or its rules/ may be a link, as when they are kept with other dotfiles.
bool path_is_own(const Path *path) {
    Path own, rules;
    Error ignored;
    return path_of_folder(&own, FOLDER_CONFIG, &ignored) &&
           path_in(&rules, FOLDER_CONFIG, "rules", &ignored) &&
           (is_under(path->text, own.text) || is_really_under(path, &own) ||
            is_really_under(path, &rules));
}

// The first conversion leaves a stamp. What was saved after that is not an old release's.
static bool may_be_old(const Path *path, const Path *stamp) {
    struct stat file, first;
    if (!path_is_own(path) || stat(path->text, &file) != 0 || !S_ISREG(file.st_mode))
        return false;
    return stat(stamp->text, &first) != 0 || !time_is_before(first.st_mtim, file.st_mtim);
}

// It reads a copy, and leaves the file at its start.
static bool is_refused(Lines lines) {
    for (IniLine line; ini_next(&lines, &line);)
        continue;
    rewind(lines.file);
    return lines.is_not_utf8;
}

// As those releases told: by the mark, or by the zero half of an ASCII character. NULL otherwise.
static const char *utf16_name(const char *start) {
    if (strncmp(start, "\xFF\xFE", 2) == 0 || (start[0] && !start[1]))
        return "UTF-16LE";
    return strncmp(start, "\xFE\xFF", 2) == 0 || !start[0] ? "UTF-16BE" : NULL;
}

static bool from_utf16(Bytes *text, const Bytes *old, const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    const size_t mark = old->items[0] && old->items[1] ? 2 : 0;
    char *from = old->items + mark, *to = text->items;
    size_t left = old->count - 1 - mark, room = text->capacity;
    const bool converted = iconv(converter, &from, &left, &to, &room) != (size_t)-1;
    iconv_close(converter);
    text->count = text->capacity - room;
    return converted;
}

// They took each byte that was not UTF-8 for Latin-1. The same text keeps a mod's score table.
static void from_latin1(Bytes *text, const Bytes *old) {
    for (const char *from = old->items; from < old->items + old->count - 1;) {
        const char *start = from;
        const uint32_t character = utf8_next(&from);
        text->count += utf8_encode(from == start + 1 ? (unsigned char)*start : character,
                                   text->items + text->count);
    }
}

// A file in memory with the same text in UTF-8, or NULL if those releases did not read it either.
static FILE *convert(Lines lines, Bytes *text) {
    Bytes old = {0};
    bool converted = lines_read_rest(&lines, &old);
    rewind(lines.file);
    bytes_push(&old, '\0');
    converted = converted && !old.failed && old.count > 2 && bytes_reserve(text, 2 * old.count);
    if (converted && utf16_name(old.items))
        converted = from_utf16(text, &old, utf16_name(old.items));
    else if (converted)
        from_latin1(text, &old);
    bytes_fini(&old);
    converted = converted && text->items && !memchr(text->items, '\0', text->count);
    FILE *file = converted ? fmemopen(NULL, text->count + 1, "w+") : NULL;
    if (file) {
        fwrite(text->items, 1, text->count, file);
        rewind(file);
    }
    return file;
}

// Nothing is lost if a step fails: the file is then converted again the next time.
static void store(const Path *path, const Bytes *text, const Path *stamp) {
    enum { MOST_ORIGINALS = 1000 };
    Error ignored;
    if (access(path->text, W_OK) == 0 && file_make_folders(path, &ignored) &&
        file_set_aside(path, "original", MOST_ORIGINALS, &ignored) &&
        file_replace(path, text->items, text->count, &ignored) && access(stamp->text, F_OK) != 0)
        file_replace(stamp, "", 0, &ignored);
}

bool migration_open(Lines *lines, const Path *path, uint64_t max_bytes, Error *error) {
    Path stamp;
    Error ignored;
    if (!lines_open(lines, path->text, max_bytes, error))
        return false;
    if (!path_in(&stamp, FOLDER_CONFIG, ".converted-to-utf-8", &ignored) ||
        !may_be_old(path, &stamp) || !is_refused(*lines))
        return true;
    Bytes text = {0};
    FILE *converted = convert(*lines, &text);
    if (converted) {
        store(path, &text, &stamp);
        lines_close(lines);
        lines->file = converted;
        lines->max_bytes = text.count;
    }
    bytes_fini(&text);
    return true;
}
