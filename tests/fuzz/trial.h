// What the fuzz targets do with whatever a reader accepts.
#ifndef KIRIMAI_TESTS_FUZZ_TRIAL_H
#define KIRIMAI_TESTS_FUZZ_TRIAL_H

#include "game/game.h"
#include "view/scene.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { TRIAL_TICKS = 600, TRIAL_ENTITIES = 200 };

static inline void draw_frame(const Scene *scene, const Game *game) {
    const Look look = {.glyphs = (Glyphs)(game->ticks % 2), .show_tick = true};
    Canvas canvas = {0};
    if (canvas_resize(&canvas, CANVAS_MIN_COLUMNS, CANVAS_MIN_ROWS))
        scene_draw(scene, &game->world, game->ticks, &look, &canvas);
    canvas_fini(&canvas);
}

// Plays and now and then draws, and aborts if a position stops being a number.
static inline void play_trial(const Rules *rules, const Buttons buttons[TRIAL_TICKS]) {
    static Game game;
    Error error;
    if (rules_most_fighters(rules) > TRIAL_ENTITIES)
        return;
    if (!game_init(&game, rules, (Setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL, .scale = 1},
                   &error))
        abort();
    const World *world = &game.world;
    Scene scene = scene_of(world, 0);
    for (int tick = 0; tick < TRIAL_TICKS && entities_count(&world->entities) <= TRIAL_ENTITIES;
         tick++) {
        if (!game_tick(&game, (TickInput){{buttons[tick]}}, &error))
            abort();
        scene_advance(&scene, world);
        if (tick % 85 == 0)
            draw_frame(&scene, &game);
    }
    JOIN (entity, &world->positions)
        if (!isfinite(vec_dot(*positions_at(&world->positions, entity), vec(1, 1))))
            abort();
    game_fini(&game);
}

#endif
