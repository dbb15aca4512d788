// A seed that the player types, to play a game that they or a friend have played before.
#include <inttypes.h>
#include <string.h>

#include "ui/title/title.h"

// Why it is no seed, or empty.
static Words read_seed(const Typed *typed, uint32_t *seed) {
    const char *text = typed->text;
    uint64_t number;
    Words refusal = {""};
    if (!text[0])
        words_format(&refusal, "Nothing is typed. A seed is a number, such as 1234.");
    else if (text[strspn(text, "0123456789")])
        words_format(&refusal, "That is no seed. Use only the digits 0 to 9.");
    else if (typed_is_full(typed) || !text_to_unsigned(text, UINT32_MAX, &number))
        words_format(&refusal, "That is too large. The largest seed is %" PRIu32 ".", UINT32_MAX);
    else
        *seed = (uint32_t)number;
    return refusal;
}

TypedSeed screen_seed(Session *session) {
    // Each key that the edge names can be clicked.
    Menu menu = {.title = "Type a seed",
                 .note = "The same seed, weapon and rank make the same game.",
                 .keys = loop_has_mouse(&session->loop)
                             ? "1/2/3/4/5/6/7/8/9/0   Del   Enter use   Esc no seed"
                             : "Enter use   Esc no seed",
                 .width = MENU_MAX_WIDTH};
    Typed typed = {""};
    Words refusal;
    while (dialog_prompt(session, session->demo, &menu, "Seed", &typed)) {
        TypedSeed seed = {.is_typed = true};
        refusal = read_seed(&typed, &seed.value);
        if (!refusal.text[0])
            return seed;
        menu.note = refusal.text;
    }
    return (TypedSeed){0};
}

Words words_with_seed(const char *title, TypedSeed seed) {
    Words words;
    words_format(&words, seed.is_typed ? "%s: seed %" PRIu32 : "%s", title, seed.value);
    return words;
}
