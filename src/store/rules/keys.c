#include "store/rules/keys.h"

#include <string.h>

#include "base/array.h"
#include "store/rules/layers.h"

const char *const usual_difficulties[] = {"easy", DEFAULT_DIFFICULTY, "hard", NULL};

const char *const section_names[] = {
    "game",   "difficulty", "animation", "actor", "group", "squad",   "wave", "room", "upgrade",
    "weapon", "status",     "trigger",   "stage", "door",  "drawing", "deed", "line", NULL};

// Each in the order of its enum.
static const char *const colours[] = {"plain", "grey", "red",  "orange",  "yellow",
                                      "green", "cyan", "blue", "magenta", NULL};
static const char *const types[] = {"fighter", "shot", "prop", "pickup", NULL};
static const char *const moves[] = {"stand", "chase", "fly", NULL};
static const char *const victims[] = {"enemies", "others", "everyone", NULL};
static const char *const interruptions[] = {"attack", "dash", "hit", NULL};
static const char *const scalings[] = {"both", "height", NULL};
static const char *const army_looks[] = {"auto", "always", "never", NULL};
static const char *const droppable[] = {"groups",       "waves",  "upgrades", "weapons",
                                        "doors",        "squads", "rooms",    "schools",
                                        "difficulties", "deeds",  "lines",    NULL};
static const char *const causes[] = {"hit",   "parry",  "block",     "dash",  "kill", "hurt",
                                     "touch", "death",  "swing",     "clash", "time", "stand",
                                     "break", "broken", "deathblow", NULL};
static const char *const occasions[] = {"meeting", "premise", "story", "ending", NULL};
static const char *const last_meetings[] = {"none", "won", "lost", "any", NULL};
static const char *const recipients[] = {"self", "other", "friends", "enemies", NULL};
static const char *const scopes[] = {"swing", "streak", "room", "win", NULL};
static const char *const measures[] = {"kills",      "blade_kills", "throws",    "harm",
                                       "cuts",       "tip_cuts",    "backstabs", "plain_cuts",
                                       "deathblows", "parries",     "returns",   "swings",
                                       "dashes",     "wounds",      "ticks",     NULL};
_Static_assert(COUNT_OF(measures) == MEASURE_COUNT + 1, "each measure has a name");

// A row is {SECTION("key", member, type), "default"}, and then its range or its words, if any.
#define KEY(key, Struct, member, of_type, kind)                                                    \
    .field.name = (key), .field.type = (of_type), .field.offset = offsetof(Struct, member),        \
    .field.size = sizeof(((Struct *)0)->member), .section = (kind)
#define GAME(key, member, type) KEY(key, GameRules, member, type, SECTION_GAME)
#define DIFFICULTY(key, member, type) KEY(key, DifficultyRules, member, type, SECTION_DIFFICULTY)
#define ANIMATION(key, member, type) KEY(key, AnimationRules, member, type, SECTION_ANIMATION)
#define ACTOR(key, member, type) KEY(key, ActorRules, member, type, SECTION_ACTOR)
#define GROUP(key, member, type) KEY(key, GroupRules, member, type, SECTION_GROUP)
#define SQUAD(key, member, type) KEY(key, SquadRules, member, type, SECTION_SQUAD)
#define WAVE(key, member, type) KEY(key, WaveRules, member, type, SECTION_WAVE)
#define UPGRADE(key, member, type) KEY(key, UpgradeRules, member, type, SECTION_UPGRADE)
#define WEAPON(key, member, type) KEY(key, WeaponRules, member, type, SECTION_WEAPON)
#define STATUS(key, member, type) KEY(key, StatusRules, member, type, SECTION_STATUS)
#define TRIGGER(key, member, type) KEY(key, TriggerRules, member, type, SECTION_TRIGGER)
#define STAGE(key, member, type) KEY(key, StageRules, member, type, SECTION_STAGE)
#define DOOR(key, member, type) KEY(key, DoorRules, member, type, SECTION_DOOR)
#define DEED(key, member, type) KEY(key, DeedRules, member, type, SECTION_DEED)
#define LINE(key, member, type) KEY(key, LineRules, member, type, SECTION_LINE)
#define ROW(number) STAGE("row_" #number, map[(number)-1], FIELD_TEXT), ""
#define SHEET(key, size)                                                                           \
    KEY(key, DrawingRules, sheets[size], FIELD_SHEET, SECTION_DRAWING), "none", ART
#define PARENT(key, kind) .field.name = (key), .field.type = FIELD_PARENT, .section = (kind)

#define RANGE(from, to, of_unit) .field.least = (from), .field.most = (to), .unit = (of_unit)
#define WORDS(list) .field.words = (list)
#define FILLS(Struct) .filled_at = offsetof(Struct, text)
#define OF(kind) .refers = SECTION_##kind
#define DRAWING .outside_digest = true
#define MENUS .outside_digest = true, .outside_every_digest = true
#define ART MENUS
#define CO_OP .outside_digest = true
#define TICKS(least) RANGE(least, 30000, "ticks")
#define UNITS(least, most) RANGE(least, most, "units")
#define FACTOR RANGE(0.01, 100, "factor")
#define DAMAGE RANGE(0, 100000, "health")
#define POSTURE RANGE(0, 100000, "posture")
#define SPAWNS RANGE(0, 64, "actors")
#define ARMY RANGE(0, MAX_FIGHTERS, "actors")

// Files depend on these names, and the digests that name score tables depend on their order.
const RuleKey rule_keys[] = {
    {PARENT("base", SECTION_GAME), "none"},
    {GAME("hint", hint, FIELD_TEXT), ""},
    {GAME("hero", hero, FIELD_NAME), "none", OF(ACTOR)},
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
    {GAME("army_look", army_look, FIELD_CHOICE), "auto", WORDS(army_looks), DRAWING},
    {GAME("drop", drop, FIELD_CHOICES), "none", WORDS(droppable)},
    // 1.1 has this in the digests of shared games, so as a key of MENUS it would part their scores.
    {GAME("about", about, FIELD_TEXT), "", DRAWING},
    {GAME("featured", featured, FIELD_INT), "0", RANGE(0, MAX_FEATURED, "place"), MENUS},
    {GAME("tagline", tagline, FIELD_TEXT), "", MENUS},
    {GAME("scored", scored, FIELD_FLAG), "yes"},
    {GAME("leads_to", leads_to, FIELD_TEXT), "", MENUS},
    {GAME("floor_tint", floor_tint, FIELD_TINT), "none", DRAWING},
    {GAME("wall_tint", wall_tint, FIELD_TINT), "none", DRAWING},
    {GAME("seats", seats, FIELD_INT), "1", RANGE(1, MAX_SEATS, "heroes")},
    {GAME("rounds_to_win", rounds_to_win, FIELD_INT), "0", RANGE(0, 100, "rounds")},
    {GAME("lone_timer", lone_timer, FIELD_FLAG), "yes"},
    {GAME("fresh_walk", fresh_walk, FIELD_FLAG), "no"},
    {GAME("fall_damage", fall_damage, FIELD_INT), "1", DAMAGE},
    {GAME("fall_answer", fall_answer, FIELD_TEXT), "", MENUS},
    {GAME("ring_answer", ring_answer, FIELD_TEXT), "", MENUS},
    {GAME("hero_harm", hero_harm, FIELD_FLOAT), "1", FACTOR},
    {GAME("tokens", tokens, FIELD_INT), "0", RANGE(0, 1000, "tokens")},
    {GAME("blow_gap", blow_gap, FIELD_INT), "0", RANGE(0, 240, "ticks")},
    {GAME("wait_distance", wait_distance, FIELD_FLOAT), "60", UNITS(0, 10000)},
    {GAME("squad_elites", squad_elites, FIELD_INT), "0", RANGE(0, MAX_SQUAD, "enemies")},
    {GAME("seat_growth", seat_growth, FIELD_FLOAT), "0.7", RANGE(0, 10, "share"), CO_OP},
    {GAME("crowd_most", crowd_most, FIELD_INT), "0", RANGE(0, MAX_FIGHTERS, "enemies"), CO_OP},
    {GAME("seat_health", seat_health, FIELD_FLOAT), "0.7", RANGE(0, 10, "share"), CO_OP},
    {GAME("revive_time", revive_time, FIELD_INT), "120", TICKS(1), CO_OP},
    {GAME("revive_share", revive_share, FIELD_FLOAT), "0.33333334", RANGE(0, 1, "share"), CO_OP},
    {GAME("revive_reach", revive_reach, FIELD_FLOAT), "2.5", RANGE(0, 100, "radii"), CO_OP},

    {PARENT("like", SECTION_DIFFICULTY), "none"},
    {DIFFICULTY("label", label, FIELD_TEXT), "", MENUS, .is_not_inherited = true},
    {DIFFICULTY("text", text, FIELD_TEXT), "", MENUS, .is_not_inherited = true},
    {DIFFICULTY("hero_health", hero_health, FIELD_FLOAT), "1", FACTOR},
    {DIFFICULTY("enemy_health", enemy_health, FIELD_FLOAT), "1", FACTOR},
    {DIFFICULTY("enemy_speed", enemy_speed, FIELD_FLOAT), "1", FACTOR},
    {DIFFICULTY("enemy_cooldown", enemy_cooldown, FIELD_FLOAT), "1", FACTOR},

    {PARENT("like", SECTION_ANIMATION), "none"},
    {ANIMATION("frames", frames, FIELD_INT), "12", RANGE(1, 3600, "ticks")},
    {ANIMATION("loop", loop, FIELD_FLAG), "no"},
    {ANIMATION("next", next, FIELD_NAME), "none", OF(ANIMATION)},
    {ANIMATION("on_wall", on_wall, FIELD_NAME), "none", OF(ANIMATION)},
    {ANIMATION("yields_to", yields_to, FIELD_CHOICES), "attack, dash, hit", WORDS(interruptions)},
    {ANIMATION("mark", mark, FIELD_TEXT), ""},
    {ANIMATION("hint", hint, FIELD_TEXT), "", MENUS},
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
    {ANIMATION("shoot", shoot, FIELD_SPAWNS), "none", SPAWNS},
    {ANIMATION("spread", spread, FIELD_FLOAT), "0", RANGE(0, 360, "degrees")},
    {ANIMATION("at_target", at_target, FIELD_FLAG), "no"},
    {ANIMATION("reach_from", reach_from, FIELD_FLOAT), "1", RANGE(0, 10, "factor")},
    {ANIMATION("reach_to", reach_to, FIELD_FLOAT), "1", RANGE(0, 10, "factor")},
    {ANIMATION("tip", tip, FIELD_FLOAT), "1", FACTOR},
    {ANIMATION("tip_from", tip_from, FIELD_FLOAT), "0.6", RANGE(0, 1, "share")},
    {ANIMATION("blow", blow, FIELD_CHOICE), "quick", WORDS(blow_names)},
    {ANIMATION("parry", parry, FIELD_FLAG), "no"},
    {ANIMATION("block", block, FIELD_FLAG), "no"},
    {ANIMATION("on_parry", on_parry, FIELD_NAME), "none", OF(ANIMATION)},
    {ANIMATION("tracks", tracks, FIELD_FLAG), "no"},
    {ANIMATION("blink", blink, FIELD_FLOAT), "0", UNITS(0, 1000)},
    {ANIMATION("fires", fires, FIELD_NAMES), "none", OF(TRIGGER)},
    {ANIMATION("reflects", reflects, FIELD_FLAG), "yes"},
    {ANIMATION("uninterruptible", uninterruptible, FIELD_FLAG), "no"},
    {ANIMATION("swing", swing, FIELD_CHOICE), "none", WORDS(swing_names), .is_not_inherited = true},
    {ANIMATION("or_shoot", or_shoot, FIELD_NAME), "none", OF(ACTOR)},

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
    {ACTOR("idle", animator.idle, FIELD_NAME), "none", OF(ANIMATION)},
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
    {ACTOR("dash", dash.animation, FIELD_NAME), "none", OF(ANIMATION)},
    {ACTOR("dash_cooldown", dash.cooldown, FIELD_INT), "0", TICKS(0)},
    {ACTOR("attack", attack.phases[0], FIELD_NAMES), "none", OF(ANIMATION)},
    {ACTOR("phase_2", attack.phases[1], FIELD_NAMES), "none", OF(ANIMATION)},
    {ACTOR("phase_3", attack.phases[2], FIELD_NAMES), "none", OF(ANIMATION)},
    {ACTOR("finisher", combo.finisher, FIELD_NAME), "none", OF(ANIMATION)},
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
    {ACTOR("damaged", animator.damaged, FIELD_NAME), "none", OF(ANIMATION)},
    {ACTOR("mercy", health.mercy, FIELD_INT), "0", TICKS(0)},
    {ACTOR("shield", shield.arc, FIELD_FLOAT), "0", RANGE(0, 360, "degrees")},
    {ACTOR("heal_every", health.heal_every, FIELD_INT), "0", RANGE(0, 10000, "kills")},
    {ACTOR("on_swing", spawns.on_swing, FIELD_SPAWNS), "none", SPAWNS},
    {ACTOR("on_dash", spawns.on_dash, FIELD_SPAWNS), "none", SPAWNS},
    {ACTOR("on_hurt", spawns.on_hurt, FIELD_SPAWNS), "none", SPAWNS},
    {ACTOR("on_kill", spawns.on_kill, FIELD_SPAWNS), "none", SPAWNS},
    {ACTOR("on_death", spawns.on_death, FIELD_SPAWNS), "none", SPAWNS},
    {ACTOR("shape", look.shape, FIELD_CHOICE), "round", WORDS(shape_names), DRAWING},
    {ACTOR("drawing", look.drawing, FIELD_DRAWING), "none", ART},
    {ACTOR("shows_blade", look.shows_blade, FIELD_FLAG), "no", ART},
    {ACTOR("tint", look.tint, FIELD_TINT), "none", DRAWING},
    {ACTOR("title", look.title, FIELD_TEXT), "", DRAWING},
    {ACTOR("answer", look.answer, FIELD_TEXT), "", MENUS, .is_not_inherited = true},
    {ACTOR("hint", look.hint, FIELD_TEXT), "", MENUS, .is_not_inherited = true},
    {ACTOR("entrance", animator.entrance, FIELD_NAME), "none", OF(ANIMATION)},
    {ACTOR("cost", fighter.cost, FIELD_INT), "1", RANGE(1, 10000, "points")},
    {ACTOR("counts", fighter.counts, FIELD_FLAG), "yes"},
    {ACTOR("against", fighter.against, FIELD_NAMES), "none", OF(WEAPON)},
    {ACTOR("takes_weapon", fighter.takes_weapon, FIELD_FLAG), "no", .is_not_inherited = true},
    {ACTOR("stands_for", fighter.stands_for, FIELD_NAME), "none", OF(ACTOR),
     .is_not_inherited = true},
    {ACTOR("guard", animator.guard, FIELD_NAME), "none", OF(ANIMATION)},
    {ACTOR("rebound", animator.rebound, FIELD_NAME), "none", OF(ANIMATION)},
    {ACTOR("dashes", dash.charges, FIELD_INT), "1", RANGE(1, 9, "dashes")},
    {ACTOR("second_blade", sword.second_blade, FIELD_FLAG), "no"},
    {ACTOR("backstab", attack.backstab, FIELD_FLOAT), "1", FACTOR},
    {ACTOR("damage_taken", health.damage_taken, FIELD_FLOAT), "1", FACTOR},
    {ACTOR("shot_proof", health.shot_proof, FIELD_FLAG), "no"},
    {ACTOR("blow", touch.blow, FIELD_CHOICE), "quick", WORDS(blow_names)},
    {ACTOR("triggers", triggers, FIELD_NAMES), "none", OF(TRIGGER)},
    {ACTOR("posture", posture.most, FIELD_INT), "0", POSTURE},
    {ACTOR("posture_wait", posture.wait, FIELD_INT), "0", TICKS(0)},
    {ACTOR("posture_drain", posture.drain, FIELD_FLOAT), "0", RANGE(0, 100000, "posture a second")},
    {ACTOR("broken", animator.broken, FIELD_NAME), "none", OF(ANIMATION)},
    {ACTOR("posture_per_parry", posture.per_parry, FIELD_FLOAT), "0", POSTURE},
    {ACTOR("posture_per_quick", posture.per_quick, FIELD_FLOAT), "0", POSTURE},
    {ACTOR("posture_per_heavy", posture.per_heavy, FIELD_FLOAT), "0", POSTURE},
    {ACTOR("posture_if_blocked", posture.if_blocked, FIELD_FLOAT), "0", POSTURE},
    {ACTOR("posture_if_parried", posture.if_parried, FIELD_FLOAT), "0", POSTURE},

    {PARENT("like", SECTION_GROUP), "none"},
    {GROUP("spawn", spawn, FIELD_SPAWNS), "none", ARMY},
    {GROUP("team", team, FIELD_INT), "-1", RANGE(OWN_TEAM, 15, "team")},
    {GROUP("x", x, FIELD_FLOAT), "0", UNITS(-100000, 100000)},
    {GROUP("y", y, FIELD_FLOAT), "0", UNITS(-100000, 100000)},
    {GROUP("width", width, FIELD_FLOAT), "0", UNITS(0, 100000)},
    {GROUP("height", height, FIELD_FLOAT), "0", UNITS(0, 100000)},
    {GROUP("direction", direction, FIELD_FLOAT), "0", RANGE(-360, 360, "degrees")},

    {PARENT("like", SECTION_SQUAD), "none"},
    {SQUAD("spawn", spawn, FIELD_SPAWNS), "none", RANGE(0, MAX_SQUAD, "actors")},
    {SQUAD("surrounds", surrounds, FIELD_FLAG), "no"},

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
    {WAVE("stages", stages, FIELD_NAMES), "none", OF(STAGE)},
    {WAVE("one_of", one_of, FIELD_NAMES), "none", OF(ACTOR)},
    {WAVE("roster", roster, FIELD_SPAWNS), "none", RANGE(0, 1000, "actors")},
    {WAVE("squads", squads, FIELD_NAMES), "none", OF(SQUAD)},
    {WAVE("kinds", kinds, FIELD_INT), "16", RANGE(1, MAX_LIST, "actors")},
    {WAVE("budget", budget, FIELD_INT), "0", RANGE(0, 100000, "points")},
    {WAVE("tokens", tokens, FIELD_INT), "0", RANGE(0, 1000, "tokens")},
    {WAVE("elites", elites, FIELD_NAMES), "none", OF(STATUS)},
    {WAVE("elite_chance", elite_chance, FIELD_FLOAT), "0", RANGE(0, 1, "share")},
    {WAVE("time", time, FIELD_INT), "0", RANGE(0, 1000000, "ticks")},
    {WAVE("close_after", close_after, FIELD_INT), "0", TICKS(0)},
    {WAVE("close_time", close_time, FIELD_INT), "1200", TICKS(1)},
    {WAVE("close_harm", close_harm, FIELD_INT), "1", RANGE(1, 100000, "health")},
    {WAVE("close_every", close_every, FIELD_INT), "30", TICKS(1)},
    {WAVE("until", until, FIELD_NAMES), "none", OF(TRIGGER)},
    {WAVE("prizes", prizes, FIELD_FLAG), "yes"},
    {WAVE("last_hint", last_hint, FIELD_TEXT), "", MENUS},
    {WAVE("measure_reaction", measure_reaction, FIELD_FLAG), "no", MENUS},
    {WAVE("rooms", rooms, FIELD_NAMES), "none", OF(ROOM), .is_not_inherited = true},
    {WAVE("kind", kind, FIELD_TEXT), "fight"},
    {WAVE("label", label, FIELD_TEXT), "", MENUS},
    {WAVE("text", text_template, FIELD_TEXT), "", FILLS(WaveRules), MENUS},
    {WAVE("icon", icon.glyph, FIELD_GLYPH), "X", MENUS},
    {WAVE("icon_colour", icon.colour, FIELD_CHOICE), "plain", WORDS(colours), MENUS},
    {WAVE("door", door, FIELD_NAME), "none", OF(DOOR)},

    {PARENT("like", SECTION_UPGRADE), "none"},
    {UPGRADE("label", label, FIELD_TEXT), ""},
    {UPGRADE("text", text_template, FIELD_TEXT), "", FILLS(UpgradeRules)},
    {UPGRADE("times", times, FIELD_INT), "1", RANGE(0, 100, "times")},
    {UPGRADE("icon", icon.glyph, FIELD_GLYPH), "$", DRAWING},
    {UPGRADE("icon_colour", icon.colour, FIELD_CHOICE), "green", WORDS(colours), DRAWING},
    {UPGRADE("family", families, FIELD_NAMES), "none", OF(DOOR)},
    {UPGRADE("needs", needs, FIELD_NAMES), "none", OF(UPGRADE)},
    {UPGRADE("needs_families", needs_families, FIELD_NAMES), "none", OF(DOOR)},
    {UPGRADE("weapon", weapons, FIELD_NAMES), "none", OF(WEAPON)},
    {UPGRADE("improves", improves, FIELD_NAMES), "none", OF(UPGRADE)},

    {PARENT("like", SECTION_WEAPON), "none"},
    {WEAPON("label", label, FIELD_TEXT), "", DRAWING},
    {WEAPON("text", text_template, FIELD_TEXT), "", FILLS(WeaponRules), DRAWING},
    {WEAPON("school_of", school_of, FIELD_NAMES), "none", OF(WEAPON), .is_not_inherited = true},
    {WEAPON("earned_by", earned_by, FIELD_TEXT), "", MENUS, .is_not_inherited = true},

    {PARENT("like", SECTION_STATUS), "none"},
    {STATUS("label", label, FIELD_TEXT), "", DRAWING},
    {STATUS("hint", hint, FIELD_TEXT), "", MENUS, .is_not_inherited = true},
    {STATUS("icon", icon.glyph, FIELD_GLYPH), "+", DRAWING},
    {STATUS("icon_colour", icon.colour, FIELD_CHOICE), "green", WORDS(colours), DRAWING},
    {STATUS("time", time, FIELD_INT), "0", TICKS(0)},
    {STATUS("every", every, FIELD_INT), "60", TICKS(1)},
    {STATUS("harm", harm, FIELD_INT), "0", DAMAGE},
    {STATUS("heal", heal, FIELD_INT), "0", DAMAGE},
    {STATUS("plays", plays, FIELD_NAME), "none", OF(ANIMATION)},
    {STATUS("until", until, FIELD_CHOICES), "none", WORDS(causes)},

    {PARENT("like", SECTION_TRIGGER), "none"},
    {TRIGGER("on", on, FIELD_CHOICES), "none", WORDS(causes)},
    {TRIGGER("chance", chance, FIELD_FLOAT), "1", RANGE(0, 1, "share")},
    {TRIGGER("every", every, FIELD_INT), "60", TICKS(1)},
    {TRIGGER("if_other", if_other, FIELD_NAMES), "none", OF(STATUS)},
    {TRIGGER("to", to, FIELD_CHOICE), "self", WORDS(recipients)},
    {TRIGGER("radius", radius, FIELD_FLOAT), "60", UNITS(0, 10000)},
    {TRIGGER("spawn", spawn, FIELD_SPAWNS), "none", SPAWNS},
    {TRIGGER("spread", spread, FIELD_FLOAT), "0", RANGE(0, 360, "degrees")},
    {TRIGGER("heal", heal, FIELD_INT), "0", DAMAGE},
    {TRIGGER("score", score, FIELD_INT), "0", RANGE(0, 1000000, "points")},
    {TRIGGER("status", statuses, FIELD_NAMES), "none", OF(STATUS)},
    {TRIGGER("upgrade", upgrades, FIELD_NAMES), "none", OF(UPGRADE)},
    {TRIGGER("posture", posture, FIELD_FLOAT), "0", RANGE(-100000, 100000, "posture")},

    {PARENT("like", SECTION_STAGE), "none"},
    {STAGE("title", title, FIELD_TEXT), "", DRAWING},
    {STAGE("hint", hint, FIELD_TEXT), "", MENUS},
    {STAGE("floor_tint", floor_tint, FIELD_TINT), "none", DRAWING},
    {STAGE("wall_tint", wall_tint, FIELD_TINT), "none", DRAWING},
    {STAGE("drop_tint", drop_tint, FIELD_TINT), "none", DRAWING},
    {STAGE("texture", texture, FIELD_TEXT), "", DRAWING},
    {STAGE("actors", actors, FIELD_NAMES), "none", OF(ACTOR)},
    {STAGE("next", next, FIELD_NAMES), "none", OF(STAGE)},
    {STAGE("after", after, FIELD_INT), "300", TICKS(60)},
    {STAGE("warning", warning, FIELD_INT), "90", TICKS(30)},
    {STAGE("mirrors", mirrors, FIELD_FLAG), "no"},
    {ROW(1)},
    {ROW(2)},
    {ROW(3)},
    {ROW(4)},
    {ROW(5)},
    {ROW(6)},
    {ROW(7)},
    {ROW(8)},
    {ROW(9)},
    {ROW(10)},
    {ROW(11)},
    {ROW(12)},
    {ROW(13)},
    {ROW(14)},
    {ROW(15)},
    {ROW(16)},
    {ROW(17)},
    {ROW(18)},
    {ROW(19)},
    {ROW(20)},
    {ROW(21)},
    {ROW(22)},
    {ROW(23)},
    {ROW(24)},
    {ROW(25)},
    {ROW(26)},
    {ROW(27)},
    {ROW(28)},
    {ROW(29)},
    {ROW(30)},
    {ROW(31)},
    {ROW(32)},

    {DOOR("label", label, FIELD_TEXT), "", DRAWING},
    {DOOR("text", text_template, FIELD_TEXT), "", FILLS(DoorRules), DRAWING},
    {DOOR("icon", icon.glyph, FIELD_GLYPH), ">", DRAWING},
    {DOOR("icon_colour", icon.colour, FIELD_CHOICE), "green", WORDS(colours), DRAWING},
    {DOOR("weight", weight, FIELD_INT), "4", RANGE(0, 1000, "factor")},
    {DOOR("offers", offers, FIELD_INT), "3", RANGE(0, 3, "upgrades")},
    {DOOR("rare", rare, FIELD_FLAG), "no"},
    {DOOR("improves", improves, FIELD_FLAG), "no"},
    {DOOR("optional", optional, FIELD_FLAG), "no"},
    {DOOR("heal", heal, FIELD_INT), "0", DAMAGE},
    {DOOR("threat", threat, FIELD_FLOAT), "1", FACTOR},
    {DOOR("elite_chance", elite_chance, FIELD_FLOAT), "0", RANGE(0, 1, "share")},

    {KEY("accent", DrawingRules, accent, FIELD_TINT, SECTION_DRAWING), "none", ART},
    {SHEET("tiny", SIZE_TINY)},
    {SHEET("small", SIZE_SMALL)},
    {SHEET("medium", SIZE_MEDIUM)},
    {SHEET("large", SIZE_LARGE)},

    {DEED("label", label, FIELD_TEXT), "", MENUS},
    {DEED("text", text_template, FIELD_TEXT), "", FILLS(DeedRules), MENUS},
    {DEED("within", within, FIELD_CHOICE), "room", WORDS(scopes), MENUS},
    {DEED("count", count, FIELD_CHOICES), "none", WORDS(measures), MENUS},
    {DEED("at_least", at_least, FIELD_INT), "1", RANGE(1, 60000, "number"), MENUS},
    {DEED("limit", limit, FIELD_CHOICES), "none", WORDS(measures), MENUS},
    {DEED("at_most", at_most, FIELD_INT), "0", RANGE(0, 1000000, "number"), MENUS},
    {DEED("after", after, FIELD_CHOICES), "none", WORDS(measures), MENUS},
    {DEED("rooms", rooms, FIELD_INT), "1", RANGE(1, MAX_WAVES, "rooms"), MENUS},
    {DEED("kind", kind, FIELD_TEXT), "", MENUS},
    {DEED("enemy", enemies, FIELD_NAMES), "none", OF(ACTOR), MENUS},
    {DEED("weapon", weapons, FIELD_NAMES), "none", OF(WEAPON), MENUS},
    {DEED("difficulty", difficulty, FIELD_CHOICE), "easy", WORDS(usual_difficulties), MENUS},

    {LINE("on", on, FIELD_CHOICE), "meeting", WORDS(occasions), MENUS},
    {LINE("speaker", speaker, FIELD_NAME), "none", OF(ACTOR), MENUS},
    {LINE("last_meeting", last_meeting, FIELD_CHOICE), "any", WORDS(last_meetings), MENUS},
    {LINE("after", after, FIELD_NAME), "none", OF(LINE), MENUS},
    {LINE("title", title, FIELD_TEXT), "", MENUS},
    {LINE("text", text, FIELD_TEXT), "", MENUS},
};

const size_t rule_key_count = COUNT_OF(rule_keys);

#define LIST(items, count, Item, limit)                                                            \
    .offset = offsetof(Rules, items), .count_offset = offsetof(Rules, count),                      \
    .size = sizeof(Item), .most = (limit)
#define EDITS(Item) .edits_offset = offsetof(Item, edits)

const SectionLayout section_layouts[SECTION_COUNT] = {
    [SECTION_GAME] = {.offset = offsetof(Rules, game), .size = sizeof(GameRules), .most = 1},
    [SECTION_DIFFICULTY] = {LIST(difficulties, difficulty_count, DifficultyRules,
                                 MAX_DIFFICULTIES)},
    [SECTION_ANIMATION] = {LIST(animations, animation_count, AnimationRules, MAX_ANIMATIONS),
                           .has_none = true},
    [SECTION_ACTOR] = {LIST(actors, actor_count, ActorRules, MAX_ACTORS), .has_none = true},
    [SECTION_GROUP] = {LIST(groups, group_count, GroupRules, MAX_GROUPS)},
    [SECTION_SQUAD] = {LIST(squads, squad_count, SquadRules, MAX_SQUADS)},
    [SECTION_WAVE] = {LIST(waves, wave_count, WaveRules, MAX_WAVES)},
    [SECTION_ROOM] = {LIST(rooms, room_count, WaveRules, MAX_ROOMS), .has_none = true},
    [SECTION_UPGRADE] = {LIST(upgrades, upgrade_count, UpgradeRules, MAX_UPGRADES),
                         EDITS(UpgradeRules)},
    [SECTION_WEAPON] = {LIST(weapons, weapon_count, WeaponRules, MAX_WEAPONS), EDITS(WeaponRules)},
    [SECTION_STATUS] = {LIST(statuses, status_count, StatusRules, MAX_STATUSES),
                        EDITS(StatusRules)},
    [SECTION_TRIGGER] = {LIST(triggers, trigger_count, TriggerRules, MAX_TRIGGERS)},
    [SECTION_STAGE] = {LIST(stages, stage_count, StageRules, MAX_STAGES)},
    [SECTION_DOOR] = {LIST(doors, door_count, DoorRules, MAX_DOORS), .has_none = true},
    [SECTION_DRAWING] = {LIST(drawings, drawing_count, DrawingRules, MAX_DRAWINGS),
                         .outside_digests = true},
    [SECTION_DEED] = {LIST(deeds, deed_count, DeedRules, MAX_DEEDS), .outside_digests = true},
    [SECTION_LINE] = {LIST(lines, line_count, LineRules, MAX_LINES), .has_none = true,
                      .outside_digests = true},
};

bool rule_key_is_own(const RuleKey *key, SectionKind section) {
    if (section == SECTION_ROOM)
        return key->section == SECTION_WAVE && key->refers != SECTION_ROOM;
    return key->section == section;
}

bool rule_key_fits(const RuleKey *key, SectionKind section) {
    if (key->section != SECTION_ACTOR || !section_layouts[section].edits_offset)
        return rule_key_is_own(key, section);
    return key->field.type != FIELD_PARENT && key->field.offset != offsetof(ActorRules, type) &&
           key->field.offset != offsetof(ActorRules, team) &&
           key->field.offset != offsetof(ActorRules, look.hint);
}

const RuleKey *rule_key_find(SectionKind section, const char *name) {
    if (strcmp(name, "color") == 0)
        name = "colour";
    else if (strcmp(name, "icon_color") == 0)
        name = "icon_colour";
    for (const RuleKey *key = rule_keys; key < rule_keys + rule_key_count; key++)
        if (*key->field.name == *name && strcmp(key->field.name, name) == 0 &&
            rule_key_fits(key, section))
            return key;
    return NULL;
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

const Edits *rules_section_edits(const Rules *rules, SectionKind kind, int index) {
    const size_t offset = section_layouts[kind].edits_offset;
    const char *section = rules_section_at(rules, kind, index);
    return offset ? (const void *)(section + offset) : NULL;
}

int rules_section_count(const Rules *rules, SectionKind kind) {
    const SectionLayout *layout = &section_layouts[kind];
    return layout->count_offset
               ? *(const int *)(const void *)((const char *)rules + layout->count_offset)
               : layout->most;
}
