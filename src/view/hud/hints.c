// The hint at the bottom of a fight: what to do now, in the words of the controls in use.
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "view/layers.h"

enum { HINT_TICKS = 600, PHRASE_SIZE = 64 };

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
         "You stop at the pointer", keys->stop},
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
        return world->rules->flow.doors_choose_rooms
                   ? "Walk into a door. Each names the next room and its prize"
                   : "Walk into a door. Each names the next room's reward";
    if (wave->number > rules_last_wave(world->rules))
        return "";
    if (wave->phase != PHASE_FIGHT)
        return wave->rules->last_hint;
    if (wave_is_step(wave->rules))
        return wave->fired > 0 && *wave->rules->second_hint ? wave->rules->second_hint
                                                            : wave->rules->hint;
    const Headcount enemies = census_against(&world->census, world->seats.team);
    const int fallen = wave->arrived - enemies.fighters - enemies.pending;
    return fallen < 3 ? wave->rules->hint : fallen < 6 ? wave->rules->second_hint : "";
}

static bool needs_revival(const World *world) {
    return can_be_revived(world) && fallen_count(&world->fallen) > 0;
}

static bool ring_is_closing(const World *world) {
    Circle safe;
    return wave_is_closing(&world->wave, &world->ground, &safe);
}

bool is_hint_free(const World *world) {
    const Phase phase = world->wave.phase;
    return (phase == PHASE_FIGHT || phase == PHASE_NO_WAVES) && !needs_revival(world) &&
           !ring_is_closing(world) && !*current_hint(world);
}

// What must be done now comes before what the wave teaches, and that before the hint of a subject.
static const char *urgent_hint(const Frame *frame) {
    const World *world = frame->world;
    if (needs_revival(world))
        return fallen_has(&world->fallen, frame->hero) && !frame->look->watching
                   ? "You are down. A friend in your ring revives you"
                   : "Stand in a fallen friend's ring to revive them";
    return ring_is_closing(world) ? "The ring is closing. Stay inside it"
           : is_hint_free(world)  ? frame->subject_hint
                                  : current_hint(world);
}

// The least width that needs no more lines, so that no key is left alone on the last of them.
static int even_width(const char *text, int width) {
    const int lines = text_count_lines(text, width);
    while (lines > 1 && width > 1 && text_count_lines(text, width - 1) == lines)
        width--;
    return width;
}

enum { HINT_SIZE = 4 * TEXT_SIZE, HINT_MARGINS = 4 };

_Static_assert((int)QUOTE_SIZE <= HINT_SIZE, "a boss's line may take a hint's place");

// A boss's line is soon gone, so only a friend's fall comes before it.
static bool shows_speech(const Frame *frame) {
    return frame->speech->ticks > 0 && !frame->speech->is_on_card &&
           frame->world->wave.phase == PHASE_FIGHT && !needs_revival(frame->world);
}

// Where a message takes the place of the keys, as in a replay, they are not the game's keys.
static void word_hint(const Frame *frame, char text[HINT_SIZE]) {
    const char *hint = frame->speech->is_awaited ? "Press any key" : urgent_hint(frame);
    if (shows_speech(frame))
        quote_speech(text, frame, frame->raster.canvas->columns - HINT_MARGINS);
    else
        name_keys(text, HINT_SIZE, frame->look->message ? "" : hint, frame->look);
}

int hint_rows(const Frame *frame) {
    char text[HINT_SIZE];
    word_hint(frame, text);
    return text_count_lines(text, frame->raster.canvas->columns - HINT_MARGINS);
}

// On the bottom wall, or under a view that scrolls. While something stands there, it moves down
// into the line of keys, where the eye can follow it.
void draw_hint(const Frame *frame) {
    char text[HINT_SIZE];
    word_hint(frame, text);
    if (!*text)
        return;
    Canvas *canvas = frame->raster.canvas;
    const Ink pen = on_panel(COLOUR_PLAIN, STYLE_BOLD);
    const int width = canvas->columns - HINT_MARGINS, end = bottom_line_end(frame);
    const Spot bottom = {canvas->columns / 2, canvas->rows}, fixed = {0, 0};
    if (draw_caption(frame, bottom, fixed, even_width(text, width), text, pen))
        return;
    Frame lower = *frame;
    lower.raster.clip.most = (Spot){end, canvas->rows};
    const Spot size = caption_size(frame, end - 2, text);
    Area box = area_under(bottom, size);
    if (label_place(&lower, &box, fixed)) {
        canvas_fill(canvas, 0, canvas->rows - 1, end, ' ', pen);
        caption_write(frame, box, end - 2, text, pen);
    } else if (!draw_caption(frame, bottom, REACH_ANYWHERE, width, text, pen)) {
        draw_caption(frame, bottom, REACH_ANYWHERE, width / 3, text, pen);
    }
}
