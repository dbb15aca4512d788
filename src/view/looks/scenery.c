// The ground of the lit look. It is dull, so that nothing on it looks like a fighter, and still, so
// that it costs no bytes. It is most of the cells of each frame, so it does little for each.
#include <string.h>

#include "base/random.h"
#include "view/looks/parts.h"

typedef enum { ON_FLOOR, ON_BRIDGE_ACROSS, ON_BRIDGE_DOWN, ON_WALL, ON_DROP, ON_NOTHING } Terrain;

// Light comes in steps, so that neighbours share a colour and are sent as one run.
enum { MOON_STEPS = 20, BRIGHTEST_MOON = 27, LANTERN_STEPS = 14, LANTERNS = 3 };

// What is worked out once for a frame. Its arrays by column and by row begin at -1.
typedef struct {
    const Raster *raster;
    const Scenery *scenery;
    Spot first; // the canvas's top left cell, by numbers that the world's cells keep as it scrolls
    Area floor; // the cells inside the outer walls
    Spot slab;  // the size of a paving stone or a plank
    int lantern_pitch;
    int wall_index; // among 256 colours, where only this gives a place its hue
    Tint blank;     // the foreground of a space
    uint8_t tile_columns[CANVAS_MAX_SIDE + 2], tile_rows[CANVAS_MAX_SIDE + 2];
    uint8_t terrain[3][CANVAS_MAX_SIDE + 2]; // above the row being drawn, in it, and below
    uint32_t wood;
    Tint floors[BRIGHTEST_MOON + 1][LANTERN_STEPS + 1]; // as they are first needed
} Survey;

static bool is_walked_on(Terrain terrain) {
    return terrain < ON_WALL;
}

static Terrain terrain_of(const StageRules *stage, Tile tile) {
    static const Terrain floors[] = {
        [NO_BRIDGE] = ON_FLOOR, [BRIDGE_ACROSS] = ON_BRIDGE_ACROSS, [BRIDGE_DOWN] = ON_BRIDGE_DOWN};
    const char code = stage->map[tile.row][tile.column];
    if (code == TILE_WALL || code == TILE_DROP)
        return code == TILE_WALL ? ON_WALL : ON_DROP;
    return floors[bridge_at(stage, tile)];
}

static int rows_outside(const Survey *survey, int row) {
    return int_max(int_max(survey->floor.least.row - row, row + 1 - survey->floor.most.row), 0);
}

static void survey_row(const Survey *survey, int row, uint8_t terrain[]) {
    const Area floor = survey->floor;
    const StageRules *stage = survey->scenery->ground->stage;
    const int down = rows_outside(survey, row);
    Tile tile = {-1, survey->tile_rows[row + 1]};
    Terrain inside = ON_FLOOR;
    for (int column = -1; column <= survey->raster->canvas->columns; column++) {
        const int across = int_max(floor.least.column - column, column + 1 - floor.most.column);
        if (stage && tile.column != survey->tile_columns[column + 1]) {
            tile.column = survey->tile_columns[column + 1];
            inside = terrain_of(stage, tile);
        }
        terrain[column + 1] = (uint8_t)(across > 3 || down > 2   ? ON_NOTHING
                                        : across > 0 || down > 0 ? ON_WALL
                                                                 : inside);
    }
}

// Rows must be asked for in order, from the top of the clip. Most are like the one before.
static void survey_move_to(Survey *survey, int row) {
    memmove(survey->terrain[0], survey->terrain[1], 2 * sizeof survey->terrain[0]);
    if (survey->tile_rows[row + 2] != survey->tile_rows[row + 1] ||
        rows_outside(survey, row + 1) != rows_outside(survey, row))
        survey_row(survey, row + 1, survey->terrain[2]);
}

// The darkest of the 256 colours that leans the way this one does, and is no pure hue.
static int muted_index(uint32_t rgb) {
    enum { DIM_GREY = 59 };
    const int red = (int)(rgb >> 16 & 255), green = (int)(rgb >> 8 & 255), blue = (int)(rgb & 255);
    const int most = int_max(red, int_max(green, blue));
    return DIM_GREY + (red == most && green == most && blue == most
                           ? 0
                           : 36 * (red == most) + 6 * (green == most) + (blue == most));
}

static Terrain terrain_near(const Survey *survey, int column, int rows_down) {
    return survey->terrain[1 + rows_down][column + 1];
}

static void survey_init(Survey *survey, const Raster *raster, const Scenery *scenery) {
    enum { FAR = 1 << 28 };
    const Ground *ground = scenery->ground;
    const Vec half_cell = vec(raster->unit / 2, raster->unit * CELL_ASPECT / 2);
    const Spot zero = raster_spot(raster, half_cell);
    const int rows = int_clamp(float_round(9 / raster->unit), 2, 5);
    // A floor that is marked with lines is made of planks.
    const bool planks = strchr("=-_", scenery->texture[0]);
    *survey = (Survey){.raster = raster,
                       .scenery = scenery,
                       .first = {-zero.column, -zero.row},
                       .floor = {{-FAR, -FAR}, {FAR, FAR}},
                       .slab = planks ? (Spot){6 * rows, 1} : (Spot){4 * rows, rows},
                       .wall_index = muted_index(scenery->wall),
                       .wood = rgb_as_ground(rgb_mix(scenery->floor, scenery->light, 0.16F)),
                       .blank = colour_tint(COLOUR_PLAIN)};
    if (ground->walled)
        survey->floor = (Area){raster_spot(raster, vec_add(ground->box.least, half_cell)),
                               raster_spot(raster, vec_add(ground->box.most, half_cell))};
    if (!scenery->scrolls)
        survey->lantern_pitch = (survey->floor.most.column - survey->floor.least.column) / LANTERNS;
    for (int i = -1; ground->stage && i <= int_max(raster->canvas->columns, raster->canvas->rows);
         i++) {
        const Tile tile = terrain_tile_under(ground, raster_centre(raster, (Spot){i, i}));
        survey->tile_columns[i + 1] = (uint8_t)tile.column;
        survey->tile_rows[i + 1] = (uint8_t)tile.row;
    }
    survey_row(survey, raster->clip.least.row - 1, survey->terrain[1]);
    survey_row(survey, raster->clip.least.row, survey->terrain[2]);
}

static uint64_t noise(int column, int row) {
    return hash_mix((uint32_t)row, (uint32_t)column);
}

static int floor_divide(int value, int by) {
    return (value - (value < 0 ? by - 1 : 0)) / by;
}

// The lanterns hang on the far wall.
static int columns_from_lantern(const Survey *survey, int column) {
    const int pitch = survey->lantern_pitch, along = column - survey->floor.least.column;
    return along - pitch * ((along >= pitch) + (along >= 2 * pitch)) - pitch / 2;
}

static int lantern_step(const Survey *survey, Spot spot) {
    const float reach = 0.62F * (float)survey->lantern_pitch,
                down = CELL_ASPECT * (float)(spot.row + 1 - survey->floor.least.row);
    if (fabsf(down) >= reach)
        return 0;
    const float distance = vec_length(vec((float)columns_from_lantern(survey, spot.column), down));
    const float near = float_max(1 - distance / reach, 0);
    return (int)(near * near * LANTERN_STEPS + 0.5F);
}

static void put(const Survey *survey, Spot spot, char glyph, Tint mark, Tint under) {
    Canvas *canvas = survey->raster->canvas;
    canvas->cells[spot.row * canvas->columns + spot.column] =
        (Cell){(uint32_t)glyph,
               {.foreground = glyph == ' ' ? survey->blank : mark, .background = under},
               0};
}

// Among 256 colours the floor is one grey. A darker patch would look like a hole, and a warning
// would not stand out from a lighter.
static Tint floor_tint(Survey *survey, int moon, int lantern) {
    Tint *tint = &survey->floors[moon][lantern];
    if (*tint == NO_TINT) {
        const uint32_t rgb =
            rgb_mix(rgb_scaled(survey->scenery->floor, (float)moon / MOON_STEPS),
                    survey->scenery->light, 0.16F * (float)lantern / LANTERN_STEPS);
        *tint = TINT(rgb_as_ground(rgb), FLOOR_INDEX);
    }
    return *tint;
}

// The rules may give any text, and the floor has only ASCII.
static char mark_of(const char *texture, uint32_t roll) {
    const char mark = texture[roll % strlen(texture)];
    return (char)(mark >= ' ' && mark <= '~' ? mark : '.');
}

static void draw_floor_cell(Survey *survey, Spot spot, float light) {
    const Scenery *scenery = survey->scenery;
    const Terrain left = terrain_near(survey, spot.column - 1, 0),
                  above = terrain_near(survey, spot.column, -1);
    const int column = spot.column + survey->first.column;
    light *= left == ON_WALL || above == ON_WALL ? 0.72F : 1;
    const Tint under =
        floor_tint(survey, int_clamp((int)(light * MOON_STEPS + 0.5F), 0, BRIGHTEST_MOON),
                   lantern_step(survey, spot));
    const uint64_t grain = noise(column, spot.row + survey->first.row);
    const bool beside_drop = left == ON_DROP || terrain_near(survey, spot.column + 1, 0) == ON_DROP;
    // A rope runs along the brink of a drop.
    if (beside_drop || above == ON_DROP || terrain_near(survey, spot.column, 1) == ON_DROP)
        put(survey, spot, beside_drop ? ':' : '-', TINT(rgb_mix(under, scenery->light, 0.25F), 239),
            under);
    else if (random_below(grain, 45) == 0 && !scenery->bare)
        put(survey, spot, mark_of(scenery->texture, (uint32_t)grain),
            TINT(rgb_scaled(under, scenery->scrolls ? 2.1F : 1.7F), 236), under);
    else
        put(survey, spot, ' ', NO_TINT, under);
}

// Planks that lie across the way, between two rails.
static void draw_bridge_cell(const Survey *survey, Spot spot) {
    const int column = spot.column + survey->first.column, row = spot.row + survey->first.row;
    const bool across = terrain_near(survey, spot.column, 0) == ON_BRIDGE_ACROSS;
    const bool is_rail = across ? terrain_near(survey, spot.column, -1) == ON_DROP ||
                                      terrain_near(survey, spot.column, 1) == ON_DROP
                                : terrain_near(survey, spot.column - 1, 0) == ON_DROP ||
                                      terrain_near(survey, spot.column + 1, 0) == ON_DROP;
    const Tint plank =
        TINT(rgb_scaled(survey->wood, (across ? column >> 2 : row) & 1 ? 1 : 0.86F), FLOOR_INDEX);
    if (is_rail)
        put(survey, spot, across ? '=' : '|', TINT(rgb_scaled(survey->scenery->light, 0.5F), 94),
            plank);
    else
        put(survey, spot, ' ', NO_TINT, plank);
}

// Dark water far below. Among 256 colours it alone is black.
static void draw_drop_cell(const Survey *survey, Spot spot) {
    const Scenery *scenery = survey->scenery;
    const int column = spot.column + survey->first.column, row = spot.row + survey->first.row;
    const uint32_t swell = random_below(noise(floor_divide(column + 3 * row, 5), row), 4);
    const uint32_t rgb = rgb_scaled(scenery->drop, 0.7F + 0.1F * (float)swell);
    const bool ripples = swell >= 1 && random_below(noise(column, row), 3) > 0;
    put(survey, spot, ripples ? '~' : ' ', TINT(rgb_mix(rgb_scaled(rgb, 2), 0x6080A0, 0.18F), 25),
        TINT(is_walked_on(terrain_near(survey, spot.column, -1)) ? rgb_scaled(rgb, 0.55F) : rgb,
             16));
}

// The moon lights the middle of the view best. Stones lie in courses, each a little lighter or
// darker than the next, but not where the view scrolls and they would all have to be sent again.
static void draw_floor_row(Survey *survey, int row) {
    const Raster *raster = survey->raster;
    const Spot slab = survey->slab;
    const int course = floor_divide(row + survey->first.row, slab.row);
    const int shift = survey->first.column + (course & 1) * slab.column / 2;
    const float down = ((float)row + 0.5F) / (float)raster->canvas->rows - 0.5F,
                step = 1 / (float)raster->canvas->columns;
    for (int column = 0; column < raster->canvas->columns;) {
        const int stone = floor_divide(column + shift, slab.column);
        const int end =
            int_clamp((stone + 1) * slab.column - shift, column + 1, raster->canvas->columns);
        const float wear =
            survey->scenery->scrolls ? 1 : 0.88F + 0.24F * random_share(noise(stone, course));
        for (; column < end; column++) {
            const float across = ((float)column + 0.5F) * step - 0.5F;
            if (terrain_near(survey, column, 0) == ON_FLOOR)
                draw_floor_cell(survey, (Spot){column, row},
                                wear * (1.08F - 1.1F * (across * across + down * down)));
            else if (terrain_near(survey, column, 0) == ON_DROP)
                draw_drop_cell(survey, (Spot){column, row});
            else if (is_walked_on(terrain_near(survey, column, 0)))
                draw_bridge_cell(survey, (Spot){column, row});
        }
    }
}

void lit_floor(const Raster *raster, const Scenery *scenery) {
    Survey survey;
    survey_init(&survey, raster, scenery);
    for (int row = raster->clip.least.row; row < raster->clip.most.row; row++) {
        survey_move_to(&survey, row);
        draw_floor_row(&survey, row);
    }
}

// A wall is seen from the south: its top catches the light, and its face is in shade.
static void draw_wall_cell(const Survey *survey, Spot spot) {
    const Scenery *scenery = survey->scenery;
    const int row = spot.row + survey->first.row,
              along = spot.column + survey->first.column + 2 * (row & 1);
    const Terrain below = terrain_near(survey, spot.column, 1);
    const bool is_face = is_walked_on(below) || below == ON_DROP;
    const float wear = 0.9F + 0.066F * (float)random_below(noise(floor_divide(along, 4), row), 4);
    const uint32_t rgb =
        rgb_mix(rgb_scaled(scenery->wall, wear * (is_face ? 0.72F : 1)), scenery->light,
                0.5F * (float)lantern_step(survey, spot) / LANTERN_STEPS);

    if (rows_outside(survey, spot.row) == 0 && spot.column >= survey->floor.least.column &&
        spot.column < survey->floor.most.column)
        raster_claim(survey->raster, spot);
    if (survey->lantern_pitch > 0 && spot.row == survey->floor.least.row - 1 &&
        columns_from_lantern(survey, spot.column) == 0)
        put(survey, spot, '#', TINT(0xFFF0B8, 229), TINT(rgb_scaled(scenery->light, 0.8F), 172));
    else
        put(survey, spot, (along & 3) == 0 ? '|' : '_',
            TINT(rgb_scaled(rgb, 0.55F), is_face ? survey->wall_index : 236),
            TINT(rgb, is_face ? 237 : survey->wall_index));
}

// Beyond the walls is the night sky. It is far away, so it does not scroll.
static char star_at(const Survey *survey, Spot spot) {
    const uint32_t roll = random_below(noise(spot.column, spot.row), 120);
    return (char)(roll < 4 && !survey->scenery->bare ? "..'+"[roll] : ' ');
}

void lit_walls(const Raster *raster, const Scenery *scenery) {
    Survey survey;
    survey_init(&survey, raster, scenery);
    for (Spot spot = raster->clip.least; spot.row < raster->clip.most.row; spot.row++) {
        survey_move_to(&survey, spot.row);
        for (spot.column = 0; spot.column < raster->canvas->columns; spot.column++) {
            if (terrain_near(&survey, spot.column, 0) == ON_WALL)
                draw_wall_cell(&survey, spot);
            else if (terrain_near(&survey, spot.column, 0) == ON_NOTHING)
                put(&survey, spot, star_at(&survey, spot), TINT(0x4A4A68, 239), TINT_BLANK);
        }
    }
}
