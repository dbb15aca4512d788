// Each enemy asks its question, and the answer works.
#include "game/entities/spawn.h"
#include "support/stage.h"

TEST(a_chaser_walks_at_the_hero_and_its_body_hurts) {
    stage_arena("");
    stage_put("chaser", 300, 40);
    run_until_playing(hero, "flinch", 0);
    ck_assert_int_eq(health_lost(hero), 1);
}

TEST(a_chaser_finds_its_way_round_a_pillar) {
    stage_arena("");
    spawn_obstacle(world, (Circle){{220, 90}, 12});
    stage_put("chaser", 300, 90);
    run_until_playing(hero, "flinch", 0);
}

TEST(a_charger_shows_a_line_and_hurts_one_who_stays_on_it) {
    stage_arena("");
    const Entity charger = stage_put("charger", 260, 90);
    run_until_playing(charger, "paw", 0);
    ck_assert_int_eq(warning_of(charger)->shape, SHAPE_LINE);
    run_until_playing(hero, "flinch", 0);
    ck_assert_str_eq(playing(charger), "rush");
}

TEST(a_charger_that_is_dodged_is_dazed_by_the_wall) {
    stage_arena("[actor charger]\nstrafe = 0\n");
    const Entity charger = stage_put("charger", 260, 90);
    run_until_playing(charger, "paw", 0);
    run(20, BUTTON_UP);
    run_until_playing(charger, "dazed", 0);
    ck_assert_int_eq(health_lost(hero), 0);
    ASSERT_NEAR(position_of(charger).x, 11);
}

TEST(an_archer_keeps_away_and_shoots) {
    stage_arena("[actor archer]\nstrafe = 0\n");
    const Entity archer = stage_put("archer", 230, 90);
    run_until_playing(hero, "flinch", 0);
    run(200, 0);
    ck_assert_float_gt(vec_distance(position_of(archer), position_of(hero)), 95);
}

TEST(a_shot_that_is_struck_flies_back_and_hurts_the_archer) {
    stage_arena("");
    const Entity archer = stage_put_dummy("archer", 300, 90);
    stage_put("arrow", 216, 90);
    swing();
    run_until_playing(archer, "stagger", 0);
    ck_assert(health_lost(hero) == 0 && health_lost(archer) > 0);
}

TEST(a_pillar_stops_a_shot) {
    stage_arena("");
    spawn_obstacle(world, (Circle){{220, 90}, 12});
    const Entity arrow = stage_put("arrow", 260, 90);
    run(60, 0);
    ck_assert(!is_alive(arrow) && health_lost(hero) == 0);
}

TEST(a_hit_breaks_off_an_archers_draw_and_its_warning) {
    stage_arena("[actor archer]\nspeed = 0\n");
    const Entity archer = stage_put("archer", 205, 90);
    run_until_playing(archer, "draw", 0);
    ck_assert_ptr_nonnull(warning_of(archer));
    swing();
    ck_assert_ptr_null(warning_of(archer));
}

TEST(a_duellist_punishes_one_who_stands_and_swings) {
    stage_arena("[actor duellist]\nhealth = 100\n");
    const Entity duellist = stage_put("duellist", 215, 90);
    run_until_playing(duellist, "raise", 0);
    ck_assert_int_eq(warning_of(duellist)->shape, SHAPE_ARC);
    run_until_playing(duellist, "off_balance", BUTTON_ATTACK);
    ck_assert_int_eq(health_lost(hero), 2);
}

TEST(a_duellist_that_is_baited_misses_and_stands_open) {
    stage_arena("");
    const Entity duellist = stage_put("duellist", 215, 90);
    run_until_playing(duellist, "raise", 0);
    run_until_playing(duellist, "off_balance", BUTTON_LEFT);
    const Position stood = position_of(duellist);
    run(45, 0);
    ck_assert(health_lost(hero) == 0 && vec_distance(position_of(duellist), stood) == 0);
}

TEST(a_shield_blocks_from_the_front_and_turns_too_slowly_for_a_dash) {
    stage_arena("");
    const Entity shield = stage_put_dummy("shield", 208, 90);
    swing();
    ck_assert_int_eq(health_lost(shield), 0);
    run(1, BUTTON_DASH);
    run(14, 0);
    swing();
    ck_assert_int_eq(health_lost(shield), 2);
}

TEST(a_splitter_falls_into_smaller_and_faster_ones) {
    stage_arena("");
    const Entity splitter = stage_put_dummy("splitter", 210, 90);
    const ActorRules *parent = actor_of(&world->kinds, splitter);
    healths_edit(&world->healths, splitter)->now = 1;
    swing();
    ck_assert(!is_alive(splitter) && count_of("shard") == 0 && world->census.teams[1].pending == 4);
    run(36, 0);
    ck_assert_int_eq(count_of("shard"), 4);
    const ActorRules *shard = actor_of(&world->kinds, first_of("shard"));
    ck_assert(shard->body.radius < parent->body.radius &&
              shard->motion.speed > parent->motion.speed);
}

TEST(a_bomber_hurts_everyone_in_its_ring_and_nobody_outside) {
    stage_arena("");
    const Entity bomber = stage_put("bomber", 215, 90);
    const Entity inside = stage_put_dummy("chaser", 245, 90),
                 outside = stage_put_dummy("chaser", 290, 90);
    run_until_playing(bomber, "fuse", 0);
    ck_assert_int_eq(warning_of(bomber)->shape, SHAPE_RING);
    run_until_playing(hero, "flinch", 0);
    run(20, 0);
    ck_assert(health_lost(hero) == 3 && health_lost(inside) == 3 && health_lost(bomber) == 3);
    ck_assert_int_eq(health_lost(outside), 0);
}

TEST(the_ogre_stomps_only_in_its_second_phase_and_not_on_itself) {
    stage_arena("[actor hero]\nhealth = 1000\n");
    const Entity ogre = stage_put("ogre", 230, 90);
    for (int tick = 0; tick < 1500; tick++, run(1, 0))
        REQUIRE(strcmp(playing(ogre), "rear") != 0);
    healths_edit(&world->healths, ogre)->now = 50;
    for (int tick = 0; tick < 3000 && count_of("quake") == 0; tick++)
        run(1, 0);
    ck_assert_int_eq(count_of("quake"), 1);
    run(20, 0);
    ck_assert_int_eq(health_of(ogre), 50);
}

TEST(the_warlord_in_its_last_phase_drops_a_meteor_where_the_hero_stood) {
    stage_arena("");
    const Entity warlord = stage_put("warlord", 330, 90);
    healths_edit(&world->healths, warlord)->now = 10;
    run_until_playing(warlord, "bombard", 0);
    ck_assert_uint_eq(pending_spawns_count(&world->pending_spawns), 1);
    JOIN (ring, &world->pending_spawns)
        ASSERT_NEAR(vec_distance(position_of(ring), position_of(hero)), 0);
    run_until_playing(hero, "flinch", 0);
    ck_assert_int_eq(count_of("meteor"), 1);
}

TEST(a_wind_up_draws_a_line_for_each_shot_and_none_for_a_summoned_fighter) {
    stage_arena("[actor caller]\nmove = stand\nattack = beckon\n[animation beckon]\nrange = 500\n"
                "warn = yes\nnext = summon\n[animation summon]\nshoot = 2 chaser, arrow\n");
    const Entity caller = stage_put("caller", 300, 90);
    run_until_playing(caller, "beckon", 0);
    ck_assert_uint_eq(warnings_count(&world->warnings), 1);
    ck_assert_int_eq(warning_of(caller)->shape, SHAPE_LINE);
}

static bool harms_unannounced(const AnimationRules *animation, const Rules *rules) {
    bool harms = animation->cut > 0 || animation->touch > 0;
    for (int i = 0; i < animation->shoot.count; i++)
        harms |= rules->actors[animation->shoot.items[i].actor].life.announce < 30;
    return harms;
}

TEST(every_enemy_and_every_attack_is_announced_for_thirty_ticks) {
    stage_rules("[game]\nbase = battle\n");
    const Rules *rules = world->rules;
    for (const ActorRules *actor = rules->actors + 1; actor < rules->actors + rules->actor_count;
         actor++) {
        if (actor->type == TYPE_SHOT || actor == &rules->actors[rules->game.hero])
            continue;
        ck_assert_int_ge(actor->life.announce, 30);
        for (int phase = 0; phase < MAX_PHASES; phase++) {
            for (int i = 0; i < actor->attack.phases[phase].count; i++) {
                const AnimationRules *before = &rules->animations[NONE];
                for (int id = actor->attack.phases[phase].items[i]; id != NONE; id = before->next) {
                    const AnimationRules *animation = &rules->animations[id];
                    ck_assert_msg(!harms_unannounced(animation, rules) ||
                                      (before->warn && before->frames >= 30 && !before->turns),
                                  "%s", animation->name);
                    before = animation;
                }
            }
        }
    }
}

TEST(bodies_on_one_spot_push_each_other_apart) {
    stage_arena("");
    const Entity a = stage_put_dummy("chaser", 60, 90), b = stage_put_dummy("chaser", 60, 90);
    run(40, 0);
    ck_assert_float_gt(vec_distance(position_of(a), position_of(b)), 17.9F);
}

TEST(one_with_elbow_room_queues_behind_a_friend) {
    stage_arena("[actor enemy]\nelbow_room = 20\n[actor ogre]\nweight = 1000\n");
    const Entity friend = stage_put_dummy("ogre", 260, 90), queuer = stage_put("chaser", 340, 90);
    run(200, 0);
    ck_assert_float_gt(position_of(queuer).x - position_of(friend).x, 20 + 9 + 10);
}
