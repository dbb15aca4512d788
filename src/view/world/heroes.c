// The heroes: their bodies, their names among several, and the fallen.
#include <stdio.h>

#include "base/text.h"
#include "view/layers.h"

void seat_name(const Frame *frame, int seat, char name[SEAT_NAME_SIZE]) {
    const SeatLabel *label = &frame->look->seats[seat];
    if (is_own_seat(frame, seat))
        snprintf(name, SEAT_NAME_SIZE, "YOU");
    else if (label->name[0])
        snprintf(name, SEAT_NAME_SIZE, "%s%s", label->name,
                 label->away  ? " (away)"
                 : label->bot ? " (bot)"
                              : "");
    else
        snprintf(name, SEAT_NAME_SIZE, "%s%d", label->bot ? "bot " : "P", seat + 1);
}

// The ring is the ground that a friend must stand on, and it fills while one does.
static void draw_revival(const Frame *frame, Entity hero, Ink pen) {
    const GameRules *rules = &frame->world->rules->game;
    const Circle reach = revival_reach(views_at(&frame->world->views, hero), rules);
    const Fallen *fallen = fallen_at(&frame->world->fallen, hero);
    const float share = float_min((float)fallen->revival / (float)rules->revive_time, 1);
    const Arc done = {reach, -PI / 2, TURN * share};
    const float width = 1.6F * frame->raster.unit;
    frame->theme->curve(&frame->raster, (Arc){reach, 0, TURN}, '.', pen);
    if (fallen->revival == 0)
        return;
    frame->theme->light(
        &frame->raster,
        outline_band((Arc){circle_grown(reach, width / 2), done.from, done.sweep}, width, width),
        TINT(0x2C9C3C, 28), 0.8F);
    frame->theme->arc(&frame->raster, done, '+', tinted(COLOUR_GREEN, STYLE_BOLD, TINT_WHITE));
}

static void draw_fallen(const Frame *frame, Entity hero, Body body) {
    if (can_be_revived(frame->world))
        draw_revival(frame, hero, body.pen);
    raster_label(&frame->raster, raster_spot(&frame->raster, body.circle.centre), "(xx@==<",
                 (Ink){body.pen.colour, STYLE_BOLD, body.pen.foreground,
                       tint_darker(body.pen.foreground, 0.3F)});
}

static void draw_hero(const Frame *frame, Entity hero) {
    const World *world = frame->world;
    const BodyDefenseCollider *defense = bodies_find(&world->bodies, hero);
    Body body = body_in(frame, hero);
    if (fallen_has(&world->fallen, hero)) {
        draw_fallen(frame, hero, body);
        return;
    }
    // Among four bright figures the player could not find their own.
    if (!entity_is(hero, frame->hero) && is_friendly(frame, hero) && !frame->look->watching) {
        body.fill = FILL_FAINT;
    } else if (defense && defense->safe) {
        body.fill = frame->theme->safe_hero_fill;
        body.pen.foreground = tint_lighter(body.pen.foreground, 0.55F);
    }
    if (frame->look->detail <= DETAIL_LOW && effects_flash(frame->effects, hero)) {
        body.fill = FILL_FLASH;
        body.pen = ink(COLOUR_PLAIN, STYLE_BOLD);
    }
    frame->theme->body(&frame->raster, &body);
    draw_statuses(frame, hero, &body);
}

// The viewer's comes last, on top.
static int nth_seat(const Frame *frame, int nth) {
    return (frame->viewer + 1 + nth) % frame->world->seats.count;
}

// It is short, so that there is room for it near its hero: the top wall has the whole name. It is
// left out rather than moved over someone else. A hero who is only a number or a bot needs it only
// out of sight, to tell which way it is.
static void draw_name(const Frame *frame, int seat) {
    const Body body = body_in(frame, frame->world->seats.heroes[seat]);
    enum { WIDTH = 5 };
    const SeatLabel *label = &frame->look->seats[seat];
    const bool is_own = is_own_seat(frame, seat),
               is_seen = box_overlaps(frame->in_sight, body.circle);
    const bool is_bot = label->bot && !is_own;
    if (is_seen && !is_own && (is_bot || !label->name[0]))
        return;
    char whole[SEAT_NAME_SIZE], name[SEAT_NAME_SIZE];
    seat_name(frame, seat, whole);
    const char *rest = is_bot ? "bot" : whole;
    text_take_line(&rest, WIDTH, name, sizeof name);
    Ink pen = is_own ? tinted(COLOUR_PLAIN, 0, TINT_WHITE) : hero_ink(frame->world, seat);
    pen.style = STYLE_BOLD | STYLE_REVERSE;
    const bool is_among_heroes = is_seen && frame->world->seats.count > 1;
    draw_label(frame, spot_above(frame, &body), is_among_heroes ? (Spot){1, 1} : (Spot){6, 4}, name,
               pen);
}

void draw_heroes(const Frame *frame) {
    for (int i = 0; i < frame->world->seats.count; i++)
        draw_hero(frame, frame->world->seats.heroes[nth_seat(frame, i)]);
}

// The viewer's have the first choice of a place.
void draw_hero_badges(const Frame *frame) {
    const Seats *seats = &frame->world->seats;
    const bool is_in_company = seats->count > 1 || (has_army_look(frame) && !frame->look->watching);
    for (int i = seats->count - 1; i >= 0; i--) {
        const Entity hero = seats->heroes[nth_seat(frame, i)];
        if (is_in_company && !frame->look->backdrop)
            draw_name(frame, nth_seat(frame, i));
        if (!fallen_has(&frame->world->fallen, hero))
            draw_badges(frame, hero);
    }
}

// Among several heroes the viewer's is [@], and each other has its seat's number, as in @2. Those
// need no colour, and unlike a name they cannot come adrift in a crowd.
static void draw_seat_mark(const Frame *frame, int seat, Spot letter, Ink pen) {
    const Spot left = {letter.column - 1, letter.row}, right = {letter.column + 1, letter.row};
    if (seat == frame->viewer)
        raster_put(&frame->raster, left, '[', pen);
    raster_put(&frame->raster, right, seat == frame->viewer ? ']' : (uint32_t)('1' + seat), pen);
}

// The viewer's hero alone has its letter on white. The others' are on black, which also keeps them
// apart from an enemy of their colour.
static Ink letter_ink(const Frame *frame, int seat) {
    if (seat == frame->viewer)
        return tinted(COLOUR_PLAIN, STYLE_BOLD | STYLE_REVERSE, TINT_WHITE);
    const Ink own = hero_ink(frame->world, seat);
    return (Ink){own.colour, STYLE_BOLD, own.foreground, TINT_BLACK};
}

// No hero's mark covers another's letter.
void draw_hero_letters(const Frame *frame) {
    const World *world = frame->world;
    for (int round = world->seats.count > 1 ? 0 : 1; round < 2; round++) {
        for (int i = 0; i < world->seats.count; i++) {
            const int seat = nth_seat(frame, i);
            const Entity hero = world->seats.heroes[seat];
            const CharacterView *view = views_at(&world->views, hero);
            const Ink pen = letter_ink(frame, seat);
            if (round == 1)
                raster_point(&frame->raster, view->position, (uint32_t)view->glyph, pen);
            else if (!posture_is_broken(postures_find(&world->postures, hero)))
                draw_seat_mark(frame, seat, raster_spot(&frame->raster, view->position), pen);
        }
    }
}
