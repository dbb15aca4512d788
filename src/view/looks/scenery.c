// The ground of the lit look. It is dull, so that nothing on it looks like a fighter, and still, so
// that it costs no bytes.
#include <string.h>

#include "base/random.h"
#include "game/space/terrain.h"
#include "view/looks/lit.h"

typedef enum { ON_FLOOR, ON_WALL, ON_DROP, ON_NOTHING } Terrain;

// The canvas in cells of the world, which keep their numbers as the view scrolls.
typedef struct {
    const Raster *raster;
    const Scenery *scenery;
    Spot first; // the number of the canvas's top left cell
    Area floor; // the cells inside the outer walls
    Spot slab;  // the size of a paving stone
    int lantern_pitch;
    int hue; // of the marks on the floor, which alone can show its colour among 256
    uint8_t tile_columns[CANVAS_MAX_SIDE + 2],
        tile_rows[CANVAS_MAX_SIDE + 2]; // of a stage, from cell -1
} Survey;

static Survey survey_of(const Raster *raster, const Scenery *scenery) {
    enum { FAR = 1 << 28 };
    const Vec half_cell = vec(raster->unit / 2, raster->unit * CELL_ASPECT / 2);
    const Spot zero = raster_spot(raster, half_cell);
    const int rows = int_clamp(float_round(9 / raster->unit), 2, 5);
    Survey survey = {raster,
                     scenery,
                     {-zero.column, -zero.row},
                     {{-FAR, -FAR}, {FAR, FAR}},
                     {4 * rows, rows},
                     0,
                     tint_index(tint_vivid(rgb_scaled(scenery->floor, 2.2F))),
                     {0},
                     {0}};
    // A floor that is marked with lines is made of planks.
    if (strchr("=-_", scenery->texture[0]))
        survey.slab = (Spot){3 * survey.slab.column / 2, 1};
    // Red is for warnings.
    if (survey.hue == 52 || survey.hue == 88)
        survey.hue = 94;
    if (scenery->ground->walled) {
        const Box box = scenery->ground->box;
        survey.floor = (Area){raster_spot(raster, vec_add(box.least, half_cell)),
                              raster_spot(raster, vec_add(box.most, half_cell))};
        survey.lantern_pitch =
            scenery->scrolls ? 0 : (survey.floor.most.column - survey.floor.least.column) / 3;
    }
    for (int i = -1;
         scenery->ground->stage && i <= int_max(raster->canvas->columns, raster->canvas->rows);
         i++) {
        const Tile tile = terrain_tile_under(scenery->ground, raster_centre(raster, (Spot){i, i}));
        survey.tile_columns[i + 1] = (uint8_t)tile.column;
        survey.tile_rows[i + 1] = (uint8_t)tile.row;
    }
    return survey;
}

static Terrain terrain_in(const Survey *survey, int column, int row) {
    const Area floor = survey->floor;
    const int across = int_max(floor.least.column - column, column + 1 - floor.most.column),
              down = int_max(floor.least.row - row, row + 1 - floor.most.row);
    if (across > 0 || down > 0)
        return across <= 3 && down <= 2 ? ON_WALL : ON_NOTHING;
    const StageRules *stage = survey->scenery->ground->stage;
    const int tile = stage
                         ? stage->map[survey->tile_rows[row + 1]][survey->tile_columns[column + 1]]
                         : TILE_FLOOR;
    return tile == TILE_WALL ? ON_WALL : tile == TILE_DROP ? ON_DROP : ON_FLOOR;
}

static uint64_t noise(int column, int row) {
    return hash_mix((uint32_t)row, (uint32_t)column);
}

static int floor_divide(int value, int by) {
    return (value - (value < 0 ? by - 1 : 0)) / by;
}

// In steps, so that neighbours share a colour and are sent as one run.
static float stepped(float value, float steps) {
    return (float)float_round(value * steps) / steps;
}

// 1 in the middle of the view, and less towards its corners.
static float moonlight(const Survey *survey, Spot spot) {
    const Canvas *canvas = survey->raster->canvas;
    const Vec off = vec(((float)spot.column + 0.5F) / (float)canvas->columns - 0.5F,
                        ((float)spot.row + 0.5F) / (float)canvas->rows - 0.5F);
    return 1.08F - 1.1F * vec_dot(off, off);
}

// The lanterns hang on the far wall, a third of its length apart.
static int columns_from_lantern(const Survey *survey, int column) {
    const int pitch = survey->lantern_pitch, along = column - survey->floor.least.column;
    return along - int_clamp(along / pitch, 0, 2) * pitch - pitch / 2;
}

static float lantern_light(const Survey *survey, Spot spot) {
    if (survey->lantern_pitch < 1)
        return 0;
    const Vec off = vec((float)columns_from_lantern(survey, spot.column),
                        CELL_ASPECT * (float)(spot.row + 1 - survey->floor.least.row));
    const float near = float_max(1 - vec_length(off) / (0.62F * (float)survey->lantern_pitch), 0);
    return stepped(near * near, 14);
}

static uint32_t lit_by_lanterns(const Survey *survey, Spot spot, uint32_t rgb, float strength) {
    return rgb_mix(rgb, survey->scenery->light, strength * lantern_light(survey, spot));
}

static void put(const Survey *survey, Spot spot, char glyph, Tint mark, Tint under) {
    Canvas *canvas = survey->raster->canvas;
    canvas->cells[spot.row * canvas->columns + spot.column] =
        (Cell){(uint32_t)glyph,
               {.foreground = glyph == ' ' ? colour_tint(COLOUR_PLAIN) : mark, .background = under},
               0};
}

// No floor is lighter than this among 256 colours, or a warning would not stand out from it.
static Tint floor_tint(uint32_t rgb) {
    return TINT(rgb, int_min(tint_index(tint_dull(rgb_scaled(rgb, 0.85F))), 235));
}

// Paving stones in courses, each a little lighter or darker than the next.
static void draw_floor_cell(const Survey *survey, Spot spot) {
    const Scenery *scenery = survey->scenery;
    const Spot slab = survey->slab;
    const int column = spot.column + survey->first.column, row = spot.row + survey->first.row;
    const int course = floor_divide(row, slab.row), along = column + (course & 1) * slab.column / 2,
              stone = floor_divide(along, slab.column);
    const uint64_t grain = noise(column, row);
    float light = moonlight(survey, spot);
    if (!scenery->scrolls)
        light *= 0.88F + 0.24F * random_share(noise(stone, course));
    if (terrain_in(survey, spot.column, spot.row - 1) == ON_WALL ||
        terrain_in(survey, spot.column - 1, spot.row) == ON_WALL)
        light *= 0.72F;
    const uint32_t rgb =
        lit_by_lanterns(survey, spot, rgb_scaled(scenery->floor, stepped(light, 20)), 0.3F);
    const uint32_t kinds = (uint32_t)strlen(scenery->texture);
    const uint32_t rarity = scenery->scrolls                         ? 45
                            : survey->raster->glyphs == GLYPHS_ASCII ? 11
                                                                     : 30;
    char glyph = ' ';
    if (!scenery->bare && kinds > 0 && random_below(grain, rarity) == 0)
        glyph = scenery->texture[(uint32_t)grain % kinds];
    const Tint under = floor_tint(rgb);
    const int index = (grain >> 8) % 3 == 0 ? survey->hue : tint_index(under) + 4;
    // The brink of a drop has a rope along it.
    const bool beside = terrain_in(survey, spot.column - 1, spot.row) == ON_DROP ||
                        terrain_in(survey, spot.column + 1, spot.row) == ON_DROP;
    if (beside || terrain_in(survey, spot.column, spot.row + 1) == ON_DROP ||
        terrain_in(survey, spot.column, spot.row - 1) == ON_DROP)
        put(survey, spot,
            (char)(beside       ? ':'
                   : column % 4 ? '-'
                                : '+'),
            TINT(rgb_mix(rgb, scenery->light, 0.4F), 94), TINT(rgb_scaled(rgb, 1.2F), 235));
    else
        put(survey, spot, glyph, TINT(rgb_scaled(rgb, 2.1F), index), under);
}

// Dark water far below, with the cliff's face under each edge.
static void draw_drop_cell(const Survey *survey, Spot spot) {
    const Scenery *scenery = survey->scenery;
    const int column = spot.column + survey->first.column, row = spot.row + survey->first.row;
    const Terrain above = terrain_in(survey, spot.column, spot.row - 1);
    const float swell = random_share(noise(floor_divide(column + 3 * row, 5), row));
    const uint32_t rgb = rgb_scaled(scenery->drop, stepped(0.75F + 0.45F * swell, 8));
    const bool ripples = swell > 0.5F && random_below(noise(column, row), 3) > 0;
    if (above == ON_FLOOR)
        put(survey, spot, column % 3 ? '"' : '|', tint_dull(rgb_scaled(scenery->wall, 0.9F)),
            TINT(rgb_scaled(scenery->drop, 0.5F), 16));
    else
        put(survey, spot, ripples ? '~' : ' ',
            TINT(rgb_mix(rgb_scaled(rgb, 2.2F), 0x6080A0, 0.15F), 24), TINT(rgb, 16));
}

void lit_floor(const Raster *raster, const Scenery *scenery) {
    const Survey survey = survey_of(raster, scenery);
    for (Spot spot = raster->clip.least; spot.row < raster->clip.most.row; spot.row++)
        for (spot.column = raster->clip.least.column; spot.column < raster->clip.most.column;
             spot.column++)
            if (terrain_in(&survey, spot.column, spot.row) == ON_FLOOR)
                draw_floor_cell(&survey, spot);
            else if (terrain_in(&survey, spot.column, spot.row) == ON_DROP)
                draw_drop_cell(&survey, spot);
}

// A wall is seen from the south: its top catches the light, and its face is brick.
static void draw_wall_cell(const Survey *survey, Spot spot) {
    const int column = spot.column + survey->first.column, row = spot.row + survey->first.row;
    const Terrain below = terrain_in(survey, spot.column, spot.row + 1);
    const bool is_face = below == ON_FLOOR || below == ON_DROP;
    const int along = column + 2 * (row & 1);
    const float worn = 0.9F + stepped(0.2F * random_share(noise(floor_divide(along, 4), row)), 15);
    const uint32_t rgb = lit_by_lanterns(
        survey, spot, rgb_scaled(survey->scenery->wall, worn * (is_face ? 0.72F : 1)), 0.5F);
    const Tint under = TINT(rgb, tint_index(tint_dull(rgb_scaled(rgb, 0.85F))));
    if (survey->lantern_pitch > 0 && spot.row == survey->floor.least.row - 1 &&
        columns_from_lantern(survey, spot.column) == 0)
        put(survey, spot, '#', TINT(0xFFF0B8, 229),
            tint_vivid(rgb_scaled(survey->scenery->light, 0.8F)));
    else
        put(survey, spot, (char)((along & 3) == 0 ? '|' : '_'),
            TINT(rgb_scaled(rgb, 0.55F),
                 tint_index(tint_vivid(rgb_scaled(survey->scenery->wall, 1.1F)))),
            under);
}

void lit_walls(const Raster *raster, const Scenery *scenery) {
    const Survey survey = survey_of(raster, scenery);
    for (Spot spot = raster->clip.least; spot.row < raster->clip.most.row; spot.row++) {
        for (spot.column = raster->clip.least.column; spot.column < raster->clip.most.column;
             spot.column++) {
            const Terrain terrain = terrain_in(&survey, spot.column, spot.row);
            if (terrain == ON_WALL)
                draw_wall_cell(&survey, spot);
            else if (terrain == ON_NOTHING)
                put(&survey, spot, ' ', NO_TINT, TINT_BLANK);
        }
    }
}
