// The captions of the journey's offers.
#include <stdio.h>

#include "base/text.h"
#include "game/waves/wave_start.h"
#include "store/rules/value.h"
#include "view/viewer.h"

static int named(SectionKind kind, const char *name) {
    int index;
    REQUIRE(rules_find_section(world->rules, kind, name, &index, &(Error){0}));
    return index;
}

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
        world->loadouts[0].times[named(SECTION_UPGRADE, held)] = 1;
    offer_only(named(SECTION_UPGRADE, offer));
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
    ASSERT_CONTAINS(caption_of("static_2", "static"), "%->");
}

static int count_on_screen(const char *words) {
    int count = 0;
    for (const char *at = screen; (at = strstr(at, words)); at++)
        count++;
    return count;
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
