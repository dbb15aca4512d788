// The last seconds before a hero fell, shown again at half speed. They are played in a copy of the
// game, which has been scored and saved by then.
#ifndef KIRIMAI_UI_ENDING_DEATH_REPLAY_H
#define KIRIMAI_UI_ENDING_DEATH_REPLAY_H

#include "match/rewind.h"
#include "ui/screens/screens.h"

// It follows the clock and not the loop's ticks, so a slow link only leaves frames out. All zeros
// is none.
typedef struct {
    Rewind *rewind;
    Game *game; // in that, or NULL
    Scene scene;
    int64_t first_tick;
    Micros begins_at, period;
} DeathReplay;

// None if the viewer's hero has not fallen, or the game cannot go back.
DeathReplay death_replay_of(const Session *session, const Match *match, Rewind *rewind,
                            Micros begins_at);
// Draws the frame that is due, and asks for the next. Once it is over it draws nothing, and returns
// false.
bool death_replay_draw(Session *session, DeathReplay *replay, const Match *match);
// Frees the copy, so that what follows can use its memory.
void death_replay_end(DeathReplay *replay);

#endif
