// `kirimai doctor`: what this terminal and link can do, and each key as it arrives.
#include <inttypes.h>
#include <string.h>

#include "base/array.h"
#include "base/scalar.h"
#include "cli/commands/commands.h"
#include "cli/launch.h"

enum { VALUE_COLUMN = 14, KEYS_KEPT = 16 };

typedef struct {
    char text[72];
} Line;

typedef struct {
    Line keys[KEYS_KEPT]; // the latest first
    Micros last_key_at, next_ping_at;
} Doctor;

typedef struct {
    Canvas *canvas;
    int row;
} Page;

static void add_line(Page *page, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);

static void add_line(Page *page, const char *label, const char *format, ...) {
    char value[160];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    canvas_text(page->canvas, 0, page->row, label, ink(COLOUR_PLAIN, STYLE_BOLD));
    canvas_text(page->canvas, VALUE_COLUMN, page->row++, value, ink(COLOUR_PLAIN, 0));
}

static void add_facts(Page *page, const Session *session, TerminalFacts facts) {
    const char *name = getenv("TERM");
    add_line(page, "Terminal", "%s, %d x %d, %s", name && *name ? name : "TERM is unset",
             page->canvas->columns, page->canvas->rows, facts.unicode ? "UTF-8" : "ASCII only");
    add_line(page, "Colours", "%d%s%s", int_min(facts.colours, 256),
             facts.has_truecolor ? ", 24-bit" : "",
             facts.colours > 0 && !facts.coloured ? ", turned off" : "");
    for (Colour colour = COLOUR_GREY; facts.coloured && colour < COLOUR_COUNT; colour++)
        canvas_text(page->canvas, VALUE_COLUMN + 10 + 3 * (int)colour, page->row - 1, "##",
                    ink(colour, 0));
    add_line(page, "Look", "%s",
             !facts.lit        ? "plain"
             : facts.truecolor ? "lit, in 24-bit colour"
                               : "lit, in 256 colours");
    if (facts.unicode)
        add_line(page, "Glyphs",
                 "blocks \u2599\u2584\u259F   sextants \U0001FB32\U0001FB2D\U0001FB37 (if both are "
                 "a bowl, both work)");
    const bool unasked = session->settings.controls == CONTROLS_STEER;
    add_line(page, "Key releases", "%s, so the %s controls are on",
             unasked                  ? "not asked for"
             : facts.reports_releases ? "yes"
                                      : "no",
             session_is_steering(session) ? "steer" : "hold");
    if (facts.round_trip == NEVER)
        add_line(page, "Round trip", "no answer");
    else
        add_line(page, "Round trip", "%" PRId64 " ms%s", facts.round_trip / MILLISECOND,
                 facts.in_multiplexer ? ", but only to tmux or screen" : "");
    if (facts.max_rate == RATE_UNLIMITED)
        add_line(page, "Rate cap", "none");
    else
        add_line(page, "Rate cap", "%" PRId64 " bytes a second", facts.max_rate);
}

static void add_advice(Page *page, const Session *session, TerminalFacts facts) {
    const bool answers = facts.round_trip != NEVER;
    const bool plain_keys = !facts.reports_releases && session->settings.controls != CONTROLS_STEER;
    const struct {
        bool applies;
        const char *text;
    } advice[] = {
        {!terminal_fits_game(&session->terminal), "Enlarge the window to at least 60 x 20."},
        {facts.entry_is_fallback, "No terminfo entry; a common one stands in."},
        {facts.colours < 256, "For the lit look, try TERM=xterm-256color."},
        {!facts.unicode, "For --glyphs blocks, set LC_ALL=C.UTF-8."},
        {plain_keys && facts.in_multiplexer, "For hold controls, leave tmux or screen."},
        {plain_keys && !facts.in_multiplexer, "For hold controls: kitty, foot, Alacritty."},
        {facts.in_multiplexer || !answers, "If the picture lags, set --max-rate 6000."},
        {answers && facts.round_trip > 200 * MILLISECOND, "A long link; a lower game speed helps."},
    };
    const char *label = "Advice";
    for (size_t i = 0; i < COUNT_OF(advice); i++) {
        if (advice[i].applies) {
            add_line(page, label, "%s", advice[i].text);
            label = "";
        }
    }
    if (*label)
        add_line(page, label, "None: all is well.");
}

static void draw(const Doctor *doctor, Session *session) {
    const TerminalFacts facts = terminal_facts(&session->terminal);
    const Look look = session_look(session);
    canvas_begin(&session->canvas, &look);
    Page page = {.canvas = &session->canvas};
    add_facts(&page, session, facts);
    page.row++;
    add_advice(&page, session, facts);
    page.row++;
    add_line(&page, "Keys", "Press and hold some; q quits.");
    for (size_t i = 0; i < KEYS_KEPT; i++)
        add_line(&page, "", "%s", doctor->keys[i].text);
}

static void note_key(Doctor *doctor, const Session *session, Key key) {
    static const char *const motions[] = {"press", "repeat", "release"};
    const Action action = bindings_action(&session->settings.bindings, key);
    char name[2 * sizeof(KeyName) + 8];
    if (key_is_mouse(key.code))
        snprintf(name, sizeof name, "Mouse %d", (int)(key.code - CODE_MOUSE_LEFT) + 1);
    else
        snprintf(name, sizeof name, key.place == key.code ? "%s" : "%s (at %s)",
                 key_name_of(key.code).text, key_name_of(key.place).text);
    const Micros gap = doctor->last_key_at ? session->loop.last_key_at - doctor->last_key_at : 0;
    doctor->last_key_at = session->loop.last_key_at;
    memmove(doctor->keys + 1, doctor->keys, (KEYS_KEPT - 1) * sizeof *doctor->keys);
    snprintf(doctor->keys[0].text, sizeof doctor->keys[0].text, "%-7s %-12.24s %-10s +%d ms",
             motions[key.motion], name, action == ACTION_NONE ? "" : action_names[action],
             (int)micros_min(gap / MILLISECOND, 99999));
}

// The first answer is shown soon, and later ones once a second.
static void keep_measuring(Doctor *doctor, Session *session) {
    const Micros now = clock_now();
    if (now >= doctor->next_ping_at) {
        terminal_ping(&session->terminal);
        doctor->next_ping_at = now + (doctor->next_ping_at ? SECOND : SECOND / 4);
    }
    loop_redraw_at(&session->loop, doctor->next_ping_at);
}

int command_doctor(const Options *options) {
    Session session;
    if (!launch_session(&session, options))
        return EXIT_FAILURE;
    Doctor doctor = {0};
    session.loop.studies_keys = true;
    for (LoopEvent event; (event = session_next(&session, PACE_STILL)).kind != LOOP_LEAVE;) {
        if (event.kind == LOOP_DRAW) {
            draw(&doctor, &session);
            keep_measuring(&doctor, &session);
        } else if (event.key.motion == MOTION_PRESS && key_is(event.key, 'q')) {
            loop_quit(&session.loop);
        } else if (event.key.code != CODE_POINTER) {
            note_key(&doctor, &session, event.key);
        }
    }
    return finish_session(&session);
}
