#include "cli/output/json.h"

#include <math.h>
#include <stdio.h>

#include "base/text.h"

void json_print(const char *text) {
    while (*text)
        putchar_unlocked(*text++);
}

static void print_escaped(uint32_t character) {
    if (character == '"' || character == '\\')
        printf("\\%c", (int)character);
    else if (character < 0x10000)
        printf("\\u%04x", character);
    else
        printf("\\u%04x\\u%04x", 0xD800 + ((character - 0x10000) >> 10),
               0xDC00 + (character & 0x3FF));
}

void json_print_string(const char *text) {
    putchar_unlocked('"');
    while (*text) {
        if (*text >= ' ' && *text <= '~' && *text != '"' && *text != '\\')
            putchar_unlocked(*text++);
        else
            print_escaped(utf8_next(&text));
    }
    putchar_unlocked('"');
}

// The last `decimals` digits stand after the point.
static void print_digits(int64_t value, int decimals) {
    char digits[24];
    int count = 0;
    for (uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
         rest > 0 || count <= decimals; rest /= 10)
        digits[count++] = (char)('0' + rest % 10);
    if (value < 0)
        putchar_unlocked('-');
    while (count > 0) {
        if (count == decimals)
            putchar_unlocked('.');
        putchar_unlocked(digits[--count]);
    }
}

void json_print_integer(int64_t value) {
    print_digits(value, 0);
}

void json_item(bool is_first) {
    if (!is_first)
        putchar_unlocked(',');
}

void json_key(const char *name) {
    json_print(",\"");
    json_print(name);
    json_print("\":");
}

void json_string(const char *name, const char *text) {
    json_key(name);
    if (text)
        json_print_string(text);
    else
        json_print("null");
}

void json_integer(const char *name, int64_t value) {
    json_key(name);
    json_print_integer(value);
}

// A float times 10000 is exact as a double, so it is rounded only once.
void json_decimal(const char *name, float value) {
    json_key(name);
    if (fabsf(value) < 1e14F)
        print_digits(llrint((double)value * 10000), 4);
    else
        printf("%.4f", (double)value);
}

void json_flag(const char *name, bool value) {
    json_key(name);
    json_print(value ? "true" : "false");
}

void json_words(const char *name, const char *const *words, unsigned bits) {
    json_key(name);
    json_print("[");
    for (int bit = 0, printed = 0; words[bit]; bit++) {
        if (bits >> bit & 1) {
            json_item(printed++ == 0);
            json_print_string(words[bit]);
        }
    }
    json_print("]");
}
