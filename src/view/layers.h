// The layers of a frame, which scene.c puts in order.
#ifndef KIRIMAI_VIEW_LAYERS_H
#define KIRIMAI_VIEW_LAYERS_H

#include "view/world/effects.h"

typedef struct {
    const World *world;
    const Effects *effects;
    const Look *look;
    Raster raster;
    Box in_sight;
    Entity hero;
} Frame;

static inline bool is_friendly(const Frame *frame, Entity entity) {
    return *teams_at(&frame->world->teams, entity) == *teams_at(&frame->world->teams, frame->hero);
}

static inline Position hero_position(const Frame *frame) {
    return *positions_at(&frame->world->positions, frame->hero);
}

static inline bool hero_has_friends(const Frame *frame) {
    return frame->world->census.friends > int_max(frame->world->census.heroes, 1);
}

// ground.c
void draw_ground(const Frame *frame, bool scrolls);
void draw_obstacles(const Frame *frame);

// notices.c: words on the floor
void draw_notices(const Frame *frame);
void draw_hint(const Frame *frame);
void draw_pickups(const Frame *frame);

// warnings.c
void draw_warnings(const Frame *frame);

// actors.c
void draw_actors(const Frame *frame);
void draw_heroes(const Frame *frame);

// far_sight.c: what is out of view
void draw_edge_marks(const Frame *frame);
void draw_map(const Frame *frame);

// status.c
void draw_status(const Frame *frame);
void draw_bottom_line(const Frame *frame);
void draw_tick(Canvas *canvas, int64_t tick);

#endif
