// The sword fight's mechanisms: guards, blows, clashes, and the keys that weapons are made of.
#include "base/trig.h"
#include "support/scene.h"

enum { PARRY_TICKS = 14, BLOCK_TICKS = 10, OPEN_TICKS = 20 };

// `keys` are the hero's, and may go on with more sections.
static void guard_scene(const char *keys) {
    scene("[game]\nbase = arena\nlast_wave = 0\n"
          "[animation parry]\nframes = %d\nparry = yes\nyields_to = none\nnext = block\n"
          "[animation block]\nframes = %d\nblock = yes\nyields_to = none\nnext = open\n"
          "[animation open]\nframes = %d\nyields_to = hit\n"
          "[actor hero]\nguard = parry\n%s",
          PARRY_TICKS, BLOCK_TICKS, OPEN_TICKS, keys);
}

static GameEventType guard_against(const char *poke, int ticks_early) {
    scene_again((Setup){0});
    step(1, BUTTON_GUARD);
    step(ticks_early - 1, 0);
    poke_hero(poke);
    REQUIRE(world->game_events.count == 1);
    const GameEventType type = world->game_events.items[0].type;
    REQUIRE(health_lost(hero) == (type == GAME_EVENT_HIT ? POKE : 0));
    return type;
}

TEST(a_guard_parries_then_blocks_then_is_open_and_each_blow_has_its_answer) {
    guard_scene("");
    for (int early = 1; early < PARRY_TICKS + BLOCK_TICKS + OPEN_TICKS; early++) {
        const bool parries = early <= PARRY_TICKS, blocks = early <= PARRY_TICKS + BLOCK_TICKS;
        const GameEventType quick = blocks ? GAME_EVENT_BLOCK : GAME_EVENT_HIT;
        REQUIRE(guard_against("quick_poke", early) == (parries ? GAME_EVENT_PARRY : quick));
        REQUIRE(guard_against("heavy_poke", early) ==
                (parries ? GAME_EVENT_PARRY : GAME_EVENT_HIT));
        REQUIRE(guard_against("unguardable_poke", early) == GAME_EVENT_HIT);
    }
}

TEST(a_guard_works_from_behind_and_a_dash_escapes_what_it_does_not_stop) {
    guard_scene("");
    turn_to(hero, PI);
    step(1, BUTTON_GUARD);
    poke_hero("quick_poke");
    ck_assert_int_eq(tally.events[GAME_EVENT_PARRY], 1);
    scene_again((Setup){0});
    step(1, BUTTON_DASH);
    poke_hero("unguardable_poke");
    ck_assert_int_eq(health_lost(hero), 0);
}

TEST(rules_without_a_guard_discard_its_button) {
    stage_arena("");
    ck_assert(!(rules_buttons(world->rules) & (BUTTON_GUARD | BUTTON_FORFEIT)));
    run(3, BUTTON_GUARD);
    ck_assert_str_eq(playing(hero), "wait");
    stage_arena("[upgrade stance]\nguard = flinch\n");
    ck_assert(rules_buttons(world->rules) & BUTTON_GUARD);
}

TEST(a_parry_plays_on_parry_and_a_guard_breaks_off_what_a_dash_may) {
    scene("[game]\nbase = arena\nlast_wave = 0\n[actor hero]\nguard = parry\n"
          "[animation parry]\nparry = yes\non_parry = flinch\n");
    step(1, BUTTON_ATTACK);
    step(1, BUTTON_GUARD);
    ck_assert_str_eq(playing(hero), "parry");
    poke_hero("quick_poke");
    ck_assert_str_eq(playing(hero), "flinch");
    step(1, BUTTON_DASH);
    step(1, BUTTON_GUARD);
    ck_assert_str_eq(playing(hero), "dash");
}

TEST(a_parried_shot_flies_back_for_the_hero_and_a_blocked_one_ends) {
    guard_scene("[actor post with score]\nlike = post\nhealth = 1\nscore = 9\n");
    stage_put("post with score", 260, 90);
    stage_put("arrow", 200, 90);
    press(BUTTON_GUARD);
    ck_assert(health_lost(hero) == 0 && world->scores[0].points == 9);
    step(1, BUTTON_GUARD);
    step(PARRY_TICKS, 0);
    stage_put("arrow", 195, 90);
    step_until(GAME_EVENT_BLOCK);
    ck_assert(health_lost(hero) == 0 && count_of("arrow") == 0);
}

static Entity cross_blades(const char *keys) {
    guard_scene(keys);
    const Entity fencer = stage_put("fencer", 220, 90);
    step(1, BUTTON_ATTACK);
    start_playing(fencer, "swipe");
    animator_update(animators_edit(&world->animators, fencer));
    step(8, 0);
    return fencer;
}

TEST(blades_that_cross_clash_and_both_rebound_unharmed) {
    const Entity fencer = cross_blades("rebound = recover\n");
    ck_assert_int_eq(tally.events[GAME_EVENT_CLASH], 2);
    ck_assert(health_lost(hero) == 0 && health_lost(fencer) == 0);
    ck_assert_str_eq(playing(hero), "recover");
    ck_assert_str_eq(playing(fencer), "fencer_rebound");
}

TEST(a_blade_without_a_rebound_or_with_an_unguardable_blow_goes_through_another) {
    static const char *const keys[] = {
        "", "rebound = recover\n[animation slash]\nblow = unguardable\n"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const Entity fencer = cross_blades(keys[i]);
        ck_assert_int_eq(tally.events[GAME_EVENT_CLASH], 0);
        ck_assert(health_lost(hero) == POKE && health_lost(fencer) > 0);
    }
}

static int harm_at(Vec offset, float facing) {
    scene_again((Setup){0});
    const Entity post = stage_put("post", 180 + offset.x, 90 + offset.y);
    turn_to(post, facing);
    press(BUTTON_ATTACK);
    return health_lost(post);
}

TEST(a_thrust_reaches_as_its_animation_says_and_hurts_most_at_the_tip) {
    guard_scene("attack = thrust\nreach = 5\naim = 0\n[animation thrust]\nframes = 30\ncut = 2\n"
                "reach_from = 0.2\nreach_to = 2\ntip = 3\n");
    ck_assert_int_eq(harm_at(vec(40, 0), PI), 2);
    ck_assert_int_eq(harm_at(vec(85, 0), PI), 6);
    ck_assert_int_eq(harm_at(vec(105, 0), PI), 0);
    ck_assert_int_eq(harm_at(vec(40, 20), PI), 0);
}

TEST(a_second_blade_mirrors_the_first_and_backstab_needs_a_turned_back) {
    guard_scene("attack = half\naim = 0\n[animation half]\ncut = 2\nweapon_from = 40\n"
                "weapon_to = 90\n");
    ck_assert(harm_at(vec(5, 25), PI) == 2 && harm_at(vec(5, -25), PI) == 0);
    guard_scene("attack = half\naim = 0\nsecond_blade = yes\nbackstab = 3\n[animation half]\n"
                "cut = 2\nweapon_from = 40\nweapon_to = 90\n");
    ck_assert(harm_at(vec(5, 25), -PI / 2) == 2 && harm_at(vec(5, -25), PI / 2) == 2);
    ck_assert_int_eq(harm_at(vec(5, 25), PI / 2), 6);
}

TEST(damage_taken_scales_a_blow_but_not_below_one) {
    guard_scene("damage_taken = 2\n");
    poke_hero("quick_poke");
    ck_assert_int_eq(health_lost(hero), POKE + POKE);
    guard_scene("damage_taken = 0.01\n");
    poke_hero("quick_poke");
    ck_assert_int_eq(health_lost(hero), 1);
}

TEST(dashes_come_back_one_at_a_time) {
    guard_scene("dashes = 3\ndash_cooldown = 200\n");
    step(199, BUTTON_DASH);
    ck_assert_int_eq(tally.events[GAME_EVENT_DASH], 3);
    step(199, BUTTON_DASH);
    ck_assert_int_eq(tally.events[GAME_EVENT_DASH], 4);
}

TEST(an_animation_that_tracks_keeps_the_hero_turned_to_its_enemy) {
    guard_scene("attack = aim\n[animation aim]\nframes = 30\ntracks = yes\nturns = no\n");
    const Entity post = stage_put("post", 210, 90);
    step(1, BUTTON_ATTACK);
    move_to(post, vec(180, 120));
    step(2, 0);
    ASSERT_NEAR(*directions_at(&world->directions, hero), PI / 2);
}

TEST(each_seat_has_its_own_weapon_and_upgrades_apply_after_it) {
    guard_scene("[weapon short]\nreach = 2\n[weapon long]\nreach = 5\nhealth = +5\n");
    Setup setup = {.seats = 2, .weapons = {0, 1}};
    setup.upgrades.times[section_named("upgrade", "long_blade")] = 1;
    scene_again(setup);
    ASSERT_NEAR(keys_of(hero_of(0))->sword.reach, 2 * 1.2F);
    ASSERT_NEAR(keys_of(hero_of(1))->sword.reach, 5 * 1.2F);
    ck_assert_int_eq(health_of(hero_of(1)), health_of(hero_of(0)) + 5);
    ck_assert_str_eq(game_summary_for(&game, 1).weapon->name, "long");
}
