#include "store/text/lines.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"

enum { BYTE_ORDER_MARK = 0xFEFF, ZERO_WIDTH_SPACE = 0x200B };
// It stands for a zero byte, which would end the string, and it is no UTF-8 either.
static const char ZERO_STAND_IN = '\xFF';

static void fail(Lines *lines, long line, const char *cause) {
    if (!lines->failed)
        error_at(&lines->error, lines->name, line, "%s", cause);
    lines->failed = true;
}

static void fail_too_large(Lines *lines) {
    char cause[80];
    snprintf(cause, sizeof cause, "the file is larger than the limit of %" PRIu64 " KiB",
             lines->max_bytes / 1024);
    fail(lines, 0, cause);
}

bool lines_open(Lines *lines, const char *path, uint64_t max_bytes, Error *error) {
    *lines = (Lines){.name = path, .max_bytes = max_bytes, .file = fopen(path, "rb")};
    struct stat status;
    if (!lines->file || fstat(fileno(lines->file), &status) != 0)
        fail(lines, 0, strerror(errno));
    else if (S_ISDIR(status.st_mode))
        fail(lines, 0, strerror(EISDIR));
    else if ((uint64_t)status.st_size > max_bytes)
        fail_too_large(lines);
    if (!lines->failed)
        return true;
    *error = lines->error;
    lines_close(lines);
    return false;
}

void lines_from_standard_input(Lines *lines, uint64_t max_bytes) {
    *lines = (Lines){.name = "standard input", .max_bytes = max_bytes, .file = stdin};
}

void lines_from_memory(Lines *lines, const char *name, const char *memory, size_t size) {
    *lines = (Lines){.name = name, .max_bytes = size, .memory = memory};
}

void lines_close(Lines *lines) {
    if (lines->file && lines->file != stdin)
        fclose(lines->file);
    lines->file = NULL;
}

static inline int next_byte(Lines *lines) {
    if (!lines->file)
        return lines->bytes_read < lines->max_bytes
                   ? (unsigned char)lines->memory[lines->bytes_read++]
                   : EOF;
    const int byte = getc_unlocked(lines->file);
    if (byte == EOF && ferror(lines->file))
        fail(lines, 0, strerror(errno));
    else if (byte != EOF && ++lines->bytes_read > lines->max_bytes)
        fail_too_large(lines);
    return lines->failed ? EOF : byte;
}

bool lines_read_rest(Lines *lines, Bytes *all) {
    for (int byte; (byte = next_byte(lines)) != EOF;)
        bytes_push(all, (char)byte);
    if (all->failed)
        fail(lines, 0, strerror(ENOMEM));
    return !lines->failed;
}

// The encoding that it names is only the likeliest. The name is left out if a shell would not take
// it as it is shown.
static void fail_as_not_utf8(Lines *lines, long line) {
    char name[200], cause[sizeof name * 2 + 200];
    text_copy_printable(name, sizeof name, lines->name);
    if (lines->file == stdin || strcmp(name, lines->name) != 0 || strchr(name, '\''))
        strcpy(name, "FILE");
    snprintf(cause, sizeof cause,
             "this is not UTF-8 text; save it as UTF-8, or convert it with a command such as: "
             "iconv -f %s -t UTF-8 <'%s' >'%s.utf8'",
             lines->seems_utf16 ? "UTF-16" : "WINDOWS-1252", name, name);
    lines->is_not_utf8 = !lines->failed;
    fail(lines, line, cause);
}

bool lines_check(Lines *lines, const char *part, size_t length) {
    for (const char *end = part + length; part < end;) {
        const char *start = part;
        if (utf8_next(&part) == UTF8_INVALID && part == start + 1) {
            fail_as_not_utf8(lines, lines->number);
            return false;
        }
    }
    return true;
}

// Undoes what word processors and web pages do to pasted text.
static uint32_t plain_form(uint32_t character) {
    switch (character) {
    case 0xA0:
    case 0x2009:
    case 0x202F:
    case 0x3000:
        return ' ';
    case 0x2018:
    case 0x2019:
        return '\'';
    case 0x201C:
    case 0x201D:
        return '"';
    case 0x2013:
    case 0x2212:
        return '-';
    default:
        return character;
    }
}

static void clean_up(char *text) {
    char *to = text;
    for (const char *from = text; *from;) {
        const char *start = from;
        const uint32_t character = utf8_next(&from);
        if (from == start + 1)
            *to++ = *start;
        else if (character != BYTE_ORDER_MARK && character != ZERO_WIDTH_SPACE)
            to += utf8_encode(plain_form(character), to);
    }
    *to = '\0';
}

char *lines_next(Lines *lines) {
    char *text = lines->text;
    size_t size = 0;
    bool ended = false, is_ascii = true;
    for (int byte; !ended && !lines->failed && (byte = next_byte(lines)) != EOF;) {
        if (byte > '\r' && byte < 0x80 && size + 1 < LINE_MAX_BYTES) {
            text[size++] = (char)byte;
            continue;
        }
        const bool completes_return = byte == '\n' && size == 0 && lines->after_return;
        lines->after_return = byte == '\r';
        if (byte == '\0' || byte >= 0x80) {
            lines->seems_utf16 |= byte == '\0';
            is_ascii = false;
        }
        if (byte == '\n' || byte == '\r')
            ended = !completes_return;
        else if (size + 1 < LINE_MAX_BYTES)
            text[size++] = (char)(byte ? byte : ZERO_STAND_IN);
        else if (lines->seems_utf16)
            fail_as_not_utf8(lines, lines->number + 1);
        else
            fail(lines, lines->number + 1, "the line is longer than the limit of 4095 bytes");
    }
    if (lines->failed || (!ended && size == 0))
        return NULL;
    text[size] = '\0';
    lines->ended = ended;
    lines->number++;
    if (is_ascii)
        return text;
    lines->seems_utf16 |= strncmp(text, "\xFF\xFE", 2) == 0;
    if (!lines_check(lines, text, strcspn(text, "#;")))
        return NULL;
    clean_up(text);
    return text;
}
