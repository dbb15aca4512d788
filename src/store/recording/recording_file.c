#include "store/recording/recording_file.h"

#include <fcntl.h>
#include <unistd.h>

#include "store/fs/files.h"
#include "store/text/memstream.h"

bool recording_file_open(RecordingFile *file, const char *path, const Recording *recording,
                         Error *error) {
    *file = (RecordingFile){0};
    if (!path_format(&file->path, error, "%s", path))
        return false;
    file->fd = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    file->is_open = file->fd >= 0;
    return file->is_open ? recording_file_flush(file, recording, error) : file_fail(error, path);
}

static bool append(RecordingFile *file, const char *text, size_t size, Error *error) {
    file->size += size;
    if (file->size > RECORDING_MAX_BYTES)
        return error_at(error, file->path.text, 0, "a recording holds at most %d MiB",
                        RECORDING_MAX_BYTES >> 20);
    return file_write(file->fd, text, size) || file_fail(error, file->path.text);
}

bool recording_file_flush(RecordingFile *file, const Recording *recording, Error *error) {
    if (!file->is_open || file->is_torn)
        return true;
    Memstream stream;
    if (memstream_open(&stream))
        recording_write(stream.out, recording, &file->written);
    file->is_torn =
        !memstream_close(&stream, error) || !append(file, stream.text, stream.size, error);
    free(stream.text);
    return !file->is_torn;
}

void recording_file_close(RecordingFile *file) {
    if (file->is_open)
        close(file->fd);
    file->is_open = false;
}
