// How deeds are judged. journey/deeds.c plays each of the journey's own.
#include "support/scene.h"

// Three rooms that end when a test says so, and one deed.
static void scene_with(const char *deed) {
    scene("[game]\nbase = journey\ndrop = waves, rooms, deeds\n%s\n[actor hero]\nhealth = 99\n"
          "[wave 1]\nspawn = post\ndelay = 30000\nprizes = no\n[wave 2]\nlike = 1\n"
          "[wave 3]\nlike = 1\n",
          deed);
}

static void end_act(void) {
    JOIN (entity, &world->kinds)
        if (!seats_have(&world->seats, entity))
            world_destroy(world, entity);
    step(70, 0);
}

static void wound(void) {
    poke_hero("quick_poke");
    end_act();
}

static void parry(int times) {
    for (; times > 0; times--) {
        step(1, BUTTON_GUARD);
        wound();
    }
}

static void cut(int seat, int times) {
    for (TickInput input = {{0}}; times > 0; times--) {
        move_to(hero_of(seat), vec(180, 30 + 120 * (float)seat));
        turn_to(hero_of(seat), 0);
        stage_put("post", 202, position_of(hero_of(seat)).y);
        input.seats[seat] = BUTTON_ATTACK;
        step_all(1, input);
        step(20, 0);
        end_act();
    }
}

static void next_room(void) {
    const int wave = world->wave.number;
    clear_room();
    while (world->wave.number == wave && !game_is_over(&game))
        step(1, 0);
}

static bool has_deed(int seat) {
    return deeds_have(&tally.deeds, seat, 0, world->rules);
}

static void expect_progress(int reached, int needed) {
    const DeedProgress progress = deeds_progress(&tally.deeds, 0, 0, world->rules);
    ck_assert_int_eq(progress.reached, reached);
    ck_assert_int_eq(progress.needed, needed);
}

// As a resumed game does.
static void restart_judge(void) {
    tally.deeds = (DeedJudge){0};
}

TEST(a_streak_is_as_near_as_its_longest) {
    scene_with("[deed a]\nwithin = streak\ncount = parries\nat_least = 6\nlimit = wounds");
    parry(4);
    wound();
    parry(3);
    expect_progress(4, 6);
    parry(5);
    expect_progress(6, 6);
}

TEST(a_swing_begins_with_an_attack_and_ends_at_a_dash) {
    scene_with("[deed a]\nwithin = swing\ncount = parries\nat_least = 3");
    parry(1);
    expect_progress(0, 3);
    cut(0, 1);
    parry(1);
    expect_progress(1, 3);
    step(1, BUTTON_DASH);
    end_act();
    parry(2);
    expect_progress(1, 3);
}

TEST(a_room_is_as_near_as_the_best_that_kept_the_limit) {
    scene_with("[deed a]\ncount = cuts, parries\nat_least = 6\nlimit = wounds\nat_most = 1");
    parry(2);
    cut(0, 1);
    wound();
    expect_progress(0, 6);
    next_room();
    parry(6);
    wound();
    wound();
    next_room();
    expect_progress(3, 6);
}

TEST(a_win_is_as_near_as_the_rooms_that_kept_its_limit) {
    scene_with("[deed a]\nwithin = win\nlimit = wounds");
    next_room();
    expect_progress(1, 3);
    wound();
    next_room();
    next_room();
    expect_progress(1, 3);
}

TEST(a_win_adds_up_its_count_over_the_rooms) {
    scene_with("[deed a]\nwithin = win\ncount = harm\nat_least = 7");
    for (int cuts = 1; cuts <= 2; cuts++) {
        scene_again((Setup){0});
        for (int room = 0; room < 3; room++) {
            expect_progress(0, 7);
            cut(0, cuts);
            next_room();
        }
        expect_progress(int_min(3 * cuts * animation_named("slash")->cut, 7), 7);
    }
}

TEST(a_row_passes_over_rooms_of_other_kinds_and_quiet_ones) {
    scene("[game]\nbase = journey\ndrop = waves, rooms, deeds\n[actor hero]\nhealth = 99\n"
          "[deed a]\nkind = duel\nrooms = 2\nlimit = wounds\n[deed b]\nrooms = 2\nlimit = wounds\n"
          "[wave 1]\nkind = duel\nspawn = post\ndelay = 30000\nprizes = no\n"
          "[wave 2]\nrooms = rest\n[room rest]\nprizes = no\n"
          "[wave 3]\nlike = 1\nkind = fight\n[wave 4]\nlike = 1\n");
    next_room();
    next_room();
    wound();
    next_room();
    expect_progress(1, 2);
    next_room();
    ck_assert(has_deed(0));
    ck_assert(!deeds_have(&tally.deeds, 0, 1, world->rules));
}

TEST(a_judge_that_begins_at_a_checkpoint_judges_rooms_but_no_win) {
    scene_with("[deed a]\nwithin = win\nlimit = wounds\n[deed b]\nlimit = wounds");
    wound();
    next_room();
    restart_judge();
    next_room();
    next_room();
    ck_assert_int_eq(world->verdict.outcome, OUTCOME_WON);
    expect_progress(0, 3);
    ck_assert(deeds_have(&tally.deeds, 0, 1, world->rules));
}

TEST(a_game_that_starts_part_way_is_no_win) {
    scene_with("[deed a]\nwithin = win");
    scene_again((Setup){.first_wave = 3});
    next_room();
    ck_assert(world->verdict.outcome == OUTCOME_WON && !has_deed(0));
}

TEST(a_win_is_judged_before_endless_play) {
    scene_with("endless_from = 1\n[deed a]\nwithin = win\nlimit = wounds");
    next_room();
    next_room();
    clear_room();
    ck_assert(!game_is_over(&game) && has_deed(0));
}

TEST(a_graze_that_takes_no_health_is_a_wound) {
    scene_with("hero_harm = 0.1\n[deed a]\nlimit = wounds");
    wound();
    ck_assert_int_eq(health_lost(hero), 0);
    next_room();
    ck_assert(!has_deed(0));
}

TEST(a_poison_wounds_on_the_last_tick_of_a_wave_too) {
    scene_with("[deed a]\nwithin = streak\ncount = wounds\nat_least = 9999\n"
               "[status poison]\nharm = 1\nheal = 1\nevery = 1");
    give_status(hero, "poison");
    next_room();
    expect_progress((int)game.ticks, 9999);
}

TEST(the_scenery_is_no_enemy) {
    scene_with("[deed a]\nwithin = streak\ncount = cuts, kills, blade_kills, harm");
    const Entity stalk = stage_put("stalk", position_of(hero).x + 22, position_of(hero).y);
    press(BUTTON_ATTACK);
    ck_assert(!is_alive(stalk) && !has_deed(0));
}

TEST(in_co_op_each_hero_has_its_own_count_and_limit) {
    scene_with("[deed a]\nwithin = streak\ncount = cuts\nat_least = 3\nlimit = wounds");
    scene_again((Setup){.seats = 2});
    cut(0, 2);
    cut(1, 2);
    ck_assert(!has_deed(0) && !has_deed(1));
    wound();
    cut(0, 1);
    cut(1, 1);
    ck_assert(!has_deed(0) && has_deed(1));
}

TEST(in_co_op_a_hero_must_do_half_of_an_even_share) {
    static const char *const deeds[] = {"[deed a]\nlimit = wounds",
                                        "last_wave = 1\n[deed a]\nwithin = win"};
    static const struct {
        int first, second;
        bool is_enough;
    } shares[] = {{1, 0, false}, {4, 1, false}, {3, 1, true}};
    for (size_t deed = 0; deed < COUNT_OF(deeds); deed++) {
        scene_with(deeds[deed]);
        for (size_t i = 0; i < COUNT_OF(shares); i++) {
            scene_again((Setup){.seats = 2});
            cut(0, shares[i].first);
            cut(1, shares[i].second);
            next_room();
            ck_assert(has_deed(0) && has_deed(1) == shares[i].is_enough);
        }
    }
}

TEST(a_room_does_not_count_for_a_hero_who_fell_in_it) {
    scene_with("[deed a]\nlimit = dashes");
    scene_again((Setup){.seats = 2});
    cut(0, 1);
    cut(1, 1);
    set_health(hero, 1);
    wound();
    next_room();
    ck_assert(!has_deed(0) && has_deed(1));
    next_room();
    ck_assert(has_deed(0));
}

TEST(heroes_who_fight_each_other_do_no_deeds) {
    scene("[game]\nbase = duel\n[deed a]\nwithin = streak\ncount = swings\n");
    step(300, BUTTON_ATTACK);
    ck_assert(tally.events[GAME_EVENT_SWING] > 0 && !has_deed(0));
}
