#include "store/guests/nickname.h"

#include <stdio.h>

#include "base/array.h"
#include "base/random.h"
#include "game/rules.h"

#define DIGITS "0123456789"
#define LETTERS_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz" DIGITS

// These are also shown with a seat's number, or could be.
static const char *const numbered[] = {"p", "bot", "seat", "player", "guest", "visitor"};

static const char *const labels[] = {
    // Who is in a seat, a score or a list.
    "you", "a bot", "empty", "nobody", "none", "someone", "anyone", "everyone", "gone", "away",
    "script", "skilled", "masher", "remote", "novice", "nickname",
    // What is drawn beside a fighter, as a name is.
    "parry", "dash", "strike", "broken", "deathblow", "parried", "clash", "blocked", "healed",
    "early", "late",
    // The rows among which names stand, in the waiting room and on the last screen.
    "game", "code", "score", "kills", "time", "seed", "rule", "assists", "your duels",
    "next weapon", "rematch", "new best", "new deed", "new deeds", "new rank", "new school",
    "first win", "felled by", "answer", "friends see", "codex",
    // Who speaks for the host.
    "host", "the host", "operator", "server", "system", "root", "admin", "kirimai"};

bool nickname_check_form(const char *nickname, Error *error) {
    const size_t length = strlen(nickname);
    return (length >= NICKNAME_MIN_BYTES && length <= NICKNAME_MAX_BYTES &&
            strspn(nickname, LETTERS_AND_DIGITS "-_") == length &&
            strspn(nickname, LETTERS_AND_DIGITS) > 0) ||
           error_set(error,
                     "a nickname is %d to %d of A to Z, 0 to 9, - and _, and begins with a letter "
                     "or digit",
                     NICKNAME_MIN_BYTES, NICKNAME_MAX_BYTES);
}

uint64_t nickname_skeleton(const char *name) {
    // A character, and then what it passes for.
    static const char *const look_alikes[] = {"0o", "1l", "il", "2z", "5s", "8b", "mrn", "wvv"};
    uint64_t skeleton = 0;
    for (; *name && *name != '+'; name++) {
        const char letter[] = {(char)(*name >= 'A' && *name <= 'Z' ? *name | 0x20 : *name), '\0'};
        const char *form = strchr(" _-.@", *letter) ? "" : letter;
        for (size_t i = 0; i < COUNT_OF(look_alikes); i++)
            if (look_alikes[i][0] == *letter)
                form = look_alikes[i] + 1;
        for (; *form; form++)
            skeleton = hash_mix(skeleton, (unsigned char)*form);
    }
    return skeleton;
}

bool nicknames_look_alike(const char *name, const char *other) {
    return nickname_skeleton(name) == nickname_skeleton(other);
}

// The word with any number after it or with none, or with a letter that passes for a seat's number.
static bool is_numbered(const char *nickname, const char *word) {
    char text[2 * NICKNAME_MAX_BYTES];
    bool found = false;
    for (const char *number = nickname + strlen(nickname); !found && number > nickname; number--) {
        snprintf(text, sizeof text, "%.*s", (int)(number - nickname), nickname);
        found = !number[strspn(number, DIGITS "-_")] && nicknames_look_alike(text, word);
    }
    for (int seat = 1; !found && seat <= MAX_SEATS; seat++) {
        snprintf(text, sizeof text, "%s%d", word, seat);
        found = nicknames_look_alike(nickname, text);
    }
    return found;
}

bool nickname_is_label(const char *nickname) {
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(numbered); i++)
        found |= is_numbered(nickname, numbered[i]);
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        found |= nicknames_look_alike(nickname, labels[i]);
    return found;
}
