#include "ui/screens/voice.h"

#include "ui/screens/screens.h"

// The last cut stays in sight for so long.
static const Micros ending_delay = SECOND;

static const char any_key[] = "Press any key";

static bool is_fight_key(const Session *session, Key key) {
    return key.is_click || bindings_is_fight_key(&session->settings.bindings, key);
}

static bool is_attended(const Session *session) {
    return !session_is_stepped(session) && !session->exits_at_end;
}

// Pages -------------------------------------------------------------------------------------------

// Its time runs from its first frame, and starts again if the window is too small for it.
static void draw_page(Reading *reading, Session *session, const Rules *rules, const char *footer,
                      bool is_wary) {
    const Micros now = clock_now();
    if (!dialog_draw_blank(session)) {
        reading->read_at = 0;
        return;
    }
    if (reading->read_at == 0) {
        reading->read_at =
            now + story_page_reading_ticks(reading->page, rules) * SECOND / TICKS_PER_SECOND;
        reading->gate = is_wary ? key_gate_wary(now) : key_gate(now);
    }
    loop_redraw_at(&session->loop, now < reading->read_at ? reading->read_at : NEVER);
    story_page_draw(reading->page, rules, footer, &session->canvas);
}

static bool has_had_its_time(const Reading *reading) {
    return reading->read_at != 0 && clock_now() >= reading->read_at;
}

static bool is_skipped(Reading *reading, Session *session, Key key, bool is_busy) {
    const Micros now = clock_now();
    if (reading->read_at == 0 || !key_gate_passes(&reading->gate, key, is_busy, now))
        return false;
    session->spent = spent_key(key, now);
    return true;
}

// A page that a kill or a lost link cut short is not kept, so it is told again.
static void keep(Reading *reading, Session *session, const Rules *rules) {
    if (!reading->is_kept)
        return;
    reading->is_kept = false;
    for (size_t i = 0; i < COUNT_OF(reading->page.lines); i++)
        if (reading->page.lines[i] != NONE)
            profile_note_heard(&session->autosave.profile, rules, reading->page.lines[i]);
    autosave_save_profile(&session->autosave);
}

// The Enter that opened it may still be down. Returns false if the session is leaving.
static bool read_page(Reading *reading, Session *session, const Rules *rules, bool goes_by_itself) {
    loop_redraw_at(&session->loop, 0);
    for (LoopEvent event; (event = session_next(session, PACE_STILL)).kind != LOOP_LEAVE;) {
        if (event.kind == LOOP_DRAW)
            draw_page(reading, session, rules, any_key, false);
        const bool is_enter = event.key.code == CODE_ENTER && !event.key.is_click;
        if ((event.kind == LOOP_KEY && is_skipped(reading, session, event.key, is_enter)) ||
            (goes_by_itself && has_had_its_time(reading)))
            return true;
    }
    return false;
}

// Another terminal may have told more since the profile was last read.
static void hear(VoiceRecord *record, Session *session, const Rules *rules) {
    autosave_load_profile(&session->autosave);
    voice_record_hear(record, &session->autosave.profile, rules);
}

void screen_premise(Session *session, const Match *match) {
    const Rules *rules = match->recording.rules;
    VoiceRecord record = {0};
    if (!is_attended(session) || voice_premise(rules, &record) == NONE)
        return;
    Reading reading = {.is_kept =
                           session->autosave.keeps_runs && !match_plan_is_modded(&match->plan)};
    if (reading.is_kept)
        hear(&record, session, rules);
    reading.page.lines[0] = voice_premise(rules, &record);
    if (!story_page_is_empty(reading.page) && read_page(&reading, session, rules, true))
        keep(&reading, session, rules);
}

void screen_read_again(Session *session, const Rules *rules, int line) {
    read_page(&(Reading){.page = {{line}}}, session, rules, false);
}

// A game ------------------------------------------------------------------------------------------

// It goes by the header alone, since a shared game's seats may not all be named yet.
static bool has_record(const Session *session, const RecordingHeader *header) {
    return session->autosave.keeps_runs && header_earns(header) && !header_starts_late(header);
}

static void recall(VoiceRecord *record, Session *session, const Rules *rules) {
    EnemyRecords enemies = history_records(&session->player, rules->game.name, &(Error){0});
    voice_record_meet(record, &enemies, rules);
    enemy_records_fini(&enemies);
    voice_record_hear(record, &session->autosave.profile, rules);
}

void voice_begin(Voice *voice, Session *session, const Match *match, bool is_shared, bool plays) {
    const Rules *rules = match->recording.rules;
    *voice = (Voice){.has_begun = true, .is_shared = is_shared};
    if (!plays || rules->line_count <= NONE + 1)
        return;
    voice->is_attended = is_attended(session);
    voice->ending.is_kept = has_record(session, &match->recording.header);
    if (voice->ending.is_kept)
        recall(&voice->record, session, rules);
    for (int actor = NONE + 1; actor < rules->actor_count; actor++)
        if (rules->actors[actor].fighter.boss)
            session->scene.speech.lines[actor] =
                (uint8_t)voice_greeting(rules, &voice->record, actor);
}

// The wait takes the place of the name card's own delay, which no key could cut short.
void voice_follow(Voice *voice, Session *session, const Match *match) {
    Speech *speech = &session->scene.speech;
    const Rules *rules = match->recording.rules;
    if (!voice->is_attended || voice->is_shared || match_is_over(match) || speech->is_on_card ||
        !speech_is_new(speech, rules))
        return;
    voice->wait = line_reading_ticks(&rules->lines[speech->line]);
    voice->gate = key_gate(clock_now());
    speech->is_awaited = speech->is_on_card = true;
    loop_restart_clock(&session->loop);
}

// A line that has had its time need not linger.
void voice_wait(Voice *voice, Session *session) {
    if (--voice->wait > 0)
        return;
    session->scene.speech.is_awaited = false;
    session->scene.speech.ticks = 0;
}

void voice_skip(Voice *voice, Session *session, Key key) {
    const Micros now = clock_now();
    if (!key_gate_passes(&voice->gate, key, is_fight_key(session, key), now))
        return;
    voice->wait = 0;
    session->scene.speech.is_awaited = false;
    session->spent = spent_key(key, now);
}

void voice_end(Voice *voice, Session *session, const Match *match) {
    const Rules *rules = match->recording.rules;
    const Verdict *verdict = &match->game.world.verdict;
    if (!voice->is_attended || verdict_outcome_for(verdict, match->plan.viewer) != OUTCOME_WON)
        return;
    if (voice->ending.is_kept)
        hear(&voice->record, session, rules);
    const Epilogue epilogue =
        voice_epilogue(rules, &voice->record, session->scene.effects.boss_intro.actor);
    voice->ending.page = (StoryPage){{epilogue.story, epilogue.ending}};
    voice->ending_at = clock_now() + ending_delay;
}

void voice_draw_ending(Voice *voice, Session *session, const Match *match, const char *news) {
    Words footer;
    words_format(&footer, "%s%s%s", news ? news : "", news ? " " : "", any_key);
    if (clock_now() >= voice->ending_at) {
        draw_page(&voice->ending, session, match->recording.rules, footer.text, true);
        return;
    }
    loop_redraw_at(&session->loop, voice->ending_at);
    screen_draw(session, match);
}

// The loop keeps the fight's keys from this screen, and they put it off like any other.
void voice_follow_ending(Voice *voice, Session *session, const Match *match, LoopEvent event) {
    Reading *ending = &voice->ending;
    ending->gate.quiet_at =
        micros_max(ending->gate.quiet_at, session->loop.stray.action_at + KEY_FIRST_REPEAT);
    const bool is_read = has_had_its_time(ending);
    const bool closes = event.kind == LOOP_KEY ? is_skipped(ending, session, event.key,
                                                            is_fight_key(session, event.key))
                                               : is_read && voice->is_shared;
    if (is_read || closes)
        keep(ending, session, match->recording.rules);
    if (closes)
        *ending = (Reading){0};
}
