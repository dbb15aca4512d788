// The layers of a frame, which scene.c puts in order.
#ifndef KIRIMAI_VIEW_LAYERS_H
#define KIRIMAI_VIEW_LAYERS_H

#include "view/world/effects.h"

// All that a layer needs to draw itself.
typedef struct {
    const World *world;
    const Effects *effects;
    const Look *look;
    Raster raster;
    Box in_sight;
    int viewer;  // a seat
    Entity hero; // the viewer's
} Frame;

static inline bool is_friendly(const Frame *frame, Entity entity) {
    return *teams_at(&frame->world->teams, entity) == *teams_at(&frame->world->teams, frame->hero);
}

static inline Position hero_position(const Frame *frame) {
    return *positions_at(&frame->world->positions, frame->hero);
}

static inline Headcount friends_of_viewer(const Frame *frame) {
    return frame->world->census.teams[*teams_at(&frame->world->teams, frame->hero)];
}

static inline Headcount enemies_of_viewer(const Frame *frame) {
    return census_against(&frame->world->census, *teams_at(&frame->world->teams, frame->hero));
}

static inline bool has_army_look(const Frame *frame) {
    const Headcount friends = friends_of_viewer(frame);
    const int choice = frame->world->rules->game.army_look;
    return choice == ARMY_LOOK_ALWAYS ||
           (choice == ARMY_LOOK_AUTO && friends.fighters > int_max(friends.heroes, 1));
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

// offscreen.c: what is out of view
void draw_edge_marks(const Frame *frame);
void draw_map(const Frame *frame);

// status.c
void draw_status(const Frame *frame);
void draw_bottom_line(const Frame *frame);
void draw_tick(Canvas *canvas, int64_t tick);

#endif
