#include "view/viewer.h"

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
