#include "base/array.h"
#include "ui/dialog.h"
#include "ui/screens/screens.h"
#include "ui/wording.h"

// The bot rests when nobody has touched a key for so long, and the process sleeps.
static const Micros demo_length = 60 * SECOND;

typedef enum {
    DO_CONTINUE,
    DO_PLAY,
    DO_DAILY,
    DO_DIFFICULTY,
    DO_SCORES,
    DO_SETTINGS,
    DO_KEYS,
    DO_QUIT
} Choice;

typedef struct {
    const char *label;
    Choice choice;
    const char *rules;
    const char *note;
} Entry;

static const Entry entries[] = {
    {"Continue", DO_CONTINUE, NULL, NULL},
    {"Play", DO_PLAY, "arena", "Ten waves in the arena, where a bot is fighting now."},
    {"Daily challenge", DO_DAILY, "arena", "The same arena for everyone, until midnight UTC."},
    {"Battle", DO_PLAY, "battle", "Fight in one of two armies of a thousand."},
    {"Classic", DO_PLAY, "classic", "The demonstration that the game grew from. Nobody dies."},
    {"Difficulty", DO_DIFFICULTY, NULL, "Left and Right change it."},
    {"Scores", DO_SCORES, NULL, "The best games, to read and to watch."},
    {"Settings", DO_SETTINGS, NULL, "Controls, keys, glyphs, colours, effects and speed."},
    {"Keys", DO_KEYS, NULL, "How to play."},
    {"Quit", DO_QUIT, NULL, "Leave the game."},
};

typedef struct {
    Session *session;
    Match demo; // the bot's game behind the menu
    Difficulty difficulty;
    RunList runs;
    Menu menu;
    const Entry *rows[COUNT_OF(entries)];
} Title;

static void fill_menu(Title *title) {
    Menu *menu = &title->menu;
    *menu = (Menu){.title = "KIRIMAI",
                   .chosen = menu->chosen,
                   .keys = "Enter   q quit",
                   .width = 18,
                   .aside = true};
    for (const Entry *entry = entries; entry < entries + COUNT_OF(entries); entry++) {
        if (entry->choice == DO_CONTINUE && title->runs.count == 0)
            continue;
        title->rows[menu->count] = entry;
        menu_add(menu, entry->label, "%s",
                 entry->choice == DO_DIFFICULTY ? difficulty_names[title->difficulty] : "");
    }
}

// The same row stays chosen, although Continue may have come or gone above it.
static void find_runs(Title *title) {
    const bool had_runs = title->runs.count > 0;
    run_list_fini(&title->runs);
    title->runs = runs_list(&title->session->player);
    const int shift = (title->runs.count > 0) - had_runs;
    title->menu.chosen = int_max(title->menu.chosen + shift, 0);
}

static void draw(const Title *title) {
    Look look = session_look(title->session);
    const char *note = title->rows[title->menu.chosen]->note;
    const Words latest = note ? (Words){""} : words_for_run(&title->runs.items[0]);
    if (!look.message)
        look.message = note ? note : latest.text;
    match_draw(&title->demo, &look, &title->session->canvas);
    menu_draw(&title->menu, &title->session->canvas);
}

static bool start_demo(Title *title) {
    const MatchPlan plan = {.rules = "arena",
                            .setup = {fresh_seed(), DIFFICULTY_NORMAL, .scale = 1},
                            .has_bot = true,
                            .bot = BOT_SKILLED};
    return screen_open_match(title->session, &title->demo, &plan);
}

// Returns whether a demo is still open.
static bool tick_demo(Title *title) {
    Error error;
    if (!match_tick(&title->demo, 0, &error))
        loop_fail(&title->session->loop, &error);
    if (!match_is_over(&title->demo))
        return true;
    match_close(&title->demo);
    return start_demo(title);
}

// The UTC date as a number: 20250131.
static uint32_t daily_seed(void) {
    const time_t now = time(NULL);
    struct tm date = {0};
    gmtime_r(&now, &date);
    return (uint32_t)((date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday);
}

static void play(const Title *title, const Entry *entry) {
    const bool daily = entry->choice == DO_DAILY;
    const MatchPlan plan = {
        .rules = entry->rules,
        .setup = {daily ? daily_seed() : fresh_seed(), title->difficulty, .scale = 1},
        .daily = daily};
    Match match;
    if (screen_open_match(title->session, &match, &plan))
        screen_play(title->session, &match, daily, NULL);
}

static void turn_difficulty(Title *title, bool forwards) {
    title->difficulty =
        (title->difficulty + (forwards ? 1 : DIFFICULTY_COUNT - 1)) % DIFFICULTY_COUNT;
}

static void choose(Title *title, const Entry *entry) {
    switch (entry->choice) {
    case DO_CONTINUE:
        find_runs(title);
        screen_runs(title->session, &title->demo, &title->runs);
        find_runs(title);
        break;
    case DO_PLAY:
    case DO_DAILY:
        play(title, entry);
        find_runs(title);
        break;
    case DO_SCORES:
        screen_scores(title->session, &title->demo);
        break;
    case DO_DIFFICULTY:
        turn_difficulty(title, true);
        break;
    case DO_SETTINGS:
        screen_settings(title->session, &title->demo);
        break;
    case DO_KEYS:
        screen_help(title->session, &title->demo);
        break;
    case DO_QUIT:
        loop_quit(&title->session->loop);
        break;
    }
}

static void take_key(Title *title, Key key) {
    const Pick pick = dialog_key(title->session, &title->menu, key);
    const Entry *entry = title->rows[title->menu.chosen];
    if (pick == PICK_CHOOSE || (pick == PICK_OTHER && key.code == ' '))
        choose(title, entry);
    else if (pick == PICK_HELP)
        screen_help(title->session, &title->demo);
    else if (entry->choice == DO_DIFFICULTY && (pick == PICK_LESS || pick == PICK_MORE))
        turn_difficulty(title, pick == PICK_MORE);
    fill_menu(title);
}

static Pace pace_of(const Session *session) {
    const bool watched = clock_now() - session->loop.last_key_at < demo_length;
    return watched && terminal_fits_game(&session->terminal) ? PACE_WATCHED : PACE_STILL;
}

void screen_title(Session *session) {
    Title title = {.session = session, .difficulty = DIFFICULTY_NORMAL};
    if (!start_demo(&title))
        return;
    runs_prune(&session->player);
    title.runs = runs_list(&session->player);
    fill_menu(&title);
    for (Cue cue; (cue = session_next(session, pace_of(session))).kind != CUE_LEAVE;) {
        if (cue.kind == CUE_KEY)
            take_key(&title, cue.key);
        else if (cue.kind == CUE_DRAW)
            draw(&title);
        else if (cue.kind == CUE_TICK && !tick_demo(&title))
            break;
    }
    run_list_fini(&title.runs);
    match_close(&title.demo);
}
