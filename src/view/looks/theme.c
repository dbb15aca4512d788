#include "view/looks/parts.h"

const Theme *theme_of_canvas(const Canvas *canvas) {
    return canvas->lit ? &lit_theme : &plain_theme;
}

const Theme *theme_for(const Look *look, const Ground *ground) {
    if (look->lit)
        return &lit_theme;
    return ground && ground->stage && look->glyphs == GLYPHS_ASCII ? &sketch_theme : &plain_theme;
}
