#include "store/profile/voice.h"

#include <stdio.h>

typedef struct {
    char text[sizeof "heard " + NAME_SIZE + NAME_SIZE];
} Hearing;

static Hearing hearing(const Rules *rules, int line) {
    Hearing fact;
    snprintf(fact.text, sizeof fact.text, "heard %s %s", rules->game.name, rules->lines[line].name);
    return fact;
}

bool profile_has_heard(const Profile *profile, const Rules *rules, int line) {
    return profile_has(profile, hearing(rules, line).text);
}

void profile_note_heard(Profile *profile, const Rules *rules, int line) {
    profile_add(profile, hearing(rules, line).text);
}

// A boss who was met and never fell has won, whatever dealt the last blow.
void voice_record_meet(VoiceRecord *record, const EnemyRecords *enemies, const Rules *rules) {
    for (int id = NONE + 1; id < rules->line_count; id++) {
        const int speaker = actor_original(rules->lines[id].speaker, rules);
        const Meeting last = record_against(enemies, rules->actors[speaker].name).last;
        record->last_meeting[id] = last == MEETING_NONE  ? LAST_NONE
                                   : last == MEETING_WON ? LAST_WON
                                                         : LAST_LOST;
    }
}

void voice_record_hear(VoiceRecord *record, const Profile *profile, const Rules *rules) {
    for (int id = NONE + 1; id < rules->line_count; id++)
        record->has_heard[id] =
            line_is_page(&rules->lines[id]) && profile_has_heard(profile, rules, id);
}

static bool holds(const Rules *rules, const VoiceRecord *record, int id) {
    const LineRules *line = &rules->lines[id];
    return *line->text && !(line_is_told_once(line) && record->has_heard[id]) &&
           (line->after == NONE || record->has_heard[line->after]) &&
           (line->last_meeting == LAST_ANY || line->last_meeting == record->last_meeting[id]);
}

// A win is a speaker's only if it was over that speaker, whom a mod may have replaced.
static bool is_there(const Rules *rules, const LineRules *line, int boss) {
    if (line->on == LINE_MEETING)
        return line->speaker == boss;
    return line->on == LINE_PREMISE || line->speaker == NONE ||
           (rules_may_end_with(rules, line->speaker) && (boss == NONE || boss == line->speaker));
}

// What is told once goes in order. Of the rest the last holds, so a mod's comes before its base's.
static int choose(const Rules *rules, const VoiceRecord *record, LineOccasion on, int boss) {
    int chosen = NONE;
    for (int id = NONE + 1; id < rules->line_count; id++) {
        const LineRules *line = &rules->lines[id];
        if (line->on != (int)on || !is_there(rules, line, boss) || !holds(rules, record, id))
            continue;
        if (line_is_told_once(line))
            return id;
        chosen = id;
    }
    return chosen;
}

int voice_premise(const Rules *rules, const VoiceRecord *record) {
    return choose(rules, record, LINE_PREMISE, NONE);
}

int voice_greeting(const Rules *rules, const VoiceRecord *record, int actor) {
    const int own = choose(rules, record, LINE_MEETING, actor);
    return own != NONE ? own : choose(rules, record, LINE_MEETING, actor_original(actor, rules));
}

// The part that completes the story brings the ending that waits for it.
Epilogue voice_epilogue(const Rules *rules, const VoiceRecord *record, int last_boss) {
    const int boss = actor_original(last_boss, rules);
    const int story = choose(rules, record, LINE_STORY, boss);
    VoiceRecord later = *record;
    later.has_heard[story] = true;
    return (Epilogue){story, choose(rules, &later, LINE_ENDING, boss)};
}
