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
#define GAME(name, field, type) name, SECTION_GAME, type, FIELD(GameRules, field)
#define DIFFICULTY(name, field, type) name, SECTION_DIFFICULTY, type, FIELD(DifficultyRules, field)
#define ANIMATION(name, field, type) name, SECTION_ANIMATION, type, FIELD(AnimationRules, field)
#define ACTOR(name, field, type) name, SECTION_ACTOR, type, FIELD(ActorRules, field)
#define GROUP(name, field, type) name, SECTION_GROUP, type, FIELD(GroupRules, field)
#define WAVE(name, field, type) name, SECTION_WAVE, type, FIELD(WaveRules, field)
#define UPGRADE(name, field, type) name, SECTION_UPGRADE, type, FIELD(UpgradeRules, field)

#define RANGE(least, most, unit) least, most, unit, NULL
#define WORDS(words) 0, 0, NULL, words
#define PLAIN 0, 0, NULL, NULL
#define TICKS(least) RANGE(least, 30000, "ticks")
#define UNITS(least, most) RANGE(least, most, "units")
#define FACTOR RANGE(0.01, 100, "factor")
#define DAMAGE RANGE(0, 100000, "health")
#define BROOD RANGE(0, 64, "actors")
#define ARMY RANGE(0, MAX_FIGHTERS, "actors")

// Files depend on these names, and the digests that name score tables depend on their order.
const RuleKey rule_keys[] = {
    {"base", SECTION_GAME, KEY_PARENT, 0, 0, "none", PLAIN},
    {GAME("hint", hint, KEY_TEXT), "", PLAIN},
    {GAME("hero", hero, KEY_ACTOR), "none", PLAIN},
    {GAME("hero_x", hero_x, KEY_FLOAT), "0", UNITS(-100000, 100000)},
    {GAME("hero_y", hero_y, KEY_FLOAT), "0", UNITS(-100000, 100000)},
    {GAME("width", width, KEY_FLOAT), "0", UNITS(0, 100000)},
    {GAME("height", height, KEY_FLOAT), "0", UNITS(0, 100000)},
    {GAME("view_width", view_width, KEY_FLOAT), "320", UNITS(40, 10000)},
    {GAME("view_height", view_height, KEY_FLOAT), "160", UNITS(40, 10000)},
    {GAME("map", map, KEY_FLAG), "no", PLAIN},
    {GAME("scale_along", scale_along, KEY_CHOICE), "both", WORDS(scalings)},
    {GAME("pillar_radius", pillar_radius, KEY_FLOAT), "12", UNITS(1, 1000)},
    {GAME("last_wave", last_wave, KEY_INT), "256", RANGE(0, MAX_WAVES, "wave")},
    {GAME("endless_from", endless_from, KEY_INT), "0", RANGE(0, MAX_WAVES, "wave")},
    {GAME("endless_growth", endless_growth, KEY_FLOAT), "0", RANGE(0, 10, "share")},
    {GAME("wave_heal", wave_heal, KEY_INT), "0", DAMAGE},
    {GAME("choice_time", choice_time, KEY_INT), "600", TICKS(1)},
    {GAME("streak_step", streak_step, KEY_INT), "0", RANGE(0, 10000, "kills")},
    {GAME("streak_most", streak_most, KEY_INT), "9", RANGE(1, 100, "factor")},

    {DIFFICULTY("hero_health", hero_health, KEY_FLOAT), "1", FACTOR},
    {DIFFICULTY("enemy_health", enemy_health, KEY_FLOAT), "1", FACTOR},
    {DIFFICULTY("enemy_speed", enemy_speed, KEY_FLOAT), "1", FACTOR},
    {DIFFICULTY("enemy_cooldown", enemy_cooldown, KEY_FLOAT), "1", FACTOR},

    {"like", SECTION_ANIMATION, KEY_PARENT, 0, 0, "none", PLAIN},
    {ANIMATION("frames", frames, KEY_INT), "12", RANGE(1, 3600, "ticks")},
    {ANIMATION("loop", loop, KEY_FLAG), "no", PLAIN},
    {ANIMATION("next", next, KEY_ANIMATION), "none", PLAIN},
    {ANIMATION("on_wall", on_wall, KEY_ANIMATION), "none", PLAIN},
    {ANIMATION("yields_to", yields_to, KEY_SET), "attack, dash, hit", WORDS(causes)},
    {ANIMATION("mark", mark, KEY_TEXT), "", PLAIN},
    {ANIMATION("size", size, KEY_FLOAT), "1", RANGE(0.1, 4, "factor")},
    {ANIMATION("swell", swell, KEY_FLOAT), "0", RANGE(0, 4, "factor")},
    {ANIMATION("weapon_from", weapon_from, KEY_FLOAT), "0", RANGE(-1440, 1440, "degrees")},
    {ANIMATION("weapon_to", weapon_to, KEY_FLOAT), "0", RANGE(-1440, 1440, "degrees")},
    {ANIMATION("move_forward", move_forward, KEY_FLOAT), "0", RANGE(-100, 100, "units a tick")},
    {ANIMATION("walk", walk, KEY_FLOAT), "1", RANGE(0, 10, "factor")},
    {ANIMATION("turns", turns, KEY_FLAG), "yes", PLAIN},
    {ANIMATION("safe", safe, KEY_FLAG), "no", PLAIN},
    {ANIMATION("guards", guards, KEY_FLAG), "yes", PLAIN},
    {ANIMATION("warn", warn, KEY_FLAG), "no", PLAIN},
    {ANIMATION("range", range, KEY_FLOAT), "40", UNITS(0, 100000)},
    {ANIMATION("cut", cut, KEY_INT), "0", DAMAGE},
    {ANIMATION("touch", touch, KEY_INT), "0", DAMAGE},
    {ANIMATION("hits_once", hits_once, KEY_FLAG), "yes", PLAIN},
    {ANIMATION("knockback", knockback, KEY_FLOAT), "0", UNITS(0, 1000)},
    {ANIMATION("shoot", shoot, KEY_SPAWNS), "none", BROOD},
    {ANIMATION("spread", spread, KEY_FLOAT), "0", RANGE(0, 360, "degrees")},
    {ANIMATION("at_target", at_target, KEY_FLAG), "no", PLAIN},

    {"like", SECTION_ACTOR, KEY_PARENT, 0, 0, "none", PLAIN},
    {ACTOR("type", type, KEY_CHOICE), "fighter", WORDS(types)},
    {ACTOR("team", team, KEY_INT), "1", RANGE(0, 15, "team")},
    {ACTOR("glyph", look.glyph, KEY_GLYPH), "O", PLAIN},
    {ACTOR("colour", look.colour, KEY_CHOICE), "red", WORDS(colours)},
    {ACTOR("radius", body.radius, KEY_FLOAT), "10", UNITS(0.5, 1000)},
    {ACTOR("health", health.most, KEY_INT), "0", DAMAGE},
    {ACTOR("weight", body.weight, KEY_FLOAT), "0", RANGE(0, 1000, "factor")},
    {ACTOR("score", fighter.score, KEY_INT), "0", RANGE(0, 1000000, "points")},
    {ACTOR("boss", fighter.boss, KEY_FLAG), "no", PLAIN},
    {ACTOR("captain", fighter.captain, KEY_FLAG), "no", PLAIN},
    {ACTOR("beacon", fighter.beacon, KEY_FLAG), "no", PLAIN},
    {ACTOR("announce", life.announce, KEY_INT), "0", TICKS(0)},
    {ACTOR("lifetime", life.ticks, KEY_INT), "0", TICKS(0)},
    {ACTOR("idle", animator.idle, KEY_ANIMATION), "none", PLAIN},
    {ACTOR("move", motion.kind, KEY_CHOICE), "chase", WORDS(moves)},
    {ACTOR("speed", motion.speed, KEY_FLOAT), "1", RANGE(0, 100, "units a tick")},
    {ACTOR("ease", target.ease, KEY_FLOAT), "1", TICKS(1)},
    {ACTOR("turn", target.turn, KEY_FLOAT), "180", RANGE(0, 180, "degrees a tick")},
    {ACTOR("sight", target.sight, KEY_FLOAT), "1000", UNITS(0, 100000)},
    {ACTOR("march", target.march, KEY_FLOAT), "0", UNITS(0, 1000000)},
    {ACTOR("rethink", target.rethink, KEY_INT), "1", TICKS(1)},
    {ACTOR("keep_away", spacing.distance, KEY_FLOAT), "0", UNITS(0, 10000)},
    {ACTOR("strafe", spacing.strafe, KEY_FLOAT), "0", RANGE(0, 1, "share")},
    {ACTOR("elbow_room", body.elbow_room, KEY_FLOAT), "0", UNITS(0, 1000)},
    {ACTOR("fast_diagonals", motion.fast_diagonals, KEY_FLAG), "no", PLAIN},
    {ACTOR("dash", dash.animation, KEY_ANIMATION), "none", PLAIN},
    {ACTOR("dash_cooldown", dash.cooldown, KEY_INT), "0", TICKS(0)},
    {ACTOR("attack", attack.phases[0], KEY_ANIMATIONS), "none", PLAIN},
    {ACTOR("phase_2", attack.phases[1], KEY_ANIMATIONS), "none", PLAIN},
    {ACTOR("phase_3", attack.phases[2], KEY_ANIMATIONS), "none", PLAIN},
    {ACTOR("finisher", combo.finisher, KEY_ANIMATION), "none", PLAIN},
    {ACTOR("cooldown", attack.cooldown, KEY_INT), "60", TICKS(0)},
    {ACTOR("combo_window", combo.window, KEY_INT), "0", TICKS(0)},
    {ACTOR("buffer", combo.buffer, KEY_INT), "0", TICKS(0)},
    {ACTOR("reach", sword.reach, KEY_FLOAT), "0", RANGE(0, 20, "radii")},
    {ACTOR("blade_width", sword.width, KEY_FLOAT), "0", UNITS(0, 100)},
    {ACTOR("aim", combo.aim, KEY_FLOAT), "0", RANGE(0, 10, "blade lengths")},
    {ACTOR("power", attack.power, KEY_FLOAT), "1", FACTOR},
    {ACTOR("touch", touch.damage, KEY_INT), "0", DAMAGE},
    {ACTOR("touch_every", touch.every, KEY_INT), "0", TICKS(0)},
    {ACTOR("knockback", touch.knockback, KEY_FLOAT), "0", UNITS(0, 1000)},
    {ACTOR("hurts", touch.hurts, KEY_CHOICE), "enemies", WORDS(victims)},
    {ACTOR("pierces", shot.pierces, KEY_FLAG), "no", PLAIN},
    {ACTOR("deflectable", shot.deflectable, KEY_FLAG), "no", PLAIN},
    {ACTOR("breaks_shields", attack.breaks_shields, KEY_FLAG), "no", PLAIN},
    {ACTOR("damaged", animator.damaged, KEY_ANIMATION), "none", PLAIN},
    {ACTOR("mercy", health.mercy, KEY_INT), "0", TICKS(0)},
    {ACTOR("shield", shield.arc, KEY_FLOAT), "0", RANGE(0, 360, "degrees")},
    {ACTOR("heal_every", health.heal_every, KEY_INT), "0", RANGE(0, 10000, "kills")},
    {ACTOR("on_swing", spawns.on_swing, KEY_SPAWNS), "none", BROOD},
    {ACTOR("on_dash", spawns.on_dash, KEY_SPAWNS), "none", BROOD},
    {ACTOR("on_hurt", spawns.on_hurt, KEY_SPAWNS), "none", BROOD},
    {ACTOR("on_kill", spawns.on_kill, KEY_SPAWNS), "none", BROOD},
    {ACTOR("on_death", spawns.on_death, KEY_SPAWNS), "none", BROOD},

    {"like", SECTION_GROUP, KEY_PARENT, 0, 0, "none", PLAIN},
    {GROUP("spawn", spawn, KEY_SPAWNS), "none", ARMY},
    {GROUP("team", team, KEY_INT), "-1", RANGE(OWN_TEAM, 15, "team")},
    {GROUP("x", x, KEY_FLOAT), "0", UNITS(-100000, 100000)},
    {GROUP("y", y, KEY_FLOAT), "0", UNITS(-100000, 100000)},
    {GROUP("width", width, KEY_FLOAT), "0", UNITS(0, 100000)},
    {GROUP("height", height, KEY_FLOAT), "0", UNITS(0, 100000)},
    {GROUP("direction", direction, KEY_FLOAT), "0", RANGE(-360, 360, "degrees")},

    {"like", SECTION_WAVE, KEY_PARENT, 0, 0, "none", PLAIN},
    {WAVE("title", title, KEY_TEXT), "", PLAIN},
    {WAVE("hint", hint, KEY_TEXT), "", PLAIN},
    {WAVE("second_hint", second_hint, KEY_TEXT), "", PLAIN},
    {WAVE("spawn", spawn, KEY_SPAWNS), "none", ARMY},
    {WAVE("rounds", rounds, KEY_INT), "1", RANGE(1, 1000, "times")},
    {WAVE("at_once", at_once, KEY_INT), "6", RANGE(1, MAX_FIGHTERS, "enemies")},
    {WAVE("delay", delay, KEY_INT), "90", TICKS(0)},
    {WAVE("interval", interval, KEY_INT), "60", TICKS(0)},
    {WAVE("pillars", pillars, KEY_INT), "0", RANGE(0, 1000, "pillars")},

    {UPGRADE("label", label, KEY_TEXT), "", PLAIN},
    {UPGRADE("text", text, KEY_TEXT), "", PLAIN},
    {UPGRADE("times", times, KEY_INT), "1", RANGE(0, 100, "times")},
};

const size_t rule_key_count = COUNT_OF(rule_keys);

#define LIST(items, count, Item, most)                                                             \
    offsetof(Rules, items), offsetof(Rules, count), sizeof(Item), most

const SectionLayout section_layouts[SECTION_COUNT] = {
    [SECTION_GAME] = {offsetof(Rules, game), 0, sizeof(GameRules), 1},
    [SECTION_DIFFICULTY] = {offsetof(Rules, difficulties), 0, sizeof(DifficultyRules),
                            DIFFICULTY_COUNT},
    [SECTION_ANIMATION] = {LIST(animations, animation_count, AnimationRules, MAX_ANIMATIONS), true},
    [SECTION_ACTOR] = {LIST(actors, actor_count, ActorRules, MAX_ACTORS), true},
    [SECTION_GROUP] = {LIST(groups, group_count, GroupRules, MAX_GROUPS)},
    [SECTION_WAVE] = {LIST(waves, wave_count, WaveRules, MAX_WAVES)},
    [SECTION_UPGRADE] = {LIST(upgrades, upgrade_count, UpgradeRules, MAX_UPGRADES)},
};

bool rule_key_fits(const RuleKey *key, SectionKind section) {
    const bool can_change = key->section == SECTION_ACTOR && key->type != KEY_PARENT &&
                            strcmp(key->name, "type") != 0 && strcmp(key->name, "team") != 0;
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
    const char *items = (const char *)rules + layout->offset;
    if (layout->count_offset)
        memcpy(&items, items, sizeof items);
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
