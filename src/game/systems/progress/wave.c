#include "game/systems/progress.h"

static void enter(Wave *wave, Phase phase) {
    wave->phase = phase;
    wave->phase_ticks = 0;
}

void wave_from_time(Wave *wave) {
    wave->phase_ticks++;
    wave->arrived += wave->arriving;
    wave->arriving = 0;
}

void wave_from_census(Wave *wave, const Census *census, const Seats *seats) {
    if (wave->phase != PHASE_FIGHT)
        return;
    const Headcount enemies = census_against(census, seats->team);
    const int present = enemies.fighters + enemies.pending;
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

// The prize of the oldest pick-up that the hero touches and can take.
static int prize_under(Circle hero, const Loadout *loadout, const Pickups *pickups,
                       const Positions *positions, const Rules *rules) {
    Entity taken = NO_ENTITY;
    JOIN (entity, pickups, positions) {
        const Pickup *pickup = pickups_at(pickups, entity);
        if (circles_overlap((Circle){*positions_at(positions, entity), pickup->radius}, hero) &&
            (pickup->prize < 0 || loadout_can_take(loadout, pickup->prize, rules)) &&
            entity_is_older(entity, taken))
            taken = entity;
    }
    return pickups_has(pickups, taken) ? pickups_at(pickups, taken)->prize : PICKUP_NOTHING;
}

void wave_from_pickups(Wave *wave, const Pickups *pickups, const Seats *seats,
                       const Loadout loadouts[], const FallenHeroes *fallen,
                       const Positions *positions, const CharacterViews *views,
                       const Rules *rules) {
    // Time to see them first, for a hero who is running that way.
    enum { GRACE_TICKS = 30 };
    const int choice_time = rules->game.choice_time;
    if (wave->phase != PHASE_CHOICE || wave->phase_ticks < int_min(GRACE_TICKS, choice_time))
        return;
    bool all_chose = true;
    for (int seat = 0; seat < seats->count; seat++) {
        const CharacterView *view = views_at(views, seats->heroes[seat]);
        int *prize = &wave->prizes[seat];
        if (*prize == PICKUP_NOTHING)
            *prize = prize_under((Circle){view->position, view->radius}, &loadouts[seat], pickups,
                                 positions, rules);
        all_chose &= *prize != PICKUP_NOTHING || fallen_has(fallen, seats->heroes[seat]);
    }
    const bool anyone_stands = fallen_count(fallen) < (size_t)seats->count;
    if ((all_chose && anyone_stands) || pickups_count(pickups) == 0 ||
        wave->phase_ticks >= choice_time)
        enter(wave, PHASE_OVER);
}
