#include "cli/output/trace.h"

#include <inttypes.h>
#include <stdio.h>

// What would print as -0.0000 prints as 0.0000.
static double signless_zero(float value) {
    return fabsf(value) <= 0.00005F ? 0 : (double)value;
}

void print_trace_header(void) {
    puts("tick,entity,x,y,direction,animation,frame,hit,radius_scale,weapon_direction");
}

bool print_trace_rows(const Game *game, EntityList *fighters) {
    const World *world = &game->world;
    fighters->count = 0;
    JOIN (entity, &world->fighters)
        entity_list_push(fighters, entity);
    if (fighters->failed)
        return false;
    entity_list_sort(fighters, entity_comes_before);
    for (size_t i = 0; i < fighters->count; i++) {
        const Entity entity = fighters->items[i];
        const CharacterView *view = views_at(&world->views, entity);
        const Animator *animator = animators_at(&world->animators, entity);
        // A hero who has fallen has no collider left, and was hit.
        const BodyDefenseCollider *body = bodies_find(&world->bodies, entity);
        printf("%" PRId64 ",%" PRIu32 ",%.4f,%.4f,%.4f,%s,%d,%d,%.4f,%.4f\n", game->ticks,
               entity.generation, signless_zero(view->position.x), signless_zero(view->position.y),
               signless_zero(view->direction), animation_of(animator, world->rules)->name,
               animator->frame, !body || body->hit, signless_zero(view->radius_scale),
               signless_zero(view->weapon_direction));
    }
    return true;
}
