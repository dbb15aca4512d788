// The status line at the top, with the other heroes' and a boss's health under it, and the bottom
// line: the keys or a message, the build, and under --step the tick.
#include <inttypes.h>
#include <stdio.h>

#include "game/game.h"
#include "view/layers.h"

// A row that is written from left to right: where the next text goes, and the column before which
// it must end.
typedef struct {
    Canvas *canvas;
    int column, row, end;
} Line;

// A whole row of the canvas, made blank.
static Line line_begin(Canvas *canvas, int row) {
    canvas_fill(canvas, 0, row, canvas->columns, ' ', on_panel(COLOUR_PLAIN, 0));
    return (Line){canvas, 0, row, canvas->columns};
}

// What does not fit whole is left out.
static void line_add_text(Line *line, Ink pen, const char *text) {
    if (line->column + canvas_text_width(line->canvas, text) > line->end)
        return;
    pen.background = pen.background ? pen.background : TINT_PANEL;
    line->column = canvas_text(line->canvas, line->column, line->row, text, pen);
}

PRINTF_LIKE(3, 4) static void line_add(Line *line, Ink pen, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    line_add_text(line, pen, text);
}

static int cells_for(float health, int most, int width) {
    return int_clamp(-float_floor(-health * (float)width / (float)most), 0, width);
}

// `shown` is more than the health while the part that was just lost drains away.
static void add_bar(Line *line, const Frame *frame, const Health *health, float shown, Bar bar) {
    bar.start = (Spot){line->column, line->row};
    bar.full = cells_for((float)health->now, health->most, bar.width);
    bar.draining = cells_for(shown, health->most, bar.width);
    frame->theme->bar(line->canvas, &bar);
    line->column += bar.width + 2;
}

// A narrow line leaves out what it can, to keep room for the score.
static bool is_narrow(const Line *line) {
    return line->end < 80;
}

static void add_health(Line *line, const Frame *frame, const Health *health) {
    const bool is_low = health->now * 4 <= health->most;
    // The clock has stopped at the end of a game, and the bar would stay half drained.
    const bool drains =
        frame->look->detail <= DETAIL_LOW && frame->world->verdict.outcome != OUTCOME_LOST;
    const int width = line->end >= 120 ? int_min(health->most * (line->end / 60), line->end / 5)
                                       : int_min(health->most, is_narrow(line) ? 8 : 12);
    const Ink pen = is_low ? ink(COLOUR_RED, 0) : hero_ink(frame->world, frame->viewer);
    add_bar(line, frame, health, drains ? frame->effects->health_shown : 0,
            (Bar){.width = width, .parts = 1, .pen = pen});
    line_add(line, ink(is_low ? COLOUR_RED : COLOUR_PLAIN, STYLE_BOLD),
             is_narrow(line) ? "%2d " : "%d", health->now);
    if (!is_narrow(line))
        line_add(line, ink(COLOUR_GREY, 0), "/%d ", health->most);
}

// The two are near enough in lightness that a change is no flash.
static Ink readiness_ink(bool is_ready) {
    return is_ready ? tinted(COLOUR_CYAN, 0, TINT(0x40CCD4, 44))
                    : tinted(COLOUR_GREY, 0, TINT(0x4C4C60, 239));
}

static void add_dash(Line *line, const Frame *frame) {
    const ActorRules *hero = world_hero_rules(frame->world, frame->viewer);
    const int ready = dashes_ready(dashes_at(&frame->world->dashes, frame->hero), hero);
    if (cue_is_lit_for(&frame->cue, ANSWER_DASH))
        line_add_text(line, cue_ink(frame), cue_word(frame));
    else
        line_add_text(line, readiness_ink(ready > 0), ready ? " dash " : frame->theme->spent_dash);
    for (int i = 0; hero->dash.charges > 1 && i < int_min(hero->dash.charges, 5); i++)
        line_add_text(line, ink(i < ready ? COLOUR_CYAN : COLOUR_GREY, STYLE_BOLD),
                      i < ready ? ">" : ".");
    line->column += hero->dash.charges > 1;
}

// The hero's newest status, such as a riposte, or NULL.
static const StatusRules *newest_status(const Frame *frame) {
    const StatusSet *set = status_sets_find(&frame->world->status_sets, frame->hero);
    return set && set->count > 0 ? &frame->world->rules->statuses[set->items[set->count - 1].status]
                                 : NULL;
}

static void add_status(Line *line, const StatusRules *status, int end) {
    line->column =
        canvas_text_until(line->canvas, line->column, line->row, int_min(end, line->end),
                          status_label(status), ink((Colour)status->icon.colour, STYLE_BOLD));
}

// The cue to parry, or whether a guard would begin now. A narrow line has no other place for a
// status. The place is as wide whatever it says.
static void add_guard(Line *line, const Frame *frame) {
    const World *world = frame->world;
    const bool is_ready =
        !fallen_has(&world->fallen, frame->hero) &&
        animation_of(animators_at(&world->animators, frame->hero), world->rules)->yields_to &
            YIELDS_TO_DASH;
    const int end = int_min(line->column + (is_narrow(line) ? 8 : 7), line->end);
    if (cue_is_lit_for(&frame->cue, ANSWER_PARRY))
        line_add_text(line, cue_ink(frame), cue_word(frame));
    else if (is_narrow(line) && newest_status(frame))
        add_status(line, newest_status(frame), end);
    else
        line_add_text(line, readiness_ink(is_ready),
                      is_ready ? " guard" : frame->theme->spent_guard);
    line->column = end;
}

static void add_hero(Line *line, const Frame *frame) {
    const World *world = frame->world;
    const Health *health = healths_find(&world->healths, frame->hero);
    if (health)
        add_health(line, frame, health);
    else
        line_add(line, ink(COLOUR_PLAIN, STYLE_BOLD), "%s ", world->rules->game.name);
    if (dashes_has(&world->dashes, frame->hero) &&
        world_hero_rules(world, frame->viewer)->dash.animation != NONE)
        add_dash(line, frame);
    if (world_hero_rules(world, frame->viewer)->animator.guard != NONE)
        add_guard(line, frame);
}

// A word and its figures.
static void add_count(Line *line, const Frame *frame, const char *word, const char *figures) {
    if (line->column + (int)(strlen(word) + strlen(figures)) > line->end)
        return;
    line_add_text(line, ink(frame->theme->caption, 0), word);
    line_add_text(line, ink(COLOUR_PLAIN, frame->theme->emphasis), figures);
}

// What is left of the wave: its time, its triggers, or its enemies.
static void add_goal(Line *line, const Frame *frame) {
    const World *world = frame->world;
    const Wave *wave = &world->wave;
    const int here = census_wave_enemies(&world->census, &world->seats),
              to_come = wave->total - wave->arrived;
    char figures[48];
    if (wave_fight_ticks_left(wave) != UNTIMED) {
        const int seconds = wave_fight_ticks_left(wave) / TICKS_PER_SECOND;
        snprintf(figures, sizeof figures, "%d:%02d ", seconds / 60, seconds % 60);
        add_count(line, frame, "  time ", figures);
    } else if (wave_is_step(wave->rules) && pickups_count(&world->pickups) > 0) {
        add_count(line, frame, "  now ", wave->phase == PHASE_DOORS ? "a door " : "a prize ");
    } else if (wave_is_step(wave->rules)) {
        snprintf(figures, sizeof figures, "%d/%d ", wave->fired, wave->rules->until.count);
        add_count(line, frame, "  done ", figures);
    } else if (line->end >= 120 && to_come > 0) {
        snprintf(figures, sizeof figures, "%d here, %d to come ", here, to_come);
        add_count(line, frame, "  enemies ", figures);
    } else {
        snprintf(figures, sizeof figures, "%d ", here + to_come);
        add_count(line, frame, "  enemies ", figures);
    }
}

static void add_progress(Line *line, const Frame *frame) {
    const World *world = frame->world;
    const Wave *wave = &world->wave;
    const Headcount friends = friends_of_viewer(frame), enemies = enemies_of_viewer(frame);
    const int last = rules_last_wave(world->rules);
    char figures[32];
    if (rules_are_versus(world->rules)) {
        snprintf(figures, sizeof figures, "%d ", wave->number);
        add_count(line, frame, " round ", figures);
        line_add(line, ink(COLOUR_GREY, 0), " first to %d ", world->rules->game.rounds_to_win);
    } else if (wave->number > 0) {
        snprintf(figures, sizeof figures, wave->number <= last ? "%d/%d" : "%d", wave->number,
                 last);
        char noun[sizeof " round "];
        snprintf(noun, sizeof noun, " %s ",
                 wave_is_step(wave->rules) ? "step" : rules_wave_noun(world->rules));
        add_count(line, frame, noun, figures);
        if (!wave_is_quiet(wave->rules))
            add_goal(line, frame);
        if (line->end >= 110)
            line_add(line, tinted(COLOUR_YELLOW, 0, TINT_GOLD), "  %s ", place_title(world));
    } else if (census_against(&world->census_at_start, world->seats.team).captains > 0) {
        snprintf(figures, sizeof figures, "%d v %d ", friends.captains, enemies.captains);
        add_count(line, frame, " captains ", figures);
        snprintf(figures, sizeof figures, "%d v %d ", friends.fighters, enemies.fighters);
        if (!is_narrow(line))
            add_count(line, frame, " army ", figures);
    }
    if (frame->look->watchers > 0)
        line_add(line, ink(COLOUR_GREY, 0), " %d watching ", frame->look->watchers);
}

// For want of room it leaves out the streak, its spaces, its word and the multiplier, in that
// order.
static void add_score(Line *line, const Frame *frame) {
    enum { SHOWS_STREAK, SHOWS_SPACES, SHOWS_WORD, SHOWS_MULTIPLIER, SHOWS_POINTS };
    const Score *own = &frame->world->scores[frame->viewer];
    const int multiplier = score_multiplier(own, &frame->world->rules->game);
    for (int form = SHOWS_STREAK; form <= SHOWS_POINTS; form++) {
        const char *space = form <= SHOWS_SPACES && !is_narrow(line) ? " " : "";
        char streak[32] = "", times[16] = "", word[16] = "", points[32];
        if (form <= SHOWS_STREAK && own->streak > 0)
            snprintf(streak, sizeof streak, "streak %d ", own->streak);
        if (form <= SHOWS_MULTIPLIER && multiplier > 1)
            snprintf(times, sizeof times, "%sx%d ", space, multiplier);
        if (form <= SHOWS_WORD)
            snprintf(word, sizeof word, "%sscore ", space);
        snprintf(points, sizeof points, "%" PRId64 "%s", own->points, space);
        const int width = (int)(strlen(streak) + strlen(times) + strlen(word) + strlen(points));
        if (line->column + width > line->end)
            continue;
        line->column = line->end - width;
        line_add_text(line, ink(COLOUR_GREY, 0), streak);
        line_add_text(line, ink(COLOUR_ORANGE, STYLE_BOLD | STYLE_REVERSE), times);
        add_count(line, frame, word, points);
        return;
    }
}

static void add_boss(Line *line, const Frame *frame) {
    const World *world = frame->world;
    const Entity boss = oldest_boss(world, frame->viewer, &frame->in_sight);
    if (entity_is(boss, NO_ENTITY))
        return;
    const ActorRules *actor = actor_of(&world->kinds, boss);
    const char *name = actor_title(actor);
    const Canvas *canvas = line->canvas;
    const Posture *posture = postures_find(&world->postures, boss);
    const char *caption = is_narrow(line) ? " " : " posture ";
    const int width = canvas->columns / 3, posture_width = canvas->columns / 20 * 3;
    const int whole = canvas_text_width(canvas, name) + width + 4 +
                      (posture ? (int)strlen(caption) + posture_width + 2 : 0);
    line->column = int_max((canvas->columns - whole) / 2, 0);
    Ink pen = actor_ink(actor);
    pen.style = STYLE_BOLD;
    line_add(line, pen, " %s ", name);
    add_bar(line, frame, healths_at(&world->healths, boss), 0,
            (Bar){.width = width, .parts = actor_phase_count(actor), .pen = pen});
    if (!posture)
        return;
    line_add_text(line, ink(frame->theme->caption, 0), caption);
    draw_posture_bar(line->canvas, (Spot){line->column, line->row}, posture_width, posture);
}

// A name that is too long for its place loses "(bot)" whole, but never "(away)".
static void add_name(Line *line, const Frame *frame, int seat, int length, Ink pen) {
    char name[SEAT_NAME_SIZE];
    seat_name(frame, seat, name);
    const SeatLabel *label = &frame->look->seats[seat];
    const bool is_cut = label->name[0] && canvas_text_width(line->canvas, name) > length;
    const char *mark = is_cut && label->away ? "(away)" : "";
    line->column = canvas_text_until(line->canvas, line->column, line->row,
                                     line->column + length - (int)strlen(mark),
                                     is_cut ? label->name : name, pen);
    line_add_text(line, pen, mark);
}

// Each seat's name, health and posture, and in a duel its rounds, spread along the line.
static void add_party(Line *whole, const Frame *frame) {
    const World *world = frame->world;
    Canvas *canvas = whole->canvas;
    const int room = canvas->columns / world->seats.count,
              rounds = rules_are_versus(world->rules) ? (room >= 30 ? 6 : 2) : 0;
    const int bar = int_clamp(room / 4, 3, 16);
    for (int seat = 0; seat < world->seats.count; seat++) {
        const Health *health = healths_find(&world->healths, world->seats.heroes[seat]);
        const Posture *posture = party_shows_posture(frame)
                                     ? postures_find(&world->postures, world->seats.heroes[seat])
                                     : NULL;
        char name[SEAT_NAME_SIZE];
        seat_name(frame, seat, name);
        // A name does not say which of the numbered heroes it is.
        const int number = frame->look->seats[seat].name[0] && !is_own_seat(frame, seat) ? 2 : 0;
        const int rest = bar + rounds + (posture ? POSTURE_WIDTH + 2 : 0);
        const int length = int_min(number + canvas_text_width(canvas, name), room - rest - 4);
        Line line = {canvas, seat * room + (room - length - rest - 3) / 2, whole->row,
                     (seat + 1) * room};
        Ink pen = hero_ink(world, seat);
        pen.background = TINT_PANEL;
        line_add_text(&line, pen, " ");
        if (number > 0)
            line_add(&line, pen, "%d ", seat + 1);
        add_name(&line, frame, seat, length - number, pen);
        if (health)
            add_bar(&line, frame, health, 0, (Bar){.width = bar, .parts = 1, .pen = pen});
        if (posture) {
            draw_posture_bar(canvas, (Spot){line.column, line.row}, POSTURE_WIDTH, posture);
            line.column += POSTURE_WIDTH + 2;
        }
        if (rounds > 0)
            line_add(&line, ink(COLOUR_YELLOW, STYLE_BOLD), rounds > 2 ? "won %d " : "%d ",
                     world->scores[seat].rounds);
    }
}

// A bar must stay where the eye expects it, so it passes behind whatever stands on its row. It is
// written on a row of its own first, in which a cell that it leaves alone has no glyph.
static void draw_behind(const Frame *frame, int row, void (*add)(Line *, const Frame *)) {
    Cell cells[CANVAS_MAX_SIDE];
    Canvas *canvas = frame->raster.canvas, own = *canvas;
    own.cells = cells;
    own.rows = 1;
    for (int column = 0; column < own.columns; column++)
        cells[column] =
            (Cell){UINT32_MAX, {.background = frame->theme->tints ? TINT_PANEL : NO_TINT}, 0};
    add(&(Line){&own, 0, 0, own.columns}, frame);
    for (Spot spot = {0, row}; spot.column < own.columns; spot.column++) {
        const Cell *cell = &cells[spot.column];
        const int width = 1 + (spot.column + 1 < own.columns && cell[1].glyph == GLYPH_CONTINUED);
        Area box = {spot, {spot.column + width, row + 1}};
        if (cell->glyph == UINT32_MAX || cell->glyph == GLYPH_CONTINUED ||
            !label_place(frame, &box, (Spot){0, 0}))
            continue;
        canvas_put(canvas, spot.column, row, cell->glyph, cell->ink);
        canvas->cells[row * canvas->columns + spot.column].accent = cell->accent;
    }
}

void draw_status(const Frame *frame) {
    Line line = line_begin(frame->raster.canvas, 0);
    add_hero(&line, frame);
    add_progress(&line, frame);
    if (!is_narrow(&line) && newest_status(frame)) {
        line.column++;
        add_status(&line, newest_status(frame), line.column + 10);
        line.column++;
    }
    if (healths_has(&frame->world->healths, frame->hero) &&
        !rules_are_versus(frame->world->rules) && frame->world->rules->game.scored)
        add_score(&line, frame);
    // They lie on the top and bottom walls.
    const bool has_party = frame->world->seats.count > 1;
    if (has_party)
        draw_behind(frame, 1, add_party);
    draw_behind(frame, has_party ? frame->raster.canvas->rows - 2 : 1, add_boss);
}

static void add_key(Line *line, const Frame *frame, const char *key, const char *action) {
    if (line->column + canvas_text_width(line->canvas, key) + (int)strlen(action) + 3 > line->end)
        return;
    line->column += 2;
    line_add_text(line, ink(COLOUR_PLAIN, 0), key);
    line->column++;
    line_add_text(line, ink(frame->theme->caption, 0), action);
}

static void add_keys(Line *line, const Frame *frame) {
    const Look *look = frame->look;
    const ActorRules *hero = world_hero_rules(frame->world, frame->viewer);
    line->column += frame->theme->inset;
    line_add_text(line, ink(frame->theme->caption, 0),
                  look->mouse      ? "walk: "
                  : look->steering ? "steer: "
                                   : "hold: ");
    line_add_text(line, ink(COLOUR_PLAIN, 0), look->mouse ? "mouse" : look->keys.move);
    if (look->steering && !look->mouse)
        add_key(line, frame, look->keys.stop, "stop");
    add_key(line, frame, look->mouse ? "left" : look->keys.attack, "swing");
    if (hero->dash.animation != NONE)
        add_key(line, frame, look->mouse ? "right" : look->keys.dash, "dash");
    if (hero->animator.guard != NONE)
        add_key(line, frame, look->mouse ? "middle" : look->keys.guard, "guard");
    add_key(line, frame, "?", "help");
    if (!look->mouse)
        add_key(line, frame, look->keys.p_pauses ? "p" : "Esc", "pause");
}

// Each upgrade's icon and name. Returns their width. With no line, it only measures.
static int add_names(Line *line, const Frame *frame) {
    const Rules *rules = frame->world->rules;
    int width = 0;
    for (int i = 0; i < rules->upgrade_count; i++) {
        if (frame->world->loadouts[frame->viewer].times[i] == 0)
            continue;
        const Sign sign = upgrade_sign(rules, i);
        const UpgradeRules *upgrade = &rules->upgrades[i];
        const char *name = upgrade_label(upgrade);
        width += 4 + canvas_text_width(frame->raster.canvas, name);
        if (line) {
            line_add(line, ink(sign.colour, STYLE_BOLD), "%c", sign.glyph);
            line_add(line, ink(COLOUR_GREY, 0), " %s  ", name);
        }
    }
    return width;
}

// At the end of the line, which it shortens. Without room for their names, upgrades are counted,
// unless even that would push out the keys up to help.
static void add_build(Line *line, const Frame *frame) {
    enum { ROOM_FOR_KEYS = 70, ROOM_UP_TO_HELP = 60 };
    int count = 0;
    for (int i = 0; i < frame->world->rules->upgrade_count; i++)
        count += frame->world->loadouts[frame->viewer].times[i];
    if (count == 0)
        return;
    char text[32];
    const int names = add_names(NULL, frame),
              length = snprintf(text, sizeof text, "%d upgrade%s ", count, count > 1 ? "s" : "");
    const bool named = names + ROOM_FOR_KEYS < line->end;
    if (!named && length + ROOM_UP_TO_HELP >= line->end)
        return;
    Line build = {line->canvas, line->end - (named ? names : length), line->row, line->end};
    line->end = build.column - 1;
    if (named)
        add_names(&build, frame);
    else
        line_add_text(&build, tinted(COLOUR_YELLOW, 0, TINT_GOLD), text);
}

// All three of the mouse's buttons are the hero's, so this is its way into the menus.
static const char *pause_button(const Look *look) {
    return look->mouse && !look->backdrop && !look->watching ? " [pause]" : "";
}

int bottom_line_end(const Frame *frame) {
    enum { ROOM_FOR_TICK = 12 };
    return frame->raster.canvas->columns - (frame->look->show_tick ? ROOM_FOR_TICK : 0) -
           (int)strlen(pause_button(frame->look));
}

void draw_bottom_line(const Frame *frame) {
    const Look *look = frame->look;
    Line line = line_begin(frame->raster.canvas, frame->raster.canvas->rows - 1);
    const int end = line.end = bottom_line_end(frame);
    if (look->message) {
        canvas_text(line.canvas, frame->theme->inset, line.row, look->message,
                    ink(COLOUR_PLAIN, STYLE_BOLD));
    } else if (!look->backdrop) {
        if (frame->theme->shows_build)
            add_build(&line, frame);
        add_keys(&line, frame);
    }
    const int width =
        canvas_text(line.canvas, end, line.row, pause_button(look), ink(COLOUR_PLAIN, STYLE_BOLD)) -
        end;
    canvas_add_hotspot(line.canvas, (Hotspot){end, line.row, width,
                                              .key = look->keys.p_pauses ? 'p' : CODE_ESCAPE});
}

void draw_tick(Canvas *canvas, Outcome outcome, int64_t tick) {
    char text[48];
    const bool ended = outcome != OUTCOME_RUNNING;
    const int width = snprintf(text, sizeof text, "%s%s tick %" PRId64, ended ? "  " : "",
                               ended ? outcome_names[outcome] : "", tick);
    canvas->tick_width = snprintf(NULL, 0, "tick %" PRId64, tick);
    canvas_text(canvas, canvas->columns - width, canvas->rows - 1, text, on_panel(COLOUR_PLAIN, 0));
}
