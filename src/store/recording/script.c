#include "store/recording/script.h"

#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "store/text/ini.h"

// In the order of their bits.
static const char *const button_names[] = {"left",   "right", "up",   "down",
                                           "attack", "dash",  "none", NULL};
enum { NAMED_NONE = 1 << 6 };

static bool parse_buttons(char *text, Buttons *buttons, Error *error) {
    const char *separators = " \t,\"'";
    unsigned named = 0;
    char *rest;
    for (char *word = strtok_r(text, separators, &rest); word;
         word = strtok_r(NULL, separators, &rest)) {
        const int bit = text_index(button_names, word);
        if (bit < 0) {
            const Suggestion nearest = suggestion_among(button_names, word);
            return error_set(error, "unknown button \"%.40s\"%s", word, nearest.advice);
        }
        named |= 1U << bit;
    }
    if (named == 0)
        return error_set(error, "the buttons are missing; write \"none\" for no button");
    if (named > NAMED_NONE)
        return error_set(error, "\"none\" cannot go with other buttons");
    *buttons = (Buttons)(named % NAMED_NONE);
    return true;
}

ScriptLine script_parse_line(char *text, ScriptStep *step, Error *error) {
    text[strcspn(text, "#;")] = '\0';
    text = text_trim(text);
    if (!*text)
        return SCRIPT_BLANK;
    char *buttons = text + strcspn(text, " \t:");
    if (*buttons)
        *buttons++ = '\0';
    char *count = text + strspn(text, "\"'");
    size_t length = strlen(count);
    while (length > 0 && strchr("\"',", count[length - 1]))
        count[--length] = '\0';
    int ticks;
    Error cause;
    if (!ini_to_int(count, 0, INT32_MAX, &ticks, &cause)) {
        error_set(error, "a line starts with its number of ticks: %s", cause.message);
        return SCRIPT_BAD;
    }
    step->ticks = ticks;
    return parse_buttons(buttons, &step->buttons, error) ? SCRIPT_STEP : SCRIPT_BAD;
}

static ScriptLine read_step(Lines *lines, ScriptStep *step, Error *error) {
    for (char *text; (text = lines_next(lines));) {
        Error cause;
        const ScriptLine line = script_parse_line(text, step, &cause);
        if (line == SCRIPT_BAD)
            error_at(error, lines->name, lines->number, "%s", cause.message);
        if (line != SCRIPT_BLANK)
            return line;
    }
    if (lines->failed)
        *error = lines->error;
    return lines->failed ? SCRIPT_BAD : SCRIPT_BLANK;
}

bool script_read_whole(Script *script, ErrorSink *sink) {
    ScriptStep step;
    ScriptLine line;
    Error error;
    while ((line = read_step(&script->lines, &step, &error)) == SCRIPT_STEP)
        script_steps_push(&script->steps, step);
    if (line != SCRIPT_BAD && (!script->steps.failed || error_out_of_memory(&error)))
        return true;
    error_report(sink, &error);
    return false;
}

bool script_open(Script *script, const char *path, ErrorSink *sink) {
    *script = (Script){0};
    Error error;
    if (strcmp(path, "-") == 0) {
        lines_from_standard_input(&script->lines, SCRIPT_MAX_BYTES);
    } else if (!lines_open(&script->lines, path, SCRIPT_MAX_BYTES, &error)) {
        error_report(sink, &error);
        return false;
    }
    struct stat status;
    script->is_live = fstat(fileno(script->lines.file), &status) != 0 || !S_ISREG(status.st_mode);
    return script->is_live || script_read_whole(script, sink);
}

void script_close(Script *script) {
    lines_close(&script->lines);
    script_steps_fini(&script->steps);
}

ScriptLine script_next(Script *script, ScriptStep *step, Error *error) {
    if (script->is_live)
        return read_step(&script->lines, step, error);
    if (script->next == script->steps.count)
        return SCRIPT_BLANK;
    *step = script->steps.items[script->next++];
    return SCRIPT_STEP;
}
