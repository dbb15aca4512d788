// Going on with an unfinished run.
#include "ui/screens/screens.h"
#include "ui/screens/seek.h"

static Words greeting_for(const Match *match, Playback playback) {
    const int wave = match->game.wave_start.wave;
    const char *noun = rules_wave_noun(match->recording.rules);
    char place[48];
    snprintf(place, sizeof place, "%s %d", noun, wave);
    Words words;
    if (playback == PLAYBACK_DIFFERS)
        snprintf(words.text, sizeof words.text,
                 "This release plays %s differently, so the run goes on from its start.",
                 wave > 0 ? place : "the game");
    else
        snprintf(
            words.text, sizeof words.text, "%sYour run goes on from %.24s, after a count of 3.",
            recording_is_damaged(&match->recording) ? "The rest of its file was damaged. " : "",
            words_for_time(match->game.ticks).text);
    return words;
}

Next screen_resume(Session *session, FileName name, const SharedPlan *plan, Error *refusal) {
    Recording recording = {0};
    Match match = {0};
    const bool opened = autosave_take_run(&session->autosave, name, &recording, refusal) &&
                        match_open_recording(&match, &recording, refusal);
    recording_fini(&recording);
    const int64_t last = recording_length(&match.recording);
    const Playback playback =
        opened ? screen_seek(session, &match, NULL, last, refusal) : PLAYBACK_FAILED;
    if (playback == PLAYBACK_SAME ||
        (playback == PLAYBACK_DIFFERS && seek_back(session, &match, NULL, last, refusal))) {
        *refusal = (Error){0};
        match.plan.record = plan->record;
        if (setup_seats(&match.game.setup) > 1 && !match_is_over(&match))
            return screen_host(session, &match, plan);
        return screen_play(session, &match, match.plan.daily, greeting_for(&match, playback).text);
    }
    run_let_go(&session->autosave.run);
    match_close(&match);
    if (session->loop.leaving)
        *refusal = (Error){0};
    else
        autosave_explain(&session->player, refusal);
    return back_to_title(session);
}
