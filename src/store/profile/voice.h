// Which of the rules' lines a player is told. The choice is a pure function of the rules and of
// the player's record.
#ifndef KIRIMAI_STORE_PROFILE_VOICE_H
#define KIRIMAI_STORE_PROFILE_VOICE_H

#include "game/rules.h"
#include "store/profile/history.h"
#include "store/profile/profile.h"

// What the lines' conditions ask about a player, by each line's place in the Rules. All zeros is
// one who has met nobody and heard nothing.
typedef struct {
    bool has_heard[MAX_LINES];
    uint8_t last_meeting[MAX_LINES]; // a LastMeeting, with that line's speaker
} VoiceRecord;

// A profile keeps only the pages of built-in rules.
bool profile_has_heard(const Profile *profile, const Rules *rules, int line);
void profile_note_heard(Profile *profile, const Rules *rules, int line);
// These fill in `last_meeting` and `has_heard`.
void voice_record_meet(VoiceRecord *record, const EnemyRecords *enemies, const Rules *rules);
void voice_record_hear(VoiceRecord *record, const Profile *profile, const Rules *rules);

// These give NONE where nothing is to be told.
int voice_premise(const Rules *rules, const VoiceRecord *record);
// What that actor, or the one that it stands in for, says when it comes.
int voice_greeting(const Rules *rules, const VoiceRecord *record, int actor);

// What a win is told, on one page.
typedef struct {
    int story, ending;
} Epilogue;

// `last_boss` is the latest that was fought, or NONE if that is not known.
Epilogue voice_epilogue(const Rules *rules, const VoiceRecord *record, int last_boss);

#endif
