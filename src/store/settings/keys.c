#include "store/settings/keys.h"

#include <string.h>

#include "base/text.h"
#include "store/rules/assists.h"
#include "store/text/ini.h"

const char *const controls_words[] = {"auto", "hold", "steer", "mouse", NULL};
const char *const glyphs_words[] = {"ascii", "blocks", "sextants", NULL};
const char *const look_words[] = {"auto", "lit", "plain", NULL};
const char *const colours_words[] = {"auto", "always", "never", NULL};
static const char *const effects_words[] = {"full", "low", "off", NULL};
static const char *const switch_words[] = {"off", "on", NULL};

#define CHOICE(key, member, list)                                                                  \
    .field = {key, FIELD_CHOICE, FIELD_OF(Settings, member), .words = (list)}
#define NUMBER(key, member, from, to)                                                              \
    .field = {key, FIELD_INT, FIELD_OF(Settings, member), .least = (from), .most = (to)}

const Setting all_settings[SETTING_COUNT] = {
    {CHOICE("controls", controls, controls_words), "Controls",
     "hold needs a terminal that reports key releases"},
    {CHOICE("look", look, look_words), "Look", "lit needs 256 colours; auto suits the link"},
    {CHOICE("glyphs", glyphs, glyphs_words), "Glyphs",
     "blocks need UTF-8; sextants also need a font"},
    {CHOICE("color", colours, colours_words), "Colours", "auto honours NO_COLOR"},
    {CHOICE("truecolor", truecolor, colours_words), "24-bit colour", "auto asks the terminal"},
    {CHOICE("effects", effects, effects_words), "Effects",
     "sparks, flashes and the pause on a hit"},
    {NUMBER("speed", speed, SLOWEST_SPEED, FULL_SPEED), "Speed %",
     "slower games are marked in the scores", .offers = {50, 60, 70, 80, 90, 100},
     .offer_count = 6},
    {.field = {"assist", FIELD_CHOICES, FIELD_OF(Settings, assists), .words = assist_names},
     "Assists",
     "next game: parry twice as long, take half the harm",
     .offers = {0, ASSIST_PARRY, ASSIST_HARM, ASSIST_PARRY | ASSIST_HARM},
     .offer_count = 4},
    {CHOICE("auto_pause", auto_pause, switch_words), "Auto-pause",
     "pause when hurt after three seconds with no key"},
    {NUMBER("reaction", reaction, SHORTEST_REACTION_MS, LONGEST_REACTION_MS), "Reaction ms",
     "raise it if you parry late, lower it if early",
     .offers = {150, 200, 235, USUAL_REACTION_MS, 300, 350, 400, 450}, .offer_count = 8},
    {CHOICE("bell", bell, switch_words), "Bell", "ring the terminal's bell with the cue"},
    {NUMBER("latency", latency, 0, LONGEST_LATENCY), "Latency ms",
     "the cue comes so much earlier; auto measures it", .may_be_auto = true,
     .offers = {LATENCY_AUTO, 0, 50, 100, 150, 200, 300}, .offer_count = 7},
    {NUMBER("max_rate", max_rate, RATE_UNLIMITED, INT32_MAX), "Bytes a second",
     "0 is no limit; auto sets one in tmux and screen", .may_be_auto = true,
     .offers = {RATE_AUTO, RATE_UNLIMITED, 3000, 6000, 12000, 32000, 64000}, .offer_count = 7},
    {CHOICE("watchable", watchable, switch_words), "Watchable",
     "whether others here may watch your games"},
    {CHOICE("challenges", challenges, switch_words), "Challenges",
     "whether others here may ask you to a duel"},
};

static int setting_get(const Setting *setting, const Settings *settings) {
    int value;
    memcpy(&value, (const char *)settings + setting->field.offset, sizeof value);
    return value;
}

static void setting_set(const Setting *setting, Settings *settings, int value) {
    memcpy((char *)settings + setting->field.offset, &value, sizeof value);
}

static int offer(const Setting *setting, int place) {
    return setting->offer_count > 0 ? setting->offers[place] : place;
}

void setting_turn(const Setting *setting, Settings *settings, bool forwards) {
    const int value = setting_get(setting, settings);
    int count = setting->offer_count;
    while (setting->offer_count == 0 && setting->field.words[count])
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

bool setting_read(const Setting *setting, Settings *settings, const char *text, Error *error) {
    int value = RATE_AUTO;
    bool valid = true, yes = false;
    if (setting->field.words == switch_words) { // It takes every spelling of yes and no.
        valid = ini_to_bool(text, &yes, error);
        value = yes;
    } else if (!setting->may_be_auto || !text_equal_any_case(text, "auto")) {
        valid = field_parse(&setting->field, NOTATION_INI, &value, text, error);
    }
    if (valid)
        setting_set(setting, settings, value);
    return valid;
}

SettingText setting_text(const Setting *setting, const Settings *settings) {
    const int value = setting_get(setting, settings);
    SettingText written = {"auto"};
    NumberText room;
    if (!setting->may_be_auto || value != RATE_AUTO)
        snprintf(written.text, sizeof written.text, "%s",
                 field_format(&setting->field, NOTATION_INI, &value, &room));
    return written;
}
