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

typedef struct {
    int friends, enemies;
    char enemy_captain;
    bool friendly_captain, hero;
} MapCell;

static Cell map_cell(MapCell cell) {
    enum { CROWD = 3 };
    if (cell.hero)
        return (Cell){'@', ink(COLOUR_PLAIN, STYLE_BOLD | STYLE_REVERSE), 0};
    if (cell.enemy_captain)
        return (Cell){(uint32_t)cell.enemy_captain, ink(COLOUR_RED, STYLE_REVERSE), 0};
    if (cell.friendly_captain)
        return (Cell){'k', ink(COLOUR_BLUE, 0), 0};
    if (cell.friends >= CROWD && cell.enemies >= CROWD)
        return (Cell){'%', ink(COLOUR_YELLOW, 0), 0};
    if (cell.enemies >= CROWD)
        return (Cell){'x', ink(COLOUR_RED, 0), 0};
    return (Cell){cell.friends >= CROWD ? ':' : ' ', ink(COLOUR_BLUE, 0), 0};
}

// At a larger scale it shows as much ground as at scale 1, around the hero.
static Box mapped_ground(const Frame *frame) {
    const GameRules *game = &frame->world->rules->game;
    const Vec size = game->width > 0 ? vec(game->width, game->height)
                                     : vec(6 * game->view_width, 6 * game->view_height);
    return ground_window(&frame->world->ground, hero_position(frame), size);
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
    // In the corner behind the hero's army, where it hides the least.
    Canvas *canvas = frame->raster.canvas;
    const Ink border = on_panel(COLOUR_GREY, 0);
    for (int row = 0; row < MAP_ROWS; row++) {
        for (int column = 0; column < MAP_COLUMNS; column++) {
            Cell cell = map_cell(cells[row][column]);
            cell.ink.background = TINT_PANEL;
            canvas_put(canvas, column, 1 + row, cell.glyph, cell.ink);
        }
        canvas_put(canvas, MAP_COLUMNS, 1 + row, '|', border);
    }
    canvas_fill(canvas, 0, 1 + MAP_ROWS, MAP_COLUMNS, '-', border);
    canvas_put(canvas, MAP_COLUMNS, 1 + MAP_ROWS, '+', border);
}
