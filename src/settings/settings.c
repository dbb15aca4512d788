#include "settings/settings.h"

#include <stdlib.h>
#include <string.h>

bool colour_is_wanted(int choice) {
    const char *refusal = getenv("NO_COLOR");
    return choice == COLOURS_ALWAYS || (choice != COLOURS_NEVER && !(refusal && *refusal));
}

bool colorterm_offers_truecolor(void) {
    const char *offer = getenv("COLORTERM");
    return offer && (strcmp(offer, "truecolor") == 0 || strcmp(offer, "24bit") == 0);
}

Settings settings_default(void) {
    return (Settings){.controls = CONTROLS_AUTO,
                      .glyphs = GLYPHS_ASCII,
                      .colours = COLOURS_AUTO,
                      .effects = DETAIL_FULL,
                      .speed = FULL_SPEED,
                      .auto_pause = true,
                      .max_rate = RATE_AUTO,
                      .look = LOOK_CHOICE_AUTO,
                      .truecolor = COLOURS_AUTO,
                      .latency = LATENCY_AUTO,
                      .reaction = USUAL_REACTION_MS,
                      .watchable = true,
                      .challenges = true,
                      .bindings = bindings_default()};
}

Look settings_look_without_keys(const Settings *settings, bool steering) {
    return (Look){.lit = settings->look == LOOK_CHOICE_LIT,
                  .truecolor = settings->truecolor == COLOURS_ALWAYS,
                  .mouse = settings->controls == CONTROLS_MOUSE,
                  .round_trip = settings->latency == LATENCY_AUTO
                                    ? 0
                                    : settings->latency * TICKS_PER_SECOND / 1000,
                  .reaction = (settings->reaction * TICKS_PER_SECOND + 500) / 1000,
                  .glyphs = (Glyphs)settings->glyphs,
                  .detail = (Detail)settings->effects,
                  .steering = steering};
}

Look settings_look(const Settings *settings, bool steering) {
    Look look = settings_look_without_keys(settings, steering);
    look.keys = bindings_names(&settings->bindings);
    return look;
}
