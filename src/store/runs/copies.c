#include "store/runs/copies.h"

#include <sys/stat.h>

#include "store/recording/reader.h"

uint64_t copy_digest(const Recording *recording, int64_t ticks) {
    uint64_t digest = recording->header.setup.seed;
    for (int64_t i = 0; i < ticks && i < recording_length(recording); i++) {
        const RecordedTick *tick = &recording->ticks.items[i];
        uint64_t bits = tick->check;
        for (int seat = 0; seat < MAX_SEATS; seat++)
            bits = bits << 8 | tick->input.seats[seat];
        digest = hash_mix(digest, bits);
    }
    return digest;
}

static Copy compare(const Recording *copy, const Recording *recording) {
    const int64_t theirs = recording_length(copy), ours = recording_length(recording);
    if (copy_digest(copy, ours) != copy_digest(recording, theirs))
        return COPY_OTHER;
    return theirs < ours ? COPY_EARLIER : theirs == ours ? COPY_SAME : COPY_LATER;
}

Copy copy_compare(const Path *file, const Recording *recording) {
    Recording copy;
    Error ignored;
    struct stat status;
    if (lstat(file->text, &status) != 0)
        return COPY_NONE;
    const bool is_whole =
        recording_load(&copy, file->text, &ignored) && !recording_is_damaged(&copy);
    const Copy result = is_whole ? compare(&copy, recording) : COPY_OTHER;
    recording_fini(&copy);
    return result;
}

// Adding 2 keeps it odd, as fresh ids are, and so never 0.
uint64_t copy_next_id(uint64_t id) {
    return (id | 1) + 2;
}
