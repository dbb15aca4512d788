// Puts the pictures of a [drawing] on the screen. A picture stands on whole cells, so it keeps its
// shape as it moves, and costs few bytes. kirimai-rules(5) says what its characters mean.
#include "view/looks/sprites.h"

#include <stdlib.h>
#include <string.h>

#include "view/looks/parts.h"

static const char *silhouette_name(int silhouette) {
    static const char *const things[] = {
        [-SILHOUETTE_GATE] = "gate", [-SILHOUETTE_GEM] = "gem", [-SILHOUETTE_PILLAR] = "pillar"};
    return silhouette < 0 ? things[-silhouette] : shape_names[silhouette];
}

const DrawingRules *own_drawing(const Rules *rules, int silhouette) {
    if (rules->drawing_count == 0 || silhouette == SILHOUETTE_DISC)
        return NULL;
    const DrawingRules *drawing = rules_drawing(rules, silhouette_name(silhouette));
    return drawing == stock_drawing(drawing->name) ? NULL : drawing;
}

static const DrawingRules *drawing_of(const Raster *raster, const Body *body) {
    // Blocks and sextants have finer figures for the shapes, but none for a drawing of one's own.
    if (body->drawing || raster->glyphs != GLYPHS_ASCII || body->silhouette == SILHOUETTE_DISC)
        return body->drawing;
    return stock_drawing(silhouette_name(body->silhouette));
}

// The nearest size that there is, and the smaller of two. A body that is much larger or smaller
// than all the pictures of its shape has none, since a figure of capsules fits any size.
static const char *sheet_for(const Raster *raster, const Body *body) {
    // A body of a hero's size turns medium only when the bosses turn large, or it would match them.
    const float widths[SIZE_COUNT + 1] = {0, 2.5F, body->radius < 12 ? 6.6F : 4.8F, 11.8F, 22};
    const DrawingRules *drawing = drawing_of(raster, body);
    const float width = 2 * body->radius / raster->unit;
    int wanted = 0;
    while (wanted + 1 < SIZE_COUNT && width >= widths[wanted + 1])
        wanted++;
    for (int step = 0; drawing && step < 2 * SIZE_COUNT; step++) {
        const int size = wanted + (step % 2 ? -(step + 1) / 2 : step / 2);
        if (size >= 0 && size < SIZE_COUNT && drawing->sheets[size])
            return body->drawing ||
                           (width > 0.6F * widths[size] && width < 1.25F * widths[size + 1])
                       ? drawing->sheets[size]
                       : NULL;
    }
    return NULL;
}

static FigurePose aimed(FigurePose pose, Vec ahead) {
    if (fabsf(ahead.y) < 0.72F)
        return pose;
    if (pose == POSE_WINDUP)
        return ahead.y < 0 ? POSE_WINDUP_UP : POSE_WINDUP_DOWN;
    return pose != POSE_GUARD ? pose : ahead.y < 0 ? POSE_GUARD_UP : POSE_GUARD_DOWN;
}

Sprite sprite_of(const Raster *raster, const Body *body) {
    const Vec ahead = vec_from_angle(body->direction, 1);
    Sprite sprite = {.way = ahead.x < -0.05F ? -1 : 1};
    const char *sheet = sheet_for(raster, body);
    if (!sheet)
        return sprite;
    sprite.has_pose = sheet_picture(sheet, aimed(body->pose, ahead), &sprite.picture) ||
                      sheet_picture(sheet, body->pose, &sprite.picture);
    if (!sprite.has_pose)
        sheet_picture(sheet, POSE_STAND, &sprite.picture);
    const Picture *picture = &sprite.picture;
    const Spot centre = raster_spot(raster, body->circle.centre);
    const int behind =
        sprite.way > 0 ? picture->centre_column : picture->columns - 1 - picture->centre_column;
    const Spot corner = {centre.column - behind, centre.row - picture->centre_row};
    sprite.area = (Area){corner, {corner.column + picture->columns, corner.row + picture->rows}};
    return sprite;
}

static char mirrored(char glyph) {
    static const char pairs[] = "()<>[]{}/\\`'JLdbqp";
    const char *at = strchr(pairs, glyph);
    return (char)(at ? pairs[(at - pairs) ^ 1] : glyph);
}

static bool is_fill(char code) {
    return code >= '#' && code <= '&';
}

// What every cell of one picture needs.
typedef struct {
    const Raster *raster;
    const Body *body;
    const Shades *shades;
    Tint pale, accent;
} Brush;

static Ink fill_ink(const Brush *brush, char fill) {
    const Shades *shades = brush->shades;
    const Tint pale = brush->pale;
    const Tint tint = fill == '#'   ? shades->middle
                      : fill == '%' ? shades->dark
                      : fill == '&' ? pale
                                    : brush->accent;
    return (Ink){COLOUR_PLAIN, STYLE_BOLD, fill == '%' ? pale : shades->deep, tint};
}

// Without backgrounds a fighter is reverse video, which no warning or wall is. An enemy is hatched
// as well, so that a hero is found at once with no colour, and so that bare text shows it.
static void put_plain(const Brush *brush, Spot spot, char glyph, char fill) {
    const Body *body = brush->body;
    Ink pen = body->pen;
    if (fill && (body->is_hero || (body->fill == FILL_SOLID && body->silhouette >= 0)))
        pen.style = STYLE_REVERSE;
    const bool is_bare = body->is_hero ? body->fill == FILL_SOLID
                                       : fill == '$' && body->silhouette == SILHOUETTE_GATE;
    if (fill && glyph == ' ' && !is_bare)
        glyph = (char)(body->fill == FILL_FAINT                  ? ':'
                       : body->silhouette == SILHOUETTE_PILLAR   ? '8'
                       : body->fill == FILL_FLASH || fill == '%' ? '%'
                       : fill == '$'                             ? '='
                                                                 : '#');
    raster_put(brush->raster, spot, (uint32_t)glyph, pen);
}

static bool is_other_body(const Brush *brush, Spot spot) {
    const Ink pen = canvas_at(brush->raster->canvas, spot.column, spot.row).ink;
    return raster_layer_at(brush->raster, spot) == LAYER_FIGHTER &&
           (brush->shades ? !tint_is_red(pen.background) && rgb_luminance(pen.background) > 0.08F
                          : pen.style & STYLE_REVERSE);
}

// Clears a cell of the floor or of a warning, whose characters would pass for limbs. An edge is
// also dark, where the figure would else run into a warning's red or into another body.
static void clear(const Brush *brush, Spot spot, bool is_edge) {
    const Raster *raster = brush->raster;
    if (!raster_holds(raster, spot))
        return;
    const Layer layer = raster_layer_at(raster, spot);
    const Cell cell = canvas_at(raster->canvas, spot.column, spot.row);
    if (cell.glyph > '~' || (layer >= LAYER_SOLID && !(is_edge && is_other_body(brush, spot))))
        return;
    Tint under = cell.ink.background;
    if (brush->shades && layer == LAYER_FIGHTER)
        under = TINT_BLACK;
    else if (brush->shades && is_edge && layer_is_warning(layer) && !brush->body->is_hero)
        under = TINT(0x480C10, 52);
    raster_put(raster, spot, ' ', (Ink){.background = under});
}

// The brightest warning is too light for a light character, and too urgent to be darkened.
static Ink thin_ink(const Brush *brush, Tint under) {
    return under == TINT_NEXT && !brush->body->is_hero
               ? (Ink){COLOUR_PLAIN, STYLE_BOLD, TINT_BLACK, under}
               : (Ink){COLOUR_PLAIN, STYLE_BOLD, brush->shades->light, tint_shaded(under)};
}

// A thin character is left out where it falls on another body, since it would pass for that one's.
static void put(const Brush *brush, Spot spot, char glyph, char fill) {
    const Raster *raster = brush->raster;
    if (!raster_holds(raster, spot) || (!fill && is_other_body(brush, spot)))
        return;
    if (!brush->shades)
        put_plain(brush, spot, glyph, fill);
    else
        raster_put(raster, spot, (uint32_t)glyph,
                   fill ? fill_ink(brush, fill) : thin_ink(brush, paint_under(raster, spot)));
}

// The fill that a character lies on, or 0.
static char fill_under(const char *row, int column) {
    int left = column, right = column;
    while (left > 0 && row[left] != ' ' && !is_fill(row[left]))
        left--;
    while (row[right] && row[right] != ' ' && !is_fill(row[right]))
        right++;
    return (char)(is_fill(row[left]) && is_fill(row[right]) ? row[left] : 0);
}

// One of a crowd is faint, and is cut down to its trunk: a thousand weapons would hide the few that
// matter, and cost bytes with every step.
static void draw_row(const Brush *brush, const Sprite *sprite, int line, const char *row) {
    const Body *body = brush->body;
    const int reach = body->fill == FILL_FAINT && !body->is_hero
                          ? int_max(float_floor(0.8F * body->radius / brush->raster->unit), 1)
                          : MAX_SHEET_COLUMNS;
    const int first = (int)strspn(row, " ");
    int last = (int)strlen(row) - 1;
    while (last >= first && row[last] == ' ')
        last--;
    for (int i = first - 1; first <= last && i <= last + 1; i++) {
        if (abs(i - sprite->picture.centre_column) > reach)
            continue;
        const Spot spot = {sprite->way > 0 ? sprite->area.least.column + i
                                           : sprite->area.most.column - 1 - i,
                           sprite->area.least.row + line};
        const bool is_inside = i >= first && i <= last;
        const bool is_beside_fill =
            (i > first && is_fill(row[i - 1])) || (i < last && is_fill(row[i + 1]));
        if (is_inside && is_fill(row[i])) {
            put(brush, spot, ' ', row[i]);
            continue;
        }
        if (brush->raster->layer == LAYER_FIGHTER && (is_inside || is_beside_fill))
            clear(brush, spot, is_beside_fill);
        if (is_inside && row[i] != ' ')
            put(brush, spot, (char)(sprite->way > 0 ? row[i] : mirrored(row[i])),
                fill_under(row, i));
    }
}

// No part of an enemy is as light as a hero, unless it flashes.
static Brush brush_for(const Raster *raster, const Body *body, const Shades *shades) {
    Brush brush = {raster, body, shades, NO_TINT, NO_TINT};
    if (!shades)
        return brush;
    const Rgb accent = drawing_of(raster, body)->accent;
    brush.pale = brush.accent = shades->light;
    if (body->fill == FILL_SOLID && !body->is_hero)
        brush.pale = tint_between(tint_lighter(shades->light, 0.45F), 0, 0.6F);
    if (accent != NO_RGB && body->fill != FILL_FLASH)
        brush.accent = body->fill == FILL_FAINT
                           ? shades->dark
                           : tint_between(tint_vivid((uint32_t)accent), 0, 0.55F);
    return brush;
}

bool sprite_draw(const Raster *raster, const Body *body, const Shades *shades) {
    const Sprite sprite = sprite_of(raster, body);
    const Picture *picture = &sprite.picture;
    if (!picture->first_row || !raster_spend(raster, picture->rows * picture->columns / 3))
        return picture->first_row;
    const Brush brush = brush_for(raster, body, shades);
    char row[MAX_SHEET_COLUMNS + 1], above = ' ';
    const char *text = picture->first_row;
    for (int line = 0; line < picture->rows; line++) {
        const int length = (int)strcspn(text, "\n"), centre = picture->centre_column;
        const int count = int_clamp(length - picture->left, 0, picture->columns);
        memcpy(row, text + int_min(picture->left, length), (size_t)count);
        row[count] = '\0';
        // A fighter's letter goes here later. A prop has none, so its picture goes on unbroken.
        if (line == picture->centre_row)
            row[centre] = (char)(centre > 0 && row[centre - 1] != ' ' ? row[centre - 1]
                                 : above != ' '                       ? above
                                                                      : '#');
        draw_row(&brush, &sprite, line, row);
        above = (char)(centre < count ? row[centre] : ' ');
        text += length + 1;
    }
    return true;
}
