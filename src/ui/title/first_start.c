// The one question of a first start: which glyph set looks best.
#include "store/settings/keys.h"
#include "ui/title/title.h"
#include "view/raster/raster.h"

// The title waits so long for the terminal's answer, so that it is not seen before the question.
static const Micros answer_wait = 300 * MILLISECOND;

// Under the pictures: their names, the menu and the bottom line.
enum { ROWS_BELOW = 9 };
enum { MOST_HOTSPOT_ROWS = CANVAS_MAX_HOTSPOTS / 4 }; // of a picture, from its name up

FirstStart first_start_begin(Session *session, bool has_played) {
    const bool may_ask = session->may_ask_glyphs && !has_played;
    session->may_ask_glyphs = false;
    if (may_ask)
        terminal_probe_glyphs(&session->terminal);
    return (FirstStart){may_ask, clock_now() + answer_wait};
}

bool first_start_draw(const FirstStart *start, Session *session) {
    const GlyphProbe *probe = &session->terminal.glyph_probe;
    const bool may_come = glyph_probe_is_done(probe) ? probe->finest > GLYPHS_ASCII
                                                     : clock_now() < start->waits_until;
    if (!start->may_ask || !may_come || !terminal_fits_game(&session->terminal))
        return false;
    const Look look = session_look(session);
    canvas_begin(&session->canvas, &look);
    return true;
}

// The part of a whole frame that has the hero in its middle.
static void draw_picture(Session *session, Canvas *whole, const Look *look, Area place) {
    const World *world = &session->demo->game.world;
    Canvas *canvas = &session->canvas;
    const int width = place.most.column - place.least.column,
              height = place.most.row - place.least.row;
    scene_draw(&session->demo_scene, world, 0, look, whole);
    const Vec hero = scene_hero_place(&session->demo_scene, world, look, whole);
    const int left = int_clamp((int)hero.x - width / 2, 0, whole->columns - width),
              top = int_clamp((int)hero.y - height / 2, 1, whole->rows - 1 - height);
    for (int row = 0; row < height; row++)
        memcpy(&canvas->cells[(place.least.row + row) * canvas->columns + place.least.column],
               &whole->cells[(top + row) * whole->columns + left], (size_t)width * sizeof(Cell));
}

static Area place_of(const Canvas *canvas, int set, int sets) {
    const int step = canvas->columns / sets,
              left = (canvas->columns - sets * step) / 2 + set * step;
    return (Area){{left + 1, 0}, {left + step - 1, canvas->rows - ROWS_BELOW}};
}

static void draw_name(Canvas *canvas, Area place, Glyphs set, bool is_chosen) {
    const char *name = glyphs_words[set];
    const int width = place.most.column - place.least.column;
    const Ink pen =
        is_chosen ? ink(COLOUR_ORANGE, STYLE_BOLD | STYLE_REVERSE) : ink(COLOUR_GREY, 0);
    canvas_fill(canvas, place.least.column, place.most.row, width, ' ', pen);
    canvas_text(canvas, place.least.column + (width - (int)strlen(name)) / 2, place.most.row, name,
                pen);
}

static void draw(Session *session, Menu *menu) {
    Canvas *canvas = &session->canvas, whole = {0};
    Look look = session_look(session);
    if (!terminal_fits_game(&session->terminal) ||
        !canvas_resize(&whole, canvas->columns, canvas->rows)) {
        dialog_draw(session, NULL, menu);
        return;
    }
    canvas_begin(canvas, &look);
    look.backdrop = true;
    for (int set = 0; set < menu->count; set++) {
        look.glyphs = (Glyphs)set;
        draw_picture(session, &whole, &look, place_of(canvas, set, menu->count));
        draw_name(canvas, place_of(canvas, set, menu->count), look.glyphs, set == menu->chosen);
    }
    canvas_fini(&whole);
    menu->keep_clear = (Rows){0, canvas->rows - ROWS_BELOW + 1, 0};
    dialog_draw_box(session, menu);
    for (int set = 0; set < menu->count; set++) {
        const Area place = place_of(canvas, set, menu->count);
        for (int row = place.most.row; row >= int_max(place.most.row - MOST_HOTSPOT_ROWS, 0); row--)
            canvas_add_hotspot(canvas, (Hotspot){place.least.column, row,
                                                 place.most.column - place.least.column, CODE_ENTER,
                                                 .choice = set + 1});
    }
}

static void ask(Session *session, Glyphs finest) {
    static const char *const about[] = {"plain characters, in any font", "solid shapes",
                                        "finer shapes, if the font has them"};
    Menu menu = {.title = "Which looks best?",
                 .note = "You can change it later in Settings.",
                 .keys = "Enter choose   Esc ascii"};
    for (Glyphs set = GLYPHS_ASCII; set <= finest && set < COUNT_OF(about); set++) {
        menu_add_text(&menu, glyphs_words[set]);
        menu_describe(&menu, about[set]);
    }
    for (LoopEvent event; (event = session_next(session, PACE_STILL)).kind != LOOP_LEAVE;) {
        if (event.kind == LOOP_DRAW) {
            draw(session, &menu);
            continue;
        }
        const Pick pick = dialog_key(session, &menu, event.key);
        if (pick == PICK_LESS || pick == PICK_MORE)
            menu.chosen = dialog_turn(menu.chosen, menu.count, pick);
        if (pick != PICK_CHOOSE && pick != PICK_BACK)
            continue;
        // Only a setting that changes is saved, and this one must be even if it is the default.
        Settings chosen = session->settings;
        Error trouble;
        chosen.glyphs = pick == PICK_CHOOSE ? menu.chosen : GLYPHS_ASCII;
        session->settings.glyphs = chosen.glyphs == GLYPHS_ASCII ? GLYPHS_BLOCKS : GLYPHS_ASCII;
        session_change_settings(session, &chosen, &trouble);
        if (trouble.message[0])
            loop_notify(&session->loop, trouble.message);
        return;
    }
}

void first_start_ask(FirstStart *start, Session *session) {
    const GlyphProbe *probe = &session->terminal.glyph_probe;
    if (!start->may_ask || !glyph_probe_is_done(probe) || !terminal_fits_game(&session->terminal))
        return;
    start->may_ask = false;
    // The plain look draws no sextants, so it could not show that the font lacks them.
    if (probe->finest > GLYPHS_ASCII)
        ask(session, session_look(session).lit ? probe->finest : GLYPHS_BLOCKS);
    loop_redraw_at(&session->loop, 0);
}
