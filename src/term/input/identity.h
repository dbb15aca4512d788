// What a terminal says that it is. Behind ssh, su or a container, that is the only sign of tmux or
// screen, since either may set TERM to anything.
#ifndef KIRIMAI_TERM_INPUT_IDENTITY_H
#define KIRIMAI_TERM_INPUT_IDENTITY_H

#include "term/input/event.h"

enum { MODEL_SCREEN = 'S', MODEL_TMUX = 'T' };

// The answers to both Device Attributes queries. All zeros is a terminal that has given neither.
typedef struct {
    bool is_asked, is_complete, has_model;
    bool is_vt100; // with advanced video, as tmux, screen and a few real terminals claim to be
    uint32_t model;
} Identity;

// Takes EVENT_ATTRIBUTES and EVENT_MODEL. The model is asked first, so if it has not come by the
// time that no query for attributes is unanswered, it never will.
static inline void identity_learn(Identity *identity, Event event, int unanswered) {
    if (event.kind == EVENT_MODEL) {
        identity->has_model = true;
        identity->model = event.first;
    } else {
        identity->is_complete |= identity->is_asked && unanswered == 0;
        identity->is_vt100 |= event.first == 1 && event.second == 2;
    }
}

static inline bool identity_is_multiplexer(Identity identity) {
    return identity.has_model ? identity.model == MODEL_TMUX || identity.model == MODEL_SCREEN
                              : identity.is_vt100;
}

// Whether it may be asked what no VT100 knew. A tmux with sixel takes DECRQSS for an image, and
// dies of it with all its sessions. Others may print such a query.
static inline bool identity_is_modern(Identity identity) {
    return identity.is_complete && !identity.is_vt100 && !identity_is_multiplexer(identity);
}

#endif
