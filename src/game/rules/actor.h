// The rules of what lives on the ground: actors, their animations and their triggers.
#ifndef KIRIMAI_GAME_RULES_ACTOR_H
#define KIRIMAI_GAME_RULES_ACTOR_H

#include "game/rules/lists.h"

enum { YIELDS_TO_ATTACK = 1 << 0, YIELDS_TO_DASH = 1 << 1, YIELDS_TO_HIT = 1 << 2 };

// What stops a blow: a parry or a block, only a parry, or neither.
typedef enum { BLOW_QUICK, BLOW_HEAVY, BLOW_UNGUARDABLE } Blow;
// By Blow, and ending with NULL.
extern const char *const blow_names[];

// The swing of a weapon's combo that an animation stands for.
typedef enum { SWING_NONE, SWING_FIRST, SWING_SECOND, SWING_LAST } ComboSwing;
// By ComboSwing, and ending with NULL.
extern const char *const swing_names[];

// An [animation]: one move, and all that happens while it plays.
typedef struct {
    char name[NAME_SIZE];
    char mark[NAME_SIZE], hint[TEXT_SIZE];
    int frames, next, on_wall, yields_to;
    bool loop, turns, safe, warn, guards, hits_once, at_target;
    float size, swell, weapon_from, weapon_to, move_forward, walk;
    float range, knockback, spread;
    int cut, touch;
    SpawnList shoot;
    float reach_from, reach_to, tip, tip_from, blink;
    int blow; // a Blow
    bool parry, block, tracks, reflects, uninterruptible;
    int on_parry;
    IndexList fires;
    int swing; // a ComboSwing
    int or_shoot;
} AnimationRules;

// The choices of an actor's `type`.
typedef enum { TYPE_FIGHTER, TYPE_SHOT, TYPE_PROP, TYPE_PICKUP } ActorType;
// How an actor moves when no seat steers it.
typedef enum { MOVE_STAND, MOVE_CHASE, MOVE_FLY } Move;
// Whom an actor's touch hurts.
typedef enum { HURTS_ENEMIES, HURTS_OTHERS, HURTS_EVERYONE } Hurts;

// An actor's `shape`. Each has a stock drawing, and a figure for blocks and sextants.
typedef enum {
    SILHOUETTE_ROUND,
    SILHOUETTE_WEDGE,
    SILHOUETTE_BOW,
    SILHOUETTE_PLATE,
    SILHOUETTE_HORNS,
    SILHOUETTE_BLADE,
    SILHOUETTE_CLUSTER,
    SILHOUETTE_BOMB,
    SILHOUETTE_BEAST,
    SILHOUETTE_SPEAR,
    SILHOUETTE_BLOCK,
    SILHOUETTE_ROBE,
    SILHOUETTE_DRUM,
    SILHOUETTE_CLOAK,
    SILHOUETTE_CROWN,
    SILHOUETTE_STALK,
    SILHOUETTE_BARREL,
    SILHOUETTE_GRATE,
    SILHOUETTE_HAT,
    SILHOUETTE_MASK,
    SILHOUETTE_FLAME,
} Silhouette;

// Triggers, each once.
typedef struct {
    int count;
    uint8_t items[MAX_TRIGGERS];
} TriggerSet;

bool trigger_set_has(const TriggerSet *set, int trigger);
void trigger_set_add(TriggerSet *set, const IndexList *triggers);

// An [actor]: a kind of fighter, shot, prop or pick-up. Its keys are grouped by the component that
// they serve.
typedef struct {
    char name[NAME_SIZE];
    int type; // an ActorType
    int team;
    struct {
        char glyph;
        int colour;
        int shape;               // a Silhouette
        char drawing[NAME_SIZE]; // or empty for that of its shape
        bool shows_blade;
        Rgb tint;
        char title[TEXT_SIZE];
        char answer[TEXT_SIZE], hint[TEXT_SIZE];
    } look;
    struct {
        int score;
        bool boss, captain, beacon, counts;
        int cost;
        IndexList against; // weapons
        bool takes_weapon;
        int stands_for;
    } fighter;
    struct {
        int announce, ticks;
    } life;
    struct {
        int entrance, idle, damaged, guard, rebound, broken;
    } animator;
    struct {
        float radius, weight, elbow_room;
    } body;
    struct {
        int most, mercy, heal_every;
        float damage_taken;
        bool shot_proof;
    } health;
    struct {
        int most, wait;
        float drain;
        float per_parry, per_quick, per_heavy, if_blocked, if_parried; // what it adds to another's
    } posture;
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
        int animation, cooldown, charges;
    } dash;
    struct {
        IndexList phases[MAX_PHASES];
        int cooldown;
        float power, backstab;
        bool breaks_shields;
    } attack;
    struct {
        int finisher, window, buffer;
        float aim;
    } combo;
    struct {
        float reach, width;
        bool second_blade;
    } sword;
    struct {
        int damage, every;
        int hurts; // a Hurts
        int blow;  // a Blow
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
    IndexList triggers;

    // These are no keys: they are worked out from the rest.
    struct {
        int base;            // the place in the Rules of the actor that this is, or is made from
        StatusMask statuses; // that have been applied to it
        TriggerSet triggers; // its own, and those that weapons, upgrades and statuses have added
        bool cuts, touches;  // in any of its animations
        bool has_timer;      // a trigger that fires by time
    } derived;
} ActorRules;

// Unlike a blast, which is a shot that stands.
static inline bool actor_is_flying_shot(const ActorRules *actor) {
    return actor->type == TYPE_SHOT && actor->motion.kind != MOVE_STAND;
}

static inline bool actor_is_solid_prop(const ActorRules *actor) {
    return actor->type == TYPE_PROP && actor->body.weight > 0;
}

// Before an animation scales it.
static inline float actor_blade_length(const ActorRules *actor) {
    return actor->sword.reach * actor->body.radius;
}

// What can set a trigger off, or end a status. Lists of these have a bit for each.
typedef enum {
    CAUSE_HIT,
    CAUSE_PARRY,
    CAUSE_BLOCK,
    CAUSE_DASH,
    CAUSE_KILL,
    CAUSE_HURT,
    CAUSE_TOUCH,
    CAUSE_DEATH,
    CAUSE_SWING,
    CAUSE_CLASH,
    CAUSE_TIME,
    CAUSE_STAND,
    CAUSE_BREAK,
    CAUSE_BROKEN,
    CAUSE_DEATHBLOW,
} Cause;

// On whom a trigger's effect falls.
typedef enum { TO_SELF, TO_OTHER, TO_FRIENDS, TO_ENEMIES } Recipients;

// A [trigger]: when something happens to an actor, there is a chance of an effect on someone.
typedef struct {
    char name[NAME_SIZE];
    int on; // Causes
    float chance;
    int every;
    IndexList if_other; // statuses
    int to;             // a Recipients
    float radius;

    SpawnList spawn;
    float spread;
    int heal, score;
    float posture;
    IndexList statuses, upgrades;
} TriggerRules;

#endif
