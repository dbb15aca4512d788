// What lies on the floor after a wave, each with its name above it and what it does below.
#include "base/text.h"
#include "view/layers.h"

// One thing to walk onto.
typedef struct {
    Circle circle;
    const char *label, *text;
    char icon;
    Colour colour;
    bool is_door;
} Offer;

static Offer offer_of(const World *world, Entity entity) {
    const Pickup *pickup = pickups_at(&world->pickups, entity);
    const Circle circle = {*positions_at(&world->positions, entity), pickup->radius};
    if (pickup->prize == PICKUP_FINISH)
        return (Offer){circle, "Finish", "End the game here", '*', COLOUR_YELLOW, true};
    if (pickup->prize == PICKUP_DOOR) {
        const DoorRules *door = &world->rules->doors[pickup->door];
        return (Offer){circle,
                       *door->label ? door->label : door->name,
                       door->text,
                       door->icon.glyph,
                       (Colour)door->icon.colour,
                       true};
    }
    if (pickup->prize < 0)
        return (Offer){circle, "Onward",   "Endless waves, and the win is kept",
                       '>',    COLOUR_RED, true};
    const UpgradeRules *upgrade = &world->rules->upgrades[pickup->prize];
    const Sign sign = upgrade_sign(world->rules, pickup->prize);
    return (Offer){circle, upgrade_label(upgrade), upgrade->text, sign.glyph, sign.colour, false};
}

static int text_columns(const Frame *frame) {
    return int_min(frame->raster.clip.most.column / 3 - 4, 26);
}

static int label_row(const Frame *frame, const Offer *offer) {
    const Raster *raster = &frame->raster;
    const Circle circle = offer->circle;
    if (frame->theme->figures)
        return raster_spot(raster, circle.centre).row - 1 -
               float_round(1.2F * circle.radius / (CELL_ASPECT * raster->unit));
    return raster_spot(raster, vec_sub(circle.centre, vec(0, circle.radius))).row - 1;
}

static int text_row(const Frame *frame, const Offer *offer) {
    const Raster *raster = &frame->raster;
    const Circle circle = offer->circle;
    if (frame->theme->figures)
        return 2 * raster_spot(raster, circle.centre).row - label_row(frame, offer);
    return raster_spot(raster, vec_add(circle.centre, vec(0, circle.radius * 0.8F))).row + 1;
}

static void draw_offer(const Frame *frame, const Offer *offer) {
    const Raster *raster = &frame->raster;
    const Tint tint = colour_tint(offer->colour);
    const Circle circle = offer->circle;
    if (!frame->theme->figures) {
        raster_circle(raster, circle, FILL_SOLID, ink(offer->colour, 0));
        raster_point(raster, circle.centre, (uint32_t)offer->icon, ink(COLOUR_PLAIN, STYLE_BOLD));
        return;
    }
    for (int ring = 3; ring > 0; ring--)
        frame->theme->light(
            raster,
            outline_disc((Circle){circle.centre, circle.radius * (0.8F + 0.7F * (float)ring)}),
            TINT(tint_rgb(tint), 238 - ring), 0.07F);
    frame->theme->body(raster,
                       &(Body){.circle = circle,
                               .radius = circle.radius,
                               .silhouette = offer->is_door ? SILHOUETTE_GATE : SILHOUETTE_GEM,
                               .pen = ink(offer->colour, 0)});
    raster_point(raster, circle.centre, (uint32_t)offer->icon,
                 ink(offer->colour, STYLE_BOLD | (offer->is_door ? 0 : STYLE_REVERSE)));
}

void draw_offers(const Frame *frame) {
    JOIN (entity, &frame->world->pickups, &frame->world->positions) {
        const Offer offer = offer_of(frame->world, entity);
        draw_offer(frame, &offer);
    }
}

// Where an offer's words are centred.
typedef struct {
    int column, label_column, label_row, text_row;
} Caption;

// The column on which to centre a text so that it ends at `end`.
static int centre_before(const Frame *frame, int end, const char *text) {
    return end - (int_min(text_width(text), text_columns(frame)) + 1) / 2;
}

// Doors stand one above another at the right edge, so their words go beside them.
static Caption caption_of(const Frame *frame, const Offer *offer) {
    const Raster *raster = &frame->raster;
    const Spot spot = raster_spot(raster, offer->circle.centre);
    const int half = text_columns(frame) / 2 + 1;
    if (!offer->is_door || spot.column + half <= raster->clip.most.column)
        return (Caption){spot.column, spot.column, int_max(label_row(frame, offer), 1),
                         text_row(frame, offer)};
    const int end =
        spot.column - 1 - int_max(float_round(1.3F * offer->circle.radius / raster->unit), 3);
    return (Caption){centre_before(frame, end, offer->text),
                     centre_before(frame, end, offer->label), spot.row - 1, spot.row};
}

void draw_offer_words(const Frame *frame) {
    const Raster *raster = &frame->raster;
    JOIN (entity, &frame->world->pickups, &frame->world->positions) {
        const Offer offer = offer_of(frame->world, entity);
        const Caption caption = caption_of(frame, &offer);
        raster_wrapped(raster, (Spot){caption.label_column, caption.label_row}, text_columns(frame),
                       offer.label, on_panel(offer.colour, STYLE_BOLD));
        raster_wrapped(raster, (Spot){caption.column, caption.text_row}, text_columns(frame),
                       offer.text, on_panel(COLOUR_PLAIN, 0));
    }
}

Rows offer_rows(const Frame *frame) {
    const int width = text_columns(frame), columns = frame->raster.clip.most.column;
    Rows all = {0};
    JOIN (entity, &frame->world->pickups, &frame->world->positions) {
        const Offer offer = offer_of(frame->world, entity);
        const Caption caption = caption_of(frame, &offer);
        const Rows own = {
            int_min(caption.label_row, label_row(frame, &offer)),
            int_max(caption.text_row + count_lines(offer.text, width), text_row(frame, &offer)),
            int_min(caption.column - width / 2, columns - width) - 1};
        all = all.end == 0 ? own
                           : (Rows){int_min(all.first, own.first), int_max(all.end, own.end),
                                    int_min(all.left, own.left)};
    }
    return all;
}
