// Co-op and duels: revival, growth, rounds, the closing ring and forfeits.
#include "game/waves/enemies.h"
#include "support/scene.h"

static void fell(int seat) {
    const Position own = position_of(hero_of(seat));
    const Entity fencer = stage_put("fencer", own.x + 25, own.y);
    set_health(hero_of(seat), 1);
    start_playing(fencer, "quick_poke");
    step(1, 0);
    world_destroy(world, fencer);
    REQUIRE(fallen_has(&world->fallen, hero_of(seat)));
}

static void two_friends(void) {
    scene("[game]\nbase = arena\nrevive_time = 50\n[actor hero]\nhealth = 12\n"
          "[wave 1]\ndelay = 30000\n");
    scene_again((Setup){.seats = 2});
    move_to(hero, vec(40, 90));
    move_to(hero_of(1), vec(300, 90));
}

TEST(a_friend_who_stands_by_raises_a_hero_with_a_third_of_its_health) {
    two_friends();
    fell(0);
    step(200, 0);
    move_to(hero_of(1), vec(60, 90));
    step(49, 0);
    ck_assert_int_eq(health_of(hero), 0);
    step(1, 0);
    ck_assert(health_of(hero) == 4 && bodies_has(&world->bodies, hero));
    step(10, BUTTON_UP);
    ck_assert(position_of(hero).y < 85);
}

TEST(a_hero_who_falls_against_a_wall_lies_where_it_fell) {
    two_friends();
    step(60, BUTTON_LEFT);
    set_health(hero, 1);
    start_playing(stage_put("fencer", position_of(hero).x + 25, 90), "quick_poke");
    step(1, BUTTON_LEFT);
    const Position where = position_of(hero);
    step(60, 0);
    ck_assert(health_of(hero) == 0 && vec_distance(position_of(hero), where) == 0);
}

TEST(the_end_of_a_wave_raises_the_fallen) {
    two_friends();
    fell(0);
    clear_room();
    ck_assert(health_of(hero) == 4 && world->census.all.heroes == 2);
}

TEST(a_hero_who_rises_is_no_longer_said_to_have_been_felled) {
    two_friends();
    fell(0);
    ck_assert_str_eq(game_summary(&game).killer, "fencer");
    clear_room();
    ck_assert_ptr_null(game_summary(&game).killer);
}

TEST(prizes_do_not_fall_at_the_feet_of_any_hero) {
    two_friends();
    move_to(hero_of(1), vec(180, 135));
    clear_room();
    ck_assert(world->wave.prizes[0] == PICKUP_NOTHING && world->wave.prizes[1] == PICKUP_NOTHING);
}

TEST(friends_do_not_hurt_each_other) {
    two_friends();
    move_to(hero_of(1), vec(65, 90));
    step(100, BUTTON_ATTACK);
    ck_assert_int_eq(health_lost(hero_of(1)), 0);
}

TEST(more_seats_bring_more_enemies_and_a_tougher_boss_but_no_second_one) {
    scene("[game]\nbase = arena\ndrop = waves\nseat_growth = 0.5\nseat_health = 2\n[wave 1]\n"
          "spawn = ogre, 9 post\nroster = chaser\nbudget = 20\nat_once = 4\n");
    for (int seats = 1; seats <= MAX_SEATS; seats++) {
        scene_again((Setup){.seats = seats});
        ck_assert(world->wave.total == 15 * (seats + 1) && world->wave.at_once == 2 * (seats + 1));
        int bosses = 0;
        for (int nth = 0; nth < world->wave.total; nth++)
            bosses +=
                generate_enemy(&world->wave, nth, world->rules, &world->dice).actor->fighter.boss;
        ck_assert_int_eq(bosses, 1);
        ck_assert_int_eq(health_of(stage_put("ogre", 40, 40)),
                         (int64_t)actor_named("ogre")->health.most * (2 * seats - 1));
        ck_assert_int_eq(health_of(stage_put("post", 40, 40)), 1000);
    }
}

static void rivals(int seats, const char *wave) {
    scene("[game]\nbase = arena\ndrop = waves\nseats = 2\nrounds_to_win = 2\nwave_heal = 100\n"
          "hero_x = 60\n[wave 1]\n%s",
          wave);
    scene_again((Setup){.seats = seats});
}

TEST(rivals_start_apart_hurt_each_other_and_are_not_raised) {
    rivals(3, "");
    ck_assert(position_of(hero).x == 60 && position_of(hero_of(1)).x == 300);
    move_to(hero_of(1), vec(85, 90));
    set_health(hero_of(1), 1);
    press(BUTTON_ATTACK);
    step(300, 0);
    ck_assert(health_of(hero_of(1)) == 0 && world->wave.phase == PHASE_FIGHT);
}

TEST(the_last_hero_standing_wins_a_round_and_enough_rounds_win_the_duel) {
    rivals(2, "");
    static const int losers[] = {1, 0, 0};
    for (size_t round = 0; round < COUNT_OF(losers); round++) {
        ck_assert(!game_is_over(&game) && health_lost(hero) + health_lost(hero_of(1)) == 0);
        ck_assert(world->wave.number == (int)round + 1 && position_of(hero).x == 60);
        fell(losers[round]);
        step(3 * TICKS_PER_SECOND, 0);
    }
    const Summary first = game_summary_for(&game, 0), second = game_summary_for(&game, 1);
    ck_assert(first.outcome == OUTCOME_LOST && first.rounds == 1 && first.winner == 2);
    ck_assert(second.outcome == OUTCOME_WON && second.rounds == 2);
}

TEST(the_ring_hurts_only_those_outside_it_and_a_round_that_all_lose_goes_to_nobody) {
    rivals(2, "close_after = 100\nclose_time = 6000\n");
    move_to(hero, vec(10, 10));
    step(100, 0);
    ck_assert_int_eq(health_lost(hero), 0);
    step_until(GAME_EVENT_HIT);
    step(TICKS_PER_SECOND, 0);
    ck_assert(health_lost(hero) == 3 && health_lost(hero_of(1)) == 0);
    rivals(2, "close_after = 1\nclose_time = 1\n");
    step_until(GAME_EVENT_WAVE);
    ck_assert(world->scores[0].rounds + world->scores[1].rounds == 0);
}

TEST(the_last_who_has_not_forfeited_wins) {
    rivals(3, "");
    step_all(5, (TickInput){{BUTTON_FORFEIT}});
    ck_assert(!game_is_over(&game));
    step_all(1, (TickInput){{BUTTON_FORFEIT, 0, BUTTON_FORFEIT}});
    ck_assert(game_summary_for(&game, 1).outcome == OUTCOME_WON);
    two_friends();
    step(5, BUTTON_FORFEIT);
    ck_assert(!game_is_over(&game));
}
