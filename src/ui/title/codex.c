// The codex: a list, with the page of the chosen row beside it. Practice is the same screen, with
// only the enemies that have been met, of all games in one list.
#include "store/rules/reader.h"
#include "ui/practice/practice.h"
#include "ui/screens/voice.h"
#include "ui/title/codex_entries.h"
#include "ui/title/title.h"

static const char *const chapter_names[CHAPTER_COUNT] = {"Enemies", "Bosses", "Upgrades", "Story"};

// A run of entries that is listed together.
typedef struct {
    int first, count, chosen;
    char name[NAME_SIZE];
} Tab;

typedef struct {
    Session *session;
    bool is_practice;
    const BuiltInRules *main_game;
    CodexEntries entries;
    Tab tabs[CHAPTER_COUNT];
    int tab_count, tab;

    // Only one game is open at a time, and none during a fight.
    const BuiltInRules *game;
    Rules *rules;
    EnemyRecords records;
} Codex;

static void close_game(Codex *codex) {
    rules_free(codex->rules);
    enemy_records_fini(&codex->records);
    codex->game = NULL;
    codex->rules = NULL;
    codex->records = (EnemyRecords){0};
}

static bool open_game(Codex *codex, const BuiltInRules *game) {
    if (codex->game == game)
        return true;
    close_game(codex);
    const Session *session = codex->session;
    codex->rules = practice_load(game->name, session->difficulty, &(ErrorSink){0});
    if (!codex->rules)
        return false;
    codex->game = game;
    // A damaged history is for its own screen to explain.
    if (session->autosave.keeps_runs)
        codex->records = history_records(&session->player, game->name, &(Error){0});
    return true;
}

// A file of the user's may hide a built-in game, and its enemies are then not those that were met.
static bool has_pages(const Codex *codex, const BuiltInRules *game) {
    return ((game == codex->main_game && !codex->is_practice) ||
            profile_has_met_any(&codex->session->autosave.profile, game->name)) &&
           rules_are_built_in(game->name);
}

// The next after that one, going round, or NULL if no other has any.
static const BuiltInRules *next_game(const Codex *codex, const BuiltInRules *after) {
    for (const BuiltInRules *game = after + 1; game != after;) {
        if (game->name && has_pages(codex, game))
            return game;
        game = game->name ? game + 1 : built_in_rules;
    }
    return NULL;
}

static CodexEntries entries_of(Codex *codex, const BuiltInRules *game) {
    return game && open_game(codex, game)
               ? codex_entries_of(game, codex->rules, &codex->session->autosave.profile)
               : (CodexEntries){0};
}

// Each tab opens on the first that has been met.
static void list_chapters(Codex *codex, const BuiltInRules *game) {
    codex_entries_fini(&codex->entries);
    codex->entries = entries_of(codex, game);
    codex->tab_count = codex->tab = 0;
    const CodexEntry *entries = codex->entries.items;
    for (int next = 0; next < (int)codex->entries.count;) {
        Tab tab = {.first = next};
        const Chapter chapter = entries[next].chapter;
        int met = 0;
        for (; next < (int)codex->entries.count && entries[next].chapter == chapter; next++) {
            if (entries[next].is_met && met++ == 0)
                tab.chosen = tab.count;
            tab.count++;
        }
        snprintf(tab.name, sizeof tab.name, "%s %d/%d", chapter_names[chapter], met, tab.count);
        codex->tabs[codex->tab_count++] = tab;
    }
}

// A game may have none after all: the enemies of classic cannot be felled.
static void list_next_game(Codex *codex, const BuiltInRules *after) {
    const BuiltInRules *first = next_game(codex, after), *game = first;
    do {
        list_chapters(codex, game);
        game = game ? next_game(codex, game) : NULL;
    } while (codex->tab_count == 0 && game && game != first);
}

static void add_enemies_met(Codex *codex, const BuiltInRules *game) {
    CodexEntries all = entries_of(codex, has_pages(codex, game) ? game : NULL);
    for (size_t i = 0; i < all.count; i++)
        if (all.items[i].is_met && chapter_has_fighters(all.items[i].chapter))
            codex_entries_push(&codex->entries, all.items[i]);
    codex_entries_fini(&all);
    codex->tabs[0].count = (int)codex->entries.count;
    codex->tab_count = codex->entries.count > 0;
}

static const CodexEntry *entry_at(const Codex *codex, int row) {
    return &codex->entries.items[codex->tabs[codex->tab].first + row];
}

// A name that is too long gives up its article before its end.
static void add_row(Menu *menu, const void *list, int index) {
    const Codex *codex = list;
    const CodexEntry *entry = entry_at(codex, index);
    const int width = menu_page_label_width(&codex->session->canvas);
    const bool is_long = text_width(entry->label) > width && strncmp(entry->label, "The ", 4) == 0;
    Words label;
    words_format(&label, "%s", entry->label + (is_long ? 4 : 0));
    if (codex->is_practice && entry->game != codex->main_game)
        words_format(&label, "%s, %s", label.text, entry->game->name);
    menu_add_text(menu, words_cut(label, width).text);
    menu->rows[menu->count - 1].sign = entry->sign;
}

static Words keys_of(const Codex *codex, const CodexEntry *entry) {
    const char *enter = !entry->is_met                         ? ""
                        : chapter_has_fighters(entry->chapter) ? "Enter practise   "
                        : entry->chapter == CHAPTER_STORY      ? "Enter read   "
                                                               : "";
    const char *turn = codex->is_practice              ? ""
                       : next_game(codex, entry->game) ? "Left/Right   Tab game   "
                                                       : "Left/Right page   ";
    Words keys;
    words_format(&keys, "%s%sEsc back", enter, turn);
    return keys;
}

static void practise(Codex *codex, const CodexEntry *entry) {
    Session *session = codex->session;
    const Rules *rules = codex->rules;
    Practice practice =
        practice_of(entry->game->name, rules, entry->id, usual_weapon(session, rules));
    if (!practice_ask(session, session->demo, &practice))
        return;
    if (rules->weapon_count > 0)
        memcpy(session->weapon, rules->weapons[practice.weapon].name, sizeof session->weapon);
    close_game(codex);
    screen_practise(session, practice);
}

// Shows the chosen entry until a key comes.
static Pick ask(Codex *codex, const CodexEntry *entry) {
    Session *session = codex->session;
    const CodexReader reader = {&session->autosave.profile, &codex->records,
                                usual_weapon(session, codex->rules)};
    MenuPage page = codex_page(entry, codex->rules, &reader);
    const Words keys = keys_of(codex, entry);
    const char *names[CHAPTER_COUNT];
    for (int i = 0; i < codex->tab_count; i++)
        names[i] = codex->tabs[i].name;
    Tab *tab = &codex->tabs[codex->tab];
    Menu menu = {.count = tab->count,
                 .add_row = add_row,
                 .list = codex,
                 .chosen = tab->chosen,
                 .keys = keys.text,
                 .page = &page};
    if (codex->is_practice) {
        menu.title = "Practice";
        snprintf(page.aside, sizeof page.aside, "%s", entry->game->name);
    } else {
        menu.tabs = (StringList){names, codex->tab_count};
        menu.tab = codex->tab;
        snprintf(menu.heading.label, sizeof menu.heading.label, "Codex: %s", entry->game->name);
    }
    for (LoopEvent event; (event = session_next(session, PACE_STILL)).kind != LOOP_LEAVE;) {
        if (event.kind != LOOP_KEY) {
            dialog_draw(session, session->demo, &menu);
            continue;
        }
        // A digit that is typed is no tab, since the keypad's are directions.
        if (event.key.is_click && event.key.code >= '1' && event.key.code < '1' + CHAPTER_COUNT) {
            codex->tab = int_min((int)event.key.code - '1', codex->tab_count - 1);
            return PICK_NOTHING;
        }
        const Pick pick = dialog_key(session, &menu, event.key);
        tab->chosen = menu.chosen;
        return pick;
    }
    return PICK_LEAVE;
}

static void leaf_through(Codex *codex) {
    Session *session = codex->session;
    while (codex->tab_count > 0 && !session->accepted.code.text[0]) {
        const CodexEntry *entry = entry_at(codex, codex->tabs[codex->tab].chosen);
        const Pick pick = open_game(codex, entry->game) ? ask(codex, entry) : PICK_BACK;
        if (pick == PICK_BACK || pick == PICK_LEAVE)
            break;
        if (pick == PICK_LESS || pick == PICK_MORE)
            codex->tab = dialog_turn(codex->tab, codex->tab_count, pick);
        else if (pick == PICK_TAB && !codex->is_practice && next_game(codex, entry->game))
            list_next_game(codex, entry->game);
        else if (pick == PICK_CHOOSE && entry->is_met && chapter_has_fighters(entry->chapter))
            practise(codex, entry);
        else if (pick == PICK_CHOOSE && entry->is_met && entry->chapter == CHAPTER_STORY)
            screen_read_again(session, codex->rules, entry->id);
    }
    close_game(codex);
    codex_entries_fini(&codex->entries);
}

void screen_codex(Session *session, const char *main_game) {
    Codex codex = {session, .main_game = rules_built_in(main_game)};
    if (has_pages(&codex, codex.main_game))
        list_chapters(&codex, codex.main_game);
    else
        list_next_game(&codex, codex.main_game);
    if (codex.tab_count == 0)
        dialog_tell(session, session->demo, "Codex",
                    "The codex is of the built-in games. A file in your rules folder has the name "
                    "of this one, and hides it.");
    leaf_through(&codex);
}

void screen_practice(Session *session, const char *main_game) {
    Codex codex = {session, .is_practice = true, .main_game = rules_built_in(main_game)};
    add_enemies_met(&codex, codex.main_game);
    for (const BuiltInRules *game = built_in_rules; game->name; game++)
        if (game != codex.main_game)
            add_enemies_met(&codex, game);
    if (codex.tab_count == 0)
        dialog_tell(session, session->demo, "Practice",
                    "You have met no enemy yet. Each one that you face in a game comes here, to be "
                    "fought alone as often as you like.");
    leaf_through(&codex);
}
