#include "view/viewer.h"

#include <math.h>

#include "game/space/terrain.h"
#include "settings/settings.h"

Scene scene;
Canvas canvas;
Look look;
char screen[SCREEN_SIZE];

void begin(void) {
    const Settings settings = settings_default();
    look = settings_look(&settings, true);
    scene = scene_of(world, 0);
}

void watch(int ticks, Buttons buttons) {
    for (; ticks > 0; ticks--) {
        run(1, buttons);
        scene_advance(&scene, world);
        cue_advance(&scene.cue, world, scene.viewer, look.reaction, look.round_trip);
    }
}

const char *draw(int columns, int rows) {
    REQUIRE(canvas_resize(&canvas, columns, rows));
    scene_draw(&scene, world, game.ticks, &look, &canvas);
    char *next = screen;
    for (int i = 0; i < columns * rows; i++) {
        *next++ = (char)(canvas.cells[i].glyph < 128 ? canvas.cells[i].glyph : '~');
        if (i % columns == columns - 1)
            *next++ = '\n';
    }
    *next = '\0';
    return screen;
}

int count_glyph(char glyph) {
    int count = 0;
    for (const char *at = strchr(screen, '\n'); at < screen + strlen(screen) - canvas.columns; at++)
        count += *at == glyph;
    return count;
}

int count_on_screen(const char *words) {
    int count = 0;
    for (const char *at = screen; (at = strstr(at, words)); at++)
        count++;
    return count;
}

int count_background(Tint tint) {
    int count = 0;
    for (int i = 0; i < canvas.columns * canvas.rows; i++)
        count += tint_index(canvas.cells[i].ink.background) == tint_index(tint);
    return count;
}

Raster raster_drawn(void) {
    Raster raster = camera_raster(&scene.camera, world, &look, (Spot){canvas.columns, canvas.rows});
    raster.canvas = &canvas;
    return raster;
}

Cell cell_under(Vec point) {
    const Raster raster = raster_drawn();
    const Spot spot = raster_spot(&raster, point);
    return canvas_at(&canvas, spot.column, spot.row);
}

bool is_warning(Cell cell) {
    if (look.lit)
        return tint_is_red(cell.ink.background) ||
               (cell.glyph > '~' && tint_is_red(cell.ink.foreground));
    return cell.ink.colour == COLOUR_RED && cell.glyph < 128 &&
           strchr(".:!xX<>^v*", (int)cell.glyph);
}

bool is_near_a_body(Vec point) {
    JOIN (entity, &world->views) {
        const CharacterView *view = views_at(&world->views, entity);
        const ActorRules *actor = actor_of(&world->kinds, entity);
        const bool is_ours = *teams_at(&world->teams, entity) == world->seats.team;
        if (actor->type == TYPE_SHOT && (is_ours || !actor_is_flying_shot(actor)))
            continue;
        if (vec_distance(view->position, point) <
            (is_ours || actor->type != TYPE_FIGHTER ? 2.0F : 3.0F) * view->radius + 14)
            return true;
    }
    JOIN (entity, &world->pending_spawns)
        if (pending_spawns_at(&world->pending_spawns, entity)->actor->type == TYPE_FIGHTER &&
            vec_distance(position_of(entity), point) < 14)
            return true;
    return false;
}

bool is_open_ground(Vec point) {
    return box_overlaps(box_shrunk(world->ground.box, 5), (Circle){point, 0.01F}) &&
           terrain_at(&world->ground, point) != TILE_WALL && !is_near_a_body(point);
}

// The matrices are those for full severity in Machado, Oliveira and Fernandes (2009), "A
// Physiologically-based Model for Simulation of Color Vision Deficiency". They act on linear RGB.
double luminance_to(Vision vision, Tint tint, int palette) {
    static const double matrices[VISION_COUNT][3][3] = {
        [VISION_NORMAL] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
        [PROTANOPIA] = {{0.152286, 1.052583, -0.204868},
                        {0.114503, 0.786281, 0.099216},
                        {-0.003882, -0.048116, 1.051998}},
        [DEUTERANOPIA] = {{0.367322, 0.860646, -0.227968},
                          {0.280085, 0.672501, 0.047413},
                          {-0.011820, 0.042940, 0.968881}},
        [TRITANOPIA] = {{1.255528, -0.076749, -0.178779},
                        {-0.078411, 0.930809, 0.147602},
                        {0.004733, 0.691367, 0.303900}}};
    static const double weights[] = {0.2126, 0.7152, 0.0722};
    const uint32_t rgb = palette == 0 ? tint_rgb(tint) : rgb_of_index(tint_index(tint));
    double linear[3], sum = 0;
    for (int i = 0; i < 3; i++) {
        const double value = (rgb >> 8 * (2 - i) & 255) / 255.0;
        linear[i] = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
    }
    for (int i = 0; i < 3; i++) {
        const double *row = matrices[vision][i];
        sum += weights[i] *
               fmin(fmax(row[0] * linear[0] + row[1] * linear[1] + row[2] * linear[2], 0), 1);
    }
    return sum;
}
