// The bodies of the lit look in blocks and sextants, and those too large for a drawing. Each is a
// crest on a trunk, made of capsules and facing right, in radii from the body's centre. A pose
// leans the whole of it, and turns what it holds.
#include "view/looks/parts.h"

typedef enum { END, DEEP, DARK, MIDDLE, LIGHT, WHITE } Shade;

enum {
    PAIRED = 1 << 0,   // there is another on the other side
    FOOT = 1 << 1,     // it swings as the body walks
    FINE = 1 << 2,     // too small to show on a small body
    FACE = 1 << 3,     // hidden when the body faces away
    AIMED = 1 << 4,    // it turns with the body
    HELD = 1 << 5,     // it lies along x from the hand, and turns with the pose
    LEVELLED = 1 << 6, // and it winds up by pointing ahead, not by being raised
};

typedef struct {
    Circle first, last;
    Shade shade;
    int flags;
} Part;

#define PART(x, y, r, to_x, to_y, to_r, shade, flags)                                              \
    {                                                                                              \
        {{(float)(x), (float)(y)}, (float)(r)}, {{(float)(to_x), (float)(to_y)}, (float)(to_r)},   \
            shade, flags                                                                           \
    }
#define DISC(x, y, r, shade, flags) PART(x, y, r, x, y, r, shade, flags)
#define PARTS(...) ((const Part[]){__VA_ARGS__, {.shade = END}})
#define HEAD                                                                                       \
    DISC(0, -0.72, 0.38, DARK, 0), PART(-0.05, -0.66, 0.15, 0.25, -0.66, 0.15, DEEP, FINE | FACE), \
        DISC(0, -0.66, 0.08, WHITE, FINE | FACE), DISC(0.26, -0.66, 0.08, WHITE, FINE | FACE)

#define SWORD                                                                                      \
    PART(-0.2, 0, 0.1, 1.7, 0, 0.06, WHITE, HELD),                                                 \
        PART(0.2, -0.3, 0.07, 0.2, 0.3, 0.07, LIGHT, HELD)
#define CLUB PART(-0.1, 0, 0.1, 1.3, 0, 0.36, LIGHT, HELD)

// clang-format off
static const Part *const upright = PARTS(
    PART(0.25, 0.5, 0.26, 0.45, 1.05, 0.17, DARK, PAIRED | FOOT),
    PART(0.45, -0.2, 0.26, 0.8, 0.25, 0.2, DARK, PAIRED), HEAD,
    PART(0, -0.02, 0.55, 0, 0.2, 0.55, MIDDLE, 0), DISC(-0.25, -0.22, 0.18, LIGHT, FINE),
    PART(-0.45, 0.48, 0.08, 0.45, 0.48, 0.08, DEEP, FINE));
static const Part *const robed = PARTS(
    PART(0, -0.2, 0.4, 0.55, 0.8, 0.3, DARK, PAIRED), PART(-0.5, 0.85, 0.22, 0.5, 0.85, 0.22, DARK, 0), HEAD,
    PART(0, -0.05, 0.48, 0, 0.35, 0.58, MIDDLE, 0), DISC(-0.2, -0.22, 0.16, LIGHT, FINE));
static const Part *const broad = PARTS(
    PART(0.38, 0.5, 0.3, 0.45, 0.98, 0.22, DARK, PAIRED | FOOT),
    PART(0.68, -0.3, 0.32, 0.88, 0.35, 0.2, DARK, PAIRED),
    PART(0, 0, 0.66, 0, 0.15, 0.62, MIDDLE, 0), DISC(0.62, -0.36, 0.22, LIGHT, PAIRED | FINE), HEAD,
    PART(-0.5, 0.52, 0.08, 0.5, 0.52, 0.08, DEEP, FINE));
static const Part *const animal = PARTS(
    PART(0.5, 0.3, 0.22, 0.6, 0.9, 0.13, DARK, PAIRED | FOOT), PART(-0.7, -0.1, 0.16, -1.15, -0.55, 0.07, DARK, 0),
    PART(-0.4, 0.05, 0.48, 0.3, 0, 0.58, MIDDLE, 0), PART(0.6, -0.25, 0.4, 1.1, -0.08, 0.16, LIGHT, 0),
    DISC(0.75, -0.32, 0.09, DEEP, FINE));
static const Part *const ball = PARTS(
    DISC(0, 0, 0.95, DARK, 0), DISC(-0.08, -0.12, 0.8, MIDDLE, 0), DISC(-0.4, -0.45, 0.2, LIGHT, 0),
    DISC(0.1, -0.45, 0.1, DEEP, FINE | FACE), DISC(0.45, -0.45, 0.1, DEEP, FINE | FACE));
// Any trunk on two legs, when it is only a few parts of cells across.
static const Part *const token = PARTS(
    PART(0.45, 0.7, 0.22, 0.5, 1.15, 0.2, DARK, PAIRED | FOOT), DISC(0, 0, 0.93, MIDDLE, 0));
static const Part *const cask = PARTS(
    PART(0, -0.2, 0.8, 0, 0.2, 0.8, DARK, 0), PART(-0.1, -0.2, 0.62, -0.1, 0.2, 0.62, MIDDLE, 0),
    PART(-0.45, -0.7, 0.24, 0.45, -0.7, 0.24, LIGHT, 0), PART(-0.68, 0.55, 0.08, 0.68, 0.55, 0.08, DEEP, FINE));
static const Part *const rock = PARTS(
    DISC(0, 0, 1, DEEP, 0), DISC(-0.05, -0.1, 0.9, DARK, 0), DISC(-0.12, -0.24, 0.68, MIDDLE, 0),
    DISC(-0.3, -0.45, 0.28, LIGHT, 0));
static const Part *const gem = PARTS(
    PART(0, 0, 0.72, 0, 1.1, 0.05, DARK, 0), PART(0, 0, 0.72, 0, -1.1, 0.05, LIGHT, 0), PART(0, 0, 0.55, 1, 0, 0.05, MIDDLE, PAIRED));
static const Part *const gate = PARTS(
    PART(0.95, -0.9, 0.17, 1.05, 1, 0.19, DARK, PAIRED), PART(-1.2, -0.6, 0.11, 1.2, -0.6, 0.11, DARK, FINE),
    PART(0, -1, 0.2, 1.55, -1.15, 0.17, MIDDLE, PAIRED), DISC(0, 0, 0.5, MIDDLE, 0));

static const struct {
    const Part *const *trunk;
    const Part *crest;
} figures[] = {
    [SILHOUETTE_ROUND] = {&upright, PARTS(DISC(-0.05, -0.95, 0.2, MIDDLE, 0))},
    [SILHOUETTE_HAT] = {&upright, PARTS(PART(0, -1.08, 0.26, 1, -0.8, 0.1, LIGHT, PAIRED))},
    [SILHOUETTE_BLADE] = {&upright, PARTS(PART(0, -0.98, 0.18, 0.52, -0.8, 0.12, MIDDLE, PAIRED),
                                          PART(0.1, -1.05, 0.11, 0.5, -1.5, 0.08, LIGHT, PAIRED), SWORD)},
    [SILHOUETTE_MASK] = {&upright, PARTS(PART(0, -1, 0.2, 0.9, -0.78, 0.07, DARK, PAIRED),
                                         PART(0.2, -1.05, 0.09, 0.55, -1.3, 0.04, WHITE, PAIRED), SWORD)},
    [SILHOUETTE_SPEAR] = {&upright, PARTS(PART(0, -0.98, 0.3, 0, -1.55, 0.06, LIGHT, 0),
                                          PART(-0.6, -0.86, 0.1, 0.6, -0.86, 0.1, LIGHT, 0),
                                          PART(-1.1, 0, 0.07, 1.7, 0, 0.07, LIGHT, HELD | LEVELLED),
                                          PART(1.7, 0, 0.24, 2.4, 0, 0.04, WHITE, HELD | LEVELLED))},
    [SILHOUETTE_BOW] = {&robed, PARTS(PART(0, -0.98, 0.26, -0.25, -1.35, 0.07, MIDDLE, 0),
                                      PART(1.35, 0, 0.13, 1.2, 0.6, 0.13, LIGHT, PAIRED | AIMED),
                                      PART(1.2, 0.6, 0.13, 0.8, 1.1, 0.1, LIGHT, PAIRED | AIMED))},
    [SILHOUETTE_ROBE] = {&robed, PARTS(PART(-0.5, -1.35, 0.11, 0.5, -1.35, 0.11, WHITE, 0),
                                       PART(-1, 0, 0.07, 1.6, 0, 0.07, LIGHT, HELD), PART(1.2, -0.35, 0.08, 1.2, 0.35, 0.08, WHITE, HELD))},
    [SILHOUETTE_CLOAK] = {&robed, PARTS(PART(0, -0.98, 0.24, -1.2, -0.75, 0.08, MIDDLE, 0), PART(0, 0, 0.12, 0.9, 0, 0.05, WHITE, HELD))},
    [SILHOUETTE_CROWN] = {&robed, PARTS(PART(0.25, -0.98, 0.14, 0.6, -1.4, 0.06, LIGHT, PAIRED),
                                        PART(0, -1, 0.16, 0, -1.5, 0.06, LIGHT, 0), SWORD)},
    [SILHOUETTE_PLATE] = {&broad, PARTS(PART(-0.28, -0.98, 0.17, 0.28, -0.98, 0.17, LIGHT, 0))},
    [SILHOUETTE_BLOCK] = {&broad, PARTS(CLUB)},
    [SILHOUETTE_HORNS] = {&broad, PARTS(PART(0.28, -0.9, 0.15, 0.66, -1.02, 0.12, WHITE, PAIRED),
                                        PART(0.66, -1.02, 0.12, 0.72, -1.42, 0.05, WHITE, PAIRED), CLUB)},
    [SILHOUETTE_WEDGE] = {&animal, PARTS(PART(1.05, 0.45, 0.06, 1.5, 0, 0.06, WHITE, PAIRED | AIMED),
                                          PART(0.7, -0.5, 0.14, 1.05, -1.05, 0.05, WHITE, 0), PART(0.4, -0.55, 0.14, 0.2, -1.05, 0.05, WHITE, 0))},
    [SILHOUETTE_BEAST] = {&animal, PARTS(PART(0.45, -0.5, 0.2, 0.35, -1.05, 0.06, LIGHT, 0))},
    [SILHOUETTE_CLUSTER] = {&ball, PARTS(DISC(0.72, 0.6, 0.34, MIDDLE, PAIRED), DISC(0.1, -0.92, 0.28, LIGHT, 0))},
    [SILHOUETTE_BOMB] = {&ball, PARTS(PART(0.1, -0.9, 0.16, 0.45, -1.3, 0.1, DARK, 0), DISC(0.6, -1.42, 0.22, WHITE, 0))},
    [SILHOUETTE_DRUM] = {&cask, PARTS(PART(0.35, -0.85, 0.1, 0.95, -1.35, 0.16, WHITE, PAIRED))},
    [SILHOUETTE_BARREL] = {&cask, PARTS(DISC(0, -0.7, 0.12, DEEP, FINE))},
    [SILHOUETTE_STALK] = {NULL, PARTS(PART(0, 1, 0.4, 0, -1.8, 0.3, DARK, 0), PART(0, -1, 0.25, 1.1, -2, 0.1, MIDDLE, PAIRED))},
    [SILHOUETTE_GRATE] = {NULL, PARTS(PART(-0.7, -0.5, 0.12, 0.7, -0.5, 0.12, DARK, 0), PART(-0.7, 0.5, 0.12, 0.7, 0.5, 0.12, DARK, 0),
                                      PART(0.5, -0.7, 0.12, 0.5, 0.7, 0.12, DARK, PAIRED))},
    [SILHOUETTE_FLAME] = {NULL, PARTS(PART(0, 0.2, 0.75, 0.15, -1.3, 0.08, MIDDLE, 0), PART(0, 0.35, 0.42, -0.1, -0.5, 0.08, LIGHT, 0))},
};
// clang-format on

// Where the parts of one body go.
typedef struct {
    Vec centre, ahead;
    float radius, thinnest;
    FigurePose pose;
    bool is_armed; // one that strikes has its true blade instead, and one of a crowd has none
} Placing;

// How far each pose leans ahead, and the angle in degrees at which it holds a weapon.
static const struct {
    float lean, held, levelled;
} poses[POSE_COUNT] = {[POSE_STAND] = {0, -72, -90},     [POSE_WALK] = {0.08F, -72, -90},
                       [POSE_WINDUP] = {-0.3F, -130, 0}, [POSE_STRIKE] = {0.45F, 0, 0},
                       [POSE_REEL] = {-0.6F, 55, 55},    [POSE_GUARD] = {-0.1F, -90, -90},
                       [POSE_BOW] = {0.9F, 75, -90}};

static Vec posed(const Placing *placing, Vec at, int flags) {
    const FigurePose pose = placing->pose;
    if (!(flags & HELD))
        return vec(at.x - poses[pose].lean * (at.y + 0.5F), at.y);
    const float clear = 0.85F + 3 * placing->thinnest / placing->radius;
    const bool is_raised = pose == POSE_WINDUP && !(flags & LEVELLED);
    const Vec hand = is_raised ? vec(0.4F, -1.2F) : vec(pose == POSE_WINDUP ? -0.3F : clear, 0.1F);
    const Vec along =
        vec_from_angle(radians(flags & LEVELLED ? poses[pose].levelled : poses[pose].held), 1);
    return vec_add(hand, vec_add(vec_scale(along, at.x), vec_scale(vec_across(along), at.y)));
}

static Circle place(const Placing *placing, Circle circle, int flags, float side) {
    Vec at = circle.centre;
    if (flags & AIMED) {
        at = vec_add(vec_scale(placing->ahead, at.x),
                     vec_scale(vec_across(placing->ahead), at.y * side));
    } else {
        at = posed(placing, vec(at.x * side, at.y), flags);
        at.x *= placing->ahead.x < -0.05F ? -1 : 1;
    }
    return (Circle){vec_add(placing->centre, vec_scale(at, placing->radius)),
                    float_max(circle.radius * placing->radius, placing->thinnest)};
}

static void draw_parts(const Raster *raster, const Part *parts, const Placing *placing,
                       const Shades *shades, char texture) {
    const Tint tints[] = {[DEEP] = shades->deep,
                          [DARK] = shades->dark,
                          [MIDDLE] = shades->middle,
                          [LIGHT] = shades->light,
                          [WHITE] = tint_lighter(shades->light, 0.7F)};
    for (const Part *part = parts; part->shade != END; part++) {
        if ((part->flags & FINE && placing->radius < 3.5F * raster->unit) ||
            (part->flags & FACE && placing->ahead.y < -0.8F) ||
            (part->flags & HELD && !placing->is_armed))
            continue;
        for (int side = 1; side >= (part->flags & PAIRED ? -1 : 1); side -= 2) {
            Circle last = part->last;
            if (part->flags & FOOT && placing->pose == POSE_WALK && side > 0)
                last.centre = vec_sub(last.centre, vec(0.25F, 0.2F));
            paint_fill(raster,
                       outline_capsule(place(placing, part->first, part->flags, (float)side),
                                       place(placing, last, part->flags, (float)side)),
                       tints[part->shade], (char)(part->shade == DEEP ? ' ' : texture));
        }
    }
}

void figure_draw(const Raster *raster, const Body *body, const Shades *shades) {
    const bool is_disc =
        body->silhouette == SILHOUETTE_DISC || body->silhouette == SILHOUETTE_PILLAR;
    // A small one stands on its letter's cell, so that the letter stays on its chest and it keeps
    // its shape.
    const Vec centre = body->circle.centre,
              cell = raster_centre(raster, raster_spot(raster, centre));
    const Placing placing = {is_disc || body->radius > 3.5F * raster->unit ? centre : cell,
                             vec_from_angle(body->direction, 1),
                             body->circle.radius,
                             0.36F * raster->unit,
                             body->pose,
                             body->pose != POSE_STRIKE && body->fill != FILL_FAINT};
    const char texture = body->fill == FILL_STONE ? ':' : '#';
    if (body->silhouette < 0) {
        draw_parts(raster,
                   is_disc                              ? rock
                   : body->silhouette == SILHOUETTE_GEM ? gem
                                                        : gate,
                   &placing, shades, texture);
        return;
    }
    const Part *const *trunk = figures[body->silhouette].trunk;
    if (trunk)
        draw_parts(raster, body->radius < 2.7F * raster->unit && trunk != &animal ? token : *trunk,
                   &placing, shades, texture);
    draw_parts(raster, figures[body->silhouette].crest, &placing, shades, texture);
}
