// UTF-8 and names. Only widths depend on the locale.
#ifndef KIRIMAI_BASE_TEXT_H
#define KIRIMAI_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_MAX = 4, UTF8_INVALID = 0xFFFD };

// Strings that belong to someone else.
typedef struct {
    const char *const *items;
    int count;
} StringList;

// Reads one character and moves *text past it. A byte that is not UTF-8 gives UTF8_INVALID.
uint32_t utf8_next(const char **text);
// Returns how many bytes it wrote. They do not end in a NUL.
size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX]);
size_t utf8_length(const char *text);

// Takes the character set from the environment, and returns whether it is UTF-8. Until this is
// called, only ASCII can be shown.
bool text_use_locale(void);
// The cells that a character takes: 1, 2, 0 for a combining mark, or -1 if the locale cannot show
// it.
int character_width(uint32_t character);
// The cells that UTF-8 takes, with one for each character that cannot be shown.
int text_width(const char *text);

// Copies whole characters while they fit, with '?' for any that a terminal might act on.
void text_copy_printable(char *to, size_t size, const char *from);
// Takes the next line off *text: at most `width` cells, up to the last space if it must break.
void text_take_line(const char **text, int width, char *line, size_t size);
// How many such lines it makes, which for NULL is none.
int text_count_lines(const char *text, int width);
// Adds an item to a list in words, after the separator unless it is the first, as far as it fits.
void text_add_item(char *list, size_t size, const char *separator, const char *item);
// Cuts blanks from both ends, in place.
char *text_trim(char *text);
void text_lower(char *text);
bool text_equal_any_case(const char *a, const char *b);
// The place of `word` in a list that ends with NULL, in any letter case, or -1.
int text_index(const char *const *words, const char *word);
// Digits only: no sign, blank or other base.
bool text_to_unsigned(const char *text, uint64_t most, uint64_t *number);

// Finds the valid name nearest to a misspelt one. Start it as {.word = misspelt}.
typedef struct {
    const char *word;
    size_t distance;
    char advice[96]; // `; did you mean "name"?`, or empty until something close is offered
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);
Suggestion suggestion_among(const char *const *words, const char *word);

#endif
