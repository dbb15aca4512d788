// What is laid over the fight: marks for enemies out of view, the map, and the colliders.
#include "view/layers.h"

enum { MAP_COLUMNS = 18, MAP_ROWS = 6 };

// Where the line from the hero to the enemy leaves the screen.
static void draw_edge_mark(const Frame *frame, Position enemy, Ink pen) {
    const Raster *raster = &frame->raster;
    const Position hero = hero_position(frame);
    const Box edge = {
        raster_centre(raster, raster->clip.least),
        raster_centre(raster, (Spot){raster->clip.most.column - 1, raster->clip.most.row - 1})};
    const Vec whole = vec_sub(enemy, hero), inside = vec_sub(box_nearest(edge, enemy), hero);
    const float across = whole.x != 0 ? inside.x / whole.x : 1,
                down = whole.y != 0 ? inside.y / whole.y : 1;
    const uint32_t glyph = across < down ? (whole.x > 0 ? '>' : '<') : (whole.y > 0 ? 'v' : '^');
    raster_point(raster, vec_add(hero, vec_scale(whole, float_min(across, down))), glyph, pen);
}

// An army would fill the whole edge, so where there are captains only they are marked.
void draw_edge_marks(const Frame *frame) {
    const World *world = frame->world;
    const bool only_captains = enemies_of_viewer(frame).captains > 0;
    JOIN (entity, &world->fighters, &world->views) {
        if (only_captains && !actor_of(&world->kinds, entity)->fighter.captain)
            continue;
        const CharacterView *view = views_at(&world->views, entity);
        if (!is_friendly(frame, entity) &&
            !box_overlaps(frame->in_sight, (Circle){view->position, 0.01F}))
            draw_edge_mark(frame, view->position,
                           ink((Colour)view->colour, STYLE_BOLD | STYLE_REVERSE));
    }
}

// In the corner behind the hero's army, where it hides the least. It moves to the other side when
// the hero comes near, and soon enough to hide nobody who could strike.
static int map_column(const Frame *frame) {
    const Raster *raster = &frame->raster;
    const Box map = {raster->origin,
                     raster_centre(raster, (Spot){MAP_COLUMNS, raster->clip.least.row + MAP_ROWS})};
    const bool is_near =
        box_overlaps(map, (Circle){hero_position(frame), 55}) &&
        2 * raster_spot(raster, hero_position(frame)).column < raster->canvas->columns;
    return is_near ? raster->canvas->columns - MAP_COLUMNS : 0;
}

// At a larger scale it shows as much ground as at scale 1, around the hero.
static Box mapped_ground(const Frame *frame) {
    const GameRules *game = &frame->world->rules->game;
    const Vec size = game->width > 0 ? vec(game->width, game->height)
                                     : vec(6 * game->view_width, 6 * game->view_height);
    return ground_window(&frame->world->ground, hero_position(frame), size);
}

// A warning that the hero stands in shows through it.
static void put_on_map(const Frame *frame, Spot spot, Cell cell) {
    const Layer under = raster_layer_at(&frame->raster, spot);
    if (under != LAYER_WARNING_AIMED && under != LAYER_WARNING_NEXT)
        raster_put(&frame->raster, spot, cell.glyph, cell.ink);
}

void draw_map(const Frame *frame) {
    const World *world = frame->world;
    const Box ground = mapped_ground(frame);
    const Vec size = vec_sub(ground.most, ground.least);
    MapCell cells[MAP_ROWS][MAP_COLUMNS] = {{{0}}};
    JOIN (entity, &world->fighters, &world->views) {
        const CharacterView *view = views_at(&world->views, entity);
        const int column = float_floor((view->position.x - ground.least.x) / size.x * MAP_COLUMNS);
        const int row = float_floor((view->position.y - ground.least.y) / size.y * MAP_ROWS);
        if (column < 0 || column >= MAP_COLUMNS || row < 0 || row >= MAP_ROWS)
            continue;
        MapCell *cell = &cells[row][column];
        const bool friendly = is_friendly(frame, entity),
                   captain = actor_of(&world->kinds, entity)->fighter.captain;
        *(friendly ? &cell->friends : &cell->enemies) += 1;
        cell->hero |= entity_is(entity, frame->hero);
        cell->friendly_captain |= captain && friendly;
        if (captain && !friendly)
            cell->enemy_captain = view->glyph;
    }
    const Ink border = on_panel(COLOUR_GREY, 0);
    const int left = map_column(frame), side = left > 0 ? left - 1 : MAP_COLUMNS,
              top = frame->raster.clip.least.row, bottom = top + MAP_ROWS;
    for (int row = 0; row < MAP_ROWS; row++) {
        for (int column = 0; column < MAP_COLUMNS; column++)
            put_on_map(frame, (Spot){left + column, top + row},
                       frame->theme->map_cell(cells[row][column]));
        put_on_map(frame, (Spot){side, top + row}, (Cell){'|', border, 0});
    }
    const char edge[MAP_COLUMNS + 1] = "------ map -------";
    for (int column = 0; column < MAP_COLUMNS; column++)
        put_on_map(frame, (Spot){left + column, bottom},
                   (Cell){(uint32_t)edge[column],
                          edge[column] == '-' ? border : on_panel(COLOUR_PLAIN, 0), 0});
    put_on_map(frame, (Spot){side, bottom}, (Cell){'+', border, 0});
}

static Ink collider_ink(Colour colour) {
    return (Ink){(uint8_t)colour, STYLE_BOLD, NO_TINT, TINT_BLACK};
}

static void outline(const Frame *frame, Circle circle, char glyph, Colour colour) {
    if (circle.radius > 0 && box_overlaps(frame->in_sight, circle))
        raster_arc(&frame->raster, circle, 0, TURN, (uint32_t)glyph, collider_ink(colour));
}

// Those of the last tick: o for a body that can be hit, x for one that hurts by touch, and # for a
// sword that cuts.
void draw_colliders(const Frame *frame) {
    const World *world = frame->world;
    const Raster *raster = &frame->raster;
    JOIN (entity, &world->bodies) {
        const BodyDefenseCollider *body = bodies_at(&world->bodies, entity);
        outline(frame, body->circle, body->safe ? '.' : 'o', COLOUR_GREEN);
    }
    // It is the same circle as the body's defence, so it is drawn a cell inside that.
    JOIN (entity, &world->body_weapons) {
        const BodyWeaponCollider *weapon = body_weapons_at(&world->body_weapons, entity);
        const float inset = bodies_has(&world->bodies, entity)
                                ? float_min(raster->unit, weapon->circle.radius / 2)
                                : 0;
        if (weapon->active)
            outline(frame, circle_grown(weapon->circle, -inset), 'x', COLOUR_RED);
    }
    JOIN (entity, &world->swords) {
        const SwordCollider *sword = swords_at(&world->swords, entity);
        for (int i = 0; sword->active && i < 2; i++) {
            const Segment blade = {sword->blade.from, i == 0 ? sword->blade.to : sword->second_tip};
            for (LineWalk walk = line_walk(raster, blade, (Spot){1, 1}); line_walk_next(&walk);)
                raster_put(raster, walk.spot, '#', collider_ink(COLOUR_YELLOW));
        }
    }
}
