#include "ecs/join.h"
#include "game/waves/doors.h"
#include "match/match.h"
#include "store/profile/facts.h"
#include "store/profile/voice.h"
#include "store/rules/cast.h"
#include "store/rules/copy.h"
#include "store/rules/practice.h"
#include "store/rules/reader.h"
#include "store/rules/value.h"
#include "support/rules_text.h"
#include "support/test.h"
#include "ui/title/codex_entries.h"

static const char *const games[] = {"journey", "arena", "battle"};

static Error error;
static Profile profile;
static EnemyRecords records;
static const CodexReader reader = {&profile, &records, .weapon = 0};

static Rules *load(const char *game) {
    ErrorSink sink = error_sink_first(&error);
    Rules *rules = rules_load(game, &sink);
    ck_assert_msg(rules, "%s", error.message);
    return rules;
}

static int find(const Rules *rules, SectionKind kind, const char *name) {
    int id;
    REQUIRE(rules_find_section(rules, kind, name, &id, &error));
    return id;
}

static void note(const char *verb, const char *game, const char *name) {
    char fact[TEXT_SIZE];
    snprintf(fact, sizeof fact, "%s %s %s", verb, game, name);
    profile_add(&profile, fact);
}

// Of one who has met all that the codex counts.
static CodexEntries full_codex(const char *game, const Rules *rules) {
    const Cast cast = cast_of(rules);
    for (int id = 0; id < rules->actor_count; id++)
        if (cast.first_wave[id] != NEVER_MET)
            note("met", game, rules->actors[id].name);
    for (int id = 0; id < rules->upgrade_count; id++)
        note("seen", game, rules->upgrades[id].name);
    for (int id = NONE + 1; id < rules->line_count; id++)
        profile_note_heard(&profile, rules, id);
    return codex_entries_of(rules_built_in(game), rules, &profile);
}

// The page as text, beside an empty list. Any glyph but ASCII is a '#'.
static const char *draw(const MenuPage *page, Spot size, Look look) {
    static char text[201 * 50 + 1];
    Canvas canvas = {0};
    REQUIRE(canvas_resize(&canvas, size.column, size.row));
    canvas_begin(&canvas, &look);
    menu_draw(&(Menu){.page = page}, &canvas);
    char *next = text;
    for (int row = 0; row < size.row; row++, *next++ = '\n') {
        for (int column = 0; column < size.column; column++) {
            const uint32_t glyph = canvas_at(&canvas, column, row).glyph;
            *next++ = (char)(glyph <= '~' ? glyph : '#');
        }
    }
    *next = '\0';
    canvas_fini(&canvas);
    return text;
}

static const Spot smallest = {CANVAS_MIN_COLUMNS, CANVAS_MIN_ROWS}, usual = {80, 24};

static MenuPage page_of(const Rules *rules, SectionKind kind, const char *name) {
    CodexEntries entries = codex_entries_of(rules_built_in("journey"), rules, &profile);
    const int id = find(rules, kind, name);
    const CodexEntry *entry = entries.items, *end = entries.items + entries.count;
    while (entry < end && (entry->id != id || entry->chapter == CHAPTER_STORY ||
                           chapter_has_fighters(entry->chapter) != (kind == SECTION_ACTOR)))
        entry++;
    ck_assert_msg(entry < end, "%s has no entry", name);
    const MenuPage page = codex_page(entry, rules, &reader);
    codex_entries_fini(&entries);
    return page;
}

// Each paragraph on a line, after its label.
static const char *words_on(const Rules *rules, SectionKind kind, const char *name) {
    static char text[sizeof(MenuPage)];
    const MenuPage page = page_of(rules, kind, name);
    snprintf(text, sizeof text, "%s", page.title);
    for (int i = 0; i < page.count; i++) {
        text_add_item(text, sizeof text, "\n", page.paragraphs[i].label);
        text_add_item(text, sizeof text, ": ", page.paragraphs[i].text);
    }
    return text;
}

TEST(the_cast_is_whoever_can_come_and_whom_they_call_up) {
    Rules *rules = rules_from_text(
        "[game]\nbase = arena\ndrop = waves\nlast_wave = 2\nendless_from = 0\n"
        "[wave 1]\nspawn = chaser\n[wave 2]\nspawn = archer\nrooms = den\n[wave 3]\nspawn = "
        "bomber\n"
        "[room den]\nspawn = chaser, mother\n[room attic]\nspawn = charger\n"
        "[actor mother]\nlike = chaser\non_death = egg\n"
        "[actor egg]\ntype = shot\nlifetime = 9\non_death = chick\n[actor chick]\nlike = chaser\n"
        "[group friends]\nspawn = shield\nteam = 0\n[group foes]\nspawn = duellist\n");
    const Cast cast = cast_of(rules);
    char met[256] = "", item[64];
    for (int id = 0; id < rules->actor_count; id++) {
        snprintf(item, sizeof item, "%s %d", rules->actors[id].name, cast.first_wave[id]);
        if (cast.first_wave[id] != NEVER_MET)
            text_add_item(met, sizeof met, ", ", item);
    }
    ck_assert_str_eq(met, "chaser 1, duellist 1, mother 2, chick 2");
    rules_free(rules);
}

TEST(each_enemy_has_an_answer_and_a_name_of_its_own) {
    for (size_t game = 0; game < COUNT_OF(games); game++) {
        Rules *rules = load(games[game]);
        CodexEntries entries = full_codex(games[game], rules);
        REQUIRE(entries.count > 0);
        for (const CodexEntry *entry = entries.items; entry < entries.items + entries.count;
             entry++) {
            ck_assert_msg(entry->is_met && entry->label[0] && !strchr(entry->label, '_'), "%s",
                          entry->label);
            ck_assert_msg(!chapter_has_fighters(entry->chapter) ||
                              rules->actors[entry->id].look.answer[0],
                          "%s of %s has no answer", entry->label, games[game]);
            for (const CodexEntry *other = entries.items; other < entry; other++)
                ck_assert_str_ne(entry->label, other->label);
        }
        codex_entries_fini(&entries);
        rules_free(rules);
    }
}

TEST(every_page_has_all_its_words_and_a_picture_on_the_smallest_screen) {
    const Look looks[] = {{.lit = false}, {.lit = true, .unicode = true, .glyphs = GLYPHS_BLOCKS}};
    EnemyRecord record = {.met = 100,
                          .felled = 1000,
                          .fell_to = 10,
                          .parried = 1000,
                          .damage = 1000,
                          .last = MEETING_LOST};
    records = (EnemyRecords){.items = &record, .count = 1};
    for (size_t game = 0; game < 2; game++) {
        Rules *rules = load(games[game]);
        CodexEntries entries = full_codex(games[game], rules);
        for (const CodexEntry *entry = entries.items; entry < entries.items + entries.count;
             entry++) {
            const bool is_fighter = chapter_has_fighters(entry->chapter);
            memcpy(record.name, rules->actors[is_fighter ? entry->id : NONE].name, NAME_SIZE);
            const MenuPage page = codex_page(entry, rules, &reader);
            for (size_t look = 0; look < COUNT_OF(looks); look++) {
                const char *text = draw(&page, smallest, looks[look]);
                ASSERT_CONTAINS(text, entry->label);
                ASSERT_CONTAINS(text, strrchr(page.paragraphs[page.count - 1].text, ' ')
                                          ? strrchr(page.paragraphs[page.count - 1].text, ' ')
                                          : "");
                ck_assert_msg(!strstr(text, "... |\n+") && !strstr(text, "... #\n##"), "%s", text);
                if (is_fighter)
                    ASSERT_CONTAINS(text, "at rest");
            }
        }
        codex_entries_fini(&entries);
        rules_free(rules);
    }
    records = (EnemyRecords){0};
}

TEST(a_page_shows_the_figure_of_the_fight_at_rest_and_with_the_warning_of_its_wind_up) {
    Rules *rules = load("journey");
    note("met", "journey", "spearman");
    note("met", "journey", "brute");
    MenuPage page = page_of(rules, SECTION_ACTOR, "spearman");
    const char *text = draw(&page, usual, (Look){0});
    ASSERT_CONTAINS(text, "#P#-|");
    ASSERT_CONTAINS(text, "---#P#--->");
    ASSERT_CONTAINS(text, "parry this");
    REQUIRE(!strstr(text, "xxx") && !strstr(text, "dash from this"));
    ASSERT_CONTAINS(draw(&page, (Spot){160, 48}, (Look){0}), "/##P##--|");
    REQUIRE(!strstr(
        draw(&page, usual, (Look){.lit = true, .unicode = true, .glyphs = GLYPHS_SEXTANTS}), "-|"));

    page = page_of(rules, SECTION_ACTOR, "brute");
    text = draw(&page, usual, (Look){0});
    ASSERT_CONTAINS(text, "xxx");
    ASSERT_CONTAINS(text, "dash from this");
    REQUIRE(!strstr(text, "parry this"));
    rules_free(rules);
}

TEST(the_blows_are_its_own_and_those_of_its_shots_but_not_of_its_summons) {
    static const char *const cases[][2] = {{"chaser", "Parry, or block."},
                                           {"archer", "Parry, or block."},
                                           {"charger", "Parry: they break a block."},
                                           {"duellist", "Parry: some break a block."},
                                           {"gunner", "Dash: no guard stops them."},
                                           {"bomber", "Dash: no guard stops them."},
                                           {"splitter", "Parry: they break a block."},
                                           {"ferryman", "Parry; dash if marked xxx."},
                                           {"monk", "None of its own."}};
    Rules *rules = load("journey");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        note("met", "journey", cases[i][0]);
        ASSERT_CONTAINS(words_on(rules, SECTION_ACTOR, cases[i][0]), cases[i][1]);
    }
    rules_free(rules);
}

TEST(no_block_is_advised_at_the_rank_that_has_none) {
    note("met", "journey", "chaser");
    for (int bare = 0; bare < 2; bare++) {
        Layers layers = {0};
        snprintf(layers.difficulty, sizeof layers.difficulty, "dan%d", 9 + bare);
        Rules *rules = rules_load_with("journey", &layers, &(ErrorSink){0});
        ASSERT_CONTAINS(words_on(rules, SECTION_ACTOR, "chaser"),
                        bare ? "Parry: you cannot block." : "Parry, or block.");
        rules_free(rules);
    }
}

TEST(what_is_not_yet_met_is_counted_and_not_named) {
    Rules *rules = load("journey");
    note("seen", "journey", "open_wounds");
    note("met", "arena", "archer");
    ck_assert_str_eq(words_on(rules, SECTION_ACTOR, "archer"),
                     "Not yet met\n: It can first come in room 2.");
    ASSERT_CONTAINS(words_on(rules, SECTION_ACTOR, "piglet"),
                    "Another enemy calls it up, first in room 5.");
    ck_assert_int_eq(page_of(rules, SECTION_ACTOR, "archer").portraits.count, 0);
    ck_assert_str_eq(words_on(rules, SECTION_UPGRADE, "serrated_edge"),
                     "Not yet offered\nFamily: Blood");
    const char *words = words_on(rules, SECTION_UPGRADE, "open_wounds");
    ASSERT_CONTAINS(words, rules->upgrades[find(rules, SECTION_UPGRADE, "open_wounds")].text);
    ASSERT_CONTAINS(words, "Needs: 1 not yet seen");
    ASSERT_CONTAINS(words, "Improved: Not yet seen");
    REQUIRE(!strstr(words, "Razor"));

    note("seen", "journey", "serrated_edge");
    note("seen", "journey", "razor_step");
    note("seen", "journey", "open_wounds_2");
    words = words_on(rules, SECTION_UPGRADE, "open_wounds");
    ASSERT_CONTAINS(words, "Needs: Serrated edge\nGoes with: Razor step, and ");
    ASSERT_CONTAINS(words, rules->upgrades[find(rules, SECTION_UPGRADE, "open_wounds_2")].text);
    ASSERT_CONTAINS(words_on(rules, SECTION_UPGRADE, "serrated_edge"),
                    "Leads to: Open wounds, and 1 not yet seen");

    CodexEntries entries = codex_entries_of(rules_built_in("journey"), rules, &profile);
    int met = 0;
    for (const CodexEntry *entry = entries.items; entry < entries.items + entries.count; entry++) {
        met += entry->is_met;
        REQUIRE(entry->is_met || (strcmp(entry->label, "???") == 0 && !entry->sign.glyph));
    }
    ck_assert_int_eq(met, 3);
    codex_entries_fini(&entries);
    rules_free(rules);
}

// Plays the match, whose hero cannot fall, and notes all who come but one.
static void note_fighters(Match *match, const char *game, int64_t most_ticks, int unnoted) {
    const World *world = &match->game.world;
    bool has_come[MAX_ACTORS] = {false};
    while (!match_is_over(match) && world->wave.number <= rules_last_wave(world->rules) &&
           match->game.ticks < most_ticks) {
        REQUIRE(match_tick(match, (TickInput){0}, &error));
        JOIN (entity, &world->fighters, &world->kinds)
            has_come[actor_original(actor_of(&world->kinds, entity)->derived.base, world->rules)] =
                true;
    }
    for (int id = 0; id < world->rules->actor_count; id++)
        if (has_come[id] && id != unnoted)
            note("met", game, world->rules->actors[id].name);
    match_close(match);
}

// With a boss, the hero stands still in its last phase, since a bot fells some before they call.
static void note_game(const char *game, const Rules *rules, uint32_t seed, int boss) {
    static Match match;
    const MatchPlan plan = {
        .setup = {seed, .scale = 1},
        .seats = {{.has_bot = boss == NONE, .bot = boss == NONE ? BOT_SKILLED : BOT_NONE}}};
    ErrorSink sink = error_sink_first(&error);
    Rules *own = rules_copy(rules);
    REQUIRE(own && (boss == NONE || practice_lay(own, boss, MAX_PHASES)));
    own->actors[own->game.hero].health.most = 9000;
    REQUIRE(match_open_with(&match, &plan, own, &sink));
    note_fighters(&match, game, boss == NONE ? 60000 : 3000, boss);
}

TEST(a_bot_meets_just_those_enemies_that_are_counted) {
    enum { MOST_RUNS = 60 };
    for (size_t game = 0; game < 2; game++) {
        Rules *rules = load(games[game]);
        const Cast cast = cast_of(rules);
        for (int id = 0; id < rules->actor_count; id++)
            if (cast.first_wave[id] != NEVER_MET && rules->actors[id].fighter.boss)
                note_game(games[game], rules, 1, id);
        const char *missing = "all";
        for (uint32_t seed = 1; seed <= MOST_RUNS && missing; seed++) {
            note_game(games[game], rules, seed, NONE);
            CodexEntries entries = codex_entries_of(rules_built_in(games[game]), rules, &profile);
            missing = NULL;
            for (const CodexEntry *entry = entries.items; entry < entries.items + entries.count;
                 entry++) {
                if (!chapter_has_fighters(entry->chapter))
                    continue;
                const char *name = rules->actors[entry->id].name;
                ck_assert_msg(entry->first_wave != NEVER_MET, "%s is not counted", name);
                missing = entry->is_met ? missing : name;
            }
            codex_entries_fini(&entries);
        }
        ck_assert_msg(!missing, "%s was never met", missing);
        rules_free(rules);
    }
}

// To a hero who has all that it needs, behind a door that can come.
static bool can_be_offered(int upgrade, const Rules *rules) {
    const UpgradeRules *wanted = &rules->upgrades[upgrade];
    const Seats seats = {.count = 1, .weapons = {wanted->weapons.items[0]}};
    Loadout build = {{0}};
    for (int id = 0; id < rules->upgrade_count; id++)
        build.times[id] = id != upgrade && rules->upgrades[id].improves.count == 0;
    for (int door = 0; door < int_max(rules->door_count, 1); door++) {
        const bool comes =
            door == NONE || rules->doors[door].weight > 0 || door_is_reserved(door, rules);
        const Dice dice = dice_of_wave(1, 1);
        int offers[MAX_OFFERS];
        if (comes &&
            generate_upgrades(offers, &(Wave){.door = door}, &seats, &build, rules, &dice) > 0 &&
            offers[0] == upgrade)
            return true;
    }
    return false;
}

TEST(each_upgrade_that_is_counted_can_be_offered) {
    for (size_t game = 0; game < COUNT_OF(games); game++) {
        Rules *rules = load(games[game]);
        for (int id = 0; id < rules->upgrade_count; id++)
            rules->upgrades[id].times = 1;
        CodexEntries entries = codex_entries_of(rules_built_in(games[game]), rules, &profile);
        for (const CodexEntry *entry = entries.items; entry < entries.items + entries.count;
             entry++)
            ck_assert_msg(entry->chapter != CHAPTER_UPGRADES || can_be_offered(entry->id, rules),
                          "%s is never offered", rules->upgrades[entry->id].name);
        codex_entries_fini(&entries);
        rules_free(rules);
    }
}
