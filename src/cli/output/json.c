#include "cli/output/json.h"

#include <stdio.h>

#include "base/text.h"

void json_print_string(const char *text) {
    putchar('"');
    while (*text) {
        const unsigned character = utf8_next(&text);
        if (character == '"' || character == '\\')
            printf("\\%c", (int)character);
        else if (character >= ' ' && character <= '~')
            putchar((int)character);
        else if (character < 0x10000)
            printf("\\u%04x", character);
        else
            printf("\\u%04x\\u%04x", 0xD800 + ((character - 0x10000) >> 10),
                   0xDC00 + (character & 0x3FF));
    }
    putchar('"');
}
