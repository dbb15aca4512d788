// Choosing a game, and the mods that are laid over it.
#include <string.h>

#include "store/rules/mods.h"
#include "store/rules/reader.h"
#include "ui/practice/practice.h"
#include "ui/title/title.h"

// The mods follow these. A shared game's list has no ROW_PRACTISE.
enum { ROW_GO, ROW_GAME, ROW_PRACTISE };

typedef struct {
    Session *session;
    ModChoice *choice;
    bool is_shared;
    RulesList games, mods;
    Error mistake;  // the first in what is chosen, or empty
    Error clash;    // likewise
    size_t clashes; // how many there are
} Picker;

static int first_mod_row(const Picker *picker) {
    return picker->is_shared ? ROW_PRACTISE : ROW_PRACTISE + 1;
}

StringList mod_choice_list(const ModChoice *choice, const char *names[MAX_CHOSEN_MODS]) {
    for (int i = 0; i < choice->count; i++)
        names[i] = choice->mods[i].name;
    return (StringList){names, choice->count};
}

RulesList offered_rules(const Session *session) {
    if (!session_is_stepped(session))
        return rules_list();
    RulesList list = {0};
    for (const BuiltInRules *built_in = built_in_rules; built_in->name; built_in++) {
        RulesEntry entry = {.origin = RULES_BUILT_IN};
        snprintf(entry.name, sizeof entry.name, "%s", built_in->name);
        rules_list_push(&list, entry);
    }
    return list;
}

RulesList offered_mods(const Session *session) {
    RulesList all = offered_rules(session), mods = {0};
    for (size_t i = 0; i < all.count; i++)
        if (all.items[i].origin != RULES_BUILT_IN && !rules_built_in(all.items[i].name))
            rules_list_push(&mods, all.items[i]);
    rules_list_fini(&all);
    return mods;
}

// Rules that cannot be played alone, such as a mod with no `base`, are no game. Nor is a lesson.
static RulesList list_games(const Session *session) {
    RulesList all = offered_rules(session), games = {0};
    for (size_t i = 0; i < all.count; i++) {
        Rules *rules = rules_load(all.items[i].name, &(ErrorSink){0});
        if (rules && rules->game.scored)
            rules_list_push(&games, all.items[i]);
        rules_free(rules);
    }
    rules_list_fini(&all);
    return games;
}

// Its place among those, or -1.
static int place_among(const RulesEntry *entries, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++)
        if (strcmp(entries[i].name, name) == 0)
            return (int)i;
    return -1;
}

static void try_choice(Picker *picker) {
    const char *names[MAX_CHOSEN_MODS];
    ErrorSink mistakes = error_sink_first(&picker->mistake),
              clashes = error_sink_first(&picker->clash);
    const RulesRequest request = {.follow_base = true,
                                  .layers.mods = mod_choice_list(picker->choice, names),
                                  .clashes = &clashes,
                                  .hides_folders = true};
    rules_free(rules_load_as(picker->choice->game.name, &request, &mistakes));
    picker->clashes = clashes.count;
    if (mistakes.count > 0 && picker->session->player.is_guest)
        error_set(&picker->mistake, "These mods cannot be played with this game.");
}

// A mod that does not fit the game brings its own, if all that are chosen fit that.
static void follow_mod(Picker *picker, const char *mod) {
    const RulesEntry before = picker->choice->game;
    Path game, file;
    if (!mods_find_game(&game, (StringList){&mod, 1}))
        return;
    for (size_t i = 0; i < picker->games.count && picker->mistake.message[0]; i++) {
        const RulesEntry *entry = &picker->games.items[i];
        if (strcmp(rules_find_file(&file, entry->name) ? file.text : entry->name, game.text) != 0)
            continue;
        picker->choice->game = *entry;
        try_choice(picker);
    }
    if (picker->mistake.message[0]) {
        picker->choice->game = before;
        try_choice(picker);
    }
}

static void turn_mod(Picker *picker, const RulesEntry *mod) {
    ModChoice *choice = picker->choice;
    const int place = place_among(choice->mods, (size_t)choice->count, mod->name);
    if (place >= 0)
        memmove(&choice->mods[place], &choice->mods[place + 1],
                (size_t)(--choice->count - place) * sizeof *mod);
    else if (choice->count < MAX_CHOSEN_MODS)
        choice->mods[choice->count++] = *mod;
    else
        dialog_tell(picker->session, picker->session->demo, "Mods", "No more fit into one game.");
    try_choice(picker);
    if (place < 0 && picker->mistake.message[0])
        follow_mod(picker, mod->name);
}

static void turn_game(Picker *picker, Pick pick) {
    const RulesList *games = &picker->games;
    const int place = place_among(games->items, games->count, picker->choice->game.name);
    if (games->count > 0)
        picker->choice->game =
            games->items[dialog_turn(int_max(place, 0), (int)games->count, pick)];
    try_choice(picker);
}

static void add_row(Menu *menu, const void *list, int index) {
    const Picker *picker = list;
    const ModChoice *choice = picker->choice;
    if (index >= first_mod_row(picker)) {
        const char *name = picker->mods.items[index - first_mod_row(picker)].name;
        const int place = place_among(choice->mods, (size_t)choice->count, name);
        Words label;
        words_format(&label, "[%c] %s", place < 0 ? ' ' : '1' + place, name);
        menu_add_text(menu, words_cut(label, MENU_MAX_WIDTH - 4).text);
    } else if (index == ROW_GAME) {
        menu_add(menu, "Game", "< %s >", choice->game.name);
    } else {
        menu_add_text(menu, index == ROW_PRACTISE ? "Practise"
                            : picker->is_shared   ? "Done"
                                                  : "Play");
    }
}

static Error note_of(const Picker *picker) {
    Error note;
    if (picker->mistake.message[0])
        error_set(&note, "%s", message_without_folder(picker->mistake.message));
    else if (picker->clashes > 1)
        error_set(&note, "%s (and %zu more)", picker->clash.message, picker->clashes - 1);
    else if (picker->clashes == 1)
        note = picker->clash;
    else
        error_set(&note, "Mods are laid over the game in the order in which you choose them. A "
                         "modded game has scores of its own, and earns no ranks or deeds.");
    return note;
}

// Returns whether the screen is done with.
static bool go(Picker *picker, int row) {
    Session *session = picker->session;
    const char *names[MAX_CHOSEN_MODS];
    const GameChoice game = {picker->choice->game.name,
                             .mods = mod_choice_list(picker->choice, names)};
    try_choice(picker);
    if (picker->mistake.message[0]) {
        dialog_tell(session, session->demo, "Cannot play", picker->mistake.message);
        return false;
    }
    if (row == ROW_GO)
        return picker->is_shared || screen_start(session, &game);
    MatchPlan plan = {.rules = game.rules, .layers.mods = game.mods};
    if (!match_plan_has_files(&plan)) {
        dialog_tell(session, session->demo, "Practice", "Choose a mod first.");
        return false;
    }
    Rules *rules = load_chosen_rules(&game, &(ErrorSink){0});
    if (rules)
        plan_as_usual(&plan, session, rules);
    rules_free(rules);
    screen_practise_mods(session, &plan);
    try_choice(picker);
    return session->accepted.code.text[0];
}

// A file may have gone since the choice was made, and could then not be taken out of it.
static void forget_missing(ModChoice *choice, const RulesList *mods) {
    int kept = 0;
    for (int i = 0; i < choice->count; i++)
        if (place_among(mods->items, mods->count, choice->mods[i].name) >= 0)
            choice->mods[kept++] = choice->mods[i];
    choice->count = kept;
}

bool screen_mods(Session *session, const char *usual, bool is_shared) {
    ModChoice *choice = &session->mods;
    Picker picker = {session, choice, is_shared, list_games(session),
                     .mods = offered_mods(session)};
    const int first_mod = first_mod_row(&picker);
    Menu menu = {.title = "Mods",
                 .count = first_mod + (int)picker.mods.count,
                 .add_row = add_row,
                 .list = &picker,
                 .note_height = 3,
                 .keys = "Enter choose   Left/Right game   Esc back",
                 .width = MENU_MAX_WIDTH};
    forget_missing(choice, &picker.mods);
    if (choice->count == 0)
        snprintf(choice->game.name, sizeof choice->game.name, "%s", usual);
    menu.chosen = choice->count == 0 && picker.mods.count > 0 ? first_mod : ROW_GO;
    try_choice(&picker);
    bool is_done = false;
    for (Pick pick = PICK_NOTHING; !is_done && pick != PICK_BACK && pick != PICK_LEAVE;) {
        const Error note = note_of(&picker);
        menu.note = note.message;
        pick = dialog_ask(session, session->demo, &menu);
        if (pick == PICK_LESS || pick == PICK_MORE ||
            (pick == PICK_CHOOSE && menu.chosen == ROW_GAME))
            turn_game(&picker, pick);
        else if (pick == PICK_CHOOSE && menu.chosen >= first_mod)
            turn_mod(&picker, &picker.mods.items[menu.chosen - first_mod]);
        else if (pick == PICK_CHOOSE)
            is_done = go(&picker, menu.chosen);
    }
    rules_list_fini(&picker.games);
    rules_list_fini(&picker.mods);
    return is_done;
}
