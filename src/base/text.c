#include "base/text.h"

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

uint32_t utf8_next(const char **text) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return UTF8_INVALID;
    const int tail = bytes[0] >= 0xF0 ? 3 : bytes[0] >= 0xE0 ? 2 : 1;
    uint32_t character = bytes[0] & (0x3FU >> tail);
    for (int i = 1; i <= tail; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return UTF8_INVALID;
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < smallest[tail] || character > 0x10FFFF || surrogate)
        return UTF8_INVALID;
    *text += tail;
    return character;
}

size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX]) {
    static const uint32_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    const size_t tail = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    for (size_t i = tail; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(lead[tail] | character);
    return tail + 1;
}

size_t utf8_length(const char *text) {
    size_t length = 0;
    for (; *text; length++)
        utf8_next(&text);
    return length;
}

static bool is_printable(uint32_t character) {
    const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    const bool reorders = (character >= 0x2028 && character <= 0x202E) ||
                          (character >= 0x2066 && character <= 0x2069);
    return !control && !reorders && character != UTF8_INVALID;
}

// A locale is named language_TERRITORY.codeset@modifier, and macOS sends the codeset alone.
static bool names_utf8(const char *locale) {
    const char *dot = strchr(locale, '.');
    const char *codeset = dot ? dot + 1 : locale;
    char name[16];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(codeset, "@"), codeset);
    return text_index((const char *const[]){"utf-8", "utf8", "utf_8", NULL}, name) >= 0;
}

static const char *locale_name(void) {
    for (const char *const *variable = (const char *const[]){"LC_ALL", "LC_CTYPE", "LANG", NULL};
         *variable; variable++) {
        const char *name = getenv(*variable);
        if (name && *name)
            return name;
    }
    return "C";
}

// ssh passes on the name of the player's locale, which the server often does not have.
bool text_use_locale(void) {
    if (!setlocale(LC_CTYPE, "") && names_utf8(locale_name()))
        setlocale(LC_CTYPE, "C.UTF-8");
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

int character_width(uint32_t character) {
    // The game's own glyphs have their width in any locale, as they may be going into a file.
    const bool is_block = (character >= 0x2500 && character <= 0x259F) ||
                          (character >= 0x1FB00 && character <= 0x1FB3B);
    if ((character >= ' ' && character <= '~') || is_block)
        return 1;
    return is_printable(character) ? wcwidth((wchar_t)character) : -1;
}

static int cells_of_next(const char **text) {
    return abs(character_width(utf8_next(text)));
}

int text_width(const char *text) {
    int width = 0;
    while (*text)
        width += cells_of_next(&text);
    return width;
}

void text_copy_printable(char *to, size_t size, const char *from) {
    size_t used = 0;
    while (*from) {
        const uint32_t character = utf8_next(&from);
        char bytes[UTF8_MAX];
        const size_t count = utf8_encode(is_printable(character) ? character : '?', bytes);
        if (used + count >= size)
            break;
        memcpy(to + used, bytes, count);
        used += count;
    }
    to[used] = '\0';
}

void text_take_line(const char **text, int width, char *line, size_t size) {
    const char *end = *text, *last_space = NULL;
    for (int used = 0; *end;) {
        const char *next = end;
        used += cells_of_next(&next);
        if (used > width && end > *text)
            break;
        end = next;
        last_space = *end == ' ' ? end : last_space;
    }
    end = *end && last_space ? last_space : end;
    snprintf(line, size, "%.*s", (int)(end - *text), *text);
    *text = end + strspn(end, " ");
}

int text_count_lines(const char *text, int width) {
    int count = 0;
    for (char line[1]; text && *text; count++)
        text_take_line(&text, width, line, sizeof line);
    return count;
}

void text_add_item(char *list, size_t size, const char *separator, const char *item) {
    const size_t used = strlen(list);
    snprintf(list + used, size - used, "%s%s", used ? separator : "", item);
}

char *text_trim(char *text) {
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t'))
        text[--length] = '\0';
    return text;
}

// Not tolower(), which in a Turkish locale does not take I to i.
static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

void text_lower(char *text) {
    for (; *text; text++)
        *text = (char)lower(*text);
}

bool text_equal_any_case(const char *a, const char *b) {
    for (; *a && lower(*a) == lower(*b); a++)
        b++;
    return *a == *b;
}

int text_index(const char *const *words, const char *word) {
    for (int i = 0; words[i]; i++)
        if (text_equal_any_case(words[i], word))
            return i;
    return -1;
}

bool text_to_unsigned(const char *text, uint64_t most, uint64_t *number) {
    char *end;
    errno = 0;
    const uint64_t value = strtoull(text, &end, 10);
    if (*text < '0' || *text > '9' || *end || errno == ERANGE || value > most)
        return false;
    *number = value;
    return true;
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

// Letters to add, drop, change or swap. Only the start of a long word counts.
static size_t edit_distance(const char *a, const char *b) {
    enum { LONGEST = 32 };
    const size_t rows = strnlen(a, LONGEST), columns = strnlen(b, LONGEST);
    size_t cost[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = smaller(smaller(cost[i - 1][j], cost[i][j - 1]) + 1,
                                 cost[i - 1][j - 1] + (lower(a[i - 1]) != lower(b[j - 1])));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

// Whether `part` is three letters or more, and the whole name or one of its words begins with it.
static bool begins_a_word_of(const char *part, const char *name) {
    for (const char *at = name; strlen(part) >= 3 && (at = strstr(at, part)); at++)
        if (at == name || at[-1] == '_' || at[-1] == '-')
            return true;
    return false;
}

// A slip changes one letter in three at most. A name may also be cut short, or have more added.
static bool is_close(const char *word, const char *name, size_t distance) {
    const size_t longer = strlen(word) > strlen(name) ? strlen(word) : strlen(name);
    return distance <= smaller((longer + (longer == 2)) / 3, 3) || begins_a_word_of(word, name) ||
           begins_a_word_of(name, word);
}

void suggestion_offer(Suggestion *suggestion, const char *name) {
    const size_t distance = edit_distance(suggestion->word, name);
    if (!is_close(suggestion->word, name, distance) ||
        (suggestion->advice[0] && distance >= suggestion->distance))
        return;
    suggestion->distance = distance;
    snprintf(suggestion->advice, sizeof suggestion->advice, "; did you mean \"%.64s\"?", name);
}

Suggestion suggestion_among(const char *const *words, const char *word) {
    Suggestion suggestion = {.word = word};
    for (; *words; words++)
        suggestion_offer(&suggestion, *words);
    return suggestion;
}
