// What the tests of the sword fight add to support/stage.h: extras who stand where they are put,
// ways to set a scene by hand, and a tally of what has happened in it.
#ifndef KIRIMAI_TESTS_SUPPORT_SCENE_H
#define KIRIMAI_TESTS_SUPPORT_SCENE_H

#include "game/queries/tally.h"
#include "support/stage.h"

// What step has seen since the scene began.
typedef struct {
    int events[GAME_EVENT_DEATHBLOW + 2]; // by type, with room for one that a test adds
    bool actors[MAX_ACTORS];
    StatusMask statuses; // that anyone has had
    DeedJudge deeds;
} SceneTally;

extern SceneTally tally;

// The damage of a fencer's pokes and of its swipe.
enum { POKE = 3 };

// The journey's highest rank, which has the rules of all the others.
#define TOP_RANK "dan10"

// Starts a game from a printf format, to which these extras are added:
//
//   post     has 1000 health, and neither moves nor turns
//   fencer   a post with a sword. It plays quick_poke, heavy_poke, unguardable_poke or swipe when
//            told to, and the first three land on the next tick
void scene(const char *format, ...) PRINTF_LIKE(1, 2);
void scene_at(const char *difficulty, const char *format, ...) PRINTF_LIKE(2, 3);
// The journey with no waves. The hero is at (180, 90), and lasts.
void empty_floor(const char *difficulty);
// The same rules again, for as many seats as they need at least. A scale of 0 means 1.
void scene_again(Setup setup);
void scene_again_with(const char *weapon);

void start_playing(Entity entity, const char *animation);
void give_status(Entity entity, const char *status);
bool has_status(Entity entity, const char *status);

// These are run from support/stage.h, but keep the tally.
void step_all(int ticks, TickInput input);
void step(int ticks, Buttons buttons);
// Fails the test if no such event comes in twenty seconds.
void step_until(GameEventType type);
// One press, and the ticks until the hero idles again.
void press(Buttons buttons);
// A new fencer to the right of the hero lands this poke, which takes one tick.
Entity poke_hero(const char *poke);
// Ends the fight, and waits until what it leaves on the floor can be taken.
void clear_room(void);
// Whether the tally has an actor or a status of this name.
bool has_appeared(const char *name);

// Swaps the heroes' slots at random, at the start of a wave.
void shuffle_heroes(void);
// Later births take their slots in a random order, which must show nowhere.
void shuffle_vacant_slots(void);

#endif
