// The rules of a game as plain structs. kirimai-rules(5) explains each field, and
// store/rules/keys.c has its range and default. Distances are world units, times are ticks, speeds
// are units a tick, and angles here are degrees.
#ifndef KIRIMAI_GAME_RULES_H
#define KIRIMAI_GAME_RULES_H

#include "game/rules/actor.h"
#include "game/rules/deed.h"
#include "game/rules/drawing.h"
#include "game/rules/level.h"
#include "game/rules/line.h"
#include "game/rules/modifiers.h"
#include "input/buttons.h"

// A [difficulty]: factors for the keys of heroes and their enemies.
typedef struct {
    char name[NAME_SIZE];
    char label[NAME_SIZE], text[TEXT_SIZE]; // for the menus; either may be empty
    float hero_health, enemy_health, enemy_speed, enemy_cooldown;
} DifficultyRules;

// Which way --scale stretches the ground.
typedef enum { SCALE_BOTH, SCALE_HEIGHT } ScaleAlong;

// When fighters are drawn in the colour of their side. Automatically, that is when the heroes have
// other fighters on their side.
typedef enum { ARMY_LOOK_AUTO, ARMY_LOOK_ALWAYS, ARMY_LOOK_NEVER } ArmyLook;

// How many games the title menu can put first.
enum { MAX_FEATURED = 3 };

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
    int drop; // the reader acts on it, and leaves it 0
    char about[TEXT_SIZE], tagline[TEXT_SIZE];
    char fall_answer[TEXT_SIZE], ring_answer[TEXT_SIZE];
    int featured;
    bool scored;
    char leads_to[NAME_SIZE];
    Rgb floor_tint, wall_tint;
    int seats, rounds_to_win, fall_damage, revive_time;
    bool lone_timer, fresh_walk;
    int tokens, blow_gap, crowd_most, squad_elites;
    float wait_distance;
    float hero_harm, seat_growth, seat_health, revive_share, revive_reach;
} GameRules;

// How a game goes from one wave to the next. It follows from the keys, and each system asks for the
// one rule that it needs, never for the kind of game.
typedef struct {
    bool last_hero_wins_wave; // in place of the heroes' clearing it of enemies
    bool heroes_share_outcome, heroes_share_team;
    bool heroes_start_apart; // in every wave, and facing each other
    bool waves_repeat;
    bool raises_fallen; // when a wave ends
    bool offers_prizes, opens_doors;
    bool doors_choose_rooms;
    bool needs_fresh_walk; // before a prize or a door can be taken
    int pause;             // the ticks after a fight before anything can be taken
    int overtime;          // the ticks that an untimed round may last after its ring has closed
    int most_draws;        // so many drawn rounds end the game
} FlowRules;

// A whole rules file, with `base` and `like` worked out.
typedef struct {
    GameRules game;
    DifficultyRules difficulty; // of this game. Its changes to other keys are already made.
    int difficulty_count;
    DifficultyRules *difficulties; // that there were to choose from; no system reads them
    int actor_count, animation_count, group_count, squad_count, wave_count, upgrade_count;
    int weapon_count, status_count, trigger_count, stage_count, door_count, drawing_count;
    int room_count, deed_count, line_count;
    ActorRules *actors;
    AnimationRules *animations;
    GroupRules *groups;
    SquadRules *squads;
    WaveRules *waves, *rooms;
    UpgradeRules *upgrades;
    WeaponRules *weapons;
    StatusRules *statuses;
    TriggerRules *triggers;
    StageRules *stages;
    DoorRules *doors;
    DrawingRules *drawings;
    LineRules *lines;
    DeedRules *deeds;

    FlowRules flow; // no key: it is worked out from the rest
    // What the rules use at all, so that nothing need search them or the entities for it.
    struct {
        bool blinks, clashes, guards, postures;
    } derived;
} Rules;

// Fills in the members that are no keys, once all keys have been read.
void rules_derive(Rules *rules);
void rules_free(Rules *rules);

// The buttons that can do anything under these rules.
Buttons rules_buttons(const Rules *rules);
// The wave that wins the game, or 0 in a game without waves.
int rules_last_wave(const Rules *rules);
// Past the last wave, they come round again.
const WaveRules *rules_wave(const Rules *rules, int number);
// Whether the actor is in its `spawn`, its `one_of`, its roster or one of its squads.
bool wave_may_bring(const WaveRules *wave, int actor, const Rules *rules);
// Whether the last wave may bring it, in any of its rooms.
bool rules_may_end_with(const Rules *rules, int actor);
// Whether the doors to that wave choose its room. Past the length of an Itinerary they do not.
bool rules_offer_rooms(const Rules *rules, int number);
// The room of that wave where no door chooses it.
int rules_first_room(const Rules *rules, int number);
// The rules by which that wave is played in that room, or in the room that it has on the itinerary.
const WaveRules *rules_room(const Rules *rules, int number, int room);
const WaveRules *rules_room_on(const Rules *rules, const Itinerary *itinerary, int number);
// The first wave that may be played in the room, or NULL.
const WaveRules *rules_wave_with(const Rules *rules, const WaveRules *room);
// All that can be played: the waves up to the last, and then their rooms. Returns the one after
// `previous`, the first after NULL, and NULL after the last.
const WaveRules *rules_next_played(const Rules *rules, const WaveRules *previous);
// The most fighters, beside the heroes, that the rules put on the ground at once, at scale 1.
int64_t rules_most_fighters(const Rules *rules);

// NULL in rules without weapons.
static inline const WeaponRules *rules_weapon(const Rules *rules, int weapon) {
    return rules->weapon_count > 0 ? &rules->weapons[weapon] : NULL;
}

// The weapon of which that one is a school, or else itself.
int rules_parent_weapon(const Rules *rules, int weapon);
// The first weapon that the deed earns, or NO_SCHOOL.
enum { NO_SCHOOL = -1 };
int rules_school_earned_by(const Rules *rules, int deed);
// Whether a list such as an upgrade's `weapon` lets that one in: it is empty, or it names the
// weapon or its parent.
bool weapon_list_admits(const IndexList *weapons, int weapon, const Rules *rules);

// One of the rules' own, or else a stock one, or NULL. The name is in lower case.
const DrawingRules *rules_drawing(const Rules *rules, const char *name);

// The actor that a character of the map places, or NULL.
const ActorRules *stage_actor(const StageRules *stage, char glyph, const Rules *rules);

// The heroes fight each other, in rounds.
static inline bool rules_are_versus(const Rules *rules) {
    return rules->game.rounds_to_win > 0;
}

// What the player is told that a wave is.
static inline const char *wave_noun(bool is_versus, bool has_stages) {
    return is_versus ? "round" : has_stages ? "room" : "wave";
}

static inline const char *rules_wave_noun(const Rules *rules) {
    return wave_noun(rules_are_versus(rules), rules->stage_count > 0);
}

// Marks each animation that the actor can come to play.
void actor_find_animations(const ActorRules *actor, const Rules *rules, bool found[MAX_ANIMATIONS]);
// Fills in its triggers, and whether its animations cut and touch.
void actor_derive(ActorRules *actor, const Rules *rules);
// Its stand-in against that weapon if it takes the hero's, or else itself.
const ActorRules *actor_against(const ActorRules *actor, int weapon, const Rules *rules);
// The actor that this one stands in for, or else itself.
int actor_original(int id, const Rules *rules);
// Step `step` of the hero's combo: the first list of attacks, then the finisher.
int actor_combo_step(const ActorRules *actor, int step);
// Applies the changes of a weapon, an upgrade or a status. Call actor_derive after the last.
void actor_edit(ActorRules *actor, const Edits *edits);

// How many upgrades of a door's family the loadout holds.
int loadout_family_count(const Loadout *loadout, int door, const Rules *rules);
// The same, with each upgrade that one of them has taken the place of.
Loadout loadout_with_originals(const Loadout *loadout, const Rules *rules);
// The hero may take it again, and has the weapon and the other upgrades that it needs.
bool loadout_can_take(const Loadout *loadout, int weapon, int upgrade, const Rules *rules);
// Adds it, in the place of those that it improves.
void loadout_take(Loadout *loadout, int upgrade, const Rules *rules);

#endif
