// A player's preferences.
#ifndef KIRIMAI_PLAYER_SETTINGS_H
#define KIRIMAI_PLAYER_SETTINGS_H

#include <stddef.h>

#include "player/bindings.h"
#include "player/look.h"

typedef enum { CONTROLS_AUTO, CONTROLS_HOLD, CONTROLS_STEER } ControlsChoice;
typedef enum { COLOURS_AUTO, COLOURS_ALWAYS, COLOURS_NEVER } ColourChoice;

enum { SLOWEST_SPEED = 50, FULL_SPEED = 100, RATE_AUTO = -1, RATE_UNLIMITED = 0 };

// All are ints, so that one table can read, write and edit them.
typedef struct {
    int controls;   // a ControlsChoice
    int glyphs;     // a Glyphs
    int colours;    // a ColourChoice
    int effects;    // a Detail, down to DETAIL_NONE
    int speed;      // in percent
    int auto_pause; // whether to pause when the hero is hurt and the keys are silent
    int max_rate;   // bytes a second, RATE_AUTO or RATE_UNLIMITED
    Bindings bindings;
} Settings;

// One of the ints: a choice among words, or else a number.
typedef struct {
    const char *name; // in the file
    const char *label, *help;
    size_t field;
    const char *words[4];       // ends with NULL
    int least, most;            // RATE_AUTO is written "auto"
    int offers[8], offer_count; // the numbers that the screen goes through, from the least
} Setting;

enum { SETTING_COUNT = 7 };
extern const Setting all_settings[SETTING_COUNT];

typedef struct {
    char text[16];
} SettingText;

int setting_get(const Setting *setting, const Settings *settings);
void setting_set(const Setting *setting, Settings *settings, int value);
// Goes to the next value or the one before, and round at the ends.
void setting_turn(const Setting *setting, Settings *settings, bool forwards);
SettingText setting_text(const Setting *setting, const Settings *settings);

Settings settings_default(void);
Look settings_look(const Settings *settings, bool steering);

#endif
