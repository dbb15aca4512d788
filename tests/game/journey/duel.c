// In a duel, attacking pays: a guard costs posture, and a parry wins only the turn to attack.
#include "base/trig.h"
#include "support/scene.h"

enum { WEAPONS = 4 };

static void face_to_face(int weapon) {
    scene_again((Setup){.weapons = {weapon, weapon}});
    move_to(hero, vec(170, 100));
    move_to(hero_of(1), vec(205, 100));
    turn_to(hero, 0);
    turn_to(hero_of(1), PI);
}

// The first seat attacks once, and the second parries. The parry is the last tick.
static void attack_into_a_parry(void) {
    const int parries = tally.events[GAME_EVENT_PARRY];
    step(1, BUTTON_ATTACK);
    while (animators_at(&world->animators, hero)->frame + 3 <
           animation_named(playing(hero))->frames)
        step(1, 0);
    step_all(1, (TickInput){{0, BUTTON_GUARD}});
    step_until(GAME_EVENT_PARRY);
    REQUIRE(tally.events[GAME_EVENT_PARRY] == parries + 1);
}

static void open_ground(void) {
    scene("[game]\nbase = duel\n[wave 1]\nstages = none\n");
}

TEST(a_parried_blow_costs_the_defender_posture_and_the_attacker_none) {
    open_ground();
    for (int weapon = 0; weapon < WEAPONS; weapon++) {
        face_to_face(weapon);
        attack_into_a_parry();
        ck_assert_float_gt(postures_at(&world->postures, hero_of(1))->now, 0);
        ck_assert_float_eq(postures_at(&world->postures, hero)->now, 0);
    }
}

TEST(the_quickest_answer_to_a_parry_can_be_parried_but_not_outrun) {
    open_ground();
    for (int weapon = 0; weapon < WEAPONS; weapon++) {
        face_to_face(weapon);
        attack_into_a_parry();
        int ticks = 0;
        for (; health_lost(hero) == 0; ticks++) {
            step_all(1, (TickInput){{BUTTON_ATTACK, BUTTON_ATTACK}});
            REQUIRE(ticks < 100 && health_lost(hero_of(1)) == 0);
        }
        face_to_face(weapon);
        attack_into_a_parry();
        for (int tick = 0; tick < ticks; tick++)
            step_all(1, (TickInput){{tick == ticks - 8 ? BUTTON_GUARD : 0, BUTTON_ATTACK}});
        ck_assert(health_lost(hero) == 0 && tally.events[GAME_EVENT_PARRY] == 2);
    }
}

TEST(a_broken_rival_is_still_open_to_any_weapon_after_a_slow_reaction) {
    open_ground();
    for (int weapon = 0; weapon < WEAPONS; weapon++) {
        face_to_face(weapon);
        Posture *posture = postures_edit(&world->postures, hero_of(1));
        posture->now = (float)posture->most;
        step_all(TICKS_PER_SECOND, (TickInput){{0, BUTTON_GUARD}});
        for (int tick = 0; tick < 90; tick++)
            step_all(1, (TickInput){{tick == 0 ? BUTTON_ATTACK : 0, BUTTON_DASH | BUTTON_RIGHT}});
        ck_assert(tally.events[GAME_EVENT_DEATHBLOW] == 1 && world->scores[0].rounds == 1);
    }
}
