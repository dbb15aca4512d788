#include "cli/output/formats.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "cli/output/json.h"

// What would print as -0.0000 prints as 0.0000.
static double signless_zero(float value) {
    return fabsf(value) <= 0.00005F ? 0 : (double)value;
}

static void print_summary_fields(const Game *game) {
    const Summary summary = game_summary(game);
    fputs("{\"rules\":", stdout);
    json_print_string(game->world.rules->game.name);
    printf(",\"seed\":%" PRIu32 ",\"ticks\":%" PRId64
           ",\"outcome\":\"%s\",\"wave\":%d,\"score\":%" PRId64 ",\"fighter_ticks\":%" PRId64
           ",\"hash\":\"%016" PRIx64 "\"",
           game->setup.seed, summary.ticks, outcome_names[summary.outcome], summary.wave,
           summary.score, summary.fighter_ticks, game_hash(game));
}

void print_summary(const Game *game) {
    print_summary_fields(game);
    puts("}");
}

static void print_number(const char *name, float value) {
    printf(",\"%s\":%.4f", name, signless_zero(value));
}

static void print_text(const char *name, const char *text) {
    printf(",\"%s\":", name);
    json_print_string(text);
}

static void print_actor_fields(const Observed *seen) {
    print_text("animation", seen->animation);
    printf(",\"frame\":%d", seen->frame);
    if (seen->most_health > 0)
        printf(",\"health\":%d,\"max_health\":%d", seen->health, seen->most_health);
    if (seen->reach > 0)
        print_number("reach", seen->reach);
    if (seen->shield > 0)
        print_number("shield", seen->shield);
    if (seen->is_captain)
        fputs(",\"captain\":true", stdout);
    if (seen->is_hero) {
        printf(",\"dash_ready\":%s", seen->dash_ready ? "true" : "false");
        print_number("speed", seen->speed);
    }
}

static void print_warning_fields(const Observed *seen) {
    static const char *const shapes[] = {
        [SHAPE_SPAWN] = "spawn", [SHAPE_RING] = "ring", [SHAPE_LINE] = "line", [SHAPE_ARC] = "arc"};
    print_text("shape", shapes[seen->shape]);
    if (seen->shape == SHAPE_LINE) {
        print_number("length", seen->extent);
        print_number("width", 2 * seen->body.radius);
    } else if (seen->shape == SHAPE_ARC) {
        print_number("angle", seen->extent);
    }
    printf(",\"ticks_left\":%d", seen->ticks_left);
}

static void print_seen(const Observed *seen) {
    static const char *const kinds[] = {[OBSERVED_SHOT] = "shot",
                                        [OBSERVED_WARNING] = "warning",
                                        [OBSERVED_PICKUP] = "pickup",
                                        [OBSERVED_OBSTACLE] = "obstacle"};
    printf("{\"id\":%" PRIu32, seen->id);
    print_text("kind", seen->type == OBSERVED_FIGHTER ? seen->name : kinds[seen->type]);
    print_number("x", seen->body.centre.x);
    print_number("y", seen->body.centre.y);
    print_number("radius", seen->body.radius);
    if (seen->type != OBSERVED_FIGHTER && seen->name)
        print_text("name", seen->name);
    if (seen->team != NO_TEAM) {
        printf(",\"team\":%d", seen->team);
        print_number("direction", seen->direction);
    }
    if (seen->animation)
        print_actor_fields(seen);
    if (seen->type == OBSERVED_WARNING)
        print_warning_fields(seen);
    putchar('}');
}

void print_states(const Game *game, const Observation *observation) {
    print_summary_fields(game);
    if (observation->ground.walled) {
        print_number("width", observation->ground.box.most.x);
        print_number("height", observation->ground.box.most.y);
    }
    fputs(",\"entities\":[", stdout);
    for (size_t i = 0; i < observation->things.count; i++) {
        if (i > 0)
            putchar(',');
        print_seen(&observation->things.items[i]);
    }
    puts("]}");
}

void print_trace_header(void) {
    puts("tick,entity,x,y,direction,animation,frame,hit,radius_scale,weapon_direction");
}

void print_trace_rows(const Game *game, const EntityList *fighters) {
    const World *world = &game->world;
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
}
