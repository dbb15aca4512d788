#include "term/facts.h"

#include <string.h>

#include "base/scalar.h"

// These rates are in bytes a second at 80 x 24, and grow with the area. tmux and screen answer
// status queries themselves, and so hide the link behind them; their cap gives a lit fight 30
// frames a second or more. Under a cap below the other two, the lit look or 24-bit colour would not
// last.
enum { MULTIPLEXER_RATE = 64000, LEAST_LIT_RATE = 20000, LEAST_TRUECOLOR_RATE = 100000 };

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && *value;
}

static bool starts_with(const char *variable, const char *start) {
    const char *value = getenv(variable);
    return value && strncmp(value, start, strlen(start)) == 0;
}

bool facts_identify(Terminal *terminal) {
    const Identity identity = terminal->tty.identity;
    const bool was_multiplexer = terminal->in_multiplexer, was_screen = terminal->in_screen;
    const bool in_tmux =
        is_set("TMUX") || starts_with("TERM", "tmux") || identity.model == MODEL_TMUX;
    terminal->in_screen = is_set("STY") || identity.model == MODEL_SCREEN ||
                          (!in_tmux && starts_with("TERM", "screen"));
    terminal->in_multiplexer = in_tmux || terminal->in_screen || identity_is_multiplexer(identity);
    return terminal->in_multiplexer != was_multiplexer || terminal->in_screen != was_screen;
}

// screen inherits COLORTERM from the terminal around it, and garbles 24-bit colour.
static bool has_truecolor(const Terminal *terminal) {
    return terminal->has_truecolor && !terminal->in_screen;
}

static int64_t for_size(const Terminal *terminal, int64_t rate) {
    enum { USUAL_CELLS = 80 * 24 };
    return rate * int_max(terminal->size.columns * terminal->size.rows, USUAL_CELLS) / USUAL_CELLS;
}

static bool is_coloured(const Terminal *terminal) {
    return terminal->painter.terminfo.colours >= 8 && colour_is_wanted(terminal->settings.colours);
}

// Whether the look is lit on a link that is fast enough.
static bool would_be_lit(const Terminal *terminal) {
    const Terminfo *terminfo = &terminal->painter.terminfo;
    const Settings *settings = &terminal->settings;
    const bool has_colours =
        terminfo->colours >= 256 || (terminfo->is_direct && settings->truecolor == COLOURS_ALWAYS);
    const bool is_wanted = settings->look == LOOK_CHOICE_AUTO ? !terminal->use.is_stepped
                                                              : settings->look == LOOK_CHOICE_LIT;
    return is_wanted && has_colours && is_coloured(terminal);
}

int64_t facts_rate_cap(const Terminal *terminal) {
    if (terminal->settings.max_rate != RATE_AUTO)
        return terminal->settings.max_rate;
    if (!terminal->in_multiplexer || terminal->use.is_stepped)
        return RATE_UNLIMITED;
    return would_be_lit(terminal) ? for_size(terminal, MULTIPLEXER_RATE) : MULTIPLEXER_RATE;
}

static bool cap_allows(const Terminal *terminal, int64_t rate) {
    const int64_t cap = terminal->tty.link.rate.cap;
    return cap == RATE_UNLIMITED || cap >= for_size(terminal, rate);
}

// The two things that are on by "auto", and that a slow link may therefore take away.
static bool is_lit_by_auto(const Terminal *terminal) {
    return terminal->settings.look == LOOK_CHOICE_AUTO && would_be_lit(terminal) &&
           cap_allows(terminal, LEAST_LIT_RATE);
}

static bool is_truecolor_by_auto(const Terminal *terminal) {
    return terminal->settings.truecolor == COLOURS_AUTO && has_truecolor(terminal) &&
           terminal->painter.terminfo.is_direct && would_be_lit(terminal) &&
           cap_allows(terminal, LEAST_TRUECOLOR_RATE);
}

static bool is_lit(const Terminal *terminal) {
    if (terminal->settings.look == LOOK_CHOICE_LIT)
        return would_be_lit(terminal);
    return is_lit_by_auto(terminal) && terminal->adaptive_detail.saving < SAVING_LIT;
}

ColourDepth facts_depth(const Terminal *terminal, bool lit) {
    const Terminfo *terminfo = &terminal->painter.terminfo;
    const bool is_forced = terminal->settings.truecolor == COLOURS_ALWAYS && terminfo->is_direct;
    const bool is_afforded =
        is_truecolor_by_auto(terminal) && terminal->adaptive_detail.saving < SAVING_TRUECOLOR;
    if (!is_coloured(terminal))
        return DEPTH_NONE;
    if (lit && (is_forced || is_afforded))
        return DEPTH_DIRECT;
    const bool keeps_shades =
        terminfo->colours >= 256 && terminal->adaptive_detail.saving < SAVING_SHADES;
    return lit || keeps_shades ? DEPTH_256 : DEPTH_8;
}

// With controls set to hold, one release proves that the terminal reports them.
static bool reports_releases(const Terminal *terminal) {
    return keyboard_reports_releases(&terminal->tty.keyboard) ||
           (terminal->settings.controls == CONTROLS_HOLD && terminal->saw_release);
}

bool terminal_is_steering(const Terminal *terminal) {
    return !reports_releases(terminal) || terminal->settings.controls == CONTROLS_STEER;
}

TerminalFacts terminal_facts(const Terminal *terminal) {
    const Painter *painter = &terminal->painter;
    const TtySession *tty = &terminal->tty;
    const bool lit = is_lit(terminal);
    return (TerminalFacts){
        .entry = painter->terminfo.name,
        .entry_is_fallback = painter->terminfo.is_fallback,
        .unicode = painter->unicode,
        .coloured = is_coloured(terminal),
        .in_multiplexer = terminal->in_multiplexer,
        .colours = painter->terminfo.colours,
        .has_truecolor = has_truecolor(terminal),
        .reports_releases = reports_releases(terminal),
        .round_trip = tty->link.flow.answers ? tty->link.flow.round_trip : NEVER,
        .max_rate = tty->link.rate.cap,
        .lit = lit,
        .truecolor = facts_depth(terminal, lit) == DEPTH_DIRECT,
        .detail = (Detail)int_max(terminal->settings.effects,
                                  (int)adaptive_detail_level(&terminal->adaptive_detail)),
        .latency = terminal->settings.latency == LATENCY_AUTO
                       ? tty->link.flow.smoothed_round_trip
                       : terminal->settings.latency * MILLISECOND,
    };
}

Look terminal_look(const Terminal *terminal) {
    const TerminalFacts facts = terminal_facts(terminal);
    Look look = settings_look_without_keys(&terminal->settings, terminal_is_steering(terminal));
    look.lit = facts.lit;
    look.truecolor = facts.truecolor;
    look.unicode = facts.unicode;
    look.glyphs = facts.unicode ? look.glyphs : GLYPHS_ASCII;
    look.detail = facts.detail;
    look.keys = terminal->key_names;
    look.round_trip =
        (int)((micros_min(facts.latency, SECOND) * TICKS_PER_SECOND + SECOND / 2) / SECOND);
    return look;
}

bool terminal_fits_game(const Terminal *terminal) {
    return terminal->size.columns >= CANVAS_MIN_COLUMNS && terminal->size.rows >= CANVAS_MIN_ROWS;
}

void terminal_adapt(Terminal *terminal, bool skipped_frame) {
    const int effects = terminal->settings.effects;
    const unsigned possible = (unsigned)is_truecolor_by_auto(terminal) << SAVING_TRUECOLOR |
                              (unsigned)(effects < DETAIL_LOW) << SAVING_SOME_EFFECTS |
                              (unsigned)(effects < DETAIL_NONE) << SAVING_ALL_EFFECTS |
                              (unsigned)is_lit_by_auto(terminal) << SAVING_LIT |
                              1U << SAVING_DISTANT_BODIES |
                              (unsigned)!is_lit(terminal) << SAVING_SHADES;
    adaptive_detail_tick(&terminal->adaptive_detail, possible,
                         skipped_frame && link_is_short_of_bytes(&terminal->tty.link, clock_now()));
}

const char *terminal_pause_key(const Terminal *terminal) {
    return terminal->key_names.p_pauses ? "p" : "Esc";
}

const char *terminal_quit_key(const Terminal *terminal) {
    return layout_has_command(&terminal->layout, &terminal->settings.bindings, 'q') ? "q"
                                                                                    : "Ctrl-C";
}
