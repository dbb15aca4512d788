#include <inttypes.h>

#include "store/text/memstream.h"
#include "support/bout.h"
#include "support/rules_text.h"
#include "support/test.h"

static Bout whole, copy;
static char *text;
static Error error;

static void play_skirmish(void) {
    bout_fini(&whole);
    free(text);
    bout_begin(&whole, rules_from_text(skirmish_rules), 1);
    bout_let_bot_play(&whole, 2000);
    text = bout_text(&whole);
    ck_assert_int_eq(whole.recording.ending.outcome, OUTCOME_WON);
}

// Reads the text into `copy`, with the first `old` replaced.
static bool read_changed(const char *old, const char *new) {
    const char *at = strstr(text, old);
    Memstream stream;
    if (!at || !memstream_open(&stream))
        abort();
    fprintf(stream.out, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
    ck_assert(memstream_close(&stream, &error));
    bout_fini(&copy);
    const bool read = bout_read(&copy, stream.text, stream.size, &error);
    free(stream.text);
    return read;
}

static void assert_copy_is_whole(void) {
    char *again = bout_text(&copy);
    REQUIRE(strcmp(again, text) == 0);
    free(again);
}

TEST(a_recording_reads_back_the_same_and_verifies) {
    play_skirmish();
    ASSERT_CONTAINS(text, "\nupgrade 2 a longer=blade\n");
    ck_assert(read_changed("", ""));
    assert_copy_is_whole();
    ck_assert_int_eq(bout_verify(&copy, &error), PLAYBACK_SAME);
    ck_assert_uint_eq(game_hash(&copy.game), game_hash(&whole.game));
}

TEST(a_recording_cut_at_any_length_resumes_or_is_refused_with_a_reason) {
    play_skirmish();
    const size_t begins = (size_t)(strchr(strstr(text, "checkpoint"), '\n') + 1 - text);
    int64_t kept = 0;
    for (size_t size = 0; size <= strlen(text); size++) {
        bout_fini(&copy);
        REQUIRE(bout_read(&copy, text, size, &error) == (size >= begins));
        if (size < begins) {
            REQUIRE(strstr(error.message, size < 19 ? "not a recording" : "cut short"));
            continue;
        }
        REQUIRE(!recording_is_damaged(&copy.recording));
        REQUIRE(bout_resume(&copy, &error) == PLAYBACK_SAME);
        REQUIRE(copy.game.ticks >= kept && copy.game.ticks <= kept + 20);
        kept = copy.game.ticks;
        REQUIRE(recording_cut(&copy.recording, &copy.game, &error));
        while (!game_is_over(&copy.game))
            bout_tick(&copy, whole.recording.ticks.items[copy.game.ticks].input.seats[0]);
        assert_copy_is_whole();
    }
    ck_assert_int_eq(kept, whole.game.ticks);
}

TEST(a_difference_is_named_at_its_very_tick) {
    play_skirmish();
    for (int64_t tick = 1; tick <= recording_length(&whole.recording); tick += 7) {
        char expected[48];
        snprintf(expected, sizeof expected, "at tick %" PRId64 ":", tick);
        whole.recording.ticks.items[tick - 1].check ^= 1;
        ck_assert_int_eq(bout_verify(&whole, &error), PLAYBACK_DIFFERS);
        ASSERT_CONTAINS(error.message, expected);
        whole.recording.ticks.items[tick - 1].check ^= 1;
    }
    whole.recording.ticks.items[2].input.seats[0] ^= BUTTON_UP | BUTTON_LEFT;
    ck_assert_int_eq(bout_verify(&whole, &error), PLAYBACK_DIFFERS);
    ASSERT_CONTAINS(error.message, "at tick 3:");
}

TEST(a_forged_checkpoint_or_ending_does_not_verify) {
    static const char *const cases[][3] = {
        {"health=50", "health=49", "tick 0: the checkpoint has another health"},
        {"kills=1", "kills=2", "the checkpoint has another kills"},
        {"upgrade 2", "upgrade 1", "another list of upgrades"},
        {"hits_taken=0", "hits_taken=1", "the checkpoint has another hits_taken"},
        {"hits_taken=0", "hits_taken=0 kills_to_heal=1", "another kills_to_heal"},
        {"outcome=won", "outcome=lost", "ends with another outcome"},
        {"wave=3 score=", "wave=3 score=1", "ends with another score"},
    };
    play_skirmish();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert(read_changed(cases[i][0], cases[i][1]));
        ck_assert_int_eq(bout_verify(&copy, &error), PLAYBACK_DIFFERS);
        ASSERT_CONTAINS(error.message, cases[i][2]);
    }
}

TEST(a_bad_opening_is_refused_with_its_line_and_cause) {
    static const char *const cases[][3] = {
        {"recording 3", "recording 4", "a.rec: it needs a newer Kirimai"},
        {"revision ", "revision 90", "a newer Kirimai: it was played under revision 90"},
        {"revision ", "# ", "\"revision\" is missing"},
        {"kirimai", "nethack", "a.rec: this is not a recording"},
        {"seed 1", "seed 4294967296", "a.rec:9: seed: \"4294967296\" is not a whole number"},
        {"seed 1\n", "", "\"seed\" is missing"},
        {"seed 1\n", "seed 1\nseed 2\n", "\"seed\" is repeated"},
        {"recording 3", "recording 2\ninput other.rec", "unknown field \"input\""},
        {"recording 3", "recording 1\nseats 2", "format 1 has no \"seats\""},
        {"scale 1", "scale 0", "from 1 to"},
        {"[game]\n", "[game]\nbase = other.ini\n", "a.rec:14: base: these rules must be whole"},
        {"[game]\n", "[game]\nbase = arena\n", "must be whole"},
        {"x=50", "x=nan", "not a finite number"},
        {"wave=1", "wave=0", "out of place"},
        {"next_entity=1", "next_entity=0", "from 1 to"},
        {"kills=0", "kills=0 wings=2", "unknown field \"wings\""},
        {"\ncheckpoint", "\nupgrade 1 wings\ncheckpoint", "no [upgrade wings]"},
        {"\ncheckpoint", "\nupgrade 3 a longer=blade\ncheckpoint", "cannot be taken"},
    };
    play_skirmish();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_msg(!read_changed(cases[i][0], cases[i][1]), "%s", cases[i][1]);
        ASSERT_CONTAINS(error.message, cases[i][2]);
    }
}

TEST(damage_further_on_keeps_what_came_before_it) {
    static const char *const cases[][3] = {
        {"\n21 ", "\n22 ", "expected tick 21"},
        {"\n21 ", "\n21 !", "two letters of each seat's input"},
        {"\n21 ", "\nspeed 0\n21 ", "speed: "},
    };
    play_skirmish();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert(read_changed(cases[i][0], cases[i][1]));
        ASSERT_CONTAINS(copy.recording.damage.message, cases[i][2]);
        ck_assert_int_eq(bout_resume(&copy, &error), PLAYBACK_SAME);
        ck_assert_int_eq(copy.game.ticks, 20);
    }
}

TEST(rules_changed_inside_the_file_count_as_edited) {
    play_skirmish();
    ck_assert(read_changed("mercy = 30", "  mercy  =  30 ") && copy.recording.header.built_in);
    ck_assert(read_changed("mercy = 30", "mercy = 31") && !copy.recording.header.built_in);
}

TEST(the_header_keeps_its_names_and_the_fields_of_a_later_release) {
    static const char lines[] = "difficulty hard\nassists parry, harm\nmods frost, my moat.ini\n"
                                "scale 1\npublic yes\nweather light rain\nseeds 4\n";
    play_skirmish();
    ck_assert(read_changed("difficulty normal\nscale 1\n", lines));
    const RecordingHeader *header = &copy.recording.header;
    ck_assert(header->built_in && header->is_public);
    ck_assert_str_eq(header->mods, "frost, my moat.ini");
    char *again = bout_text(&copy);
    ASSERT_CONTAINS(again, lines);
    free(again);
}

TEST(a_game_at_a_difficulty_of_any_name_is_replayed_with_its_changes_made_once) {
    bout_fini(&whole);
    bout_begin(&whole,
               rules_from_text_at("dan3", "[game]\nbase = arena\n[difficulty dan3]\n"
                                          "hero_health = 2\nactor hero.speed = *2\n"),
               1);
    for (int tick = 0; tick < 100; tick++)
        bout_tick(&whole, (Buttons)roll_int(0, 63));
    free(text);
    text = bout_text(&whole);
    ck_assert(read_changed("difficulty dan3\n", "difficulty dan3\n"));
    ck_assert_int_eq(bout_resume(&copy, &error), PLAYBACK_SAME);
    ck_assert(game_hash(&copy.game) == game_hash(&whole.game));
    ck_assert(!read_changed("difficulty dan3\n", "difficulty dan4\n"));
    ASSERT_CONTAINS(error.message, "has no difficulty \"dan4\"");
}

TEST(the_slowest_speed_counts) {
    play_skirmish();
    ck_assert(read_changed("\n21 ", "\nspeed 60\nspeed 80\n21 "));
    ck_assert_int_eq(copy.recording.header.speed, 60);
}

TEST(ten_minutes_of_the_busiest_input_take_under_200_kb) {
    bout_fini(&copy);
    bout_begin(&copy, rules_from_text("[game]\nbase = arena\n[actor hero]\nhealth = 0\n"), 1);
    while (copy.game.ticks < INT64_C(600) * TICKS_PER_SECOND)
        bout_tick(&copy, (Buttons)roll_int(0, 63));
    char *long_text = bout_text(&copy);
    ck_assert_uint_lt(strlen(long_text), 200000);
    free(long_text);
}

TEST(there_is_a_limit_to_the_ticks_that_are_read_and_written) {
    bout_fini(&whole);
    bout_begin(&whole, rules_from_text(skirmish_rules), 1);
    while (recording_length(&whole.recording) < RECORDING_MAX_TICKS)
        recorded_ticks_push(&whole.recording.ticks, (RecordedTick){0});
    whole.game.ticks = RECORDING_MAX_TICKS + 1;
    ck_assert(!recording_add_input(&whole.recording, &whole.game, (TickInput){{0}}, &error));
    recorded_ticks_push(&whole.recording.ticks, (RecordedTick){0});
    free(text);
    text = bout_text(&whole);
    ck_assert_uint_lt(strlen(text), RECORDING_MAX_BYTES);
    ck_assert(read_changed("", ""));
    ASSERT_CONTAINS(copy.recording.damage.message, "limit of 1296000 ticks");
    ck_assert_int_eq(recording_length(&copy.recording), RECORDING_MAX_TICKS);
}
