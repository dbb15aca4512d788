#include "game/queries/guard_timing.h"

#include "game/queries/opening.h"

enum { EARLY_TICKS = TICKS_PER_SECOND / 2, LATE_TICKS = TICKS_PER_SECOND / 3 };

GuardMiss guard_timing_advance(GuardTiming *timing, const World *world, int seat) {
    const Entity hero = world->seats.heroes[seat];
    if (!inputs_has(&world->inputs, hero) || opening_window(world, hero, ANSWER_PARRY).length == 0)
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
    const bool is_early = is_struck && !is_parried && timing->early_ticks > 0,
               is_pressed = timing->is_rising || inputs_at(&world->inputs, hero)->guard_wish > 0;
    if (is_struck)
        *timing = (GuardTiming){.late_ticks = is_hurt && !is_early ? LATE_TICKS + 1 : 0};
    const bool is_late = is_pressed && timing->late_ticks > 0;
    timing->late_ticks = is_late ? 0 : int_max(timing->late_ticks - 1, 0);

    // What follows a parry that has succeeded may parry too, but it is no press that can miss.
    const Animator *animator = animators_at(&world->animators, hero);
    const ActorRules *actor = actor_of(&world->kinds, hero);
    const bool is_up = animator->id == actor->animator.guard || timing->is_rising ||
                       timing->early_ticks == EARLY_TICKS,
               parries = animation_of(animator, world->rules)->parry;
    timing->is_rising = is_up && !parries && timing->early_ticks < EARLY_TICKS &&
                        animator->id != actor->animator.idle;
    timing->early_ticks = is_up && parries ? EARLY_TICKS : int_max(timing->early_ticks - 1, 0);
    return is_early ? MISS_EARLY : is_late ? MISS_LATE : MISS_NONE;
}
