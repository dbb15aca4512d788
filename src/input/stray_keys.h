// Keeps the keys that were pressed for a fight from acting on the screen that follows it.
#ifndef KIRIMAI_INPUT_STRAY_KEYS_H
#define KIRIMAI_INPUT_STRAY_KEYS_H

#include "input/bindings.h"
#include "input/repeats.h"

// What took the fight off the screen.
typedef enum {
    STOPPED_BY_SURPRISE, // the game did, so the player is still fighting, or reaching for the pause
    STOPPED_BY_WINDOW,   // the player did, by leaving, shrinking or suspending its window
    STOPPED_BY_KEY,      // the player did, so the keys after that one are for the menu
} FightStop;

// All zeros catches nothing.
typedef struct {
    FightStop stop;
    bool is_unseen; // the next screen has not reached the player yet
    Micros reacts_at;

    Key action;       // the latest key that walks or fights...
    Micros action_at; // ...and when it came
    bool repeats;     // it came twice in quick succession
    Micros quiet_at;  // such keys count again from then on, unless one comes before

    SpentKey down;  // the fight's latest key of any kind...
    Micros down_at; // ...and when it came
} StrayKeys;

// Call it for each key during a fight.
void stray_keys_note(StrayKeys *stray, const Bindings *bindings, Key key, Micros now);
void stray_keys_begin(StrayKeys *stray, FightStop stop);
// The screen that follows the fight has reached the player.
void stray_keys_seen(StrayKeys *stray, Micros now);
// Call it for each key outside a fight. It returns whether to drop the key.
bool stray_keys_catch(StrayKeys *stray, const Bindings *bindings, Key key, Micros now);

#endif
