// What the fuzz targets do with whatever a reader accepts.
#ifndef KIRIMAI_TESTS_FUZZ_TRIAL_H
#define KIRIMAI_TESTS_FUZZ_TRIAL_H

#include "bots/bot.h"
#include "store/recording/recording.h"
#include "view/scene.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { TRIAL_TICKS = 600, TRIAL_ENTITIES = 200 };

// One game of some rules, and who plays it.
typedef struct {
    Setup setup;
    int ticks;
    BotKind bot;
    const Buttons *buttons; // for each tick, in place of the bot; or NULL
} Trial;

// Prints the cause and aborts, unless the condition holds.
void insist(bool condition, const Error *error);
// Whether a game stopped in the one way that it may: at a limit on the work of a tick.
bool is_past_a_limit(const Error *error);
// In the plain look and in the lit one.
void draw_frame(const Scene *scene, const Game *game);
// The caller frees it.
char *text_of(const Recording *recording);
bool read_text(Recording *recording, const char *text, size_t size, Error *error);

// Plays, draws now and then, and records. Then it reads the recording back, and verifies it from
// its start and from its last checkpoint. It aborts at anything amiss.
void play_trial(Rules *rules, Trial trial);

#endif
