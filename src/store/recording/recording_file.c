#include "store/recording/recording_file.h"

#include <fcntl.h>
#include <unistd.h>

#include "store/fs/files.h"
#include "store/text/memstream.h"

bool tape_open(Tape *tape, const char *path, const Recording *recording, Error *error) {
    *tape = (Tape){0};
    if (!path_format(&tape->path, error, "%s", path))
        return false;
    tape->fd = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    tape->is_open = tape->fd >= 0;
    return tape->is_open ? tape_flush(tape, recording, error) : file_fail(error, path);
}

static bool append(Tape *tape, const char *text, size_t size, Error *error) {
    tape->size += size;
    if (tape->size > RECORDING_MAX_BYTES)
        return error_at(error, tape->path.text, 0, "a recording holds at most %d MiB",
                        RECORDING_MAX_BYTES >> 20);
    return file_write(tape->fd, text, size) || file_fail(error, tape->path.text);
}

bool tape_flush(Tape *tape, const Recording *recording, Error *error) {
    if (!tape->is_open || tape->is_torn)
        return true;
    Memo memo;
    if (memo_open(&memo))
        recording_write(memo.out, recording, &tape->written);
    tape->is_torn = !memo_close(&memo, error) || !append(tape, memo.text, memo.size, error);
    free(memo.text);
    return !tape->is_torn;
}

bool tape_keep_up(Tape *tape, const Recording *recording, Error *error) {
    return !recording_is_due(recording, &tape->written) || tape_flush(tape, recording, error);
}

void tape_close(Tape *tape) {
    if (tape->is_open)
        close(tape->fd);
    tape->is_open = false;
}
