// The place, and the pillars that stand in it.
#include "view/layers.h"

static uint32_t first_given(Rgb stage, Rgb game, uint32_t usual) {
    return stage != NO_RGB ? (uint32_t)stage : game != NO_RGB ? (uint32_t)game : usual;
}

// A colour is darkened if need be, so that warnings and fighters stand out from any that rules
// name.
static uint32_t at_most(uint32_t rgb, float luminance) {
    return tint_rgb(tint_between(tint_dull(rgb), 0, luminance));
}

Scenery scenery_of(const World *world, const Look *look, bool scrolls) {
    static const StageRules open_ground = {
        .floor_tint = NO_RGB, .wall_tint = NO_RGB, .drop_tint = NO_RGB};
    const StageRules *stage = world->ground.stage ? world->ground.stage : &open_ground;
    const GameRules *game = &world->rules->game;
    Scenery scenery = {.ground = &world->ground,
                       .texture = stage->texture[0] ? stage->texture : ".,.'`",
                       .light = 0xE8A850,
                       .scrolls = scrolls,
                       .bare = look->detail == DETAIL_SPARSE};
    if (look->lit) {
        scenery.floor = at_most(first_given(stage->floor_tint, game->floor_tint, 0x1B1E2E), 0.018F);
        scenery.wall = at_most(first_given(stage->wall_tint, game->wall_tint, 0x454360), 0.1F);
        scenery.drop = at_most(first_given(stage->drop_tint, NO_RGB, 0x081830), 0.02F);
    }
    return scenery;
}

void draw_obstacles(const Frame *frame) {
    const World *world = frame->world;
    const Tint stone = tint_dull(rgb_mix(frame->scenery.wall, 0x808088, 0.12F));
    JOIN (entity, &world->obstacles, &world->positions) {
        const Circle pillar = {*positions_at(&world->positions, entity),
                               obstacles_at(&world->obstacles, entity)->radius};
        const Circle shadow = {vec_add(pillar.centre, vec_scale(vec(0.5F, 0.45F), pillar.radius)),
                               0.9F * pillar.radius};
        if (frame->look->lit)
            frame->draw->light(&frame->raster, outline_capsule(pillar, shadow), 0x05050A, 0.5F);
        frame->draw->body(&frame->raster, &(Body){.circle = pillar,
                                                  .radius = pillar.radius,
                                                  .silhouette = SILHOUETTE_PILLAR,
                                                  .fill = FILL_STONE,
                                                  .pen = tinted(COLOUR_GREY, 0, stone)});
    }
}
