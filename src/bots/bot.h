// Built-in players. A bot is given an Observation and the cue, and gives Buttons, like any other
// player.
#ifndef KIRIMAI_BOTS_BOT_H
#define KIRIMAI_BOTS_BOT_H

#include "bots/fencer.h"
#include "game/queries/cue.h"
#include "input/steer.h"

// The choices of --bot.
typedef enum { BOT_NONE, BOT_MASHER, BOT_SKILLED, BOT_REMOTE, BOT_NOVICE } BotKind;
enum { LAST_BOT = BOT_NOVICE };

// By BotKind, and ending with NULL.
extern const char *const bot_names[];

// In ticks. A bot recalls only every third, so with a multiple of three most slots stay empty.
enum { BOT_MEMORY = 30 };

// A bot and what it remembers. Start it as {.kind = ..., .seat = ...}.
typedef struct {
    BotKind kind;
    int seat;
    int64_t ticks;
    Observation observations[BOT_MEMORY]; // of the latest ticks, by tick modulo BOT_MEMORY
    Buttons pressed[BOT_MEMORY];          // likewise
    Buttons answers[BOT_MEMORY];          // to the cue, for the ticks to come
    Cue cue;
    Buttons walk;
    Steer steer;
    Fencer fencer;
} Bot;

// Call it once before each tick. It fails only for lack of memory.
bool bot_play(Bot *bot, const World *world, Buttons *buttons);
// `to` is all zeros, or a bot whose memory is used again. It fails only for lack of more.
bool bot_assign(Bot *to, const Bot *from);
void bot_fini(Bot *bot);

#endif
