#include "ui/mouse.h"

// The second half of a double click would land on whatever the first one opened.
static const Micros double_click = 300 * MILLISECOND;

static Key click_on(KeyCode code) {
    Key key = key_press(code);
    key.is_click = key.is_tap = true;
    return key;
}

static bool is_click(Key key, KeyCode button) {
    return key.code == button && key.motion == MOTION_PRESS;
}

Key mouse_in_fight(const Canvas *canvas, Key key) {
    const Hotspot spot = canvas_hotspot_at(canvas, key.column, key.row);
    return is_click(key, CODE_MOUSE_LEFT) && spot.key ? click_on(spot.key) : key;
}

static KeyCode meaning_of(Key key, Hotspot spot) {
    if (is_click(key, CODE_MOUSE_RIGHT))
        return CODE_ESCAPE;
    if (is_click(key, CODE_MOUSE_MIDDLE) && spot.choice)
        return CODE_DELETE;
    return is_click(key, CODE_MOUSE_LEFT) ? spot.key : CODE_NONE;
}

// Such a key leaves the same menu on the screen, and is pressed again and again.
static bool only_turns(KeyCode code) {
    return (code >= CODE_LEFT && code <= CODE_PAGE_DOWN) || (code >= '0' && code <= '9');
}

static bool is_second_half(const Mouse *mouse, Key key, Micros now) {
    return is_click(key, CODE_MOUSE_LEFT) && mouse->click.code == key.code && now != NEVER &&
           now - mouse->click_at < double_click && key.row == mouse->click.row &&
           key.column == mouse->click.column;
}

static Key pointing(Key key, int choice) {
    key.code = key.place = CODE_POINTER;
    key.motion = MOTION_RELEASE;
    key.choice = choice;
    return key;
}

static Key take_mouse(Mouse *mouse, Canvas *canvas, Key key, Micros now) {
    const Hotspot spot = canvas_hotspot_at(canvas, key.column, key.row);
    const KeyCode code = meaning_of(key, spot);
    if (is_second_half(mouse, key, now))
        return pointing(key, 0);
    if (code != CODE_NONE && !only_turns(code)) {
        mouse->click = key;
        mouse->click_at = now;
        canvas->hotspot_count = 0;
    }
    const bool chooses = code == CODE_NONE ? key.code == CODE_POINTER : code != CODE_ESCAPE;
    if (!chooses || !spot.choice)
        return code == CODE_NONE ? key : click_on(code);
    mouse->line = spot.line;
    mouse->pending = code == CODE_NONE ? (Key){0} : click_on(code);
    return pointing(key, spot.choice);
}

Key mouse_in_menu(Mouse *mouse, Canvas *canvas, Key key, Micros now) {
    if (key_is_mouse(key.code)) {
        mouse->is_used = true;
        return take_mouse(mouse, canvas, key, now);
    }
    if (key.motion != MOTION_RELEASE) {
        *mouse = (Mouse){0};
        canvas->hotspot_count = 0;
    }
    return key;
}
