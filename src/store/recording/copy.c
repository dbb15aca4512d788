#include "store/recording/copy.h"

#include "store/recording/reader.h"
#include "store/text/memstream.h"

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

bool recording_copy(Recording *copy, const Recording *recording, int64_t tick, Error *error) {
    Bytes text = {0};
    Lines lines;
    *copy = (Recording){0};
    recording_write_until(&text, recording, &(Bookmark){0}, tick);
    lines_from_memory(&lines, "the game", text.items, text.count);
    const bool copied =
        text.failed ? error_out_of_memory(error) : recording_read(copy, &lines, error);
    bytes_fini(&text);
    return copied && (!recording_is_damaged(copy) || error_set(error, "%s", copy->damage.message));
}
