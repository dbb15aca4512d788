#include "view/world/camera.h"

static Position hero_position(const World *world, int seat) {
    return *positions_at(&world->positions, world->seats.heroes[seat]);
}

Camera camera_on_hero(const World *world, int seat) {
    return (Camera){ground_view(&world->ground, hero_position(world, seat), &world->rules->game)};
}

void camera_follow(Camera *camera, const World *world, int seat) {
    const Box dead_zone = {box_at(camera->view, vec(0.38F, 0.38F)),
                           box_at(camera->view, vec(0.62F, 0.62F))};
    const Position hero = hero_position(world, seat);
    const Vec strayed = vec_sub(hero, box_nearest(dead_zone, hero));
    if (strayed.x != 0 || strayed.y != 0)
        camera->view = ground_view(&world->ground, vec_add(box_centre(camera->view), strayed),
                                   &world->rules->game);
}

bool camera_is_fixed(const Camera *camera, const World *world) {
    const Vec hidden =
        vec_sub(world->ground.box.most, vec_sub(camera->view.most, camera->view.least));
    return world->ground.walled && hidden.x < 1 && hidden.y < 1;
}

Raster camera_raster(const Camera *camera, Canvas *canvas, Glyphs glyphs) {
    const Vec size = vec_sub(camera->view.most, camera->view.least),
              centre = box_centre(camera->view);
    const float unit = float_max(size.x / (float)(canvas->columns - 2),
                                 size.y / (CELL_ASPECT * (float)(canvas->rows - 4)));
    const Vec cell = vec(unit, unit * CELL_ASPECT);
    // It scrolls by whole cells, so whatever stands still keeps its glyphs.
    const Vec origin = vec(cell.x * floorf(centre.x / cell.x - (float)canvas->columns / 2 + 0.5F),
                           cell.y * floorf(centre.y / cell.y - (float)canvas->rows / 2 + 0.5F));
    return (Raster){canvas, {{0, 1}, {canvas->columns, canvas->rows - 1}}, origin, unit, glyphs};
}
