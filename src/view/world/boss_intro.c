#include "view/world/boss_intro.h"

static const struct {
    int length;      // of the act, in ticks
    int first, each; // the delays after its first tick, and after each of the others
} acts[] = {[ACT_CARD] = {60, 50, 0}, [ACT_PHASE] = {50, 18, 0}, [ACT_LAST_CUT] = {16, 32, 2}};

Entity oldest_boss(const World *world, int viewer, const Box *within) {
    const Team own = *teams_at(&world->teams, world->seats.heroes[viewer]);
    Entity boss = NO_ENTITY;
    JOIN (entity, &world->fighters, &world->kinds, &world->healths, &world->views)
        if (actor_of(&world->kinds, entity)->fighter.boss &&
            *teams_at(&world->teams, entity) != own && entity_is_older(entity, boss) &&
            (!within ||
             box_overlaps(*within, (Circle){views_at(&world->views, entity)->position, 20})))
            boss = entity;
    return boss;
}

// Only the boss of a wave is introduced: a battle has captains enough to stop the clock all day.
static void follow(BossIntro *intro, const World *world, int viewer) {
    intro->boss = world->wave.phase == PHASE_FIGHT ? oldest_boss(world, viewer, NULL) : NO_ENTITY;
    if (entity_is(intro->boss, NO_ENTITY))
        return;
    const ActorRules *actor = actor_of(&world->kinds, intro->boss);
    const CharacterView *view = views_at(&world->views, intro->boss);
    intro->actor = actor->derived.base;
    intro->phase = actor_phase(actor, healths_at(&world->healths, intro->boss));
    intro->body = (Circle){view->position, view->radius};
}

BossIntro boss_intro_of(const World *world, int viewer) {
    BossIntro intro = {0};
    follow(&intro, world, viewer);
    return intro;
}

// A lone game has waited for the card to be read, so there it gives way to the first attack.
static bool card_is_in_the_way(const BossIntro *intro, const World *world) {
    const Animator *animator = animators_find(&world->animators, intro->boss);
    return intro->act == ACT_CARD && world->seats.count == 1 && animator &&
           animation_of(animator, world->rules)->warn;
}

void boss_intro_advance(BossIntro *intro, const World *world, int viewer) {
    const BossIntro before = *intro;
    if (++intro->ticks >= acts[intro->act].length || card_is_in_the_way(intro, world))
        intro->act = ACT_NONE, intro->ticks = 0;
    follow(intro, world, viewer);
    const bool had_one = !entity_is(before.boss, NO_ENTITY),
               has_one = !entity_is(intro->boss, NO_ENTITY);
    const bool is_the_same = entity_is(before.boss, intro->boss);
    const Act act = has_one && !had_one                          ? ACT_CARD
                    : had_one && !has_one                        ? ACT_LAST_CUT
                    : is_the_same && intro->phase > before.phase ? ACT_PHASE
                                                                 : ACT_NONE;
    if (act != ACT_NONE) {
        intro->act = act;
        intro->ticks = 0;
    }
}

int boss_intro_delay(const BossIntro *intro) {
    return intro->ticks == 0 ? acts[intro->act].first : acts[intro->act].each;
}
