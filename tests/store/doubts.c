// Lines that seem not to say what was meant, and whose line a mistake is put down to.
#include "store/rules/keys.h"
#include "support/rules_text.h"
#include "support/test.h"

#define ARENA "[game]\nbase = arena\n"
#define JOURNEY "[game]\nbase = journey\n"

// What `check` says of a text, and the start of what it should say, or NULL for nothing.
typedef struct {
    const char *text, *expected;
} Case;

static Complaints complaints;

static void check(const char *text) {
    rules_text_passes_check(text, &complaints);
}

// Where nothing is expected, nothing may have the words `about`.
static void check_cases(const Case *cases, size_t count, const char *about) {
    for (size_t i = 0; i < count; i++) {
        check(cases[i].text);
        if (cases[i].expected)
            ASSERT_CONTAINS(complaints.text, cases[i].expected);
        else
            ck_assert_msg(!strstr(complaints.text, about), "%s", complaints.text);
    }
}

#define WAVE ARENA "[wave 1]\n"

TEST(a_value_that_a_comment_cuts_short_or_empties_gets_a_message_at_its_line) {
    static const Case cases[] = {
        {WAVE "title = Room #2", ":4: warning: [wave 1]: a # starts a comment, so \"title\" is "
                                 "only \"Room\"; put the value in quotes"},
        {WAVE "title = Room # 2", "is only \"Room\""},
        {WAVE "hint = Run; do not look back", "a ; starts a comment, so \"hint\" is only \"Run\""},
        {WAVE "hint = # is a wall", "\"hint\" is empty"},
        {WAVE "spawn = 3 chaser; 2 archer", "is only \"3 chaser\"; a list has commas"},
        {WAVE "spawn = 3 chaser; 2 archr", "is only \"3 chaser\""},
        {WAVE "spawn = chaser ; archer", "is only \"chaser\""},
        {WAVE "delay = 1;000", "is only \"1\""},
        {ARENA "[animation draw]\nyields_to = hit; dash", "is only \"hit\""},
        {ARENA "[difficulty hard]\nwave 1.title = #1", ":4: warning: [wave 1]: a # starts"},
        {ARENA "[actor chaser]\ntint = #ff8800", "(a # starts a comment, so \"tint\" is empty"},
        {ARENA "[stage s]\nrow_1 = .@#.\nrow_2 = ....",
         ":5: [stage s]: row_2 has 4 characters and row_1 has 2 (on line 4, a # starts"},
        {WAVE "title = \"Room #2\" #2", NULL},
        {WAVE "title = Room # the second", NULL},
        {WAVE "title = Room\t;; the second", NULL},
        {WAVE "spawn = 3 chaser; they are easy", NULL},
        {WAVE "spawn = 3 chaser # 2 archer", NULL},
        {WAVE "delay = 10#short\nat_once = 3;", NULL},
    };
    check_cases(cases, COUNT_OF(cases), "test.ini");
}

TEST(each_row_of_a_map_without_quotes_is_warned_of) {
    check(ARENA "[stage box]\nrow_1 = ...#\nrow_2 = .@.#\nrow_3 = ####\n[wave 1]\nstages = box\n");
    ck_assert_int_eq(complaints.count, 3);
    ASSERT_CONTAINS(complaints.text, ":6: warning: [stage box]: a # starts a comment");
}

TEST(a_comment_in_a_set_is_refused) {
    const Layers layers = {.sets = {(const char *[]){"wave 1.title=Room # two"}, 1}};
    ck_assert(!rules_try_with(ARENA, strlen(ARENA), &layers, &complaints));
    ASSERT_CONTAINS(complaints.text, "put the value in quotes");
}

TEST(a_plus_that_adds_nothing_is_warned_of) {
    static const Case cases[] = {
        {ARENA "[actor hero]\nhealth = +2",
         ":4: warning: [actor hero]: a + adds nothing to a number "
         "here, so \"health\" is 2"},
        {WAVE "spawn = chaser, +2 archer", ":4: warning: [wave 1]: \"spawn\" replaces the list"},
        {ARENA "[actor hero]\non_death = 60 shard\n[upgrade u]\non_death = +5 shard",
         ":6: warning: [upgrade u]: \"on_death\" does nothing: the actor's list has no room"},
        {ARENA "[actor hero]\non_death = 60 shard\n[upgrade u]\non_death = +4 shard", NULL},
        {WAVE "spawn = +chaser, +2 archer", NULL},
        {WAVE "spawn = +2 archer", NULL},
        {ARENA "[animation slash]\nweapon_to = +80", NULL},
        {ARENA "[upgrade u]\nhealth = +2", NULL},
        {ARENA "[difficulty hard]\nactor hero.health = +2", NULL},
    };
    check_cases(cases, COUNT_OF(cases), "test.ini");
}

#define HARD JOURNEY "[difficulty hard]\n"

TEST(a_difficulty_that_tunes_a_fight_which_is_never_played_is_warned_of) {
    static const Case cases[] = {
        {HARD "wave 9.spawn = +hound", ":4: warning: [wave 9]: \"spawn\" does nothing: \"own\""},
        {HARD "wave 9.budget = *2", ":4: warning: [wave 9]: \"budget\" does nothing: \"own\""},
        {HARD "wave 9.budget = *2\nwave 9.rooms = +own", NULL},
        {HARD "wave 9.budget = 9", NULL},
        {HARD "wave 9.stages = +glade\nwave 9.rooms = +shrine\nwave 8.budget = *2", NULL},
    };
    check_cases(cases, COUNT_OF(cases), "test.ini");
}

#define SHARD "[actor shard]\ntype = shot\nmove = stand\nlifetime = 8\ntouch = 2\n"

TEST(a_new_section_with_a_name_of_the_bases_is_warned_of_and_a_change_is_not) {
    static const Case cases[] = {
        {ARENA SHARD, ":3: warning: [actor shard]: arena:"},
        {ARENA SHARD, " has this name too, so this is no new actor: it changes that one (type, "
                      "move, lifetime, touch), as used by"},
        {JOURNEY "[weapon staff]\nlabel = Staff\nreach = 5\n",
         "no new weapon: it changes that one (reach), and keeps its other keys (attack, "
         "finisher"},
        {JOURNEY "[squad bandits]\nspawn = 2 hound\n[wave 1]\nsquads = bandits", "no new squad"},
        {ARENA "[animation draw]\nframes = 9\ncut = 1\nweapon_to = 90\n[actor hero]\nattack = draw",
         "no new animation"},
        {ARENA "[actor archer]\nglyph = A\nhealth = 9\nspeed = 3\ntouch = 1\n"
               "[wave 1]\nspawn = 2 archer",
         "no new actor"},
        {JOURNEY "[upgrade impale]\nlabel = Impale\ntext = Faster\nspeed = *2", "no new upgrade"},
        {JOURNEY "[weapon katana]\nlabel = Long katana\ntext = Longer\nreach = 5", NULL},
        {ARENA SHARD "like = shard\n", NULL},
        {ARENA "[actor archer]\nhealth = 9\nspeed = 3\n[wave 1]\nspawn = 2 archer", NULL},
        {ARENA "[animation draw]\nframes = 9\ncut = 1\nweapon_to = 90\n", NULL},
        {JOURNEY "[weapon staff]\nreach = 5\n[weapon iai]\nlabel = Draw\ntext = Wait\n"
                 "[weapon nito]\nlabel = Three\nattack = +iai cut\n"
                 "[squad bandits]\nspawn = 2 hound\n",
         NULL},
    };
    check_cases(cases, COUNT_OF(cases), "has this name too");
    check(ARENA "[actor archer]\nlike = archer\nspeed = 3\n");
    ck_assert_str_eq(complaints.text, "");
}

TEST(a_section_of_any_kind_can_take_the_advice_to_be_like_itself) {
    static const char *const cases[][2] = {
        {"[door blood]\nlabel = Blood\ntext = Gore\nheal = 1\n", "blood"},
        {"[deed unbroken]\ntext = Dash\ncount = dashes\n", "unbroken"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[256];
        snprintf(text, sizeof text, JOURNEY "%s", cases[i][0]);
        check(text);
        ASSERT_CONTAINS(complaints.text, "add \"like = ");
        text_add_item(text, sizeof text, "like = ", cases[i][1]);
        check(text);
        ck_assert_str_eq(complaints.text, "");
    }
}

TEST(an_error_in_what_is_inherited_says_so_at_a_line_of_the_users) {
    static const Case cases[] = {
        {JOURNEY "[stage s]\nlike = clearing\nrow_1 = \"....\"\nrow_2 = \".@..\"\n",
         "test.ini:4: [stage s]: row_3 has 19 characters and row_1 has 4; \"row_3\" comes from "
         "[stage clearing], through \"like\""},
        {JOURNEY "[stage clearing]\nrow_1 = \"....\"\n",
         "test.ini:3: [stage clearing]: row_2 has 19 characters and row_1 has 4; \"row_2\" comes "
         "from the base, at journey:"},
        {ARENA "[actor archer]\nspeed = 1\n[actor chaser]\nhealth = 0\n",
         "test.ini:6: this breaks the base, at arena:"},
        {JOURNEY "[wave 1]\ndelay = 9\nstages = temple\n", "test.ini:5: this breaks the base"},
        {JOURNEY "height = 40\n", "test.ini:3: this breaks the base, at journey:"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        check_cases(&cases[i], 1, NULL);
        ck_assert_msg(complaints.count == 1, "%s", complaints.text);
    }
}

TEST(changes_that_pass_the_limit_only_with_those_that_are_inherited_are_refused) {
    char text[2048] = ARENA "[upgrade b]\nlike = a\nradius = *1\n[upgrade a]";
    int count = 0;
    for (const RuleKey *key = rule_key_find(SECTION_ACTOR, "health"); count < MAX_EDITS; key++) {
        if (key->field.type != FIELD_INT && key->field.type != FIELD_FLOAT)
            continue;
        text_add_item(text, sizeof text, "\n", key->field.name);
        text_add_item(text, sizeof text, " = ", "*1");
        count++;
    }
    ck_assert(!rules_try(text, strlen(text), &complaints));
    ASSERT_CONTAINS(complaints.text, ":4: [upgrade b]: a section changes at most 32 keys");
}
