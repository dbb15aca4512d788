#include "input/key.h"

#include <stdio.h>

#include "base/array.h"
#include "base/text.h"

// The keys that type nothing, and those that mean something in an INI file.
static const struct {
    KeyCode code;
    const char *name;
} names[] = {
    {CODE_LEFT, "Left"},
    {CODE_RIGHT, "Right"},
    {CODE_UP, "Up"},
    {CODE_DOWN, "Down"},
    {CODE_HOME, "Home"},
    {CODE_END, "End"},
    {CODE_PAGE_UP, "PageUp"},
    {CODE_PAGE_DOWN, "PageDown"},
    {CODE_INSERT, "Insert"},
    {CODE_DELETE, "Delete"},
    {CODE_TAB, "Tab"},
    {CODE_ENTER, "Enter"},
    {CODE_ESCAPE, "Esc"},
    {CODE_BACKSPACE, "Backspace"},
    {' ', "Space"},
    {',', "Comma"},
    {'#', "Hash"},
    {';', "Semicolon"},
    {'"', "Quote"},
    {'\'', "Apostrophe"},
};

// Not towlower(), so that it is the same in every locale.
KeyCode key_code_of(uint32_t character) {
    if (character >= 0xFF01 && character <= 0xFF5E)
        character -= 0xFF01 - '!';
    if (character == 0x3000)
        return ' ';
    if (character >= 0x400 && character <= 0x40F)
        return character + 0x50;
    const bool latin = (character >= 'A' && character <= 'Z') ||
                       (character >= 0xC0 && character <= 0xDE && character != 0xD7);
    const bool greek = character >= 0x391 && character <= 0x3A9;
    const bool cyrillic = character >= 0x410 && character <= 0x42F;
    return latin || greek || cyrillic ? character + 0x20 : character;
}

bool key_is_latin(KeyCode code) {
    const bool vietnamese_or_sign = code >= 0x1E00 && code < 0x2C00;
    return code < 0x370 || vietnamese_or_sign || code >= CODE_LEFT;
}

KeyCode key_latin_place(Key key) {
    static const struct {
        const char *letters, *places;
    } layouts[] = {
        {"йцукенгшщзхъфывапролджэячсмитьбюёіїє", "qwertyuiop[]asdfghjkl;'zxcvbnm,.`s]'"},
        {"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
        {"קראטוןםפשדגכעיחלךףזסבהנמצתץ", "ertyuiopasdfghjkl;zxcvbnm,."},
    };
    for (size_t i = 0; i < COUNT_OF(layouts) && !key_is_latin(key.place); i++) {
        const char *letters = layouts[i].letters;
        for (const char *place = layouts[i].places; *place; place++)
            if (utf8_next(&letters) == key.place)
                return (KeyCode)*place;
    }
    return key.place;
}

KeyCode key_identity(Key key) {
    enum { ON_PAD = 1 << 24 };
    static const KeyCode without_num_lock[] = {CODE_INSERT, CODE_END,    CODE_DOWN,  CODE_PAGE_DOWN,
                                               CODE_LEFT,   '5',         CODE_RIGHT, CODE_HOME,
                                               CODE_UP,     CODE_PAGE_UP};
    if (!key.on_pad)
        return key_latin_place(key);
    for (KeyCode digit = 0; digit < COUNT_OF(without_num_lock); digit++)
        if (key.place == without_num_lock[digit])
            return ON_PAD + '0' + digit;
    return ON_PAD + (key.place == CODE_DELETE ? '.' : key.place);
}

bool key_is(Key key, KeyCode code) {
    return (key.code < 0x80 ? key.code : key_latin_place(key)) == code;
}

KeyName key_name_of(KeyCode code) {
    KeyName name = {""};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (names[i].code == code)
            snprintf(name.text, sizeof name.text, "%s", names[i].name);
    if (!name.text[0])
        utf8_encode(code, name.text);
    return name;
}

KeyCode key_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (text_equal_any_case(names[i].name, name))
            return names[i].code;
    if (utf8_length(name) != 1)
        return CODE_NONE;
    const uint32_t character = utf8_next(&name);
    return character < ' ' || character == UTF8_INVALID ? CODE_NONE : key_code_of(character);
}
