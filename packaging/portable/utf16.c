#include <string.h>

#include "base/text.h"
#include "portable.h"

enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATE_BITS = 10 };

// A converter is the place of the more significant byte in a pair.
const void *portable_iconv_open(const char *to, const char *from) {
    static const size_t places[] = {0, 1};
    (void)to;
    return &places[strcmp(from, "UTF-16LE") == 0];
}

static uint32_t unit_at(const char *bytes, size_t place) {
    return (uint32_t)(unsigned char)bytes[place] << 8 | (unsigned char)bytes[1 - place];
}

static bool is_among(uint32_t unit, uint32_t surrogates) {
    return unit >> SURROGATE_BITS == surrogates >> SURROGATE_BITS;
}

size_t portable_iconv(const void *converter, char **from, size_t *left, char **to, size_t *room) {
    const size_t place = *(const size_t *)converter;
    while (*left >= 2) {
        uint32_t character = unit_at(*from, place);
        const uint32_t next = *left >= 4 ? unit_at(*from + 2, place) : 0;
        const bool is_pair = is_among(character, HIGH_SURROGATE) && is_among(next, LOW_SURROGATE);
        if (is_pair)
            character =
                0x10000 + ((character - HIGH_SURROGATE) << SURROGATE_BITS | (next - LOW_SURROGATE));
        char bytes[UTF8_MAX];
        const size_t count = utf8_encode(character, bytes), used = is_pair ? 4 : 2;
        if (is_among(character, HIGH_SURROGATE) || is_among(character, LOW_SURROGATE) ||
            count > *room)
            break;
        memcpy(*to, bytes, count);
        *from += used;
        *left -= used;
        *to += count;
        *room -= count;
    }
    return *left == 0 ? 0 : (size_t)-1;
}

int portable_iconv_close(const void *converter) {
    (void)converter;
    return 0;
}
