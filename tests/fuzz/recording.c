// A recording that is accepted must play from each of its checkpoints, and must come back the same
// after being written.
#include "fuzz/trial.h"
#include "store/recording/playback.h"

enum { TICKS_FROM_A_CHECKPOINT = 60, MOST_CHECKPOINTS = 12 };

static bool is_small(const Game *game) {
    return entities_count(&game->world.entities) <= TRIAL_ENTITIES;
}

// It goes on after a difference, as a player who resumes there would.
static void play_wave(const Recording *recording, Game *game, const WaveStart *start) {
    Error error;
    if (!game_restore(game, start, &error)) {
        insist(is_past_a_limit(&error), &error);
        return;
    }
    Scene scene = scene_of(&game->world, 0);
    for (int i = 0;
         i < TICKS_FROM_A_CHECKPOINT && game->ticks < recording_length(recording) && is_small(game);
         i++) {
        if (playback_tick(recording, game, &error) == PLAYBACK_FAILED) {
            insist(is_past_a_limit(&error), &error);
            return;
        }
        scene_advance(&scene, &game->world);
    }
    draw_frame(&scene, game);
}

static void play(const Recording *recording) {
    static Game game;
    Error error;
    const Setup setup = recording->header.setup;
    if ((rules_most_fighters(recording->rules) + 1) * setup.scale > TRIAL_ENTITIES)
        return;
    // The rules may refuse the header's wave, seats or upgrades.
    const bool began = game_init(&game, recording->rules, setup, &error);
    if (began)
        playback_start(recording, &game, &error);
    for (size_t i = 0; began && i < recording->checkpoints.count && i < MOST_CHECKPOINTS; i++)
        play_wave(recording, &game, &recording->checkpoints.items[i]);
    game_fini(&game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Recording recording, again = {0};
    Error error;
    if (read_text(&recording, (const char *)data, size, &error)) {
        char *text = text_of(&recording);
        if (!read_text(&again, text, strlen(text), &error) || recording_is_damaged(&again) ||
            recording_length(&again) != recording_length(&recording) ||
            again.checkpoints.count != recording.checkpoints.count ||
            again.ending.hash != recording.ending.hash)
            abort();
        free(text);
        play(&recording);
    }
    recording_fini(&again);
    recording_fini(&recording);
    return 0;
}
