// Posture: what fills and drains it, the break, and the deathblow.
#include "base/trig.h"
#include "support/scene.h"

enum { WAIT = 120, BROKEN_TICKS = 90, CUT = 2 };

// The hero's guard parries for a second, and every fencer has a posture of three parries. `keys`
// are the hero's, and may go on with more sections.
static void posture_scene(const char *keys) {
    scene("[game]\nbase = arena\nlast_wave = 0\nseat_health = 1\n"
          "[animation parry]\nframes = 60\nparry = yes\n"
          "[animation kneel]\nframes = %d\nwalk = 0\nnext = rise\n[animation rise]\nframes = 30\n"
          "[actor master]\nlike = fencer\nhealth = 100\nposture = 30\nposture_wait = %d\n"
          "posture_drain = 6\nbroken = kneel\ntriggers = own\n"
          "[actor lord]\nlike = master\nboss = yes\nphase_2 = swipe\nphase_3 = swipe\n"
          "[actor wall]\nlike = master\nshield = 180\n"
          "[actor thorn]\nlike = master\ntouch = 1\n"
          "[trigger own]\non = broken\nstatus = shaken\n[status shaken]\n"
          "[actor hero]\nguard = parry\nposture_per_parry = 10\n%s",
          BROKEN_TICKS, WAIT, keys);
}

static Entity opponent(const char *name) {
    return stage_put(name, position_of(hero).x + 26, position_of(hero).y);
}

static const Posture *posture_of(Entity entity) {
    return postures_at(&world->postures, entity);
}

static void parry(Entity attacker) {
    step(15, 0);
    start_playing(hero, "parry");
    start_playing(attacker, "quick_poke");
    step(1, 0);
}

static void break_posture(Entity entity) {
    while (!posture_is_broken(posture_of(entity)))
        parry(entity);
    start_playing(hero, "wait");
}

TEST(parries_fill_a_posture_until_it_breaks_and_the_next_cut_kills) {
    posture_scene("");
    const Entity master = opponent("master");
    parry(master);
    parry(master);
    ck_assert_float_eq(posture_of(master)->now, 20);
    start_playing(hero, "wait");
    press(BUTTON_ATTACK);
    ck_assert_int_eq(health_lost(master), CUT);
    ck_assert_float_eq(posture_of(master)->now, 20);
    parry(master);
    ck_assert_int_eq(tally.events[GAME_EVENT_BREAK], 1);
    ck_assert_str_eq(playing(master), "kneel");
    press(BUTTON_ATTACK);
    ck_assert(!is_alive(master));
    ck_assert_int_eq(tally.events[GAME_EVENT_DEATHBLOW], 1);
    ck_assert_int_eq(tally.events[GAME_EVENT_KILL], 1);
}

TEST(a_deathblow_ends_one_phase_whatever_is_left_of_it) {
    posture_scene("");
    const Entity lord = opponent("lord");
    set_health(lord, 90);
    break_posture(lord);
    press(BUTTON_ATTACK);
    ck_assert_int_eq(health_of(lord), 66);
    ck_assert_int_eq(actor_phase(keys_of(lord), healths_at(&world->healths, lord)), 1);
    ck_assert_str_eq(playing(lord), "rise");
    ck_assert_float_eq(posture_of(lord)->now, 0);
    press(BUTTON_ATTACK);
    ck_assert_int_eq(health_of(lord), 66 - CUT);
    break_posture(lord);
    step(30, 0);
    press(BUTTON_ATTACK);
    ck_assert_int_eq(health_of(lord), 33);
}

static const char *next_attack_of(Entity enemy) {
    for (int tick = 0; tick == 0 || tactics_at(&world->tactics, enemy)->chosen == NONE; tick++) {
        REQUIRE(tick < 600);
        step(1, 0);
    }
    return playing(enemy);
}

TEST(only_with_a_posture_does_a_phase_begin_with_its_first_attack) {
    posture_scene("[animation a]\nframes = 5\nrange = 99\n[animation b]\nlike = a\n"
                  "[animation c]\nlike = a\n[actor poised]\nlike = master\ncooldown = 5\n"
                  "attack = a, a\nphase_2 = b, c\n[actor plain]\nlike = poised\nposture = 0\n");
    for (int poised = 0; poised < 2; poised++) {
        scene_again((Setup){0});
        const Entity enemy = opponent(poised ? "poised" : "plain");
        ck_assert_str_eq(next_attack_of(enemy), "a");
        set_health(enemy, 40);
        ck_assert_str_eq(next_attack_of(enemy), poised ? "b" : "c");
        ck_assert_str_eq(next_attack_of(enemy), poised ? "c" : "b");
    }
}

TEST(posture_from_one_phase_never_ends_the_next) {
    posture_scene("");
    const Entity lord = opponent("lord");
    parry(lord);
    parry(lord);
    set_health(lord, 66);
    step(1, 0);
    ck_assert_float_eq(posture_of(lord)->now, 0);
    break_posture(lord);
    set_health(lord, 33);
    press(BUTTON_ATTACK);
    ck_assert_int_eq(tally.events[GAME_EVENT_DEATHBLOW], 1);
    ck_assert_int_eq(health_of(lord), 33 - CUT);
}

TEST(posture_drains_after_a_wait_that_each_parry_starts_again) {
    posture_scene("");
    const Entity master = opponent("master");
    parry(master);
    step(WAIT - 20, 0);
    parry(master);
    step(WAIT - 1, 0);
    ck_assert_float_eq(posture_of(master)->now, 20);
    step(60, 0);
    ck_assert_float_eq_tol(posture_of(master)->now, 14, 0.01F);
    step(200, 0);
    ck_assert_float_eq(posture_of(master)->now, 0);
}

TEST(a_broken_fighter_is_held_and_harmless_and_recovers_if_nobody_cuts) {
    posture_scene("");
    const Entity thorn = opponent("thorn");
    break_posture(thorn);
    move_to(thorn, vec_add(position_of(hero), vec(5, 0)));
    start_playing(thorn, "rise");
    step(BROKEN_TICKS - 1, 0);
    ck_assert_str_eq(playing(thorn), "kneel");
    ck_assert_int_eq(health_lost(hero), 0);
    step(1, 0);
    ck_assert_str_eq(playing(thorn), "rise");
    ck_assert(!posture_is_broken(posture_of(thorn)));
    ck_assert_float_eq(posture_of(thorn)->now, 0);
    step(1, 0);
    ck_assert_int_eq(health_lost(hero), 1);
}

TEST(only_a_blade_deals_a_deathblow) {
    posture_scene("on_dash = burst\n[status cut open]\nharm = 1\nevery = 5\ntime = 6\n"
                  "[actor burst]\ntype = shot\nmove = stand\nradius = 60\nlifetime = 1\n"
                  "touch = 3\n");
    const Entity master = opponent("master");
    break_posture(master);
    give_status(master, "cut open");
    press(BUTTON_DASH);
    ck_assert_int_eq(health_lost(master), 1 + 3);
    ck_assert(posture_is_broken(posture_of(master)));
    ck_assert_int_eq(tally.events[GAME_EVENT_DEATHBLOW], 0);
}

TEST(a_parried_volley_fills_the_posture_of_its_archer_once) {
    posture_scene("[animation volley]\nshoot = 3 arrow\nspread = 4\n");
    const Entity master = stage_put("master", position_of(hero).x + 70, position_of(hero).y);
    start_playing(hero, "parry");
    start_playing(master, "volley");
    step(40, 0);
    ck_assert_int_eq(tally.events[GAME_EVENT_PARRY], 3);
    ck_assert_float_eq(posture_of(master)->now, 10);
}

TEST(each_kind_of_blow_fills_by_its_own_key) {
    posture_scene("posture_per_quick = 1\nposture_per_heavy = 5\nposture_if_blocked = 3\n"
                  "[animation slash]\nknockback = 0\n[animation cleave]\nblow = heavy\n");
    const Entity master = opponent("master");
    for (int swing = 0; swing < 3; swing++)
        press(BUTTON_ATTACK);
    ck_assert_float_eq(posture_of(master)->now, 1 + 1 + 5);
    scene_again((Setup){0});
    const Entity wall = opponent("wall");
    press(BUTTON_ATTACK);
    ck_assert_float_eq(posture_of(wall)->now, 3);
}

TEST(parrying_strains_a_posture_but_never_breaks_it) {
    posture_scene("posture = 10\nbroken = kneel\n[actor pusher]\nlike = fencer\n"
                  "posture_if_parried = 6\nposture_per_quick = 1\n");
    const Entity pusher = opponent("pusher");
    for (int i = 0; i < 3; i++)
        parry(pusher);
    ck_assert_float_eq(posture_of(hero)->now, 9);
    start_playing(hero, "wait");
    start_playing(pusher, "quick_poke");
    step(1, 0);
    step(10, BUTTON_DASH);
    ck_assert_str_eq(playing(hero), "kneel");
}

TEST(the_break_and_the_deathblow_fire_triggers_and_a_trigger_fills_posture) {
    posture_scene("triggers = shock, gloat, feast\n[trigger shock]\non = hit\nto = other\n"
                  "posture = 30\n[trigger gloat]\non = break\nscore = 7\n"
                  "[trigger feast]\non = deathblow\nheal = 3\n");
    const Entity lord = opponent("lord");
    set_health(hero, 1);
    press(BUTTON_ATTACK);
    ck_assert(has_status(lord, "shaken"));
    ck_assert_int_eq(world->scores[0].points, 7);
    ck_assert_int_eq(health_of(hero), 1);
    press(BUTTON_ATTACK);
    ck_assert_int_eq(health_of(hero), 4);
}

TEST(a_boss_has_more_posture_for_more_seats_and_two_cuts_at_once_are_one_deathblow) {
    posture_scene("");
    scene_again((Setup){.seats = 2});
    ck_assert_int_eq(posture_of(stage_put("master", 20, 20))->most, 30);
    move_to(hero_of(1), vec(340, 160));
    const Entity lord = opponent("lord");
    ck_assert_int_eq(posture_of(lord)->most, 60);
    break_posture(lord);
    move_to(hero_of(1), vec_add(position_of(lord), vec(26, 0)));
    turn_to(hero_of(1), PI);
    step_all(1, (TickInput){{BUTTON_ATTACK, BUTTON_ATTACK}});
    step(11, 0);
    ck_assert_int_eq(tally.events[GAME_EVENT_DEATHBLOW], 1);
    ck_assert_int_eq(tally.events[GAME_EVENT_HIT], 2);
    ck_assert_int_ge(health_of(lord), 133 - CUT);
}

TEST(a_boss_breaks_to_as_many_parries_with_four_seats_as_with_one) {
    posture_scene("");
    scene_again((Setup){.seats = 4});
    for (int seat = 1; seat < 4; seat++)
        move_to(hero_of(seat), vec(340, 40 * (float)seat));
    const Entity lord = opponent("lord");
    for (int parries = 1; parries <= 3; parries++) {
        parry(lord);
        ck_assert_int_eq(posture_is_broken(posture_of(lord)), parries == 3);
    }
}

TEST(a_status_that_shrinks_a_posture_leaves_it_as_full_as_it_was) {
    posture_scene("[status frail]\nposture = *0.5\n");
    const Entity master = opponent("master");
    parry(master);
    parry(master);
    give_status(master, "frail");
    step(2, 0);
    ck_assert_int_eq(posture_of(master)->most, 15);
    ck_assert_float_eq_tol(posture_of(master)->now, 10, 0.01F);
}
