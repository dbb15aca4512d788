// The fallen do no harm, by any means, to a rival or to a common enemy.
#include "support/scene.h"

// The hero's keys. Each lets one press of attack do harm a little later, or else its death.
static const char *const means[] = {
    "attack = draw_back",
    "attack = take_aim",
    "on_swing = dart",
    "on_swing = bomb",
    "on_swing = late_burst",
    "on_swing = ally",
    "on_swing = late_ally",
    "on_swing = thrower",
    "on_swing = poisoner",
    "on_swing = turret",
    "on_death = burst",
    "triggers = poison_on_swing",
    "triggers = poison_on_death",
    "triggers = burst_on_death",
};

static void fight(const char *game_keys, const char *hero_keys) {
    scene(
        "[game]\nbase = arena\ndrop = waves\n%s\n[wave 1]\nspawn = post\ndelay = 30000\n"
        "[actor hero]\nfinisher = none\naim = 0\n%s\n%s\n"
        "[animation gesture]\nframes = 20\n"
        "[animation draw_back]\nframes = 20\nwarn = yes\nnext = slash\n"
        "[animation take_aim]\nframes = 20\nnext = throw\n"
        "[animation throw]\nframes = 2\nshoot = dart\n"
        "[actor dart]\nlike = arrow\nspeed = 0.5\n"
        "[actor bomb]\nlike = dart\nspeed = 0.01\nlifetime = 30\non_death = burst\n"
        "[actor late_burst]\nlike = burst\nannounce = 30\n"
        "[actor ally]\nlike = chaser\nradius = 2\nannounce = 0\nspeed = 0.3\n"
        "[actor late_ally]\nlike = ally\nannounce = 30\n"
        "[actor thrower]\nradius = 2\nmove = stand\nidle = take_aim\n"
        "[actor turret]\nlike = thrower\ntype = prop\n"
        "[actor poisoner]\nradius = 2\nmove = stand\nlifetime = 1\ntriggers = poison_on_death\n"
        "[trigger poison_on_swing]\non = swing\nto = enemies\nstatus = venom\n"
        "[trigger poison_on_death]\nlike = poison_on_swing\non = death\n"
        "[trigger burst_on_death]\non = death\nspawn = burst\n"
        "[trigger bequeath]\non = death\nto = friends\nradius = 999\nstatus = luck\nspawn = herb\n"
        "[actor herb]\ntype = pickup\nradius = 1\nannounce = 20\n"
        "[status luck]\n[status venom]\nevery = 30\nharm = 1\n"
        "[status doom]\nevery = 1\nharm = 1000\n",
        game_keys, strncmp(hero_keys, "attack", 6) ? "attack = gesture" : "", hero_keys);
}

// What the victim loses, of which it has lost nothing when the hero falls or is spared.
static int harm_done(Revision revision, bool falls) {
    scene_again((Setup){.seats = 3, .revision = revision});
    move_to(hero, vec(100, 90));
    turn_to(hero, 0);
    move_to(hero_of(2), vec(340, 20));
    move_to(hero_of(1), vec(340, 160));
    const Entity victim = rules_are_versus(world->rules) ? hero_of(1) : stage_put("post", 0, 0);
    move_to(victim, vec(128, 90));
    step(1, BUTTON_ATTACK);
    step(3, 0);
    if (falls)
        give_status(hero, "doom");
    step(1, 0);
    REQUIRE(fallen_has(&world->fallen, hero) == falls && health_lost(victim) == 0);
    step(90, 0);
    return health_lost(victim);
}

TEST(the_fallen_do_no_harm_by_any_means_except_in_the_first_revision) {
    static const char *const games[] = {"seats = 2\nrounds_to_win = 3", ""};
    for (size_t mode = 0; mode < COUNT_OF(games); mode++) {
        for (size_t i = 0; i < COUNT_OF(means); i++) {
            fight(games[mode], means[i]);
            ck_assert_msg(harm_done(FIRST_REVISION, true) > 0, "%s never did harm", means[i]);
            ck_assert_msg(harm_done(LATEST_REVISION, true) == 0, "%s did harm", means[i]);
            ck_assert_uint_eq(warnings_count(&world->warnings), 0);
            ck_assert_msg(strstr(means[i], "death") || harm_done(LATEST_REVISION, false) > 0,
                          "%s does none for a hero who stands", means[i]);
        }
    }
}

TEST(what_the_fallen_leave_to_their_friends_stays) {
    fight("", "triggers = bequeath");
    harm_done(LATEST_REVISION, true);
    ck_assert(has_status(hero_of(1), "luck") && tally.events[GAME_EVENT_PICKUP] == 2);
}

TEST(a_hero_who_rises_again_cuts_again) {
    fight("", "attack = slash");
    scene_again((Setup){.seats = 2});
    give_status(hero, "doom");
    step(1, 0);
    REQUIRE(fallen_has(&world->fallen, hero));
    move_to(hero_of(1), vec_add(position_of(hero), vec(-20, 0)));
    step(world->rules->game.revive_time + 1, 0);
    const Entity post = stage_put("post", position_of(hero).x + 25, position_of(hero).y);
    press(BUTTON_ATTACK);
    ck_assert_int_eq(health_lost(post), 2);
}
