// Each actor is a circle with a letter at its centre and a line for its weapon. Enemies are solid.
// The hero's friends are faint and in lower case, so the sides differ without colour.
#include "base/trig.h"
#include "view/layers.h"

typedef enum {
    PASS_BLASTS,
    PASS_FRIENDS,
    PASS_WEAPONS,
    PASS_BODIES,
    PASS_HERO_WEAPON,
    PASS_LETTERS,
    PASS_COUNT
} Pass;

static Circle drawn_circle(const CharacterView *view) {
    return (Circle){view->position, view->radius * view->radius_scale};
}

static void draw_weapon(const Raster *raster, const CharacterView *view, Ink pen) {
    const Vec blade = vec_from_angle(view->direction + view->weapon_direction, view->weapon_length);
    if (view->weapon_length > 0)
        raster_line(raster, (Segment){view->position, vec_add(view->position, blade)}, pen);
}

static void draw_swinging_sword(const Frame *frame, Entity entity, const CharacterView *view,
                                Colour colour) {
    const SwordCollider *sword = swords_find(&frame->world->swords, entity);
    if (sword && sword->active)
        draw_weapon(&frame->raster, view, ink(colour, 0));
}

static void draw_shield(const Frame *frame, Entity entity, const CharacterView *view) {
    const World *world = frame->world;
    if (!shields_has(&world->shields, entity) ||
        !animation_of(animators_at(&world->animators, entity), world->rules)->guards)
        return;
    const float half_arc = radians(actor_of(&world->kinds, entity)->shield.arc) / 2;
    const float radius = view->radius + frame->raster.unit * 0.75F;
    const int steps = int_clamp(float_floor(4 * half_arc * radius / frame->raster.unit), 2, 1024);
    for (int i = 0; i <= steps; i++) {
        const float turn = half_arc * 0.85F * (2 * (float)i / (float)steps - 1);
        const Vec out = vec_from_angle(view->direction + turn, radius);
        const uint32_t glyph = fabsf(out.y) > 1.5F * fabsf(out.x) ? '=' : out.x > 0 ? ']' : '[';
        raster_point(&frame->raster, vec_add(view->position, out), glyph,
                     ink(COLOUR_PLAIN, STYLE_BOLD));
    }
}

static void draw_body(const Frame *frame, Entity entity, const CharacterView *view, Fill fill,
                      Colour colour) {
    if (frame->look->detail <= DETAIL_LOW && effects_flash(frame->effects, entity))
        raster_circle(&frame->raster, drawn_circle(view), FILL_FLASH,
                      ink(COLOUR_PLAIN, STYLE_BOLD));
    else
        raster_circle(&frame->raster, drawn_circle(view), fill, ink(colour, 0));
}

static void draw_mark(const Frame *frame, Entity entity, const CharacterView *view) {
    const char *mark =
        animation_of(animators_at(&frame->world->animators, entity), frame->world->rules)->mark;
    Spot above = raster_spot(&frame->raster,
                             vec_sub(view->position, vec(0, drawn_circle(view).radius * 0.9F)));
    above.row--;
    raster_label(&frame->raster, above, mark, ink(COLOUR_PLAIN, STYLE_BOLD));
}

static Colour friendly_colour(const Frame *frame) {
    return views_at(&frame->world->views, frame->hero)->colour == COLOUR_BLUE ? COLOUR_CYAN
                                                                              : COLOUR_BLUE;
}

// Rings, not a disc: it hides less, and a large one does not flash the screen.
static void draw_blast(const Raster *raster, Circle circle, Ink pen) {
    raster_arc(raster, circle_grown(circle, -raster->unit / 2), 0, TURN, '%', pen);
    raster_arc(raster, (Circle){circle.centre, circle.radius / 2}, 0, TURN, '*', pen);
}

static void draw_shot(const Frame *frame, Entity entity, const CharacterView *view, Pass pass) {
    const Raster *raster = &frame->raster;
    const Colour own = (Colour)views_at(&frame->world->views, frame->hero)->colour;
    if (actor_of(&frame->world->kinds, entity)->motion.kind == MOVE_STAND) {
        if (pass == PASS_BLASTS &&
            (frame->look->detail < DETAIL_SPARSE || !is_friendly(frame, entity)))
            draw_blast(raster, drawn_circle(view), ink((Colour)view->colour, STYLE_BOLD));
    } else if (pass == PASS_LETTERS) {
        const Ink pen =
            is_friendly(frame, entity) ? ink(own, 0) : ink((Colour)view->colour, STYLE_BOLD);
        const Vec tail = vec_sub(view->position, vec_from_angle(view->direction, view->radius + 4));
        raster_line(raster, (Segment){tail, view->position}, pen);
        if (view->radius > 2 * raster->unit)
            raster_circle(raster, drawn_circle(view), FILL_SOLID, pen);
        raster_point(raster, view->position, (uint32_t)view->glyph, pen);
    }
}

// Too far to reach the hero soon.
static bool is_far(const Frame *frame, const CharacterView *view) {
    return vec_distance(view->position, hero_position(frame)) > 45 + 2 * view->radius;
}

// On a slow link the rest are not worth their bytes.
static bool is_only_a_letter(const Frame *frame, Entity entity, const CharacterView *view) {
    return frame->look->detail == DETAIL_SPARSE &&
           (is_friendly(frame, entity) || is_far(frame, view));
}

static void draw_friend(const Frame *frame, Entity entity, const CharacterView *view) {
    const Colour colour = friendly_colour(frame);
    const bool is_capital = view->glyph >= 'A' && view->glyph <= 'Z';
    if (!is_only_a_letter(frame, entity, view)) {
        draw_swinging_sword(frame, entity, view, colour);
        raster_circle(&frame->raster, drawn_circle(view), FILL_FAINT, ink(colour, 0));
    }
    raster_point(&frame->raster, view->position,
                 (uint32_t)(view->glyph + (is_capital ? 'a' - 'A' : 0)), ink(colour, 0));
}

// One of an army, and not near: all in one colour, with no weapon unless it is swinging.
static void draw_extra(const Frame *frame, Entity entity, const CharacterView *view, Pass pass) {
    if (pass == PASS_BODIES && !is_only_a_letter(frame, entity, view)) {
        draw_swinging_sword(frame, entity, view, COLOUR_RED);
        raster_circle(&frame->raster, drawn_circle(view), FILL_SOLID, ink(COLOUR_RED, 0));
    } else if (pass == PASS_LETTERS) {
        raster_point(&frame->raster, view->position, (uint32_t)view->glyph, ink(COLOUR_RED, 0));
    }
}

static void draw_enemy(const Frame *frame, Entity entity, const CharacterView *view, Pass pass) {
    // Among armies, colour tells the sides apart, and only the hero and the captains stand out.
    const bool is_one_of_many =
        has_army_look(frame) && !actor_of(&frame->world->kinds, entity)->fighter.captain;
    const Colour colour = is_one_of_many ? COLOUR_RED : (Colour)view->colour;
    if (is_one_of_many && is_far(frame, view)) {
        draw_extra(frame, entity, view, pass);
    } else if (pass == PASS_WEAPONS) {
        draw_weapon(&frame->raster, view, ink(colour, 0));
    } else if (pass == PASS_BODIES) {
        draw_body(frame, entity, view, FILL_SOLID, colour);
        draw_shield(frame, entity, view);
    } else if (pass == PASS_LETTERS) {
        draw_mark(frame, entity, view);
        raster_point(&frame->raster, view->position, (uint32_t)view->glyph,
                     is_one_of_many ? ink(COLOUR_PLAIN, STYLE_BOLD)
                                    : ink(colour, STYLE_BOLD | STYLE_REVERSE));
    }
}

// Over the enemies' bodies, but under their letters.
static void draw_hero_weapons(const Frame *frame, Entity hero, const CharacterView *view,
                              Pass pass) {
    if (pass != PASS_HERO_WEAPON)
        return;
    draw_shield(frame, hero, view);
    draw_weapon(&frame->raster, view, ink(COLOUR_PLAIN, STYLE_BOLD));
}

void draw_actors(const Frame *frame) {
    const World *world = frame->world;
    EntityList visible = {0};
    JOIN (entity, &world->views) {
        const CharacterView *view = views_at(&world->views, entity);
        const Circle extent = circle_grown(drawn_circle(view), view->weapon_length);
        if (box_overlaps(frame->in_sight, extent))
            entity_list_push(&visible, entity);
    }
    // Who overlaps whom must not depend on the order of storage either.
    entity_list_sort(&visible, entity_comes_before);
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        for (size_t i = 0; i < visible.count; i++) {
            const Entity entity = visible.items[i];
            const CharacterView *view = views_at(&world->views, entity);
            if (inputs_has(&world->inputs, entity))
                draw_hero_weapons(frame, entity, view, pass);
            else if (shots_has(&world->shots, entity))
                draw_shot(frame, entity, view, pass);
            else if (!is_friendly(frame, entity))
                draw_enemy(frame, entity, view, pass);
            else if (pass == PASS_FRIENDS)
                draw_friend(frame, entity, view);
        }
    }
    entity_list_fini(&visible);
}

void draw_heroes(const Frame *frame) {
    const World *world = frame->world;
    JOIN (hero, &world->inputs, &world->views, &world->animators) {
        const CharacterView *view = views_at(&world->views, hero);
        const Health *health = healths_find(&world->healths, hero);
        const bool safe = (health && health->safe_ticks > 0) ||
                          animation_of(animators_at(&world->animators, hero), world->rules)->safe;
        draw_body(frame, hero, view, safe ? FILL_FAINT : FILL_SOLID, (Colour)view->colour);
        draw_mark(frame, hero, view);
        raster_point(&frame->raster, view->position, (uint32_t)view->glyph,
                     ink(COLOUR_PLAIN, STYLE_BOLD | STYLE_REVERSE));
    }
}
