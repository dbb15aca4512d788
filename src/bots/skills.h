// All that sets one thinking bot apart from another. bot.c has a row of these for each.
#ifndef KIRIMAI_BOTS_SKILLS_H
#define KIRIMAI_BOTS_SKILLS_H

#include <stdbool.h>

// The most that a row may ask for.
enum { MOST_DELAY = 24, MOST_THREATS = 3 };

// Times are in ticks.
typedef struct {
    int delay;    // by which it sees the world late
    int interval; // between two decisions
    int threats;  // how many of the nearest it keeps an eye on
    // A guard is mistimed by up to so much either way, and typically by a third of it. Another
    // hero, who may feint, is harder to read than an enemy.
    float timing_error, timing_error_in_a_duel;
    // With a reaction, it times nothing itself. It guards and dashes only at the cue, so long after
    // it lights, give or take the spread, and overlooks that share of all cues.
    int reaction, reaction_spread;
    float overlooks;
    float caution; // the more it has, the sooner it swings and dashes, and the more room it keeps
    float loyalty; // from 0 to 1, to the family of its first upgrade; with 0 it picks at random
    bool steers;   // with the controls of a terminal that reports no key release
} Skills;

#endif
