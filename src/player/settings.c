#include "player/settings.h"

Settings settings_default(void) {
    return (Settings){.controls = CONTROLS_AUTO,
                      .glyphs = GLYPHS_ASCII,
                      .colours = COLOURS_AUTO,
                      .effects = DETAIL_FULL,
                      .speed = FULL_SPEED,
                      .auto_pause = true,
                      .max_rate = RATE_AUTO,
                      .bindings = bindings_default()};
}

Look settings_look(const Settings *settings, bool steering) {
    return (Look){.glyphs = (Glyphs)settings->glyphs,
                  .detail = (Detail)settings->effects,
                  .steering = steering,
                  .keys = bindings_names(&settings->bindings)};
}
