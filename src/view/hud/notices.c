#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "view/hud/banner.h"
#include "view/layers.h"

enum { TITLE_TICKS = 150, HINT_TICKS = 600 };

enum { PHRASE_SIZE = 64 };

// What a hint may have in braces, and what that is with the controls in use.
typedef struct {
    const char *name;
    const char *hold, *steer, *mouse; // each with a * for the key
    const char *key;
} Phrase;

static char *say(char *to, const Phrase *phrase, const Look *look) {
    const char *words = look->mouse ? phrase->mouse : look->steering ? phrase->steer : phrase->hold;
    for (; *words; words++)
        if (*words == '*')
            to = stpcpy(to, phrase->key);
        else
            *to++ = *words;
    return to;
}

static void name_keys(char *to, size_t size, const char *hint, const Look *look) {
    const KeyNames *keys = &look->keys;
    const Phrase phrases[] = {
        {"{move}", "*", "*", "mouse", keys->move},
        {"{stop}", "let go", "*", "*", keys->stop},
        {"{attack}", "*", "*", "left click", keys->attack},
        {"{dash}", "*", "*", "right click", keys->dash},
        {"{guard}", "*", "*", "middle click or *", keys->guard},
        {"{how to walk}", "Hold * to walk", "Tap * to walk", "Point the mouse to walk", keys->move},
        {"{how to stop}", "Let go to stop", "You keep walking until you press *",
         "You stop when you reach the pointer", keys->stop},
    };
    const Phrase *const none = phrases + COUNT_OF(phrases);
    for (const char *const end = to + size - PHRASE_SIZE; *hint && to < end;) {
        const Phrase *phrase = *hint == '{' ? phrases : none;
        while (phrase < none && strncasecmp(hint, phrase->name, strlen(phrase->name)) != 0)
            phrase++;
        if (phrase == none) {
            *to++ = *hint++;
            continue;
        }
        to = say(to, phrase, look);
        hint += strlen(phrase->name);
    }
    *to = '\0';
}

// A wave's hints go by the enemies that have fallen, so nobody has to read against the clock.
static const char *current_hint(const World *world) {
    const Wave *wave = &world->wave;
    if (wave->phase == PHASE_NO_WAVES)
        return wave->phase_ticks < HINT_TICKS ? world->rules->game.hint : "";
    if (wave->phase == PHASE_DOORS)
        return "Each door names the reward for the room behind it";
    const Headcount enemies = census_against(&world->census, world->seats.team);
    const int fallen = wave->arrived - enemies.fighters - enemies.pending;
    if (wave->phase != PHASE_FIGHT || wave->number > rules_last_wave(world->rules) || fallen >= 6)
        return "";
    return fallen < 3 ? wave->rules->hint : wave->rules->second_hint;
}

// What must be done now comes before what the wave teaches.
static const char *urgent_hint(const Frame *frame) {
    const World *world = frame->world;
    Circle safe;
    if (can_be_revived(world) && fallen_count(&world->fallen) > 0)
        return fallen_has(&world->fallen, frame->hero) && !frame->look->watching
                   ? "You are down. A friend in your ring revives you"
                   : "Stand in a fallen friend's ring to revive them";
    return wave_is_closing(&world->wave, &world->ground, &safe)
               ? "The ring is closing. Stay inside it"
               : current_hint(world);
}

static Spot spot_on_screen(const Raster *raster, float down) {
    return (Spot){raster->canvas->columns / 2, float_floor((float)raster->canvas->rows * down)};
}

// On the bottom wall, if it fits in one line, so that it hides none of the floor.
void draw_hint(const Frame *frame) {
    const char *hint = urgent_hint(frame);
    // Where a message takes the place of the keys, as in a replay, they are not the game's keys.
    if (!*hint || frame->look->message)
        return;
    const Raster *raster = &frame->raster;
    const int width = raster->canvas->columns - 4;
    char text[4 * TEXT_SIZE];
    name_keys(text, sizeof text, hint, frame->look);
    const Spot caption = {raster->canvas->columns / 2,
                          raster->clip.most.row - count_lines(text, width)};
    raster_wrapped(raster, caption, width, text, on_panel(COLOUR_PLAIN, STYLE_BOLD));
}

static bool hero_is_within(const Frame *frame, Rows rows, int half_width) {
    const Raster *raster = &frame->raster;
    for (int seat = 0; seat < frame->world->seats.count; seat++) {
        const CharacterView *view =
            views_at(&frame->world->views, frame->world->seats.heroes[seat]);
        const Area area = raster_area(
            raster, box_around((Circle){view->position,
                                        float_max(1.5F * view->radius, view->weapon_length)}));
        const int middle = raster->canvas->columns / 2;
        if (area.least.row < rows.end && area.most.row > rows.first &&
            area.least.column <= middle + half_width && area.most.column >= middle - half_width)
            return true;
    }
    return false;
}

// The first row, so far down the screen, or else the nearest at which so many rows have no hero or
// offer in them.
static int clear_row(const Frame *frame, float down, int height, int width) {
    const int wanted = spot_on_screen(&frame->raster, down).row, rows = frame->raster.canvas->rows;
    const Rows offers = offer_rows(frame);
    const bool is_beside = offers.left > (frame->raster.canvas->columns + width) / 2 + 7;
    for (int step = 0; step < 2 * rows; step++) {
        const int row = wanted + (step % 2 ? -(step + 1) / 2 : step / 2);
        if (row >= 2 && row + height <= rows - 2 &&
            (is_beside || row >= offers.end || row + height <= offers.first) &&
            !hero_is_within(frame, (Rows){row, row + height, 0}, width / 2 + 1))
            return row;
    }
    return wanted;
}

static void draw_notice(const Frame *frame, float down, const char *text, Colour colour) {
    const Raster *raster = &frame->raster;
    const int width = raster->canvas->columns - 4, length = canvas_text_width(raster->canvas, text);
    const Spot spot = {raster->canvas->columns / 2,
                       clear_row(frame, down, count_lines(text, width), int_min(length, width))};
    if (frame->theme->ornaments && length + 16 < width) {
        const Ink rule = on_panel(COLOUR_GREY, 0);
        const bool ascii = raster->glyphs == GLYPHS_ASCII;
        const int left = spot.column - (length + 2) / 2;
        canvas_text(raster->canvas, left - 6, spot.row, ascii ? " --== " : " ──━━ ", rule);
        canvas_text(raster->canvas, left + length + 2, spot.row, ascii ? " ==-- " : " ━━── ", rule);
    }
    raster_wrapped(raster, spot, width, text, on_panel(colour, STYLE_BOLD));
}

// A boss's name card: large letters, and under them its whole title.
typedef struct {
    Lettering name;
    const char *title;
    int top, height;
} Card;

// It is in the half of the screen that the boss is not in.
static Card card_of(const Frame *frame) {
    const Canvas *canvas = frame->raster.canvas;
    const BossIntro *intro = &frame->effects->boss_intro;
    const ActorRules *boss = &frame->world->rules->actors[intro->actor];
    const Tint tint = actor_ink(boss).foreground;
    const char *title = actor_title(boss), *last_space = strrchr(boss->name, ' ');
    // The large letters have the longest that fits.
    const char *const words[] = {title, boss->name, last_space ? last_space + 1 : boss->name};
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

void draw_card_title(const Frame *frame) {
    const Card card = card_of(frame);
    canvas_text_centred(frame->raster.canvas, card.top + card.height + 1, card.title,
                        (Ink){COLOUR_PLAIN, STYLE_BOLD, NO_TINT, TINT_BLACK});
}

static bool draw_boss_intro(const Frame *frame) {
    const BossIntro *intro = &frame->effects->boss_intro;
    const ActorRules *boss = &frame->world->rules->actors[intro->actor];
    if (!frame->theme->boss_intro || frame->look->detail > DETAIL_LOW)
        return false;
    if (intro->act == ACT_CARD) {
        const Card card = card_of(frame);
        banner_draw(&card.name, frame->raster.canvas, card.top, card.height);
    } else if (intro->act == ACT_PHASE) {
        draw_notice(frame, 0.25F,
                    intro->phase + 1 == actor_phase_count(boss) ? "Last stand" : "Second wind",
                    COLOUR_ORANGE);
    }
    return intro->act == ACT_CARD || intro->act == ACT_PHASE;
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
    char text[TEXT_SIZE], timer[48] = "";
    if (is_timed)
        snprintf(timer, sizeof timer, ": %s in %d s",
                 is_last               ? "the game ends"
                 : doors || has_chosen ? "going on"
                                       : "they vanish",
                 left);
    snprintf(text, sizeof text, "%s%s",
             has_chosen ? "Waiting for the others"
             : doors    ? "Walk through a door"
             : is_last  ? "You have won! Walk onto one"
                        : "Wave cleared. Walk onto one",
             timer);
    draw_notice(frame, 0.5F, text, is_timed && left <= HURRY ? COLOUR_RED : frame->theme->notice);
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
    draw_notice(frame, 0.3F, text, frame->theme->notice);
}

const char *place_title(const World *world) {
    const StageRules *stage = world->ground.stage;
    return world->wave.rules->title[0] || !stage ? world->wave.rules->title : stage->title;
}

void draw_notices(const Frame *frame) {
    const World *world = frame->world;
    const Wave *wave = &world->wave;
    if (draw_boss_intro(frame))
        return;
    if (wave->phase == PHASE_FIGHT && wave->phase_ticks < TITLE_TICKS) {
        char text[4 * TEXT_SIZE];
        snprintf(text, sizeof text, "%s %d%s%s", rules_are_versus(world->rules) ? "Round" : "Wave",
                 wave->number, *place_title(world) ? ": " : "", place_title(world));
        draw_notice(frame, 0.25F, text, frame->theme->notice);
    } else if (wave->phase == PHASE_CHOICE && world->rules->flow.last_hero_wins_wave) {
        draw_round_end(frame);
    } else if (wave->phase != PHASE_FIGHT && pickups_count(&world->pickups) > 0) {
        draw_choice(frame);
    }
}

void draw_count_in(const Frame *frame) {
    enum { HEIGHT = 5, WIDTH = 10 };
    const char digit[] = {(char)('0' + frame->look->count_in), 0};
    const Tint tint = colour_tint(COLOUR_ORANGE);
    banner_draw(&(Lettering){digit, COLOUR_ORANGE, tint, tint, .is_tight = true},
                frame->raster.canvas, clear_row(frame, 0, HEIGHT, WIDTH), HEIGHT);
}

// It stands clear of the fighters' heads: above them, or below at the top of the screen.
void draw_word(const Frame *frame) {
    enum { TRIES = 6 };
    const Word *word = &frame->effects->word;
    if (word->ticks_left <= 0)
        return;
    Spot spot = raster_spot(&frame->raster, vec_sub(word->position, vec(0, 18)));
    const int way = spot.row > 2 ? -1 : 1;
    spot.row += way < 0 ? -1 : 2 * float_round(10 / frame->raster.unit) + 1;
    for (int i = 0; i < TRIES && spot.row > 1 && spot_is_taken(frame, spot, word->text, NO_ENTITY);
         i++)
        spot.row += way;
    raster_label(&frame->raster, spot, word->text, on_panel(word->colour, STYLE_BOLD));
}
