// The short name of an SSH key, by which an operator and the bans know it.
#ifndef KIRIMAI_STORE_HOST_FINGERPRINT_H
#define KIRIMAI_STORE_HOST_FINGERPRINT_H

#include <stdbool.h>

#define FINGERPRINT_PREFIX "SHA256:"

// As `ssh-keygen -l` prints it, or empty where the key is not known.
typedef struct {
    char text[sizeof FINGERPRINT_PREFIX + 43];
} Fingerprint;

// Of a public key in base64, which is the second word of its .pub file. A certificate has that of
// its key, so that a new one escapes no ban.
Fingerprint fingerprint_of(const char *base64);
// Returns whether the text is one.
bool fingerprint_parse(Fingerprint *fingerprint, const char *text);
// An unknown key is the same as no other.
bool fingerprint_is_same(const Fingerprint *a, const Fingerprint *b);

#endif
