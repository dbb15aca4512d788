// The cue in whole games, checked by really pressing its button in a copy of the game.
#include "game/queries/cue.h"

#include "support/scene.h"

typedef struct {
    int lit[ANSWER_DASH + 1];
    int while_busy, while_walking; // the hero was in a swing, a dash or a guard; or it walked
} Seen;

static bool has_event(const Game *copy, GameEventType type, Entity to) {
    for (size_t i = 0; i < copy->world.game_events.count; i++) {
        const GameEvent *event = &copy->world.game_events.items[i];
        if (event->type == type && entity_is(event->to, to) && harm_is_blow(event->harm))
            return true;
    }
    return false;
}

// The tick of the first blow that lands on the hero, counted from now, or else 0. `tap` is pressed
// after `wait` ticks, and `parried` is the tick of the first parry after that.
static int blow_after(int seat, Buttons tap, int wait, int *parried) {
    enum { AFTERWARDS = 60 };
    static Game copy;
    Error error;
    REQUIRE(game_copy(&copy, &game, &error));
    *parried = 0;
    for (int tick = 1; tick <= wait + AFTERWARDS; tick++) {
        TickInput input = {0};
        for (int each = 0; each < world->seats.count; each++)
            input.seats[each] = inputs_at(&world->inputs, hero_of(each))->buttons;
        input.seats[seat] |= tick == wait + 1 ? tap : 0;
        REQUIRE(game_tick(&copy, input, &error));
        if (has_event(&copy, GAME_EVENT_HIT, hero_of(seat)))
            return tick;
        if (tick > wait + 1 && *parried == 0 && has_event(&copy, GAME_EVENT_PARRY, hero_of(seat)))
            *parried = tick;
    }
    return 0;
}

static void expect_true(const Cue *cue, int seat, int wait) {
    int parried;
    const int unanswered = blow_after(seat, 0, wait, &parried);
    const int answered =
        blow_after(seat, cue->answer == ANSWER_PARRY ? BUTTON_GUARD : BUTTON_DASH, wait, &parried);
    const bool is_stopped =
        cue->answer == ANSWER_PARRY ? parried > 0 : answered == 0 || answered > unanswered;
    ck_assert_msg(unanswered > wait && is_stopped, "a false cue at tick %d of wave %d, seed %u",
                  (int)game.ticks, world->wave.number, game.setup.seed);
}

// Bots play, but each keeps its buttons for a while now and then, as a person does. The heroes
// cannot die.
static void play(Setup setup, int ticks, Seen *seen) {
    scene_again(setup);
    const int reaction = roll_int(9, 27), round_trip = roll_int(0, 1) * roll_int(0, 12);
    const int seat = roll_int(0, world->seats.count - 1);
    seat_bots(BOT_SKILLED);
    Cue cue = {0};
    TickInput input = {0};
    for (int tick = 0, frozen = 0, lit_at = -CUE_INTERVAL; tick < ticks && !game_is_over(&game);
         tick++) {
        frozen = frozen > 0 ? frozen - 1 : roll_int(0, 60) == 0 ? roll_int(1, 60) : 0;
        const TickInput wanted = ask_bots();
        input = frozen > 0 ? input : wanted;
        for (int each = 0; each < world->seats.count; each++)
            if (health_of(hero_of(each)) > 0)
                set_health(hero_of(each), 15);
        step_all(1, input);
        const bool was_lit = cue.is_lit;
        const uint64_t hash = game_hash(&game);
        cue_advance(&cue, world, seat, reaction, round_trip);
        REQUIRE(game_hash(&game) == hash);
        REQUIRE(!was_lit || !cue.is_lit || !has_event(&game, GAME_EVENT_HIT, hero_of(seat)));
        if (!cue.is_lit || was_lit)
            continue;
        REQUIRE(tick - lit_at >= CUE_INTERVAL);
        lit_at = tick;
        expect_true(&cue, seat, reaction + round_trip);
        seen->lit[cue.answer]++;
        seen->while_busy += animators_at(&world->animators, hero_of(seat))->id !=
                            keys_of(hero_of(seat))->animator.idle;
        seen->while_walking += (input.seats[seat] & BUTTONS_WALK) != 0;
    }
}

TEST(through_a_whole_journey_a_press_one_reaction_after_the_cue_stops_the_blow) {
    Seen seen = {0};
    scene("[game]\nbase = journey\n[actor hero]\npower = 3\n");
    play((Setup){.seed = 1}, 60000, &seen);
    ck_assert(game_is_over(&game) && world->wave.number == world->rules->wave_count);
    for (int wave = 1; wave <= world->rules->wave_count; wave++) {
        Setup setup = {.seed = (uint32_t)wave + 1,
                       .seats = wave % 5 == 0 ? 2 : 1,
                       .weapons = {wave % 3 + 1, wave % 4},
                       .first_wave = wave};
        for (int upgrade = 0; upgrade < world->rules->upgrade_count; upgrade++)
            setup.upgrades.times[upgrade] = roll_int(0, 7) == 0;
        play(setup, 900, &seen);
    }
    ck_assert(seen.lit[ANSWER_PARRY] > 100 && seen.lit[ANSWER_DASH] > 10);
    ck_assert(seen.while_busy > 20 && seen.while_walking > 20);
}

TEST(so_it_does_in_each_room_of_the_top_rank) {
    Seen seen = {0};
    scene_at(TOP_RANK, "[game]\nbase = journey\n");
    for (int wave = 1; wave <= world->rules->wave_count; wave++)
        play((Setup){.seed = (uint32_t)wave,
                     .seats = wave % 3 == 0 ? 2 : 1,
                     .weapons = {wave % world->rules->weapon_count, wave % 4},
                     .first_wave = wave},
             900, &seen);
    ck_assert(seen.lit[ANSWER_PARRY] > 50 && seen.lit[ANSWER_DASH] > 5);
}

TEST(so_it_does_in_a_duel) {
    Seen seen = {0};
    scene("[game]\nbase = duel\n");
    for (int weapon = 0; weapon < world->rules->weapon_count; weapon++)
        play((Setup){.seed = (uint32_t)weapon, .seats = 2, .weapons = {weapon, (weapon + 1) % 4}},
             1800, &seen);
    ck_assert_int_gt(seen.lit[ANSWER_PARRY], 8);
}

TEST(so_it_does_in_a_battle_of_thousands_where_the_hero_has_a_guard) {
    Seen seen = {0};
    scene("[game]\nbase = battle\n[actor hero]\nguard = parry\n"
          "[animation parry]\nframes = 14\nparry = yes\nyields_to = none\n");
    play((Setup){.seed = 1}, 1200, &seen);
    ck_assert_int_gt(seen.lit[ANSWER_PARRY], 2);
}

// Blows on the hero that could be parried.
typedef struct {
    int parried, missed;
} Blows;

// The hero stands, and answers each cue from 4 ticks too soon to 5 too late. The boss is kept at a
// share of its health, and so in one phase.
static void face_boss(const char *boss, int percent, Setup setup, Blows *blows) {
    enum { TICKS = 1500, MOST_WAIT = 40 };
    scene_again(setup);
    Buttons due[TICKS + MOST_WAIT] = {0};
    Cue cue = {0};
    for (int tick = 0; tick < TICKS; tick++) {
        const Entity enemy = first_of(boss);
        if (is_alive(enemy))
            set_health(enemy, keys_of(enemy)->health.most * percent / 100);
        set_health(hero, 15);
        step(1, due[tick]);
        const bool was_lit = cue.is_lit;
        cue_advance(&cue, world, 0, USUAL_REACTION, 0);
        if (cue.is_lit && !was_lit)
            due[tick + 1 + USUAL_REACTION + roll_int(-4, 5)] =
                cue.answer == ANSWER_PARRY ? BUTTON_GUARD : BUTTON_DASH;
        bool is_parried = false, is_missed = false, needs_dash = false;
        for (size_t i = 0; i < world->hits.count; i++) {
            const Hit *hit = &world->hits.items[i];
            if (entity_is(hit->victim, hero) && hit_is_blow(hit)) {
                is_parried |= hit->parried;
                is_missed |= !hit->parried;
                needs_dash |= hit->blow == BLOW_UNGUARDABLE;
            }
        }
        blows->parried += is_parried;
        blows->missed += is_missed && !needs_dash;
    }
}

static void expect_nine_in_ten(const char *difficulty) {
    static const char *const bosses[] = {
        "boar king",   "huntress",        "bridge keeper", "thunderer",     "abbot",
        "bell warden", "rival",           "ronin",         "woodcutter",    "ferryman",
        "heron",       "blind swordsman", "fire dancer",   "watch captain", "moth"};
    for (size_t i = 0; i < COUNT_OF(bosses); i++) {
        scene_at(difficulty,
                 "[game]\nbase = journey\ndrop = waves\n[wave 1]\nspawn = %s\ndelay = 1\n",
                 bosses[i]);
        const ActorRules *boss = actor_named(bosses[i]);
        const int phases = actor_phase_count(boss);
        for (int phase = 0; phase < phases; phase++) {
            Blows blows = {0};
            for (int weapon = phase % 2; weapon < 4; weapon += 2)
                face_boss(actor_against(boss, weapon, world->rules)->name,
                          100 * (2 * (phases - phase) - 1) / (2 * phases),
                          (Setup){.seed = 1, .weapons = {weapon}}, &blows);
            ck_assert_msg(blows.parried >= 9 * int_max(blows.missed, 1),
                          "%s in phase %d: %d parried, %d missed", bosses[i], phase + 1,
                          blows.parried, blows.missed);
        }
    }
}

TEST(answering_the_cue_parries_nine_blows_in_ten_in_each_phase_of_each_boss_and_swordsman) {
    expect_nine_in_ten("normal");
}

TEST(so_it_does_at_the_top_rank) {
    expect_nine_in_ten(TOP_RANK);
}

TEST(so_it_does_against_the_rival_with_each_school) {
    scene("[game]\nbase = journey\ndrop = waves\n[wave 1]\nspawn = rival\ndelay = 1\n");
    for (int weapon = 4; weapon < world->rules->weapon_count; weapon++) {
        const char *rival = actor_against(actor_named("rival"), weapon, world->rules)->name;
        Blows blows = {0};
        for (int percent = 16; percent < 100; percent += 33)
            face_boss(rival, percent, (Setup){.seed = 1, .weapons = {weapon}}, &blows);
        ck_assert_msg(blows.parried >= 9 * int_max(blows.missed, 1), "%s: %d parried, %d missed",
                      rival, blows.parried, blows.missed);
    }
}
