#include "base/sha256.h"

#include <stdio.h>

#include "base/array.h"
#include "support/test.h"

// The digests are coreutils' sha256sum's, of so many letters a. The padding changes at 56 and 64.
TEST(sha_256_pads_each_length) {
    static const struct {
        size_t size;
        const char *start;
    } known[] = {{0, "e3b0c44298fc1c14"},  {55, "9f4390f8d30c2dd9"}, {56, "b35439a4ac6f0948"},
                 {63, "7d3e74a05d7db15b"}, {64, "ffe054fe7ae0cb6d"}, {1000, "41edece42d63e8d9"}};
    uint8_t message[1000];
    memset(message, 'a', sizeof message);
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        const Sha256 digest = sha256_of(message, known[i].size);
        char start[17];
        for (size_t byte = 0; byte < 8; byte++)
            snprintf(start + 2 * byte, 3, "%02x", digest.bytes[byte]);
        ck_assert_str_eq(start, known[i].start);
    }
}
