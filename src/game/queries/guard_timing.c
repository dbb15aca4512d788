#include "game/queries/guard_timing.h"

enum { EARLY_TICKS = TICKS_PER_SECOND / 2, LATE_TICKS = TICKS_PER_SECOND / 3 };

GuardMiss guard_timing_advance(GuardTiming *timing, const World *world, int seat) {
    const Entity hero = world->seats.heroes[seat];
    if (!inputs_has(&world->inputs, hero))
        return MISS_NONE;
    bool is_parried = false, is_struck = false, is_hurt = false;
    for (size_t i = 0; i < world->hits.count; i++) {
        const Hit *hit = &world->hits.items[i];
        if (entity_is(hit->victim, hero) && hit->blow != BLOW_UNGUARDABLE) {
            is_parried |= hit->parried;
            is_struck = true;
            is_hurt |= !hit->blocked;
        }
    }
    const int guard = actor_of(&world->kinds, hero)->animator.guard;
    const bool is_early = is_struck && !is_parried && timing->early_ticks > 0;
    if (is_struck)
        *timing = (GuardTiming){.late_ticks = is_hurt && !is_early ? LATE_TICKS + 1 : 0};
    const bool can_parry = world->rules->animations[guard].parry,
               is_late = can_parry && timing->late_ticks > 0 &&
                         inputs_at(&world->inputs, hero)->guard_wish > 0;
    timing->late_ticks = is_late ? 0 : int_max(timing->late_ticks - 1, 0);
    timing->early_ticks = can_parry && animators_at(&world->animators, hero)->id == guard
                              ? EARLY_TICKS
                              : int_max(timing->early_ticks - 1, 0);
    return is_early ? MISS_EARLY : is_late ? MISS_LATE : MISS_NONE;
}
