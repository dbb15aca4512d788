#include "store/host/fingerprint.h"

#include <string.h>

#include "base/sha256.h"
#include "store/text/lines.h"

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

Fingerprint fingerprint_of(const char *base64) {
    uint8_t key[LINE_MAX_BYTES];
    size_t size = 0;
    uint32_t bits = 0;
    int count = 0;
    for (const char *digit; *base64 && (digit = strchr(digits, *base64)) && size < sizeof key;
         base64++) {
        bits = bits << 6 | (uint32_t)(digit - digits);
        count += 6;
        if (count >= 8) {
            count -= 8;
            key[size++] = (uint8_t)(bits >> count);
        }
    }
    const Sha256 digest = sha256_of(key, size);
    Fingerprint fingerprint = {FINGERPRINT_PREFIX};
    char *to = fingerprint.text + strlen(FINGERPRINT_PREFIX);
    for (size_t bit = 0; bit < 8 * sizeof digest.bytes; bit += 6) {
        const size_t at = bit / 8;
        const unsigned next = at + 1 < sizeof digest.bytes ? digest.bytes[at + 1] : 0;
        *to++ = digits[((unsigned)digest.bytes[at] << 8 | next) >> (10 - bit % 8) & 63];
    }
    return fingerprint;
}

bool fingerprint_parse(Fingerprint *fingerprint, const char *text) {
    const size_t prefix = strlen(FINGERPRINT_PREFIX), length = sizeof fingerprint->text - 1;
    if (strlen(text) != length || strncmp(text, FINGERPRINT_PREFIX, prefix) != 0 ||
        strspn(text + prefix, digits) != length - prefix)
        return false;
    memcpy(fingerprint->text, text, sizeof fingerprint->text);
    return true;
}

bool fingerprint_is_same(const Fingerprint *a, const Fingerprint *b) {
    return a->text[0] && strcmp(a->text, b->text) == 0;
}
