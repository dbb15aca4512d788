#include <stdlib.h>

#include "base/array.h"
#include "store/rules/draft.h"
#include "store/rules/reader.h"
#include "store/rules/source.h"
#include "store/rules/value.h"
#include "support/rules_text.h"
#include "support/test.h"

#define ARENA "[game]\nbase = arena\n"

static Complaints complaints;

static void expect_refusal(const char *text, const char *message) {
    ck_assert_msg(!rules_try(text, strlen(text), &complaints), "accepted: %.200s", text);
    ASSERT_CONTAINS(complaints.text, message);
}

TEST(each_mistake_is_named_once_with_its_line_and_cause) {
    static const char *const cases[][2] = {
        {ARENA "[actor wolf]\nhelth = 3\n",
         "test.ini:4: unknown key \"helth\" in [actor wolf]; did you mean \"health\"?"},
        {ARENA "[wave 1]\nuntil = t\n[trigger t]\non = dash\n",
         "test.ini:4: [wave 1]: the wave would wait for ever for [trigger t]: it is in no actor's"},
        {ARENA "[wave 1]\nuntil = t\n[trigger t]\n[actor hero]\ntriggers = t\n",
         "test.ini:4: [wave 1]: the wave would wait for ever for [trigger t]: it has no \"on\""},
        {"[game]\nbase = dojo\n[trigger dodged]\nchance = 0\n", "its \"chance\" is 0"},
        {"[game]\nbase = duel\n[wave 1]\nuntil = ready riposte\n",
         "test.ini:4: [wave 1]: a round ends when one hero is left"},
        {ARENA "[acter wolf]\nhealth = 3\n",
         ":3: unknown section \"acter\"; did you mean \"actor\"?"},
        {ARENA "[actor wolf]\nspeed = 1\nSpeed = 2\n",
         ":5: the key \"speed\" is repeated in [actor wolf]; it was set on line 4"},
        {ARENA "[actor wolf]\n[actor WOLF]\n", ":4: [actor wolf] is repeated"},
        {ARENA "[actor wolf]\nradius = -1\n",
         ":4: \"radius\" in [actor wolf]: -1 is out of range: it must be from 0.5 to 1000"},
        {ARENA "[actor wolf]\nspeed = nan\n", "not a finite number"},
        {ARENA "[actor wolf]\nspeed = 1e999\n", "not a finite number"},
        {ARENA "[actor wolf]\nspeed = 1,5\n", "decimal comma"},
        {ARENA "[actor wolf]\nspeed = 2 fast\n", "\"2 fast\" is not a number"},
        {ARENA "[actor wolf]\nspeed =\n", "the number is missing"},
        {ARENA "[actor wolf]\nhealth = 2.5\n", "not a whole number"},
        {ARENA "[actor wolf]\nhealth = 1.000\n", "two ways"},
        {ARENA "[actor wolf]\nboss = maybe\n", "neither yes nor no"},
        {ARENA "[actor wolf]\ncolour = grean\n", "did you mean \"green\"?"},
        {ARENA "[actor wolf]\nglyph = #\n", "need quotes"},
        {ARENA "[actor wolf]\nlike = chasr\n[wave 1]\nspawn = wolf\n",
         ":4: like: there is no [actor chasr]; did you mean \"chaser\"?"},
        {ARENA "[actor wolf]\nattack = draw, paaw\n",
         "there is no [animation paaw]; did you mean \"paw\"?"},
        {ARENA "[actor wolf]\nlike = wolf\n",
         ":4: like: [actor wolf] builds on itself without end"},
        {ARENA "[actor shard]\non_death = shard\n",
         ":4: [actor shard]: it spawns itself without end"},
        {ARENA "[actor a]\nattack = b\n[animation b]\nnext = c\n[animation c]\nshoot = a\n",
         "[actor a]: it spawns itself"},
        {ARENA
         "[actor a]\non_death = 64 b\n[actor b]\non_death = 64 c\n[actor c]\non_death = 9 shard\n",
         "the limit is 10000"},
        {ARENA "[actor a]\non_death = 65 shard\n", "out of range"},
        {ARENA "[wave 1]\nspawn = 1,000 chaser\n", "no comma inside a number"},
        {ARENA "[wave 1]\nspawn = none\n", "a wave needs enemies"},
        {ARENA "[actor ghost]\n[wave 1]\nspawn = ghost\n",
         ":5: [wave 1]: [actor ghost] has no health"},
        {ARENA "[wave 12]\nspawn = chaser\n", "there is a [wave 12] but no [wave 11]"},
        {ARENA "[room own]\n", ":3: \"own\" means a wave itself"},
        {ARENA "[room a]\nrooms = a\n", ":4: unknown key \"rooms\" in [room a]"},
        {ARENA "[wave 1]\nrooms = dual\n[room duel]\n", "there is no [room dual]; did you mean"},
        {ARENA "[wave 1]\nspawn = none\nrooms = own, a\n[room a]\n", "a wave needs enemies"},
        {ARENA "[wave 1]\nrooms = a\n[room a]\nspawn = ghost\n[actor ghost]\n",
         ":6: [room a]: [actor ghost] has no health"},
        {ARENA "[wave 1]\nrooms = a\n[room a]\nstages = void\n[stage void]\n", "needs one @"},
        {ARENA "[wave one]\n", "named by its number"},
        {ARENA "[group a]\nspawn = 600000 chaser\n[group b]\nlike = a\n", "the limit is 1000000"},
        {ARENA "[actor dart]\ntype = shot\n", "a shot needs a lifetime"},
        {ARENA "[actor a]\nhealth = 9\nposture = 20\n", "a posture needs \"broken\""},
        {ARENA "[actor a]\nhealth = 9\nposture = 20\nbroken = dash\n", "no deathblow could land"},
        {ARENA "[actor a]\nphase_2 = paw\n", "the phase before it has none"},
        {ARENA "[animation a]\nwarn = yes\n", "needs \"next\""},
        {ARENA "[upgrade a]\nteam = 3\n", "unknown key \"team\""},
        {ARENA "[actor a\033[2J]\n", "the name \"a?[2j\""},
        {ARENA "[actor]\n", "needs a name"},
        {ARENA "[actor none]\n", "\"none\" means no section"},
        {ARENA "[actor wolf\n", ":3: the section has no closing"},
        {ARENA "[actor wolf] speed = 1\n", ":3: there is text after the section's"},
        {"width = 9\n" ARENA, ":1: the key \"width\" comes before any section"},
        {ARENA "[actor wolf]\ntint = f80\n", "\"f80\" is not a colour"},
        {ARENA "[actor wolf]\nradius = \u22121\n", "-1 is out of range"},
        {ARENA "width = 0\n", "width and height"},
        {ARENA "hint = \"oops\n", "no closing quote"},
        {ARENA "just words\n", ":3: expected \"key = value\""},
        {"[game]\nbase = arna\n[wave 1]\nspawn = chaser\n",
         ":2: base: arna: no such file, and no rules of that name; did you mean \"arena\"?"},
        {"", "there is no hero"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        expect_refusal(cases[i][0], cases[i][1]);
        ck_assert_msg(complaints.count == 1, "%s", complaints.text);
    }
}

TEST(all_the_mistakes_of_a_file_are_reported_in_the_order_of_its_lines) {
    expect_refusal(
        ARENA "[wave 1]\nspawn = wolf\nat_once = 0\n[actor a]\non_death = a\n[actor b]\nsped = 1\n",
        "");
    ck_assert_int_eq(complaints.count, 4);
    const char *at = complaints.text;
    for (const char *line = "4579"; *line; line++, at = strchr(at, '\n') + 1)
        ck_assert_int_eq(at[strlen("test.ini:")], *line);
}

TEST(a_change_to_an_actor_reaches_those_that_are_like_it) {
    Rules *rules = rules_from_text(ARENA "[actor chaser]\nknockback = 7\nspeed = 3\n");
    ck_assert(rules_actor_named(rules, "shard")->touch.knockback == 7 &&
              rules_actor_named(rules, "shard")->motion.speed != 3);
    ck_assert_int_eq(rules_actor_named(rules, "chaser")->look.glyph, 'C');
    rules_free(rules);
}

static void expect_same_edits(const Edits *edits, const Edits *other) {
    ck_assert_int_eq(edits->count, other->count);
    for (int i = 0; i < edits->count; i++) {
        const Edit *a = &edits->items[i], *b = &other->items[i];
        ck_assert(a->offset == b->offset && a->kind == b->kind);
        ck_assert_mem_eq(&a->value, &b->value, a->size);
    }
}

static void expect_same_rules(const Rules *rules, const Rules *other) {
    for (SectionKind kind = 0; kind < SECTION_COUNT; kind++) {
        // A stored game leaves out the ranks above the usual three that it is not played at.
        const int count = rules_section_count(other, kind);
        ck_assert_int_eq(rules_section_count(rules, kind),
                         kind == SECTION_DIFFICULTY ? int_min(count, 3) : count);
        const SectionLayout *layout = &section_layouts[kind];
        for (int i = 0; i < rules_section_count(rules, kind); i++) {
            const char *a = rules_section_at(rules, kind, i), *b = rules_section_at(other, kind, i);
            if (kind == SECTION_DRAWING) {
                ck_assert_mem_eq(a, b, offsetof(DrawingRules, sheets));
                for (int size = 0; size < SIZE_COUNT; size++)
                    ck_assert_pstr_eq(rules->drawings[i].sheets[size],
                                      other->drawings[i].sheets[size]);
                continue;
            }
            // Edits are a section's last member.
            ck_assert_mem_eq(a, b, layout->edits_offset ? layout->edits_offset : layout->size);
            if (layout->edits_offset)
                expect_same_edits((const void *)(a + layout->edits_offset),
                                  (const void *)(b + layout->edits_offset));
        }
    }
}

static void expect_same_as_clean(const char *bytes, size_t size) {
    Rules *clean = rules_from_text(
        ARENA "hint = it's \xC3\xA9\n[actor dire wolf]\nspeed = 1.5\non_death = 2 shard, chaser\n");
    Rules *rules = rules_try(bytes, size, &complaints);
    ck_assert_msg(rules, "%s", complaints.text);
    expect_same_rules(rules, clean);
    rules_free(rules);
    rules_free(clean);
}

TEST(files_as_people_save_them_read_like_clean_ones) {
    static const char *const forms[] = {
        "\xEF\xBB\xBF[game]\r\nbase = arena\r\nhint = it's \xC3\xA9\r\n[actor dire wolf]\r\nspeed "
        "= 1.5\r\non_death = 2 shard, chaser",
        "[GAME]\rBASE = Arena\rHint = it's \xC3\xA9 ;\xE9\r[Actor Dire Wolf]\rSPEED = "
        "1.50\rOn_Death = 2 "
        "SHARD, 1 Chaser,\r",
        "\t[ game ] ; a\n\tbase:\t'arena'\nhint: \"it's \xC3\xA9\" # b\n\n[actor \"dire "
        "wolf\"]\nspeed\t=\t+1.5# c\non_death = \"2 shard\", \"chaser\"\n",
        "[game]\nbase\xC2\xA0=\xC2\xA0\xE2\x80\x9C"
        "arena\xE2\x80\x9D\nhint=it\xE2\x80\x99s \xC3\xA9\n[actor dire "
        "wolf]\nspeed=15e-1\non_death=2\tshard,chaser;\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        expect_same_as_clean(forms[i], strlen(forms[i]));
}

TEST(a_comment_may_hold_any_bytes) {
    char text[1024] = ARENA "hint = it's \xC3\xA9\n[actor dire wolf] ;\xE9\nspeed = 1.5\n"
                            "on_death = 2 shard, chaser #";
    size_t size = strlen(text);
    for (int byte = 0; byte < 256; byte++)
        text[size++] = (char)(byte == '\n' || byte == '\r' ? ' ' : byte);
    expect_same_as_clean(text, size);
}

TEST(other_text_that_is_not_utf_8_is_refused_once_with_its_line_and_a_command) {
    static const char *const lines[] = {
        "hint = caf\xE9", "hint = 'no. #1, caf\xE9'", "[actor caf\xE9]", "[actor a#\xE9]",
        "caf\xE9",        "hint = \xED\xA0\x80",      "hint = \xC0\xAF"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        char text[200];
        snprintf(text, sizeof text, ARENA "%s\nabout = \xE9\n", lines[i]);
        expect_refusal(text, "test.ini:3: this is not UTF-8");
        ASSERT_CONTAINS(complaints.text, "iconv -f WINDOWS-1252 -t UTF-8 <'test.ini'");
        ck_assert_int_eq(complaints.count, 1);
    }
    ck_assert(!rules_try("\xFF\xFE[\0g\0", 6, &complaints));
    ASSERT_CONTAINS(complaints.text, "iconv -f UTF-16 -t UTF-8");
}

TEST(what_is_past_a_limit_is_refused) {
    static char text[20000] = ARENA "# ";
    memset(text + strlen(text), 'x', 5000);
    expect_refusal(text, ":3: the line is longer than the limit");
    size_t used = strlen(ARENA);
    for (int i = 0; i < MAX_ACTORS; i++)
        used += (size_t)snprintf(text + used, sizeof text - used, "[actor a%d]\n", i);
    expect_refusal(text, "more actors than the limit of 383");
    ck_assert(!rules_try("[game]\nab\0c", 11, &complaints));
    ASSERT_CONTAINS(complaints.text, ":2: this is not UTF-8 text");
}

// A recording has its rules in one file, however many they were laid from.
TEST(one_file_may_hold_as_many_sections_as_all_the_limits_allow) {
    static char text[100000];
    size_t used = 0;
    for (SectionKind kind = SECTION_DIFFICULTY; kind < SECTION_COUNT; kind++)
        for (int i = 1; i <= section_layouts[kind].most; i++)
            used += (size_t)snprintf(text + used, sizeof text - used, "[%s %d]\n",
                                     section_names[kind], i);
    Lines lines;
    lines_from_memory(&lines, "test.ini", text, used);
    Draft draft = {0};
    Layer layer = layer_read(&draft, &lines, 0);
    ck_assert(layer.sections.count > 3000 && draft.mistakes.count == 0);
    layer_fini(&layer);
    draft_fini(&draft);
}

TEST(rules_that_must_be_whole_open_no_other_file) {
    Lines lines;
    lines_from_memory(&lines, "test.ini", ARENA, strlen(ARENA));
    ck_assert_ptr_null(rules_read_as(&lines, &(RulesRequest){0}, &(ErrorSink){0}));
}

TEST(text_from_a_file_holds_no_control_character) {
    Rules *rules = rules_from_text(ARENA "hint = a\033[2J\xC2\x9B\n");
    ck_assert_str_eq(rules->game.hint, "a?[2J?");
    rules_free(rules);
}

TEST(every_default_is_a_valid_value) {
    Rules *rules = rules_from_text(ARENA);
    for (const RuleKey *key = rule_keys; key < rule_keys + rule_key_count; key++) {
        union {
            Edit edit;
            char text[TEMPLATE_SIZE];
        } room;
        Error error;
        ck_assert_uint_le(key->field.size, key->section == SECTION_ACTOR ? sizeof room.edit.value
                                                                         : sizeof room.text);
        ck_assert_msg(rules_value_read(&room, key, key->fallback, rules, &error), "%s",
                      key->field.name);
    }
    rules_free(rules);
}

static void expect_round_trip(const char *source) {
    Rules *rules = rules_from_text(source);
    char *text = rules_to_text(rules);
    Rules *again = rules_from_text(text);
    ck_assert(!strstr(text, "base =") && !strstr(text, "like ="));
    expect_same_rules(again, rules);
    rules_free(again);
    free(text);
    rules_free(rules);
}

TEST(written_rules_read_back_to_the_same_bytes) {
    for (const BuiltInRules *built_in = built_in_rules; built_in->name; built_in++) {
        char source[64];
        snprintf(source, sizeof source, "[game]\nbase = %s\n", built_in->name);
        expect_round_trip(source);
    }
    expect_round_trip(
        ARENA "hint = ' \"#; '''\n[actor 2 b]\nglyph = '\"'\nspeed = 0.123456789\nattack = "
              "3\n[animation 3]\n"
              "[upgrade u]\nspeed = -0.1\nreach = *0\nhealth = 0\non_hurt = 1 2 b\nboss = no\n");
}

TEST(an_upgrade_sets_adds_and_multiplies_within_the_keys_range) {
    Rules *rules =
        rules_from_text("[game]\nhero = a\n[actor a]\nhealth = 5\n"
                        "[upgrade u]\nhealth = *1.5\nspeed = -7\nradius = +2\nreach = 4\n");
    ActorRules hero = rules->actors[1];
    actor_edit(&hero, &rules->upgrades[0].edits);
    ck_assert(hero.health.most == 8 && hero.motion.speed == 0 && hero.body.radius == 12 &&
              hero.sword.reach == 4);
    rules_free(rules);
}
