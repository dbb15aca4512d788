// Each of the journey's upgrades, against the same scene without it.
#include "base/trig.h"
#include "game/scene.h"

// What the hero does, to a victim that stands just to its right.
typedef enum {
    WAIT,
    SWING,
    CUT,
    CUT_TWICE,
    CHAIN,
    KILL,
    CUT_AND_KILL,
    DASH,
    PARRY,
    PARRY_AND_CUT,
    HURT
} Deed;

// Who must lose more health for the upgrade. A bystander stands out of the blade's reach.
typedef enum { NOBODY, VICTIM, BY_VICTIM, BY_HERO, BEHIND, FAR_BEHIND, AHEAD, ASLANT } Sufferer;

static const Vec places[] = {[NOBODY] = {20, 20},    [VICTIM] = {20, 20},  [BY_VICTIM] = {226, 110},
                             [BY_HERO] = {170, 125}, [BEHIND] = {152, 90}, [FAR_BEHIND] = {122, 90},
                             [AHEAD] = {255, 90},    [ASLANT] = {246, 114}};

// An upgrade that sets something off. The sign is an actor or a status that only it brings.
typedef struct {
    const char *upgrade;
    Deed deed;
    Sufferer sufferer;
    const char *sign;
} Effect;

static const Effect effects[] = {
    {"serrated_edge", CUT, VICTIM, "bleeding"},
    {"razor_step", DASH, BY_HERO, "bleeding"},
    {"open_wounds", CUT_TWICE, VICTIM, "gushing"},
    {"red_mist", CUT_AND_KILL, BY_VICTIM, NULL},
    {"blood_debt", PARRY, VICTIM, "gushing"},
    {"kindled_blade", CUT, VICTIM, "fire patch"},
    {"wildfire", KILL, BY_VICTIM, "wide fire"},
    {"ember_trail", DASH, VICTIM, "fire patch"},
    {"funeral_pyre", KILL, BY_VICTIM, "fire blast"},
    {"flashpoint", PARRY, BY_HERO, "great blast"},
    {"backdraft", HURT, BY_HERO, "great blast"},
    {"dragon_breath", SWING, AHEAD, "fireball"},
    {"static", CUT, BY_VICTIM, "shocked"},
    {"tempest", WAIT, BY_HERO, "shocked"},
    {"conductor", KILL, BY_VICTIM, "shocked"},
    {"thunderclap", PARRY, BY_HERO, "shocked"},
    {"charged_blade", PARRY_AND_CUT, VICTIM, "shocked"},
    {"cutting_dash", DASH, VICTIM, NULL},
    {"blade_wave", SWING, AHEAD, "blade_wave"},
    {"gale", SWING, ASLANT, NULL},
    {"fan_of_blades", DASH, FAR_BEHIND, "thrown blade"},
    {"crosswind", KILL, AHEAD, "thrown blade"},
    {"boiling_blood", CUT, BY_VICTIM, "fire blast"},
    {"red_lightning", KILL, BY_VICTIM, "gushing"},
    {"firestorm", DASH, FAR_BEHIND, "fireball"},
    {"eye_of_the_storm", DASH, BY_HERO, "staggered"},
    {"whirlwind", CHAIN, BEHIND, NULL},
    {"impale", CUT, NOBODY, "staggered"},
    {"sweeping_pole", CHAIN, BEHIND, NULL},
    {"earthshaker", CHAIN, FAR_BEHIND, "tremor"},
    {"glass_blade", CUT, VICTIM, NULL},
    {"folded_steel", CUT, VICTIM, NULL},
    {"guardian_spirit", WAIT, FAR_BEHIND, "thrown blade"},
};

static void journey_scene(void) {
    scene("[game]\nbase = journey\ndrop = waves\nwidth = 2000\n"
          "[wave 1]\nspawn = post\ndelay = 30000\n[wave 2]\nlike = 1\n[wave 3]\nlike = 1\n"
          "[actor shielded]\nlike = post\nshield = 360\n");
}

// The hero has the weapon and the other upgrades that this one needs. With an even seed it has
// this one from the start. With an odd one it took it two rooms ago, and was resumed in each since.
static void equip(const char *name, bool has_it, uint32_t seed) {
    const int id = section_named("upgrade", name);
    const UpgradeRules *upgrade = &world->rules->upgrades[id];
    Setup setup = {.seed = seed, .weapons = {upgrade->weapons.items[0]}};
    for (int i = 0; i < upgrade->needs.count; i++)
        setup.upgrades.times[upgrade->needs.items[i]] = 1;
    setup.upgrades.times[id] = has_it && seed % 2 == 0;
    scene_again(setup);
    for (int room = 1; room < 3 && seed % 2 == 1; room++) {
        if (has_it && room == 1)
            world->wave.prizes[0] = id;
        world->wave.phase = PHASE_OVER;
        step(1, 0);
        Error error;
        const WaveStart checkpoint = game.wave_start;
        REQUIRE(checkpoint.wave == room + 1 && game_restore(&game, &checkpoint, &error));
    }
}

static void act(Deed deed, Entity victim) {
    const bool parries = deed == PARRY || deed == PARRY_AND_CUT;
    if (deed == SWING)
        move_to(victim, vec(20, 180));
    if (parries || deed == HURT) {
        step(1, parries ? BUTTON_GUARD : 0);
        start_playing(victim, "quick_poke");
        step(1, 0);
    }
    if (deed == CUT_TWICE || deed == CUT_AND_KILL)
        press(BUTTON_ATTACK);
    if (deed == KILL || deed == CUT_AND_KILL)
        set_health(victim, 1);
    if (deed == DASH)
        press(BUTTON_DASH);
    else if (deed == CHAIN)
        while (tally.events[GAME_EVENT_SWING] < 3)
            step(1, BUTTON_ATTACK);
    else if (deed != WAIT && deed != PARRY && deed != HURT)
        press(BUTTON_ATTACK);
}

typedef struct {
    int harm;
    bool has_sign;
} Result;

static Result play_effect(const Effect *effect, bool has_it, uint32_t seed) {
    equip(effect->upgrade, has_it, seed);
    const Entity victim = stage_put("fencer", 205, 90);
    const Entity bystander =
        stage_put("post", places[effect->sufferer].x, places[effect->sufferer].y);
    act(effect->deed, victim);
    step(effect->deed == WAIT ? 300 : 120, 0);
    return (Result){health_lost(effect->sufferer == VICTIM ? victim : bystander),
                    effect->sign && has_appeared(effect->sign)};
}

// One whose text begins with "Some" must work for some seeds, and any other for all.
TEST(each_upgrade_that_sets_something_off_does_so_as_its_text_says) {
    journey_scene();
    for (const Effect *effect = effects; effect < effects + COUNT_OF(effects); effect++) {
        const char *text = world->rules->upgrades[section_named("upgrade", effect->upgrade)].text;
        const bool by_chance = strncmp(text, "Some ", 5) == 0;
        const uint32_t seeds = by_chance ? 40 : 4;
        uint32_t worked = 0;
        for (uint32_t seed = 0; seed < seeds; seed++) {
            const Result with = play_effect(effect, true, seed),
                         without = play_effect(effect, false, seed);
            worked += (effect->sufferer == NOBODY || with.harm > without.harm) &&
                      (!effect->sign || (with.has_sign && !without.has_sign));
        }
        ck_assert_msg(by_chance ? worked > 0 && worked < seeds : worked == seeds,
                      "%s (%s) worked %u times of %u", effect->upgrade, text, worked, seeds);
    }
}

static int walk(void) {
    const float from = position_of(hero).x;
    step(60, BUTTON_RIGHT);
    return float_round(position_of(hero).x - from);
}

static int cut(const char *actor, float facing) {
    const Entity post = stage_put(actor, position_of(hero).x + 25, position_of(hero).y);
    turn_to(post, facing);
    press(BUTTON_ATTACK);
    const int harm = health_lost(post);
    world_destroy(world, post);
    step(40, 0);
    return harm;
}

static void kill_one(void) {
    set_health(stage_put("post", position_of(hero).x + 25, position_of(hero).y), 1);
    press(BUTTON_ATTACK);
    step(15, 0);
}

static int walk_after_kill(void) {
    kill_one();
    return walk();
}

static int cut_after_kill(void) {
    kill_one();
    return cut("post", PI);
}

static int walk_long_after_kill(void) {
    kill_one();
    step(10 * TICKS_PER_SECOND, 0);
    return walk();
}

static int health_after_kills(void) {
    set_health(hero, 1);
    while (tally.events[GAME_EVENT_KILL] < int_max(keys_of(hero)->health.heal_every, 1))
        kill_one();
    return health_of(hero);
}

static int health_after_parries(void) {
    set_health(hero, 1);
    for (int parry = 0; parry < 60; parry++) {
        step(1, BUTTON_GUARD);
        world_destroy(world, poke_hero("quick_poke"));
        press(0);
    }
    return health_of(hero);
}

static int parry_window(void) {
    for (int early = 0;; early++) {
        step(1, BUTTON_GUARD);
        step(early, 0);
        world_destroy(world, poke_hero("quick_poke"));
        if (tally.events[GAME_EVENT_PARRY] == early)
            return early;
        press(0);
    }
}

static int dashes_in(int ticks) {
    step(ticks, BUTTON_DASH);
    return tally.events[GAME_EVENT_DASH];
}

static int dashes_in_a_row(void) {
    return dashes_in(30);
}

static int dashes_in_ten_seconds(void) {
    return dashes_in(10 * TICKS_PER_SECOND);
}

static int cut_after_dash(void) {
    press(BUTTON_DASH);
    return cut("post", PI);
}

static int second_cut_after_dash(void) {
    cut_after_dash();
    return cut("post", PI);
}

static int cut_from_behind(void) {
    return cut("post", 0);
}

static int cut_from_the_front(void) {
    return cut("post", PI);
}

static int cut_on_a_shield(void) {
    return cut("shielded", PI);
}

static int reach(void) {
    for (int x = 20; x < 80; x++)
        stage_put("post", 180 + (float)x, 90);
    press(BUTTON_ATTACK);
    return tally.events[GAME_EVENT_HIT];
}

static int swings_in_ten_seconds(void) {
    step(10 * TICKS_PER_SECOND, BUTTON_ATTACK);
    return tally.events[GAME_EVENT_SWING];
}

static int harm_of_a_poke(void) {
    poke_hero("quick_poke");
    return health_lost(hero);
}

static int health(void) {
    return health_of(hero);
}

static int mercy(void) {
    int ticks = 0;
    for (; tally.events[GAME_EVENT_HIT] < 2; ticks++)
        world_destroy(world, poke_hero("quick_poke"));
    return ticks;
}

// An upgrade that changes something that can be measured.
typedef struct {
    const char *upgrade;
    int (*measure)(void);
    enum { LESS = -1, SAME, MORE } change;
} Measure;

static const Measure measures[] = {
    {"bloodlust", walk_after_kill, MORE},
    {"bloodlust", cut_after_kill, MORE},
    {"bloodlust", walk_long_after_kill, SAME},
    {"leech", health_after_kills, MORE},
    {"steady_hand", parry_window, MORE},
    {"still_water", health_after_parries, MORE},
    {"light_feet", walk, MORE},
    {"light_feet", dashes_in_ten_seconds, MORE},
    {"second_wind", dashes_in_a_row, MORE},
    {"tailwind", cut_after_dash, MORE},
    {"tailwind", second_cut_after_dash, SAME},
    {"whirlwind", swings_in_ten_seconds, MORE},
    {"long_blade", reach, MORE},
    {"assassin", cut_from_behind, MORE},
    {"assassin", cut_from_the_front, SAME},
    {"flurry", swings_in_ten_seconds, MORE},
    {"iron_skin", harm_of_a_poke, LESS},
    {"glass_blade", health, LESS},
    {"heavy_plate", health, MORE},
    {"heavy_plate", walk, LESS},
    {"reckless", dashes_in_ten_seconds, MORE},
    {"reckless", mercy, LESS},
    {"heart_of_oak", health, MORE},
    {"shield_breaker", cut_on_a_shield, MORE},
    {"shield_breaker", reach, MORE},
};

TEST(each_upgrade_that_changes_the_hero_does_so_as_its_text_says) {
    journey_scene();
    for (const Measure *row = measures; row < measures + COUNT_OF(measures); row++) {
        for (uint32_t seed = 0; seed < 2; seed++) {
            equip(row->upgrade, false, seed);
            const int without = row->measure();
            equip(row->upgrade, true, seed);
            const int with = row->measure();
            ck_assert_msg((with > without) - (with < without) == (int)row->change,
                          "row %td, %s: %d with it and %d without", row - measures, row->upgrade,
                          with, without);
        }
    }
}

TEST(every_upgrade_has_a_row_above) {
    journey_scene();
    ck_assert_int_ge(world->rules->upgrade_count, 36);
    for (int id = 0; id < world->rules->upgrade_count; id++) {
        const char *name = world->rules->upgrades[id].name;
        bool found = false;
        for (size_t i = 0; i < COUNT_OF(effects); i++)
            found |= strcmp(effects[i].upgrade, name) == 0;
        for (size_t i = 0; i < COUNT_OF(measures); i++)
            found |= strcmp(measures[i].upgrade, name) == 0;
        ck_assert_msg(found, "%s has no test", name);
    }
}
