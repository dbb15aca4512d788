// A player's preferences.
#ifndef KIRIMAI_IO_SETTINGS_H
#define KIRIMAI_IO_SETTINGS_H

typedef enum { CONTROLS_AUTO, CONTROLS_HOLD, CONTROLS_STEER } ControlsChoice;
typedef enum { COLOURS_AUTO, COLOURS_ALWAYS, COLOURS_NEVER } ColourChoice;

#endif
