#include "net/wish.h"

#include <string.h>

#include "base/text.h"

const char *const wish_names[] = {"menu", "join", "watch", "scores", "recording", NULL};

VisitorWish visitor_wish(const char *command) {
    enum { ID_DIGITS = 16 };
    char words[64], *rest = words;
    VisitorWish wish = {.kind = WISH_MENU};
    Error ignored;
    if (!command || strlen(command) >= sizeof words)
        return wish;
    text_copy_printable(words, sizeof words, command);
    rest = text_trim(rest);
    const char *verb = take_word(&rest);
    if (strcmp(verb, "kirimai") == 0)
        verb = take_word(&rest);
    const bool joins = strcmp(verb, "join") == 0;
    if ((joins || strcmp(verb, "watch") == 0) &&
        (!*rest || game_code_parse(&wish.code, rest, &ignored))) {
        wish.kind = joins ? WISH_JOIN : WISH_WATCH;
    } else if (strcmp(verb, "scores") == 0 && (!*rest || strcmp(rest, "--json") == 0)) {
        wish.kind = WISH_SCORES;
    } else if (strcmp(verb, "recording") == 0) {
        wish.kind = WISH_RECORDING;
        wish.has_id = strspn(rest, "0123456789abcdefABCDEF") == ID_DIGITS && !rest[ID_DIGITS];
        wish.id = wish.has_id ? strtoull(rest, NULL, 16) : 0;
    }
    return wish;
}
