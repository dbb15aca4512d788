// The journey's roles, elites and hazards.
#include "base/trig.h"
#include "support/scene.h"

static void await(Entity entity, const char *animation) {
    for (int tick = 0; tick < 1200 && strcmp(playing(entity), animation) != 0; tick++)
        step(1, 0);
    ck_assert_str_eq(playing(entity), animation);
}

// What comes of the enemy's attack on a hero who holds this stance all through it.
static GameEventType meet_with(const char *stance, Entity enemy, const char *windup) {
    await(enemy, windup);
    for (int tick = 0; tick < 600; tick++) {
        start_playing(hero, stance);
        step(1, 0);
        for (size_t i = 0; i < world->game_events.count; i++)
            if (entity_is(world->game_events.items[i].to, hero))
                return world->game_events.items[i].type;
    }
    ck_abort_msg("%s never landed", windup);
}

static void expect_blow(Entity enemy, const char *windup, Blow blow) {
    ck_assert_int_eq(meet_with("parry", enemy, windup),
                     blow == BLOW_UNGUARDABLE ? GAME_EVENT_HIT : GAME_EVENT_PARRY);
    ck_assert_int_eq(meet_with("block", enemy, windup),
                     blow == BLOW_QUICK ? GAME_EVENT_BLOCK : GAME_EVENT_HIT);
}

static void cut_at_once(Entity enemy) {
    move_to(hero, vec_add(position_of(enemy), vec(-24, 0)));
    start_playing(hero, "wait");
    press(BUTTON_ATTACK);
}

static void lunges_with_its_body_unless_cut(Entity enemy) {
    expect_blow(enemy, "crouch", BLOW_QUICK);
    ck_assert_int_eq(meet_with("wait", enemy, "crouch"), GAME_EVENT_HIT);
    ck_assert_int_eq(world->game_events.items[0].harm, HARM_TOUCH);
    await(enemy, "crouch");
    cut_at_once(enemy);
    ck_assert(health_lost(enemy) > 0 && !warning_of(enemy));
}

static void leaps_from_out_of_reach_even_if_cut(Entity enemy) {
    expect_blow(enemy, "snarl", BLOW_QUICK);
    await(enemy, "wait");
    await(enemy, "snarl");
    ck_assert(vec_distance(position_of(enemy), position_of(hero)) > 50);
    cut_at_once(enemy);
    ck_assert(health_lost(enemy) > 0 && warning_of(enemy));
}

static void shoots_from_afar(Entity enemy) {
    ck_assert_int_eq(meet_with("parry", enemy, "draw"), GAME_EVENT_PARRY);
    ck_assert(vec_distance(position_of(enemy), position_of(hero)) > 80 && has_appeared("arrow"));
    step(90, 0);
    ck_assert_msg(!is_alive(enemy), "its own arrow does not fell the archer");
}

static void explodes_through_any_guard(Entity enemy) {
    ck_assert_int_eq(meet_with("parry", enemy, "fuse"), GAME_EVENT_HIT);
    ck_assert(has_appeared("explosion") && health_lost(enemy) > 0);
}

static void splits(Entity enemy) {
    expect_blow(enemy, "bulge", BLOW_HEAVY);
    set_health(enemy, 1);
    cut_at_once(enemy);
    step(actor_named("shard")->life.announce, 0);
    ck_assert_int_gt(count_of("shard"), 1);
}

static void rushes_through_a_block(Entity enemy) {
    expect_blow(enemy, "paw", BLOW_HEAVY);
}

static void blocks_from_the_front(Entity enemy) {
    cut_at_once(enemy);
    ck_assert(tally.events[GAME_EVENT_BLOCK] == 1 && health_lost(enemy) == 0);
    expect_blow(enemy, "brace", BLOW_HEAVY);
}

static void mixes_quick_cuts_with_a_heavy_one_that_a_cut_breaks_off(Entity enemy) {
    expect_blow(enemy, "raise", BLOW_QUICK);
    expect_blow(enemy, "lift", BLOW_HEAVY);
    await(enemy, "lift");
    cut_at_once(enemy);
    ck_assert(health_lost(enemy) > 0 && !warning_of(enemy));
}

static void follows_with_its_point_and_is_parried(Entity enemy) {
    expect_blow(enemy, "level", BLOW_QUICK);
    await(enemy, "level");
    step(10, 0);
    move_to(hero, vec_add(position_of(enemy), vec(0, position_of(enemy).y > 100 ? -60 : 60)));
    ck_assert_int_eq(meet_with("wait", enemy, "level"), GAME_EVENT_HIT);
    ck_assert_str_eq(playing(enemy), "jab");
}

static void is_answered_only_by_a_dash(Entity enemy) {
    expect_blow(enemy, "hoist", BLOW_UNGUARDABLE);
    await(enemy, "hoist");
    await(enemy, "smash");
    const int lost = health_lost(hero);
    press(BUTTON_DASH);
    step(20, 0);
    ck_assert_int_eq(health_lost(hero), lost);
    await(enemy, "broken");
}

static void heals_friends_unless_cut(Entity enemy) {
    const Entity friend = stage_put("post", 300, 40);
    set_health(friend, 10);
    set_health(hero, 10);
    await(enemy, "chant");
    cut_at_once(enemy);
    step(animation_named("chant")->frames, 0);
    ck_assert(!has_appeared("blessed"));
    move_to(hero, vec(180, 90));
    move_to(enemy, vec(270, 90));
    step(400, 0);
    ck_assert(health_of(friend) > 10 && health_of(hero) == 10);
}

static float stride_of(Entity entity) {
    move_to(entity, vec(360, 20));
    step(20, 0);
    return vec_distance(position_of(entity), vec(360, 20));
}

static void hastens_friends(Entity enemy) {
    await(enemy, "roll");
    const Entity friend = stage_put("chaser", 360, 20);
    const float before = stride_of(friend);
    move_to(friend, vec_add(position_of(enemy), vec(30, 0)));
    await(enemy, "beat");
    ck_assert(stride_of(friend) > 1.1F * before && !has_status(hero, "hastened"));
}

static void steps_behind_the_hero(Entity enemy) {
    await(enemy, "fade");
    turn_to(hero, vec_angle(vec_sub(position_of(enemy), position_of(hero))));
    const Vec before = vec_sub(position_of(enemy), position_of(hero));
    await(enemy, "appear");
    ck_assert(vec_dot(vec_sub(position_of(enemy), position_of(hero)), before) < 0);
    ck_assert_int_eq(meet_with("parry", enemy, "appear"), GAME_EVENT_PARRY);
}

static void shoots_through_friends_and_any_guard_but_misses_one_who_walks(Entity enemy) {
    const Entity friend = stage_put("post", 240, 90);
    ck_assert_int_eq(meet_with("parry", enemy, "sight_along"), GAME_EVENT_HIT);
    ck_assert_int_gt(health_lost(friend), 0);
    const int lost = health_lost(hero);
    await(enemy, "sight_along");
    move_to(hero, vec(180, 30));
    step(animation_named("sight_along")->frames + 30, BUTTON_DOWN);
    ck_assert(health_lost(hero) == lost && strcmp(playing(enemy), "reload") == 0);
}

static void blocks_a_cut_and_is_broken_by_parrying_one_chain(Entity enemy) {
    cut_at_once(enemy);
    ck_assert(tally.events[GAME_EVENT_BLOCK] == 1 && health_lost(enemy) == 0);
    static const char *const chain[] = {"sword_up", "sword_up_again", "sword_up_last"};
    for (size_t i = 0; i < COUNT_OF(chain); i++)
        ck_assert_int_eq(meet_with("parry", enemy, chain[i]), GAME_EVENT_PARRY);
    step(2, 0);
    ck_assert_str_eq(playing(enemy), "broken");
}

static void expect_to_vanish(Entity enemy) {
    const Position before = position_of(enemy);
    await(enemy, "alight");
    step(1, 0);
    ck_assert(vec_distance(position_of(enemy), before) > 30);
}

static void vanishes_when_it_has_thrown_or_is_cut(Entity enemy) {
    await(enemy, "throw_stars");
    step(2, 0);
    ck_assert_int_eq(count_of("star"), 3);
    expect_to_vanish(enemy);
    cut_at_once(enemy);
    ck_assert_str_eq(playing(enemy), "smoke_out");
    expect_to_vanish(enemy);
}

static void pounces_and_springs_back(Entity enemy) {
    ck_assert_int_eq(meet_with("wait", enemy, "chatter"), GAME_EVENT_HIT);
    await(enemy, "scamper");
    const Position landed = position_of(enemy);
    await(enemy, "wait");
    ck_assert(position_of(enemy).x > landed.x + 30);
}

static void is_felled_by_its_own_spit(Entity enemy) {
    ck_assert_int_eq(meet_with("parry", enemy, "gargle"), GAME_EVENT_PARRY);
    step(60, 0);
    ck_assert(!is_alive(enemy));
}

static void bursts_through_any_guard_and_is_gone(Entity enemy) {
    ck_assert_int_eq(meet_with("parry", enemy, "smoulder"), GAME_EVENT_HIT);
    step(1, 0);
    ck_assert(!is_alive(enemy));
}

static void thrusts_where_the_hero_stood(Entity enemy) {
    expect_blow(enemy, "present", BLOW_QUICK);
    await(enemy, "present");
    const int lost = health_lost(hero);
    step(30, BUTTON_DOWN);
    await(enemy, "off_balance");
    ck_assert_int_eq(health_lost(hero), lost);
}

static const struct {
    const char *name;
    void (*check)(Entity enemy);
} roles[] = {
    {"chaser", lunges_with_its_body_unless_cut},
    {"hound", leaps_from_out_of_reach_even_if_cut},
    {"archer", shoots_from_afar},
    {"bomber", explodes_through_any_guard},
    {"splitter", splits},
    {"charger", rushes_through_a_block},
    {"shield", blocks_from_the_front},
    {"duellist", mixes_quick_cuts_with_a_heavy_one_that_a_cut_breaks_off},
    {"spearman", follows_with_its_point_and_is_parried},
    {"brute", is_answered_only_by_a_dash},
    {"monk", heals_friends_unless_cut},
    {"drummer", hastens_friends},
    {"shadow", steps_behind_the_hero},
    {"gunner", shoots_through_friends_and_any_guard_but_misses_one_who_walks},
    {"samurai", blocks_a_cut_and_is_broken_by_parrying_one_chain},
    {"ninja", vanishes_when_it_has_thrown_or_is_cut},
    {"monkey", pounces_and_springs_back},
    {"kappa", is_felled_by_its_own_spit},
    {"imp", bursts_through_any_guard_and_is_gone},
    {"footman", thrusts_where_the_hero_stood},
};

TEST(each_role_asks_its_own_question) {
    empty_floor("normal");
    for (size_t i = 0; i < COUNT_OF(roles); i++) {
        scene_again((Setup){.seed = 1});
        roles[i].check(stage_put(roles[i].name, 300, 90));
    }
}

TEST(a_strong_enemy_is_broken_by_as_many_parries_as_the_guide_says) {
    static const struct {
        const char *name;
        int parries;
    } strong[] = {{"shield", 1}, {"duellist", 2}, {"samurai", 3}};
    empty_floor("normal");
    for (size_t i = 0; i < COUNT_OF(strong); i++) {
        scene_again((Setup){.seed = 1});
        const Entity enemy = stage_put(strong[i].name, 300, 90);
        for (int tick = 0; strcmp(playing(enemy), "broken") != 0; tick++) {
            REQUIRE(tick < 1200);
            start_playing(hero, "parry");
            step(1, 0);
        }
        ck_assert_int_eq(tally.events[GAME_EVENT_PARRY], strong[i].parries);
    }
}

TEST(the_blast_of_a_bomber_or_an_imp_fells_an_imp_beside_it) {
    empty_floor("normal");
    for (int is_imp = 0; is_imp < 2; is_imp++) {
        scene_again((Setup){.seed = 1});
        const Entity enemy = stage_put(is_imp ? "imp" : "bomber", 330, 90),
                     other = stage_put("imp", 310, 90);
        start_playing(enemy, is_imp ? "flare_up" : "explode");
        step(4, 0);
        ck_assert(!is_alive(other));
    }
}

TEST(a_swing_sends_back_an_arrow_or_a_kappas_spit) {
    empty_floor("normal");
    for (int spits = 0; spits < 2; spits++) {
        scene_again((Setup){.seed = 1});
        const Entity enemy = stage_put(spits ? "kappa" : "archer", 255, 90);
        start_playing(enemy, spits ? "spit" : "loose");
        step(2, 0);
        const Entity shot = first_of(spits ? "spittle" : "arrow");
        while (position_of(shot).x > position_of(hero).x + 40)
            step(1, 0);
        press(BUTTON_ATTACK);
        step(40, 0);
        ck_assert(health_lost(hero) == 0 && !is_alive(enemy));
    }
}

TEST(no_fighter_of_the_journey_hurts_by_merely_touching) {
    empty_floor("normal");
    for (int id = NONE + 1; id < world->rules->actor_count; id++) {
        const ActorRules *actor = &world->rules->actors[id];
        ck_assert_msg(actor->type != TYPE_FIGHTER || actor->touch.damage == 0, "%s", actor->name);
    }
}

static bool is_strong(const char *name) {
    return actor_named(name)->posture.most > 0;
}

// It faces the hero from so near that no backstab and no spear's tip adds to a cut.
static int cuts_to_fell(const char *name, int weapon, bool is_riposte) {
    scene_again((Setup){.weapons = {weapon}});
    const Entity enemy = stage_put(name, 204, 90);
    if (is_riposte)
        give_status(hero, "riposte");
    step(1, 0);
    int cuts = 0;
    for (; is_alive(enemy) && cuts < 10; cuts++) {
        start_playing(enemy, "reel");
        turn_to(enemy, PI);
        cut_at_once(enemy);
    }
    return cuts;
}

TEST(a_common_enemy_falls_to_three_cuts_of_any_weapon_and_to_one_riposte) {
    empty_floor("normal");
    for (size_t i = 0; i < COUNT_OF(roles); i++) {
        const char *name = roles[i].name;
        for (int weapon = 0; !is_strong(name) && weapon < world->rules->weapon_count; weapon++)
            ck_assert_msg(cuts_to_fell(name, weapon, false) <= 3 &&
                              cuts_to_fell(name, weapon, true) == 1,
                          "%s outlasts the %s", name, world->rules->weapons[weapon].name);
    }
}

TEST(all_who_surround_the_hero_in_an_ambush_fall_to_one_cut) {
    static const char *const ambushes[] = {"grove ambush", "bridge ambush", "temple ambush",
                                           "castle ambush"};
    empty_floor("normal");
    for (size_t i = 0; i < COUNT_OF(ambushes); i++) {
        const SquadRules *squad = &world->rules->squads[section_named("squad", ambushes[i])];
        ck_assert(squad->surrounds && squad->spawn.count == 1);
        const char *name = world->rules->actors[squad->spawn.items[0].actor].name;
        for (int weapon = 0; weapon < world->rules->weapon_count; weapon++)
            ck_assert_int_eq(cuts_to_fell(name, weapon, false), 1);
    }
}

// A reaction after the parry, by which time the attacker has come to rest.
TEST(a_hero_who_stands_and_parries_a_blade_or_a_lunge_can_riposte_without_a_step) {
    static const char *const names[] = {"chaser",  "hound",    "splitter", "shard",
                                        "charger", "duellist", "shield",   "spearman",
                                        "shadow",  "monkey",   "footman"};
    empty_floor("normal");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        for (int weapon = 0; weapon < world->rules->weapon_count; weapon++) {
            scene_again((Setup){.weapons = {weapon}});
            const Entity enemy = stage_put(names[i], 300, 90);
            const char *idle = world->rules->animations[keys_of(enemy)->animator.idle].name;
            ck_assert_int_eq(meet_with("parry", enemy, idle), GAME_EVENT_PARRY);
            start_playing(hero, "parried");
            step(16, 0);
            press(BUTTON_ATTACK);
            ck_assert_msg(!is_alive(enemy) || health_lost(enemy) > 0, "the %s misses %s",
                          world->rules->weapons[weapon].name, names[i]);
        }
    }
}

// Of a chaser that has this status, or none.
typedef struct {
    float stride;
    int harm_of_a_cut, harm_to_one_who_stays;
    bool leaves_fire;
} Elite;

static Elite try_elite(const char *status) {
    scene_again((Setup){.seed = 1});
    const Entity enemy = stage_put("chaser", 360, 20);
    if (status)
        give_status(enemy, status);
    step(20, 0);
    Elite elite = {.stride = stride_of(enemy)};
    step(300, 0);
    elite.leaves_fire = has_appeared("embers");
    start_playing(enemy, "reel");
    move_to(enemy, vec(200, 150));
    move_to(hero, vec(150, 150));
    step(30, 0);
    cut_at_once(enemy);
    elite.harm_of_a_cut = health_lost(enemy);
    set_health(enemy, 1);
    cut_at_once(enemy);
    REQUIRE(!is_alive(enemy));
    const int lost = health_lost(hero);
    step(120, 0);
    elite.harm_to_one_who_stays = health_lost(hero) - lost;
    return elite;
}

static const char *const elites[] = {"swift", "armoured", "ablaze", "vengeful"};

TEST(one_parry_breaks_an_armoured_elite) {
    empty_floor("normal");
    const Entity enemy = stage_put("spearman", 300, 90);
    give_status(enemy, "armoured");
    ck_assert_int_eq(meet_with("parry", enemy, "level"), GAME_EVENT_PARRY);
    step(2, 0);
    cut_at_once(enemy);
    ck_assert(!is_alive(enemy) && tally.events[GAME_EVENT_DEATHBLOW] == 1);
}

TEST(each_elite_differs_from_a_plain_enemy_as_its_name_says) {
    empty_floor("normal");
    const Elite plain = try_elite(NULL);
    ck_assert(try_elite("swift").stride > 1.1F * plain.stride);
    ck_assert_int_lt(try_elite("armoured").harm_of_a_cut, plain.harm_of_a_cut);
    ck_assert(try_elite("ablaze").leaves_fire && !plain.leaves_fire);
    ck_assert_int_gt(try_elite("vengeful").harm_to_one_who_stays, plain.harm_to_one_who_stays);
}

// A stage puts a prop on its own team.
static Entity put_prop(const char *name, float x, float y) {
    const Entity prop = stage_put(name, x, y);
    *teams_edit(&world->teams, prop) = (Team)actor_named(name)->team;
    return prop;
}

TEST(a_stalk_stops_an_arrow_and_falls_to_one_cut_of_any_weapon) {
    empty_floor("normal");
    for (int weapon = 0; weapon < world->rules->weapon_count; weapon++) {
        scene_again((Setup){.weapons = {weapon}});
        const Entity stalk = put_prop("stalk", 205, 90);
        stage_put("arrow", 260, 90);
        step(60, 0);
        ck_assert(is_alive(stalk) && health_lost(hero) == 0 && count_of("arrow") == 0);
        press(BUTTON_ATTACK);
        ck_assert(!is_alive(stalk));
    }
}

TEST(a_screen_stops_even_a_gunners_ball) {
    empty_floor("normal");
    const Entity screen = put_prop("screen", 230, 90), gunner = stage_put("gunner", 300, 90);
    start_playing(gunner, "fire_gun");
    step(40, 0);
    ck_assert(has_appeared("ball") && is_alive(screen) && health_lost(hero) == 0);
}

TEST(the_grates_take_turns_to_burn_whoever_is_on_them) {
    empty_floor("normal");
    put_prop("grate", 180, 90);
    put_prop("late grate", 300, 90);
    const Entity enemy = stage_put("post", 300, 90);
    for (int tick = 0; tick < 5000; tick++) {
        step(1, 0);
        REQUIRE(count_of("flame") < 2);
    }
    ck_assert(health_lost(hero) > 10 && health_lost(enemy) > 10);
}

TEST(a_broken_barrel_explodes_on_everyone_sets_off_the_next_and_scores_for_the_hero) {
    empty_floor("normal");
    put_prop("barrel", 205, 90);
    put_prop("barrel", 240, 90);
    set_health(stage_put("post", 280, 90), 1);
    press(BUTTON_ATTACK);
    ck_assert(count_of("barrel") == 1 && health_lost(hero) == 0);
    step_until(GAME_EVENT_KILL);
    ck_assert(health_lost(hero) > 0 && world->scores[0].kills == 1);
}

static void expect_row_for(int actor) {
    const char *name = world->rules->actors[actor].name;
    bool found = world->rules->actors[actor].fighter.boss; // bosses.c has those
    for (size_t i = 0; i < COUNT_OF(roles); i++)
        found |= strcmp(roles[i].name, name) == 0;
    ck_assert_msg(found, "%s has no test", name);
}

TEST(every_role_and_elite_of_a_wave_has_a_row_above) {
    empty_floor("normal");
    for (int id = 0; id < world->rules->squad_count; id++)
        for (int i = 0; i < world->rules->squads[id].spawn.count; i++)
            expect_row_for(world->rules->squads[id].spawn.items[i].actor);
    for (int number = 0; number < world->rules->wave_count; number++) {
        const WaveRules *wave = &world->rules->waves[number];
        for (int i = 0; i < wave->spawn.count; i++)
            expect_row_for(wave->spawn.items[i].actor);
        for (int i = 0; i < wave->roster.count; i++)
            expect_row_for(wave->roster.items[i].actor);
        for (int i = 0; i < wave->one_of.count; i++)
            expect_row_for(wave->one_of.items[i]);
        int tested = 0;
        for (size_t i = 0; i < COUNT_OF(elites); i++)
            tested += index_list_has(&wave->elites, section_named("status", elites[i]));
        ck_assert_int_eq(tested, wave->elites.count);
    }
}
