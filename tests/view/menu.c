#include "view/hud/menu.h"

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
        menu.chips[menu.chip_count] = (MenuChip){"Long blade x2", {'/', COLOUR_RED}};
    draw_over_dots(&menu);
    int count = 0;
    for (const char *at = whole; (at = strstr(at, "Long blade x2")); at++)
        count++;
    ck_assert_int_eq(count, 9);
}

TEST(the_logo_is_left_out_before_any_row_is) {
    for (int count = 1; count <= MENU_MAX_ROWS; count++) {
        Menu menu = {.aside = true, .banner = BANNER_LOGO};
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
