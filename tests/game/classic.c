// Each of the fifteen classic systems, called by itself.
#include "base/trig.h"
#include "game/systems.h"
#include "support/stage.h"

static const Entity first = {1, 1}, second = {2, 2};

static void begin(void) {
    stage_rules("[game]\nbase = classic\n");
}

static void play(Entity entity, int id, int frame) {
    animator_play(animators_edit(&world->animators, entity), id);
    animators_edit(&world->animators, entity)->frame = (int16_t)frame;
}

static void hold(Buttons buttons) {
    input_from_buttons(&world->inputs, &(TickInput){{buttons}}, &world->combos, &world->dashes,
                       &world->animators, &world->fallen, &world->kinds);
}

static void find_hits(void) {
    World *w = world;
    w->hits.count = 0;
    sword_from_view(&w->swords, &w->views, &w->animators, &w->kinds, w->rules);
    body_weapon_from_view(&w->body_weapons, &w->views, &w->animators, &w->kinds, w->rules);
    body_defense_from_view(&w->bodies, &w->views, &w->animators, w->rules);
    grid_from_bodies(&w->body_grid, &w->bodies, &w->teams, &w->kinds);
    hits_from_swords(&w->hits, &w->work, &w->swords, &w->animators, &w->teams, &w->kinds,
                     &w->body_grid, w->rules);
    hits_from_body_weapons(&w->hits, &w->work, &w->body_weapons, &w->animators, &w->teams,
                           &w->kinds, &w->shots, &w->body_grid, w->rules);
    body_defense_from_hits(&w->bodies, &w->hits);
}

static void find_targets(void) {
    find_hits();
    target_from_hostiles(&world->targets, &world->work, &world->positions, &world->teams,
                         &world->kinds, &world->body_grid, &world->beacon_grid);
}

static bool is_hit(Entity entity) {
    return bodies_at(&world->bodies, entity)->hit;
}

static void expect_vec(Vec actual, float x, float y) {
    ASSERT_NEAR(actual.x, x);
    ASSERT_NEAR(actual.y, y);
}

static int attack_id(void) {
    return world_hero_rules(world, 0)->attack.phases[0].items[0];
}

TEST(the_hero_has_a_sword_and_the_enemies_have_body_weapons) {
    begin();
    ck_assert(swords_has(&world->swords, hero) && !body_weapons_has(&world->body_weapons, hero));
    ck_assert(!swords_has(&world->swords, first) && body_weapons_has(&world->body_weapons, first));
    ck_assert(inputs_has(&world->inputs, hero) && targets_has(&world->targets, second));
    expect_vec(views_at(&world->views, second)->position, 100, 20);
}

TEST(the_sword_follows_the_view_and_is_active_only_in_an_attack) {
    begin();
    find_hits();
    ck_assert(!swords_at(&world->swords, hero)->active);
    play(hero, attack_id(), 12);
    views_edit(&world->views, hero)->direction = PI / 4;
    views_edit(&world->views, hero)->weapon_direction = PI / 4;
    find_hits();
    ck_assert(swords_at(&world->swords, hero)->active);
    expect_vec(swords_at(&world->swords, hero)->blade.to, 150, 168);
}

TEST(a_body_weapon_has_the_unscaled_radius) {
    begin();
    views_edit(&world->views, first)->radius_scale = 2;
    find_hits();
    ASSERT_NEAR(body_weapons_at(&world->body_weapons, first)->circle.radius, 15);
    expect_vec(body_weapons_at(&world->body_weapons, first)->circle.centre, 20, 20);
}

TEST(a_body_is_hit_only_by_another_team_and_strictly_inside) {
    begin();
    move_to(first, vec(175, 150));
    move_to(second, vec(180, 150));
    find_hits();
    ck_assert(!is_hit(hero) && !is_hit(first) && !is_hit(second));
    move_to(first, vec(174.9F, 150));
    find_hits();
    ck_assert(is_hit(hero) && !is_hit(first));
}

TEST(sword_misses_a_body_behind_the_swing) {
    begin();
    move_to(first, vec(182, 150));
    move_to(second, vec(118, 150));
    play(hero, attack_id(), 6);
    find_hits();
    ck_assert(is_hit(first) && !is_hit(second));
}

TEST(the_target_is_the_nearest_hostile_closer_than_100) {
    begin();
    move_to(first, vec(50, 150));
    find_targets();
    expect_vec(targets_at(&world->targets, first)->position, 50, 150);
    move_to(first, vec(50.1F, 150));
    find_targets();
    expect_vec(targets_at(&world->targets, first)->position, 150, 150);
    *teams_edit(&world->teams, second) = 0;
    move_to(second, vec(60, 100));
    find_targets();
    expect_vec(targets_at(&world->targets, first)->position, 60, 100);
}

TEST(right_beats_left_down_beats_up_and_diagonals_are_fast) {
    begin();
    hold(BUTTONS_WALK);
    velocity_from_input(&world->velocities, &world->inputs, &world->kinds);
    expect_vec(*velocities_at(&world->velocities, hero), 2, 2);
    hold(BUTTON_UP);
    velocity_from_input(&world->velocities, &world->inputs, &world->kinds);
    expect_vec(*velocities_at(&world->velocities, hero), 0, -2);
}

TEST(an_enemy_covers_a_fiftieth_of_the_way_each_tick) {
    begin();
    targets_edit(&world->targets, first)->position = vec(70, -5);
    velocity_from_target(&world->velocities, &world->positions, &world->targets, &world->kinds);
    expect_vec(*velocities_at(&world->velocities, first), 1, -0.5F);
}

TEST(a_frame_that_moves_replaces_the_velocity) {
    begin();
    *velocities_edit(&world->velocities, hero) = *velocities_edit(&world->velocities, first) =
        vec(1, 1);
    play(hero, world_hero_rules(world, 0)->animator.damaged, 3);
    velocity_from_animation(&world->velocities, &world->views, &world->animators, world->rules);
    expect_vec(*velocities_at(&world->velocities, hero), -8, 0);
    expect_vec(*velocities_at(&world->velocities, first), 1, 1);
}

TEST(position_adds_velocity) {
    begin();
    *velocities_edit(&world->velocities, second) = vec(3, -4);
    position_from_velocity(&world->positions, &world->velocities);
    expect_vec(position_of(second), 103, 16);
}

TEST(in_facing_left_beats_right_and_no_button_changes_nothing) {
    begin();
    hold(BUTTONS_WALK);
    direction_from_input(&world->directions, &world->inputs, &world->animators, world->rules);
    hold(BUTTON_ATTACK);
    direction_from_input(&world->directions, &world->inputs, &world->animators, world->rules);
    ASSERT_NEAR(*directions_at(&world->directions, hero), 3 * PI / 4);
}

TEST(an_enemy_faces_its_target_unless_it_stands_on_it) {
    begin();
    targets_edit(&world->targets, first)->position = vec(20, 0);
    targets_edit(&world->targets, second)->position = vec(100, 20.00005F);
    direction_from_target(&world->directions, &world->positions, &world->targets, &world->animators,
                          &world->kinds, world->rules);
    ASSERT_NEAR(*directions_at(&world->directions, first), 3 * PI / 2);
    ASSERT_NEAR(*directions_at(&world->directions, second), 0);
}

TEST(a_swing_cancels_a_knockback_but_not_a_swing) {
    World *w = world;
    begin();
    hold(BUTTON_ATTACK);
    play(hero, world_hero_rules(w, 0)->animator.damaged, 5);
    animator_from_input(&w->animators, &w->inputs, &w->combos, &w->dashes, &w->kinds, w->rules);
    ck_assert_str_eq(playing(hero), "attack");
    play(hero, attack_id(), 12);
    animator_from_input(&w->animators, &w->inputs, &w->combos, &w->dashes, &w->kinds, w->rules);
    animator_from_ending(&w->animators, &w->kinds, w->rules);
    ck_assert_str_eq(playing(hero), "wait");
}

TEST(a_hit_starts_a_knockback_but_does_not_restart_one) {
    begin();
    play(first, world_hero_rules(world, 0)->animator.damaged, 5);
    bodies_edit(&world->bodies, hero)->hit = bodies_edit(&world->bodies, first)->hit = true;
    animator_from_defense(&world->animators, &world->bodies, &world->kinds, world->rules);
    ck_assert_str_eq(playing(hero), "damaged");
    ck_assert_int_eq(animators_at(&world->animators, first)->frame, 5);
    ck_assert_str_eq(playing(second), "wait");
}

TEST(time_moves_every_animator_on) {
    begin();
    play(first, world_hero_rules(world, 0)->animator.idle, 19);
    animator_from_time(&world->animators);
    ck_assert_int_eq(animators_at(&world->animators, hero)->frame, 1);
    ck_assert_int_eq(animators_at(&world->animators, first)->frame, 0);
}

TEST(the_view_takes_the_frame_and_keeps_it_past_the_end) {
    begin();
    play(hero, attack_id(), 11);
    play(first, world_hero_rules(world, 0)->animator.idle, 10);
    view_from_animation(&world->views, &world->animators);
    play(hero, attack_id(), 12);
    view_from_animation(&world->views, &world->animators);
    ASSERT_NEAR(views_at(&world->views, hero)->weapon_direction, 5 * PI / 16);
    ASSERT_NEAR(views_at(&world->views, first)->radius_scale, 1.1F);
}

TEST(the_view_copies_position_and_direction) {
    begin();
    *positions_edit(&world->positions, first) = vec(7, 8);
    *directions_edit(&world->directions, first) = 2;
    view_from_position(&world->views, &world->positions, &world->directions);
    expect_vec(views_at(&world->views, first)->position, 7, 8);
    ASSERT_NEAR(views_at(&world->views, first)->direction, 2);
}
