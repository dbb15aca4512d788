#include "game/queries/hit_pause.h"

enum { FOR_A_BLOW = 2, FOR_A_CLASH = 4, FOR_A_WOUND = 6, FOR_A_PARRY = 6, FOR_A_DEATHBLOW = 14 };
// With several seats, it also holds up those who struck nothing.
enum { MOST_IN_COMPANY = 3, DEATHBLOW_IN_COMPANY = 8 };

int hit_pause(const World *world) {
    const Inputs *heroes = &world->inputs;
    int ticks = 0;
    for (size_t i = 0; i < world->hits.count; i++) {
        const Hit *hit = &world->hits.items[i];
        if (!hit->blocked && hit_is_blow(hit))
            ticks = int_max(ticks, inputs_has(heroes, hit->victim)     ? FOR_A_WOUND
                                   : inputs_has(heroes, hit->attacker) ? FOR_A_BLOW
                                                                       : 0);
    }
    for (size_t i = 0; i < world->game_events.count; i++) {
        const GameEvent *event = &world->game_events.items[i];
        const bool has_hero = inputs_has(heroes, event->by) || inputs_has(heroes, event->to);
        if (event->type == GAME_EVENT_DEATHBLOW && has_hero)
            return world->seats.count > 1 ? DEATHBLOW_IN_COMPANY : FOR_A_DEATHBLOW;
        if (event->type == GAME_EVENT_PARRY && has_hero)
            ticks = int_max(ticks, FOR_A_PARRY);
        else if (event->type == GAME_EVENT_CLASH && inputs_has(heroes, event->by))
            ticks = int_max(ticks, FOR_A_CLASH);
    }
    return world->seats.count > 1 ? int_min(ticks, MOST_IN_COMPANY) : ticks;
}
