#include "ui/title/past_run.h"

#include <inttypes.h>

#include "store/recording/retunings.h"
#include "store/rules/reader.h"
#include "store/rules/value.h"
#include "store/runs/pins.h"
#include "store/text/ini.h"

Footage past_run_footage(const PastRun *run, const Player *player) {
    Path path;
    if (!past_run_find_recording(run, player, &path))
        return FOOTAGE_NONE;
    return pin_is_set(player, run->id) ? FOOTAGE_KEPT : FOOTAGE_FOR_NOW;
}

Rules *past_run_rules(const char *name) {
    return rules_are_built_in(name) ? rules_load(name, &(ErrorSink){0}) : NULL;
}

// Words -------------------------------------------------------------------------------------------

static bool is_retuned(const PastRun *run) {
    return run->tuning != present_tuning(run->rules);
}

Words words_for_past_game(const PastRun *run) {
    const Retuning *retuning = retuning_after(run->rules, run->tuning);
    Words words;
    words_format(&words, "%s%s%s", run->rules, retuning ? " " : "",
                 retuning ? retuning->until : "");
    return words;
}

// Its place in the rules, or -1.
static int find_section(const Rules *rules, SectionKind kind, const char *name) {
    int index;
    return rules && rules_find_section(rules, kind, name, &index, &(Error){0}) ? index : -1;
}

Words words_for_past_end(const PastRun *run, const Rules *rules) {
    const int actor = find_section(rules, SECTION_ACTOR, run->killer);
    Words words;
    if (run->outcome == OUTCOME_WON)
        words_format(&words, "Won in %s.", words_for_time(run->ticks).text);
    else if (run->killer[0])
        words_format(&words, "Felled by %s at %s.",
                     actor < 0 ? run->killer : words_for_enemy(rules, actor).text,
                     words_for_time(run->ticks).text);
    else
        words_format(&words, "Lost at %s.", words_for_time(run->ticks).text);
    return words;
}

// An item is a name, perhaps after a count.
static void add_past_upgrade(Menu *menu, const char *item, const Rules *rules) {
    const size_t digits = strspn(item, "0123456789");
    const bool has_count = digits > 0 && item[digits] == ' ';
    const char *name = has_count ? item + digits + 1 : item;
    const int index = find_section(rules, SECTION_UPGRADE, name);
    MenuChip *chip = &menu->chips[menu->chip_count++];
    *chip = (MenuChip){.sign = {'?', COLOUR_GREY}, .about = ""};
    if (index >= 0) {
        chip->sign = upgrade_sign(rules, index);
        name = upgrade_label(&rules->upgrades[index]);
    }
    Words words;
    words_format(&words, "%s%s%.*s", name, has_count ? " x" : "", has_count ? (int)digits : 0,
                 item);
    text_copy_printable(chip->text, sizeof chip->text, words.text);
}

void menu_add_past_build(Menu *menu, const PastRun *run, const Rules *rules) {
    char copy[MENU_MAX_CHIPS * (NAME_SIZE + 6)], *rest = copy;
    text_copy_printable(copy, sizeof copy, run->build);
    for (const char *item; menu->chip_count < MENU_MAX_CHIPS && (item = ini_next_item(&rest));)
        if (*item)
            add_past_upgrade(menu, item, rules);
}

Words words_for_missing_build(const PastRun *run, const Rules *rules) {
    if (run->build[0] || (rules && rules->upgrade_count == 0))
        return (Words){""};
    return !run->is_only_score ? (Words){"No upgrades."}
                               : (Words){"Only its score was noted, so its build is not known."};
}

// The page ----------------------------------------------------------------------------------------

typedef enum { ACTION_WATCH, ACTION_KEEP, ACTION_PLAY, ACTION_BACK } RunAction;

static Words words_for_start(const PastRun *run) {
    Words words, item;
    words_format(&words, "Score %" PRId64 ", seed %" PRIu32 "%s", run->score, run->seed,
                 run->daily ? " (the daily)" : "");
    words_format(&item, "%d seats", run->seats);
    if (run->seats > 1)
        words_add_item(&words, item.text);
    words_format(&item, "speed %d%%", run->speed);
    if (run->speed < FULL_SPEED)
        words_add_item(&words, item.text);
    words_format(&item, "assists: %s", run->assists);
    if (run->assists[0])
        words_add_item(&words, item.text);
    return words;
}

static void add_actions(Menu *menu, const PastRun *run, Footage footage, bool has_rules) {
    const bool has_footage = footage != FOOTAGE_NONE;
    menu_add(menu, "Watch", "%s", has_footage ? "" : "its recording is gone");
    menu_add(menu, footage == FOOTAGE_KEPT ? "Stop keeping" : "Keep", "%s",
             !has_footage              ? "its recording is gone"
             : footage == FOOTAGE_KEPT ? "* its recording is kept"
                                       : "so that new games do not push it out");
    menu_add(menu, "Play again", "%s",
             !has_rules        ? "its rules are hidden or gone"
             : is_retuned(run) ? "this seed makes another run today"
                               : "the same seed, weapon and difficulty");
}

// Its rules are freed before whatever comes next needs the memory.
static RunAction ask(Session *session, const PastRun *run, RunAction first) {
    Rules *rules = past_run_rules(run->rules);
    const Words missing = words_for_missing_build(run, rules);
    Words title, note;
    words_format(&title, "%s, %s%s%s", words_for_past_game(run).text, run->difficulty,
                 run->weapon[0] ? ", " : "", run->weapon);
    words_format(&note, "%.10s %.5s UTC, %s %d. %s %s.", run->ended.text, run->ended.text + 11,
                 rules ? rules_wave_noun(rules) : "wave", run->wave,
                 words_for_past_end(run, rules).text, words_for_start(run).text);
    Menu menu = {.title = title.text,
                 .chosen = (int)first,
                 .note = note.text,
                 .footnote = missing.text,
                 .keys = "Enter choose   Esc back",
                 .width = MENU_MAX_WIDTH};
    add_actions(&menu, run, past_run_footage(run, &session->player), rules);
    menu_add_past_build(&menu, run, rules);
    rules_free(rules);
    return dialog_choose(session, session->demo, &menu) ? (RunAction)menu.chosen : ACTION_BACK;
}

static void turn_keeping(Session *session, const PastRun *run) {
    const Player *player = &session->player;
    Error error;
    const PinResult result =
        (pin_is_set(player, run->id) ? pin_clear : pin_set)(player, run->id, &error);
    if (result == PIN_FAILED)
        autosave_explain(player, &error);
    else if (result == PIN_NO_ROOM)
        error_set(&error,
                  "You may keep %d runs here, of %d MiB in all. Stop keeping another first.",
                  GUEST_MAX_PINS, GUEST_MAX_PINNED_BYTES >> 20);
    else
        return;
    dialog_tell(session, session->demo, "Cannot do that", error.message);
}

static bool play_again(Session *session, const PastRun *run) {
    const GivenStart given = {run->seed, run->weapon, run->difficulty};
    return rules_are_built_in(run->rules) &&
           screen_start(session,
                        &(GameChoice){.rules = run->rules, .seats = run->seats, .given = &given});
}

bool screen_past_run(Session *session, const PastRun *run) {
    Path path;
    RunAction action =
        past_run_find_recording(run, &session->player, &path) ? ACTION_WATCH : ACTION_PLAY;
    while ((action = ask(session, run, action)) != ACTION_BACK) {
        if (action == ACTION_WATCH && past_run_find_recording(run, &session->player, &path))
            screen_watch(session, &path);
        else if (action == ACTION_KEEP)
            turn_keeping(session, run);
        else if (action == ACTION_PLAY && play_again(session, run))
            return true;
    }
    return false;
}
