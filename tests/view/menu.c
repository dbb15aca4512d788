#include "view/hud/menu.h"

#include <stdio.h>

#include "support/test.h"

enum { COLUMNS = CANVAS_MIN_COLUMNS, ROWS = CANVAS_MIN_ROWS };

static char screen[ROWS][COLUMNS + 1], whole[sizeof screen + 1];

static void draw_over_dots(const Menu *menu) {
    Canvas canvas = {0};
    ck_assert(canvas_resize(&canvas, COLUMNS, ROWS));
    for (int row = 0; row < ROWS; row++)
        canvas_fill(&canvas, 0, row, COLUMNS, '.', ink(COLOUR_PLAIN, 0));
    menu_draw(menu, &canvas);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++)
            screen[row][column] = (char)canvas_at(&canvas, column, row).glyph;
        screen[row][COLUMNS] = '\n';
    }
    memcpy(whole, screen, sizeof screen);
    canvas_fini(&canvas);
}

TEST(the_chosen_row_is_marked_and_values_line_up) {
    Menu menu = {.title = "Title", .keys = "keys", .chosen = 1};
    menu_add(&menu, "A", "%d", 1);
    menu_add(&menu, "Longer", "%d", 2);
    draw_over_dots(&menu);
    ASSERT_CONTAINS(whole, ".+---- Title ----+.");
    ASSERT_CONTAINS(whole, ".|   A       1   |.");
    ASSERT_CONTAINS(whole, ".| > Longer  2   |.");
    ASSERT_CONTAINS(whole, ".+---- keys -----+.");
}

TEST(the_largest_menu_leaves_the_status_lines_of_the_smallest_screen) {
    char text[400];
    memset(text, 'w', sizeof text - 1);
    text[sizeof text - 1] = '\0';
    for (int count = 0; count <= MENU_MAX_ROWS + 2; count++) {
        Menu menu = {.title = text, .note = text, .keys = text};
        for (int i = 0; i < count; i++)
            menu_add(&menu, "label", "%s", text);
        draw_over_dots(&menu);
        ck_assert(strspn(screen[0], ".") == COLUMNS && strspn(screen[ROWS - 1], ".") == COLUMNS);
        ck_assert(screen[ROWS / 2][0] == '|' && screen[ROWS / 2][COLUMNS - 1] == '|');
    }
}

TEST(long_text_breaks_at_spaces) {
    Menu menu = {0};
    menu_add_wrapped(&menu, "Label", "one two three unbreakable", 7);
    ck_assert_int_eq(menu.count, 4);
    ck_assert_str_eq(menu.rows[0].value, "one two");
    ck_assert_str_eq(menu.rows[1].label, "");
    ck_assert_str_eq(menu.rows[1].value, "three");
    ck_assert_str_eq(menu.rows[3].value, "able");
}

TEST(a_menu_keeps_clear_of_the_rows_that_it_is_told_to) {
    for (int first = 2; first < 11; first++) {
        Menu menu = {.title = "Paused", .note = "a note", .keep_clear = {first, first + 7, 0}};
        for (int i = 0; i < 5; i++)
            menu_add_text(&menu, (const char[]){'r', (char)('1' + i), 0});
        draw_over_dots(&menu);
        for (int row = first; row < first + 7; row++)
            ck_assert_uint_eq(strspn(screen[row], "."), COLUMNS);
        ck_assert(strstr(whole, "r1") && strstr(whole, "r5"));
    }
}

TEST(an_upgrade_is_never_split_over_two_lines) {
    Menu menu = {.chosen = MENU_NO_ROW};
    for (; menu.chip_count < 9; menu.chip_count++)
        menu.chips[menu.chip_count] = (MenuChip){"Long blade x2", {'/', COLOUR_RED}, ""};
    draw_over_dots(&menu);
    int count = 0;
    for (const char *at = whole; (at = strstr(at, "Long blade x2")); at++)
        count++;
    ck_assert_int_eq(count, 9);
}

TEST(a_long_build_leaves_room_for_the_note) {
    Menu menu = {.chosen = MENU_NO_ROW, .note = "ann wants to go again."};
    for (int i = 0; i < 12; i++)
        menu_add_text(&menu, "row");
    for (; menu.chip_count < 14; menu.chip_count++)
        menu.chips[menu.chip_count] = (MenuChip){"Serrated edge", {'/', COLOUR_RED}, ""};
    draw_over_dots(&menu);
    ASSERT_CONTAINS(whole, "ann wants to go again.");
    ASSERT_CONTAINS(whole, "Serrated edge");
    ASSERT_CONTAINS(whole, "...|");
}

TEST(the_logo_is_left_out_before_any_row_is) {
    for (int count = 1; count <= 13; count++) {
        Menu menu = {.at_left = true, .banner = BANNER_LOGO};
        for (int i = 0; i < count; i++)
            menu_add_text(&menu, i == count - 1 ? "last" : "row");
        draw_over_dots(&menu);
        ASSERT_CONTAINS(whole, "last");
        ck_assert_int_eq(strchr(whole, '#') != NULL, count <= 11);
    }
}

TEST(a_menu_goes_beside_what_stands_in_a_column) {
    Menu menu = {.note = "a note that is wider than the room beside it", .keep_clear = {2, 18, 40}};
    menu_add_text(&menu, "Resume");
    draw_over_dots(&menu);
    for (int row = 0; row < ROWS; row++)
        ck_assert_uint_eq(strspn(screen[row] + 40, "."), COLUMNS - 40);
    ASSERT_CONTAINS(whole, "beside it");
}

static int asked_for;

static void add_numbered(Menu *menu, const void *list, int index) {
    asked_for++;
    menu_add(menu, list, "%d.", index);
}

TEST(a_long_list_shows_the_chosen_row_and_asks_only_for_those_in_view) {
    for (int chosen = 0; chosen < 1000; chosen += 37) {
        const Menu menu = {"Runs",          .count = 1000,    .add_row = add_numbered,
                           .list = "run",   .chosen = chosen, .heading = {.label = "head"},
                           .footer = "foot"};
        char row[32], place[32];
        snprintf(row, sizeof row, "> run  %d. ", chosen);
        snprintf(place, sizeof place, "Runs (%d of 1000)", chosen + 1);
        asked_for = 0;
        draw_over_dots(&menu);
        ck_assert_int_eq(asked_for, 8);
        ASSERT_CONTAINS(whole, row);
        ASSERT_CONTAINS(whole, place);
        ck_assert(strstr(whole, "head") && strstr(whole, "foot"));
        ck_assert_int_eq(strchr(whole, '^') != NULL, chosen > 0);
        ck_assert_int_eq(strchr(whole, 'v') != NULL, chosen < 999);
    }
}

TEST(every_row_of_a_long_text_can_be_scrolled_to) {
    const Canvas size = {.columns = COLUMNS, .rows = ROWS};
    Menu menu = {.chosen = MENU_NO_ROW};
    for (int i = 0; i < 30; i++)
        add_numbered(&menu, "line", i);
    draw_over_dots(&menu);
    ck_assert(strstr(whole, "line  0.") && !strstr(whole, "line  29."));
    ck_assert(menu_move(&menu, &size, 1000));
    draw_over_dots(&menu);
    ck_assert(!strstr(whole, "line  18.") && strstr(whole, "line  29."));
    ck_assert(menu_move(&menu, &size, -1));
    draw_over_dots(&menu);
    ck_assert(strstr(whole, "line  18.") && !strstr(whole, "line  29."));
    menu.count = 13;
    ck_assert(!menu_move(&menu, &size, 1));
}

TEST(a_menu_says_what_it_has_no_room_for) {
    Menu menu = {.chosen = MENU_MAX_ROWS - 1};
    for (int i = 0; i < MENU_MAX_ROWS + 4; i++)
        menu_add_text(&menu, "row");
    for (; menu.chip_count < MENU_MAX_CHIPS; menu.chip_count++)
        menu.chips[menu.chip_count] = (MenuChip){"Long blade", {'/', COLOUR_RED}, ""};
    draw_over_dots(&menu);
    ASSERT_CONTAINS(whole, "> and 5 more");
    ASSERT_CONTAINS(whole, "...|");
}

TEST(a_stressed_footnote_is_bold_and_the_note_above_it_is_not) {
    Canvas canvas = {0};
    ck_assert(canvas_resize(&canvas, COLUMNS, ROWS));
    menu_draw(
        &(Menu){.note = "N", .footnote = "F", .stresses_footnote = true, .chosen = MENU_NO_ROW},
        &canvas);
    int styles['Z'] = {['N'] = -1, ['F'] = -1};
    for (int at = 0; at < ROWS * COLUMNS; at++) {
        const Cell cell = canvas_at(&canvas, at % COLUMNS, at / COLUMNS);
        if (cell.glyph < COUNT_OF(styles))
            styles[cell.glyph] = cell.ink.style;
    }
    ck_assert_int_eq(styles['N'], 0);
    ck_assert_int_eq(styles['F'], STYLE_BOLD);
    canvas_fini(&canvas);
}
