// An actor who takes the hero's weapon.
#include "support/rules_text.h"
#include "support/scene.h"

// The arena's hero has a reach of 3.3 and a combo of slash, backslash and cleave.
#define TWIN                                                                                       \
    "[game]\nbase = arena\ndrop = waves\n[wave 1]\nspawn = twin\ndelay = 1\n"                      \
    "[actor twin]\nlike = enemy\ntakes_weapon = yes\nreach = 3.3\nkeep_away = 30\n"                \
    "attack = ready, paw\nanswer = Parry.\n"                                                       \
    "[animation ready]\nlike = windup\nrange = 50\nnext = one\n"                                   \
    "[animation one]\nlike = lunge\nswing = first\nor_shoot = arrow\nnext = again\n"               \
    "[animation again]\nlike = windup\nnext = two\n"                                               \
    "[animation two]\nlike = one\nswing = last\nnext = pause\n"

static const AnimationRules *after(const AnimationRules *animation) {
    return &world->rules->animations[animation->next];
}

TEST(a_wave_brings_the_stand_in_for_the_first_seats_weapon) {
    scene(TWIN "[weapon sword]\n[weapon pair]\nreach = *1.2\nsecond_blade = yes\n");
    scene_again((Setup){.seats = 2, .weapons = {1, 0}});
    step(60, 0);
    ck_assert(count_of("twin with pair") == 1 && count_of("twin") == 0);
    const ActorRules *twin = keys_of(first_of("twin with pair"));
    ck_assert_float_eq_tol(twin->sword.reach, 3.96F, 0.001F);
    ck_assert_float_eq_tol(twin->spacing.distance, 36, 0.001F);
    ck_assert(twin->sword.second_blade && !actor_named("twin with sword")->sword.second_blade);
    ck_assert_str_eq(twin->look.answer, "Parry.");
}

TEST(without_weapons_the_actor_comes_itself) {
    scene(TWIN);
    step(60, 0);
    ck_assert_int_eq(count_of("twin"), 1);
}

TEST(a_stand_in_has_the_weapons_swings_behind_its_own_wind_ups_and_does_its_own_damage) {
    scene(TWIN "[weapon pike]\nattack = level\n[animation level]\nnext = poke\n"
               "[animation poke]\ncut = 99\nreach_from = 1\nreach_to = 2\nblow = unguardable\n");
    const IndexList *attacks = actor_named("twin with pike")->attack.phases;
    const AnimationRules *ready = &world->rules->animations[attacks->items[0]], *one = after(ready),
                         *two = after(after(one));
    ck_assert(ready->warn && ready->frames == animation_named("windup")->frames);
    ck_assert(one->weapon_from == 0 && one->reach_from == 0.5F && one->reach_to == 1);
    ck_assert(one->cut == animation_named("lunge")->cut && one->blow == BLOW_HEAVY);
    ck_assert(two->weapon_to == animation_named("cleave")->weapon_to && two->blow == BLOW_QUICK);
    ck_assert_int_eq(attacks->items[1], section_named("animation", "paw"));
}

TEST(whatever_the_weapon_each_blow_of_a_stand_in_is_announced_and_lands) {
    static const char *const weapons[] = {
        "reach = 20\n",
        "reach = 0.1\n",
        "finisher = none\n",
        "attack = none\nfinisher = none\n",
        "attack = odd\nfinisher = none\n[animation odd]\nshoot = blade_wave\n",
        "attack = odd\nfinisher = none\n[animation odd]\ntouch = 5\nmove_forward = 3\n",
        "attack = odd\n[animation odd]\ncut = 1\nweapon_from = 150\nweapon_to = 210\n",
        "attack = odd\n[animation odd]\ncut = 1\nframes = 1\nweapon_to = 1440\n",
        "attack = odd\n[animation odd]\ncut = 1\nframes = 3000\nreach_from = 0\nreach_to = 10\n",
        "attack = odd\n[animation odd]\nnext = odd\n",
    };
    for (size_t i = 0; i < COUNT_OF(weapons); i++) {
        scene(TWIN "[actor hero]\nweight = 0\nmercy = 0\n[weapon odd]\n%s", weapons[i]);
        const Entity twin = stage_put("twin with odd", 210, 90);
        start_playing(twin, "ready with odd");
        for (int blow = 1; blow <= 2; blow++) {
            step(10, 0);
            ck_assert_msg(warning_of(twin), "%s", weapons[i]);
            move_to(hero, vec_add(position_of(twin), vec(-28, 0)));
            run_until_playing(twin, blow == 1 ? "again with odd" : "pause", 0);
            ck_assert_msg(health_lost(hero) == 2 * blow, "%s", weapons[i]);
        }
    }
}

TEST(a_file_or_a_difficulty_changes_a_stand_in_by_its_name_its_original_or_its_weapon) {
    stage_setup_at("hard",
                   TWIN "[weapon sword]\n[actor twin with sword]\nkeep_away = 7\nattack = again\n"
                        "[actor heir]\nlike = twin with sword\n[difficulty hard]\n"
                        "weapon sword.reach = 4\nactor twin.health = 9\n"
                        "animation two with sword.cut = +3\n",
                   (Setup){.scale = 1});
    const ActorRules *heir = actor_named("heir");
    ck_assert(heir->spacing.distance == 7 && heir->health.most == 9);
    ck_assert_float_eq_tol(heir->sword.reach, 4, 0.001F);
    ck_assert_int_eq(after(&world->rules->animations[heir->attack.phases[0].items[0]])->cut, 5);
}

TEST(rules_that_are_written_out_hold_their_stand_ins_however_long_the_names) {
    Rules *rules = rules_from_text(TWIN "[weapon a very long name of a pike \u00e9 1]\nreach = 4\n"
                                        "[weapon a very long name of a pike \u00e9 2]\n");
    const ActorRules *twin = &rules->actors[rules->waves[0].spawn.items[0].actor];
    ck_assert(actor_against(twin, 0, rules)->sword.reach >
              actor_against(twin, 1, rules)->sword.reach);
    char *text = rules_to_text(rules);
    Rules *again = rules_from_text(text);
    char *text_again = rules_to_text(again);
    ck_assert_str_eq(text, text_again);
    free(text);
    free(text_again);
    rules_free(rules);
    rules_free(again);
}

TEST(only_a_file_says_whether_an_actor_takes_a_weapon) {
    static const char text[] = TWIN "[difficulty normal]\nactor chaser.takes_weapon = yes\n";
    Complaints complaints = {0};
    ck_assert_ptr_null(rules_try(text, strlen(text), &complaints));
    ASSERT_CONTAINS(complaints.text, "only a file can say whether");
}

TEST(the_journeys_last_boss_takes_each_of_as_many_weapons_as_a_mod_can_have) {
    char weapons[MAX_WEAPONS * NAME_SIZE] = "";
    scene("[game]\nbase = journey\n");
    for (int i = world->rules->weapon_count; i < MAX_WEAPONS; i++)
        snprintf(weapons + strlen(weapons), NAME_SIZE, "[weapon w%d]\n", i);
    scene("[game]\nbase = journey\n%s", weapons);
    const ActorRules *rival = actor_named("rival");
    for (int weapon = 0; weapon < MAX_WEAPONS; weapon++)
        ck_assert_ptr_ne(actor_against(rival, weapon, world->rules), rival);
}
