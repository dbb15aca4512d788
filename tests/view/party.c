// Several heroes on one screen: friends, the fallen, and the rounds of a duel.

#include "view/viewer.h"

TEST(each_of_four_heroes_is_named_and_only_one_is_the_viewer) {
    stage_setup("[game]\nbase = arena\n", (Setup){.seed = 1, .scale = 1, .seats = 4});
    begin();
    look.seats[1] = (SeatLabel){"ann", .away = true};
    look.seats[2].bot = true;
    look.watchers = 3;
    draw(200, 50);
    ASSERT_CONTAINS(screen, "ann (away)");
    ASSERT_CONTAINS(screen, "bot 3");
    ASSERT_CONTAINS(screen, "3 watching");
    ASSERT_CONTAINS(screen, "YOU");
    ck_assert_int_eq(count_glyph('@'), 4);
    look.seats[3] = (SeatLabel){.name = "rumpelstiltskin"};
    const char *under_the_wall = strstr(draw(200, 50), "rumpelstiltskin") + 1;
    ck_assert(strstr(under_the_wall, "rumpe") && !strstr(under_the_wall, "rumpel"));
    look.seats[3] = (SeatLabel){"abbot", .bot = true};
    ASSERT_CONTAINS(draw(200, 50), "abbot (bot)");
    look.watching = true;
    ck_assert_ptr_null(strstr(draw(200, 50), "YOU"));
}

TEST(four_heroes_are_told_apart_without_colour_from_every_seat) {
    stage_setup("[game]\nbase = arena\n", (Setup){.seed = 1, .scale = 1, .seats = 4});
    begin();
    look.seats[2] = (SeatLabel){.name = "ann"};
    for (int trial = 0; trial < 8; trial++) {
        look.lit = trial % 2;
        scene.viewer = trial / 2;
        ASSERT_CONTAINS(draw(80, 24), "[@]");
        for (int seat = 0; seat < 4; seat++)
            ck_assert(!strstr(screen, (char[]){'@', (char)('1' + seat), 0}) ==
                      (seat == scene.viewer));
        ck_assert(!strstr(screen, "3 ann") == (scene.viewer == 2));
    }
}

TEST(a_name_that_does_not_fit_on_the_wall_still_says_that_its_player_is_away) {
    stage_setup("[game]\nbase = arena\n", (Setup){.seed = 1, .scale = 1, .seats = 4});
    begin();
    look.seats[1] = (SeatLabel){"rumpelstiltskin", .away = true};
    look.seats[2] = (SeatLabel){"skilled", .bot = true};
    ASSERT_CONTAINS(draw(80, 24), " 2 rum(away)[");
    ASSERT_CONTAINS(screen, " skilled[");
}

TEST(friends_are_fainter_than_the_viewer_and_what_befalls_them_is_not_spelt_out) {
    stage_setup("[game]\nbase = arena\nlast_wave = 0\n",
                (Setup){.seed = 1, .scale = 1, .seats = 2});
    begin();
    look.seats[1].bot = look.lit = true;
    const Entity friend = world->seats.heroes[1];
    draw(80, 24);
    const Vec aside = vec(raster_drawn().unit, 0);
    ck_assert(2 * rgb_luminance(cell_under(vec_add(position_of(friend), aside)).ink.background) <
              rgb_luminance(cell_under(vec_add(position_of(hero), aside)).ink.background));
    ck_assert_ptr_null(strstr(screen + 162, "bot"));
    for (int seat = 1; seat >= 0; seat--) {
        const GameEvent parry = {.type = GAME_EVENT_PARRY,
                                 .by = NO_ENTITY,
                                 .to = world->seats.heroes[seat],
                                 .place = vec(90, 90)};
        game_events_push(&world->game_events, parry);
        scene_advance(&scene, world);
        ck_assert_int_eq(strstr(draw(80, 24), "parried!") != NULL, seat == 0);
    }
}

TEST(a_fallen_friend_lies_in_a_ring_that_fills_while_the_hero_stands_there) {
    for (int lit = 0; lit < 2; lit++) {
        stage_setup("[game]\nbase = arena\nlast_wave = 0\nhint =\n[actor hero]\nhealth = 1\n[actor "
                    "arrow]\nknockback = 0\n",
                    (Setup){.seed = 1, .scale = 1, .seats = 2});
        const Entity friend = world->seats.heroes[1];
        move_to(hero, vec(60, 90));
        move_to(friend, vec(200, 90));
        stage_put("arrow", 208, 90);
        begin();
        look.lit = lit;
        watch(60, 0);
        ASSERT_CONTAINS(draw(80, 24), "Stand in a fallen friend's ring");
        ASSERT_CONTAINS(screen, "xx@");
        const int before = count_glyph('+');
        move_to(hero, vec_add(position_of(friend), vec(-25, 0)));
        watch(30, 0);
        draw(80, 24);
        const int quarter = count_glyph('+');
        watch(40, 0);
        draw(80, 24);
        ck_assert(before < quarter && quarter < count_glyph('+'));
        scene.viewer = 1;
        ASSERT_CONTAINS(draw(80, 24), "You are down");
        watch(60, 0);
        ck_assert_ptr_null(strstr(draw(80, 24), "xx@"));
    }
}

static void fell(int seat) {
    set_health(hero_of(seat), 0);
    watch(2, 0);
}

TEST(the_ring_of_a_fallen_friend_is_as_wide_as_the_rules_say) {
    stage_setup("[game]\nbase = arena\nlast_wave = 0\nhint =\nrevive_reach = 7\n",
                (Setup){.seed = 1, .scale = 1, .seats = 2});
    begin();
    const Entity fallen = world->seats.heroes[1];
    move_to(hero, vec(20, 20));
    move_to(fallen, vec(180, 90));
    fell(1);
    draw(160, 44);
    const float radius = views_at(&world->views, fallen)->radius;
    ck_assert_int_eq(cell_under(vec(180 + 7 * radius, 90)).glyph, '.');
    ck_assert_int_eq(cell_under(vec(180 + 2.5F * radius, 90)).glyph, ' ');
}

TEST(a_duel_shows_its_closing_ring_and_who_won_the_round) {
    stage_setup("[game]\nbase = duel\n[wave 1]\nclose_after = 10\nclose_time = 600\n",
                (Setup){.seed = 1, .scale = 1, .seats = 2});
    begin();
    move_to(hero, vec_scale(world->ground.box.most, 0.5F));
    watch(400, 0);
    ASSERT_CONTAINS(draw(80, 24), "The ring is closing");
    ck_assert(count_glyph('^') > 20 && count_glyph('x') > 50);
    look.lit = true;
    draw(80, 24);
    ck_assert_int_gt(count_background(TINT_WARNING), 300);
    for (int tick = 0; tick < 5000 && world->wave.phase == PHASE_FIGHT; tick++)
        watch(1, 0);
    ASSERT_CONTAINS(draw(80, 24), "You win the round");
    ASSERT_CONTAINS(screen, "won 1");
    scene.viewer = 1;
    ASSERT_CONTAINS(draw(80, 24), "P1 wins the round");
}

TEST(a_round_stays_its_winners_though_that_hero_falls_in_the_pause) {
    stage_setup("[game]\nbase = duel\n", (Setup){.seed = 1, .scale = 1, .seats = 2});
    begin();
    fell(1);
    ASSERT_CONTAINS(draw(80, 24), "You win the round");
    fell(0);
    ck_assert_int_eq(world->scores[0].rounds, 1);
    ASSERT_CONTAINS(draw(80, 24), "You win the round");
    look.watching = true;
    ASSERT_CONTAINS(draw(80, 24), "P1 wins the round");
}

TEST(a_round_in_which_both_fall_at_once_is_a_draw) {
    stage_setup("[game]\nbase = duel\n", (Setup){.seed = 1, .scale = 1, .seats = 2});
    begin();
    healths_edit(&world->healths, hero)->now = 0;
    fell(1);
    ASSERT_CONTAINS(draw(80, 24), "The round is a draw");
}
