// Going on with an unfinished run.
#include "ui/dialog.h"
#include "ui/screens/screens.h"
#include "ui/wording.h"

static Words greeting_for(const Match *match, Playback playback) {
    const int wave = match->game.wave_start.wave;
    char place[48];
    snprintf(place, sizeof place, wave > 0 ? "wave %d" : "the game", wave);
    Words words;
    if (playback == PLAYBACK_DIFFERS)
        snprintf(words.text, sizeof words.text,
                 "This release plays %s differently, so the run goes on from the start of %s.",
                 place, wave > 0 ? "that wave" : "it");
    else
        snprintf(
            words.text, sizeof words.text, "%sYour run goes on from %.24s, after a count of 3.",
            recording_is_damaged(&match->recording) ? "The rest of its file was damaged. " : "",
            words_for_time(match->game.ticks).text);
    return words;
}

Next screen_resume(Session *session, FileName name, const char *record, Error *refusal) {
    Recording recording = {0};
    Match match = {0};
    const bool opened = autosave_take_run(&session->autosave, name, &recording, refusal) &&
                        match_open_recording(&match, &recording, refusal);
    recording_fini(&recording);
    const int64_t last = recording_length(&match.recording);
    const Playback playback =
        opened ? screen_seek(session, &match, last, refusal) : PLAYBACK_FAILED;
    if (playback == PLAYBACK_SAME ||
        (playback == PLAYBACK_DIFFERS && match_rewind(&match, last, refusal))) {
        *refusal = (Error){0};
        match.plan.record = record;
        if (setup_seats(&match.game.setup) > 1 && !match_is_over(&match)) {
            // Each player's copy of a shared run is written afresh from the clock's stream.
            run_let_go(&session->autosave.run);
            return screen_host(session, &match, &(SharedPlan){.record = record});
        }
        return screen_play(session, &match, match.plan.daily, greeting_for(&match, playback).text);
    }
    run_let_go(&session->autosave.run);
    match_close(&match);
    if (session->loop.leaving)
        *refusal = (Error){0};
    else
        autosave_explain(&session->player, refusal);
    return session->loop.leaving ? NEXT_LEAVE : NEXT_TITLE;
}

static void resume(Session *session, const Match *backdrop, const RunSummary *run) {
    Error refusal = run->trouble;
    if (refusal.message[0])
        autosave_explain(&session->player, &refusal);
    else
        screen_resume(session, run->file.name, NULL, &refusal);
    if (refusal.message[0])
        dialog_tell(session, backdrop, "Cannot continue", refusal.message);
}

static Words note_on(const RunSummary *run) {
    Words words = {""};
    struct tm date;
    if (run->is_in_play)
        return (Words){"To go on here ends it in the other terminal."};
    if (gmtime_r(&run->file.changed.tv_sec, &date))
        strftime(words.text, sizeof words.text, "Last played %Y-%m-%d %H:%M UTC.", &date);
    return words;
}

void screen_runs(Session *session, const Match *match, const RunList *runs) {
    Menu menu = {.title = "Continue", .keys = "Enter go on   Esc back", .width = 46};
    for (size_t i = 0; i < runs->count; i++)
        menu_add_text(&menu, words_for_run(&runs->items[i]).text);
    Pick pick = runs->count == 0 ? PICK_BACK : runs->count == 1 ? PICK_CHOOSE : PICK_NOTHING;
    while (pick != PICK_CHOOSE && pick != PICK_BACK && pick != PICK_LEAVE) {
        const Words note = note_on(&runs->items[menu.chosen]);
        menu.note = note.text;
        pick = dialog_ask(session, match, &menu);
    }
    if (pick == PICK_CHOOSE)
        resume(session, match, &runs->items[menu.chosen]);
}
