// Words on the floor: how the wave stands, the count that resumes a game, and what a blow came to.
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "view/hud/banner.h"
#include "view/layers.h"

enum { TITLE_TICKS = 150 };

// On the top wall, where it hides nothing and need not dodge the fight, or else as near as can be.
static void draw_notice(const Frame *frame, const char *text, Colour colour) {
    const Canvas *canvas = frame->raster.canvas;
    const int width = canvas->columns - 4;
    const Spot top = {canvas->columns / 2, raster_spot(&frame->raster, vec(0, 0)).row - 1};
    const Ink pen = on_panel(colour, STYLE_BOLD);
    if (!draw_caption(frame, top, REACH_ANYWHERE, width, text, pen))
        draw_caption(frame, top, REACH_ANYWHERE, width / 3, text, pen);
}

static bool draw_new_phase(const Frame *frame) {
    const BossIntro *intro = &frame->effects->boss_intro;
    if (!frame->theme->boss_intro || frame->look->detail > DETAIL_LOW || intro->act != ACT_PHASE)
        return false;
    const bool is_last =
        intro->phase + 1 == actor_phase_count(&frame->world->rules->actors[intro->actor]);
    draw_notice(frame, is_last ? "Last stand" : "Second wind", COLOUR_ORANGE);
    return true;
}

static void draw_choice(const Frame *frame) {
    enum { HURRY = 5 };
    const World *world = frame->world;
    const Wave *wave = &world->wave;
    const bool is_last = wave->number == rules_last_wave(world->rules),
               doors = wave->phase == PHASE_DOORS;
    const int ticks = wave_choice_ticks_left(wave, &world->seats, world->rules),
              left = (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    const bool is_timed = ticks != UNTIMED, has_chosen = wave_has_chosen(wave, frame->viewer);
    // Nothing else tells one who still holds a key from before why nothing can be taken.
    const bool holds_on = wave_awaits_direction(wave, frame->viewer, &world->rules->flow) &&
                          wave->walks[frame->viewer] && wave->phase_ticks > TICKS_PER_SECOND;
    char text[2 * TEXT_SIZE], timer[48] = "", cleared[48];
    snprintf(cleared, sizeof cleared, "%s cleared. Walk onto a prize",
             rules_wave_noun(world->rules));
    cleared[0] = (char)toupper(cleared[0]);
    if (is_timed)
        snprintf(timer, sizeof timer, ": %s in %d s",
                 is_last               ? "the game ends"
                 : doors || has_chosen ? "going on"
                                       : "they vanish",
                 left);
    // A quiet room was never fought for, so it is named and not cleared.
    const bool is_named = wave_is_quiet(wave->rules) && *place_title(world) && !has_chosen;
    snprintf(text, sizeof text, "%s%s%s%s", is_named ? place_title(world) : "",
             is_named ? ". " : "",
             has_chosen                   ? "Waiting for the others"
             : holds_on                   ? "Let go, then walk onto your choice"
             : doors                      ? "Walk through a door"
             : is_last                    ? "You have won! Walk onto a choice"
             : wave_is_quiet(wave->rules) ? "Walk onto a prize"
                                          : cleared,
             timer);
    draw_notice(frame, text, is_timed && left <= HURRY ? COLOUR_RED : frame->theme->notice);
}

static void draw_round_end(const Frame *frame) {
    const int seat = frame->world->wave.winner - 1;
    char name[SEAT_NAME_SIZE], text[2 * SEAT_NAME_SIZE] = "The round is a draw";
    if (is_own_seat(frame, seat)) {
        strcpy(text, "You win the round");
    } else if (seat >= 0) {
        seat_name(frame, seat, name);
        snprintf(text, sizeof text, "%s wins the round", name);
    }
    draw_notice(frame, text, frame->theme->notice);
}

const char *place_title(const World *world) {
    const StageRules *stage = world->ground.stage;
    const WaveRules *room = world->wave.rules;
    const char *title =
        *room->title ? room->title : rules_wave(world->rules, world->wave.number)->title;
    return *title || !stage ? title : stage->title;
}

static void draw_step(const Frame *frame) {
    const Wave *wave = &frame->world->wave;
    char text[2 * TEXT_SIZE];
    if (wave->phase == PHASE_FIGHT)
        snprintf(text, sizeof text, "Step %d%s%s", wave->number, *wave->rules->title ? ": " : "",
                 wave->rules->title);
    else
        snprintf(text, sizeof text, "Step %d is done!%s", wave->number,
                 frame->world->verdict.outcome == OUTCOME_RUNNING ? " The next begins in a moment"
                                                                  : "");
    draw_notice(frame, text, wave->phase == PHASE_FIGHT ? frame->theme->notice : COLOUR_GREEN);
}

// The status line has it too, but the eye is on the ground.
static void draw_countdown(const Frame *frame) {
    char text[32];
    const int seconds = wave_fight_ticks_left(&frame->world->wave) / TICKS_PER_SECOND;
    snprintf(text, sizeof text, "Stay alive: %2d", seconds);
    draw_notice(frame, text, seconds < 5 ? COLOUR_GREEN : COLOUR_ORANGE);
}

static void draw_taken(const Frame *frame) {
    char text[3 * TEXT_SIZE];
    snprintf(text, sizeof text, "Took %s%s%s", upgrade_label(frame->taken),
             frame->taken->text[0] ? ": " : "", frame->taken->text);
    draw_notice(frame, text, COLOUR_GREEN);
}

void draw_notices(const Frame *frame) {
    const World *world = frame->world;
    const Wave *wave = &world->wave;
    if (draw_new_phase(frame))
        return;
    if ((wave->phase == PHASE_FIGHT || wave->phase == PHASE_CHOICE) && wave_is_step(wave->rules) &&
        pickups_count(&world->pickups) == 0) {
        draw_step(frame);
    } else if (wave->phase == PHASE_FIGHT && wave->phase_ticks < TITLE_TICKS) {
        char text[4 * TEXT_SIZE];
        snprintf(text, sizeof text, "%s %d%s%s", rules_wave_noun(world->rules), wave->number,
                 *place_title(world) ? ": " : "", place_title(world));
        text[0] = (char)toupper(text[0]);
        draw_notice(frame, text, frame->theme->notice);
    } else if (wave->phase == PHASE_FIGHT && wave->rules->is_room && wave->rules->time > 0) {
        draw_countdown(frame);
    } else if (wave->phase == PHASE_CHOICE && world->rules->flow.last_hero_wins_wave) {
        draw_round_end(frame);
    } else if (wave->phase != PHASE_FIGHT && pickups_count(&world->pickups) > 0) {
        draw_choice(frame);
    }
    if (frame->taken)
        draw_taken(frame);
}

// The game waits for it, so where there is no room it may cover something.
void draw_count_in(const Frame *frame) {
    enum { HEIGHT = 5, WIDTH = 10 };
    const char digit[] = {(char)('0' + frame->look->count_in), 0};
    const Tint tint = colour_tint(COLOUR_ORANGE);
    const int half = frame->raster.canvas->rows / 2;
    const bool is_hero_above = raster_spot(&frame->raster, hero_position(frame)).row < half;
    Area box = area_under((Spot){frame->raster.canvas->columns / 2, is_hero_above ? half + 3 : 2},
                          (Spot){WIDTH, HEIGHT});
    label_place(frame, &box, (Spot){0, CANVAS_MAX_SIDE});
    banner_draw(&(Lettering){digit, COLOUR_ORANGE, tint, tint, .is_tight = true},
                frame->raster.canvas, box.least.row, HEIGHT);
}

void draw_word(const Frame *frame) {
    const Word *word = &frame->effects->word;
    Spot spot = raster_spot(&frame->raster, vec_sub(word->position, vec(0, 18)));
    spot.row--;
    if (word->ticks_left > 0)
        draw_label(frame, spot, (Spot){12, 6}, word->text, ink(word->colour, STYLE_BOLD));
}
