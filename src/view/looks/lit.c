// The lit look: every cell has a background, and light and colour carry meaning. The floor is
// darkest, then come warnings, then enemies, and the heroes and their blades are brightest.
#include "view/looks/parts.h"

// What no guard stops is hatched.
static void draw_danger(const Raster *raster, Outline outline, const Danger *danger) {
    const Tint ground = raster->layer == LAYER_WARNING_NEXT    ? TINT_NEXT
                        : raster->layer == LAYER_WARNING_AIMED ? TINT_AIMED
                        : danger->is_filled                    ? TINT_WARNING_FILLED
                                                               : TINT_WARNING;
    const Tint flame = TINT(0xFFD060, 221), hatch = TINT(0x30080C, 16);
    if (danger->burning)
        paint_flat(raster, outline, danger->burning, (Ink){0, STYLE_BOLD, flame, ground});
    else
        paint_flat(raster, outline, danger->unguardable ? 'x' : ' ', (Ink){0, 0, hatch, ground});
}

static void draw_hazard(const Raster *raster, const Ground *ground, Circle safe) {
    const float far = vec_length(ground->box.most), width = far - safe.radius;
    draw_danger(raster, outline_band((Arc){{safe.centre, far}, 0, TURN}, width, width),
                &(Danger){0});
}

static void draw_margin(const Raster *raster, Circle body) {
    if (raster->glyphs == GLYPHS_ASCII)
        body.centre = raster_centre(raster, raster_spot(raster, body.centre));
    paint_shade(raster, outline_disc((Circle){body.centre, 1.25F * body.radius + raster->unit}));
}

static Shades shades_of(const Body *body) {
    const Tint own = ink_tint(body->pen);
    if (body->fill == FILL_FLASH)
        return (Shades){TINT_WHITE, TINT_WHITE, TINT_WHITE, TINT(0xE4E4E4, 254)};
    if (body->fill == FILL_STONE)
        return (Shades){tint_dull(rgb_scaled(own, 1.35F)), tint_dull(own),
                        tint_dull(rgb_scaled(own, 0.7F)), tint_dull(rgb_scaled(own, 0.45F))};
    if (body->fill == FILL_FAINT)
        return (Shades){own, tint_darker(own, 0.5F), tint_darker(own, 0.4F),
                        tint_darker(own, 0.25F)};
    // White would wash the hue out of a dark colour.
    return (Shades){rgb_luminance(own) < 0.18F ? tint_darker(own, 1.3F) : tint_lighter(own, 0.3F),
                    own, tint_darker(own, 0.6F), tint_darker(own, 0.28F)};
}

static void draw_body(const Raster *raster, const Body *body) {
    const Shades shades = shades_of(body);
    // A large figure fills less of its circle, so a pale disc shows all that can be hit.
    if (body->silhouette >= 0 && body->radius > 4.2F * raster->unit)
        paint_wash(raster, outline_disc((Circle){body->circle.centre, body->radius}),
                   TINT(tint_rgb(shades.middle), 236), 0.1F);
    if (!sprite_draw(raster, body, &shades))
        figure_draw(raster, body, &shades);
}

// A drawing stands on whole cells, so what it holds is moved with it.
static Vec snap_of(const Raster *raster, Vec centre) {
    return raster->glyphs == GLYPHS_ASCII
               ? vec_sub(raster_centre(raster, raster_spot(raster, centre)), centre)
               : vec(0, 0);
}

static void draw_blade(const Raster *raster, Segment blade, Ink pen) {
    const Vec snap = snap_of(raster, blade.from);
    blade = (Segment){vec_add(blade.from, snap), vec_add(blade.to, snap)};
    // On a large screen one row of characters is too thin for a sword.
    if (raster->glyphs == GLYPHS_ASCII && vec_distance(blade.from, blade.to) > 11 * raster->unit)
        paint_wash(raster,
                   outline_capsule((Circle){blade.from, raster->unit},
                                   (Circle){blade.to, 0.6F * raster->unit}),
                   TINT(tint_rgb(ink_tint(pen)), 238), 0.22F);
    paint_line(raster, blade, pen);
}

static void draw_shield(const Raster *raster, Arc arc, Ink pen) {
    const Tint steel = TINT(0xB4C0D4, 152);
    arc.circle.centre = vec_add(arc.circle.centre, snap_of(raster, arc.circle.centre));
    if (raster->glyphs != GLYPHS_ASCII) {
        const float width = float_max(raster->unit * 0.8F, arc.circle.radius / 5);
        paint_fill(raster, outline_band(arc, width, width), steel, ' ');
        return;
    }
    // The whole arc, at this coarseness, would bury its bearer.
    const float shown =
        float_min(arc.sweep, 0.72F * arc.sweep + arc.circle.radius / raster->unit / 40);
    arc = (Arc){arc.circle, arc.from + (arc.sweep - shown) / 2, shown};
    pen.background = tint_darker(steel, 0.45F);
    plain_theme.shield(raster, arc, pen);
}

static void draw_curve(const Raster *raster, Arc arc, char glyph, Ink pen) {
    (void)glyph;
    paint_arc(raster, arc, 0, pen);
}

// It grows lighter towards its end, and a notch ends each part.
static void draw_bar(Canvas *canvas, const Bar *bar) {
    const Tint own = ink_tint(bar->pen);
    canvas_fill(canvas, bar->start.column, bar->start.row, bar->width + 2, ' ',
                on_panel(COLOUR_PLAIN, 0));
    for (int i = 0; i < bar->width; i++) {
        const int step = i * 5 / bar->width;
        const Tint tint = i < bar->full
                              ? TINT(rgb_scaled(own, 0.72F + 0.07F * (float)step), tint_index(own))
                          : i < bar->draining ? TINT_WHITE
                                              : TINT(0x2C2C3C, 236);
        const bool notch =
            i > 0 && i * bar->parts / bar->width != (i - 1) * bar->parts / bar->width;
        canvas_put(canvas, bar->start.column + 1 + i, bar->start.row, notch ? '|' : ' ',
                   (Ink){.foreground = TINT_PANEL, .background = tint});
    }
}

static void draw_stroke(Canvas *canvas, Spot start, int width, Ink pen) {
    canvas_fill(canvas, start.column, start.row, width, ' ', (Ink){.background = ink_tint(pen)});
}

// It paints each army's ground, and writes only the hero and the captains.
static Cell map_cell(MapCell cell) {
    const Cell plain = plain_theme.map_cell(cell);
    const Tint ground = plain.glyph == ' '                       ? TINT_PANEL
                        : cell.enemies >= 3 && cell.friends >= 3 ? TINT(0x6C4C80, 96)
                        : cell.enemies > cell.friends            ? TINT(0x7C3430, 95)
                                                                 : TINT(0x2C4880, 60);
    if (cell.hero)
        return plain;
    return (Cell){cell.enemy_captain || cell.friendly_captain ? plain.glyph : ' ',
                  {COLOUR_PLAIN, STYLE_BOLD, TINT_WHITE, ground},
                  0};
}

const Theme lit_theme = {.floor = lit_floor,
                         .light = paint_wash,
                         .danger = draw_danger,
                         .hazard = draw_hazard,
                         .walls = lit_walls,
                         .margin = draw_margin,
                         .body = draw_body,
                         .blade = draw_blade,
                         .shield = draw_shield,
                         .arc = paint_arc,
                         .curve = draw_curve,
                         .spark = paint_dot,
                         .bar = draw_bar,
                         .stroke = draw_stroke,
                         .map_cell = map_cell,
                         .prop_fill = FILL_SOLID,
                         .safe_hero_fill =
                             FILL_SOLID, // a faint hero would be hard to find on the floor
                         .distant_fill = FILL_FAINT,
                         .letter_style = STYLE_BOLD,
                         .emphasis = STYLE_BOLD,
                         .caption = COLOUR_GREY,
                         .notice = COLOUR_YELLOW,
                         .chosen = {COLOUR_PLAIN, STYLE_BOLD, TINT_WHITE, TINT_CHOSEN},
                         .spent_dash = " dash ",
                         .spent_guard = " guard",
                         .inset = 1,
                         .tints = true,
                         .figures = true,
                         .capsules = true,
                         .glow = true,
                         .health_bars = true,
                         .friends_on_top = true,
                         .boss_intro = true,
                         .shows_build = true,
                         .ornaments = true,
                         .wide_view = true};
