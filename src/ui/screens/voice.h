// The voice on the screen: the premise, the wait for a boss's line, and the page after a win. The
// simulation knows nothing of it, and only a lone game's clock ever waits for it.
#ifndef KIRIMAI_UI_SCREENS_VOICE_H
#define KIRIMAI_UI_SCREENS_VOICE_H

#include "store/profile/voice.h"
#include "ui/session.h"
#include "view/hud/story_page.h"

// A page that is being read, or all zeros.
typedef struct {
    StoryPage page;
    bool is_kept;   // in the profile, once it has been read
    Micros read_at; // when that will be, or 0 until it has been drawn
    KeyGate gate;
} Reading;

// The voice of one game. All zeros is a game that has not begun.
typedef struct {
    bool has_begun;
    bool is_attended; // a person plays in real time, so things may wait for them
    bool is_shared;
    VoiceRecord record;
    int wait; // ticks for which a boss's line still holds the game
    KeyGate gate;
    Micros ending_at; // when the page after a win comes up
    Reading ending;
} Voice;

// Before a game from the title menu. It shows nothing to one who has read it.
void screen_premise(Session *session, const Match *match);
// Until any key.
void screen_read_again(Session *session, const Rules *rules, int line);

// Once the session's scene is the match's. It reads the player's record, so it is not for a fight.
// One who only watches, be it a bot or a script, is told nothing.
void voice_begin(Voice *voice, Session *session, const Match *match, bool is_shared, bool plays);

// After a tick of a lone game, which from then on waits if a boss has begun to speak.
void voice_follow(Voice *voice, Session *session, const Match *match);
// In place of a tick, while `wait` is above 0.
void voice_wait(Voice *voice, Session *session);
// For a key meanwhile, which may end the wait.
void voice_skip(Voice *voice, Session *session, Key key);

// For a game whose end is no news to the player, so that no page follows it.
static inline void voice_silence(Voice *voice) {
    voice->is_attended = false;
}

// When the game is over. If it was won, there may be a page for these to show.
void voice_end(Voice *voice, Session *session, const Match *match);
static inline bool voice_shows_ending(const Voice *voice) {
    return !story_page_is_empty(voice->ending.page);
}
// `news` is what the other players of a shared game are doing, or NULL.
void voice_draw_ending(Voice *voice, Session *session, const Match *match, const char *news);
// Closes the page if the event is a key that skips it, or a shared game's has had its time.
void voice_follow_ending(Voice *voice, Session *session, const Match *match, LoopEvent event);

#endif
