// A player's preferences.
#ifndef KIRIMAI_PLAYER_SETTINGS_H
#define KIRIMAI_PLAYER_SETTINGS_H

#include "player/bindings.h"
#include "player/look.h"

// How keys move the hero: while they are held, or by taps that steer. Auto is hold where it works.
typedef enum { CONTROLS_AUTO, CONTROLS_HOLD, CONTROLS_STEER } ControlsChoice;
// Whether to use colour. Auto honours NO_COLOR.
typedef enum { COLOURS_AUTO, COLOURS_ALWAYS, COLOURS_NEVER } ColourChoice;

enum { SLOWEST_SPEED = 50, FULL_SPEED = 100, RATE_AUTO = -1, RATE_UNLIMITED = 0 };

// What a player has chosen. All but the bindings are ints, so that one table can edit them.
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

Settings settings_default(void);
Look settings_look(const Settings *settings, bool steering);

#endif
