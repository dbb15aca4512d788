// The fight that a bot plays behind the title menu.
#include "ecs/join.h"
#include "ui/title/title.h"

// The arena's ninth wave has every role. Here its enemies come all at once, and its hero starts
// clear of the logo and the menu, and is slow to wander under them.
enum { WAVE = 9, CROWD = 7, LONGEST_HEAD_START = 5 * TICKS_PER_SECOND, MOST_SEEDS = 8 };
enum { LONGEST_HIDDEN = 3 * TICKS_PER_SECOND / 2 };
static const char *const changes[] = {"wave 9.delay=1",       "wave 9.interval=4",
                                      "game.hero_x=260",      "game.hero_y=120",
                                      "actor hero.speed=0.9", "actor hero.health=40"};

static bool is_fighting(const Match *demo) {
    const Wave *wave = &demo->game.world.wave;
    return !match_is_over(demo) && wave->number == WAVE && wave->phase == PHASE_FIGHT;
}

// The logo covers the top of the ground, and the menu its left.
static bool is_in_sight(const World *world, Entity entity) {
    const Position *place = positions_find(&world->positions, entity);
    return place && place->x > world->rules->game.width * 0.45F &&
           place->y > world->rules->game.height * 0.45F;
}

static bool is_a_good_picture(const World *world) {
    int fighters = 0;
    JOIN (entity, &world->healths, &world->positions)
        fighters += is_in_sight(world, entity);
    return fighters >= CROWD && is_in_sight(world, world->seats.heroes[0]);
}

static bool advance(Session *session, Match *demo, Error *error) {
    const bool has_run = match_tick(demo, (TickInput){0}, error);
    if (has_run)
        scene_advance(&session->demo_scene, &demo->game.world);
    return has_run;
}

// It plays on, and goes on to later seeds, until the first frame would be a busy one.
static bool take_head_start(Session *session, Match *demo, Error *error) {
    for (int tries = 0; tries < MOST_SEEDS; tries++) {
        if (!match_reset(demo, demo->game.setup.seed + 1, error))
            return false;
        session->demo_scene = scene_of(&demo->game.world, 0);
        while (demo->game.ticks < LONGEST_HEAD_START && is_fighting(demo)) {
            if (!advance(session, demo, error))
                return false;
            if (is_a_good_picture(&demo->game.world))
                return true;
        }
    }
    return true;
}

bool demo_open(Session *session, Match *demo) {
    const MatchPlan plan = {.rules = "arena",
                            .layers = {.difficulty = "easy", .sets = {changes, COUNT_OF(changes)}},
                            .setup = {session_seed(session), .scale = 1, .first_wave = WAVE},
                            .seats = {{.has_bot = true, .bot = BOT_SKILLED}}};
    Error error;
    if (!screen_open_match(session, demo, &plan))
        return false;
    if (!take_head_start(session, demo, &error))
        loop_fail(&session->loop, &error);
    session->demo = demo;
    session->demo_start = demo->game.ticks;
    return true;
}

static bool is_behind_logo(const Session *session, const Match *demo) {
    Look look = session_look(session);
    look.backdrop = true;
    const Vec hero =
        scene_hero_place(&session->demo_scene, &demo->game.world, &look, &session->canvas);
    return hero.y < (float)session->canvas.rows / 3;
}

void demo_tick(Session *session, Match *demo, int *hidden_ticks) {
    Error error;
    if (!advance(session, demo, &error))
        loop_fail(&session->loop, &error);
    *hidden_ticks = is_behind_logo(session, demo) ? *hidden_ticks + 1 : 0;
    if (is_fighting(demo) && *hidden_ticks < LONGEST_HIDDEN)
        return;
    *hidden_ticks = 0;
    const int64_t shown = demo->game.ticks - session->demo_start;
    if (!take_head_start(session, demo, &error))
        loop_fail(&session->loop, &error);
    session->demo_start = demo->game.ticks - shown;
}
