// A game for a test to act in. Each test has one, and it is cleaned up when the test ends.
#ifndef KIRIMAI_TESTS_SUPPORT_STAGE_H
#define KIRIMAI_TESTS_SUPPORT_STAGE_H

#include "bots/bot.h"
#include "game/game.h"
#include "store/rules/layers.h"
#include "support/test.h"

extern Game game;
extern World *const world;
// Entity 0, in any wave.
extern const Entity hero;

// Starts a game from the text of a rules file, in place of any before it.
void stage_rules(const char *text);
void stage_setup(const char *text, Setup setup);
void stage_setup_at(const char *difficulty, const char *text, Setup setup);
// The arena with no waves: just the hero, at (180, 90) and facing right. `more` is added to its
// rules.
void stage_arena(const char *more);

// On the enemy's team, and facing left.
Entity stage_put(const char *actor, float x, float y);
// The same, but it neither walks nor attacks, nor hurts by touch.
Entity stage_put_dummy(const char *actor, float x, float y);

void run(int ticks, Buttons buttons);
void run_bot(Bot *bot, int ticks);
// Runs until the entity plays the animation, and fails the test if that takes ten seconds.
void run_until_playing(Entity entity, const char *animation, Buttons buttons);
// One press, and the ticks that a first swing takes.
void swing(void);

// A new bot for one seat, or for each, and what they all press. Ask once before each tick.
void seat_bot(int seat, BotKind kind);
void seat_bots(BotKind kind);
TickInput ask_bots(void);

bool is_alive(Entity entity);
Position position_of(Entity entity);
int health_of(Entity entity);
int health_lost(Entity entity);
const char *playing(Entity entity);
int count_of(const char *actor);
// The oldest, or NO_ENTITY.
Entity first_of(const char *actor);
const Warning *warning_of(Entity owner);

// These fail the test if the rules have no such section.
int section_named(const char *kind, const char *name);
const ActorRules *actor_named(const char *name);
const AnimationRules *animation_named(const char *name);
const ActorRules *keys_of(Entity entity);
Entity hero_of(int seat);

void move_to(Entity entity, Vec place);
void turn_to(Entity entity, float direction);
void set_health(Entity entity, int health);

#endif
