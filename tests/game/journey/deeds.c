// Each of the journey's deeds is done, and just missed, by a hero who acts among extras.
#include <stdio.h>
#include <stdlib.h>

#include "support/scene.h"

// Nobody comes of their own accord, and the ground ends in a drop on the right.
static const char rules_text[] =
    "[game]\nbase = journey\ndrop = waves, rooms\nlast_wave = %d\n[actor hero]\nhealth = 999\n"
    "[stage ledge]\nrow_1 = \".........@.....~~~~\"\n"
    "[wave 1]\nkind = %s\nstages = ledge\nspawn = post\ndelay = 30000\nprizes = no\n"
    "[wave 2]\nlike = 1\n[wave 3]\nlike = 1\n[wave 4]\nlike = 1\n[wave 5]\nlike = 1\n"
    "[wave 6]\nlike = 1\n[wave 7]\nlike = 1\n[wave 8]\nlike = 1\n"
    "[actor post]\nmove = stand\nturn = 0\nradius = 9\nhealth = 1000\n"
    "[actor straw]\nlike = post\nhealth = 1\n[actor light]\nlike = post\nweight = 0.1\n"
    "[actor fencer]\nlike = post\nreach = 3.3\nblade_width = 5\nattack = poke\n"
    "[actor unsteady]\nlike = fencer\nposture = 10\nbroken = broken\n"
    "[animation poke]\nframes = 3\nrange = 0\ncut = 1\n";

// The acts ----------------------------------------------------------------------------------------

static Entity put_ahead(const char *actor, float distance) {
    return stage_put(actor, position_of(hero).x + distance, position_of(hero).y);
}

static void poke_by(const char *actor) {
    start_playing(put_ahead(actor, 25), "poke");
    step(1, 0);
}

static void swing_at_air(void) {
    press(BUTTON_ATTACK);
}

static void dash(void) {
    press(BUTTON_DASH);
}

static void wound(void) {
    poke_by("fencer");
}

static void parry(void) {
    step(1, BUTTON_GUARD);
    poke_by("fencer");
}

static void break_posture(void) {
    step(1, BUTTON_GUARD);
    poke_by("unsteady");
}

static void deathblow(void) {
    break_posture();
    press(BUTTON_ATTACK);
}

static void deathblow_after_a_miss(void) {
    break_posture();
    const Vec place = position_of(hero);
    move_to(hero, vec(40, place.y));
    press(BUTTON_ATTACK);
    move_to(hero, place);
    press(BUTTON_ATTACK);
    REQUIRE(tally.events[GAME_EVENT_DEATHBLOW] == 1);
}

static void fell_one(void) {
    put_ahead("straw", 24);
    press(BUTTON_ATTACK);
}

static void fell_two(void) {
    stage_put("straw", position_of(hero).x + 15, position_of(hero).y + 20);
    fell_one();
}

static void fell_three(void) {
    stage_put("straw", position_of(hero).x + 15, position_of(hero).y - 20);
    fell_two();
}

static void cut_close(void) {
    put_ahead("post", 22);
    press(BUTTON_ATTACK);
}

static void cut_far(void) {
    put_ahead("post", 45);
    press(BUTTON_ATTACK);
}

static void cut_from_behind(void) {
    turn_to(put_ahead("post", 22), 0);
    press(BUTTON_ATTACK);
}

static void parry_arrow(void) {
    step(1, BUTTON_GUARD);
    put_ahead("arrow", 20);
    step_until(GAME_EVENT_PARRY);
}

static void cut_arrow(void) {
    put_ahead("arrow", 40);
    press(BUTTON_ATTACK);
}

static void throw_off(void) {
    move_to(hero, vec(268, position_of(hero).y));
    put_ahead("light", 26);
    step(1, BUTTON_ATTACK);
    step_until(GAME_EVENT_KILL);
}

static void fell_boss(const ActorRules *actor) {
    const Entity boss = stage_put_dummy(actor->name, position_of(hero).x + 26, position_of(hero).y);
    start_playing(boss, "reel");
    set_health(boss, 1);
    press(BUTTON_ATTACK);
    REQUIRE(!is_alive(boss));
}

static void fell_huntress(void) {
    fell_boss(actor_named("huntress"));
}

static void fell_rival(void) {
    fell_boss(actor_against(actor_named("rival"), world->seats.weapons[0], world->rules));
}

// It goes on into the next room.
static void clear(void) {
    const int wave = world->wave.number;
    world->wave.arrived = world->wave.total;
    step(1, 0);
    REQUIRE(wave_was_just_cleared(&world->wave));
    while (world->wave.number == wave && !game_is_over(&game))
        step(1, 0);
}

static const struct {
    const char *name;
    void (*perform)(void);
} acts[] = {{"swing", swing_at_air},
            {"dash", dash},
            {"wound", wound},
            {"parry", parry},
            {"break", break_posture},
            {"deathblow", deathblow},
            {"late_deathblow", deathblow_after_a_miss},
            {"fell", fell_one},
            {"fell_two", fell_two},
            {"fell_three", fell_three},
            {"close", cut_close},
            {"tip", cut_far},
            {"backstab", cut_from_behind},
            {"return", parry_arrow},
            {"strike_back", cut_arrow},
            {"throw", throw_off},
            {"huntress", fell_huntress},
            {"rival", fell_rival},
            {"clear", clear}};

// Afterwards the extras go, and the hero is at rest in the middle again.
static void perform(const char *name) {
    size_t act = 0;
    while (act < COUNT_OF(acts) && strcmp(acts[act].name, name) != 0)
        act++;
    ck_assert_msg(act < COUNT_OF(acts), "there is no act \"%s\"", name);
    acts[act].perform();
    JOIN (entity, &world->kinds)
        if (!seats_have(&world->seats, entity))
            world_destroy(world, entity);
    if (acts[act].perform != clear)
        step(70, 0);
    move_to(hero, vec(180, 100));
    turn_to(hero, 0);
}

// "2 parry+clear, wound" does each item so many times. "90 ticks" clears the room on its 90th tick.
static void play(const char *script) {
    for (const char *item = script; *item; item += strcspn(item, ","), item += *item == ',') {
        char *names;
        const int number = (int)strtol(item, &names, 10);
        names += strspn(names, " ");
        if (strncmp(names, "ticks", 5) == 0) {
            step(number - 1 - world->wave.phase_ticks, 0);
            clear();
            continue;
        }
        for (int time = 0; time < int_max(number, 1); time++) {
            char copy[64], *rest;
            snprintf(copy, sizeof copy, "%.*s", (int)strcspn(names, ","), names);
            for (char *name = strtok_r(copy, "+", &rest); name; name = strtok_r(NULL, "+", &rest))
                perform(name);
        }
    }
}

// The deeds ---------------------------------------------------------------------------------------

// How a deed is done, and how it is just missed. What a setting leaves out is the katana, a fight,
// normal, and a game of eight rooms. What it gives, but for the rooms, the deed must need.
typedef struct {
    const char *weapon, *kind, *difficulty;
    int rooms;
} Setting;

static const struct {
    const char *deed;
    Setting setting;
    const char *done, *missed[3];
} trials[] = {
    {"turned aside", {0}, "wound, 4 parry, clear, parry", {"4 parry, wound, 4 parry"}},
    {"finishing stroke", {0}, "deathblow", {"break, fell", "late_deathblow"}},
    {"one swing",
     {.weapon = "greatsword"},
     "dash, fell_three",
     {"dash, fell_two, parry, fell_two", "fell_three", "dash, swing, fell_three"}},
    {"from behind", {.weapon = "knives"}, "dash, backstab", {"dash, close", "parry, backstab"}},
    {"clean cut",
     {.weapon = "katana", .kind = "fight"},
     "2 parry, clear",
     {"parry, clear, parry, clear", "2 parry, wound, clear", "2 parry"}},
    {"long reach", {.weapon = "spear"}, "12 tip", {"11 tip, close, tip", "11 tip, wound, tip"}},
    {"three breaths", {.kind = "boss"}, "3 deathblow, clear", {"2 deathblow, fell, clear"}},
    {"not a scratch", {.kind = "duel"}, "wound, clear, fell, clear", {"wound, fell, clear"}},
    {"return to sender", {0}, "4 return, 3 strike_back", {"6 return, parry, wound, return"}},
    {"empty hands", {.kind = "stand"}, "parry, dash, wound, clear", {"swing, clear"}},
    {"the long road", {.rooms = 2}, "2 wound+clear", {"clear"}},
    {"untouched", {.kind = "boss"}, "fell, clear", {"wound, fell, clear"}},
    {"her own arrows",
     {0},
     "10 return, huntress, clear",
     {"9 return, huntress, clear", "10 return, rival, clear", "huntress, clear, 10 return, clear"}},
    {"wall of steel", {0}, "15 parry", {"14 parry, wound, parry"}},
    {"over the edge", {0}, "2 throw, clear", {"throw, fell, clear", "2 throw, wound, clear"}},
    {"two birds",
     {.kind = "fight"},
     "2 deathblow, clear",
     {"2 deathblow+clear", "2 deathblow, wound, clear"}},
    {"short work", {.kind = "ambush"}, "5 fell, clear", {"5 fell, swing, clear"}},
    {"two cuts", {.kind = "duel"}, "2 deathblow, clear", {"late_deathblow, deathblow, clear"}},
    {"three cuts", {.kind = "boss"}, "3 deathblow, clear", {"3 deathblow, swing, clear"}},
    {"sheathed", {.kind = "fight"}, "return, clear", {"strike_back, clear"}},
    {"the hard road", {.difficulty = "hard", .rooms = 2}, "2 clear", {"clear"}},
    {"mirror", {0}, "rival, clear", {"wound, rival, clear", "huntress, clear"}},
    {"mountain", {.weapon = "greatsword", .rooms = 2}, "2 parry+clear", {"dash, 2 clear"}},
    {"unbroken",
     {.weapon = "katana"},
     "4 parry+clear",
     {"3 parry+clear, clear, parry, clear", "3 parry+clear, wound, 2 parry+clear"}},
    {"swift end", {.weapon = "knives"}, "rival, 1200 ticks", {"rival, 1201 ticks", "fell, clear"}},
    {"out of reach",
     {.weapon = "spear", .kind = "boss"},
     "20 tip, clear",
     {"19 tip, close, clear", "20 tip, wound, clear"}},
    {"like the wind", {.rooms = 2}, "2 dash+clear", {"parry, 2 clear"}},
    {"before dawn", {.rooms = 2}, "600 ticks, 15000 ticks", {"601 ticks, 15000 ticks"}},
    {"a hundred fallen", {0}, "33 fell_three, clear, fell", {"33 fell_three, wound, fell"}},
    {"four masters", {.kind = "boss"}, "4 fell+clear", {"3 clear, wound, 2 clear"}},
    {"sword saint",
     {.difficulty = "hard", .rooms = 2},
     "4 wound, clear, wound, clear",
     {"4 wound, clear, 2 wound, clear"}},
};

static void set_up(Setting setting) {
    char text[sizeof rules_text + 32];
    snprintf(text, sizeof text, rules_text, setting.rooms ? setting.rooms : 8,
             setting.kind ? setting.kind : "fight");
    stage_setup_at(setting.difficulty ? setting.difficulty : "normal", text, (Setup){.scale = 1});
}

static bool is_done(const char *deed, const char *weapon, const char *script) {
    scene_again((Setup){.weapons = {section_named("weapon", weapon ? weapon : "katana")}});
    move_to(hero, vec(180, 100));
    turn_to(hero, 0);
    step(1, 0);
    play(script);
    return deeds_have(&tally.deeds, 0, section_named("deed", deed), world->rules);
}

TEST(each_deed_is_done_and_just_missed) {
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        const char *deed = trials[i].deed, *weapon = trials[i].setting.weapon;
        set_up(trials[i].setting);
        ck_assert_msg(is_done(deed, weapon, trials[i].done), "%s is not done", deed);
        ck_assert_msg(trials[i].missed[0], "%s is never missed", deed);
        for (size_t k = 0; k < COUNT_OF(trials[i].missed) && trials[i].missed[k]; k++)
            ck_assert_msg(!is_done(deed, weapon, trials[i].missed[k]), "%s is done by %s", deed,
                          trials[i].missed[k]);
    }
}

TEST(a_deed_needs_its_kind_of_room_its_difficulty_and_its_weapon) {
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        const Setting own = trials[i].setting;
        const char *deed = trials[i].deed;
        if (own.kind || own.difficulty) {
            set_up((Setting){.kind = own.kind ? "other" : NULL, .rooms = own.rooms});
            ck_assert_msg(!is_done(deed, own.weapon, trials[i].done), "%s is done anywhere", deed);
        }
    }
    set_up((Setting){0});
    const Rules *rules = world->rules;
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        const char *needed = trials[i].setting.weapon;
        const DeedRules *deed = &rules->deeds[section_named("deed", trials[i].deed)];
        for (int weapon = 0; !deed->difficulty && weapon < rules->weapon_count; weapon++)
            REQUIRE(
                deed_is_open(deed, weapon, rules) ==
                (!needed || rules_parent_weapon(rules, weapon) == section_named("weapon", needed)));
    }
    ck_assert(!is_done("clean cut", "spear", "2 parry, clear"));
    ck_assert(is_done("clean cut", "nito", "2 parry, clear"));
    ck_assert(is_done("one swing", "greatsword", "parry, fell_three"));
    set_up((Setting){.difficulty = "dan1", .rooms = 1});
    ck_assert(is_done("the hard road", NULL, "clear"));
}

TEST(every_deed_has_a_trial_and_a_text_of_one_line) {
    set_up((Setting){0});
    const Rules *rules = world->rules;
    ck_assert_int_ge(rules->deed_count, 24);
    ck_assert_int_le(rules->deed_count, MAX_DEEDS / 2);
    for (const DeedRules *deed = rules->deeds; deed < rules->deeds + rules->deed_count; deed++) {
        size_t i = 0;
        while (i < COUNT_OF(trials) && strcmp(trials[i].deed, deed->name) != 0)
            i++;
        ck_assert_msg(i < COUNT_OF(trials), "%s has no trial", deed->name);
        ck_assert_msg(*deed->label && *deed->text && strlen(deed->text) <= 50 &&
                          !strpbrk(deed->text, "{}"),
                      "%s: %s", deed->name, deed->text);
    }
}

TEST(a_school_is_earned_with_its_own_weapon) {
    set_up((Setting){0});
    const Rules *rules = world->rules;
    for (int weapon = 0; weapon < rules->weapon_count; weapon++) {
        const int parent = rules_parent_weapon(rules, weapon);
        if (parent == weapon)
            continue;
        const DeedRules *deed =
            &rules->deeds[section_named("deed", rules->weapons[weapon].earned_by)];
        ck_assert(deed->weapons.count == 1 && deed->weapons.items[0] == parent);
    }
}

TEST(mashing_the_attack_key_does_no_deed) {
    stage_setup_at("easy", "[game]\nbase = journey\n", (Setup){.scale = 1});
    const Rules *rules = world->rules;
    for (int weapon = 0; weapon < rules->weapon_count; weapon++) {
        Bot bot = {.kind = BOT_MASHER};
        scene_again((Setup){.seed = (uint32_t)weapon, .weapons = {weapon}});
        for (Buttons buttons; !game_is_over(&game) && world->wave.number <= 5; step(1, buttons))
            REQUIRE(bot_play(&bot, world, &buttons));
        bot_fini(&bot);
        ck_assert_int_gt(world->wave.number, 1);
        for (int deed = 0; deed < rules->deed_count; deed++)
            ck_assert_msg(!deeds_have(&tally.deeds, 0, deed, rules), "%s, with %s",
                          rules->deeds[deed].name, rules->weapons[weapon].name);
    }
}

static bool has_opening(void) {
    JOIN (entity, &world->postures)
        if (posture_is_broken(postures_at(&world->postures, entity)) &&
            vec_distance(position_of(entity), position_of(hero)) < 45)
            return true;
    return false;
}

// A bot never holds back of its own accord, so here a button is kept from it: in the first minute
// of each room of a kind, or else throughout.
typedef struct {
    const char *deed, *weapon, *kind;
    Buttons button;
    bool takes_deathblows;
} Restraint;

static bool is_held_back(const Restraint *restraint) {
    const Wave *wave = &world->wave;
    return !restraint->kind || (strcmp(wave->rules->kind, restraint->kind) == 0 &&
                                wave->phase_ticks < 60 * TICKS_PER_SECOND &&
                                !(restraint->takes_deathblows && has_opening()));
}

static bool is_done_by_bot(const Restraint *restraint, uint32_t seed) {
    const int deed = section_named("deed", restraint->deed);
    Bot bot = {.kind = BOT_SKILLED};
    scene_again((Setup){.seed = seed, .weapons = {section_named("weapon", restraint->weapon)}});
    while (!game_is_over(&game) && game.ticks < 60000 &&
           !deeds_have(&tally.deeds, 0, deed, world->rules)) {
        Buttons buttons;
        REQUIRE(bot_play(&bot, world, &buttons));
        step(1, is_held_back(restraint) ? (Buttons)(buttons & ~restraint->button) : buttons);
    }
    bot_fini(&bot);
    return deeds_have(&tally.deeds, 0, deed, world->rules);
}

TEST(the_deeds_of_restraint_can_be_done_in_the_real_journey) {
    static const Restraint restraints[] = {
        {"empty hands", "katana", "stand", BUTTON_ATTACK, false},
        {"sheathed", "katana", "fight", BUTTON_ATTACK, false},
        {"two cuts", "katana", "duel", BUTTON_ATTACK, true},
        {"three cuts", "katana", "boss", BUTTON_ATTACK, true},
        {"mountain", "greatsword", NULL, BUTTON_DASH, false},
        {"like the wind", "greatsword", NULL, BUTTON_GUARD, false}};
    stage_setup_at("easy", "[game]\nbase = journey\n", (Setup){.scale = 1});
    for (size_t i = 0; i < COUNT_OF(restraints); i++)
        for (uint32_t seed = 1; !is_done_by_bot(&restraints[i], seed); seed++)
            ck_assert_msg(seed < 12, "%s is never done", restraints[i].deed);
}
