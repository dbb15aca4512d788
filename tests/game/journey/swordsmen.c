// The swordsmen of the journey's duels.
#include <string.h>

#include "support/scene.h"

// The first blows of each phase against a hero who parries each: q is quick, H heavy and X
// unguardable. A space is a breath, in which a guard that has parried can be dropped for a riposte.
static const struct {
    const char *name, *rhythms[2];
} swordsmen[] = {
    {"ronin", {"q q H q", "qqH H"}},
    {"woodcutter", {"Hq Hq", "Hq X Hq"}},
    {"ferryman", {"qqX qqX", "qX qqX"}},
    {"heron", {"H H H", "HH H"}},
    {"blind swordsman", {"qq qq qq", "qqH qq"}},
    {"fire dancer", {"qqqq qqqq", "qq qqqq"}},
    {"watch captain", {"H qqH H qqH", "qqH qqH H"}},
    {"moth", {"qq qq q qq", "qqq q"}},
};

static Entity meet(const char *name) {
    scene_again((Setup){.seed = 1});
    return stage_put(name, 280, 90);
}

static const Hit *blow_on_hero(void) {
    for (size_t i = 0; i < world->hits.count; i++)
        if (entity_is(world->hits.items[i].victim, hero))
            return &world->hits.items[i];
    return NULL;
}

static void parry_until_broken(Entity enemy, char *rhythm, size_t size) {
    enum { BREATH = 100, VOLLEY = 12, PATIENCE = 60 * TICKS_PER_SECOND };
    size_t length = 0;
    for (int tick = 0, last = 0; strcmp(playing(enemy), "broken") != 0; tick++) {
        REQUIRE(tick < PATIENCE && length + 2 < size);
        start_playing(hero, "parry");
        step(1, 0);
        const Hit *hit = blow_on_hero();
        if (!hit || tick - last < VOLLEY)
            continue;
        if (length > 0 && tick - last > BREATH)
            rhythm[length++] = ' ';
        rhythm[length++] = "qHX"[hit->blow];
        last = tick;
    }
}

static void cut_at_once(Entity enemy) {
    move_to(hero, vec_add(position_of(enemy), vec(position_of(enemy).x > 100 ? -24 : 24, 0)));
    start_playing(hero, "wait");
    step(12, BUTTON_ATTACK);
}

TEST(each_swordsman_bows_and_keeps_a_rhythm_until_each_of_two_deathblows) {
    empty_floor("normal");
    for (size_t i = 0; i < COUNT_OF(swordsmen); i++) {
        const Entity enemy = meet(swordsmen[i].name);
        step(TICKS_PER_SECOND, 0);
        ck_assert(strcmp(playing(enemy), "bow") == 0 && *keys_of(enemy)->look.title);
        for (int phase = 0; phase < 2; phase++) {
            ck_assert(is_alive(enemy));
            char rhythm[64] = "";
            parry_until_broken(enemy, rhythm, sizeof rhythm);
            ck_assert_msg(strstr(rhythm, swordsmen[i].rhythms[phase]) == rhythm, "%s: %s",
                          swordsmen[i].name, rhythm);
            cut_at_once(enemy);
        }
        ck_assert_msg(!is_alive(enemy), "%s outlives two deathblows", swordsmen[i].name);
    }
}

TEST(a_quick_cut_is_wasted_on_a_swordsman_between_its_attacks) {
    empty_floor("normal");
    for (size_t i = 0; i < COUNT_OF(swordsmen); i++) {
        const Entity enemy = meet(swordsmen[i].name);
        step(animation_named("bow")->frames - 1, 0);
        tactics_edit(&world->tactics, enemy)->ticks_left = UINT16_MAX;
        step(2, 0);
        cut_at_once(enemy);
        const bool is_blind = strcmp(swordsmen[i].name, "blind swordsman") == 0;
        ck_assert_msg(health_lost(enemy) == 0 &&
                          tally.events[is_blind ? GAME_EVENT_PARRY : GAME_EVENT_BLOCK] == 1,
                      "%s", swordsmen[i].name);
        ck_assert((warning_of(enemy) != NULL) == is_blind);
    }
}

TEST(the_fire_dancer_leaves_fire_after_its_last_cut) {
    empty_floor("normal");
    const Entity dancer = meet("fire dancer");
    run_until_playing(dancer, "dance_cut_4", 0);
    ck_assert(!has_appeared("dancing fire"));
    step(90, 0);
    ck_assert(has_appeared("dancing fire"));
}

TEST(no_duel_is_on_ground_that_could_fall_away_under_the_swordsman) {
    scene("[game]\nbase = journey\n");
    const Rules *rules = world->rules;
    int layouts = 0;
    for (int number = 1; number <= rules_last_wave(rules); number++) {
        const WaveRules *wave = rules_wave(rules, number);
        for (int i = 0; i < wave->rooms.count; i++) {
            const WaveRules *room = rules_room(rules, number, wave->rooms.items[i]);
            const IndexList *stages = room->stages.count > 0 ? &room->stages : &wave->stages;
            for (int nth = 0; room->one_of.count > 0 && nth < stages->count; nth++, layouts++)
                ck_assert_msg(rules->stages[stages->items[nth]].next.count == 0, "%s", room->name);
        }
    }
    ck_assert_int_gt(layouts, 0);
}

TEST(every_swordsman_has_a_row_above) {
    empty_floor("normal");
    size_t count = 0;
    for (int id = NONE + 1; id < world->rules->actor_count; id++) {
        const ActorRules *actor = &world->rules->actors[id];
        count += actor->animator.entrance == section_named("animation", "bow") &&
                 actor->animator.idle != section_named("animation", "wait") && *actor->look.title;
    }
    ck_assert_uint_eq(count, COUNT_OF(swordsmen));
}
