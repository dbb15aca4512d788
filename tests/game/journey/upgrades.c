// Each of the journey's upgrades, against the same scene without it, or with what it improves.
#include <stdio.h>

#include "base/text.h"
#include "base/trig.h"
#include "support/scene.h"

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
    PARRY_AND_CUT_LATE,
    BREAK,
    HURT
} Deed;

// Who must lose more health for the upgrade. A bystander stands out of the blade's reach.
typedef enum { VICTIM, BY_VICTIM, BY_HERO, BEHIND, FAR_BEHIND, AHEAD, ASLANT, RING } Sufferer;

static const Vec places[] = {[RING] = {20, 20},      [VICTIM] = {20, 20},  [BY_VICTIM] = {226, 110},
                             [BY_HERO] = {170, 125}, [BEHIND] = {152, 90}, [FAR_BEHIND] = {122, 90},
                             [AHEAD] = {255, 90},    [ASLANT] = {246, 114}};

// An upgrade that sets something off. The sign is an actor or a status that only it brings. The
// row serves for its improvement too, unless that has a row of its own.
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
    {"blood_debt", PARRY, VICTIM, "bleeding"},
    {"kindled_blade", CUT, VICTIM, "fire patch"},
    {"wildfire", KILL, BY_VICTIM, "wide fire"},
    {"ember_trail", DASH, VICTIM, "fire patch"},
    {"funeral_pyre", KILL, BY_VICTIM, "fire blast"},
    {"flashpoint", PARRY, BY_HERO, "great blast"},
    {"backdraft", HURT, BY_HERO, "great blast"},
    {"dragon_breath", SWING, AHEAD, "fireball"},
    {"searing_steel", BREAK, BY_VICTIM, "great blast"},
    {"static", CUT, BY_VICTIM, "shocked"},
    {"tempest", WAIT, BY_HERO, "shocked"},
    {"conductor", KILL, BY_VICTIM, "shocked"},
    {"thunderclap", PARRY, BY_HERO, "shocked"},
    {"charged_blade", PARRY_AND_CUT, VICTIM, "shocked"},
    {"charged_blade_2", PARRY_AND_CUT_LATE, VICTIM, "shocked"},
    {"cutting_dash", DASH, VICTIM, NULL},
    {"blade_wave", SWING, AHEAD, "blade_wave"},
    {"gale", SWING, ASLANT, NULL},
    {"fan_of_blades", DASH, RING, "thrown blade"},
    {"crosswind", KILL, RING, "thrown blade"},
    {"boiling_blood", CUT, BY_VICTIM, "fire blast"},
    {"red_lightning", KILL, BY_VICTIM, "bleeding"},
    {"firestorm", DASH, RING, "fireball"},
    {"eye_of_the_storm", DASH, BY_HERO, "shocked"},
    {"whirlwind", CHAIN, BEHIND, NULL},
    {"impale", CUT, VICTIM, "bleeding"},
    {"sweeping_pole", CHAIN, BEHIND, NULL},
    {"earthshaker", CHAIN, FAR_BEHIND, "tremor"},
    {"thunder_vow", CUT, BY_VICTIM, "thunderstruck"},
    {"folded_steel", CUT, VICTIM, NULL},
    {"guardian_spirit", WAIT, RING, "thrown blade"},
};

static void journey_scene(void) {
    scene("[game]\nbase = journey\ndrop = waves\nwidth = 2000\n"
          "[wave 1]\nspawn = post\ndelay = 30000\n[wave 2]\nlike = 1\n[wave 3]\nlike = 1\n"
          "[actor shielded]\nlike = post\nshield = 360\n"
          "[actor poised]\nlike = fencer\nposture = 100\nbroken = broken\n"
          "[actor brittle]\nlike = poised\nposture = 1\n");
}

// Unless NULL, the hero carries this in place of the weapon that an upgrade is for.
static const char *school;

// The hero has the weapon and the other upgrades that this one needs. With an even seed it has
// this one from the start. With an odd one it took it two rooms ago, and was resumed in each since.
static void equip(const char *name, bool has_it, uint32_t seed) {
    const int id = section_named("upgrade", name);
    const UpgradeRules *upgrade = &world->rules->upgrades[id];
    Setup setup = {
        .seed = seed,
        .weapons = {school ? section_named("weapon", school) : upgrade->weapons.items[0]}};
    for (int i = 0; i < upgrade->needs.count; i++)
        setup.upgrades.times[upgrade->needs.items[i]] = 1;
    for (int i = 0; i < upgrade->improves.count; i++)
        setup.upgrades.times[upgrade->improves.items[i]] = 1;
    if (has_it && seed % 2 == 0)
        loadout_take(&setup.upgrades, id, world->rules);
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

// No lunge carries the hero away from those who stand round it.
static void swing_on_the_spot(int swings) {
    const Vec spot = position_of(hero);
    while (tally.events[GAME_EVENT_SWING] < swings) {
        move_to(hero, spot);
        step(1, BUTTON_ATTACK);
    }
}

static void act(Deed deed, Entity victim) {
    const bool parries = deed >= PARRY && deed <= BREAK;
    if (deed == SWING)
        move_to(victim, vec(20, 180));
    if (parries || deed == HURT) {
        step(1, parries ? BUTTON_GUARD : 0);
        start_playing(victim, "quick_poke");
        step(1, 0);
    }
    if (deed == PARRY_AND_CUT_LATE)
        step(3 * TICKS_PER_SECOND, 0);
    if (deed == CUT_TWICE || deed == CUT_AND_KILL)
        press(BUTTON_ATTACK);
    if (deed == KILL || deed == CUT_AND_KILL)
        set_health(victim, 1);
    if (deed == DASH)
        press(BUTTON_DASH);
    else if (deed == CHAIN)
        swing_on_the_spot(keys_of(hero)->attack.phases[0].count + 1);
    else if (deed != WAIT && deed != PARRY && deed != BREAK && deed != HURT)
        press(BUTTON_ATTACK);
}

typedef struct {
    int harm;
    bool has_sign;
} Result;

static Result play_effect(const Effect *effect, const char *name, bool has_it, uint32_t seed) {
    enum { IN_A_RING = 18 };
    equip(name, has_it, seed);
    const Entity victim = stage_put(effect->deed == BREAK ? "brittle" : "fencer", 205, 90);
    Entity sufferers[IN_A_RING] = {victim};
    const int count = effect->sufferer == RING ? IN_A_RING : 1;
    for (int i = 0; i < count && effect->sufferer != VICTIM; i++) {
        const Vec place = count == 1 ? places[effect->sufferer]
                                     : vec_add(position_of(hero),
                                               vec_from_angle(2 * PI * (float)i / IN_A_RING, 75));
        sufferers[i] = stage_put("post", place.x, place.y);
    }
    act(effect->deed, victim);
    step(effect->deed == WAIT ? 400 : 120, 0);
    Result result = {0, effect->sign && has_appeared(effect->sign)};
    for (int i = 0; i < count; i++)
        result.harm += health_lost(sufferers[i]);
    return result;
}

// The name of what the smith makes of it, or NULL.
static const char *improvement_of(const char *name) {
    const int original = section_named("upgrade", name);
    for (int id = 0; id < world->rules->upgrade_count; id++)
        if (index_list_has(&world->rules->upgrades[id].improves, original))
            return world->rules->upgrades[id].name;
    return NULL;
}

static bool has_effect_row(const char *name) {
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(effects); i++)
        found |= strcmp(effects[i].upgrade, name) == 0;
    return found;
}

static bool is_by_chance(const char *name) {
    return strstr(world->rules->upgrades[section_named("upgrade", name)].text, "% of ");
}

// One whose text gives a chance must work for some seeds, and any other for all.
static void expect_effect(const Effect *effect, const char *name) {
    const bool by_chance = is_by_chance(name), has_sign = effect->sign && name == effect->upgrade;
    const uint32_t seeds = !by_chance ? 2 : name == effect->upgrade ? 24 : 64;
    uint32_t worked = 0;
    int gain = 0;
    for (uint32_t seed = 0; seed < seeds; seed++) {
        const Result with = play_effect(effect, name, true, seed),
                     without = play_effect(effect, name, false, seed);
        worked += with.harm > without.harm && (!has_sign || (with.has_sign && !without.has_sign));
        gain += with.harm - without.harm;
    }
    ck_assert_msg(gain > 0 && (by_chance ? worked > 0 && worked < seeds : worked == seeds),
                  "%s worked %u times of %u, for %d harm", name, worked, seeds, gain);
}

TEST(the_damage_in_a_text_is_what_an_enemy_loses) {
    static const Effect plain[] = {{"razor_step", DASH, BY_HERO, NULL},
                                   {"thunderclap", PARRY, BY_HERO, NULL},
                                   {"flashpoint", PARRY, BY_HERO, NULL},
                                   {"cutting_dash", DASH, VICTIM, NULL},
                                   {"earthshaker", CHAIN, FAR_BEHIND, NULL}};
    journey_scene();
    for (const Effect *effect = plain; effect < plain + COUNT_OF(plain); effect++) {
        for (const char *name = effect->upgrade; name; name = improvement_of(name)) {
            char words[32];
            snprintf(words, sizeof words, " %d damage", play_effect(effect, name, true, 0).harm);
            ASSERT_CONTAINS(world->rules->upgrades[section_named("upgrade", name)].text, words);
        }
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

static int walk_soon_after_kill(void) {
    kill_one();
    step(3 * TICKS_PER_SECOND, 0);
    return walk();
}

static int health_after_kills(void) {
    set_health(hero, 1);
    while (tally.events[GAME_EVENT_KILL] < 30)
        kill_one();
    return health_of(hero);
}

static int health_after_parries(void) {
    set_health(hero, 1);
    for (int parry = 0; parry < 30; parry++) {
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
        step(world->rules->game.blow_gap, 0);
    }
}

static int dashes_in(int ticks) {
    step(ticks, BUTTON_DASH);
    return tally.events[GAME_EVENT_DASH];
}

static int dashes_in_a_row(void) {
    return dashes_in(TICKS_PER_SECOND);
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
    for (int x = 20; x < 100; x++)
        stage_put("post", 180 + (float)x, 90);
    int cuts = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++) {
        step(1, tick == 0 ? BUTTON_ATTACK : 0);
        for (size_t i = 0; i < world->hits.count; i++)
            cuts += world->hits.items[i].harm == HARM_CUT;
    }
    return cuts;
}

static int swings_in_ten_seconds(void) {
    step(10 * TICKS_PER_SECOND, BUTTON_ATTACK);
    return tally.events[GAME_EVENT_SWING];
}

static int harm_of_a_poke(void) {
    poke_hero("quick_poke");
    return health_lost(hero);
}

static int parries_to_break(void) {
    const Entity enemy = stage_put("poised", 205, 90);
    while (tally.events[GAME_EVENT_BREAK] == 0 && tally.events[GAME_EVENT_PARRY] < 50) {
        act(PARRY, enemy);
        press(0);
    }
    return tally.events[GAME_EVENT_PARRY];
}

// The wait is for a school whose heavy cut needs one.
static int posture_from_chains(void) {
    const Entity enemy = stage_put("poised", 205, 90);
    step(TICKS_PER_SECOND, 0);
    swing_on_the_spot(8);
    return float_round(postures_at(&world->postures, enemy)->now);
}

static int health_after_deathblow(void) {
    set_health(hero, 1);
    act(PARRY_AND_CUT, stage_put("brittle", 205, 90));
    return health_of(hero);
}

static int harm_in_ten_seconds(void) {
    const Entity post = stage_put("post", 205, 90);
    swings_in_ten_seconds();
    return health_lost(post);
}

static int health(void) {
    return health_of(hero);
}

// An upgrade that changes something that can be measured. Its improvement changes it further,
// unless that has a row of its own.
typedef struct {
    const char *upgrade;
    int (*measure)(void);
    enum { LESS = -1, SAME, MORE } change;
} Gauge;

static const Gauge measures[] = {
    {"bloodlust", walk_after_kill, MORE},
    {"bloodlust", cut_after_kill, MORE},
    {"bloodlust", walk_long_after_kill, SAME},
    {"bloodlust_2", walk_soon_after_kill, MORE},
    {"blood_debt", parries_to_break, LESS},
    {"last_rites", health_after_deathblow, MORE},
    {"searing_steel", parries_to_break, LESS},
    {"thunderclap", parries_to_break, LESS},
    {"bending_reed", parries_to_break, LESS},
    {"bending_reed", posture_from_chains, MORE},
    {"leech", health_after_kills, MORE},
    {"steady_hand", parry_window, MORE},
    {"still_water", health_after_parries, MORE},
    {"light_feet", walk, MORE},
    {"light_feet", dashes_in_ten_seconds, MORE},
    {"second_wind", dashes_in_a_row, MORE},
    {"tailwind", cut_after_dash, MORE},
    {"tailwind", second_cut_after_dash, SAME},
    {"whirlwind", swings_in_ten_seconds, MORE},
    {"whirlwind", harm_in_ten_seconds, MORE},
    {"whirlwind_2", harm_in_ten_seconds, MORE},
    {"impale", cut_on_a_shield, MORE},
    {"impale_2", harm_in_ten_seconds, MORE},
    {"long_blade", reach, MORE},
    {"assassin", cut_from_behind, MORE},
    {"assassin", cut_from_the_front, SAME},
    {"flurry", swings_in_ten_seconds, MORE},
    {"flurry_2", harm_in_ten_seconds, MORE},
    {"iron_skin", harm_of_a_poke, LESS},
    {"iron_skin_2", health, MORE},
    {"glass_blade", cut_from_the_front, MORE},
    {"glass_blade", health, LESS},
    {"glass_blade_2", health, MORE},
    {"heavy_plate", health, MORE},
    {"heavy_plate", walk, LESS},
    {"heavy_plate_2", health, MORE},
    {"reckless", dashes_in_ten_seconds, MORE},
    {"reckless", parries_to_break, MORE},
    {"reckless_2", dashes_in_ten_seconds, MORE},
    {"blood_pact", health_after_kills, MORE},
    {"blood_pact", health, LESS},
    {"blood_pact_2", health_after_kills, MORE},
    {"rooted_stance", parries_to_break, LESS},
    {"rooted_stance", dashes_in_ten_seconds, LESS},
    {"rooted_stance_2", dashes_in_ten_seconds, MORE},
    {"thunder_vow", reach, LESS},
    {"thunder_vow_2", harm_in_ten_seconds, MORE},
    {"heart_of_oak", health, MORE},
    {"shield_breaker", cut_on_a_shield, MORE},
    {"shield_breaker", reach, MORE},
    {"shield_breaker_2", reach, MORE},
};

static bool has_measure_row(const char *name) {
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(measures); i++)
        found |= strcmp(measures[i].upgrade, name) == 0;
    return found;
}

static void expect_measure(const Gauge *row, const char *name) {
    int with = 0, without = 0;
    for (uint32_t seed = 0; seed < 2; seed++) {
        equip(name, false, seed);
        without = row->measure() + (is_by_chance(name) ? without : 0);
        equip(name, true, seed);
        with = row->measure() + (is_by_chance(name) ? with : 0);
        ck_assert_msg((with > without) - (with < without) == (int)row->change ||
                          (is_by_chance(name) && seed == 0),
                      "row %td, %s%s%s: %d with it and %d without", row - measures, name,
                      school ? " for " : "", school ? school : "", with, without);
    }
}

TEST(each_upgrade_that_sets_something_off_does_so_as_its_text_says) {
    journey_scene();
    for (const Effect *effect = effects; effect < effects + COUNT_OF(effects); effect++) {
        const char *better = improvement_of(effect->upgrade);
        expect_effect(effect, effect->upgrade);
        if (better && !has_effect_row(better) && !has_measure_row(better))
            expect_effect(effect, better);
    }
}

TEST(each_upgrade_that_changes_the_hero_does_so_as_its_text_says) {
    journey_scene();
    for (const Gauge *row = measures; row < measures + COUNT_OF(measures); row++) {
        const char *better = improvement_of(row->upgrade);
        expect_measure(row, row->upgrade);
        if (better && !has_measure_row(better))
            expect_measure(row, better);
    }
}

static bool suits_school(const char *name) {
    return weapon_list_admits(&world->rules->upgrades[section_named("upgrade", name)].weapons,
                              section_named("weapon", school), world->rules);
}

// Iai has no long pause to shorten, and no shield stops the maul as it is. Thirty kills are too few
// to tell two chances apart with every school.
static bool is_moot(const Gauge *row) {
    return (strcmp(school, "iai") == 0 && row->measure == swings_in_ten_seconds) ||
           (strcmp(school, "maul") == 0 && row->measure == cut_on_a_shield) ||
           strcmp(row->upgrade, "blood_pact_2") == 0;
}

// The tests above have tried its chance, so here one seed for which it works is enough.
static void expect_effect_once(const Effect *effect) {
    bool worked = false;
    for (uint32_t seed = 0; seed < 64 && !worked; seed += 2) {
        const Result with = play_effect(effect, effect->upgrade, true, seed);
        worked = (!effect->sign || with.has_sign) &&
                 with.harm > play_effect(effect, effect->upgrade, false, seed).harm;
    }
    ck_assert_msg(worked, "%s does nothing for %s", effect->upgrade, school);
}

TEST(each_upgrade_that_a_school_is_offered_does_the_same_for_it) {
    journey_scene();
    for (int weapon = 0; weapon < world->rules->weapon_count; weapon++) {
        if (rules_parent_weapon(world->rules, weapon) == weapon)
            continue;
        school = world->rules->weapons[weapon].name;
        for (const Effect *effect = effects; effect < effects + COUNT_OF(effects); effect++)
            if (suits_school(effect->upgrade))
                expect_effect_once(effect);
        for (const Gauge *row = measures; row < measures + COUNT_OF(measures); row++)
            if (suits_school(row->upgrade) && !is_moot(row))
                expect_measure(row, row->upgrade);
    }
    school = NULL;
}

TEST(every_upgrade_has_a_row_above_and_an_improvement) {
    journey_scene();
    ck_assert_int_ge(world->rules->upgrade_count, 36);
    for (int id = 0; id < world->rules->upgrade_count; id++) {
        const char *name = world->rules->upgrades[id].name;
        if (world->rules->upgrades[id].improves.count == 0)
            ck_assert_msg((has_effect_row(name) || has_measure_row(name)) && improvement_of(name),
                          "%s lacks one", name);
    }
}

TEST(every_text_takes_its_numbers_from_keys_and_an_improvement_shows_a_change) {
    static const char *const vague[] = {"some",   "few",  "often",   "much", "many", "twice",
                                        "double", "half", "quarter", "one",  "two",  "three",
                                        "third",  "fast", "moment",  NULL};
    journey_scene();
    for (int id = 0; id < world->rules->upgrade_count; id++) {
        const UpgradeRules *upgrade = &world->rules->upgrades[id];
        char copy[TEMPLATE_SIZE];
        ck_assert_msg(strpbrk(upgrade->text, "0123456789") && !strchr(upgrade->text, '{') &&
                          !strpbrk(upgrade->text_template, "0123456789"),
                      "%s: %s", upgrade->name, upgrade->text);
        snprintf(copy, sizeof copy, "%s", upgrade->text);
        for (const char *word = strtok(copy, " ,.:"); word; word = strtok(NULL, " ,.:"))
            ck_assert_msg(text_index(vague, word) < 0, "%s says \"%s\"", upgrade->name, word);
        for (int i = 0; i < upgrade->improves.count; i++)
            ck_assert_str_ne(upgrade->text,
                             world->rules->upgrades[upgrade->improves.items[i]].text);
    }
}

static bool sets_differently(const UpgradeRules *one, const UpgradeRules *other) {
    bool differs = false;
    for (int i = 0; i < one->edits.count; i++) {
        const Edit *own = &one->edits.items[i], *later = edits_find(&other->edits, own->offset);
        differs |= later && later->kind == EDIT_SET &&
                   (own->kind != EDIT_SET || memcmp(&own->value, &later->value, own->size) != 0);
    }
    return differs;
}

// The text of the earlier would then be untrue.
TEST(no_upgrade_undoes_another_that_the_same_hero_can_hold) {
    journey_scene();
    const UpgradeRules *all = world->rules->upgrades;
    for (int id = 0; id < world->rules->upgrade_count; id++)
        for (int later = id + 1; later < world->rules->upgrade_count; later++)
            ck_assert_msg(!sets_differently(&all[id], &all[later]) ||
                              index_list_has(&all[later].improves, id) ||
                              (all[id].weapons.count > 0 && all[later].weapons.count > 0 &&
                               all[id].weapons.items[0] != all[later].weapons.items[0]),
                          "%s undoes %s", all[later].name, all[id].name);
}

TEST(no_upgrade_breaks_off_what_an_enemy_is_doing) {
    journey_scene();
    const Rules *rules = world->rules;
    for (int id = 0; id < rules->upgrade_count; id++) {
        ActorRules bare = {0};
        actor_edit(&bare, &rules->upgrades[id].edits);
        for (int i = 0; i < bare.derived.triggers.count; i++) {
            const IndexList *given = &rules->triggers[bare.derived.triggers.items[i]].statuses;
            for (int nth = 0; nth < given->count; nth++)
                ck_assert_msg(rules->statuses[given->items[nth]].plays == NONE, "%s",
                              rules->upgrades[id].name);
        }
    }
}

TEST(all_the_prices_of_the_shrine_leave_the_weakest_hero_some_health) {
    scene("[game]\nbase = journey\n[actor hero]\nhealth = 1\n");
    Setup setup = {.seed = 1};
    for (int id = 0; id < world->rules->upgrade_count; id++) {
        const UpgradeRules *upgrade = &world->rules->upgrades[id];
        const Edit *health = edits_find(&upgrade->edits, offsetof(ActorRules, health.most));
        if (!index_list_has(&upgrade->families, section_named("door", "shrine")))
            continue;
        ASSERT_CONTAINS(upgrade->text, "Price: ");
        setup.upgrades.times[id] =
            health && (health->kind != EDIT_ADD || health->value.operand < 0);
    }
    scene_again(setup);
    ck_assert_int_eq(health_of(hero), 1);
}
