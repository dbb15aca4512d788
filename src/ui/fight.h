// A game that is being played or watched live, and the source of its ticks. A lone game runs them
// itself, and a shared one gets them from its clock. The fight screen is the same for both.
#ifndef KIRIMAI_UI_FIGHT_H
#define KIRIMAI_UI_FIGHT_H

#include "input/controls.h"
#include "net/client.h"
#include "ui/ending/last_screen.h"
#include "ui/screens/voice.h"

// What differs between a lone game and a shared one.
typedef struct {
    // The session calls these under every screen, so that no menu stops anybody else.
    void (*prepare)(Fight *fight); // before the loop sleeps, to say what is to wake it
    void (*wake)(Fight *fight);
    void (*label)(Fight *fight, Look *look);

    Pace (*pace)(const Fight *fight);
    // Returns whether the key was the source's own, and not one that steers or opens a menu.
    bool (*take_key)(Fight *fight, Key key, Next *next);
    Next (*take_tick)(Fight *fight);
    Next (*take_break)(Fight *fight, const char *reason);
    void (*draw)(const Fight *fight);

    // On the last screen. The menu may point into `words`.
    void (*offer_again)(const Fight *fight, Menu *menu, Words *words);
    Next (*take_pick)(Fight *fight, Pick pick);
} FightSource;

// It is the first member of its source's own struct, and must not move.
struct Fight {
    const FightSource *source;
    Session *session;
    Match *match;
    Client *client; // of a shared game, or NULL
    Rewind *rewind; // for the replay after a death, or NULL if there is to be none
    Controls controls;
    Micros heard_at; // when the player last showed a sign of life
    bool rereads;    // it is practice in a modded game, whose files can be read again
    bool is_in_menu;
    bool is_distracted;   // since a break in a game that goes on, and until the next key
    bool has_resigned;    // from this duel, whose end the player stays to see
    bool is_lost;         // the source has no more to give
    bool has_last_screen; // of the game that is in the match
    LastScreen last;
    Voice voice;
};

// Runs until the player has had enough. If the source is lost first, it returns NEXT_RESUME.
Next screen_fight(Fight *fight);
// `reason` is NULL if the player asked for it.
Next fight_pause(Fight *fight, const char *reason);

#endif
