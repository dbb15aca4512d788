// The queue that adds components to living entities and removes them. Nothing may change under a
// join, so a system only asks, and the tick applies the queue together with births and deaths:
//
//     fallen_add_later(changes, hero, (Fallen){0});
//     fallen_remove_later(changes, hero);
#ifndef KIRIMAI_GAME_RESOURCES_CHANGES_H
#define KIRIMAI_GAME_RESOURCES_CHANGES_H

#include "game/components.h"

#define COMPONENT_ID(Plural, plural, Type) COMPONENT_##Plural,
// A number for each type of component.
typedef enum { COMPONENT_TYPES(COMPONENT_ID) COMPONENT_COUNT } ComponentId;

#define COMPONENT_VALUE(Plural, plural, Type) Type plural;
// A sync works the entity's keys out again, from its upgrades and statuses, and then adds and
// removes components to match them.
typedef enum { CHANGE_ADD, CHANGE_REMOVE, CHANGE_SYNC } ChangeKind;

// One component to add, replace or remove, or a sync. It is dropped if the entity has died by
// then.
typedef struct {
    Entity entity;
    ChangeKind kind;
    ComponentId component;
    union {
        COMPONENT_TYPES(COMPONENT_VALUE)
    } value;
} Change;

// They are applied in the order in which they were queued.
ARRAY_TYPE(Changes, changes, Change)

#define COMPONENT_QUEUEING(Plural, plural, Type)                                                   \
    static inline void plural##_add_later(Changes *changes, Entity entity, Type value) {           \
        changes_push(changes,                                                                      \
                     (Change){entity, CHANGE_ADD, COMPONENT_##Plural, {.plural = value}});         \
    }                                                                                              \
    static inline void plural##_remove_later(Changes *changes, Entity entity) {                    \
        changes_push(                                                                              \
            changes,                                                                               \
            (Change){.entity = entity, .kind = CHANGE_REMOVE, .component = COMPONENT_##Plural});   \
    }
COMPONENT_TYPES(COMPONENT_QUEUEING)

static inline void sync_components_later(Changes *changes, Entity entity) {
    changes_push(changes, (Change){.entity = entity, .kind = CHANGE_SYNC});
}

#endif
