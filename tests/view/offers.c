// The captions of the journey's offers.
#include <stdio.h>

#include "base/text.h"
#include "game/space/terrain.h"
#include "game/waves/wave_start.h"
#include "view/viewer.h"

// Leaves three offers on the floor.
static void clear_fight(void) {
    begin();
    world->wave.arrived = world->wave.total;
    world->wave.arriving = 0;
    watch(2, 0);
    REQUIRE(pickups_count(&world->pickups) == 3);
}

static void offer_only(int upgrade) {
    JOIN (entity, &world->pickups)
        pickups_edit(&world->pickups, entity)->prize = upgrade;
}

static const char *caption_of(const char *offer, const char *held) {
    stage_rules("[game]\nbase = journey\n[wave 1]\nstages = none\n");
    clear_fight();
    if (held)
        world->loadouts[0].times[section_named("upgrade", held)] = 1;
    offer_only(section_named("upgrade", offer));
    return draw(120, 40);
}

TEST(an_offer_says_what_it_goes_with_in_this_build_and_what_it_leads_to) {
    ASSERT_CONTAINS(caption_of("static", NULL), "Leads to Tempest.");
    ck_assert(!strstr(screen, "Goes with"));
    ASSERT_CONTAINS(caption_of("tempest", "static_2"), "Goes with Static II.");
    ASSERT_CONTAINS(caption_of("flashpoint", "leech"), "Leads to Boiling blood.");
    ASSERT_CONTAINS(caption_of("flashpoint", "steady_hand"), "Goes with Steady hand.");
    ASSERT_CONTAINS(caption_of("second_wind", "tailwind"), "Goes with Tailwind.");
    ASSERT_CONTAINS(caption_of("static", "static_2"), "Not for your build.");
    ASSERT_CONTAINS(caption_of("static_2", "static"), "% (was ");
}

TEST(one_who_holds_a_key_from_before_the_offers_is_told_to_let_go) {
    stage_rules("[game]\nbase = journey\n");
    begin();
    world->wave.arrived = world->wave.total;
    watch(2 * TICKS_PER_SECOND, BUTTON_LEFT);
    ASSERT_CONTAINS(draw(80, 24), "Let go, then walk");
    watch(1, 0);
    ASSERT_CONTAINS(draw(80, 24), "Walk onto a prize");
}

// Each word of it, as often as there are offers.
static void expect_whole(const char *text) {
    char copy[TEXT_SIZE];
    snprintf(copy, sizeof copy, "%s", text);
    for (char *word = strtok(copy, " "); word; word = strtok(NULL, " "))
        ck_assert_msg(count_on_screen(word) >= 3, "\"%s\" is not whole:\n%s", text, screen);
}

// All three offers are the same, so each text is tried beside two that are as long.
TEST(every_text_is_whole_in_every_room_on_the_smallest_screens) {
    stage_rules("[game]\nbase = journey\ndrop = rooms\n");
    const Rules *rules = world->rules;
    int longest = 0;
    for (int id = 0; id < rules->upgrade_count; id++)
        if (strlen(rules->upgrades[id].changes) > strlen(rules->upgrades[longest].changes))
            longest = id;
    for (int round = 0; round < rules->upgrade_count; round++) {
        const Setup setup = {.seed = (uint32_t)round,
                             .scale = 1,
                             .first_wave = 1 + round % (rules_last_wave(rules) - 1),
                             .revision = LATEST_REVISION};
        const WaveStart start = wave_start_first(rules, setup);
        game.setup = setup;
        REQUIRE(game_restore(&game, &start, &(Error){0}));
        clear_fight();
        for (int i = 0; i < 4; i++) {
            const int id = i < 2 ? round : longest;
            const UpgradeRules *upgrade = &rules->upgrades[id];
            offer_only(id);
            look.lit = round % 2;
            draw(i % 2 ? 80 : 60, i % 2 ? 24 : 20);
            expect_whole(upgrade->label);
            expect_whole(upgrade->changes);
        }
    }
}

TEST(every_text_of_the_smith_and_the_shrine_is_whole_in_its_own_room) {
    for (int is_smith = 0; is_smith < 2; is_smith++) {
        stage_rules(is_smith ? "[game]\nbase = journey\n[wave 1]\nstages = smithy\n"
                             : "[game]\nbase = journey\n[wave 1]\nstages = shrine\n");
        clear_fight();
        for (int id = 0; id < world->rules->upgrade_count; id++) {
            const UpgradeRules *upgrade = &world->rules->upgrades[id];
            if (is_smith ? upgrade->improves.count == 0
                         : !index_list_has(&upgrade->families, section_named("door", "shrine")))
                continue;
            offer_only(id);
            for (int is_small = 0; is_small < 2; is_small++) {
                draw(is_small ? 60 : 80, is_small ? 20 : 24);
                expect_whole(upgrade->changes);
            }
        }
    }
}

static bool is_on_rows(const char *words, int first, int last) {
    const int stride = canvas.columns + 1;
    for (const char *at = screen; (at = strstr(at, words)); at++)
        if ((at - screen) / stride >= first && (at - screen) / stride <= last)
            return true;
    return false;
}

TEST(a_doors_prize_is_named_level_with_it_wherever_the_hero_stands) {
    stage_rules("[game]\nbase = journey\n");
    const Rules *rules = world->rules;
    int doors = 0;
    for (int round = 0; round < 150; round++) {
        game.setup = (Setup){.seed = (uint32_t)round,
                             .scale = 1,
                             .first_wave = 1 + round % (rules_last_wave(rules) - 1),
                             .revision = LATEST_REVISION};
        const WaveStart start = wave_start_first(rules, game.setup);
        REQUIRE(game_restore(&game, &start, &(Error){0}));
        begin();
        world->wave.phase = PHASE_CHOICE;
        world->wave.phase_ticks = 0;
        world->wave.arriving = 0;
        world->wave.prizes[0] = PICKUP_DECLINE;
        watch(3, 0);
        REQUIRE(world->wave.phase == PHASE_DOORS);
        const Vec place = vec((float)roll_int(250, 345), (float)roll_int(10, 190));
        *positions_edit(&world->positions, world->seats.heroes[0]) =
            terrain_nearest_floor(&world->ground, place);
        watch(1, 0);
        look.lit = round % 2;
        draw(80, 24);
        const Raster raster = raster_drawn();
        JOIN (entity, &world->pickups, &world->positions) {
            const int row = raster_spot(&raster, *positions_at(&world->positions, entity)).row;
            const char *label = rules->doors[pickups_at(&world->pickups, entity)->door].label;
            ck_assert_msg(is_on_rows(label, row - 2, row + 2), "%s has strayed:\n%s", label,
                          screen);
            doors++;
        }
    }
    ck_assert_int_gt(doors, 250);
}
