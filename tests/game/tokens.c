// Attack tokens and the gap between blows.
#include "support/scene.h"

// Nobody is thrown, so a hero who stands is hit by every attack that is made.
#define TURNS                                                                                      \
    "[actor hero]\nhealth = 9000\nweight = 0\nmercy = 0\n[actor duellist]\nhealth = 9000\n"        \
    "damaged = stagger\n[animation raise]\nyields_to = hit\nrange = 36\n[actor charger]\n"         \
    "speed = 0\n[actor twin]\nlike = duellist\nattack = twice\n[animation twice]\nlike = raise\n"  \
    "next = first\n[animation first]\nlike = lunge\nmove_forward = 0\nnext = raise\n"              \
    "[actor singer]\nlike = duellist\nattack = song\n[animation song]\nrange = 400\n"              \
    "[game]\nbase = arena\ndrop = waves\nendless_from = 0\n"

static Entity put_around(const char *actor, int nth, int count, float distance) {
    const Vec place =
        vec_add(position_of(hero), vec_from_angle(TURN * (float)nth / (float)count, distance));
    return stage_put(actor, place.x, place.y);
}

static const Claim *claim_of(Entity entity) {
    return claims_at(&world->claims, entity);
}

static Entity holder(void) {
    JOIN (entity, &world->claims)
        if (claim_of(entity)->has_token)
            return entity;
    return NO_ENTITY;
}

static bool is_playing(Entity entity, const char *animation) {
    return strcmp(playing(entity), animation) == 0;
}

static bool just_struck(Entity attacker) {
    for (size_t i = 0; i < world->hits.count; i++)
        if (entity_is(world->hits.items[i].owner, attacker) &&
            entity_is(world->hits.items[i].victim, hero))
            return true;
    return false;
}

TEST(no_more_attack_at_once_than_there_are_tokens_and_all_get_their_turn) {
    for (int tokens = 1; tokens <= 3; tokens++) {
        scene(TURNS "tokens = %d\n", tokens);
        Entity all[6];
        int blows[6] = {0}, most = 0;
        for (int i = 0; i < 6; i++)
            all[i] = put_around("duellist", i, 6, 40 + 8 * (float)i);
        for (int tick = 0; tick < 1500; tick++) {
            step(1, 0);
            int attackers = 0;
            for (int i = 0; i < 6; i++) {
                attackers += is_playing(all[i], "raise") || is_playing(all[i], "lunge");
                blows[i] += just_struck(all[i]);
            }
            most = int_max(most, attackers);
        }
        ck_assert_int_eq(most, tokens);
        for (int i = 1; i < 6; i++)
            ck_assert(blows[i] >= 2 && abs(blows[i] - blows[0]) <= 2);
    }
}

TEST(those_who_wait_circle_at_a_distance_even_if_they_hurt_by_touch) {
    static const char *const kinds[] = {"duellist", "chaser"};
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        scene(TURNS "tokens = 1\n");
        Entity all[6];
        for (int i = 0; i < 6; i++)
            all[i] = put_around(kinds[kind], i, 6, 80);
        int near = 0, still = 0, strikers = 0;
        for (int tick = 0; tick < 900; tick++) {
            step(1, 0);
            for (int i = 0; i < 6; i++) {
                near += vec_distance(position_of(all[i]), position_of(hero)) < 50;
                still += is_playing(all[i], "wait") &&
                         vec_length(*velocities_at(&world->velocities, all[i])) < 0.05F;
                strikers |= just_struck(all[i]) << i;
            }
        }
        ck_assert_msg(near < 900 * 5 / 2 && still < 300 && strikers == 63, "%s: %d, %d, %d",
                      kinds[kind], near, still, strikers);
    }
}

TEST(a_token_passes_on_at_a_stagger_and_at_a_death) {
    for (int dies = 0; dies <= 1; dies++) {
        scene(TURNS "tokens = 1\n");
        put_around("duellist", 0, 2, 50);
        put_around("duellist", 1, 2, 50);
        step(60, 0);
        const Entity first = holder();
        run_until_playing(first, "raise", 0);
        if (dies)
            world_destroy(world, first);
        else
            start_playing(first, "stagger");
        step(1, 0);
        ck_assert(is_alive(holder()) && !entity_is(holder(), first));
    }
}

TEST(a_harmless_move_needs_no_token) {
    scene(TURNS "tokens = 1\n");
    const Entity duellist = put_around("duellist", 0, 2, 35),
                 singer = put_around("singer", 1, 2, 35);
    run_until_playing(duellist, "raise", 0);
    run_until_playing(singer, "song", 0);
    ck_assert(entity_is(holder(), duellist));
}

TEST(nobody_holds_a_token_from_behind_a_wall_across_a_drop_or_rooted_out_of_range) {
    static const char *const between[] = {"#", "~", "."};
    for (size_t i = 0; i < COUNT_OF(between); i++) {
        const char *tile = between[i];
        scene(TURNS "tokens = 1\n[actor stuck]\nlike = duellist\nspeed = %s\n[stage s]\n"
                    "row_1 = '...........'\nrow_2 = '.....%s.....'\nrow_3 = '....@%s.....'\n"
                    "row_4 = '.....%s.....'\nrow_5 = '...........'\n[wave 1]\nstages = s\n"
                    "spawn = post\ndelay = 9000\n",
              *tile == '.' ? "0" : "0.01", tile, tile, tile);
        const Entity stuck = stage_put("stuck", 212, 90);
        step(60, 0);
        ck_assert(!is_alive(holder()));
        move_to(stuck, vec_add(position_of(hero), vec(-30, 0)));
        step(13, 0);
        ck_assert(entity_is(holder(), stuck));
    }
}

TEST(a_holder_who_never_gets_to_attack_makes_way) {
    scene(TURNS "tokens = 1\n[actor snail]\nlike = duellist\nspeed = 0.01\ncooldown = 0\n");
    const Entity snail = put_around("snail", 0, 2, 70);
    step(20, 0);
    ck_assert(entity_is(holder(), snail));
    run_until_playing(put_around("duellist", 1, 2, 70), "raise", 0);
}

// Were any dropped for coming too soon, fewer would land than were struck.
TEST(cuts_chains_rushes_and_shots_are_timed_to_land_a_gap_apart) {
    static const char *const kinds[] = {"duellist", "twin", "archer", "charger"};
    static const float distances[] = {30, 30, 160, 80};
    scene(TURNS "blow_gap = 40\n[animation rush]\nframes = 20\n");
    Entity all[COUNT_OF(kinds)];
    Vec places[COUNT_OF(kinds)];
    int struck[COUNT_OF(kinds)] = {0}, landed[COUNT_OF(kinds)] = {0}, last = -1000;
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        all[i] = put_around(kinds[i], (int)i, 4, distances[i]);
        places[i] = position_of(all[i]);
    }
    for (int tick = 0; tick < 4000; tick++) {
        step(1, 0);
        for (size_t i = 0; i < COUNT_OF(kinds); i++) {
            const Animator *animator = animators_at(&world->animators, all[i]);
            const AnimationRules *now = animation_of(animator, world->rules);
            struck[i] +=
                animator_just_began(animator) && now->cut + now->touch + now->shoot.count > 0;
            if (is_playing(all[i], "wait"))
                move_to(all[i], places[i]);
            if (!just_struck(all[i]))
                continue;
            REQUIRE(tick - last >= 40);
            last = tick;
            landed[i]++;
        }
    }
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        ck_assert_msg(landed[i] >= 6 && struck[i] - landed[i] <= 1, "%s: %d of %d landed", kinds[i],
                      landed[i], struck[i]);
}

TEST(a_blow_that_still_comes_too_soon_passes_but_a_blast_does_not) {
    scene(TURNS "blow_gap = 40\n[actor explosion]\nblow = unguardable\nannounce = 0\n");
    poke_hero("quick_poke");
    poke_hero("quick_poke");
    ck_assert_int_eq(health_lost(hero), POKE);
    stage_put("explosion", position_of(hero).x, position_of(hero).y);
    step(1, 0);
    const int lost = health_lost(hero);
    ck_assert_int_gt(lost, POKE);
    step(40, 0);
    poke_hero("quick_poke");
    ck_assert_int_eq(health_lost(hero), lost + POKE);
}

TEST(a_difficulty_adds_a_token_and_a_wave_may_have_its_own) {
    static const char rules[] = TURNS "tokens = 2\n[difficulty hard]\ngame.tokens = +1\n[wave 1]\n"
                                      "spawn = chaser\ntokens = 1\n[wave 2]\nspawn = chaser\n";
    for (int wave = 1; wave <= 2; wave++) {
        stage_setup_at("hard", rules, (Setup){.scale = 1, .first_wave = wave});
        for (int i = 0; i < 6; i++)
            put_around("chaser", i, 6, 80);
        run(20, 0);
        int held = 0;
        JOIN (entity, &world->claims)
            held += claim_of(entity)->has_token;
        ck_assert_int_eq(held, wave == 1 ? 1 : 3);
    }
}

TEST(enemies_spread_over_the_heroes_and_each_hero_has_tokens_of_its_own) {
    scene(TURNS "tokens = 1\n");
    scene_again((Setup){.seats = 2});
    move_to(hero_of(0), vec(130, 90));
    move_to(hero_of(1), vec(230, 90));
    for (int i = 0; i < 6; i++)
        stage_put("duellist", 40, 30 + 24 * (float)i);
    step(400, 0);
    int after[2] = {0}, held[2] = {0};
    JOIN (entity, &world->claims) {
        after[claim_of(entity)->seat]++;
        held[claim_of(entity)->seat] += claim_of(entity)->has_token;
    }
    ck_assert(after[0] >= 2 && after[1] >= 2 && held[0] == 1 && held[1] == 1);
}
