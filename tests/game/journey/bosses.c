// The journey's bosses.
#include "game/entities/sync_components.h"
#include "support/scene.h"

// For each phase of a boss, a move that the phase before did not have.
static const struct {
    const char *name, *moves[MAX_PHASES];
} bosses[] = {
    {"boar king", {"trample", "feint_rush"}},
    {"huntress", {"snipe", "loft_again"}},
    {"bridge keeper", {"pole_sweep", "pole_whirl"}},
    {"thunderer", {"thunder", "storm_goes_on"}},
    {"abbot", {"breathe", "loom", "stomp"}},
    {"bell warden", {"last_toll", "roof_falls"}},
    {"rival", {"rival_finisher", "combo_backcut", "flurry_backcut"}},
    {"rival with katana", {"rival_slash with katana", "slip_past with katana", "killing_circle"}},
    {"rival with spear", {"rival_slash with spear", "chained_thrust", "killing_circle"}},
    {"rival with knives", {"rival_slash with knives", "stab", "killing_circle"}},
    {"rival with greatsword", {"rival_slash with greatsword", "chained_hew", "killing_circle"}},
};

// Marks what the boss plays against a hero who is now near it and now far. Whoever it calls is
// kept in a corner, so that all harm is its own.
static void watch_phase(const char *name, int phase, int phases, bool played[MAX_ANIMATIONS]) {
    scene_again((Setup){.seed = 1});
    const Entity boss = stage_put(name, 300, 90);
    const int health = health_of(boss) * (2 * (phases - phase) - 1) / (2 * phases);
    for (int tick = 0; tick < 3000; tick++) {
        set_health(boss, health);
        const Vec inward = vec_sub(vec(190, 100), position_of(boss));
        if (tick % 10 == 0 &&
            animators_at(&world->animators, boss)->id == keys_of(boss)->animator.idle)
            move_to(hero, vec_add(position_of(boss), vec_with_length(inward, 40)));
        step(1, 0);
        played[animators_at(&world->animators, boss)->id] = true;
        JOIN (entity, &world->fighters)
            if (!entity_is(entity, hero) && !entity_is(entity, boss))
                move_to(entity, vec(0, 0));
    }
}

TEST(each_phase_of_each_boss_makes_all_its_attacks_and_brings_a_new_move) {
    empty_floor("normal");
    for (size_t row = 0; row < COUNT_OF(bosses); row++) {
        const IndexList *attacks = actor_named(bosses[row].name)->attack.phases;
        const int phases = actor_phase_count(actor_named(bosses[row].name));
        bool played[MAX_PHASES][MAX_ANIMATIONS] = {{false}};
        for (int phase = 0; phase < phases; phase++) {
            watch_phase(bosses[row].name, phase, phases, played[phase]);
            ck_assert_int_gt(health_lost(hero), 0);
            for (int i = 0; i < attacks[phase].count; i++)
                ck_assert_msg(played[phase][attacks[phase].items[i]], "%s never plays %s",
                              bosses[row].name,
                              world->rules->animations[attacks[phase].items[i]].name);
            const int move = section_named("animation", bosses[row].moves[phase]);
            ck_assert_msg(played[phase][move] && (phase == 0 || !played[phase - 1][move]),
                          "%s is not new in phase %d", bosses[row].moves[phase], phase + 1);
        }
    }
}

TEST(every_boss_of_a_wave_has_a_row_above) {
    empty_floor("normal");
    const Rules *rules = world->rules;
    for (const WaveRules *wave = rules->waves; wave < rules->waves + rules->wave_count; wave++) {
        for (int i = 0; i < wave->one_of.count; i++) {
            const ActorRules *actor = &rules->actors[wave->one_of.items[i]];
            bool found = !actor->fighter.boss;
            for (size_t row = 0; row < COUNT_OF(bosses); row++)
                found |= strcmp(bosses[row].name, actor->name) == 0;
            ck_assert_msg(found, "%s has no test", actor->name);
        }
    }
}

// The ticks on which the blows of one attack land on a hero who parries them all.
typedef struct {
    int count, ticks[8];
} Beats;

static Beats parry_all(Entity boss, const char *attack) {
    Beats beats = {0};
    start_playing(boss, attack);
    for (int tick = 0; animators_at(&world->animators, boss)->id != keys_of(boss)->animator.idle &&
                       !has_status(boss, "staggered");
         tick++) {
        const int parries = tally.events[GAME_EVENT_PARRY];
        start_playing(hero, "parry");
        step(1, 0);
        REQUIRE(tick < 1000 && beats.count < (int)COUNT_OF(beats.ticks));
        if (tally.events[GAME_EVENT_PARRY] > parries)
            beats.ticks[beats.count++] = tick;
    }
    return beats;
}

TEST(a_chain_goes_on_though_it_is_parried_leaves_time_for_each_guard_and_ends_in_an_opening) {
    static const struct {
        const char *boss, *attack;
        int blows;
    } chains[] = {{"boar king", "toss_head", 2},
                  {"huntress", "draw_knives", 2},
                  {"bridge keeper", "level_thrice", 3},
                  {"thunderer", "drum_roll", 3},
                  {"abbot", "smoke_twice", 2},
                  {"bell warden", "swing_beam", 2},
                  {"rival with katana", "ready_chain with katana", 2},
                  {"rival with spear", "ready_combo with spear", 3},
                  {"rival with knives", "ready_flurry with knives", 5}};
    empty_floor("normal");
    const int guard = animation_named("parry")->frames + animation_named("block")->frames +
                      animation_named("open")->frames;
    for (size_t i = 0; i < COUNT_OF(chains); i++) {
        scene_again((Setup){0});
        const Entity boss = stage_put(chains[i].boss, 220, 90);
        const Beats beats = parry_all(boss, chains[i].attack);
        ck_assert_msg(beats.count == chains[i].blows && has_status(boss, "staggered"),
                      "%s has %d blows", chains[i].attack, beats.count);
        for (int blow = 1; blow < beats.count; blow++)
            ck_assert_int_ge(beats.ticks[blow] - beats.ticks[blow - 1], guard);
    }
}

TEST(no_boss_has_a_dash_that_could_end_in_a_drop) {
    empty_floor("normal");
    for (size_t row = 0; row < COUNT_OF(bosses); row++) {
        bool plays[MAX_ANIMATIONS] = {false};
        actor_find_animations(actor_named(bosses[row].name), world->rules, plays);
        for (int id = 0; id < world->rules->animation_count; id++) {
            const AnimationRules *animation = &world->rules->animations[id];
            ck_assert_msg(!plays[id] || !animation->safe || animation->move_forward == 0, "%s",
                          animation->name);
        }
    }
}

TEST(those_whom_a_boss_calls_come_and_do_not_hold_up_the_end_of_the_fight) {
    static const struct {
        const char *boss, *call, *called;
    } calls[] = {{"boar king", "squeal", "piglet"},
                 {"bridge keeper", "plant_pole", "bridge guard"},
                 {"thunderer", "war_drum", "storm hound"},
                 {"abbot", "toll", "acolyte"},
                 {"abbot", "call_shadow", "temple shadow"}};
    scene("[game]\nbase = journey\ndrop = waves\n[wave 1]\nspawn = post\ndelay = 0\n[wave 2]\nlike "
          "= 1\n[actor hero]\nhealth = 10000\n");
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        scene_again((Setup){.seed = 1});
        const Entity boss = stage_put(calls[i].boss, 300, 90);
        start_playing(boss, calls[i].call);
        step(120, 0);
        ck_assert_int_gt(count_of(calls[i].called), 0);
        world_destroy(world, boss);
        world_destroy(world, first_of("post"));
        step(5, 0);
        ck_assert(world->wave.phase != PHASE_FIGHT && count_of(calls[i].called) == 0);
    }
}

TEST(the_acolyte_heals_the_abbot) {
    empty_floor("normal");
    const Entity abbot = stage_put("abbot", 300, 90);
    set_health(abbot, health_of(abbot) - 20);
    start_playing(abbot, "toll");
    step(500, 0);
    ck_assert_int_lt(health_lost(abbot), 20);
}

TEST(a_wall_dazes_the_boar_king) {
    empty_floor("normal");
    const Entity boar = stage_put("boar king", 300, 90);
    run_until_playing(boar, "trample", 0);
    move_to(hero, vec(340, 20));
    run_until_playing(boar, "dazed", 0);
}

TEST(the_bell_tolls_evenly_all_round_and_once_cracked_ever_sooner) {
    empty_floor("normal");
    const Beats even = parry_all(stage_put("bell warden", 140, 90), "drop_bell");
    ck_assert_int_eq(even.count, 3);
    ck_assert_int_eq(even.ticks[2] - even.ticks[1], even.ticks[1] - even.ticks[0]);
    scene_again((Setup){0});
    const Beats cracked = parry_all(stage_put("bell warden", 220, 90), "drop_cracked_bell");
    ck_assert_int_eq(cracked.count, 3);
    ck_assert_int_lt(cracked.ticks[2] - cracked.ticks[1], cracked.ticks[1] - cracked.ticks[0]);
}

TEST(the_bell_stops_a_quick_cut_until_the_warden_lifts_it) {
    empty_floor("normal");
    for (int lifted = 0; lifted < 2; lifted++) {
        scene_again((Setup){0});
        const Entity warden = stage_put("bell warden", 215, 90);
        start_playing(warden, lifted ? "lift_bell" : "drop_bell");
        press(BUTTON_ATTACK);
        ck_assert((health_lost(warden) > 0) == lifted);
    }
}

TEST(the_rival_parries_and_counters_in_its_stance_and_then_only_blocks) {
    empty_floor("normal");
    Entity rival = stage_put("rival with katana", 205, 90);
    start_playing(rival, "stance with katana");
    step(1, BUTTON_ATTACK);
    step_until(GAME_EVENT_PARRY);
    ck_assert(health_lost(rival) == 0 && has_status(hero, "repelled"));
    run_until_playing(rival, "rival_slash with katana", 0);
    for (int heavy = 0; heavy < 2; heavy++) {
        scene_again((Setup){0});
        rival = stage_put("rival with katana", 205, 90);
        start_playing(rival, "stance_ends");
        start_playing(hero, heavy ? "cleave" : "slash");
        step_until(heavy ? GAME_EVENT_HIT : GAME_EVENT_BLOCK);
        ck_assert((health_lost(rival) > 0) == heavy);
    }
}

TEST(the_rival_sends_no_shot_back_since_it_would_come_unannounced) {
    scene("[game]\nbase = journey\nlast_wave = 0\n[actor hero]\non_swing = blade_wave\n");
    const Entity rival = stage_put("rival with katana", 240, 90);
    start_playing(rival, "stance with katana");
    step(1, BUTTON_ATTACK);
    step_until(GAME_EVENT_BLOCK);
    step(25, 0);
    ck_assert(health_lost(rival) == 0 && health_lost(hero) == 0 &&
              tally.events[GAME_EVENT_PARRY] == 0);
}

TEST(the_last_wave_brings_the_rival_with_the_first_seats_weapon_and_its_picture) {
    scene("[game]\nbase = journey\n");
    const Rules *rules = world->rules;
    for (int weapon = 0; weapon < rules->weapon_count; weapon++) {
        char name[2 * NAME_SIZE];
        snprintf(name, sizeof name, "rival with %s", rules->weapons[weapon].name);
        scene_again((Setup){.seats = 2,
                            .weapons = {weapon, (weapon + 1) % rules->weapon_count},
                            .first_wave = rules->wave_count});
        step(150, 0);
        ck_assert_int_eq(count_of(name), 1);
        const ActorRules *rival = keys_of(first_of(name));
        const VariantKey key = hero_variant(rules, weapon, &(Loadout){{0}});
        const ActorRules armed = variant_rules(&key, rules);
        const float longest = 1.6F * actor_named("rival")->sword.reach;
        ck_assert_float_eq_tol(rival->sword.reach, float_min(armed.sword.reach, longest), 0.01F);
        ck_assert(rival->sword.second_blade == armed.sword.second_blade);
        // A school that looks unlike its weapon is drawn as a line.
        const int parent = rules_parent_weapon(rules, weapon);
        snprintf(name, sizeof name, "rival with %s", rules->weapons[parent].name);
        ck_assert_str_eq(rival->look.drawing,
                         parent != weapon && rival->look.shows_blade ? "rival" : name);
    }
}

TEST(a_skilled_hero_with_an_odd_weapon_parries_the_rival_and_wins) {
    static const char *const weapons[] = {"reach = 9\nattack = fling\nfinisher = none\n",
                                          "reach = 15\n", "reach = 1.6\n",
                                          "attack = slash\nfinisher = none\n"};
    for (size_t i = 0; i < COUNT_OF(weapons); i++) {
        scene("[game]\nbase = journey\ndrop = waves, weapons, upgrades\n[wave 1]\nspawn = rival\n"
              "[animation fling]\nframes = 20\nshoot = pebble\n"
              "[actor pebble]\nlike = arrow\ntouch = 4\n[weapon odd]\nhealth = 60\npower = 2\n%s",
              weapons[i]);
        Bot bot = {.kind = BOT_SKILLED};
        for (int tick = 0; tick < 120 * TICKS_PER_SECOND && !game_is_over(&game); tick++) {
            Buttons buttons;
            REQUIRE(bot_play(&bot, world, &buttons));
            step(1, buttons);
        }
        bot_fini(&bot);
        ck_assert_msg(game_is_over(&game) && health_of(hero) > 0 &&
                          has_appeared("rival with odd") && tally.events[GAME_EVENT_PARRY] > 0,
                      "%s", weapons[i]);
    }
}
