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

void quote_speech(char quote[QUOTE_SIZE], const Frame *frame, int width) {
    const Rules *rules = frame->world->rules;
    const LineRules *line = &rules->lines[frame->speech->line];
    snprintf(quote, QUOTE_SIZE, "%s: \"%s\"", actor_title(&rules->actors[line->speaker]),
             line->text);
    if (canvas_text_width(frame->raster.canvas, quote) > width)
        snprintf(quote, QUOTE_SIZE, "\"%s\"", line->text);
}

// In shorter rows, if that is what it takes to find room among the fighters. It may end up beside
// the hero, so the speaker, unless NULL, is named in the row above it or else below.
static void draw_speech(const Frame *frame, int row, const char *speaker) {
    const int columns = frame->raster.canvas->columns;
    char quote[QUOTE_SIZE];
    quote_speech(quote, frame, 0);
    for (int parts = 1; parts <= 4; parts++) {
        const int width = (columns - 4) / parts;
        const Spot size = caption_size(frame, width, quote);
        Area box = area_under((Spot){columns / 2, row}, size);
        if (!label_place(frame, &box, REACH_ANYWHERE))
            continue;
        caption_write(frame, box, width, quote, on_panel(COLOUR_YELLOW, STYLE_BOLD));
        const Spot reach = {size.column / 2, 0};
        const int middle = box.least.column + reach.column;
        const Ink pen = on_panel(COLOUR_PLAIN, STYLE_BOLD);
        if (speaker && !draw_label(frame, (Spot){middle, box.least.row - 1}, reach, speaker, pen))
            draw_label(frame, (Spot){middle, box.most.row}, reach, speaker, pen);
        return;
    }
}

// A boss's name card: large letters, and under them its whole title and what it says.
typedef struct {
    Lettering name;
    const char *title;
    int top, height;
} Card;

// It is in the half of the screen that the boss is not in.
static Card card_of(const Frame *frame) {
    const Canvas *canvas = frame->raster.canvas;
    const BossIntro *intro = &frame->effects->boss_intro;
    const Rules *rules = frame->world->rules;
    const ActorRules *boss = &rules->actors[intro->actor];
    const Tint tint = actor_ink(boss).foreground;
    // A stand-in's own name ends in a weapon's.
    const char *own = rules->actors[actor_original(intro->actor, rules)].name;
    const char *title = actor_title(boss), *last_space = strrchr(own, ' ');
    // The large letters have the longest that fits.
    const char *const words[] = {title, own, last_space ? last_space + 1 : own};
    Lettering name = {NULL, (Colour)boss->look.colour, tint_lighter(tint, 0.6F),
                      tint_darker(tint, 0.8F), .rows_under = 2};
    int height = 0;
    for (size_t i = 0; i < COUNT_OF(words) && height == 0; i++) {
        name.word = words[i];
        height = banner_height(&name, canvas, canvas->rows / 4);
    }
    const bool is_above = raster_spot(&frame->raster, intro->body.centre).row < canvas->rows / 2;
    return (Card){name, title, is_above ? canvas->rows - 4 - height : 3, height};
}

Rows draw_card(const Frame *frame) {
    const Card card = card_of(frame);
    banner_draw(&card.name, frame->raster.canvas, card.top, card.height);
    return card.height == 0 ? (Rows){0}
                            : (Rows){.first = card.top - frame->theme->inset,
                                     .end = card.top + card.height + card.name.rows_under};
}

void draw_card_title(const Frame *frame) {
    const Card card = card_of(frame);
    const Spot spot = {frame->raster.canvas->columns / 2,
                       card.top + card.height + !frame->speech->is_on_card};
    draw_label(frame, spot, REACH_ANYWHERE, card.title,
               (Ink){COLOUR_PLAIN, STYLE_BOLD, NO_TINT, TINT_BLACK});
    if (frame->speech->is_on_card)
        draw_speech(frame, spot.row + 1, NULL);
}

void draw_bare_card(const Frame *frame) {
    const Rules *rules = frame->world->rules;
    draw_speech(frame, raster_spot(&frame->raster, vec(0, 0)).row,
                actor_title(&rules->actors[rules->lines[frame->speech->line].speaker]));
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
