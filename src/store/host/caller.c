#include "store/host/caller.h"

#include "base/text.h"
#include "store/text/fields.h"

KeySearch public_key_read(char key[LINE_MAX_BYTES + 1], const char *path) {
    Lines lines;
    Error ignored;
    bool found = false;
    if (!path || !lines_open(&lines, path, UINT64_MAX, &ignored))
        return KEY_MISSING;
    for (char *text; !found && (text = lines_next(&lines));) {
        const char *method = take_word(&text), *type = take_word(&text), *blob = take_word(&text);
        found = strcmp(method, "publickey") == 0 && *blob &&
                snprintf(key, LINE_MAX_BYTES + 1, "%s %s", type, blob) <= LINE_MAX_BYTES;
    }
    lines_close(&lines);
    return found ? KEY_FOUND : lines.failed ? KEY_UNREADABLE : KEY_MISSING;
}

Fingerprint public_key_fingerprint(const char *key) {
    return fingerprint_of(strchr(key, ' ') + 1);
}

bool caller_from_environment(Caller *caller, Error *error) {
    char key[LINE_MAX_BYTES + 1];
    const char *connection = getenv("SSH_CONNECTION");
    const KeySearch search = public_key_read(key, getenv("SSH_USER_AUTH"));
    *caller = (Caller){0};
    if (search == KEY_FOUND)
        caller->key = public_key_fingerprint(key);
    text_copy_printable(caller->address, sizeof caller->address, connection ? connection : "");
    caller->address[strcspn(caller->address, " ")] = '\0';
    return search != KEY_UNREADABLE ||
           error_set(error, "this key or certificate cannot be read, or is longer than the limit "
                            "of 4 KB; log in with a shorter one");
}
