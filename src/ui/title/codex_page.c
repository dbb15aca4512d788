// What the codex says of an enemy, an upgrade or a part of the story.
#include <inttypes.h>
#include <string.h>

#include "store/profile/facts.h"
#include "store/rules/cast.h"
#include "ui/title/codex_entries.h"
#include "ui/wording.h"
#include "view/hud/combinations.h"

// A guard that comes too early goes on to block, unless a rank has taken that away.
static bool hero_can_block(const Rules *rules) {
    const int guard = rules->actors[rules->game.hero].animator.guard;
    return rules->animations[guard].block || rules->animations[rules->animations[guard].next].block;
}

static const char *words_for_blows(unsigned blows, bool can_block) {
    const bool quick = blows >> BLOW_QUICK & 1, heavy = blows >> BLOW_HEAVY & 1;
    if (blows >> BLOW_UNGUARDABLE & 1)
        return quick || heavy ? "Parry; dash if marked xxx." : "Dash: no guard stops them.";
    if (!can_block && (quick || heavy))
        return "Parry: you cannot block.";
    if (heavy)
        return quick ? "Parry: some break a block." : "Parry: they break a block.";
    return quick ? "Parry, or block." : "None of its own.";
}

static void add_portrait(Portraits *portraits, int actor, int windup, const char *caption) {
    if (portraits->count == 0 || (windup != NONE && portraits->count < MAX_PORTRAITS))
        portraits->items[portraits->count++] = (Portrait){actor, windup, .caption = caption};
}

// A hero without a guard has no choice to make, so nothing is said of one.
static void add_moves(MenuPage *page, int actor, const Rules *rules) {
    const Moves moves = moves_of(&rules->actors[actor], rules);
    const bool guards = rules->derived.guards;
    add_portrait(&page->portraits, actor, NONE, "at rest");
    add_portrait(&page->portraits, actor, moves.guarded_windup, guards ? "parry this" : "wind-up");
    add_portrait(&page->portraits, actor, moves.unguardable_windup,
                 guards ? "dash from this" : "wind-up");
    if (page->portraits.count == 1)
        add_portrait(&page->portraits, actor, moves.harmless_windup, "wind-up");
    if (guards)
        page_add(page, "Blows", "%s", words_for_blows(moves.blows, hero_can_block(rules)));
}

static void add_count(Words *words, int64_t count, const char *one, const char *many) {
    Words item;
    words_format(&item, "%" PRId64 " %s", count, count == 1 ? one : many);
    if (count > 0)
        words_add_item(words, item.text);
}

static void add_record(MenuPage *page, const EnemyRecord *record) {
    static const char *const last[] = {[MEETING_NONE] = "",
                                       [MEETING_UNDECIDED] = "",
                                       [MEETING_WON] = " You won last time.",
                                       [MEETING_LOST] = " You lost last time."};
    Words words = {""};
    add_count(&words, record->met, "run", "runs");
    add_count(&words, record->felled, "kill", "kills");
    add_count(&words, record->fell_to, "death", "deaths");
    add_count(&words, record->parried, "parry", "parries");
    add_count(&words, record->damage, "damage taken", "damage taken");
    if (record->met == 0)
        page_add(page, "Record", "None in a finished run.");
    else
        page_add(page, "Record", "%s.%s", words.text, last[record->last]);
}

static void describe_enemy(MenuPage *page, const CodexEntry *entry, const Rules *rules,
                           const CodexReader *reader) {
    const ActorRules *original = &rules->actors[entry->id],
                     *actor = actor_against(original, reader->weapon, rules);
    const EnemyRecord record = record_against(reader->records, original->name);
    page_add(page, "Answer", "%s", actor->look.answer);
    add_moves(page, actor->derived.base, rules);
    add_record(page, &record);
}

// Upgrades by name, but only a count of those that the player has not seen.
typedef struct {
    Words seen;
    int unseen;
} Names;

static bool has_seen(const CodexEntry *entry, int upgrade, const Rules *rules,
                     const CodexReader *reader) {
    return profile_has_seen_upgrade(reader->profile, entry->game->name,
                                    rules->upgrades[upgrade].name);
}

static void add_name(Names *names, const UpgradeRules *upgrade, bool is_seen) {
    if (is_seen)
        words_add_item(&names->seen, upgrade_label(upgrade));
    else
        names->unseen++;
}

static Words words_for_names(const Names *names) {
    Words words = names->seen;
    if (names->unseen > 0)
        words_format(&words, "%s%s%d not yet seen", names->seen.text, words.text[0] ? ", and " : "",
                     names->unseen);
    return words;
}

static Words words_for_families(const IndexList *doors, const Rules *rules) {
    Words words = {""};
    for (int i = 0; i < doors->count; i++) {
        const DoorRules *door = &rules->doors[doors->items[i]];
        text_add_item(words.text, sizeof words.text, " and ", door_label(door));
    }
    return words;
}

static Words words_for_weapons(const IndexList *weapons, const Rules *rules) {
    Words words = {""};
    for (int i = 0; i < weapons->count; i++)
        text_add_item(words.text, sizeof words.text, " or ",
                      weapon_label(&rules->weapons[weapons->items[i]]));
    return words;
}

// This much is told of one that is not yet seen too, so that the player knows where to look.
static void add_family(MenuPage *page, const UpgradeRules *upgrade, const Rules *rules) {
    page_add(page, "Family", "%s", words_for_families(&upgrade->families, rules).text);
    page_add(page, "Weapon", "%s", words_for_weapons(&upgrade->weapons, rules).text);
}

static void describe_upgrade(MenuPage *page, const CodexEntry *entry, const Rules *rules,
                             const CodexReader *reader) {
    const UpgradeRules *upgrade = &rules->upgrades[entry->id];
    Names needs = {0}, sequels = {0}, partners = {0};
    const char *improved = "";
    for (int id = 0; id < rules->upgrade_count; id++) {
        const UpgradeRules *other = &rules->upgrades[id];
        const bool is_seen = has_seen(entry, id, rules, reader);
        if (index_list_has(&other->improves, entry->id))
            improved = is_seen ? other->text : "Not yet seen";
        else if (index_list_has(&upgrade->needs, id))
            add_name(&needs, other, is_seen);
        else if (other->improves.count == 0 && index_list_has(&other->needs, entry->id))
            add_name(&sequels, other, is_seen);
        else if (other->improves.count == 0 && id != entry->id &&
                 upgrades_combine(upgrade, other, rules))
            add_name(&partners, other, is_seen);
    }
    page->portraits.items[page->portraits.count++] = (Portrait){.upgrade = entry->id};
    page_add(page, "", "%s", upgrade->text);
    add_family(page, upgrade, rules);
    page_add(page, "Needs", "%s", words_for_names(&needs).text);
    if (upgrade->needs_families.count > 0)
        page_add(page, "Needs", "Upgrades of %s",
                 words_for_families(&upgrade->needs_families, rules).text);
    page_add(page, "Goes with", "%s", words_for_names(&partners).text);
    page_add(page, "Leads to", "%s", words_for_names(&sequels).text);
    page_add(page, "Improved", "%s", improved);
}

// The page is narrower than the verses, so they run on as prose.
static void describe_story(MenuPage *page, const LineRules *line) {
    char prose[sizeof line->text] = "", row[TEMPLATE_SIZE];
    for (const char *text = line->text; *text;) {
        line_take_row(&text, row);
        text_add_item(prose, sizeof prose, " ", row);
    }
    page_add(page, "", "%s", prose);
}

static MenuPage page_of_unmet(const CodexEntry *entry, const Rules *rules) {
    if (entry->chapter == CHAPTER_UPGRADES) {
        MenuPage page = {.title = "Not yet offered"};
        add_family(&page, &rules->upgrades[entry->id], rules);
        return page;
    }
    if (entry->chapter == CHAPTER_STORY) {
        MenuPage page = {.title = "Not yet heard"};
        page_add(&page, "", "%s",
                 rules->lines[entry->id].on == LINE_PREMISE
                     ? "It is told when you set out from the title menu."
                     : "It is told after a win.");
        return page;
    }
    MenuPage page = {.title = "Not yet met"};
    if (rules_last_wave(rules) > 0)
        page_add(&page, "", "%s in %s %d.",
                 entry->is_summons ? "Another enemy calls it up, first" : "It can first come",
                 rules_wave_noun(rules), entry->first_wave);
    return page;
}

MenuPage codex_page(const CodexEntry *entry, const Rules *rules, const CodexReader *reader) {
    if (!entry->is_met)
        return page_of_unmet(entry, rules);
    MenuPage page = {.portraits = {.rules = rules}};
    memcpy(page.title, entry->label, sizeof entry->label);
    if (chapter_has_fighters(entry->chapter))
        describe_enemy(&page, entry, rules, reader);
    else if (entry->chapter == CHAPTER_UPGRADES)
        describe_upgrade(&page, entry, rules, reader);
    else
        describe_story(&page, &rules->lines[entry->id]);
    return page;
}
