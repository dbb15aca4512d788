#include "view/world/camera.h"

#include "view/looks/theme.h"

static Position hero_position(const World *world, int seat) {
    return *positions_at(&world->positions, world->seats.heroes[seat]);
}

Camera camera_on_hero(const World *world, int seat) {
    return (Camera){ground_view(&world->ground, hero_position(world, seat), &world->rules->game),
                    hero_position(world, seat)};
}

void camera_follow(Camera *camera, const World *world, int seat) {
    const Box dead_zone = {box_at(camera->view, vec(0.38F, 0.38F)),
                           box_at(camera->view, vec(0.62F, 0.62F))};
    const Position hero = hero_position(world, seat);
    const Vec slack = vec(30, 22);
    camera->focus = box_nearest((Box){vec_sub(hero, slack), vec_add(hero, slack)}, camera->focus);
    const Vec strayed = vec_sub(hero, box_nearest(dead_zone, hero));
    if (strayed.x != 0 || strayed.y != 0)
        camera->view = ground_view(&world->ground, vec_add(box_centre(camera->view), strayed),
                                   &world->rules->game);
}

// The whole ground is in view.
static bool camera_is_fixed(const Camera *camera, const World *world) {
    const Vec hidden =
        vec_sub(world->ground.box.most, vec_sub(camera->view.most, camera->view.least));
    return world->ground.walled && hidden.x < 1 && hidden.y < 1;
}

// On a small screen the title's logo and menu would cover the fight, so the view follows it into
// the corner that they leave.
static bool peeks(const World *world, const Look *look, Spot size) {
    return theme_for(look, NULL)->wide_view && look->backdrop &&
           world->verdict.outcome == OUTCOME_RUNNING && size.column < 130;
}

bool camera_scrolls(const Camera *camera, const World *world, const Look *look, Spot size) {
    return !camera_is_fixed(camera, world) || peeks(world, look, size);
}

float camera_unit(Vec shown, Spot size) {
    return float_max(shown.x / (float)(size.column - 2),
                     shown.y / (CELL_ASPECT * (float)(size.row - 4)));
}

Raster camera_raster(const Camera *camera, const World *world, const Look *look, Spot size) {
    const Vec shown = vec_sub(camera->view.most, camera->view.least);
    Vec centre = box_centre(camera->view);
    float unit = camera_unit(shown, size);
    if (theme_for(look, NULL)->wide_view && !camera_is_fixed(camera, world)) {
        // A large terminal shows more ground, and its fighters grow only a little.
        unit = float_max(unit, camera_unit(shown, (Spot){104, 30}));
        const Vec all =
            vec(unit * (float)(size.column - 2), unit * CELL_ASPECT * (float)(size.row - 4));
        centre = box_centre(ground_window(&world->ground, centre, all));
    }
    const Vec cell = vec(unit, unit * CELL_ASPECT);
    if (peeks(world, look, size))
        centre = vec_sub(camera->focus,
                         vec(cell.x * float_min(23, 0.3F * (float)size.column), cell.y * 3));
    // It scrolls by whole cells, so whatever stands still keeps its glyphs.
    const Vec origin = vec(cell.x * floorf(centre.x / cell.x - (float)size.column / 2 + 0.5F),
                           cell.y * floorf(centre.y / cell.y - (float)size.row / 2 + 0.5F));
    return (Raster){.clip = {{0, 1}, {size.column, size.row - 1}},
                    .origin = origin,
                    .unit = unit,
                    .glyphs = look->glyphs};
}
