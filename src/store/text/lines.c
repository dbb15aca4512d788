#include "store/text/lines.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"

enum { BYTE_ORDER_MARK = 0xFEFF };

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
    *lines = (Lines){.name = name, .max_bytes = size, .memory = memory, .memory_size = size};
}

void lines_close(Lines *lines) {
    if (lines->file && lines->file != stdin)
        fclose(lines->file);
    lines->file = NULL;
}

static int next_byte(Lines *lines) {
    if (lines->ahead_count > 0)
        return lines->ahead[--lines->ahead_count];
    if (!lines->file)
        return lines->bytes_read < lines->memory_size
                   ? (unsigned char)lines->memory[lines->bytes_read++]
                   : EOF;
    const int byte = getc(lines->file);
    if (byte == EOF && ferror(lines->file))
        fail(lines, 0, strerror(errno));
    else if (byte != EOF && ++lines->bytes_read > lines->max_bytes)
        fail_too_large(lines);
    return lines->failed ? EOF : byte;
}

// UTF-16 shows in the first two bytes: as its mark, or as the zero half of an ASCII character.
static void detect_encoding(Lines *lines) {
    const int first = next_byte(lines);
    const bool whole_line = first == '\n' || first == EOF;
    const int second = whole_line ? EOF : next_byte(lines);
    if (!whole_line)
        lines->ahead[lines->ahead_count++] = second;
    lines->ahead[lines->ahead_count++] = first;
    if ((first == 0xFF && second == 0xFE) || (first > 0 && second == 0))
        lines->encoding = ENCODING_UTF16_LE;
    else if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0))
        lines->encoding = ENCODING_UTF16_BE;
    else
        lines->encoding = ENCODING_BYTES;
}

static int next_unit(Lines *lines) {
    const int first = next_byte(lines);
    if (lines->encoding == ENCODING_BYTES || first == EOF)
        return first;
    const int second = next_byte(lines);
    if (second == EOF) {
        fail(lines, lines->number + 1, "the file ends in half a UTF-16 character");
        return EOF;
    }
    return lines->encoding == ENCODING_UTF16_LE ? second << 8 | first : first << 8 | second;
}

// The bytes that the next character adds to a line: none at the end of the file.
static size_t next_bytes(Lines *lines, char bytes[UTF8_MAX]) {
    const int unit = next_unit(lines);
    if (unit == EOF)
        return 0;
    if (lines->encoding == ENCODING_BYTES) {
        bytes[0] = (char)unit;
        return 1;
    }
    if (unit < 0xD800 || unit > 0xDFFF)
        return utf8_encode((uint32_t)unit, bytes);
    const int low = unit < 0xDC00 ? next_unit(lines) : EOF;
    if (low >= 0xDC00 && low <= 0xDFFF)
        return utf8_encode((uint32_t)(0x10000 + ((unit - 0xD800) << 10) + low - 0xDC00), bytes);
    fail(lines, lines->number + 1, "this is not valid UTF-16; save the file as UTF-8");
    return 0;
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

static void clean_up(char *to, const char *from) {
    while (*from) {
        const char *start = from;
        uint32_t character = utf8_next(&from);
        if (character == UTF8_INVALID && from == start + 1)
            character = (unsigned char)*start; // Latin-1
        if (character != BYTE_ORDER_MARK && character != 0x200B)
            to += utf8_encode(plain_form(character), to);
    }
    *to = '\0';
}

char *lines_next(Lines *lines) {
    if (lines->encoding == ENCODING_UNKNOWN)
        detect_encoding(lines);
    char raw[LINE_MAX_BYTES + UTF8_MAX];
    size_t length = 0;
    bool ended = false;
    for (size_t count; !ended && !lines->failed && (count = next_bytes(lines, raw + length));) {
        const char first = raw[length];
        const bool completes_return = first == '\n' && lines->after_return;
        lines->after_return = first == '\r';
        if (first == '\0')
            fail(lines, lines->number + 1, "this is not a text file: it holds a zero byte");
        else if (first == '\n' || first == '\r')
            ended = !completes_return;
        else if ((length += count) >= LINE_MAX_BYTES)
            fail(lines, lines->number + 1, "the line is longer than the limit of 4095 bytes");
    }
    if (lines->failed || (!ended && length == 0))
        return NULL;
    raw[length] = '\0';
    clean_up(lines->text, raw);
    lines->ended = ended;
    lines->number++;
    return lines->text;
}
