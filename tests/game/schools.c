// A weapon that is like another, or a school of one.
#include "support/rules_text.h"
#include "support/scene.h"

#define ARMS                                                                                       \
    "[game]\nbase = arena\ndrop = waves, upgrades\n"                                               \
    "[weapon axe]\nreach = 4\nspeed = 2\nearned_by = Timber\n[weapon bow]\n"                       \
    "[weapon hatchet]\nlike = axe\nschool_of = axe\nspeed = 3\n[weapon toy]\nlike = hatchet\n"
#define TWIN                                                                                       \
    "[wave 1]\nspawn = twin\n[actor twin]\nlike = enemy\ntakes_weapon = yes\nreach = 3.3\n"        \
    "attack = ready\n[animation ready]\nlike = windup\nnext = one\n"                               \
    "[animation one]\nlike = lunge\nswing = first\n"

enum { AXE, BOW, HATCHET, TOY };

TEST(a_weapon_has_the_keys_of_what_it_is_like_but_not_its_school_or_its_deed) {
    scene(ARMS);
    scene_again((Setup){.weapons = {TOY}});
    ck_assert(keys_of(hero)->sword.reach == 4 && keys_of(hero)->motion.speed == 3);
    ck_assert_int_eq(rules_parent_weapon(world->rules, HATCHET), AXE);
    ck_assert_int_eq(rules_parent_weapon(world->rules, TOY), TOY);
    ck_assert_str_eq(world->rules->weapons[AXE].earned_by, "timber");
    ck_assert_str_eq(world->rules->weapons[HATCHET].earned_by, "");
}

TEST(a_school_gets_its_weapons_upgrades_and_not_the_other_way_round) {
    scene(ARMS "[upgrade haft]\nweapon = axe\n[upgrade hook]\nweapon = hatchet\n");
    for (int weapon = AXE; weapon <= TOY; weapon++) {
        ck_assert(loadout_can_take(&(Loadout){{0}}, weapon, 0, world->rules) ==
                  (weapon == AXE || weapon == HATCHET));
        ck_assert(loadout_can_take(&(Loadout){{0}}, weapon, 1, world->rules) ==
                  (weapon == HATCHET));
    }
}

TEST(a_school_meets_those_who_come_against_its_weapon) {
    scene(ARMS "[wave 1]\none_of = oak, deer\ndelay = 1\n[actor oak]\nlike = chaser\n"
               "against = axe\n[actor deer]\nlike = chaser\nagainst = bow, toy\n");
    for (uint32_t seed = 0; seed < 8; seed++) {
        scene_again((Setup){.seed = seed, .weapons = {HATCHET}});
        step(60, 0);
        ck_assert_int_eq(count_of("oak"), 1);
    }
}

TEST(a_school_is_of_one_other_weapon_which_is_no_school) {
    static const char *const mistakes[][2] = {{"axe, bow", "only one weapon"},
                                              {"odd", "a school of itself"},
                                              {"hatchet", "[weapon hatchet] is itself a school"},
                                              {"axes", "did you mean \"axe\""}};
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        char text[512];
        Complaints complaints = {0};
        snprintf(text, sizeof text, ARMS "[weapon odd]\nschool_of = %s\n", mistakes[i][0]);
        ck_assert_ptr_null(rules_try(text, strlen(text), &complaints));
        ck_assert_int_eq(complaints.count, 1);
        ASSERT_CONTAINS(complaints.text, "test.ini:16: ");
        ASSERT_CONTAINS(complaints.text, mistakes[i][1]);
    }
}

static const char *first_attack_of(const char *actor) {
    return world->rules->animations[actor_named(actor)->attack.phases[0].items[0]].name;
}

TEST(a_schools_stand_in_has_copies_of_its_own_unless_it_is_like_its_weapons) {
    scene(ARMS TWIN);
    const int all = world->rules->animation_count;
    ck_assert_str_eq(first_attack_of("twin with hatchet"), "ready with hatchet");
    ck_assert_float_eq_tol(actor_named("twin with hatchet")->sword.reach, 4, 0.001F);
    scene(ARMS TWIN "[actor twin with hatchet]\nlike = twin with axe\nattack = ready, paw\n");
    ck_assert_str_eq(first_attack_of("twin with hatchet"), "ready with axe");
    ck_assert_int_eq(world->rules->animation_count, all - 2);
    ck_assert_ptr_eq(actor_against(actor_named("twin"), HATCHET, world->rules),
                     actor_named("twin with hatchet"));
}

TEST(a_mod_that_drops_the_schools_may_give_a_weapon_of_its_own_the_name_of_one) {
    scene("[game]\nbase = journey\ndrop = schools\n[weapon staff]\nreach = 4\n");
    ck_assert_int_eq(world->rules->weapon_count, 5);
    ck_assert(world->rules->weapons[4].edits.count == 1 &&
              rules_parent_weapon(world->rules, 4) == 4);
}
