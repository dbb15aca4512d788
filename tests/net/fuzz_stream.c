// A client survives whatever its host sends, and keeps only ticks that it has played.
#include "net/rig.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { PIECE_BYTES = 97, MOST_FIGHTERS = 200 };

// A large game is lawful, and would only make the fuzzer slow.
static bool is_large(const Recording *heard) {
    return recording_has_begun(heard) &&
           rules_most_fighters(heard->rules) * heard->header.setup.scale > MOST_FIGHTERS;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static End end;
    Bytes greeting = {0};
    end = (End){0};
    greeting_write(&greeting);
    stream_add(&end.stream, greeting.items, greeting.count);
    for (size_t at = 0; at < size && !end.stream.is_closed; at += PIECE_BYTES) {
        stream_add(&end.stream, (const char *)data + at,
                   size - at < PIECE_BYTES ? size - at : PIECE_BYTES);
        if (is_large(&end.stream.heard))
            break;
        end_take_events(&end);
        if (end.stream.match && !end.stream.is_closed &&
            (recording_length(&end.match.recording) != end.match.game.ticks ||
             (recording_has_ended(&end.match.recording) && !game_is_over(&end.match.game))))
            abort();
    }
    bytes_fini(&greeting);
    end_fini(&end);
    return 0;
}
