#include "store/runs/copies.h"

#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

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

// Format 2 does not say. Its run was public if another user of the host had a seat, and has no
// files in this account.
bool copy_is_public(const Recording *recording, const Player *keeper) {
    for (size_t i = 0; recording->header.first_format == 2 && i < recording->seats.count; i++) {
        const SeatHolder *holder = &recording->seats.items[i].holder;
        const Player player = player_named(holder->player, false);
        Path folder;
        if (holder->driver == DRIVER_KEYS && !player.is_owner && !keeper->is_guest &&
            getpwnam(player.name) && player_path(&folder, &player, FOLDER_STATE, "", &(Error){0}) &&
            access(folder.text, F_OK) != 0)
            return true;
    }
    return recording->header.is_public;
}
