// Input scripts: each line is a number of ticks, then the buttons held during them.
#ifndef KIRIMAI_STORE_RECORDING_SCRIPT_H
#define KIRIMAI_STORE_RECORDING_SCRIPT_H

#include "base/array.h"
#include "player/buttons.h"
#include "store/text/lines.h"

enum { SCRIPT_MAX_BYTES = 64 * 1024 * 1024 };

typedef struct {
    int32_t ticks;
    Buttons buttons;
} ScriptStep;

ARRAY_TYPE(ScriptSteps, script_steps, ScriptStep)

typedef enum { SCRIPT_BLANK, SCRIPT_STEP, SCRIPT_BAD } ScriptLine;

// Cuts `text` up. An error gives only the cause.
ScriptLine script_parse_line(char *text, ScriptStep *step, Error *error);

// A file is read whole, so that a mistake in it stops the game before it starts. A pipe is read a
// line at a time, as the game asks, so that the program at its other end can answer what it sees.
typedef struct {
    Lines lines;
    bool is_live;
    ScriptSteps steps;
    size_t next;
} Script;

// The path "-" is standard input. Call script_close whether or not this fails.
bool script_open(Script *script, const char *path, ErrorSink *sink);
void script_close(Script *script);
// Reads all of script->lines into script->steps.
bool script_read_whole(Script *script, ErrorSink *sink);
// SCRIPT_BLANK at the end. A step may be of no ticks.
ScriptLine script_next(Script *script, ScriptStep *step, Error *error);

#endif
