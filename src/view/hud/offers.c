// What lies on the floor after a wave, each with a caption that names it and says what it does.
#include <stdio.h>

#include "view/layers.h"
#include "view/looks/sprites.h"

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

static void draw_offer(const Frame *frame, const Offer *offer) {
    const Raster *raster = &frame->raster;
    const Tint tint = colour_tint(offer->colour);
    const Circle circle = offer->circle;
    if (!frame->theme->figures) {
        raster_circle(raster, circle, FILL_SOLID, ink(offer->colour, 0));
        raster_point(raster, circle.centre, (uint32_t)offer->icon, ink(COLOUR_PLAIN, STYLE_BOLD));
        return;
    }
    const Raster floor = raster_on(raster, LAYER_FLOOR);
    for (int ring = 3; ring > 0; ring--)
        frame->theme->light(
            &floor,
            outline_disc((Circle){circle.centre, circle.radius * (0.8F + 0.7F * (float)ring)}),
            TINT(tint_rgb(tint), 238 - ring), 0.07F);
    const int silhouette = offer->is_door ? SILHOUETTE_GATE : SILHOUETTE_GEM;
    frame->theme->body(raster, &(Body){.circle = circle,
                                       .radius = circle.radius,
                                       .silhouette = silhouette,
                                       .drawing = own_drawing(frame->world->rules, silhouette),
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

// The cells that its drawing may cover.
static Area area_of(const Frame *frame, const Offer *offer) {
    const Raster *raster = &frame->raster;
    const Spot spot = raster_spot(raster, offer->circle.centre);
    const float columns = offer->circle.radius / raster->unit;
    const Spot half = {int_max(float_round(1.3F * columns), 3),
                       int_max(float_round(1.2F * columns / CELL_ASPECT), 1)};
    return (Area){{spot.column - half.column, spot.row - half.row},
                  {spot.column + half.column + 1, spot.row + half.row + 1}};
}

// Under the offer, over it or beside it. Doors stand one above another, so theirs stay beside
// them if they can.
static bool place_caption(const Frame *frame, const Offer *offer, Spot size, Spot reach,
                          Area *box) {
    const Area own = area_of(frame, offer);
    const Spot middle = {(own.least.column + own.most.column) / 2,
                         (own.least.row + own.most.row - size.row) / 2};
    const Spot sides[] = {{middle.column, own.most.row},
                          {middle.column, own.least.row - size.row},
                          {own.least.column - (size.column + 1) / 2, middle.row},
                          {own.most.column + size.column / 2, middle.row}};
    const size_t count = offer->is_door && reach.row <= 1 ? 2 : COUNT_OF(sides);
    for (size_t i = 0; i < count; i++) {
        *box = area_under(sides[(offer->is_door ? i + 2 : i) % COUNT_OF(sides)], size);
        if (label_place(frame, box, reach))
            return true;
    }
    return false;
}

// It is narrower where that keeps it near, and it has the offer's icon in case it must go far.
static Area draw_caption_of(const Frame *frame, const Offer *offer) {
    static const Spot reaches[] = {{2, 0}, {4, 1}, {8, 3}, {CANVAS_MAX_SIDE, CANVAS_MAX_SIDE}};
    const int widest = int_min(frame->raster.clip.most.column / 3 - 4, 26);
    char label[TEXT_SIZE + 2];
    snprintf(label, sizeof label, "%c %s", offer->icon, offer->label);
    for (size_t i = 0; i < 2 * COUNT_OF(reaches); i++) {
        const int width = i % 2 ? int_max(widest * 2 / 3, 12) : widest;
        const Spot head = caption_size(frame, widest, label),
                   text = caption_size(frame, width, offer->text);
        Area box;
        if (!place_caption(frame, offer,
                           (Spot){int_max(head.column, text.column), head.row + text.row},
                           reaches[i / 2], &box))
            continue;
        Area rest = box;
        rest.least.row =
            caption_write(frame, box, widest, label, on_panel(offer->colour, STYLE_BOLD));
        caption_write(frame, rest, width, offer->text, on_panel(COLOUR_PLAIN, 0));
        return box;
    }
    return area_of(frame, offer);
}

static Rows rows_with(Rows rows, Area area) {
    return rows.end == 0
               ? (Rows){area.least.row, area.most.row, area.least.column}
               : (Rows){int_min(rows.first, area.least.row), int_max(rows.end, area.most.row),
                        int_min(rows.left, area.least.column)};
}

Rows draw_offer_words(const Frame *frame) {
    Rows all = {0};
    JOIN (entity, &frame->world->pickups, &frame->world->positions) {
        const Offer offer = offer_of(frame->world, entity);
        all = rows_with(rows_with(all, area_of(frame, &offer)), draw_caption_of(frame, &offer));
    }
    return all;
}
