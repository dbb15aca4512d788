#include "store/host/caller.h"

#include "base/text.h"
#include "store/text/fields.h"

enum { KEY_FILE_MAX_BYTES = 64 * 1024 };

bool public_key_read(char key[LINE_MAX_BYTES + 1], const char *path) {
    Lines lines;
    Error ignored;
    bool found = false;
    if (!path || !lines_open(&lines, path, KEY_FILE_MAX_BYTES, &ignored))
        return false;
    for (char *text; !found && (text = lines_next(&lines));) {
        const char *method = take_word(&text), *type = take_word(&text), *blob = take_word(&text);
        found = strcmp(method, "publickey") == 0 && *blob &&
                snprintf(key, LINE_MAX_BYTES + 1, "%s %s", type, blob) <= LINE_MAX_BYTES;
    }
    lines_close(&lines);
    return found;
}

Fingerprint public_key_fingerprint(const char *key) {
    return fingerprint_of(strchr(key, ' ') + 1);
}

Caller caller_from_environment(void) {
    Caller caller = {0};
    char key[LINE_MAX_BYTES + 1];
    const char *connection = getenv("SSH_CONNECTION");
    if (public_key_read(key, getenv("SSH_USER_AUTH")))
        caller.key = public_key_fingerprint(key);
    text_copy_printable(caller.address, sizeof caller.address, connection ? connection : "");
    caller.address[strcspn(caller.address, " ")] = '\0';
    return caller;
}
