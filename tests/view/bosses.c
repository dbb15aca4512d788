// A boss's card, and the pauses and flashes of its fight.

#include <stdio.h>

#include "view/viewer.h"

TEST(a_boss_has_a_card_a_beat_and_a_slow_last_cut_which_only_delay_the_clock) {
    stage_rules(
        "[game]\nbase = arena\n[wave 1]\nspawn = ogre\ndelay = 0\n[actor ogre]\nhealth = 12\n");
    static Bot bot = {.kind = BOT_SKILLED};
    begin();
    look.lit = true;
    int delayed[ACT_LAST_CUT + 1] = {0};
    for (int tick = 0; tick < 2000 && world->wave.number == 1; tick++) {
        run_bot(&bot, 1);
        scene_advance(&scene, world);
        const Act act = scene.effects.boss_intro.act;
        delayed[act] += scene_delay(&scene, &look);
        if (act == ACT_CARD)
            ASSERT_CONTAINS(strchr(draw(80, 24) + 81, '\n'), "The Ogre of the Gate");
        REQUIRE(scene_delay(&scene, &(Look){.lit = true, .detail = DETAIL_NONE}) == 0);
    }
    ck_assert(delayed[ACT_CARD] >= 50 && delayed[ACT_PHASE] >= 18 && delayed[ACT_LAST_CUT] >= 59);
}

TEST(no_wall_or_prop_lies_over_a_boss_card) {
    enum { COLUMNS = 80, ROWS = 24, TOP = 2 * COLUMNS, BAND = 7 * COLUMNS };
    static Cell bare[BAND];
    for (int full = 0; full < 2; full++) {
        char rules[512];
        snprintf(rules, sizeof rules,
                 "[game]\nbase = journey\ndrop = waves\n[wave 1]\nstages = a\nspawn = chaser\n"
                 "[stage a]\nlike = grove\nrow_1 = '%s'\nrow_2 = '........@'\n",
                 full ? "|#|#|#|#|" : ".........");
        stage_rules(rules);
        begin();
        look.lit = true;
        stage_put("ronin", 40, 180);
        watch(2, 0);
        draw(COLUMNS, ROWS);
        const Cell *band = &canvas.cells[TOP];
        if (!full)
            memcpy(bare, band, sizeof bare);
        REQUIRE(scene.effects.boss_intro.act == ACT_CARD);
        for (int i = 0; i < BAND; i++)
            REQUIRE(band[i].glyph == bare[i].glyph &&
                    band[i].ink.background == bare[i].ink.background);
    }
}

static uint64_t hash_of_boss_card(const char *name, const char *title) {
    char text[256];
    snprintf(text, sizeof text,
             "[game]\nbase = arena\n[wave 1]\nspawn = %s\ndelay = 0\n"
             "[actor %s]\nlike = ogre\ntitle = %s\n",
             name, name, title);
    stage_rules(text);
    begin();
    look.lit = true;
    while (scene.effects.boss_intro.act != ACT_CARD)
        watch(1, 0);
    ASSERT_CONTAINS(draw(80, 24), title);
    uint64_t hash = 0;
    for (int i = 0; i < canvas.columns * canvas.rows; i++)
        hash = hash_mix(hash, canvas.cells[i].ink.background);
    return hash;
}

TEST(a_boss_card_has_the_title_in_large_letters_if_that_fits_and_else_the_name) {
    ck_assert(hash_of_boss_card("her", "The Hero") == hash_of_boss_card("oni", "THE HERO"));
    ck_assert(hash_of_boss_card("oni", "Mark 2") != hash_of_boss_card("oni", "Mark 3"));
    const char long_title[] = "The one who waits at the gate";
    ck_assert(hash_of_boss_card("her", long_title) != hash_of_boss_card("oni", long_title));
}

static int ticks_lingered(Ticker *ticker) {
    const Micros due = ticker->due;
    scene_linger(&scene, &(Look){.lit = true}, ticker);
    return (int)((ticker->due - due) / ticker->period);
}

TEST(pauses_on_hits_run_out_but_a_boss_card_is_waited_in_full) {
    Ticker ticker = ticker_start(0, 100);
    scene.effects.pause_ticks = 6;
    ck_assert_int_eq(ticks_lingered(&ticker), 6);
    ck_assert_int_eq(ticks_lingered(&ticker), 2);
    ck_assert_int_eq(ticks_lingered(&ticker), 0);
    scene.effects.boss_intro.act = ACT_CARD;
    ck_assert_int_eq(ticks_lingered(&ticker), 50);
}

TEST(a_boss_flashes_for_the_end_of_a_chain_and_not_for_the_cuts_before_it) {
    stage_arena("");
    begin();
    const Entity ogre = stage_put_dummy("ogre", 215, 90);
    int cuts = 0, flashes = 0;
    for (int tick = 0; tick < 300; tick++) {
        const int lost = health_lost(ogre);
        watch(1, tick % 2 ? 0 : BUTTON_ATTACK | BUTTON_RIGHT);
        if (health_lost(ogre) == lost)
            continue;
        const bool is_strong = strcmp(playing(hero), "cleave") == 0;
        ck_assert_int_eq(effects_flash(&scene.effects, ogre), is_strong);
        *(is_strong ? &flashes : &cuts) += 1;
    }
    ck_assert(cuts > 3 && flashes > 1);
}
