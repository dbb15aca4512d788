// A recording, or its start, as text in memory or as a second recording.
#ifndef KIRIMAI_STORE_RECORDING_COPY_H
#define KIRIMAI_STORE_RECORDING_COPY_H

#include "base/bytes.h"
#include "store/recording/writer.h"

// Writes the recording from the bookmark up to that tick, or to its end. It sets out->failed if
// memory runs out.
void recording_write_until(Bytes *out, const Recording *recording, Bookmark *written, int64_t tick);
// Up to that tick, and with rules of its own. Call recording_fini whether or not this fails.
bool recording_copy(Recording *copy, const Recording *recording, int64_t tick, Error *error);

#endif
