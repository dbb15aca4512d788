// What sets each school apart from its weapon, and what it shares with it. upgrades.c plays each
// upgrade with each school.
#include "base/trig.h"
#include "game/entities/sync_components.h"
#include "support/scene.h"

static const struct {
    const char *name, *weapon, *deed, *rivals_move;
} schools[] = {
    {"iai", "katana", "clean cut", "rival draws"},
    {"nito", "katana", "unbroken", "rival closes"},
    {"staff", "spear", "long reach", "rival throws"},
    {"naginata", "spear", "out of reach", "rival returns"},
    {"kunai", "knives", "from behind", "rival fans"},
    {"kusari", "knives", "swift end", "rival whirls"},
    {"maul", "greatsword", "one swing", "rival slams"},
    {"nodachi", "greatsword", "mountain", "rival lunges"},
};

static void journey_scene(void) {
    scene("[game]\nbase = journey\nlast_wave = 0\n[actor light]\nlike = post\nweight = 1\n"
          "[actor shielded]\nlike = post\nshield = 360\n"
          "[actor steady]\nlike = post\nposture = 100\nbroken = broken\n");
}

// It faces the hero, from so far off and at such an angle to the hero's front.
static Entity put(const char *actor, float distance, float degrees) {
    const Vec place = vec_add(position_of(hero), vec_from_angle(radians(degrees), distance));
    const Entity entity = stage_put(actor, place.x, place.y);
    turn_to(entity, radians(degrees - 180));
    return entity;
}

static int first_cut(const char *weapon, const char *actor, float distance) {
    scene_again_with(weapon);
    const Entity victim = put(actor, distance, 0);
    press(BUTTON_ATTACK);
    return health_lost(victim);
}

// A nearer enemy in front keeps the aim from turning to this one.
static int cut_aside(const char *weapon, float distance, float degrees) {
    scene_again_with(weapon);
    put("post", 22, 0);
    const Entity victim = put("post", distance, degrees);
    press(BUTTON_ATTACK);
    return health_lost(victim);
}

TEST(each_weapon_has_two_schools_with_a_deed_and_a_short_text) {
    journey_scene();
    const Rules *rules = world->rules;
    ck_assert_int_eq(rules->weapon_count, 4 + COUNT_OF(schools));
    for (size_t i = 0; i < COUNT_OF(schools); i++) {
        const int id = section_named("weapon", schools[i].name);
        const WeaponRules *school = &rules->weapons[id];
        ck_assert_int_eq(rules_parent_weapon(rules, id),
                         section_named("weapon", schools[i].weapon));
        ck_assert_str_eq(school->earned_by,
                         rules->deeds[section_named("deed", schools[i].deed)].name);
        ck_assert_msg(strlen(school->text) <= 44 && !strchr(school->text, '{'), "%s", school->text);
        ck_assert(!strpbrk(school->text_template, "0123456789"));
    }
}

TEST(the_duel_and_the_dojo_have_no_schools) {
    scene("[game]\nbase = duel\n");
    ck_assert_int_eq(world->rules->weapon_count, 4);
    scene("[game]\nbase = dojo\n");
    ck_assert_int_eq(world->rules->weapon_count, 4);
}

TEST(iai_draws_once_for_each_wait_further_and_harder_than_it_cuts) {
    journey_scene();
    ck_assert_int_eq(first_cut("iai", "post", 60), 0);
    scene_again_with("iai");
    step(TICKS_PER_SECOND / 2 - 2, 0);
    ck_assert(!has_status(hero, "iai poise"));
    for (int round = 0; round < 2; round++) {
        step(round == 0 ? 6 : TICKS_PER_SECOND / 2 + 4, BUTTON_LEFT);
        ck_assert_str_eq(playing(hero), "wait");
        const Entity post = put("post", 60, 0);
        press(BUTTON_ATTACK);
        ck_assert_int_eq(health_lost(post), 6);
        move_to(post, vec_add(position_of(hero), vec(25, 0)));
        press(BUTTON_ATTACK);
        ck_assert_int_eq(health_lost(post), 6 + 2);
        world_destroy(world, post);
    }
}

TEST(iai_stays_poised_through_a_parry_so_its_riposte_is_a_draw) {
    journey_scene();
    scene_again_with("iai");
    step(TICKS_PER_SECOND, 0);
    step(1, BUTTON_GUARD);
    const Entity fencer = poke_hero("quick_poke");
    step(1, 0);
    press(BUTTON_ATTACK);
    ck_assert(health_lost(fencer) == 3 * 6);
}

static int harm_in_a_swing(const char *weapon, const char *poke) {
    scene_again_with(weapon);
    step(1, BUTTON_ATTACK);
    poke_hero(poke);
    return health_lost(hero);
}

TEST(nito_cuts_on_both_sides_and_its_cuts_block_quick_blows_only) {
    journey_scene();
    ck_assert(cut_aside("nito", 30, 130) > 0 && cut_aside("nito", 30, -130) > 0);
    ck_assert_int_eq(cut_aside("katana", 30, 130), 0);
    ck_assert_int_eq(harm_in_a_swing("nito", "quick_poke"), 0);
    ck_assert_int_eq(harm_in_a_swing("nito", "heavy_poke"), POKE);
    ck_assert_int_eq(harm_in_a_swing("katana", "quick_poke"), POKE);
}

TEST(the_staff_trips_all_round_and_then_throws_far) {
    journey_scene();
    scene_again_with("staff");
    const Entity ahead = put("light", 25, 0), behind = put("light", 35, 180);
    press(BUTTON_ATTACK);
    ck_assert(has_status(ahead, "staff trip") && has_status(behind, "staff trip"));
    ck_assert(keys_of(behind)->motion.speed < actor_named("light")->motion.speed / 2);
    const float before = position_of(ahead).x;
    press(BUTTON_ATTACK);
    ck_assert_float_gt(position_of(ahead).x - before, 70);
}

static float walk_while_swinging(const char *weapon, Buttons swings) {
    scene_again_with(weapon);
    step(40, BUTTON_RIGHT | swings);
    return position_of(hero).x;
}

TEST(the_naginata_cuts_wide_at_a_spears_length_and_at_a_full_walk) {
    journey_scene();
    ck_assert(cut_aside("naginata", 48, 85) > 0 && cut_aside("naginata", 48, -85) > 0);
    ck_assert_int_eq(cut_aside("spear", 48, 85), 0);
    ck_assert(walk_while_swinging("naginata", BUTTON_ATTACK) == walk_while_swinging("naginata", 0));
    ck_assert(walk_while_swinging("spear", BUTTON_ATTACK) < walk_while_swinging("spear", 0));
}

TEST(kunai_find_an_enemy_far_off_and_the_third_throw_is_a_fan) {
    journey_scene();
    scene_again_with("kunai");
    const Entity post = put("post", 100, 160);
    press(BUTTON_ATTACK);
    step(5, 0);
    ck_assert_int_eq(health_lost(post), 2);
    world_destroy(world, post);
    press(BUTTON_ATTACK);
    step(10, 0);
    press(BUTTON_ATTACK);
    ck_assert_int_eq(count_of("flung kunai"), 3);
    ck_assert_int_eq(first_cut("knives", "post", 100), 0);
}

TEST(a_bot_throws_from_afar) {
    journey_scene();
    scene_again_with("kunai");
    const Entity post = put("post", 150, 0);
    Bot bot = {.kind = BOT_SKILLED};
    for (int tick = 0; tick < 300 && health_lost(post) == 0; tick++)
        run_bot(&bot, 1);
    bot_fini(&bot);
    ck_assert(health_lost(post) > 0 && vec_distance(position_of(hero), position_of(post)) > 60);
}

TEST(the_kusari_whirls_all_round_and_hurts_most_at_its_end) {
    journey_scene();
    for (int degrees = 45; degrees < 360; degrees += 45)
        ck_assert_int_eq(cut_aside("kusari", 55, (float)degrees), 3);
    ck_assert_int_eq(first_cut("kusari", "post", 25), 2);
}

static float posture_from_a_blow(const char *weapon) {
    scene_again_with(weapon);
    const Entity steady = put("steady", 25, 0);
    press(BUTTON_ATTACK);
    return postures_at(&world->postures, steady)->now;
}

TEST(the_maul_breaks_shields_and_posture_and_shakes_those_behind) {
    journey_scene();
    ck_assert_int_eq(first_cut("maul", "shielded", 25), first_cut("maul", "post", 25));
    ck_assert_int_eq(first_cut("greatsword", "shielded", 25), 0);
    ck_assert(posture_from_a_blow("maul") == 3 * posture_from_a_blow("greatsword"));
    ck_assert_int_eq(cut_aside("maul", 35, 180), 1);
}

TEST(the_nodachi_lunges_with_each_cut_but_never_off_an_edge) {
    journey_scene();
    ck_assert_int_gt(first_cut("nodachi", "post", 68), 0);
    ck_assert_float_gt(position_of(hero).x, 180 + 15);
    ck_assert_int_eq(first_cut("greatsword", "post", 68), 0);
    scene("[game]\nbase = journey\ndrop = waves\n[wave 1]\nspawn = post\ndelay = 30000\n"
          "stages = edge\n[stage edge]\nrow_1 = '........@..~~~~~~~~'\n");
    scene_again_with("nodachi");
    step(5 * TICKS_PER_SECOND, BUTTON_ATTACK);
    ck_assert(health_lost(hero) == 0 && position_of(hero).x > 200);
}

static ActorRules hero_with(int weapon, const Loadout *loadout, StatusMask statuses) {
    VariantKey key = hero_variant(world->rules, weapon, loadout);
    key.statuses = statuses;
    return variant_rules(&key, world->rules);
}

// A move is the school's own if its weapon has no such move.
static void expect_own_moves_kept(int school, int upgrade, StatusMask statuses) {
    const Rules *rules = world->rules;
    Loadout loadout = {{0}};
    const ActorRules parent = hero_with(rules_parent_weapon(rules, school), &loadout, 0),
                     bare = hero_with(school, &loadout, statuses);
    loadout.times[upgrade] = 1;
    const ActorRules upgraded = hero_with(school, &loadout, statuses);
    bool inherited[MAX_ANIMATIONS] = {false}, before[MAX_ANIMATIONS] = {false},
         after[MAX_ANIMATIONS] = {false};
    actor_find_animations(&parent, rules, inherited);
    actor_find_animations(&rules->actors[rules->game.hero], rules, inherited);
    actor_find_animations(&bare, rules, before);
    actor_find_animations(&upgraded, rules, after);
    int own = 0, kept = 0;
    for (int id = 0; id < rules->animation_count; id++) {
        own += before[id] && !inherited[id];
        kept += before[id] && !inherited[id] && after[id];
    }
    ck_assert_msg(own > 0 && kept == own, "%s takes moves from %s", rules->upgrades[upgrade].name,
                  rules->weapons[school].name);
}

TEST(a_school_is_offered_its_weapons_upgrades_and_none_takes_its_moves_away) {
    journey_scene();
    const Rules *rules = world->rules;
    const StatusMask poised = (StatusMask)1 << section_named("status", "iai poise");
    for (size_t i = 0; i < COUNT_OF(schools); i++) {
        const int school = section_named("weapon", schools[i].name),
                  parent = section_named("weapon", schools[i].weapon);
        int for_the_weapon = 0;
        for (int upgrade = 0; upgrade < rules->upgrade_count; upgrade++) {
            const bool is_offered = loadout_can_take(&(Loadout){{0}}, school, upgrade, rules);
            ck_assert(is_offered == loadout_can_take(&(Loadout){{0}}, parent, upgrade, rules));
            for_the_weapon += is_offered && rules->upgrades[upgrade].weapons.count > 0;
            if (!weapon_list_admits(&rules->upgrades[upgrade].weapons, school, rules))
                continue;
            expect_own_moves_kept(school, upgrade, 0);
            if (i == 0)
                expect_own_moves_kept(school, upgrade, poised);
        }
        ck_assert_int_eq(for_the_weapon, 2);
    }
}

static void rival_scene(void) {
    scene("[game]\nbase = journey\ndrop = waves\n[wave 1]\nspawn = rival\ndelay = 1\n"
          "stages = keep roof\n[upgrade bare]\nguard = none\n");
}

TEST(the_rival_opens_with_the_move_of_the_heros_school) {
    rival_scene();
    for (size_t i = 0; i < COUNT_OF(schools); i++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "rival with %s", schools[i].name);
        scene_again_with(schools[i].name);
        step(100, 0);
        run_until_playing(first_of(name), schools[i].rivals_move, 0);
    }
}

TEST(with_each_school_a_skilled_hero_can_beat_the_rival_without_a_guard) {
    rival_scene();
    for (size_t i = 0; i < COUNT_OF(schools); i++) {
        bool has_won = false;
        for (uint32_t seed = 1; seed <= 4 && !has_won; seed++) {
            Setup setup = {.seed = seed, .weapons = {section_named("weapon", schools[i].name)}};
            // As much as a hero is likely to have by then.
            setup.upgrades.times[section_named("upgrade", "folded_steel_2")] = 1;
            setup.upgrades.times[section_named("upgrade", "serrated_edge_2")] = 1;
            setup.upgrades.times[section_named("upgrade", "heart_of_oak_2")] = 1;
            setup.upgrades.times[section_named("upgrade", "bare")] = 1;
            scene_again(setup);
            Bot bot = {.kind = BOT_SKILLED};
            for (int tick = 0; tick < 300 * TICKS_PER_SECOND && !game_is_over(&game); tick++)
                run_bot(&bot, 1);
            bot_fini(&bot);
            has_won = game_is_over(&game) && health_of(hero) > 0;
        }
        ck_assert_msg(has_won, "%s", schools[i].name);
    }
}
