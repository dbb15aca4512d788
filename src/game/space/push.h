// A sum of pushes, kept in whole 1024ths of a unit. Floats would add up differently in each order
// of the neighbours, and a faster grid would then break every recording.
#ifndef KIRIMAI_GAME_SPACE_PUSH_H
#define KIRIMAI_GAME_SPACE_PUSH_H

#include <stdint.h>

#include "base/geometry.h"

#define PUSH_STEPS 1024.0F

// All zeros is no push.
typedef struct {
    int64_t x, y;
} Push;

static inline void push_add(Push *push, Vec part) {
    push->x += float_truncate(part.x * PUSH_STEPS);
    push->y += float_truncate(part.y * PUSH_STEPS);
}

static inline Vec push_total(Push push) {
    return vec((float)push.x / PUSH_STEPS, (float)push.y / PUSH_STEPS);
}

#endif
