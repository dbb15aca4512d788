// Enemies take turns in every room of the journey, whoever plays it.
#include "support/scene.h"

static bool is_enemy_blow(const Hit *hit) {
    return hit_is_blow(hit) && hit->blow != BLOW_UNGUARDABLE &&
           !inputs_has(&world->inputs, hit->owner);
}

// Returns how many blows landed.
static int expect_turns(Setup setup, BotKind kind) {
    scene_again(setup);
    int last[MAX_SEATS], blows = 0;
    seat_bots(kind);
    for (int seat = 0; seat < setup.seats; seat++)
        last[seat] = -1000;
    for (int tick = 0; tick < 1200 && world->wave.phase == PHASE_FIGHT; tick++) {
        for (int seat = 0; seat < setup.seats; seat++)
            set_health(hero_of(seat), 10);
        step_all(1, ask_bots());
        int held[MAX_SEATS] = {0};
        JOIN (entity, &world->claims) {
            const Claim *claim = claims_at(&world->claims, entity);
            if (claim->has_token)
                REQUIRE(++held[claim->seat] <= wave_tokens(&world->wave, world->rules));
        }
        for (size_t i = 0; i < world->hits.count; i++) {
            const Hit *hit = &world->hits.items[i];
            const Input *victim = inputs_find(&world->inputs, hit->victim);
            if (!victim || !is_enemy_blow(hit) || last[victim->seat] == tick)
                continue;
            REQUIRE(tick - last[victim->seat] >= world->rules->game.blow_gap);
            last[victim->seat] = tick;
            blows++;
        }
    }
    return blows;
}

static void expect_turns_throughout(const char *difficulty) {
    scene_at(difficulty, "[game]\nbase = journey\n");
    ck_assert(world->rules->game.blow_gap >= 30 && wave_tokens(&world->wave, world->rules) == 1);
    static const BotKind kinds[] = {BOT_SKILLED, BOT_MASHER, BOT_NONE};
    int blows = 0;
    for (int wave = 1; wave <= world->rules->wave_count; wave++)
        for (size_t i = 0; i < COUNT_OF(kinds); i++)
            blows += expect_turns((Setup){.seed = (uint32_t)roll_int(1, 1000),
                                          .seats = roll_int(0, 3) == 0 ? 3 : 1,
                                          .weapons = {roll_int(0, 3), 1, 2},
                                          .first_wave = wave},
                                  kinds[i]);
    ck_assert_int_gt(blows, 200);
}

TEST(blows_that_can_be_parried_land_a_gap_apart_all_through_the_journey) {
    expect_turns_throughout("normal");
}

TEST(blows_land_as_far_apart_at_the_top_rank) {
    expect_turns_throughout(TOP_RANK);
}
