// Nothing that never runs out gives points or a streak, and all else still does.
#include "support/scene.h"

// A nest stands beside a hero who swings all the time. The rows give the keys of both.
typedef struct {
    const char *nest, *hero, *wave;
    bool is_endless;
} Source;

static const Source sources[] = {
    {"idle = summon", "", "", true},
    {"idle = summon_late", "", "", true},
    {"idle = lay", "", "", true},
    {"idle = summon\ntype = prop", "", "", true},
    {"triggers = imp_by_time", "", "", true},
    {"triggers = brood_by_time", "", "", true},
    {"triggers = miser_by_time", "", "", true},
    {"triggers = coin_by_time", "", "", true},
    {"triggers = imp_by_time", "triggers = bounty", "", true},
    {"triggers = imp_by_time", "triggers = coin_by_kill", "", true},
    {"triggers = imp_by_time", "on_kill = coin", "", true},
    {"on_hurt = imp\nhealth = 0", "", "", true},
    {"triggers = imp_by_hurt\nhealth = 0", "", "", true},
    {"", "on_swing = coin", "", true},

    {"on_death = 2 brood\nhealth = 1", "", "", false},
    {"on_death = egg\nhealth = 1", "", "", false},
    {"triggers = drop\nhealth = 1", "", "", false},
    {"health = 1", "triggers = bounty", "", false},
    {"health = 1", "triggers = coin_by_kill", "", false},
    {"on_hurt = imp", "", "", false},
    {"triggers = imp_by_hurt", "", "", false},
    {"idle = summon\nlifetime = 200", "", "", false},
    {"idle = summon", "", "time = 9000", false},
};

static void nest_scene(const Source *source) {
    scene("[game]\nbase = arena\ndrop = waves\n[wave 1]\nspawn = post\ndelay = 30000\n%s\n"
          "[actor nest]\nlike = post\n%s\n[actor hero]\n%s\n"
          "[actor imp]\nlike = post\nhealth = 1\nscore = 10\n"
          "[actor late_imp]\nlike = imp\nannounce = 10\n"
          "[actor brood]\nlike = post\nhealth = 1\non_death = 2 late_imp\n"
          "[actor miser]\nlike = post\nhealth = 1\ntriggers = drop\n"
          "[actor egg]\ntype = shot\nmove = stand\nlifetime = 5\non_death = imp\n"
          "[actor coin]\ntype = pickup\nradius = 40\ntriggers = pay\n"
          "[animation summon]\nframes = 40\nshoot = imp\n"
          "[animation summon_late]\nlike = summon\nshoot = late_imp\n"
          "[animation lay]\nlike = summon\nshoot = egg\n"
          "[trigger imp_by_time]\non = time\nevery = 40\nspawn = imp\n"
          "[trigger brood_by_time]\nlike = imp_by_time\nspawn = brood\n"
          "[trigger miser_by_time]\nlike = imp_by_time\nspawn = miser\n"
          "[trigger coin_by_time]\nlike = imp_by_time\nspawn = coin\n"
          "[trigger imp_by_hurt]\non = hurt\nspawn = imp\n"
          "[trigger coin_by_kill]\non = kill\nspawn = coin\n"
          "[trigger drop]\non = death\nspawn = coin\n"
          "[trigger bounty]\non = kill\nscore = 7\n"
          "[trigger pay]\non = touch\nto = other\nscore = 50\n"
          "[trigger mend]\non = time\nevery = 1\nheal = 9\n"
          "[trigger toll]\non = hurt\nto = enemies\nradius = 99\nscore = 3\n"
          "[trigger haunt]\non = time\nevery = 1\nstatus = haunted\n"
          "[status haunted]\non_death = ghost\n"
          "[actor ghost]\nlike = imp\nhealth = 5\ntriggers = haunt\n",
          source->wave, source->nest, source->hero);
}

static Score harvest(Revision revision, int ticks) {
    scene_again((Setup){.revision = revision});
    stage_put("nest", 205, 90);
    for (int tick = 0; tick < ticks; tick++) {
        JOIN (entity, &world->fighters)
            if (!entity_is(entity, hero))
                move_to(entity, vec(205, 90));
        step(1, BUTTON_ATTACK);
    }
    return world->scores[0];
}

TEST(only_what_runs_out_gives_points_or_a_streak_except_in_the_first_revision) {
    for (const Source *source = sources; source < sources + COUNT_OF(sources); source++) {
        nest_scene(source);
        const Score old = harvest(FIRST_REVISION, 300), now = harvest(LATEST_REVISION, 300);
        ck_assert_msg(old.points > 0 && now.kills == old.kills &&
                          now.points == (source->is_endless ? 0 : old.points) &&
                          now.best_streak == (source->is_endless ? 0 : old.best_streak),
                      "row %td: %d points and a streak of %d, from %d and %d", source - sources,
                      (int)now.points, now.best_streak, (int)old.points, old.best_streak);
    }
}

TEST(the_wounds_of_an_enemy_who_heals_never_run_out) {
    nest_scene(&(Source){"on_hurt = imp\ntriggers = mend", "", "", true});
    const Score score = harvest(LATEST_REVISION, 600);
    ck_assert_int_gt(score.kills, 10);
    ck_assert_int_eq(score.points, 0);
}

TEST(an_enemy_that_a_status_brings_back_for_ever_scores_once) {
    nest_scene(&(Source){"on_death = ghost\nhealth = 1", "", "", true});
    const Score score = harvest(LATEST_REVISION, 600);
    ck_assert_int_gt(score.kills, 10);
    ck_assert_int_eq(score.points, 10);
    nest_scene(&(Source){"on_death = ghost\nhealth = 1", "", "time = 9000", false});
    ck_assert_int_eq(harvest(LATEST_REVISION, 600).points, harvest(FIRST_REVISION, 600).points);
}

TEST(the_wounds_of_a_mortal_enemy_pay_also_when_a_shot_deals_them) {
    nest_scene(&(Source){"triggers = toll", "on_swing = blade_wave", "", false});
    const int64_t points = harvest(FIRST_REVISION, 300).points;
    ck_assert_int_gt(points, 0);
    ck_assert_int_eq(harvest(LATEST_REVISION, 300).points, points);
}
