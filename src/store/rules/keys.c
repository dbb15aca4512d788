#include "store/rules/keys.h"

#include <string.h>

#include "base/array.h"

const char *const section_names[] = {"game",  "difficulty", "animation", "actor",
                                     "group", "wave",       "upgrade",   NULL};

// Each in the order of its enum.
static const char *const colours[] = {"plain", "grey", "red",  "orange",  "yellow",
                                      "green", "cyan", "blue", "magenta", NULL};
static const char *const types[] = {"fighter", "shot", NULL};
static const char *const moves[] = {"stand", "chase", "fly", NULL};
static const char *const victims[] = {"enemies", "others", "everyone", NULL};
static const char *const causes[] = {"attack", "dash", "hit", NULL};
static const char *const scalings[] = {"both", "height", NULL};

#define FIELD(Rules, field) offsetof(Rules, field), sizeof(((Rules *)0)->field)
#define GAME(field, type) #field, SECTION_GAME, type, FIELD(GameRules, field)
#define DIFFICULTY(field, type) #field, SECTION_DIFFICULTY, type, FIELD(DifficultyRules, field)
#define ANIMATION(field, type) #field, SECTION_ANIMATION, type, FIELD(AnimationRules, field)
#define ACTOR(field, type) #field, SECTION_ACTOR, type, FIELD(ActorRules, field)
#define PHASE(name, index) name, SECTION_ACTOR, KEY_ANIMATIONS, FIELD(ActorRules, attacks[index])
#define GROUP(field, type) #field, SECTION_GROUP, type, FIELD(GroupRules, field)
#define WAVE(field, type) #field, SECTION_WAVE, type, FIELD(WaveRules, field)
#define UPGRADE(field, type) #field, SECTION_UPGRADE, type, FIELD(UpgradeRules, field)

#define RANGE(least, most, unit) least, most, unit, NULL
#define WORDS(words) 0, 0, NULL, words
#define PLAIN 0, 0, NULL, NULL
#define TICKS(least) RANGE(least, 30000, "ticks")
#define UNITS(least, most) RANGE(least, most, "units")
#define FACTOR RANGE(0.01, 100, "factor")
#define DAMAGE RANGE(0, 100000, "health")
#define BROOD RANGE(0, 64, "actors")
#define ARMY RANGE(0, MAX_FIGHTERS, "actors")

const RuleKey rule_keys[] = {
    {"base", SECTION_GAME, KEY_PARENT, 0, 0, "none", PLAIN},
    {GAME(hint, KEY_TEXT), "", PLAIN},
    {GAME(hero, KEY_ACTOR), "none", PLAIN},
    {GAME(hero_x, KEY_FLOAT), "0", UNITS(-100000, 100000)},
    {GAME(hero_y, KEY_FLOAT), "0", UNITS(-100000, 100000)},
    {GAME(width, KEY_FLOAT), "0", UNITS(0, 100000)},
    {GAME(height, KEY_FLOAT), "0", UNITS(0, 100000)},
    {GAME(view_width, KEY_FLOAT), "320", UNITS(40, 10000)},
    {GAME(view_height, KEY_FLOAT), "160", UNITS(40, 10000)},
    {GAME(map, KEY_FLAG), "no", PLAIN},
    {GAME(scale_along, KEY_CHOICE), "both", WORDS(scalings)},
    {GAME(pillar_radius, KEY_FLOAT), "12", UNITS(1, 1000)},
    {GAME(last_wave, KEY_INT), "256", RANGE(0, MAX_WAVES, "wave")},
    {GAME(endless_from, KEY_INT), "0", RANGE(0, MAX_WAVES, "wave")},
    {GAME(endless_growth, KEY_FLOAT), "0", RANGE(0, 10, "share")},
    {GAME(wave_heal, KEY_INT), "0", DAMAGE},
    {GAME(choice_time, KEY_INT), "600", TICKS(1)},
    {GAME(streak_step, KEY_INT), "0", RANGE(0, 10000, "kills")},
    {GAME(streak_most, KEY_INT), "9", RANGE(1, 100, "factor")},

    {DIFFICULTY(hero_health, KEY_FLOAT), "1", FACTOR},
    {DIFFICULTY(enemy_health, KEY_FLOAT), "1", FACTOR},
    {DIFFICULTY(enemy_speed, KEY_FLOAT), "1", FACTOR},
    {DIFFICULTY(enemy_cooldown, KEY_FLOAT), "1", FACTOR},

    {"like", SECTION_ANIMATION, KEY_PARENT, 0, 0, "none", PLAIN},
    {ANIMATION(frames, KEY_INT), "12", RANGE(1, 3600, "ticks")},
    {ANIMATION(loop, KEY_FLAG), "no", PLAIN},
    {ANIMATION(next, KEY_ANIMATION), "none", PLAIN},
    {ANIMATION(on_wall, KEY_ANIMATION), "none", PLAIN},
    {ANIMATION(yields_to, KEY_SET), "attack, dash, hit", WORDS(causes)},
    {ANIMATION(mark, KEY_TEXT), "", PLAIN},
    {ANIMATION(size, KEY_FLOAT), "1", RANGE(0.1, 4, "factor")},
    {ANIMATION(swell, KEY_FLOAT), "0", RANGE(0, 4, "factor")},
    {ANIMATION(weapon_from, KEY_FLOAT), "0", RANGE(-1440, 1440, "degrees")},
    {ANIMATION(weapon_to, KEY_FLOAT), "0", RANGE(-1440, 1440, "degrees")},
    {ANIMATION(move_forward, KEY_FLOAT), "0", RANGE(-100, 100, "units a tick")},
    {ANIMATION(walk, KEY_FLOAT), "1", RANGE(0, 10, "factor")},
    {ANIMATION(turns, KEY_FLAG), "yes", PLAIN},
    {ANIMATION(safe, KEY_FLAG), "no", PLAIN},
    {ANIMATION(guards, KEY_FLAG), "yes", PLAIN},
    {ANIMATION(warn, KEY_FLAG), "no", PLAIN},
    {ANIMATION(range, KEY_FLOAT), "40", UNITS(0, 100000)},
    {ANIMATION(cut, KEY_INT), "0", DAMAGE},
    {ANIMATION(touch, KEY_INT), "0", DAMAGE},
    {ANIMATION(hits_once, KEY_FLAG), "yes", PLAIN},
    {ANIMATION(knockback, KEY_FLOAT), "0", UNITS(0, 1000)},
    {ANIMATION(shoot, KEY_SPAWNS), "none", BROOD},
    {ANIMATION(spread, KEY_FLOAT), "0", RANGE(0, 360, "degrees")},
    {ANIMATION(at_target, KEY_FLAG), "no", PLAIN},

    {"like", SECTION_ACTOR, KEY_PARENT, 0, 0, "none", PLAIN},
    {ACTOR(type, KEY_CHOICE), "fighter", WORDS(types)},
    {ACTOR(team, KEY_INT), "1", RANGE(0, 15, "team")},
    {ACTOR(glyph, KEY_GLYPH), "O", PLAIN},
    {ACTOR(colour, KEY_CHOICE), "red", WORDS(colours)},
    {ACTOR(radius, KEY_FLOAT), "10", UNITS(0.5, 1000)},
    {ACTOR(health, KEY_INT), "0", DAMAGE},
    {ACTOR(weight, KEY_FLOAT), "0", RANGE(0, 1000, "factor")},
    {ACTOR(score, KEY_INT), "0", RANGE(0, 1000000, "points")},
    {ACTOR(boss, KEY_FLAG), "no", PLAIN},
    {ACTOR(captain, KEY_FLAG), "no", PLAIN},
    {ACTOR(beacon, KEY_FLAG), "no", PLAIN},
    {ACTOR(announce, KEY_INT), "0", TICKS(0)},
    {ACTOR(lifetime, KEY_INT), "0", TICKS(0)},
    {ACTOR(idle, KEY_ANIMATION), "none", PLAIN},
    {ACTOR(move, KEY_CHOICE), "chase", WORDS(moves)},
    {ACTOR(speed, KEY_FLOAT), "1", RANGE(0, 100, "units a tick")},
    {ACTOR(ease, KEY_FLOAT), "1", TICKS(1)},
    {ACTOR(turn, KEY_FLOAT), "180", RANGE(0, 180, "degrees a tick")},
    {ACTOR(sight, KEY_FLOAT), "1000", UNITS(0, 100000)},
    {ACTOR(march, KEY_FLOAT), "0", UNITS(0, 1000000)},
    {ACTOR(rethink, KEY_INT), "1", TICKS(1)},
    {ACTOR(keep_away, KEY_FLOAT), "0", UNITS(0, 10000)},
    {ACTOR(strafe, KEY_FLOAT), "0", RANGE(0, 1, "share")},
    {ACTOR(elbow_room, KEY_FLOAT), "0", UNITS(0, 1000)},
    {ACTOR(fast_diagonals, KEY_FLAG), "no", PLAIN},
    {ACTOR(dash, KEY_ANIMATION), "none", PLAIN},
    {ACTOR(dash_cooldown, KEY_INT), "0", TICKS(0)},
    {PHASE("attack", 0), "none", PLAIN},
    {PHASE("phase_2", 1), "none", PLAIN},
    {PHASE("phase_3", 2), "none", PLAIN},
    {ACTOR(finisher, KEY_ANIMATION), "none", PLAIN},
    {ACTOR(cooldown, KEY_INT), "60", TICKS(0)},
    {ACTOR(combo_window, KEY_INT), "0", TICKS(0)},
    {ACTOR(buffer, KEY_INT), "0", TICKS(0)},
    {ACTOR(reach, KEY_FLOAT), "0", RANGE(0, 20, "radii")},
    {ACTOR(blade_width, KEY_FLOAT), "0", UNITS(0, 100)},
    {ACTOR(aim, KEY_FLOAT), "0", RANGE(0, 10, "blade lengths")},
    {ACTOR(power, KEY_FLOAT), "1", FACTOR},
    {ACTOR(touch, KEY_INT), "0", DAMAGE},
    {ACTOR(touch_every, KEY_INT), "0", TICKS(0)},
    {ACTOR(knockback, KEY_FLOAT), "0", UNITS(0, 1000)},
    {ACTOR(hurts, KEY_CHOICE), "enemies", WORDS(victims)},
    {ACTOR(pierces, KEY_FLAG), "no", PLAIN},
    {ACTOR(deflectable, KEY_FLAG), "no", PLAIN},
    {ACTOR(breaks_shields, KEY_FLAG), "no", PLAIN},
    {ACTOR(damaged, KEY_ANIMATION), "none", PLAIN},
    {ACTOR(mercy, KEY_INT), "0", TICKS(0)},
    {ACTOR(shield, KEY_FLOAT), "0", RANGE(0, 360, "degrees")},
    {ACTOR(heal_every, KEY_INT), "0", RANGE(0, 10000, "kills")},
    {ACTOR(on_swing, KEY_SPAWNS), "none", BROOD},
    {ACTOR(on_dash, KEY_SPAWNS), "none", BROOD},
    {ACTOR(on_hurt, KEY_SPAWNS), "none", BROOD},
    {ACTOR(on_kill, KEY_SPAWNS), "none", BROOD},
    {ACTOR(on_death, KEY_SPAWNS), "none", BROOD},

    {"like", SECTION_GROUP, KEY_PARENT, 0, 0, "none", PLAIN},
    {GROUP(spawn, KEY_SPAWNS), "none", ARMY},
    {GROUP(team, KEY_INT), "-1", RANGE(OWN_TEAM, 15, "team")},
    {GROUP(x, KEY_FLOAT), "0", UNITS(-100000, 100000)},
    {GROUP(y, KEY_FLOAT), "0", UNITS(-100000, 100000)},
    {GROUP(width, KEY_FLOAT), "0", UNITS(0, 100000)},
    {GROUP(height, KEY_FLOAT), "0", UNITS(0, 100000)},
    {GROUP(direction, KEY_FLOAT), "0", RANGE(-360, 360, "degrees")},

    {"like", SECTION_WAVE, KEY_PARENT, 0, 0, "none", PLAIN},
    {WAVE(title, KEY_TEXT), "", PLAIN},
    {WAVE(hint, KEY_TEXT), "", PLAIN},
    {WAVE(second_hint, KEY_TEXT), "", PLAIN},
    {WAVE(spawn, KEY_SPAWNS), "none", ARMY},
    {WAVE(rounds, KEY_INT), "1", RANGE(1, 1000, "times")},
    {WAVE(at_once, KEY_INT), "6", RANGE(1, MAX_FIGHTERS, "enemies")},
    {WAVE(delay, KEY_INT), "90", TICKS(0)},
    {WAVE(interval, KEY_INT), "60", TICKS(0)},
    {WAVE(pillars, KEY_INT), "0", RANGE(0, 1000, "pillars")},

    {UPGRADE(label, KEY_TEXT), "", PLAIN},
    {UPGRADE(text, KEY_TEXT), "", PLAIN},
    {UPGRADE(times, KEY_INT), "1", RANGE(0, 100, "times")},
};

const size_t rule_key_count = COUNT_OF(rule_keys);

const SectionLayout section_layouts[SECTION_COUNT] = {
    [SECTION_GAME] = {offsetof(Rules, game), sizeof(GameRules), 1},
    [SECTION_DIFFICULTY] = {offsetof(Rules, difficulties), sizeof(DifficultyRules),
                            DIFFICULTY_COUNT},
    [SECTION_ANIMATION] = {offsetof(Rules, animations), sizeof(AnimationRules), MAX_ANIMATIONS},
    [SECTION_ACTOR] = {offsetof(Rules, actors), sizeof(ActorRules), MAX_ACTORS},
    [SECTION_GROUP] = {offsetof(Rules, groups), sizeof(GroupRules), MAX_GROUPS},
    [SECTION_WAVE] = {offsetof(Rules, waves), sizeof(WaveRules), MAX_WAVES},
    [SECTION_UPGRADE] = {offsetof(Rules, upgrades), sizeof(UpgradeRules), MAX_UPGRADES},
};

bool rule_key_fits(const RuleKey *key, SectionKind section) {
    const bool can_change = key->section == SECTION_ACTOR && key->type != KEY_PARENT &&
                            strcmp(key->name, "type") != 0 && strcmp(key->name, "team") != 0;
    return key->section == section || (section == SECTION_UPGRADE && can_change);
}

static size_t section_offset(SectionKind kind, int index) {
    return section_layouts[kind].offset + (size_t)index * section_layouts[kind].size;
}

void *rules_section(Rules *rules, SectionKind kind, int index) {
    return (char *)rules + section_offset(kind, index);
}

const void *rules_section_at(const Rules *rules, SectionKind kind, int index) {
    return (const char *)rules + section_offset(kind, index);
}

const char *rules_section_name(const Rules *rules, SectionKind kind, int index) {
    return rules_section_at(rules, kind, index);
}

int rules_section_count(const Rules *rules, SectionKind kind) {
    const int counts[SECTION_COUNT] = {1,
                                       DIFFICULTY_COUNT,
                                       rules->animation_count,
                                       rules->actor_count,
                                       rules->group_count,
                                       rules->wave_count,
                                       rules->upgrade_count};
    return counts[kind];
}
