// The title menu.
#include "ui/title/title.h"

#include <ctype.h>

#include "store/profile/recall.h"
#include "store/rules/reader.h"
#include "store/rules/value.h"

// The bot rests when nobody has touched a key for so long.
static const Micros demo_length = 60 * SECOND;

// So that the fight stays in sight beside the menu.
enum { LABEL_WIDTH = 21, ABOUT_WIDTH = 38 };

typedef enum {
    ROW_NONE,
    ROW_FIRST_LESSON,
    ROW_CONTINUE,
    ROW_JOIN,
    ROW_MAIN_GAME,
    ROW_DAILY,
    ROW_TOGETHER,
    ROW_MORE,
    ROW_TRAINING,
    ROW_DOJO,
    ROW_PRACTICE,
    ROW_DIFFICULTY,
    ROW_PROFILE,
    ROW_RANKS,
    ROW_DEEDS,
    ROW_CODEX,
    ROW_HISTORY,
    ROW_SCORES,
    ROW_SETTINGS,
    ROW_QUIT,
    ROW_COUNT
} Row;

// `about` stands beside the label, and `note` in the bottom line while the row is chosen. The main
// game brings its own. Ten rows fit under the logo on the smallest screen, so a new one should go
// into a `group`: another row, which opens a page of its members.
static const struct {
    const char *label, *about, *note;
    Row group;
} rows[ROW_COUNT] = {
    [ROW_FIRST_LESSON] = {.label = "Dojo",
                          "new here? Learn the sword",
                          "A first lesson of ninety seconds. It cannot be lost."},
    [ROW_CONTINUE] = {.label = "Continue", "", ""},
    [ROW_JOIN] = {.label = "Join", "", "Take a seat in that game."},
    [ROW_TOGETHER] = {.label = "Together",
                      "co-op, duels, watching",
                      "Play with others on this host, or with bots."},
    [ROW_MORE] = {.label = "More games",
                  "",
                  "Other games and daily ones, your mods and installed ones."},
    [ROW_TRAINING] = {.label = "Training",
                      "the dojo, and practice",
                      "Learn the sword, or study one enemy."},
    [ROW_DOJO] = {.label = "Dojo",
                  "the first lesson",
                  "Walk, cut, parry and dash. It cannot be lost.",
                  ROW_TRAINING},
    [ROW_PRACTICE] = {.label = "Practice",
                      "any enemy that you have met",
                      "Fight one enemy or boss again and again. It scores nothing.",
                      ROW_TRAINING},
    [ROW_DIFFICULTY] = {.label = "Difficulty",
                        "Left/Right: easier or harder",
                        "How hard the next game is. Each has scores of its own."},
    [ROW_PROFILE] = {.label = "Profile",
                     "ranks, deeds, codex, history",
                     "What you have won, done and met, and every run so far."},
    [ROW_RANKS] = {.label = "Ranks",
                   "the ladder, and your wins",
                   "A win opens the next rank, and each adds a rule.",
                   ROW_PROFILE},
    [ROW_DEEDS] = {.label = "Deeds",
                   "feats, and the schools they earn",
                   "A school is a new way to fight with one of the weapons.",
                   ROW_PROFILE},
    [ROW_CODEX] = {.label = "Codex",
                   "enemies, upgrades, the story",
                   "All that you have met, and how to answer it.",
                   ROW_PROFILE},
    [ROW_HISTORY] = {.label = "History",
                     "your past runs",
                     "Watch a past run, keep it, or play its seed again.",
                     ROW_PROFILE},
    [ROW_SCORES] = {.label = "Scores",
                    "the best games, and replays",
                    "The best games, to read and to watch."},
    [ROW_SETTINGS] = {.label = "Settings",
                      "look, controls, assists",
                      "The look, controls, keys, assists and speed."},
    [ROW_QUIT] = {.label = "Quit", "until next time", "Unfinished runs are kept."},
};

// What is read from files is read once, and again after each game.
typedef struct {
    Session *session;
    Match demo;
    int hidden_ticks; // see demo_tick
    Row page;         // the group that is open, or ROW_NONE
    Row chosen;       // if it is not shown, the first row is
    uint32_t day;     // the seed that `daily` describes
    Featured featured;
    size_t run_count;
    RunSummary latest_run;
    size_t profile_size;        // when `wins` was worked out; a profile only grows
    DifficultyRules difficulty; // at which the main game would start
    Words wins, daily, mods, more_games;
} Title;

static const GameRules *main_game(const Title *title) {
    return &title->featured.games[0];
}

// NULL if the user's own have a mistake. They are too large to keep while a game has its own.
static Rules *load_main_rules(const Title *title) {
    return rules_load(main_game(title)->name, &(ErrorSink){0});
}

static const Rules *or_demos(const Title *title, const Rules *rules) {
    return rules ? rules : title->demo.game.world.rules;
}

// A mod offers all its ranks, and one that was chosen there may be locked here.
static void note_difficulty(Title *title, const Rules *rules) {
    Session *session = title->session;
    title->difficulty = rules->difficulties[usual_rank(session, rules)];
    if (rules_find_section(rules, SECTION_DIFFICULTY, session->difficulty, &(int){0}, &(Error){0}))
        memcpy(session->difficulty, title->difficulty.name, NAME_SIZE);
}

static void describe_main_game(Title *title) {
    const Profile *profile = &title->session->autosave.profile;
    Rules *rules = load_main_rules(title);
    title->wins = rules ? words_for_best_wins(profile, rules) : (Words){""};
    title->profile_size = profile->saved.count;
    title->daily = (Words){"the same for everyone"};
    title->day = daily_seed();
    if (rules && rules->weapon_count > 0 && !session_is_stepped(title->session))
        words_format(&title->daily, "one seed for all, with the %s",
                     rules->weapons[daily_weapon(rules, title->day)].name);
    note_difficulty(title, or_demos(title, rules));
    rules_free(rules);
}

// Another game of the same player may have added to it. Any damage was told at the start.
static void reread_profile(Title *title) {
    Autosave *autosave = &title->session->autosave;
    if (autosave->keeps_runs)
        profile_load(&autosave->profile, &autosave->player, &(Error){0});
    if (autosave->profile.saved.count != title->profile_size)
        describe_main_game(title);
}

static void read_files(Title *title) {
    const Player *player = &title->session->player;
    RecordingDir runs = title->session->autosave.keeps_runs ? runs_list(player) : (RecordingDir){0};
    title->run_count = runs.count;
    if (runs.count > 0)
        title->latest_run = run_summarize(player, &runs.items[0]);
    recording_dir_fini(&runs);
    title->mods = words_for_more_games(title->session, &title->featured, true);
    title->more_games = words_for_more_games(title->session, &title->featured, false);
    describe_main_game(title);
}

static const LobbyState *invitation(const Title *title) {
    return network_invitation(&title->session->network, &title->session->player);
}

static bool is_shown(const Title *title, Row row) {
    if (row == ROW_NONE || rows[row].group != title->page)
        return false;
    if (row == ROW_PROFILE)
        return !session_is_stepped(title->session);
    if (row == ROW_FIRST_LESSON)
        return !profile_is_past_dojo(&title->session->autosave.profile);
    return row == ROW_CONTINUE ? title->run_count > 0 : row != ROW_JOIN || invitation(title);
}

// A run that waits for the player comes before the lesson. Another's game is never the default.
static Row first_row(const Title *title) {
    if (is_shown(title, ROW_CONTINUE))
        return ROW_CONTINUE;
    Row row = ROW_NONE;
    while (row + 1 < ROW_COUNT && (!is_shown(title, row) || row == ROW_JOIN))
        row++;
    return row;
}

static bool is_group(Row row) {
    for (Row member = 0; member < ROW_COUNT; member++)
        if (rows[member].group == row)
            return true;
    return false;
}

// A crowd is counted. Another account's players are known only by their public games.
static Words who_is_here(const Network *network) {
    enum { MOST_NAMED = 3 };
    Words names = {""};
    if (network->others.count > MOST_NAMED) {
        words_format(&names, "%zu here", network->others.count);
        return names;
    }
    for (size_t i = 0; i < network->others.count; i++)
        words_add_item(&names, network->others.items[i].name);
    for (size_t i = 0; network->others.count == 0 && i < network->discovery.games.count; i++)
        words_add_item(&names, words_for_players(&network->discovery.games.items[i]).text);
    return names;
}

static Words how_many_are_here(const Network *network) {
    const LobbyStates *games = &network->discovery.games;
    const size_t count = network->others.count;
    Words words = {""};
    if (count > 0)
        words_format(&words, "%zu other%s here", count, count == 1 ? "" : "s");
    if (games->count > 0)
        words_add_item(&words, words_for_crowd(games->items, games->count).text);
    return words;
}

// What should be seen without choosing the row follows its name.
static Words label(const Title *title, Row row) {
    const Session *session = title->session;
    Words state = {""}, words;
    if (row == ROW_MAIN_GAME || row == ROW_DAILY) {
        words_format(&words, "%s%s", row == ROW_DAILY ? "daily " : "", main_game(title)->name);
        words.text[0] = (char)toupper((unsigned char)words.text[0]);
        return words;
    }
    if (row == ROW_JOIN)
        state = words_for_players(invitation(title));
    else if (row == ROW_TOGETHER)
        state = who_is_here(&session->network);
    else if (row == ROW_MORE)
        state = title->mods;
    else if (row == ROW_DIFFICULTY)
        words_format(&state, "%s", title->difficulty.name);
    words_format(&words, "%s%s%s", rows[row].label,
                 !state.text[0]    ? ""
                 : row == ROW_JOIN ? " "
                                   : ": ",
                 state.text);
    return words_cut(words, LABEL_WIDTH);
}

static Words about(const Title *title, Row row) {
    const Network *network = &title->session->network;
    Words words;
    if (row == ROW_MAIN_GAME)
        words_format(&words, "%s", main_game(title)->tagline);
    else if (row == ROW_CONTINUE)
        words = words_for_run_in_brief(&title->latest_run);
    else if (row == ROW_JOIN)
        words = words_for_game(invitation(title));
    else if (row == ROW_DAILY)
        words = title->daily;
    else if (row == ROW_MORE)
        words = title->more_games;
    else if (row == ROW_DIFFICULTY && title->difficulty.label[0])
        words_format(&words, "%s", title->difficulty.label);
    else if (row == ROW_TOGETHER && network->others.count + network->discovery.games.count > 0)
        words = how_many_are_here(network);
    else
        words_format(&words, "%s", rows[row].about);
    return words_cut(words, ABOUT_WIDTH);
}

static Words note(const Title *title) {
    const GameRules *game = main_game(title);
    Words words;
    if (title->chosen == ROW_CONTINUE)
        words_format(&words, "Del deletes it: %s",
                     words_for_run(&title->latest_run, MENU_MAX_WIDTH).text);
    else if (title->chosen == ROW_DAILY)
        words = words_for_daily(game->name);
    else if (title->chosen == ROW_MAIN_GAME && title->wins.text[0])
        words_format(&words, "Won: %s",
                     words_cut(title->wins, title->session->canvas.columns - 7).text);
    else if (title->chosen == ROW_DIFFICULTY && title->difficulty.label[0])
        words_format(&words, "%s", title->difficulty.text);
    else
        words_format(&words, "%s",
                     title->chosen == ROW_MAIN_GAME ? game->about : rows[title->chosen].note);
    return words;
}

static Menu title_menu(const Title *title, Row shown[ROW_COUNT]) {
    Menu menu = {.title = title->page ? rows[title->page].label : "KIRIMAI",
                 .keys = title->page ? "Esc back" : "? keys",
                 .width = LABEL_WIDTH,
                 .at_left = true,
                 .banner = BANNER_LOGO};
    for (Row row = 0; row < ROW_COUNT; row++) {
        if (!is_shown(title, row))
            continue;
        menu.chosen = row == title->chosen ? menu.count : menu.chosen;
        shown[menu.count] = row;
        if (row == ROW_DIFFICULTY && loop_has_mouse(&title->session->loop))
            dialog_add_setting(title->session, &menu, rows[row].label, title->difficulty.name);
        else
            menu_add_text(&menu, label(title, row).text);
        menu_describe(&menu, about(title, row).text);
    }
    return menu;
}

static void draw(const Title *title) {
    Row shown[ROW_COUNT];
    const Menu menu = title_menu(title, shown);
    const Words bottom = note(title);
    Look look = session_look(title->session);
    look.backdrop = true;
    if (!look.message)
        look.message = bottom.text;
    screen_draw_in(title->session, &title->demo, &look);
    dialog_dim(title->session, &look);
    dialog_draw_box(title->session, &menu);
}

static void go_on(Title *title, Pick pick) {
    Session *session = title->session;
    RunSummary run;
    if (!screen_runs(session, &title->demo, pick, &run))
        return;
    if (run.trouble.message[0])
        autosave_explain(&session->player, &run.trouble);
    else
        screen_resume(session, run.file.name, &(SharedPlan){0}, &run.trouble);
    if (run.trouble.message[0])
        dialog_tell(session, &title->demo, "Cannot continue", run.trouble.message);
}

// Returns whether the player asked there to play the main game.
static bool show_progress(const Title *title, Row row) {
    Rules *rules = load_main_rules(title);
    const bool plays = row == ROW_RANKS && screen_ranks(title->session, or_demos(title, rules));
    if (row == ROW_DEEDS)
        screen_deeds(title->session, or_demos(title, rules));
    rules_free(rules);
    return plays;
}

static void open_row(Title *title, Row row) {
    Session *session = title->session;
    if (row == ROW_JOIN)
        screen_come_to(session, invitation(title), (SharedPlan){0});
    else if (row == ROW_TOGETHER)
        screen_lobby(session, main_game(title)->name);
    else if (row == ROW_MORE)
        screen_games(session, &title->featured);
    else if (row == ROW_FIRST_LESSON || row == ROW_DOJO)
        screen_start(session, &(GameChoice){.rules = title->featured.lesson});
    else if (row == ROW_PRACTICE)
        screen_practice(session, main_game(title)->name);
    else if (row == ROW_CODEX)
        screen_codex(session, main_game(title)->name);
    else if (row == ROW_HISTORY)
        screen_history(session);
    else if (row == ROW_SCORES)
        screen_scores(session);
    else if (row == ROW_SETTINGS)
        screen_settings(session, &title->demo);
    else if (row == ROW_QUIT)
        session_quit(session);
    else if ((row != ROW_RANKS && row != ROW_DEEDS) || show_progress(title, row))
        screen_start(session,
                     &(GameChoice){.rules = main_game(title)->name, .daily = row == ROW_DAILY});
}

// Does what the last screen left to do: goes to the duel that was accepted, starts the game that a
// lesson leads to, joins the one that a pause offered, and tells why a shared game went away.
static void come_back(Title *title) {
    Session *session = title->session;
    screen_accept(session);
    while (session->next_game[0] && !session->loop.leaving) {
        char rules[NAME_SIZE];
        memcpy(rules, session->next_game, NAME_SIZE);
        session->next_game[0] = '\0';
        screen_start(session, &(GameChoice){.rules = rules});
    }
    const LobbyState accepted = session->accepted;
    session->accepted = (LobbyState){0};
    if (accepted.code.text[0] && !session->loop.leaving)
        screen_come_to(session, &accepted, (SharedPlan){0});
    const Error parting = session->parting;
    session->parting = (Error){0};
    if (parting.message[0])
        dialog_tell(session, &title->demo, "Together", parting.message);
    if (!session->loop.leaving)
        read_files(title);
}

static void take_key(Title *title, Key key) {
    Session *session = title->session;
    Row shown[ROW_COUNT];
    Menu menu = title_menu(title, shown);
    Pick pick = dialog_key(session, &menu, key);
    pick = pick == PICK_OTHER && key.code == ' ' ? PICK_CHOOSE : pick;
    const bool turns = pick == PICK_CHOOSE || pick == PICK_LESS || pick == PICK_MORE;
    title->chosen = shown[menu.chosen];
    if (turns)
        reread_profile(title);
    if (pick == PICK_HELP) {
        screen_help(session, &title->demo);
    } else if (turns && title->chosen == ROW_DIFFICULTY) {
        Rules *rules = load_main_rules(title);
        turn_difficulty(session, or_demos(title, rules), pick);
        note_difficulty(title, or_demos(title, rules));
        rules_free(rules);
    } else if (pick == PICK_BACK && title->page) {
        title->chosen = title->page;
        title->page = rows[title->page].group;
    } else if (pick == PICK_CHOOSE && is_group(title->chosen)) {
        title->page = title->chosen;
    } else if ((pick == PICK_CHOOSE || pick == PICK_ERASE) && title->chosen == ROW_CONTINUE) {
        go_on(title, pick);
        come_back(title);
    } else if (pick == PICK_CHOOSE) {
        open_row(title, title->chosen);
        come_back(title);
    }
}

static Pace pace_of(const Session *session) {
    const bool watched =
        session_is_stepped(session) || clock_now() - session->loop.last_key_at < demo_length;
    return watched && terminal_fits_game(&session->terminal) ? PACE_WATCHED : PACE_STILL;
}

// Games open, ranks are won and the day changes while the bot rests, too.
static void keep_up_to_date(Title *title) {
    Session *session = title->session;
    if (network_survey(&session->network, &session->player))
        reread_profile(title);
    loop_redraw_at(&session->loop, session->network.refresh_at);
    if (title->day != daily_seed())
        describe_main_game(title);
}

// Returns whether the player has played before, perhaps with a release that kept no profile.
static bool recall_past(Session *session) {
    Profile *profile = &session->autosave.profile;
    if (!session->autosave.keeps_runs)
        return false;
    return profile_is_past_dojo(profile) || profile_note_past(profile, &session->player) ||
           profile->saved.count > 0;
}

void screen_title(Session *session) {
    Title title = {.session = session, .featured = featured_games()};
    if (!demo_open(session, &title.demo))
        return;
    autosave_recall(&session->autosave);
    FirstStart start = first_start_begin(session, recall_past(session));
    come_back(&title);
    screen_motd(session, &title.demo);
    for (LoopEvent event; (event = session_next(session, pace_of(session))).kind != LOOP_LEAVE;) {
        if (event.kind != LOOP_KEY && !session_is_stepped(session))
            keep_up_to_date(&title);
        if (!is_shown(&title, title.chosen))
            title.chosen = first_row(&title);
        // Whoever has begun to use the title is not interrupted.
        start.may_ask &= event.kind != LOOP_KEY || event.key.motion != MOTION_PRESS;
        if (event.kind == LOOP_KEY)
            take_key(&title, event.key);
        else if (event.kind == LOOP_DRAW && !first_start_draw(&start, session))
            draw(&title);
        else if (event.kind == LOOP_TICK)
            demo_tick(session, &title.demo, &title.hidden_ticks);
        if (event.kind != LOOP_DRAW)
            first_start_ask(&start, session);
    }
    session->demo = NULL;
    match_close(&title.demo);
}
