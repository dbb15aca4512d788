// The [line] section, the choice of a line, and the journey's own.
#include "store/profile/voice.h"

#include <stdio.h>

#include "base/text.h"
#include "store/rules/practice.h"
#include "store/rules/reader.h"
#include "store/rules/value.h"
#include "support/rules_text.h"
#include "support/test.h"

#define JOURNEY "[game]\nbase = journey\n"

static const char *const bosses[] = {"boar king", "huntress",    "bridge keeper", "thunderer",
                                     "abbot",     "bell warden", "rival"};

static Rules *built_in(const char *name) {
    Error error;
    ErrorSink sink = error_sink_first(&error);
    Rules *rules = rules_load(name, &sink);
    ck_assert_msg(rules, "%s", error.message);
    return rules;
}

static int actor(const Rules *rules, const char *name) {
    int index;
    Error error;
    ck_assert_msg(rules_find_section(rules, SECTION_ACTOR, name, &index, &error), "%s", name);
    return index;
}

static const char *greeting(const Rules *rules, const VoiceRecord *record, const char *boss) {
    return rules->lines[voice_greeting(rules, record, actor(rules, boss))].name;
}

static VoiceRecord after_meeting(const Rules *rules, const char *boss, Meeting last) {
    VoiceRecord record = {0};
    EnemyRecord enemy = {.met = 1, .last = last};
    snprintf(enemy.name, sizeof enemy.name, "%s", boss);
    voice_record_meet(&record, &(EnemyRecords){.items = &enemy, .count = 1}, rules);
    return record;
}

TEST(each_boss_has_a_line_for_each_way_that_the_last_meeting_went) {
    static const Meeting ways[] = {MEETING_NONE, MEETING_LOST, MEETING_WON, MEETING_UNDECIDED};
    Rules *rules = built_in("journey");
    for (size_t boss = 0; boss < COUNT_OF(bosses); boss++) {
        for (size_t way = 0; way < COUNT_OF(ways); way++) {
            const VoiceRecord record = after_meeting(rules, bosses[boss], ways[way]);
            const char *other = bosses[(boss + 1) % COUNT_OF(bosses)];
            char name[NAME_SIZE];
            snprintf(name, sizeof name, "%s %d", bosses[boss], (int[]){1, 2, 3, 2}[way]);
            ck_assert_str_eq(greeting(rules, &record, bosses[boss]), name);
            snprintf(name, sizeof name, "%s 1", other);
            ck_assert_str_eq(greeting(rules, &record, other), name);
        }
    }
    rules_free(rules);
}

TEST(a_stand_in_says_its_originals_line_and_an_heir_says_none) {
    Rules *rules = rules_from_text(JOURNEY "[actor sow]\nlike = boar king\n");
    const VoiceRecord record = after_meeting(rules, "rival", MEETING_WON);
    ck_assert_str_eq(greeting(rules, &record, "rival with spear"), "rival 3");
    ck_assert_str_eq(greeting(rules, &record, "sow"), "none");
    rules_free(rules);
}

TEST(the_journeys_lines_are_ascii_and_fit_the_smallest_screen_unbroken) {
    Rules *rules = built_in("journey");
    ck_assert_int_gt(rules->line_count, 21);
    for (int id = NONE + 1; id < rules->line_count; id++) {
        const LineRules *line = &rules->lines[id];
        int verses = 1;
        for (const char *at = line->text; *at; at++) {
            REQUIRE(*at >= ' ' && *at <= '~');
            verses += strncmp(at, VERSE_BREAK, strlen(VERSE_BREAK)) == 0;
        }
        ck_assert_msg(line_rows(line) == verses && verses <= 4, "%s", line->name);
        ck_assert_msg(line_is_page(line) ? *line->title : strlen(line->text) <= 54, "%s",
                      line->name);
    }
    rules_free(rules);
}

static Epilogue win(const Rules *rules, Profile *profile) {
    VoiceRecord record = after_meeting(rules, "rival", MEETING_WON);
    voice_record_hear(&record, profile, rules);
    return voice_epilogue(rules, &record, actor(rules, "rival with knives"));
}

TEST(each_part_of_the_story_is_told_once_in_order_and_the_last_brings_the_last_ending) {
    static const char *const told[][2] = {
        {"the thumb", "the way down"},   {"the rack", "the way down"},
        {"the letters", "the way down"}, {"the wage", "the way down"},
        {"the roof", "dry days"},        {"none", "dry days"}};
    Rules *rules = built_in("journey");
    Profile profile = {0};
    for (size_t i = 0; i < COUNT_OF(told); i++) {
        win(rules, &profile); // This one is cut short before its page has been read.
        const Epilogue epilogue = win(rules, &profile);
        ck_assert_str_eq(rules->lines[epilogue.story].name, told[i][0]);
        ck_assert_str_eq(rules->lines[epilogue.ending].name, told[i][1]);
        profile_note_heard(&profile, rules, epilogue.story);
        profile_note_heard(&profile, rules, epilogue.ending);
    }
    VoiceRecord record = after_meeting(rules, "rival", MEETING_LOST);
    ck_assert_str_eq(greeting(rules, &record, "rival"), "rival 2");
    voice_record_hear(&record, &profile, rules);
    ck_assert_str_eq(greeting(rules, &record, "rival"), "rival 4");
    profile_fini(&profile);
    rules_free(rules);
}

TEST(the_premise_is_told_until_it_has_been_heard) {
    Rules *rules = built_in("journey");
    Profile profile = {0};
    VoiceRecord record = {0};
    profile_note_heard(&profile, rules, voice_premise(rules, &record));
    ck_assert(profile_has(&profile, "heard journey the note"));
    voice_record_hear(&record, &profile, rules);
    ck_assert_int_eq(voice_premise(rules, &record), NONE);
    profile_fini(&profile);
    rules_free(rules);
}

TEST(the_duel_and_the_dojo_have_no_voice) {
    for (int i = 0; i < 2; i++) {
        Rules *rules = built_in(i ? "duel" : "dojo");
        ck_assert_int_eq(rules->line_count, NONE + 1);
        rules_free(rules);
    }
}

TEST(practice_has_no_voice) {
    Rules *rules = built_in("journey");
    ck_assert(practice_lay(rules, actor(rules, "rival"), 0));
    ck_assert_str_eq(greeting(rules, &(VoiceRecord){0}, "rival"), "none");
    ck_assert_int_eq(voice_epilogue(rules, &(VoiceRecord){0}, NONE).ending, NONE);
    rules_free(rules);
}

// The premise, the story and the ending of a game that was won against that boss.
static void expect_pages(const char *text, const char *boss, const char *names) {
    Rules *rules = rules_from_text(text);
    const VoiceRecord nobody = {0};
    const Epilogue epilogue = voice_epilogue(rules, &nobody, actor(rules, boss));
    char told[4 * NAME_SIZE];
    snprintf(told, sizeof told, "%s, %s, %s", rules->lines[voice_premise(rules, &nobody)].name,
             rules->lines[epilogue.story].name, rules->lines[epilogue.ending].name);
    ck_assert_str_eq(told, names);
    rules_free(rules);
}

TEST(a_mod_inherits_no_story_and_no_ending_of_a_boss_that_it_has_replaced) {
    expect_pages(JOURNEY, "rival", "none, none, the way down");
    expect_pages(JOURNEY, "none", "none, none, the way down");
    expect_pages(JOURNEY "last_wave = 5\n", "huntress", "none, none, none");
    expect_pages(JOURNEY "drop = waves\n", "none", "none, none, none");
    expect_pages(JOURNEY "[wave 20]\none_of = abbot\n", "none", "none, none, none");
    expect_pages(JOURNEY "[wave 20]\none_of = abbot, rival\n", "abbot", "none, none, none");
    expect_pages(JOURNEY "[line the way down]\ntext =\n", "rival", "none, none, none");
}

TEST(a_mods_own_lines_come_before_its_bases) {
    static const char mod[] = JOURNEY "[line a]\non = premise\ntext = A\n"
                                      "[line b]\non = story\ntext = B\n"
                                      "[line c]\non = ending\nafter = b\ntext = C\n"
                                      "[line d]\nspeaker = abbot\ntext = D\n"
                                      "[line e]\nspeaker = abbot\nlast_meeting = won\ntext = E\n";
    expect_pages(mod, "rival", "a, b, c");
    Rules *rules = rules_from_text(mod);
    ck_assert_str_eq(greeting(rules, &(VoiceRecord){0}, "abbot"), "d");
    rules_free(rules);
}

TEST(lines_are_outside_every_digest) {
    for (int seats = 1; seats <= 2; seats++)
        ck_assert(rules_text_digest(JOURNEY "drop = lines\n", seats) ==
                  rules_text_digest(JOURNEY
                                    "[line a]\non = ending\nspeaker = rival\ntitle = A\ntext = B\n"
                                    "after = the note\nlast_meeting = won\n",
                                    seats));
}

TEST(a_line_that_cannot_be_told_is_refused_with_its_cause) {
    static const char *const cases[][2] = {
        {"text = A\n", "test.ini:3: [line a]: nobody says it"},
        {"speaker = rivl\n", "did you mean \"rival\""},
        {"on = ending\nlast_meeting = won\n", "test.ini:5: [line a]: \"last_meeting\" needs"},
        {"on = story\nafter = rival 1\n", "test.ini:5: [line a]: \"after\" must name"},
        {"on = story\nafter = b\n[line b]\non = story\nafter = a\n", "comes after itself"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        static Complaints complaints;
        char text[256];
        complaints = (Complaints){0};
        snprintf(text, sizeof text, JOURNEY "[line a]\n%s", cases[i][0]);
        ck_assert_ptr_null(rules_try(text, strlen(text), &complaints));
        ASSERT_CONTAINS(complaints.text, cases[i][1]);
    }
}

TEST(a_row_ends_at_a_verse_break_or_where_it_must_wrap) {
    static const char *const rows[] = {
        "and/or", "one two three four five six seven eight nine ten eleven", "twelve", "end"};
    const char *text =
        "and/or / one two three four five six seven eight nine ten eleven twelve  / end";
    char row[TEMPLATE_SIZE];
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        line_take_row(&text, row);
        ck_assert_str_eq(text_trim(row), rows[i]);
    }
    ck_assert_str_eq(text, "");
}
