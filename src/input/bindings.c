#include "input/bindings.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

const char *const action_names[ACTION_COUNT + 1] = {
    "up",         "left", "down",   "right", "up_left", "up_right", "down_left",
    "down_right", "stop", "attack", "dash",  "guard",   NULL,
};

const char *const action_labels[ACTION_COUNT] = {
    "Up",        "Left",       "Down", "Right", "Up-left", "Up-right",
    "Down-left", "Down-right", "Stop", "Swing", "Dash",    "Guard",
};

Buttons action_buttons(Action action) {
    static const Buttons buttons[ACTION_COUNT + 1] = {
        [ACTION_UP] = BUTTON_UP,
        [ACTION_LEFT] = BUTTON_LEFT,
        [ACTION_DOWN] = BUTTON_DOWN,
        [ACTION_RIGHT] = BUTTON_RIGHT,
        [ACTION_UP_LEFT] = BUTTON_UP | BUTTON_LEFT,
        [ACTION_UP_RIGHT] = BUTTON_UP | BUTTON_RIGHT,
        [ACTION_DOWN_LEFT] = BUTTON_DOWN | BUTTON_LEFT,
        [ACTION_DOWN_RIGHT] = BUTTON_DOWN | BUTTON_RIGHT,
        [ACTION_ATTACK] = BUTTON_ATTACK,
        [ACTION_DASH] = BUTTON_DASH,
        [ACTION_GUARD] = BUTTON_GUARD,
    };
    return buttons[action];
}

// Home, End and the page keys are the corners of the number pad without Num Lock.
Bindings bindings_default(void) {
    return (Bindings){{
        [ACTION_UP] = {CODE_UP, 'w', 'k', '8'},
        [ACTION_LEFT] = {CODE_LEFT, 'a', 'h', '4'},
        [ACTION_DOWN] = {CODE_DOWN, 's', 'j', '2'},
        [ACTION_RIGHT] = {CODE_RIGHT, 'd', 'l', '6'},
        [ACTION_UP_LEFT] = {'y', '7', CODE_HOME},
        [ACTION_UP_RIGHT] = {'u', '9', CODE_PAGE_UP},
        [ACTION_DOWN_LEFT] = {'b', '1', CODE_END},
        [ACTION_DOWN_RIGHT] = {'n', '3', CODE_PAGE_DOWN},
        [ACTION_STOP] = {'x', '5'},
        [ACTION_ATTACK] = {' '},
        [ACTION_DASH] = {'f', CODE_TAB},
        // The screen names g, because Dvorak has its e where WASD has its d.
        [ACTION_GUARD] = {'g', 'e'},
    }};
}

bool bindings_reserve(KeyCode code) {
    return code == 'p' || code == '?' || code == CODE_ESCAPE || code == CODE_ENTER ||
           key_is_mouse(code);
}

int bindings_count(const Bindings *bindings, Action action) {
    int count = 0;
    while (count < KEYS_PER_ACTION && bindings->keys[action][count] != CODE_NONE)
        count++;
    return count;
}

Action bindings_find(const Bindings *bindings, KeyCode code) {
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (int i = 0; i < bindings_count(bindings, action); i++)
            if (bindings->keys[action][i] == code)
                return action;
    return ACTION_NONE;
}

// How strong a claim a binding has on a key whose place and letter are bound to different things.
typedef enum {
    CLAIM_NONE,
    CLAIM_GUARD_PLACE, // most settings do not mention guard, so it takes no key that they do
    CLAIM_LETTER,
    CLAIM_PLACE,
    CLAIM_COMMAND_LETTER, // p, q, and the first key of guard
    CLAIM_WALK_PLACE,
    CLAIM_HINTED_LETTER,
    CLAIM_HINTED_PLACE,
} Claim;

static bool is_hinted(const Bindings *bindings, Action action, KeyCode code) {
    return (action <= ACTION_RIGHT || action == ACTION_ATTACK || action == ACTION_DASH) &&
           bindings->keys[action][0] == code;
}

static Claim claim_by_place(const Bindings *bindings, Action action, KeyCode place) {
    if (is_hinted(bindings, action, place))
        return CLAIM_HINTED_PLACE;
    if (action <= ACTION_RIGHT)
        return CLAIM_WALK_PLACE;
    return action == ACTION_NONE    ? CLAIM_NONE
           : action == ACTION_GUARD ? CLAIM_GUARD_PLACE
                                    : CLAIM_PLACE;
}

static Claim claim_by_letter(const Bindings *bindings, Action action, KeyCode letter) {
    if (is_hinted(bindings, action, letter))
        return CLAIM_HINTED_LETTER;
    if (action == ACTION_NONE)
        return letter == 'p' || letter == 'q' ? CLAIM_COMMAND_LETTER : CLAIM_NONE;
    return letter == bindings->keys[ACTION_GUARD][0] ? CLAIM_COMMAND_LETTER : CLAIM_LETTER;
}

Action bindings_action(const Bindings *bindings, Key key) {
    const Action by_place = bindings_find(bindings, key.place);
    const Action by_letter = bindings_find(bindings, key.code);
    const Claim place = claim_by_place(bindings, by_place, key.place);
    const Claim letter = claim_by_letter(bindings, by_letter, key.code);
    if (place == CLAIM_NONE && letter == CLAIM_NONE)
        return bindings_find(bindings, key_latin_place(key));
    return place > letter ? by_place : by_letter;
}

bool bindings_is_fight_key(const Bindings *bindings, Key key) {
    return key_is_mouse(key.code) || bindings_action(bindings, key) != ACTION_NONE;
}

bool bindings_is_command(const Bindings *bindings, Key key, KeyCode letter) {
    return key_is(key, letter) && bindings_action(bindings, key) == ACTION_NONE;
}

void bindings_remove(Bindings *bindings, KeyCode code) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        KeyCode kept[KEYS_PER_ACTION] = {CODE_NONE};
        for (int i = 0, count = 0; i < KEYS_PER_ACTION; i++)
            if (bindings->keys[action][i] != code)
                kept[count++] = bindings->keys[action][i];
        memcpy(bindings->keys[action], kept, sizeof kept);
    }
}

void bindings_clear(Bindings *bindings, Action action) {
    memset(bindings->keys[action], CODE_NONE, sizeof bindings->keys[action]);
}

void bindings_add(Bindings *bindings, Action action, KeyCode code) {
    bindings_remove(bindings, code);
    KeyCode *keys = bindings->keys[action];
    memmove(keys + 1, keys, (KEYS_PER_ACTION - 1) * sizeof *keys);
    keys[0] = code;
}

KeyList bindings_list(const Bindings *bindings, Action action) {
    KeyList list = {""};
    for (int i = 0; i < bindings_count(bindings, action); i++)
        text_add_item(list.text, sizeof list.text, ", ",
                      key_name_of(bindings->keys[action][i]).text);
    return *list.text ? list : (KeyList){"none"};
}

KeyName bindings_first_name(const Bindings *bindings, Action action) {
    const KeyCode code = bindings->keys[action][0];
    return code == CODE_NONE ? (KeyName){"-"} : key_name_of(code);
}

KeyNames bindings_names(const Bindings *bindings) {
    KeyNames names = {.p_pauses = true};
    snprintf(names.move, sizeof names.move, "%.5s/%.5s/%.5s/%.5s",
             bindings_first_name(bindings, ACTION_UP).text,
             bindings_first_name(bindings, ACTION_LEFT).text,
             bindings_first_name(bindings, ACTION_DOWN).text,
             bindings_first_name(bindings, ACTION_RIGHT).text);
    if (strcmp(names.move, "Up/Left/Down/Right") == 0)
        snprintf(names.move, sizeof names.move, "arrows");
    snprintf(names.stop, sizeof names.stop, "%s", bindings_first_name(bindings, ACTION_STOP).text);
    snprintf(names.attack, sizeof names.attack, "%s",
             bindings_first_name(bindings, ACTION_ATTACK).text);
    snprintf(names.dash, sizeof names.dash, "%s", bindings_first_name(bindings, ACTION_DASH).text);
    snprintf(names.guard, sizeof names.guard, "%s",
             bindings_first_name(bindings, ACTION_GUARD).text);
    return names;
}
