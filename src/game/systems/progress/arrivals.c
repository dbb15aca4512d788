// When a wave's next enemies come.
#include "game/systems/progress.h"
#include "game/waves/enemies.h"

static void call_singly(Wave *wave, int present) {
    // A quick player is not kept waiting on an empty floor.
    if (present == 0 && wave->arrived > 0)
        wave->ticks_to_arrival = 0;
    if (present >= wave->at_once || wave->ticks_to_arrival-- > 0)
        return;
    const int singles = wave->rules->squads.count > 0 ? wave_undrawn(wave) : wave->total;
    wave->arriving =
        int_min(int_min(wave->scale, singles - wave->arrived), wave->at_once - present);
    wave->ticks_to_arrival = wave->interval;
}

// A squad takes time to appear, so it is called while the last enemy before it still stands, or the
// last quarter of a crowd that one swing may fell. A wave of single combats waits for the floor.
static bool floor_is_emptying(const Wave *wave, int present) {
    const bool overlaps = wave->at_once > 1 && wave->present_on_arrival > 1;
    return present <= (overlaps ? int_max(wave->present_on_arrival / 4, 1) : 0);
}

static void call_squads(Wave *wave, int present, const Rules *rules, const Dice *dice) {
    const bool is_urgent = floor_is_emptying(wave, present);
    if (is_urgent && wave->arrived > 0)
        wave->ticks_to_arrival = 0;
    if (wave->ticks_to_arrival > 0) {
        wave->ticks_to_arrival--;
        return;
    }
    while (wave->squads_arriving < wave->scale && wave->arrived + wave->arriving < wave->total) {
        const int nth = wave->squads_arrived + wave->squads_arriving;
        const int size = spawn_list_total(&generate_squad(wave, nth, rules, dice)->spawn);
        if (present + wave->arriving + size > wave->at_once && !(is_urgent && wave->arriving == 0))
            return;
        wave->arriving += size;
        wave->squads_arriving++;
        wave->ticks_to_arrival = wave->interval;
    }
}

void wave_from_vacancies(Wave *wave, const Census *census, const Seats *seats, const Rules *rules,
                         const Dice *dice) {
    if (wave->phase != PHASE_FIGHT)
        return;
    const int present = census_wave_enemies(census, seats);
    if (wave->rules->squads.count > 0 && wave->arrived >= wave_undrawn(wave))
        call_squads(wave, present, rules, dice);
    else
        call_singly(wave, present);
    if (wave->arriving > 0)
        wave->present_on_arrival = present + wave->arriving;
}
