#include "store/recording/recording.h"

#include <string.h>

#include "player/settings.h"
#include "store/rules/writer.h"
#include "store/text/memstream.h"

static void note_ending(Recording *recording, const Game *game) {
    const Summary summary = game_summary(game);
    recording->ending = (Ending){.outcome = summary.outcome,
                                 .wave = summary.wave,
                                 .score = summary.score,
                                 .ticks = summary.ticks,
                                 .hash = game_hash(game)};
    if (recording->header.id)
        recording->ending.at = time_text_now();
}

static bool note_checkpoint(Recording *recording, const Game *game, Error *error) {
    Checkpoints *all = &recording->checkpoints;
    if (all->count == 0 || all->items[all->count - 1].ticks < game->wave_start.ticks)
        checkpoints_push(all, game->wave_start);
    return !all->failed || error_out_of_memory(error);
}

bool recording_begin(Recording *recording, RecordingHeader header, const Game *game, Error *error) {
    Memstream stream;
    if (memstream_open(&stream))
        rules_write(stream.out, recording->rules);
    const bool written = memstream_close(&stream, error);
    recording->rules_text = stream.text;
    if (!written)
        return false;
    memcpy(header.rules, recording->rules->game.name, sizeof header.rules);
    header.rules_digest = rules_text_digest(recording->rules_text);
    header.setup = game->setup;
    header.speed = FULL_SPEED;
    recording->header = header;
    return note_checkpoint(recording, game, error);
}

void recording_fini(Recording *recording) {
    rules_free(recording->rules);
    free(recording->rules_text);
    recorded_ticks_fini(&recording->ticks);
    checkpoints_fini(&recording->checkpoints);
    *recording = (Recording){0};
}

bool recording_add_tick(Recording *recording, const Game *game, Buttons buttons, Error *error) {
    if (game_is_over(game))
        note_ending(recording, game);
    if (game->ticks > RECORDING_MAX_TICKS)
        return error_set(error, "a recording holds at most %d ticks", RECORDING_MAX_TICKS);
    if (!recording->ticks.failed && !recording->checkpoints.failed)
        recorded_ticks_push(&recording->ticks, (RecordedTick){buttons, tick_check(game)});
    return recording->ticks.failed ? error_out_of_memory(error)
                                   : note_checkpoint(recording, game, error);
}

// A file may have been cut between a tick and the checkpoint or ending that belongs to it.
bool recording_cut(Recording *recording, const Game *game, Error *error) {
    const WaveStart *last = recording_checkpoint(recording, game->ticks);
    recording->checkpoints.count = (size_t)(last - recording->checkpoints.items) + 1;
    recording->ticks.count = (size_t)game->ticks;
    recording->ending = (Ending){0};
    if (game_is_over(game))
        note_ending(recording, game);
    return note_checkpoint(recording, game, error);
}

int64_t recording_length(const Recording *recording) {
    return (int64_t)recording->ticks.count;
}

bool recording_has_ended(const Recording *recording) {
    return recording->ending.outcome != OUTCOME_RUNNING;
}

bool recording_is_damaged(const Recording *recording) {
    return recording->damage.message[0];
}

// Whether a tick is before, in or after a wave that is not the last.
static int compare_with_wave(const void *key, const void *item) {
    const int64_t tick = *(const int64_t *)key;
    const WaveStart *start = item;
    return (tick >= start[1].ticks) - (tick < start->ticks);
}

const WaveStart *recording_checkpoint(const Recording *recording, int64_t tick) {
    const Checkpoints *all = &recording->checkpoints;
    const WaveStart *last = &all->items[all->count - 1];
    if (all->count == 1 || tick >= last->ticks)
        return last;
    const WaveStart *found =
        bsearch(&tick, all->items, all->count - 1, sizeof *last, compare_with_wave);
    return found ? found : all->items;
}

uint16_t tick_check(const Game *game) {
    return game_hash(game) & 0xFFF;
}

uint64_t rules_text_digest(const char *text) {
    uint64_t digest = 0;
    for (; *text; text++)
        if (!strchr(" \t\n", *text))
            digest = hash_mix(digest, (unsigned char)*text);
    return digest;
}
