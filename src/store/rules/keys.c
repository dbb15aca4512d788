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
static const char *const army_looks[] = {"auto", "always", "never", NULL};

// A row is {SECTION("key", member, type), "default"}, and then its range or its words, if any.
#define KEY(key, Struct, member, of_type, kind)                                                    \
    .field.name = (key), .field.type = (of_type), .field.offset = offsetof(Struct, member),        \
    .field.size = sizeof(((Struct *)0)->member), .section = (kind)
#define GAME(key, member, type) KEY(key, GameRules, member, type, SECTION_GAME)
#define DIFFICULTY(key, member, type) KEY(key, DifficultyRules, member, type, SECTION_DIFFICULTY)
#define ANIMATION(key, member, type) KEY(key, AnimationRules, member, type, SECTION_ANIMATION)
#define ACTOR(key, member, type) KEY(key, ActorRules, member, type, SECTION_ACTOR)
#define GROUP(key, member, type) KEY(key, GroupRules, member, type, SECTION_GROUP)
#define WAVE(key, member, type) KEY(key, WaveRules, member, type, SECTION_WAVE)
#define UPGRADE(key, member, type) KEY(key, UpgradeRules, member, type, SECTION_UPGRADE)
#define PARENT(key, kind) .field.name = (key), .field.type = FIELD_PARENT, .section = (kind)

#define RANGE(from, to, of_unit) .field.least = (from), .field.most = (to), .unit = (of_unit)
#define WORDS(list) .field.words = (list)
#define TICKS(least) RANGE(least, 30000, "ticks")
#define UNITS(least, most) RANGE(least, most, "units")
#define FACTOR RANGE(0.01, 100, "factor")
#define DAMAGE RANGE(0, 100000, "health")
#define BROOD RANGE(0, 64, "actors")
#define ARMY RANGE(0, MAX_FIGHTERS, "actors")

// Files depend on these names, and the digests that name score tables depend on their order.
const RuleKey rule_keys[] = {
    {PARENT("base", SECTION_GAME), "none"},
    {GAME("hint", hint, FIELD_TEXT), ""},
    {GAME("hero", hero, FIELD_ACTOR), "none"},
    {GAME("hero_x", hero_x, FIELD_FLOAT), "0", UNITS(-100000, 100000)},
    {GAME("hero_y", hero_y, FIELD_FLOAT), "0", UNITS(-100000, 100000)},
    {GAME("width", width, FIELD_FLOAT), "0", UNITS(0, 100000)},
    {GAME("height", height, FIELD_FLOAT), "0", UNITS(0, 100000)},
    {GAME("view_width", view_width, FIELD_FLOAT), "320", UNITS(40, 10000)},
    {GAME("view_height", view_height, FIELD_FLOAT), "160", UNITS(40, 10000)},
    {GAME("map", map, FIELD_FLAG), "no"},
    {GAME("scale_along", scale_along, FIELD_CHOICE), "both", WORDS(scalings)},
    {GAME("pillar_radius", pillar_radius, FIELD_FLOAT), "12", UNITS(1, 1000)},
    {GAME("last_wave", last_wave, FIELD_INT), "256", RANGE(0, MAX_WAVES, "wave")},
    {GAME("endless_from", endless_from, FIELD_INT), "0", RANGE(0, MAX_WAVES, "wave")},
    {GAME("endless_growth", endless_growth, FIELD_FLOAT), "0", RANGE(0, 10, "share")},
    {GAME("wave_heal", wave_heal, FIELD_INT), "0", DAMAGE},
    {GAME("choice_time", choice_time, FIELD_INT), "600", TICKS(1)},
    {GAME("streak_step", streak_step, FIELD_INT), "0", RANGE(0, 10000, "kills")},
    {GAME("streak_most", streak_most, FIELD_INT), "9", RANGE(1, 100, "factor")},
    {GAME("win_by_captains", win_by_captains, FIELD_FLAG), "yes"},
    {GAME("lose_by_captains", lose_by_captains, FIELD_FLAG), "yes"},
    {GAME("army_look", army_look, FIELD_CHOICE), "auto", WORDS(army_looks)},

    {DIFFICULTY("hero_health", hero_health, FIELD_FLOAT), "1", FACTOR},
    {DIFFICULTY("enemy_health", enemy_health, FIELD_FLOAT), "1", FACTOR},
    {DIFFICULTY("enemy_speed", enemy_speed, FIELD_FLOAT), "1", FACTOR},
    {DIFFICULTY("enemy_cooldown", enemy_cooldown, FIELD_FLOAT), "1", FACTOR},

    {PARENT("like", SECTION_ANIMATION), "none"},
    {ANIMATION("frames", frames, FIELD_INT), "12", RANGE(1, 3600, "ticks")},
    {ANIMATION("loop", loop, FIELD_FLAG), "no"},
    {ANIMATION("next", next, FIELD_ANIMATION), "none"},
    {ANIMATION("on_wall", on_wall, FIELD_ANIMATION), "none"},
    {ANIMATION("yields_to", yields_to, FIELD_CHOICES), "attack, dash, hit", WORDS(causes)},
    {ANIMATION("mark", mark, FIELD_TEXT), ""},
    {ANIMATION("size", size, FIELD_FLOAT), "1", RANGE(0.1, 4, "factor")},
    {ANIMATION("swell", swell, FIELD_FLOAT), "0", RANGE(0, 4, "factor")},
    {ANIMATION("weapon_from", weapon_from, FIELD_FLOAT), "0", RANGE(-1440, 1440, "degrees")},
    {ANIMATION("weapon_to", weapon_to, FIELD_FLOAT), "0", RANGE(-1440, 1440, "degrees")},
    {ANIMATION("move_forward", move_forward, FIELD_FLOAT), "0", RANGE(-100, 100, "units a tick")},
    {ANIMATION("walk", walk, FIELD_FLOAT), "1", RANGE(0, 10, "factor")},
    {ANIMATION("turns", turns, FIELD_FLAG), "yes"},
    {ANIMATION("safe", safe, FIELD_FLAG), "no"},
    {ANIMATION("guards", guards, FIELD_FLAG), "yes"},
    {ANIMATION("warn", warn, FIELD_FLAG), "no"},
    {ANIMATION("range", range, FIELD_FLOAT), "40", UNITS(0, 100000)},
    {ANIMATION("cut", cut, FIELD_INT), "0", DAMAGE},
    {ANIMATION("touch", touch, FIELD_INT), "0", DAMAGE},
    {ANIMATION("hits_once", hits_once, FIELD_FLAG), "yes"},
    {ANIMATION("knockback", knockback, FIELD_FLOAT), "0", UNITS(0, 1000)},
    {ANIMATION("shoot", shoot, FIELD_SPAWNS), "none", BROOD},
    {ANIMATION("spread", spread, FIELD_FLOAT), "0", RANGE(0, 360, "degrees")},
    {ANIMATION("at_target", at_target, FIELD_FLAG), "no"},

    {PARENT("like", SECTION_ACTOR), "none"},
    {ACTOR("type", type, FIELD_CHOICE), "fighter", WORDS(types)},
    {ACTOR("team", team, FIELD_INT), "1", RANGE(0, 15, "team")},
    {ACTOR("glyph", look.glyph, FIELD_GLYPH), "O"},
    {ACTOR("colour", look.colour, FIELD_CHOICE), "red", WORDS(colours)},
    {ACTOR("radius", body.radius, FIELD_FLOAT), "10", UNITS(0.5, 1000)},
    {ACTOR("health", health.most, FIELD_INT), "0", DAMAGE},
    {ACTOR("weight", body.weight, FIELD_FLOAT), "0", RANGE(0, 1000, "factor")},
    {ACTOR("score", fighter.score, FIELD_INT), "0", RANGE(0, 1000000, "points")},
    {ACTOR("boss", fighter.boss, FIELD_FLAG), "no"},
    {ACTOR("captain", fighter.captain, FIELD_FLAG), "no"},
    {ACTOR("beacon", fighter.beacon, FIELD_FLAG), "no"},
    {ACTOR("announce", life.announce, FIELD_INT), "0", TICKS(0)},
    {ACTOR("lifetime", life.ticks, FIELD_INT), "0", TICKS(0)},
    {ACTOR("idle", animator.idle, FIELD_ANIMATION), "none"},
    {ACTOR("move", motion.kind, FIELD_CHOICE), "chase", WORDS(moves)},
    {ACTOR("speed", motion.speed, FIELD_FLOAT), "1", RANGE(0, 100, "units a tick")},
    {ACTOR("ease", target.ease, FIELD_FLOAT), "1", TICKS(1)},
    {ACTOR("turn", target.turn, FIELD_FLOAT), "180", RANGE(0, 180, "degrees a tick")},
    {ACTOR("sight", target.sight, FIELD_FLOAT), "1000", UNITS(0, 100000)},
    {ACTOR("march", target.march, FIELD_FLOAT), "0", UNITS(0, 1000000)},
    {ACTOR("rethink", target.rethink, FIELD_INT), "1", TICKS(1)},
    {ACTOR("keep_away", spacing.distance, FIELD_FLOAT), "0", UNITS(0, 10000)},
    {ACTOR("strafe", spacing.strafe, FIELD_FLOAT), "0", RANGE(0, 1, "share")},
    {ACTOR("elbow_room", body.elbow_room, FIELD_FLOAT), "0", UNITS(0, 1000)},
    {ACTOR("fast_diagonals", motion.fast_diagonals, FIELD_FLAG), "no"},
    {ACTOR("dash", dash.animation, FIELD_ANIMATION), "none"},
    {ACTOR("dash_cooldown", dash.cooldown, FIELD_INT), "0", TICKS(0)},
    {ACTOR("attack", attack.phases[0], FIELD_ANIMATIONS), "none"},
    {ACTOR("phase_2", attack.phases[1], FIELD_ANIMATIONS), "none"},
    {ACTOR("phase_3", attack.phases[2], FIELD_ANIMATIONS), "none"},
    {ACTOR("finisher", combo.finisher, FIELD_ANIMATION), "none"},
    {ACTOR("cooldown", attack.cooldown, FIELD_INT), "60", TICKS(0)},
    {ACTOR("combo_window", combo.window, FIELD_INT), "0", TICKS(0)},
    {ACTOR("buffer", combo.buffer, FIELD_INT), "0", TICKS(0)},
    {ACTOR("reach", sword.reach, FIELD_FLOAT), "0", RANGE(0, 20, "radii")},
    {ACTOR("blade_width", sword.width, FIELD_FLOAT), "0", UNITS(0, 100)},
    {ACTOR("aim", combo.aim, FIELD_FLOAT), "0", RANGE(0, 10, "blade lengths")},
    {ACTOR("power", attack.power, FIELD_FLOAT), "1", FACTOR},
    {ACTOR("touch", touch.damage, FIELD_INT), "0", DAMAGE},
    {ACTOR("touch_every", touch.every, FIELD_INT), "0", TICKS(0)},
    {ACTOR("knockback", touch.knockback, FIELD_FLOAT), "0", UNITS(0, 1000)},
    {ACTOR("hurts", touch.hurts, FIELD_CHOICE), "enemies", WORDS(victims)},
    {ACTOR("pierces", shot.pierces, FIELD_FLAG), "no"},
    {ACTOR("deflectable", shot.deflectable, FIELD_FLAG), "no"},
    {ACTOR("breaks_shields", attack.breaks_shields, FIELD_FLAG), "no"},
    {ACTOR("damaged", animator.damaged, FIELD_ANIMATION), "none"},
    {ACTOR("mercy", health.mercy, FIELD_INT), "0", TICKS(0)},
    {ACTOR("shield", shield.arc, FIELD_FLOAT), "0", RANGE(0, 360, "degrees")},
    {ACTOR("heal_every", health.heal_every, FIELD_INT), "0", RANGE(0, 10000, "kills")},
    {ACTOR("on_swing", spawns.on_swing, FIELD_SPAWNS), "none", BROOD},
    {ACTOR("on_dash", spawns.on_dash, FIELD_SPAWNS), "none", BROOD},
    {ACTOR("on_hurt", spawns.on_hurt, FIELD_SPAWNS), "none", BROOD},
    {ACTOR("on_kill", spawns.on_kill, FIELD_SPAWNS), "none", BROOD},
    {ACTOR("on_death", spawns.on_death, FIELD_SPAWNS), "none", BROOD},

    {PARENT("like", SECTION_GROUP), "none"},
    {GROUP("spawn", spawn, FIELD_SPAWNS), "none", ARMY},
    {GROUP("team", team, FIELD_INT), "-1", RANGE(OWN_TEAM, 15, "team")},
    {GROUP("x", x, FIELD_FLOAT), "0", UNITS(-100000, 100000)},
    {GROUP("y", y, FIELD_FLOAT), "0", UNITS(-100000, 100000)},
    {GROUP("width", width, FIELD_FLOAT), "0", UNITS(0, 100000)},
    {GROUP("height", height, FIELD_FLOAT), "0", UNITS(0, 100000)},
    {GROUP("direction", direction, FIELD_FLOAT), "0", RANGE(-360, 360, "degrees")},

    {PARENT("like", SECTION_WAVE), "none"},
    {WAVE("title", title, FIELD_TEXT), ""},
    {WAVE("hint", hint, FIELD_TEXT), ""},
    {WAVE("second_hint", second_hint, FIELD_TEXT), ""},
    {WAVE("spawn", spawn, FIELD_SPAWNS), "none", ARMY},
    {WAVE("rounds", rounds, FIELD_INT), "1", RANGE(1, 1000, "times")},
    {WAVE("at_once", at_once, FIELD_INT), "6", RANGE(1, MAX_FIGHTERS, "enemies")},
    {WAVE("delay", delay, FIELD_INT), "90", TICKS(0)},
    {WAVE("interval", interval, FIELD_INT), "60", TICKS(0)},
    {WAVE("pillars", pillars, FIELD_INT), "0", RANGE(0, 1000, "pillars")},

    {UPGRADE("label", label, FIELD_TEXT), ""},
    {UPGRADE("text", text, FIELD_TEXT), ""},
    {UPGRADE("times", times, FIELD_INT), "1", RANGE(0, 100, "times")},
};

const size_t rule_key_count = COUNT_OF(rule_keys);

#define LIST(items, count, Item, most)                                                             \
    offsetof(Rules, items), offsetof(Rules, count), sizeof(Item), most

const SectionLayout section_layouts[SECTION_COUNT] = {
    [SECTION_GAME] = {offsetof(Rules, game), 0, sizeof(GameRules), 1, false},
    [SECTION_DIFFICULTY] = {offsetof(Rules, difficulties), 0, sizeof(DifficultyRules),
                            DIFFICULTY_COUNT, false},
    [SECTION_ANIMATION] = {LIST(animations, animation_count, AnimationRules, MAX_ANIMATIONS), true},
    [SECTION_ACTOR] = {LIST(actors, actor_count, ActorRules, MAX_ACTORS), true},
    [SECTION_GROUP] = {LIST(groups, group_count, GroupRules, MAX_GROUPS), false},
    [SECTION_WAVE] = {LIST(waves, wave_count, WaveRules, MAX_WAVES), false},
    [SECTION_UPGRADE] = {LIST(upgrades, upgrade_count, UpgradeRules, MAX_UPGRADES), false},
};

bool rule_key_fits(const RuleKey *key, SectionKind section) {
    const bool can_change = key->section == SECTION_ACTOR && key->field.type != FIELD_PARENT &&
                            strcmp(key->field.name, "type") != 0 &&
                            strcmp(key->field.name, "team") != 0;
    return key->section == section || (section == SECTION_UPGRADE && can_change);
}

bool rules_allocate_sections(Rules *rules, SectionKind kind, int count) {
    const SectionLayout *layout = &section_layouts[kind];
    if (!layout->count_offset || count == 0)
        return true;
    void *items = calloc((size_t)count, layout->size);
    memcpy((char *)rules + layout->offset, &items, sizeof items);
    *(int *)(void *)((char *)rules + layout->count_offset) = items ? count : 0;
    return items != NULL;
}

const void *rules_section_at(const Rules *rules, SectionKind kind, int index) {
    const SectionLayout *layout = &section_layouts[kind];
    const void *member = (const char *)rules + layout->offset;
    const char *items = member;
    if (layout->count_offset)
        memcpy(&items, member, sizeof items);
    return items + (size_t)index * layout->size;
}

void *rules_section(Rules *rules, SectionKind kind, int index) {
    return (void *)rules_section_at(rules, kind, index);
}

const char *rules_section_name(const Rules *rules, SectionKind kind, int index) {
    return rules_section_at(rules, kind, index);
}

int rules_section_count(const Rules *rules, SectionKind kind) {
    const SectionLayout *layout = &section_layouts[kind];
    return layout->count_offset
               ? *(const int *)(const void *)((const char *)rules + layout->count_offset)
               : layout->most;
}
