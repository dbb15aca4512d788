#include "view/world/boss_intro.h"

static const struct {
    int length;      // of the act, in ticks
    int first, each; // the delays after its first tick, and after each of the others
} acts[] = {[ACT_CARD] = {60, 50, 0}, [ACT_PHASE] = {50, 18, 0}, [ACT_LAST_CUT] = {16, 14, 3}};

int actor_phases(const ActorRules *actor) {
    int phases = 1;
    while (phases < MAX_PHASES && actor->attack.phases[phases].count > 0)
        phases++;
    return phases;
}

// Only a wave has ceremony: a battle has captains enough to stop the clock all day.
static Entity find_boss(const World *world, int viewer) {
    const Team own = *teams_at(&world->teams, world->seats.heroes[viewer]);
    Entity boss = NO_ENTITY;
    if (world->wave.phase == PHASE_FIGHT)
        JOIN (entity, &world->fighters, &world->kinds, &world->healths, &world->views)
            if (actor_of(&world->kinds, entity)->fighter.boss &&
                *teams_at(&world->teams, entity) != own && entity_is_older(entity, boss))
                boss = entity;
    return boss;
}

static void follow(Ceremony *ceremony, const World *world, Entity boss) {
    ceremony->boss = boss;
    if (entity_is(boss, NO_ENTITY))
        return;
    const ActorRules *actor = actor_of(&world->kinds, boss);
    const Health *health = healths_at(&world->healths, boss);
    const CharacterView *view = views_at(&world->views, boss);
    ceremony->actor = actor->derived.base;
    ceremony->phase =
        (int)((int64_t)(health->most - health->now) * actor_phases(actor) / health->most);
    ceremony->body = (Circle){view->position, view->radius};
}

Ceremony ceremony_of(const World *world, int viewer) {
    Ceremony ceremony = {0};
    follow(&ceremony, world, find_boss(world, viewer));
    return ceremony;
}

void ceremony_advance(Ceremony *ceremony, const World *world, int viewer) {
    const Ceremony before = *ceremony;
    if (++ceremony->ticks >= acts[ceremony->act].length)
        ceremony->act = ACT_NONE, ceremony->ticks = 0;
    follow(ceremony, world, find_boss(world, viewer));
    const bool had_one = !entity_is(before.boss, NO_ENTITY),
               has_one = !entity_is(ceremony->boss, NO_ENTITY);
    const bool is_the_same = entity_is(before.boss, ceremony->boss);
    const Act act = has_one && !had_one                             ? ACT_CARD
                    : had_one && !has_one                           ? ACT_LAST_CUT
                    : is_the_same && ceremony->phase > before.phase ? ACT_PHASE
                                                                    : ACT_NONE;
    if (act != ACT_NONE) {
        ceremony->act = act;
        ceremony->ticks = 0;
    }
}

int ceremony_delay(const Ceremony *ceremony) {
    return ceremony->ticks == 0 ? acts[ceremony->act].first : acts[ceremony->act].each;
}
