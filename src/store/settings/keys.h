// The one table of settings, which the settings file and the settings screen both follow.
#ifndef KIRIMAI_STORE_SETTINGS_KEYS_H
#define KIRIMAI_STORE_SETTINGS_KEYS_H

#include "settings/settings.h"
#include "store/text/fields.h"

// One of the ints in Settings, a choice or a number, with what the settings screen shows of it.
typedef struct {
    Field field;
    const char *label, *help;
    bool may_be_auto;           // the number may also be "auto", which is -1
    int offers[8], offer_count; // the numbers that the screen goes through, from the least
} Setting;

enum { SETTING_COUNT = 15 };
extern const Setting all_settings[SETTING_COUNT];

// The words of the choices that are also options.
extern const char *const controls_words[], *const glyphs_words[], *const colours_words[],
                                                                      *const look_words[];

// A setting's value, as the file and the screen show it.
typedef struct {
    char text[sizeof(NumberText)];
} SettingText;

// An error gives only the cause, and leaves the setting as it was.
bool setting_read(const Setting *setting, Settings *settings, const char *text, Error *error);
SettingText setting_text(const Setting *setting, const Settings *settings);
// Goes to the next value or the one before, and round at the ends.
void setting_turn(const Setting *setting, Settings *settings, bool forwards);

#endif
