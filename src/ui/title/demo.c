#include "ui/title/demo.h"

#include "ui/screens/screens.h"

// The arena's ninth wave has every role. Here its enemies come all at once, and its hero starts
// clear of the logo and the menu, and is slow to wander under them.
enum { WAVE = 9, HEAD_START = 5 * TICKS_PER_SECOND / 2, MOST_SEEDS = 8 };
static const char *const changes[] = {"wave 9.delay=1",       "wave 9.interval=4",
                                      "game.hero_x=260",      "game.hero_y=120",
                                      "actor hero.speed=0.9", "actor hero.health=40"};

static bool is_fighting(const Match *demo) {
    const Wave *wave = &demo->game.world.wave;
    return !match_is_over(demo) && wave->number == WAVE && wave->phase == PHASE_FIGHT;
}

static bool is_in_sight(const Match *demo) {
    const World *world = &demo->game.world;
    const Position *hero = positions_find(&world->positions, world->seats.heroes[0]);
    return hero && hero->x > world->rules->game.width / 2 &&
           hero->y > world->rules->game.height / 2;
}

// It goes on to later seeds until the first frame shows the hero.
static bool take_head_start(Match *demo, Error *error) {
    for (int tries = 0; tries < MOST_SEEDS; tries++) {
        if (!match_reset(demo, demo->game.setup.seed + 1, error))
            return false;
        while (demo->game.ticks < HEAD_START && is_fighting(demo))
            if (!match_tick(demo, 0, error))
                return false;
        if (is_in_sight(demo))
            break;
    }
    return true;
}

bool demo_open(Session *session, Match *demo) {
    const MatchPlan plan = {
        .rules = "arena",
        .changes = {changes, COUNT_OF(changes)},
        .setup = {session_seed(session), DIFFICULTY_EASY, .scale = 1, .first_wave = WAVE},
        .seats = {{.has_bot = true, .bot = BOT_SKILLED}}};
    Error error;
    if (!screen_open_match(session, demo, &plan))
        return false;
    if (!take_head_start(demo, &error))
        loop_fail(&session->loop, &error);
    session->demo = demo;
    session->demo_start = demo->game.ticks;
    return true;
}

void demo_tick(Session *session, Match *demo) {
    Error error;
    if (!match_tick(demo, 0, &error))
        loop_fail(&session->loop, &error);
    if (is_fighting(demo))
        return;
    const int64_t shown = demo->game.ticks - session->demo_start;
    if (!take_head_start(demo, &error))
        loop_fail(&session->loop, &error);
    session->demo_start = demo->game.ticks - shown;
}

void demo_close(Session *session, Match *demo) {
    session->demo = NULL;
    match_close(demo);
}
