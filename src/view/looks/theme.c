#include "view/looks/parts.h"

const Theme *theme_of_canvas(const Canvas *canvas) {
    return canvas->lit ? &lit_theme : &plain_theme;
}

// An army is cheaper and clearer as discs, and open ground is the articles' game, which has them.
static bool suits_drawings(const World *world) {
    enum { ARMY = 100 };
    return world->ground.stage ||
           (world->ground.walled && rules_most_fighters(world->rules) < ARMY);
}

const Theme *theme_for(const Look *look, const World *world) {
    if (look->lit)
        return &lit_theme;
    return world && look->glyphs == GLYPHS_ASCII && suits_drawings(world) ? &sketch_theme
                                                                          : &plain_theme;
}
