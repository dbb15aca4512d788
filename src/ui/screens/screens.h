// The screens. Each runs until the player is done with it, or the session is leaving.
#ifndef KIRIMAI_UI_SCREENS_SCREENS_H
#define KIRIMAI_UI_SCREENS_SCREENS_H

#include "input/controls.h"
#include "net/entry.h"
#include "net/registrar.h"
#include "ui/dialog.h"
#include "ui/wording.h"

// Where a screen sends the player when it is done.
typedef enum {
    NEXT_RESUME,
    NEXT_AGAIN,
    NEXT_SAME_SEED,
    NEXT_PRACTISE,
    NEXT_PRACTISE_MODS,
    NEXT_READ_AGAIN,
    NEXT_TITLE,
    NEXT_LEAVE
} Next;

static inline Next back_to_title(const Session *session) {
    return session->loop.leaving ? NEXT_LEAVE : NEXT_TITLE;
}

// What a player asks of a shared game.
typedef struct {
    const char *code;   // or NULL
    bool is_public;     // a new game is open to every user of the host
    bool is_private;    // or only to those who have its code
    bool watches;       // take no seat
    const char *weapon; // or NULL
    bool has_bot;       // a bot steers in place of the keys
    BotKind bot;
    const char *rival;  // the other player, if the game comes of a challenge; or NULL
    const char *record; // where to write a recording, or NULL
} SharedPlan;

void screen_title(Session *session);

// Opens a shared game, or goes on with the run that the autosave has taken, and takes a seat in it.
// It closes the match.
Next screen_host(Session *session, Match *match, const SharedPlan *plan);
// Joins or watches. `refusal` says why that could not be done, or is empty.
Next screen_join(Session *session, const SharedPlan *plan, const LobbyState *game, Error *refusal);
// For a session that was opened nameless. Returns whether the visitor now has a name, and may play.
bool screen_nickname(Session *session, Visitor *visitor, Registrar *registrar);
// Unless there is none, or it has been shown.
void screen_motd(Session *session, const Match *backdrop);

// Plays the open match, and more like it, until the player has had enough. It closes the match.
// A resumed match has a `greeting`, and begins in a pause that shows it.
Next screen_play(Session *session, Match *match, bool keeps_seed, const char *greeting);
// Takes the run over and plays it. `refusal` says why it could not be opened, or is empty.
Next screen_resume(Session *session, FileName name, const SharedPlan *plan, Error *refusal);
void screen_replay(Session *session, Match *match);

// These are drawn over a match.
// Over the session's fight. `reason` is NULL if the player asked for the pause.
Next screen_pause(Session *session, const Match *match, const char *reason);
// Whether the player opened the session's shared game, and has someone there to remove.
bool screen_can_remove(const Session *session);
// Asks whom.
void screen_remove(Session *session, const Match *match);
void screen_help(Session *session, const Match *match);
void screen_upgrades(Session *session, const Match *match);
void screen_icons(Session *session, const Match *match);
// Offers to measure the player's reaction, and saves it as the setting.
void screen_reaction(Session *session, const Match *backdrop);
// In place of the last screen, when rules that lead to others have been won.
Next screen_onward(Session *session, const Match *match);
void screen_settings(Session *session, const Match *match);
// Returns whether the player chose a run to go on with. `first` is what they asked of the latest:
// PICK_ERASE, or PICK_CHOOSE, which needs no list if there is no other.
bool screen_runs(Session *session, const Match *backdrop, Pick first, RunSummary *chosen);
// A guest at the limit of runs chooses one to give up. Returns whether there is room for that run,
// which is 0 for a new one.
bool screen_make_room(Session *session, const Match *backdrop, uint64_t run);

// The UTC date as a number: 20250131.
uint32_t daily_seed(void);
int daily_weapon(const Rules *rules, uint32_t seed);
// A failure ends the session, and leaves nothing to close.
bool screen_open_match(Session *session, Match *match, const MatchPlan *plan);
// A failure ends the session.
bool screen_reopen_match(Session *session, Match *match, uint32_t seed);
// Gives a new game the assists of the settings, unless it has its own. A failure ends the session.
bool screen_assist(Session *session, Match *match);
// Starts the session's scene afresh, through that seat's eyes.
void screen_view_from(Session *session, Match *match, int seat);
const Scene *screen_scene(const Session *session, const Match *match);
// The session's Look, with the names of those who sit in this match.
Look screen_look(const Session *session, const Match *match);
void screen_draw(Session *session, const Match *match);
void screen_draw_in(Session *session, const Match *match, const Look *look);
// Delays the clock for what the last tick did: a hit, a boss's arrival, a last cut.
void screen_linger(Session *session);
// After a tick that the player will see. In a live game it also rings the bell, if that is wanted.
void screen_advance_cue(Session *session, const Match *match);
// The buttons of the next tick. The mouse leads the hero from where it is drawn.
Buttons screen_take_buttons(const Session *session, const Match *match, Controls *controls);
// Shows the match as it stands, and quits.
void screen_leave_on(Session *session, const Match *match);

#endif
