#include "player/bindings.h"

#include <stdio.h>
#include <string.h>

const char *const action_names[ACTION_COUNT + 1] = {
    "up",        "left",       "down", "right",  "up_left", "up_right",
    "down_left", "down_right", "stop", "attack", "dash",    NULL,
};

const char *const action_labels[ACTION_COUNT] = {
    "Up",        "Left",       "Down", "Right", "Up-left", "Up-right",
    "Down-left", "Down-right", "Stop", "Swing", "Dash",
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
    }};
}

bool bindings_reserve(KeyCode code) {
    return code == 'p' || code == '?' || code == CODE_ESCAPE || code == CODE_ENTER;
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

Action bindings_action(const Bindings *bindings, Key key) {
    const Action by_place = bindings_find(bindings, key.place);
    return by_place != ACTION_NONE ? by_place : bindings_find(bindings, key.code);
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
    KeyList list = {"none"};
    size_t used = 0;
    for (int i = 0; i < bindings_count(bindings, action); i++)
        used += (size_t)snprintf(list.text + used, sizeof list.text - used, "%s%s", i ? ", " : "",
                                 key_name_of(bindings->keys[action][i]).text);
    return list;
}

KeyName bindings_first_name(const Bindings *bindings, Action action) {
    const KeyCode code = bindings->keys[action][0];
    return code == CODE_NONE ? (KeyName){"-"} : key_name_of(code);
}

KeyNames bindings_names(const Bindings *bindings) {
    KeyNames names;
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
    return names;
}
