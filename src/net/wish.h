// What a visitor asks for in the command that ssh was given.
#ifndef KIRIMAI_NET_WISH_H
#define KIRIMAI_NET_WISH_H

#include "net/lobby_state.h"

// Its first word.
typedef enum { WISH_MENU, WISH_JOIN, WISH_WATCH, WISH_SCORES, WISH_RECORDING } WishKind;
extern const char *const wish_names[];

// What ssh's command asks for.
typedef struct {
    WishKind kind;
    GameCode code; // or empty
    bool has_id;   // `recording` was followed by an id, and by nothing else
    uint64_t id;
} VisitorWish;

// Anything but `join [CODE]`, `watch [CODE]`, `scores` and `recording ...`, and NULL too, is a wish
// for the menu.
VisitorWish visitor_wish(const char *command);

// Whether it needs neither a terminal nor a nickname.
static inline bool wish_is_to_read(const VisitorWish *wish) {
    return wish->kind == WISH_SCORES || wish->kind == WISH_RECORDING;
}

#endif
