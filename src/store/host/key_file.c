#include "store/host/key_file.h"

#include "base/text.h"
#include "store/text/fields.h"
#include "store/text/lines.h"

#define LOWER_AND_DIGITS "abcdefghijklmnopqrstuvwxyz0123456789"

enum { KEY_FILE_MAX_BYTES = 1024 * 1024 };

static bool begins_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

// Which types exist is for OpenSSH to say, since each release may add one.
static bool is_key_type(const char *word) {
    return (begins_with(word, "ssh-") || begins_with(word, "ecdsa-") || begins_with(word, "sk-")) &&
           !word[strspn(word, LOWER_AND_DIGITS "-@.")];
}

static bool is_base64(const char *word) {
    return *word && !word[strspn(word, LOWER_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZ+/=")];
}

// For a line that does not begin with a key type. It is in two parts, the first word and the rest.
static const char *why_it_is_no_key(const char *first, char *rest) {
    if (begins_with(first, "PuTTY-User-Key-File") ||
        (begins_with(first, "----") && strstr(rest, "PRIVATE KEY")))
        return "this is a private key, which its owner should keep; ask for the public one, in the "
               "file whose name ends in .pub";
    if (begins_with(first, "----") && strstr(rest, "SSH2 PUBLIC KEY"))
        return "this key is in the format of PuTTY; convert it with: ssh-keygen -i -f FILE";
    while (*rest)
        if (is_key_type(take_word(&rest)))
            return "options or a host's name stand before the key; remove them, so that the line "
                   "begins with the key's type";
    return "this is not a public key, which is one line such as \"ssh-ed25519 AAAA... comment\"";
}

// Returns what is wrong with the line, or NULL.
static const char *add_key(KeyList *keys, char *line, KeyOrigin origin) {
    const char *type = take_word(&line);
    if (!is_key_type(type))
        return why_it_is_no_key(type, line);
    if (strstr(type, "-cert-"))
        return "this is a certificate; ask for the plain public key";
    if (strcmp(type, "ssh-dss") == 0)
        return "OpenSSH no longer accepts DSA keys; ask for one from: ssh-keygen -t ed25519";
    const char *blob = take_word(&line);
    if (!is_base64(blob))
        return "the key is damaged or cut short; ask for it again";
    char entry[LINE_MAX_BYTES + 32];
    snprintf(entry, sizeof entry, "%s %s %zu\n", type, blob, keys->origins.count);
    bytes_add(&keys->text, entry);
    key_origins_push(&keys->origins, origin);
    return NULL;
}

bool key_list_read(KeyList *keys, const char *path, Error *error) {
    Lines lines;
    if (!lines_open(&lines, path, KEY_FILE_MAX_BYTES, error))
        return false;
    const size_t before = keys->origins.count;
    const char *mistake = NULL;
    for (char *line; !mistake && (line = lines_next(&lines));) {
        line = text_trim(line);
        if (*line && *line != '#')
            mistake = add_key(keys, line, (KeyOrigin){path, lines.number});
    }
    lines_close(&lines);
    if (mistake)
        return error_at(error, path, lines.number, "%s", mistake);
    if (lines.failed) {
        *error = lines.error;
        return false;
    }
    if (keys->text.failed || keys->origins.failed)
        return error_out_of_memory(error);
    return keys->origins.count > before ||
           error_at(error, path, 0, "there is no key in it; add a friend's ~/.ssh/id_ed25519.pub");
}

void key_list_fini(KeyList *keys) {
    bytes_fini(&keys->text);
    key_origins_fini(&keys->origins);
}
