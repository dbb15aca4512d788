#include "store/recording/reader.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "player/settings.h"
#include "store/recording/format.h"
#include "store/rules/reader.h"
#include "store/rules/source.h"
#include "store/text/memstream.h"

static char *next_line(Lines *lines) {
    for (char *text; (text = lines_next(lines));)
        if (*(text = text_trim(text)) && *text != '#')
            return text;
    return NULL;
}

static bool fail_at(const Lines *lines, const Error *cause, Error *error) {
    return error_at(error, lines->name, lines->number, "%s", cause->message);
}

static bool fail_short(const Lines *lines, Error *error) {
    if (lines->failed)
        *error = lines->error;
    else
        error_at(error, lines->name, lines->number,
                 "the recording is cut short: it ends before its game begins");
    return false;
}

static bool read_format(Lines *lines, Error *error) {
    const size_t length = strlen(RECORDING_MAGIC " ");
    const char *text = next_line(lines);
    uint64_t format = 0;
    if (lines->failed)
        return fail_short(lines, error);
    if (!text || strncmp(text, RECORDING_MAGIC " ", length) != 0 ||
        !text_to_unsigned(text + length, UINT64_MAX, &format) || format == 0)
        return error_at(error, lines->name, 0,
                        "this is not a recording: one begins with \"" RECORDING_MAGIC " %d\"",
                        RECORDING_FORMAT);
    return format <= RECORDING_FORMAT ||
           error_at(error, lines->name, 0,
                    "it needs a newer Kirimai: its format is %" PRIu64 ", and this one reads %d",
                    format, RECORDING_FORMAT);
}

static bool read_header(RecordingHeader *header, Lines *lines, Error *error) {
    FieldSet seen = 0;
    Error cause;
    *header = (RecordingHeader){.speed = FULL_SPEED};
    for (char *text; (text = next_line(lines)) && lines->ended;) {
        if (strcmp(text, RULES_BEGIN) == 0)
            return fields_are_complete(header_fields, seen, &cause) ||
                   fail_at(lines, &cause, error);
        const char *name = take_word(&text);
        if (!fields_read_one(header_fields, header, name, text, &seen, &cause))
            return fail_at(lines, &cause, error);
    }
    return fail_short(lines, error);
}

static bool gather_rules(FILE *out, Lines *lines, Error *error) {
    size_t size = 0;
    for (char *text; (text = lines_next(lines));) {
        text = text_trim(text);
        if (strcmp(text, RULES_END) == 0)
            return true;
        size += strlen(text) + 1;
        if (size > RULES_MAX_BYTES)
            return error_at(error, lines->name, lines->number,
                            "the rules are larger than the limit of %d KiB",
                            RULES_MAX_BYTES / 1024);
        fprintf(out, "%s\n", text);
    }
    return fail_short(lines, error);
}

static bool read_rules(Recording *recording, Lines *lines, Error *error) {
    const long begins_at = lines->number;
    Memstream stream;
    const bool gathered = memstream_open(&stream) && gather_rules(stream.out, lines, error);
    const bool closed = memstream_close(&stream, error);
    recording->rules_text = stream.text;
    if (!gathered || !closed)
        return false;
    Lines part;
    lines_from_memory(&part, lines->name, stream.text, stream.size);
    part.number = begins_at;
    ErrorSink sink = error_sink_first(error);
    recording->rules = rules_read(&part, false, &sink);
    if (!recording->rules)
        return false;
    RecordingHeader *header = &recording->header;
    memcpy(recording->rules->game.name, header->rules, NAME_SIZE);
    // Rules that were changed inside the file are edited rules.
    const uint64_t digest = rules_text_digest(stream.text);
    header->built_in &= digest == header->rules_digest;
    header->rules_digest = digest;
    return true;
}

static bool add_checkpoint(Recording *recording, char *text, Error *error) {
    Checkpoints *all = &recording->checkpoints;
    const bool has_waves = rules_last_wave(recording->rules) > 0;
    WaveStart start;
    if (!checkpoint_read(&start, text, recording->rules, error))
        return false;
    const bool is_next =
        all->count == 0 || (has_waves && all->items[all->count - 1].ticks < start.ticks);
    if (!is_next || start.wave != (int)all->count + has_waves ||
        start.ticks != recording_length(recording))
        return error_set(error, "the checkpoint of wave %d at tick %" PRId64 " is out of place",
                         start.wave, start.ticks);
    checkpoints_push(all, start);
    return !all->failed || error_out_of_memory(error);
}

static bool add_ending(Recording *recording, char *text, Error *error) {
    Ending ending;
    if (!ending_read(&ending, text, error))
        return false;
    if (ending.ticks != recording_length(recording) || ending.ticks == 0)
        return error_set(error, "it ends at tick %" PRId64 ", but has input for %" PRId64,
                         ending.ticks, recording_length(recording));
    recording->ending = ending;
    return true;
}

static bool slow_down(RecordingHeader *header, const char *text, Error *error) {
    const int before = header->speed;
    const bool read = field_read(&speed_field, header, text, error);
    header->speed = int_min(header->speed, before);
    return read;
}

// `is_whole`: a checkpoint or a speed that was cut short could read as another.
static bool read_body_line(Recording *recording, char *text, bool is_whole, Error *error) {
    const char *word = take_word(&text);
    uint64_t tick;
    if (strcmp(word, "checkpoint") == 0)
        return !is_whole || add_checkpoint(recording, text, error);
    if (recording->checkpoints.count == 0)
        return error_set(error, "expected the first checkpoint");
    if (strcmp(word, speed_field.name) == 0)
        return !is_whole || slow_down(&recording->header, text, error);
    if (strcmp(word, "end") == 0)
        return add_ending(recording, text, error);
    if (!text_to_unsigned(word, UINT64_MAX, &tick) || tick != recording->ticks.count + 1)
        return error_set(error, "expected tick %zu, not \"%.40s\"", recording->ticks.count + 1,
                         word);
    return ticks_read(&recording->ticks, text, error);
}

static bool read_body(Recording *recording, Lines *lines, Error *error) {
    Error cause;
    for (char *text; !recording_has_ended(recording) && (text = next_line(lines));) {
        if (read_body_line(recording, text, lines->ended, &cause))
            continue;
        if (lines->ended)
            fail_at(lines, &cause, &recording->damage);
        break;
    }
    if (lines->failed)
        recording->damage = lines->error;
    if (recording->ticks.failed || recording->checkpoints.failed)
        return error_out_of_memory(error);
    if (recording->checkpoints.count > 0)
        return true;
    *error = recording->damage;
    return !recording_is_damaged(recording) && fail_short(lines, error);
}

bool recording_read(Recording *recording, Lines *lines, Error *error) {
    *recording = (Recording){0};
    return read_format(lines, error) && read_header(&recording->header, lines, error) &&
           read_rules(recording, lines, error) && read_body(recording, lines, error);
}

bool recording_load(Recording *recording, const char *path, Error *error) {
    Lines lines;
    *recording = (Recording){0};
    if (!lines_open(&lines, path, RECORDING_MAX_BYTES, error))
        return false;
    const bool read = recording_read(recording, &lines, error);
    lines_close(&lines);
    return read;
}
