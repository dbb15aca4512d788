// The rules that change an actor's keys: upgrades, weapons and statuses.
#ifndef KIRIMAI_GAME_RULES_MODIFIERS_H
#define KIRIMAI_GAME_RULES_MODIFIERS_H

#include "game/rules/lists.h"

// What an Edit does with its value. Only triggers are appended, and any other list is extended.
typedef enum { EDIT_SET, EDIT_ADD, EDIT_MULTIPLY, EDIT_APPEND, EDIT_EXTEND } EditKind;

// A change to one field of an ActorRules.
typedef struct {
    size_t offset, size;
    EditKind kind;
    bool whole;   // the field that is added to or multiplied is an int, not a float
    int in_front; // how many items of an extension go before the list that is there
    float least, most;
    union {
        float operand;
        int place; // of the section that a key names
        IndexList list;
        SpawnList largest; // a value to set is any field's bytes
    } value;
} Edit;

// For any kind but EDIT_APPEND.
void edit_apply(void *field, const Edit *edit);

// The changes that one section makes, in the order of the table of keys.
typedef struct {
    int count;
    Edit *items;
} Edits;

// The one that changes the member of an actor at that offset, or NULL. `edits` may be NULL.
Edit *edits_find(const Edits *edits, size_t offset);

// An [upgrade]: a prize that changes keys of the hero.
typedef struct {
    char name[NAME_SIZE];
    char label[TEXT_SIZE], text_template[TEMPLATE_SIZE];
    char text[TEXT_SIZE];    // with its numbers filled in
    char changes[TEXT_SIZE]; // the same, with the old numbers too if it improves another
    Icon icon;
    int times;
    IndexList families, needs_families; // doors
    IndexList needs, improves;          // upgrades
    IndexList weapons;
    Edits edits;
} UpgradeRules;

// A [weapon]: moves and keys of the hero, as one choice.
typedef struct {
    char name[NAME_SIZE];
    char label[TEXT_SIZE], text_template[TEMPLATE_SIZE], text[TEXT_SIZE];
    IndexList school_of;       // the one weapon of which it is a school, or empty
    char earned_by[NAME_SIZE]; // the name of a deed, in lower case, or empty
    Edits edits;
} WeaponRules;

// A [status]: harm or healing at intervals, and changes to a fighter's keys while it lasts.
typedef struct {
    char name[NAME_SIZE];
    char label[TEXT_SIZE], hint[TEXT_SIZE];
    Icon icon;
    int time, every, harm, heal;
    int plays; // an animation
    int until; // Causes
    Edits edits;
} StatusRules;

// The upgrades that a hero has taken: how often each, by its place in the Rules.
typedef struct {
    uint8_t times[MAX_UPGRADES];
} Loadout;

#endif
