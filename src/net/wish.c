#include "net/wish.h"

#include <string.h>

#include "base/text.h"

VisitorWish visitor_wish(const char *command) {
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
        (!*rest || game_code_parse(&wish.code, rest, &ignored)))
        wish.kind = joins ? WISH_JOIN : WISH_WATCH;
    return wish;
}
