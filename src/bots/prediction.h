// What a bot believes. It sees the world late, so it predicts where everything is by now, from how
// things moved and from the buttons that it has pressed since.
#ifndef KIRIMAI_BOTS_PREDICTION_H
#define KIRIMAI_BOTS_PREDICTION_H

#include "bots/observation.h"
#include "bots/skills.h"
#include "game/space/zone.h"

// It tells how things move from two looks so many ticks apart.
enum { MOTION_TICKS = 3 };

// A bot tries a course in its head in strides of so many ticks, up to the horizon.
enum { STRIDE = 6, HORIZON = 30 };

// It minds no more pillars and props than this, within the reach of its plans.
enum { MOST_SOLIDS = 32 };

// All that a bot has to go on for one decision.
typedef struct {
    const Observation *seen;   // `delay` ticks ago
    const Observation *before; // MOTION_TICKS before that, to tell how things move
    int delay;
    Buttons pressed[MOST_DELAY]; // since then, oldest first
} Memory;

// Something that may hurt the hero.
typedef struct {
    const Observed *seen;
    Vec position, velocity; // as predicted for now
    Zone zone;
    float gap;           // from the hero
    bool is_turning;     // a warning that turns with its owner
    float ticks_to_blow; // from now; the fencer fills it in
} Threat;

// The fight as the bot takes it to be now.
typedef struct {
    const Skills *skills;
    const Observation *observation, *before; // as in the Memory
    const Observed *hero;
    int delay;
    Vec position; // the hero's, as predicted for now
    Buttons walk;
    bool can_dash;
    int dash_ticks;               // in whole strides, within the horizon
    bool is_duel, is_impatient;   // the fencer fills these in
    Threat threats[MOST_THREATS]; // the nearest first
    int threat_count;
    Circle solids[MOST_SOLIDS];
    int solid_count;
} Prediction;

// The eight ways to walk, and then standing still.
enum { WAY_COUNT = 9 };
extern const Buttons ways[WAY_COUNT];

// The nearest of the eight.
Buttons walk_towards(Vec direction);
// Of length 1, or 0.
Vec heading_of(Buttons buttons);

Prediction prediction_from(const Memory *memory, const Skills *skills);
// Where the hero would end a move, which walls and solid things turn aside.
Vec prediction_step(const Prediction *prediction, Vec from, Vec move, bool dashes);
Threat prediction_threat(const Prediction *prediction, const Observed *seen);
// From 0 when clear to 1 or more when hit, for the hero at `place` so many ticks from now.
float prediction_danger(const Prediction *prediction, const Threat *threat, Vec place, int ticks);

// So far from the enemy's edge: on the hero's side of it, but some way round a shield.
Vec prediction_place_beside(const Prediction *prediction, const Threat *enemy, float distance);
// Where to wait with nothing to do.
Vec prediction_resting_place(const Prediction *prediction);
// From the hero's centre to the threat's edge, when a swing that began now would land.
float prediction_gap_at_impact(const Prediction *prediction, const Threat *threat);

// From how far the hero would throw at the enemy. It is 0 for one that is open to a riposte or a
// deathblow, which take the blade.
float threat_range(const Prediction *prediction, const Threat *enemy);
bool threat_is_shielded_from(const Threat *enemy, Vec place);

#endif
