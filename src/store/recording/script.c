#include "store/recording/script.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "store/text/ini.h"

const char *const button_names[] = {"left", "right", "up", "down", "attack", "dash", "guard", NULL};

// From STEP_RESET on.
static const char *const command_names[] = {"reset", "save", "load", NULL};

static bool parse_buttons(char *text, Buttons *buttons, Error *error) {
    const char *separators = " \t,\"'";
    bool says_none = false;
    char *rest;
    for (char *word = strtok_r(text, separators, &rest); word;
         word = strtok_r(NULL, separators, &rest)) {
        const int bit = text_index(button_names, word);
        if (bit >= 0) {
            *buttons |= (Buttons)(1U << bit);
        } else if (text_equal_any_case(word, "none")) {
            says_none = true;
        } else {
            Suggestion nearest = suggestion_among(button_names, word);
            suggestion_offer(&nearest, "none");
            return error_set(error, "unknown button \"%.40s\"%s", word, nearest.advice);
        }
    }
    if (!*buttons && !says_none)
        return error_set(error, "the buttons are missing; write \"none\" for no button");
    return !*buttons || !says_none || error_set(error, "\"none\" cannot go with other buttons");
}

// The seats that a line leaves off its end press nothing.
static bool parse_seats(char *text, int seats, TickInput *input, Error *error) {
    for (int seat = 0; text; seat++) {
        char *next = strchr(text, '|');
        if (next)
            *next++ = '\0';
        if (seat > 0 && seat >= seats)
            return error_set(error,
                             "\"|\" starts the buttons of seat %d, and the script steers "
                             "only %d; see --seats",
                             seat + 1, seat);
        if (!parse_buttons(text, &input->seats[seat], error))
            return false;
        text = next;
    }
    return true;
}

// A spreadsheet leaves quotes and a comma round a word.
static char *unquote(char *word) {
    word += strspn(word, "\"'");
    size_t length = strlen(word);
    while (length > 0 && strchr("\"',", word[length - 1]))
        word[--length] = '\0';
    return word;
}

static bool parse_command(Script *script, const char *operand, ScriptStep *step, Error *error) {
    const char *name = command_names[step->kind - STEP_RESET];
    if (!script->limits.has_episodes)
        return error_set(error, "\"%s\" needs \"kirimai sim --states --episodes\"", name);
    const bool is_reset = step->kind == STEP_RESET;
    const uint64_t most = is_reset ? UINT32_MAX : SCRIPT_SLOTS - 1;
    uint64_t number;
    step->operand = SCRIPT_SAME_SEED;
    if (is_reset && !*operand)
        return true;
    if (!text_to_unsigned(operand, most, &number))
        return error_set(error, "%s takes a %s from 0 to %" PRIu64 ", not \"%.40s\"", name,
                         is_reset ? "seed" : "slot", most, operand);
    step->operand = (int64_t)number;
    if (step->kind == STEP_SAVE)
        script->saved |= (uint16_t)(1U << number);
    return step->kind != STEP_LOAD || (script->saved >> number & 1) ||
           error_set(error, "nothing has been saved in slot %" PRIu64, number);
}

// It cuts up `text`, which is not blank. An error gives only the cause.
static bool parse_line(Script *script, char *text, ScriptStep *step, Error *error) {
    char *rest = text + strcspn(text, " \t:");
    if (*rest)
        *rest++ = '\0';
    const char *first = unquote(text);
    *step = (ScriptStep){.kind = (StepKind)(STEP_RESET + text_index(command_names, first))};
    if (step->kind != STEP_PLAY)
        return parse_command(script, unquote(text_trim(rest)), step, error);
    int ticks;
    Error cause;
    if (!ini_to_int(first, 0, INT32_MAX, &ticks, &cause))
        return error_set(error, "a line starts with %sits number of ticks: %s",
                         script->limits.has_episodes ? "reset, save, load or " : "", cause.message);
    step->ticks = ticks;
    return parse_seats(rest, script->limits.seats, &step->input, error);
}

static ScriptLine read_step(Script *script, ScriptStep *step, Error *error) {
    Lines *lines = &script->lines;
    for (char *text; (text = lines_next(lines));) {
        text[strcspn(text, "#;")] = '\0';
        text = text_trim(text);
        if (!*text)
            continue;
        Error cause;
        if (parse_line(script, text, step, &cause))
            return SCRIPT_STEP;
        error_at(error, lines->name, lines->number, "%s", cause.message);
        return SCRIPT_BAD;
    }
    if (lines->failed)
        *error = lines->error;
    return lines->failed ? SCRIPT_BAD : SCRIPT_BLANK;
}

bool script_read_whole(Script *script, ErrorSink *sink) {
    ScriptStep step;
    ScriptLine line;
    Error error;
    while ((line = read_step(script, &step, &error)) == SCRIPT_STEP)
        script_steps_push(&script->steps, step);
    if (line != SCRIPT_BAD && (!script->steps.failed || error_out_of_memory(&error)))
        return true;
    error_report(sink, &error);
    return false;
}

bool script_open(Script *script, const char *path, ScriptLimits limits, ErrorSink *sink) {
    *script = (Script){.limits = limits};
    Error error;
    if (strcmp(path, "-") == 0) {
        lines_from_standard_input(&script->lines, SCRIPT_MAX_BYTES);
    } else if (!lines_open(&script->lines, path, SCRIPT_MAX_BYTES, &error)) {
        error_report(sink, &error);
        return false;
    }
    struct stat status;
    script->is_live = fstat(fileno(script->lines.file), &status) != 0 || !S_ISREG(status.st_mode);
    // A program may play episodes for days, and the lines that it sends are not kept.
    if (script->is_live && limits.has_episodes)
        script->lines.max_bytes = UINT64_MAX;
    return script->is_live || script_read_whole(script, sink);
}

bool script_rewind(Script *script, ErrorSink *sink) {
    const bool was_live = script->is_live;
    script->is_live = false;
    script->next = 0;
    return !was_live || script_read_whole(script, sink);
}

void script_close(Script *script) {
    lines_close(&script->lines);
    script_steps_fini(&script->steps);
}

bool script_is_spent(const Script *script) {
    for (size_t i = script->next; i < script->steps.count; i++)
        if (script->steps.items[i].ticks > 0)
            return false;
    return !script->is_live;
}

ScriptLine script_next(Script *script, ScriptStep *step, Error *error) {
    if (script->is_live)
        return read_step(script, step, error);
    if (script->next == script->steps.count)
        return SCRIPT_BLANK;
    *step = script->steps.items[script->next++];
    return SCRIPT_STEP;
}
