// The bots in the journey and the duel.
#include "support/scene.h"

// Until the game or its first wave is over, which must be within five minutes.
static void play_first_wave(BotKind first, BotKind second) {
    seat_bot(0, first);
    seat_bot(1, second);
    while (!game_is_over(&game) && world->wave.number == 1) {
        step_all(1, ask_bots());
        REQUIRE(game.ticks < INT64_C(5) * 60 * TICKS_PER_SECOND);
    }
}

TEST(with_each_weapon_the_fencing_bots_clear_a_room_take_an_upgrade_and_a_door_and_parry) {
    scene("[game]\nbase = journey\n");
    for (BotKind kind = BOT_SKILLED; kind <= BOT_REMOTE; kind++) {
        int parries = 0;
        for (int weapon = 0; weapon < world->rules->weapon_count; weapon++) {
            scene_again((Setup){.seed = (uint32_t)weapon, .weapons = {weapon}});
            play_first_wave(kind, BOT_NONE);
            ck_assert(world->wave.number == 2 && world->wave.door != NONE);
            ck_assert_int_eq(tally.events[GAME_EVENT_PICKUP], 2);
            parries += tally.events[GAME_EVENT_PARRY];
        }
        ck_assert_int_gt(parries, 0);
    }
}

TEST(in_a_duel_skilled_wins_most_rounds_against_masher_from_either_seat) {
    scene("[game]\nbase = duel\n");
    int won = 0;
    for (int round = 0; round < 16; round++) {
        const int seat = round % 2;
        scene_again((Setup){.seed = (uint32_t)round, .weapons = {round / 4, round / 4}});
        play_first_wave(seat ? BOT_MASHER : BOT_SKILLED, seat ? BOT_SKILLED : BOT_MASHER);
        won += world->scores[seat].rounds;
    }
    ck_assert_int_gt(won, 8);
}

// The first seat's bot plays, and any other hero stands still.
static void play_skilled(int ticks) {
    static Bot bot;
    bot = (Bot){.kind = BOT_SKILLED};
    run_bot(&bot, ticks);
    bot_fini(&bot);
}

TEST(the_fencer_fetches_what_an_enemy_dropped) {
    scene("[game]\nbase = journey\nlast_wave = 0\n[actor coin]\ntype = pickup\n");
    const Entity coin = stage_put("coin", 60, 40);
    play_skilled(5 * TICKS_PER_SECOND);
    ck_assert(!is_alive(coin));
}

TEST(the_fencer_does_not_follow_its_rival_out_of_a_closing_ring) {
    scene("[game]\nbase = duel\n[actor hero]\nhealth = 1000\n"
          "[wave 1]\nstages = none\nclose_after = 1\nclose_time = 30000\n");
    world->wave.phase_ticks = 20000;
    move_to(hero, box_centre(world->ground.box));
    move_to(hero_of(1), vec(10, 10));
    play_skilled(10 * TICKS_PER_SECOND);
    ck_assert(health_lost(hero) == 0 && health_lost(hero_of(1)) > 0);
}

// Its thrust follows the hero, and comes again and again.
TEST(without_a_guard_the_fencer_dashes_from_a_pursuing_blow_at_the_right_moment) {
    scene("[game]\nbase = arena\nlast_wave = 0\n[actor hero]\nhealth = 99\nfinisher = none\n"
          "[actor lancer]\nlike = enemy\nhealth = 9999\nweight = 30\ndamaged = none\nspeed = 0.8\n"
          "keep_away = 46\nreach = 6\nattack = aim\ncooldown = 30\n"
          "[animation aim]\nlike = windup\nrange = 95\nturns = yes\nwalk = 0.7\nnext = stab\n"
          "[animation stab]\nlike = strike\nframes = 10\nreach_from = 0.5\nreach_to = 1.4\n"
          "move_forward = 3\ncut = 1\n");
    const Entity lancer = stage_put("lancer", 300, 90);
    play_skilled(60 * TICKS_PER_SECOND);
    ck_assert_int_gt(health_lost(lancer), 60);
    ck_assert_int_le(health_lost(hero), 3);
}

TEST(the_fencer_passes_a_nearer_enemy_for_a_deathblow_and_minds_no_shield_that_is_down) {
    scene("[game]\nbase = journey\nlast_wave = 0\n"
          "[actor wall]\nlike = shield\nhealth = 999\nspeed = 0\nattack = none\nposture = 10\n"
          "[actor stump]\nlike = wall\nshield = 0\n"
          "[status spent]\ntriggers = give way\n"
          "[trigger give way]\non = time\nevery = 1\nto = self\nposture = 10\n");
    move_to(hero, vec(150, 90));
    const Entity wall = stage_put("wall", 270, 90), stump = stage_put("stump", 80, 90);
    give_status(wall, "spent");
    play_skilled(110);
    ck_assert(!is_alive(wall) && health_lost(stump) == 0);
}

TEST(the_fencer_takes_a_prize_that_it_has_reached_without_a_turn) {
    scene("[game]\nbase = journey\n");
    clear_room();
    step(1, 0);
    Entity prize = NO_ENTITY;
    JOIN (entity, &world->pickups)
        prize = entity;
    REQUIRE(is_alive(prize));
    JOIN (entity, &world->pickups)
        *positions_edit(&world->positions, entity) = position_of(prize);
    move_to(hero, position_of(prize));
    play_skilled(40);
    ck_assert_int_eq(world->wave.phase, PHASE_DOORS);
}
