#include "store/recording/writer.h"

#include <string.h>

#include "settings/settings.h"
#include "store/recording/format.h"
#include "store/text/memstream.h"

static void write_field_line(FILE *out, const Field *field, const RecordingHeader *header) {
    fprintf(out, "%s ", field->name);
    field_write(out, field, header);
    fputc('\n', out);
}

static void write_opening(FILE *out, const Recording *recording) {
    fprintf(out, RECORDING_MAGIC " %d\n", RECORDING_FORMAT);
    for (const Field *field = header_fields; field->name; field++)
        if (!field_is_left_out(field, &recording->header))
            write_field_line(out, field, &recording->header);
    if (recording->unknown_fields.count > 0)
        fputs(recording->unknown_fields.items, out);
    fprintf(out, RULES_BEGIN "\n%s" RULES_END "\n", recording->rules_text);
    checkpoint_write(out, &recording->checkpoints.items[0], recording);
}

static void write_ticks(FILE *out, const Recording *recording, Bookmark *written, size_t until) {
    while (written->ticks < until) {
        const size_t left = until - written->ticks;
        const size_t count = left < TICKS_IN_A_LINE ? left : TICKS_IN_A_LINE;
        ticks_write(out, recording, written->ticks, count);
        written->ticks += count;
    }
}

// The changes of seat before that tick go among the ticks, each in its place.
static void write_play(FILE *out, const Recording *recording, Bookmark *written, int64_t until) {
    for (; written->seats < recording->seats.count; written->seats++) {
        const SeatChange *change = &recording->seats.items[written->seats];
        if (change->ticks > until)
            break;
        write_ticks(out, recording, written, (size_t)change->ticks);
        seat_change_write(out, change);
    }
    write_ticks(out, recording, written, (size_t)until);
}

// A game that outran the limit of ticks has an ending, but not the input that led to it.
static bool ending_is_due(const Recording *recording, const Bookmark *written) {
    return !written->ended && recording_has_ended(recording) &&
           recording->ending.ticks == recording_length(recording);
}

void recording_write(FILE *out, const Recording *recording, Bookmark *written) {
    if (written->checkpoints == 0) {
        write_opening(out, recording);
        *written = (Bookmark){.checkpoints = 1, .speed = FULL_SPEED};
    }
    // Before the ticks that were played at it, so that no cut loses the mark and keeps them.
    if (recording->header.speed < written->speed)
        write_field_line(out, &speed_field, &recording->header);
    written->speed = recording->header.speed;
    while (written->checkpoints < recording->checkpoints.count) {
        const WaveStart *start = &recording->checkpoints.items[written->checkpoints++];
        write_play(out, recording, written, start->ticks);
        checkpoint_write(out, start, recording);
    }
    write_play(out, recording, written, recording_length(recording));
    if (ending_is_due(recording, written)) {
        ending_write(out, &recording->ending);
        written->ended = true;
    }
}

bool recording_is_due(const Recording *recording, const Bookmark *written) {
    return recording->ticks.count >= written->ticks + TICKS_IN_A_LINE ||
           recording->checkpoints.count > written->checkpoints ||
           recording->seats.count > written->seats || ending_is_due(recording, written);
}

void recording_write_until(Bytes *out, const Recording *recording, Bookmark *written,
                           int64_t tick) {
    Recording part = *recording;
    if (tick < recording_length(recording)) {
        part.ticks.count = (size_t)tick;
        part.checkpoints.count =
            (size_t)(recording_checkpoint(recording, tick) - recording->checkpoints.items) + 1;
    }
    Memstream stream;
    Error ignored;
    if (memstream_open(&stream))
        recording_write(stream.out, &part, written);
    if (memstream_close(&stream, &ignored))
        bytes_add_part(out, stream.text, stream.size);
    else
        out->failed = true;
    free(stream.text);
}
