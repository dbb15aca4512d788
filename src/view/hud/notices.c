#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "view/layers.h"

enum { TITLE_TICKS = 150, HINT_TICKS = 600 };

// Each line is centred on the spot's column, with a space at each end to clear what is under it.
static void draw_wrapped(const Raster *raster, Spot spot, int width, const char *text, Ink pen) {
    for (; *text; spot.row++) {
        char line[4 * TEXT_SIZE], padded[sizeof line + 2];
        text_take_line(&text, width, line, sizeof line);
        snprintf(padded, sizeof padded, " %s ", line);
        raster_label(raster, spot, padded, pen);
    }
}

static void name_keys(char *to, size_t size, const char *hint, const Look *look) {
    const char *const names[][2] = {{"{move}", look->keys.move},
                                    {"{stop}", look->steering ? look->keys.stop : "let go"},
                                    {"{attack}", look->keys.attack},
                                    {"{dash}", look->keys.dash}};
    size_t used = 0;
    while (*hint && used + sizeof look->keys.move < size) {
        size_t i = 0;
        while (i < COUNT_OF(names) && strncasecmp(hint, names[i][0], strlen(names[i][0])) != 0)
            i++;
        if (i == COUNT_OF(names)) {
            to[used++] = *hint++;
            continue;
        }
        used += (size_t)snprintf(to + used, size - used, "%s", names[i][1]);
        hint += strlen(names[i][0]);
    }
    to[used] = '\0';
}

// A wave's hints go by the enemies that have fallen, so nobody has to read against the clock.
static const char *current_hint(const World *world) {
    const Wave *wave = &world->wave;
    if (wave->phase == PHASE_NO_WAVES)
        return wave->phase_ticks < HINT_TICKS ? world->rules->game.hint : "";
    const Headcount enemies = census_against(&world->census, world->seats.team);
    const int fallen = wave->arrived - enemies.fighters - enemies.pending;
    if (wave->phase != PHASE_FIGHT || wave->number > rules_last_wave(world->rules) || fallen >= 6)
        return "";
    return fallen < 3 ? wave->rules->hint : wave->rules->second_hint;
}

static Spot spot_on_screen(const Raster *raster, float down) {
    return (Spot){raster->canvas->columns / 2, float_floor((float)raster->canvas->rows * down)};
}

// On the bottom wall, if it fits in one line, so that it hides none of the floor.
void draw_hint(const Frame *frame) {
    // Where a message takes the place of the keys, as in a replay, they are not the game's keys.
    if (frame->look->message)
        return;
    const Raster *raster = &frame->raster;
    const int width = raster->canvas->columns - 4;
    char text[4 * TEXT_SIZE];
    name_keys(text, sizeof text, current_hint(frame->world), frame->look);
    const int length = (int)utf8_length(text),
              lines = length <= width ? 1 : 1 + length / (width - 8);
    const Spot caption = {raster->canvas->columns / 2, raster->clip.most.row - lines};
    draw_wrapped(raster, caption, width, text, ink(COLOUR_PLAIN, STYLE_BOLD));
}

void draw_notices(const Frame *frame) {
    const World *world = frame->world;
    const Wave *wave = &world->wave;
    const Raster *raster = &frame->raster;
    const int width = raster->canvas->columns - 4;
    char text[4 * TEXT_SIZE];
    if (wave->phase == PHASE_FIGHT && wave->phase_ticks < TITLE_TICKS) {
        snprintf(text, sizeof text, "Wave %d%s%s", wave->number, *wave->rules->title ? ": " : "",
                 wave->rules->title);
        draw_wrapped(raster, spot_on_screen(raster, 0.25F), width, text,
                     ink(COLOUR_PLAIN, STYLE_BOLD));
    } else if (wave->phase == PHASE_CHOICE && pickups_count(&world->pickups) > 0) {
        const int left = world->rules->game.choice_time - wave->phase_ticks;
        snprintf(text, sizeof text, "%s Walk onto one (%d)",
                 wave->number == rules_last_wave(world->rules) ? "You have won!" : "Wave cleared.",
                 (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
        raster_label(raster, spot_on_screen(raster, 0.5F), text, ink(COLOUR_PLAIN, STYLE_BOLD));
    }
}

static void draw_pickup(const Frame *frame, Circle circle, const char *label, const char *text) {
    const Raster *raster = &frame->raster;
    const int width = int_min(raster->canvas->columns / 3 - 2, 26);
    raster_circle(raster, circle, FILL_SOLID, ink(COLOUR_GREEN, 0));
    raster_point(raster, circle.centre, '$', ink(COLOUR_PLAIN, STYLE_BOLD));
    Spot spot = raster_spot(raster, vec_sub(circle.centre, vec(0, circle.radius)));
    spot.row--;
    draw_wrapped(raster, spot, width, label, ink(COLOUR_GREEN, STYLE_BOLD));
    spot.row = raster_spot(raster, vec_add(circle.centre, vec(0, circle.radius * 0.8F))).row + 1;
    draw_wrapped(raster, spot, width, text, ink(COLOUR_PLAIN, 0));
}

void draw_pickups(const Frame *frame) {
    const World *world = frame->world;
    JOIN (entity, &world->pickups, &world->positions) {
        const Pickup *pickup = pickups_at(&world->pickups, entity);
        const Circle circle = {*positions_at(&world->positions, entity), pickup->radius};
        const UpgradeRules *upgrade =
            pickup->prize < 0 ? NULL : &world->rules->upgrades[pickup->prize];
        if (pickup->prize == PICKUP_FINISH)
            draw_pickup(frame, circle, "Finish", "End the game here");
        else if (pickup->prize == PICKUP_ONWARD)
            draw_pickup(frame, circle, "Onward", "Endless waves, and the win is kept");
        else if (upgrade)
            draw_pickup(frame, circle, *upgrade->label ? upgrade->label : upgrade->name,
                        upgrade->text);
    }
}
