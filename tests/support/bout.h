// A game with its recording, for the tests of what is stored.
#ifndef KIRIMAI_TESTS_SUPPORT_BOUT_H
#define KIRIMAI_TESTS_SUPPORT_BOUT_H

#include "bots/bot.h"
#include "store/recording/playback.h"

// Three short waves, which the skilled bot wins in a few hundred ticks.
extern const char skirmish_rules[];

// It holds a Game, so it stays where it was begun.
typedef struct {
    Recording recording;
    Game game;
} Bout;

// It takes the rules over. The game counts as played from the keyboard.
void bout_begin(Bout *bout, Rules *rules, uint32_t seed);
void bout_begin_with(Bout *bout, Rules *rules, Setup setup);
void bout_fini(Bout *bout);
void bout_tick(Bout *bout, Buttons buttons);
void bout_tick_all(Bout *bout, TickInput input);
// In every seat, until the game is over or has had that many ticks.
void bout_let_bot_play(Bout *bout, int64_t last_tick);

// These start a game for the recording that is in the bout. One plays all of it, and the other
// only its last wave, as resuming does.
Playback bout_verify(Bout *bout, Error *error);
Playback bout_resume(Bout *bout, Error *error);

// The caller frees it.
char *bout_text(const Bout *bout);
// As the file "a.rec". Call bout_fini either way.
bool bout_read(Bout *bout, const char *text, size_t size, Error *error);

#endif
