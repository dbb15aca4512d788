#include "player/key.h"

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
    const bool latin = (character >= 'A' && character <= 'Z') ||
                       (character >= 0xC0 && character <= 0xDE && character != 0xD7);
    const bool greek = character >= 0x391 && character <= 0x3A9;
    const bool cyrillic = character >= 0x410 && character <= 0x42F;
    return latin || greek || cyrillic ? character + 0x20 : character;
}

bool key_is(Key key, KeyCode code) {
    return (key.code < 0x80 ? key.code : key.place) == code;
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
