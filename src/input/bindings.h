// Which keys do what in a fight.
#ifndef KIRIMAI_INPUT_BINDINGS_H
#define KIRIMAI_INPUT_BINDINGS_H

#include "input/buttons.h"
#include "input/key.h"

// The keys as the screen names them: "arrows", "x", "Space".
typedef struct {
    char move[24], stop[16], attack[16], dash[16], guard[16];
    bool p_pauses; // or else only Esc does
} KeyNames;

// What a key can be bound to.
typedef enum {
    ACTION_UP,
    ACTION_LEFT,
    ACTION_DOWN,
    ACTION_RIGHT,
    ACTION_UP_LEFT,
    ACTION_UP_RIGHT,
    ACTION_DOWN_LEFT,
    ACTION_DOWN_RIGHT,
    ACTION_STOP,
    ACTION_ATTACK,
    ACTION_DASH,
    ACTION_GUARD,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT,
} Action;

enum { KEYS_PER_ACTION = 6 };

// The first key of a list is the one that the screen names. Unused places are CODE_NONE, and last.
typedef struct {
    KeyCode keys[ACTION_COUNT][KEYS_PER_ACTION];
} Bindings;

// The names of an action's keys, with commas between.
typedef struct {
    char text[KEYS_PER_ACTION * sizeof(KeyName)];
} KeyList;

// As a settings file spells them. The list ends with NULL.
extern const char *const action_names[ACTION_COUNT + 1];
// As a screen names them.
extern const char *const action_labels[ACTION_COUNT];

Buttons action_buttons(Action action);

Bindings bindings_default(void);
// The mouse, and the keys of pause, help and the menus, which no action can have.
bool bindings_reserve(KeyCode code);
Action bindings_find(const Bindings *bindings, KeyCode code);
// A key acts by its place, so that WASD keeps its shape on every layout, and also by its letter, so
// that a key which the screen names does what the screen says.
Action bindings_action(const Bindings *bindings, Key key);
// Whether it walks or fights. The mouse does.
bool bindings_is_fight_key(const Bindings *bindings, Key key);
// Whether the key is a command's letter, p or q, and not the key of an action, as q is on AZERTY.
bool bindings_is_command(const Bindings *bindings, Key key, KeyCode letter);
int bindings_count(const Bindings *bindings, Action action);
// Makes it the action's first key, and takes it from any other. A full list loses its last key.
void bindings_add(Bindings *bindings, Action action, KeyCode code);
void bindings_remove(Bindings *bindings, KeyCode code);
void bindings_clear(Bindings *bindings, Action action);
// "-" for an action with no key.
KeyName bindings_first_name(const Bindings *bindings, Action action);
// "Up, w, k, 8", or "none".
KeyList bindings_list(const Bindings *bindings, Action action);
KeyNames bindings_names(const Bindings *bindings);

#endif
