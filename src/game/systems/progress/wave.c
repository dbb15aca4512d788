#include "game/systems.h"

static void enter(Wave *wave, Phase phase) {
    wave->phase = phase;
    wave->phase_ticks = 0;
}

void wave_from_census(Wave *wave, const Census *census) {
    wave->phase_ticks++;
    wave->arrived += wave->arriving;
    wave->arriving = 0;
    if (wave->phase != PHASE_FIGHT)
        return;
    const int present = census->enemies + census->enemies_pending;
    const int waiting = wave->total - wave->arrived;
    if (present == 0 && waiting == 0) {
        enter(wave, PHASE_CHOICE);
        return;
    }
    // A quick player is not kept waiting on an empty floor.
    if (present == 0 && wave->arrived > 0)
        wave->ticks_to_arrival = 0;
    if (present >= wave->at_once || wave->ticks_to_arrival-- > 0)
        return;
    wave->arriving = int_min(int_min(wave->scale, waiting), wave->at_once - present);
    wave->ticks_to_arrival = wave->rules->interval;
}

void wave_from_pickups(Wave *wave, const Pickups *pickups, const Inputs *inputs,
                       const Positions *positions, const CharacterViews *views,
                       const GameRules *rules) {
    // Time to see them first, for a hero who is running that way.
    enum { GRACE_TICKS = 30 };
    if (wave->phase != PHASE_CHOICE || wave->phase_ticks < int_min(GRACE_TICKS, rules->choice_time))
        return;
    Entity taken = NO_ENTITY;
    bool any = false;
    JOIN (entity, pickups, positions) {
        const Circle pickup = {*positions_at(positions, entity),
                               pickups_at(pickups, entity)->radius};
        any = true;
        JOIN (hero, inputs, views) {
            const CharacterView *view = views_at(views, hero);
            if (circles_overlap(pickup, (Circle){view->position, view->radius}) &&
                entity_is_older(entity, taken))
                taken = entity;
        }
    }
    const Pickup *pickup = pickups_find(pickups, taken);
    if (pickup || !any || wave->phase_ticks >= rules->choice_time) {
        wave->prize = pickup ? pickup->prize : PICKUP_NOTHING;
        enter(wave, PHASE_OVER);
    }
}
