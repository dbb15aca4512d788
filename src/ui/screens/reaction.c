// The test that measures how long the player takes to answer the cue, and saves that as a setting.
#include <stdlib.h>

#include "ui/screens/screens.h"

// The signal comes after a wait that cannot be learnt, and is given up on if nobody answers.
static const Micros shortest_wait = 1000 * MILLISECOND, longest_wait = 2500 * MILLISECOND,
                    patience = 2 * SECOND;

enum { TRIES = 5 };

static const char title[] = "Your reaction";

typedef enum { TRY_ANSWERED, TRY_EARLY, TRY_UNANSWERED, TRY_SKIPPED } Try;

typedef struct {
    Session *session;
    int count, milliseconds[TRIES]; // of the tries that were answered
    Words task, remark;             // the remark is on the last try
} Test;

static bool is_answer(const Session *session, Key key) {
    return key.motion == MOTION_PRESS &&
           (key.code == CODE_MOUSE_LEFT || key.code == CODE_MOUSE_MIDDLE ||
            bindings_action(&session->settings.bindings, key) == ACTION_GUARD);
}

// The signal looks as the cue does. Nothing else changes with it, so a slow link does not delay it.
static void draw(const Test *test, bool signals) {
    const Look look = session_look(test->session);
    Canvas *canvas = &test->session->canvas;
    const int middle = canvas->rows / 2;
    Words count;
    words_format(&count, "%s: try %d of %d", title, test->count + 1, TRIES);
    canvas_begin(canvas, &look);
    canvas_text_centred(canvas, middle - 5, count.text, ink(COLOUR_YELLOW, STYLE_BOLD));
    canvas_text_centred(canvas, middle - 3, test->task.text, ink(COLOUR_PLAIN, STYLE_BOLD));
    if (signals)
        canvas_text_centred(canvas, middle, " PARRY ",
                            ink(COLOUR_YELLOW, STYLE_BOLD | STYLE_REVERSE));
    else
        canvas_text_centred(canvas, middle, "wait...", ink(COLOUR_GREY, 0));
    canvas_text_centred(canvas, middle + 3, test->remark.text, ink(COLOUR_PLAIN, 0));
    canvas_text_centred(canvas, middle + 5, look.mouse ? "Esc or right click: skip" : "Esc skip",
                        ink(COLOUR_GREY, 0));
}

// A press that was on its way before the signal could be seen is a false start too.
static Try take_answer(Test *test, Micros shown_at) {
    const Micros taken = clock_now() - terminal_facts(&test->session->terminal).latency;
    if (taken < shown_at) {
        words_format(&test->remark, "Too soon. Wait until it lights up.");
        return TRY_EARLY;
    }
    const int milliseconds = (int)((taken - shown_at) / MILLISECOND);
    test->milliseconds[test->count++] = milliseconds;
    words_format(&test->remark, "%d ms", milliseconds);
    return TRY_ANSWERED;
}

static Try try_once(Test *test) {
    Session *session = test->session;
    const Micros due = clock_now() + shortest_wait + fresh_seed() % (longest_wait - shortest_wait);
    const Micros limit = patience + terminal_facts(&session->terminal).latency;
    Micros shown_at = NEVER;
    for (LoopEvent event; (event = session_next(session, PACE_STILL)).kind != LOOP_LEAVE;) {
        const Micros now = clock_now();
        if (shown_at != NEVER && now >= shown_at + limit)
            return TRY_UNANSWERED;
        if (event.kind == LOOP_DRAW) {
            if (now >= due && shown_at == NEVER) {
                shown_at = now;
                if (session->settings.bell)
                    terminal_ring(&session->terminal);
            }
            draw(test, shown_at != NEVER);
            loop_redraw_at(&session->loop, shown_at == NEVER ? due : shown_at + limit);
        } else if (is_answer(session, event.key)) {
            return take_answer(test, shown_at);
        } else if (dialog_key(session, &(Menu){.chosen = MENU_NO_ROW}, event.key) == PICK_BACK) {
            break;
        }
    }
    return TRY_SKIPPED;
}

// It is asked again after a signal that went unanswered, so the test waits for one who has left.
static bool is_wanted(const Test *test, const Match *backdrop) {
    Words note;
    words_format(&note, "%s The game then times that cue to suit you.", test->task.text);
    Menu menu = {.title = title, .note = note.text, .keys = "Enter choose   Esc skip", .width = 44};
    menu_add_text(&menu, test->count > 0 ? "Go on with the test" : "Take a short test");
    menu_add_text(&menu, "Skip it");
    return dialog_choose(test->session, backdrop, &menu) && menu.chosen == 0;
}

static int compare_ints(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

// The median, which neither a lucky guess nor a lapse of attention moves far.
static void save(Test *test, const Match *backdrop) {
    Session *session = test->session;
    Settings settings = session->settings;
    Error trouble;
    qsort(test->milliseconds, TRIES, sizeof *test->milliseconds, compare_ints);
    settings.reaction =
        int_clamp(test->milliseconds[TRIES / 2], SHORTEST_REACTION_MS, LONGEST_REACTION_MS);
    session_change_settings(session, &settings, &trouble);
    Words heading;
    words_format(&heading, "%s: %d ms", title, settings.reaction);
    Menu menu = {.title = heading.text,
                 .note = trouble.message[0] ? trouble.message
                                            : "The cue now lights up that much ahead of time, so "
                                              "press as soon as you see it.",
                 .keys = "Enter go on",
                 .width = 44};
    menu_add_text(&menu, "Go on");
    dialog_choose(session, backdrop, &menu);
}

void screen_reaction(Session *session, const Match *backdrop) {
    Test test = {.session = session};
    const Look look = session_look(session);
    words_format(&test.task,
                 look.mouse ? "Click, or press %s, when \"parry\" lights up."
                            : "Press %s as soon as \"parry\" lights up.",
                 look.keys.guard);
    for (Try last = TRY_UNANSWERED; test.count < TRIES;) {
        if (last == TRY_SKIPPED || (last == TRY_UNANSWERED && !is_wanted(&test, backdrop)))
            return;
        session->loop.studies_keys = true;
        last = try_once(&test);
        session->loop.studies_keys = false;
        loop_redraw_at(&session->loop, 0);
    }
    save(&test, backdrop);
}
