// Drawings in the rules: how they are typed, refused, stored and kept out of the scores.
#include <stdio.h>
#include <stdlib.h>

#include "store/recording/recording.h"
#include "store/rules/reader.h"
#include "support/rules_text.h"
#include "support/test.h"

#define ARENA "[game]\nbase = arena\n"
// Its first row is line 5.
#define CRAB ARENA "[drawing crab]\nsmall =\n"
#define SHEET " stand  reel\n  \"#;\n  #@#    @'\n"

static Complaints complaints;

TEST(rows_are_taken_as_they_are_however_the_file_was_saved) {
    static const char *const texts[] = {
        CRAB "| stand  reel\n|  \"#;\n|  #@#    @'\n",
        "\xEF\xBB\xBF" ARENA "[Drawing CRAB]\r\nSmall: # pictures\r\n\t| stand  reel  \r\n"
        "    |  \"#;\r\n  |  #@#    @'",
        CRAB "| stand  reel\n|\xC2\xA0 \xE2\x80\x9C#;\n|  #@#    @\xE2\x80\x99\n# the end\n\n"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        Rules *rules = rules_from_text(texts[i]);
        ck_assert_str_eq(rules_drawing(rules, "crab")->sheets[SIZE_SMALL], SHEET);
        char *written = rules_to_text(rules);
        Rules *again = rules_from_text(written);
        ck_assert_str_eq(rules_drawing(again, "crab")->sheets[SIZE_SMALL], SHEET);
        ck_assert_ptr_null(rules_drawing(again, "crab")->sheets[SIZE_LARGE]);
        rules_free(again);
        free(written);
        rules_free(rules);
    }
}

static void expect_refusal(const char *text, const char *line, const char *cause) {
    ck_assert_msg(!rules_try(text, strlen(text), &complaints), "accepted: %.200s", text);
    ASSERT_CONTAINS(complaints.text, line);
    ASSERT_CONTAINS(complaints.text, cause);
}

TEST(a_bad_drawing_is_refused_with_the_line_of_its_row) {
    static const char *const cases[][3] = {
        {CRAB "| stand\n| o\n|\t@\n", ":7:", "a tab"},
        {CRAB "| stand\n| \xE2\x96\x88@\n", ":6:", "character 2 after the | is not visible ASCII"},
        {CRAB "| stand\n| @ # \xE9\n", ":6:", "not UTF-8"},
        {CRAB "| stand\n| \x1B[1m@\n", ":6:", "not visible ASCII"},
        {CRAB "|  o\n| #@#\n", ":5:", "the first row names the poses"},
        {CRAB "| stand wind-up\n| @     @\n", ":5:", "did you mean \"windup\"?"},
        {CRAB "| stand stand\n| @     @\n", ":5:", "named twice"},
        {CRAB "| walk\n| @\n", ":5:", "\"stand\" must be among them"},
        {CRAB "| stand walk\n| @     o\n", ":5:", "under \"walk\" needs an @"},
        {CRAB "| stand\n| @\n| @\n", ":7:", "a second @"},
        {CRAB "| stand walk\n| @     @\n| ------\n", ":7:", "before the name \"walk\""},
        {CRAB "| stand\n|-@\n", ":6:", "before the name \"stand\""},
        {CRAB "| stand\n\n| @\n", ":7:", "even a blank row must"},
        {CRAB "| stand\n| @\n /\\\n", ":7:", "must begin with |"},
        {CRAB "| stand\n| @\n  ###\n", ":7:", "must begin with |"},
        {CRAB "| stand\n| @\n# TODO\n", ":7:", "if this is a comment, put a blank line above it"},
        {ARENA "[drawing ogre]\naccent = ff0000\n", ":3:", "kirimai rules --drawings 'ogre'"},
        {CRAB, ":4:", "on the lines below it"},
        {ARENA "[drawing crab]\nsmall = stand\n| @\n", ":5:", "nothing after its ="},
        {ARENA "[drawing crab]\n| stand\n| @\n", ":4:", "belongs under a size"},
        {ARENA "[actor chaser]\ndrawing =\n| stand\n| @\n", ":5:", "belongs under a size"},
        {ARENA "[drawing crab]\n", ":3:", "it has no pictures"},
        {ARENA "[drawing crab]\nsmal =\n| stand\n| @\n", ":4:", "did you mean \"small\"?"},
        {ARENA "[actor chaser]\ndrawing = ogr\n", ":4:", "did you mean \"ogre\"?"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_refusal(cases[i][0], cases[i][1], cases[i][2]);
}

// The first row of its picture is `columns` wide.
static const char *crab_of(int columns, int rows) {
    static char text[1 << 16];
    int used = sprintf(text, CRAB "|stand\n|%*s\n", columns, "@");
    for (int row = 1; row < rows; row++)
        used += sprintf(text + used, "|o\n");
    return text;
}

TEST(a_picture_may_reach_its_limits_but_not_pass_them) {
    rules_free(rules_from_text(crab_of(MAX_SHEET_COLUMNS, MAX_PICTURE_ROWS)));
    expect_refusal(crab_of(MAX_SHEET_COLUMNS + 1, 1), ":6:", "limit of 255 characters");
    expect_refusal(crab_of(1, MAX_PICTURE_ROWS + 1), ":30:", "limit of 24 rows");
    expect_refusal(crab_of(1, 20000), ":30:", "limit of 24 rows");
}

TEST(the_stock_drawings_are_what_the_reader_makes_of_their_files) {
    static char text[1 << 17] = ARENA;
    static const char *const files[] = {"fighters", "roles", "swordsmen", "bosses", "things"};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        char path[4096];
        snprintf(path, sizeof path, "%s/data/drawings/%s.ini", source_folder(), files[i]);
        FILE *file = fopen(path, "r");
        ck_assert_msg(file, "cannot open %s", path);
        ck_assert(fread(strchr(text, 0), 1, sizeof text - 1 - strlen(text), file) > 0);
        fclose(file);
    }
    Rules *rules = rules_from_text(text);
    ck_assert_str_eq(stock_drawings[rules->drawing_count].name, "");
    for (int id = 0; id < rules->drawing_count; id++) {
        const DrawingRules *read = &rules->drawings[id], *stock = &stock_drawings[id];
        ck_assert_str_eq(read->name, stock->name);
        ck_assert_int_eq(read->accent, stock->accent);
        for (int size = 0; size < SIZE_COUNT; size++)
            ck_assert_pstr_eq(read->sheets[size], stock->sheets[size]);
    }
    rules_free(rules);
}

TEST(a_shape_takes_the_place_of_a_drawing_that_would_be_inherited) {
    Rules *rules = rules_from_text(ARENA "[actor twin]\nlike = ogre\n"
                                         "[actor wolf]\nlike = ogre\nshape = beast\n"
                                         "[actor warlord]\nshape = robe\n"
                                         "[actor both]\ndrawing = Abbot\nshape = bow\n"
                                         "[status toad]\nshape = cluster\n");
    ActorRules twin = *rules_actor_named(rules, "twin");
    ck_assert_str_eq(twin.look.drawing, "ogre");
    ck_assert_str_eq(rules_actor_named(rules, "wolf")->look.drawing, "");
    ck_assert_str_eq(rules_actor_named(rules, "warlord")->look.drawing, "");
    ck_assert_str_eq(rules_actor_named(rules, "both")->look.drawing, "abbot");
    actor_edit(&twin, &rules->statuses[0].edits);
    ck_assert_str_eq(twin.look.drawing, "");
    rules_free(rules);
}

static Recording begun(const char *text, int seats) {
    Recording recording = {.rules = rules_from_text(text)};
    Game game;
    Error error;
    ck_assert(game_init(&game, recording.rules, (Setup){.scale = 1, .seats = seats}, &error));
    ck_assert(recording_begin(&recording, (RecordingHeader){0}, &game, &error));
    game_fini(&game);
    return recording;
}

TEST(a_recording_holds_only_its_own_drawings_and_they_change_no_score_table) {
    for (int seats = 1; seats <= 2; seats++) {
        Recording plain = begun(ARENA, seats),
                  drawn = begun(CRAB "| stand\n| x = @\n[actor chaser]\ndrawing = crab\n", seats);
        ck_assert_ptr_null(strstr(plain.rules_text, "[drawing"));
        ASSERT_CONTAINS(drawn.rules_text, "\n| x = @\n");
        ck_assert_uint_eq(plain.header.rules_digest, drawn.header.rules_digest);
        recording_fini(&plain);
        recording_fini(&drawn);
    }
}
