// The rule that each rank adds, with the rank below it as the control.
#include <stdio.h>

#include "base/trig.h"
#include "game/queries/cue.h"
#include "game/space/terrain.h"
#include "store/rules/value.h"
#include "support/rules_text.h"
#include "support/scene.h"

// The rank that has a rule, and the one below it.
typedef struct {
    char with[NAME_SIZE], without[NAME_SIZE];
} Ranks;

static Ranks ranks_around(const char *label) {
    scene("[game]\nbase = journey\n");
    const DifficultyRules *ladder = world->rules->difficulties;
    int place = USUAL_DIFFICULTIES;
    while (strcmp(ladder[place].label, label) != 0)
        REQUIRE(++place < world->rules->difficulty_count);
    Ranks ranks;
    memcpy(ranks.with, ladder[place].name, NAME_SIZE);
    memcpy(ranks.without, ladder[place - 1].name, NAME_SIZE);
    return ranks;
}

static void journey_at(const char *rank) {
    scene_at(rank, "[game]\nbase = journey\n[actor hero]\nhealth = 10000\n");
}

TEST(ten_ranks_follow_hard_and_each_has_a_label_and_a_text_that_fits_a_menu) {
    scene("[game]\nbase = journey\n");
    const Rules *rules = world->rules;
    ck_assert_int_eq(rules->difficulty_count, USUAL_DIFFICULTIES + 10);
    for (int place = 0; place < rules->difficulty_count; place++) {
        const DifficultyRules *rank = &rules->difficulties[place];
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "dan%d", place + 1 - USUAL_DIFFICULTIES);
        ck_assert(*rank->text && strlen(rank->text) <= 52);
        ck_assert(place < USUAL_DIFFICULTIES || (*rank->label && strcmp(rank->name, name) == 0));
    }
    ck_assert_str_eq(rules->difficulties[rules->difficulty_count - 1].name, TOP_RANK);
}

TEST(the_duel_and_the_dojo_have_no_ranks) {
    scene("[game]\nbase = duel\n");
    ck_assert_int_eq(world->rules->difficulty_count, USUAL_DIFFICULTIES);
    scene("[game]\nbase = dojo\n");
    ck_assert_int_eq(world->rules->difficulty_count, USUAL_DIFFICULTIES);
}

// Whether the enemy comes to that animation within ten seconds, against a hero who stays near.
static bool comes_to(const char *name, const char *animation, float distance) {
    scene_again((Setup){.seed = 1});
    const Entity enemy = stage_put(name, 180 + distance, 90);
    for (int tick = 0; tick < 600; tick++) {
        if (animators_at(&world->animators, enemy)->id == keys_of(enemy)->animator.idle)
            move_to(enemy, vec_add(position_of(hero), vec(distance, 0)));
        step(1, 0);
        if (strcmp(playing(enemy), animation) == 0)
            return true;
    }
    return false;
}

static void expect_new_move(const char *boss, const char *move, bool has_it) {
    ck_assert_msg(comes_to(boss, move, 40) == has_it, "%s and %s, at %s", boss, move,
                  world->rules->difficulty.name);
}

TEST(hidden_arts_give_each_boss_a_new_move_and_the_rival_one_with_each_weapon) {
    static const char *const moves[][2] = {
        {"boar king", "dan_blind_rush"}, {"huntress", "dan_loose_five"},
        {"bridge keeper", "dan_vault"},  {"thunderer", "dan_snap_stick"},
        {"abbot", "dan_flare"},          {"bell warden", "dan_lone_toll"}};
    const Ranks ranks = ranks_around("Hidden arts");
    for (int has_rule = 0; has_rule <= 1; has_rule++) {
        empty_floor(has_rule ? ranks.with : ranks.without);
        for (size_t i = 0; i < COUNT_OF(moves); i++)
            expect_new_move(moves[i][0], moves[i][1], has_rule);
        for (int weapon = 0; weapon < world->rules->weapon_count; weapon++)
            expect_new_move(actor_against(actor_named("rival"), weapon, world->rules)->name,
                            "dan_returning_cut", has_rule);
    }
}

// Of the squads that come in the wave's own fight, how many have no elite at their front.
static int count_plain_squads(int number, int *squads) {
    int plain = 0;
    scene_again((Setup){.seed = (uint32_t)number, .first_wave = number});
    world->wave.at_once = 100;
    for (int tick = 0; tick < 600; tick++) {
        const uint32_t next = world->entities.next_generation;
        const int before = world->wave.squads_arrived;
        step(1, 0);
        uint32_t first = UINT32_MAX;
        StatusMask statuses = 0;
        JOIN (entity, &world->pending_spawns) {
            const PendingSpawn *spawn = pending_spawns_at(&world->pending_spawns, entity);
            if (entity.generation >= next && entity.generation < first &&
                spawn->actor->type == TYPE_FIGHTER) {
                first = entity.generation;
                statuses = spawn->statuses;
            }
        }
        if (world->wave.squads_arrived > before) {
            REQUIRE(first != UINT32_MAX);
            ++*squads;
            plain += statuses == 0;
        }
    }
    return plain;
}

TEST(captains_put_an_elite_at_the_front_of_every_squad_of_a_fight) {
    static const int fights[] = {1, 2, 3, 6, 11, 16};
    const Ranks ranks = ranks_around("Captains");
    for (int has_rule = 0; has_rule <= 1; has_rule++) {
        int squads = 0, plain = 0;
        journey_at(has_rule ? ranks.with : ranks.without);
        for (size_t i = 0; i < COUNT_OF(fights); i++)
            plain += count_plain_squads(fights[i], &squads);
        ck_assert_int_ge(squads, 10);
        ck_assert(has_rule ? plain == 0 : plain > squads / 2);
    }
}

static int healed_by_spring(const char *rank) {
    scene_at(rank, "[game]\nbase = journey\n[wave 1]\nrooms = spring\n[actor hero]\nhealth = 99\n");
    set_health(hero, 1);
    step(2 * TICKS_PER_SECOND, 0);
    return health_of(hero) - 1;
}

TEST(low_springs_heal_half_as_much) {
    const Ranks ranks = ranks_around("Low springs");
    ck_assert_int_eq(healed_by_spring(ranks.without), 8);
    ck_assert_int_eq(healed_by_spring(ranks.with), 4);
}

TEST(feints_come_from_spears_and_swords_that_are_near) {
    static const char *const feints[][2] = {
        {"spearman", "dan_stamp_spear"},   {"ferryman", "dan_stamp_spear"},
        {"duellist", "dan_stamp_sword"},   {"samurai", "dan_stamp_sword"},
        {"woodcutter", "dan_stamp_sword"}, {"watch captain", "dan_stamp_sword"}};
    const Ranks ranks = ranks_around("Feints");
    for (int has_rule = 0; has_rule <= 1; has_rule++) {
        empty_floor(has_rule ? ranks.with : ranks.without);
        for (size_t i = 0; i < COUNT_OF(feints); i++)
            expect_new_move(feints[i][0], feints[i][1], has_rule);
    }
    ck_assert(comes_to("spearman", "level", 72) && !comes_to("spearman", "dan_stamp_spear", 72));
}

// The hero guards one reaction after the stamp, or else after the cue. Returns whether it parried.
static bool parries_after_feint(const char *name, const char *feint, bool takes_bait) {
    scene_again((Setup){.seed = 1});
    const Entity enemy = stage_put(name, 220, 90);
    start_playing(enemy, feint);
    Cue cue = {0};
    for (int tick = 1, due = 0; tick < 120; tick++) {
        step(1, tick == due ? BUTTON_GUARD : 0);
        cue_advance(&cue, world, 0, USUAL_REACTION, 0);
        const bool stamps = strstr(playing(enemy), "stamp") != NULL;
        if (stamps || strcmp(playing(enemy), feint) == 0)
            ck_assert(!warning_of(enemy) && !cue.is_lit && health_lost(hero) == 0);
        if (due == 0 && (takes_bait ? stamps : cue.is_lit))
            due = tick + USUAL_REACTION + 1;
    }
    REQUIRE((tally.events[GAME_EVENT_PARRY] > 0) != (health_lost(hero) > 0));
    return health_lost(hero) == 0;
}

TEST(a_feint_marks_no_ground_and_lights_no_cue_so_it_fools_only_one_who_watches_neither) {
    empty_floor(TOP_RANK);
    ck_assert(parries_after_feint("duellist", "dan_show_sword", false));
    ck_assert(parries_after_feint("spearman", "dan_show_spear", false));
    ck_assert(!parries_after_feint("duellist", "dan_show_sword", true));
    ck_assert(!parries_after_feint("spearman", "dan_show_spear", true));
}

// Four seconds after one parry.
static float posture_left(const char *rank) {
    empty_floor(rank);
    const Entity samurai = stage_put("samurai", 210, 90);
    tactics_edit(&world->tactics, samurai)->ticks_left = UINT16_MAX;
    step(1, BUTTON_GUARD);
    start_playing(samurai, "last_cut");
    step_until(GAME_EVENT_PARRY);
    REQUIRE(postures_at(&world->postures, samurai)->now == 10);
    step(4 * TICKS_PER_SECOND - 1, 0);
    return postures_at(&world->postures, samurai)->now;
}

TEST(firm_footing_drains_a_posture_before_it_would_have_begun_to) {
    const Ranks ranks = ranks_around("Firm footing");
    ck_assert(posture_left(ranks.without) == 10 && posture_left(ranks.with) == 0);
}

static int most_attackers(const char *rank) {
    int most = 0;
    empty_floor(rank);
    for (int i = 0; i < 8; i++) {
        const Vec place = vec_add(position_of(hero), vec_from_angle(0.8F * (float)i, 60));
        stage_put("spearman", place.x, place.y);
    }
    for (int tick = 0; tick < 600; tick++) {
        int holders = 0;
        step(1, 0);
        JOIN (entity, &world->claims)
            holders += claims_at(&world->claims, entity)->has_token;
        most = int_max(most, holders);
    }
    return most;
}

// Of two blows that land 45 ticks apart.
static int harm_of_two_blows(void) {
    scene_again((Setup){.seed = 1});
    poke_hero("quick_poke");
    step(44, 0);
    poke_hero("quick_poke");
    return health_lost(hero);
}

TEST(no_quarter_lets_one_more_enemy_attack_and_a_second_blow_land_sooner) {
    const Ranks ranks = ranks_around("No quarter");
    ck_assert_int_eq(most_attackers(ranks.without), 3);
    ck_assert_int_eq(harm_of_two_blows(), POKE);
    ck_assert_int_eq(most_attackers(ranks.with), 4);
    ck_assert_int_eq(harm_of_two_blows(), POKE + POKE);
}

// The enemy is put beside the hero, and makes that strike.
static int harm_of_strike(Entity enemy, const char *strike) {
    const int before = health_lost(hero);
    tactics_edit(&world->tactics, enemy)->ticks_left = UINT16_MAX;
    move_to(enemy, vec_add(position_of(hero), vec(25, 0)));
    turn_to(enemy, PI);
    start_playing(enemy, strike);
    step_until(GAME_EVENT_HIT);
    return health_lost(hero) - before;
}

TEST(captains_also_make_each_kind_of_elite_hit_harder) {
    const Ranks ranks = ranks_around("Captains");
    for (int has_rule = 0; has_rule <= 1; has_rule++) {
        empty_floor(has_rule ? ranks.with : ranks.without);
        const IndexList *elites = &world->rules->waves[2].elites;
        ck_assert_int_eq(elites->count, 4);
        for (int i = 0; i < elites->count; i++) {
            scene_again((Setup){.seed = 1});
            const Entity elite = stage_put("duellist", 205, 90);
            give_status(elite, world->rules->statuses[elites->items[i]].name);
            ck_assert_int_eq(harm_of_strike(elite, "lunge"), 2 + has_rule);
        }
    }
}

TEST(vendetta_enrages_those_near_one_who_falls_and_never_the_hero) {
    const Ranks ranks = ranks_around("Vendetta");
    for (int has_rule = 0; has_rule <= 1; has_rule++) {
        empty_floor(has_rule ? ranks.with : ranks.without);
        const Entity near = stage_put("duellist", 200, 30), far = stage_put("duellist", 370, 190);
        const Entity victim = stage_put("monkey", 200, 90);
        press(BUTTON_ATTACK);
        ck_assert(!is_alive(victim) && has_status(near, "dan rage") == has_rule);
        ck_assert(!has_status(far, "dan rage") && !has_status(hero, "dan rage"));
        ck_assert_int_eq(harm_of_strike(near, "lunge"), 2 + has_rule);
    }
}

// Beside an enemy's letter, a ! says that it attacks next.
TEST(the_icon_of_an_enraged_enemy_is_no_other_status_and_not_the_attackers_flag) {
    empty_floor(TOP_RANK);
    const Rules *rules = world->rules;
    int rage;
    REQUIRE(rules_find_section(rules, SECTION_STATUS, "dan rage", &rage, &(Error){0}));
    ck_assert_int_ne(rules->statuses[rage].icon.glyph, '!');
    for (int id = 0; id < rules->status_count; id++)
        ck_assert(id == rage || rules->statuses[id].icon.glyph != rules->statuses[rage].icon.glyph);
}

typedef enum { WAITS, PARRIES, KILLS } Reply;

// What the hero loses in the four seconds after a blow of that enemy.
static int bled_after(const char *name, Reply reply) {
    scene_again((Setup){.seed = 1});
    const Entity enemy = stage_put(name, 205, 90);
    const int wound = harm_of_strike(enemy, "lunge");
    step(TICKS_PER_SECOND, 0);
    move_to(enemy, vec(370, 190));
    if (reply == PARRIES) {
        step(1, BUTTON_GUARD);
        poke_hero("quick_poke");
    } else if (reply == KILLS) {
        stage_put("monkey", position_of(hero).x + 20, position_of(hero).y);
        press(BUTTON_ATTACK);
    }
    step(3 * TICKS_PER_SECOND, 0);
    return health_lost(hero) - wound;
}

TEST(deep_cuts_bleed_once_unless_the_hero_parries_or_kills) {
    const Ranks ranks = ranks_around("Deep cuts");
    empty_floor(ranks.without);
    ck_assert_int_eq(bled_after("duellist", WAITS), 0);
    empty_floor(ranks.with);
    ck_assert_int_eq(bled_after("duellist", WAITS), 1);
    ck_assert_int_eq(bled_after("rival with katana", WAITS), 1);
    ck_assert_int_eq(bled_after("duellist", PARRIES), 0);
    ck_assert_int_eq(bled_after("duellist", KILLS), 0);
}

static bool ring_closes_on(int number) {
    Circle safe;
    scene_again((Setup){.seed = 1, .first_wave = number});
    step(25 * TICKS_PER_SECOND - 2, 0);
    ck_assert(!wave_is_closing(&world->wave, &world->ground, &safe));
    step(4, 0);
    if (!wave_is_closing(&world->wave, &world->ground, &safe))
        return false;
    ck_assert(terrain_at(&world->ground, safe.centre) == TILE_FLOOR);
    return true;
}

TEST(the_closing_ring_comes_to_each_boss_after_25_seconds_and_ends_on_floor) {
    const Ranks ranks = ranks_around("Closing ring");
    for (int has_rule = 0; has_rule <= 1; has_rule++) {
        journey_at(has_rule ? ranks.with : ranks.without);
        for (int number = 5; number <= 20; number += 5)
            ck_assert(ring_closes_on(number) == has_rule);
        ck_assert(!ring_closes_on(6));
    }
}

static int harm_after_guard(int weapon, int ticks_past_parry) {
    scene_again((Setup){.seed = 1, .weapons = {weapon}});
    step(1, BUTTON_GUARD);
    step(world->rules->animations[keys_of(hero)->animator.guard].frames + ticks_past_parry, 0);
    poke_hero("quick_poke");
    return health_lost(hero);
}

TEST(bare_blade_leaves_each_weapon_its_parry_but_no_block_after_it) {
    const Ranks ranks = ranks_around("Bare blade");
    for (int has_rule = 0; has_rule <= 1; has_rule++) {
        empty_floor(has_rule ? ranks.with : ranks.without);
        for (int weapon = 0; weapon < world->rules->weapon_count; weapon++) {
            ck_assert_int_eq(harm_after_guard(weapon, -4), 0);
            ck_assert_msg((harm_after_guard(weapon, 2) > 0) == has_rule, "%s",
                          world->rules->weapons[weapon].name);
        }
    }
}

TEST(two_and_four_bots_play_the_top_rank_to_its_end) {
    journey_at(TOP_RANK);
    for (int seats = 2; seats <= MAX_SEATS; seats += 2) {
        scene_again((Setup){
            .seed = 1, .seats = seats, .weapons = {0, 1, 2, 3}, .first_wave = seats == 2 ? 1 : 15});
        seat_bots(BOT_SKILLED);
        while (!game_is_over(&game) && game.ticks < INT64_C(20) * 60 * TICKS_PER_SECOND)
            step_all(1, ask_bots());
        ck_assert(game_summary(&game).outcome == OUTCOME_WON);
    }
}

// The top rank has the changes of all the others.
TEST(a_mod_has_the_ranks_whatever_it_drops_or_empties) {
    static const char *const mods[] = {
        "drop = waves\n[wave 1]\nspawn = chaser\n",
        "drop = rooms, upgrades\n",
        "drop = doors, upgrades\n",
        "drop = waves, upgrades, weapons, doors, squads, rooms, groups\n[wave 1]\nspawn = rival\n",
        "[actor abbot]\nphase_2 = none\nphase_3 = none\n[actor spearman]\nattack = none\n",
    };
    for (size_t i = 0; i < COUNT_OF(mods); i++) {
        scene_at(TOP_RANK, "[game]\nbase = journey\ntokens = 0\n%s", mods[i]);
        step(300, BUTTON_ATTACK);
        ck_assert(world->rules->game.tokens == 0 && world->rules->game.squad_elites == 1);
    }
    ck_assert_int_eq(actor_phase_count(actor_named("abbot")), 1);
}

TEST(the_ranks_leave_each_wave_its_rooms_and_its_enemies_and_each_actor_its_health) {
    Rules *hard = rules_from_text_at("hard", "[game]\nbase = journey\n");
    Rules *top = rules_from_text_at(TOP_RANK, "[game]\nbase = journey\n");
    for (int i = 0; i < hard->wave_count; i++) {
        ck_assert_mem_eq(&top->waves[i].rooms, &hard->waves[i].rooms, sizeof(IndexList));
        ck_assert_int_eq(top->waves[i].budget, hard->waves[i].budget);
    }
    for (int id = 0; id < hard->actor_count; id++)
        ck_assert_int_eq(top->actors[id].health.most, hard->actors[id].health.most);
    ck_assert(top->difficulty.enemy_health == hard->difficulty.enemy_health);
    rules_free(hard);
    rules_free(top);
}
