// A player's preferences.
#ifndef KIRIMAI_SETTINGS_SETTINGS_H
#define KIRIMAI_SETTINGS_SETTINGS_H

#include "canvas/look.h"
#include "input/bindings.h"

// How the hero is moved: by keys while they are held, by taps that steer, or by the mouse as well
// as keys. Auto is hold where it works.
typedef enum { CONTROLS_AUTO, CONTROLS_HOLD, CONTROLS_STEER, CONTROLS_MOUSE } ControlsChoice;
// Whether to use colour, where auto honours NO_COLOR, or 24-bit colour, where auto asks.
typedef enum { COLOURS_AUTO, COLOURS_ALWAYS, COLOURS_NEVER } ColourChoice;
// Whether to paint the background of every cell. Auto does where there are 256 colours.
typedef enum { LOOK_CHOICE_AUTO, LOOK_CHOICE_LIT, LOOK_CHOICE_PLAIN } LookChoice;

enum { SLOWEST_SPEED = 50, FULL_SPEED = 100, RATE_AUTO = -1, RATE_UNLIMITED = 0 };
enum { LATENCY_AUTO = RATE_AUTO, LONGEST_LATENCY = 1000 };
enum { SHORTEST_REACTION_MS = 150, USUAL_REACTION_MS = 265, LONGEST_REACTION_MS = 450 };

// What a player has chosen. All but the bindings are ints, so that one table can edit them.
typedef struct {
    int controls;   // a ControlsChoice
    int glyphs;     // a Glyphs
    int colours;    // a ColourChoice
    int effects;    // a Detail, down to DETAIL_NONE
    int speed;      // in percent
    int assists;    // as in store/rules/assists.h
    int auto_pause; // whether to pause when the hero is hurt and the keys are silent
    int max_rate;   // bytes a second, RATE_AUTO or RATE_UNLIMITED
    int look;       // a LookChoice
    int truecolor;  // a ColourChoice
    int latency;    // the link's round trip in milliseconds, or LATENCY_AUTO to measure it
    int reaction;   // how long the player takes to answer the cue, in milliseconds
    int bell;       // whether the terminal's bell rings with the cue
    int watchable;  // whether others may watch a lone game
    int challenges; // whether others may challenge the player to a duel
    Bindings bindings;
} Settings;

// Whether there is to be colour, by a ColourChoice and, for auto, by NO_COLOR.
bool colour_is_wanted(int choice);
// Whether COLORTERM says that the terminal has 24-bit colour.
bool colorterm_offers_truecolor(void);

Settings settings_default(void);
Look settings_look(const Settings *settings, bool steering);
// The same with its keys left empty, since naming them is too slow for every frame.
Look settings_look_without_keys(const Settings *settings, bool steering);

#endif
