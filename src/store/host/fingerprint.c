#include "store/host/fingerprint.h"

#include <stdio.h>
#include <string.h>

#include "base/sha256.h"
#include "store/text/lines.h"

#define CERTIFICATE_MARK "-cert-v01@openssh.com"

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// A key as SSH sends it (RFC 4251): fields, each after four bytes that give its length.
typedef struct {
    uint8_t bytes[LINE_MAX_BYTES];
    size_t size;
} Blob;

enum { LENGTH_BYTES = 4 };

static Blob decode(const char *base64) {
    Blob blob = {0};
    uint32_t bits = 0;
    int count = 0;
    for (const char *digit;
         *base64 && (digit = strchr(digits, *base64)) && blob.size < sizeof blob.bytes; base64++) {
        bits = bits << 6 | (uint32_t)(digit - digits);
        count += 6;
        if (count >= 8) {
            count -= 8;
            blob.bytes[blob.size++] = (uint8_t)(bits >> count);
        }
    }
    return blob;
}

static size_t skip_fields(const Blob *blob, size_t at, int count) {
    while (count-- > 0) {
        uint32_t length = 0;
        for (int i = 0; i < LENGTH_BYTES && at < blob->size; i++)
            length = length << 8 | blob->bytes[at++];
        at = length < blob->size - at ? at + length : blob->size;
    }
    return at;
}

// A certificate has its type, a nonce, and then the fields of the key that it is for.
static Blob plain_key(const Blob *blob) {
    char type[64];
    const size_t nonce = skip_fields(blob, 0, 1);
    if (nonce <= LENGTH_BYTES || nonce > sizeof type)
        return *blob;
    snprintf(type, sizeof type, "%.*s", (int)nonce - LENGTH_BYTES,
             (const char *)blob->bytes + LENGTH_BYTES);
    const char *mark = strstr(type, CERTIFICATE_MARK);
    if (!mark)
        return *blob;
    const bool is_on_token = strncmp(type, "sk-", strlen("sk-")) == 0;
    const size_t first = skip_fields(blob, nonce, 1);
    const size_t end = skip_fields(blob, first, (strstr(type, "ed25519") ? 1 : 2) + is_on_token);
    Blob key = {0};
    const int length = snprintf((char *)key.bytes + LENGTH_BYTES, sizeof type, "%.*s%s",
                                (int)(mark - type), type, is_on_token ? "@openssh.com" : "");
    key.bytes[LENGTH_BYTES - 1] = (uint8_t)length;
    key.size = LENGTH_BYTES + (size_t)length;
    memcpy(key.bytes + key.size, blob->bytes + first, end - first);
    key.size += end - first;
    return key;
}

Fingerprint fingerprint_of(const char *base64) {
    const Blob given = decode(base64), key = plain_key(&given);
    const Sha256 digest = sha256_of(key.bytes, key.size);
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
