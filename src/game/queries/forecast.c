#include "game/queries/forecast.h"

int forecast_parry_window(const World *world, Entity hero) {
    const int guard = actor_of(&world->kinds, hero)->animator.guard;
    return world->rules->animations[guard].parry ? world->rules->animations[guard].frames : 0;
}
