// Input scripts: each line is a number of ticks, then the buttons held during them, with "|"
// between the seats. A script of episodes may also say "reset [SEED]", "save N" and "load N".
#ifndef KIRIMAI_STORE_RECORDING_SCRIPT_H
#define KIRIMAI_STORE_RECORDING_SCRIPT_H

#include "base/array.h"
#include "input/buttons.h"
#include "store/text/lines.h"

enum { SCRIPT_MAX_BYTES = 64 * 1024 * 1024, SCRIPT_SLOTS = 16, SCRIPT_SAME_SEED = -1 };

// What a line asks for.
typedef enum { STEP_PLAY, STEP_RESET, STEP_SAVE, STEP_LOAD } StepKind;

// One line of a script.
typedef struct {
    StepKind kind;
    int32_t ticks;
    TickInput input;
    int64_t operand; // a slot, a seed or SCRIPT_SAME_SEED
} ScriptStep;

// What a script may hold, which depends on the game that follows it.
typedef struct {
    int seats;
    bool has_episodes;
} ScriptLimits;

ARRAY_TYPE(ScriptSteps, script_steps, ScriptStep)

// What reading a line came to.
typedef enum { SCRIPT_BLANK, SCRIPT_STEP, SCRIPT_BAD } ScriptLine;

// A file is read whole, so that a mistake in it stops the game before it starts. A pipe is read a
// line at a time, as the game asks, so that the program at its other end can answer what it sees.
typedef struct {
    Lines lines;
    ScriptLimits limits;
    bool is_live;
    uint16_t saved; // a bit for each slot that the lines so far have saved to
    ScriptSteps steps;
    size_t next;
} Script;

// The path "-" is standard input. Call script_close whether or not this fails.
bool script_open(Script *script, const char *path, ScriptLimits limits, ErrorSink *sink);
void script_close(Script *script);
// Reads all of script->lines into script->steps.
bool script_read_whole(Script *script, ErrorSink *sink);
// Goes back to the first line. A pipe is read whole for that, so ask before any line is taken.
bool script_rewind(Script *script, ErrorSink *sink);
// Whether it is known, without waiting, that no tick is left.
bool script_is_spent(const Script *script);
// SCRIPT_BLANK at the end. A step may be of no ticks.
ScriptLine script_next(Script *script, ScriptStep *step, Error *error);

// By the place of a button's bit, and ending with NULL.
extern const char *const button_names[];

#endif
