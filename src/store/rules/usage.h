// Which sections of some rules can come into a game, and what each actor can then do.
#ifndef KIRIMAI_STORE_RULES_USAGE_H
#define KIRIMAI_STORE_RULES_USAGE_H

#include "store/rules/keys.h"

// The part that one actor has in a game.
typedef struct {
    ActorRules actor; // with all that a weapon, an upgrade or a status can add to it
    bool is_hero;
    bool is_other;     // it also comes as one that no seat steers
    bool keeps_team;   // somewhere it does not take the team of its group or its parent
    bool is_announced; // somewhere it arrives during a game
    bool is_brought;   // by a wave, a room or a squad
    bool is_bought;    // from the budget of a wave
    bool is_drawn;     // as the `one_of` of a wave
    bool takes_team;   // somewhere it takes the team of its group or its parent
    bool plays[MAX_ANIMATIONS];
    bool fires[MAX_TRIGGERS]; // by its animations. Those that it lists are in `actor.derived`.
    bool spawns[MAX_ACTORS];  // other than as an elite
    StatusMask statuses;      // that it may have
    bool cuts, touches, parries, blocks;
    bool has_combo;      // of more than one swing
    int hardest_blow;    // a Blow
    bool acts_from_afar; // by what it spawns, or by a trigger's status or posture
} Role;

// Whether the trigger may be among its `triggers`.
static inline bool role_lists(const Role *role, int trigger) {
    return trigger_set_has(&role->actor.derived.triggers, trigger);
}

// Whether it has a body that a blow can land on.
static inline bool role_can_be_hit(const Role *role) {
    const ActorRules *actor = &role->actor;
    return actor->type == TYPE_FIGHTER || (actor->type == TYPE_SHOT && actor->shot.deflectable) ||
           (actor->type == TYPE_PROP && actor->health.most > 0) || actor_is_solid_prop(actor);
}

static inline bool role_has_target(const Role *role) {
    const ActorRules *actor = &role->actor;
    return role->is_other && actor->motion.kind != MOVE_FLY &&
           (actor->type == TYPE_FIGHTER ||
            (actor->type == TYPE_SHOT && actor->motion.kind != MOVE_STAND));
}

// Whether that member of its actor is always 0.
bool role_has_none_of(const Role *role, size_t offset, size_t size);

// It is large, so it belongs on the heap.
typedef struct {
    bool is_used[SECTION_COUNT][MAX_OF_A_KIND];
    Role roles[MAX_ACTORS];
    Role bare_hero;   // without the upgrades that it can only choose, and so may never have
    StatusMask given; // by any trigger
    bool can_be_taken[MAX_UPGRADES];
    bool has_marchers, has_beacons, has_captains, has_bosses, has_shields;
    bool has_enemies, has_attackers; // fighters who are no heroes, and such with an attack
    int clashers;                    // the actors whose blades can clash
} Usage;

// Every list of actors that one actor can spawn from.
typedef struct {
    int count;
    const SpawnList *lists[MAX_ANIMATIONS + 5 + MAX_TRIGGERS];
} Offspring;

Offspring offspring_of(const ActorRules *actor, const Rules *rules);
// Marks the actors in those lists.
void actor_find_offspring(const ActorRules *actor, const Rules *rules, bool found[MAX_ACTORS]);

// Of rules that have no mistakes. The caller frees it. NULL for lack of memory.
Usage *usage_of(const Rules *rules);
// The last step of that: what each actor that is in use can do.
void usage_find_roles(Usage *usage, const Rules *rules);
// Why no upgrade or door is ever offered, or NULL.
const char *why_no_prizes(const Rules *rules);
// Whether one of its rooms is always played in its place.
bool wave_gives_way(const WaveRules *wave, const Rules *rules);
bool trigger_is_fired_by_animation(int trigger, const Rules *rules);
// Why the key does nothing in that section, which is in use, or NULL if it may do something. The
// words complete "it does nothing: ...".
const char *why_ignored(const RuleKey *key, const Rules *rules, const Usage *usage,
                        SectionKind kind, int index);

#endif
