// Reads a recording, which may be a stranger's: from a file, or a line at a time as it is streamed.
// It opens no other file.
#ifndef KIRIMAI_STORE_RECORDING_READER_H
#define KIRIMAI_STORE_RECORDING_READER_H

#include "base/bytes.h"
#include "store/recording/format.h"
#include "store/text/lines.h"

// The parts of a recording, in their order.
typedef enum { PART_FORMAT, PART_HEADER, PART_RULES, PART_BODY } RecordingPart;

// How far a recording has been read. It fills a Recording, which must outlive it.
typedef struct {
    Recording *recording;
    const char *name; // for errors
    long line;        // the number of the last one taken
    size_t bytes;
    int format;
    RecordingPart part;
    FieldSet seen; // in the header
    Bytes rules, undigested;
    long rules_line, undigested_line; // the lines before those texts
    WaveStart next;                   // the checkpoint that is being put together
    int heroes;                       // how many of its seats have been read
    int room;                         // that has been named for it
} RecordingReader;

// It empties the recording. Call recording_reader_fini, and recording_fini, whatever follows.
void recording_reader_init(RecordingReader *reader, Recording *recording, const char *name);
void recording_reader_fini(RecordingReader *reader);
// Takes one whole line, without its ending, and cuts it up. After a failure, give it no more: the
// recording is whole up to that line.
bool recording_reader_take(RecordingReader *reader, char *line, Error *error);

// They fail if there is no game to begin. A bad line after that point ends the reading and is told
// of in recording->damage, unless it is a half-written last line. Call recording_fini either way.
bool recording_read(Recording *recording, Lines *lines, Error *error);
bool recording_load(Recording *recording, const char *path, Error *error);
// Up to that tick, and with rules of its own. Call recording_fini whether or not this fails.
bool recording_copy(Recording *copy, const Recording *recording, int64_t tick, Error *error);

#endif
