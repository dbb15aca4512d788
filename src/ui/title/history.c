// The player's past runs, newest first.
#include "ui/title/past_run.h"

// More games than are built in.
enum { MOST_GAMES = 16 };

// Places in a History, the newest first.
ARRAY_TYPE(RunOrder, run_order, const PastRun *)

// All that is large in it is freed before a run is opened.
typedef struct {
    Session *session;
    History history;
    RunOrder order;
    const char *nouns[MOST_GAMES]; // for the waves of each game in the history's totals
    Rules *rules;                  // of the chosen run, or NULL
    char rules_name[NAME_SIZE];
    Error trouble;
} RunList;

// Scores of an older release may be brought in after runs that came later.
static bool is_newer(const void *earlier, const void *later) {
    const PastRun *a = *(const PastRun *const *)earlier, *b = *(const PastRun *const *)later;
    const int order = strcmp(a->ended.text, b->ended.text);
    return order != 0 ? order > 0 : a > b;
}

static const Rules *rules_named(RunList *list, const char *name) {
    if (strcmp(list->rules_name, name) != 0) {
        rules_free(list->rules);
        list->rules = past_run_rules(name);
        text_copy_printable(list->rules_name, sizeof list->rules_name, name);
    }
    return list->rules;
}

static RunList run_list_load(Session *session) {
    RunList list = {.session = session};
    if (session->autosave.keeps_runs)
        list.history = history_load(&session->player, &list.trouble);
    for (size_t i = 0; i < list.history.runs.count; i++)
        run_order_push(&list.order, &list.history.runs.items[i]);
    if (list.order.failed)
        error_out_of_memory(&list.trouble);
    run_order_sort(&list.order, is_newer);
    for (size_t i = 0; i < list.history.totals.count && i < MOST_GAMES; i++) {
        const Rules *rules = rules_named(&list, list.history.totals.items[i].rules);
        list.nouns[i] = rules ? rules_wave_noun(rules) : NULL;
    }
    return list;
}

static void run_list_fini(RunList *list) {
    rules_free(list->rules);
    run_order_fini(&list->order);
    history_fini(&list->history);
}

static const char *noun_of(const RunList *list, const PastRun *run) {
    for (size_t i = 0; i < list->history.totals.count && i < MOST_GAMES; i++)
        if (list->nouns[i] && strcmp(list->history.totals.items[i].rules, run->rules) == 0)
            return list->nouns[i];
    return "wave";
}

static Words words_in_columns(const char *date, const char *game, const char *rank,
                              const char *weapon, const char *end, const char *mark) {
    Words words;
    words_format(&words, "%-10.10s  %-11.11s %-6.6s %-10.10s %-8.8s %s", date, game, rank, weapon,
                 end, mark);
    return words;
}

static void add_run(Menu *menu, const void *context, int row) {
    static const char *const marks[] = {
        [FOOTAGE_NONE] = " ", [FOOTAGE_FOR_NOW] = "+", [FOOTAGE_KEPT] = "*"};
    const RunList *list = context;
    const PastRun *run = list->order.items[row];
    Words end = {"won"};
    if (run->outcome != OUTCOME_WON)
        words_format(&end, "%s %d", noun_of(list, run), run->wave);
    menu_add_text(menu, words_in_columns(run->ended.text, words_for_past_game(run).text,
                                         run->difficulty, run->weapon, end.text,
                                         marks[past_run_footage(run, &list->session->player)])
                            .text);
}

// As text and not as chips, whose lines would change the height of the box from run to run. The
// run's own page has whatever does not fit.
static Words words_for_build(const PastRun *run, const Rules *rules) {
    enum { MOST_LENGTH = 2 * MENU_MAX_WIDTH - 10 };
    Menu build = {0};
    Words words = words_for_missing_build(run, rules), rest;
    menu_add_past_build(&build, run, rules);
    int shown = 0;
    while (shown < build.chip_count &&
           strlen(words.text) + strlen(build.chips[shown].text) < MOST_LENGTH)
        words_add_item(&words, build.chips[shown++].text);
    words_format(&rest, "and %d more", build.chip_count - shown);
    if (shown < build.chip_count)
        words_add_item(&words, rest.text);
    return words;
}

static void draw(RunList *list, const Menu *menu) {
    static const char *const footage_words[] = {
        [FOOTAGE_NONE] = "", [FOOTAGE_FOR_NOW] = " + Can be watched.", [FOOTAGE_KEPT] = " * Kept."};
    const PastRun *run = list->order.items[menu->chosen];
    const Rules *rules = rules_named(list, run->rules);
    const Words build = words_for_build(run, rules);
    Words note;
    words_format(&note, "%s%s", words_for_past_end(run, rules).text,
                 footage_words[past_run_footage(run, &list->session->player)]);
    Menu shown = *menu;
    shown.note = note.text;
    shown.footnote = build.text;
    dialog_draw(list->session, list->session->demo, &shown);
}

// Starts on the run with that key, if there is one. Returns NULL if the player goes back.
static const PastRun *choose_run(RunList *list, uint64_t key) {
    Menu menu = {.title = "History",
                 .count = (int)list->order.count,
                 .add_row = add_run,
                 .list = list,
                 .note_height = 4,
                 .keys = "Enter watch, keep or play   Esc back",
                 .width = MENU_MAX_WIDTH};
    text_copy_printable(menu.heading.label, sizeof menu.heading.label,
                        words_in_columns("date", "game", "rank", "weapon", "end", "").text);
    for (int row = 0; key && row < menu.count; row++)
        menu.chosen = past_run_key(list->order.items[row]) == key ? row : menu.chosen;
    for (LoopEvent event; (event = session_next(list->session, PACE_STILL)).kind != LOOP_LEAVE;) {
        if (event.kind == LOOP_DRAW) {
            draw(list, &menu);
            continue;
        }
        const Pick pick = dialog_key(list->session, &menu, event.key);
        if (pick == PICK_CHOOSE || pick == PICK_BACK)
            return pick == PICK_CHOOSE ? list->order.items[menu.chosen] : NULL;
    }
    return NULL;
}

static void tell_state(const RunList *list) {
    Session *session = list->session;
    Error text;
    if (list->trouble.message[0])
        autosave_explain_damage(&text, &session->player, HISTORY_FILE, &list->trouble);
    else if (list->order.count == 0)
        error_set(&text, "No runs yet. Each one that you finish is listed here.");
    else
        return;
    dialog_tell(session, session->demo, "History", text.message);
}

void screen_history(Session *session) {
    uint64_t key = 0;
    for (bool is_done = false; !is_done && !session->loop.leaving;) {
        RunList list = run_list_load(session);
        if (!key)
            tell_state(&list);
        const PastRun *chosen = list.order.count > 0 ? choose_run(&list, key) : NULL;
        char *build = chosen ? strdup(chosen->build) : NULL;
        PastRun run = build ? *chosen : (PastRun){0};
        run.build = build;
        run_list_fini(&list);
        key = past_run_key(&run);
        is_done = !build || screen_past_run(session, &run);
        free(build);
    }
}
