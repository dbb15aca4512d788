#include "store/text/lines.h"

#include <errno.h>
#include <iconv.h>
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
    *lines = (Lines){.name = name, .max_bytes = size, .memory = memory};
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
        return lines->bytes_read < lines->max_bytes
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

static size_t unit_size(const Lines *lines) {
    return lines->encoding == ENCODING_BYTES ? 1 : 2;
}

// Copies the next code unit to `bytes`, and returns its value, or EOF.
static int next_unit(Lines *lines, char *bytes) {
    const int first = next_byte(lines);
    bytes[0] = (char)first;
    if (lines->encoding == ENCODING_BYTES || first == EOF)
        return first;
    const int second = next_byte(lines);
    bytes[1] = (char)second;
    if (second == EOF) {
        fail(lines, lines->number + 1, "the file ends in half a UTF-16 character");
        return EOF;
    }
    return lines->encoding == ENCODING_UTF16_LE ? second << 8 | first : first << 8 | second;
}

static void fail_too_long(Lines *lines) {
    fail(lines, lines->number + 1, "the line is longer than the limit of 4095 bytes");
}

static void convert_utf16(Lines *lines, char *units, size_t size, char *text) {
    iconv_t converter =
        iconv_open("UTF-8", lines->encoding == ENCODING_UTF16_LE ? "UTF-16LE" : "UTF-16BE");
    if ((intptr_t)converter == -1) {
        fail(lines, 0, "this system's iconv cannot read UTF-16; save the file as UTF-8");
        return;
    }
    size_t room = LINE_MAX_BYTES - 1;
    if (iconv(converter, &units, &size, &text, &room) != (size_t)-1)
        *text = '\0';
    else if (errno == E2BIG)
        fail_too_long(lines);
    else
        fail(lines, lines->number + 1, "this is not valid UTF-16; save the file as UTF-8");
    iconv_close(converter);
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
    char units[2 * LINE_MAX_BYTES], converted[LINE_MAX_BYTES];
    size_t size = 0;
    bool ended = false;
    for (int unit; !ended && !lines->failed && (unit = next_unit(lines, units + size)) != EOF;) {
        const bool completes_return = unit == '\n' && lines->after_return;
        lines->after_return = unit == '\r';
        if (unit == '\0')
            fail(lines, lines->number + 1, "this is not a text file: it holds a zero byte");
        else if (unit == '\n' || unit == '\r')
            ended = !completes_return;
        else if ((size += unit_size(lines)) >= LINE_MAX_BYTES * unit_size(lines))
            fail_too_long(lines);
    }
    if (!lines->failed && lines->encoding != ENCODING_BYTES)
        convert_utf16(lines, units, size, converted);
    if (lines->failed || (!ended && size == 0))
        return NULL;
    units[size] = '\0';
    clean_up(lines->text, lines->encoding == ENCODING_BYTES ? units : converted);
    lines->ended = ended;
    lines->number++;
    return lines->text;
}
