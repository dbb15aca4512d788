#include <locale.h>

#include "base/trig.h"
#include "support/test.h"
#include "view/raster/paint.h"
#include "view/raster/raster.h"

enum { COLUMNS = 80, ROWS = 40 };

static Canvas canvas;

static Raster blank_raster(Glyphs glyphs) {
    REQUIRE(canvas_resize(&canvas, COLUMNS, ROWS));
    canvas.unicode = glyphs == GLYPHS_BLOCKS;
    return (Raster){&canvas, {{0, 0}, {COLUMNS, ROWS}}, .unit = 4, .glyphs = glyphs};
}

static bool is_drawn(int column, int row) {
    return canvas_at(&canvas, column, row).glyph != ' ';
}

static Vec roll_point(float least, float most) {
    const float x = roll_float(least, most);
    return vec(x, roll_float(least, most));
}

TEST(a_circle_has_edge_glyphs_that_follow_its_outline) {
    const Raster raster = blank_raster(GLYPHS_ASCII);
    raster_circle(&raster, (Circle){{22, 24}, 22}, FILL_SOLID, ink(COLOUR_RED, 0));
    const char *expected[] = {"  _ooooo_  ", ",d#######b.", "d#########b",
                              "Y#########P", "`Y#######P'", "  \"*****\"  "};
    for (int row = 0; row < 6; row++) {
        char actual[12] = "";
        for (int column = 0; column < 11; column++)
            actual[column] = (char)canvas_at(&canvas, column, row).glyph;
        ck_assert_str_eq(actual, expected[row]);
    }
}

// Round: every cell well inside is drawn, and none outside. Closed: no row or column has a hole.
static void expect_round_and_closed(const Raster *raster, Circle circle) {
    int column_runs[COLUMNS] = {0};
    for (int row = 0; row < ROWS; row++) {
        int row_runs = 0;
        for (int column = 0; column < COLUMNS; column++) {
            const Vec corner = vec(4 * (float)column, 8 * (float)row);
            const float distance =
                vec_distance(raster_centre(raster, (Spot){column, row}), circle.centre);
            const bool drawn = is_drawn(column, row);
            REQUIRE(drawn || distance > circle.radius - 2);
            REQUIRE(!drawn || box_overlaps((Box){corner, vec_add(corner, vec(4, 8))}, circle));
            row_runs += drawn && !is_drawn(column - 1, row);
            column_runs[column] += drawn && !is_drawn(column, row - 1);
            REQUIRE(row_runs <= 1 && column_runs[column] <= 1);
        }
    }
}

TEST(a_circle_of_any_place_and_size_is_round_and_closed) {
    for (int trial = 0; trial < 1500; trial++) {
        const Raster raster = blank_raster(trial % 2 ? GLYPHS_BLOCKS : GLYPHS_ASCII);
        const Vec centre = roll_point(-40, 360);
        const Circle circle = {centre, roll_float(0.5F, trial % 3 ? 25 : 200)};
        raster_circle(&raster, circle, FILL_SOLID, ink(COLOUR_RED, 0));
        expect_round_and_closed(&raster, circle);
    }
}

// Rubs out all that can be reached from the spot by steps to a neighbouring cell.
static void rub_out_from(Spot start) {
    static Spot pending[8 * COLUMNS * ROWS];
    int count = 0;
    for (pending[count++] = start; count > 0;) {
        const Spot spot = pending[--count];
        if (!is_drawn(spot.column, spot.row))
            continue;
        canvas_put(&canvas, spot.column, spot.row, ' ', ink(COLOUR_PLAIN, 0));
        for (int way = 0; way < 9; way++)
            pending[count++] = (Spot){spot.column + way % 3 - 1, spot.row + way / 3 - 1};
    }
}

static int count_drawn_near(const Raster *raster, Segment line, float distance, Spot *any) {
    int count = 0;
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const Spot spot = {i % COLUMNS, i / COLUMNS};
        if (is_drawn(spot.column, spot.row) &&
            segment_overlaps(line, (Circle){raster_centre(raster, spot), distance})) {
            *any = spot;
            count++;
        }
    }
    return count;
}

TEST(a_line_joins_its_ends_with_no_gap_and_does_not_stray) {
    for (int trial = 0; trial < 1500; trial++) {
        const Raster raster = blank_raster(trial % 2 ? GLYPHS_BLOCKS : GLYPHS_ASCII);
        const Vec from = roll_point(0, 319);
        const Segment line = {from, trial % 3 ? roll_point(0, 319)
                                              : vec_add(vec_scale(from, 0.97F), vec(1, 1))};
        raster_line(&raster, line, ink(COLOUR_RED, 0));
        Spot spot = {0, 0};
        REQUIRE(count_drawn_near(&raster, line, 1e6F, &spot) ==
                count_drawn_near(&raster, line, 5, &spot));
        REQUIRE(count_drawn_near(&raster, (Segment){line.to, line.to}, 9, &spot) > 0);
        REQUIRE(count_drawn_near(&raster, (Segment){from, from}, 9, &spot) > 0);
        rub_out_from(spot);
        REQUIRE(count_drawn_near(&raster, line, 1e6F, &spot) == 0);
    }
}

TEST(a_line_is_drawn_with_the_glyph_of_its_slope) {
    for (int eighth = 0; eighth < 8; eighth++) {
        const Raster raster = blank_raster(GLYPHS_ASCII);
        const Vec from = vec(162, 164);
        raster_line(&raster,
                    (Segment){from, vec_add(from, vec_from_angle((float)eighth * PI / 4, 30))},
                    ink(COLOUR_RED, 0));
        ck_assert_int_eq(canvas_at(&canvas, 40, 20).glyph, "-\\|/"[eighth % 4]);
    }
}

static float roll_wild(void) {
    static const float wild[] = {NAN, INFINITY, -INFINITY, 1e30F, -1e30F, 1e9F, -1e9F};
    return roll_int(0, 5) == 0 ? wild[roll_int(0, 6)] : roll_float(-500, 800);
}

// The clip is inside the canvas here, so a stray cell shows without a sanitizer too.
TEST(nothing_is_drawn_outside_the_clip_whatever_the_numbers) {
    for (int trial = 0; trial < 600; trial++) {
        Raster raster = blank_raster(trial % 2 ? GLYPHS_BLOCKS : GLYPHS_ASCII);
        raster.clip = (Area){{10, 5}, {70, 30}};
        float n[5];
        for (int i = 0; i < 5; i++)
            n[i] = roll_wild();
        const Ink pen = ink(COLOUR_RED, 0);
        raster_circle(&raster, (Circle){{n[0], n[1]}, n[2]}, (Fill)(trial % 4), pen);
        raster_line(&raster, (Segment){{n[0], n[1]}, {n[3], n[4]}}, pen);
        raster_arc(&raster, (Circle){{n[1], n[0]}, n[2]}, n[3], n[4], '!', pen);
        paint_fill(&raster,
                   outline_capsule((Circle){{n[0], n[1]}, n[2]}, (Circle){{n[3], n[4]}, n[0]}),
                   TINT_WHITE, '#');
        paint_wash(&raster, outline_band((Arc){{{n[1], n[0]}, n[2]}, n[3], n[4]}, n[0], n[1]),
                   TINT_WHITE, 0.5F);
        paint_line(&raster, (Segment){{n[0], n[1]}, {n[3], n[4]}}, pen);
        paint_arc(&raster, (Arc){{{n[1], n[0]}, n[2]}, n[3], n[4]}, 0, pen);
        raster_label(&raster, raster_spot(&raster, vec(n[4], n[3])), "a label", pen);
        for (int i = 0; i < COLUMNS * ROWS; i++) {
            const int column = i % COLUMNS, row = i / COLUMNS;
            REQUIRE(!is_drawn(column, row) ||
                    (column >= 10 && column < 70 && row >= 5 && row < 30));
        }
    }
}

TEST(the_canvas_ignores_what_falls_outside_it_and_shows_only_safe_glyphs) {
    blank_raster(GLYPHS_ASCII);
    canvas_text(&canvas, COLUMNS - 1, 0, "\033xyz", ink(COLOUR_PLAIN, 0));
    canvas_put(&canvas, -1, 1, 'x', ink(COLOUR_PLAIN, 0));
    canvas_put(&canvas, 0, ROWS, 'x', ink(COLOUR_PLAIN, 0));
    ck_assert(canvas_at(&canvas, COLUMNS - 1, 0).glyph == '?' && !is_drawn(0, 1));
}

TEST(text_takes_its_width_in_cells_and_no_half_of_a_character_is_left) {
    REQUIRE(setlocale(LC_CTYPE, "C.UTF-8"));
    blank_raster(GLYPHS_ASCII);
    canvas_begin(&canvas, &(Look){.unicode = true});
    ck_assert_int_eq(canvas_text(&canvas, 0, 0, "斬e\xCC\x81舞", ink(COLOUR_PLAIN, 0)), 5);
    ck_assert(canvas_at(&canvas, 1, 0).glyph == GLYPH_CONTINUED &&
              canvas_at(&canvas, 2, 0).accent == 0x301);
    canvas_put(&canvas, 1, 0, 'x', ink(COLOUR_PLAIN, 0));
    canvas_put(&canvas, 3, 0, 'x', ink(COLOUR_PLAIN, 0));
    canvas_text(&canvas, COLUMNS - 1, 0, "斬", ink(COLOUR_PLAIN, 0));
    ck_assert(!is_drawn(0, 0) && !is_drawn(4, 0) && !is_drawn(COLUMNS - 1, 0));
}

TEST(each_mosaic_character_has_the_parts_that_unicode_gives_it) {
    ck_assert_int_eq(mosaic_glyph(1, GLYPHS_SEXTANTS), 0x1FB00);
    ck_assert_int_eq(mosaic_glyph(22, GLYPHS_SEXTANTS), 0x1FB14);
    ck_assert_int_eq(mosaic_glyph(42, GLYPHS_SEXTANTS), 0x2590);
    ck_assert_int_eq(mosaic_glyph(62, GLYPHS_SEXTANTS), 0x1FB3B);
    for (unsigned parts = 1; parts < 64; parts++)
        ck_assert_int_eq(mosaic_parts(mosaic_glyph(parts, GLYPHS_SEXTANTS), GLYPHS_SEXTANTS),
                         parts);
}

TEST(shapes_stop_being_drawn_once_the_work_is_spent) {
    int work = COLUMNS;
    Raster raster = blank_raster(GLYPHS_ASCII);
    raster.work = &work;
    raster_circle(&raster, (Circle){{0, 0}, 1000}, FILL_SOLID, ink(COLOUR_RED, 0));
    raster_line(&raster, (Segment){{0, 100}, {300, 100}}, ink(COLOUR_RED, 0));
    raster_arc(&raster, (Circle){{100, 100}, 50}, 0, TURN, '!', ink(COLOUR_RED, 0));
    paint_fill(&raster, outline_disc((Circle){{0, 0}, 1000}), TINT_WHITE, '#');
    for (int i = 0; i < COLUMNS * ROWS; i++)
        REQUIRE(is_drawn(i % COLUMNS, i / COLUMNS) == (i < COLUMNS));
}
