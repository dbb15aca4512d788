// The list of a player's unfinished runs, to go on with one or to delete some.
#include "ui/screens/screens.h"

// A file is read only once its row comes into view.
typedef struct {
    const Player *player;
    RecordingDir files;
    RunSummary **summaries; // one for each file, or NULL
} Runs;

static const RunSummary *summary_of(const Runs *runs, int index) {
    static const RunSummary unread = {.trouble = {.message = "out of memory"}};
    RunSummary **summary = &runs->summaries[index];
    if (!*summary && (*summary = malloc(sizeof **summary)))
        **summary = run_summarize(runs->player, &runs->files.items[index]);
    return *summary ? *summary : &unread;
}

static void add_row(Menu *menu, const void *runs, int index) {
    menu_add_text(menu, words_for_run(summary_of(runs, index), MENU_MAX_WIDTH).text);
}

static Runs runs_of(const Player *player, RecordingDir files) {
    Runs runs = {player, files, calloc(files.count + 1, sizeof *runs.summaries)};
    if (!runs.summaries)
        runs.files.count = 0;
    return runs;
}

static void runs_fini(Runs *runs) {
    for (size_t i = 0; i < runs->files.count; i++)
        free(runs->summaries[i]);
    free(runs->summaries);
    recording_dir_fini(&runs->files);
}

static Words last_played(const RunSummary *run) {
    Words words = {""};
    struct tm date;
    if (gmtime_r(&run->file.changed.tv_sec, &date))
        strftime(words.text, sizeof words.text, "Last played %Y-%m-%d %H:%M UTC.", &date);
    return words;
}

static bool confirm_deletion(Session *session, const Match *backdrop, const RunSummary *run) {
    Words note;
    words_format(&note, "%s. %s", words_for_run(run, 2 * MENU_MAX_WIDTH).text,
                 last_played(run).text);
    Menu menu = {.title = "Delete this run for good?",
                 .note = note.text,
                 .keys = "Enter   Esc back",
                 .width = 46};
    menu_add_text(&menu, "Keep it");
    menu_add_text(&menu, "Delete it");
    return dialog_choose(session, backdrop, &menu) && menu.chosen == 1;
}

static void offer_deletion(Session *session, const Match *backdrop, Runs *runs, Menu *menu) {
    const int index = menu->chosen;
    Error error;
    if (!confirm_deletion(session, backdrop, summary_of(runs, index)))
        return;
    if (!runs_delete(runs->player, runs->files.items[index].name, &error)) {
        if (error.file[0])
            autosave_explain(runs->player, &error);
        dialog_tell(session, backdrop, "Cannot delete", error.message);
        return;
    }
    free(runs->summaries[index]);
    menu->count = (int)--runs->files.count;
    for (int i = index; i < menu->count; i++) {
        runs->summaries[i] = runs->summaries[i + 1];
        runs->files.items[i] = runs->files.items[i + 1];
    }
    menu->chosen = int_min(index, menu->count - 1);
}

static Menu menu_of(const Runs *runs, const char *title, const char *keys) {
    return (Menu){.title = title,
                  .keys = keys,
                  .count = (int)runs->files.count,
                  .add_row = add_row,
                  .list = runs,
                  .width = MENU_MAX_WIDTH};
}

bool screen_runs(Session *session, const Match *backdrop, Pick first, RunSummary *chosen) {
    // The others may have finished a shared game since the title showed it.
    const size_t count = runs_count_others(&session->player, 0);
    runs_settle(&session->player);
    const bool is_as_shown = runs_count_others(&session->player, 0) == count;
    Runs runs = runs_of(&session->player, runs_list(&session->player));
    Menu menu = menu_of(&runs, "Continue", "Enter go on   Del delete   Esc back");
    const bool is_plain = menu.count == 1 && !summary_of(&runs, 0)->trouble.message[0] &&
                          !summary_of(&runs, 0)->is_in_older_release;
    Pick pick = first == PICK_CHOOSE && is_plain && is_as_shown ? PICK_CHOOSE : PICK_NOTHING;
    if (first == PICK_ERASE && menu.count > 0 && is_as_shown)
        offer_deletion(session, backdrop, &runs, &menu);
    while (menu.count > 0 && pick != PICK_CHOOSE && pick != PICK_BACK && pick != PICK_LEAVE) {
        const RunSummary *run = summary_of(&runs, menu.chosen);
        const Words note = last_played(run);
        menu.note = run->is_in_older_release ? "An older release has it open. Quit that first."
                    : run->is_in_play        ? "To go on here ends it in the other terminal."
                                             : note.text;
        pick = dialog_ask(session, backdrop, &menu);
        if (pick == PICK_ERASE)
            offer_deletion(session, backdrop, &runs, &menu);
    }
    if (pick == PICK_CHOOSE)
        *chosen = *summary_of(&runs, menu.chosen);
    runs_fini(&runs);
    return pick == PICK_CHOOSE;
}

static bool lacks_room(const Session *session, uint64_t run) {
    return session->player.is_guest && session->autosave.keeps_runs &&
           runs_count_others(&session->player, run) >= GUEST_MAX_RUNS;
}

bool screen_make_room(Session *session, const Match *backdrop, uint64_t run) {
    if (!lacks_room(session, run))
        return true;
    runs_settle(&session->player);
    Runs runs = runs_of(&session->player, recording_dir_list(&session->player, RUNS_DIR));
    Menu menu = menu_of(&runs, "Give up a run", "Enter give it up   Esc back");
    Words note;
    words_format(&note,
                 "This host keeps %d unfinished runs for you. Give one up to begin another, "
                 "or go back and finish one.",
                 GUEST_MAX_RUNS);
    menu.note = note.text;
    Pick pick = PICK_NOTHING;
    while (menu.count > 0 && pick != PICK_BACK && pick != PICK_LEAVE && lacks_room(session, run)) {
        pick = dialog_ask(session, backdrop, &menu);
        if (pick == PICK_CHOOSE || pick == PICK_ERASE)
            offer_deletion(session, backdrop, &runs, &menu);
    }
    runs_fini(&runs);
    return !lacks_room(session, run) && !session->loop.leaving;
}
