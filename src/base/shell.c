#include "base/shell.h"

#include "base/text.h"

static bool can_be_shown(const char *text) {
    while (*text)
        if (character_width(utf8_next(&text)) < 0)
            return false;
    return true;
}

static bool is_plain(const char *word) {
    return !word[strspn(word, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                              "0123456789_-.,/")];
}

// Within single quotes, fish takes a backslash for an escape and the others do not. Outside them
// all do, so that is where backslashes and quotes go.
static void add_quoted(Bytes *command, const char *word) {
    while (*word) {
        const size_t length = strcspn(word, "'\\");
        if (length == 0) {
            bytes_push(command, '\\');
            bytes_push(command, *word++);
            continue;
        }
        bytes_push(command, '\'');
        bytes_add_part(command, word, length);
        bytes_push(command, '\'');
        word += length;
    }
}

void shell_add_any_word(Bytes *command, const char *word) {
    if (command->count > 0)
        bytes_push(command, ' ');
    if (is_plain(word))
        bytes_add(command, *word ? word : "''");
    else
        add_quoted(command, word);
}

bool shell_add_word(Bytes *command, const char *word) {
    if (!can_be_shown(word))
        return false;
    shell_add_any_word(command, word);
    return !command->failed;
}
