// SHA-256, as FIPS 180-4 defines it. SSH names a key by it, and libc has none.
#ifndef KIRIMAI_BASE_SHA256_H
#define KIRIMAI_BASE_SHA256_H

#include <stddef.h>
#include <stdint.h>

// A digest.
typedef struct {
    uint8_t bytes[32];
} Sha256;

Sha256 sha256_of(const uint8_t *message, size_t size);

#endif
