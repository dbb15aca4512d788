// Lists that add to others, and what `like` and `drop` make of lists.
#include <stdlib.h>
#include <unistd.h>

#include "store/rules/reader.h"
#include "store/rules/value.h"
#include "support/rules_text.h"
#include "support/test.h"

#define ARENA "[game]\nbase = arena\n"
#define JOURNEY "[game]\nbase = journey\n"

static Complaints complaints;

static int place_of(const Rules *rules, SectionKind kind, const char *name) {
    int index;
    Error error;
    REQUIRE(rules_find_section(rules, kind, name, &index, &error));
    return index;
}

static void expect_in(const void *section, const RuleKey *key, const Rules *rules,
                      const char *expected) {
    char text[1024] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    rules_value_write(out, (const char *)section + key->field.offset, key, rules);
    fclose(out);
    ck_assert_str_eq(text, expected);
}

static void expect(const Rules *rules, SectionKind kind, const char *name, const char *key,
                   const char *expected) {
    expect_in(rules_section_at(rules, kind, place_of(rules, kind, name)), rule_key_find(kind, key),
              rules, expected);
}

static void expect_read_back(const Rules *rules) {
    char *text = rules_to_text(rules);
    Rules *again = rules_from_text(text);
    char *same = rules_to_text(again);
    ck_assert(strcmp(text, same) == 0);
    rules_free(again);
    free(text);
    free(same);
}

TEST(a_plus_adds_to_a_list_in_a_file_a_mod_a_difficulty_and_a_set) {
    char mod[] = "/tmp/kirimai-mod-XXXXXX";
    static const char more[] = "[group a]\nspawn = + 2 archer, +charger\n";
    const int fd = mkstemp(mod);
    ck_assert(write(fd, more, strlen(more)) > 0 && close(fd) == 0);
    Rules *rules = rules_laid(
        ARENA "[group a]\nspawn = +chaser\n[difficulty hard]\ngroup a.spawn = 3 shard, +\n",
        (Layers){.mods = {(const char *[]){mod}, 1},
                 .difficulty = "hard",
                 .sets = {(const char *[]){"group a.spawn=+4 chaser"}, 1}});
    unlink(mod);
    expect(rules, SECTION_GROUP, "a", "spawn", "3 shard, 1 chaser, 2 archer, 1 charger, 4 chaser");
    rules_free(rules);
}

TEST(every_list_of_every_section_takes_a_plus) {
    static const char *const names[SECTION_COUNT][2] = {[SECTION_ANIMATION] = {"draw", "brace"},
                                                        [SECTION_ACTOR] = {"chaser", "archer"},
                                                        [SECTION_SQUAD] = {"x", "y"},
                                                        [SECTION_ROOM] = {"x", "y"},
                                                        [SECTION_UPGRADE] = {"x", "y"},
                                                        [SECTION_WEAPON] = {"x", "y"},
                                                        [SECTION_STATUS] = {"x", "y"},
                                                        [SECTION_TRIGGER] = {"x", "y"},
                                                        [SECTION_STAGE] = {"x", "y"},
                                                        [SECTION_DOOR] = {"x", "y"}};
    int tried = 0;
    for (const RuleKey *key = rule_keys; key < rule_keys + rule_key_count; key++) {
        const FieldType type = key->field.type;
        if ((type != FIELD_NAMES && type != FIELD_SPAWNS && type != FIELD_CHOICES) ||
            key->section == SECTION_GAME)
            continue;
        const char *const *two = type == FIELD_CHOICES
                                     ? key->field.words
                                     : names[type == FIELD_SPAWNS ? SECTION_ACTOR : key->refers];
        const char *kind = section_names[key->section], *name = key->field.name,
                   *title = key->section == SECTION_WAVE ? "1" : "z";
        // What is wrong with such rules must be the same too.
        char *results[2], text[512], set[128];
        for (int adds = 0; adds < 2; adds++) {
            snprintf(text, sizeof text,
                     ARENA "[squad x]\n[squad y]\n[room x]\n[room y]\n[upgrade x]\n[upgrade y]\n"
                           "[weapon x]\n[weapon y]\n[status x]\n[status y]\n[trigger x]\n"
                           "[trigger y]\n[stage x]\n[stage y]\n[door x]\n[door y]\n"
                           "[%s %s]\n%s = %s\n",
                     kind, title, name, two[0]);
            snprintf(set, sizeof set, "%s %s.%s=%s, %s", kind, title, name, adds ? "+" : two[0],
                     two[1]);
            Rules *rules = rules_try_with(
                text, strlen(text), &(Layers){.sets = {(const char *[]){set}, 1}}, &complaints);
            const char *cause = strstr(complaints.text, ": [");
            ck_assert_msg(rules || cause, "%s", complaints.text);
            results[adds] = rules ? rules_to_text(rules) : strndup(cause, strcspn(cause, "\n"));
            rules_free(rules);
        }
        ck_assert_msg(strcmp(results[0], results[1]) == 0, "%s", set);
        free(results[0]);
        free(results[1]);
        tried++;
    }
    ck_assert_int_gt(tried, 35);
}

TEST(a_plus_after_like_adds_to_what_the_last_layer_left_there) {
    Rules *rules = rules_laid(ARENA "[actor c]\nlike = b\non_death = +3 shard\n"
                                    "[actor b]\nlike = a\non_death = archer, +\n"
                                    "[actor a]\nlike = chaser\non_death = charger\n"
                                    "[trigger t]\non = hit\n[trigger u]\nlike = t\non = +kill\n",
                              (Layers){.sets = {(const char *[]){"actor a.on_death=2 chaser"}, 1}});
    expect(rules, SECTION_ACTOR, "c", "on_death", "1 archer, 2 chaser, 3 shard");
    expect(rules, SECTION_TRIGGER, "u", "on", "hit, kill");
    rules_free(rules);
}

TEST(a_wave_of_squads_has_their_members_for_a_roster_that_is_added_to) {
    Rules *rules = rules_laid(JOURNEY "[wave 2]\nroster = +2 hound\n[wave 3]\nsquads = +bandits\n",
                              (Layers){0});
    expect(rules, SECTION_WAVE, "2", "roster",
           "1 chaser, 1 spearman, 1 archer, 1 charger, 2 hound");
    expect(rules, SECTION_WAVE, "2", "squads", "none");
    expect(rules, SECTION_WAVE, "2", "rooms", "own, grove ambush");
    ck_assert_int_eq(rules->waves[2].squads.count, 7);
    rules_free(rules);
}

TEST(a_wave_that_had_no_rooms_keeps_its_fight_when_one_is_added) {
    Rules *rules = rules_laid(
        JOURNEY "[wave 5]\nrooms = +spring\n[wave 6]\nrooms = +smith, own\n"
                "[wave 7]\nrooms = +spring\n[wave 2]\nspawn = hound\n"
                "[difficulty hard]\nwave 10.rooms = +shrine\n",
        (Layers){.difficulty = "hard", .sets = {(const char *[]){"wave 2.rooms=+smith"}, 1}});
    expect(rules, SECTION_WAVE, "5", "rooms", "own, spring");
    expect(rules, SECTION_WAVE, "6", "rooms", "smith, own");
    expect(rules, SECTION_WAVE, "7", "rooms", "bridge stand, smith, spring");
    expect(rules, SECTION_WAVE, "2", "rooms", "own, smith");
    expect(rules, SECTION_WAVE, "10", "rooms", "own, shrine");
    rules_free(rules);
}

TEST(an_addition_to_a_wave_keeps_its_rooms_and_can_be_played) {
    Rules *rules = rules_laid(
        JOURNEY "[wave 3]\nsquads = +bandits\n[wave 7]\nspawn = +hound\n"
                "[wave 9]\nbudget = 9\nrooms = +shrine\n"
                "[wave 12]\nspawn = +hound\nrooms = spring\n"
                "[difficulty hard]\nwave 14.spawn = +hound\n",
        (Layers){.difficulty = "hard", .sets = {(const char *[]){"wave 18.elites=+swift"}, 1}});
    expect(rules, SECTION_WAVE, "3", "rooms", "own, grove duel, grove stand");
    expect(rules, SECTION_WAVE, "7", "rooms", "own, bridge stand, smith");
    expect(rules, SECTION_WAVE, "9", "rooms", "own, bridge duel, spring, shrine");
    expect(rules, SECTION_WAVE, "12", "rooms", "spring");
    expect(rules, SECTION_WAVE, "14", "rooms", "temple ambush, spring");
    expect(rules, SECTION_WAVE, "18", "rooms", "own, shrine, smith");
    expect_read_back(rules);
    rules_free(rules);
}

#define TWO_PLACES                                                                                 \
    JOURNEY                                                                                        \
    "[room a]\nstages = +glade\n[room b]\nlike = a\n[room c]\nlike = a\n"                          \
    "[wave 2]\nstages = clearing, hedge\nrooms = a\n[wave 6]\nstages = islands\nrooms = b\n"

TEST(a_room_without_stages_adds_to_those_of_its_wave) {
    static const char text[] = TWO_PLACES "[difficulty hard]\nroom b.stages = zigzag, +\n";
    Rules *rules =
        rules_laid(text, (Layers){.difficulty = "hard",
                                  .sets = {(const char *[]){"wave 2.stages=+thicket"}, 1}});
    expect(rules, SECTION_ROOM, "a", "stages", "clearing, hedge, thicket, glade");
    expect(rules, SECTION_ROOM, "b", "stages", "zigzag, islands, glade");
    expect(rules, SECTION_ROOM, "c", "stages", "glade");
    rules_free(rules);
    rules = rules_laid(TWO_PLACES, (Layers){0});
    expect(rules, SECTION_ROOM, "b", "stages", "islands, glade");
    rules_free(rules);
}

TEST(a_room_cannot_add_to_the_stages_of_waves_that_differ) {
    static const char *const cases[][2] = {
        {TWO_PLACES "[wave 7]\nrooms = +a\n", ":4: \"stages\" in [room a]: a + adds to the stages"},
        {JOURNEY "[room grove duel]\nstages = +glad\n",
         ":4: \"stages\" in [room grove duel]: there"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert(!rules_try(cases[i][0], strlen(cases[i][0]), &complaints));
        ASSERT_CONTAINS(complaints.text, cases[i][1]);
        ck_assert_msg(complaints.count == 1, "%s", complaints.text);
    }
}

TEST(a_bad_like_or_drop_is_the_only_error) {
    static const char *const texts[] = {ARENA "[actor a]\nlike = a\nattack = +brace\n",
                                        ARENA "drop = actors\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        ck_assert(!rules_try(texts[i], strlen(texts[i]), &complaints));
        ck_assert_msg(complaints.count == 1, "%s", complaints.text);
    }
}

TEST(an_upgrade_adds_to_the_list_of_the_actor_that_it_changes) {
    Rules *rules =
        rules_laid(ARENA "[actor hero]\nattack = draw\non_kill = 60 shard\nspeed = 1\n"
                         "[trigger t]\n[trigger u]\n"
                         "[upgrade a]\nattack = +brace\non_kill = +3 archer\nspeed = +2\n"
                         "triggers = +t\n"
                         "[upgrade b]\nlike = a\nattack = paw, +\ntriggers = +u\n",
                   (Layers){0});
    ActorRules hero = rules->actors[rules->game.hero];
    const Edits *edits = &rules->upgrades[place_of(rules, SECTION_UPGRADE, "b")].edits;
    actor_edit(&hero, edits);
    expect_in(&hero, rule_key_find(SECTION_ACTOR, "attack"), rules, "paw, draw, brace");
    ck_assert(hero.motion.speed == 3 && hero.derived.triggers.count == 2);
    // A second time would pass the limit of 64.
    actor_edit(&hero, edits);
    expect_in(&hero, rule_key_find(SECTION_ACTOR, "on_kill"), rules, "60 shard, 3 archer");
    expect_read_back(rules);
    rules_free(rules);
}

TEST(a_weapon_or_an_upgrade_has_the_keys_and_changes_of_what_it_is_like) {
    Rules *rules =
        rules_laid(JOURNEY "[weapon long staff]\nlike = staff\nattack = +iai cut\nreach = 6\n"
                           "[upgrade a]\nlabel = A\ntimes = 3\nhealth = +2\nspeed = *2\n"
                           "[upgrade b]\nlike = a\nhealth = +4\n",
                   (Layers){0});
    const WeaponRules *weapon = &rules->weapons[place_of(rules, SECTION_WEAPON, "long staff")];
    const UpgradeRules *upgrade = &rules->upgrades[place_of(rules, SECTION_UPGRADE, "b")];
    const ActorRules *bare = &rules->actors[rules->game.hero];
    ActorRules hero = *bare;
    actor_edit(&hero, &weapon->edits);
    actor_edit(&hero, &upgrade->edits);
    expect_in(&hero, rule_key_find(SECTION_ACTOR, "attack"), rules,
              "staff sweep, staff throw, iai cut");
    ck_assert(hero.sword.second_blade && hero.sword.reach == 6);
    ck_assert(weapon->school_of.count == 0 && !*weapon->earned_by);
    ck_assert(hero.health.most == bare->health.most + 4 && upgrade->times == 3);
    rules_free(rules);
}

TEST(a_name_that_begins_with_a_plus_is_still_a_name) {
    Rules *rules = rules_laid(ARENA "[upgrade +1 sword]\n[upgrade +]\n[upgrade a]\nneeds = +\n"
                                    "[upgrade b]\nlike = a\nneeds = +1 sword\n",
                              (Layers){0});
    expect(rules, SECTION_UPGRADE, "a", "needs", "+");
    expect(rules, SECTION_UPGRADE, "b", "needs", "+1 sword");
    expect_read_back(rules);
    rules_free(rules);
}

TEST(a_bad_addition_is_refused_at_its_line) {
    static const char *const cases[][2] = {
        {"spawn = +archr", ":4: \"spawn\" in [wave 1]: there is no [actor archr]"},
        {"spawn = +, archer, +", "only one + alone"},
        {"spawn += archer", "the sign goes after the ="},
        {"spawn = +shard,shard,shard,shard,shard,shard,shard,shard,shard,shard,shard,shard,shard,"
         "shard,shard,shard",
         ":4: \"spawn\" in [wave 1]: the list is longer"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[256];
        snprintf(text, sizeof text, ARENA "[wave 1]\n%s\n", cases[i][0]);
        ck_assert(!rules_try(text, strlen(text), &complaints));
        ASSERT_CONTAINS(complaints.text, cases[i][1]);
    }
}

#define FOUR "swift, swift, swift, swift"
#define FULL_WAVE "[wave 1]\nelites = " FOUR ", " FOUR ", " FOUR ", " FOUR "\n"

TEST(a_built_in_difficulty_overfills_no_list_and_gives_no_phase) {
    Rules *rules =
        rules_laid(JOURNEY FULL_WAVE "[actor boar king]\nphase_2 = none\nphase_3 = none\n",
                   (Layers){.difficulty = "dan2"});
    ck_assert_int_eq(rules->waves[0].elites.count, MAX_LIST);
    expect(rules, SECTION_ACTOR, "boar king", "phase_2", "none");
    rules_free(rules);
}

TEST(a_files_difficulty_adds_to_a_list_as_the_file_would) {
    const Layers hard = {.difficulty = "hard"};
    Rules *rules = rules_laid(ARENA "[difficulty hard]\nactor chaser.attack = +brace\n", hard);
    expect(rules, SECTION_ACTOR, "chaser", "attack", "brace");
    rules_free(rules);
    static const char *const cases[][2] = {
        {ARENA "[difficulty hard]\nactor chaser.phase_2 = +brase\n", "no [animation brase]"},
        {JOURNEY "[difficulty hard]\nwave 1.elites = +swift\n" FULL_WAVE, "the list is longer"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert(!rules_try_with(cases[i][0], strlen(cases[i][0]), &hard, &complaints));
        ASSERT_CONTAINS(complaints.text, "test.ini:4: ");
        ASSERT_CONTAINS(complaints.text, cases[i][1]);
    }
}

TEST(every_drop_works_or_gives_one_error_at_its_line) {
    static const char *const bases[] = {"journey", "duel"};
    for (size_t base = 0; base < COUNT_OF(bases); base++) {
        for (const char *const *word = rule_key_find(SECTION_GAME, "drop")->field.words; *word;
             word++) {
            char text[128];
            snprintf(text, sizeof text, "[game]\nbase = %s\ndrop = %s\n", bases[base], *word);
            Rules *rules = rules_try(text, strlen(text), &complaints);
            const bool leaves_no_fight = strcmp(*word, base == 0 ? "squads" : "waves") == 0;
            ck_assert_msg(complaints.count == leaves_no_fight, "%s", complaints.text);
            if (leaves_no_fight)
                ASSERT_CONTAINS(complaints.text, "test.ini:3: this breaks the base");
            rules_free(rules);
        }
    }
}

TEST(an_upgrade_that_asks_for_what_is_dropped_is_not_offered) {
    Rules *rules =
        rules_laid(JOURNEY "drop = weapons, doors\n[weapon spear]\n[door blood]\n", (Layers){0});
    expect(rules, SECTION_UPGRADE, "whirlwind", "times", "0");
    expect(rules, SECTION_UPGRADE, "impale", "weapon", "spear");
    expect(rules, SECTION_UPGRADE, "impale", "times", "1");
    expect(rules, SECTION_UPGRADE, "serrated_edge", "family", "blood");
    rules_free(rules);
}

TEST(names_that_are_kept_as_text_are_read_as_names) {
    Rules *rules =
        rules_laid(JOURNEY "leads_to = None\n[wave 1]\nkind = Hunt\n[room r]\nkind = HUNT\n"
                           "[deed d]\ntext = D\ncount = kills\nkind = hUnt\n"
                           "[weapon iai]\nearned_by = none\n",
                   (Layers){0});
    expect(rules, SECTION_WAVE, "1", "kind", "\"hunt\"");
    expect(rules, SECTION_ROOM, "r", "kind", "\"hunt\"");
    expect(rules, SECTION_DEED, "d", "kind", "\"hunt\"");
    expect(rules, SECTION_WEAPON, "iai", "earned_by", "\"\"");
    ck_assert_str_eq(rules->game.leads_to, "");
    rules_free(rules);
}
