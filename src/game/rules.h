// The rules of a game as plain structs. kirimai-rules(5) explains each field, and
// store/rules/keys.c has its range and default. Distances are world units, times are ticks, speeds
// are units a tick, and angles here are degrees.
#ifndef KIRIMAI_GAME_RULES_H
#define KIRIMAI_GAME_RULES_H

#include <stdbool.h>
#include <stddef.h>

#include "game/animation/animator.h"

enum {
    NAME_SIZE = 32,
    TEXT_SIZE = 128,
    MAX_LIST = 16,
    MAX_ACTORS = 256,
    MAX_ANIMATIONS = MAX_CLIPS,
    MAX_GROUPS = 256,
    MAX_WAVES = 256,
    MAX_UPGRADES = 64,
    MAX_EDITS = 16,
    MAX_PHASES = 3,
    MAX_TEAMS = 16,
    MAX_FIGHTERS = 1000000, // beside the heroes
    MAX_ENTITIES = 2000000,
};

// Actors and animations refer to each other by their place in the Rules. Place 0 is "none".
enum { NONE = 0 };

// Animations, in order.
typedef struct {
    int count;
    int items[MAX_LIST];
} AnimationList;

// So many of one actor.
typedef struct {
    int actor, number;
} Spawn;

// A list such as "3 wolf, 2 rat".
typedef struct {
    int count;
    Spawn items[MAX_LIST];
} SpawnList;

enum { YIELDS_TO_ATTACK = 1 << 0, YIELDS_TO_DASH = 1 << 1, YIELDS_TO_HIT = 1 << 2 };

// An [animation]: one move, and all that happens while it plays.
typedef struct {
    char name[NAME_SIZE];
    char mark[NAME_SIZE];
    int frames, next, on_wall, yields_to;
    bool loop, turns, safe, warn, guards, hits_once, at_target;
    float size, swell, weapon_from, weapon_to, move_forward, walk;
    float range, knockback, spread;
    int cut, touch;
    SpawnList shoot;
} AnimationRules;

// The choices of an actor's `type`.
typedef enum { TYPE_FIGHTER, TYPE_SHOT } ActorType;
// How an actor moves when no seat steers it.
typedef enum { MOVE_STAND, MOVE_CHASE, MOVE_FLY } Move;
// Whom an actor's touch hurts.
typedef enum { HURTS_ENEMIES, HURTS_OTHERS, HURTS_EVERYONE } Hurts;

// An [actor]: a kind of fighter or shot. Its keys are grouped by the component that they serve.
typedef struct {
    char name[NAME_SIZE];
    int type; // an ActorType
    int team;
    struct {
        char glyph;
        int colour;
    } look;
    struct {
        int score;
        bool boss, captain, beacon;
    } fighter;
    struct {
        int announce, ticks;
    } life;
    struct {
        int idle, damaged;
    } animator;
    struct {
        float radius, weight, elbow_room;
    } body;
    struct {
        int most, mercy, heal_every;
    } health;
    struct {
        int kind; // a Move
        float speed;
        bool fast_diagonals;
    } motion;
    struct {
        int rethink;
        float ease, turn, sight, march;
    } target;
    struct {
        float distance, strafe;
    } spacing;
    struct {
        int animation, cooldown;
    } dash;
    struct {
        AnimationList phases[MAX_PHASES];
        int cooldown;
        float power;
        bool breaks_shields;
    } attack;
    struct {
        int finisher, window, buffer;
        float aim;
    } combo;
    struct {
        float reach, width;
    } sword;
    struct {
        int damage, every;
        int hurts; // a Hurts
        float knockback;
    } touch;
    struct {
        bool pierces, deflectable;
    } shot;
    struct {
        float arc;
    } shield;
    struct {
        SpawnList on_swing, on_dash, on_hurt, on_kill, on_death;
    } spawns;
} ActorRules;

// A [group]: actors that stand on the ground from the start.
typedef struct {
    char name[NAME_SIZE];
    SpawnList spawn;
    int team; // or OWN_TEAM
    float x, y, width, height, direction;
} GroupRules;

enum { OWN_TEAM = -1 };

// A [wave]: enemies that arrive a few at a time.
typedef struct {
    char name[NAME_SIZE];
    char title[TEXT_SIZE], hint[TEXT_SIZE], second_hint[TEXT_SIZE];
    SpawnList spawn;
    int rounds, at_once, delay, interval, pillars;
} WaveRules;

// What an Edit does with its value.
typedef enum { EDIT_SET, EDIT_ADD, EDIT_MULTIPLY } EditKind;

// A change that an upgrade makes to one field of the hero's ActorRules.
typedef struct {
    size_t offset, size;
    EditKind kind;
    bool whole; // the field that is added to or multiplied is an int, not a float
    float least, most;
    union {
        float operand;
        SpawnList largest; // a value to set is any field's bytes
    } value;
} Edit;

// An [upgrade]: a prize that changes keys of the hero.
typedef struct {
    char name[NAME_SIZE];
    char label[TEXT_SIZE], text[TEXT_SIZE];
    int times;
    int edit_count;
    Edit edits[MAX_EDITS];
} UpgradeRules;

// The upgrades that a hero has taken: how often each, by its place in the Rules.
typedef struct {
    uint8_t times[MAX_UPGRADES];
} Loadout;

// The choices of --difficulty.
typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

// A [difficulty]: factors for the keys of heroes and their enemies.
typedef struct {
    char name[NAME_SIZE];
    float hero_health, enemy_health, enemy_speed, enemy_cooldown;
} DifficultyRules;

// Which way --scale stretches the ground.
typedef enum { SCALE_BOTH, SCALE_HEIGHT } ScaleAlong;

// When fighters are drawn in the colour of their side. Automatically, that is when the heroes have
// other fighters on their side.
typedef enum { ARMY_LOOK_AUTO, ARMY_LOOK_ALWAYS, ARMY_LOOK_NEVER } ArmyLook;

// The [game] section.
typedef struct {
    char name[NAME_SIZE];
    char hint[TEXT_SIZE];
    int hero, scale_along;
    float hero_x, hero_y, width, height, view_width, view_height, pillar_radius;
    bool map, win_by_captains, lose_by_captains;
    int army_look; // an ArmyLook
    int last_wave, endless_from, wave_heal, choice_time, streak_step, streak_most;
    float endless_growth;
} GameRules;

// A whole rules file, with `base` and `like` worked out.
typedef struct {
    GameRules game;
    DifficultyRules difficulties[DIFFICULTY_COUNT];
    int actor_count, animation_count, group_count, wave_count, upgrade_count;
    ActorRules *actors;
    AnimationRules *animations;
    GroupRules *groups;
    WaveRules *waves;
    UpgradeRules *upgrades;
} Rules;

void rules_free(Rules *rules);

// By Difficulty, and ending with NULL.
extern const char *const difficulty_names[];

int spawn_list_total(const SpawnList *list);
// The place in the list, and the actor, of the nth of them all, counting from 0.
int spawn_list_place(const SpawnList *list, int nth);
int spawn_list_actor(const SpawnList *list, int nth);

// The wave that wins the game, or 0 in a game without waves.
int rules_last_wave(const Rules *rules);
// Past the last wave, they come round again.
const WaveRules *rules_wave(const Rules *rules, int number);

// Marks each animation that the actor can come to play.
void actor_find_animations(const ActorRules *actor, const Rules *rules, bool found[MAX_ANIMATIONS]);
// Step `step` of the hero's combo: the first list of attacks, then the finisher.
int actor_combo_step(const ActorRules *actor, int step);
bool loadout_can_take(const Loadout *loadout, int upgrade, const Rules *rules);
void actor_upgrade(ActorRules *actor, const UpgradeRules *upgrade);

#endif
