// What lies on the floor after a wave, each with a caption that names it and says what it does.
#include <stdio.h>

#include "base/text.h"
#include "game/waves/generate.h"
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

// NULL unless it is a door, in rules where doors choose rooms.
static const WaveRules *room_beyond(const World *world, const Pickup *pickup) {
    return pickup->prize == PICKUP_DOOR && world->rules->flow.doors_choose_rooms
               ? rules_room(world->rules, world->wave.number + 1, pickup->room)
               : NULL;
}

// It has the icon of its room, and the colour of its prize.
static Offer door_offer(const World *world, const Pickup *pickup, Circle circle) {
    const DoorRules *door = &world->rules->doors[pickup->door];
    const WaveRules *room = room_beyond(world, pickup);
    if (!room)
        return (Offer){circle,           door_label(door),          door->text,
                       door->icon.glyph, (Colour)door->icon.colour, true};
    const Icon prize = pickup->door != NONE ? door->icon : room->icon;
    return (Offer){circle,
                   *room->label ? room->label : room->kind,
                   room->text,
                   room->icon.glyph,
                   (Colour)prize.colour,
                   true};
}

static Offer offer_of(const World *world, Entity entity) {
    const Pickup *pickup = pickups_at(&world->pickups, entity);
    const Circle circle = {*positions_at(&world->positions, entity), pickup->radius};
    if (pickup->prize == PICKUP_FINISH)
        return (Offer){circle, "Finish", "End the game here", '*', COLOUR_YELLOW, true};
    if (pickup->prize == PICKUP_DOOR)
        return door_offer(world, pickup, circle);
    if (pickup->prize == PICKUP_DECLINE)
        return (Offer){circle, "Walk on", "Take nothing, and pay nothing", '>', COLOUR_GREY, false};
    if (pickup->prize < 0)
        return (Offer){circle, "Onward",   "Endless waves, and the win is kept",
                       '>',    COLOUR_RED, true};
    const UpgradeRules *upgrade = &world->rules->upgrades[pickup->prize];
    const Sign sign = upgrade_sign(world->rules, pickup->prize);
    return (Offer){circle, upgrade_label(upgrade), upgrade->changes, sign.glyph, sign.colour,
                   false};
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
        if (pickup_is_for(pickups_at(&frame->world->pickups, entity), frame->viewer))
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

static Rows rows_with(Rows rows, Area area) {
    return rows.end == 0
               ? (Rows){area.least.row, area.most.row, area.least.column}
               : (Rows){int_min(rows.first, area.least.row), int_max(rows.end, area.most.row),
                        int_min(rows.left, area.least.column)};
}

// The words of an offer.
typedef struct {
    Offer offer;
    char note[NOTE_SIZE];
    bool is_of_room;
    Colour note_colour;
    size_t note_kept; // so many bytes of the note stay where there is little room
} Caption;

// A door's note is its prize. A quiet room that always has one door is that prize, and has no note.
static Caption caption_of(const Frame *frame, Entity entity) {
    const World *world = frame->world;
    const Pickup *pickup = pickups_at(&world->pickups, entity);
    const WaveRules *room = room_beyond(world, pickup);
    const DoorRules *door = &world->rules->doors[pickup->door];
    Caption caption = {
        .offer = offer_of(world, entity), .is_of_room = room, .note_colour = COLOUR_GREEN};
    if (pickup->prize >= 0)
        word_combinations(caption.note, frame, pickup->prize);
    if (!room || pickup->door == NONE)
        return caption;
    if (wave_is_quiet(room) && room->door != NONE && !*room->text) {
        caption.offer.text = door->text;
        return caption;
    }
    snprintf(caption.note, NOTE_SIZE, "%c %s", door->icon.glyph, door_label(door));
    caption.note_kept = strlen(caption.note);
    if (*door->text)
        text_add_item(caption.note, NOTE_SIZE, ": ", door->text);
    caption.note_colour = caption.offer.colour;
    caption.offer.colour = (Colour)room->icon.colour;
    return caption;
}

// Three of this width fit side by side.
static int usual_width(const Frame *frame) {
    return int_min(frame->raster.clip.most.column / 3 - 4, 26);
}

// It has the offer's icon, in case it must go far. False if there is no room within reach.
static bool try_caption(const Frame *frame, const Caption *caption, int width, Spot reach,
                        Rows *taken) {
    const Offer *offer = &caption->offer;
    const int label_width = int_max(width, usual_width(frame));
    char label[TEXT_SIZE + 2];
    snprintf(label, sizeof label, "%c %s", offer->icon, offer->label);
    // A room without a label shows its kind.
    if (caption->is_of_room && label[2] >= 'a' && label[2] <= 'z')
        label[2] += 'A' - 'a';
    const Spot head = caption_size(frame, label_width, label),
               text = caption_size(frame, width, offer->text),
               note = caption_size(frame, width, caption->note);
    const Spot size = {int_max(int_max(head.column, text.column), note.column),
                       head.row + text.row + note.row};
    Area box;
    if (!place_caption(frame, offer, size, reach, &box))
        return false;
    *taken = rows_with(*taken, box);
    box.least.row =
        caption_write(frame, box, label_width, label, on_panel(offer->colour, STYLE_BOLD));
    box.least.row = caption_write(frame, box, width, offer->text, on_panel(COLOUR_PLAIN, 0));
    caption_write(frame, box, width, caption->note, on_panel(caption->note_colour, 0));
    return true;
}

// It is narrower where that keeps it near.
static bool draw_within(const Frame *frame, const Caption *caption, Spot reach, Rows *taken) {
    const int usual = usual_width(frame);
    return try_caption(frame, caption, usual, reach, taken) ||
           try_caption(frame, caption, int_max(usual * 2 / 3, 12), reach, taken);
}

static Frame over_scenery(const Frame *frame) {
    Frame over = *frame;
    over.under_words = LAYER_SOLID;
    return over;
}

// Doors stand close above one another, so a caption that strayed would seem to be another's. To
// stay level with its door it wraps, then says less, and then moves along its rows.
static void draw_beside_door(const Frame *frame, const Caption *caption, Rows *taken) {
    enum { WIDTH = 34 };
    static const Spot near[] = {{2, 0}, {8, 1}, {16, 0}};
    Caption forms[] = {*caption, *caption, *caption};
    forms[1].note[caption->note_kept] = forms[2].note[caption->note_kept] = '\0';
    forms[2].offer.text = "";
    for (const Caption *form = forms; form < forms + COUNT_OF(forms); form++)
        for (const Spot *reach = near; reach < near + COUNT_OF(near); reach++)
            if (try_caption(frame, form, WIDTH, *reach, taken) ||
                draw_within(frame, form, *reach, taken))
                return;
    if (!try_caption(frame, &forms[2], WIDTH, (Spot){CANVAS_MAX_SIDE, 1}, taken))
        try_caption(frame, &forms[2], WIDTH, REACH_ANYWHERE, taken);
}

// On a narrow screen, one that strayed would take the only room of the next, so it covers scenery.
static bool draw_near(const Frame *frame, const Caption *caption, Rows *taken) {
    const Frame over = over_scenery(frame);
    return draw_within(frame, caption, (Spot){2, 0}, taken) ||
           draw_within(frame, caption, (Spot){4, 1}, taken) ||
           (usual_width(frame) < 20 && draw_within(&over, caption, (Spot){2, 1}, taken)) ||
           draw_within(frame, caption, (Spot){8, 3}, taken);
}

// In any gap, whatever its shape.
static bool draw_anywhere(const Frame *frame, const Caption *caption, Rows *taken) {
    static const float shares[] = {1, 1.4F, 0.7F, 2, 3};
    for (size_t i = 0; i < COUNT_OF(shares); i++)
        if (try_caption(frame, caption, float_round(shares[i] * (float)usual_width(frame)),
                        REACH_ANYWHERE, taken))
            return true;
    return false;
}

// The last resort, without which a prize would go unexplained: over scenery, and then at any width
// with only its icon for a label.
static void squeeze_in(const Frame *frame, const Caption *caption, Rows *taken) {
    const Frame over = over_scenery(frame);
    if (draw_anywhere(&over, caption, taken))
        return;
    Caption bare = *caption;
    bare.offer.label = "";
    for (int width = int_min(frame->raster.clip.most.column - 2, TEXT_SIZE); width >= 10; width--)
        if (try_caption(&over, &bare, width, REACH_ANYWHERE, taken))
            return;
}

// Keeps all words off them, even those that may cover scenery.
static Rows claim_offers(const Frame *frame) {
    const Raster words = raster_on(&frame->raster, LAYER_WORDS);
    Rows taken = {0};
    JOIN (entity, &frame->world->pickups, &frame->world->positions) {
        if (!pickup_is_for(pickups_at(&frame->world->pickups, entity), frame->viewer))
            continue;
        const Offer offer = offer_of(frame->world, entity);
        const Area own = area_of(frame, &offer);
        taken = rows_with(taken, own);
        for (Spot spot = own.least; spot.row < own.most.row; spot.row++)
            for (spot.column = own.least.column; spot.column < own.most.column; spot.column++)
                if (raster_holds(&words, spot))
                    raster_claim(&words, spot);
    }
    return taken;
}

// A caption that must go far waits for the others, and leaves its label by its offer, with its
// note if that fits.
Rows draw_offer_words(const Frame *frame) {
    Caption far[MAX_OFFERS];
    int far_count = 0;
    Rows taken = claim_offers(frame);
    JOIN (entity, &frame->world->pickups, &frame->world->positions) {
        const Pickup *pickup = pickups_at(&frame->world->pickups, entity);
        if (!pickup_is_for(pickup, frame->viewer) || far_count == MAX_OFFERS)
            continue;
        Caption caption = caption_of(frame, entity);
        if (caption.is_of_room)
            draw_beside_door(frame, &caption, &taken);
        if (caption.is_of_room || draw_near(frame, &caption, &taken))
            continue;
        Caption *rest = &far[far_count++];
        *rest = caption;
        caption.offer.text = "";
        if (draw_near(frame, &caption, &taken)) {
            *rest->note = '\0';
        } else {
            *caption.note = '\0';
            draw_near(frame, &caption, &taken);
        }
    }
    for (Caption *caption = far; caption < far + far_count; caption++) {
        if (draw_anywhere(frame, caption, &taken))
            continue;
        *caption->note = '\0';
        if (!draw_anywhere(frame, caption, &taken))
            squeeze_in(frame, caption, &taken);
    }
    return taken;
}
