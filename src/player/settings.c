#include "player/settings.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define FIELD(name) offsetof(Settings, name)

const Setting all_settings[SETTING_COUNT] = {
    {"controls", "Controls", "hold needs a terminal that reports key releases", FIELD(controls),
     .words = {"auto", "hold", "steer"}},
    {"glyphs", "Glyphs", "blocks need a UTF-8 locale", FIELD(glyphs), .words = {"ascii", "blocks"}},
    {"color", "Colours", "auto honours NO_COLOR", FIELD(colours),
     .words = {"auto", "always", "never"}},
    {"effects", "Effects", "sparks, flashes and the pause on a hit", FIELD(effects),
     .words = {"full", "low", "off"}},
    {"speed", "Speed %", "slower games are marked in the scores", FIELD(speed),
     .least = SLOWEST_SPEED, .most = FULL_SPEED, .offers = {50, 60, 70, 80, 90, 100},
     .offer_count = 6},
    {"auto_pause", "Auto-pause", "pause when hurt after three seconds with no key",
     FIELD(auto_pause), .words = {"off", "on"}},
    {"max_rate", "Bytes a second", "0 is no limit; auto sets one in tmux and screen",
     FIELD(max_rate), .least = RATE_AUTO, .most = INT32_MAX,
     .offers = {RATE_AUTO, RATE_UNLIMITED, 3000, 6000, 12000, 32000, 64000}, .offer_count = 7},
};

int setting_get(const Setting *setting, const Settings *settings) {
    int value;
    memcpy(&value, (const char *)settings + setting->field, sizeof value);
    return value;
}

void setting_set(const Setting *setting, Settings *settings, int value) {
    memcpy((char *)settings + setting->field, &value, sizeof value);
}

static int offer(const Setting *setting, int place) {
    return setting->words[0] ? place : setting->offers[place];
}

void setting_turn(const Setting *setting, Settings *settings, bool forwards) {
    const int value = setting_get(setting, settings);
    int count = setting->offer_count;
    while (setting->offer_count == 0 && setting->words[count])
        count++;
    // A number from the file may lie between two offers.
    int below = count - 1, above = 0;
    for (int i = 0; i < count; i++) {
        if (offer(setting, i) < value)
            below = i;
        if (offer(setting, count - 1 - i) > value)
            above = count - 1 - i;
    }
    setting_set(setting, settings, offer(setting, forwards ? above : below));
}

SettingText setting_text(const Setting *setting, const Settings *settings) {
    const int value = setting_get(setting, settings);
    SettingText written = {"auto"};
    if (setting->words[0])
        snprintf(written.text, sizeof written.text, "%s", setting->words[value]);
    else if (value != RATE_AUTO)
        snprintf(written.text, sizeof written.text, "%d", value);
    return written;
}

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
