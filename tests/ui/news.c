// The operator's lines and a challenge, in the bottom line.
#include <stdio.h>

#include "support/test.h"
#include "ui/together/news.h"

static Canvas canvas;
static char shown[CANVAS_MIN_COLUMNS + 1];

static Micros draw(News *news, const char *question, Micros now) {
    REQUIRE(canvas_resize(&canvas, CANVAS_MIN_COLUMNS, CANVAS_MIN_ROWS));
    const Micros stale_at = news_draw(news, &(Question){.text = question}, &canvas, now);
    for (int column = 0; column < CANVAS_MIN_COLUMNS; column++) {
        shown[column] = (char)canvas_at(&canvas, column, CANVAS_MIN_ROWS - 1).glyph;
        REQUIRE(canvas_at(&canvas, column, CANVAS_MIN_ROWS - 2).glyph == ' ');
    }
    return stale_at;
}

TEST(the_longest_line_is_shown_whole_beside_a_challenge_and_then_goes) {
    enum { WORDS = NOTE_MAX_BYTES / 4 };
    char line[NOTE_MAX_BYTES + 1], word[16];
    bool is_seen[WORDS] = {0};
    for (size_t i = 0; i < WORDS; i++)
        snprintf(line + 4 * i, 5, "w%02zu ", i);
    News news = {0};
    news_add(&news, line, true, 0);
    Micros now = draw(&news, "ann challenges you", 0);
    ASSERT_CONTAINS(shown, "ann challenges you");
    while (news.count > 0) {
        now = draw(&news, "ann challenges you", now);
        REQUIRE(now < 60 * SECOND);
        for (int i = 0; i < WORDS; i++) {
            snprintf(word, sizeof word, "w%02d", i);
            is_seen[i] |= strstr(shown, word) && strstr(shown, " Host: ") == shown;
        }
    }
    ck_assert(!memchr(is_seen, false, sizeof is_seen));
    ck_assert_int_eq(draw(&news, NULL, now), NEVER);
    ck_assert_uint_eq(strspn(shown, " "), CANVAS_MIN_COLUMNS);
}

TEST(a_second_line_takes_turns_with_the_first) {
    News news = {0};
    news_add(&news, "first", true, 0);
    news_add(&news, "second", true, 1);
    const Micros next = draw(&news, NULL, 2);
    ASSERT_CONTAINS(shown, "first");
    draw(&news, NULL, next);
    ASSERT_CONTAINS(shown, "second");
}
